//! The requests that a game and a shared board both take.

use play::HintLevel;
use serde::Deserialize;
use serde_json::{Value, json};
use shapes::{ClientState, ElapsedMs, HintLevelName, Version, plain};
use utoipa::{IntoParams, ToSchema};

/// The options of an action on a game.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ActionRequest {
    /// The game's version as you last saw it. If the game has moved on, the answer is 409.
    #[schema(inline)]
    version: Option<Version>,
    /// Your own clock for the game, so that the time for which this request was held up is not counted.
    #[schema(inline)]
    elapsed_ms: Option<ElapsedMs>,
}

/// A request for a hint.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct HintRequest {
    /// `nudge` says where to look, `explain` gives the steps, and `reveal`, the default, also applies them.
    #[schema(inline)]
    level: Option<HintLevelName>,
    /// Whether to give one step from the board's notes, in place of all steps to a digit. Default: false.
    use_notes: Option<bool>,
    /// The game's version as you last saw it. If the game has moved on, the answer is 409.
    #[schema(inline)]
    version: Option<Version>,
    /// Your own clock for the game, so that the time for which this request was held up is not counted.
    #[schema(inline)]
    elapsed_ms: Option<ElapsedMs>,
}

impl ActionRequest {
    pub fn seen(self) -> ClientState {
        ClientState::new(self.version, self.elapsed_ms)
    }
}

impl HintRequest {
    /// The level, whether it is from the notes, and what the caller has seen.
    pub fn read(self) -> (HintLevel, bool, ClientState) {
        let level = plain(self.level).unwrap_or(HintLevel::Reveal);
        (level, self.use_notes.unwrap_or(false), ClientState::new(self.version, self.elapsed_ms))
    }
}

pub fn without_version() -> (&'static str, Value) {
    ("Without a version check", json!({}))
}

/// Whether a picture shows the last hint.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct HintParameters {
    /// Whether to draw the last hint, while it still applies. That counts nothing more. Default: false.
    hint: Option<bool>,
}

impl HintParameters {
    pub fn is_wanted(&self) -> bool {
        self.hint.unwrap_or(false)
    }
}
