//! Checks an OpenID Connect ID token against an app's providers.

use jsonwebtoken::dangerous::insecure_decode;
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{TokenData, Validation, decode};
use serde::Deserialize;
use serde::de::IgnoredAny;
use sha2::{Digest, Sha256};
use shapes::{AnyExternalId, Problem, Result, read_as};

use super::SignIn;
use super::refusals::invalid_id_token;
use crate::apps::{App, Trusted, issuer_name};
use crate::players::{External, Visitor};
use crate::store::short_hash;

/// How far a provider's clock may be ahead. An expired token gets no such grace.
const CLOCK_SKEW_SECONDS: u64 = 60;

#[derive(Deserialize)]
struct Claims {
    iss: String,
    sub: String,
    aud: Audiences,
    nonce: Option<String>,
    /// Only a security event has this, such as a logout token.
    events: Option<IgnoredAny>,
    /// Where Keycloak and Cognito say what a token is for.
    typ: Option<serde_json::Value>,
    token_use: Option<serde_json::Value>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Audiences {
    One(String),
    Several(Vec<String>),
}

/// An ID token that has passed every check.
pub struct VerifiedIdToken {
    pub user: External,
    /// Of its signed part, because one signature can be turned into another that is just as good.
    pub hash: [u8; 16],
}

impl SignIn {
    /// `nonce` is the one that the client says it gave the provider.
    pub async fn verify_id_token(
        &self,
        visitor: &Visitor,
        app: Option<&str>,
        id_token: &str,
        nonce: Option<&str>,
    ) -> Result<VerifiedIdToken> {
        let app = &*self.accounts.app_of(visitor, app).await?;
        // These claims only choose the provider, until its key has confirmed them.
        let TokenData { header, claims } = insecure_decode::<Claims>(id_token).map_err(|_| unreadable(id_token))?;
        let refreshed = match choose_provider(app, &claims) {
            Ok(_) => None,
            // The provider may have been set a moment ago.
            Err(_) => Box::pin(self.apps.refresh_apps()).await.map(|()| self.apps.known.with_id(app.id))?,
        };
        let app = refreshed.as_deref().unwrap_or(app);
        let provider = choose_provider(app, &claims).map_err(invalid_id_token)?;
        self.check_signature(provider.jwks_url, header.kid.as_deref(), id_token).await?;
        check_purpose(header.typ.as_deref(), &claims).map_err(invalid_id_token)?;
        check_nonce(claims.nonce.as_deref(), nonce, provider.name.is_some()).map_err(invalid_id_token)?;

        let external_id = provider.name.map_or_else(|| claims.sub.clone(), |name| format!("{name}:{}", claims.sub));
        if claims.sub.is_empty() || read_as::<AnyExternalId>("", &external_id).is_err() {
            return Err(invalid_id_token("has a subject that makes no id of 1 to 128 visible ASCII characters"));
        }
        // Two providers may share an issuer, and must not share users.
        let issuer = format!("{} {}", provider.name.unwrap_or_default(), issuer_name(&claims.iss));
        let user = External { issuer: Some(issuer.into()), ..External::new(app.id, &external_id) };
        let namespace = external_id.split_once(':').map(|(name, _)| name).filter(|_| provider.name.is_none());
        self.check_issuer(&user, namespace.is_some_and(|name| app.named_providers.contains_key(name))).await?;
        let signed_part = id_token.rsplit_once('.').map_or(id_token, |(signed, _)| signed);
        Ok(VerifiedIdToken { user, hash: short_hash(signed_part.as_bytes()) })
    }

    /// Also checks the token's times.
    async fn check_signature(&self, jwks_url: &str, key_id: Option<&str>, id_token: &str) -> Result<()> {
        let key = self.keys.key(jwks_url, key_id).await?;
        let key = key.ok_or(invalid_id_token("is not signed with a key of the app's provider"))?;
        // The key says how it signs. A token could name any algorithm.
        let mut rules = Validation::new(key.algorithm);
        rules.set_required_spec_claims(&["exp"]);
        (rules.validate_aud, rules.validate_nbf) = (false, true);
        (rules.leeway, rules.reject_tokens_expiring_in_less_than) = (CLOCK_SKEW_SECONDS, CLOCK_SKEW_SECONDS);
        let id_token = id_token.to_owned();
        let checked = self.compute.hints.run(move |_| decode::<IgnoredAny>(id_token, &key.public, &rules));
        checked.await?.map(drop).map_err(|error| invalid_id_token(fault(error.kind())))
    }
}

/// The provider that trusts the token's issuer and every one of its audiences. Any other audience could use it here.
fn choose_provider<'a>(app: &'a App, claims: &Claims) -> Result<Trusted<'a>, &'static str> {
    let audiences = match &claims.aud {
        Audiences::One(audience) => std::slice::from_ref(audience),
        Audiences::Several(audiences) => audiences,
    };
    if Trusted::all(app).next().is_none() {
        return Err("cannot be checked, because this app has no provider with an issuer, an audience and a JWKS URL");
    }
    let mut of_issuer = Trusted::all(app).filter(|provider| provider.has_issuer(&claims.iss)).peekable();
    of_issuer.peek().ok_or("is from another issuer than the app's")?;
    of_issuer
        .find(|provider| !audiences.is_empty() && audiences.iter().all(|audience| provider.has_audience(audience)))
        .ok_or("names an audience that is not one of the app's")
}

/// A provider signs logout and access tokens with the same key, and gives them a type such as `logout+jwt`.
fn check_purpose(media_type: Option<&str>, claims: &Claims) -> Result<(), &'static str> {
    let media_type = media_type.unwrap_or_default().to_ascii_lowercase();
    let purpose = media_type.trim_start_matches("application/").strip_suffix("+jwt");
    let names_other_use =
        [&claims.typ, &claims.token_use].into_iter().flatten().filter_map(|it| it.as_str()).any(|named| {
            ["bearer", "access", "refresh", "offline", "logout"].iter().any(|other| named.eq_ignore_ascii_case(other))
        });
    match claims.events.is_some() || names_other_use || purpose.is_some_and(|purpose| purpose != "id_token") {
        true => Err("is a token of another kind, such as a logout token or an access token"),
        false => Ok(()),
    }
}

/// Clients commonly give Apple the SHA-256 of their nonce.
fn check_nonce(in_token: Option<&str>, sent: Option<&str>, is_required: bool) -> Result<(), &'static str> {
    match (in_token, sent) {
        (Some(_), None) if is_required => Err("has a nonce, so the request must have it too"),
        (_, None) => Ok(()),
        (None, Some(_)) => Err("has no nonce, and the request has one"),
        (Some(own), Some(sent)) if own == sent || own.eq_ignore_ascii_case(&hex::encode(Sha256::digest(sent))) => {
            Ok(())
        }
        (Some(_), Some(_)) => Err("has another nonce than the request"),
    }
}

const INCOMPLETE: &str = "lacks a readable iss, aud, exp or sub";

fn unreadable(id_token: &str) -> Problem {
    let is_jwt = insecure_decode::<IgnoredAny>(id_token).is_ok();
    invalid_id_token(if is_jwt { INCOMPLETE } else { "is not a signed JWT" })
}

/// In words of our own, which repeat nothing of the token.
fn fault(kind: &ErrorKind) -> &'static str {
    match kind {
        ErrorKind::ExpiredSignature => "has expired",
        ErrorKind::ImmatureSignature => "is not valid yet",
        ErrorKind::InvalidAlgorithm => "names another algorithm than its key has",
        ErrorKind::MissingRequiredClaim(_) | ErrorKind::InvalidClaimFormat(_) | ErrorKind::Json(_) => INCOMPLETE,
        _ => "has a wrong signature",
    }
}
