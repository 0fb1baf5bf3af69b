//! The pages before the puzzles: title, copyright, contents, introduction and rules.

use engine::Variant;

use super::canvas::Anchor;
use super::examples::Example;
use super::font::{Fonts, Style};
use super::plan::{Block, Page, Plan};
use super::{Book, FrontMatter, MM};
use crate::picture::scene::CELL;

/// The cell of a worked example, unless its texts need a larger one.
const EXAMPLE_CELL: f32 = 7.5 * MM;

impl Plan<'_> {
    pub fn add_front_matter(&mut self, fonts: &mut Fonts, book: &Book) {
        let FrontMatter { copyright, introduction, .. } = &book.design.front;
        let (language, area) = (book.design.language, self.area);
        let named = |part| language.phrase("book", part, []);
        self.add_title_page(fonts, &book.design.front);

        let lines = Vec::from_iter(
            copyright.iter().flat_map(|it| it.lines()).flat_map(|it| fonts.wrap(it, area.small, area.width)),
        );
        let used = (area.height - 1.0 - lines.len() as f32 * area.small.line_height()).max(0.0);
        self.pages.push(Page { used, ..Page::default() });
        lines.iter().for_each(|line| self.write(fonts, line, area.small, Anchor::Left));

        let sections = book.sections.iter().map(|it| language.heading(it.title.as_deref(), &it.puzzles));
        let before = introduction.iter().map(|_| named("introduction")).chain([named("how-to-play")]);
        self.add_contents(fonts, before.chain(sections).chain(book.design.has_solutions.then(|| named("solutions"))));
        if let Some(introduction) = introduction {
            self.add_part(fonts, named("introduction"));
            for paragraph in introduction.lines().filter(|line| !line.is_empty()) {
                self.skip(0.5);
                self.write(fonts, paragraph, area.body, Anchor::Left);
            }
        }
        self.add_part(fonts, named("how-to-play"));
        self.add_rules(fonts, book);
    }

    fn add_title_page(&mut self, fonts: &mut Fonts, FrontMatter { title, subtitle, author, .. }: &FrontMatter) {
        let title = &title.clone().or_else(|| Some("Sudoku".into()));
        let size = |part_of_width: f32| (self.area.width * part_of_width).max(self.area.body.size);
        let texts = [
            (title, Style::bold(size(0.065))),
            (subtitle, Style::regular(size(0.04))),
            (author, Style::regular(size(0.045))),
        ];
        let lines = |(text, style): &(&Option<String>, Style)| {
            text.iter()
                .map(|text| fonts.wrap(text, *style, self.area.width).len() as f32 * style.line_height())
                .sum::<f32>()
        };
        let spare = self.area.height - texts.iter().map(lines).sum::<f32>();
        self.pages.push(Page::default());
        for ((text, style), room_above) in texts.into_iter().zip([0.3, 0.04, 0.2]) {
            self.page().used += room_above * spare;
            text.iter().for_each(|text| self.write(fonts, text, style, Anchor::Middle));
        }
    }

    /// `headings` are those of all the parts that follow.
    fn add_contents(&mut self, fonts: &mut Fonts, headings: impl Iterator<Item = String>) {
        let body = self.area.body;
        self.turn_page();
        self.write(fonts, &self.design.language.phrase("book", "contents", []), self.area.heading, Anchor::Left);
        let width = self.area.width - fonts.width(" 00000", body);
        for (index, heading) in headings.enumerate() {
            self.skip(0.4);
            let lines = fonts.wrap(&heading, body, width);
            self.keep_together(lines.len() as f32 * body.line_height());
            lines.into_iter().for_each(|line| self.add(Block::Line(line, body, Anchor::Left), body.line_height()));
            let page = self.page();
            page.blocks.push(([0.0, page.used - body.line_height()], Block::PageOfHeading(index)));
        }
    }

    fn write_rules(&mut self, fonts: &mut Fonts, variant: Variant, rules: &str) {
        self.write(fonts, &self.design.language.variant_name(variant), Style::bold(self.area.body.size), Anchor::Left);
        self.write(fonts, rules, self.area.body, Anchor::Left);
    }

    fn add_rules(&mut self, fonts: &mut Fonts, book: &Book) {
        let (language, area) = (book.design.language, self.area);
        let puzzles = || book.sections.iter().flat_map(|it| &it.puzzles);
        for (variant, rules) in language.printed_rules(puzzles()).shared {
            let Some(example) = puzzles().filter(|it| it.variant() == variant).find_map(Example::for_rules_of) else {
                self.skip(1.0);
                self.write_rules(fonts, variant, &rules);
                continue;
            };
            // The example may show a rule that only some of the puzzles have.
            let unsaid = example.rules(language).filter(|rule| variant.has_open_rules() && !rules.contains(rule));
            let explanation = Vec::from_iter(unsaid.chain([language.phrase("example", example.id, [])])).join(" ");
            let grid = example.printed();
            let scale =
                (EXAMPLE_CELL / CELL).max(area.smallest_text / grid.smallest_text()).min(area.width / grid.side());
            let (height, line) = (example.height() * scale, area.body.line_height());
            let lines: usize =
                [&rules, &explanation].map(|text| fonts.wrap(text, area.body, area.width).len()).iter().sum();
            self.skip(1.0);
            self.keep_together((height + (lines + 2) as f32 * line).min(0.75 * area.height));
            self.write_rules(fonts, variant, &rules);
            self.skip(0.5);
            self.add(Block::Example(example.into(), scale), height);
            self.skip(0.5);
            self.write(fonts, &explanation, area.body, Anchor::Left);
        }
    }
}
