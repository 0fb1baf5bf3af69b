//! All that is stored about a player, sent in pieces so that any number of games fits in memory.

use std::future::ready;

use actix_web::http::StatusCode;
use actix_web::http::header::ContentType;
use actix_web::web::Bytes;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use jiff::civil::Date;
use play::ids::GameId;
use play::{BegunDaily, Days};
use serde::Serialize;
use texts::Language;
use utoipa::ToSchema;

use super::attempts::AttemptBody;
use crate::api::problem::Problem;
use crate::api::reply::{self, Reply};
use crate::api::route::{Route, route};
use crate::api::shapes::{
    CalendarItem, ClubBody, GameBody, Instant, PlayerBody, RoomMember, StatisticsBody, TokenInfo, UndoHistory,
};
use crate::service::{CalendarEntry, Credential, Error, Export, GameView, RoomSeat, Service};

const GAMES_PER_LOAD: usize = 10;
/// What follows the members of the last two lists.
const BETWEEN: &str = r#"],"undo_histories":["#;
const END: &str = "]}";

pub const ROUTES: &[Route] = &[EXPORT_ME];

#[derive(Serialize, ToSchema)]
#[schema(as = PlayerExport)]
pub struct ExportBody {
    #[schema(value_type = String, format = DateTime)]
    exported_at: Instant,
    player: PlayerBody,
    tokens: Vec<TokenInfo>,
    statistics: StatisticsBody,
    /// The days on which an attempt ended.
    days_played: Vec<DayRun>,
    attempts: Vec<AttemptBody>,
    /// The daily puzzles that were begun.
    dailies: Vec<DailyRecord>,
    /// Those that have ended.
    calendar: Vec<CalendarItem>,
    /// The dates whose daily puzzle was completed on time.
    daily_days: Vec<DayRun>,
    clubs: Vec<ClubBody>,
    /// Those that are still kept.
    rooms: Vec<RoomRecord>,
    /// Whether the app keeps the player off its leaderboards.
    hidden: bool,
    // Last, because the pieces go into their brackets.
    /// A paused game has no `puzzle` and no `board`.
    games: Vec<GameBody>,
    /// One for each game that has a step to undo or redo.
    undo_histories: Vec<UndoHistory>,
}

#[derive(Serialize, ToSchema)]
struct RoomRecord {
    id: String,
    r#type: &'static str,
    member: RoomMember,
}

#[derive(Serialize, ToSchema)]
struct DayRun {
    #[schema(value_type = String, format = Date)]
    first_day: Date,
    #[schema(value_type = String, format = Date)]
    last_day: Date,
}

#[derive(Serialize, ToSchema)]
struct DailyRecord {
    #[schema(value_type = String, format = Date)]
    date: Date,
    variant: &'static str,
    size: u8,
    difficulty: &'static str,
    game_id: String,
    /// The entry on the leaderboard.
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<RankedResult>,
}

#[derive(Serialize, ToSchema)]
struct RankedResult {
    elapsed_ms: u64,
    mistakes: u8,
    #[schema(value_type = String, format = DateTime)]
    ended_at: Instant,
}

impl From<RoomSeat> for RoomRecord {
    fn from(RoomSeat { room, kind, member }: RoomSeat) -> Self {
        Self { id: room.to_string(), r#type: kind.id(), member: RoomMember::new(&member.person, member.standing, true) }
    }
}

impl From<BegunDaily> for DailyRecord {
    fn from(BegunDaily { key, game, score }: BegunDaily) -> Self {
        Self {
            date: key.date,
            variant: key.level.variant.id(),
            size: key.level.size,
            difficulty: key.level.difficulty.id(),
            game_id: game.to_string(),
            result: score.map(|score| RankedResult {
                elapsed_ms: score.elapsed_ms.into(),
                mistakes: score.mistakes,
                ended_at: Instant(score.finished_at),
            }),
        }
    }
}

const EXPORT_ME: Route = route!(export_me, access: Player, cost: 500, answer: Large, examples: []);

/// Export your data
///
/// All that is stored about you, in one document.
#[utoipa::path(
    get, path = "/v1/me/export", tag = "Players", operation_id = "exportMe",
    responses(
        (status = 200, description = "The data", body = ExportBody),
    ),
)]
async fn export_me(service: Service, credential: Credential) -> Reply {
    export(service, credential).await
}

pub async fn export(service: Service, credential: Credential) -> Reply {
    let Export { now, player, tokens, statistics, attempts, dailies, calendar, clubs, rooms, games } =
        service.export(&credential).await?;
    let runs = |days: &Days| days.runs.iter().map(|&(first_day, last_day)| DayRun { first_day, last_day }).collect();
    let without_games = ExportBody {
        exported_at: Instant(now),
        hidden: player.account.is_hidden,
        player: player.into(),
        tokens: tokens.into_iter().map(TokenInfo::from).collect(),
        statistics: StatisticsBody::from(&statistics),
        days_played: runs(&statistics.statistics.days),
        attempts: attempts.into_iter().map(AttemptBody::from).collect(),
        dailies: dailies.into_iter().map(DailyRecord::from).collect(),
        calendar: calendar.results.iter().map(|&result| CalendarEntry::from(result).into()).collect(),
        daily_days: runs(&calendar.on_time),
        clubs: clubs.into_iter().map(ClubBody::from).collect(),
        rooms: rooms.into_iter().map(RoomRecord::from).collect(),
        games: Vec::new(),
        undo_histories: Vec::new(),
    };
    let mut start = serde_json::to_vec(&without_games).map_err(Error::internal)?;
    start.truncate(start.len() - BETWEEN.len() - END.len());
    let text = |text: Bytes| stream::iter([Ok(text)]);
    let pieces = text(start.into())
        .chain(each_game(service.clone(), credential.clone(), games.clone(), |view| {
            Some(GameBody::full(view, Language::ENGLISH))
        }))
        .chain(text(BETWEEN.into()))
        .chain(each_game(service, credential, games, UndoHistory::of))
        .chain(text(END.into()));
    Ok(reply::uncached(StatusCode::OK).content_type(ContentType::json()).streaming(pieces))
}

/// The members of a JSON array. An error breaks the response off, so that nobody takes a part for the whole.
fn each_game<T: Serialize>(
    service: Service,
    credential: Credential,
    ids: Vec<GameId>,
    shape: fn(&GameView) -> Option<T>,
) -> impl Stream<Item = Result<Bytes, Problem>> {
    let load = move |ids: Vec<GameId>| {
        let (service, credential) = (service.clone(), credential.clone());
        async move { service.exported_games(&credential, &ids).await.map(|views| stream::iter(views.into_iter().map(Ok))) }
    };
    let views =
        stream::iter(ids.chunks(GAMES_PER_LOAD).map(<[_]>::to_vec).collect::<Vec<_>>()).then(load).try_flatten();
    views.try_filter_map(move |view| ready(Ok::<_, Error>(shape(&view)))).enumerate().map(|(index, member)| {
        let mut piece = if index == 0 { Vec::new() } else { b",".to_vec() };
        serde_json::to_writer(&mut piece, &member?).map_err(Error::internal)?;
        Ok(piece.into())
    })
}
