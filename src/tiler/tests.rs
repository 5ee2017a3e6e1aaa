use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::*;
use crate::job;

/// Returns a configuration with a fixed seed, so that a failure is reproducible. The environment
/// variable `PROPTEST_CASES` overrides `case_count`.
pub fn build_seeded_config(case_count: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(case_count, |text| text.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Default::default()
    }
}

/// Generates problems of side 2^k for k in `exponents`.
pub fn generate_problems(
    exponents: std::ops::RangeInclusive<u32>,
) -> impl Strategy<Value = Problem> {
    exponents
        .prop_flat_map(|k| (Just(1i64 << k), 0..1i64 << k, 0..1i64 << k))
        .prop_map(|(side, row, col)| Problem::new(side, row, col).unwrap())
}

pub fn generate_correct_programs() -> impl Strategy<Value = Program> {
    (0..24usize, 0..2usize, 0..3u64).prop_map(|(order_index, timing_index, first_number)| Program {
        order: QuadrantOrder::iter_permutations().nth(order_index).unwrap(),
        marks: MarkTiming::ALL[timing_index],
        first: first_number,
        ..Program::TEXTBOOK
    })
}

pub fn generate_buggy_programs() -> impl Strategy<Value = Program> {
    (generate_correct_programs(), proptest::sample::select(Bug::build_catalog()))
        .prop_map(|(program, bug)| program.with_edits(bug.to_edits()))
}

pub fn generate_runs() -> impl Strategy<Value = Run> {
    (
        generate_problems(0..=3),
        prop_oneof![3 => generate_correct_programs(), 1 => generate_buggy_programs()],
    )
        .prop_map(|(problem, program)| Run::new(problem, program).unwrap())
}

/// Returns the machine at every step of `run`, computed by stepping from step 0.
fn collect_machine_states(run: &Run) -> Vec<Machine> {
    let mut machine = Machine::with_program(run.problem, run.program);
    let mut states = vec![machine.clone()];
    while machine.step().is_some() {
        states.push(machine.clone());
    }
    states
}

/// Runs the plain recursion, and appends each step to `log` with the stack depth after it.
fn trace_reference_recursion(
    [tr, tc, dr, dc, size]: [i64; 5],
    depth: usize,
    tile_counter: &mut u64,
    log: &mut Vec<String>,
) {
    log.push(format!("{depth} call {:?}", [tr, tc, dr, dc, size]));
    if size > 1 {
        *tile_counter += 1;
        let t = *tile_counter;
        let s = size / 2;
        log.push(format!("{depth} tile {t}"));
        for quadrant_index in 0..4 {
            let row_offset = quadrant_index / 2;
            let column_offset = quadrant_index % 2;
            let top = tr + row_offset * s;
            let left = tc + column_offset * s;
            let holds = (top..top + s).contains(&dr) && (left..left + s).contains(&dc);
            log.push(format!("{depth} test {quadrant_index} {holds}"));
            let row = if holds { dr } else { tr + s - 1 + row_offset };
            let col = if holds { dc } else { tc + s - 1 + column_offset };
            if !holds {
                log.push(format!("{depth} mark ({row}, {col}) {t}"));
            }
            trace_reference_recursion([top, left, row, col, s], depth + 1, tile_counter, log);
        }
    }
    log.push(format!("{} return", depth - 1));
}

#[test]
fn machine_matches_reference_recursion_up_to_side_16() {
    for side in [1, 2, 4, 8, 16] {
        for Cell { row, col } in Cell::iter_board(side) {
            let mut expected = Vec::new();
            trace_reference_recursion([0, 0, row, col, side], 1, &mut 0, &mut expected);
            let problem = Problem::new(side, row, col).unwrap();
            assert_eq!(expected.len() as u64, problem.steps());
            let mut machine = Machine::new(problem);
            for expected_line in expected {
                let event_text = match machine.step().unwrap() {
                    Event::Call => {
                        format!("call {:?}", machine.top_frame().unwrap().args.to_array())
                    }
                    Event::Tile(tile) => format!("tile {tile}"),
                    Event::Test { quadrant, holds } => format!("test {} {holds}", quadrant as u8),
                    Event::Mark { cell, tile, .. } => format!("mark {cell} {tile}"),
                    Event::Return(_) => "return".into(),
                    Event::Crash(crash) => panic!("{crash:?}"),
                };
                assert_eq!(format!("{} {event_text}", machine.stack().len()), expected_line);
            }
            assert_eq!(machine.step(), None);
        }
    }
}

#[test]
fn textbook_functions_match_machine_board() {
    use super::textbook::Chessboard;
    for side in [1, 2, 4, 8, 16] {
        for Cell { row, col } in Cell::iter_board(side) {
            let empty_board = vec![vec![0; side as usize]; side as usize];
            let mut expected_board = empty_board.clone();
            let mut machine = Machine::new(Problem::new(side, row, col).unwrap());
            while let Some(event) = machine.step() {
                if let Event::Mark { cell, tile, .. } = event {
                    expected_board[cell.row as usize][cell.col as usize] = tile;
                }
            }
            for cover in [Chessboard::cover_board, Chessboard::cover_board_iteratively] {
                let mut textbook = Chessboard { board: empty_board.clone(), tile_counter: 0 };
                cover(&mut textbook, 0, 0, row as usize, col as usize, side as usize);
                assert_eq!(textbook.board, expected_board);
            }
        }
    }
}

#[test]
fn step_count_matches_closed_form_at_max_side() {
    let problem = Problem::new(1 << 30, 0, 0).unwrap();
    assert_eq!(u128::from(problem.steps()), (16 * 4u128.pow(30) - 10) / 3);
    let mut machine = Machine::new(problem);
    machine.seek(u64::MAX);
    assert_eq!(machine.position(), problem.steps());
    assert_eq!(machine.event_count(EventKind::Tile), problem.tiles());
}

#[test]
fn missing_base_case_causes_off_board_write_or_overflow() {
    let program = Program::TEXTBOOK.with_edits([ProgramEdit::BaseCase(None)]);
    let find_crash =
        |order| Run::new(Problem::default(), Program { order, ..program }).unwrap().crash;
    assert_eq!(find_crash(QuadrantOrder::TEXTBOOK), Some(Crash::OffBoard(Cell::new(-1, -1))));
    assert_eq!(
        find_crash(QuadrantOrder::iter_permutations().last().unwrap()),
        Some(Crash::Overflow)
    );
}

#[test]
fn breakpoint_search_prunes_distant_and_unsatisfiable_conditions() {
    let run = Run::new_without_bugs(Problem::new(1 << 30, 5, 5).unwrap(), &Program::TEXTBOOK);
    let find_hit = |comparisons: &[(ConditionField, Relation, i64)]| {
        let comparisons = comparisons.iter().map(|&(field, relation, value)| FieldComparison {
            field,
            relation,
            value,
        });
        let breakpoint = Breakpoint::Call(CallCondition(comparisons.collect()));
        job::run_with_budget(
            &mut 0,
            run.find_breakpoint_hit(&breakpoint, 0..u64::MAX, Direction::Forward),
        )
        .unwrap()
    };
    use {ConditionField::*, Relation::*};
    let last_origin = (1 << 30) - 2;
    let hit = find_hit(&[
        (Size, Equal, 2),
        (Tr, GreaterOrEqual, last_origin),
        (Tc, GreaterOrEqual, last_origin),
    ])
    .unwrap();
    assert_eq!(
        run.build_machine_at(hit).top_frame().unwrap().args.origin(),
        Cell::new(last_origin, last_origin)
    );
    assert_eq!(find_hit(&[(Size, Equal, 3)]), None);
    assert_eq!(find_hit(&[(Size, Equal, 2), (Tr, Equal, 5)]), None);
    assert_eq!(find_hit(&[(Size, Equal, 1), (Tile, Greater, 0)]), None);
    assert_eq!(find_hit(&[(Tr, GreaterOrEqual, 8), (Dr, Less, 8)]), None);
    assert_eq!(find_hit(&[(Size, Equal, 2), (Depth, NotEqual, 30)]), None);
}

fn generate_conditions() -> impl Strategy<Value = CallCondition> {
    let relations = [&Relation::ORDERINGS[..], &[Relation::Equal, Relation::NotEqual]].concat();
    let value = prop_oneof![9 => -1..10i64, 1 => Just(i64::MAX), 1 => Just(i64::MIN)];
    let comparison = (0..7usize, proptest::sample::select(relations), value).prop_map(
        |(field_index, relation, value)| FieldComparison {
            field: ConditionField::VARIANTS[field_index],
            relation,
            value,
        },
    );
    proptest::collection::vec(comparison, 1..4).prop_map(CallCondition)
}

proptest! {
    #![proptest_config(build_seeded_config(200))]

    #[test]
    fn seek_matches_sequential_steps(run in generate_runs()) {
        let states = collect_machine_states(&run);
        prop_assert_eq!(states.len() as u64, run.step_count + 1);
        let mut machine = run.build_machine_at(run.step_count);
        for state in states.iter().rev() {
            machine.seek(state.position());
            prop_assert_eq!(&machine, state);
        }
    }

    #[test]
    fn seek_restores_state_after_step(problem in generate_problems(0..=30), program in generate_correct_programs(), seed: u64) {
        let run = Run::new_without_bugs(problem, &program);
        let initial_state = run.build_machine_at(seed % run.step_count);
        let mut machine = initial_state.clone();
        machine.step();
        prop_assert_eq!(&machine, &run.build_machine_at(initial_state.position() + 1));
        machine.seek(initial_state.position());
        prop_assert_eq!(machine, initial_state);
    }

    #[test]
    fn iter_writes_matches_mark_events(run in generate_runs()) {
        let states = collect_machine_states(&run);
        for cell in Cell::iter_board(run.problem.side()) {
            let marks = states.iter().filter_map(|state| match state.event() {
                Some(Event::Mark { cell: marked_cell, tile, .. }) if marked_cell == cell => {
                    Some(CellWrite { step: state.position(), tile, call_args: state.top_frame()?.args })
                }
                _ => None,
            });
            prop_assert_eq!(run.iter_writes(cell).collect::<Vec<_>>(), marks.collect::<Vec<_>>());
        }
    }

    #[test]
    fn final_board_is_three_colored_tiling(problem in generate_problems(0..=5), program in generate_correct_programs()) {
        let run = Run::new_without_bugs(problem, &program);
        let mut tiles = vec![Vec::new(); problem.tiles() as usize];
        for cell in Cell::iter_board(problem.side()) {
            let Some(write) = run.iter_writes(cell).next() else {
                prop_assert_eq!(cell, problem.special());
                continue;
            };
            tiles[(write.tile - program.first) as usize].push(cell);
            let get_color = |write: CellWrite| LabelScheme::Color.compute_label(write.tile, write.call_args);
            for neighbor_write in cell.neighbors().into_iter().flat_map(|neighbor| run.iter_writes(neighbor)) {
                prop_assert_eq!(get_color(neighbor_write) == get_color(write), neighbor_write.tile == write.tile);
            }
        }
        prop_assert!(tiles.into_iter().all(|cells| cells.try_into().is_ok_and(Cell::is_l_shape)));
    }

    #[test]
    fn breakpoint_search_matches_linear_scan(run in generate_runs(), conditions in proptest::collection::vec(generate_conditions(), 12), seed: u64) {
        let states = collect_machine_states(&run);
        let start_step = seed % (run.step_count + 1);
        let watched_cell = Cell::new(seed as i64 & 3, seed as i64 >> 2 & 3);
        for breakpoint in conditions.into_iter().map(Breakpoint::Call).chain([Breakpoint::Watch(watched_cell)]) {
            let hits: Vec<u64> = states.iter().filter(|state| match &breakpoint {
                Breakpoint::Source(_) => false,
                Breakpoint::Call(condition) => condition.matches_current_step(state),
                Breakpoint::Watch(watched_cell) => matches!(state.event(), Some(Event::Mark { cell, .. }) if cell == *watched_cell),
            }).map(Machine::position).collect();
            let next_hit = job::run_to_completion(run.find_breakpoint_hit(&breakpoint, start_step + 1..u64::MAX, Direction::Forward));
            prop_assert_eq!(next_hit, hits.iter().copied().find(|&step| step > start_step));
            let previous_hit = job::run_to_completion(run.find_breakpoint_hit(&breakpoint, 0..start_step, Direction::Backward));
            prop_assert_eq!(previous_hit, hits.iter().copied().rfind(|&step| step < start_step));
        }
    }
}
