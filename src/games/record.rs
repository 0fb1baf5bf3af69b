//! The stored form of a game.

use engine::{Cell, Grid, Layout, Variant};
use jiff::Timestamp;
use play::ids::{CollectionId, GameId, RoomId};
use play::{
    Attempt, Board, Change, CollectionGame, CollectionKey, Contest, DailyGame, Game, GameClock, History, Log, Mode,
    Race, Rules, SetByApp, Status,
};
use serde::{Deserialize, Serialize};
use shapes::GameView;

use super::last_hint::LastHint;
use crate::puzzles::PuzzleFields;
use crate::store::{
    DateFields, Lifetime, Listing, Parts, Receipts, Record, RecordKey, RecordKind, Shelf, encode, instant, numbered,
    optional,
};

pub const GAME: RecordKey = RecordKind::of::<SavedGame>("game", Lifetime::Listed).paid_ahead(4 << 10).key();

pub fn game_key(id: GameId) -> RecordKey {
    GAME.with_id(id.0)
}

/// A game with what the server keeps beside it.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub game: Game,
    /// Orders a player's games by their last action.
    pub played: u64,
    pub expires_at: Timestamp,
    pub receipts: Receipts,
    pub last_hint: Option<LastHint>,
    /// When an attempt last ended: how many in a thousand of the app's results were slower.
    pub faster_than: Option<u16>,
    /// Set if this is no game, but the copy of a ranked attempt in the game with this id.
    pub copy_of: Option<GameId>,
}

impl SavedGame {
    pub fn new(game: Game, played: u64, expires_at: Timestamp) -> Self {
        Self {
            game,
            played,
            expires_at,
            receipts: Receipts::default(),
            last_hint: None,
            faster_than: None,
            copy_of: None,
        }
    }

    pub fn listing(&self, GameId(id): GameId) -> Listing {
        let shelf = shelf_of(self.game.attempt.status, self.game.puzzle.variant());
        let shelf = if self.copy_of.is_some() { RANKED_COPIES } else { shelf };
        Listing { shelf, order: self.played, id, expires_at: self.expires_at }
    }

    pub fn view(self, id: GameId, now: Timestamp) -> GameView {
        let faster_than = self.faster_than.filter(|_| self.game.attempt.status == Status::Completed);
        GameView { id, game: self.game, expires_at: self.expires_at, faster_than, now }
    }
}

/// It comes after the shelves of games.
pub const RANKED_COPIES: Shelf = Shelf([16, 0]);

/// A player's list has a shelf for each status and variant.
pub fn shelf_of(status: Status, variant: Variant) -> Shelf {
    Shelf([status as u8, variant as u8])
}

/// A grid is a byte for each cell. A list of changes is four bytes for each: the cell, the value's
/// bits, and the notes' bits, little-endian.
#[derive(Serialize, Deserialize)]
struct Fields<'a> {
    #[serde(borrow)]
    puzzle: PuzzleFields<'a>,
    /// The date, and whether it is the player's first game of it.
    daily: Option<(DateFields, bool)>,
    mode: u8,
    mistake_limit: u16,
    auto_clean_notes: bool,
    version: u64,
    created_at: i64,
    updated_at: i64,
    played: u64,
    expires_at: i64,
    attempt: u32,
    status: u8,
    #[serde(with = "serde_bytes")]
    values: &'a [u8],
    /// As changes to a board without notes.
    #[serde(with = "serde_bytes")]
    notes: &'a [u8],
    /// The undo steps are stored only where the log cannot give them.
    #[serde(with = "serde_bytes")]
    history: &'a [u8],
    step_lengths: Vec<u16>,
    undo_steps: u16,
    banked_ms: u64,
    last_action: i64,
    mistakes: u32,
    hints: u32,
    advised: bool,
    timed_by_server: bool,
    ended_at: Option<i64>,
    #[serde(with = "serde_bytes")]
    receipts: &'a [u8],
}

/// Since version 2.
#[derive(Default, Serialize, Deserialize)]
struct AddedFields<'a> {
    revives: u8,
    revived: u8,
    hint_limit: Option<u16>,
    min_ms_per_cell: u32,
    client_data: Option<&'a str>,
    advised_step: Option<u32>,
    share_secret: Option<[u8; 12]>,
    /// The room, the start and the time limit.
    race: Option<(RoomId, i64, Option<i64>)>,
}

/// Since version 3. The last part is whether the game is the first of a ranked puzzle, and when ranking closes.
type CollectionFields = Option<(CollectionKey, CollectionId, Option<(bool, Option<i64>)>)>;

/// Since version 3: the log, and the numbers of steps to undo and to redo if the log stands for them.
type LogFields = (Option<Log>, Option<(u8, u8)>);

impl Record for SavedGame {
    const NEWEST_VERSION: u8 = 3;

    fn write(&self) -> Vec<u8> {
        let Game { puzzle, rules, attempt, .. } = &self.game;
        let notes =
            attempt.board.noted_cells().map(|(cell, notes)| Change { cell, value_bits: 0, note_bits: notes.bits() });
        let (history, no_history) = (&attempt.history, History::default());
        let steps = (history.undo_steps() as u8, history.redo_steps() as u8);
        let outline = attempt.log.as_ref().filter(|log| log.is_whole()).map(|_| steps);
        let history = if outline.is_some() { &no_history } else { history };
        let fields = Fields {
            puzzle: PuzzleFields::of(puzzle),
            daily: self.game.daily.map(|daily| (DateFields::of(daily.date), daily.is_first)),
            mode: rules.mode as u8,
            mistake_limit: rules.mistake_limit,
            auto_clean_notes: rules.auto_clean_notes,
            version: self.game.version,
            created_at: self.game.created_at.as_millisecond(),
            updated_at: self.game.updated_at.as_millisecond(),
            played: self.played,
            expires_at: self.expires_at.as_millisecond(),
            attempt: attempt.number,
            status: attempt.status as u8,
            values: &attempt.board.values().values(),
            notes: &write_changes(notes),
            history: &write_changes(history.changes().iter().copied()),
            step_lengths: history.step_lengths().map(|length| length as u16).collect(),
            undo_steps: history.undo_steps() as u16,
            banked_ms: attempt.clock.banked_ms,
            last_action: attempt.clock.last_action.as_millisecond(),
            mistakes: attempt.mistakes,
            hints: attempt.hints,
            advised: attempt.advised,
            timed_by_server: attempt.timed_by_server,
            ended_at: attempt.ended_at.map(Timestamp::as_millisecond),
            receipts: self.receipts.as_bytes(),
        };
        let added = AddedFields {
            revives: rules.revives,
            revived: attempt.revived,
            hint_limit: rules.hint_limit,
            min_ms_per_cell: self.game.min_ms_per_cell,
            client_data: self.game.client_data.as_deref(),
            advised_step: attempt.advised_step,
            share_secret: self.game.share_secret,
            race: self
                .game
                .race
                .map(|it| (it.room, it.starts_at.as_millisecond(), it.ends_at.map(Timestamp::as_millisecond))),
        };
        let contest = |it: Contest| (it.is_first, it.closes_at.map(Timestamp::as_millisecond));
        let collection: CollectionFields =
            self.game.collection.clone().map(|it| (it.key, it.id, it.contest.map(contest)));
        encode(&(
            fields,
            added,
            (self.game.set_by_app.hint_limit, self.game.set_by_app.revives),
            &self.last_hint,
            self.faster_than,
            self.game.needs_sign_in,
            collection,
            (&attempt.log, outline),
            (self.game.is_voided, self.copy_of),
        ))
    }

    fn read(version: u8, fields: &[u8]) -> Option<Self> {
        let mut parts = Parts::of(version, fields);
        let (fields, added, by_app): (Fields<'_>, _, (bool, bool)) = (parts.first()?, parts.since(2)?, parts.since(3)?);
        let (last_hint, faster_than, needs_sign_in, collection): (_, _, _, CollectionFields) = parts.since(3)?;
        let (log, (is_voided, copy_of)) = parts.since(3)?;
        let contest = |(is_first, at)| Some(Contest { is_first, closes_at: optional(at, instant)? });
        parts.end()?;
        let AddedFields { revives, revived, hint_limit, min_ms_per_cell, client_data, advised_step, .. } = added;
        let puzzle = fields.puzzle.read()?;
        let game = Game {
            rules: Rules {
                mode: numbered(Mode::ALL, |it| it as u8, fields.mode)?,
                mistake_limit: fields.mistake_limit,
                auto_clean_notes: fields.auto_clean_notes,
                revives,
                hint_limit,
            },
            set_by_app: SetByApp { hint_limit: by_app.0, revives: by_app.1 },
            min_ms_per_cell,
            daily: optional(fields.daily, |(date, is_first)| Some(DailyGame { date: date.read()?, is_first }))?,
            needs_sign_in,
            is_voided,
            collection: optional(collection, |(key, id, it)| {
                Some(CollectionGame { key, id, contest: optional(it, contest)? })
            })?,
            version: fields.version,
            created_at: instant(fields.created_at)?,
            updated_at: instant(fields.updated_at)?,
            attempt: fields.attempt(puzzle.layout(), revived, advised_step, log)?,
            client_data: client_data.map(str::to_owned),
            share_secret: added.share_secret,
            race: optional(added.race, |(room, start, end)| {
                Some(Race { room, starts_at: instant(start)?, ends_at: optional(end, instant)? })
            })?,
            puzzle,
        };
        let mut receipts = Receipts::from_bytes(fields.receipts)?;
        let last_hint = if version < 3 { LastHint::from_old(&mut receipts) } else { last_hint };
        Some(Self {
            game,
            played: fields.played,
            expires_at: instant(fields.expires_at)?,
            receipts,
            last_hint,
            faster_than,
            copy_of,
        })
    }
}

impl Fields<'_> {
    fn attempt(
        &self,
        layout: &Layout,
        revived: u8,
        advised_step: Option<u32>,
        (log, outline): LogFields,
    ) -> Option<Attempt> {
        let mut board = Box::new(Board::new(Grid::from_values(layout.size(), self.values)?));
        board.flip(&read_changes(self.notes, layout).filter(|notes| notes.iter().all(|note| note.value_bits == 0))?);
        let lengths = self.step_lengths.iter().map(|&length| usize::from(length));
        let history = match outline.filter(|_| log.as_ref().is_some_and(Log::is_whole)) {
            Some((undo_steps, redo_steps)) => History::outline(undo_steps, redo_steps),
            None => History::from_parts(read_changes(self.history, layout)?, lengths, self.undo_steps.into()),
        };
        Some(Attempt {
            number: self.attempt,
            status: numbered(Status::ALL, |it| it as u8, self.status)?,
            board,
            history: history?,
            log,
            clock: GameClock { banked_ms: self.banked_ms, last_action: instant(self.last_action)? },
            mistakes: self.mistakes,
            hints: self.hints,
            advised: self.advised,
            advised_step,
            timed_by_server: self.timed_by_server,
            ended_at: optional(self.ended_at, instant)?,
            revived,
        })
    }
}

fn write_changes(changes: impl Iterator<Item = Change>) -> Vec<u8> {
    let bytes = |Change { cell, value_bits, note_bits }| {
        let [low, high] = note_bits.to_le_bytes();
        [cell.index() as u8, value_bits, low, high]
    };
    changes.map(bytes).collect::<Vec<_>>().into_flattened()
}

fn read_changes(bytes: &[u8], layout: &Layout) -> Option<Vec<Change>> {
    let (chunks, []) = bytes.as_chunks() else { return None };
    let change = |&[cell, value_bits, low, high]: &[u8; 4]| Change {
        cell: Cell::from_index(cell),
        value_bits,
        note_bits: u16::from_le_bytes([low, high]),
    };
    let (changes, cells): (Vec<Change>, _) = (chunks.iter().map(change).collect(), layout.cells());
    changes.iter().all(|change| cells.contains(change.cell)).then_some(changes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::record::encode;
    use engine::{LEVELS, generate};

    #[test]
    fn notes_that_would_change_a_digit_are_damage() {
        let rules =
            Rules { mode: Mode::Strict, mistake_limit: 3, auto_clean_notes: false, revives: 0, hint_limit: None };
        let game = Game::new(generate::generate(&LEVELS[0], &mut rand::rng()), rules, Timestamp::UNIX_EPOCH);
        let bytes = SavedGame::new(game, 0, Timestamp::UNIX_EPOCH).write();
        for (notes, is_whole) in [([0, 0, 1, 0], true), ([0, 15, 1, 0], false)] {
            let fields = Fields { notes: &notes, ..postcard::from_bytes(&bytes).unwrap() };
            assert_eq!(SavedGame::read(1, &encode(&fields)).is_some(), is_whole);
        }
    }
}
