//! Recognises a repeated request. The hashes are stored, so what goes into them must never change.

use engine::{Cell, DigitSet, Grid};
use play::ids::{PlayerId, RoomId};
use play::room::RoomSettings;
use play::{Action, Board, Game, HintLevel, Move, MoveResult, Question, RulesRequest};
use serde::Serialize;

use super::{Command, NewGame, PuzzleChoice};
use crate::service::{DailyDate, Error, LevelRequest, NewRoom};
use crate::store::record::{KeyedRequest, Receipts, short_hash};

#[derive(Clone, Copy)]
pub struct IdempotencyKey([u8; 8]);

impl IdempotencyKey {
    pub fn new(key: &[u8]) -> Self {
        Self(short_hash(key))
    }

    /// What the caller has seen is no part of a request's identity: a retry may have learnt more.
    pub(in crate::service) fn on_command(self, command: &Command) -> KeyedRequest {
        match command {
            Command::Act(Action::Move(next)) => self.on(&("move", move_fields(*next))),
            Command::Act(Action::Batch(batch)) => {
                let moves: Vec<_> = batch.moves.iter().copied().map(move_fields).collect();
                self.on(&("batch", moves, batch.elapsed_ms, batch.played_at.map(|at| at.as_millisecond())))
            }
            Command::Check => self.on(&"check"),
            Command::Hint { level, uses_notes } => self.on(&(if *uses_notes { "coach" } else { "hint" }, level.id())),
        }
    }

    pub(in crate::service) fn on_creation(self, new: &NewGame) -> KeyedRequest {
        let LevelRequest { variant, size, difficulty } = new.level;
        let RulesRequest { mode, mistake_limit, auto_clean_notes, revives, hint_limit } = new.rules;
        let level = (variant.map(|it| it as u8), size, difficulty.map(|it| it as u8));
        let rules = (mode.map(|it| it as u8), mistake_limit, auto_clean_notes);
        let choice = match &new.puzzle {
            PuzzleChoice::Fresh => (0_u8, String::new()),
            PuzzleChoice::Code(code) => (1, code.clone()),
            PuzzleChoice::Daily(DailyDate::Today) => (2, String::new()),
            PuzzleChoice::Daily(DailyDate::On(date)) => (2, date.to_string()),
            PuzzleChoice::Using(technique) => (3, technique.id().to_owned()),
        };
        let request = ("create", level, rules, new.replaces.map(|id| id.0), choice);
        if (revives, hint_limit) == (None, None) { self.on(&request) } else { self.on(&(request, revives, hint_limit)) }
    }

    /// The id of the room that the player's request makes, and the request's hash.
    pub(in crate::service) fn on_room(self, player: PlayerId, new: &NewRoom) -> (RoomId, [u8; 4]) {
        let NewRoom { level, rules, settings: RoomSettings { kind, max_players, time_limit_ms, .. }, .. } = *new;
        let game = NewGame { level, rules, replaces: None, replaces_version: None, puzzle: new.puzzle.clone() };
        let keyed = self.on(&(self.on_creation(&game).request, kind as u8, max_players, time_limit_ms));
        (RoomId(short_hash(&[b"room ".as_slice(), &player.0, &self.0].concat())), keyed.request)
    }

    /// Games and clubs keep their receipts in one list, so a club's key is made to differ from a game's.
    pub(in crate::service) fn on_club(self, name: &str) -> KeyedRequest {
        Self::new(&[b"club ".as_slice(), &self.0].concat()).on(&name)
    }

    pub(in crate::service) fn on_token(self, name: Option<&str>) -> KeyedRequest {
        self.on(&name)
    }

    fn on(self, request: &impl Serialize) -> KeyedRequest {
        KeyedRequest { key: self.0, request: short_hash(&postcard::to_stdvec(request).unwrap_or_default()) }
    }
}

/// The first reply, if the request is a repeat.
pub fn first_reply(receipts: &Receipts, keyed: Option<KeyedRequest>) -> Result<Option<&[u8]>, Error> {
    match keyed.and_then(|keyed| receipts.find(keyed.key)) {
        Some((first, _)) if Some(first) != keyed => Err(Error::KeyReused),
        found => Ok(found.map(|(_, reply)| reply)),
    }
}

/// Notes a hint, with the `game` as it leaves it, so that it can be drawn. It is kept as a receipt, which every release
/// carries along, so a hint closes no game to an older server.
pub fn keep_hint(receipts: &mut Receipts, level: HintLevel, question: &Question, game: &Game) {
    let head = [level as u8, question.uses_notes.into()];
    receipts.set_last_hint(stamp(game, question.uses_notes), &[&head[..], &pack_board(&question.board)].concat());
}

/// `None` once the board has changed in a way that matters to it.
pub fn last_hint(receipts: &Receipts, game: &Game) -> Option<(HintLevel, Question)> {
    let (stamped, reply) = receipts.last_hint()?;
    let (&[level, uses_notes], board) = reply.split_first_chunk()?;
    let question = Question { board: unpack_board(game.puzzle.layout().size(), board)?, uses_notes: uses_notes == 1 };
    (stamped == stamp(game, question.uses_notes)).then_some((*HintLevel::ALL.get(usize::from(level))?, question))
}

fn stamp(game: &Game, uses_notes: bool) -> [u8; 4] {
    let board = pack_board(&Question::new(&game.attempt.board, uses_notes).board);
    short_hash(&[&game.attempt.number.to_le_bytes()[..], &board].concat())
}

/// Two bits for each result.
pub fn pack(results: &[MoveResult]) -> Vec<u8> {
    results.chunks(4).map(|four| four.iter().rev().fold(0, |bits, &result| bits << 2 | result as u8)).collect()
}

pub fn unpack(packed: &[u8], count: usize) -> Vec<MoveResult> {
    let four = |&bits: &u8| [0, 2, 4, 6].map(|shift| MoveResult::ALL[usize::from(bits >> shift & 3)]);
    packed.iter().flat_map(four).take(count).collect()
}

/// A byte for each cell's digit, and then three for each cell with notes.
pub fn pack_board(board: &Board) -> Vec<u8> {
    let mut bytes = board.values().values();
    for (cell, notes) in board.noted_cells() {
        bytes.push(cell.index() as u8);
        bytes.extend(notes.bits().to_le_bytes());
    }
    bytes
}

pub fn unpack_board(size: u8, packed: &[u8]) -> Option<Board> {
    let (values, notes) = packed.split_at_checked(usize::from(size).pow(2))?;
    let noted =
        |&[cell, low, high]: &[u8; 3]| (Cell::from_index(cell), DigitSet::from_bits(u16::from_le_bytes([low, high])));
    Some(Board::new(Grid::from_values(size, values)?).with_notes(notes.as_chunks().0.iter().map(noted)))
}

fn move_fields(next: Move) -> (u8, u8, u16) {
    let at = |cell: Cell| cell.index() as u8;
    match next {
        Move::Place(cell, digit) => (0, at(cell), digit.value().into()),
        Move::Erase(cell) => (1, at(cell), 0),
        Move::ToggleNote(cell, digit) => (2, at(cell), digit.value().into()),
        Move::SetNotes(cell, digits) => (3, at(cell), digits.bits()),
        Move::FillNotes => (4, 0, 0),
        Move::Undo => (5, 0, 0),
        Move::Redo => (6, 0, 0),
        Move::Rewind => (7, 0, 0),
        Move::Reveal(cell) => (8, at(cell), 0),
        Move::Advise => (9, 0, 0),
        Move::Pause => (10, 0, 0),
        Move::Resume => (11, 0, 0),
        Move::Restart => (12, 0, 0),
        Move::Revive => (13, 0, 0),
        Move::GiveUp => (14, 0, 0),
        Move::Check => (15, 0, 0),
        Move::FillSmartNotes => (16, 0, 0),
        Move::Mistake => (17, 0, 0),
    }
}
