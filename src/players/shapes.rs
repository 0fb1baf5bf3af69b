//! The API's shapes of players, tokens and attempts.

use jiff::civil::Date;
use play::{PastAttempt, Source};
use serde::Serialize;
use shapes::Instant;
use utoipa::ToSchema;

use super::profile::Player;
use super::tokens::{AddedToken, TokenView};

/// A player's profile.
#[derive(Serialize, ToSchema)]
#[schema(as = Player)]
pub struct PlayerBody {
    /// The id of the player.
    pub id: String,
    /// The player's name, if they have one. The player chose it, so show it as plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub display_name: Option<String>,
    /// The player's time zone, as an IANA name. It decides on which day an attempt counts.
    pub time_zone: String,
    /// When the player was created.
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Instant,
    /// The name of the app that the player belongs to.
    pub app: String,
    /// The app's own id for the player. A guest has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub external_id: Option<String>,
    /// Whether only the app can change `display_name`. A player is told only if that is so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_locked: Option<bool>,
    /// The text that a client has stored with the player, such as its settings, if there is any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub client_data: Option<String>,
}

impl From<Player> for PlayerBody {
    fn from(player: Player) -> Self {
        let Player { display_name, external_id, time_zone, client_data, .. } = player;
        let (id, app, created_at) = (player.id.to_string(), player.app_name, Instant(player.created_at));
        let name_locked = player.is_name_locked.then_some(true);
        Self { id, display_name, time_zone, created_at, app, external_id, name_locked, client_data }
    }
}

/// A token that was just made, with its secret.
#[derive(Serialize, ToSchema)]
pub struct NewToken {
    /// The id of the token, by which it can be revoked.
    id: String,
    /// The secret token, which is shown only this once. It can do all that the player's other tokens can.
    token: String,
    /// When the token was made.
    #[schema(value_type = String, format = DateTime)]
    created_at: Instant,
    /// The name that the token was given, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

impl From<AddedToken> for NewToken {
    fn from(AddedToken { token, view: TokenView { id, name, created_at, .. }, .. }: AddedToken) -> Self {
        Self { id: id.to_string(), token: token.reveal(), created_at: Instant(created_at), name }
    }
}

/// A token without its secret.
#[derive(Serialize, ToSchema)]
pub struct TokenInfo {
    /// The id of the token, by which it can be revoked.
    id: String,
    /// When the token was made.
    #[schema(value_type = String, format = DateTime)]
    created_at: Instant,
    /// Whether this request came with this token.
    current: bool,
    /// The name that the token was given, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

impl From<TokenView> for TokenInfo {
    fn from(TokenView { id, name, created_at, is_current }: TokenView) -> Self {
        Self { id: id.to_string(), created_at: Instant(created_at), current: is_current, name }
    }
}

/// An attempt that has ended.
#[derive(Serialize, ToSchema)]
#[schema(as = Attempt)]
pub struct AttemptBody {
    /// The id of the attempt. A reported attempt keeps the id that its client chose.
    id: String,
    /// The id of the game, which may be gone, or of the room for a shared board. It is left out of a reported attempt.
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<String>,
    /// The code of the puzzle that was played.
    puzzle_code: String,
    /// The id of the puzzle's variant, such as `classic`.
    variant: &'static str,
    /// The number of rows and of columns in the grid.
    size: u8,
    /// The puzzle's difficulty, such as `easy`.
    difficulty: &'static str,
    /// The game's mode: `strict` or `relaxed`. It is left out of a reported attempt.
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<&'static str>,
    /// The date of the daily puzzle, if the attempt was at one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = Date)]
    daily_date: Option<Date>,
    /// The id of the collection, if the attempt was at one of its puzzles.
    #[serde(skip_serializing_if = "Option::is_none")]
    collection: Option<String>,
    /// The puzzle's place in that collection, counting from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<u16>,
    /// How the attempt ended: `completed` or `game_over`.
    outcome: &'static str,
    /// The playing time of the attempt, in milliseconds.
    elapsed_ms: u64,
    /// The number of mistakes in the attempt.
    mistakes: u32,
    /// The number of hints that the attempt counted.
    hints: u32,
    /// When the attempt ended.
    #[schema(value_type = String, format = DateTime)]
    ended_at: Instant,
}

impl From<PastAttempt> for AttemptBody {
    fn from(PastAttempt { source, collection, puzzle_code, summary, .. }: PastAttempt) -> Self {
        let (id, game_id, mode, daily_date) = match source {
            Source::Game { id, attempt, mode, daily_date } => {
                (format!("{id}-{attempt}"), Some(id.to_string()), Some(mode.id()), daily_date)
            }
            Source::Report { id } => (id, None, None, None),
        };
        Self {
            id,
            game_id,
            puzzle_code,
            variant: summary.level.variant.id(),
            size: summary.level.size,
            difficulty: summary.level.difficulty.id(),
            mode,
            daily_date,
            index: collection.as_ref().map(|key| key.index),
            collection: collection.map(|key| key.collection),
            outcome: summary.outcome().id(),
            elapsed_ms: summary.elapsed_ms,
            mistakes: summary.mistakes,
            hints: summary.hints,
            ended_at: Instant(summary.ended_at),
        }
    }
}
