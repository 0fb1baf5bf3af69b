//! The ways into a room. Each is safe to repeat, because a room is made by whoever first comes to its id.

use std::collections::BTreeMap;
use std::sync::Arc;

use engine::Puzzle;
use play::ids::{AppId, RoomId};
use play::room::{Member, Room, RoomRefusal, RoomSettings, RoomStatus, RoomType};
use play::{Game, Rules, RulesRequest};

use super::{Entrant, RoomInvite, RoomView, codes, kept_until};
use crate::service::games::check_playable;
use crate::service::{Credential, Error, IdempotencyKey, LevelRequest, PuzzleChoice, Service};
use crate::store::record::{Receipts, SavedRoom};

pub struct NewRoom {
    pub settings: RoomSettings,
    pub level: LevelRequest,
    pub rules: RulesRequest,
    pub puzzle: PuzzleChoice,
}

#[derive(Clone, Copy)]
pub(super) enum Door<'a> {
    Invited(&'a RoomInvite),
    /// The room is made if it is not there. With the hash of a keyed request, it must be that request's.
    Founding(&'a NewRoom, Option<[u8; 4]>),
    /// Likewise, for somebody who asks for a stranger.
    Matching(&'a NewRoom),
}

impl Service {
    /// Also says whether the request was a repeat.
    pub async fn create_room(
        &self,
        credential: &Credential,
        key: Option<IdempotencyKey>,
        new: NewRoom,
    ) -> Result<(RoomView, bool), Error> {
        let entrant = self.entrant(credential).await?;
        let keyed = key.map(|key| key.on_room(entrant.pass.player, &new));
        let (id, request) = keyed.map_or((RoomId(rand::random()), None), |(id, request)| (id, Some(request)));
        let is_repeat = keyed.is_some() && self.stored_room(id).await?.is_some();
        let saved = self.enter_room(credential, &entrant, id, Door::Founding(&new, request)).await?;
        Ok((self.arrive(id, saved, &entrant).await?, is_repeat))
    }

    pub async fn join_room(&self, credential: &Credential, invite: &RoomInvite) -> Result<RoomView, Error> {
        let entrant = self.entrant(credential).await?;
        let saved = self.enter_room(credential, &entrant, invite.room, Door::Invited(invite)).await?;
        self.arrive(invite.room, saved, &entrant).await
    }

    pub async fn rematch(&self, credential: &Credential, id: RoomId) -> Result<RoomView, Error> {
        let entrant = self.entrant(credential).await?;
        let old = self.settled_view(id, entrant.who()).await?.saved;
        if old.room.is_open_for(entrant.pass.player) {
            return Err(RoomRefusal::StillPlaying.into());
        }
        let is_apart =
            entrant.is_hidden && old.room.settings.is_matched && !self.may_match(&entrant, &old.room).await?;
        let next_room =
            |number| if is_apart { codes::next_room_apart(&old, number) } else { codes::next_room(&old, number) };
        let mut number = if is_apart { 1 } else { old.room.rematches.max(1) };
        while self.was_called_off(next_room(number)).await? {
            number = number.saturating_add(1);
        }
        let (next, new) = (next_room(number), NewRoom::like(&old.room)?);
        let saved = self.enter_room(credential, &entrant, next, Door::Founding(&new, None)).await?;
        if !is_apart {
            self.change_if_open(id, |saved| saved.room.announce_rematch(number)).await?;
        }
        self.arrive(next, saved, &entrant).await
    }

    async fn was_called_off(&self, id: RoomId) -> Result<bool, Error> {
        let Some(saved) = self.stored_room(id).await?.filter(|it| it.room.starts_at.is_none()) else {
            return Ok(false);
        };
        Ok(self.settle(id, saved.into()).await?.room.status == RoomStatus::Ended)
    }

    pub(super) async fn arrive(&self, id: RoomId, saved: Arc<SavedRoom>, entrant: &Entrant) -> Result<RoomView, Error> {
        Ok(self.view(id, self.settle(id, saved).await?, entrant.who()))
    }

    pub(super) async fn enter_room(
        &self,
        credential: &Credential,
        entrant: &Entrant,
        id: RoomId,
        door: Door<'_>,
    ) -> Result<Arc<SavedRoom>, Error> {
        let (found, new) = match (self.stored_room(id).await?, door) {
            (Some(found), _) => (found, None),
            (None, Door::Founding(new, _) | Door::Matching(new)) => {
                let request = if let Door::Founding(_, request) = door { request } else { None };
                let new = Box::pin(self.found(entrant.app, new, request)).await?;
                (new.clone(), Some(new))
            }
            (None, Door::Invited(_)) => return Err(Error::RoomNotFound),
        };
        let join = |saved: &mut SavedRoom, now| {
            door.check(saved, entrant.app)?;
            saved.room.pass_time(now);
            // Joining may give the members other seats, and their receipts must follow them.
            let players = saved.room.members.iter().map(|member| member.person.player);
            let mut receipts: BTreeMap<_, _> = players.zip(std::mem::take(&mut saved.receipts)).collect();
            let seat = saved.room.join(&entrant.person, now)?;
            let of_member = |member: &Member| receipts.remove(&member.person.player).unwrap_or_default();
            saved.receipts = saved.room.members.iter().map(of_member).collect();
            Ok(seat)
        };
        // A trial, so that a refusal rarely leaves a note to take back.
        join(&mut found.clone(), self.shared.clock.now())?;
        let is_newly_noted = self.note_visit(credential, id, &found, matches!(door, Door::Matching(_))).await?;
        let joined = self.change_room(id, new.as_ref(), join).await;
        if is_newly_noted && matches!(joined, Err(Error::Room(_) | Error::RoomNotFound | Error::KeyReused)) {
            self.take_back_visit(credential, id).await?;
        }
        let (saved, _) = joined?;
        // A deletion or a new name may have passed the room by a moment ago.
        self.follow_account(id, entrant).await.map(|()| saved)
    }

    async fn found(&self, app: AppId, new: &NewRoom, request: Option<[u8; 4]>) -> Result<SavedRoom, Error> {
        let puzzle = self.puzzle_for(app, new).await?;
        let rules = new.rules.settle(puzzle.variant(), None).ok_or(Error::RelaxedWithLimit)?;
        let hint_limit = if new.settings.kind == RoomType::Race { Some(0) } else { rules.hint_limit };
        let now = self.shared.clock.now();
        Ok(SavedRoom {
            room: Room::new(new.settings, Game::new(puzzle, Rules { hint_limit, ..rules }, now)),
            app,
            secret: rand::random(),
            request,
            expires_at: kept_until(now),
            revocations: 0,
            receipts: Vec::new(),
            shared_receipts: Receipts::default(),
        })
    }

    async fn puzzle_for(&self, app: AppId, NewRoom { level, puzzle, .. }: &NewRoom) -> Result<Puzzle, Error> {
        match puzzle {
            PuzzleChoice::Fresh => self.puzzle_for_everybody(level.settle(None)?).await,
            PuzzleChoice::Using(technique) => self.puzzle_using(level.settle_for(*technique)?).await,
            PuzzleChoice::Code(code) => {
                let puzzle = self.puzzle_by_code(code).await?;
                check_playable(&puzzle, *level).map(|()| puzzle)
            }
            PuzzleChoice::Daily(date) => {
                self.daily_puzzle(app, date.open_key(level.settle(None)?, self.shared.clock.now())?).await
            }
        }
    }
}

impl NewRoom {
    /// With a new puzzle of the same level, if there is such a level.
    fn like(Room { settings, game, .. }: &Room) -> Result<Self, Error> {
        let Rules { mode, mistake_limit, auto_clean_notes, hint_limit, .. } = game.rules;
        let level = LevelRequest::default().settle(Some(game.puzzle.level()));
        Ok(Self {
            settings: *settings,
            level: level.or_else(|_| LevelRequest::default().settle(None))?.into(),
            rules: RulesRequest {
                mode: Some(mode),
                mistake_limit: Some(mistake_limit),
                auto_clean_notes: Some(auto_clean_notes),
                revives: None,
                hint_limit,
            },
            puzzle: PuzzleChoice::Fresh,
        })
    }
}

impl Door<'_> {
    fn check(self, saved: &SavedRoom, app: AppId) -> Result<(), Error> {
        match self {
            _ if saved.app != app => Err(Error::RoomNotFound),
            Self::Invited(invite) if !invite.opens(saved) => Err(Error::RoomNotFound),
            Self::Founding(_, request) if request != saved.request => Err(Error::KeyReused),
            _ => Ok(()),
        }
    }
}

impl From<RoomRefusal> for Error {
    fn from(refusal: RoomRefusal) -> Self {
        Self::Room(refusal)
    }
}
