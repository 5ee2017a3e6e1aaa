//! Exports a range of steps as an animated GIF.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::png::Rasterizer;
use crate::command::StepGranularity;
use crate::debugger::Cursor;
use crate::i18n::{Message, msg};
use crate::job;
use crate::render::svg;
use crate::view::Localizer;

/// Enough for every tile of a 32 × 32 board, or every step of an 8 × 8 board.
const MAX_FRAME_COUNT: u64 = 500;
/// Image pixels per SVG unit.
const SCALE: f32 = 1.5;
/// The frame delay is chosen so that the animation lasts about this long, within the two bounds.
const TARGET_DURATION_CENTISECONDS: usize = 3000;
const MAX_DELAY_CENTISECONDS: usize = 80;
const MIN_DELAY_CENTISECONDS: usize = 10;
const LAST_FRAME_DELAY_CENTISECONDS: u16 = 300;
/// The encoder's recommended value, between 1 for the best colours and 30 for the highest speed.
const QUANTIZATION_SPEED: i32 = 10;

/// Returns the steps that get a frame: both ends of `steps`, and each step of `granularity` in it.
pub(super) fn select_frame_steps(
    cursor: &Cursor,
    steps: &RangeInclusive<u64>,
    granularity: StepGranularity,
) -> Result<Vec<u64>, Message> {
    let StepGranularity(event_kind) = granularity;
    let count_events_until = |step: u64| match event_kind {
        Some(kind) => cursor.timeline.get_snapshot(step).step_count(kind),
        None => step,
    };
    let start_count = count_events_until(*steps.start());
    let end_count = count_events_until(*steps.end());
    let frame_count = end_count - start_count;
    if frame_count > MAX_FRAME_COUNT {
        return Err(msg!("export-too-many-frames", frames = frame_count, limit = MAX_FRAME_COUNT));
    }
    let mut frame_steps = vec![*steps.start()];
    for event_number in start_count + 1..=end_count {
        match event_kind {
            Some(kind) => frame_steps.extend(cursor.timeline.find_nth_step(kind, event_number)),
            None => frame_steps.push(event_number),
        }
    }
    frame_steps.push(*steps.end());
    frame_steps.dedup();
    Ok(frame_steps)
}

/// Writes a looping GIF with one frame for each of `frame_steps`, which must not be empty.
pub(super) async fn write_gif(
    cursor: &Cursor,
    frame_steps: &[u64],
    rasterizer: &Rasterizer,
    localizer: &Localizer,
    writer: &mut dyn Write,
) -> io::Result<()> {
    let rasterize_step = |step: u64| {
        let drawing = svg::boards::draw_animation_frame(&cursor.with_step(step), localizer);
        rasterizer.rasterize(drawing, SCALE)
    };
    let first_image = rasterize_step(frame_steps[0]).await?;
    let width = first_image.width() as u16;
    let height = first_image.height() as u16;
    let mut encoder = gif::Encoder::new(writer, width, height, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    let delay = (TARGET_DURATION_CENTISECONDS / frame_steps.len())
        .clamp(MIN_DELAY_CENTISECONDS, MAX_DELAY_CENTISECONDS) as u16;
    for (index, &step) in frame_steps.iter().enumerate() {
        job::yield_progress(index as f64 / frame_steps.len() as f64).await;
        let mut image = rasterize_step(step).await?;
        let mut frame =
            gif::Frame::from_rgba_speed(width, height, image.data_mut(), QUANTIZATION_SPEED);
        let is_last_frame = index + 1 == frame_steps.len();
        frame.delay = if is_last_frame { LAST_FRAME_DELAY_CENTISECONDS } else { delay };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
    }
    encoder.into_inner().map_err(io::Error::other)?;
    Ok(())
}
