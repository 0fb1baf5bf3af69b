use engine::logic::Technique;
use engine::{LevelKey, Puzzle};
use jiff::Timestamp;
use play::ids::{AppId, GameId};
use play::{DailyKey, Game, Rules, RulesRequest};

use super::{GameView, IdempotencyKey, check_version, idempotency, limits_after};
use crate::service::auth::PlayerTransaction;
use crate::service::{Credential, DailyDate, Error, LevelRequest, Service};
use crate::store::RecordKey;
use crate::store::record::{Creations, KeyedRequest, Receipts, SavedGame};

/// A player's list is cleared of expired games once in so many creations.
const TIDY_EVERY: u64 = 16;

pub struct NewGame {
    pub level: LevelRequest,
    pub rules: RulesRequest,
    pub replaces: Option<GameId>,
    pub replaces_version: Option<u64>,
    pub puzzle: PuzzleChoice,
}

#[derive(Clone)]
pub enum PuzzleChoice {
    Fresh,
    /// A new one whose coached solution uses the technique.
    Using(Technique),
    Code(String),
    Daily(DailyDate),
}

pub struct Created {
    pub view: GameView,
    /// False for the unfinished game of a daily puzzle that was asked for again.
    pub is_new: bool,
    /// The request was a repeat, and created nothing.
    pub replayed: bool,
}

/// What a request keeps through all its tries.
struct Creation<'a> {
    new: &'a NewGame,
    is_by_key: bool,
    id: GameId,
    keyed: Option<KeyedRequest>,
    asked_at: Timestamp,
    /// Known from the first try on.
    app: AppId,
    puzzle: Option<Puzzle>,
    /// For a puzzle that came by its code, the daily puzzles that it is.
    same_dailies: Vec<DailyKey>,
}

/// Getting a puzzle can be slow, so it happens between transactions, outside the player's lock.
enum Need<'a> {
    Fresh(LevelKey),
    Using(Technique),
    Code(&'a str),
    Daily(DailyKey),
}

impl Service {
    pub async fn create_game(
        &self,
        credential: &Credential,
        key: Option<IdempotencyKey>,
        new: NewGame,
    ) -> Result<Created, Error> {
        let (keyed, asked_at) = (key.map(|key| key.on_creation(&new)), self.shared.clock.now());
        let mut creation = Creation {
            new: &new,
            is_by_key: credential.is_key(),
            id: GameId(rand::random()),
            keyed,
            asked_at,
            app: AppId::default(),
            puzzle: None,
            same_dailies: Vec::new(),
        };
        loop {
            let create = async |transaction: &mut PlayerTransaction<'_>| self.create(transaction, &mut creation).await;
            creation.puzzle = Some(match self.write(credential, RecordKey::Creations, create).await? {
                Ok(created) => {
                    if created.is_new && !created.replayed {
                        self.count_start(creation.app, &created.view.game);
                    }
                    return Ok(*created);
                }
                Err(Need::Fresh(level)) => self.next_puzzle(level).await?,
                Err(Need::Using(technique)) => self.puzzle_using(new.level.settle_for(technique)?).await?,
                Err(Need::Code(code)) => {
                    let puzzle = self.puzzle_by_code(code).await?;
                    creation.same_dailies = self.ranked_dailies_with(creation.app, &puzzle, asked_at).await?;
                    puzzle
                }
                Err(Need::Daily(key)) => self.daily_puzzle(creation.app, key).await?,
            });
        }
    }

    async fn create<'a>(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        creation: &mut Creation<'a>,
    ) -> Result<Result<Box<Created>, Need<'a>>, Error> {
        creation.app = transaction.app.id;
        let mut creations: Creations = transaction.get(RecordKey::Creations).await?.unwrap_or_default();
        if let Some(reply) = idempotency::first_reply(&creations.receipts, creation.keyed)? {
            let Some((id, &[is_new])) = reply.split_first_chunk() else {
                return Err(Error::internal("the receipt of a creation has the wrong length"));
            };
            return Ok(Ok(Box::new(Created {
                view: transaction.view(GameId(*id)).await?,
                is_new: is_new == 1,
                replayed: true,
            })));
        }
        let replaced = transaction.replaced(creation.new).await?;
        let old = replaced.as_ref().map(|(_, saved)| &saved.game);
        let daily = creation.daily_key(old)?;
        let (view, is_new) = match transaction.unfinished_daily(daily).await? {
            Some(view) => (view, false),
            None => match self.choose_puzzle(transaction, creation, old.map(|game| &game.puzzle), daily).await? {
                Ok(puzzle) => (self.start(transaction, creation, puzzle, old, daily).await?, true),
                Err(need) => return Ok(Err(need)),
            },
        };
        if let Some((id, saved)) = replaced.filter(|&(id, _)| id != view.id) {
            transaction.delete_game(id, &saved);
        }
        if let Some(keyed) = creation.keyed {
            creations.receipts.add(keyed, &[&view.id.0[..], &[is_new.into()]].concat());
        }
        transaction.count_creation(creations).await?;
        Ok(Ok(Box::new(Created { view, is_new, replayed: false })))
    }

    async fn choose_puzzle<'a>(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        creation: &mut Creation<'a>,
        old: Option<&Puzzle>,
        daily: Option<DailyKey>,
    ) -> Result<Result<Puzzle, Need<'a>>, Error> {
        if let Some(key) = daily {
            return Ok(creation.puzzle.clone().ok_or(Need::Daily(key)));
        }
        if let PuzzleChoice::Using(technique) = creation.new.puzzle {
            return Ok(creation.puzzle.clone().ok_or(Need::Using(technique)));
        }
        if let PuzzleChoice::Code(code) = &creation.new.puzzle {
            creation.puzzle.iter().try_for_each(|puzzle| check_playable(puzzle, creation.new.level))?;
            return Ok(creation.puzzle.clone().ok_or(Need::Code(code)));
        }
        let level = creation.new.level.settle(old.map(Puzzle::level))?;
        creation.puzzle = creation.puzzle.take().or_else(|| self.shared.pool.take(level));
        let differs = |puzzle: &Puzzle| {
            old.is_none_or(|old| (old.givens(), old.solution()) != (puzzle.givens(), puzzle.solution()))
        };
        let Some(puzzle) = creation.puzzle.clone().filter(differs) else { return Ok(Err(Need::Fresh(level))) };
        let has_had_it = level.has_few_puzzles() && transaction.has_played(&puzzle, Timestamp::MIN).await?;
        Ok(if has_had_it { Err(Need::Fresh(level)) } else { Ok(puzzle) })
    }

    async fn start(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        &Creation { new, is_by_key, id, ref same_dailies, .. }: &Creation<'_>,
        puzzle: Puzzle,
        old: Option<&Game>,
        daily: Option<DailyKey>,
    ) -> Result<GameView, Error> {
        let asked = if daily.is_some() { new.rules.for_daily() } else { new.rules };
        // A race's ban on hints was not the player's choice.
        let hint_limit = old.filter(|game| game.race.is_none()).and_then(|game| game.rules.hint_limit);
        let carried = old.map(|game| (game.puzzle.variant(), Rules { hint_limit, ..game.rules }));
        let rules = asked.settle(puzzle.variant(), carried).ok_or(Error::RelaxedWithLimit)?;
        if old.is_none_or(|game| game.attempt.status.has_ended()) {
            transaction.check_room().await?;
        }
        let mut game = Game::new(puzzle, rules, transaction.now);
        game.set_by_app = limits_after(old, asked, is_by_key)?;
        if let Some(key) = daily {
            game.daily = Some(transaction.begin_daily(key, id, &game.puzzle).await?);
        }
        for &key in same_dailies {
            transaction.forfeit_rank(key, id).await?;
        }
        let expires_at = self.shared.retention.game_expiry(&game);
        let saved = SavedGame { game, played: self.shared.clock.tick(), expires_at, receipts: Receipts::default() };
        transaction.put_game(id, &saved, None);
        Ok(GameView::new(id, saved, transaction.now))
    }
}

impl Creation<'_> {
    fn daily_key(&self, old: Option<&Game>) -> Result<Option<DailyKey>, Error> {
        let PuzzleChoice::Daily(date) = self.new.puzzle else { return Ok(None) };
        date.open_key(self.new.level.settle(old.map(|game| game.puzzle.level()))?, self.asked_at).map(Some)
    }
}

impl PlayerTransaction<'_> {
    pub(super) async fn count_creation(&mut self, mut creations: Creations) -> Result<(), Error> {
        creations.count += 1;
        if creations.count.is_multiple_of(TIDY_EVERY) {
            self.tidy().await?;
        }
        self.keep(RecordKey::Creations, &creations);
        Ok(())
    }

    async fn replaced(&mut self, new: &NewGame) -> Result<Option<(GameId, SavedGame)>, Error> {
        let Some(id) = new.replaces else { return Ok(None) };
        let saved = self.game(id).await?;
        check_version(&saved.game, new.replaces_version)?;
        Ok(Some((id, saved)))
    }
}

pub(in crate::service) fn check_playable(puzzle: &Puzzle, asked: LevelRequest) -> Result<(), Error> {
    asked.check_against(puzzle.level())?;
    if puzzle.givens() == puzzle.solution() { Err(Error::NothingToPlay) } else { Ok(()) }
}
