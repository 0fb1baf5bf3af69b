//! All that a book's maker chooses besides its puzzles.

use texts::Language;

use super::MM;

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
    /// 8 × 10 inches, a common size for puzzle books.
    EightByTen,
}

/// How a book looks: everything about it except its puzzles.
#[derive(Clone)]
pub struct Design {
    /// What stands before the puzzles.
    pub front: FrontMatter,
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
    /// Whether the file leaves out bookmarks and attachments, which printers refuse.
    pub is_for_print: bool,
}

/// The texts before the puzzles. With any of them, a book also gets a table of contents, and rules with examples.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct FrontMatter {
    /// For the title page and the head of each page.
    pub title: Option<String>,
    /// For the title page, below the title.
    pub subtitle: Option<String>,
    /// For the title page.
    pub author: Option<String>,
    /// For the back of the title page. It may have several lines.
    pub copyright: Option<String>,
    /// For a page of its own. Each of its lines is a paragraph.
    pub introduction: Option<String>,
}

impl Paper {
    /// Every size of paper.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter, Self::A5, Self::SixByNine, Self::EightByTen];

    /// The size's name in the API, such as `a4`.
    pub fn id(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::A5 => "a5",
            Self::SixByNine => "6x9",
            Self::EightByTen => "8x10",
        }
    }

    /// The width and the height of a page, in points.
    pub(super) fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [210.0 * MM, 297.0 * MM],
            Self::Letter => [612.0, 792.0],
            Self::A5 => [148.0 * MM, 210.0 * MM],
            Self::SixByNine => [432.0, 648.0],
            Self::EightByTen => [576.0, 720.0],
        }
    }
}

engine::named_by_id!(Paper);

impl Design {
    /// The numbers of puzzles that a page can be laid out for.
    pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

    pub(super) fn is_large_print(&self) -> bool {
        self.per_page == 1
    }
}
