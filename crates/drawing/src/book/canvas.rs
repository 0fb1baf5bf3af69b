//! Texts and scenes on a page of a PDF, in shades of grey.

use krilla::color::luma;
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::num::NormalizedF32;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;

use super::font::{Fonts, Style};
use crate::picture::Colour;
use crate::picture::scene::{CELL, Cap, Pen, Place, Scene, Shape, rectangle};

pub const BLACK: Colour = Colour([0; 3]);
/// The most of a cell's width that a number takes.
const WIDEST_NUMBER: f32 = 0.88 * CELL;

pub struct Canvas<'a> {
    pub surface: Surface<'a>,
    pub fonts: &'a mut Fonts,
}

/// Which point of a text's baseline is placed at the given position.
#[derive(Clone, Copy)]
pub enum Anchor {
    Left = 0,
    Middle = 1,
    Right = 2,
}

impl Canvas<'_> {
    pub fn text(&mut self, at: Place, anchor: Anchor, text: &str, style: Style) {
        self.narrow_text(at, anchor, text, style, f32::INFINITY);
    }

    /// Moves the letters closer together where that keeps the text within `widest`.
    fn narrow_text(&mut self, [x, y]: Place, anchor: Anchor, text: &str, style: Style, widest: f32) {
        let shaped = self.fonts.shape(text, style.is_bold);
        let (width, mut glyphs) = (shaped.width * style.size, shaped.glyphs.clone());
        let closer = (width - widest).max(0.0) / style.size / glyphs.len().saturating_sub(1).max(1) as f32;
        glyphs.iter_mut().for_each(|glyph| glyph.x_advance -= closer);
        let start = Point::from_xy(x - width.min(widest) * f32::from(anchor as u8) / 2.0, y);
        self.paint(Some((BLACK, 1.0)), None);
        self.surface.draw_glyphs(start, &glyphs, self.fonts.embedded(style.is_bold), text, style.size, false);
    }

    /// Draws only what lies in a rectangle.
    pub fn within(&mut self, corner: Place, [width, height]: [f32; 2], draw: impl FnOnce(&mut Self)) {
        let Some(edge) = polylines(&[rectangle(corner, width, height)]) else { return };
        self.surface.push_clip_path(&edge, &FillRule::NonZero);
        draw(self);
        self.surface.pop();
    }

    /// Draws a scene at a scale, with its origin at `[x, y]`.
    pub fn scene(&mut self, scene: &Scene, [x, y]: Place, scale: f32) {
        self.surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
        for shape in &scene.shapes {
            match *shape {
                Shape::Lines { ref lines, pen } => self.path(polylines(lines), None, Some(pen)),
                Shape::Polygons { ref polygons, fill, opacity } => self.fill(polygons, fill, opacity),
                Shape::Circle { centre, radius, fill, pen } => {
                    self.path(circle(centre, radius), fill.map(|fill| (fill, 1.0)), pen);
                }
                Shape::Text { at, ref text, size, is_bold, .. } => {
                    let widest = if text.len() == 2 { WIDEST_NUMBER } else { f32::INFINITY };
                    self.narrow_text(at, Anchor::Middle, text, Style { size, is_bold }, widest);
                }
            }
        }
        self.surface.pop();
    }

    pub fn fill(&mut self, polygons: &[Vec<Place>], colour: Colour, opacity: f32) {
        self.path(polylines(polygons), Some((colour, opacity)), None);
    }

    fn path(&mut self, path: Option<Path>, fill: Option<(Colour, f32)>, pen: Option<Pen>) {
        self.paint(fill, pen);
        path.iter().for_each(|path| self.surface.draw_path(path));
    }

    fn paint(&mut self, fill: Option<(Colour, f32)>, pen: Option<Pen>) {
        let grey = |Colour([lightness, ..])| luma::Color::new(lightness).into();
        self.surface.set_fill(fill.map(|(colour, opacity)| Fill {
            paint: grey(colour),
            opacity: NormalizedF32::new(opacity).unwrap_or(NormalizedF32::ONE),
            ..Fill::default()
        }));
        self.surface.set_stroke(pen.map(|pen| Stroke {
            paint: grey(pen.colour),
            width: pen.width,
            line_cap: match pen.cap {
                Cap::Butt => LineCap::Butt,
                Cap::Round => LineCap::Round,
                Cap::Square => LineCap::Square,
            },
            line_join: LineJoin::Round,
            dash: pen.dashes.map(|dashes| StrokeDash { array: dashes.into(), offset: 0.0 }),
            ..Stroke::default()
        }));
    }
}

fn polylines(lines: &[Vec<Place>]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (index, &[x, y]) in lines.iter().flat_map(|line| line.iter().enumerate()) {
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.finish()
}

/// PDF has no circles, so four Bézier curves approximate one.
fn circle([x, y]: Place, radius: f32) -> Option<Path> {
    const HANDLE: f32 = 0.552_284_8;
    let mut path = PathBuilder::new();
    path.move_to(x + radius, y);
    for [right, down] in [[radius, 0.0], [0.0, radius], [-radius, 0.0], [0.0, -radius]] {
        let ([start_x, start_y], [end_x, end_y]) = ([x + right, y + down], [x - down, y + right]);
        let [across, along] = [right * HANDLE, down * HANDLE];
        path.cubic_to(start_x - along, start_y + across, end_x + across, end_y + along, end_x, end_y);
    }
    path.close();
    path.finish()
}
