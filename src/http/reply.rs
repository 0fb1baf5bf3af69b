//! Successful responses and the headers that they share.

use actix_web::http::StatusCode;
use actix_web::http::header::{self, EntityTag, Header, HeaderValue, IfNoneMatch};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder, ResponseError};
use engine::Puzzle;
use shapes::Problem;
use texts::Language;

pub const PLAIN_BYTES: &str = "application/octet-stream";

pub const PROBLEM_JSON: &str = "application/problem+json";

pub type Reply = Result<HttpResponse, Failure>;

/// A problem on its way out as an HTTP response.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Failure(pub Problem);

impl<Cause: Into<Problem>> From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self(cause.into())
    }
}

impl ResponseError for Failure {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.0.code.status_and_name().0).unwrap_or_default()
    }

    fn error_response(&self) -> HttpResponse {
        let status = self.status_code();
        let mut response = HttpResponse::build(status);
        match status {
            StatusCode::UNAUTHORIZED => response.insert_header((header::WWW_AUTHENTICATE, "Bearer")),
            StatusCode::SERVICE_UNAVAILABLE | StatusCode::TOO_MANY_REQUESTS => {
                response.insert_header((header::RETRY_AFTER, self.0.retry_after_seconds))
            }
            // The rest of the body is never read, so the connection cannot serve another request.
            StatusCode::PAYLOAD_TOO_LARGE | StatusCode::REQUEST_TIMEOUT => response.force_close(),
            _ => &mut response,
        };
        response.content_type(PROBLEM_JSON).json(self.0.body(status.canonical_reason().unwrap_or_default()))
    }
}

/// For a player's own data, and for whatever differs with each request.
pub fn uncached(status: StatusCode) -> HttpResponseBuilder {
    let mut response = HttpResponse::build(status);
    response.insert_header((header::CACHE_CONTROL, HeaderValue::from_static("no-store")));
    response
}

/// For a request that may have carried an idempotency key.
pub fn keyed(status: StatusCode, replayed: bool) -> HttpResponseBuilder {
    let mut response = uncached(status);
    if replayed {
        response.insert_header(("Idempotency-Replayed", "true"));
    }
    response
}

/// For a body that holds text for people.
pub fn in_language(mut response: HttpResponseBuilder, language: Language) -> HttpResponseBuilder {
    response.insert_header((header::CONTENT_LANGUAGE, language.tag())).append_header((header::VARY, "Accept-Language"));
    response
}

/// For what may be cached. Only a puzzle with its own constraints has rules in words.
pub fn with_rules_of(puzzle: &Puzzle, response: HttpResponseBuilder, language: Language) -> HttpResponseBuilder {
    if puzzle.variant().has_own_constraints() { in_language(response, language) } else { response }
}

/// Some generated clients know no types of files, and can only ask for plain bytes.
pub fn as_file(request: &HttpRequest, mut response: HttpResponseBuilder, media_type: &str) -> HttpResponseBuilder {
    let wants_bytes = request.headers().get(header::ACCEPT).is_some_and(|wanted| wanted == PLAIN_BYTES);
    response.content_type(if wants_bytes { PLAIN_BYTES } else { media_type }).append_header((header::VARY, "Accept"));
    response
}

pub const A_DAY: i64 = 86_400;

/// For what is the same for everybody, and stays so for this long.
pub fn cached(seconds: i64) -> HttpResponseBuilder {
    cached_as("public", seconds)
}

/// For what is the same for everybody in one app, which a token or a key may have chosen.
pub fn cached_by_app(request: &HttpRequest, seconds: i64) -> HttpResponseBuilder {
    let mut response =
        cached_as(if request.headers().contains_key(header::AUTHORIZATION) { "private" } else { "public" }, seconds);
    response.append_header((header::VARY, "Authorization"));
    response
}

fn cached_as(sharing: &str, seconds: i64) -> HttpResponseBuilder {
    let mut response = HttpResponse::Ok();
    response.insert_header((header::CACHE_CONTROL, format!("{sharing}, max-age={seconds}")));
    response
}

/// Tags the response, and ends it as a 304 if the caller has that version already.
pub fn unless_known(request: &HttpRequest, response: &mut HttpResponseBuilder, tag: EntityTag) -> Option<HttpResponse> {
    let is_known = match IfNoneMatch::parse(request) {
        Ok(IfNoneMatch::Items(known)) => known.iter().any(|known| known.weak_eq(&tag)),
        other => other.is_ok(),
    };
    response.insert_header(header::ETag(tag));
    is_known.then(|| response.status(StatusCode::NOT_MODIFIED).finish())
}
