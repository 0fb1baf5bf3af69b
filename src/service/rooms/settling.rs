//! A room and its members share no commit. These steps bring them into line, and anybody may repeat them at any time.

use std::sync::Arc;

use futures_util::future::try_join_all;
use jiff::Timestamp;
use play::ids::{GameId, PlayerId, RoomId};
use play::room::{RacerNews, Room, Seat};
use play::{Game, Race, Status};

use super::codes;
use crate::service::{Credential, Error, Service};
use crate::store::RecordKey;
use crate::store::record::SavedRoom;

const COUNTED_AT_ONCE: usize = 100;

impl Service {
    /// The room once its time limit is kept, its racers' games are made and heard, and its outcome is counted.
    pub(super) async fn settle(&self, id: RoomId, mut saved: Arc<SavedRoom>) -> Result<Arc<SavedRoom>, Error> {
        if !is_unsettled(&saved.room, self.shared.clock.now()) {
            return Ok(saved);
        }
        // This is owed to all members, so the caller's limits do not hold it up.
        let server = self.on_its_own();
        Box::pin(async move {
            if saved.room.racers().next().is_some() {
                return server.hear_racers(id, &saved).await;
            }
            if saved.room.uncounted().next().is_none() {
                (saved, ()) = server.change_room(id, None, |_, _| Ok(())).await?;
            }
            server.count_board(id, &saved, &saved.room.uncounted().collect::<Vec<_>>()).await
        })
        .await
    }

    /// A room that is gone needs nothing.
    pub(in crate::service) async fn settle_room(&self, id: RoomId) -> Result<(), Error> {
        let settled = async { self.settle(id, self.stored_room(id).await?.ok_or(Error::RoomNotFound)?.into()).await };
        match settled.await {
            Err(Error::RoomNotFound | Error::UnreadableRecord { .. }) => Ok(()),
            settled => settled.map(drop),
        }
    }

    /// The caller does not wait. If it fails, whoever looks next does it.
    pub(in crate::service) fn settle_soon(&self, id: RoomId) {
        let server = self.on_its_own();
        tokio::task::spawn_local(async move { drop(server.settle_room(id).await) });
    }

    /// Likewise, for a game that goes on.
    pub(in crate::service) fn post_progress(&self, id: RoomId, game: GameId, news: RacerNews) {
        let server = self.on_its_own();
        let post = move |saved: &mut SavedRoom| {
            if let Some(seat) = { saved.room.racers().find(|&seat| codes::game_at(saved, seat) == game) } {
                saved.room.note_progress(seat, &news);
            }
        };
        tokio::task::spawn_local(async move { drop(server.change_if_open(id, post).await) });
    }

    /// A room that is gone, or cannot be read, holds nothing up.
    pub(super) async fn change_if_open(&self, id: RoomId, change: impl Fn(&mut SavedRoom)) -> Result<(), Error> {
        let changed = self.change_room(id, None, |saved, _| {
            change(saved);
            Ok(())
        });
        match changed.await {
            Err(Error::RoomNotFound | Error::UnreadableRecord { .. }) => Ok(()),
            changed => changed.map(drop),
        }
    }

    async fn hear_racers(&self, id: RoomId, saved: &Arc<SavedRoom>) -> Result<Arc<SavedRoom>, Error> {
        let (mut news, mut known_until) = (self.visit_racers(id, saved, false).await?, Timestamp::MIN);
        let completions = news.iter().filter_map(|(_, news)| news.filter(|it| it.status == Status::Completed));
        if let Some(last) = completions.filter_map(|news| news.ended_at).max() {
            known_until = last.max(self.shared.clock.now());
            news = self.visit_racers(id, saved, true).await?;
        }
        // Most looks find nothing new, and those need not wait for the room's turn.
        let mut trial = saved.room.clone();
        trial.note_racers(&news, known_until);
        if trial.revision == saved.room.revision {
            return Ok(Arc::clone(saved));
        }
        let note = |stored: &mut SavedRoom, _| {
            stored.room.note_racers(&news, known_until);
            Ok(())
        };
        Ok(self.change_room(id, None, note).await?.0)
    }

    /// Leaves out a racer whose account is on its way out, which will tell the room itself.
    pub(super) async fn visit_racers(
        &self,
        id: RoomId,
        saved: &SavedRoom,
        fences: bool,
    ) -> Result<Vec<(Seat, Option<RacerNews>)>, Error> {
        let room = &saved.room;
        let Some(fresh) = &racers_game(id, room) else { return Ok(Vec::new()) };
        let visit = async |seat| {
            let (racer, game) = (member_at(saved, seat), codes::game_at(saved, seat));
            Ok::<_, Error>(if_reachable(self.visit_racer(&racer, (game, fresh), fences).await)?.map(|it| (seat, it)))
        };
        Ok(try_join_all(room.racers().map(visit)).await?.into_iter().flatten().collect())
    }

    /// Puts the end of a shared board into these players' statistics, unless it is there.
    pub(super) async fn count_board(
        &self,
        id: RoomId,
        saved: &Arc<SavedRoom>,
        players: &[PlayerId],
    ) -> Result<Arc<SavedRoom>, Error> {
        let Some(ending) = &saved.room.shared_ending().filter(|_| !players.is_empty()) else {
            return Ok(Arc::clone(saved));
        };
        let count = async |player: PlayerId| {
            // The id only marks the board as counted for this player, so all without a seat can share one.
            let game = codes::game_at(saved, saved.room.seat_of(player).unwrap_or(Seat::MAX));
            let member = Credential::Support(saved.app, player);
            let counting = self.write(&member, RecordKey::Visits, async |transaction| {
                let is_new = transaction.receive_once(id, game).await?;
                let endings = if is_new { std::slice::from_ref(ending) } else { &[] };
                transaction.count_endings(GameId(id.0), &saved.room.game, endings).await.map(|()| is_new)
            });
            let is_new = if_reachable(counting.await)?;
            if is_new == Some(true) {
                self.count_start(saved.app, &saved.room.game);
                self.count_end(saved.app, ending);
            }
            Ok::<_, Error>(is_new.map(|_| player))
        };
        let mut counted = Vec::new();
        for players in players.chunks(COUNTED_AT_ONCE) {
            counted.extend(try_join_all(players.iter().copied().map(count)).await?);
        }
        let note = |stored: &mut SavedRoom, _| {
            counted.iter().flatten().for_each(|&player| stored.room.note_counted(player));
            Ok(())
        };
        Ok(self.change_room(id, None, note).await?.0)
    }
}

fn is_unsettled(room: &Room, now: Timestamp) -> bool {
    room.racers().next().is_some() || room.due_at().is_some_and(|due| due <= now) || room.uncounted().next().is_some()
}

/// A racer's game before its first move. `None` unless the room is a race that has been started.
pub(super) fn racers_game(id: RoomId, room: &Room) -> Option<Game> {
    let starts_at = room.starts_at.filter(|_| room.is_race())?;
    Some(room.game.clone().entered_in(Race { room: id, starts_at, ends_at: room.ends_at() }))
}

pub(super) fn member_at(saved: &SavedRoom, seat: Seat) -> Credential {
    Credential::Support(saved.app, saved.room.member(seat).person.player)
}

/// One member's trouble must not hold up the others.
pub(super) fn if_reachable<T>(outcome: Result<T, Error>) -> Result<Option<T>, Error> {
    match outcome {
        Err(Error::PlayerNotFound | Error::UnreadableRecord { .. }) => Ok(None),
        outcome => outcome.map(Some),
    }
}
