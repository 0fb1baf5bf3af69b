//! Moves, hints and pictures on a shared board.

use actix_web::HttpRequest;
use drawing::Picture;
use jiff::Timestamp;
use play::ids::RoomId;
use play::room::Seat;
use play::{Action, Question};
use shapes::{Problem, Result, read_id};

use super::Rooms;
use super::record::room::SavedRoom;
use super::refusals::{ROOM_NOT_FOUND, room_moved_on};
use super::view::RoomView;
use crate::games::{Command, KnownAdvice, LastHint, Outcome, pack, pack_board};
use crate::http::{from_head, idempotency_key};
use crate::players::{Credential, Visitor, credential};
use crate::store::{IdempotencyKey, KeyedRequest};

/// Fewer than a game's, because all members' are rewritten with every move.
const KEPT_RECEIPTS: usize = 8;

/// Who wants to act on which room's board.
pub struct RoomRequest {
    pub credential: Credential,
    pub room: RoomId,
    pub key: Option<IdempotencyKey>,
    /// The digit that the caller saw in the move's cell, or 0 for none.
    pub replaces: Option<u8>,
}

from_head!(RoomRequest, |request: &HttpRequest| Ok(RoomRequest {
    credential: credential(request)?,
    room: read_id(request.match_info().query("id")),
    key: idempotency_key(request)?.0,
    replaces: None
}));

impl Rooms {
    /// The `command` is one move or a hint. `seen` is the room's version as the caller has it.
    pub async fn act_in_room(
        &self,
        request: RoomRequest,
        command: Command,
        seen: Option<u64>,
    ) -> Result<(RoomView, Outcome)> {
        let (id, keyed) = (request.room, request.key.map(|key| command.keyed(key)));
        let who = self.store.entrant(&request.credential).await?.who();
        let commit = async |advice: &KnownAdvice| {
            let act = Act { command: &command, keyed, seen, replaces: request.replaces, advice };
            self.store.change_as(id, who, |saved, seat, now| act.apply(saved, seat.ok_or(ROOM_NOT_FOUND)?, now)).await
        };
        let (saved, outcome) = self.games.with_advice(commit).await?;
        Ok((self.store.view(id, self.store.settle(id, saved).await?, who), outcome))
    }

    pub async fn picture_of_room(&self, visitor: &Visitor, id: RoomId, with_hint: bool) -> Result<Picture> {
        let saved = self.room(visitor, id).await?.saved;
        self.games.picture_of(saved.room.shared_game()?.clone(), saved.last_hint.as_ref().filter(|_| with_hint)).await
    }
}

struct Act<'a> {
    command: &'a Command,
    keyed: Option<KeyedRequest>,
    seen: Option<u64>,
    replaces: Option<u8>,
    advice: &'a KnownAdvice,
}

impl Act<'_> {
    fn apply(&self, saved: &mut SavedRoom, seat: Seat, now: Timestamp) -> Result<Outcome> {
        saved.receipts.resize_with(saved.room.members.len(), Default::default);
        let (room, receipts) = (&mut saved.room, &mut saved.receipts[usize::from(seat)]);
        if let Some(reply) = receipts.first_reply(self.keyed)? {
            return self.command.replay(&room.game.puzzle, reply, self.advice);
        }
        let (game, mut outcome) = (room.running_game()?, Outcome::default());
        if self.seen.is_some_and(|seen| seen > room.version || room.has_acted_since(seen)) {
            return Err(room_moved_on(room.version));
        }
        let reply = match *self.command {
            Command::Act(Action::Move(next)) => {
                self.replaces.map_or(Ok(()), |digit| room.check_replaces(seat, next, digit))?;
                outcome.results.push(room.play(seat, next, now)?);
                pack(&outcome.results)
            }
            Command::Hint { level, uses_notes } => {
                game.check_hint()?;
                let question = Question::new(&game.attempt.board, uses_notes);
                let hint = outcome.hint.insert(self.advice.hint(level, &game.puzzle, &question)?);
                room.take_hint(seat, hint, uses_notes, now)?;
                saved.last_hint = Some(LastHint::new(level, &question, &room.game));
                pack_board(&question.board)
            }
            Command::Act(Action::Batch(_)) | Command::Check => {
                return Err(Problem::internal("a shared board takes no such command"));
            }
        };
        if let Some(keyed) = self.keyed {
            receipts.add(keyed, &reply);
            receipts.keep_last(KEPT_RECEIPTS);
        }
        Ok(outcome)
    }
}
