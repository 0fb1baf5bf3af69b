//! The API's shape of an app's events.

use std::collections::{BTreeMap, BTreeSet};

use play::ids::PlayerId;
use play::room::MemberStatus;
use play::{Source, Streak};
use serde::Serialize;
use shapes::{DailyStreak, Instant, Result};
use utoipa::ToSchema;

use super::Feed;
use super::record::FEED_EVENT;
use crate::outbox::{Event, Happening, Placing};
use crate::players::AttemptBody;
use crate::store::{DateFields, RecordError, numbered, optional, unreadable};

/// Something that happened in an app. New types may be added, so pass over those that you do not know.
#[derive(Serialize, ToSchema)]
pub struct AppEvent {
    /// The event's id. An event that you get twice has the same id both times.
    id: String,
    /// What happened: `player.created`, `player.deleted`, `player.merged`, `attempt.ended`, `attempt.abandoned`,
    /// `room.ended`, `collection.closed` or `result.voided`.
    r#type: &'static str,
    /// When the server learnt of it.
    #[schema(value_type = String, format = DateTime)]
    at: Instant,
    /// The id of the player that it happened to. Left out of `room.ended` and `collection.closed`.
    #[serde(skip_serializing_if = "Option::is_none")]
    player_id: Option<String>,
    /// The app's own id for that player, as of now. Left out for a guest, and for a player who has been deleted.
    #[serde(skip_serializing_if = "Option::is_none")]
    external_id: Option<String>,
    #[serde(flatten)]
    details: AppEventDetails,
}

/// The fields that only some types of event have.
#[derive(Default, Serialize, ToSchema)]
struct AppEventDetails {
    /// In `player.merged`: the id of the account that the guest has joined.
    #[serde(skip_serializing_if = "Option::is_none")]
    into_player_id: Option<String>,
    /// In `attempt.ended`: the attempt, as the player's history has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    attempt: Option<AttemptBody>,
    /// In `attempt.ended`: `server` for a game on the server, `report` for one that a client played by itself, and `room`
    /// for a race or a shared board.
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<&'static str>,
    /// In `attempt.ended`: whether the attempt earned a rank on a leaderboard.
    #[serde(skip_serializing_if = "Option::is_none")]
    ranked: Option<bool>,
    /// In `attempt.ended`: the player's streak of days, with this attempt.
    #[serde(skip_serializing_if = "Option::is_none")]
    daily_streak: Option<DailyStreak>,
    /// In `attempt.abandoned` and `result.voided`: the id of the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<String>,
    /// In `attempt.abandoned`: the id of the puzzle's variant.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'static str>,
    /// In `attempt.abandoned`: the number of rows and of columns in the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<u8>,
    /// In `attempt.abandoned`: the puzzle's difficulty.
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<&'static str>,
    /// In `attempt.abandoned`: how many of the cells without a given held a digit.
    #[serde(skip_serializing_if = "Option::is_none")]
    filled: Option<u16>,
    /// In `attempt.abandoned`: how many cells have no given.
    #[serde(skip_serializing_if = "Option::is_none")]
    to_fill: Option<u16>,
    /// In `attempt.abandoned`: the time played, in milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    elapsed_ms: Option<u64>,
    /// In `collection.closed`, and for an attempt at a collection's puzzle: the id of the collection.
    #[serde(skip_serializing_if = "Option::is_none")]
    collection: Option<String>,
    /// For an attempt at a collection's puzzle: the puzzle's place in it, counting from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<u16>,
    /// In `room.ended`, and in `attempt.ended` from a room: the id of the room.
    #[serde(skip_serializing_if = "Option::is_none")]
    room_id: Option<String>,
    /// In `room.ended`: how it ended for each member.
    #[serde(skip_serializing_if = "Option::is_none")]
    members: Option<Vec<RoomResult>>,
}

/// How a room has ended for one member.
#[derive(Serialize, ToSchema)]
struct RoomResult {
    /// The id of the player.
    player_id: String,
    /// The app's own id for the player. Left out for a guest, and for a player who has been deleted.
    #[serde(skip_serializing_if = "Option::is_none")]
    external_id: Option<String>,
    /// `completed`, `game_over` or `left`.
    status: &'static str,
    /// The member's place in a race, counting from 1, if they earned one.
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<u8>,
    /// The time that the member's game took, in milliseconds, if it came to an end.
    #[serde(skip_serializing_if = "Option::is_none")]
    elapsed_ms: Option<u64>,
}

type ExternalIds = BTreeMap<PlayerId, String>;

impl Feed {
    /// Joins the external ids, which the feed does not keep.
    pub async fn show(&self, events: Vec<Event>) -> Result<Vec<AppEvent>> {
        let mut players: BTreeSet<PlayerId> = events.iter().filter_map(|event| event.player).collect();
        for event in &events {
            if let Happening::RoomEnded { members, .. } = &event.what {
                players.extend(members.iter().map(|member| member.player));
            }
        }
        let named = self.accounts.look_up(players).await?.into_iter().filter(|player| !player.is_gone);
        let external_ids: ExternalIds = named.filter_map(|player| Some((player.id, player.external_id?))).collect();
        let show = |Event { id, at, player, what }| {
            Ok(AppEvent {
                id: hex::encode(id),
                r#type: Happening::name(&what),
                at: Instant(at),
                player_id: player.map(|player| player.to_string()),
                external_id: player.and_then(|player| external_ids.get(&player).cloned()),
                details: details_of(what, &external_ids)
                    .ok_or_else(|| unreadable(FEED_EVENT.with_id(id), RecordError::Damaged))?,
            })
        };
        events.into_iter().map(show).collect()
    }
}

/// `None` if the stored fields make no sense.
fn details_of(what: Happening, external_ids: &ExternalIds) -> Option<AppEventDetails> {
    let none = AppEventDetails::default();
    Some(match what {
        Happening::PlayerCreated | Happening::PlayerDeleted | Happening::GameStarted => none,
        Happening::PlayerMerged { into } => AppEventDetails { into_player_id: Some(into.to_string()), ..none },
        Happening::AttemptEnded { attempt, room, is_ranked, streak: (current, longest, last_day) } => {
            let attempt = attempt.read()?;
            let source = match attempt.source {
                Source::Report { .. } => "report",
                Source::Game { .. } if room.is_some() => "room",
                Source::Game { .. } => "server",
            };
            AppEventDetails {
                collection: attempt.collection.as_ref().map(|key| key.collection.clone()),
                index: attempt.collection.as_ref().map(|key| key.index),
                attempt: Some(attempt.into()),
                source: Some(source),
                ranked: Some(is_ranked),
                daily_streak: Some(DailyStreak::new(
                    Streak { current, longest },
                    optional(last_day, DateFields::read)?,
                )),
                room_id: room.map(|room| room.to_string()),
                ..none
            }
        }
        Happening::AttemptAbandoned { game, level, filled, to_fill, elapsed_ms, collection } => {
            let level = level.read()?;
            AppEventDetails {
                game_id: Some(game.to_string()),
                variant: Some(level.variant.id()),
                size: Some(level.size),
                difficulty: Some(level.difficulty.id()),
                filled: Some(filled),
                to_fill: Some(to_fill),
                elapsed_ms: Some(elapsed_ms),
                index: collection.as_ref().map(|key| key.index),
                collection: collection.map(|key| key.collection),
                ..none
            }
        }
        Happening::CollectionClosed { collection } => AppEventDetails { collection: Some(collection), ..none },
        Happening::ResultVoided { game } => AppEventDetails { game_id: Some(game.to_string()), ..none },
        Happening::RoomEnded { room, members } => {
            let result = |Placing { player, status, place, elapsed_ms }| {
                let (player_id, external_id) = (player.to_string(), external_ids.get(&player).cloned());
                let status = numbered(MemberStatus::ALL, |it| it as u8, status)?.id();
                Some(RoomResult { player_id, external_id, status, place, elapsed_ms })
            };
            let members = members.into_iter().map(result).collect::<Option<_>>()?;
            AppEventDetails { room_id: Some(room.to_string()), members: Some(members), ..none }
        }
    })
}
