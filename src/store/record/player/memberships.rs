use play::ids::ClubId;
use serde::{Deserialize, Serialize};

use crate::store::record::stored_as_it_is;

/// The clubs that a player may be in. A club is noted here before it is joined, and only the club knows for sure.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Memberships(pub Vec<Membership>);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    pub club: ClubId,
    /// The second in which the joining began, until it is known to have succeeded.
    pub joining_since: Option<i64>,
}

stored_as_it_is!(Memberships);

impl Memberships {
    pub fn has_joined(&self, club: ClubId) -> bool {
        self.0.contains(&Membership { club, joining_since: None })
    }

    pub fn set(&mut self, new: Membership) {
        match self.0.iter_mut().find(|known| known.club == new.club) {
            Some(known) => *known = new,
            None => self.0.push(new),
        }
    }
}
