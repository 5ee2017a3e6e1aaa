//! Splits a worksheet into pages.
//!
//! A browser cannot put a header on every page or start each student on a new sheet of paper. So the
//! page breaks are computed here, from estimates of the sizes that `worksheet.html` specifies.

use unicode_width::UnicodeWidthStr;

use crate::view::StyledLine;

/// The height below a page's header, on both A4 and Letter.
const CONTENT_HEIGHT_MM: f32 = 228.0;
const CONTENT_WIDTH_MM: f32 = 180.0;
const GAP_MM: f32 = 4.0;
const PROSE_FONT: FontMetrics = FontMetrics { column_width_mm: 2.05, line_height_mm: 4.8 };
const SMALL_FONT: FontMetrics = FontMetrics { column_width_mm: 1.7, line_height_mm: 3.6 };
const ANSWER_LINE_HEIGHT_MM: f32 = 9.0;
/// A longer block is split, so that every block fits on a page.
const MAX_BLOCK_COLUMNS: usize = 800;
/// The width of one of a listing's two columns.
const MAX_CODE_COLUMNS: usize = 52;
/// The greatest height of one part of a listing.
const MAX_LISTING_HEIGHT_MM: f32 = 0.9 * CONTENT_HEIGHT_MM;

struct FontMetrics {
    column_width_mm: f32,
    line_height_mm: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum BlockStyle {
    Prose,
    Note,
    Monospace,
    AnswerLine,
}

/// A paragraph, a line of code or an answer line.
#[derive(Clone, PartialEq)]
pub(super) struct WorksheetBlock {
    pub style: BlockStyle,
    /// Printed in bold before the text.
    pub label: String,
    pub text: String,
}

#[derive(Clone)]
pub(super) struct WorksheetFigure {
    /// From [`SvgDrawing`](crate::render::svg::SvgDrawing), which has escaped its text.
    pub svg: String,
    pub width_mm: f32,
    pub captions: Vec<String>,
}

pub(super) enum WorksheetSection {
    Listing(Vec<String>),
    /// A board, and the blocks of each question about it.
    Questions {
        figure: Option<WorksheetFigure>,
        questions: Vec<Vec<WorksheetBlock>>,
    },
}

/// The part of a section that is on one page.
pub(super) enum SectionFragment {
    Listing { columns: [Vec<String>; 2] },
    Questions { figure: Option<WorksheetFigure>, questions: Vec<Vec<WorksheetBlock>> },
}

#[derive(Default)]
pub(super) struct WorksheetPage {
    pub fragments: Vec<SectionFragment>,
    used_height_mm: f32,
}

impl BlockStyle {
    pub fn css_class(self) -> &'static str {
        match self {
            Self::Prose => "prose",
            Self::Note => "note",
            Self::Monospace => "mono",
            Self::AnswerLine => "blank",
        }
    }
}

impl WorksheetBlock {
    pub fn new(style: BlockStyle, text: String) -> Self {
        Self { style, label: String::new(), text }
    }

    /// Estimates the height in millimetres when the block is `width_mm` wide.
    fn estimate_height(&self, width_mm: f32) -> f32 {
        let font = if self.style == BlockStyle::Prose { PROSE_FONT } else { SMALL_FONT };
        let line = StyledLine::from_plain_text(format!("{}{}", self.label, self.text));
        let line_count = line.wrap((width_mm / font.column_width_mm) as usize).len() as f32;
        if self.style == BlockStyle::AnswerLine {
            ANSWER_LINE_HEIGHT_MM + (line_count - 1.0) * font.line_height_mm
        } else {
            line_count * font.line_height_mm
        }
    }

    /// Splits the block into blocks of at most [`MAX_BLOCK_COLUMNS`]. The first has the label.
    fn split_to_fit(mut self) -> Vec<Self> {
        let mut blocks: Vec<Self> = Vec::new();
        for line in StyledLine::from_plain_text(&self.text).wrap(MAX_BLOCK_COLUMNS) {
            let label = std::mem::take(&mut self.label);
            blocks.push(Self { style: self.style, label, text: line.to_plain_text() });
        }
        blocks
    }
}

/// Lays out `sections` on an even number of pages, so duplex printing keeps students separate.
pub(super) fn paginate_sections(sections: Vec<WorksheetSection>) -> Vec<WorksheetPage> {
    let mut pages = vec![WorksheetPage::default()];
    for section in sections {
        match section {
            WorksheetSection::Listing(lines) => add_listing(&mut pages, &lines),
            WorksheetSection::Questions { figure, questions } => {
                add_questions(&mut pages, figure, questions)
            }
        }
    }
    pages.resize_with(pages.len().next_multiple_of(2), WorksheetPage::default);
    pages
}

/// Adds `fragment` to the last page if its `height_mm` fits there, and else to a new page.
fn add_fragment(pages: &mut Vec<WorksheetPage>, fragment: SectionFragment, height_mm: f32) {
    let has_space = |page: &mut WorksheetPage| {
        page.used_height_mm == 0.0 || page.used_height_mm + height_mm <= CONTENT_HEIGHT_MM
    };
    let mut page = pages.pop_if(has_space).unwrap_or_default();
    page.used_height_mm += height_mm + GAP_MM;
    page.fragments.push(fragment);
    pages.push(page);
}

/// Adds the numbered `lines` of a listing in two columns, split evenly over pages if necessary.
fn add_listing(pages: &mut Vec<WorksheetPage>, lines: &[String]) {
    let mut rows: Vec<String> = Vec::new();
    for line in lines {
        let code = line.trim_start().trim_start_matches(char::is_numeric).trim_start();
        let indent = line.width() - code.width() + 2;
        let wrapped_rows =
            StyledLine::from_plain_text(line).with_hanging_indent(indent).wrap(MAX_CODE_COLUMNS);
        rows.extend(wrapped_rows.iter().map(StyledLine::to_plain_text));
    }
    let rows_per_page = 2 * (MAX_LISTING_HEIGHT_MM / SMALL_FONT.line_height_mm) as usize;
    let part_count = rows.len().div_ceil(rows_per_page);
    for (index, part) in rows.chunks(rows.len().div_ceil(part_count)).enumerate() {
        // Two parts on one page would read as one pair of columns.
        if index > 0 {
            pages.push(WorksheetPage::default());
        }
        let (left, right) = part.split_at(part.len().div_ceil(2));
        let fragment = SectionFragment::Listing { columns: [left.to_vec(), right.to_vec()] };
        add_fragment(pages, fragment, left.len() as f32 * SMALL_FONT.line_height_mm);
    }
}

/// Adds `questions` beside `figure`, on one page if they fit. Otherwise each page repeats `figure`.
fn add_questions(
    pages: &mut Vec<WorksheetPage>,
    figure: Option<WorksheetFigure>,
    questions: Vec<Vec<WorksheetBlock>>,
) {
    let mut text_width_mm = CONTENT_WIDTH_MM;
    let mut figure_height_mm = 0.0;
    if let Some(figure) = &figure {
        text_width_mm = CONTENT_WIDTH_MM - figure.width_mm - GAP_MM;
        figure_height_mm =
            figure.width_mm + figure.captions.len() as f32 * SMALL_FONT.line_height_mm;
    }
    let mut pending_questions: Vec<Vec<WorksheetBlock>> = Vec::new();
    let mut height_mm: f32 = 0.0;
    for question in questions {
        let blocks: Vec<WorksheetBlock> =
            question.into_iter().flat_map(WorksheetBlock::split_to_fit).collect();
        let question_height_mm: f32 =
            blocks.iter().map(|block| block.estimate_height(text_width_mm)).sum();
        for (index, block) in blocks.into_iter().enumerate() {
            let block_height_mm = block.estimate_height(text_width_mm);
            // A question starts on a page that holds all of it, if there is one.
            let required_height_mm = if index == 0 { question_height_mm } else { block_height_mm };
            if !pending_questions.is_empty() && height_mm + required_height_mm > CONTENT_HEIGHT_MM {
                let questions = std::mem::take(&mut pending_questions);
                let fragment = SectionFragment::Questions { figure: figure.clone(), questions };
                add_fragment(pages, fragment, height_mm.max(figure_height_mm));
                height_mm = 0.0;
            }
            if index > 0
                && let Some(current_question) = pending_questions.last_mut()
            {
                current_question.push(block);
                height_mm += block_height_mm;
            } else {
                pending_questions.push(vec![block]);
                height_mm += block_height_mm + GAP_MM / 2.0;
            }
        }
    }
    let fragment = SectionFragment::Questions { figure, questions: pending_questions };
    add_fragment(pages, fragment, height_mm.max(figure_height_mm));
}
