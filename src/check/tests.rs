use strum::VariantArray;

use super::findings::{FaultKind, RunFailure, TilingKind};
use super::verdict::derive_verdict;
use super::{CheckNote, FULL_BOARD_COUNT, Fault, FaultDetail, LabelConvention, Verdict};
use crate::tiler::QuadrantOrder;

#[test]
fn verdict_names_are_stable() {
    let names: Vec<&str> = Verdict::VARIANTS.iter().map(|verdict| verdict.id()).collect();
    assert_eq!(names, ["algorithm", "valid", "unclear", "invalid"]);
}

#[test]
fn fault_kind_names_are_stable() {
    let expected_names = [
        (FaultKind::NotAnL, "not-an-l"),
        (FaultKind::Uncovered, "uncovered"),
        (FaultKind::SeveralBlanks, "several-blanks"),
        (FaultKind::NoSpecial, "no-special"),
        (FaultKind::SpecialCovered, "special-covered"),
        (FaultKind::Overlap, "overlap"),
        (FaultKind::OffBoard, "off-board"),
        (FaultKind::WrongSize, "wrong-size"),
        (FaultKind::WrongSquare, "wrong-square"),
        (FaultKind::WrongCall, "wrong-call"),
        (FaultKind::NoBaseCase, "no-base-case"),
        (FaultKind::WrongMark, "wrong-mark"),
        (FaultKind::WrongLabel, "wrong-label"),
        (FaultKind::RelatedLine, "lead"),
        (FaultKind::MissingMark, "missing-mark"),
        (FaultKind::MissingCall, "missing-call"),
        (FaultKind::SharedRows, "shared-rows"),
        (FaultKind::Crash, "crash"),
        (FaultKind::Syntax, "syntax"),
    ];
    let actual_names: Vec<(FaultKind, &str)> =
        FaultKind::VARIANTS.iter().map(|&kind| (kind, kind.into())).collect();
    assert_eq!(actual_names, expected_names);
}

#[test]
fn convention_names_are_stable() {
    let order = QuadrantOrder::TEXTBOOK;
    for (convention, expected_name) in [
        (LabelConvention::Numbered { order, first_label: 1 }, "number"),
        (LabelConvention::Cycling { order, first_label: 1, min_label: 1, max_label: 4 }, "cycle"),
        (LabelConvention::Shape { is_built_in: true }, "shape"),
        (LabelConvention::Color { is_built_in: true }, "color"),
        (LabelConvention::ByDepth, "by-depth"),
        (LabelConvention::RowMajorOrder, "reading-order"),
        (LabelConvention::PerCallOrder, "number"),
        (LabelConvention::PostOrder, "after-calls"),
        (LabelConvention::LevelOrder, "by-level"),
        (LabelConvention::List, "list"),
    ] {
        assert_eq!(convention.id(), expected_name);
    }
}

#[test]
fn full_check_tests_340_boards() {
    assert_eq!(FULL_BOARD_COUNT, 340);
}

#[test]
fn pass_requires_confirmed_tiling() {
    assert_eq!(derive_verdict(None, None, &[], &[]), Verdict::Unclear);
    assert_eq!(derive_verdict(Some(TilingKind::Other), None, &[], &[]), Verdict::Valid);
    let tiling = Some(TilingKind::DivideAndConquer);
    assert_eq!(derive_verdict(tiling, None, &[], &[CheckNote::ZeroIsTile]), Verdict::Algorithm);
}

#[test]
fn inconclusive_finding_makes_confirmed_tiling_unclear() {
    let tiling = Some(TilingKind::DivideAndConquer);
    let fault = Fault::without_cells(FaultDetail::OverriddenFirstCall { line: 1 });
    assert_eq!(derive_verdict(tiling, None, &[fault], &[]), Verdict::Unclear);
    assert_eq!(derive_verdict(tiling, None, &[], &[CheckNote::CrashWithLogOnly]), Verdict::Unclear);
    let run_failure = Some(RunFailure::StepLimitReached);
    assert_eq!(derive_verdict(tiling, run_failure, &[], &[]), Verdict::Unclear);
}

#[test]
fn conclusive_finding_overrides_all_others() {
    let tiling = Some(TilingKind::DivideAndConquer);
    let notes = [CheckNote::CrashWithLogOnly];
    let fault = Fault::without_cells(FaultDetail::WrongSize { expected: 8, actual: 4 });
    assert_eq!(derive_verdict(tiling, None, &[fault], &notes), Verdict::Invalid);
    assert_eq!(derive_verdict(tiling, Some(RunFailure::Incomplete), &[], &notes), Verdict::Invalid);
}
