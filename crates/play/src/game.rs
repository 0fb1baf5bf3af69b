//! A game, its current attempt, and how an action changes them.

use engine::{Cell, CellSet, DigitSet, Puzzle};
use jiff::Timestamp;

use super::moves::RunningAttempt;
use super::{
    Abandoned, Batch, Board, CollectionGame, DailyGame, Ending, GameClock, Hint, History, Log, Mode, Move, MoveResult,
    Race, Refusal, Refused, Rules, SetByApp,
};

/// The state of an attempt. The numbers are stored, so never change one. The unfinished statuses come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The clock runs and moves are accepted.
    Playing = 0,
    /// The clock is stopped and the board is hidden, by a pause or while a revive is offered.
    Paused = 1,
    /// The puzzle is solved.
    Completed = 2,
    /// The attempt is lost, as at the mistake limit or a time limit.
    GameOver = 3,
}

impl Status {
    /// Every status, in the order of their numbers.
    pub const ALL: &[Self] = &[Self::Playing, Self::Paused, Self::Completed, Self::GameOver];

    /// The status's name in the API, such as `game_over`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Paused => "paused",
            Self::Completed => "completed",
            Self::GameOver => "game_over",
        }
    }

    /// Whether the attempt is over, solved or lost.
    pub fn has_ended(self) -> bool {
        matches!(self, Self::Completed | Self::GameOver)
    }
}

/// One puzzle, the rules under which it is played, and the current attempt at it.
#[derive(Clone, Debug)]
pub struct Game {
    /// The puzzle, with its solution.
    pub puzzle: Puzzle,
    /// The mode and the limits.
    pub rules: Rules,
    /// Which of the limits were set with the app's key, so that the player cannot raise them.
    pub set_by_app: SetByApp,
    /// The least time that a completion must take for each open cell to earn anything, in milliseconds. It is a copy of
    /// the app's setting as of the last action.
    pub min_ms_per_cell: u32,
    /// Set if the game is of a daily puzzle.
    pub daily: Option<DailyGame>,
    /// Whether its app ranks only players who have signed in, and its player has not. It is as of the last action.
    pub needs_sign_in: bool,
    /// Whether its app has taken its result off the leaderboards.
    pub is_voided: bool,
    /// Set if the game is of a collection's puzzle.
    pub collection: Option<CollectionGame>,
    /// Starts at 1, and goes up with every action that changes something.
    pub version: u64,
    /// When the game was created.
    pub created_at: Timestamp,
    /// When the game last changed.
    pub updated_at: Timestamp,
    /// The current attempt.
    pub attempt: Attempt,
    /// Text that the client keeps with the game. The server does not interpret it.
    pub client_data: Option<String>,
    /// The secret of the game's share link, if it has one. Whoever knows it may see the board.
    pub share_secret: Option<[u8; 12]>,
    /// Set if the game is one player's copy in a race.
    pub race: Option<Race>,
}

/// One try at a game's puzzle: everything that a restart resets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The attempt's number in its game, counting from 1.
    pub number: u32,
    /// Whether it is running, paused or over.
    pub status: Status,
    /// The digits and notes.
    pub board: Box<Board>,
    /// The steps that can be undone and redone.
    pub history: History,
    /// Its actions. A shared board has none, and nor has an attempt that began before there were logs.
    pub log: Option<Log>,
    /// The time played.
    pub clock: GameClock,
    /// How many mistakes have been counted.
    pub mistakes: u32,
    /// How many hints have been counted.
    pub hints: u32,
    /// Whether a hint was given without entering a digit, and no digit has changed since. The next hint is then free.
    pub advised: bool,
    /// The fingerprint of that hint, if it was a step worked out from the notes. A different step is not free.
    pub advised_step: Option<u32>,
    /// Whether the server measured all of the time itself, which records and ranks require.
    pub timed_by_server: bool,
    /// When the attempt ended, or `None` while it goes on.
    pub ended_at: Option<Timestamp>,
    /// How many revives have been used.
    pub revived: u8,
}

/// What a player asks of a game in one request.
#[derive(Clone, Debug)]
pub enum Action {
    /// A single move.
    Move(Move),
    /// Several moves, applied together or not at all.
    Batch(Batch),
}

/// What an action did, besides changing the game.
#[derive(Debug, Default)]
pub struct Effect {
    /// The result of each move, in order.
    pub results: Vec<MoveResult>,
    /// The attempts that the action ended. A batch with restarts can end several.
    pub endings: Vec<Ending>,
    /// The attempts with progress that the action's restarts gave up.
    pub abandoned: Vec<Abandoned>,
    /// The game as a ranked attempt has left it, which a restart in the same batch would lose.
    pub ranked: Option<Box<Game>>,
    pub(super) changed: bool,
}

impl Attempt {
    fn new(number: u32, puzzle: &Puzzle, now: Timestamp) -> Self {
        Self {
            number,
            status: Status::Playing,
            board: Box::new(Board::new(puzzle.givens().clone())),
            history: History::default(),
            log: Some(Log::starting(now)),
            clock: GameClock::starting(now),
            mistakes: 0,
            hints: 0,
            advised: false,
            advised_step: None,
            timed_by_server: true,
            ended_at: None,
            revived: 0,
        }
    }
}

impl Game {
    /// A game at the start of its first attempt, with the clock running from `now`.
    pub fn new(puzzle: Puzzle, rules: Rules, now: Timestamp) -> Self {
        let attempt = Attempt::new(1, &puzzle, now);
        Self {
            puzzle,
            rules,
            set_by_app: SetByApp::default(),
            min_ms_per_cell: 0,
            daily: None,
            needs_sign_in: false,
            is_voided: false,
            collection: None,
            version: 1,
            created_at: now,
            updated_at: now,
            attempt,
            client_data: None,
            share_secret: None,
            race: None,
        }
    }

    /// The time played in the current attempt as of `now`, in milliseconds.
    pub fn elapsed_ms(&self, now: Timestamp) -> u64 {
        let Attempt { clock, status, .. } = self.attempt;
        match status {
            Status::Playing | Status::Paused if self.is_on_wall_clock() => clock.unstopped_ms(now),
            Status::Playing => clock.running_ms(now),
            _ => clock.banked_ms,
        }
    }

    /// Sets a running clock to the time that the client reports, if it reports one. Does nothing in a race,
    /// or on the wall clock.
    pub fn correct_clock(&mut self, elapsed_ms: Option<u64>, now: Timestamp) {
        let is_trusted = self.attempt.status == Status::Playing && self.race.is_none() && !self.is_on_wall_clock();
        if let Some(elapsed_ms) = elapsed_ms.filter(|_| is_trusted) {
            self.attempt.clock.correct(elapsed_ms, now);
        }
    }

    /// Whether the attempt is unfinished and has entries, notes, mistakes or hints that replacing it would lose.
    pub fn has_progress(&self) -> bool {
        let Attempt { status, board, mistakes, hints, .. } = &self.attempt;
        let has_marks = || board.values() != self.puzzle.givens() || board.noted_cells().next().is_some();
        !status.has_ended() && (*mistakes > 0 || *hints > 0 || has_marks())
    }

    /// How many cells are not givens.
    pub fn open_cells(&self) -> usize {
        self.puzzle.layout().cells().len() - self.puzzle.clues()
    }

    /// How many of the open cells hold a digit.
    pub fn filled(&self) -> u16 {
        self.attempt.board.values().count_filled().saturating_sub(self.puzzle.clues()) as u16
    }

    /// The number of mistakes that ends the attempt: the rules' limit, plus one for each revive used. 0 means no limit.
    pub fn mistake_limit(&self) -> u16 {
        self.rules.mistake_limit.saturating_add(self.attempt.revived.into())
    }

    /// How many more revives this attempt may use.
    pub fn revives_left(&self) -> u8 {
        self.rules.revives.saturating_sub(self.attempt.revived)
    }

    /// Whether the attempt is paused at its mistake limit, until the player revives or gives up.
    pub fn is_revive_offered(&self) -> bool {
        self.attempt.status == Status::Paused && self.is_at_mistake_limit()
    }

    pub(super) fn is_at_mistake_limit(&self) -> bool {
        self.rules.mistake_limit > 0 && self.attempt.mistakes >= self.mistake_limit().into()
    }

    /// Refuses if no hint may be given now. Call it first, to avoid the cost of working one out.
    pub fn check_hint(&self) -> Result<(), Refusal> {
        self.check_not_racing()?;
        self.check_running()?;
        self.check_hint_limit(self.attempt.hints.saturating_add((!self.attempt.advised).into()))
    }

    fn check_hint_limit(&self, hints: u32) -> Result<(), Refusal> {
        if self.rules.hint_limit.is_some_and(|limit| hints > limit.into()) { Err(Refusal::NoHintsLeft) } else { Ok(()) }
    }

    /// Records that the game has changed: raises its version and sets `updated_at`.
    pub fn touch(&mut self, now: Timestamp) {
        self.version = self.version.saturating_add(1);
        self.updated_at = self.updated_at.max(now);
    }

    /// The entries that the player is shown to be wrong: all wrong ones in strict mode, and none in relaxed mode.
    pub fn shown_wrong(&self) -> CellSet {
        match self.rules.mode {
            Mode::Strict => self.attempt.board.wrong(self.puzzle.solution()),
            Mode::Relaxed => CellSet::EMPTY,
        }
    }

    /// Refuses if the attempt is paused or has ended.
    pub fn check_running(&self) -> Result<(), Refusal> {
        match self.attempt.status {
            Status::Playing => Ok(()),
            Status::Paused => Err(Refusal::Paused),
            Status::Completed | Status::GameOver => Err(Refusal::Ended),
        }
    }

    /// Applies an action, and returns the changed game with what happened.
    ///
    /// It takes the game by value, so that no caller can keep what a refused batch has half done.
    pub fn apply(mut self, action: &Action, now: Timestamp) -> Result<(Self, Effect), Refused> {
        let mut effect = Effect::default();
        match self.race.map(|_| self.in_race(action, now)).transpose()?.as_ref().unwrap_or(action) {
            Action::Move(next) => {
                next.check_range(&[], self.puzzle.layout().size())?;
                self.play(*next, &[], now, now, &mut effect)?;
            }
            Action::Batch(batch) if self.is_on_wall_clock() => batch.untimed().play(&mut self, now, &mut effect)?,
            Action::Batch(batch) => batch.play(&mut self, now, &mut effect)?,
        }
        if effect.changed {
            self.touch(now);
        }
        Ok((self, effect))
    }

    /// Counts a hint, and applies it if it is a reveal. `uses_notes` says whether it was worked out from the notes.
    pub fn take_hint(mut self, hint: &Hint, uses_notes: bool, now: Timestamp) -> Result<(Self, Effect), Refused> {
        let (next, notes) = hint.as_move(&self.attempt.board, &self.puzzle);
        let (mut effect, step) = (Effect::default(), uses_notes.then(|| hint.advice.fingerprint()));
        // Only the step that was advised is free. A check counts any other, so that the log needs no fingerprints.
        if self.attempt.advised && self.attempt.advised_step.zip(step).is_some_and(|(known, step)| known != step) {
            self.play(Move::Check, &[], now, now, &mut effect)?;
            effect.results.clear();
        }
        self.play(next, &notes, now, now, &mut effect)?;
        self.attempt.advised_step = step.or(self.attempt.advised_step).filter(|_| self.attempt.advised);
        if effect.changed {
            self.touch(now);
        }
        Ok((self, effect))
    }

    /// Plays one move. If it ends the attempt, that happened at `played_at`.
    pub(super) fn play(
        &mut self,
        next: Move,
        notes: &[(Cell, DigitSet)],
        now: Timestamp,
        played_at: Timestamp,
        effect: &mut Effect,
    ) -> Result<(), Refusal> {
        let (elapsed_ms, before) = (self.elapsed_ms(now), self.attempt.status);
        let (mut result, mut ending) = (MoveResult::Recorded, None);
        let is_log_full = self.attempt.log.as_ref().is_some_and(|log| !log.has_room());
        if is_log_full || matches!(next, Move::Undo | Move::Redo | Move::Rewind) {
            self.recall_history();
        }
        match (next, before) {
            (Move::Restart, _) => {
                effect.abandoned.extend(self.abandoned_at(now));
                let start = now.max(self.attempt.clock.last_action);
                self.attempt = Attempt::new(self.attempt.number.saturating_add(1), &self.puzzle, start);
                effect.changed = true;
            }
            (Move::Pause, Status::Paused) => {}
            (Move::Resume, _) if self.is_revive_offered() => return Err(Refusal::ReviveOffered),
            (Move::Revive | Move::GiveUp, _) if self.is_revive_offered() => {
                self.attempt.clock.set(elapsed_ms, now);
                effect.changed = true;
                if next == Move::Revive {
                    (self.attempt.status, self.attempt.revived) =
                        (Status::Playing, self.attempt.revived.saturating_add(1));
                } else {
                    ending = Some(self.end(false, played_at));
                }
            }
            (Move::Revive | Move::GiveUp, Status::Playing | Status::Paused) => return Err(Refusal::NoReviveOffered),
            (Move::Pause | Move::Resume, Status::Playing | Status::Paused) => {
                self.attempt.clock.set(elapsed_ms, now);
                self.attempt.status = if next == Move::Pause { Status::Paused } else { Status::Playing };
                effect.changed |= self.attempt.status != before;
            }
            _ => {
                self.check_running()?;
                result = self.play_on_board(next, notes, effect)?;
                self.attempt.clock.set(elapsed_ms, now);
                ending = self.end_if_decided(played_at);
            }
        }
        let is_idle = matches!(next, Move::Pause | Move::Resume) && self.attempt.status == before;
        if let Some(log) = self.attempt.log.as_mut().filter(|_| next != Move::Restart && !is_idle) {
            log.add(next, notes, self.attempt.clock.banked_ms, now);
        }
        if ending.is_some_and(|ending| ending.is_ranked) {
            effect.ranked = Some(Box::new(self.clone()));
        }
        effect.endings.extend(ending);
        effect.results.push(result);
        Ok(())
    }

    fn play_on_board(
        &mut self,
        next: Move,
        notes: &[(Cell, DigitSet)],
        effect: &mut Effect,
    ) -> Result<MoveResult, Refusal> {
        let attempt = &mut self.attempt;
        let (board, counts) = (Board::clone(&attempt.board), (attempt.mistakes, attempt.hints));
        let result = RunningAttempt { puzzle: &self.puzzle, rules: self.rules, attempt }.play(next, notes)?;
        attempt.advised &= attempt.board.values() == board.values();
        attempt.advised_step = attempt.advised_step.filter(|_| attempt.advised);
        effect.changed |= *attempt.board != board || (attempt.mistakes, attempt.hints) != counts;
        self.check_hint_limit(self.attempt.hints).map(|()| result)
    }
}
