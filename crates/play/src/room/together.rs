//! Playing together on one shared board. The game enforces the rules, and the room records who did what.

use engine::{Cell, Digit, DigitSet};
use jiff::Timestamp;

use super::events::KEPT_CELLS;
use super::{BoardNews, EventType, MemberStatus, Membership, Room, RoomRefusal, RoomStatus, Seat};
use crate::ids::PlayerId;
use crate::{Action, Change, Effect, Ending, Game, Hint, History, Mode, Move, MoveResult, Status};

/// How many steps can be undone, those of all members together.
const KEPT_SHARED_STEPS: usize = 256;

/// The content of one cell of a shared board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellState {
    /// The digit in the cell, if any.
    pub digit: Option<Digit>,
    /// The notes in the cell.
    pub notes: DigitSet,
    /// The seat of the member who entered the digit.
    pub author: Option<Seat>,
}

/// One member's change to a shared board, which they can undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The seat of the member who made the change.
    pub seat: Seat,
    /// Each changed cell, with its content before and after.
    pub cells: Vec<(Cell, CellState, CellState)>,
}

impl Room {
    /// The game on the shared board. Refuses in a race.
    pub fn shared_game(&self) -> Result<&Game, RoomRefusal> {
        if self.is_race() { Err(RoomRefusal::NoSharedBoard) } else { Ok(&self.game) }
    }

    /// The game on the shared board. Refuses in a race, before the start and after the end.
    pub fn running_game(&self) -> Result<&Game, RoomRefusal> {
        match (self.shared_game()?, self.status) {
            (_, RoomStatus::Waiting) => Err(RoomRefusal::NotStarted),
            (game, RoomStatus::Playing) => Ok(game),
            (_, RoomStatus::Ended) => Err(RoomRefusal::BoardEnded),
        }
    }

    /// Plays a member's move on the shared board. An undo takes back that member's own last step.
    pub fn play(&mut self, seat: Seat, next: Move, now: Timestamp) -> Result<MoveResult, RoomRefusal> {
        if next == Move::Undo {
            return self.undo(seat, now).map(|()| MoveResult::Recorded);
        }
        let outcome = self.running_game()?.clone().apply(&Action::Move(next), now)?;
        match self.teammates_digit(seat, next) {
            // Two who enter one digit together have made one move, and at most one mistake.
            Some((cell, digit)) if next == Move::Place(cell, digit) => {
                Ok(outcome.1.results.first().copied().unwrap_or(MoveResult::Recorded))
            }
            Some((cell, _)) if self.game.rules.mode == Mode::Strict && !self.game.shown_wrong().contains(cell) => {
                Err(RoomRefusal::Taken)
            }
            _ => Ok(self.record_step(seat, outcome)),
        }
    }

    /// Refuses a move that would replace a teammate's digit other than the one that the member saw there, 0 for none.
    pub fn check_replaces(&self, seat: Seat, next: Move, seen: u8) -> Result<(), RoomRefusal> {
        let is_unseen = |(cell, digit): (Cell, Digit)| digit.value() != seen && next != Move::Place(cell, digit);
        if self.teammates_digit(seat, next).is_some_and(is_unseen) { Err(RoomRefusal::Taken) } else { Ok(()) }
    }

    /// The digit of another member's that the move would replace or erase, with its cell.
    fn teammates_digit(&self, seat: Seat, next: Move) -> Option<(Cell, Digit)> {
        let (Move::Place(cell, _) | Move::Erase(cell)) = next else { return None };
        let CellState { digit, author, .. } = self.state_of(cell);
        Some(cell).zip(digit).filter(|_| author.is_some_and(|author| author != seat))
    }

    /// Counts a member's hint on the shared board, and applies it if it is a reveal.
    pub fn take_hint(&mut self, seat: Seat, hint: &Hint, uses_notes: bool, now: Timestamp) -> Result<(), RoomRefusal> {
        let outcome = self.running_game()?.clone().take_hint(hint, uses_notes, now)?;
        self.record_step(seat, outcome);
        Ok(())
    }

    /// How the shared board has ended, for the statistics of each member who moved on it. It never sets a record.
    pub fn shared_ending(&self) -> Option<Ending> {
        Some(Ending { may_set_record: false, ..self.game.ending()? })
    }

    /// The players whose statistics do not include the outcome of the ended shared board yet.
    pub fn uncounted(&self) -> impl Iterator<Item = PlayerId> {
        let has_ended = self.game.attempt.status.has_ended();
        self.everybody().filter(move |member| has_ended && member.is_to_be_counted).map(|member| member.person.player)
    }

    /// Records that a player's statistics now include the outcome of the shared board.
    pub fn note_counted(&mut self, player: PlayerId) {
        let member = self.everybody_mut().find(|member| member.person.player == player);
        if member.is_some_and(|member| std::mem::take(&mut member.is_to_be_counted)) {
            self.touch();
        }
    }

    fn state_of(&self, cell: Cell) -> CellState {
        let author = self.authors.iter().find(|(index, _)| usize::from(*index) == cell.index()).map(|&(_, seat)| seat);
        CellState { digit: self.game.attempt.board.values()[cell], notes: self.game.attempt.board.notes(cell), author }
    }

    /// Records a member's action as a step that they can undo, and adopts the game that it led to.
    fn record_step(&mut self, seat: Seat, (game, effect): (Game, Effect)) -> MoveResult {
        let change = |&Change { cell, .. }: &Change| {
            let (digit, notes) = (game.attempt.board.values()[cell], game.attempt.board.notes(cell));
            (cell, self.state_of(cell), CellState { digit, notes, author: digit.map(|_| seat) })
        };
        let cells: Vec<_> = game.attempt.history.changes().iter().map(change).collect();
        let changed = cells.iter().map(|&(cell, _, after)| (cell, after)).collect();
        self.steps.extend((!cells.is_empty()).then_some(Step { seat, cells }));
        while self.steps.len() > KEPT_SHARED_STEPS
            || self.steps.iter().map(|it| it.cells.len()).sum::<usize>() > KEPT_CELLS
        {
            self.steps.pop_front();
        }
        self.adopt_game(seat, game, changed);
        effect.results.first().copied().unwrap_or(MoveResult::Recorded)
    }

    fn undo(&mut self, seat: Seat, now: Timestamp) -> Result<(), RoomRefusal> {
        let mut game = self.running_game()?.clone();
        let last = self.steps.iter().rposition(|step| step.seat == seat).ok_or(RoomRefusal::NothingToUndo)?;
        let cells = &self.steps[last].cells;
        if cells.iter().any(|&(cell, _, after)| self.state_of(cell) != after) {
            return Err(RoomRefusal::ChangedSince);
        }
        // The game undoes it, because an undo can complete a board too.
        let board = &game.attempt.board;
        let changes: Vec<Change> =
            cells.iter().filter_map(|&(cell, before, _)| board.change(cell, before.digit, before.notes)).collect();
        game.attempt.history = History::of_one_step(changes);
        let changed = cells.iter().map(|&(cell, before, _)| (cell, before)).collect();
        let (game, _) = game.apply(&Action::Move(Move::Undo), now)?;
        self.steps.remove(last);
        self.adopt_game(seat, game, changed);
        Ok(())
    }

    /// Adopts the game as a member's action has left it: updates the authors and the standings, and announces the move.
    fn adopt_game(&mut self, seat: Seat, game: Game, changed: Vec<(Cell, CellState)>) {
        let before = std::mem::replace(&mut self.game, game);
        (self.game.attempt.history, self.game.attempt.log) = (History::default(), None);
        self.touch();
        if self.game.version == before.version {
            return;
        }
        for &(cell, state) in &changed {
            self.authors.retain(|&(index, _)| usize::from(index) != cell.index());
            self.authors.extend(state.author.map(|author| (cell.index() as u8, author)));
        }
        self.authors.sort_unstable();
        let (attempt, layout) = (&self.game.attempt, self.game.puzzle.layout());
        let new_mistakes = attempt.mistakes.saturating_sub(before.attempt.mistakes);
        let has_moved = !changed.is_empty() || new_mistakes > 0;
        let news = BoardNews {
            changed,
            wrong: self.game.shown_wrong().iter().collect(),
            conflicts: layout.conflicts(attempt.board.values()).iter().collect(),
            mistakes: attempt.mistakes,
            hints: attempt.hints,
        };
        let member = self.member_mut(seat);
        member.standing.mistakes = member.standing.mistakes.saturating_add(new_mistakes);
        member.has_moved |= has_moved;
        member.is_to_be_counted |= has_moved;
        let others: Vec<Seat> = (0..self.members.len() as Seat).filter(|&it| self.recount(it) && it != seat).collect();
        self.announce_with(EventType::Move, Some(seat), Some(news));
        others.into_iter().for_each(|other| self.announce(EventType::Progress, Some(other)));
        if self.game.attempt.status.has_ended() {
            self.finish_together();
        }
    }

    /// Counts the member's entries on the board again, and returns whether their number has changed.
    fn recount(&mut self, seat: Seat) -> bool {
        let filled = self.authors.iter().filter(|&&(_, author)| author == seat).count() as u16;
        std::mem::replace(&mut self.member_mut(seat).standing.filled, filled) != filled
    }

    pub(super) fn finish_together(&mut self) {
        let (is_completed, elapsed_ms) =
            (self.game.attempt.status == Status::Completed, self.game.attempt.clock.banked_ms);
        // Whoever has left had no part in a loss that came later, and is not there to be told of it.
        for member in self.everybody_mut().filter(|member| !is_completed && member.membership != Membership::Current) {
            (member.has_moved, member.is_to_be_counted) = (false, false);
        }
        for seat in self.current().collect::<Vec<_>>() {
            let standing = &mut self.member_mut(seat).standing;
            standing.status = if is_completed { MemberStatus::Completed } else { MemberStatus::GameOver };
            standing.elapsed_ms = Some(elapsed_ms);
            self.announce(EventType::Finished, Some(seat));
        }
        self.end();
    }
}
