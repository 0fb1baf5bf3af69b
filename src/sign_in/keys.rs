//! The public keys of identity providers, fetched when they are needed and then kept.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use dashmap::DashMap;
use jsonwebtoken::jwk::{AlgorithmParameters, EllipticCurve, Jwk, PublicKeyUse};
use jsonwebtoken::{Algorithm, DecodingKey};
use serde::Deserialize;
use shapes::{Problem, Result};

use super::refusals::provider_unavailable;
use crate::apps::fetch_json;

/// Between the end of one fetch and the next, after the first that succeeds.
const SHORTEST_GAP: Duration = Duration::from_secs(2);
/// After this the keys are fetched again, so that one that was withdrawn stops working.
const FRESH_FOR: Duration = Duration::from_secs(600);
/// They go on serving for this long while their provider does not answer.
const USABLE_FOR: Duration = Duration::from_secs(24 * 3600);

/// The providers' signing keys, cached by the address at which they are published.
#[derive(Default)]
pub struct ProviderKeys(DashMap<String, Arc<Provider>>);

#[derive(Default)]
struct Provider {
    keys: Mutex<Option<(Instant, Vec<Key>)>>,
    /// One fetch at a time serves all who wait.
    last_fetch: Arc<tokio::sync::Mutex<LastFetch>>,
}

#[derive(Default)]
struct LastFetch {
    next_from: Option<Instant>,
    failure: Option<String>,
}

#[derive(Clone)]
pub struct Key {
    id: Option<String>,
    pub algorithm: Algorithm,
    pub public: DecodingKey,
}

impl ProviderKeys {
    /// `None` if the provider has no such key.
    pub async fn key(&self, url: &str, id: Option<&str>) -> Result<Option<Key>> {
        let provider = Arc::clone(&self.0.entry(url.into()).or_default());
        if let Some(key) = provider.find(id, FRESH_FOR) {
            return Ok(Some(key));
        }
        let mut last = Arc::clone(&provider.last_fetch).lock_owned().await;
        if provider.find(id, FRESH_FOR).is_none() && last.next_from.is_none_or(|from| Instant::now() >= from) {
            let (provider, url) = (Arc::clone(&provider), url.to_owned());
            // It holds the lock itself, so that a caller who leaves does not make way for a second fetch.
            let fetching = tokio::task::spawn_blocking(move || {
                *last = provider.refresh(&url);
                last
            });
            last = fetching.await.map_err(Problem::internal)?;
        }
        match (provider.find(id, USABLE_FOR), &last.failure) {
            (None, Some(cause)) => Err(provider_unavailable(cause.clone())),
            (found, _) => Ok(found),
        }
    }
}

impl Provider {
    /// A token may leave its key unnamed if there is only one.
    fn find(&self, id: Option<&str>, within: Duration) -> Option<Key> {
        let known = self.keys();
        let (_, keys) = known.as_ref().filter(|(fetched, _)| fetched.elapsed() < within)?;
        keys.iter().find(|key| if id.is_some() { key.id.as_deref() == id } else { keys.len() == 1 }).cloned()
    }

    fn refresh(&self, url: &str) -> LastFetch {
        let is_first = fetch(url).map(|keys| self.keys().replace((Instant::now(), keys)).is_none());
        LastFetch {
            next_from: (!matches!(is_first, Ok(true))).then(|| Instant::now() + SHORTEST_GAP),
            failure: is_first.err().map(|cause| format!("the provider's keys: {cause}")),
        }
    }

    fn keys(&self) -> MutexGuard<'_, Option<(Instant, Vec<Key>)>> {
        self.keys.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn fetch(url: &str) -> Result<Vec<Key>, Box<dyn std::error::Error>> {
    #[derive(Deserialize)]
    struct KeySet {
        keys: Vec<serde_json::Value>,
    }
    let set: KeySet = fetch_json(url)?;
    Ok(set.keys.into_iter().filter_map(|key| signing_key(&serde_json::from_value(key).ok()?)).collect())
}

/// Never a symmetric key: whoever could read it could sign with it.
fn signing_key(jwk: &Jwk) -> Option<Key> {
    let usual = match &jwk.algorithm {
        AlgorithmParameters::RSA(_) => Algorithm::RS256,
        AlgorithmParameters::EllipticCurve(key) if key.curve == EllipticCurve::P384 => Algorithm::ES384,
        AlgorithmParameters::EllipticCurve(_) => Algorithm::ES256,
        AlgorithmParameters::OctetKeyPair(_) => Algorithm::EdDSA,
        _ => return None,
    };
    let algorithm = jwk.common.key_algorithm.map_or(Some(usual), |named| named.to_string().parse().ok())?;
    let is_for_signing = jwk.common.public_key_use.as_ref().is_none_or(|it| *it == PublicKeyUse::Signature);
    let key = Key { id: jwk.common.key_id.clone(), algorithm, public: DecodingKey::from_jwk(jwk).ok()? };
    (is_for_signing && algorithm.family() == usual.family()).then_some(key)
}
