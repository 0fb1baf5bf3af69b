use super::{GameView, check_version};
use crate::play::{Game, RulesRequest};
use crate::service::transaction::Transaction;
use crate::service::{Error, IdempotencyKey, LevelRequest, Service, Token, idempotency};
use crate::store::record::{Creations, KeyedRequest, Receipts, SavedGame};
use crate::store::{GameId, Id, RecordKey};
use crate::sudoku::{LevelKey, Puzzle};

/// A player's list is cleared of expired games once in so many creations.
const TIDY_EVERY: u64 = 16;

pub struct NewGame {
    pub level: LevelRequest,
    pub rules: RulesRequest,
    pub replaces: Option<GameId>,
    pub replaces_version: Option<u64>,
    pub puzzle_code: Option<String>,
}

pub struct Created {
    pub view: GameView,
    /// The request was a repeat, and created nothing.
    pub replayed: bool,
}

/// Getting a puzzle can be slow, so it happens between transactions, outside the player's turn.
enum Progress<'a> {
    Done(Box<Created>),
    NeedsPuzzle(LevelKey),
    NeedsCodeRead(&'a str),
}

impl Service {
    pub async fn create_game(
        &self,
        token: &Token,
        key: Option<IdempotencyKey>,
        new: NewGame,
    ) -> Result<Created, Error> {
        let (id, keyed) = (GameId::random(), key.map(|key| key.on_creation(&new)));
        let mut puzzle = None;
        loop {
            let create =
                async |transaction: &mut Transaction<'_>| self.create(transaction, id, &new, keyed, &mut puzzle).await;
            puzzle = Some(match self.write(token, RecordKey::Creations, create).await? {
                Progress::Done(created) => {
                    if !created.replayed {
                        self.metrics().game_started(created.view.game.puzzle.level());
                    }
                    return Ok(*created);
                }
                Progress::NeedsPuzzle(level) => self.next_puzzle(level).await?,
                Progress::NeedsCodeRead(code) => self.puzzle_by_code(code).await?,
            });
        }
    }

    async fn create<'a>(
        &self,
        transaction: &mut Transaction<'_>,
        id: GameId,
        new: &'a NewGame,
        keyed: Option<KeyedRequest>,
        puzzle: &mut Option<Puzzle>,
    ) -> Result<Progress<'a>, Error> {
        let mut creations: Creations = transaction.get(RecordKey::Creations).await?.unwrap_or_default();
        if let Some(reply) = idempotency::first_reply(&creations.receipts, keyed)? {
            let view = transaction.view(Id(reply.try_into().map_err(|_| Error::Internal)?)).await?;
            return Ok(Progress::Done(Box::new(Created { view, replayed: true })));
        }
        let replaced = transaction.replace(new).await?;
        let old = replaced.as_ref().map(|game| &game.puzzle);
        let puzzle = match (&new.puzzle_code, &*puzzle) {
            (Some(code), None) => return Ok(transaction.abandon(Progress::NeedsCodeRead(code))),
            (Some(_), Some(puzzle)) => playable(puzzle, new.level)?,
            (None, _) => {
                let level = new.level.settle(old.map(Puzzle::level))?;
                *puzzle = puzzle.take().or_else(|| self.shared.pool.take(level));
                match puzzle.as_ref().filter(|puzzle| {
                    old.is_none_or(|old| (old.givens(), old.solution()) != (puzzle.givens(), puzzle.solution()))
                }) {
                    Some(puzzle) => puzzle,
                    None => return Ok(transaction.abandon(Progress::NeedsPuzzle(level))),
                }
            }
        };
        let carried = replaced.as_ref().map(|game| (game.puzzle.variant(), game.rules));
        let rules = new.rules.settle(puzzle.variant(), carried).ok_or(Error::RelaxedWithLimit)?;
        if replaced.is_none_or(|game| game.attempt.status.has_ended()) {
            transaction.check_room().await?;
        }
        creations.count += 1;
        if creations.count.is_multiple_of(TIDY_EVERY) {
            transaction.tidy().await?;
        }
        if let Some(keyed) = keyed {
            creations.receipts.add(keyed, &id.0);
        }
        transaction.put(RecordKey::Creations, &creations);

        let game = Game::new(puzzle.clone(), rules, transaction.now);
        let expires_at = self.shared.retention.game_expiry(&game);
        let saved = SavedGame { game, played: self.shared.clock.tick(), expires_at, receipts: Receipts::default() };
        transaction.put_game(id, &saved, None);
        Ok(Progress::Done(Box::new(Created { view: GameView::new(id, saved, transaction.now), replayed: false })))
    }
}

impl Transaction<'_> {
    /// Deletes the game that the new one replaces, and returns it.
    async fn replace(&mut self, new: &NewGame) -> Result<Option<Game>, Error> {
        let Some(id) = new.replaces else { return Ok(None) };
        let saved = self.game(id).await?;
        check_version(&saved.game, new.replaces_version)?;
        self.delete_game(id, &saved);
        Ok(Some(saved.game))
    }
}

fn playable(puzzle: &Puzzle, asked: LevelRequest) -> Result<&Puzzle, Error> {
    asked.check_against(puzzle.level())?;
    if puzzle.givens() == puzzle.solution() { Err(Error::NothingToPlay) } else { Ok(puzzle) }
}
