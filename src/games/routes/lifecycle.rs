//! The routes that create, list, read, change and delete games.

use actix_web::http::StatusCode;
use actix_web::http::header::{self, EntityTag};
use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse};
use engine::Variant;
use play::{RulesRequest, Status, Unranked};
use serde::{Deserialize, Serialize};
use serde_json::json;
use shapes::{
    Checked, ClientDataText, DailyDateText, DifficultyName, GameBody, HintLimit, LevelRequest, MistakeLimit, ModeName,
    NamesOf, PlainName, Problem, PuzzleChoice, PuzzleIndex, Result, Revives, Size, TechniqueName, VariantName, Version,
    blame_puzzle_choice, collection_key, plain, read_id,
};
use utoipa::{IntoParams, ToSchema};

use crate::games::Games;
use crate::games::create::NewGame;
use crate::games::lifecycle::GameChange;
use crate::games::list::GameFilter;
use crate::http::{
    Body, EXAMPLE_CODE, Keyed, OptionalKey, PageParameters, Query, Reply, Route, Wanted, paging, reply, route,
};
use crate::players::Credential;

pub const ROUTES: &[Route] = &[CREATE_GAME, LIST_GAMES, GET_GAME, UPDATE_GAME, DELETE_GAME];

/// The puzzle and the rules of a new game.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewGameRequest {
    /// The variant of the puzzle. Default: `classic`.
    #[schema(inline)]
    variant: Option<VariantName>,
    /// The number of rows and of columns in the grid. Default: 9.
    #[schema(inline)]
    size: Option<Size>,
    /// The difficulty of the puzzle. `GET /v1/variants` lists the levels. Default: `easy`.
    #[schema(inline)]
    difficulty: Option<DifficultyName>,
    /// `strict` marks and counts wrong entries; `relaxed` does not. Default: the variant's `default_mode`.
    #[schema(inline)]
    mode: Option<ModeName>,
    /// In `strict`, the attempt is lost at this many mistakes. 0 means no limit. Default: 3.
    #[schema(inline)]
    mistake_limit: Option<MistakeLimit>,
    /// Whether an entered digit leaves the notes of the cells that it sees. Default: false.
    auto_clean_notes: Option<bool>,
    /// The id of a game to delete in the same commit. Its settings carry over unless given.
    replaces: Option<String>,
    /// The version of the game in `replaces` as you last saw it. If that game has moved on, the answer is 409.
    #[schema(inline)]
    replaces_version: Option<Version>,
    /// The code of a puzzle to play instead of a new one.
    puzzle_code: Option<String>,
    /// Plays the daily puzzle of this date, `YYYY-MM-DD` or `today` (UTC). It is `strict` with a limit of 3, as
    /// ranking needs, unless you ask for other rules.
    #[schema(inline)]
    daily_date: Option<DailyDateText>,
    /// The id of a collection, to play its puzzle `index`. In a ranked one the default rules are a daily puzzle's.
    #[schema(inline)]
    collection: Option<CollectionName>,
    /// The puzzle's place in `collection`, counting from 0.
    #[schema(inline)]
    index: Option<Index>,
    /// Plays a new puzzle whose coached solution uses this technique, which chooses whatever of the level is left out.
    #[schema(inline)]
    technique: Option<TechniqueName>,
    /// How often an attempt may go on from its mistake limit. Default: 0.
    #[schema(inline)]
    revives: Option<Revives>,
    /// The most hints, rewinds and checks that an attempt may count. 0 allows none. Default: no limit.
    #[schema(inline)]
    hint_limit: Option<HintLimit>,
}

impl NewGameRequest {
    fn check(self) -> Result<NewGame> {
        if self.replaces_version.is_some() && self.replaces.is_none() {
            return Err(Problem::invalid("/replaces_version", "replaces_version needs replaces, the id of that game."));
        }
        let puzzle = PuzzleChoice::new(self.puzzle_code, self.daily_date, self.technique)?;
        let collection = collection_key(plain(self.collection), plain(self.index))?;
        let names_a_level = self.variant.is_some() || self.size.is_some() || self.difficulty.is_some();
        if collection.is_some() && (names_a_level || !matches!(puzzle, PuzzleChoice::Fresh)) {
            let detail =
                "collection chooses the puzzle, so it goes with no level, puzzle_code, daily_date or technique.";
            return Err(Problem::invalid("/collection", detail));
        }
        Ok(NewGame {
            collection,
            level: LevelRequest::new(self.variant, self.size, self.difficulty),
            rules: RulesRequest {
                mode: plain(self.mode),
                mistake_limit: plain(self.mistake_limit),
                auto_clean_notes: self.auto_clean_notes,
                revives: plain(self.revives),
                hint_limit: plain(self.hint_limit),
            },
            replaces: self.replaces.as_deref().map(read_id),
            replaces_version: plain(self.replaces_version),
            puzzle,
        })
    }
}

type CollectionName = Checked<PlainName>;
type Index = Checked<PuzzleIndex>;
type VariantNames = Checked<NamesOf<Variant>>;
type StatusNames = Checked<NamesOf<Status>>;

const CREATE_GAME: Route = route!(create_game, access: Player, cost: 4, answer: Small, examples: [
    ("The example puzzle, which the examples of moves fit", json!({"puzzle_code": EXAMPLE_CODE, "mode": "strict"})),
    ("An easy classic game", json!({"variant": "classic", "difficulty": "easy"})),
    ("A hard diagonal game", json!({"variant": "diagonal", "difficulty": "hard", "auto_clean_notes": true})),
    ("Today's puzzle", json!({"daily_date": "today", "difficulty": "medium"})),
]);

/// Create a game
///
/// With no body, an easy classic game. The clock starts now.
#[utoipa::path(
    post, path = "/v1/games", tag = "Games", operation_id = "createGame",
    params(Keyed), request_body = Option<NewGameRequest>,
    responses(
        (status = 200, description = "Your unfinished game of this daily or collection's puzzle, as it stands", body = GameBody, headers(("Location" = String, description = "The game's path"))),
        (status = 201, description = "The new game", body = GameBody, headers(("Location" = String, description = "The game's path"))),
        (status = 404, description = "`not_found`: the game in `replaces`, or the one that a repeated request created, is gone, or there is no such collection or index; or `daily_not_open`"),
        (status = 409, description = "`version_conflict`, `too_many_games` or `puzzle_locked`"),
        (status = 422, description = "`invalid_request`, `level_unavailable`, `invalid_puzzle` or `idempotency_key_reused`"),
    ),
)]
async fn create_game(
    games: Data<Games>,
    Wanted(language): Wanted,
    credential: Credential,
    key: OptionalKey,
    body: Body<NewGameRequest>,
) -> Reply {
    let created = games.create_game(&credential, key.0, body.0.check()?).await;
    let created = created.map_err(blame_puzzle_choice)?;
    let location = (header::LOCATION, format!("/v1/games/{}", created.view.id));
    let status = if created.is_new { StatusCode::CREATED } else { StatusCode::OK };
    Ok(reply::keyed(status, created.replayed).insert_header(location).json(GameBody::full(&created.view, language)))
}

/// Filters for a list of games.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ListParameters {
    /// Lists only the games of this variant.
    #[param(inline, value_type = Option<VariantName>)]
    variant: Option<VariantNames>,
    /// Lists only the games in one of these statuses, separated by commas: `playing`, `paused`, `completed`,
    /// `game_over`.
    #[param(inline)]
    status: Option<StatusNames>,
}

impl ListParameters {
    fn check(self, page: &PageParameters) -> Result<GameFilter> {
        let position = |bytes: [u8; 20]| {
            let (played, id) = paging::split(bytes);
            (u64::from_be_bytes(played), id)
        };
        Ok(GameFilter {
            variants: plain(self.variant).unwrap_or_else(|| Variant::ALL.into()),
            statuses: plain(self.status).unwrap_or_else(|| Status::ALL.into()),
            limit: page.limit(),
            after: page.cursor()?.map(position),
        })
    }
}

/// A page of a player's games.
#[derive(Serialize, ToSchema)]
struct GameList {
    /// The games on this page.
    items: Vec<GameBody>,
    /// Send this as `cursor` to get the next page. It is left out on the last page.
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
    responses((status = 200, description = "A page of games", body = GameList)),
)]
async fn list_games(
    games: Data<Games>,
    credential: Credential,
    Query(parameters): Query<ListParameters>,
    Query(page): Query<PageParameters>,
) -> Reply {
    let page = games.games(&credential, parameters.check(&page)?).await?;
    let next_cursor = page.next.map(|(played, id)| paging::cursor(&[&played.to_be_bytes()[..], &id].concat()));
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
    games: Data<Games>,
    Wanted(language): Wanted,
    request: HttpRequest,
    credential: Credential,
    id: Path<String>,
) -> Reply {
    let view = games.game(&credential, read_id(&id)).await?;
    // The clock can be set, a rank lost and a race begun without a new version.
    let is_early = view.game.race.is_some_and(|race| view.now < race.starts_at);
    let reason =
        view.game.ranking(view.now).and_then(Result::err).map_or(if is_early { "early" } else { "" }, Unranked::id);
    let tag = format!("{}-{:x}{reason}", view.game.version, view.game.attempt.clock.last_action.as_millisecond());
    let mut response = reply::with_rules_of(&view.game.puzzle, reply::uncached(StatusCode::OK), language);
    let unchanged = reply::unless_known(&request, &mut response, EntityTag::new_weak(tag));
    Ok(unchanged.unwrap_or_else(|| response.json(GameBody::full(&view, language))))
}

/// A change to a game. A field that is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct GameUpdate {
    /// A new limit on hints, rewinds and checks. It must be no lower than the one that the game has.
    #[schema(inline)]
    hint_limit: Option<HintLimit>,
    /// Any text of up to 4 KiB, such as colours and corner marks. An empty string removes it.
    #[schema(inline)]
    client_data: Option<ClientDataText>,
    /// The game's version as you last saw it. If the game has moved on, the answer is 409.
    #[schema(inline)]
    version: Option<Version>,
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
    games: Data<Games>,
    Wanted(language): Wanted,
    credential: Credential,
    id: Path<String>,
    Body(body): Body<GameUpdate>,
) -> Reply {
    let change = GameChange {
        hint_limit: plain(body.hint_limit),
        client_data: plain(body.client_data),
        version: plain(body.version),
    };
    Ok(reply::uncached(StatusCode::OK)
        .json(GameBody::full(&games.change_game(&credential, read_id(&id), change).await?, language)))
}

/// The condition under which a game is deleted.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct DeleteParameters {
    /// The game's version as you last saw it. If the game has moved on, the answer is 409.
    #[param(inline)]
    version: Option<Version>,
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
    games: Data<Games>,
    credential: Credential,
    id: Path<String>,
    Query(parameters): Query<DeleteParameters>,
) -> Reply {
    games.delete_game(&credential, read_id(&id), plain(parameters.version)).await?;
    Ok(HttpResponse::NoContent().finish())
}
