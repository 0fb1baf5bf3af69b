//! The routes that create, list, read and delete games.

use actix_web::http::{StatusCode, header};
use actix_web::web::Data;
use actix_web::{HttpResponse, delete, get, post};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::extract::{Body, Head, Query};
use super::paging::PageParameters;
use super::problem::{Code, Problem};
use super::reply::{self, Reply};
use super::shapes::GameBody;
use super::spec::Keyed;
use super::{input, json, paging};
use crate::play::{RulesRequest, Status};
use crate::service::{GameFilter, IdempotencyKey, NewGame, PuzzleChoice, Service, Token};
use crate::store::{GameId, Id};
use crate::sudoku::Variant;

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(create_game).service(list_games).service(get_game).service(delete_game);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewGameRequest {
    /// Default: `classic`.
    variant: Option<String>,
    /// Default: 9.
    #[schema(minimum = 1, maximum = 16)]
    size: Option<i64>,
    /// Default: `easy`. `GET /v1/variants` lists the levels.
    difficulty: Option<String>,
    /// `strict` marks and counts wrong entries; `relaxed` does not. Default: the variant's `default_mode`.
    mode: Option<String>,
    /// In `strict`, the attempt is lost at this many mistakes. 0 means no limit. Default: 3.
    #[schema(minimum = 0, maximum = 1000)]
    mistake_limit: Option<i64>,
    /// Whether an entered digit leaves the notes of the cells that it sees. Default: false.
    auto_clean_notes: Option<bool>,
    /// The id of a game to delete in the same commit. Its settings carry over unless given.
    replaces: Option<String>,
    /// That game's version as you last saw it. If it has moved on, the answer is 409.
    #[schema(minimum = 0)]
    replaces_version: Option<i64>,
    /// Plays this puzzle instead of a new one.
    puzzle_code: Option<String>,
    /// Plays the daily puzzle of this date, `YYYY-MM-DD` or `today` (UTC). It is `strict` with a limit of 3, as
    /// ranking needs, unless you ask for other rules.
    daily_date: Option<String>,
}

impl NewGameRequest {
    fn check(self) -> Result<NewGame, Problem> {
        if self.replaces_version.is_some() && self.replaces.is_none() {
            return Err(Problem::invalid("/replaces_version", "replaces_version needs replaces, the id of that game."));
        }
        let puzzle = match (self.puzzle_code, self.daily_date) {
            (None, None) => PuzzleChoice::Fresh,
            (Some(code), None) => PuzzleChoice::Code(code),
            (None, Some(date)) => PuzzleChoice::Daily(input::daily_date("/daily_date", &date)?),
            (Some(_), Some(_)) => {
                return Err(Problem::invalid("/daily_date", "Give puzzle_code or daily_date, not both."));
            }
        };
        Ok(NewGame {
            level: input::level("/", self.variant.as_deref(), self.size, self.difficulty.as_deref())?,
            rules: RulesRequest {
                mode: input::optional_named("/mode", self.mode.as_deref())?,
                mistake_limit: input::optional_within("/mistake_limit", self.mistake_limit, 0..=1000)?,
                auto_clean_notes: self.auto_clean_notes,
            },
            replaces: self.replaces.as_deref().map(input::id),
            replaces_version: input::version("/replaces_version", self.replaces_version)?,
            puzzle,
        })
    }
}

/// Create a game
///
/// With no body, an easy classic game. The clock starts now.
#[utoipa::path(tag = "Games", operation_id = "createGame", security(("token" = [])), params(Keyed), request_body = NewGameRequest, responses(
    (status = 200, description = "Your unfinished game of this daily puzzle, as it stands", body = GameBody, headers(("Location" = String, description = "The game's path"))),
    (status = 201, description = "The new game", body = GameBody, headers(("Location" = String, description = "The game's path"))),
    (status = 404, description = "`not_found`: the game in `replaces`, or the one that a repeated request created, is gone; or `daily_not_open`"),
    (status = 409, description = "`version_conflict` or `too_many_games`"),
    (status = 422, description = "`invalid_request`, `level_unavailable`, `invalid_puzzle` or `idempotency_key_reused`"),
))]
#[post("/v1/games")]
async fn create_game(
    service: Data<Service>,
    token: Head<Token>,
    key: Head<Option<IdempotencyKey>>,
    body: Body<NewGameRequest>,
) -> Reply {
    let created = service.create_game(&token.0, key.0, body.0.check()?).await;
    let created = created.map_err(|error| {
        Problem::from(error).blaming(Code::InvalidPuzzle, "/puzzle_code").blaming(Code::DailyNotOpen, "/daily_date")
    })?;
    let location = (header::LOCATION, format!("/v1/games/{}", created.view.id));
    let status = if created.is_new { StatusCode::CREATED } else { StatusCode::OK };
    json::with_game(reply::keyed(status, created.replayed).insert_header(location), &GameBody::full(&created.view))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ListParameters {
    /// Only games of this variant.
    variant: Option<String>,
    /// Only games in one of these statuses, separated by commas: `playing`, `paused`, `completed`, `game_over`.
    status: Option<String>,
}

impl ListParameters {
    fn check(self, page: &PageParameters) -> Result<GameFilter, Problem> {
        let position = |bytes: [u8; 20]| {
            let (played, id) = paging::split(bytes);
            (u64::from_be_bytes(played), Id(id))
        };
        Ok(GameFilter {
            variants: input::some_of("variant", self.variant.as_deref(), Variant::ALL)?,
            statuses: input::some_of("status", self.status.as_deref(), Status::ALL)?,
            limit: page.limit()?,
            after: page.cursor()?.map(position),
        })
    }
}

#[derive(Serialize, ToSchema)]
struct GameList {
    items: Vec<GameBody>,
    /// Left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// List your games
///
/// The last played comes first. The games have no `puzzle` and no `board`.
#[utoipa::path(tag = "Games", operation_id = "listGames", security(("token" = [])), params(ListParameters, PageParameters), responses(
    (status = 200, description = "A page of games", body = GameList),
))]
#[get("/v1/games")]
async fn list_games(
    service: Data<Service>,
    token: Head<Token>,
    parameters: Head<Query<ListParameters>>,
    page: Head<Query<PageParameters>>,
) -> Reply {
    let page = service.games(&token.0, parameters.0.0.check(&page.0.0)?).await?;
    let next_cursor = page.next.map(|(played, id)| paging::cursor(&[&played.to_be_bytes()[..], &id.0].concat()));
    let items = page.games.iter().map(GameBody::summary).collect();
    Ok(reply::uncached(StatusCode::OK).json(GameList { items, next_cursor }))
}

/// Read a game
#[utoipa::path(tag = "Games", operation_id = "getGame", security(("token" = [])), responses(
    (status = 200, description = "The game", body = GameBody),
))]
#[get("/v1/games/:id")]
async fn get_game(service: Data<Service>, token: Head<Token>, id: Head<GameId>) -> Reply {
    Ok(reply::uncached(StatusCode::OK).json(GameBody::full(&service.game(&token.0, id.0).await?)))
}

/// Delete a game
///
/// An attempt that has not ended is not counted in the statistics.
#[utoipa::path(tag = "Games", operation_id = "deleteGame", security(("token" = [])), responses(
    (status = 204, description = "The game is gone"),
))]
#[delete("/v1/games/:id")]
async fn delete_game(service: Data<Service>, token: Head<Token>, id: Head<GameId>) -> Reply {
    service.delete_game(&token.0, id.0).await?;
    Ok(HttpResponse::NoContent().finish())
}
