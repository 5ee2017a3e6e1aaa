//! The command-line arguments, as clap parses them. `help.rs` adds their localized help text.
//!
//! Flags are public, and the clap id of each argument selects its `cli-arg-*` message. Both default
//! to the field's name, so a field with another name pins them with `long` and `id`. Fields have no
//! doc comments, because clap would use those as help text.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::export::SolutionFormat;
use crate::i18n::{Lang, normalize_text};
use crate::notation::{AutoSwitch, KeywordEnum, ListingLanguage};
use crate::tiler::{LabelScheme, MarkTiming};

/// Returns a parser that accepts the keywords of `T`. Help lists only each variant's first keyword.
fn build_choice_parser<T: KeywordEnum + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let values = T::KEYWORDS
        .iter()
        .map(|(_, keywords)| PossibleValue::new(keywords[0]).aliases(&keywords[1..]));
    PossibleValuesParser::new(values).map(|keyword| {
        T::from_keyword(&normalize_text(&keyword)).expect("clap accepts only values in `KEYWORDS`")
    })
}

/// Returns a parser for `--origin`, which is 0 or 1.
fn build_origin_parser() -> impl TypedValueParser<Value = i64> {
    PossibleValuesParser::new(["0", "1"]).map(|value| i64::from(value == "1"))
}

impl KeywordEnum for SolutionFormat {
    const KEYWORDS: &'static [(Self, &'static [&'static str])] = &[
        (Self::Grid, &["grid"]),
        (Self::Spaces, &["spaces"]),
        (Self::Tabs, &["tabs"]),
        (Self::Csv, &["csv"]),
        (Self::Json, &["json"]),
    ];
}

#[derive(Parser)]
#[command(name = "tromino", bin_name = "tromino", version, disable_help_subcommand = true)]
pub struct Cli {
    #[command(subcommand)]
    pub subcommand: Option<CliSubcommand>,
    pub file: Option<PathBuf>,
    #[arg(short, long, value_name = "COMMANDS")]
    pub execute: Vec<String>,
    #[arg(long, value_name = "CODE", requires = "file")]
    pub call: Option<String>,
    #[arg(long, global = true, ignore_case = true, value_parser = build_choice_parser::<Lang>())]
    pub lang: Option<Lang>,
    #[arg(long, global = true, value_name = "WHEN", value_parser = build_choice_parser::<AutoSwitch>())]
    pub color: Option<AutoSwitch>,
    #[arg(long, global = true)]
    pub ascii: bool,
    #[arg(long, global = true, value_name = "N", value_parser = build_origin_parser())]
    pub origin: Option<i64>,
}

#[derive(Subcommand)]
pub enum CliSubcommand {
    Solve(SolveArgs),
    Check(CheckArgs),
    Code(CodeArgs),
    Replay {
        trace: PathBuf,
    },
    Export(ExportArgs),
    #[command(subcommand, disable_help_subcommand = true)]
    Lesson(LessonSubcommand),
    Completions {
        shell: clap_complete::Shell,
    },
    Licenses,
}

#[derive(Args)]
pub struct SolveArgs {
    #[arg(value_name = "SIZE ROW COL", allow_negative_numbers = true)]
    pub problem: Vec<String>,
    #[arg(long, value_parser = build_choice_parser::<LabelScheme>())]
    pub labels: Option<LabelScheme>,
    #[arg(long, value_parser = build_choice_parser::<SolutionFormat>())]
    pub format: Option<SolutionFormat>,
    #[command(flatten)]
    pub conventions: ConventionArgs,
}

#[derive(Args)]
pub struct CodeArgs {
    #[arg(value_name = "LANG", ignore_case = true, value_parser = build_choice_parser::<ListingLanguage>())]
    pub language: ListingLanguage,
    #[arg(long)]
    pub names: Option<String>,
    #[arg(id = "unrolled", long = "loop", conflicts_with_all = ["order", "marks"])]
    pub is_iterative: bool,
    #[command(flatten)]
    pub conventions: ConventionArgs,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
pub struct ExportArgs {
    pub trace: PathBuf,
    #[arg(value_name = "FILE")]
    pub target: PathBuf,
    #[arg(value_name = "from N to M", hide = true)]
    pub range: Vec<String>,
    #[arg(long, group = "subject")]
    pub tree: bool,
    #[arg(long, group = "subject")]
    pub board: bool,
    #[arg(long, group = "subject")]
    pub stages: bool,
    #[arg(long, group = "subject")]
    pub table: bool,
    #[arg(id = "by", long = "by", value_name = "KIND")]
    pub granularity: Option<String>,
    #[arg(id = "from", long = "from", value_name = "N")]
    pub start_step: Option<u64>,
    #[arg(id = "to", long = "to", value_name = "M")]
    pub end_step: Option<u64>,
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct ConventionArgs {
    #[arg(long, num_args = 1..=4, value_name = "QUADRANT")]
    pub order: Vec<String>,
    #[arg(long, value_parser = build_choice_parser::<MarkTiming>())]
    pub marks: Option<MarkTiming>,
    #[arg(long, value_name = "N")]
    pub first: Option<String>,
}

#[derive(Args)]
pub struct CheckArgs {
    #[arg(value_name = "FILE")]
    pub outputs: Vec<PathBuf>,
    #[arg(long, num_args = 2, value_names = ["ROW", "COL"], allow_negative_numbers = true)]
    pub special: Option<Vec<String>>,
    #[arg(long, value_name = "N")]
    pub size: Option<String>,
    #[arg(long, conflicts_with = "csv")]
    pub json: bool,
    #[arg(long)]
    pub csv: bool,
    #[arg(long)]
    pub reveal: bool,
    #[arg(long, value_name = "DIR")]
    pub feedback: Option<PathBuf>,
    #[arg(long, value_name = "CALL")]
    pub call: Option<String>,
    #[arg(long, value_name = "LANG", ignore_case = true, value_parser = build_choice_parser::<ListingLanguage>())]
    pub how: Option<ListingLanguage>,
    #[arg(long, value_name = "LANG", ignore_case = true, value_parser = build_choice_parser::<ListingLanguage>())]
    pub code: Option<ListingLanguage>,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
pub struct OutputArgs {
    #[arg(short, long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    #[arg(long)]
    pub force: bool,
}

#[derive(Subcommand)]
pub enum LessonSubcommand {
    List,
    New(NewLessonArgs),
    Check {
        #[arg(required = true, value_name = "FILE")]
        lessons: Vec<PathBuf>,
    },
    Present {
        lesson: PathBuf,
        #[arg(long)]
        notes: bool,
    },
    Worksheet(WorksheetArgs),
    Grade(GradeArgs),
}

#[derive(Args)]
pub struct NewLessonArgs {
    #[arg(id = "starter", value_name = "FILE")]
    pub output_path: Option<PathBuf>,
    #[arg(id = "model", long = "from", value_name = "NAME")]
    pub template_name: Option<String>,
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct WorksheetArgs {
    pub lesson: PathBuf,
    #[arg(id = "students", value_name = "ID")]
    pub student_ids: Vec<String>,
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
pub struct GradeArgs {
    pub lesson: PathBuf,
    #[arg(required = true, value_name = "FILE")]
    pub submissions: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    pub feedback: Option<PathBuf>,
    #[command(flatten)]
    pub output: OutputArgs,
}

impl Cli {
    /// Parses `arguments`, of which the first is the program's name.
    pub fn parse_arguments(arguments: &[OsString]) -> Result<Self, clap::Error> {
        Self::from_arg_matches(&Self::command().try_get_matches_from(arguments)?)
    }
}
