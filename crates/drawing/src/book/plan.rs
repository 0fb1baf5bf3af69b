//! Which puzzles go on which page, and how large they are there.

use std::rc::Rc;

use engine::{Puzzle, code};

use super::font::{Fonts, Style, unprintable};
use super::qr::Qr;
use super::{Book, BookError, Design, MM, Paper, Section};

pub const HEADING: Style = Style::bold(16.0);
/// The distance between two puzzles on a page.
pub const GAP: f32 = 7.0 * MM;
/// The distance between a grid and its rules or QR code.
pub const SPACE: f32 = 2.5 * MM;
const NARROWEST_RULES: f32 = 35.0 * MM;
/// A page takes fewer puzzles than asked for, rather than make them smaller than this.
const SMALLEST_GRID: f32 = 32.0 * MM;

pub struct Plan<'a> {
    pub design: &'a Design,
    pub area: PrintArea,
    pub pages: Vec<Page<'a>>,
}

/// The area of a page that is printed on, and the sizes of its texts.
#[derive(Clone, Copy)]
pub struct PrintArea {
    /// The margin at the binding.
    pub inner: f32,
    pub outer: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
    pub body: Style,
    pub small: Style,
}

#[derive(Default)]
pub struct Page<'a> {
    pub bookmark: Option<String>,
    /// The lines of text above the grids.
    pub lines: Vec<(String, Style)>,
    pub grids: Vec<Item<'a>>,
    pub arrangement: Arrangement,
}

/// A puzzle or its solution, with what is printed around it.
#[derive(Clone)]
pub struct Item<'a> {
    pub puzzle: &'a Puzzle,
    pub number: usize,
    pub is_solution: bool,
    pub caption: String,
    pub qr: Option<Rc<Qr>>,
    /// The puzzle's own caption and rules, which are wrapped below or beside it.
    pub rules: Option<String>,
}

/// How the grids of one page are laid out.
#[derive(Clone, Copy, Default)]
pub struct Arrangement {
    pub columns: usize,
    pub rows: usize,
    /// The side of each grid, including clues in its margin.
    pub side: f32,
    pub qr_side: f32,
    /// Whether rules and QR codes stand to the right of their grids, and not below them.
    pub is_beside: bool,
    pub rules_width: f32,
    /// The width and the height of a grid with its rules and its QR code.
    pub extent: [f32; 2],
}

impl PrintArea {
    fn of(design: &Design) -> Self {
        let (inner, outer, top, bottom, size) = match design.paper {
            Paper::A4 | Paper::Letter => (22.0 * MM, 14.0 * MM, 22.0 * MM, 20.0 * MM, 10.0),
            Paper::A5 | Paper::SixByNine => (19.0 * MM, 10.0 * MM, 18.0 * MM, 16.0 * MM, 8.5),
        };
        let ([width, height], size) = (design.paper.size(), if design.per_page == 1 { 1.35 * size } else { size });
        let (body, small) = (Style::regular(size), Style::regular(0.8 * size));
        Self { inner, outer, top, width: width - inner - outer, height: height - top - bottom, body, small }
    }

    pub fn caption_height(&self) -> f32 {
        1.6 * self.body.size
    }
}

impl Page<'_> {
    pub fn text_height(&self) -> f32 {
        let lines: f32 = self.lines.iter().map(|(_, style)| style.line_height()).sum();
        if self.lines.is_empty() { 0.0 } else { lines + 0.7 * GAP }
    }
}

impl<'a> Plan<'a> {
    pub fn of(Book { design, sections }: &'a Book, fonts: &mut Fonts) -> Result<Self, BookError> {
        let (language, mut numbers) = (design.language, 1..);
        let mut plan = Self { design, area: PrintArea::of(design), pages: Vec::new() };
        plan.pages.extend(design.title.is_some().then(Page::default));
        for Section { title, puzzles, captions } in sections {
            let captions = captions.iter().cloned().chain(std::iter::repeat(None));
            let items = puzzles
                .iter()
                .zip(captions)
                .zip(&mut numbers)
                .map(|((puzzle, caption), number)| plan.item(puzzle, caption, number));
            let items: Vec<Item> = items.collect::<Result<_, _>>()?;
            let shapes =
                [(2, 3), (2, 2), (1, 2), (1, 1)].into_iter().filter(|(across, down)| across * down <= design.per_page);
            let heading = language.heading(title.as_deref(), puzzles);
            plan.add(fonts, heading, &language.opening(puzzles), &items, &shapes.collect::<Vec<_>>());
        }
        if design.has_solutions {
            let placed =
                plan.pages.iter().zip(1..).flat_map(|(page, number)| page.grids.iter().map(move |it| (it, number)));
            let solution = |(item, page): (&Item<'a>, usize)| {
                let caption = language.phrase("book", "page", [("page", page.to_string())]);
                Item { is_solution: true, caption, qr: None, rules: None, ..item.clone() }
            };
            let solutions: Vec<Item> = placed.map(solution).collect();
            let is_wide = |item: &Item| item.puzzle.layout().size() > 9;
            let is_cramped = matches!(design.paper, Paper::A5 | Paper::SixByNine) && solutions.iter().any(is_wide);
            let shape = if design.per_page == 1 || is_cramped { (2, 3) } else { (3, 4) };
            plan.add(fonts, language.phrase("book", "solutions", []), &[], &solutions, &[shape]);
        }
        Ok(plan)
    }

    fn item(&self, puzzle: &'a Puzzle, own_caption: Option<String>, number: usize) -> Result<Item<'a>, BookError> {
        // A setter's name in a script that the font lacks is left out, and does not keep the book from being made.
        let credits = [puzzle.credits().title(), puzzle.credits().author()].into_iter().flatten();
        let credits = Vec::from_iter(credits.filter(|text| unprintable(text).is_none())).join(" – ");
        let own_caption = own_caption.or((!credits.is_empty()).then_some(credits));
        let paragraphs = Vec::from_iter(own_caption.into_iter().chain(self.design.language.own_rules(puzzle)));
        let qr = |url: &String| Qr::of(&format!("{url}{}", code::encode(puzzle))).ok_or(BookError::LongCode(number));
        Ok(Item {
            puzzle,
            number,
            is_solution: false,
            caption: self.design.language.level_name(puzzle.level()),
            qr: self.design.play_url.as_ref().map(qr).transpose()?.map(Into::into),
            rules: (!paragraphs.is_empty()).then(|| paragraphs.join(" · ")),
        })
    }

    /// Adds a section. Each page has the first of the `shapes`, in columns and rows, that leaves its grids large enough.
    fn add(
        &mut self,
        fonts: &mut Fonts,
        heading: String,
        opening: &[String],
        mut items: &[Item<'a>],
        shapes: &[(usize, usize)],
    ) {
        let PrintArea { width, height, body, .. } = self.area;
        let mut page = Page { bookmark: Some(heading.clone()), ..Page::default() };
        for (paragraph, style) in [(&heading, HEADING)].into_iter().chain(opening.iter().map(|text| (text, body))) {
            for line in fonts.wrap(paragraph, style, width) {
                if page.text_height() + style.line_height() > height {
                    self.pages.push(std::mem::take(&mut page));
                }
                page.lines.push((line, style));
            }
        }
        if page.text_height() > height / 3.0 {
            self.pages.push(std::mem::take(&mut page));
        }
        while !items.is_empty() {
            for &(columns, rows) in shapes {
                page.grids = items[..items.len().min(columns * rows)].to_vec();
                page.arrangement = self.arrange(fonts, &page, columns, rows);
                if page.arrangement.side >= SMALLEST_GRID {
                    break;
                }
            }
            items = &items[page.grids.len()..];
            self.pages.push(std::mem::take(&mut page));
        }
    }

    fn arrange(&self, fonts: &mut Fonts, page: &Page, columns: usize, rows: usize) -> Arrangement {
        let share = |room: f32, count: usize| (room - GAP * (count - 1) as f32) / count as f32;
        let width = share(self.area.width, columns);
        let height = share(self.area.height - page.text_height(), rows) - self.area.caption_height();
        let qr_side = page.grids.iter().filter_map(|item| Some(item.qr.as_ref()?.least_side())).fold(0.0, f32::max);
        let rules: Vec<&String> = page.grids.iter().filter_map(|item| item.rules.as_ref()).collect();
        let style = self.area.small;
        let mut height_of_rules = |width: f32| {
            rules.iter().map(|rules| fonts.wrap(rules, style, width).len()).max().unwrap_or(0) as f32
                * style.line_height()
        };
        let spaced = |length: f32| if length > 0.0 { length + SPACE } else { 0.0 };

        let rules_width = width - spaced(qr_side);
        let footer = spaced(qr_side.max(height_of_rules(rules_width)));
        let side = width.min(height - footer).max(GAP);
        let extent = [if rules.is_empty() { side } else { width }, side + footer];
        let below = Arrangement { columns, rows, side, qr_side, is_beside: false, rules_width, extent };

        let least = if rules.is_empty() { qr_side } else { qr_side.max(NARROWEST_RULES) };
        let side = height.min(width - spaced(least));
        let rules_width = if rules.is_empty() { least } else { width - side - SPACE };
        let fits = side > below.side && height_of_rules(rules_width) + spaced(qr_side) <= side;
        let extent = [side + spaced(rules_width), side];
        if fits { Arrangement { side, is_beside: true, rules_width, extent, ..below } } else { below }
    }
}

#[cfg(test)]
mod tests {
    use texts::Language;

    use super::*;
    use crate::picture::tests::puzzle;

    fn book_of_five(play_url: Option<String>) -> Book {
        let (title, language) = (Some("Five".into()), Language::ENGLISH);
        let design = Design { title, paper: Paper::A4, per_page: 4, has_solutions: true, play_url, language };
        Book { design, sections: vec![Section { title: None, puzzles: vec![puzzle(); 5], captions: Vec::new() }] }
    }

    #[test]
    fn puzzles_follow_the_title_page_and_solutions_name_their_pages() {
        let book = book_of_five(None);
        let plan = Plan::of(&book, &mut Fonts::new().unwrap()).unwrap();
        assert_eq!(plan.pages.iter().map(|page| page.grids.len()).collect::<Vec<_>>(), [0, 4, 1, 5]);
        let captions: Vec<&str> = plan.pages[3].grids.iter().map(|solution| &*solution.caption).collect();
        assert_eq!(captions, ["page 2", "page 2", "page 2", "page 2", "page 3"]);
    }

    #[test]
    fn an_address_that_is_too_long_for_a_qr_code_is_refused() {
        let book = book_of_five(Some("x".repeat(2_000)));
        assert!(matches!(Plan::of(&book, &mut Fonts::new().unwrap()), Err(BookError::LongCode(1))));
    }
}
