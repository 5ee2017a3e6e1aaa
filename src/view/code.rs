//! The listing, with the line of the selected frame.

use std::rc::Rc;

use crate::debugger::{Cursor, Snapshot, StepEvent, Timeline};
use crate::notation::{Listing, ListingLine};
use crate::tiler::{Branch, LineId, Program, Quadrant};

/// An excerpt of up to this many lines starts at the test of the current quadrant. A longer one is
/// centred on the current line.
const MAX_SHORT_EXCERPT_LINES: usize = 6;

/// The owner of a view's listing.
enum ListingSource {
    Timeline(Rc<dyn Timeline>),
    Owned(Listing),
}

/// A listing with its markers.
pub struct CodeView {
    listing_source: ListingSource,
    /// The 1-based line of the selected frame. No line is marked if it is 0.
    pub current_line: usize,
    /// The lines that are flagged as wrong.
    pub flagged_lines: Vec<usize>,
    /// Whether an excerpt consists of the lines that make calls, instead of adjacent lines.
    pub is_call_lines_only: bool,
    /// Whether the listing is a file, whose lines and variables can have any length.
    pub has_unbounded_lines: bool,
}

/// One line of an excerpt.
pub struct CodeLine<'a> {
    pub number: usize,
    /// In levels, not spaces.
    pub indent: usize,
    pub text: &'a str,
}

impl CodeView {
    pub fn from_cursor(cursor: &Cursor) -> Self {
        let current_line = match cursor.selected_frame().and_then(|frame| frame.call_site) {
            Some(call_site) if cursor.selected_frame_index > 0 => Some(call_site.line),
            _ => cursor.snapshot.line,
        };
        let flagged_lines = if cursor.config.is_bug_hidden {
            Vec::new()
        } else {
            cursor.timeline.list_buggy_lines()
        };
        Self {
            listing_source: ListingSource::Timeline(cursor.timeline.clone()),
            current_line: current_line.unwrap_or(0),
            flagged_lines,
            is_call_lines_only: false,
            has_unbounded_lines: cursor.config.has_user_program(),
        }
    }

    /// Returns a view of a generated `listing`, with `current_line` marked unless it is 0.
    pub fn from_listing(listing: Listing, current_line: usize) -> Self {
        Self {
            listing_source: ListingSource::Owned(listing),
            current_line,
            flagged_lines: Vec::new(),
            is_call_lines_only: false,
            has_unbounded_lines: false,
        }
    }

    /// Returns the iterative listing, which uses an explicit stack, or `None` if that is not
    /// equivalent to the program of `cursor`.
    pub fn new_iterative(cursor: &Cursor) -> Option<Self> {
        let config = &cursor.config;
        let equivalent_program = Program { first: config.program.first, ..Program::TEXTBOOK };
        if !cursor.timeline.is_correct() || config.program != equivalent_program {
            return None;
        }
        let listing = Listing::new_iterative(config.settings.code, cursor.names());
        let line_id = find_iterative_line(&cursor.snapshot);
        let current_line = line_id.map_or(0, |line_id| listing.find_line_number(line_id));
        Some(Self::from_listing(listing, current_line))
    }

    /// Restricts excerpts to the call lines of the run's listing, if those are known.
    ///
    /// This is for a question about the caller's call site, for which the current line of the top
    /// frame could be mistaken.
    pub(super) fn show_call_lines_only(&mut self) {
        if let ListingSource::Timeline(timeline) = &self.listing_source
            && timeline.listing().lines.iter().any(is_call_line)
        {
            self.current_line = 0;
            self.is_call_lines_only = true;
        }
    }

    fn listing(&self) -> &Listing {
        match &self.listing_source {
            ListingSource::Timeline(timeline) => timeline.listing(),
            ListingSource::Owned(listing) => listing,
        }
    }

    /// Returns up to `max_line_count` lines around the current line.
    pub fn select_excerpt<'a>(&'a self, max_line_count: usize) -> Vec<CodeLine<'a>> {
        let lines = &self.listing().lines;
        let line_count = max_line_count.min(lines.len());
        let numbered_lines = lines.iter().zip(1..);
        let convert_line = |(line, number): (&'a ListingLine, usize)| CodeLine {
            number,
            indent: line.indent,
            text: &line.text,
        };
        if self.is_call_lines_only && line_count < lines.len() {
            let call_lines = numbered_lines.filter(|(line, _)| is_call_line(line));
            return call_lines.take(line_count).map(convert_line).collect();
        }
        let first_line = self.select_first_line(line_count).clamp(1, lines.len() + 1 - line_count);
        numbered_lines.skip(first_line - 1).take(line_count).map(convert_line).collect()
    }

    /// Returns the preferred first line of an excerpt of `line_count` lines, before clamping.
    fn select_first_line(&self, line_count: usize) -> usize {
        if self.current_line == 0 {
            return match &self.listing_source {
                ListingSource::Timeline(timeline) => timeline.function_line(),
                ListingSource::Owned(_) => 1,
            };
        }
        let listing = self.listing();
        let line_id = listing.get_line(self.current_line).and_then(|line| line.line_id);
        if line_count <= MAX_SHORT_EXCERPT_LINES
            && let Some(quadrant) = line_id.and_then(LineId::quadrant)
        {
            let test_line = listing.find_line_number(LineId::Test(quadrant));
            if self.current_line < test_line + line_count {
                return test_line;
            }
        }
        self.current_line.saturating_sub(line_count / 2)
    }

    pub fn list_all_lines(&self) -> Vec<CodeLine<'_>> {
        self.select_excerpt(usize::MAX)
    }
}

impl CodeLine<'_> {
    /// Returns the text with two spaces for each level of indentation.
    pub fn to_indented_text(&self) -> String {
        "  ".repeat(self.indent) + self.text
    }
}

fn is_call_line(line: &ListingLine) -> bool {
    matches!(line.line_id, Some(LineId::Call(..)))
}

/// Returns the line of the iterative listing that corresponds to the event of `snapshot`, or `None`
/// at step 0.
fn find_iterative_line(snapshot: &Snapshot) -> Option<LineId> {
    // One loop body handles all four quadrants, and its lines have the ids of the first.
    let quadrant = Quadrant::TopLeft;
    Some(match snapshot.event.as_ref()? {
        StepEvent::Call => match &snapshot.stack[..] {
            [.., caller, callee] if caller.sub_board?.special == callee.sub_board?.special => {
                LineId::Call(quadrant, Branch::Then)
            }
            [_, _, ..] => LineId::Call(quadrant, Branch::Else),
            _ => LineId::Entry,
        },
        StepEvent::Tile(_) => LineId::Tile,
        StepEvent::Test { .. } => LineId::Test(quadrant),
        StepEvent::Mark { .. } => LineId::Mark(quadrant),
        _ => LineId::End,
    })
}
