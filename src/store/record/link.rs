use jiff::Timestamp;
use play::ids::PlayerId;
use serde::{Deserialize, Serialize};

use super::fields::milliseconds;
use super::stored_as_it_is;

/// Says which player an external id is. It is written before that player, so that racing requests agree on one.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Link {
    pub player: PlayerId,
    /// The player may not have been written yet. Otherwise a missing player is gone for good.
    pub is_pending: bool,
    #[serde(with = "milliseconds")]
    pub kept_until: Timestamp,
}

stored_as_it_is!(Link);
