//! The record of an owner's undelivered messages. It exists only while there are any.

use jiff::{SignedDuration, Timestamp};
use play::ids::{AppId, CollectionId, GameId, PlayerId, RoomId};
use serde::{Deserialize, Serialize};
use shapes::Result;

use super::GRACE;
use super::event::Event;
use crate::retention::after;
use crate::store::{
    DateFields, LevelFields, Lifetime, RecordKey, RecordKind, ScheduleChange, StoredAsItIs, Transaction, milliseconds,
    record,
};

pub const OUTBOX: RecordKey = RecordKind::of::<Messages>("outbox", Lifetime::WithOwner).key();

/// An owner that is being deleted has no expiry to share.
const KEPT_WHILE_DELETING: SignedDuration = SignedDuration::from_hours(731 * 24);

#[derive(Default, Serialize, Deserialize)]
pub struct Messages {
    /// The oldest first.
    pub events: Vec<Event>,
    pub tasks: Vec<PlannedTask>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PlannedTask {
    pub id: [u8; 12],
    pub task: Task,
    /// From when on it is of use. Its delay is measured from then.
    #[serde(with = "milliseconds")]
    pub wanted_at: Timestamp,
    /// When the sweep takes it over.
    #[serde(with = "milliseconds")]
    pub due_at: Timestamp,
}

/// What a change asks of other owners. It is stored, so add kinds at the end and never change one.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Post or withdraw the player's result for this daily puzzle, or else all their results anywhere.
    UpdateLeaderboards(Option<(DateFields, LevelFields)>),
    /// Give the player's rooms their present name.
    Rename,
    /// Have the streams in the player's rooms check their tokens.
    CheckTokens,
    /// Finish deleting the player.
    Erase,
    /// Finish merging a guest into an account.
    Merge {
        guest: PlayerId,
        account: PlayerId,
    },
    SettleRoom(RoomId),
    /// This player has joined the room or the club. A deletion or a new name may have passed it by a moment before.
    CheckMember(PlayerId),
    /// Drop the feed's events that are too old.
    TrimFeed,
    /// Post or withdraw the player's result for this puzzle of a collection, and their total.
    UpdateStandings(CollectionId, u16),
    /// Take the next step in closing the collection, if its time has come.
    CloseCollection,
    /// Trim the game's record, or look again later if it is still being played.
    TrimGame(GameId),
}

impl StoredAsItIs for Messages {}

/// Whether the bytes of an outbox hold any event.
pub fn has_events(bytes: &[u8]) -> bool {
    record::read::<Messages>(bytes.into()).is_ok_and(|messages| !messages.events.is_empty())
}

impl Messages {
    /// Stores them, with the owner's next visit no sooner than after `pause`. Gives the owner's app.
    pub(super) fn put(&self, transaction: &mut Transaction, pause: SignedDuration) -> Result<Option<AppId>> {
        let of_events = self.events.first().map(|oldest| after(oldest.at, GRACE));
        let due_at = self.tasks.iter().map(|planned| planned.due_at).chain(of_events).min();
        let (now, Some((facts, due_at))) = (transaction.now, transaction.owner_facts()?.zip(due_at)) else {
            transaction.delete(OUTBOX);
            transaction.reschedule(ScheduleChange::Clear);
            return Ok(None);
        };
        transaction.put(OUTBOX, self, facts.kept_until.unwrap_or(after(now, KEPT_WHILE_DELETING)));
        transaction.reschedule(ScheduleChange::Set(due_at.max(after(now, pause))));
        Ok(facts.app)
    }
}
