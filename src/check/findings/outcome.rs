//! The findings that affect the verdict but have no message of their own.

/// The kind of a correct tiling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TilingKind {
    DivideAndConquer,
    Other,
}

/// The reason why a run of a program on one board does not pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunFailure {
    /// The run reached the step limit before any wrong step. The program may only be slow.
    StepLimitReached,
    /// The run crashed or was stopped.
    Incomplete,
    SpecialSquareWritten,
    /// The verifier found faults in the final board.
    InvalidTiling,
    /// The final board is ambiguous, but the run has a wrong write or call.
    WrongStep,
    /// The tiles have the correct shapes, but adjacent ones have the same label.
    SharedLabels,
}

impl RunFailure {
    /// Returns whether the failure proves that the program is incorrect.
    pub fn is_conclusive(self) -> bool {
        match self {
            Self::Incomplete
            | Self::SpecialSquareWritten
            | Self::InvalidTiling
            | Self::WrongStep => true,
            Self::StepLimitReached | Self::SharedLabels => false,
        }
    }
}
