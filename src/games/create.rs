//! Creating a game.

use engine::logic::Technique;
use engine::{LevelKey, Puzzle};
use jiff::Timestamp;
use play::ids::{AppId, GameId};
use play::{CollectionGame, CollectionKey, DailyKey, Game, Rules, RulesRequest};
use shapes::{DailyDate, GameView, LevelRequest, NOTHING_TO_PLAY, Problem, PuzzleChoice, RELAXED_WITH_LIMIT, Result};

use super::Games;
use super::events::{Taken, needs_sign_in, tell_of_start};
use super::list::{check_game_quota, tidy};
use super::record::SavedGame;
use super::saved::{check_version, limits_after, load_game, put_game};
use crate::players::{CREATIONS, Creations, Credential, PlayerTransaction, has_played};
use crate::store::{IdempotencyKey, KeyedRequest};

/// A player's list is cleared of expired games once in so many creations.
const TIDY_EVERY: u64 = 16;

pub struct NewGame {
    pub level: LevelRequest,
    pub rules: RulesRequest,
    pub replaces: Option<GameId>,
    pub replaces_version: Option<u64>,
    pub puzzle: PuzzleChoice,
    /// It takes the place of a fresh puzzle.
    pub collection: Option<CollectionKey>,
}

impl NewGame {
    /// The hashes are stored, so what goes into them must never change.
    pub fn keyed(&self, key: IdempotencyKey) -> KeyedRequest {
        let LevelRequest { variant, size, difficulty } = self.level;
        let RulesRequest { mode, mistake_limit, auto_clean_notes, revives, hint_limit } = self.rules;
        let level = (variant.map(|it| it as u8), size, difficulty.map(|it| it as u8));
        let rules = (mode.map(|it| it as u8), mistake_limit, auto_clean_notes);
        let choice = match &self.puzzle {
            PuzzleChoice::Fresh => match &self.collection {
                Some(CollectionKey { collection, index }) => (4, format!("{collection}/{index}")),
                None => (0_u8, String::new()),
            },
            PuzzleChoice::Code(code) => (1, code.clone()),
            PuzzleChoice::Daily(DailyDate::Today) => (2, String::new()),
            PuzzleChoice::Daily(DailyDate::On(date)) => (2, date.to_string()),
            PuzzleChoice::Using(technique) => (3, technique.id().to_owned()),
        };
        let request = ("create", level, rules, self.replaces.map(|id| id.0), choice);
        if (revives, hint_limit) == (None, None) { key.on(&request) } else { key.on(&(request, revives, hint_limit)) }
    }
}

pub struct Created {
    pub view: GameView,
    /// False for the unfinished game of a daily or collected puzzle that was asked for again.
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
    /// The player's app, which is known from the first try on.
    app: AppId,
    puzzle: Option<Puzzle>,
    /// For a puzzle that came by its code, the daily puzzles that it is.
    same_dailies: Vec<DailyKey>,
}

/// Getting a puzzle can be slow, so it happens between transactions, outside the player's lock.
enum Need {
    Fresh(LevelKey),
    Using(Technique),
    Code(String),
    Daily(DailyKey),
}

/// What a new game's puzzle was asked for as.
enum Origin {
    Daily(DailyKey),
    Collection(CollectionGame),
    Other,
}

impl Games {
    pub async fn create_game(
        &self,
        credential: &Credential,
        key: Option<IdempotencyKey>,
        new: NewGame,
    ) -> Result<Created> {
        let (keyed, asked_at) = (key.map(|key| new.keyed(key)), self.records.now());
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
            creation.puzzle = Some(match self.accounts.write(credential, CREATIONS, create).await? {
                Ok(created) => {
                    if created.is_new && !created.replayed {
                        self.metrics.game_started(created.view.game.puzzle.level());
                    }
                    return Ok(*created);
                }
                Err(Need::Fresh(level)) => self.puzzles.next_puzzle(level).await?,
                Err(Need::Using(technique)) => self.puzzles.puzzle_using(new.level.settle_for(technique)?).await?,
                Err(Need::Code(code)) => {
                    let puzzle = self.puzzles.puzzle_by_code(&code).await?;
                    creation.same_dailies = self.dated()?.same_as(creation.app, &puzzle, asked_at).await?;
                    puzzle
                }
                Err(Need::Daily(key)) => self.dated()?.puzzle(creation.app, key).await?,
            });
        }
    }

    async fn create(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        creation: &mut Creation<'_>,
    ) -> Result<Result<Box<Created>, Need>> {
        creation.app = transaction.app.id;
        let mut creations: Creations = transaction.get(CREATIONS).await?.unwrap_or_default();
        if let Some(reply) = creations.receipts.first_reply(creation.keyed)? {
            let Some((id, &[is_new])) = reply.split_first_chunk() else {
                return Err(Problem::internal("the receipt of a creation has the wrong length"));
            };
            return Ok(Ok(Box::new(Created {
                view: load_game(transaction, GameId(*id)).await?.view(GameId(*id), transaction.now),
                is_new: is_new == 1,
                replayed: true,
            })));
        }
        let replaced = replaced_game(transaction, creation.new).await?;
        let old = replaced.as_ref().map(|(_, saved)| &saved.game);
        let (view, is_new) = match self.find_or_start(transaction, creation, old).await? {
            Ok(found) => found,
            Err(need) => return Ok(Err(need)),
        };
        if let Some((id, saved)) = replaced.filter(|&(id, _)| id != view.id) {
            self.discard(transaction, id, saved).await?;
        }
        if let Some(keyed) = creation.keyed {
            creations.receipts.add(keyed, &[&view.id.0[..], &[is_new.into()]].concat());
        }
        count_creation(transaction, creations).await?;
        Ok(Ok(Box::new(Created { view, is_new, replayed: false })))
    }

    /// Gives the game, and whether it is new.
    async fn find_or_start(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        creation: &mut Creation<'_>,
        old: Option<&Game>,
    ) -> Result<Result<(GameView, bool), Need>> {
        let (puzzle, origin) = if let Some(key) = &creation.new.collection {
            match self.collected()?.take(transaction, key, creation.id).await? {
                Taken::Unfinished(id, saved) => return Ok(Ok((saved.view(id, transaction.now), false))),
                Taken::New(puzzle, collected) => (*puzzle, Origin::Collection(collected)),
            }
        } else {
            let daily = creation.daily_key(old)?;
            if let Some(key) = daily
                && let Some((id, saved)) = self.dated()?.unfinished_game(transaction, key).await?
            {
                return Ok(Ok((saved.view(id, transaction.now), false)));
            }
            match self.choose_puzzle(transaction, creation, old.map(|game| &game.puzzle), daily).await? {
                Ok(puzzle) => (puzzle, daily.map_or(Origin::Other, Origin::Daily)),
                Err(need) => return Ok(Err(need)),
            }
        };
        Ok(Ok((self.start(transaction, creation, puzzle, old, origin).await?, true)))
    }

    async fn choose_puzzle(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        creation: &mut Creation<'_>,
        old: Option<&Puzzle>,
        daily: Option<DailyKey>,
    ) -> Result<Result<Puzzle, Need>> {
        if let Some(key) = daily {
            return Ok(creation.puzzle.clone().ok_or(Need::Daily(key)));
        }
        if let PuzzleChoice::Using(technique) = creation.new.puzzle {
            return Ok(creation.puzzle.clone().ok_or(Need::Using(technique)));
        }
        if let PuzzleChoice::Code(code) = &creation.new.puzzle {
            creation.puzzle.iter().try_for_each(|puzzle| check_playable(puzzle, creation.new.level))?;
            return Ok(creation.puzzle.clone().ok_or_else(|| Need::Code(code.clone())));
        }
        let level = creation.new.level.settle(old.map(Puzzle::level))?;
        creation.puzzle = creation.puzzle.take().or_else(|| self.puzzles.pool.take(level));
        let differs = |puzzle: &Puzzle| {
            old.is_none_or(|old| (old.givens(), old.solution()) != (puzzle.givens(), puzzle.solution()))
        };
        let Some(puzzle) = creation.puzzle.clone().filter(differs) else { return Ok(Err(Need::Fresh(level))) };
        let has_had_it = level.has_few_puzzles() && has_played(transaction, &puzzle, Timestamp::MIN).await?;
        Ok(if has_had_it { Err(Need::Fresh(level)) } else { Ok(puzzle) })
    }

    async fn start(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        &Creation { new, is_by_key, id, ref same_dailies, .. }: &Creation<'_>,
        puzzle: Puzzle,
        old: Option<&Game>,
        origin: Origin,
    ) -> Result<GameView> {
        let (daily, collection) = match origin {
            Origin::Daily(key) => (Some(key), None),
            Origin::Collection(collected) => (None, Some(collected)),
            Origin::Other => (None, None),
        };
        let is_ranked = daily.is_some() || collection.as_ref().is_some_and(|it| it.contest.is_some());
        let asked = if is_ranked { new.rules.for_ranking() } else { new.rules };
        // A race's ban on hints was not the player's choice.
        let hint_limit = old.filter(|game| game.race.is_none()).and_then(|game| game.rules.hint_limit);
        let carried = old.map(|game| (game.puzzle.variant(), Rules { hint_limit, ..game.rules }));
        let rules = asked.settle(puzzle.variant(), carried).ok_or(RELAXED_WITH_LIMIT)?;
        if old.is_none_or(|game| game.attempt.status.has_ended()) {
            check_game_quota(transaction).await?;
        }
        let mut game = Game { collection, ..Game::new(puzzle, rules, transaction.now) };
        game.set_by_app = limits_after(old, asked, is_by_key)?;
        self.dated()?.begin(transaction, id, &mut game, daily, same_dailies).await?;
        if matches!(new.puzzle, PuzzleChoice::Code(_)) {
            self.collected()?.note_other_game(transaction, &game.puzzle).await?;
        }
        game.needs_sign_in = needs_sign_in(transaction, &game);
        Ok(self.add(transaction, id, game).view(id, transaction.now))
    }

    /// Stores a new game. The same commit must [`count_creation`].
    pub fn add(&self, transaction: &mut PlayerTransaction<'_>, id: GameId, game: Game) -> SavedGame {
        let (played, expires_at) = (self.records.clock.tick(), self.retention.game_expiry(&game));
        let saved = SavedGame::new(game, played, expires_at);
        put_game(transaction, id, &saved, None);
        tell_of_start(transaction, id);
        saved
    }
}

impl Creation<'_> {
    fn daily_key(&self, old: Option<&Game>) -> Result<Option<DailyKey>> {
        let PuzzleChoice::Daily(date) = self.new.puzzle else { return Ok(None) };
        date.open_key(self.new.level.settle(old.map(|game| game.puzzle.level()))?, self.asked_at).map(Some)
    }
}

pub async fn count_creation(transaction: &mut PlayerTransaction<'_>, mut creations: Creations) -> Result<()> {
    creations.count += 1;
    if creations.count.is_multiple_of(TIDY_EVERY) {
        tidy(transaction).await?;
    }
    transaction.keep(CREATIONS, &creations);
    Ok(())
}

async fn replaced_game(transaction: &mut PlayerTransaction<'_>, new: &NewGame) -> Result<Option<(GameId, SavedGame)>> {
    let Some(id) = new.replaces else { return Ok(None) };
    let saved = load_game(transaction, id).await?;
    check_version(&saved.game, new.replaces_version)?;
    Ok(Some((id, saved)))
}

pub fn check_playable(puzzle: &Puzzle, asked: LevelRequest) -> Result<()> {
    asked.check_against(puzzle.level())?;
    if puzzle.givens() == puzzle.solution() { Err(NOTHING_TO_PLAY) } else { Ok(()) }
}
