//! An app's identity providers: which ID tokens each takes, and where its keys are.

use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::record::{App, Provider};
use crate::outgoing::{agent_for, is_safe_url};

/// A provider that has all three of its settings.
#[derive(Clone, Copy)]
pub struct Trusted<'a> {
    /// `None` for the provider whose subjects are external ids as they are.
    pub name: Option<&'a str>,
    issuers: &'a str,
    audiences: &'a str,
    pub jwks_url: &'a str,
}

impl<'a> Trusted<'a> {
    pub fn all(app: &'a App) -> impl Iterator<Item = Self> {
        let named = app.named_providers.iter().map(|(name, provider)| (Some(&**name), provider));
        std::iter::once((None, &app.provider)).chain(named).filter_map(|(name, provider)| {
            let Provider { issuer: Some(issuers), audience: Some(audiences), jwks_url: Some(jwks_url) } = provider
            else {
                return None;
            };
            Some(Self { name, issuers, audiences, jwks_url })
        })
    }

    pub fn has_issuer(&self, issuer: &str) -> bool {
        listed(self.issuers).any(|own| issuer_name(own) == issuer_name(issuer))
    }

    pub fn has_audience(&self, audience: &str) -> bool {
        listed(self.audiences).any(|own| own == audience)
    }
}

/// Whether two of the app's providers would take the same token, and give its user two external ids.
pub fn providers_overlap(app: &App) -> bool {
    Trusted::all(app).enumerate().any(|(place, one)| {
        Trusted::all(app).skip(place + 1).any(|other| {
            listed(one.issuers).any(|it| other.has_issuer(it)) && listed(one.audiences).any(|it| other.has_audience(it))
        })
    })
}

/// Google spells its one issuer in two ways.
pub fn issuer_name(issuer: &str) -> &str {
    if issuer == "accounts.google.com" { "https://accounts.google.com" } else { issuer }
}

fn listed(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// Asks the `issuers`, separated by commas, where their keys are. It blocks, and a failure says why in words.
pub fn discover_jwks_url(issuers: &str) -> Result<String, String> {
    #[derive(Deserialize)]
    struct Configuration {
        issuer: String,
        jwks_uri: String,
    }
    let ask = |issuer: &str| {
        let url = format!("{}/.well-known/openid-configuration", issuer.trim_end_matches('/'));
        if !is_safe_url(&url) {
            return Err(format!("the issuer {issuer} is not an https:// address"));
        }
        match fetch_json::<Configuration>(&url).map_err(|cause| format!("{url} failed ({cause})"))? {
            found if found.issuer != issuer => Err(format!("{url} names the issuer {:?}", found.issuer)),
            found if !is_safe_url(&found.jwks_uri) => Err(format!("{url} names keys that are not behind https://")),
            found => Ok(found.jwks_uri),
        }
    };
    let mut urls = listed(issuers).map(issuer_name).map(ask).collect::<Result<Vec<_>, _>>()?;
    urls.dedup();
    let [url] =
        urls.try_into().map_err(|_| "the issuers do not share their keys, so each needs a provider of its own")?;
    Ok(url)
}

/// Asks a provider. It blocks.
pub fn fetch_json<T: DeserializeOwned>(url: &str) -> Result<T, Box<dyn std::error::Error>> {
    const DEADLINE: Duration = Duration::from_secs(3);
    const LARGEST_ANSWER: u64 = 256 << 10;
    let mut answer = agent_for(url, DEADLINE).get(url).call()?;
    if answer.status() != 200 {
        return Err(format!("http status: {}", answer.status().as_u16()).into());
    }
    let bytes = answer.body_mut().with_config().limit(LARGEST_ANSWER).read_to_vec()?;
    Ok(serde_json::from_slice(&bytes).map_err(|_| "the answer is not the JSON that a provider has there")?)
}
