use jiff::Timestamp;
use play::ids::{AppId, PlayerId};
use serde::{Deserialize, Serialize};

use super::fields::milliseconds;
use super::stored_as_it_is;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Club {
    pub app: AppId,
    pub name: String,
    /// `None` for a club that its app runs.
    pub owner: Option<PlayerId>,
    pub invite_secret: [u8; 9],
    /// In the order in which they joined.
    pub members: Vec<PlayerId>,
    #[serde(with = "milliseconds")]
    pub kept_until: Timestamp,
}

stored_as_it_is!(Club);

impl Club {
    /// The longest-standing member takes over from an owner who goes.
    pub fn remove(&mut self, players: &[PlayerId]) {
        self.members.retain(|member| !players.contains(member));
        if self.owner.is_some_and(|owner| players.contains(&owner)) {
            self.owner = self.members.first().copied();
        }
    }

    /// If `old` is a member, `new` takes their place and their rights.
    pub fn replace(&mut self, old: PlayerId, new: PlayerId) {
        if !self.members.contains(&new) {
            self.members.iter_mut().filter(|member| **member == old).for_each(|member| *member = new);
        }
        self.owner = self.owner.map(|owner| if owner == old { new } else { owner });
        self.remove(&[old]);
    }
}
