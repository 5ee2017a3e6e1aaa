//! Writes a planned export in its format.

use std::io::{self, Write};

use super::plan::{ExportFormat, ExportPlan};
use super::png::{Fonts, Rasterizer};
use super::{animation, json, markdown, player, tiles};
use crate::command::ExportSubject;
use crate::debugger::{Cursor, Note};
use crate::i18n::{Lang, Message, msg};
use crate::job;
use crate::render::svg::{self, SvgDrawing};
use crate::view::{BoardView, CallTreeView, ExportHeading, Localizer, StepPanel};

/// The number of steps that are exported between two progress reports.
const STEPS_PER_YIELD: u64 = 1024;

impl ExportPlan {
    /// Writes the export to `writer`, and returns a warning if there is one.
    ///
    /// `font_loader` is called only for a raster image with Chinese text.
    pub async fn write_output(
        &self,
        writer: &mut dyn Write,
        localizer: &Localizer,
        font_loader: fn() -> Fonts,
    ) -> io::Result<Option<Message>> {
        let Self { cursor, steps, .. } = self;
        match &self.format {
            ExportFormat::Svg => {
                writer.write_all(self.build_drawing(localizer).to_string().as_bytes())?
            }
            ExportFormat::Png => {
                let sample = self.build_drawing(localizer);
                let setup = RasterSetup::new(&sample, localizer, font_loader);
                let drawing = self.build_drawing(&setup.localizer);
                writer.write_all(&setup.rasterizer.render_png(drawing).await?)?;
                return Ok(setup.warning);
            }
            ExportFormat::Gif { frame_steps } => {
                let sample = svg::boards::draw_animation_frame(cursor, localizer);
                let setup = RasterSetup::new(&sample, localizer, font_loader);
                animation::write_gif(
                    cursor,
                    frame_steps,
                    &setup.rasterizer,
                    &setup.localizer,
                    writer,
                )
                .await?;
                return Ok(setup.warning);
            }
            ExportFormat::Table(format) => {
                tiles::write_tile_table(cursor, steps, *format, localizer, writer).await?
            }
            ExportFormat::Player => player::write_player(self, localizer, writer).await?,
            ExportFormat::Markdown => {
                let notes: Vec<&Note> = self.notes.iter().chain(&self.other_notes).collect();
                markdown::write_report(cursor, steps, &notes, localizer, writer).await?
            }
            ExportFormat::JsonLines => {
                self.visit_steps(|cursor| json::write_step(cursor, writer)).await?
            }
        }
        Ok(None)
    }

    fn build_drawing(&self, localizer: &Localizer) -> SvgDrawing {
        let cursor = &self.cursor;
        let panel = StepPanel::from_cursor(cursor);
        let heading = ExportHeading::from_cursor(cursor, localizer);
        match self.subject {
            ExportSubject::Tree => {
                svg::tree::draw_tree(&CallTreeView(cursor.clone()), &panel, heading, localizer)
            }
            ExportSubject::Board => {
                let board_view = BoardView::from_cursor(cursor, None).without_annotations();
                svg::boards::draw_standalone_board(&board_view, heading.title, localizer)
            }
            ExportSubject::Stages => svg::boards::draw_stages(cursor, heading.title, localizer),
            ExportSubject::Session | ExportSubject::Table => {
                svg::step::draw_step(&panel, heading, &self.notes, localizer)
            }
        }
    }

    /// Calls `visit` with a cursor at each exported step, in order.
    pub(super) async fn visit_steps(
        &self,
        mut visit: impl FnMut(&Cursor) -> io::Result<()>,
    ) -> io::Result<()> {
        let step_count = (self.steps.end() - self.steps.start()).max(1);
        for step in self.steps.clone() {
            let visited_count = step - self.steps.start();
            if visited_count.is_multiple_of(STEPS_PER_YIELD) {
                job::yield_progress(visited_count as f64 / step_count as f64).await;
            }
            visit(&self.cursor.with_step(step))?;
        }
        Ok(())
    }
}

/// A rasterizer, with a language that its fonts can display.
struct RasterSetup {
    rasterizer: Rasterizer,
    localizer: Localizer,
    warning: Option<Message>,
}

impl RasterSetup {
    /// Loads the fonts for `sample`. If glyphs are missing, the export is in English, with a warning.
    fn new(sample: &SvgDrawing, localizer: &Localizer, font_loader: fn() -> Fonts) -> Self {
        let (rasterizer, has_all_glyphs) = Rasterizer::load_fonts(sample, font_loader);
        if has_all_glyphs {
            return Self { rasterizer, localizer: localizer.clone(), warning: None };
        }
        let localizer = Localizer { lang: Lang::En, ..localizer.clone() };
        Self { rasterizer, localizer, warning: Some(msg!("export-no-font")) }
    }
}
