use std::net::IpAddr;

use actix_web::http::Uri;
use clap::{Args, Subcommand, ValueEnum};

use crate::config::StoreFlags;
use crate::ids::KeyId;
use crate::service::AppChange;

#[derive(Subcommand)]
pub enum Command {
    /// Make an app, and print its first key
    Create(Target),
    /// Print every app with its settings and the ids of its keys
    List(Output),
    /// Remove an app with all its players, leaderboards, clubs and rooms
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
    /// Change an app's settings; an empty value removes one of the provider's
    Set {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        settings: Settings,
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
    /// The `iss` of the provider's ID tokens; separate several by commas
    #[arg(long)]
    issuer: Option<String>,
    /// Their `aud`; separate several by commas
    #[arg(long)]
    audience: Option<String>,
    /// Where the provider publishes its keys
    #[arg(long, value_name = "URL", value_parser = jwks_url)]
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
            Self::RevokeKey { target, .. } | Self::Set { target, .. } => &target.output,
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
            min_ranked_ms_per_cell: None,
        }
    }
}

fn name(text: &str) -> Result<String, &'static str> {
    let is_plain = (1..=32).contains(&text.len()) && text.chars().all(|it| matches!(it, 'a'..='z' | '0'..='9' | '-'));
    is_plain.then(|| text.into()).ok_or("write 1 to 32 of a-z, 0-9 and -")
}

fn key_id(text: &str) -> Result<KeyId, &'static str> {
    text.parse().map_err(|_| "write the key's id of 24 digits and letters, as `ninefold apps list` shows it")
}

/// Whoever can change the keys on their way can sign in as anybody.
fn jwks_url(text: &str) -> Result<String, &'static str> {
    let is_loopback = |host: &str| {
        host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    };
    let is_safe = |url: Uri| {
        url.host()
            .is_some_and(|host| text.starts_with("https://") || (text.starts_with("http://") && is_loopback(host)))
    };
    (text.is_empty() || text.parse().is_ok_and(is_safe))
        .then(|| text.into())
        .ok_or("write an https:// address; http:// is only for localhost")
}
