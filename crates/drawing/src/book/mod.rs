//! Books of puzzles as PDF. A [`Book`] is a [`Design`] and its [`Section`]s of puzzles.

mod area;
mod arrangement;
mod canvas;
mod design;
mod examples;
mod font;
mod front;
mod pages;
mod plan;
mod qr;
mod sections;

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

pub use self::design::{Design, FrontMatter, Paper};
pub use self::font::unprintable;

/// One millimetre in points, the unit of PDF.
const MM: f32 = 72.0 / 25.4;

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
    /// The puzzle with this number has marks that would run into each other at the least size of text.
    #[error(
        "Puzzle {0} has marks that do not fit its cells in print of this size. Choose a larger paper, or more per_page."
    )]
    SmallMarks(usize),
    /// The caller asked to stop before the last page.
    #[error("The book was stopped.")]
    Stopped,
    /// The PDF library failed, for this reason.
    #[error("The PDF could not be written: {0}")]
    Pdf(String),
}

impl Book {
    /// Writes the book as a PDF, with the puzzles' codes and `recipe` attached as files unless it is for print.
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
            page.heading.iter().for_each(|name| outline.push_child(OutlineNode::new(name.clone(), start.clone())));
        }
        let metadata = Metadata::new().language(self.design.language.tag().into()).creator("Ninefold".into());
        let FrontMatter { title, author, .. } = self.design.front.clone();
        document.set_metadata(title.into_iter().fold(metadata, Metadata::title).authors(author.into_iter().collect()));
        if !self.design.is_for_print {
            document.set_outline(outline);
            self.attach(recipe, &mut document);
        }
        document.finish().map_err(|cause| BookError::Pdf(format!("{cause:?}")))
    }

    fn attach(&self, recipe: String, document: &mut Document) {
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
    }
}
