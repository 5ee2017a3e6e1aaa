//! Solves the queries about calls, their arguments and their returns.

use super::find_next_event;
use crate::debugger::{ArgumentValues, CalleeSummary, Cursor, StackFrame, SubBoard};
use crate::i18n::{List, Message, msg};
use crate::lesson::{Answer, Solution};
use crate::tiler::{Args, Branch, Cell, EventKind, LineId, Quadrant};

/// One of the two cells that the arguments of a call specify.
#[derive(Clone, Copy)]
pub(super) enum ArgumentCell {
    Origin,
    Special,
}

impl ArgumentCell {
    /// Returns this cell of `sub_board`, if it is known.
    fn select_cell(self, sub_board: SubBoard) -> Option<Cell> {
        match self {
            Self::Origin => Some(sub_board.origin),
            Self::Special => sub_board.special,
        }
    }
}

/// A call with the five textbook arguments. The hints for it derive each argument from the parent.
struct StandardCall<'a> {
    parent_frame: &'a StackFrame,
    parent_args: Args,
    quadrant: Quadrant,
    args: Args,
}

impl<'a> StandardCall<'a> {
    /// Returns the call that `parent_frame` makes for `quadrant`, if `arguments` are standard.
    fn new(
        parent_frame: &'a StackFrame,
        quadrant: Quadrant,
        arguments: &ArgumentValues,
    ) -> Option<Self> {
        let &ArgumentValues::Standard(args) = arguments else { return None };
        Some(Self { parent_frame, parent_args: parent_frame.standard_args()?, quadrant, args })
    }

    /// Returns the solution for all five arguments.
    fn solve_arguments(&self) -> Solution {
        let hints = vec![
            msg!("hint-child", call = self.parent_frame.format_call(), quadrant = self.quadrant),
            self.build_hint(ArgumentCell::Origin),
            self.build_hint(ArgumentCell::Special),
        ];
        let mut solution = Solution::new(Answer::Frame(self.args), hints);
        for (wrong_args, explanation) in self.list_misconceptions() {
            solution = solution.with_misconception(Answer::Frame(wrong_args), explanation);
        }
        solution
    }

    /// Returns the solution for `argument_cell` alone.
    fn solve_cell(&self, argument_cell: ArgumentCell) -> Solution {
        let build_answer = |args: Args| match argument_cell {
            ArgumentCell::Origin => Answer::Cell(args.origin()),
            ArgumentCell::Special => Answer::Cell(args.special()),
        };
        let hints = vec![self.build_hint(argument_cell)];
        let mut solution = Solution::new(build_answer(self.args), hints);
        for (wrong_args, explanation) in self.list_misconceptions() {
            solution = solution.with_misconception(build_answer(wrong_args), explanation);
        }
        solution
    }

    fn build_hint(&self, argument_cell: ArgumentCell) -> Message {
        let parent = self.parent_args;
        match argument_cell {
            ArgumentCell::Origin => {
                msg!("hint-origin", cell = parent.origin(), half = parent.half_size())
            }
            ArgumentCell::Special if self.quadrant == parent.special_quadrant() => {
                msg!("hint-keeps-special", cell = parent.special())
            }
            ArgumentCell::Special => {
                let center_cells = Quadrant::ALL.map(|quadrant| parent.get_center_cell(quadrant));
                msg!("hint-gets-corner", centre = List(center_cells))
            }
        }
    }

    /// Returns the likely wrong arguments, each with its explanation.
    fn list_misconceptions(&self) -> [(Args, Message); 5] {
        let parent = self.parent_args;
        let args = self.args;
        let replace_special = |cell: Cell| Args { dr: cell.row, dc: cell.col, ..args };
        let center_cell = parent.get_center_cell(self.quadrant);
        let relative_special = args.special().offset_by(-args.tr, -args.tc);
        [
            (replace_special(parent.special()), msg!("misconception-caller-special")),
            (replace_special(center_cell), msg!("misconception-quadrant-has-special")),
            (replace_special(relative_special), msg!("misconception-relative")),
            (Args { size: parent.size, ..args }, msg!("misconception-not-halved")),
            (Args { tr: parent.tr, tc: parent.tc, ..args }, msg!("misconception-caller-origin")),
        ]
    }
}

/// Returns the solution whose answer is `arguments`, with `hint` and no misconceptions.
fn build_arguments_solution(arguments: ArgumentValues, hint: Message) -> Solution {
    match arguments {
        ArgumentValues::Standard(args) => Solution::new(Answer::Frame(args), vec![hint]),
        ArgumentValues::Named { names, values } => Solution {
            parameter_names: names.join(" "),
            ..Solution::new(Answer::from_user_arguments(&values), vec![hint])
        },
    }
}

pub(super) fn solve_next_call(cursor: &Cursor) -> Result<Solution, Message> {
    let snapshot =
        find_next_event(cursor, EventKind::Call).ok_or_else(|| msg!("query-no-later-step"))?;
    let frame = snapshot.top_frame().expect("a call step has a frame");
    let arguments = cursor.timeline.read_arguments(frame);
    let (Some(caller), Some(call_site)) = (snapshot.get_frame(1), snapshot.caller_call_site())
    else {
        return Ok(build_arguments_solution(arguments, msg!("hint-first-call")));
    };
    if let Some(quadrant) = call_site.quadrant
        && let Some(call) = StandardCall::new(caller, quadrant, &arguments)
    {
        return Ok(call.solve_arguments());
    }
    Ok(build_arguments_solution(arguments, msg!("hint-user-program-line", line = call_site.line)))
}

/// Returns the innermost recursive frame and the call that it makes for `quadrant`.
fn find_callee(
    cursor: &Cursor,
    quadrant: Quadrant,
) -> Result<(&StackFrame, CalleeSummary), Message> {
    if let Some(frame) = cursor.snapshot.find_innermost_recursive_frame()
        && let Some(callee) = cursor.timeline.find_callee(frame, quadrant)
    {
        return Ok((frame, callee));
    }
    Err(msg!("query-needs-frame"))
}

/// Solves for the arguments that the current call passes for `quadrant`.
pub(super) fn solve_child(cursor: &Cursor, quadrant: Quadrant) -> Result<Solution, Message> {
    let (frame, callee) = find_callee(cursor, quadrant)?;
    if let Some(call) = StandardCall::new(frame, quadrant, &callee.arguments) {
        return Ok(call.solve_arguments());
    }
    let hint = msg!("hint-user-program-line", line = callee.call_line);
    Ok(build_arguments_solution(callee.arguments, hint))
}

/// Solves for the `argument_cell` that the current call passes for `quadrant`.
pub(super) fn solve_child_cell(
    cursor: &Cursor,
    quadrant: Quadrant,
    argument_cell: ArgumentCell,
) -> Result<Solution, Message> {
    let (frame, callee) = find_callee(cursor, quadrant)?;
    if let Some(call) = StandardCall::new(frame, quadrant, &callee.arguments) {
        return Ok(call.solve_cell(argument_cell));
    }
    let Some(cell) = callee.sub_board.and_then(|sub_board| argument_cell.select_cell(sub_board))
    else {
        return Err(msg!("query-needs-frame"));
    };
    let hint = msg!("hint-user-program-line", line = callee.call_line);
    Ok(Solution::new(Answer::Cell(cell), vec![hint]))
}

/// The innermost recursive frame with its nearest recursive caller.
struct ReturningCall<'a> {
    callee: &'a StackFrame,
    caller: &'a StackFrame,
}

fn find_returning_call(cursor: &Cursor) -> Result<ReturningCall<'_>, Message> {
    let mut frames = cursor.snapshot.iter_recursive_frames();
    match (frames.next(), frames.next()) {
        (Some(callee), Some(caller)) => Ok(ReturningCall { callee, caller }),
        _ => Err(msg!("query-needs-caller")),
    }
}

/// Adds the misconception that one return ends the whole program.
fn add_end_misconception(solution: Solution) -> Solution {
    solution.with_misconception(Answer::End, msg!("misconception-return-ends-all-calls"))
}

pub(super) fn solve_returns_to(cursor: &Cursor) -> Result<Solution, Message> {
    let ReturningCall { caller, .. } = find_returning_call(cursor)?;
    let arguments = cursor.timeline.read_arguments(caller);
    let mut solution = build_arguments_solution(arguments, msg!("hint-caller"));
    if let Answer::Frame(caller_args) = solution.correct_answers[0] {
        let program = &cursor.config.program;
        let root_args = cursor.config.problem.root_args();
        let next_quadrant = program.order.get_quadrant(caller.call_count % 4);
        let sibling_args = program.compute_child_args(caller_args, next_quadrant);
        solution = solution
            .with_misconception(
                Answer::Frame(root_args),
                msg!("misconception-return-ends-all-calls"),
            )
            .with_misconception(Answer::Frame(sibling_args), msg!("misconception-sibling"));
    }
    Ok(add_end_misconception(solution))
}

pub(super) fn solve_resume_line(cursor: &Cursor) -> Result<Solution, Message> {
    let resume_lines = cursor.timeline.find_resume_lines(&cursor.snapshot)?;
    let build_answer = |line_id: LineId| Answer::Line(Some(line_id));
    let mut solution =
        Solution::new(build_answer(resume_lines.call_line), vec![msg!("hint-resume")]);
    // The line that runs next is accepted as well as the line of the call.
    solution.correct_answers.extend(resume_lines.next_line.map(build_answer));
    for line_id in resume_lines.restart_lines {
        solution = solution
            .with_misconception(build_answer(line_id), msg!("misconception-caller-restarts"));
    }
    if let LineId::Call(quadrant, _) = resume_lines.call_line {
        solution.hints.push(msg!("hint-call-quadrant", quadrant));
        for branch in Branch::ALL {
            let answer = build_answer(LineId::Call(quadrant, branch));
            solution = solution.with_misconception(answer, msg!("misconception-other-branch"));
        }
        solution = solution.with_misconception(
            build_answer(LineId::End),
            msg!("misconception-return-ends-all-calls"),
        );
    }
    Ok(add_end_misconception(solution))
}

pub(super) fn solve_resume_quadrant(cursor: &Cursor) -> Result<Solution, Message> {
    let ReturningCall { callee, caller } = find_returning_call(cursor)?;
    let Some(next_quadrant) = cursor.timeline.find_next_quadrant(caller, callee) else {
        return Err(msg!("query-no-quadrant-left"));
    };
    let mut solution = Solution::new(Answer::Quadrant(next_quadrant), vec![msg!("hint-resume")]);
    // The remaining hint and misconceptions assume the quadrant order of the built-in program.
    if cursor.config.has_user_program() {
        return Ok(solution);
    }
    let order = cursor.config.program.order;
    let current_quadrant = order.get_quadrant(caller.call_count - 1);
    solution.hints.push(msg!("hint-call-quadrant", quadrant = current_quadrant));
    let restart_answer = Answer::Quadrant(order.get_quadrant(0));
    solution = solution.with_misconception(restart_answer, msg!("misconception-caller-restarts"));
    Ok(add_end_misconception(solution))
}
