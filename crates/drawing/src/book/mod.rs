//! Books of puzzles as PDF: `plan` decides what goes on each page, and `pages` draws it.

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

/// A PDF measures in points.
const MM: f32 = 72.0 / 25.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
    A5,
    SixByNine,
}

/// All about a book besides its puzzles.
#[derive(Clone)]
pub struct Design {
    pub title: Option<String>,
    pub paper: Paper,
    /// One of [`Self::PER_PAGE`].
    pub per_page: usize,
    pub has_solutions: bool,
    /// A puzzle's code is added to it.
    pub play_url: Option<String>,
    pub language: Language,
}

pub struct Section {
    pub title: Option<String>,
    pub puzzles: Vec<Puzzle>,
}

pub struct Book {
    pub design: Design,
    pub sections: Vec<Section>,
}

#[derive(Debug, thiserror::Error)]
pub enum BookError {
    #[error("The code of puzzle {0} is too long for a QR code that fits the page. Leave play_url out.")]
    LongCode(usize),
    #[error("The book was stopped.")]
    Stopped,
    #[error("The PDF could not be written: {0}")]
    Pdf(String),
}

impl Paper {
    pub const ALL: &[Self] = &[Self::A4, Self::Letter, Self::A5, Self::SixByNine];

    pub fn id(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::A5 => "a5",
            Self::SixByNine => "6x9",
        }
    }

    /// Its width and its height.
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
    pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
}

impl Book {
    /// `recipe` is JSON that makes the same book again. `goes_on` is asked before each page, with the number of all pages.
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
