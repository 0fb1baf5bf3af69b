//! The routes that create, list, read, change and delete games.

use actix_web::http::StatusCode;
use actix_web::http::header::{self, EntityTag};
use actix_web::web::Path;
use actix_web::{HttpRequest, HttpResponse};
use engine::Variant;
use play::ids::GameId;
use play::{RulesRequest, Status, Unranked};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use crate::api::extract::Wanted;
use crate::api::extract::paging::{self, PageParameters};
use crate::api::extract::{Body, OptionalKey, Query, input, text};
use crate::api::problem::Problem;
use crate::api::reply::{self, Reply};
use crate::api::route::{Route, route};
use crate::api::shapes::GameBody;
use crate::api::spec::{EXAMPLE_CODE, Keyed};
use crate::service::{Credential, GameChange, GameFilter, NewGame, Service};

pub const ROUTES: &[Route] = &[CREATE_GAME, LIST_GAMES, GET_GAME, UPDATE_GAME, DELETE_GAME];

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
    /// Plays a new puzzle whose coached solution uses this technique, which chooses whatever of the level is left out.
    technique: Option<String>,
    /// How often an attempt may go on from its mistake limit. Default: 0.
    #[schema(minimum = 0, maximum = 10)]
    revives: Option<i64>,
    /// The most hints, rewinds and checks that an attempt may count. 0 allows none. Default: no limit.
    #[schema(minimum = 0, maximum = 1000)]
    hint_limit: Option<i64>,
}

impl NewGameRequest {
    fn check(self) -> Result<NewGame, Problem> {
        if self.replaces_version.is_some() && self.replaces.is_none() {
            return Err(Problem::invalid("/replaces_version", "replaces_version needs replaces, the id of that game."));
        }
        let puzzle = input::puzzle_choice(self.puzzle_code, self.daily_date, self.technique.as_deref())?;
        Ok(NewGame {
            level: input::level("/", self.variant.as_deref(), self.size, self.difficulty.as_deref())?,
            rules: RulesRequest {
                mode: input::optional_named("/mode", self.mode.as_deref())?,
                mistake_limit: input::optional_within("/mistake_limit", self.mistake_limit, 0..=1000)?,
                auto_clean_notes: self.auto_clean_notes,
                revives: input::optional_within("/revives", self.revives, 0..=10)?,
                hint_limit: hint_limit(self.hint_limit)?,
            },
            replaces: self.replaces.as_deref().map(input::id),
            replaces_version: input::version("/replaces_version", self.replaces_version)?,
            puzzle,
        })
    }
}

fn hint_limit(number: Option<i64>) -> Result<Option<u16>, Problem> {
    input::optional_within("/hint_limit", number, 0..=1000)
}

const CREATE_GAME: Route = route!(create_game, access: Player, cost: 4, answer: Small, examples: [
    ("An easy classic game", json!({"variant": "classic", "difficulty": "easy"})),
    ("A hard diagonal game", json!({"variant": "diagonal", "difficulty": "hard", "auto_clean_notes": true})),
    ("Today's puzzle", json!({"daily_date": "today", "difficulty": "medium"})),
    ("The example puzzle", json!({"puzzle_code": EXAMPLE_CODE, "mode": "strict"})),
]);

/// Create a game
///
/// With no body, an easy classic game. The clock starts now.
#[utoipa::path(
    post, path = "/v1/games", tag = "Games", operation_id = "createGame",
    params(Keyed), request_body = Option<NewGameRequest>,
    responses(
        (status = 200, description = "Your unfinished game of this daily puzzle, as it stands", body = GameBody, headers(("Location" = String, description = "The game's path"))),
        (status = 201, description = "The new game", body = GameBody, headers(("Location" = String, description = "The game's path"))),
        (status = 404, description = "`not_found`: the game in `replaces`, or the one that a repeated request created, is gone; or `daily_not_open`"),
        (status = 409, description = "`version_conflict` or `too_many_games`"),
        (status = 422, description = "`invalid_request`, `level_unavailable`, `invalid_puzzle` or `idempotency_key_reused`"),
    ),
)]
async fn create_game(
    service: Service,
    Wanted(language): Wanted,
    credential: Credential,
    key: OptionalKey,
    body: Body<NewGameRequest>,
) -> Reply {
    let created = service.create_game(&credential, key.0, body.0.check()?).await;
    let created = created.map_err(input::blame_puzzle_choice)?;
    let location = (header::LOCATION, format!("/v1/games/{}", created.view.id));
    let status = if created.is_new { StatusCode::CREATED } else { StatusCode::OK };
    Ok(reply::keyed(status, created.replayed).insert_header(location).json(GameBody::full(&created.view, language)))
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
            (u64::from_be_bytes(played), GameId(id))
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

const LIST_GAMES: Route = route!(list_games, access: Player, cost: 4, answer: Small, examples: []);

/// List your games
///
/// The last played comes first. The games have no `puzzle` and no `board`.
#[utoipa::path(
    get, path = "/v1/games", tag = "Games", operation_id = "listGames",
    params(ListParameters, PageParameters),
    responses(
        (status = 200, description = "A page of games", body = GameList),
    ),
)]
async fn list_games(
    service: Service,
    credential: Credential,
    Query(parameters): Query<ListParameters>,
    Query(page): Query<PageParameters>,
) -> Reply {
    let page = service.games(&credential, parameters.check(&page)?).await?;
    let next_cursor = page.next.map(|(played, id)| paging::cursor(&[&played.to_be_bytes()[..], &id.0].concat()));
    let items = page.games.iter().map(GameBody::summary).collect();
    Ok(reply::uncached(StatusCode::OK).json(GameList { items, next_cursor }))
}

const GET_GAME: Route = route!(get_game, access: Player, cost: 1, answer: Small, examples: []);

/// Read a game
///
/// To learn cheaply whether another device has played, send the last `ETag` as `If-None-Match`.
#[utoipa::path(
    get, path = "/v1/games/{id}", tag = "Games", operation_id = "getGame",
    responses(
        (status = 200, description = "The game", body = GameBody, headers(("ETag" = String, description = "For `If-None-Match`"))),
        (status = 304, description = "Nothing has changed but the running `elapsed_ms`"),
    ),
)]
async fn get_game(
    service: Service,
    Wanted(language): Wanted,
    request: HttpRequest,
    credential: Credential,
    id: Path<String>,
) -> Reply {
    let view = service.game(&credential, input::id(&id)).await?;
    // The clock can be set, a rank lost and a race begun without a new version.
    let is_early = view.game.race.is_some_and(|race| view.now < race.starts_at);
    let reason =
        view.game.ranking(view.now).and_then(Result::err).map_or(if is_early { "early" } else { "" }, Unranked::id);
    let tag = format!("{}-{:x}{reason}", view.game.version, view.game.attempt.clock.last_action.as_millisecond());
    let mut response = reply::with_rules_of(&view.game.puzzle, reply::uncached(StatusCode::OK), language);
    let unchanged = reply::unless_known(&request, &mut response, EntityTag::new_weak(tag));
    Ok(unchanged.unwrap_or_else(|| response.json(GameBody::full(&view, language))))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct GameUpdate {
    /// A new limit, no lower than the one that the game has.
    #[schema(minimum = 0, maximum = 1000)]
    hint_limit: Option<i64>,
    /// Any text of up to 4 KiB, such as colours and corner marks. An empty string removes it.
    #[schema(max_length = 4096)]
    client_data: Option<String>,
    /// The game's version as you last saw it. If the game has moved on, the answer is 409.
    #[schema(minimum = 0)]
    version: Option<i64>,
}

const UPDATE_GAME: Route = route!(update_game, access: Player, cost: 1, answer: Small, examples: [
    ("Keep a cell's colour", json!({"client_data": "r1c3=green"})),
]);

/// Change a game's hint limit or client data
///
/// It works in any status, and raises `version` if it changes anything. A field that is left out stays as it is.
#[utoipa::path(
    patch, path = "/v1/games/{id}", tag = "Games", operation_id = "updateGame",
    request_body = Option<GameUpdate>,
    responses(
        (status = 200, description = "The game", body = GameBody),
        (status = 409, description = "`version_conflict`, or `not_in_a_race` for a `hint_limit`"),
    ),
)]
async fn update_game(
    service: Service,
    Wanted(language): Wanted,
    credential: Credential,
    id: Path<String>,
    Body(body): Body<GameUpdate>,
) -> Reply {
    let change = GameChange {
        hint_limit: hint_limit(body.hint_limit)?,
        client_data: text::client_data(body.client_data)?,
        version: input::version("/version", body.version)?,
    };
    Ok(reply::uncached(StatusCode::OK)
        .json(GameBody::full(&service.change_game(&credential, input::id(&id), change).await?, language)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct DeleteParameters {
    /// The game's version as you last saw it. If the game has moved on, the answer is 409.
    #[param(minimum = 0)]
    version: Option<i64>,
}

const DELETE_GAME: Route = route!(delete_game, access: Player, cost: 1, answer: Small, examples: []);

/// Delete a game
///
/// An attempt that has not ended is not counted in the statistics.
#[utoipa::path(
    delete, path = "/v1/games/{id}", tag = "Games", operation_id = "deleteGame",
    params(DeleteParameters),
    responses(
        (status = 204, description = "The game is gone"),
        (status = 409, description = "`version_conflict`"),
    ),
)]
async fn delete_game(
    service: Service,
    credential: Credential,
    id: Path<String>,
    Query(parameters): Query<DeleteParameters>,
) -> Reply {
    service.delete_game(&credential, input::id(&id), input::version("version", parameters.version)?).await?;
    Ok(HttpResponse::NoContent().finish())
}
