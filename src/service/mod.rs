//! One function per use case: load, decide, commit. Knows nothing of HTTP.

mod apps;
mod auth;
mod callers;
mod clock;
mod clubs;
mod commit;
mod compute;
mod daily;
mod error;
mod games;
mod locks;
mod mending;
mod players;
mod puzzles;
mod retention;
mod rooms;
mod sign_in;
mod upkeep;

use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use engine::LevelKey;
use play::ids::{PlayerId, RoomId};

use self::apps::{KnownApps, PendingCounts};
use self::auth::Fingerprint;
use self::callers::RateLimits;
use self::commit::RecordCache;
use self::compute::Compute;
use self::locks::Locks;
use self::rooms::Streams;
use self::sign_in::ProviderKeys;
use crate::metrics::Metrics;
use crate::pool::Pool;
use crate::store::{Backend, Measured, Owner, Store};

pub use self::apps::{AppChange, HIGHEST_MS_PER_CELL};
pub use self::auth::{AppKey, Credential, External, Token, Visitor};
pub use self::callers::{Caller, Origin, Resource};
pub use self::clock::Clock;
pub use self::clubs::{ClubView, Invite, MemberPage};
pub use self::daily::{
    CalendarEntry, CalendarView, DailyDate, DailyView, Leaderboard, LeaderboardRequest, Standing, Week, WeekStanding,
};
pub use self::error::Error;
pub use self::games::{
    Command, Created, GameChange, GameFilter, GamePage, GameRequest, GameView, IdempotencyKey, NewGame, Played,
    PuzzleChoice, Seen, Share,
};
pub use self::mending::Mended;
pub use self::players::{
    AddedToken, Export, Named, Player, ProfileChange, Repeat, Report, ReportResult, Reported, RoomSeat, StatisticsView,
    TokenRequest, TokenView,
};
pub use self::puzzles::{BookOrder, Imported, LevelRequest, SectionContent, SectionOrder};
pub use self::retention::Retention;
pub use self::rooms::{
    Delivery, Follower, NewRoom, RoomCommand, RoomInvite, RoomPage, RoomPlayed, RoomRequest, RoomView, Ticket,
};
pub use self::sign_in::{Session, VerifiedIdToken, discover_jwks_url, is_safe_url};
pub use crate::store::record::{App, DayCounts};

/// How many requests with one credential may wait for their turn.
const MOST_WAITING: usize = 128;
const REMEMBERED_LINKS: usize = 100_000;

/// What all request threads share.
pub struct Shared {
    backend: Arc<dyn Backend>,
    clock: Clock,
    retention: Retention,
    pool: Pool,
    compute: Compute,
    cache: RecordCache,
    limits: Option<Arc<RateLimits>>,
    apps: KnownApps,
    counts: PendingCounts,
    provider_keys: ProviderKeys,
    /// Who an external id was. The account that a request reads anyway shows whether that still holds.
    links: quick_cache::sync::Cache<Owner, PlayerId>,
    player_locks: Locks<Fingerprint>,
    /// An origin waits for one puzzle of a level at a time, so that its burst leaves some for others.
    pool_locks: Locks<(Origin, LevelKey)>,
    room_locks: Locks<RoomId>,
    lobby_locks: Locks<Owner>,
    streams: Streams,
    metrics: Metrics,
    stopping: AtomicBool,
}

impl Shared {
    /// Starts the background threads, `cores` of each kind.
    pub fn start(
        backend: Arc<dyn Backend>,
        clock: Clock,
        retention: Retention,
        pool_depth: usize,
        has_rate_limits: bool,
        most_streams: usize,
        cores: usize,
    ) -> io::Result<Self> {
        let (pool, compute) = (Pool::start(pool_depth, cores)?, Compute::start(cores)?);
        Ok(Self {
            backend,
            clock,
            retention,
            pool,
            compute,
            cache: RecordCache::default(),
            limits: has_rate_limits.then(Arc::default),
            apps: KnownApps::default(),
            counts: PendingCounts::default(),
            provider_keys: ProviderKeys::default(),
            links: quick_cache::sync::Cache::new(REMEMBERED_LINKS),
            player_locks: Locks::new(MOST_WAITING),
            pool_locks: Locks::new(usize::MAX),
            room_locks: Locks::new(MOST_WAITING),
            lobby_locks: Locks::new(usize::MAX),
            streams: Streams::new(most_streams, has_rate_limits),
            metrics: Metrics::default(),
            stopping: AtomicBool::new(false),
        })
    }
}

/// The use cases, for one request thread and one caller.
#[derive(Clone)]
pub struct Service {
    store: Rc<dyn Store>,
    shared: Arc<Shared>,
    caller: Arc<Caller>,
}

impl Service {
    pub fn new(shared: Arc<Shared>) -> Self {
        Self {
            store: Rc::new(Measured::new(shared.backend.connect(), &shared.metrics)),
            shared,
            caller: Arc::new(Caller::nobody()),
        }
    }

    /// For what a server does by itself, which the metrics of the store leave out.
    pub fn unmeasured(shared: Arc<Shared>) -> Self {
        Self { store: shared.backend.connect(), shared, caller: Arc::new(Caller::nobody()) }
    }

    /// The same thread's use cases, at no caller's cost.
    fn on_its_own(&self) -> Self {
        Self { caller: Arc::new(Caller::nobody()), ..self.clone() }
    }

    /// For the command line. It makes no puzzles, and renews nobody.
    pub fn for_operator(backend: Arc<dyn Backend>, clock: Clock) -> io::Result<Self> {
        Ok(Self::unmeasured(Arc::new(Shared::start(backend, clock, Retention::FOR_OPERATOR, 1, false, 0, 0)?)))
    }
}
