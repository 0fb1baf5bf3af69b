use std::time::{Duration, Instant};

use engine::{Budget, CellSet, Puzzle};
use play::ids::{AppId, GameId};
use play::room::RacerNews;
use play::{Action, Advice, DailyKey, Ending, Game, Hint, HintLevel, Move, MoveResult, Question, Refused, Status};

use super::{GameView, IdempotencyKey, check_version, idempotency};
use crate::service::auth::PlayerTransaction;
use crate::service::commit::retry;
use crate::service::{Credential, Error, Service};
use crate::store::RecordKey;
use crate::store::record::{Creations, KeyedRequest, SavedGame};

/// For how long a hint is worked out again while other requests keep changing the board.
pub const LONGEST_CHASE: Duration = Duration::from_secs(10);

/// Who wants to act on which game.
pub struct GameRequest {
    pub credential: Credential,
    pub game: GameId,
    pub key: Option<IdempotencyKey>,
}

/// The game as the caller has it.
#[derive(Clone, Copy)]
pub struct Seen {
    /// If they want it checked.
    pub version: Option<u64>,
    pub elapsed_ms: Option<u64>,
}

pub enum Command {
    Act(Action),
    Hint { level: HintLevel, uses_notes: bool },
    Check,
}

pub struct Played {
    pub view: GameView,
    /// One for each move.
    pub results: Vec<MoveResult>,
    pub hint: Option<Hint>,
    /// What a check has found.
    pub wrong: CellSet,
    endings: Vec<Ending>,
    /// Whether its race, if any, may have something new to show.
    shows_progress: bool,
    /// The request was a repeat, and changed nothing.
    pub replayed: bool,
}

/// A hint can take long, so it is worked out between transactions, outside their lock and their deadline.
struct HintNeeded {
    puzzle: Puzzle,
    question: Question,
}

/// What a request keeps through all its tries.
struct Act<'a> {
    id: GameId,
    /// Known from the first try on.
    app: AppId,
    command: &'a Command,
    seen: Seen,
    keyed: Option<KeyedRequest>,
    advice: Option<Box<(Question, Advice)>>,
    /// The daily puzzle of a game whose result this request or an earlier one may have committed and not published.
    to_publish: Option<DailyKey>,
}

impl Service {
    pub async fn act(&self, request: GameRequest, command: Command, seen: Seen) -> Result<Played, Error> {
        let (id, keyed) = (request.game, request.key.map(|key| key.on_command(&command)));
        let mut act = Act { id, app: AppId::default(), command: &command, seen, keyed, advice: None, to_publish: None };
        let start = Instant::now();
        let (played, deadline) = loop {
            let deadline = retry::deadline();
            let decide = async |transaction: &mut PlayerTransaction<'_>| self.decide(transaction, &mut act).await;
            match self.write(&request.credential, RecordKey::Game(id), decide).await {
                Ok(Ok(played)) => break (Ok(played), deadline),
                Err(error) => break (Err(error), deadline),
                Ok(Err(_)) if start.elapsed() > LONGEST_CHASE => return Err(Error::PlayerBusy),
                Ok(Err(needed)) => {
                    let advice = Box::pin(self.advise(needed.puzzle, needed.question.clone())).await?;
                    act.advice = Some(Box::new((needed.question, advice)));
                }
            }
        };
        played.iter().flat_map(|played| &played.endings).for_each(|ending| self.count_end(act.app, ending));
        if let Ok(Played { view: GameView { game, .. }, shows_progress, .. }) = &played
            && let Some(race) = game.race
        {
            if game.attempt.status.has_ended() {
                retry::by(deadline, Box::pin(self.settle_room(race.room))).await?;
            } else if *shows_progress {
                self.post_progress(race.room, id, RacerNews::of(game, 0));
            }
        }
        if let Some(daily) = act.to_publish.filter(|_| !matches!(played, Err(Error::StoreUnavailable(_)))) {
            retry::by(deadline, Box::pin(self.publish_own(&request.credential, daily))).await?;
        }
        played
    }

    async fn decide(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        act: &mut Act<'_>,
    ) -> Result<Result<Played, Box<HintNeeded>>, Error> {
        act.app = transaction.app.id;
        let saved = transaction.game(act.id).await?;
        let reply = idempotency::first_reply(&saved.receipts, act.keyed)?.map(<[u8]>::to_vec);
        if reply.is_some() || saved.game.attempt.status == Status::Completed {
            act.to_publish = saved.game.daily_key();
        }
        if let Some(reply) = reply {
            return act.replay(GameView::new(act.id, saved, transaction.now), &reply);
        }
        check_version(&saved.game, act.seen.version)?;
        let listed_as = saved.listing(act.id);
        let SavedGame { mut game, mut receipts, .. } = saved;
        let progress = |game: &Game| game.race.map(|_| (game.filled(), game.attempt.mistakes));
        let (had_ended, progress_before) = (game.attempt.status.has_ended(), progress(&game));
        game.min_ms_per_cell = transaction.app.min_ranked_ms_per_cell;
        game.correct_clock(act.seen.elapsed_ms, transaction.now);
        let mut wrong = CellSet::EMPTY;
        let ((mut game, effect), hint, asked_on) = match act.command {
            Command::Check => {
                wrong = game.attempt.board.wrong(game.puzzle.solution());
                let asked_on = game.attempt.board.values().values();
                (game.apply(&Action::Move(Move::Check), transaction.now)?, None, Some(asked_on))
            }
            Command::Act(action) => (game.apply(action, transaction.now)?, None, None),
            &Command::Hint { level, uses_notes } => {
                game.check_hint().map_err(Refused::from)?;
                let question = Question::new(&game.attempt.board, uses_notes);
                let hint = match act.hint(level, &game.puzzle, &question) {
                    Ok(hint) => hint,
                    Err(needed) => return Ok(Err(needed)),
                };
                let outcome = game.take_hint(&hint, uses_notes, transaction.now)?;
                idempotency::keep_hint(&mut receipts, level, &question, &outcome.0);
                (outcome, Some(hint), Some(idempotency::pack_board(&question.board)))
            }
        };
        // Again, for a clock that the action has only just started.
        game.correct_clock(act.seen.elapsed_ms, transaction.now);
        let is_reopened = had_ended && !game.attempt.status.has_ended();
        transaction.follow_up(act.id, &game, is_reopened, &effect.endings).await?;
        if effect.endings.iter().any(|ending| ending.is_ranked) {
            act.to_publish = game.daily_key();
        }
        if let Some(keyed) = act.keyed {
            // A hint is long, so the board that it was asked on is kept in its place.
            receipts.add(keyed, &asked_on.unwrap_or_else(|| idempotency::pack(&effect.results)));
        }
        let (expires_at, shows_progress) =
            (self.shared.retention.game_expiry(&game), progress(&game) != progress_before);
        let saved = SavedGame { game, played: self.shared.clock.tick(), expires_at, receipts };
        transaction.put_game(act.id, &saved, Some(listed_as));
        let view = GameView::new(act.id, saved, transaction.now);
        Ok(Ok(Played {
            view,
            results: effect.results,
            hint,
            wrong,
            endings: effect.endings,
            shows_progress,
            replayed: false,
        }))
    }

    pub(in crate::service) async fn advise(&self, puzzle: Puzzle, question: Question) -> Result<Advice, Error> {
        let work = move |budget: &mut Budget| question.answer(&puzzle.to_setup(), puzzle.solution(), budget);
        let advice = self.shared.compute.hints.run(&self.caller, work).await?;
        advice.ok_or_else(|| Error::internal("a running game has no cell to hint at"))
    }
}

impl Act<'_> {
    fn replay(&self, view: GameView, reply: &[u8]) -> Result<Result<Played, Box<HintNeeded>>, Error> {
        let puzzle = &view.game.puzzle;
        let asked_on = || idempotency::unpack_board(puzzle.layout().size(), reply).ok_or(Error::KeyReused);
        let mut wrong = CellSet::EMPTY;
        let (results, hint) = match self.command {
            Command::Check => {
                wrong = asked_on()?.wrong(puzzle.solution());
                (Vec::new(), Ok(None))
            }
            Command::Act(Action::Move(_)) => (idempotency::unpack(reply, 1), Ok(None)),
            Command::Act(Action::Batch(batch)) => (idempotency::unpack(reply, batch.moves.len()), Ok(None)),
            &Command::Hint { level, uses_notes } => {
                (Vec::new(), self.hint(level, puzzle, &Question { board: asked_on()?, uses_notes }).map(Some))
            }
        };
        Ok(hint.map(|hint| Played {
            view,
            results,
            hint,
            wrong,
            endings: Vec::new(),
            shows_progress: true,
            replayed: true,
        }))
    }

    fn hint(&self, level: HintLevel, puzzle: &Puzzle, question: &Question) -> Result<Hint, Box<HintNeeded>> {
        match self.advice.as_deref() {
            Some((about, advice)) if about == question => Ok(Hint { level, advice: advice.clone() }),
            _ => Err(Box::new(HintNeeded { puzzle: puzzle.clone(), question: question.clone() })),
        }
    }
}

impl PlayerTransaction<'_> {
    /// What else changes when an attempt ends, or an ended game is restarted.
    async fn follow_up(&mut self, id: GameId, game: &Game, is_reopened: bool, endings: &[Ending]) -> Result<(), Error> {
        if is_reopened {
            // Rewriting this record keeps another server from taking the same last place.
            let creations: Creations = self.get(RecordKey::Creations).await?.unwrap_or_default();
            self.check_room().await?;
            self.keep(RecordKey::Creations, &creations);
        }
        if let Some(daily) = game.daily_key().filter(|_| is_reopened) {
            let mut dailies = self.dailies().await?;
            dailies.begin(daily, id, self.now);
            self.keep(RecordKey::Dailies, &dailies);
        }
        if let Some((daily, ranked)) = game.daily_key().zip(endings.iter().find(|ending| ending.is_ranked)) {
            self.keep_score(daily, &ranked.summary).await?;
        }
        self.count_endings(id, game, endings).await
    }
}
