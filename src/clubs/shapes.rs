//! The API's shape of a club.

use play::ids::ClubId;
use serde::Serialize;
use shapes::Checked;
use utoipa::ToSchema;

use super::invite::invite_code;
use super::record::Club;
use crate::http::ShownText;

/// A group of players of one app, who can be ranked among themselves.
#[derive(Serialize, ToSchema)]
#[schema(as = Club)]
pub struct ClubBody {
    /// The id of the club.
    pub(super) id: String,
    /// The name of the club. A player may have chosen it, so show it as plain text.
    name: String,
    /// The id of the player who owns the club. It is left out of a club that the app runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    owner_id: Option<String>,
    /// The number of members.
    member_count: u16,
    /// The code with which any player of the app can join the club.
    invite_code: String,
}

impl ClubBody {
    pub(super) fn new(id: ClubId, club: &Club) -> Self {
        Self {
            id: id.to_string(),
            name: club.name.clone(),
            owner_id: club.owner.map(|owner| owner.to_string()),
            member_count: club.members.len() as u16,
            invite_code: invite_code(id, club),
        }
    }
}

pub type ClubName = Checked<ShownText<100>>;
