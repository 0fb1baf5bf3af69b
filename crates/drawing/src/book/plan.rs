//! What stands where on each page. Texts flow from one page to the next.

use super::area::{PrintArea, THICK_BOOK};
use super::arrangement::{Arrangement, Item};
use super::canvas::Anchor;
use super::examples::Example;
use super::font::{Fonts, Style};
use super::{Book, BookError, Design, FrontMatter};
use crate::picture::scene::Place;

pub struct Plan<'a> {
    pub design: &'a Design,
    pub area: PrintArea,
    pub pages: Vec<Page<'a>>,
}

#[derive(Default)]
pub struct Page<'a> {
    /// The heading of the part that starts here, for the table of contents and the bookmarks.
    pub heading: Option<String>,
    /// Whether it has the running head and its number.
    pub is_numbered: bool,
    /// Each block with its top left corner in the print area.
    pub blocks: Vec<(Place, Block<'a>)>,
    /// How far down it is filled.
    pub used: f32,
}

pub enum Block<'a> {
    Line(String, Style, Anchor),
    /// The number of the page that has the heading with this index.
    PageOfHeading(usize),
    Grid(Item<'a>, Arrangement),
    /// With the scale of its scene.
    Example(Box<Example>, f32),
}

impl<'a> Page<'a> {
    pub fn items(&self) -> impl Iterator<Item = &Item<'a>> {
        self.blocks.iter().filter_map(|(_, block)| if let Block::Grid(item, _) = block { Some(item) } else { None })
    }
}

impl<'a> Plan<'a> {
    pub fn of(book: &'a Book, fonts: &mut Fonts) -> Result<Self, BookError> {
        let plan = Self::on(book, PrintArea::of(&book.design, false), fonts)?;
        if plan.pages.len() > THICK_BOOK { Self::on(book, PrintArea::of(&book.design, true), fonts) } else { Ok(plan) }
    }

    fn on(book: &'a Book, area: PrintArea, fonts: &mut Fonts) -> Result<Self, BookError> {
        let mut plan = Self { design: &book.design, area, pages: Vec::new() };
        let has_front = book.design.front != FrontMatter::default();
        if has_front {
            plan.add_front_matter(fonts, book);
        }
        let first_section = plan.pages.len();
        plan.add_sections(fonts, &book.sections)?;
        // A page with an odd index is a left-hand one. A book does not begin with a blank.
        if let Some(first) = plan.pages.iter().position(|page| page.items().next().is_some()).filter(|it| it % 2 == 1) {
            plan.pages.insert(if has_front { first_section } else { first }, Page::default());
        }
        if book.design.has_solutions {
            plan.add_solutions(fonts, &book.sections);
        }
        Ok(plan)
    }

    /// The page that is being filled.
    pub fn page(&mut self) -> &mut Page<'a> {
        let last = self.pages.len() - 1;
        &mut self.pages[last]
    }

    pub fn turn_page(&mut self) {
        self.pages.push(Page { is_numbered: true, ..Page::default() });
    }

    /// Starts a part of the book on a new page.
    pub fn add_part(&mut self, fonts: &mut Fonts, heading: String) {
        self.turn_page();
        self.page().heading = Some(heading.clone());
        self.write(fonts, &heading, self.area.heading, Anchor::Left);
    }

    pub fn write(&mut self, fonts: &mut Fonts, text: &str, style: Style, anchor: Anchor) {
        for line in fonts.wrap(text, style, self.area.width) {
            self.add(Block::Line(line, style, anchor), style.line_height());
        }
    }

    /// Adds a block below the others, or on a new page.
    pub fn add(&mut self, block: Block<'a>, height: f32) {
        self.keep_together(height);
        let page = self.page();
        page.blocks.push(([0.0, page.used], block));
        page.used += height;
    }

    /// Turns the page unless so much still fits on it.
    pub fn keep_together(&mut self, height: f32) {
        if self.page().used + height > self.area.height && self.page().used > 0.0 {
            self.turn_page();
        }
    }

    /// Leaves room of so many lines.
    pub fn skip(&mut self, lines: f32) {
        self.page().used += lines * self.area.body.line_height();
    }
}

#[cfg(test)]
mod tests {
    use texts::Language;

    use super::*;
    use crate::book::{Paper, Section};
    use crate::picture::tests::puzzle;

    fn book_of(count: usize, play_url: Option<String>) -> Book {
        let (front, language) = (FrontMatter { title: Some("Five".into()), ..Default::default() }, Language::ENGLISH);
        let design = Design {
            front,
            paper: Paper::A5,
            per_page: 4,
            has_solutions: true,
            play_url,
            language,
            is_for_print: false,
        };
        Book { design, sections: vec![Section { title: None, puzzles: vec![puzzle(); count], captions: Vec::new() }] }
    }

    #[test]
    fn puzzles_follow_the_front_matter_and_solutions_name_their_pages() {
        let book = book_of(5, None);
        let plan = Plan::of(&book, &mut Fonts::new().unwrap()).unwrap();
        assert_eq!(plan.pages.iter().map(|page| page.items().count()).collect::<Vec<_>>(), [0, 0, 0, 0, 4, 1, 5]);
        let captions: Vec<&str> = plan.pages[6].items().map(|solution| &*solution.caption).collect();
        assert_eq!(captions, ["page 5", "page 5", "page 5", "page 5", "page 6"]);
    }

    #[test]
    fn the_margin_at_the_binding_grows_with_the_pages() {
        let inches = |count| Plan::of(&book_of(count, None), &mut Fonts::new().unwrap()).unwrap().area.inner / 72.0;
        assert!((0.75..0.8).contains(&inches(1_800)) && inches(2_900) >= 0.875);
    }

    #[test]
    fn an_address_that_is_too_long_for_a_qr_code_is_refused() {
        let book = book_of(5, Some("x".repeat(2_000)));
        assert!(matches!(Plan::of(&book, &mut Fonts::new().unwrap()), Err(BookError::LongCode(1))));
    }
}
