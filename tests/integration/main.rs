//! The integration tests, with one module for each topic. They run the `tromino` binary.
//!
//! A test that needs an external tool is `#[ignore]`d with the name of that tool, so that it is
//! never reported as passed without having run. `.ci/run` installs the tools and runs every test.
//!
//! No test contains the text of a message. Tests compare JSON, CSV, exit statuses and files, and
//! look messages up by key with [`support::message`].

#[path = "../differential/mod.rs"]
mod differential;
#[path = "../support/mod.rs"]
mod support;

mod architecture;
mod cli;
mod encodings;
mod exports;
#[cfg(target_os = "linux")]
mod fault_tolerance;
mod frozen_files;
mod generated_programs;
mod grading;
mod inference;
mod lesson_authoring;
mod license_notices;
#[cfg(target_os = "linux")]
mod limits;
mod program_check;
mod program_repair;
#[cfg(unix)]
mod terminal;
mod transcripts;
mod user_programs;
mod worksheets;
