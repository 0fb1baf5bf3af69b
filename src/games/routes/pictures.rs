//! A game's board as a picture or as text, and the picture that anybody with its address can see.

use actix_web::http::{StatusCode, header};
use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse};
use serde::{Deserialize, Serialize};
use shapes::{Problem, read_id};
use utoipa::{IntoParams, ToSchema};

use crate::games::Games;
use crate::games::pictures::Share;
use crate::games::refusals::SHARE_NOT_FOUND;
use crate::games::shapes::HintParameters;
use crate::http::{Query, Reply, Route, reply, route};
use crate::players::Credential;
use crate::puzzles::{LookParameters, Posted, Puzzles, png, svg};

pub const ROUTES: &[Route] = &[GAME_SVG, GAME_PNG, GAME_TEXT, SHARE_GAME, UNSHARE_GAME, SHARED_PNG];

const GAME_SVG: Route = route!(game_svg, access: Player, cost: 1, answer: Small, examples: []);

/// Draw a game as SVG
#[utoipa::path(
    get, path = "/v1/games/{id}/image.svg", tag = "Pictures", operation_id = "getGameSvg",
    params(LookParameters, HintParameters, Posted),
    responses(
        (status = 200, description = "The board as it stands", content_type = "image/svg+xml"),
        (status = 409, description = "`game_paused`"),
    ),
)]
async fn game_svg(
    games: Data<Games>,
    request: HttpRequest,
    credential: Credential,
    id: Path<String>,
    Query(look): Query<LookParameters>,
    Query(hint): Query<HintParameters>,
) -> Reply {
    let (look, picture) = (look.into(), games.picture_of_game(&credential, read_id(&id), hint.is_wanted()).await?);
    svg(&request, reply::uncached(StatusCode::OK), &picture, look)
}

const GAME_PNG: Route = route!(game_png, access: Player, cost: 20, answer: Large, examples: []);

/// Draw a game as PNG
#[utoipa::path(
    get, path = "/v1/games/{id}/image.png", tag = "Pictures", operation_id = "getGamePng",
    params(LookParameters, HintParameters, Posted),
    responses(
        (status = 200, description = "The board as it stands", content_type = "image/png"),
        (status = 409, description = "`game_paused`"),
    ),
)]
async fn game_png(
    games: Data<Games>,
    puzzles: Data<Puzzles>,
    request: HttpRequest,
    credential: Credential,
    id: Path<String>,
    Query(look): Query<LookParameters>,
    Query(hint): Query<HintParameters>,
) -> Reply {
    let (look, picture) = (look.into(), games.picture_of_game(&credential, read_id(&id), hint.is_wanted()).await?);
    png(&request, reply::uncached(StatusCode::OK), &puzzles, picture, look).await
}

/// How a game is written as text.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct TextParameters {
    /// Whether to number the rows and columns, as hints name them. Default: false.
    coordinates: Option<bool>,
}

const GAME_TEXT: Route = route!(game_text, access: Player, cost: 1, answer: Small, examples: []);

/// Write a game's board as text
///
/// A framed board for a fixed-width font. Cages and constraints are listed below it.
#[utoipa::path(
    get, path = "/v1/games/{id}/board.txt", tag = "Pictures", operation_id = "getGameText",
    params(TextParameters, Posted),
    responses(
        (status = 200, description = "The board as it stands", content_type = "text/plain", body = String),
        (status = 409, description = "`game_paused`"),
    ),
)]
async fn game_text(
    games: Data<Games>,
    credential: Credential,
    id: Path<String>,
    query: Query<TextParameters>,
) -> Reply {
    let picture = games.picture_of_game(&credential, read_id(&id), false).await?;
    let text = picture.to_text(query.0.coordinates.unwrap_or(false));
    Ok(reply::uncached(StatusCode::OK).content_type(header::ContentType::plaintext()).body(text))
}

/// A link to a game's picture that can be shared.
#[derive(Serialize, ToSchema)]
struct SharedPicture {
    /// The picture's path on this server. It needs no token, and takes the parameters of the game's own picture.
    url: String,
}

const SHARE_GAME: Route = route!(share_game, access: Player, cost: 4, answer: Small, examples: []);

/// Share a game's picture
///
/// Gives a path that shows the board to anybody, and allows nothing else. Asking again gives the same one.
#[utoipa::path(
    post, path = "/v1/games/{id}/share", tag = "Pictures", operation_id = "shareGame",
    responses(
        (status = 200, description = "The picture's path", body = SharedPicture),
        (status = 409, description = "`not_in_a_race`, or `puzzle_locked` in a ranked collection that has not closed"),
    ),
)]
async fn share_game(games: Data<Games>, credential: Credential, id: Path<String>) -> Reply {
    let share = games.share_game(&credential, read_id(&id), true).await?;
    let share = share.ok_or_else(|| Problem::internal("a shared game has no secret"))?.reveal();
    Ok(reply::uncached(StatusCode::OK).json(SharedPicture { url: format!("/v1/shared/{share}/image.png") }))
}

const UNSHARE_GAME: Route = route!(unshare_game, access: Player, cost: 4, answer: Small, examples: []);

/// Stop sharing a game's picture
#[utoipa::path(
    delete, path = "/v1/games/{id}/share", tag = "Pictures", operation_id = "unshareGame",
    responses((status = 204, description = "The path no longer works")),
)]
async fn unshare_game(games: Data<Games>, credential: Credential, id: Path<String>) -> Reply {
    games.share_game(&credential, read_id(&id), false).await?;
    Ok(HttpResponse::NoContent().finish())
}

const SHARED_PNG: Route = route!(shared_png, access: Public, cost: 20, answer: Large, examples: []);

/// See a shared game
#[utoipa::path(
    get, path = "/v1/shared/{share}/image.png", tag = "Pictures", operation_id = "getSharedPng",
    params(LookParameters, HintParameters, Posted),
    responses(
        (status = 200, description = "The board as it stands", content_type = "image/png"),
        (status = 409, description = "`game_paused`"),
    ),
)]
async fn shared_png(
    games: Data<Games>,
    puzzles: Data<Puzzles>,
    request: HttpRequest,
    share: Path<String>,
    Query(look): Query<LookParameters>,
    Query(hint): Query<HintParameters>,
) -> Reply {
    let (look, share) = (look.into(), Share::parse(&share).ok_or(SHARE_NOT_FOUND)?);
    let picture = games.shared_picture(&share, hint.is_wanted()).await?;
    png(&request, reply::uncached(StatusCode::OK), &puzzles, picture, look).await
}
