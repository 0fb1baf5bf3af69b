//! What Prometheus is told. Every label comes from a fixed set or from the operator, never from a caller.

use std::sync::LazyLock;
use std::sync::atomic::AtomicU64;
use std::time::{Duration, Instant};

use engine::LevelKey;
use jiff::SignedDuration;
use prometheus_client::encoding::text;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

type Labels<const COUNT: usize> = [(&'static str, &'static str); COUNT];
type StatusLabel = [(&'static str, u16); 1];
type LevelLabels = [(&'static str, String); 3];
type AppLabel = [(&'static str, String); 1];
type Seconds = Gauge<f64, AtomicU64>;
type Durations<const COUNT: usize> = Family<Labels<COUNT>, Histogram, fn() -> Histogram>;

/// The log belongs to the process, and not to a server.
pub static DROPPED_LOG_LINES: LazyLock<Counter> = LazyLock::new(Counter::default);

/// A process has one database. Unless durability is relaxed, each of these transactions is one sync.
pub static SQLITE_TRANSACTIONS: LazyLock<Counter> = LazyLock::new(Counter::default);

pub struct Metrics {
    registry: Registry,
    requests: Family<(Labels<2>, StatusLabel), Counter>,
    request_seconds: Durations<2>,
    store_seconds: Durations<1>,
    store_errors: Family<Labels<1>, Counter>,
    store_nodes: Family<Labels<1>, Gauge>,
    pool_depth: Family<LevelLabels, Gauge>,
    pool_misses: Family<LevelLabels, Counter>,
    pool_copies: Family<LevelLabels, Counter>,
    games_started: Family<LevelLabels, Counter>,
    games_ended: Family<(LevelLabels, Labels<1>), Counter>,
    rooms_opened: Family<Labels<1>, Counter>,
    rooms_ended: Family<Labels<1>, Counter>,
    streams_open: Gauge,
    events_sent: Counter,
    outbox_delay: Histogram,
    outbox_overdue: Seconds,
    webhook_delay: Family<AppLabel, Seconds>,
    webhook_failures: Family<AppLabel, Counter>,
}

/// One level of the pool, as of a scrape.
pub struct PoolReading {
    pub level: LevelKey,
    pub depth: usize,
    pub misses: u64,
    pub copies: u64,
}

/// The series of one kind of store call.
pub struct StoreCalls {
    seconds: Histogram,
    errors: Counter,
}

impl StoreCalls {
    pub async fn measure<T, E>(&self, call: impl Future<Output = Result<T, E>>) -> Result<T, E> {
        let start = Instant::now();
        let result = call.await;
        self.seconds.observe(start.elapsed().as_secs_f64());
        if result.is_err() {
            self.errors.inc();
        }
        result
    }
}

impl Default for Metrics {
    fn default() -> Self {
        let histogram: fn() -> Histogram = || Histogram::new(exponential_buckets(0.000_25, 2.0, 15));
        let mut metrics = Self {
            registry: Registry::with_prefix("ninefold"),
            requests: Family::default(),
            request_seconds: Family::new_with_constructor(histogram),
            store_seconds: Family::new_with_constructor(histogram),
            store_errors: Family::default(),
            store_nodes: Family::default(),
            pool_depth: Family::default(),
            pool_misses: Family::default(),
            pool_copies: Family::default(),
            games_started: Family::default(),
            games_ended: Family::default(),
            rooms_opened: Family::default(),
            rooms_ended: Family::default(),
            streams_open: Gauge::default(),
            events_sent: Counter::default(),
            outbox_delay: Histogram::new(exponential_buckets(0.001, 4.0, 10)),
            outbox_overdue: Gauge::default(),
            webhook_delay: Family::default(),
            webhook_failures: Family::default(),
        };
        let registry = &mut metrics.registry;
        registry.register("http_requests", "Requests answered", metrics.requests.clone());
        registry.register("http_request_duration_seconds", "Time to answer", metrics.request_seconds.clone());
        registry.register("store_duration_seconds", "Time of a store call", metrics.store_seconds.clone());
        registry.register("store_errors", "Store calls that failed", metrics.store_errors.clone());
        registry.register("store_nodes", "Masters of the store, by how they answer", metrics.store_nodes.clone());
        registry.register("sqlite_transactions", "Groups of commits written", SQLITE_TRANSACTIONS.clone());
        registry.register("log_lines_dropped", "Lines that standard error did not take", DROPPED_LOG_LINES.clone());
        registry.register("pool_depth", "Fresh puzzles ready", metrics.pool_depth.clone());
        registry.register("pool_misses", "Takes that found no fresh puzzle", metrics.pool_misses.clone());
        registry.register("pool_copies", "Disguised copies handed out", metrics.pool_copies.clone());
        registry.register("games_started", "Games created", metrics.games_started.clone());
        registry.register("games_ended", "Attempts ended", metrics.games_ended.clone());
        registry.register("rooms_opened", "Rooms made", metrics.rooms_opened.clone());
        registry.register("rooms_ended", "Rooms ended", metrics.rooms_ended.clone());
        registry.register("streams_open", "Streams of rooms' events", metrics.streams_open.clone());
        registry.register("stream_events", "Events sent on those", metrics.events_sent.clone());
        registry.register("outbox_delay_seconds", "Time until a message was delivered", metrics.outbox_delay.clone());
        registry.register(
            "outbox_overdue_seconds",
            "Age of the oldest message that the last sweeps found",
            metrics.outbox_overdue.clone(),
        );
        registry.register(
            "webhook_delay_seconds",
            "Age of an app's oldest unsent event",
            metrics.webhook_delay.clone(),
        );
        registry.register("webhook_failures", "Posts that a receiver did not take", metrics.webhook_failures.clone());
        metrics
    }
}

impl Metrics {
    pub fn request(&self, method: &'static str, route: &'static str, status: u16, took: Duration) {
        let labels = [("method", method), ("route", route)];
        self.requests.get_or_create(&(labels, [("status", status)])).inc();
        self.request_seconds.get_or_create(&labels).observe(took.as_secs_f64());
    }

    pub fn store_calls(&self, operation: &'static str) -> StoreCalls {
        let labels = [("operation", operation)];
        StoreCalls {
            seconds: self.store_seconds.get_or_create_owned(&labels),
            errors: self.store_errors.get_or_create_owned(&labels),
        }
    }

    pub fn store_nodes(&self, state: &'static str, count: usize) {
        self.store_nodes.get_or_create(&[("state", state)]).set(count as i64);
    }

    pub fn game_started(&self, level: LevelKey) {
        self.games_started.get_or_create(&level_labels(level)).inc();
    }

    pub fn game_ended(&self, level: LevelKey, outcome: &'static str) {
        self.games_ended.get_or_create(&(level_labels(level), [("outcome", outcome)])).inc();
    }

    pub fn room_opened(&self, kind: &'static str) {
        self.rooms_opened.get_or_create(&[("type", kind)]).inc();
    }

    pub fn room_ended(&self, kind: &'static str) {
        self.rooms_ended.get_or_create(&[("type", kind)]).inc();
    }

    pub fn streams_open(&self, count: usize) {
        self.streams_open.set(count as i64);
    }

    pub fn event_sent(&self) {
        self.events_sent.inc();
    }

    pub fn message_delivered(&self, delay: SignedDuration) {
        self.outbox_delay.observe(delay.as_secs_f64().max(0.0));
    }

    pub fn outbox_overdue(&self, wait: SignedDuration) {
        self.outbox_overdue.set(wait.as_secs_f64());
    }

    /// `None` for an app that no longer has a webhook.
    pub fn webhook_delay(&self, app: &str, delay: Option<SignedDuration>) {
        let labels = [("app", app.to_owned())];
        match delay {
            Some(delay) => _ = self.webhook_delay.get_or_create(&labels).set(delay.as_secs_f64().max(0.0)),
            None => _ = self.webhook_delay.remove(&labels),
        }
    }

    pub fn webhook_failed(&self, app: &str) {
        self.webhook_failures.get_or_create(&[("app", app.to_owned())]).inc();
    }

    /// In the OpenMetrics text format.
    pub fn render(&self, pool: impl Iterator<Item = PoolReading>) -> String {
        for reading in pool {
            let labels = level_labels(reading.level);
            self.pool_depth.get_or_create(&labels).set(reading.depth as i64);
            for (family, total) in [(&self.pool_misses, reading.misses), (&self.pool_copies, reading.copies)] {
                family.get_or_create(&labels).inner().fetch_max(total, std::sync::atomic::Ordering::Relaxed);
            }
        }
        let mut rendered = String::new();
        // Writing to a string cannot fail.
        let _ = text::encode(&mut rendered, &self.registry);
        rendered
    }
}

fn level_labels(LevelKey { variant, size, difficulty }: LevelKey) -> LevelLabels {
    [("variant", variant.id().into()), ("size", size.to_string()), ("difficulty", difficulty.id().into())]
}
