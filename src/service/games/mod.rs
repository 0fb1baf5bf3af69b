mod act;
mod create;
mod daily;
pub(super) mod idempotency;
mod list;
mod pictures;
mod race;

use jiff::Timestamp;
use play::ids::{AppId, GameId};
use play::room::RoomRefusal;
use play::{Ending, Game, Refusal, RulesRequest, SetByApp};

use super::{Credential, Error, Service};
use crate::service::auth::PlayerTransaction;
use crate::store::record::{Creations, DayCounts, SavedGame};
use crate::store::{Listing, RecordKey};

pub(super) use self::act::LONGEST_CHASE;
pub use self::act::{Command, GameRequest, Played, Seen};
pub(super) use self::create::check_playable;
pub use self::create::{Created, NewGame, PuzzleChoice};
pub use self::idempotency::IdempotencyKey;
pub use self::list::{GameFilter, GamePage};
pub use self::pictures::Share;

/// A game as of one moment.
#[derive(Clone, Debug)]
pub struct GameView {
    pub id: GameId,
    pub game: Game,
    pub expires_at: Timestamp,
    pub now: Timestamp,
}

/// What is `None` stays as it is, and `Some(None)` removes it.
pub struct GameChange {
    pub hint_limit: Option<u16>,
    pub client_data: Option<Option<String>>,
    pub version: Option<u64>,
}

impl GameView {
    fn new(id: GameId, saved: SavedGame, now: Timestamp) -> Self {
        Self { id, game: saved.game, expires_at: saved.expires_at, now }
    }
}

impl Service {
    pub async fn game(&self, credential: &Credential, id: GameId) -> Result<GameView, Error> {
        let read = || self.read(credential, RecordKey::Game(id), async |transaction| transaction.view(id).await);
        let view = read().await?;
        if self.end_overdue(credential, std::slice::from_ref(&view)).await? { Box::pin(read()).await } else { Ok(view) }
    }

    /// It is no action, so the clock and the expiry stay as they are.
    pub async fn change_game(
        &self,
        credential: &Credential,
        id: GameId,
        change: GameChange,
    ) -> Result<GameView, Error> {
        self.write(credential, RecordKey::Game(id), async |transaction| {
            let mut saved = transaction.game(id).await?;
            let game = &mut saved.game;
            check_version(game, change.version)?;
            if change.hint_limit.is_some_and(|new| new > 0) && game.race.is_some() {
                return Err(RoomRefusal::Move(Refusal::NotInARace).into());
            }
            if change.hint_limit.is_some_and(|new| game.rules.hint_limit.is_none_or(|old| new < old)) {
                return Err(Error::HintLimitLowered);
            }
            let asked = RulesRequest { hint_limit: change.hint_limit, ..RulesRequest::default() };
            let set_by_app = limits_after(Some(game), asked, credential.is_key())?;
            let hint_limit = change.hint_limit.or(game.rules.hint_limit);
            let client_data = change.client_data.clone().unwrap_or_else(|| game.client_data.clone());
            let shows_change = (hint_limit, &client_data) != (game.rules.hint_limit, &game.client_data);
            if shows_change || set_by_app != game.set_by_app {
                // What was paid ahead for the game is for its moves.
                let length = |data: &Option<String>| data.as_ref().map_or(0, String::len);
                transaction
                    .pay_for(RecordKey::Game(id), length(&client_data).saturating_sub(length(&game.client_data)));
                (game.rules.hint_limit, game.client_data, game.set_by_app) = (hint_limit, client_data, set_by_app);
                if shows_change {
                    game.touch(transaction.now);
                }
                transaction.put_game(id, &saved, Some(saved.listing(id)));
            }
            Ok(GameView::new(id, saved, transaction.now))
        })
        .await
    }

    pub async fn delete_game(&self, credential: &Credential, id: GameId, seen: Option<u64>) -> Result<(), Error> {
        let deleted = self.write(credential, RecordKey::Creations, async |transaction| {
            let saved = transaction.game(id).await?;
            check_version(&saved.game, seen)?;
            transaction.delete_game(id, &saved);
            transaction.make_room();
            let creations: Creations = transaction.get(RecordKey::Creations).await?.unwrap_or_default();
            transaction.keep(RecordKey::Creations, &creations);
            Ok(saved.game.race)
        });
        deleted.await?.iter().for_each(|race| self.settle_soon(race.room));
        Ok(())
    }

    pub(super) fn count_start(&self, app: AppId, game: &Game) {
        self.metrics().game_started(game.puzzle.level());
        self.count(app, DayCounts { games_started: 1, ..DayCounts::default() });
    }

    pub(super) fn count_end(&self, app: AppId, Ending { summary, .. }: &Ending) {
        self.metrics().game_ended(summary.level, summary.outcome().id());
        self.count(app, DayCounts { games_ended: 1, ..DayCounts::default() });
    }
}

impl PlayerTransaction<'_> {
    /// A game that has expired is gone, whether or not the store has reclaimed it yet.
    async fn game(&mut self, id: GameId) -> Result<SavedGame, Error> {
        let saved: Option<SavedGame> = self.get(RecordKey::Game(id)).await?;
        saved.filter(|saved| saved.expires_at > self.now).ok_or(Error::GameNotFound)
    }

    async fn view(&mut self, id: GameId) -> Result<GameView, Error> {
        Ok(GameView::new(id, self.game(id).await?, self.now))
    }

    pub(in crate::service) fn put_game(&mut self, id: GameId, saved: &SavedGame, listed_as: Option<Listing>) {
        self.put(RecordKey::Game(id), saved, saved.expires_at);
        self.relist(listed_as, Some(saved.listing(id)));
    }

    fn delete_game(&mut self, id: GameId, saved: &SavedGame) {
        self.delete(RecordKey::Game(id));
        self.relist(Some(saved.listing(id)), None);
    }
}

/// Which limits are the app's once `asked` has changed those of `game`. Fails if a player's token would raise one.
fn limits_after(game: Option<&Game>, asked: RulesRequest, is_by_key: bool) -> Result<SetByApp, Error> {
    let before = game.map(|game| game.set_by_app).unwrap_or_default();
    if is_by_key {
        return Ok(before.and_those_in(asked));
    }
    game.and_then(|game| before.raised_by(asked, game.rules)).map_or(Ok(before), |field| Err(Error::SetByApp { field }))
}

fn check_version(game: &Game, seen: Option<u64>) -> Result<(), Error> {
    match seen {
        Some(seen) if seen != game.version => Err(Error::VersionConflict { current: game.version }),
        _ => Ok(()),
    }
}
