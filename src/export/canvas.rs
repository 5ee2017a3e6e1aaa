//! Rasterizing SVG drawings with the browser's canvas, so that the page needs no fonts.
//!
//! In the WebAssembly build this file replaces `png.rs`, and has the same interface.

use std::io;

use crate::job;
use crate::render::svg::SvgDrawing;

/// Pixels per SVG unit in a PNG, enough for a projector and for print.
const PNG_SCALE: f32 = 2.0;

/// The methods of `rasterizer` in `web/canvas.js`. The canvas has its own fonts.
#[derive(Clone, Copy)]
pub struct Fonts {
    /// Starts rendering `svg` at `width` by `height` pixels, as a PNG file or as raw RGBA pixels.
    pub start_request: fn(svg: &str, width: u32, height: u32, as_png: bool),
    /// Returns `None` until rendering has finished. The bytes are empty if it failed.
    pub poll_result: fn() -> Option<Vec<u8>>,
}

#[derive(Clone, Copy, PartialEq)]
enum ImageEncoding {
    Png,
    Rgba,
}

pub(super) struct Rasterizer {
    canvas: Fonts,
}

/// A rendered image, with the methods of `tiny_skia::Pixmap` that the GIF export uses.
pub(super) struct PixelBuffer {
    width: u32,
    height: u32,
    bytes: Vec<u8>,
}

impl PixelBuffer {
    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    pub fn data_mut(&mut self) -> &mut [u8] {
        &mut self.bytes
    }
}

impl Rasterizer {
    /// Returns a rasterizer, and `true`: the browser's fonts are assumed to cover any text.
    pub fn load_fonts(_sample: &SvgDrawing, get_canvas: fn() -> Fonts) -> (Self, bool) {
        (Self { canvas: get_canvas() }, true)
    }

    /// Renders `drawing` with `scale` pixels per SVG unit, and yields until the browser is done.
    async fn request_image(
        &self,
        drawing: SvgDrawing,
        scale: f32,
        encoding: ImageEncoding,
    ) -> io::Result<PixelBuffer> {
        let width = (drawing.width.ceil() * scale) as u32;
        let height = (drawing.height.ceil() * scale) as u32;
        let as_png = encoding == ImageEncoding::Png;
        (self.canvas.start_request)(&drawing.to_string(), width, height, as_png);
        loop {
            match (self.canvas.poll_result)() {
                Some(bytes) if bytes.is_empty() => return Err(io::ErrorKind::OutOfMemory.into()),
                Some(bytes) => return Ok(PixelBuffer { width, height, bytes }),
                None => job::yield_progress(0.0).await,
            }
        }
    }

    /// Renders `drawing` with `scale` pixels per SVG unit.
    pub async fn rasterize(&self, drawing: SvgDrawing, scale: f32) -> io::Result<PixelBuffer> {
        self.request_image(drawing, scale, ImageEncoding::Rgba).await
    }

    /// Returns `drawing` as the bytes of a PNG file.
    pub async fn render_png(&self, drawing: SvgDrawing) -> io::Result<Vec<u8>> {
        Ok(self.request_image(drawing, PNG_SCALE, ImageEncoding::Png).await?.bytes)
    }
}
