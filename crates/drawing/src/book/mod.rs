//! Books of puzzles as PDF. A [`Book`] is a [`Design`] and its [`Section`]s of puzzles.

mod canvas;
mod font;
mod pages;
mod plan;
mod qr;

use engine::{Puzzle, code};
use krilla::Document;
use krilla::destination::XyzDestination;
use krilla::embed::{AssociationKind, EmbeddedFile, MimeType};
use krilla::geom::Point;
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;

use self::canvas::Canvas;
use self::font::Fonts;
use self::plan::Plan;
use texts::Language;

pub use self::font::unprintable;

/// One millimetre in points, the unit of PDF.
const MM: f32 = 72.0 / 25.4;

/// The size of a book's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
    /// 148 × 210 mm.
    A5,
    /// 6 × 9 inches, a common size for paperbacks.
    SixByNine,
}

/// How a book looks: everything about it except its puzzles.
#[derive(Clone)]
pub struct Design {
    /// The title, for a title page and the head of each page. Without one the book has neither.
    pub title: Option<String>,
    /// The size of the pages.
    pub paper: Paper,
    /// The most puzzles on one page, which must be one of [`Self::PER_PAGE`].
    pub per_page: usize,
    /// Whether the solutions are printed at the back.
    pub has_solutions: bool,
    /// If set, each puzzle gets a QR code of this address followed by the puzzle's code.
    pub play_url: Option<String>,
    /// The language of the headings, captions and rules.
    pub language: Language,
}

/// A run of puzzles that starts on a new page, under a heading and their rules.
pub struct Section {
    /// The heading. Without one, the section is named after its puzzles' level, if they share one.
    pub title: Option<String>,
    /// The puzzles, in order.
    pub puzzles: Vec<Puzzle>,
    /// A text to print with each puzzle, such as its title and its setter. Puzzles beyond the end of this list have none.
    pub captions: Vec<Option<String>>,
}

/// A book of puzzles, ready to be written as PDF.
pub struct Book {
    /// How the book looks.
    pub design: Design,
    /// The sections, in order. Puzzles are numbered through all of them.
    pub sections: Vec<Section>,
}

/// Why a book could not be written.
#[derive(Debug, thiserror::Error)]
pub enum BookError {
    /// The QR code of the puzzle with this number would be too large for the page.
    #[error("The code of puzzle {0} is too long for a QR code that fits the page. Leave play_url out.")]
    LongCode(usize),
    /// The caller asked to stop before the last page.
    #[error("The book was stopped.")]
    Stopped,
    /// The PDF library failed, for this reason.
    #[error("The PDF could not be written: {0}")]
    Pdf(String),
}

impl Paper {
    /// Every size of paper.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter, Self::A5, Self::SixByNine];

    /// The size's name in the API, such as `a4`.
    pub fn id(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::A5 => "a5",
            Self::SixByNine => "6x9",
        }
    }

    /// The width and the height of a page, in points.
    fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [210.0 * MM, 297.0 * MM],
            Self::Letter => [612.0, 792.0],
            Self::A5 => [148.0 * MM, 210.0 * MM],
            Self::SixByNine => [432.0, 648.0],
        }
    }
}

engine::named_by_id!(Paper);

impl Design {
    /// The numbers of puzzles that a page can be laid out for.
    pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
}

impl Book {
    /// Writes the book as a PDF, with the puzzles' codes and `recipe` attached as files.
    ///
    /// `recipe` is JSON that makes the same book again. `goes_on` is called before each page with the total number of
    /// pages, and stops the work by returning false.
    pub fn to_pdf(&self, recipe: String, mut goes_on: impl FnMut(usize) -> bool) -> Result<Vec<u8>, BookError> {
        let failed = |what: &str| BookError::Pdf(what.into());
        let (fonts, [width, height]) = (&mut Fonts::new().ok_or(failed("no font"))?, self.design.paper.size());
        let (plan, mut document, mut outline) = (Plan::of(self, fonts)?, Document::new(), Outline::new());
        for (index, page) in plan.pages.iter().enumerate() {
            goes_on(plan.pages.len()).then_some(()).ok_or(BookError::Stopped)?;
            let mut sheet = document.start_page_with(PageSettings::from_wh(width, height).ok_or(failed("no size"))?);
            pages::draw(&mut Canvas { surface: sheet.surface(), fonts }, &plan, index);
            let start = XyzDestination::new(index, Point::from_xy(0.0, 0.0));
            page.bookmark.iter().for_each(|name| outline.push_child(OutlineNode::new(name.clone(), start.clone())));
        }
        let metadata = Metadata::new().language(self.design.language.tag().into()).creator("Ninefold".into());
        document.set_metadata(self.design.title.iter().cloned().fold(metadata, Metadata::title));
        document.set_outline(outline);
        let codes = self.sections.iter().flat_map(|it| &it.puzzles).map(|it| code::encode(it) + "\n").collect();
        for (name, media_type, text) in
            [("puzzles.txt", "text/plain", codes), ("book.json", "application/json", recipe)]
        {
            document.embed_file(EmbeddedFile {
                path: name.into(),
                mime_type: MimeType::new(media_type),
                description: None,
                association_kind: AssociationKind::Source,
                data: String::into_bytes(text).into(),
                modification_date: None,
                compress: Some(true),
                location: None,
            });
        }
        document.finish().map_err(|cause| BookError::Pdf(format!("{cause:?}")))
    }
}
