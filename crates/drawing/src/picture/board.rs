//! The grid, its digits and its notes as shapes.

use engine::constraint::drawing::{Drawing, INK};
use engine::logic::Candidate;
use engine::{Cell, CellSet, GroupKind, Layout};

use super::outline::{self, corner};
use super::scene::{CELL, Cap, Least, Place, Scene, rectangle};
use super::{Look, Picture};

const MARGIN: f32 = 10.0;
pub const MARGIN_WITH_CLUES: f32 = 52.0;
const ROOM_FOR_COORDINATES: f32 = 34.0;
const ROOM_FOR_CAPTION: f32 = 26.0;
const ENTRY: &str = "#1d5bbf";
pub const WRONG: &str = "#c01c28";
const SHADE: &str = "#dfe8f5";
pub const NOTE: &str = "#4a5568";

impl Picture {
    /// The picture as plain shapes, in the order in which they are drawn.
    pub fn scene(&self, look: Look) -> Scene {
        let layout = self.puzzle.layout();
        let drawing = Drawing::of(layout);
        let margin = if drawing.has_margin() { MARGIN_WITH_CLUES } else { MARGIN };
        let caption = look.language.and_then(|language| language.undrawn_rules(layout));
        let rooms = [(look.has_coordinates, ROOM_FOR_COORDINATES), (caption.is_some(), ROOM_FOR_CAPTION)];
        let margins = rooms.map(|(is_needed, room)| margin + if is_needed { room } else { 0.0 });
        let side = f32::from(layout.size()) * CELL + margins[0] + margins[1];
        let mut scene = Scene { theme: look.theme, margins, side, shapes: Vec::new(), least: Least::default() };
        scene.below_grid(layout, &drawing);
        self.highlight.draw_below(&mut scene);
        scene.grid(layout);
        scene.above_grid(layout, &drawing);
        self.highlight.draw_above(&mut scene, layout);
        for cell in layout.cells() {
            self.digit(&mut scene, cell);
            let notes = self.highlight.notes(cell).unwrap_or(self.board.notes(cell));
            for candidate in notes.iter().map(|digit| Candidate { cell, digit }) {
                let (centre, size) = note_place(layout, candidate);
                self.highlight.draw_note(&mut scene, candidate, centre, size);
            }
        }
        if let Some(caption) = caption {
            let width = f32::from(layout.size()) * CELL;
            // A letter is about 0.55 of the font's size wide.
            let size = (width / 0.55 / caption.chars().count() as f32).min(18.0);
            scene.text([width / 2.0, width + margin + ROOM_FOR_CAPTION / 3.0], caption, size, false, NOTE);
        }
        if look.has_coordinates {
            scene.coordinates(layout.size());
        }
        scene
    }

    /// A wrong digit is red, underlined and flagged in its corner. A conflict has a cross.
    fn digit(&self, scene: &mut Scene, cell: Cell) {
        let (Some(digit), [x, y]) = (self.board.values()[cell], corner(cell)) else { return };
        let (is_given, is_wrong) = (self.puzzle.givens()[cell].is_some(), self.wrong.contains(cell));
        let colour = match (is_given, is_wrong) {
            (true, _) => INK,
            (_, true) => WRONG,
            _ => ENTRY,
        };
        let size = digit_size(self.puzzle.layout());
        scene.text([x + CELL / 2.0, y + CELL / 2.0 + 0.5], digit.value(), size, is_given, colour);
        if is_wrong {
            let flag = vec![[x + CELL - 16.0, y], [x + CELL, y], [x + CELL, y + 16.0]];
            scene.fill(vec![rectangle([x + 17.0, y + 47.0], 26.0, 3.0), flag], WRONG, 1.0);
        }
        if self.conflicts.contains(cell) {
            let ([left, top], [right, bottom]) = ([x + 46.0, y + 46.0], [x + 54.0, y + 54.0]);
            let cross = vec![vec![[left, top], [right, bottom]], vec![[right, top], [left, bottom]]];
            scene.lines(cross, scene.pen(WRONG, 2.0));
        }
    }
}

pub fn digit_size(layout: &Layout) -> f32 {
    if layout.size() > 9 { 31.0 } else { 34.0 }
}

/// The middle of a note, and the size of its font.
pub fn note_place(layout: &Layout, Candidate { cell, digit }: Candidate) -> (Place, f32) {
    let (across, [x, y]) = (if layout.size() > 9 { 4 } else { 3 }, corner(cell));
    // Notes keep clear of a cage's outline and sum, and of the marks of constraints.
    let is_plain = layout.cages().is_empty() && layout.relations().is_empty();
    let (left, top) = if is_plain { (3.0, 3.0) } else { (8.0, 16.0) };
    let [width, height] = [CELL - 2.0 * left, CELL - top - left + 2.0].map(|room| room / across as f32);
    let [row, column] = [digit.index() / across, digit.index() % across].map(|line| line as f32 + 0.5);
    ([x + left + column * width, y + top - 1.0 + row * height], height * if digit.value() > 9 { 0.66 } else { 0.8 })
}

impl Scene {
    pub(super) fn below_grid(&mut self, layout: &Layout, drawing: &Drawing<'_>) {
        let shaded =
            layout.extra_groups().iter().filter(|it| matches!(it.kind, GroupKind::Diagonal | GroupKind::Window));
        self.fill(outline::squares(shaded.fold(CellSet::EMPTY, |cells, group| cells | group.cells)), SHADE, 1.0);
        self.figures(&drawing.below);
    }

    pub(super) fn above_grid(&mut self, layout: &Layout, drawing: &Drawing<'_>) {
        layout.cages().iter().for_each(|cage| self.own_cage(cage.group.cells, cage.sum));
        self.figures(&drawing.above);
    }

    pub(super) fn grid(&mut self, layout: &Layout) {
        let side = f32::from(layout.size()) * CELL;
        let both_ways = |at: f32| [vec![[at, 0.0], [at, side]], vec![[0.0, at], [side, at]]];
        let thin = (1..layout.size()).flat_map(|line| both_ways(f32::from(line) * CELL)).collect();
        self.lines(thin, self.pen("#8b96a7", 1.0));
        let thick = match layout.box_shape() {
            // Boxes that are whole rows or columns add no rule, so only the outer border is thick.
            Some((1, _) | (_, 1)) => outline::around(layout.cells(), 0.0),
            _ => layout.boxes().iter().flat_map(|group| outline::around(group.cells, 0.0)).collect(),
        };
        self.lines(thick, self.pen(INK, (2.3 * self.least.line).max(3.5)).capped(Cap::Square));
    }

    /// Labels the rows and columns as `r4` and `c7`, with letters so that no label is mistaken for a clue.
    fn coordinates(&mut self, size: u8) {
        let outside = 3.0 + ROOM_FOR_COORDINATES / 2.0 - self.margins[0];
        for line in 1..=size {
            let along = (f32::from(line) - 0.5) * CELL;
            self.text([outside + 2.0, along], format!("r{line}"), 19.0, false, NOTE);
            self.text([along, outside + 6.0], format!("c{line}"), 19.0, false, NOTE);
        }
    }
}
