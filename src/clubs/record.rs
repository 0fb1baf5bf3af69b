//! The stored forms of a club and of a player's memberships.

use jiff::Timestamp;
use play::ids::{AppId, ClubId, PlayerId};
use serde::{Deserialize, Serialize};

use crate::store::{Lifetime, Owner, RecordKey, RecordKind, Root, StoredAsItIs, id_for_name, milliseconds};

pub const CLUB: RecordKey = RecordKind::of::<Club>("club", Lifetime::Root).key();
pub const MEMBERSHIPS: RecordKey = RecordKind::of::<Memberships>("memberships", Lifetime::WithOwner).key();

/// The club that its app knows by this id.
pub fn external_club(app: AppId, external_id: &str) -> ClubId {
    ClubId(id_for_name(app, "club", external_id.as_bytes()))
}

/// Its fields are version 1 of its record. A new field needs a new version: see [`StoredAsItIs`].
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

impl StoredAsItIs for Club {}

impl Root for Club {
    fn kept_until(&self, _: Owner) -> Option<Timestamp> {
        Some(self.kept_until)
    }

    fn app(&self, _: Owner) -> Option<AppId> {
        Some(self.app)
    }
}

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

/// The clubs that a player may be in. A club is noted here before it is joined, and only the club knows for sure.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Memberships(pub Vec<Membership>);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    pub club: ClubId,
    /// The second in which the joining began, until it is known to have succeeded.
    pub joining_since: Option<i64>,
}

impl StoredAsItIs for Memberships {}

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
