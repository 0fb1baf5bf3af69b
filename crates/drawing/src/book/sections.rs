//! The pages of puzzles and of their solutions.

use engine::{Puzzle, code};

use super::arrangement::{Arrangement, GAP, Item};
use super::canvas::Anchor;
use super::font::{Fonts, Style};
use super::plan::{Block, Plan};
use super::qr::Qr;
use super::{BookError, Section};
use crate::picture::printed::Printed;

/// The columns and rows of a page, from the fullest.
const SHAPES: [(usize, usize); 6] = [(3, 4), (3, 3), (2, 3), (2, 2), (1, 2), (1, 1)];
/// Grids shrink to no less than this part of their size, to make room for an opening or for notes.
const LEAST_SHARE: f32 = 0.75;

/// Where even a page's width is too small for a grid, its smallest text may be this much larger than is good for it.
const MOST_CROWDING: f32 = 1.6;

impl<'a> Plan<'a> {
    pub fn add_sections(&mut self, fonts: &mut Fonts, sections: &'a [Section]) -> Result<(), BookError> {
        let (language, mut numbers) = (self.design.language, 1..);
        for Section { title, puzzles, captions } in sections {
            let rules = language.printed_rules(puzzles.iter());
            self.add_part(fonts, language.heading(title.as_deref(), puzzles));
            for (variant, text) in &rules.shared {
                let name = if rules.shared.len() > 1 { language.variant_name(*variant) + ": " } else { String::new() };
                self.write(fonts, &(name + text), self.area.body, Anchor::Left);
            }
            let mut items = Vec::new();
            for (index, ((puzzle, own_rules), number)) in puzzles.iter().zip(rules.own).zip(&mut numbers).enumerate() {
                let caption = captions.get(index).cloned().flatten().unwrap_or_else(|| credits(fonts, puzzle));
                items.push(self.item(puzzle, number, [caption, own_rules])?);
            }
            self.add_grids(fonts, items, self.design.per_page);
        }
        Ok(())
    }

    pub fn add_solutions(&mut self, fonts: &mut Fonts, sections: &'a [Section]) {
        let language = self.design.language;
        let placed = self.pages.iter().zip(1..).flat_map(|(page, number)| page.items().map(move |it| (it, number)));
        let solution = |((item, page), puzzle): ((&Item<'a>, usize), &'a Puzzle)| {
            let (grid, number) = (Printed { solution: Some(puzzle.solution()), ..item.grid }, item.number);
            let caption = language.phrase("book", "page", [("page", page.to_string())]);
            Item { grid, number, caption, qr: None, notes: Vec::new() }
        };
        let solutions: Vec<Item> = placed.zip(sections.iter().flat_map(|it| &it.puzzles)).map(solution).collect();
        self.add_part(fonts, language.phrase("book", "solutions", []));
        let is_wide = |item: &Item| item.grid.layout.size() > 9;
        for run in solutions.chunk_by(|one, other| is_wide(one) == is_wide(other)) {
            self.add_grids(fonts, run.to_vec(), usize::MAX);
        }
    }

    fn item(&self, puzzle: &'a Puzzle, number: usize, notes: [String; 2]) -> Result<Item<'a>, BookError> {
        let qr = |url: &String| Qr::of(&format!("{url}{}", code::encode(puzzle))).ok_or(BookError::LongCode(number));
        let grid = Printed { layout: puzzle.layout(), givens: puzzle.givens(), solution: None };
        if self.area.smallest_text * grid.side() > MOST_CROWDING * grid.smallest_text() * self.area.width {
            return Err(BookError::SmallMarks(number));
        }
        Ok(Item {
            grid,
            number,
            caption: self.design.language.level_name(puzzle.level()),
            qr: self.design.play_url.as_ref().map(qr).transpose()?.map(Into::into),
            notes: notes.into_iter().filter(|note| !note.is_empty()).collect(),
        })
    }

    /// Adds grids of one size below what is on the page, with at most `per_page` on each.
    fn add_grids(&mut self, fonts: &mut Fonts, mut items: Vec<Item<'a>>, per_page: usize) {
        let area = self.area;
        let long_notes = self.take_long_notes(fonts, &mut items);
        self.page().used += 0.7 * GAP;
        let arrangement = self.arrange(fonts, &items, per_page);
        let Arrangement { columns, rows, extent: [width, height], .. } = arrangement;
        let (height, across) = (height + area.caption_height(), (area.width + GAP) / columns as f32);
        // The place on the page, how many it has, and the room from one row to the next.
        let (mut place, mut places, mut down, mut top) = (0, 0, 0.0, 0.0);
        for (index, (item, notes)) in items.into_iter().zip(long_notes).enumerate() {
            if index > 0 && (place == places || !notes.is_empty()) {
                self.turn_page();
            }
            if !notes.is_empty() {
                self.write(fonts, &item.number.to_string(), Style::bold(area.body.size), Anchor::Left);
                notes.iter().for_each(|note| self.write(fonts, note, area.small, Anchor::Left));
                self.page().used += GAP;
            }
            if place == places || !notes.is_empty() {
                self.keep_together(height - 0.1);
                let room = area.height - self.page().used + GAP;
                let fitting = (((room + 0.2) / (height + GAP)) as usize).clamp(1, rows);
                (place, places, down) = (0, columns * fitting, room / fitting as f32);
                top = self.page().used + (down - GAP - height) / 3.0;
            }
            let corner = [
                (place % columns) as f32 * across + (across - GAP - width) / 2.0,
                top + (place / columns) as f32 * down,
            ];
            let page = self.page();
            page.blocks.push((corner, Block::Grid(item, arrangement)));
            (page.used, place) = (corner[1] + height, place + 1);
        }
    }

    /// Takes the notes away from each puzzle whose notes would squeeze the section's grids, even with one on a page. They
    /// then go before it.
    fn take_long_notes(&self, fonts: &mut Fonts, items: &mut [Item]) -> Vec<Vec<String>> {
        let widest_qr = items.iter().filter_map(|item| item.qr.clone()).max_by_key(|qr| qr.least_side() as u32);
        let take = |item: &mut Item| {
            let beside_widest = [Item { qr: widest_qr.clone(), ..item.clone() }];
            let alone = Arrangement::of(fonts, &self.area, &beside_widest, (1, 1), self.area.height);
            if alone.side < LEAST_SHARE * self.area.width { std::mem::take(&mut item.notes) } else { Vec::new() }
        };
        items.iter_mut().map(take).collect()
    }

    /// The fullest page on which all items are large enough. They shrink a little if the page that has been started can
    /// then hold as many as the others.
    fn arrange(&mut self, fonts: &mut Fonts, items: &[Item], per_page: usize) -> Arrangement {
        let (area, used) = (self.area, self.page().used);
        let least = items.iter().map(|item| item.least_side(fonts, &area)).fold(0.0, f32::max);
        let mut on = |shape, height| Arrangement::of(fonts, &area, items, shape, height);
        let mut shapes = SHAPES.into_iter().filter(|(columns, rows)| columns * rows <= per_page);
        let shape = shapes.find(|&shape| on(shape, area.height).side >= least).unwrap_or((1, 1));
        let (full, shrunk) = (on(shape, area.height), on(shape, area.height - used));
        if shrunk.side >= least.max(LEAST_SHARE * full.side).min(full.side) { shrunk } else { full }
    }
}

/// A setter's name in a script that the font lacks is left out, and does not keep the book from being made.
fn credits(fonts: &mut Fonts, puzzle: &Puzzle) -> String {
    let credits = [puzzle.credits().title(), puzzle.credits().author()].into_iter().flatten();
    Vec::from_iter(credits.filter(|text| fonts.unprintable(text).is_none())).join(" – ")
}
