//! Moves: the commands that go to another step or select another stack frame.

use std::fmt::{self, Display, Formatter};

use super::{FrameNumber, GotoTarget, RepeatCount, StepAmount};
use crate::tiler::Direction;

/// A command that goes to another step or selects another stack frame.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Step(StepAmount),
    Back(StepAmount),
    Next(RepeatCount),
    Finish,
    Continue,
    Goto(GotoTarget),
    Restart,
    ReverseNext(RepeatCount),
    ReverseFinish,
    ReverseContinue,
    Up(RepeatCount),
    Down(RepeatCount),
    Frame(FrameNumber),
    Diverge,
}

impl Move {
    /// Creates `step N` or `back N` by `direction`, where N is `step_count`.
    pub fn from_step_count(direction: Direction, step_count: u64) -> Self {
        let amount = StepAmount { kind: None, count: step_count };
        match direction {
            Direction::Forward => Self::Step(amount),
            Direction::Backward => Self::Back(amount),
        }
    }

    /// Returns whether Enter repeats this move. Only moves relative to the current position repeat.
    pub fn is_repeatable(&self) -> bool {
        match self {
            Self::Step(_)
            | Self::Back(_)
            | Self::Next(_)
            | Self::Finish
            | Self::Continue
            | Self::ReverseNext(_)
            | Self::ReverseFinish
            | Self::ReverseContinue
            | Self::Up(_)
            | Self::Down(_) => true,
            Self::Goto(_) | Self::Restart | Self::Frame(_) | Self::Diverge => false,
        }
    }
}

/// Writes the canonical command, as a trace stores it. An argument writes its own leading space.
impl Display for Move {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(amount) => write!(formatter, "step{amount}"),
            Self::Back(amount) => write!(formatter, "back{amount}"),
            Self::Next(count) => write!(formatter, "next{count}"),
            Self::Finish => write!(formatter, "finish"),
            Self::Continue => write!(formatter, "continue"),
            Self::Goto(target) => write!(formatter, "goto{target}"),
            Self::Restart => write!(formatter, "restart"),
            Self::ReverseNext(count) => write!(formatter, "reverse-next{count}"),
            Self::ReverseFinish => write!(formatter, "reverse-finish"),
            Self::ReverseContinue => write!(formatter, "reverse-continue"),
            Self::Up(count) => write!(formatter, "up{count}"),
            Self::Down(count) => write!(formatter, "down{count}"),
            Self::Frame(number) => write!(formatter, "frame{number}"),
            Self::Diverge => write!(formatter, "diverge"),
        }
    }
}
