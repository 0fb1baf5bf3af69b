//! Extractors. Each fails with a problem, never with the framework's plain text.

use std::cmp::Reverse;
use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::http::header::{AcceptLanguage, Header, HeaderName, LanguageTag, Quality};
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use serde::de::DeserializeOwned;
use shapes::{Problem, Result, from_query};
use texts::Language;

use super::reply::Failure;
use crate::store::IdempotencyKey;

pub const IDEMPOTENCY_KEY: &str = "Idempotency-Key";
const KEY_HEADER: HeaderName = HeaderName::from_static("idempotency-key");
const LONGEST_KEY: usize = 255;

/// Makes an extractor of a function that reads a request's line and headers.
macro_rules! from_head {
    ($kind:ty, $read:expr) => {
        impl actix_web::FromRequest for $kind {
            type Error = $crate::http::Failure;
            type Future = std::future::Ready<Result<Self, Self::Error>>;

            fn from_request(request: &actix_web::HttpRequest, _: &mut actix_web::dev::Payload) -> Self::Future {
                std::future::ready($read(request).map_err($crate::http::Failure))
            }
        }
    };
}

pub(crate) use from_head;

from_head!(OptionalKey, idempotency_key);
from_head!(Wanted, wanted_language);

/// What the [`super::Gate`] has found out about the request.
pub fn admitted_as<T: Clone + 'static>(request: &HttpRequest) -> Result<T> {
    request
        .extensions()
        .get()
        .cloned()
        .ok_or_else(|| Problem::internal("a handler wants more than its route's access gives"))
}

pub struct OptionalKey(pub Option<IdempotencyKey>);

pub fn idempotency_key(request: &HttpRequest) -> Result<OptionalKey> {
    let Some(value) = request.headers().get(KEY_HEADER) else { return Ok(OptionalKey(None)) };
    let bare = value.as_bytes();
    let key = bare.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\"")).unwrap_or(bare);
    if key.is_empty() || key.len() > LONGEST_KEY {
        let detail = format!("{IDEMPOTENCY_KEY} must have 1 to {LONGEST_KEY} characters; a UUID does well.");
        return Err(Problem::invalid(IDEMPOTENCY_KEY, detail));
    }
    Ok(OptionalKey(Some(IdempotencyKey::new(key))))
}

/// The language that `Accept-Language` wants most, whatever its region; English if it wants none that there is.
pub struct Wanted(pub Language);

pub fn wanted_language(request: &HttpRequest) -> Result<Wanted> {
    let wishes = AcceptLanguage::parse(request).map(|header| header.0).unwrap_or_default();
    // The quality that the header gives a language, and how early it says so.
    let rank = |language: Language| {
        let rank_where = |fits: &dyn Fn(Option<&LanguageTag>) -> bool| {
            let fitting = wishes.iter().enumerate().filter(|(_, wish)| fits(wish.item.item()));
            fitting.map(|(place, wish)| (wish.quality, Reverse(place))).max()
        };
        let is_named = |tag: Option<&LanguageTag>| tag.is_some_and(|tag| tag.primary_language() == language.tag());
        rank_where(&is_named)
            .or_else(|| rank_where(&|tag| tag.is_none()))
            .filter(|&(quality, _)| quality > Quality::ZERO)
    };
    // Among equals the first wins, and that is English.
    Ok(Wanted(Language::all().min_by_key(|&language| Reverse(rank(language))).unwrap_or(Language::ENGLISH)))
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Failure;
    type Future = Ready<Result<Self, Failure>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(from_query(request.query_string()).map(Self).map_err(Failure))
    }
}

/// Whether the caller wants an action's answer without what it has already, by RFC 7240.
pub fn prefers_minimal(request: &HttpRequest) -> bool {
    let headers = request.headers().get_all("prefer").filter_map(|header| header.to_str().ok());
    let mut preferences = headers.flat_map(|header| header.split([',', ';']));
    preferences.any(|preference| preference.replace([' ', '"'], "").eq_ignore_ascii_case("return=minimal"))
}
