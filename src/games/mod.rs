//! Games. A game is one player's board, with the rules that it was created with. It is a record of that player.
//!
//! `act.rs` is the way of a move: load the game, apply the move with the crate `play`, commit. What has happened comes
//! out as [`GameEvent`]s, to which the features that build on games react.

mod act;
mod command;
mod create;
mod events;
mod hints;
mod idempotency;
mod last_hint;
mod lifecycle;
mod list;
mod pictures;
mod player_data;
mod ranked_copy;
mod record;
mod refusals;
mod routes;
mod saved;
mod shapes;
mod trimming;

use std::sync::Arc;

pub use self::command::{Command, Outcome};
pub use self::create::{NewGame, check_playable, count_creation};
pub use self::events::{CollectedPuzzles, DatedPuzzles, GameEvent, GameListener, GameNews, Taken, tell_of_start};
pub use self::hints::KnownAdvice;
pub use self::idempotency::{pack, pack_board};
pub use self::last_hint::LastHint;
pub use self::list::{check_game_quota, listed_games};
pub use self::ranked_copy::find_ranked_copy;
pub use self::record::{GAME, SavedGame, StoredPuzzle, game_key, shelf_of};
pub use self::refusals::GAME_NOT_FOUND;
pub use self::saved::{find_game, put_game, remove_game};
pub use self::shapes::{ActionRequest, HintParameters, HintRequest, without_version};
use crate::apps::Apps;
use crate::hooks::Hooks;
use crate::http::Route;
use crate::metrics::Metrics;
use crate::players::{Accounts, Players};
use crate::puzzles::Puzzles;
use crate::retention::Retention;
use crate::solve_times::SolveTimes;
use crate::store::Records;

pub const ROUTES: &[&[Route]] =
    &[routes::actions::ROUTES, routes::status::ROUTES, routes::lifecycle::ROUTES, routes::pictures::ROUTES];

pub struct Games {
    pub records: Arc<Records>,
    pub apps: Arc<Apps>,
    pub accounts: Arc<Accounts>,
    pub puzzles: Arc<Puzzles>,
    pub metrics: Arc<Metrics>,
    pub solve_times: Arc<SolveTimes>,
    pub retention: Retention,
    pub listeners: Hooks<dyn GameListener>,
    pub dated: Hooks<dyn DatedPuzzles>,
    pub collected: Hooks<dyn CollectedPuzzles>,
}

impl Games {
    pub fn new(
        Players { records, apps, accounts }: &Players,
        puzzles: Arc<Puzzles>,
        metrics: Arc<Metrics>,
        retention: Retention,
    ) -> Self {
        let (records, apps, accounts) = (records.clone(), apps.clone(), accounts.clone());
        let solve_times = Arc::new(SolveTimes::new(records.clone(), apps.clone()));
        Self {
            records,
            apps,
            accounts,
            puzzles,
            metrics,
            solve_times,
            retention,
            listeners: Hooks::default(),
            dated: Hooks::default(),
            collected: Hooks::default(),
        }
    }
}
