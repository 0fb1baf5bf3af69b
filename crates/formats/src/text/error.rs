//! Why a puzzle could not be read.

use engine::Variant;
use engine::code::CodeError;
use engine::shape::ShapeError;

/// The most characters in a packed link. Its unpacked size can grow with the square of this, to about 17 MB, and the
/// library that unpacks it has no limit of its own.
pub const LONGEST_PACKED: usize = 8000;

const NO_CELL: &str = "which is neither a digit of this grid nor its mark for an empty cell";

/// Why a puzzle in a file could not be read. Its message is meant for the person who brought the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// The text holds nothing that looks like a puzzle.
    #[error(
        "No puzzle was found. Expected a line of 81 cells with 0 or . for an empty one, nine rows of nine, CSV, JSON or XML."
    )]
    NoPuzzle,
    /// The text holds several puzzles where one was expected.
    #[error("The text holds more than one puzzle.")]
    SeveralPuzzles,
    /// A line has this many cells, which make no grid.
    #[error("The line has {0} cells. Expected 81, with 0 or . for an empty one.")]
    CellCount(usize),
    /// The cell at this position of a line, numbering from 1, is neither a digit nor a mark for an empty cell.
    #[error("Cell {0} is {1}, {NO_CELL}.")]
    Symbol(usize, Quoted),
    /// The cell in this row and column, on this line of the file, is neither a digit nor a mark for an empty cell.
    #[error("The cell in row {0}, column {1}, on line {2}, is {3}, {NO_CELL}.")]
    Cell(usize, usize, usize, Quoted),
    /// A spreadsheet has rounded the puzzle's digits to this number.
    #[error("A spreadsheet has turned the digits into the number {0}, and they are lost. Format the column as text.")]
    Rounded(String),
    /// The row on this line has so many cells, and should have so many.
    #[error("The row on line {0} has {1} cells. Expected {2}.")]
    RowLength(usize, usize, usize),
    /// This row of a list in JSON or XML has so many cells, and should have so many.
    #[error("In the list that starts here, row {0} has {1} cells. Expected {2}.")]
    ListLength(usize, usize, usize),
    /// A grid has so many rows, and should have so many.
    #[error("The grid that starts here has {0} rows. Expected {1}.")]
    RowCount(usize, usize),
    /// This line, word or field is no puzzle, no rule that is applied, and not known to be harmless.
    #[error(
        "{0} was not understood. It may be a rule, or a puzzle in a form that is not supported. If it is neither, remove it."
    )]
    NotUnderstood(Quoted),
    /// The grid has this size, which is not supported.
    #[error("The grid is {0}×{0}. The sizes are 4, 6, 9, 12 and 16.")]
    Size(usize),
    /// A line is too long to be read.
    #[error("The line is longer than any that holds a puzzle.")]
    TooLong,
    /// A document in this format, `JSON` or `XML`, has this syntax error.
    #[error("The {0} is broken: {1}. The rest of it was not read.")]
    Broken(&'static str, String),
    /// Valid JSON holds no puzzle in a known form.
    #[error("The JSON holds no puzzle in a form that is supported, such as an array of rows with 0 for an empty cell.")]
    NoGridInJson,
    /// Valid XML holds no puzzle in a known form.
    #[error("The XML holds no puzzle in a form that is supported, such as OpenSudoku's.")]
    NoGridInXml,
    /// The input is in this format, which is recognised but not read.
    #[error("This is {0}, a format that is not supported.")]
    Unsupported(&'static str),
    /// The column or field of this name should hold a puzzle, but could not be read as one.
    #[error("The column or field {0} holds no puzzle in a form that is supported.")]
    Field(Quoted),
    /// The column or field of this name holds a solution without its puzzle.
    #[error("The column or field {0} holds a solution, but no puzzle stands beside it.")]
    OnlySolution(Quoted),
    /// The puzzle has this rule, which is not supported in the form given.
    #[error("The puzzle has the rule {0}, which is not supported, or not in this form.")]
    Rule(Quoted),
    /// The puzzle's rules in sentences use this word, which suggests a rule that its fields do not give.
    #[error("The puzzle's rules speak of {0}, and rules in sentences are not supported. Name its variant instead.")]
    Prose(Quoted),
    /// The column or field of this name gives regions or cages in an unknown form.
    #[error("The column or field {0} gives regions or cages in a form that is not supported.")]
    ShapeForm(Quoted),
    /// The field of this name gives a rule, perhaps only this variant, after puzzles that it may apply to.
    #[error(
        "The field {0} comes after puzzles, and may be meant for them or for the next ones. Start the file with it."
    )]
    LateRules(Quoted, Option<Variant>),
    /// This part of a setter's puzzle is invalid, for the reason that ends the sentence.
    #[error("The puzzle's {0} {1}.")]
    Setter(Quoted, String),
    /// A link that holds a puzzle is too large to unpack.
    #[error("The link is too large: it may hold {LONGEST_PACKED} characters, which unpack to 256 KiB.")]
    LinkTooLarge,
    /// The input is this kind of link, which describes how a puzzle looks and not its rules.
    #[error("This is {0}. It holds drawings and no rules. Use the puzzle's link to f-puzzles, or its JSON.")]
    OnlyDrawings(&'static str),
    /// The input is this kind of link, which holds only the id of a puzzle on another server.
    #[error("This is {0} with only a short id, and nothing is fetched. Use the long link that holds the puzzle.")]
    ShortLink(&'static str),
    /// The input looks like this format, but cannot be decoded.
    #[error("The line has the form of {0}, but is damaged.")]
    Damaged(&'static str),
    /// A puzzle code is invalid.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The puzzle's regions, cages or constraints are invalid.
    #[error(transparent)]
    Shape(#[from] ShapeError),
}

impl Unreadable {
    /// The kind of cause as the API names it, and the piece of the file that it is about.
    pub fn reason(&self) -> (&'static str, Option<&str>) {
        let (reason, Quoted(subject)) = match self {
            Self::Rule(rule) | Self::Prose(rule) => ("unsupported_rule", rule),
            Self::NotUnderstood(part) | Self::Field(part) | Self::ShapeForm(part) | Self::LateRules(part, _) => {
                ("not_understood", part)
            }
            Self::Setter(part, _) => ("unsound_part", part),
            Self::Symbol(_, cell) | Self::Cell(.., cell) => ("bad_cell", cell),
            Self::OnlyDrawings(_) => return ("only_drawings", None),
            Self::ShortLink(_) => return ("short_link", None),
            Self::Damaged(_) | Self::Broken(..) | Self::Code(_) | Self::LinkTooLarge | Self::Size(_) => {
                return ("damaged", None);
            }
            Self::SeveralPuzzles => return ("several_puzzles", None),
            _ => return ("no_puzzle", None),
        };
        (reason, Some(subject))
    }
}

/// A piece of the file, short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quoted(String);

impl From<&str> for Quoted {
    fn from(text: &str) -> Self {
        Self(text.chars().take(40).collect())
    }
}

impl std::fmt::Display for Quoted {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "'{}'", self.0.escape_debug().to_string().replace("\\'", "'"))
    }
}
