//! The routes that make a room or lead into one.

use actix_web::http::{StatusCode, header};
use actix_web::web::{Data, Path};
use play::RulesRequest;
use play::room::{RoomSettings, RoomType};
use serde::Deserialize;
use serde_json::json;
use shapes::{
    Checked, DailyDateText, DifficultyName, ExternalId, HintLimit, LevelRequest, MistakeLimit, ModeName, NameOf,
    Problem, PuzzleChoice, Result, Size, TechniqueName, VariantName, Within, blame_puzzle_choice, plain, read_id,
};
use utoipa::ToSchema;

use super::lifecycle::room_reply;
use crate::http::{Body, Keyed, OptionalKey, Reply, Route, reply, route};
use crate::players::{Credential, needs_key};
use crate::rooms::codes::RoomInvite;
use crate::rooms::entering::{Entrances, NewRoom};
use crate::rooms::refusals::ROOM_NOT_FOUND;
use crate::rooms::shapes::{RoomBody, Showing};

const MOST_PLAYERS: u8 = 32;

pub const ROUTES: &[Route] = &[CREATE_ROOM, JOIN_ROOM, FIND_MATCH, REMATCH];

type RoomTypeName = Checked<NameOf<RoomType>>;
type MaxPlayers = Checked<Within<u8, 2, { MOST_PLAYERS as i64 }>>;
type TimeLimitMs = Checked<Within<u32, 1000, { 12 * 3600 * 1000 }>>;

/// The type, the puzzle and the rules of a new room.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewRoomRequest {
    /// The type of the room: `race` gives each player a game of their own, and `together` has one shared board.
    #[schema(inline)]
    r#type: RoomTypeName,
    /// The most players that the room takes. Default: 32.
    #[schema(inline)]
    max_players: Option<MaxPlayers>,
    /// The milliseconds from the start until those who still play have lost. Default: no limit.
    #[schema(inline)]
    time_limit_ms: Option<TimeLimitMs>,
    /// The variant of the room's puzzle. Default: `classic`.
    #[schema(inline)]
    variant: Option<VariantName>,
    /// The number of rows and of columns of the room's puzzle. Default: 9.
    #[schema(inline)]
    size: Option<Size>,
    /// The difficulty of the room's puzzle. `GET /v1/variants` lists the levels. Default: `easy`.
    #[schema(inline)]
    difficulty: Option<DifficultyName>,
    /// The room's mode: `strict` marks and counts wrong entries, and `relaxed` does not. Default: the variant's
    /// `default_mode`.
    #[schema(inline)]
    mode: Option<ModeName>,
    /// In `strict`, a racer's game or the shared board is lost at this many mistakes. 0 means no limit. Default: 3.
    #[schema(inline)]
    mistake_limit: Option<MistakeLimit>,
    /// Whether an entered digit leaves the notes of the cells that it sees. Default: false.
    auto_clean_notes: Option<bool>,
    /// The most hints that a shared board may count. 0 allows none. A race does not take this. Default: no limit.
    #[schema(inline)]
    hint_limit: Option<HintLimit>,
    /// The code of a puzzle to play on a shared board instead of a new one. A race does not take this.
    puzzle_code: Option<String>,
    /// Plays the daily puzzle of this date, `YYYY-MM-DD` or `today` (UTC), on a shared board. A race does not take
    /// this.
    #[schema(inline)]
    daily_date: Option<DailyDateText>,
    /// Plays a new puzzle whose coached solution uses this technique on a shared board. A race does not take this.
    #[schema(inline)]
    technique: Option<TechniqueName>,
}

/// A request to join a room. Send `invite_code` alone, or `external_id` with a key that acts for a player.
#[derive(Default, PartialEq, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct JoinRoomRequest {
    /// The `invite_code` of the room to join.
    invite_code: Option<String>,
    /// Your own id for the room, such as a channel's: 1 to 128 visible ASCII characters. If the room is new, the
    /// request's other fields say what it is like.
    #[schema(inline)]
    external_id: Option<ExternalId>,
    /// The type of the room if it is new: `race` or `together`. Default: `together`.
    #[schema(inline)]
    r#type: Option<RoomTypeName>,
    /// The most players that the room takes. Default: 32.
    #[schema(inline)]
    max_players: Option<MaxPlayers>,
    /// The milliseconds from the start until those who still play have lost. Default: no limit.
    #[schema(inline)]
    time_limit_ms: Option<TimeLimitMs>,
    /// The variant of the room's puzzle. Default: `classic`.
    #[schema(inline)]
    variant: Option<VariantName>,
    /// The number of rows and of columns of the room's puzzle. Default: 9.
    #[schema(inline)]
    size: Option<Size>,
    /// The difficulty of the room's puzzle. `GET /v1/variants` lists the levels. Default: `easy`.
    #[schema(inline)]
    difficulty: Option<DifficultyName>,
    /// The room's mode: `strict` marks and counts wrong entries, and `relaxed` does not. Default: the variant's
    /// `default_mode`.
    #[schema(inline)]
    mode: Option<ModeName>,
    /// In `strict`, a racer's game or the shared board is lost at this many mistakes. 0 means no limit. Default: 3.
    #[schema(inline)]
    mistake_limit: Option<MistakeLimit>,
    /// Whether an entered digit leaves the notes of the cells that it sees. Default: false.
    auto_clean_notes: Option<bool>,
    /// The most hints that a shared board may count. 0 allows none. A race does not take this. Default: no limit.
    #[schema(inline)]
    hint_limit: Option<HintLimit>,
    /// The code of a puzzle to play on a shared board instead of a new one. A race does not take this.
    puzzle_code: Option<String>,
    /// Plays the daily puzzle of this date, `YYYY-MM-DD` or `today` (UTC), on a shared board. A race does not take
    /// this.
    #[schema(inline)]
    daily_date: Option<DailyDateText>,
    /// Plays a new puzzle whose coached solution uses this technique on a shared board. A race does not take this.
    #[schema(inline)]
    technique: Option<TechniqueName>,
}

impl NewRoomRequest {
    fn check(self) -> Result<NewRoom> {
        let (kind, max_players) = (self.r#type.0, plain(self.max_players).unwrap_or(MOST_PLAYERS));
        let settings = RoomSettings { kind, is_matched: false, max_players, time_limit_ms: plain(self.time_limit_ms) };
        check_fairness(
            kind,
            [
                ("hint_limit", self.hint_limit.is_some()),
                ("puzzle_code", self.puzzle_code.is_some()),
                ("daily_date", self.daily_date.is_some()),
                ("technique", self.technique.is_some()),
            ],
        )?;
        let rules = RulesRequest {
            mode: plain(self.mode),
            mistake_limit: plain(self.mistake_limit),
            auto_clean_notes: self.auto_clean_notes,
            revives: None,
            hint_limit: plain(self.hint_limit),
        };
        let puzzle = PuzzleChoice::new(self.puzzle_code, self.daily_date, self.technique)?;
        Ok(NewRoom { settings, level: LevelRequest::new(self.variant, self.size, self.difficulty), rules, puzzle })
    }
}

impl From<JoinRoomRequest> for NewRoomRequest {
    fn from(join: JoinRoomRequest) -> Self {
        Self {
            r#type: join.r#type.unwrap_or(Checked(RoomType::Together)),
            max_players: join.max_players,
            time_limit_ms: join.time_limit_ms,
            variant: join.variant,
            size: join.size,
            difficulty: join.difficulty,
            mode: join.mode,
            mistake_limit: join.mistake_limit,
            auto_clean_notes: join.auto_clean_notes,
            hint_limit: join.hint_limit,
            puzzle_code: join.puzzle_code,
            daily_date: join.daily_date,
            technique: join.technique,
        }
    }
}

fn check_fairness(kind: RoomType, given: [(&str, bool); 4]) -> Result<()> {
    let Some((field, _)) = given.iter().find(|&&(_, is_given)| is_given && kind == RoomType::Race) else {
        return Ok(());
    };
    let detail = format!("A race has a puzzle that nobody has seen, and no hints. Leave {field} out.");
    Err(Problem::invalid(&format!("/{field}"), detail))
}

/// The level at which to race a stranger.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct MatchRequest {
    /// The variant of the race's puzzle. Default: `classic`.
    #[schema(inline)]
    variant: Option<VariantName>,
    /// The number of rows and of columns of the race's puzzle. Default: 9.
    #[schema(inline)]
    size: Option<Size>,
    /// The difficulty of the race's puzzle. Default: `easy`.
    #[schema(inline)]
    difficulty: Option<DifficultyName>,
}

const CREATE_ROOM: Route = route!(create_room, access: Player, cost: 20, answer: Small, examples: [
    ("One board for all", json!({"type": "together"})),
    ("A race of ten minutes", json!({"type": "race", "difficulty": "medium", "time_limit_ms": 600_000})),
]);

/// Create a room
///
/// You are its host and its first member. Others join with its `invite_code`.
#[utoipa::path(
    post, path = "/v1/rooms", tag = "Rooms", operation_id = "createRoom",
    params(Keyed), request_body = NewRoomRequest,
    responses(
        (status = 201, description = "The room", body = RoomBody, headers(("Location" = String, description = "The room's path"))),
        (status = 404, description = "`daily_not_open`"),
        (status = 409, description = "`too_many_rooms` or `too_many_games`; for a repeat, also what joining can meet"),
        (status = 422, description = "`invalid_request`, `level_unavailable`, `invalid_puzzle` or `idempotency_key_reused`"),
    ),
)]
async fn create_room(
    entrances: Data<Entrances>,
    showing: Showing,
    credential: Credential,
    key: OptionalKey,
    Body(body): Body<NewRoomRequest>,
) -> Reply {
    let created = entrances.create_room(&credential, key.0, body.check()?).await;
    let (view, replayed) = created.map_err(blame_puzzle_choice)?;
    let location = (header::LOCATION, format!("/v1/rooms/{}", view.id));
    Ok(reply::keyed(StatusCode::CREATED, replayed).insert_header(location).json(RoomBody::full(&view, showing)))
}

const JOIN_ROOM: Route = route!(join_room, access: Player, cost: 8, answer: Small, examples: [
    ("A bot puts its user at a channel's board", json!({"external_id": "channel-7", "type": "together"})),
]);

/// Join a room
///
/// Joining again changes nothing. With `external_id`, the room is made on first use, and again once it has ended.
#[utoipa::path(
    post, path = "/v1/rooms/join", tag = "Rooms", operation_id = "joinRoom",
    request_body = JoinRoomRequest,
    responses(
        (status = 200, description = "The room", body = RoomBody),
        (status = 403, description = "`forbidden`: you were removed from the room, or `external_id` came without a key"),
        (status = 404, description = "`not_found`: the code is wrong, or its room has expired; or `daily_not_open`"),
        (status = 409, description = "`room_full`, `room_started`, `room_ended`, `too_many_rooms` or `too_many_games`"),
        (status = 422, description = "`invalid_request`, `level_unavailable` or `invalid_puzzle`"),
    ),
)]
async fn join_room(
    entrances: Data<Entrances>,
    showing: Showing,
    credential: Credential,
    Body(mut body): Body<JoinRoomRequest>,
) -> Reply {
    let view = match (body.invite_code.take(), body.external_id.take()) {
        (Some(code), None) if body == JoinRoomRequest::default() => {
            entrances.join_room(&credential, &RoomInvite::parse(&code).ok_or(ROOM_NOT_FOUND)?).await?
        }
        (None, Some(_)) if !showing.has_key => return Err(needs_key(true).into()),
        (None, Some(id)) => entrances
            .join_external_room(&credential, &id.0, NewRoomRequest::from(body).check()?)
            .await
            .map_err(blame_puzzle_choice)?,
        _ => {
            let detail = "Give invite_code alone, or else external_id with the app's key.";
            return Err(Problem::invalid("/invite_code", detail).into());
        }
    };
    room_reply(&view, showing)
}

const FIND_MATCH: Route = route!(find_match, access: Player, cost: 20, answer: Small, examples: [
    ("A medium classic", json!({"difficulty": "medium"})),
]);

/// Race a stranger
///
/// Joins a waiting race for two at this level, which then starts, or opens one. While you wait or play in it, asking
/// again gives the same room.
#[utoipa::path(
    post, path = "/v1/rooms/match", tag = "Rooms", operation_id = "findMatch",
    request_body = Option<MatchRequest>,
    responses(
        (status = 200, description = "The room", body = RoomBody),
        (status = 409, description = "`too_many_rooms` or `too_many_games`"),
        (status = 422, description = "`invalid_request` or `level_unavailable`"),
    ),
)]
async fn find_match(
    entrances: Data<Entrances>,
    showing: Showing,
    credential: Credential,
    Body(body): Body<MatchRequest>,
) -> Reply {
    let level = LevelRequest::new(body.variant, body.size, body.difficulty);
    room_reply(&entrances.find_match(&credential, level).await?, showing)
}

const REMATCH: Route = route!(rematch, access: Player, cost: 20, answer: Small, examples: []);

/// Play again
///
/// Puts you into the next room, which has the same settings and a new puzzle. The first to ask is its host.
#[utoipa::path(
    post, path = "/v1/rooms/{id}/rematch", tag = "Rooms", operation_id = "rematch",
    responses(
        (status = 200, description = "The next room", body = RoomBody),
        (status = 409, description = "`room_not_ended`: you are still playing; or what joining can meet"),
    ),
)]
async fn rematch(entrances: Data<Entrances>, showing: Showing, credential: Credential, id: Path<String>) -> Reply {
    room_reply(&entrances.rematch(&credential, read_id(&id)).await?, showing)
}
