//! The rules of play in their plainest form: whole boards for undo, and nothing shared with the product.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::prelude::*;

use crate::common::oracle::Rules;
use crate::harness::{MINUTE, Value, cells, flat, json};

#[derive(Clone, Debug)]
pub enum Action {
    Place(usize, u8),
    Erase(usize),
    Toggle(usize, u8),
    SetNotes(usize, BTreeSet<u8>),
    FillNotes,
    Advise,
    Reveal,
    /// One with a route of this name and no body.
    Bare(&'static str),
}

impl Action {
    pub fn request(&self) -> (&'static str, Value) {
        let at = |kind: &str, cell: usize, field: &str, value: Value| {
            ("moves", json!({"type": kind, "row": cell / 9, "column": cell % 9, field: value}))
        };
        match self {
            Self::Place(cell, digit) => at("place", *cell, "value", json!(digit)),
            Self::Erase(cell) => at("erase", *cell, "value", Value::Null),
            Self::Toggle(cell, digit) => at("toggle_note", *cell, "value", json!(digit)),
            Self::SetNotes(cell, digits) => at("set_notes", *cell, "values", json!(digits)),
            Self::FillNotes => ("moves", json!({"type": "fill_notes"})),
            Self::Advise => ("hints", json!({"level": "explain"})),
            Self::Reveal => ("hints", json!({})),
            Self::Bare(route) => (route, json!({})),
        }
    }
}

#[derive(Clone, Default, PartialEq)]
struct Board {
    values: Vec<u8>,
    notes: Vec<BTreeSet<u8>>,
}

#[derive(Clone, Default)]
struct Attempt {
    status: &'static str,
    board: Board,
    // Shared, because an attempt is copied for every action.
    undo: Vec<Arc<Board>>,
    redo: Vec<Arc<Board>>,
    mistakes: u64,
    hints: u64,
    advised: bool,
    banked_ms: i64,
    silence_ms: i64,
}

#[derive(Clone)]
pub struct Model {
    pub id: String,
    rules: Arc<Rules>,
    givens: Vec<u8>,
    solution: Vec<u8>,
    strict: bool,
    limit: u64,
    cleans_notes: bool,
    version: u64,
    number: u64,
    now: Attempt,
}

impl Model {
    /// Takes the puzzle and the settings from a new 9×9 game, and nothing else.
    pub fn of(game: &Value) -> Self {
        let (rules, givens) = (Rules::of(game["variant"].as_str().unwrap()), flat(&game["puzzle"]["givens"]));
        let mut model = Self {
            id: game["id"].as_str().unwrap().into(),
            solution: rules.solutions(&givens, 1).remove(0),
            rules: Arc::new(rules),
            givens,
            strict: game["mode"] == "strict",
            limit: game["mistake_limit"].as_u64().unwrap(),
            cleans_notes: game["auto_clean_notes"] == true,
            version: 1,
            number: 0,
            now: Attempt::default(),
        };
        model.restart();
        model
    }

    pub fn status(&self) -> &'static str {
        self.now.status
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.status(), "completed" | "game_over")
    }

    pub fn wait(&mut self, milliseconds: i64) {
        self.now.silence_ms += milliseconds;
    }

    pub fn elapsed_ms(&self) -> i64 {
        self.now.banked_ms + if self.status() == "playing" { self.now.silence_ms.min(30 * MINUTE) } else { 0 }
    }

    /// Mostly sensible, so that games do get to their end.
    pub fn random_action(&self, rng: &mut StdRng) -> Action {
        let open = (0..81).filter(|&cell| self.now.board.values[cell] != self.solution[cell]).choose(rng);
        let cell = open.filter(|_| rng.random_bool(0.8)).unwrap_or_else(|| rng.random_range(0..81));
        let digit = rng.random_range(1..=9);
        match (self.status(), rng.random_range(0..400)) {
            ("paused", 0..200) => Action::Bare("resume"),
            ("completed" | "game_over", 0..200) | (_, 0) => Action::Bare("restart"),
            (_, 1..150) => Action::Place(cell, self.solution[cell]),
            (_, 150..165) => Action::Place(cell, digit),
            (_, 165..175) => Action::Erase(cell),
            (_, 175..270) => Action::Toggle(cell, digit),
            (_, 270..280) => Action::SetNotes(cell, (1..=9).filter(|_| rng.random()).collect()),
            (_, 280..290) => Action::FillNotes,
            (_, 290..310) => Action::Advise,
            (_, 310..335) => Action::Reveal,
            _ => {
                Action::Bare(["undo", "undo", "undo", "redo", "redo", "rewind", "pause", "resume"].choose(rng).unwrap())
            }
        }
    }

    /// A move's result, or the code of the refusal. The server chooses which cell a hint is about.
    pub fn apply(&mut self, action: &Action, hinted: Option<usize>) -> Result<&'static str, &'static str> {
        let (before, elapsed_ms) = (self.now.clone(), self.elapsed_ms());
        let result = match (action, self.status()) {
            (Action::Bare("restart"), _) => {
                self.restart();
                self.version += 1;
                return Ok("recorded");
            }
            (_, "completed" | "game_over") => return Err("game_ended"),
            (Action::Bare(route @ ("pause" | "resume")), _) => {
                self.now.status = if *route == "pause" { "paused" } else { "playing" };
                "recorded"
            }
            (_, "paused") => return Err("game_paused"),
            _ => self.play(action, hinted)?,
        };
        let now = &mut self.now;
        (now.banked_ms, now.silence_ms) = (elapsed_ms, 0);
        now.advised &= now.board.values == before.board.values;
        if now.board.values == self.solution {
            now.status = "completed";
        } else if self.limit > 0 && now.mistakes >= self.limit {
            now.status = "game_over";
        }
        let shown = |it: &Attempt| (it.status, it.board.clone(), it.mistakes, it.hints);
        self.version += u64::from(shown(now) != shown(&before));
        Ok(result)
    }

    fn restart(&mut self) {
        let board = Board { values: self.givens.clone(), notes: vec![BTreeSet::new(); 81] };
        self.now = Attempt { status: "playing", board, ..Attempt::default() };
        self.number += 1;
    }

    fn play(&mut self, action: &Action, hinted: Option<usize>) -> Result<&'static str, &'static str> {
        let (mut board, mut result) = (self.now.board.clone(), "recorded");
        match *action {
            Action::Place(cell, _) | Action::Erase(cell) | Action::Toggle(cell, _) | Action::SetNotes(cell, _)
                if self.givens[cell] != 0 =>
            {
                return Err("cell_is_given");
            }
            Action::Toggle(cell, _) | Action::SetNotes(cell, _) if board.values[cell] != 0 => {
                return Err("cell_not_empty");
            }
            Action::Place(cell, digit) => {
                if self.strict {
                    result = if digit == self.solution[cell] { "correct" } else { "wrong" };
                }
                self.now.mistakes += u64::from(result == "wrong");
                self.enter(&mut board, cell, digit, result != "wrong");
            }
            Action::Erase(cell) => (board.values[cell], board.notes[cell]) = (0, BTreeSet::new()),
            Action::Toggle(cell, digit) => board.notes[cell] = &board.notes[cell] ^ &[digit].into(),
            Action::SetNotes(cell, ref digits) => board.notes[cell] = digits.clone(),
            Action::FillNotes => {
                for cell in (0..81).filter(|&cell| board.values[cell] == 0) {
                    board.notes[cell] =
                        (1..=9).filter(|digit| self.rules.options(&board.values, cell) >> digit & 1 == 1).collect();
                }
            }
            Action::Advise | Action::Reveal => {
                self.now.hints += u64::from(!self.now.advised);
                self.now.advised = matches!(action, Action::Advise);
                let wrong = self.wrong(&board);
                let may_be_hinted =
                    |cell: &usize| if wrong.is_empty() { board.values[*cell] == 0 } else { wrong.contains(cell) };
                if let Some(cell) = hinted.filter(may_be_hinted).filter(|_| !self.now.advised) {
                    self.enter(&mut board, cell, self.solution[cell], true);
                }
            }
            Action::Bare("undo") => return self.undo().ok_or("nothing_to_undo"),
            Action::Bare("redo") => {
                self.now.board = Arc::unwrap_or_clone(self.now.redo.pop().ok_or("nothing_to_redo")?);
                self.now.undo.push(board.into());
                return Ok(result);
            }
            Action::Bare(_rewind) => {
                self.now.hints += 1;
                if self.now.undo.iter().any(|earlier| self.wrong(earlier).is_empty()) {
                    while !self.wrong(&self.now.board).is_empty() {
                        self.undo();
                    }
                    return Ok(result);
                }
                self.wrong(&board).into_iter().for_each(|cell| board.values[cell] = 0);
            }
        }
        if board != self.now.board {
            self.now.undo.push(std::mem::replace(&mut self.now.board, board).into());
            self.now.undo.drain(..self.now.undo.len().saturating_sub(100));
            self.now.redo.clear();
        }
        Ok(result)
    }

    fn undo(&mut self) -> Option<&'static str> {
        let earlier = Arc::unwrap_or_clone(self.now.undo.pop()?);
        self.now.redo.push(std::mem::replace(&mut self.now.board, earlier).into());
        Some("recorded")
    }

    fn enter(&self, board: &mut Board, cell: usize, digit: u8, may_clean: bool) {
        let is_conflict = !self.strict && self.rules.rivals[cell].iter().any(|&rival| board.values[rival] == digit);
        if self.cleans_notes && may_clean && !is_conflict && board.values[cell] != digit {
            self.rules.rivals[cell].iter().for_each(|&rival| _ = board.notes[rival].remove(&digit));
        }
        (board.values[cell], board.notes[cell]) = (digit, BTreeSet::new());
    }

    fn wrong(&self, board: &Board) -> Vec<usize> {
        (0..81).filter(|&cell| ![0, self.solution[cell]].contains(&board.values[cell])).collect()
    }

    /// The fields of the game that do not depend on time.
    pub fn expected(&self) -> Value {
        let Attempt { status, board, undo, redo, mistakes, hints, .. } = &self.now;
        let listed = |chosen: Vec<usize>| cells(&chosen.iter().map(|cell| (cell / 9, cell % 9)).collect::<Vec<_>>());
        let repeats = |&cell: &usize| {
            board.values[cell] != 0 && self.rules.options(&board.values, cell) >> board.values[cell] & 1 == 0
        };
        let noted = (0..81).filter(|&cell| !board.notes[cell].is_empty());
        let notes: Vec<Value> =
            noted.map(|cell| json!({"row": cell / 9, "column": cell % 9, "values": board.notes[cell]})).collect();
        let has_marks = board.values != self.givens || !notes.is_empty();
        let shown = json!({
            "values": board.values.chunks(9).collect::<Vec<_>>(), "notes": notes,
            "wrong": listed(if self.strict { self.wrong(board) } else { Vec::new() }),
            "conflicts": listed((0..81).filter(repeats).collect()),
        });
        json!({
            "id": self.id, "version": self.version, "attempt": self.number, "status": status,
            "mistakes": mistakes, "hints": hints, "undo_steps": undo.len(), "redo_steps": redo.len(),
            "has_progress": !self.has_ended() && (has_marks || mistakes + hints > 0),
            "board": if *status == "paused" { Value::Null } else { shown },
        })
    }
}

/// What the statistics must say of the attempts that have ended.
#[derive(Default)]
pub struct Tally {
    pub played: u64,
    pub completed: u64,
    pub time_ms: i64,
    wins: u64,
    most_wins: u64,
}

impl Tally {
    pub fn count(&mut self, ended: &Model) {
        let won = ended.status() == "completed";
        self.played += 1;
        self.completed += u64::from(won);
        self.time_ms += ended.elapsed_ms();
        self.wins = if won { self.wins + 1 } else { 0 };
        self.most_wins = self.most_wins.max(self.wins);
    }

    pub fn expected(&self) -> Value {
        let win_streak = json!({"current": self.wins, "longest": self.most_wins});
        json!({"games_played": self.played, "games_completed": self.completed, "win_streak": win_streak})
    }
}

pub fn hinted_cell(answer: &Value) -> Option<usize> {
    let cell = &answer["hint"]["cell"];
    Some((cell["row"].as_u64()? * 9 + cell["column"].as_u64()?) as usize)
}
