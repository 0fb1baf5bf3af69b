//! Rooms that are found without an invitation. A lobby names the room that all go to, until that one is closed to them.

use std::sync::Arc;
use std::time::Duration;

use engine::LevelKey;
use jiff::SignedDuration;
use play::RulesRequest;
use play::ids::{AppId, PlayerId, RoomId};
use play::room::{Room, RoomRefusal, RoomSettings, RoomStatus, RoomType};
use tokio::time::timeout;

use super::entering::Door;
use super::{Entrant, NewRoom, RoomView};
use crate::service::{Credential, Error, LevelRequest, PuzzleChoice, Service};
use crate::store::record::{Lobby, SavedRoom};
use crate::store::{Owner, RecordKey};

/// A lobby has to outlast its room, whose members may play for long without asking for it.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);
const RENEWED_AFTER: SignedDuration = SignedDuration::from_hours(24);
const LONGEST_WAIT: Duration = Duration::from_secs(15);
/// A repeated request finds its race among the player's last so many.
const RECENT_MATCHES: usize = 4;

impl Service {
    pub async fn find_match(&self, credential: &Credential, level: LevelRequest) -> Result<RoomView, Error> {
        let (entrant, level) = (self.entrant(credential).await?, level.settle(None)?);
        let settings = RoomSettings { kind: RoomType::Race, is_matched: true, max_players: 2, time_limit_ms: None };
        let new =
            NewRoom { settings, level: level.into(), rules: RulesRequest::default(), puzzle: PuzzleChoice::Fresh };
        let lobby = Owner::match_lobby(entrant.app, level, entrant.is_hidden);
        // Strangers take turns, or all would rush at one seat.
        let in_turn = timeout(LONGEST_WAIT, async {
            let _lock = self.shared.lobby_locks.lock(lobby).await;
            let mut closed = None;
            loop {
                let id = self.next_room_in(lobby, entrant.app, closed).await?;
                // Only now, so that it sees a seat which the player's other request took before the lobby moved on.
                if let Some(own) = self.open_match(credential, entrant.pass.player, level).await? {
                    return Ok(own);
                }
                // Whoever waits there may have been hidden, or shown again, since they came.
                if let Some(waiting) = self.stored_room(id).await?
                    && !self.may_match(&entrant, &waiting.room).await?
                {
                    closed = Some(id);
                    continue;
                }
                match self.enter_room(credential, &entrant, id, Door::Matching(&new)).await {
                    Ok(saved) if saved.room.is_open_for(entrant.pass.player) => return Ok((id, saved)),
                    Ok(_) | Err(Error::Room(_)) => closed = Some(id),
                    Err(error) => return Err(error),
                }
            }
        });
        let (id, saved) = Box::pin(in_turn).await.map_err(|_| Error::RoomBusy)??;
        self.arrive(id, saved, &entrant).await
    }

    /// `new` is what the room is like if there is none, or if the last one has ended.
    pub async fn join_external_room(
        &self,
        credential: &Credential,
        external_id: &str,
        new: NewRoom,
    ) -> Result<RoomView, Error> {
        let entrant = self.entrant(credential).await?;
        let (lobby, mut ended) = (Owner::external_lobby(entrant.app, external_id), None);
        loop {
            let id = self.next_room_in(lobby, entrant.app, ended).await?;
            // A race may be over without knowing it yet.
            if let Some(saved) = self.stored_room(id).await?
                && self.settle(id, saved.into()).await?.room.status == RoomStatus::Ended
            {
                ended = Some(id);
                continue;
            }
            match self.enter_room(credential, &entrant, id, Door::Founding(&new, None)).await {
                Err(Error::Room(RoomRefusal::Ended)) => ended = Some(id),
                entered => return self.arrive(id, entered?, &entrant).await,
            }
        }
    }

    /// Hidden players race only each other.
    pub(super) async fn may_match(&self, entrant: &Entrant, room: &Room) -> Result<bool, Error> {
        let members = self.look_up(room.members.iter().map(|member| member.person.player)).await?;
        Ok(members.iter().all(|member| member.is_hidden == entrant.is_hidden))
    }

    /// Never the room that has proved `closed`. It may not have been made yet.
    async fn next_room_in(&self, lobby: Owner, app: AppId, closed: Option<RoomId>) -> Result<RoomId, Error> {
        let new = RoomId(rand::random());
        self.write_to(lobby, RecordKey::Lobby, async |transaction| {
            let found = transaction.get::<Lobby>(RecordKey::Lobby).await?.filter(|it| Some(it.room) != closed);
            let kept_until = transaction.now.saturating_add(KEPT_FOR).map_err(Error::internal)?;
            let room = found.map_or(new, |found| found.room);
            if found.is_none_or(|found| kept_until.duration_since(found.kept_until) > RENEWED_AFTER) {
                transaction.put(RecordKey::Lobby, &Lobby { app, room, kept_until }, kept_until);
            }
            Ok(room)
        })
        .await
    }

    async fn open_match(
        &self,
        credential: &Credential,
        player: PlayerId,
        level: LevelKey,
    ) -> Result<Option<(RoomId, Arc<SavedRoom>)>, Error> {
        let visits = self.read(credential, RecordKey::Visits, async |transaction| transaction.visits().await).await?;
        for id in visits.0.iter().rev().filter(|visit| visit.is_matched).take(RECENT_MATCHES).map(|visit| visit.room) {
            let fits = |saved: &SavedRoom| saved.room.game.puzzle.level() == level && saved.room.is_open_for(player);
            if let Some(saved) = self.stored_room(id).await?.filter(fits) {
                let saved = self.settle(id, saved.into()).await?;
                if fits(&saved) {
                    return Ok(Some((id, saved)));
                }
            }
        }
        Ok(None)
    }
}
