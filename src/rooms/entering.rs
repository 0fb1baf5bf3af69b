//! The ways into a room. Each is safe to repeat, because a room is made by whoever first comes to its id.

use std::collections::BTreeMap;
use std::sync::Arc;

use engine::Puzzle;
use play::ids::{AppId, GameId, PlayerId, RoomId};
use play::room::{Member, Room, RoomRefusal, RoomSettings, RoomStatus, RoomType};
use play::{Game, Rules, RulesRequest};
use shapes::{Code, LevelRequest, Problem, PuzzleChoice, RELAXED_WITH_LIMIT, Result};

use super::codes::{self, RoomInvite};
use super::presence::REQUEST;
use super::record::room::SavedRoom;
use super::record::visits::Visit;
use super::record::{VISITS, room_expiry};
use super::refusals::{ROOM_NOT_FOUND, too_many_rooms};
use super::settling::if_reachable;
use super::store::RoomStore;
use super::view::{Entrant, RoomView};
use super::visits::visits_of;
use crate::daily::forfeit_ranks;
use crate::games::{NewGame, StoredPuzzle, check_game_quota, check_playable, game_key};
use crate::players::{Accounts, Credential};
use crate::store::{IdempotencyKey, KEY_REUSED, Owner, Records, short_hash};
use crate::work::Locks;

pub struct Entrances {
    pub(super) records: Arc<Records>,
    pub(super) accounts: Arc<Accounts>,
    pub(super) store: RoomStore,
    /// One for each lobby.
    pub(super) locks: Locks<Owner>,
}

pub struct NewRoom {
    pub settings: RoomSettings,
    pub level: LevelRequest,
    pub rules: RulesRequest,
    pub puzzle: PuzzleChoice,
}

#[derive(Clone, Copy)]
pub enum Door<'a> {
    Invited(&'a RoomInvite),
    /// The room is made if it is not there. With the hash of a keyed request, it must be that request's.
    Founding(&'a NewRoom, Option<[u8; 4]>),
    /// The player asks to race a stranger. The room is made if it is not there.
    Matching(&'a NewRoom),
}

impl Entrances {
    pub fn new(store: RoomStore) -> Self {
        Self { records: store.records.clone(), accounts: store.accounts.clone(), store, locks: Locks::new(usize::MAX) }
    }

    /// Also says whether the request was a repeat.
    pub async fn create_room(
        &self,
        credential: &Credential,
        key: Option<IdempotencyKey>,
        new: NewRoom,
    ) -> Result<(RoomView, bool)> {
        let entrant = self.store.entrant(credential).await?;
        let keyed = key.map(|key| new.keyed(key, entrant.pass.player));
        let (id, request) = keyed.map_or((RoomId(rand::random()), None), |(id, request)| (id, Some(request)));
        let is_repeat = keyed.is_some() && self.store.stored_room(id).await?.is_some();
        let saved = self.enter_room(credential, &entrant, id, Door::Founding(&new, request)).await?;
        Ok((self.arrive(id, saved, &entrant).await?, is_repeat))
    }

    pub async fn join_room(&self, credential: &Credential, invite: &RoomInvite) -> Result<RoomView> {
        let entrant = self.store.entrant(credential).await?;
        let saved = self.enter_room(credential, &entrant, invite.room, Door::Invited(invite)).await?;
        self.arrive(invite.room, saved, &entrant).await
    }

    pub async fn rematch(&self, credential: &Credential, id: RoomId) -> Result<RoomView> {
        let entrant = self.store.entrant(credential).await?;
        let old = self.store.settled_view(id, entrant.who()).await?.saved;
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
        if old.room.settings.is_matched && !is_apart && !self.may_come(&entrant, &old, next).await? {
            return Box::pin(self.find_match(credential, new.level)).await;
        }
        let saved = self.enter_room(credential, &entrant, next, Door::Founding(&new, None)).await?;
        if !is_apart {
            self.store.change_if_open(id, |saved| saved.room.announce_rematch(number)).await?;
        }
        self.arrive(next, saved, &entrant).await
    }

    /// Whether the stranger of a matched room is in its `next` one, or is still there and races nobody else.
    async fn may_come(&self, entrant: &Entrant, old: &SavedRoom, next: RoomId) -> Result<bool> {
        let (player, now) = (entrant.pass.player, self.records.now());
        let has_come =
            |next: &SavedRoom| next.room.starts_at.is_some() || next.room.company_of(player, now).count() > 0;
        if self.store.stored_room(next).await?.is_some_and(|next| has_come(&next)) {
            return Ok(true);
        }
        let Some(stranger) = old.room.company_of(player, now).next() else { return Ok(false) };
        let as_stranger = Credential::Support(old.app, stranger);
        let race = if_reachable(self.open_match(&as_stranger, stranger, old.room.game.puzzle.level()).await)?;
        // One who is still finishing this race may yet ask.
        Ok(race.is_some_and(|race| race.is_none_or(|(_, saved)| saved.secret == old.secret)))
    }

    async fn was_called_off(&self, id: RoomId) -> Result<bool> {
        let Some(saved) = self.store.stored_room(id).await?.filter(|it| it.room.starts_at.is_none()) else {
            return Ok(false);
        };
        Ok(self.store.settle(id, saved.into()).await?.room.status == RoomStatus::Ended)
    }

    pub(super) async fn arrive(&self, id: RoomId, saved: Arc<SavedRoom>, entrant: &Entrant) -> Result<RoomView> {
        Ok(self.store.view(id, self.store.settle(id, saved).await?, entrant.who()))
    }

    pub(super) async fn enter_room(
        &self,
        credential: &Credential,
        entrant: &Entrant,
        id: RoomId,
        door: Door<'_>,
    ) -> Result<Arc<SavedRoom>> {
        let (found, new) = match (self.store.stored_room(id).await?, door) {
            (Some(found), _) => (found, None),
            (None, Door::Founding(new, _) | Door::Matching(new)) => {
                let request = if let Door::Founding(_, request) = door { request } else { None };
                let new = Box::pin(self.found(entrant.app, new, request)).await?;
                (new.clone(), Some(new))
            }
            (None, Door::Invited(_)) => return Err(ROOM_NOT_FOUND),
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
        join(&mut found.clone(), self.records.now())?;
        let is_newly_noted = self.note_visit(credential, id, &found, matches!(door, Door::Matching(_))).await?;
        let joined = self.store.change_room_by(id, new.as_ref(), Some((entrant.pass.player, REQUEST)), join).await;
        if is_newly_noted
            && joined.as_ref().is_err_and(|it| is_closed_door(it) || *it == ROOM_NOT_FOUND || *it == KEY_REUSED)
        {
            self.take_back_visit(credential, id).await?;
        }
        Ok(joined?.0)
    }

    async fn found(&self, app: AppId, new: &NewRoom, request: Option<[u8; 4]>) -> Result<SavedRoom> {
        let puzzle = self.puzzle_for(app, new).await?;
        let rules = new.rules.settle(puzzle.variant(), None).ok_or(RELAXED_WITH_LIMIT)?;
        let hint_limit = if new.settings.kind == RoomType::Race { Some(0) } else { rules.hint_limit };
        let now = self.records.now();
        Ok(SavedRoom {
            stored_puzzle: StoredPuzzle::of(&puzzle),
            room: Room::new(new.settings, Game::new(puzzle, Rules { hint_limit, ..rules }, now)),
            app,
            secret: rand::random(),
            request,
            expires_at: room_expiry(now),
            revocations: 0,
            receipts: Vec::new(),
            last_hint: None,
        })
    }

    async fn puzzle_for(&self, app: AppId, NewRoom { level, puzzle, .. }: &NewRoom) -> Result<Puzzle> {
        let puzzles = &self.store.games.puzzles;
        match puzzle {
            PuzzleChoice::Fresh => puzzles.puzzle_for_everybody(level.settle(None)?).await,
            PuzzleChoice::Using(technique) => puzzles.puzzle_using(level.settle_for(*technique)?).await,
            PuzzleChoice::Code(code) => {
                let puzzle = puzzles.puzzle_by_code(code).await?;
                check_playable(&puzzle, *level).map(|()| puzzle)
            }
            PuzzleChoice::Daily(date) => {
                self.store.daily.daily_puzzle(app, date.open_key(level.settle(None)?, self.records.now())?).await
            }
        }
    }
}

impl NewRoom {
    /// The id of the room that the player's request makes, and the request's hash. Both are stored.
    fn keyed(&self, key: IdempotencyKey, player: PlayerId) -> (RoomId, [u8; 4]) {
        let Self { level, rules, settings: RoomSettings { kind, max_players, time_limit_ms, .. }, .. } = *self;
        let game = NewGame {
            level,
            rules,
            replaces: None,
            replaces_version: None,
            puzzle: self.puzzle.clone(),
            collection: None,
        };
        let keyed = key.on(&(game.keyed(key).request, kind as u8, max_players, time_limit_ms));
        (RoomId(short_hash(&[b"room ".as_slice(), &player.0, &key.0].concat())), keyed.request)
    }

    /// With a new puzzle of the same level, if there is such a level.
    fn like(Room { settings, game, .. }: &Room) -> Result<Self> {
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
    fn check(self, saved: &SavedRoom, app: AppId) -> Result<()> {
        match self {
            _ if saved.app != app => Err(ROOM_NOT_FOUND),
            Self::Invited(invite) if !invite.opens(saved) => Err(ROOM_NOT_FOUND),
            Self::Founding(_, request) if request != saved.request => Err(KEY_REUSED),
            _ => Ok(()),
        }
    }
}

/// Whether the room's own rules have refused a player who wanted to join.
pub fn is_closed_door(problem: &Problem) -> bool {
    matches!(problem.code, Code::RoomFull | Code::RoomStarted | Code::RoomEnded | Code::Forbidden)
}

const MOST_ROOMS: usize = 1000;
/// More than one, so that tidying keeps up.
const TIDIED_PER_VISIT: usize = 4;

impl Entrances {
    /// Notes the room among the player's visits, and says whether the note is new.
    pub(super) async fn note_visit(
        &self,
        credential: &Credential,
        room: RoomId,
        saved: &SavedRoom,
        is_matched: bool,
    ) -> Result<bool> {
        let same_dailies = self.store.dailies_played_in(saved).await?;
        self.accounts
            .write(credential, VISITS, async |transaction| {
                let (mut visits, now) = (visits_of(transaction).await?, transaction.now);
                if visits.find(room).is_some() {
                    return Ok(false);
                }
                if saved.room.is_race() {
                    check_game_quota(transaction).await?;
                    // The server makes the racer's game later, at nobody's cost.
                    transaction.pay_ahead_for(game_key(GameId(room.0)));
                }
                forfeit_ranks(transaction, &same_dailies, GameId(room.0)).await?;
                let old = visits.0.iter().filter(|visit| visit.kept_until <= now).take(TIDIED_PER_VISIT);
                let old: Vec<RoomId> = old.map(|visit| visit.room).collect();
                let still_there = self.store.readable_rooms(&old).await?;
                visits.0.retain_mut(|visit| {
                    let found = still_there.iter().find(|(id, _)| *id == visit.room);
                    visit.kept_until = found.map_or(visit.kept_until, |(_, saved)| saved.expires_at);
                    found.is_some() || !old.contains(&visit.room)
                });
                if visits.0.len() >= MOST_ROOMS {
                    return Err(too_many_rooms(MOST_ROOMS));
                }
                visits.0.push(Visit { room, is_matched, kept_until: room_expiry(now), received: None });
                transaction.keep(VISITS, &visits);
                Ok(true)
            })
            .await
    }

    pub(super) async fn take_back_visit(&self, credential: &Credential, room: RoomId) -> Result<()> {
        self.accounts
            .write(credential, VISITS, async |transaction| {
                let (mut visits, stored) = (visits_of(transaction).await?, self.store.stored_room(room).await?);
                // Another request of theirs may have got in.
                if stored.is_none_or(|saved| saved.room.find(transaction.player).is_none()) {
                    visits.0.retain(|visit| visit.room != room);
                    transaction.keep(VISITS, &visits);
                }
                Ok(())
            })
            .await
    }
}
