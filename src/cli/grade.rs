//! `tromino lesson grade`: grades a class's submissions into a table, a workbook and feedback notes.

use std::path::{Path, PathBuf};

use super::arguments::GradeArgs;
use super::class_files::ClassFiles;
use super::feedback::{FeedbackWriter, is_previous_note};
use super::file_io::{check_overwrite, write_table_output};
use super::grader::{Grader, ProgramFeedbackByFile};
use super::lesson::{get_effective_settings, load_lesson, load_roster};
use super::paths::has_extension;
use super::regrade::{ExistingWorkbook, is_backup_name};
use crate::export::{
    build_grade_sheets, build_grade_table, build_student_feedback, summarize_grades,
};
use crate::grading::{GradeStatus, Gradebook};
use crate::i18n::{Diagnostic, msg};
use crate::lesson::Grade;
use crate::render::Screen;
use crate::terminal::TerminalHost;

/// The programs of this number of submissions are held in memory, and checked in parallel.
const SUBMISSIONS_PER_BATCH: usize = 100;

const FEEDBACK_WIDTH_COLUMNS: usize = 110;

/// A submission whose student gets a feedback note.
struct FeedbackRecipient<'a> {
    grade: &'a Grade,
    file_name: &'a str,
}

pub(super) fn run_grade(host: &mut TerminalHost, arguments: GradeArgs) -> Result<(), Diagnostic> {
    let lesson = load_lesson(host, &arguments.lesson)?;
    lesson.build_page_states("")?;
    let output_path = arguments.output.out.as_deref();
    let workbook_path = output_path.filter(|path| has_extension(path, "xlsx"));
    if let Some(path) = workbook_path
        && !arguments.output.force
        && host.store.exists(path)
    {
        return Err(msg!("gradebook-exists", name = path.display()).into());
    }
    if let Some(path) = output_path {
        check_overwrite(host, path, arguments.output.force)?;
    }
    let roster = load_roster(host, arguments.roster.as_deref())?;
    let mut files =
        ClassFiles::collect_files(&arguments.submissions, arguments.feedback.as_deref());
    let paths = filter_student_files(std::mem::take(&mut files.paths), &arguments, host);

    let mut grader = Grader::new(&lesson);
    for batch in paths.chunks(SUBMISSIONS_PER_BATCH) {
        let first_index = grader.file_count();
        for path in batch {
            host.console.report_progress(grader.file_count() as f64 / paths.len() as f64)?;
            grader.grade_file(path, files.read_file(&*host.store, path), host);
        }
        grader.check_programs(first_index, host)?;
    }
    let program_feedback = std::mem::take(&mut grader.program_feedback);
    let graded_files = grader.into_graded_files(&paths, &arguments.submissions);

    let localizer = host.app.create_localizer();
    let mut gradebook = Gradebook::new(&lesson, &graded_files, roster.as_deref());
    if let Some(directory) = &arguments.feedback {
        write_feedback_notes(host, directory, &gradebook, &program_feedback, &arguments, &paths)?;
    }
    // The workbook is read last, since the teacher may save it while the programs are checked.
    if let Some(workbook) = workbook_path.and_then(ExistingWorkbook::from_path) {
        workbook.import_manual_scores(host, &mut gradebook)?;
    }
    write_table_output(
        host,
        &arguments.output,
        || build_grade_table(&gradebook, &localizer).to_csv(),
        || build_grade_sheets(&gradebook, &localizer),
    )?;
    host.print_warnings(summarize_grades(&gradebook, &localizer));
    let attachment_count = paths.len() - graded_files.len();
    if attachment_count > 0 {
        host.print_warnings([msg!("grade-ignored-files", count = attachment_count)]);
    }
    Ok(())
}

/// Returns `paths` without the teacher's own files and the output of an earlier run.
fn filter_student_files(
    mut paths: Vec<PathBuf>,
    arguments: &GradeArgs,
    host: &TerminalHost,
) -> Vec<PathBuf> {
    let GradeArgs { lesson, roster, output, feedback, submissions, .. } = arguments;
    let teacher_paths: Vec<PathBuf> =
        [Some(lesson), roster.as_ref(), output.out.as_ref(), feedback.as_ref()]
            .into_iter()
            .filter_map(|path| path?.canonicalize().ok())
            .collect();
    if teacher_paths.is_empty() {
        return paths;
    }
    let is_teacher_file = |path: PathBuf| {
        teacher_paths.contains(&path)
            || teacher_paths.iter().any(|directory| is_previous_note(host, &path, directory))
            || output.out.as_ref().is_some_and(|output_path| is_backup_name(&path, output_path))
    };
    paths.retain(|path| {
        submissions.contains(path) || !path.canonicalize().is_ok_and(is_teacher_file)
    });
    paths
}

/// Writes a note into `directory` for each graded student. None may replace one of `student_files`.
fn write_feedback_notes(
    host: &mut TerminalHost,
    directory: &Path,
    gradebook: &Gradebook,
    program_feedback: &ProgramFeedbackByFile,
    arguments: &GradeArgs,
    student_files: &[PathBuf],
) -> Result<(), Diagnostic> {
    let mut recipients: Vec<FeedbackRecipient> = Vec::new();
    let mut note_names: Vec<String> = Vec::new();
    for row in &gradebook.rows {
        if (row.is_counted || row.status == GradeStatus::NameMismatch)
            && let Some(grade) = row.grade()
            && let Some(graded_file) = row.graded_file
        {
            let file_name = &graded_file.file_name;
            recipients.push(FeedbackRecipient { grade, file_name });
            note_names.push(match Path::new(file_name).file_stem() {
                Some(stem) if row.student.id.is_empty() => stem.to_string_lossy().into_owned(),
                _ => format!("{} {}", row.student.id, row.student.name),
            });
        }
    }
    let writer = FeedbackWriter::from_owners(directory, note_names.into_iter());
    writer.check_collisions(student_files)?;
    let settings = get_effective_settings(host);
    writer.write_notes(host, &arguments.output, |index| {
        let FeedbackRecipient { grade, file_name } = recipients[index];
        let reports = program_feedback.get(file_name).map_or_default(Vec::as_slice);
        let lines = build_student_feedback(gradebook, grade, reports, &settings)?;
        Ok(Screen { width: FEEDBACK_WIDTH_COLUMNS, ..Screen::PIPE }.format_lines(&lines))
    })
}
