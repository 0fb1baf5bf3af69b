//! Version 3 of a stored game. Millions are kept for weeks, so it leaves out whatever follows from the rest.

use engine::Layout;
use jiff::Timestamp;
use play::ids::{CollectionId, GameId, RoomId};
use play::{
    Attempt, CollectionGame, CollectionKey, Contest, DailyGame, Game, GameClock, History, Log, Mode, Rules, SetByApp,
    Status,
};
use serde::{Deserialize, Serialize};

use super::puzzle::StoredPuzzle;
use super::{SavedGame, changes, read_race};
use crate::games::last_hint::LastHint;
use crate::store::{DateFields, Receipts, bits_of, decode, encode, instant, numbered, only_where, optional};

/// What most moves change stands together, which keeps the difference between two records short.
#[derive(Serialize, Deserialize)]
struct Fields<'a, Log> {
    #[serde(with = "serde_bytes")]
    puzzle: &'a [u8],
    mode: u8,
    mistake_limit: u16,
    auto_clean_notes: bool,
    min_ms_per_cell: u32,
    created_at: i64,
    #[serde(borrow)]
    uncommon: Option<UncommonFields<'a>>,
    last_hint: Option<LastHint>,
    /// The undo steps where the log cannot give them: their changes, and the length of each.
    #[serde(borrow)]
    steps: Option<(&'a serde_bytes::Bytes, Vec<u16>)>,
    /// As changes to a board without notes.
    #[serde(with = "serde_bytes")]
    notes: &'a [u8],
    /// A bit for each cell that has the solution's digit.
    #[serde(with = "serde_bytes")]
    right: &'a [u8],
    /// Each other filled cell, by its place in reading order, with its digit.
    wrong: Vec<(u8, u8)>,
    /// In milliseconds since `created_at`. The next four count from this, and `played` does so in microseconds.
    updated_at: i64,
    played: i64,
    expires_at: i64,
    last_action: i64,
    ended_at: Option<i64>,
    version: u64,
    untrimmed: u8,
    attempt: u32,
    status: u8,
    undo_steps: u8,
    redo_steps: u8,
    banked_ms: u64,
    mistakes: u32,
    hints: u32,
    advised: bool,
    timed_by_server: bool,
    faster_than: Option<u16>,
    log: Option<Log>,
    #[serde(with = "serde_bytes")]
    receipts: &'a [u8],
}

/// What most games have none of.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct UncommonFields<'a> {
    /// The date, and whether it is the player's first game of it.
    daily: Option<(DateFields, bool)>,
    collection: Option<(CollectionKey, CollectionId, Option<ContestFields>)>,
    race: Option<(RoomId, i64, Option<i64>)>,
    revives: u8,
    revived: u8,
    hint_limit: Option<u16>,
    /// Whether the app has set the hint limit, and the revives.
    set_by_app: (bool, bool),
    advised_step: Option<u32>,
    client_data: Option<&'a str>,
    share_secret: Option<[u8; 12]>,
    needs_sign_in: bool,
    is_voided: bool,
    copy_of: Option<GameId>,
}

/// Whether the game is the first of a ranked puzzle, and when ranking closes.
type ContestFields = (bool, Option<i64>);

pub fn write(saved: &SavedGame) -> Vec<u8> {
    let (game @ Game { rules, attempt, .. }, history) = (&saved.game, &saved.game.attempt.history);
    let (values, solution) = (attempt.board.values().values(), game.puzzle.solution().values());
    let wrong = attempt.board.wrong(game.puzzle.solution()).iter().map(|cell| {
        let place = cell.row() * game.puzzle.layout().size() + cell.column();
        (place, values[usize::from(place)])
    });
    let steps =
        (!attempt.log.as_ref().is_some_and(Log::is_whole)).then(|| changes::write(history.changes().iter().copied()));
    let lengths = || history.step_lengths().map(|length| length as u16).collect();
    let updated_at = game.updated_at.as_millisecond();
    let since_update = |at: Timestamp| at.as_millisecond() - updated_at;
    encode(&Fields {
        puzzle: &saved.stored_puzzle.bytes,
        mode: rules.mode as u8,
        mistake_limit: rules.mistake_limit,
        auto_clean_notes: rules.auto_clean_notes,
        min_ms_per_cell: game.min_ms_per_cell,
        created_at: game.created_at.as_millisecond(),
        uncommon: Some(UncommonFields::of(saved)).filter(|it| *it != UncommonFields::default()),
        last_hint: saved.last_hint.clone(),
        steps: steps.as_deref().map(|changes| (serde_bytes::Bytes::new(changes), lengths())),
        notes: &changes::write_notes(&attempt.board),
        right: &bits_of(values.iter().zip(&solution).map(|(value, right)| value == right)),
        wrong: wrong.collect(),
        updated_at: updated_at - game.created_at.as_millisecond(),
        played: saved.played.cast_signed().wrapping_sub(1000 * updated_at),
        expires_at: since_update(saved.expires_at),
        last_action: since_update(attempt.clock.last_action),
        ended_at: attempt.ended_at.map(since_update),
        version: game.version,
        untrimmed: saved.untrimmed,
        attempt: attempt.number,
        status: attempt.status as u8,
        undo_steps: history.undo_steps() as u8,
        redo_steps: history.redo_steps() as u8,
        banked_ms: attempt.clock.banked_ms,
        mistakes: attempt.mistakes,
        hints: attempt.hints,
        advised: attempt.advised,
        timed_by_server: attempt.timed_by_server,
        faster_than: saved.faster_than,
        log: attempt.log.as_ref(),
        receipts: saved.receipts.as_bytes(),
    })
}

pub fn read(bytes: &[u8]) -> Option<SavedGame> {
    let mut fields: Fields<'_, Log> = decode(bytes)?;
    let (stored_puzzle, uncommon) = (StoredPuzzle::read(fields.puzzle)?, fields.uncommon.take().unwrap_or_default());
    let (puzzle, updated_at) =
        (stored_puzzle.puzzle.clone(), instant(fields.created_at.checked_add(fields.updated_at)?)?);
    let after_update = |milliseconds: i64| instant(updated_at.as_millisecond().checked_add(milliseconds)?);
    let mut values = only_where(fields.right, puzzle.solution().values())?;
    fields
        .wrong
        .iter()
        .try_for_each(|&(place, digit)| values.get_mut(usize::from(place)).map(|value| *value = digit))?;
    let attempt = Attempt {
        number: fields.attempt,
        status: numbered(Status::ALL, |it| it as u8, fields.status)?,
        board: changes::read_board(&values, fields.notes, puzzle.layout())?,
        history: fields.history(puzzle.layout())?,
        log: fields.log,
        clock: GameClock { banked_ms: fields.banked_ms, last_action: after_update(fields.last_action)? },
        mistakes: fields.mistakes,
        hints: fields.hints,
        advised: fields.advised,
        advised_step: uncommon.advised_step,
        timed_by_server: fields.timed_by_server,
        ended_at: optional(fields.ended_at, after_update)?,
        revived: uncommon.revived,
    };
    let contest = |(is_first, at)| Some(Contest { is_first, closes_at: optional(at, instant)? });
    let game = Game {
        puzzle,
        rules: Rules {
            mode: numbered(Mode::ALL, |it| it as u8, fields.mode)?,
            mistake_limit: fields.mistake_limit,
            auto_clean_notes: fields.auto_clean_notes,
            revives: uncommon.revives,
            hint_limit: uncommon.hint_limit,
        },
        set_by_app: SetByApp { hint_limit: uncommon.set_by_app.0, revives: uncommon.set_by_app.1 },
        min_ms_per_cell: fields.min_ms_per_cell,
        daily: optional(uncommon.daily, |(date, is_first)| Some(DailyGame { date: date.read()?, is_first }))?,
        needs_sign_in: uncommon.needs_sign_in,
        is_voided: uncommon.is_voided,
        collection: optional(uncommon.collection, |(key, id, it)| {
            Some(CollectionGame { key, id, contest: optional(it, contest)? })
        })?,
        version: fields.version,
        created_at: instant(fields.created_at)?,
        updated_at,
        attempt,
        client_data: uncommon.client_data.map(str::to_owned),
        share_secret: uncommon.share_secret,
        race: optional(uncommon.race, read_race)?,
    };
    Some(SavedGame {
        game,
        played: fields.played.wrapping_add(1000 * updated_at.as_millisecond()).cast_unsigned(),
        expires_at: after_update(fields.expires_at)?,
        receipts: Receipts::from_bytes(fields.receipts)?,
        last_hint: fields.last_hint,
        faster_than: fields.faster_than,
        copy_of: uncommon.copy_of,
        untrimmed: fields.untrimmed,
        stored_puzzle,
    })
}

impl Fields<'_, Log> {
    fn history(&self, layout: &Layout) -> Option<History> {
        match (&self.steps, self.log.as_ref().is_some_and(Log::is_whole)) {
            (None, true) => History::outline(self.undo_steps, self.redo_steps),
            (Some((changes, lengths)), false) => {
                changes::read_history(changes, lengths, self.undo_steps.into(), layout)
            }
            _ => None,
        }
    }
}

impl<'a> UncommonFields<'a> {
    fn of(SavedGame { game, copy_of, .. }: &'a SavedGame) -> Self {
        let contest = |it: Contest| (it.is_first, it.closes_at.map(Timestamp::as_millisecond));
        Self {
            daily: game.daily.map(|daily| (DateFields::of(daily.date), daily.is_first)),
            collection: game.collection.clone().map(|it| (it.key, it.id, it.contest.map(contest))),
            race: game
                .race
                .map(|it| (it.room, it.starts_at.as_millisecond(), it.ends_at.map(Timestamp::as_millisecond))),
            revives: game.rules.revives,
            revived: game.attempt.revived,
            hint_limit: game.rules.hint_limit,
            set_by_app: (game.set_by_app.hint_limit, game.set_by_app.revives),
            advised_step: game.attempt.advised_step,
            client_data: game.client_data.as_deref(),
            share_secret: game.share_secret,
            needs_sign_in: game.needs_sign_in,
            is_voided: game.is_voided,
            copy_of: *copy_of,
        }
    }
}
