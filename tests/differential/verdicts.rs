//! Compares the verdicts, bug locations and repairs of `check` with native runs.
//!
//! `MUTANTS` sets the number of mutants of each correct sample, and `SEED` selects other mutants.
//! `KEEP` names a directory in which each mutant that `check` mishandles is saved with a description.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value;

use super::mutants::{Mutant, generate_mutant};
use super::mutation_finder::find_mutations;
use super::native_oracle::verify_natively;
use super::parameters::read_parameter;
use super::tiling_verifier::{Correctness, OracleVerdict};
use crate::support::{Sample, TestDirectory, TextPattern, join_notes, message};

/// The share of incorrect mutants for which `check` must name a mutated line.
const MIN_LOCATED_PERCENT: usize = 90;
/// The share of incorrect mutants that `check` must repair.
const MIN_REPAIRED_PERCENT: usize = 80;

/// The native result of the repair that `check` offers.
#[derive(Debug, PartialEq)]
enum RepairOutcome {
    NotOffered,
    Correct,
    Failed { reason: String },
}

/// The JSON report of `check` on a file, with the native result of its repair.
struct CheckResult {
    report: Value,
    repair: RepairOutcome,
}

impl CheckResult {
    fn run_check(directory: &TestDirectory, file_name: &str) -> Self {
        let report = directory.check_file(file_name);
        let Some(repaired_source) = report["repaired"].as_str() else {
            return Self { report, repair: RepairOutcome::NotOffered };
        };
        let repair = match verify_natively(file_name, repaired_source) {
            Some(OracleVerdict { correctness: Correctness::Correct, .. }) => RepairOutcome::Correct,
            Some(OracleVerdict { correctness, reason }) => {
                RepairOutcome::Failed { reason: format!("{correctness:?}, {reason}") }
            }
            None => RepairOutcome::Failed { reason: "compile error".into() },
        };
        Self { report, repair }
    }

    fn is_pass(&self) -> bool {
        self.report["verdict"] == "algorithm" || self.report["verdict"] == "valid"
    }

    /// Returns whether a fault or a bug of the report is on `line`.
    fn has_finding_at(&self, line: usize) -> bool {
        let mut findings =
            ["faults", "bugs"].iter().flat_map(|key| self.report[key].as_array().unwrap());
        findings.any(|finding| finding["line"] == line)
    }
}

#[test]
#[ignore = "requires gcc, g++, javac and python3"]
fn sample_verdicts_and_repairs_match_native_runs() {
    let directory = TestDirectory::new();
    let mut unlocated_samples = Vec::new();
    let mut unrepaired_samples = Vec::new();
    for sample in Sample::load_all() {
        let file_name = &sample.file_name;
        let OracleVerdict { correctness, reason } =
            verify_natively(file_name, &sample.read_source()).expect(file_name);
        let result = CheckResult::run_check(&directory, file_name);
        if sample.is_correct {
            assert_eq!(correctness, Correctness::Correct, "{file_name}: {reason}");
            assert!(result.is_pass() && result.report["boards"] == 340, "{}", result.report);
            continue;
        }
        assert!(correctness > Correctness::Ambiguous, "{file_name}: {correctness:?}, {reason}");
        assert_eq!(result.report["verdict"], "invalid", "{}", result.report);
        if !sample.bug_lines.iter().any(|&line| result.has_finding_at(line)) {
            unlocated_samples.push(file_name.clone());
        }
        if result.repair == RepairOutcome::NotOffered {
            unrepaired_samples.push(file_name.clone());
        } else {
            assert_eq!(result.repair, RepairOutcome::Correct, "{}", result.report);
        }
    }
    assert!(
        unlocated_samples.is_empty() && unrepaired_samples.is_empty(),
        "not located: {unlocated_samples:?}\nnot repaired: {unrepaired_samples:?}"
    );
}

/// The result of `check` on one mutant, relative to the native result.
struct MutantOutcome {
    mutation_count: usize,
    correctness: Correctness,
    is_passed: bool,
    is_undecided: bool,
    is_located: bool,
    is_repaired: bool,
    has_failed_repair: bool,
}

impl MutantOutcome {
    fn new(
        mutation_count: usize,
        mutant: &Mutant,
        verdict: &OracleVerdict,
        result: &CheckResult,
    ) -> Self {
        let is_passed = result.is_pass();
        // Swapping the indexes of a function's only write is indistinguishable from a function that
        // takes the column first.
        let is_transposed =
            is_passed && message("program-column-first").is_in(&join_notes(&result.report));
        Self {
            mutation_count,
            correctness: if is_transposed { Correctness::Ambiguous } else { verdict.correctness },
            is_passed,
            is_undecided: !is_passed && result.report["verdict"] != "invalid",
            is_located: !is_passed
                && mutant.changed_lines.iter().any(|&line| result.has_finding_at(line)),
            is_repaired: result.repair == RepairOutcome::Correct,
            has_failed_repair: matches!(result.repair, RepairOutcome::Failed { .. }),
        }
    }

    fn has_false_verdict(&self) -> bool {
        match self.correctness {
            Correctness::Correct => !self.is_passed,
            Correctness::Incorrect => self.is_passed,
            Correctness::Ambiguous | Correctness::Undefined => false,
        }
    }

    /// Returns the name of the most severe failure of `check`, or `None` if there is none.
    fn classify_failure(&self) -> Option<&'static str> {
        match self.correctness {
            _ if self.has_false_verdict() => Some("false-verdict"),
            _ if self.has_failed_repair => Some("bad-repair"),
            Correctness::Correct | Correctness::Ambiguous => None,
            _ if self.is_passed => Some("undefined-passed"),
            _ if self.is_undecided => Some("undecided"),
            _ if !self.is_located => Some("unlocated"),
            _ if !self.is_repaired => Some("unrepaired"),
            _ => None,
        }
    }
}

fn count_outcomes(outcomes: &[&MutantOutcome], predicate: fn(&MutantOutcome) -> bool) -> usize {
    outcomes.iter().filter(|outcome| predicate(outcome)).count()
}

/// Prints the counts of `outcomes`, grouped by native result and by number of mutations.
fn print_summary_table(outcomes: &[MutantOutcome]) {
    let mut groups: BTreeMap<(Correctness, String), Vec<&MutantOutcome>> = BTreeMap::new();
    for outcome in outcomes {
        for mutation_count in [outcome.mutation_count.to_string(), "all".into()] {
            groups.entry((outcome.correctness, mutation_count)).or_default().push(outcome);
        }
    }
    println!(
        "native      bugs   mutants    passed     false undecided   located  repaired misrepair"
    );
    for ((correctness, mutation_count), group) in groups {
        let counts = [
            group.len(),
            count_outcomes(&group, |outcome| outcome.is_passed),
            count_outcomes(&group, MutantOutcome::has_false_verdict),
            count_outcomes(&group, |outcome| outcome.is_undecided),
            count_outcomes(&group, |outcome| outcome.is_located),
            count_outcomes(&group, |outcome| outcome.is_repaired),
            count_outcomes(&group, |outcome| outcome.has_failed_repair),
        ];
        let columns = counts.map(|count| format!("{count:10}")).concat();
        println!("{:11}{mutation_count:>5}{columns}", format!("{correctness:?}"));
    }
}

/// Saves `mutant` as `file_name`, with a description, if `KEEP` names a directory.
fn save_mutant(file_name: &str, mutant: &Mutant, verdict: &OracleVerdict, result: &CheckResult) {
    let Some(output_directory) = std::env::var_os("KEEP") else { return };
    let output_directory = Path::new(&output_directory);
    let description = format!(
        "{}native: {:?}, {}\nrepair: {:?}\ncheck: {}\n",
        mutant.description, verdict.correctness, verdict.reason, result.repair, result.report
    );
    std::fs::create_dir_all(output_directory).unwrap();
    std::fs::write(output_directory.join(file_name), &mutant.source).unwrap();
    std::fs::write(output_directory.join(format!("{file_name}.note")), description).unwrap();
}

/// Runs `check` on `mutants_per_sample` compilable mutants of each correct sample.
fn check_mutants(mutants_per_sample: u64, seed: u64) -> Vec<MutantOutcome> {
    let directory = TestDirectory::new();
    let mut outcomes = Vec::new();
    let mut compile_error_count = 0;
    for (sample_index, sample) in (0..).zip(Sample::load_all()) {
        if !sample.is_correct {
            continue;
        }
        let file_name = &sample.file_name;
        let source = sample.read_source();
        let mutations = find_mutations(&source, sample.extension());
        // One generator for each sample makes a shorter run's mutants a subset of a longer run's.
        let mut rng = fastrand::Rng::with_seed(seed << 8 | sample_index);
        for mutant_index in 0..mutants_per_sample {
            let mutation_count = (sample_index + mutant_index) as usize % 3 + 1;
            let (mutant, verdict) = loop {
                let mutant = generate_mutant(&source, &mutations, mutation_count, &mut rng);
                if let Some(verdict) = verify_natively(file_name, &mutant.source) {
                    break (mutant, verdict);
                }
                compile_error_count += 1;
                let max_compile_errors = 20 + 2 * outcomes.len();
                assert!(
                    compile_error_count < max_compile_errors,
                    "too few mutants of {file_name} compile"
                );
            };
            directory.write_file(file_name, &mutant.source);
            let result = CheckResult::run_check(&directory, file_name);
            let outcome = MutantOutcome::new(mutation_count, &mutant, &verdict, &result);
            if let Some(failure) = outcome.classify_failure() {
                let mutant_name = format!("{failure}-{seed}-{mutant_index}-{file_name}");
                println!("{mutant_name}");
                save_mutant(&mutant_name, &mutant, &verdict, &result);
            }
            outcomes.push(outcome);
        }
    }
    println!("{} mutants, and {compile_error_count} more that did not compile", outcomes.len());
    outcomes
}

#[test]
#[ignore = "requires gcc, g++, javac and python3"]
fn seeded_bugs_are_located_and_repaired() {
    let outcomes = check_mutants(read_parameter("MUTANTS", 2), read_parameter("SEED", 0));
    print_summary_table(&outcomes);
    assert!(!outcomes.iter().any(MutantOutcome::has_false_verdict), "a verdict is false");
    assert!(!outcomes.iter().any(|outcome| outcome.has_failed_repair), "a repair fails natively");

    let incorrect: Vec<&MutantOutcome> =
        outcomes.iter().filter(|outcome| outcome.correctness == Correctness::Incorrect).collect();
    let incorrect_count = incorrect.len();
    let located_percent =
        100 * count_outcomes(&incorrect, |outcome| outcome.is_located) / incorrect_count;
    let repaired_percent =
        100 * count_outcomes(&incorrect, |outcome| outcome.is_repaired) / incorrect_count;
    println!(
        "of {incorrect_count} incorrect mutants, {located_percent}% are located and {repaired_percent}% repaired"
    );
    assert!(located_percent >= MIN_LOCATED_PERCENT);
    assert!(repaired_percent >= MIN_REPAIRED_PERCENT);
}
