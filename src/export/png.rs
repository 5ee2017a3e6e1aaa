//! Rasterizing SVG drawings with resvg. In the page, `canvas.rs` replaces this file.

use std::io;

use resvg::{tiny_skia, usvg};

use crate::render::svg::SvgDrawing;

pub type Fonts = usvg::fontdb::Database;

/// Pixels per SVG unit in a PNG, enough for a projector and for print.
const PNG_SCALE: f32 = 2.0;

/// Substrings of the names of font families that cover Chinese, in order of preference.
const CHINESE_FONTS: [&str; 12] = [
    "Microsoft YaHei",
    "PingFang SC",
    "Sans CJK SC",
    "Source Han Sans",
    "Noto Sans SC",
    "WenQuanYi",
    "SimHei",
    "SimSun",
    "Heiti",
    "CJK",
    "Droid Sans Fallback",
    "AR PL",
];

/// Renders drawings with the bundled fonts and at most one system font family.
pub(super) struct Rasterizer {
    fonts: Fonts,
    /// Empty if no Chinese font is loaded.
    chinese_font_family: String,
}

impl Rasterizer {
    /// Returns a rasterizer, and whether its fonts cover all the text of `sample`.
    /// `load_system_fonts` is called only if `sample` has Chinese text.
    pub fn load_fonts(sample: &SvgDrawing, load_system_fonts: fn() -> Fonts) -> (Self, bool) {
        let mut rasterizer = Self { fonts: Fonts::new(), chinese_font_family: String::new() };
        for font in [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans_mono::regular()] {
            rasterizer.fonts.load_font_data(font.to_vec());
        }
        if !sample.has_chinese_text() {
            return (rasterizer, true);
        }
        let system_fonts = load_system_fonts();
        let Some(family) = find_chinese_font_family(&system_fonts) else {
            return (rasterizer, false);
        };
        // Loading only this family prevents a fallback to a font with Japanese glyph forms.
        for face in system_fonts.faces() {
            if face.families.iter().any(|(name, _)| name == family) {
                rasterizer.fonts.push_face_info(face.clone());
            }
        }
        rasterizer.chinese_font_family = family.to_owned();
        (rasterizer, true)
    }

    /// Renders `drawing` with `scale` pixels per SVG unit.
    pub async fn rasterize(
        &self,
        mut drawing: SvgDrawing,
        scale: f32,
    ) -> io::Result<tiny_skia::Pixmap> {
        drawing.font = self.chinese_font_family.clone();
        let fonts = self.fonts.clone();
        let font_resolver = usvg::FontdbResolver::new(|| fonts);
        let resolvers = usvg::Resolvers { font: &font_resolver, ..usvg::Resolvers::default() };
        let tree =
            usvg::Tree::from_str(&drawing.to_string(), &usvg::Options::default(), &resolvers)
                .map_err(io::Error::other)?;
        let width = (drawing.width.ceil() * scale) as u32;
        let height = (drawing.height.ceil() * scale) as u32;
        let mut image = tiny_skia::Pixmap::new(width, height).ok_or(io::ErrorKind::OutOfMemory)?;
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut image.as_mut());
        Ok(image)
    }

    /// Returns `drawing` as the bytes of a PNG file.
    pub async fn render_png(&self, drawing: SvgDrawing) -> io::Result<Vec<u8>> {
        self.rasterize(drawing, PNG_SCALE).await?.encode_png().map_err(io::Error::other)
    }
}

/// Returns the name of the most preferred Chinese font family in `fonts`.
fn find_chinese_font_family(fonts: &Fonts) -> Option<&str> {
    CHINESE_FONTS.iter().find_map(|substring| {
        let families = fonts.faces().flat_map(|face| &face.families);
        families.map(|(name, _)| name.as_str()).find(|name| name.contains(substring))
    })
}
