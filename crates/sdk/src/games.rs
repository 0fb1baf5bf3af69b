//! The rules of play, on a game that the caller keeps: its puzzle, its rules and its attempt.

use engine::{Budget, Grid};
use play::{Action, Batch, Game, Hint, HintLevel, Move, MoveResult, Question, RulesRequest};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use shapes::{
    BatchMove, CellBody, Checked, GameBody, GameView, HintBody, HintLevelName, HintLimit, MistakeLimit, ModeName,
    NO_REPLAY, NOTHING_TO_PLAY, Problem, RELAXED_WITH_LIMIT, ReplayBody, Result, ReviewBody, Revives, cells, from_json,
    plain,
};
use texts::Language;

use crate::attempt::{SavedAttempt, instant};
use crate::puzzles::setup_of;

/// The parts of a puzzle that play needs. The others may be there too.
#[derive(Deserialize)]
struct SolvedPuzzle {
    code: String,
    solution: Vec<Vec<u8>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OwnRules {
    mode: Option<ModeName>,
    mistake_limit: Option<MistakeLimit>,
    auto_clean_notes: Option<bool>,
    revives: Option<Revives>,
    hint_limit: Option<HintLimit>,
}

#[derive(Deserialize)]
pub struct GameRequest {
    puzzle: SolvedPuzzle,
    rules: Value,
    /// Without it, the game begins now.
    attempt: Option<SavedAttempt>,
    /// Milliseconds since 1970.
    now: f64,
    #[serde(default)]
    r#move: Value,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HintMove {
    #[serde(rename = "type")]
    _kind: IgnoredAny,
    level: Option<HintLevelName>,
    use_notes: Option<bool>,
}

#[derive(Serialize)]
pub struct Played {
    attempt: SavedAttempt,
    /// Whether the server would raise the game's version.
    changed: bool,
    result: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<HintBody>,
    /// What a check has found.
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong: Option<Vec<CellBody>>,
}

/// For what the package wrote itself. What its caller wrote is read as the HTTP API reads it, with the same errors.
fn damaged(cause: serde_json::Error) -> Problem {
    Problem::invalid("", format!("This is no game of the engine: {cause}."))
}

impl GameRequest {
    pub fn read(json: &[u8]) -> Result<Self> {
        serde_json::from_slice(json).map_err(damaged)
    }

    fn game(self) -> Result<Game> {
        let (setup, now) = (setup_of(&self.puzzle.code)?, instant(self.now));
        let rules: OwnRules = from_json(self.rules.to_string().as_bytes())?;
        let size = setup.givens().size();
        let solution = Grid::from_values(size, &self.puzzle.solution.concat())
            .ok_or_else(|| Problem::invalid("/puzzle/solution", "The solution does not fit the puzzle."))?;
        let rules = RulesRequest {
            mode: plain(rules.mode),
            mistake_limit: plain(rules.mistake_limit),
            auto_clean_notes: rules.auto_clean_notes,
            revives: plain(rules.revives),
            hint_limit: plain(rules.hint_limit),
        };
        let rules = rules.settle(setup.variant(), None).ok_or(RELAXED_WITH_LIMIT)?;
        let mut game = Game::new(setup.solved_by(solution), rules, now);
        if let Some(saved) = self.attempt {
            let attempt = saved.read(size, now);
            game.attempt =
                attempt.ok_or_else(|| Problem::invalid("/attempt", "The attempt does not fit the puzzle."))?;
        }
        Ok(game)
    }

    fn view(self) -> Result<GameView> {
        let (now, game) = (instant(self.now), self.game()?);
        Ok(GameView {
            written_puzzle: Default::default(),
            id: [0; 12].into(),
            game,
            expires_at: now,
            faster_than: None,
            now,
        })
    }

    /// A device's log lacks the moves of other devices, so it is checked against the board.
    fn logged_view(self) -> Result<GameView> {
        Some(self.view()?).filter(|view| view.game.has_true_log()).ok_or(NO_REPLAY)
    }
}

pub fn start(request: GameRequest, _: Language) -> Result<SavedAttempt> {
    let game = request.game()?;
    if game.open_cells() == 0 { Err(NOTHING_TO_PLAY) } else { Ok(SavedAttempt::of(&game.attempt)) }
}

/// The game as the HTTP API shows it, but for its puzzle and for what only a server knows.
pub fn show(request: GameRequest, _: Language) -> Result<GameBody> {
    Ok(GameBody::without_puzzle(&request.view()?))
}

pub fn replay(request: GameRequest, _: Language) -> Result<ReplayBody> {
    ReplayBody::of_ended(&request.logged_view()?)
}

pub fn review(request: GameRequest, _: Language) -> Result<ReviewBody> {
    ReviewBody::of_ended(&request.logged_view()?.game, &mut Budget::for_request())
}

pub fn play(mut request: GameRequest, language: Language) -> Result<Played> {
    let (now, next) = (instant(request.now), request.r#move.take());
    let (game, json) = (request.game()?, next.to_string().into_bytes());
    let (version, mut hint, mut wrong) = (game.version, None, None);
    let (game, effect) = match next["type"].as_str() {
        // Counts a hint whose words come from elsewhere.
        Some("advise") => game.apply(&Action::Move(Move::Advise), now)?,
        Some("hint") => {
            let HintMove { level, use_notes, .. } = from_json(&json)?;
            game.check_hint()?;
            let (Checked(level), uses_notes) = (level.unwrap_or(Checked(HintLevel::Reveal)), use_notes == Some(true));
            let question = Question::new(&game.attempt.board, uses_notes);
            let advice = question.answer(&game.puzzle.to_setup(), game.puzzle.solution(), &mut Budget::for_request());
            let taken = Hint { level, advice: advice.ok_or(NOTHING_TO_PLAY)? };
            hint = Some(HintBody::new(&taken, game.puzzle.layout(), language));
            game.take_hint(&taken, uses_notes, now)?
        }
        _ => {
            let checked = from_json::<BatchMove>(&json)?.check()?;
            wrong = (checked.next == Move::Check).then(|| cells(game.attempt.board.wrong(game.puzzle.solution())));
            let action = match checked.next {
                Move::Apply => Action::Batch(Batch { moves: vec![checked], elapsed_ms: None, played_at: None }),
                next => Action::Move(next),
            };
            game.apply(&action, now)?
        }
    };
    let result = effect.results.first().unwrap_or(&MoveResult::Recorded).id();
    Ok(Played { attempt: SavedAttempt::of(&game.attempt), changed: game.version > version, result, hint, wrong })
}
