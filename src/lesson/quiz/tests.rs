use std::collections::HashSet;

use super::cost::{CostQuantity, CostVariable};
use super::lesson_exercise::ExerciseSpec;
use super::tile_order::AnswerMode;
use super::*;
use crate::debugger::SessionConfig;
use crate::i18n::{Message, msg};
use crate::lesson::compute_stable_hash;
use crate::notation::{KeywordEnum, ListingLanguage, NamingScheme, Settings};
use crate::tiler::{Problem, Program};
use ExpectedResult::*;

/// With this seed, a code exercise has the two lines before the quadrants. Seeds 0 to 3 select the
/// four lines of one quadrant.
const PROLOGUE_SEED: u64 = 4;

/// A pattern for an [`AnswerResult`].
#[derive(Debug)]
enum ExpectedResult {
    Correct,
    Partial,
    Malformed,
    Incorrect,
    /// Incorrect, with exactly this message among the feedback.
    Feedback(Message),
    /// Incorrect, with a message that has this key.
    FeedbackKey(&'static str),
    /// Incorrect, with a message whose argument of this name has this value.
    FeedbackArgument(&'static str, &'static str),
}

/// Asserts that `actual`, the result of grading `answer`, matches `expected`.
#[track_caller]
fn assert_result(actual: AnswerResult, expected: ExpectedResult, answer: &str) {
    let feedback: &[Message] = match &actual {
        AnswerResult::Incorrect(messages) => messages,
        _ => &[],
    };
    let is_match = match &expected {
        Correct => matches!(actual, AnswerResult::Correct(_)),
        Partial => matches!(actual, AnswerResult::Partial),
        Malformed => matches!(actual, AnswerResult::Malformed(_)),
        Incorrect => matches!(actual, AnswerResult::Incorrect(_)),
        Feedback(message) => feedback.contains(message),
        FeedbackKey(key) => feedback.iter().any(|message| message.key() == *key),
        FeedbackArgument(name, value) => {
            feedback.iter().any(|message| message.find_text_argument(name) == Some(*value))
        }
    };
    assert!(is_match, "{answer}: expected {expected:?}, got {actual:?}");
}

/// Returns the code exercise of `seed`, advanced to the question at `question_index`.
fn build_code_exercise(seed: u64, question_index: usize, settings: &Settings) -> CodeExercise {
    let mut exercise = CodeExercise::new(&Program::TEXTBOOK, &mut Seed(seed));
    for _ in 0..question_index {
        exercise.reveal_answer(settings);
    }
    exercise
}

/// Asserts that each question of the code exercise of `seed` accepts its own expressions and, in a
/// quadrant, its whole line.
fn assert_reference_answers_pass(seed: u64, settings: &Settings) {
    let question_count = if seed == PROLOGUE_SEED { 2 } else { 4 };
    for question_index in 0..question_count {
        let exercise = build_code_exercise(seed, question_index, settings);
        let (listing, line_number, expressions) = exercise.build_listing(settings);
        assert!(listing.get_line(line_number).unwrap().text.contains("____"));
        let mut answers = vec![expressions.join(", ")];
        if seed != PROLOGUE_SEED {
            let next_exercise = build_code_exercise(seed, question_index + 1, settings);
            let (filled_listing, ..) = next_exercise.build_listing(settings);
            answers.push(filled_listing.get_line(line_number).unwrap().text.clone());
        }
        for answer in answers {
            assert_result(exercise.clone().grade_answer(&answer, settings), Correct, &answer);
        }
    }
}

#[test]
fn code_exercise_accepts_whole_line_or_blanks() {
    let presets = NamingScheme::list_presets();
    for &(language, _) in ListingLanguage::KEYWORDS {
        for (preset_index, seed) in [(0, 0), (1, 1), (2, 2), (3, 3), (2, PROLOGUE_SEED)] {
            let (_, names) = presets[preset_index].clone();
            let settings = Settings { code: language, names, ..Settings::default() };
            assert_reference_answers_pass(seed, &settings);
        }
    }
}

#[test]
fn code_answer_is_graded_by_behavior() {
    use ListingLanguage::{C, Java, Pseudo, Python, Rust};
    let false_condition = msg!(
        "quiz-code-value-mismatch",
        frame = "tr=0 tc=0 dr=1 dc=0 size=2",
        text = "dr > tr+s and dc < tc+s",
        actual = msg!("is-false"),
        expected = msg!("is-true")
    );
    for (language, seed, question_index, answer, expected) in [
        (Pseudo, 4, 0, "size < 2", Correct),
        (Pseudo, 4, 0, "size == 2", Feedback(msg!("quiz-code-incorrect-board", count = 3))),
        (C, 4, 0, "size = 1", Malformed),
        (C, 4, 0, "s == 0", Malformed),
        (C, 4, 1, "size >> 1", Correct),
        (C, 4, 1, "size", Incorrect),
        (C, 4, 1, "t = size/2", Malformed),
        (Java, 4, 1, "int t = ++tile, s = size / 2;", Correct),
        (Rust, 4, 1, "let (t, s) = (self.tile, size / 2);", Correct),
        (Java, 4, 0, "size % 2", Incorrect),
        (C, 4, 1, "size / 0", Incorrect),
        (
            Python,
            4,
            1,
            "size / 2",
            Feedback(msg!("quiz-code-float", text = "size / 2", value = "1.0")),
        ),
        (Pseudo, 0, 0, "tr <= dr < tr+s & dc < tc+s", Correct),
        (
            Pseudo,
            0,
            3,
            "tr, tc, tr+s, tc+s, s",
            FeedbackKey("quiz-code-invalid-call-correct-board"),
        ),
        (Pseudo, 3, 1, "tr=tr+s tc=tc+s dr=dr dc=dc size=s", Correct),
        (Pseudo, 3, 1, "ChessBoard(tr+s, tc+s, dr, dc, size÷2);", Correct),
        (Pseudo, 3, 2, "(tr+s, tc+s), t", Correct),
        (Pseudo, 0, 0, "tr <= dr < tr+s and dc-tc < s", Correct),
        (C, 0, 0, "tr <= dr < tr+s && dc < tc+s", Incorrect),
        (Java, 2, 0, "！（dr＜tr+s || dc >= tc+size/2）", Correct),
        (Pseudo, 2, 0, "dr > tr+s and dc < tc+s", Feedback(false_condition)),
        (Pseudo, 1, 1, "tr tc+s dr dc s", Correct),
        (Pseudo, 1, 1, "tr, tc+s, dr, dc, size", Incorrect),
        (Pseudo, 1, 1, "tr, tc+s, dr, dc", Malformed),
        (Pseudo, 3, 2, "s+tr, tc+s, tile", FeedbackArgument("text", "tile")),
        (Pseudo, 0, 2, "tr+s-1, tc+s-1, tile", Correct),
        (Pseudo, 3, 2, "s, s, t", Incorrect),
        (C, 0, 2, "tr+--s, tc+s-1, t", Malformed),
        (C, 0, 2, "board[tr+s-1] [tc+s-1] = t;", Correct),
        (C, 0, 2, "board[tr+s-1][tc+s-1] += t;", Malformed),
        (C, 0, 2, "board[tr+s-1][tc+s-1][t]", Malformed),
        (C, 0, 2, "other[tr+s-1][tc+s-1] = t;", Malformed),
    ] {
        let settings = Settings { code: language, ..Settings::default() };
        let mut exercise = build_code_exercise(seed, question_index, &settings);
        assert_result(exercise.grade_answer(answer, &settings), expected, answer);
    }
}

#[test]
fn revealed_formulas_pass_and_match_machine_counts() {
    use CostQuantity::*;
    for quantity in [Tiles, Calls, Marks, Leaves, Depth, Time(3), Time(12)] {
        for variable in [CostVariable::Exponent, CostVariable::Side] {
            let mut exercise = CostExercise::from_quantity(quantity, variable);
            while !exercise.is_done() {
                let message = exercise.clone().reveal_answer();
                let answer = message.find_text_argument("text").unwrap();
                assert_result(exercise.grade_answer(answer), Correct, answer);
            }
        }
    }
    let problem = Problem::new(32, 0, 0).unwrap();
    for (quantity, expected) in [(Tiles, problem.tiles()), (Calls, problem.call_count())] {
        let exercise = CostExercise::from_quantity(quantity, CostVariable::Exponent);
        assert_eq!(exercise.compute_exact_cost(5) as u64, expected);
    }
}

#[test]
fn formula_is_graded_by_value() {
    let value_mismatch =
        msg!("quiz-cost-value-mismatch", side = 4, k = 2, actual = 3, expected = 5);
    for (question_index, answer, expected) in [
        (0, "1 + T(k-1)*4", Correct),
        (0, "Ｔ（ｎ）＝４Ｔ（ｎ／２）＋１", Correct),
        (0, "T(k-1) + 4^(k-1)", Correct),
        (0, "T(k)=4T(k-1)+1, T(0)=0", Correct),
        (2, "2^(log(n)^2)", Incorrect),
        (2, "n^2 ln n / k", Correct),
        (0, "2T(k-1) + 1", Feedback(value_mismatch)),
        (0, "4T(k/2) + 1", FeedbackKey("quiz-cost-no-smaller")),
        (0, "T(k+1) = 4 x T(k) + 1 (k >= 0)", Correct),
        (0, "T(2n) = 4T(n) + 1", Correct),
        (2, "0(4^k)", Correct),
        (0, "T(k)", FeedbackKey("quiz-cost-no-smaller")),
        (0, "(4^k-1)/3", Malformed),
        (0, "4T(k-1) + O(1)", Malformed),
        (1, "(2^2k - 1)/3", Correct),
        (1, "(n²-1)/3", Correct),
        (1, "4^k - 1/3", FeedbackArgument("actual", "0.67")),
        (1, "(2^k - 1)/3", FeedbackArgument("actual", "0.33")),
        (1, "0/0", FeedbackArgument("actual", "?")),
        (1, "((((", Malformed),
        (2, "O(n*n)", Correct),
        (2, "theta(4**k)", Correct),
        (2, "4^k/3", Correct),
        (2, "O(n^2 log n)", FeedbackArgument("actual", "512")),
        (2, "O(k^2)", Incorrect),
        (2, "O(4^n)", FeedbackKey("quiz-cost-side-for-k")),
        (2, "n^2 log k", Incorrect),
    ] {
        let mut exercise = CostExercise::from_quantity(CostQuantity::Tiles, CostVariable::Exponent);
        for _ in 0..question_index {
            exercise.reveal_answer();
        }
        assert_result(exercise.grade_answer(answer), expected, answer);
    }
}

#[test]
fn tile_order_accepts_letters_or_cells_and_explains_errors() {
    let problem = Problem::new(4, 0, 1).unwrap();
    let mut exercise = TileOrderExercise::new(
        problem,
        Program::TEXTBOOK,
        21,
        AnswerMode::Incremental,
        &mut Seed(0),
    )
    .with_canonical_letters();
    assert_eq!(exercise.clone().reveal_answer(), msg!("verbatim", text = "C A B D E"));
    for (answer, expected) in [
        ("a", FeedbackKey("quiz-board-inner")),
        ("2 2", Partial),
        ("c", Feedback(msg!("quiz-board-numbered", letter = 'C', number = 1))),
        ("A, D", FeedbackKey("quiz-board-later")),
        ("x", Malformed),
        ("cabde", Correct),
    ] {
        assert_result(exercise.grade_answer(answer), expected, answer);
    }
}

#[test]
fn tile_letters_differ_per_seed() {
    for side in [4, 8] {
        let get_answer = |index: u64| {
            let mut seed = Seed(compute_stable_hash(&index.to_string()));
            Exercise::new_tile_order(side, usize::MAX, &SessionConfig::default(), &mut seed)
                .format_reference_answer(&Settings::default())
        };
        let answers: HashSet<String> = (0..100).map(get_answer).collect();
        assert_eq!(answers.len(), 100, "side {side}");
    }
}

#[test]
fn tile_order_round_trips_through_canonical_letters() {
    let lesson_exercise = LessonExercise::new(ExerciseSpec::TileOrder);
    let config = SessionConfig::new(Problem::new(4, 0, 1).unwrap());
    let settings = Settings::default();
    let mut answers = HashSet::new();
    for seed in 0..100 {
        let exercise = lesson_exercise.build_exercise(&config, seed).unwrap();
        let serialize_answer =
            |text: &str| lesson_exercise.serialize_attempt(&exercise, text, &settings);
        assert_eq!(exercise.build_prompt(&settings).key(), "quiz-board-complete");

        let answer = exercise.format_reference_answer(&settings);
        assert_eq!(serialize_answer(&answer.to_lowercase()), "C A B D E");
        let (text, _) = lesson_exercise.deserialize_attempt(&exercise, "c,a,b,d,e").unwrap();
        assert_eq!(text, answer);

        assert!(lesson_exercise.is_correct_attempt(&exercise, "cabde"));
        assert!(!lesson_exercise.is_correct_attempt(&exercise, "C A B E D"));
        let reversed_answer: String = answer.chars().rev().collect();
        assert!(
            !lesson_exercise.is_correct_attempt(&exercise, &serialize_answer(&reversed_answer))
        );
        answers.insert(answer);
    }
    assert_eq!(answers.len(), 100);
}
