//! The figures of constraints as shapes.

use engine::CellSet;
use engine::constraint::drawing::{DARK_GREY, Figure, INK, PAPER, Point, Texture};

use super::Theme;
use super::outline::{self, corner};
use super::scene::{CELL, Cap, Place, Scene, Shape, rectangle};

const CAGE_INSET: f32 = 5.0;
/// The outline of a cage that overlaps another is drawn further inside its cells, so that both can be seen.
const INNER_CAGE_INSET: f32 = 9.0;
pub const SUM_SIZE: f32 = 14.0;
/// The size of the text in a small circle on a line or an edge.
const BADGE_SIZE: f32 = 0.2 * CELL;
const TINTS: [&str; 6] = ["#e0a020", "#3080e0", "#30b060", "#e05080", "#8050d0", "#20b0b0"];
const BAND_IN_GREY: &str = "#a0a0a0";

fn place(Point { x, y }: Point) -> Place {
    [x * CELL, y * CELL]
}

fn path(points: &[Point]) -> Vec<Vec<Place>> {
    vec![points.iter().copied().map(place).collect()]
}

impl Scene {
    pub(super) fn figures(&mut self, figures: &[Figure]) {
        let mut tints = TINTS.iter().cycle();
        // Where small texts must grow, a badge grows around its middle, and the texts in it move apart.
        let (growth, mut badge) = ((self.least.text / BADGE_SIZE).max(1.0), None::<(Point, f32)>);
        for figure in figures {
            match *figure {
                Figure::Band { ref points, texture, .. } if self.theme == Theme::Print => self.texture(points, texture),
                Figure::Line { ref points, width, colour } | Figure::Band { ref points, width, colour, .. } => {
                    self.lines(path(points), self.pen(colour, width * CELL).capped(Cap::Round));
                }
                Figure::Dot { centre, is_black } => {
                    let fill = Some(Theme::Light.colour(if is_black { "#000000" } else { PAPER }));
                    let pen = Some(self.pen(INK, 2.0));
                    self.shapes.push(Shape::Circle { centre: place(centre), radius: 0.11 * CELL, fill, pen });
                }
                Figure::Disc { centre, radius, fill, edge } => {
                    let pen = edge.map(|edge| self.pen(edge, 2.0));
                    badge = Some((centre, radius)).filter(|_| fill == PAPER && edge.is_some());
                    let radius = radius * CELL * badge.map_or(1.0, |_| growth);
                    self.circle(place(centre), radius, Some(fill).filter(|&fill| fill != "none"), pen);
                }
                Figure::Square { centre, side, fill } => {
                    let start = place(centre - Point { x: side, y: side } * 0.5);
                    self.fill(vec![rectangle(start, side * CELL, side * CELL)], fill, 1.0);
                }
                Figure::Label { centre, ref text, height } => {
                    let around =
                        badge.filter(|&(middle, radius)| middle.x == centre.x && (middle.y - centre.y).abs() < radius);
                    let centre = around.map_or(centre, |(middle, _)| middle + (centre - middle) * growth);
                    self.text(place(centre), text, height * CELL, false, INK);
                }
                Figure::Cage { cells, sum } => {
                    // The sum goes into the bottom right corner, because the other cage has its sum at the top left.
                    let [x, y] = cells.iter().last().map(corner).unwrap_or_default();
                    let size = SUM_SIZE.max(self.least.text);
                    self.cage(cells, sum, INNER_CAGE_INSET, [x + CELL - 8.0 - size * 9.0 / 7.0, y + CELL - 5.0 - size]);
                }
                Figure::Tint { cells } => {
                    self.fill(outline::squares(cells), tints.next().unwrap_or(&INK), 0.25);
                    // Different tints look alike in grey, so each area gets an outline too.
                    if self.theme == Theme::Print {
                        self.lines(outline::around(cells, 3.5), self.pen(DARK_GREY, 2.0).capped(Cap::Square));
                    }
                }
            }
        }
    }

    fn texture(&mut self, points: &[Point], texture: Texture) {
        let pen = |width| self.pen(BAND_IN_GREY, width).capped(Cap::Round);
        let pens = match texture {
            Texture::Dotted => vec![pen(9.0).dashed(0.01, 12.0)],
            Texture::Dashed => vec![pen(7.0).capped(Cap::Butt).dashed(14.0, 8.0)],
            Texture::Hollow => {
                vec![pen(17.0), self.pen(PAPER, 17.0 - 2.0 * self.least.line.max(2.5)).capped(Cap::Round)]
            }
        };
        pens.into_iter().for_each(|pen| self.lines(path(points), pen));
    }

    pub(super) fn own_cage(&mut self, cells: CellSet, sum: u16) {
        self.cage(cells, sum, CAGE_INSET, cells.first().map(corner).unwrap_or_default());
    }

    fn cage(&mut self, cells: CellSet, sum: u16, inset: f32, [x, y]: Place) {
        self.lines(outline::around(cells, inset), self.pen(INK, 1.0).dashed(4.0, 3.0));
        let size = SUM_SIZE.max(self.least.text);
        let width = 2.0 + size * 9.0 / 14.0 * sum.to_string().len() as f32;
        self.fill(vec![rectangle([x + 3.0, y + 3.0], width, size)], PAPER, 1.0);
        self.text([x + 3.0 + width / 2.0, y + 3.0 + size / 2.0], sum, size, false, INK);
    }
}
