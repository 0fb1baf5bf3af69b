//! Puts the features together. This is the one place that names them all, and the home of what spans them all: the
//! routes and the spec, a player's export, what an app sees of itself, deleting an app, mending a restored store, and the server's upkeep.

mod app_deletion;
mod catalogue;
mod export;
mod health;
mod mending;
mod own_app;
mod spec;
mod upkeep;

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use actix_web::web::{Data, ServiceConfig};

pub use self::catalogue::{CATALOGUE, backed_up};
pub use self::mending::Mended;
pub use self::spec::openapi_json;
use self::spec::operations;
use crate::apps::Apps;
use crate::clock::Clock;
use crate::clubs::Clubs;
use crate::collections::Collections;
use crate::daily::Daily;
use crate::feed::Feed;
use crate::games::Games;
use crate::http::{Gate, add_operations};
use crate::leaderboards::Leaderboards;
use crate::metrics::Metrics;
use crate::outbox::Outbox;
use crate::players::{Accounts, Players};
use crate::puzzles::Puzzles;
use crate::replays::Replays;
use crate::reports::Reports;
use crate::retention::Retention;
use crate::rooms::{Entrances, RoomStore, Rooms, Streams};
use crate::sign_in::SignIn;
use crate::store::{Measured, Records, Store};
use crate::webhooks::Webhooks;
use crate::work::{Compute, Pool};

pub struct Features {
    pub records: Arc<Records>,
    pub metrics: Arc<Metrics>,
    pub apps: Arc<Apps>,
    pub streams: Arc<Streams>,
    pub feed: Arc<Feed>,
    pub collections: Arc<Collections>,
    outbox: Arc<Outbox>,
    webhooks: Arc<Webhooks>,
    accounts: Arc<Accounts>,
    players: Arc<Players>,
    sign_in: Arc<SignIn>,
    puzzles: Arc<Puzzles>,
    games: Arc<Games>,
    clubs: Arc<Clubs>,
    daily: Arc<Daily>,
    replays: Arc<Replays>,
    reports: Arc<Reports>,
    rooms: Arc<Rooms>,
    entrances: Arc<Entrances>,
    retention: Retention,
    is_stopping: AtomicBool,
}

/// How much of the machine the features may use.
#[derive(Default)]
pub struct Capacity {
    /// How many background threads there are of each kind.
    pub cores: usize,
    pub pool_depth: usize,
    pub most_streams: usize,
    /// Whether each caller gets only a share of the streams.
    pub is_fair: bool,
}

impl Features {
    /// Starts the background threads.
    pub fn start(store: Arc<dyn Store>, clock: Clock, retention: Retention, capacity: &Capacity) -> io::Result<Self> {
        let (metrics, compute) = (Arc::<Metrics>::default(), Arc::new(Compute::start(capacity.cores)?));
        let records = Arc::new(Records::new(Arc::new(Measured::new(store, &metrics)), clock, CATALOGUE));
        let apps = Arc::new(Apps::new(records.clone()));
        let outbox = Arc::new(Outbox::new(records.clone(), metrics.clone()));
        let puzzles = Arc::new(Puzzles::new(Pool::start(capacity.pool_depth, capacity.cores)?, compute.clone()));
        let accounts = Arc::new(Accounts::new(records.clone(), outbox.clone(), apps.clone(), retention));
        let feed = Arc::new(Feed::new(apps.clone(), accounts.clone()));
        let webhooks = Arc::new(Webhooks {
            records: records.clone(),
            apps: apps.clone(),
            feed: feed.clone(),
            metrics: metrics.clone(),
        });
        let players = Arc::new(Players { records: records.clone(), apps: apps.clone(), accounts: accounts.clone() });
        let sign_in = Arc::new(SignIn::new(players.clone(), compute.clone()));
        let games = Arc::new(Games::new(&players, puzzles.clone(), metrics.clone(), retention));
        let clubs = Arc::new(Clubs { records: records.clone(), accounts: accounts.clone(), retention });
        let leaderboards =
            Arc::new(Leaderboards { records: records.clone(), accounts: accounts.clone(), clubs: clubs.clone() });
        let collections = Arc::new(Collections {
            records: records.clone(),
            apps: apps.clone(),
            accounts: accounts.clone(),
            puzzles: puzzles.clone(),
            leaderboards: leaderboards.clone(),
        });
        let daily = Arc::new(Daily {
            records: records.clone(),
            accounts: accounts.clone(),
            puzzles: puzzles.clone(),
            clubs: clubs.clone(),
            leaderboards,
        });
        let replays = Arc::new(Replays { accounts: accounts.clone(), compute: compute.clone() });
        let reports = Arc::new(Reports {
            records: records.clone(),
            accounts: accounts.clone(),
            daily: daily.clone(),
            collections: collections.clone(),
            compute,
        });
        let store = RoomStore::new(games.clone(), daily.clone(), metrics.clone());
        let entrances = Arc::new(Entrances::new(store.clone()));
        let streams = Arc::new(Streams::new(store.clone(), capacity.most_streams, capacity.is_fair));
        let rooms =
            Arc::new(Rooms { records: records.clone(), accounts: accounts.clone(), games: games.clone(), store });

        // A merge and a mend go in this order. `sign_in` notes a merge before anything is copied, and mends merges before
        // clubs and rooms look at their members. `players` marks a guest as joined, so steps that depend on that mark
        // come before it.
        accounts.features.set(&[
            sign_in.clone(),
            games.clone(),
            daily.clone(),
            collections.clone(),
            reports.clone(),
            players.clone(),
            clubs.clone(),
            rooms.clone(),
        ]);
        games.listeners.set(&[rooms.clone(), daily.clone(), collections.clone()]);
        outbox.consumers.set(&[
            accounts.clone(),
            games.clone(),
            sign_in.clone(),
            daily.clone(),
            collections.clone(),
            clubs.clone(),
            rooms.clone(),
            feed.clone(),
        ]);
        games.dated.set(&[daily.clone() as _]);
        games.collected.set(&[collections.clone() as _]);

        let is_stopping = AtomicBool::new(false);
        Ok(Self {
            records,
            metrics,
            apps,
            streams,
            feed,
            collections,
            outbox,
            webhooks,
            accounts,
            players,
            sign_in,
            puzzles,
            games,
            clubs,
            daily,
            replays,
            reports,
            rooms,
            entrances,
            retention,
            is_stopping,
        })
    }

    /// For the command line. It makes no puzzles, and renews nobody.
    pub fn for_operator(store: Arc<dyn Store>, clock: Clock) -> io::Result<Self> {
        Self::start(store, clock, Retention::FOR_OPERATOR, &Capacity { pool_depth: 1, ..Capacity::default() })
    }

    /// Adds all routes, and the features that their handlers take.
    pub fn configure(self: &Arc<Self>, config: &mut ServiceConfig) {
        config
            .app_data(Data::from(self.clone()))
            .app_data(Data::<dyn Gate>::from(self.accounts.clone() as Arc<dyn Gate>))
            .app_data(Data::from(self.apps.clone()))
            .app_data(Data::from(self.accounts.clone()))
            .app_data(Data::from(self.feed.clone()))
            .app_data(Data::from(self.players.clone()))
            .app_data(Data::from(self.sign_in.clone()))
            .app_data(Data::from(self.puzzles.clone()))
            .app_data(Data::from(self.games.clone()))
            .app_data(Data::from(self.clubs.clone()))
            .app_data(Data::from(self.daily.clone()))
            .app_data(Data::from(self.collections.clone()))
            .app_data(Data::from(self.replays.clone()))
            .app_data(Data::from(self.reports.clone()))
            .app_data(Data::from(self.rooms.clone()))
            .app_data(Data::from(self.entrances.clone()))
            .app_data(Data::from(self.streams.clone()));
        add_operations(config, operations());
    }
}
