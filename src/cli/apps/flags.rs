//! The subcommands and flags of `ninefold apps`.

use clap::{Args, Subcommand, ValueEnum};
use play::ids::KeyId;
use shapes::{FieldRule, PlainName};

use super::collection::CollectionFlags;
use crate::apps::{AppChange, HIGHEST_MS_PER_CELL, Provider, discover_jwks_url};
use crate::config::StoreFlags;
use crate::outgoing::is_safe_url;

#[derive(Subcommand)]
pub enum Command {
    /// Make an app, and print its first key
    Create(Target),
    /// Print every app with its settings and the ids of its keys
    List(Output),
    /// Remove an app with all its players, leaderboards, clubs, rooms and collections
    Delete(Target),
    /// Print a further key, such as to replace an old one without a gap
    AddKey(Target),
    /// Make a key stop working, on every server within 5 s
    RevokeKey {
        #[command(flatten)]
        target: Target,
        /// The id of the key, as `apps list` shows it
        #[arg(value_parser = key_id)]
        id: KeyId,
    },
    /// Change an app's settings; an empty value removes the webhook, or a setting of the provider
    Set {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        settings: Settings,
    },
    /// Let users sign in with a further OpenID Connect provider, or change one
    AddProvider {
        #[command(flatten)]
        target: Target,
        /// Its name, such as apple; its users' external ids are PROVIDER:SUBJECT
        #[arg(value_parser = name)]
        provider: String,
        #[command(flatten)]
        settings: ProviderSettings,
    },
    /// Stop taking a provider's ID tokens; its users keep their players and their tokens
    RemoveProvider {
        #[command(flatten)]
        target: Target,
        /// The provider's name, as `apps list` shows it
        #[arg(value_parser = name)]
        provider: String,
    },
    /// Make a collection from a file of puzzles, or change one
    PutCollection {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        collection: CollectionFlags,
    },
}

#[derive(Args)]
pub struct Output {
    #[command(flatten)]
    pub store: StoreFlags,
    /// Print JSON
    #[arg(long, env = "NINEFOLD_JSON")]
    pub json: bool,
}

#[derive(Args)]
pub struct Target {
    /// The app's name, which is public
    #[arg(value_parser = name)]
    pub name: String,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
pub struct Settings {
    /// Whether anybody may create a guest with POST /v1/players
    #[arg(long, ignore_case = true)]
    signup: Option<Signup>,
    /// The units a second that the app's keys may use; a move takes one
    #[arg(long, value_name = "UNITS", value_parser = clap::value_parser!(u32).range(1..))]
    rate_limit: Option<u32>,
    /// A result that is faster than this for each open cell earns no rank, place or best time
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(..=i64::from(HIGHEST_MS_PER_CELL)))]
    min_ranked_ms_per_cell: Option<u32>,
    /// Whether only players who have signed in are ranked in daily puzzles
    #[arg(long, num_args = 0..=1, default_missing_value = "true")]
    signed_in_only: Option<bool>,
    /// Where to post the app's events; prints the secret that signs them
    #[arg(long, value_name = "URL", value_parser = safe_url)]
    pub webhook_url: Option<String>,
    /// The `iss` of the provider's ID tokens; separate several by commas
    #[arg(long)]
    issuer: Option<String>,
    /// Their `aud`; separate several by commas
    #[arg(long)]
    audience: Option<String>,
    /// Where the provider publishes its keys
    #[arg(long, value_name = "URL", value_parser = safe_url)]
    jwks_url: Option<String>,
}

#[derive(Args)]
pub struct ProviderSettings {
    /// The `iss` of its ID tokens
    #[arg(long, value_parser = not_empty)]
    issuer: String,
    /// Their `aud`; separate several by commas
    #[arg(long, value_parser = not_empty)]
    audience: String,
    /// Where it publishes its keys [default: asked of the issuer]
    #[arg(long, value_name = "URL", value_parser = safe_url)]
    jwks_url: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Signup {
    Open,
    Closed,
}

impl Command {
    pub fn output(&self) -> &Output {
        match self {
            Self::List(output) => output,
            Self::Create(target) | Self::Delete(target) | Self::AddKey(target) => &target.output,
            Self::RevokeKey { target, .. }
            | Self::Set { target, .. }
            | Self::PutCollection { target, .. }
            | Self::AddProvider { target, .. }
            | Self::RemoveProvider { target, .. } => &target.output,
        }
    }
}

impl Settings {
    pub fn change(&self) -> AppChange {
        AppChange {
            is_signup_open: self.signup.map(|signup| signup == Signup::Open),
            rate_limit: self.rate_limit,
            issuer: self.issuer.clone(),
            audience: self.audience.clone(),
            jwks_url: self.jwks_url.clone(),
            min_ranked_ms_per_cell: self.min_ranked_ms_per_cell,
            is_signed_in_only: self.signed_in_only,
            webhook_url: self.webhook_url.clone(),
        }
    }
}

impl ProviderSettings {
    /// Asks the issuer for the address of its keys, unless that was given.
    pub fn provider(&self) -> Result<Provider, String> {
        let jwks_url = match self.jwks_url.clone().filter(|url| !url.is_empty()) {
            Some(url) => url,
            None => discover_jwks_url(&self.issuer).map_err(|cause| {
                format!("cannot find the provider's keys: {cause}; check --issuer, or give --jwks-url")
            })?,
        };
        Ok(Provider {
            issuer: Some(self.issuer.clone()),
            audience: Some(self.audience.clone()),
            jwks_url: Some(jwks_url),
        })
    }
}

fn not_empty(text: &str) -> Result<String, &'static str> {
    text.chars().any(|it| it != ',' && !it.is_whitespace()).then(|| text.into()).ok_or("it cannot be empty")
}

pub fn name(text: &str) -> Result<String, &'static str> {
    PlainName::check(text.into()).ok().ok_or("write 1 to 32 of a-z, 0-9 and -")
}

fn key_id(text: &str) -> Result<KeyId, &'static str> {
    text.parse().map_err(|_| "write the key's id of 24 digits and letters, as `ninefold apps list` shows it")
}

fn safe_url(text: &str) -> Result<String, &'static str> {
    (text.is_empty() || is_safe_url(text))
        .then(|| text.into())
        .ok_or("write an https:// address; http:// is only for localhost")
}
