//! The verdict, and the one function that derives it from the findings.

use strum::IntoStaticStr;

use super::findings::{CheckNote, Fault, RunFailure, TilingKind};

/// The result of a check. Variants are ordered by severity, and their names appear in JSON and CSV.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    /// The divide-and-conquer tiling.
    Algorithm,
    /// A correct tiling, but not the divide-and-conquer one.
    Valid,
    /// Neither a correct tiling nor an error could be established.
    Unclear,
    Invalid,
}

impl Verdict {
    /// Returns the name that JSON and CSV use.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn is_pass(self) -> bool {
        matches!(self, Self::Algorithm | Self::Valid)
    }
}

/// Returns the verdict that the findings imply.
///
/// A pass requires a `confirmed_tiling` and no finding against it, so a report with no findings
/// at all is unclear.
pub fn derive_verdict(
    confirmed_tiling: Option<TilingKind>,
    run_failure: Option<RunFailure>,
    faults: &[Fault],
    notes: &[CheckNote],
) -> Verdict {
    if faults.iter().any(Fault::is_conclusive) || run_failure.is_some_and(RunFailure::is_conclusive)
    {
        return Verdict::Invalid;
    }
    if !faults.is_empty() || run_failure.is_some() || notes.iter().any(CheckNote::prevents_pass) {
        return Verdict::Unclear;
    }
    match confirmed_tiling {
        Some(TilingKind::DivideAndConquer) => Verdict::Algorithm,
        Some(TilingKind::Other) => Verdict::Valid,
        None => Verdict::Unclear,
    }
}
