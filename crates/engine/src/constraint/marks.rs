//! The marks that several kinds of constraint draw.

use super::drawing::{DARK_GREY, Drawing, Figure, INK, PAPER, Point, Texture};
use super::{Constraint, Kind};
use crate::{Cell, CellSet};

/// The radius of the shape at the end of a line.
pub(super) const END_RADIUS: f32 = 0.4;

impl Drawing<'_> {
    pub(super) fn cells_of(&self, kind: &Kind) -> CellSet {
        self.constraints.iter().filter(|it| it.kind == kind).flat_map(Constraint::cell_set).collect()
    }

    pub(crate) fn line(&mut self, cells: &[Cell], width: f32, colour: &'static str) {
        self.below.push(Figure::Line { points: cells.iter().copied().map(Point::from).collect(), width, colour });
    }

    pub(super) fn band(&mut self, cells: &[Cell], width: f32, colour: &'static str, texture: Texture) {
        let points = cells.iter().copied().map(Point::from).collect();
        self.below.push(Figure::Band { points, width, colour, texture });
    }

    pub(super) fn label(&mut self, centre: Point, text: impl ToString, height: f32) {
        self.above.push(Figure::Label { centre, text: text.to_string(), height });
    }

    /// A short text in a small circle, on the first stretch of a line that has no dot or sign.
    pub(super) fn badge(&mut self, cells: &[Cell], text: impl ToString, colour: &'static str) {
        let is_marked = |stretch: &[Cell]| {
            self.constraints
                .iter()
                .any(|it| it.kind.form.cells == (2..=2) && stretch.iter().all(|cell| it.cells.contains(cell)))
        };
        let centre = Point::amid(cells.windows(2).find(|stretch| !is_marked(stretch)).unwrap_or(&cells[..2]));
        self.above.push(Figure::Disc { centre, radius: 0.15, fill: PAPER, edge: Some(colour) });
        self.label(centre, text, 0.2);
    }

    /// A broad line with a letter, which tells its rule to those who do not see its colour.
    pub(super) fn lettered_line(&mut self, cells: &[Cell], letter: char, colour: &'static str) {
        self.line(cells, 0.2, colour);
        self.badge(cells, letter, colour);
    }

    /// A thin line that leaves room for a shape in its first and its last cell.
    pub(super) fn line_between_shapes(&mut self, cells: &[Cell], colour: &'static str) {
        let (mut points, last) = (cells.iter().copied().map(Point::from).collect::<Vec<_>>(), cells.len() - 1);
        for (end, next) in [(0, 1), (last, last - 1)] {
            points[end] = points[end] + Point::way(cells[end], cells[next]) * (END_RADIUS + 0.03);
        }
        self.below.push(Figure::Line { points, width: 0.08, colour });
    }

    pub(super) fn line_between_circles(&mut self, cells: &[Cell], colour: &'static str) {
        for end in [cells[0], cells[cells.len() - 1]] {
            self.below.push(Figure::Disc { centre: end.into(), radius: END_RADIUS, fill: "none", edge: Some(colour) });
        }
        self.line_between_shapes(cells, colour);
    }

    /// The outline of a square that has a corner at `centre + corner`.
    pub(super) fn frame(&mut self, centre: Point, corner: Point, width: f32, colour: &'static str) {
        let turned = std::iter::successors(Some(corner), |it| Some(it.turned()));
        self.below.push(Figure::Line { points: turned.take(5).map(|it| centre + it).collect(), width, colour });
    }

    /// The clues that stand in the same place outside the grid as this one, itself among them.
    fn clues_with(&self, clue: &Constraint) -> impl Iterator<Item = &Constraint> {
        let place = |it: &Constraint| {
            let next = it.cells.get(1).filter(|_| it.kind.form.is_outside);
            next.map(|&next| Point::from(it.cells[0]) * 2.0 - next.into())
        };
        let own = place(clue);
        self.constraints.iter().filter(move |it| own.is_some() && place(it) == own)
    }

    pub(super) fn is_crowded(&self, clue: &Constraint) -> bool {
        self.clues_with(clue).count() > 1
    }

    /// Writes the value before a row or a column, beside any others there. Returns its middle and its height.
    pub(super) fn clue_beside(&mut self, clue: &Constraint) -> (Point, f32) {
        let alike: Vec<_> = self.clues_with(clue).filter(|it| it.cells == clue.cells).collect();
        let aside = alike.iter().position(|&it| it == clue).unwrap_or(0) as f32 - (alike.len() as f32 - 1.0) / 2.0;
        let (reach, height) = match alike.len() {
            0 | 1 if self.is_crowded(clue) => (0.76, 0.3),
            0 | 1 => (0.88, 0.42),
            count => (0.76, 0.57 / count as f32),
        };
        let way = Point::way(clue.cells[0], clue.cells[1]);
        let centre = Point::from(clue.cells[0]) - way * reach + way.turned() * (aside / alike.len().max(1) as f32);
        self.label(centre, clue.number(), height);
        (centre, height)
    }

    /// A `>` whose tip is at `tip`, and which points the way of the unit vector `way`.
    pub(super) fn chevron(&mut self, tip: Point, way: Point, length: f32, colour: &'static str) {
        let (back, aside) = (tip - way * length, way.turned() * length);
        self.above.push(Figure::Line { points: vec![back + aside, tip, back - aside], width: 0.04, colour });
    }

    /// Where a sign between two cells goes. Cells that are no neighbours are joined by a line.
    pub(super) fn between(&mut self, pair: &[Cell]) -> Point {
        if !pair[0].neighbours(self.size).any(|cell| cell == pair[1]) {
            self.line(pair, 0.03, DARK_GREY);
        }
        Point::amid(pair)
    }

    /// A Kropki dot, which shows its value unless that is the `usual` one.
    pub(super) fn dot(&mut self, pair: &[Cell], fill: &'static str, value: u16, usual: u16) {
        let centre = self.between(pair);
        if value == usual {
            return self.above.push(Figure::Dot { centre, is_black: fill != PAPER });
        }
        self.above.push(Figure::Disc { centre, radius: 0.17, fill: PAPER, edge: Some(INK) });
        self.label(centre, if fill == PAPER { value.to_string() } else { format!("×{value}") }, 0.2);
    }
}
