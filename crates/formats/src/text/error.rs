use engine::Variant;
use engine::code::CodeError;
use engine::shape::ShapeError;

/// What is unpacked can grow with the square of this, to about 17 MB, and the library has no limit of its own.
pub const LONGEST_PACKED: usize = 8000;

const NO_CELL: &str = "which is neither a digit of this grid nor its mark for an empty cell";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error(
        "No puzzle was found. Expected a line of 81 cells with 0 or . for an empty one, nine rows of nine, CSV, JSON or XML."
    )]
    NoPuzzle,
    #[error("The text holds more than one puzzle.")]
    SeveralPuzzles,
    #[error("The line has {0} cells. Expected 81, with 0 or . for an empty one.")]
    CellCount(usize),
    #[error("Cell {position} is {found}, {NO_CELL}.")]
    Symbol { position: usize, found: Quoted },
    #[error("The cell in row {row}, column {column}, on line {line}, is {found}, {NO_CELL}.")]
    Cell { line: usize, row: usize, column: usize, found: Quoted },
    #[error("A spreadsheet has turned the digits into the number {0}, and they are lost. Format the column as text.")]
    Rounded(String),
    #[error("The row on line {line} has {cells} cells. Expected {expected}.")]
    RowLength { line: usize, cells: usize, expected: usize },
    #[error("In the list that starts here, row {row} has {cells} cells. Expected {expected}.")]
    ListLength { row: usize, cells: usize, expected: usize },
    #[error("The grid that starts here has {rows} rows. Expected {expected}.")]
    RowCount { rows: usize, expected: usize },
    #[error("The rows around this line differ in length, and make no grid.")]
    RaggedRows,
    #[error("The grid is {0}×{0}. The sizes are 4, 6, 9, 12 and 16.")]
    Size(usize),
    #[error("The line is longer than any that holds a puzzle.")]
    TooLong,
    #[error("The {format} is broken: {cause}. The rest of it was not read.")]
    Broken { format: &'static str, cause: String },
    #[error("The JSON holds no puzzle in a form that is supported, such as an array of rows with 0 for an empty cell.")]
    NoGridInJson,
    #[error("The XML holds no puzzle in a form that is supported, such as OpenSudoku's.")]
    NoGridInXml,
    #[error("This is {0}, a format that is not supported.")]
    Unsupported(&'static str),
    #[error("The column or field {0} holds no puzzle in a form that is supported.")]
    Field(Quoted),
    #[error("Column {0} holds no puzzle in a form that is supported.")]
    Column(usize),
    #[error("The column or field {0} holds a solution, but no puzzle stands beside it.")]
    OnlySolution(Quoted),
    #[error("The puzzle has the rule {0}, which is not supported, or not in this form.")]
    Rule(Quoted),
    #[error("The puzzle's rules speak of {0}, and rules in sentences are not supported. Name its variant instead.")]
    Prose(Quoted),
    #[error("The column or field {0} gives regions or cages in a form that is not supported.")]
    ShapeForm(Quoted),
    #[error("The field {name} comes after puzzles that were read without it. Put it before them.")]
    LateRules { name: Quoted, variant: Option<Variant> },
    #[error("The puzzle's {key} {cause}.")]
    Setter { key: Quoted, cause: String },
    #[error("The link is too large: it may hold {LONGEST_PACKED} characters, which unpack to 256 KiB.")]
    LinkTooLarge,
    #[error("This is {0}. It holds drawings and no rules. Use the puzzle's link to f-puzzles, or its JSON.")]
    OnlyDrawings(&'static str),
    #[error("This is {0} with only a short id, and nothing is fetched. Use the long link that holds the puzzle.")]
    ShortLink(&'static str),
    #[error("The line has the form of {0}, but is damaged.")]
    Damaged(&'static str),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Shape(#[from] ShapeError),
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
        write!(formatter, "'{}'", self.0.escape_debug())
    }
}
