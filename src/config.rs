//! The flags of `ninefold serve`.

use std::net::IpAddr;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use ipnet::IpNet;
use jiff::{SignedDuration, Span, SpanRelativeTo};
use redis::{ClientTlsConfig, TlsCertificates};

use crate::retention::Retention;
use crate::store::{Durability, RedisOptions, Safety, StoreAddress};

#[derive(Args, Clone)]
pub struct Config {
    /// The address to listen on; port 0 picks a free one
    #[arg(long, env = "NINEFOLD_LISTEN", default_value = "127.0.0.1:8080", value_name = "HOST:PORT")]
    pub listen: String,

    #[command(flatten)]
    pub store: StoreFlags,

    /// The origins that browsers may call from, separated by commas
    #[arg(long, env = "NINEFOLD_CORS_ORIGINS", default_value = "*", value_name = "ORIGINS")]
    #[arg(value_delimiter = ',', value_parser = origin)]
    pub cors_origins: Vec<String>,

    /// Whether to serve the web client at /
    #[arg(long, env = "NINEFOLD_WEB", default_value = "on", ignore_case = true)]
    pub web: Switch,

    /// The sites that may show the web client in a frame, separated by commas
    #[arg(long, env = "NINEFOLD_FRAME_ANCESTORS", value_name = "ORIGINS", value_delimiter = ',', value_parser = ancestor)]
    pub frame_ancestors: Vec<String>,

    /// Whether to limit requests per player and per address
    #[arg(long, env = "NINEFOLD_RATE_LIMIT", default_value = "on", ignore_case = true)]
    pub rate_limit: Switch,

    /// Whether every route but the health checks, signing in and shared pictures needs a token, a key or a ticket
    #[arg(long, env = "NINEFOLD_REQUIRE_AUTH", default_value = "off", ignore_case = true)]
    pub require_auth: Switch,

    /// The addresses or networks whose X-Forwarded-For is believed, separated by commas
    #[arg(long, env = "NINEFOLD_TRUSTED_PROXIES", value_name = "NETWORKS", value_delimiter = ',', value_parser = network)]
    pub trusted_proxies: Vec<IpNet>,

    /// Serve Prometheus metrics at /metrics on this address
    #[arg(long, env = "NINEFOLD_METRICS_LISTEN", value_name = "HOST:PORT")]
    pub metrics_listen: Option<String>,

    /// How long to go on serving, with readiness failing, after SIGTERM or SIGINT
    #[arg(long, env = "NINEFOLD_DRAIN_SECONDS", default_value_t = 1, value_name = "N")]
    pub drain_seconds: u16,

    /// How many streams of rooms' events may be open at once
    #[arg(long, env = "NINEFOLD_MAX_STREAMS", default_value_t = 20_000, value_name = "N")]
    pub max_streams: u32,

    /// How many puzzles to keep ready for each level
    #[arg(long, env = "NINEFOLD_POOL_DEPTH", default_value_t = 128, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    pub pool_depth: u16,

    /// How long an unfinished game is kept after its last action
    #[arg(long, env = "NINEFOLD_KEEP_UNFINISHED_GAMES", default_value = "90d", value_name = "PERIOD", value_parser = period)]
    keep_unfinished_games: SignedDuration,

    /// How long an ended game is kept
    #[arg(long, env = "NINEFOLD_KEEP_ENDED_GAMES", default_value = "7d", value_name = "PERIOD", value_parser = period)]
    keep_ended_games: SignedDuration,

    /// How long a player is kept after their last action
    #[arg(long, env = "NINEFOLD_KEEP_PLAYERS", default_value = "731d", value_name = "PERIOD", value_parser = period)]
    keep_players: SignedDuration,

    /// The same for a player who never ended an attempt
    #[arg(long, env = "NINEFOLD_KEEP_NEW_PLAYERS", default_value = "90d", value_name = "PERIOD", value_parser = period)]
    keep_new_players: SignedDuration,
}

#[derive(Args, Clone)]
pub struct StoreFlags {
    /// Where the state lives: sqlite:PATH, redis://, rediss://, redis+sentinel:// or redis+cluster://
    // Plain text, because clap would repeat a value that it refuses, password and all.
    #[arg(
        long,
        env = "NINEFOLD_STORE",
        hide_env_values = true,
        default_value = "sqlite:ninefold.db",
        value_name = "URL"
    )]
    store: String,

    /// How safe a write must be before it is answered
    #[arg(long, env = "NINEFOLD_DURABILITY", default_value = "full", ignore_case = true)]
    durability: Durability,

    /// Answer a write only once so many Redis replicas have it [default: 1 where Redis has had a replica]
    #[arg(long, env = "NINEFOLD_REDIS_WAIT_REPLICAS", value_name = "N")]
    redis_wait_replicas: Option<u8>,

    /// Put this before the name of every Redis key, to share a database
    #[arg(long, env = "NINEFOLD_REDIS_PREFIX", value_name = "TEXT", value_parser = prefix)]
    redis_prefix: Option<String>,

    /// Trust the certificates in this PEM file for Redis, instead of the system's
    #[arg(long, env = "NINEFOLD_REDIS_CA_FILE", value_name = "FILE")]
    redis_ca_file: Option<PathBuf>,

    /// Show Redis the client certificate in this PEM file
    #[arg(long, env = "NINEFOLD_REDIS_CERT_FILE", value_name = "FILE", requires = "redis_key_file")]
    redis_cert_file: Option<PathBuf>,

    /// The private key of that certificate, in PEM
    #[arg(long, env = "NINEFOLD_REDIS_KEY_FILE", value_name = "FILE", requires = "redis_cert_file")]
    redis_key_file: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

impl StoreFlags {
    pub fn safety(&self) -> Safety {
        Safety { durability: self.durability, replicas: self.redis_wait_replicas, only_reads: false }
    }

    /// Opening a SQLite file that is not there would leave an empty one behind.
    pub fn address_to_read(&self, purpose: &str) -> Result<StoreAddress, String> {
        let address = self.address()?;
        if matches!(&address, StoreAddress::Sqlite(path) if !path.exists()) {
            return Err(format!("{address} does not exist; name the store {purpose} with --store"));
        }
        Ok(address)
    }

    pub fn address(&self) -> Result<StoreAddress, String> {
        let root_cert = pem("--redis-ca-file", self.redis_ca_file.as_ref())?;
        let pair = pem("--redis-cert-file", self.redis_cert_file.as_ref())?
            .zip(pem("--redis-key-file", self.redis_key_file.as_ref())?);
        let client_tls = pair.map(|(client_cert, client_key)| ClientTlsConfig { client_cert, client_key });
        let certificates =
            (root_cert.is_some() || client_tls.is_some()).then_some(TlsCertificates { client_tls, root_cert });
        let prefix = self.redis_prefix.clone().unwrap_or_default();
        self.store.parse::<StoreAddress>()?.with(RedisOptions { prefix, certificates })
    }
}

impl Config {
    pub fn retention(&self) -> Retention {
        Retention {
            unfinished_games: self.keep_unfinished_games,
            ended_games: self.keep_ended_games,
            players: self.keep_players,
            new_players: self.keep_new_players,
        }
    }
}

fn pem(flag: &str, path: Option<&PathBuf>) -> Result<Option<Vec<u8>>, String> {
    let Some(path) = path else { return Ok(None) };
    let bytes =
        std::fs::read(path).map_err(|cause| format!("cannot read {} ({cause}); check {flag}", path.display()))?;
    match String::from_utf8_lossy(&bytes).contains("-----BEGIN ") {
        true => Ok(Some(bytes)),
        false => Err(format!("{} is not in PEM; give {flag} a file that has a -----BEGIN line", path.display())),
    }
}

/// Braces would change a key's slot, and other signs have a meaning in patterns.
fn prefix(text: &str) -> Result<String, String> {
    let is_plain = text.len() <= 64 && text.chars().all(|it| it.is_ascii_alphanumeric() || "_-.:/".contains(it));
    is_plain.then(|| text.into()).ok_or_else(|| "write up to 64 letters, digits and _ - . : /, such as staging:".into())
}

fn period(text: &str) -> Result<SignedDuration, String> {
    let duration = text.parse().and_then(|span: Span| span.to_duration(SpanRelativeTo::days_are_24_hours()));
    let allowed = SignedDuration::from_secs(1)..=SignedDuration::from_hours(36_500 * 24);
    let advice = "write a period from 1s to 36500d, such as 90d, 12h or 30m";
    duration.ok().filter(|duration| allowed.contains(duration)).ok_or_else(|| advice.into())
}

fn origin(text: &str) -> Result<String, String> {
    let origin = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let is_origin = |uri: actix_web::http::Uri| uri.scheme().is_some() && uri.path() == "/" && uri.query().is_none();
    if origin == "*" || origin.parse().is_ok_and(is_origin) {
        Ok(origin)
    } else {
        Err("write * or origins such as https://example.com, without a path".into())
    }
}

/// It goes into a header, where other signs would begin another rule.
fn ancestor(text: &str) -> Result<String, String> {
    match text.trim().trim_matches('\'') {
        "self" => Ok("'self'".into()),
        _ if text.contains([';', '\'', '@']) => Err("write *, self or origins such as https://example.com".into()),
        _ => origin(text),
    }
}

fn network(text: &str) -> Result<IpNet, String> {
    let network = text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "write addresses or networks such as 192.0.2.7 or 2001:db8::/32".into())
}
