//! The content of one student's sheet: the listing, and each board with the questions about it.

use super::answer_leaks;
use super::pagination::{BlockStyle, WorksheetBlock, WorksheetFigure, WorksheetSection};
use super::questions::{RequiredContext, WorksheetQuestion};
use crate::debugger::{Position, encode_sub_board};
use crate::i18n::{Message, msg};
use crate::lesson::quiz::{CodeExercise, Exercise};
use crate::lesson::{Paragraph, Puzzle, convert_to_points};
use crate::render::svg::{self, SvgDrawing};
use crate::view::{BoardView, CodeView, Localizer, StepPanel, quiz};

const MM_PER_PIXEL: f32 = 0.23;

/// The margins around a board in pixels. The left and top ones contain the coordinates.
const LEFT_MARGIN: f32 = 30.0;
const TOP_MARGIN: f32 = 26.0;
const TRAILING_MARGIN: f32 = 6.0;

pub(super) fn build_sections(
    questions: &[WorksheetQuestion],
    localizer: &Localizer,
) -> Vec<WorksheetSection> {
    let legend = vec![vec![build_legend(localizer)]];
    let mut sections = vec![WorksheetSection::Questions { figure: None, questions: legend }];
    let mut previous_listing: Vec<String> = Vec::new();
    for group in questions.chunk_by(|left, right| can_share_figure(left, right, questions)) {
        if let Some(listing) = group.iter().find_map(|question| build_listing(question, questions))
            && !listing.is_empty()
            && listing != previous_listing
        {
            previous_listing.clone_from(&listing);
            sections.push(WorksheetSection::Listing(listing));
        }
        let mut group_blocks: Vec<Vec<WorksheetBlock>> = Vec::new();
        let mut previous_state: Vec<WorksheetBlock> = Vec::new();
        for question in group {
            let state = build_state_blocks(question, questions, localizer);
            // A state that the previous question has printed is not repeated.
            let new_state = if state == previous_state { Vec::new() } else { state.clone() };
            group_blocks.push(build_question_blocks(question, new_state, localizer));
            previous_state = state;
        }
        let figure = build_figure(group, questions, localizer);
        sections.push(WorksheetSection::Questions { figure, questions: group_blocks });
    }
    sections
}

fn build_legend(localizer: &Localizer) -> WorksheetBlock {
    let entries = [
        msg!("export-legend-special"),
        msg!("export-legend-sub-board"),
        msg!("export-legend-local-special"),
        msg!("export-legend-last-write"),
        msg!("export-legend-reserved"),
    ];
    let mut legend = msg!("sheet-legend");
    for entry in entries {
        legend = msg!("user-program-sentence-pair", first = legend, second = entry);
    }
    WorksheetBlock::new(BlockStyle::Note, localizer.format_message(&legend))
}

fn can_share_figure(
    left: &WorksheetQuestion,
    right: &WorksheetQuestion,
    questions: &[WorksheetQuestion],
) -> bool {
    left.required_context.requires_run()
        && right.required_context.requires_run()
        && left.visibility.has_board == right.visibility.has_board
        && left.cursor.config.has_same_run(&right.cursor.config)
        && answer_leaks::find_board_step(left, questions)
            == answer_leaks::find_board_step(right, questions)
}

/// Returns the listing for `question` if it needs one, with the blanks of all `questions`.
fn build_listing(
    question: &WorksheetQuestion,
    questions: &[WorksheetQuestion],
) -> Option<Vec<String>> {
    let is_code_exercise = matches!(question.exercise, Some(Exercise::Code(_)));
    let shows_code = question.visibility.has_code && question.required_context.requires_run();
    if !is_code_exercise && !shows_code {
        return None;
    }
    let cursor = &question.cursor;
    let is_textbook_listing = cursor.timeline.is_correct() && !question.visibility.is_iterative;
    let code_view = match merge_code_exercises(questions) {
        Some(exercise) if is_code_exercise || is_textbook_listing => {
            let (listing, ..) = exercise.build_listing(&cursor.config.settings);
            CodeView::from_listing(listing, 0)
        }
        _ => StepPanel::with_visibility(cursor, question.visibility).code_view,
    };
    let lines = code_view.list_all_lines();
    Some(
        lines
            .iter()
            .map(|line| format!("{:>2} {}", line.number, line.to_indented_text()))
            .collect(),
    )
}

/// Returns one exercise with the blanks of every code exercise in `questions`.
fn merge_code_exercises(questions: &[WorksheetQuestion]) -> Option<CodeExercise> {
    let mut merged_exercise: Option<CodeExercise> = None;
    for question in questions {
        if let Some(Exercise::Code(exercise)) = &question.exercise {
            merged_exercise = Some(match merged_exercise {
                Some(previous) => previous.merge_blanks(exercise),
                None => exercise.clone(),
            });
        }
    }
    merged_exercise
}

/// Builds the board that the questions of `group` share, if they need one.
fn build_figure(
    group: &[WorksheetQuestion],
    questions: &[WorksheetQuestion],
    localizer: &Localizer,
) -> Option<WorksheetFigure> {
    let first_question = &group[0];
    let mut captions: Vec<Message> = Vec::new();
    let board_view = match (first_question.required_context, &first_question.exercise) {
        (RequiredContext::LetteredTiling, Some(Exercise::TileOrder(exercise))) => {
            quiz::build_numbering_board(exercise)
        }
        (RequiredContext::Puzzle, _) => {
            BoardView::from_puzzle(&Puzzle::new(first_question.cursor.config.problem).ok()?, None)
        }
        (RequiredContext::Nothing, _) => return None,
        _ if !first_question.visibility.has_board => return None,
        _ => {
            let step = answer_leaks::find_board_step(first_question, questions);
            captions.push(msg!("sheet-board-at", step));
            build_run_board(group, step, questions)?
        }
    };
    let board_pixels = match board_view.side {
        ..=4 => 140.0,
        8 => 208.0,
        _ => 352.0,
    };
    let mut drawing = SvgDrawing {
        width: LEFT_MARGIN + board_pixels + TRAILING_MARGIN,
        height: TOP_MARGIN + board_pixels + TRAILING_MARGIN,
        ..SvgDrawing::default()
    };
    let origin =
        svg::draw_board(&mut drawing, &board_view, (LEFT_MARGIN, TOP_MARGIN), board_pixels);
    if board_view.side > svg::MAX_SIDE {
        captions.push(msg!("viewport-origin", cell = origin));
    }
    Some(WorksheetFigure {
        width_mm: drawing.width * MM_PER_PIXEL,
        svg: drawing.to_string(),
        captions: captions.iter().map(|caption| localizer.format_message(caption)).collect(),
    })
}

/// Builds the board at `step`. It is annotated only if no question of `group` is at another step.
fn build_run_board(
    group: &[WorksheetQuestion],
    step: u64,
    questions: &[WorksheetQuestion],
) -> Option<BoardView> {
    let first_question = &group[0];
    let cursor = Position { step, selected_frame_index: 0, ..first_question.cursor.to_position() }
        .to_cursor();
    let visibility = answer_leaks::compute_visibility(first_question, questions);
    let board_view = StepPanel::with_visibility(&cursor, visibility).board_view?;
    let are_all_at_step = group.iter().all(|question| {
        question.required_context == RequiredContext::Run || question.cursor.step() == step
    });
    Some(if are_all_at_step { board_view } else { board_view.without_annotations() })
}

/// Builds the step number, line and call stack at which `question` is asked.
fn build_state_blocks(
    question: &WorksheetQuestion,
    questions: &[WorksheetQuestion],
    localizer: &Localizer,
) -> Vec<WorksheetBlock> {
    let cursor = &question.cursor;
    let step = cursor.step();
    if !question.required_context.requires_exact_step() || step == 0 {
        return Vec::new();
    }
    let localizer = &Localizer { lang: localizer.lang, names: cursor.names().clone() };
    let visibility = answer_leaks::compute_visibility(question, questions);
    let is_line_asked = questions.iter().any(|other| {
        !other.visibility.has_call_sites && other.cursor.to_position() == cursor.to_position()
    });
    let location = match cursor.snapshot.line {
        Some(line) if visibility.has_code && !is_line_asked => msg!("sheet-at-line", step, line),
        _ => msg!("sheet-at-step", step),
    };
    let stack = StepPanel::with_visibility(cursor, visibility).stack;
    let needs_stack = visibility.has_stack || question.required_context == RequiredContext::Stack;
    if !needs_stack || stack.rows.is_empty() {
        return vec![WorksheetBlock::new(BlockStyle::Note, localizer.format_unquoted(&location))];
    }
    let title = msg!("user-program-sentence-pair", first = location, second = stack.title);
    let mut blocks = vec![WorksheetBlock::new(BlockStyle::Note, localizer.format_unquoted(&title))];
    for (row, frame) in stack.rows.iter().zip(cursor.snapshot.stack.iter().rev()) {
        let args = encode_sub_board(frame.sub_board);
        let mut text =
            answer_leaks::format_redacted_frame(row, args, question, questions, localizer);
        if let Some(call_site) = row.call_site {
            text += "  ";
            text += &localizer
                .format_message(&msg!("user-program-suspended-at", line = call_site.line));
        }
        blocks.push(WorksheetBlock::new(BlockStyle::Monospace, text));
    }
    blocks
}

/// Builds the introduction of `question`, then `state`, its numbered text and its answer lines.
fn build_question_blocks(
    question: &WorksheetQuestion,
    state: Vec<WorksheetBlock>,
    localizer: &Localizer,
) -> Vec<WorksheetBlock> {
    let mut text_blocks = build_paragraph_blocks(&question.text);
    if text_blocks.first().is_none_or(|block| block.style != BlockStyle::Prose) {
        text_blocks.insert(0, WorksheetBlock::new(BlockStyle::Prose, String::new()));
    }
    let points = convert_to_points(question.max_centipoints);
    text_blocks[0].label =
        localizer.format_message(&msg!("sheet-question", number = question.number, points));

    let mut blocks = build_paragraph_blocks(&question.introduction);
    blocks.extend(state);
    blocks.extend(text_blocks);
    for line_index in 0..question.answer_line_count {
        let text = if line_index == 0 { question.answer_format.clone() } else { String::new() };
        blocks.push(WorksheetBlock::new(BlockStyle::AnswerLine, text));
    }
    blocks
}

fn build_paragraph_blocks(paragraphs: &[Paragraph]) -> Vec<WorksheetBlock> {
    let mut blocks: Vec<WorksheetBlock> = Vec::new();
    for paragraph in paragraphs {
        let style = match paragraph {
            Paragraph::Block(_) => BlockStyle::Monospace,
            Paragraph::Prose(_) => BlockStyle::Prose,
        };
        blocks
            .extend(paragraph.lines().iter().map(|line| WorksheetBlock::new(style, line.clone())));
    }
    blocks
}
