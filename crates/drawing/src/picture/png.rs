//! Renders a picture's SVG to PNG.

use resvg::{tiny_skia, usvg};

use super::{Look, Picture};

/// In pixels: wide enough to read in a chat, and to print.
const DEFAULT_WIDTH: u32 = 900;

impl Picture {
    /// The picture as a PNG file, or the renderer's message if it fails.
    pub fn to_png(&self, look: Look) -> Result<Vec<u8>, String> {
        let (svg, width) = (self.to_svg(look), look.width.unwrap_or(DEFAULT_WIDTH));
        let resolvers = usvg::Resolvers { font: &BuiltInFont, ..usvg::Resolvers::default() };
        let tree =
            usvg::Tree::from_str(&svg, &usvg::Options::default(), &resolvers).map_err(|cause| cause.to_string())?;
        let mut pixels = tiny_skia::Pixmap::new(width, width).ok_or("a picture has no size")?;
        let scale = width as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
        pixels.encode_png().map_err(|cause| cause.to_string())
    }
}

/// Always selects the embedded DejaVu Sans, whatever fonts the machine has. Key 1 is bold, and key 0 regular.
struct BuiltInFont;

impl usvg::FontResolver for BuiltInFont {
    fn select_font(&self, font: &usvg::Font) -> Option<usvg::FontKey> {
        Some(usvg::FontKey((font.weight() > 500).into()))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[usvg::FontKey]) -> Option<usvg::FontKey> {
        None
    }

    fn load(&self, key: usvg::FontKey) -> Option<usvg::FontData> {
        let file = if key.0 == 1 { dejavu::sans::bold() } else { dejavu::sans::regular() };
        Some(usvg::FontData::new(file, 0))
    }
}
