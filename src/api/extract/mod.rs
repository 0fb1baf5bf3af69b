//! Extractors. Each fails with a problem, never with the framework's plain text.

mod body;
mod in_flight;

use std::cmp::Reverse;
use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::http::header::{self, AcceptLanguage, Header, HeaderName, LanguageTag, Quality};
use actix_web::{FromRequest, HttpRequest};
use serde::de::DeserializeOwned;

pub use self::body::{Body, File, Object};
use super::problem::{Code, Problem};
use super::{input, routing};
use crate::present::Language;
use crate::service::{DailyDate, GameRequest, IdempotencyKey, Token};
use crate::store::Id;

pub const IDEMPOTENCY_KEY: &str = "Idempotency-Key";
const KEY_HEADER: HeaderName = HeaderName::from_static("idempotency-key");
const LONGEST_KEY: usize = 255;

/// Something that is read from a request's line and headers.
pub trait FromHead: Sized {
    fn from_head(request: &HttpRequest) -> Result<Self, Problem>;
}

pub struct Head<T>(pub T);

impl<T: FromHead> FromRequest for Head<T> {
    type Error = Problem;
    type Future = Ready<Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(T::from_head(request).map(Self))
    }
}

/// Only the token's form is checked here. The service checks it in the read that it makes anyway.
impl FromHead for Token {
    fn from_head(request: &HttpRequest) -> Result<Self, Problem> {
        let refuse = |what: &str| {
            Problem::new(
                Code::Unauthorized,
                format!("{what} Send `Authorization: Bearer <token>`; POST /v1/players gives one."),
            )
        };
        let value = request.headers().get(header::AUTHORIZATION).ok_or_else(|| refuse("This route needs a token."))?;
        let bearer = value.to_str().ok().and_then(|value| value.split_once(' '));
        let token = bearer.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, token)| token.trim());
        token.and_then(Self::parse).ok_or_else(|| refuse("The Authorization header holds no valid token."))
    }
}

impl FromHead for Option<IdempotencyKey> {
    fn from_head(request: &HttpRequest) -> Result<Self, Problem> {
        let Some(value) = request.headers().get(KEY_HEADER) else { return Ok(None) };
        let bare = value.as_bytes();
        let key = bare.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\"")).unwrap_or(bare);
        if key.is_empty() || key.len() > LONGEST_KEY {
            let detail = format!("{IDEMPOTENCY_KEY} must have 1 to {LONGEST_KEY} characters; a UUID does well.");
            return Err(Problem::invalid(IDEMPOTENCY_KEY, detail));
        }
        Ok(Some(IdempotencyKey::new(key)))
    }
}

/// For a route that works without a token. One that is sent must still be good.
impl FromHead for Option<Token> {
    fn from_head(request: &HttpRequest) -> Result<Self, Problem> {
        request.headers().contains_key(header::AUTHORIZATION).then(|| Token::from_head(request)).transpose()
    }
}

impl FromHead for DailyDate {
    fn from_head(request: &HttpRequest) -> Result<Self, Problem> {
        input::daily_date("date", &routing::parameter(request))
    }
}

/// The code in a request's path, not yet read.
pub struct PuzzleCode(pub String);

impl FromHead for PuzzleCode {
    fn from_head(request: &HttpRequest) -> Result<Self, Problem> {
        Ok(Self(routing::parameter(request).to_owned()))
    }
}

impl FromHead for Id {
    fn from_head(request: &HttpRequest) -> Result<Self, Problem> {
        Ok(input::id(&routing::parameter(request)))
    }
}

impl FromHead for GameRequest {
    fn from_head(request: &HttpRequest) -> Result<Self, Problem> {
        Ok(Self { token: Token::from_head(request)?, game: Id::from_head(request)?, key: Option::from_head(request)? })
    }
}

/// The most wanted language that there is, whatever its region; English if there is none.
impl FromHead for Language {
    fn from_head(request: &HttpRequest) -> Result<Self, Problem> {
        let wishes = AcceptLanguage::parse(request).map(|header| header.0).unwrap_or_default();
        // The quality that the header gives a language, and how early it says so.
        let rank = |language: Self| {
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
        Ok(Self::all().min_by_key(|&language| Reverse(rank(language))).unwrap_or(Self::ENGLISH))
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromHead for Query<T> {
    fn from_head(request: &HttpRequest) -> Result<Self, Problem> {
        let parameters = form_urlencoded::parse(request.query_string().as_bytes());
        serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(parameters)).map(Self).map_err(|error| {
            let cause = error.inner().to_string();
            match cause.strip_prefix("duplicate field ") {
                Some(name) => Problem::invalid(name.trim_matches('`'), format!("Give the parameter {name} only once.")),
                None if cause.contains("true") => {
                    Problem::invalid(&error.path().to_string(), format!("{} must be true or false.", error.path()))
                }
                None => {
                    Problem::invalid(&error.path().to_string(), format!("{} must be a whole number.", error.path()))
                }
            }
        })
    }
}
