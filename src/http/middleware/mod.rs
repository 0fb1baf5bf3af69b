//! What happens around every handler.

pub mod admission;
pub mod large_answers;
mod network;
mod pipelining;
pub mod request_log;
mod unread_body;

use actix_cors::Cors;

/// Never with credentials: the token travels in a header, not in a cookie.
pub fn cors(origins: &[String]) -> Cors {
    let cors = Cors::default().allow_any_method().allow_any_header().max_age(7200);
    if origins.iter().any(|origin| origin == "*") {
        cors.allow_any_origin().send_wildcard()
    } else {
        origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
    }
}
