//! The request for a puzzle book, and its validation.

use drawing::book::{self, Book, Design, FrontMatter, Paper, Section};
use engine::generate::Wishes;
use engine::{Variant, code};
use serde::Deserialize;
use serde_json::json;
use shapes::{
    Checked, ClueCount, DifficultyName, KindName, LevelRequest, NameOf, Problem, RatingValue, Result, Size,
    SymmetryName, VariantName, plain, quoted, read_as, wishes_from,
};
use texts::Language;
use utoipa::ToSchema;

use super::orders::{BookOrder, SectionContent, SectionOrder};
use crate::http::ShownTextOrBlank;

pub type TitleText = ShownTextOrBlank<120>;
type Title = Checked<TitleText>;
/// A title and an author fit.
type CaptionText = ShownTextOrBlank<250>;
type PaperName = Checked<NameOf<Paper>>;

const LONGEST_COPYRIGHT: usize = 1_000;
const LONGEST_INTRODUCTION: usize = 10_000;
const LONGEST_URL: usize = 200;

/// The contents and the layout of a puzzle book.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BookRequest {
    /// The sections in the order of the book, with at most 100 puzzles in all.
    #[schema(min_items = 1, max_items = 100)]
    pub sections: Vec<BookSection>,
    /// The title for the title page and the running head. With it, or with any of the next four fields, the book
    /// gets front matter: a title page, a table of contents, and each variant's rules with an example.
    #[schema(inline)]
    pub title: Option<Title>,
    /// A line below the title.
    #[schema(inline)]
    pub subtitle: Option<Title>,
    /// The name on the title page.
    #[schema(inline)]
    pub author: Option<Title>,
    /// The text on the back of the title page. It may have several lines.
    #[schema(max_length = 1000)]
    pub copyright: Option<String>,
    /// A text before the rules. Each of its lines is a paragraph.
    #[schema(max_length = 10000)]
    pub introduction: Option<String>,
    /// Whether to leave out the bookmarks and the attachments, which printers refuse. Default: false.
    pub for_print: Option<bool>,
    /// The size of the paper. Default: `a4`.
    #[schema(inline)]
    pub paper: Option<PaperName>,
    /// The most puzzles on a page: 1 for large print, 2, 4 or 6. A page takes fewer where they would be too small.
    /// Default: 4.
    #[schema(minimum = 1, maximum = 6)]
    pub per_page: Option<i64>,
    /// Whether the solutions follow at the back. Default: true.
    pub solutions: Option<bool>,
    /// An address to which each puzzle's code is added, and which is printed as a QR code.
    #[schema(max_length = 200)]
    pub play_url: Option<String>,
    /// The symmetry of the givens of new puzzles. Default: `half_turn` up to `medium`, and else `none`.
    #[schema(inline)]
    pub symmetry: Option<SymmetryName>,
    /// The lowest rating that a new puzzle may have.
    #[schema(inline)]
    pub min_rating: Option<RatingValue>,
    /// The highest rating that a new puzzle may have.
    #[schema(inline)]
    pub max_rating: Option<RatingValue>,
    /// The most givens that a new puzzle may have.
    #[schema(inline)]
    pub max_clues: Option<ClueCount>,
    /// Two to four kinds of constraint for new `mixed` puzzles, and for those of sections that name no variant.
    #[schema(inline)]
    pub kinds: Option<Vec<KindName>>,
}

/// A section of a book. It has either a `count` of new puzzles, or `puzzle_codes`.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BookSection {
    /// The heading of the section. Default: the name of its level.
    #[schema(inline)]
    pub title: Option<Title>,
    /// The variant of the section's new puzzles. Default: `classic`.
    #[schema(inline)]
    pub variant: Option<VariantName>,
    /// The number of rows and of columns of the section's new puzzles. Default: 9.
    #[schema(inline)]
    pub size: Option<Size>,
    /// The difficulty of the section's new puzzles. Default: the easiest that has the ratings asked for.
    #[schema(inline)]
    pub difficulty: Option<DifficultyName>,
    /// The number of new puzzles to make for the section. They are printed in the order of their ratings.
    #[schema(minimum = 1, maximum = 100)]
    pub count: Option<i64>,
    /// The symmetry of the givens of the section's new puzzles. Default: the book's `symmetry`.
    #[schema(inline)]
    pub symmetry: Option<SymmetryName>,
    /// The lowest rating of the section's new puzzles. Default: the book's `min_rating`.
    #[schema(inline)]
    pub min_rating: Option<RatingValue>,
    /// The highest rating of the section's new puzzles. Default: the book's `max_rating`.
    #[schema(inline)]
    pub max_rating: Option<RatingValue>,
    /// The most givens of the section's new puzzles. Default: the book's `max_clues`.
    #[schema(inline)]
    pub max_clues: Option<ClueCount>,
    /// Two to four kinds of constraint for the section's new puzzles, which are then `mixed`. Default: the book's `kinds`.
    #[schema(inline)]
    pub kinds: Option<Vec<KindName>>,
    /// The codes of the puzzles to print instead of new ones. No puzzle may be in a book twice.
    #[schema(min_items = 1, max_items = 100)]
    pub puzzle_codes: Option<Vec<String>>,
    /// For each of `puzzle_codes`, a text of up to 250 characters to print with it, such as its title and its setter. With
    /// an empty one, the puzzle's own title and setter are printed.
    pub captions: Option<Vec<String>>,
}

impl BookRequest {
    pub fn check(self, most_puzzles: usize, language: Language) -> Result<BookOrder> {
        let wishes = wishes_from(self.symmetry, [self.min_rating, self.max_rating], self.max_clues, self.kinds);
        let total = self.sections.iter().map(|section| section.length()).fold(0, usize::saturating_add);
        if self.sections.is_empty() {
            return Err(Problem::invalid("/sections", r#"A book needs a section, such as {"count": 10}."#));
        }
        if total > most_puzzles || self.sections.len() > most_puzzles {
            let detail =
                format!("A book holds at most {most_puzzles} puzzles here. `ninefold book` makes larger ones.");
            return Err(Problem::invalid("/sections", detail));
        }
        let takes_kinds =
            |it: &BookSection| it.count.is_some() && it.variant.is_none_or(|name| name.0 == Variant::Mixed);
        if wishes.kinds.is_some() && !self.sections.iter().any(takes_kinds) {
            return Err(Problem::invalid(
                "/kinds",
                "kinds goes only with the variant mixed, and no section has new puzzles of it.",
            ));
        }
        let per_page = Design::PER_PAGE.into_iter().find(|&count| count as i64 == self.per_page.unwrap_or(4));
        let front = FrontMatter {
            title: title("/title", self.title)?,
            subtitle: title("/subtitle", self.subtitle)?,
            author: title("/author", self.author)?,
            copyright: lines::<LONGEST_COPYRIGHT>("/copyright", self.copyright)?,
            introduction: lines::<LONGEST_INTRODUCTION>("/introduction", self.introduction)?,
        };
        let design = Design {
            front,
            is_for_print: self.for_print.unwrap_or(false),
            paper: plain(self.paper).unwrap_or_default(),
            per_page: per_page.ok_or_else(|| Problem::invalid("/per_page", "per_page must be 1, 2, 4 or 6."))?,
            has_solutions: self.solutions.unwrap_or(true),
            play_url: self.play_url.filter(|url| !url.is_empty()).map(play_url).transpose()?,
            language,
        };
        let section = |(index, section): (usize, BookSection)| {
            section.check(wishes.clone()).map_err(|problem| problem.inside(&format!("/sections/{index}")))
        };
        Ok(BookOrder {
            design,
            sections: self.sections.into_iter().enumerate().map(section).collect::<Result<_, _>>()?,
        })
    }

    /// The request that makes this book again.
    pub fn recipe(Book { design, sections }: &Book) -> String {
        let section = |Section { title, puzzles, captions }: &Section| {
            let mut section = json!({"title": title, "puzzle_codes": Vec::from_iter(puzzles.iter().map(code::encode))});
            if !captions.is_empty() {
                section["captions"] = captions.iter().map(|caption| caption.as_deref().unwrap_or_default()).collect();
            }
            section
        };
        let request = json!({
            "title": design.front.title,
            "subtitle": design.front.subtitle,
            "author": design.front.author,
            "copyright": design.front.copyright,
            "introduction": design.front.introduction,
            "paper": design.paper.id(),
            "per_page": design.per_page,
            "solutions": design.has_solutions,
            "play_url": design.play_url,
            "sections": sections.iter().map(section).collect::<Vec<_>>(),
        });
        format!("{request:#}\n")
    }
}

impl BookSection {
    fn length(&self) -> usize {
        self.puzzle_codes.as_ref().map_or_else(|| self.count.and_then(|it| it.try_into().ok()).unwrap_or(0), Vec::len)
    }

    fn check(self, mut of_the_book: Wishes) -> Result<SectionOrder> {
        let level = LevelRequest::new(self.variant, self.size, self.difficulty);
        let own = wishes_from(self.symmetry, [self.min_rating, self.max_rating], self.max_clues, self.kinds);
        of_the_book.kinds.take_if(|_| level.variant.is_some_and(|variant| variant != Variant::Mixed));
        let names_a_level = level.variant.is_some() || level.size.is_some() || level.difficulty.is_some();
        if self.captions.as_ref().is_some_and(|it| Some(it.len()) != self.puzzle_codes.as_ref().map(Vec::len)) {
            return Err(Problem::invalid("/captions", "captions needs one text for each of puzzle_codes."));
        }
        let caption = |(index, text): (usize, String)| {
            let field = format!("/captions/{index}");
            printable(&field, read_as::<CaptionText>(&field, text)?)
        };
        let captions = self.captions.into_iter().flatten().enumerate().map(caption).collect::<Result<_>>()?;
        let content = match (self.count, self.puzzle_codes) {
            (Some(count @ 1..), None) => {
                SectionContent::New { order: level.order(own.or(of_the_book))?, count: count as usize }
            }
            (_, None) => return Err(Problem::invalid("/count", "A section needs a count from 1, or puzzle_codes.")),
            (None, Some(codes)) if !codes.is_empty() && !names_a_level && own.is_empty() => {
                SectionContent::Codes(codes)
            }
            (_, Some(_)) => {
                let detail =
                    "puzzle_codes needs at least one code, and goes with no other field but title and captions.";
                return Err(Problem::invalid("/puzzle_codes", detail));
            }
        };
        Ok(SectionOrder { title: title("/title", self.title)?, content, captions })
    }
}

fn title(field: &str, title: Option<Title>) -> Result<Option<String>> {
    printable(field, plain(title).flatten())
}

/// A text of several lines, each with its white space made plain.
fn lines<const MAX: usize>(field: &str, text: Option<String>) -> Result<Option<String>> {
    let text = text.unwrap_or_default();
    let plain_line = |line: &str| Vec::from_iter(line.split([' ', '\t']).filter(|word| !word.is_empty())).join(" ");
    let lines = Vec::from_iter(text.trim_start_matches('\u{feff}').trim().lines().map(plain_line));
    let as_one_line = printable(field, read_as::<ShownTextOrBlank<MAX>>(field, lines.join(" "))?)?;
    Ok(as_one_line.map(|_| lines.join("\n")))
}

fn printable(field: &str, text: Option<String>) -> Result<Option<String>> {
    let Some(missing) = text.as_deref().and_then(book::unprintable) else { return Ok(text) };
    let (number, text) = (u32::from(missing), quoted(&text.unwrap_or_default()));
    Err(Problem::invalid(
        field,
        format!("The book's font has no {missing:?} (U+{number:04X}). Write {text} without it."),
    ))
}

fn play_url(url: String) -> Result<String> {
    let has_scheme = url.split_once("://").is_some_and(|(scheme, rest)| !scheme.is_empty() && !rest.is_empty());
    let is_sound = has_scheme && url.len() <= LONGEST_URL && url.bytes().all(|byte| byte.is_ascii_graphic());
    let detail = format!(
        "play_url must be an address of at most {LONGEST_URL} visible ASCII characters, such as https://example.com/?puzzle="
    );
    is_sound.then_some(url).ok_or_else(|| Problem::invalid("/play_url", detail))
}
