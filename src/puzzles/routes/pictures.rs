//! The routes that draw a puzzle as SVG or PNG.

use actix_web::HttpRequest;
use actix_web::web::{Data, Path};
use drawing::Picture;
use serde::Deserialize;
use shapes::{Checked, Problem, Result, Within, plain};
use utoipa::IntoParams;

use super::fetching::blame_code;
use crate::http::{Query, Reply, Route, reply, route};
use crate::puzzles::Puzzles;
use crate::puzzles::look::{LookParameters, Posted, png, svg};

pub const ROUTES: &[Route] = &[PUZZLE_SVG, PUZZLE_PNG];

type StepIndex = Checked<Within<usize, 0, 10_000>>;

/// What a puzzle's picture shows beside the givens.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PictureParameters {
    /// Whether to fill in the solution. Default: false.
    solution: Option<bool>,
    /// The index of the step to draw among the `steps` of the puzzle's walkthrough, counting from 0.
    #[param(inline)]
    step: Option<StepIndex>,
}

const PUZZLE_SVG: Route = route!(puzzle_svg, access: Anyone, cost: 20, answer: Small, examples: []);

/// Draw a puzzle as SVG
#[utoipa::path(
    get, path = "/v1/puzzles/{code}/image.svg", tag = "Pictures", operation_id = "getPuzzleSvg",
    params(PictureParameters, LookParameters, Posted),
    responses(
        (status = 200, description = "A picture to post or print", content_type = "image/svg+xml"),
        (status = 422, description = "`invalid_puzzle` or `invalid_request`"),
    ),
)]
async fn puzzle_svg(
    puzzles: Data<Puzzles>,
    request: HttpRequest,
    code: Path<String>,
    Query(parameters): Query<PictureParameters>,
    Query(look): Query<LookParameters>,
) -> Reply {
    let look = look.into();
    svg(&request, reply::cached(reply::A_DAY), &parameters.picture(&puzzles, &code).await?, look)
}

const PUZZLE_PNG: Route = route!(puzzle_png, access: Anyone, cost: 20, answer: Large, examples: []);

/// Draw a puzzle as PNG
#[utoipa::path(
    get, path = "/v1/puzzles/{code}/image.png", tag = "Pictures", operation_id = "getPuzzlePng",
    params(PictureParameters, LookParameters, Posted),
    responses(
        (status = 200, description = "A picture to post or print", content_type = "image/png"),
        (status = 422, description = "`invalid_puzzle` or `invalid_request`"),
    ),
)]
async fn puzzle_png(
    puzzles: Data<Puzzles>,
    request: HttpRequest,
    code: Path<String>,
    Query(parameters): Query<PictureParameters>,
    Query(look): Query<LookParameters>,
) -> Reply {
    let look = look.into();
    png(&request, reply::cached(reply::A_DAY), &puzzles, parameters.picture(&puzzles, &code).await?, look).await
}

impl PictureParameters {
    async fn picture(&self, puzzles: &Puzzles, code: &str) -> Result<Picture> {
        let picture = match (plain(self.step), self.solution.unwrap_or(false)) {
            (Some(_), true) => return Err(Problem::invalid("step", "Ask for a step or for the solution, not both.")),
            (Some(step), false) => puzzles.picture_of_step(code, step).await,
            (None, is_solved) => puzzles.puzzle_by_code(code).await.map(|it| Picture::of_puzzle(it, is_solved)),
        };
        picture.map_err(blame_code)
    }
}
