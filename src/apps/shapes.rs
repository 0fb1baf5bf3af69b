//! The API's shapes of an app's settings and counts.

use jiff::civil::Date;
use play::ids::AppId;
use serde::Serialize;
use shapes::Result;
use utoipa::ToSchema;

use super::Apps;
use super::counts_record::DayCounts;
use super::record::App;
use super::refusals::UNKNOWN_KEY;

/// An app's settings and its daily counts.
#[derive(Serialize, ToSchema)]
#[schema(as = App)]
pub struct AppBody {
    #[serde(flatten)]
    settings: AppSettings,
    /// The counts for those of the last 90 days in UTC on which anything happened, the oldest first. They lag by a few
    /// seconds.
    days: Vec<AppDay>,
}

/// What happened in an app on one day.
#[derive(Serialize, ToSchema)]
struct AppDay {
    /// The day, in UTC.
    #[schema(value_type = String, format = Date)]
    date: Date,
    /// The number of players who were created.
    new_players: u64,
    /// The number of games that were started.
    games_started: u64,
    /// The number of attempts that were completed or lost on the server.
    games_ended: u64,
}

impl Apps {
    pub async fn describe(&self, app: AppId) -> Result<AppBody> {
        let settings = AppSettings::from(&*self.known.with_id(app).ok_or(UNKNOWN_KEY)?);
        let day = |(date, DayCounts { new_players, games_started, games_ended })| AppDay {
            date,
            new_players,
            games_started,
            games_ended,
        };
        Ok(AppBody { settings, days: self.counts(app).await?.0.into_iter().map(day).collect() })
    }
}

/// An app's settings. Its operator changes them with `ninefold apps`.
#[derive(Serialize, ToSchema)]
pub struct AppSettings {
    /// The name of the app.
    name: String,
    /// Whether anybody may create a guest player in the app: `open` or `closed`.
    signup: &'static str,
    /// The units a second that the app's keys may use.
    rate_limit: u32,
    /// The `iss` of the ID tokens of the app's main OpenID Connect provider, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    issuer: Option<String>,
    /// The `aud` that the main provider's ID tokens may have, if the app has such a provider.
    #[serde(skip_serializing_if = "Option::is_none")]
    audience: Option<String>,
    /// The address at which the main provider publishes its keys, if the app has such a provider.
    #[serde(skip_serializing_if = "Option::is_none")]
    jwks_url: Option<String>,
    /// The further providers that users can sign in with.
    providers: Vec<AppProvider>,
    /// A result that took fewer milliseconds than this for each open cell earns no rank, place or best time.
    min_ranked_ms_per_cell: u32,
}

/// An OpenID Connect provider that `ninefold apps add-provider` has added.
#[derive(Serialize, ToSchema)]
struct AppProvider {
    /// The provider's name. Its users' external ids are this name, a colon and their subject.
    name: String,
    /// The `iss` of the provider's ID tokens.
    issuer: String,
    /// The `aud` values that the provider's ID tokens may have, separated by commas.
    audience: String,
    /// The address at which the provider publishes its keys.
    jwks_url: String,
}

impl From<&App> for AppSettings {
    fn from(app: &App) -> Self {
        let providers = app.named_providers.clone().into_iter().map(|(name, provider)| AppProvider {
            name,
            issuer: provider.issuer.unwrap_or_default(),
            audience: provider.audience.unwrap_or_default(),
            jwks_url: provider.jwks_url.unwrap_or_default(),
        });
        Self {
            name: app.name.clone(),
            signup: if app.is_signup_open { "open" } else { "closed" },
            rate_limit: app.rate_limit,
            issuer: app.provider.issuer.clone(),
            audience: app.provider.audience.clone(),
            jwks_url: app.provider.jwks_url.clone(),
            providers: providers.collect(),
            min_ranked_ms_per_cell: app.min_ranked_ms_per_cell,
        }
    }
}
