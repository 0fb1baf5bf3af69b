//! The record that leads from an external id to its player.

use jiff::Timestamp;
use play::ids::{AppId, PlayerId};
use serde::{Deserialize, Serialize};

use crate::store::{Owner, Root, StoredAsItIs, milliseconds};

/// Says which player an external id is. It is written before that player, so that racing requests agree on one.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ExternalIdLink {
    pub player: PlayerId,
    /// The player may not have been written yet. Otherwise a missing player is gone for good.
    pub is_pending: bool,
    #[serde(with = "milliseconds")]
    pub kept_until: Timestamp,
}

impl StoredAsItIs for ExternalIdLink {}

impl Root for ExternalIdLink {
    fn kept_until(&self, _: Owner) -> Option<Timestamp> {
        Some(self.kept_until)
    }

    /// It goes with its player, and not with their app.
    fn app(&self, _: Owner) -> Option<AppId> {
        None
    }
}
