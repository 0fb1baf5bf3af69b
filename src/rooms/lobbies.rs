//! Rooms that are found without an invitation. A lobby names the room that all go to, until that one is closed to them.

use std::sync::Arc;
use std::time::Duration;

use engine::LevelKey;
use jiff::SignedDuration;
use play::RulesRequest;
use play::ids::{AppId, PlayerId, RoomId};
use play::room::{Room, RoomSettings, RoomStatus, RoomType};
use shapes::{Code, LevelRequest, Problem, PuzzleChoice, Result};
use tokio::time::timeout;

use super::entering::{Door, Entrances, NewRoom, is_closed_door};
use super::record::room::{Lobby, SavedRoom};
use super::record::{LOBBY, VISITS, external_lobby, match_lobby};
use super::refusals::ROOM_BUSY;
use super::view::{Entrant, RoomView};
use super::visits::visits_of;
use crate::players::Credential;
use crate::store::Owner;

/// A lobby has to outlast its room, whose members may play for long without asking for it.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);
const RENEWED_AFTER: SignedDuration = SignedDuration::from_hours(24);
const LONGEST_WAIT: Duration = Duration::from_secs(15);
/// A repeated request finds its race among the player's last so many.
const RECENT_MATCHES: usize = 4;

impl Entrances {
    pub async fn find_match(&self, credential: &Credential, level: LevelRequest) -> Result<RoomView> {
        let (entrant, level) = (self.store.entrant(credential).await?, level.settle(None)?);
        let settings = RoomSettings { kind: RoomType::Race, is_matched: true, max_players: 2, time_limit_ms: None };
        let new =
            NewRoom { settings, level: level.into(), rules: RulesRequest::default(), puzzle: PuzzleChoice::Fresh };
        let lobby = match_lobby(entrant.app, level, entrant.is_hidden);
        // Strangers take turns, or all would rush at one seat.
        let in_turn = timeout(LONGEST_WAIT, async {
            let _lock = self.locks.lock(lobby).await;
            let mut closed = None;
            loop {
                let id = self.next_room_in(lobby, entrant.app, closed).await?;
                // Only now, so that it sees a seat which the player's other request took before the lobby moved on.
                if let Some(own) = self.open_match(credential, entrant.pass.player, level).await? {
                    return Ok(own);
                }
                // Whoever waits there may have been hidden, or shown again, since they came.
                if let Some(waiting) = self.store.stored_room(id).await? {
                    if !self.may_match(&entrant, &waiting.room).await? {
                        closed = Some(id);
                        continue;
                    }
                    let now = self.records.now();
                    if waiting.room.is_deserted(now) {
                        self.store.change_if_open(id, |saved| saved.room.call_off_if_deserted(now)).await?;
                    }
                }
                match self.enter_room(credential, &entrant, id, Door::Matching(&new)).await {
                    Ok(saved) if saved.room.is_open_for(entrant.pass.player) => return Ok((id, saved)),
                    Err(problem) if !is_closed_door(&problem) => return Err(problem),
                    _ => closed = Some(id),
                }
            }
        });
        let (id, saved) = Box::pin(in_turn).await.map_err(|_| ROOM_BUSY)??;
        self.arrive(id, saved, &entrant).await
    }

    /// `new` is what the room is like if there is none, or if the last one has ended.
    pub async fn join_external_room(
        &self,
        credential: &Credential,
        external_id: &str,
        new: NewRoom,
    ) -> Result<RoomView> {
        let entrant = self.store.entrant(credential).await?;
        let (lobby, mut ended) = (external_lobby(entrant.app, external_id), None);
        loop {
            let id = self.next_room_in(lobby, entrant.app, ended).await?;
            // A race may be over without knowing it yet.
            if let Some(saved) = self.store.stored_room(id).await?
                && self.store.settle(id, saved.into()).await?.room.status == RoomStatus::Ended
            {
                ended = Some(id);
                continue;
            }
            match self.enter_room(credential, &entrant, id, Door::Founding(&new, None)).await {
                Err(problem) if problem.code == Code::RoomEnded => ended = Some(id),
                entered => return self.arrive(id, entered?, &entrant).await,
            }
        }
    }

    /// Hidden players race only each other.
    pub(super) async fn may_match(&self, entrant: &Entrant, room: &Room) -> Result<bool> {
        let members = self.accounts.look_up(room.members.iter().map(|member| member.person.player)).await?;
        Ok(members.iter().all(|member| member.is_hidden == entrant.is_hidden))
    }

    /// Never the room that has proved `closed`. It may not have been made yet.
    async fn next_room_in(&self, lobby: Owner, app: AppId, closed: Option<RoomId>) -> Result<RoomId> {
        let new = RoomId(rand::random());
        self.records
            .write_to(lobby, LOBBY, async |transaction| {
                let found = transaction.get::<Lobby>(LOBBY).await?.filter(|it| Some(it.room) != closed);
                let kept_until = transaction.now.saturating_add(KEPT_FOR).map_err(Problem::internal)?;
                let room = found.map_or(new, |found| found.room);
                if found.is_none_or(|found| kept_until.duration_since(found.kept_until) > RENEWED_AFTER) {
                    transaction.put(LOBBY, &Lobby { app, room, kept_until }, kept_until);
                }
                Ok(room)
            })
            .await
    }

    pub(super) async fn open_match(
        &self,
        credential: &Credential,
        player: PlayerId,
        level: LevelKey,
    ) -> Result<Option<(RoomId, Arc<SavedRoom>)>> {
        let visits = self.accounts.read(credential, VISITS, async |transaction| visits_of(transaction).await).await?;
        for id in visits.0.iter().rev().filter(|visit| visit.is_matched).take(RECENT_MATCHES).map(|visit| visit.room) {
            let fits = |saved: &SavedRoom| saved.room.game.puzzle.level() == level && saved.room.is_open_for(player);
            if let Some(saved) = self.store.stored_room(id).await?.filter(fits) {
                let saved = self.store.settle(id, saved.into()).await?;
                if fits(&saved) {
                    return Ok(Some((id, saved)));
                }
            }
        }
        Ok(None)
    }
}
