//! All that is stored about a player, sent in pieces so that any number of games fits in memory.

use actix_web::http::StatusCode;
use actix_web::http::header::ContentType;
use actix_web::web::{Bytes, Data, Path};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Serialize;
use serde_json::json;
use shapes::{DayRun, GameBody, Instant, ReplayBody, StatisticsBody, UndoHistory, read_id};
use utoipa::ToSchema;

use crate::apps::KeyHolder;
use crate::clubs::ClubBody;
use crate::collections::CollectionRecord;
use crate::daily::{CalendarItem, DailyRecord};
use crate::http::{Reply, Route, reply, route};
use crate::players::{Accounts, AttemptBody, Credential, PlayerBody, TokenInfo};
use crate::rooms::RoomRecord;

pub const ROUTES: &[Route] = &[EXPORT_ME, EXPORT_PLAYER];

// This only describes the document for the spec. Each feature writes its own fields, in `PlayerData::export`.
/// All that is stored about a player.
#[derive(Serialize, ToSchema)]
#[schema(as = PlayerExport)]
pub struct ExportBody {
    /// When this export was made.
    #[schema(value_type = String, format = DateTime)]
    exported_at: Instant,
    /// The player's profile.
    player: PlayerBody,
    /// The player's tokens, without their secrets.
    tokens: Vec<TokenInfo>,
    /// The player's statistics.
    statistics: StatisticsBody,
    /// The days on which an attempt ended.
    days_played: Vec<DayRun>,
    /// The player's history of ended attempts.
    attempts: Vec<AttemptBody>,
    /// The daily puzzles that were begun.
    dailies: Vec<DailyRecord>,
    /// The daily puzzles in which an attempt has ended.
    calendar: Vec<CalendarItem>,
    /// The dates whose daily puzzle was completed on time.
    daily_days: Vec<DayRun>,
    /// The player's progress in each collection that they have begun.
    collections: Vec<CollectionRecord>,
    /// The clubs that the player is a member of.
    clubs: Vec<ClubBody>,
    /// The player's part in each room that is still kept.
    rooms: Vec<RoomRecord>,
    /// Whether the app keeps the player off its leaderboards.
    hidden: bool,
    /// The player's games. A paused game has no `puzzle` and no `board`.
    games: Vec<GameBody>,
    /// The undo history of each game that has a step to undo or redo.
    undo_histories: Vec<UndoHistory>,
    /// The actions of each game that is not paused, and of each ranked attempt whose replay is still kept.
    replays: Vec<ReplayBody>,
}

const EXPORT_ME: Route = route!(export_me, access: Player, cost: 500, answer: Large, examples: []);

/// Export your data
///
/// All that is stored about you, in one document.
#[utoipa::path(
    get, path = "/v1/me/export", tag = "Players", operation_id = "exportMe",
    responses((status = 200, description = "The data", body = ExportBody)),
)]

async fn export_me(accounts: Data<Accounts>, credential: Credential) -> Reply {
    export(&accounts, &credential).await
}

const EXPORT_PLAYER: Route = route!(export_player, access: Key, cost: 500, answer: Large, examples: []);

/// Export a player's data
#[utoipa::path(
    get, path = "/v1/app/players/{id}/export", tag = "App", operation_id = "exportPlayer",
    responses((status = 200, description = "The data", body = ExportBody)),
)]
async fn export_player(accounts: Data<Accounts>, KeyHolder(app): KeyHolder, id: Path<String>) -> Reply {
    export(&accounts, &Credential::Support(app, read_id(&id))).await
}

/// An error among the pieces breaks the response off, so that nobody takes a part for the whole.
async fn export(accounts: &Accounts, credential: &Credential) -> Reply {
    let (start, mut fields) = (format!(r#"{{"exported_at":{}"#, json!(Instant(accounts.records.now()))), Vec::new());
    for feature in accounts.features.all() {
        fields.extend(feature.export(credential).await?.0);
    }
    let text = |text: String| stream::iter([Ok(text.into_bytes())]);
    let pieces = text(start).chain(stream::iter(fields).flatten()).chain(text("}".into()));
    Ok(reply::uncached(StatusCode::OK).content_type(ContentType::json()).streaming(pieces.map_ok(Bytes::from)))
}
