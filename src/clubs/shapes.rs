use play::ids::ClubId;
use serde::Serialize;
use shapes::{Checked, ShownText};
use utoipa::ToSchema;

use super::invite::invite_code;
use super::record::Club;

#[derive(Serialize, ToSchema)]
#[schema(as = Club)]
pub struct ClubBody {
    pub(super) id: String,
    /// Chosen by a player, so show it as text.
    name: String,
    /// Left out of a club that the app runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    owner_id: Option<String>,
    member_count: u16,
    /// Any player of the app who has it can join.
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

pub type ClubName = Checked<ShownText<1, 100>>;
