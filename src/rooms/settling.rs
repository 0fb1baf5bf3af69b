//! A room and its members share no commit. These steps bring them into line, and anybody may repeat them at any time.
//! A request does so that its answer is up to date, and the room's outbox does when nobody asks.

use std::sync::Arc;

use futures_util::future::try_join_all;
use jiff::Timestamp;
use play::ids::{GameId, PlayerId, RoomId};
use play::room::{RacerNews, Room, Seat};
use play::{Game, Race, Status};
use shapes::{Code, Problem, Result};

use super::codes;
use super::presence::REQUEST;
use super::record::VISITS;
use super::record::room::SavedRoom;
use super::refusals::ROOM_NOT_FOUND;
use super::store::RoomStore;
use super::visits::receive_once;
use crate::games::tell_of_start;
use crate::players::{Credential, PLAYER_NOT_FOUND};
use crate::work::Caller;

const COUNTED_AT_ONCE: usize = 100;

impl RoomStore {
    /// The room once its time limit is kept, its racers' games are made and heard, and its outcome is counted.
    pub(super) async fn settle(&self, id: RoomId, mut saved: Arc<SavedRoom>) -> Result<Arc<SavedRoom>> {
        if !is_unsettled(&saved.room, self.records.now()) {
            return Ok(saved);
        }
        // This is owed to all members, so the caller's limits do not hold it up.
        Caller::nobody()
            .scope(Box::pin(async move {
                if saved.room.racers().next().is_some() {
                    saved = self.hear_racers(id, &saved).await?;
                    if !saved.room.has_absences_due(self.records.now()) {
                        return Ok(saved);
                    }
                }
                if saved.room.uncounted().next().is_none() {
                    (saved, ()) = self.change_room(id, |_, _| Ok(())).await?;
                }
                self.count_board(id, &saved, &saved.room.uncounted().collect::<Vec<_>>()).await
            }))
            .await
    }

    /// Settles the room. One that is gone or unreadable counts as settled.
    pub async fn settle_room(&self, id: RoomId) -> Result<()> {
        let settled = async { self.settle(id, self.stored_room(id).await?.ok_or(ROOM_NOT_FOUND)?.into()).await };
        match settled.await {
            Err(error) if error == ROOM_NOT_FOUND || error.code == Code::UnreadableRecord => Ok(()),
            settled => settled.map(drop),
        }
    }

    /// Tells the room, in the background, of a racer's progress in a game that goes on. A failure is ignored.
    pub fn post_progress(&self, id: RoomId, game: GameId, news: RacerNews) {
        let (store, now) = (self.clone(), self.records.now());
        let post = move |saved: &mut SavedRoom| {
            if let Some(seat) = { saved.room.racers().find(|&seat| codes::game_at(saved, seat) == game) } {
                let racer = saved.room.member(seat).person.player;
                REQUEST.renew(&mut saved.room, racer, now);
                saved.room.note_progress(seat, &news);
            }
        };
        tokio::task::spawn_local(async move { drop(store.change_if_open(id, post).await) });
    }

    async fn hear_racers(&self, id: RoomId, saved: &Arc<SavedRoom>) -> Result<Arc<SavedRoom>> {
        let (mut news, mut known_until) = (self.visit_racers(id, saved, false).await?, Timestamp::MIN);
        let completions = news.iter().filter_map(|(_, news)| news.filter(|it| it.status == Status::Completed));
        if let Some(last) = completions.filter_map(|news| news.ended_at).max() {
            known_until = last.max(self.records.now());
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
        Ok(self.change_room(id, note).await?.0)
    }

    /// Leaves out a racer whose account is on its way out, which will tell the room itself.
    pub(super) async fn visit_racers(
        &self,
        id: RoomId,
        saved: &SavedRoom,
        fences: bool,
    ) -> Result<Vec<(Seat, Option<RacerNews>)>> {
        let room = &saved.room;
        let Some(fresh) = &racers_game(id, room) else { return Ok(Vec::new()) };
        let visit = async |seat| {
            let (racer, game) = (member_at(saved, seat), codes::game_at(saved, seat));
            Ok::<_, Problem>(if_reachable(self.visit_racer(&racer, (game, fresh), fences).await)?.map(|it| (seat, it)))
        };
        Ok(try_join_all(room.racers().map(visit)).await?.into_iter().flatten().collect())
    }

    /// Puts the end of a shared board into these players' statistics, unless it is there.
    pub(super) async fn count_board(
        &self,
        id: RoomId,
        saved: &Arc<SavedRoom>,
        players: &[PlayerId],
    ) -> Result<Arc<SavedRoom>> {
        let Some(ending) = &saved.room.shared_ending().filter(|_| !players.is_empty()) else {
            return Ok(Arc::clone(saved));
        };
        let count = async |player: PlayerId| {
            // The id only marks the board as counted for this player, so all without a seat can share one.
            let game = codes::game_at(saved, saved.room.seat_of(player).unwrap_or(Seat::MAX));
            let member = Credential::Support(saved.app, player);
            let counting = self.accounts.write(&member, VISITS, async |transaction| {
                let is_new = receive_once(transaction, id, game).await?;
                let endings = if is_new { std::slice::from_ref(ending) } else { &[] };
                if is_new {
                    tell_of_start(transaction, game);
                }
                transaction.count_endings(GameId(id.0), Some(id), &saved.room.game, endings).await.map(|()| is_new)
            });
            let is_new = if_reachable(counting.await)?;
            if is_new == Some(true) {
                self.metrics.game_started(ending.summary.level);
                self.metrics.game_ended(ending.summary.level, ending.summary.outcome().id());
            }
            Ok::<_, Problem>(is_new.map(|_| player))
        };
        let mut counted = Vec::new();
        for players in players.chunks(COUNTED_AT_ONCE) {
            counted.extend(try_join_all(players.iter().copied().map(count)).await?);
        }
        let note = |stored: &mut SavedRoom, _| {
            counted.iter().flatten().for_each(|&player| stored.room.note_counted(player));
            Ok(())
        };
        Ok(self.change_room(id, note).await?.0)
    }
}

fn is_unsettled(room: &Room, now: Timestamp) -> bool {
    room.racers().next().is_some() || room.due_at().is_some_and(|due| due <= now) || room.uncounted().next().is_some()
}

/// A racer's game before its first move. `None` unless the room is a race that has been started.
pub fn racers_game(id: RoomId, room: &Room) -> Option<Game> {
    let starts_at = room.starts_at.filter(|_| room.is_race())?;
    Some(room.game.clone().entered_in(Race { room: id, starts_at, ends_at: room.ends_at() }))
}

pub fn member_at(saved: &SavedRoom, seat: Seat) -> Credential {
    Credential::Support(saved.app, saved.room.member(seat).person.player)
}

/// One member's trouble must not hold up the others.
pub fn if_reachable<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if error == PLAYER_NOT_FOUND || error.code == Code::UnreadableRecord => Ok(None),
        outcome => outcome.map(Some),
    }
}
