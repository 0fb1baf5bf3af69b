//! Moves, hints and pictures on a shared board.

use std::time::Instant;

use drawing::Picture;
use jiff::Timestamp;
use play::ids::RoomId;
use play::room::{RoomRefusal, Seat};
use play::{Action, Advice, Hint, HintLevel, Move, MoveResult, Question};

use super::RoomView;
use crate::service::games::{LONGEST_CHASE, idempotency};
use crate::service::{Command, Credential, Error, IdempotencyKey, Service, Visitor};
use crate::store::record::{KeyedRequest, SavedRoom};

/// Fewer than a game's, because all members' are rewritten with every move.
const KEPT_RECEIPTS: usize = 8;

/// Who wants to act on which room's board.
pub struct RoomRequest {
    pub credential: Credential,
    pub room: RoomId,
    pub key: Option<IdempotencyKey>,
}

#[derive(Clone, Copy)]
pub enum RoomCommand {
    Move(Move),
    Hint { level: HintLevel, uses_notes: bool },
}

pub struct RoomPlayed {
    pub view: RoomView,
    pub result: MoveResult,
    pub hint: Option<Hint>,
    /// The request was a repeat, and changed nothing.
    pub replayed: bool,
}

/// What a request keeps through all its tries.
struct Act {
    command: RoomCommand,
    keyed: Option<KeyedRequest>,
    seen: Option<u64>,
    advice: Option<(Question, Advice)>,
}

enum Decision {
    Done {
        result: MoveResult,
        hint: Option<Hint>,
        replayed: bool,
    },
    /// A hint is worked out between transactions, as a game's is.
    Ask(Box<Question>),
}

impl Service {
    pub async fn act_in_room(
        &self,
        RoomRequest { credential, room: id, key }: RoomRequest,
        command: RoomCommand,
        seen: Option<u64>,
    ) -> Result<RoomPlayed, Error> {
        let keyed = key.map(|key| match command {
            RoomCommand::Move(next) => key.on_command(&Command::Act(Action::Move(next))),
            RoomCommand::Hint { level, uses_notes } => key.on_command(&Command::Hint { level, uses_notes }),
        });
        let (who, start) = (self.entrant(&credential).await?.who(), Instant::now());
        let mut act = Act { command, keyed, seen, advice: None };
        loop {
            let decide = |saved: &mut _, seat: Option<_>, now| act.decide(saved, seat.ok_or(Error::RoomNotFound)?, now);
            match self.change_as(id, who, decide).await? {
                (saved, Decision::Done { result, hint, replayed }) => {
                    let view = self.view(id, self.settle(id, saved).await?, who);
                    return Ok(RoomPlayed { view, result, hint, replayed });
                }
                _ if start.elapsed() > LONGEST_CHASE => return Err(Error::RoomBusy),
                (saved, Decision::Ask(question)) => {
                    let advice = Box::pin(self.advise(saved.room.game.puzzle.clone(), (*question).clone())).await?;
                    act.advice = Some((*question, advice));
                }
            }
        }
    }

    pub async fn picture_of_room(&self, visitor: &Visitor, id: RoomId, with_hint: bool) -> Result<Picture, Error> {
        let saved = self.room(visitor, id).await?.saved;
        self.picture_of(saved.room.shared_game()?.clone(), &saved.shared_receipts, with_hint).await
    }
}

impl Act {
    fn decide(&self, saved: &mut SavedRoom, seat: Seat, now: Timestamp) -> Result<Decision, Error> {
        saved.receipts.resize_with(saved.room.members.len(), Default::default);
        let (room, receipts) = (&mut saved.room, &mut saved.receipts[usize::from(seat)]);
        if let Some(reply) = idempotency::first_reply(receipts, self.keyed)? {
            return self.replay(room.game.puzzle.layout().size(), reply);
        }
        let game = room.running_game()?;
        if self.seen.is_some_and(|seen| seen != room.version) {
            return Err(Error::RoomMovedOn { current: room.version });
        }
        let (result, hint, reply) = match self.command {
            RoomCommand::Move(next) => {
                let result = room.play(seat, next, now)?;
                (result, None, idempotency::pack(&[result]))
            }
            RoomCommand::Hint { level, uses_notes } => {
                game.check_hint().map_err(RoomRefusal::Move)?;
                let question = Question::new(&game.attempt.board, uses_notes);
                let Some(hint) = self.hint(level, &question) else { return Ok(Decision::Ask(question.into())) };
                room.take_hint(seat, &hint, uses_notes, now)?;
                idempotency::keep_hint(&mut saved.shared_receipts, level, &question, &room.game);
                (MoveResult::Recorded, Some(hint), idempotency::pack_board(&question.board))
            }
        };
        if let Some(keyed) = self.keyed {
            receipts.add(keyed, &reply);
            receipts.keep_last(KEPT_RECEIPTS);
        }
        Ok(Decision::Done { result, hint, replayed: false })
    }

    fn replay(&self, size: u8, reply: &[u8]) -> Result<Decision, Error> {
        let RoomCommand::Hint { level, uses_notes } = self.command else {
            let result = idempotency::unpack(reply, 1).pop().ok_or(Error::KeyReused)?;
            return Ok(Decision::Done { result, hint: None, replayed: true });
        };
        let question = Question { board: idempotency::unpack_board(size, reply).ok_or(Error::KeyReused)?, uses_notes };
        Ok(match self.hint(level, &question) {
            None => Decision::Ask(question.into()),
            hint => Decision::Done { result: MoveResult::Recorded, hint, replayed: true },
        })
    }

    fn hint(&self, level: HintLevel, question: &Question) -> Option<Hint> {
        let (_, advice) = self.advice.as_ref().filter(|(about, _)| about == question)?;
        Some(Hint { level, advice: advice.clone() })
    }
}
