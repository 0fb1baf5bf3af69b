//! Reads the versions 1 and 2 of a stored game. They have a byte for each cell of a grid, and no log.

use play::ids::RoomId;
use play::{Attempt, DailyGame, Game, GameClock, Mode, Rules, Status};
use serde::Deserialize;

use super::{SavedGame, changes, read_race};
use crate::games::last_hint::LastHint;
use crate::puzzles::PuzzleFields;
use crate::store::{DateFields, Parts, Receipts, instant, numbered, optional};

#[derive(Deserialize)]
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
#[derive(Default, Deserialize)]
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

pub fn read(version: u8, bytes: &[u8]) -> Option<SavedGame> {
    let mut parts = Parts::of(version, bytes);
    let (fields, added): (Fields<'_>, AddedFields<'_>) = (parts.first()?, parts.since(2)?);
    parts.end()?;
    let puzzle = fields.puzzle.read()?;
    let attempt = Attempt {
        number: fields.attempt,
        status: numbered(Status::ALL, |it| it as u8, fields.status)?,
        board: changes::read_board(fields.values, fields.notes, puzzle.layout())?,
        history: changes::read_history(fields.history, &fields.step_lengths, fields.undo_steps, puzzle.layout())?,
        log: None,
        clock: GameClock { banked_ms: fields.banked_ms, last_action: instant(fields.last_action)? },
        mistakes: fields.mistakes,
        hints: fields.hints,
        advised: fields.advised,
        advised_step: added.advised_step,
        timed_by_server: fields.timed_by_server,
        ended_at: optional(fields.ended_at, instant)?,
        revived: added.revived,
    };
    let rules = Rules {
        mode: numbered(Mode::ALL, |it| it as u8, fields.mode)?,
        mistake_limit: fields.mistake_limit,
        auto_clean_notes: fields.auto_clean_notes,
        revives: added.revives,
        hint_limit: added.hint_limit,
    };
    let game = Game {
        min_ms_per_cell: added.min_ms_per_cell,
        daily: optional(fields.daily, |(date, is_first)| Some(DailyGame { date: date.read()?, is_first }))?,
        version: fields.version,
        updated_at: instant(fields.updated_at)?,
        attempt,
        client_data: added.client_data.map(str::to_owned),
        share_secret: added.share_secret,
        race: optional(added.race, read_race)?,
        ..Game::new(puzzle, rules, instant(fields.created_at)?)
    };
    let mut receipts = Receipts::from_bytes(fields.receipts)?;
    let last_hint = LastHint::from_old(&mut receipts);
    Some(SavedGame { receipts, last_hint, ..SavedGame::new(game, fields.played, instant(fields.expires_at)?) })
}
