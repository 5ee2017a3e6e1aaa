//! Grades submission files sequentially, and checks the programs in them in batches.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::attachments::SubmissionIndex;
use super::batch::{BatchChecker, FileCheckResult, SubmittedText};
use super::class_files::ClassFile;
use super::paths::{has_extension, is_archive, is_document};
use crate::check::{CheckOptions, RepairEffort};
use crate::export::ProgramFeedback;
use crate::grading::GradedFile;
use crate::i18n::{Diagnostic, Message};
use crate::lesson::{Grade, GradingState, Lesson, QuestionKind, SubmittedProgram};
use crate::ron_file::{DocumentKind, RonDocument};
use crate::store;
use crate::terminal::TerminalHost;

/// The reports on the programs in each submission, by its file name.
pub(super) type ProgramFeedbackByFile = HashMap<String, Vec<ProgramFeedback>>;

pub(super) struct Grader<'a> {
    lesson: &'a Lesson,
    graded_files: Vec<GradedFile>,
    /// The readable files that are neither submissions nor archives, and so may be attachments.
    attachment_candidates: HashSet<PathBuf>,
    pub program_feedback: ProgramFeedbackByFile,
}

/// A submitted program, with the file and the question that it answers.
struct ProgramAnswer {
    file_index: usize,
    question_index: usize,
    name: PathBuf,
    program: SubmittedText,
}

impl<'a> Grader<'a> {
    pub fn new(lesson: &'a Lesson) -> Self {
        Self {
            lesson,
            graded_files: Vec::new(),
            attachment_candidates: HashSet::new(),
            program_feedback: HashMap::new(),
        }
    }

    pub fn file_count(&self) -> usize {
        self.graded_files.len()
    }

    /// Grades the file at `path`, apart from its programs. `content` is the result of reading it.
    pub fn grade_file(
        &mut self,
        path: &Path,
        content: Result<ClassFile, Message>,
        host: &TerminalHost,
    ) {
        let file_name = path.display().to_string();
        // A large document is skipped by design, which is not a read error.
        let has_read_error = content.is_err() && !is_document(path);
        let mut modified_at_ms = None;
        let mut kind = DocumentKind::Other;
        let grade = match content {
            Ok(content) => {
                let document = RonDocument { name: &file_name, text: &content.text };
                modified_at_ms = content.modified_at_ms;
                kind = document.detect_kind();
                store::submission::grade_submission(document, self.lesson)
            }
            Err(error) => Err(Diagnostic::from(error)),
        };
        let resembles_submission = kind == DocumentKind::Submission
            || (kind == DocumentKind::Other && has_extension(path, "ron"));
        if grade.is_err() && !resembles_submission && !has_read_error && !is_archive(path) {
            self.attachment_candidates.insert(path.to_owned());
        }
        let grade = grade.map_err(|error| host.app.create_localizer().format_diagnostic(&error));
        let checksums = grade.as_ref().map_or_default(Grade::compute_checksums);
        self.graded_files.push(GradedFile {
            file_name,
            grade,
            checksums,
            modified_at_ms,
            findings: Vec::new(),
        });
    }

    /// Checks and scores the programs in the files from `first_index` on.
    pub fn check_programs(
        &mut self,
        first_index: usize,
        host: &mut TerminalHost,
    ) -> Result<(), Diagnostic> {
        let mut answers = self.take_programs(first_index);
        let names: Vec<PathBuf> = answers.iter().map(|answer| answer.name.clone()).collect();
        let mut programs = answers.iter_mut().map(|answer| std::mem::take(&mut answer.program));
        let options = CheckOptions { effort: RepairEffort::Batch, ..CheckOptions::default() };
        let checker = BatchChecker::new(options, host);
        let results =
            checker.check_files(host, &names, |_, _| Ok(programs.next().unwrap_or_default()))?;
        for (answer, result) in answers.iter().zip(results) {
            self.record_check_result(answer, result);
        }
        Ok(())
    }

    /// Moves the programs out of the files from `first_index` on, to bound a large class's memory.
    fn take_programs(&mut self, first_index: usize) -> Vec<ProgramAnswer> {
        let mut answers: Vec<ProgramAnswer> = Vec::new();
        for (file_index, graded_file) in self.graded_files.iter_mut().enumerate().skip(first_index)
        {
            let Ok(grade) = &mut graded_file.grade else { continue };
            for (question_index, (_, question)) in self.lesson.iter_questions().enumerate() {
                if matches!(question.kind, QuestionKind::ProgramSubmission)
                    && let Some(attempt) =
                        grade.attempts[question_index].first_mut().map(std::mem::take)
                    && let Some(submitted) = SubmittedProgram::parse(&attempt)
                {
                    let program = SubmittedText {
                        text: submitted.text.to_owned(),
                        call: submitted.entry_call.map(str::to_owned),
                    };
                    let name = submitted.file_name.into();
                    answers.push(ProgramAnswer { file_index, question_index, name, program });
                }
            }
        }
        answers
    }

    /// Scores `answer` by `result`. Without a conclusive verdict, the score stays pending.
    fn record_check_result(&mut self, answer: &ProgramAnswer, result: FileCheckResult) {
        let question_index = answer.question_index;
        let graded_file = &mut self.graded_files[answer.file_index];
        let Ok(grade) = &mut graded_file.grade else { return };
        let score = &mut grade.scores[question_index];
        if let GradingState::Pending(max_centipoints) = score.grading_state
            && let Some(verdict) = result.conclusive_verdict
        {
            score.grading_state = GradingState::Graded;
            score.is_solved = verdict.is_pass();
            score.centipoints = if verdict.is_pass() { max_centipoints } else { 0 };
        }
        graded_file.findings.push((question_index, result.summary));
        let file_feedback = self.program_feedback.entry(graded_file.file_name.clone()).or_default();
        file_feedback.push(ProgramFeedback { question_index, report: result.feedback_note });
    }

    /// Returns the graded files, without the reports and sources that accompany a submission.
    ///
    /// `paths` are the files in grading order. One of `explicit_paths` is never an attachment.
    pub fn into_graded_files(
        self,
        paths: &[PathBuf],
        explicit_paths: &[PathBuf],
    ) -> Vec<GradedFile> {
        let submissions = paths.iter().zip(&self.graded_files).filter_map(|(path, graded_file)| {
            Some((path.as_path(), &graded_file.grade.as_ref().ok()?.student))
        });
        let index = SubmissionIndex::new(paths, submissions);
        let explicit_paths: HashSet<&PathBuf> = explicit_paths.iter().collect();
        let mut attachments = self.attachment_candidates;
        attachments.retain(|path| !explicit_paths.contains(path) && index.is_attachment(path));
        let mut graded_files: Vec<GradedFile> = Vec::new();
        for (path, graded_file) in paths.iter().zip(self.graded_files) {
            if !attachments.contains(path) {
                graded_files.push(graded_file);
            }
        }
        graded_files
    }
}
