use actix_web::http::{StatusCode, header};
use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponseBuilder, get};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;

use super::extract::{FromHead, Head, PuzzleCode, Query};
use super::problem::Problem;
use super::puzzles::blame_code;
use super::reply::{self, Reply};
use crate::present::Picture;
use crate::service::{Service, Token};
use crate::store::GameId;

pub const PLAIN_BYTES: &str = "application/octet-stream";

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(game_svg).service(game_png).service(puzzle_svg).service(puzzle_png);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PictureParameters {
    /// Whether to fill in the solution. Default: false.
    solution: Option<bool>,
}

/// Draw a game as SVG
#[utoipa::path(tag = "Pictures", operation_id = "getGameSvg", security(("token" = [])), responses(
    (status = 200, description = "The board as it stands", content_type = "image/svg+xml"),
    (status = 409, description = "`game_paused`"),
))]
#[get("/v1/games/:id/image.svg")]
async fn game_svg(service: Data<Service>, request: HttpRequest, token: Head<Token>, id: Head<GameId>) -> Reply {
    svg(&request, reply::uncached(StatusCode::OK), &service.picture_of_game(&token.0, id.0).await?)
}

/// Draw a game as PNG
#[utoipa::path(tag = "Pictures", operation_id = "getGamePng", security(("token" = [])), responses(
    (status = 200, description = "The board as it stands", content_type = "image/png"),
    (status = 409, description = "`game_paused`"),
))]
#[get("/v1/games/:id/image.png")]
async fn game_png(service: Data<Service>, request: HttpRequest, token: Head<Token>, id: Head<GameId>) -> Reply {
    png(&request, reply::uncached(StatusCode::OK), &service, service.picture_of_game(&token.0, id.0).await?).await
}

/// Draw a puzzle as SVG
#[utoipa::path(tag = "Pictures", operation_id = "getPuzzleSvg", params(PictureParameters), responses(
    (status = 200, description = "A picture to post or print", content_type = "image/svg+xml"),
    (status = 422, description = "`invalid_puzzle` or `invalid_request`"),
))]
#[get("/v1/puzzles/:code/image.svg")]
async fn puzzle_svg(service: Data<Service>, request: HttpRequest, parameters: Head<Query<PictureParameters>>) -> Reply {
    svg(&request, reply::cached(reply::A_DAY), &parameters.0.0.picture(&service, &request).await?)
}

/// Draw a puzzle as PNG
#[utoipa::path(tag = "Pictures", operation_id = "getPuzzlePng", params(PictureParameters), responses(
    (status = 200, description = "A picture to post or print", content_type = "image/png"),
    (status = 422, description = "`invalid_puzzle` or `invalid_request`"),
))]
#[get("/v1/puzzles/:code/image.png")]
async fn puzzle_png(service: Data<Service>, request: HttpRequest, parameters: Head<Query<PictureParameters>>) -> Reply {
    png(&request, reply::cached(reply::A_DAY), &service, parameters.0.0.picture(&service, &request).await?).await
}

impl PictureParameters {
    async fn picture(&self, service: &Service, request: &HttpRequest) -> Result<Picture, Problem> {
        let PuzzleCode(code) = PuzzleCode::from_head(request)?;
        let puzzle = service.puzzle_by_code(&code).await.map_err(blame_code)?;
        Ok(Picture::of_puzzle(puzzle, self.solution.unwrap_or(false)))
    }
}

fn svg(request: &HttpRequest, response: HttpResponseBuilder, picture: &Picture) -> Reply {
    Ok(typed(request, response, "image/svg+xml").body(picture.to_svg()))
}

async fn png(request: &HttpRequest, response: HttpResponseBuilder, service: &Service, picture: Picture) -> Reply {
    Ok(typed(request, response, "image/png").body(service.render(picture).await?))
}

/// Some generated clients know no image types, and can only ask for plain bytes.
fn typed(request: &HttpRequest, mut response: HttpResponseBuilder, image_type: &str) -> HttpResponseBuilder {
    let wants_bytes = request.headers().get(header::ACCEPT).is_some_and(|wanted| wanted == PLAIN_BYTES);
    response.content_type(if wants_bytes { PLAIN_BYTES } else { image_type }).append_header((header::VARY, "Accept"));
    response
}
