//! Writes a scene as SVG.

use std::fmt::{self, Formatter};

use engine::constraint::drawing::PAPER;

use super::scene::{Cap, Pen, Place, Scene, Shape};
use super::theme::Colour;

pub struct Svg<'a> {
    pub scene: &'a Scene,
    pub width: f32,
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (Scene { theme, margins: [margin, _], side, shapes, .. }, width) = (self.scene, self.width);
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{width}" viewBox="0 0 {side} {side}" role="img" aria-label="Sudoku">"#
        )?;
        writeln!(out, r#"<rect width="{side}" height="{side}" fill="{}"/>"#, theme.colour(PAPER))?;
        writeln!(
            out,
            r#"<g transform="translate({margin} {margin})" font-family="DejaVu Sans, Verdana, sans-serif" text-anchor="middle" fill="none" stroke-linejoin="round">"#
        )?;
        shapes.iter().try_for_each(|shape| write_shape(out, shape))?;
        writeln!(out, "</g></svg>")
    }
}

fn write_shape(out: &mut Formatter<'_>, shape: &Shape) -> fmt::Result {
    match shape {
        Shape::Lines { lines, pen } => writeln!(out, r#"<path d="{}"{pen}/>"#, Path(lines)),
        Shape::Polygons { polygons, fill, opacity } => {
            writeln!(out, r#"<path d="{}" fill="{fill}" fill-opacity="{opacity}"/>"#, Path(polygons))
        }
        &Shape::Circle { centre: [x, y], radius, fill, pen } => {
            write!(out, r#"<circle cx="{}" cy="{}" r="{}""#, round(x), round(y), round(radius))?;
            fill.iter().try_for_each(|fill| write!(out, r#" fill="{fill}""#))?;
            pen.iter().try_for_each(|pen| write!(out, "{pen}"))?;
            writeln!(out, "/>")
        }
        &Shape::Text { at: [x, y], ref text, size, is_bold, fill } => {
            let ([x, y, size], weight) = ([x, y, size].map(round), if is_bold { r#" font-weight="bold""# } else { "" });
            writeln!(out, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}"{weight}>{text}</text>"#)
        }
    }
}

/// Rounds to one decimal, which keeps the file small.
fn round(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

struct Path<'a>(&'a [Vec<Place>]);

impl fmt::Display for Path<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut places = self.0.iter().flat_map(|line| line.iter().enumerate());
        places.try_for_each(|(index, &[x, y])| {
            write!(out, "{}{} {}", if index == 0 { 'M' } else { 'L' }, round(x), round(y))
        })
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "#{}", hex::encode(self.0))
    }
}

impl fmt::Display for Pen {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, r#" stroke="{}" stroke-width="{}""#, self.colour, round(self.width))?;
        self.dashes.iter().try_for_each(|[dash, gap]| write!(out, r#" stroke-dasharray="{dash} {gap}""#))?;
        match self.cap {
            Cap::Butt => Ok(()),
            Cap::Round => write!(out, r#" stroke-linecap="round""#),
            Cap::Square => write!(out, r#" stroke-linecap="square""#),
        }
    }
}
