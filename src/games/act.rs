//! The way of a move: load the game, apply the command, commit, and tell the listeners.

use actix_web::HttpRequest;
use jiff::Timestamp;
use play::ids::GameId;
use play::{Action, Game, Move, Question};
use shapes::{ClientState, GameBody, GameView, Result, read_id};
use texts::Language;

use super::command::{Command, Outcome};
use super::events::{GameEvent, GameNews};
use super::hints::KnownAdvice;
use super::idempotency::{pack, pack_board};
use super::last_hint::LastHint;
use super::list::check_game_quota;
use super::record::{SavedGame, game_key};
use super::saved::{check_version, load_game, put_game};
use super::{Games, trimming};
use crate::http::{from_head, idempotency_key, prefers_minimal, wanted_language};
use crate::players::{ACCOUNT, CREATIONS, Creations, Credential, PlayerTransaction, credential};
use crate::store::{IdempotencyKey, KeyedRequest, Listing};

/// Who wants to act on which game.
pub struct GameRequest {
    pub credential: Credential,
    pub game: GameId,
    pub key: Option<IdempotencyKey>,
    pub language: Language,
    pub is_minimal: bool,
}

from_head!(GameRequest, |request: &HttpRequest| Ok(GameRequest {
    credential: credential(request)?,
    game: read_id(request.match_info().query("id")),
    key: idempotency_key(request)?.0,
    language: wanted_language(request)?.0,
    is_minimal: prefers_minimal(request)
}));

impl GameRequest {
    /// The game as the answer to this request shows it.
    pub fn show(&self, view: &GameView) -> GameBody {
        if self.is_minimal { GameBody::without_puzzle(view) } else { GameBody::full(view, self.language) }
    }
}

impl Games {
    pub async fn act(&self, request: &GameRequest, command: Command, seen: ClientState) -> Result<(GameView, Outcome)> {
        let (GameRequest { credential, game: id, .. }, keyed) = (request, request.key.map(|key| command.keyed(key)));
        let committed = self.with_advice(async |advice| {
            self.accounts
                .write(credential, game_key(*id), async |transaction| {
                    let mut saved = load_game(transaction, *id).await?;
                    if let Some(reply) = saved.receipts.first_reply(keyed)? {
                        let outcome = command.replay(&saved.game.puzzle, reply, advice)?;
                        return Ok(Box::new((
                            GameNews::new(transaction, saved.view(*id, transaction.now), Vec::new()),
                            outcome,
                        )));
                    }
                    check_version(&saved.game, seen.version)?;
                    let listed_as = saved.listing(*id);
                    self.follow_app(transaction, &mut saved.game).await?;
                    let applied = apply(transaction.now, saved, &command, keyed, seen, advice)?;
                    self.save(transaction, *id, applied, listed_as).await
                })
                .await
        });
        let (news, outcome) = *committed.await?;
        if outcome.replayed && news.view.game.attempt.status.has_ended() {
            Box::pin(self.accounts.outbox.deliver_waiting(ACCOUNT.owner(news.player.0))).await;
        }
        self.announce(&news);
        Ok((news.view, outcome))
    }

    /// Puts the game into the commit, with all else that its events change for its player.
    ///
    /// The result is large, and boxed so that the layers around the commit pass on only a pointer.
    async fn save(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        id: GameId,
        applied: Applied,
        listed_as: Listing,
    ) -> Result<Box<(GameNews, Outcome)>> {
        let Applied { mut saved, outcome, mut events, ranked } = applied;
        if events.iter().any(|event| matches!(event, GameEvent::Reopened)) {
            // Rewriting this record keeps another server from taking the same last place in the quota.
            let creations: Creations = transaction.get(CREATIONS).await?.unwrap_or_default();
            check_game_quota(transaction).await?;
            transaction.keep(CREATIONS, &creations);
        }
        let mut endings = Vec::new();
        for event in &mut events {
            if let GameEvent::Ended(ending) = event {
                ending.may_set_record &= !transaction.has_just_played(&saved.game.puzzle).await?;
                endings.push(*ending);
            }
        }
        transaction.count_endings(id, saved.game.race.map(|race| race.room), &saved.game, &endings).await?;
        if let Some(last) = endings.last() {
            saved.faster_than = self.solve_times.thousandths_slower(transaction.app.id, &last.summary);
        }
        self.add_to_commit(transaction, id, &mut saved.game, &events).await?;
        if let Some(ranked) = ranked {
            self.keep_ranked_copy(transaction, id, *ranked);
        }
        (saved.played, saved.expires_at) = (self.records.clock.tick(), self.retention.game_expiry(&saved.game));
        trimming::count_action(&mut transaction.posts, id, &mut saved);
        put_game(transaction, id, &saved, Some(listed_as));
        Ok(Box::new((GameNews::new(transaction, saved.view(id, transaction.now), events), outcome)))
    }
}

/// A game after a command, before it is committed.
struct Applied {
    saved: SavedGame,
    outcome: Outcome,
    events: Vec<GameEvent>,
    ranked: Option<Box<Game>>,
}

/// Runs the rules. It reads and writes no record.
fn apply(
    now: Timestamp,
    mut saved: SavedGame,
    command: &Command,
    keyed: Option<KeyedRequest>,
    seen: ClientState,
    advice: &KnownAdvice,
) -> Result<Applied> {
    let (mut game, mut outcome) = (saved.game, Outcome::default());
    let progress = |game: &Game| (game.filled(), game.attempt.mistakes);
    let (had_ended, progress_before) = (game.attempt.status.has_ended(), progress(&game));
    game.correct_clock(seen.elapsed_ms, now);
    let ((mut game, effect), asked_on) = match *command {
        Command::Act(ref action) => (game.apply(action, now)?, None),
        Command::Check => {
            outcome.wrong = game.attempt.board.wrong(game.puzzle.solution());
            let asked_on = game.attempt.board.values().values();
            (game.apply(&Action::Move(Move::Check), now)?, Some(asked_on))
        }
        Command::Hint { level, uses_notes } => {
            game.check_hint()?;
            let question = Question::new(&game.attempt.board, uses_notes);
            let hint = outcome.hint.insert(advice.hint(level, &game.puzzle, &question)?);
            let taken = game.take_hint(hint, uses_notes, now)?;
            saved.last_hint = Some(LastHint::new(level, &question, &taken.0));
            (taken, Some(pack_board(&question.board)))
        }
    };
    // Again, for a clock that the action has only just started.
    game.correct_clock(seen.elapsed_ms, now);
    if let Some(keyed) = keyed {
        saved.receipts.add(keyed, &asked_on.unwrap_or_else(|| pack(&effect.results)));
    }
    let events = [
        (had_ended && !game.attempt.status.has_ended()).then_some(GameEvent::Reopened),
        (progress(&game) != progress_before).then_some(GameEvent::Progressed),
    ];
    let events = events.into_iter().flatten().chain(effect.abandoned.into_iter().map(GameEvent::Abandoned));
    let events = events.chain(effect.endings.into_iter().map(GameEvent::Ended)).collect();
    let outcome = Outcome { results: effect.results, ..outcome };
    Ok(Applied { saved: SavedGame { game, ..saved }, outcome, events, ranked: effect.ranked })
}
