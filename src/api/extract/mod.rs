//! Extractors. Each fails with a problem, never with the framework's plain text.

mod body;
pub mod input;
pub mod paging;
pub mod text;

use std::cmp::Reverse;
use std::future::{Ready, ready};
use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::http::header::{AcceptLanguage, Header, HeaderName, LanguageTag, Quality};
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use serde::de::DeserializeOwned;
use texts::Language;

use super::problem::Problem;
use super::shapes::Showing;
use crate::service::{App, Credential, Error, GameRequest, IdempotencyKey, RoomRequest, Service, Visitor};

pub use self::body::{Body, File, Object, parse_json};

pub const IDEMPOTENCY_KEY: &str = "Idempotency-Key";
pub const ACTING_FOR: &str = "Ninefold-Player";
const KEY_HEADER: HeaderName = HeaderName::from_static("idempotency-key");
const LONGEST_KEY: usize = 255;

/// Makes an extractor of a function that reads a request's line and headers.
macro_rules! from_head {
    ($kind:ty, $read:ident) => {
        impl FromRequest for $kind {
            type Error = Problem;
            type Future = Ready<Result<Self, Problem>>;

            fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
                ready($read(request))
            }
        }
    };
}

from_head!(Service, service);
from_head!(Visitor, visitor);
from_head!(Credential, credential);
from_head!(KeyHolder, key_holder);
from_head!(OptionalKey, idempotency_key);
from_head!(GameRequest, game_request);
from_head!(RoomRequest, room_request);
from_head!(Wanted, language);
from_head!(Showing, showing);

/// The use cases, on behalf of this request's caller.
fn service(request: &HttpRequest) -> Result<Service, Problem> {
    Ok(request.extensions().get().cloned().ok_or_else(|| Error::internal("a request was not admitted"))?)
}

fn visitor(request: &HttpRequest) -> Result<Visitor, Problem> {
    Ok(request.extensions().get().cloned().ok_or_else(|| Error::internal("a request was not admitted"))?)
}

fn credential(request: &HttpRequest) -> Result<Credential, Problem> {
    Ok(visitor(request)?
        .player
        .ok_or_else(|| Error::internal("a handler wants a player, and its route's access does not"))?)
}

/// The app whose key came with the request.
pub struct KeyHolder(pub Arc<App>);

fn key_holder(request: &HttpRequest) -> Result<KeyHolder, Problem> {
    Ok(KeyHolder(
        visitor(request)?
            .key
            .ok_or_else(|| Error::internal("a handler wants a key, and its route's access does not"))?,
    ))
}

pub struct OptionalKey(pub Option<IdempotencyKey>);

fn idempotency_key(request: &HttpRequest) -> Result<OptionalKey, Problem> {
    let Some(value) = request.headers().get(KEY_HEADER) else { return Ok(OptionalKey(None)) };
    let bare = value.as_bytes();
    let key = bare.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\"")).unwrap_or(bare);
    if key.is_empty() || key.len() > LONGEST_KEY {
        let detail = format!("{IDEMPOTENCY_KEY} must have 1 to {LONGEST_KEY} characters; a UUID does well.");
        return Err(Problem::invalid(IDEMPOTENCY_KEY, detail));
    }
    Ok(OptionalKey(Some(IdempotencyKey::new(key))))
}

fn game_request(request: &HttpRequest) -> Result<GameRequest, Problem> {
    let game = input::id(request.match_info().query("id"));
    Ok(GameRequest { credential: credential(request)?, game, key: idempotency_key(request)?.0 })
}

fn room_request(request: &HttpRequest) -> Result<RoomRequest, Problem> {
    let room = input::id(request.match_info().query("id"));
    Ok(RoomRequest { credential: credential(request)?, room, key: idempotency_key(request)?.0 })
}

fn showing(request: &HttpRequest) -> Result<Showing, Problem> {
    Ok(Showing { language: language(request)?.0, has_key: visitor(request)?.key.is_some() })
}

/// The language that `Accept-Language` wants most, whatever its region; English if it wants none that there is.
pub struct Wanted(pub Language);

fn language(request: &HttpRequest) -> Result<Wanted, Problem> {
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
    type Error = Problem;
    type Future = Ready<Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Self::read(request))
    }
}

impl<T: DeserializeOwned> Query<T> {
    fn read(request: &HttpRequest) -> Result<Self, Problem> {
        let parameters = form_urlencoded::parse(request.query_string().as_bytes());
        serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(parameters)).map(Self).map_err(|error| {
            let cause = error.inner().to_string();
            match cause.strip_prefix("duplicate field ") {
                Some(name) => Problem::invalid(name.trim_matches('`'), format!("Give the parameter {name} only once.")),
                None if cause.contains("true") => {
                    Problem::invalid(&error.path().to_string(), format!("{} must be true or false.", error.path()))
                }
                None if cause.contains("float") => Problem::invalid(
                    &error.path().to_string(),
                    format!("{} must be a number, such as 3.4.", error.path()),
                ),
                None => {
                    Problem::invalid(&error.path().to_string(), format!("{} must be a whole number.", error.path()))
                }
            }
        })
    }
}
