//! Keeps a room's members present, by their requests and by their streams.

use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use play::ids::{PlayerId, RoomId};
use play::room::Room;
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use super::record::room::SavedRoom;
use super::relays::Subscription;
use super::store::RoomStore;
use crate::retention::after;

/// How long a sign of life counts. It is written again only when less than `renewed_at` is left, to spare the store.
#[derive(Clone, Copy)]
pub struct Lease {
    lasts: SignedDuration,
    renewed_at: SignedDuration,
}

pub const REQUEST: Lease = Lease { lasts: SignedDuration::from_secs(30), renewed_at: SignedDuration::from_secs(20) };
/// It only runs out if the stream's server dies.
const STREAM: Lease = Lease { lasts: SignedDuration::from_secs(120), renewed_at: SignedDuration::from_secs(30) };
/// Enough for a page to reload.
const AFTER_A_STREAM: SignedDuration = SignedDuration::from_secs(5);
const LOOK_EVERY: Duration = Duration::from_secs(10);
const RETRY_AFTER: Duration = Duration::from_millis(500);

impl Lease {
    pub fn is_due(self, room: &Room, player: PlayerId, now: Timestamp) -> bool {
        room.loses_sight_of(player, after(now, self.renewed_at))
    }

    pub fn renew(self, room: &mut Room, player: PlayerId, now: Timestamp) {
        if self.is_due(room, player, now) {
            room.expect_until(player, after(now, self.lasts));
        }
    }
}

impl RoomStore {
    /// Keeps a member present until what it returns is dropped. It watches the room, because the end of another stream
    /// of theirs, on any server, cuts the lease short.
    pub(super) fn keep_present(
        &self,
        (id, mut saved): (RoomId, Arc<SavedRoom>),
        player: PlayerId,
        mut subscription: Subscription,
    ) -> oneshot::Sender<()> {
        let (store, (stream, ended)) = (self.clone(), oneshot::channel());
        tokio::task::spawn_local(async move {
            let keep = async {
                loop {
                    if STREAM.is_due(&saved.room, player, store.records.now()) {
                        let renewal = store.change_room_by(id, None, Some((player, STREAM)), |_, _| Ok(()));
                        saved = Box::pin(renewal).await.map_or(saved, |(renewed, ())| renewed);
                        sleep(RETRY_AFTER).await;
                    }
                    match timeout(LOOK_EVERY, subscription.changed()).await {
                        Ok(Some(news)) => saved = news,
                        Ok(None) => return,
                        Err(_) => {}
                    }
                }
            };
            tokio::select! {
                biased;
                // The server is stopping, and the member will come back through another.
                () = keep => {}
                _ = ended => {
                    let until = after(store.records.now(), AFTER_A_STREAM);
                    drop(Box::pin(store.change_if_open(id, |saved| saved.room.expect_until(player, until))).await);
                }
            }
        });
        stream
    }
}
