//! Puzzles for print and for other programs.

use actix_web::HttpRequest;
use actix_web::http::{StatusCode, header};
use actix_web::web::{Data, Path};
use formats::export::Format;
use serde::Deserialize;
use serde_json::json;
use shapes::{Checked, NameOf};
use utoipa::IntoParams;

use super::fetching::blame_code;
use crate::http::{Body, EXAMPLE_CODE, Query, Reply, Route, Translated, Wanted, reply, route};
use crate::puzzles::Puzzles;
use crate::puzzles::book_request::BookRequest;

pub const ROUTES: &[Route] = &[MAKE_BOOK, EXPORT_PUZZLE];

type FormatName = Checked<NameOf<Format>>;

const MOST_PUZZLES: usize = 100;

const MAKE_BOOK: Route = route!(make_book, access: Anyone, cost: 200, answer: Large, examples: [
    ("A small book", json!({"title": "Sunday Sudoku", "symmetry": "half_turn", "sections": [
        {"difficulty": "easy", "count": 4}, {"title": "For the brave", "difficulty": "hard", "count": 4},
    ]})),
    ("One puzzle in large print", json!({"per_page": 1, "solutions": false, "sections": [{"puzzle_codes": [EXAMPLE_CODE]}]})),
]);

/// Make a book
///
/// A PDF of up to 100 puzzles, none of them a copy of another. Unless it is `for_print`, it carries their codes as `puzzles.txt`, and as `book.json`
/// the request that makes it again.
#[utoipa::path(
    post, path = "/v1/books", tag = "Publishing", operation_id = "makeBook",
    params(Translated), request_body = BookRequest,
    responses(
        (status = 200, description = "The book", content_type = "application/pdf"),
        (status = 422, description = "`invalid_request`, `invalid_puzzle` or `level_unavailable`"),
    ),
)]
async fn make_book(
    puzzles: Data<Puzzles>,
    request: HttpRequest,
    Wanted(language): Wanted,
    body: Body<BookRequest>,
) -> Reply {
    let pdf = puzzles.book(body.0.check(MOST_PUZZLES, language)?, BookRequest::recipe).await?;
    let mut response =
        reply::as_file(&request, reply::in_language(reply::uncached(StatusCode::OK), language), "application/pdf");
    Ok(response.insert_header((header::CONTENT_DISPOSITION, r#"attachment; filename="sudoku.pdf""#)).body(pdf))
}

/// The format in which a puzzle is exported.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ExportParameters {
    /// The kind of file to write.
    #[param(inline, example = "fpuzzles")]
    format: FormatName,
}

const EXPORT_PUZZLE: Route = route!(export_puzzle, access: Anyone, cost: 20, answer: Small, examples: []);

/// Export a puzzle
///
/// A file for another program or, as `sudokupad`, a link. The answer is text in UTF-8, whatever the format.
#[utoipa::path(
    get, path = "/v1/puzzles/{code}/export", tag = "Publishing", operation_id = "exportPuzzle",
    params(ExportParameters, Translated),
    responses(
        (status = 200, description = "The file", content_type = "text/plain", body = String),
        (status = 422, description = "`invalid_puzzle`, or `invalid_request`, also for a format that cannot hold the rules"),
    ),
)]
async fn export_puzzle(
    puzzles: Data<Puzzles>,
    Wanted(language): Wanted,
    code: Path<String>,
    query: Query<ExportParameters>,
) -> Reply {
    let Checked(format) = query.0.format;
    let file = puzzles.export_puzzle(&code, format, language).await.map_err(blame_code)?;
    let extension = match format {
        Format::Sdk | Format::OpenSudoku | Format::Ipuz => format.id(),
        Format::FPuzzles => "json",
        Format::Line | Format::SudokuPad | Format::Text => "txt",
    };
    let mut response = reply::in_language(reply::cached(reply::A_DAY), language);
    response.insert_header((header::CONTENT_DISPOSITION, format!(r#"attachment; filename="sudoku.{extension}""#)));
    Ok(response.content_type(header::ContentType::plaintext()).body(file))
}
