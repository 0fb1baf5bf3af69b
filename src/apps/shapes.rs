//! The API's shape of an app's settings.

use serde::Serialize;
use utoipa::ToSchema;

use super::record::App;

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
    /// Whether only players who have signed in are ranked in the app's daily puzzles.
    signed_in_only: bool,
    /// The address to which the app's events are posted, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    webhook_url: Option<String>,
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
            signed_in_only: app.is_signed_in_only,
            webhook_url: app.webhook.as_ref().map(|webhook| webhook.url.clone()),
        }
    }
}
