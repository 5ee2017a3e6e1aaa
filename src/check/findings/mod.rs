//! What a check can find, as data. `view/report/` converts these values to messages.

mod fault;
mod note;
mod outcome;

pub use fault::{
    CallMismatch, CoordinateError, Fault, FaultDetail, FaultKind, UserCall, ViolationDetail,
    WrongArgument,
};
pub use note::{Advice, CheckNote, LabelGapCause, LabeledCell, NumberingAnomaly};
pub use outcome::{RunFailure, TilingKind};
