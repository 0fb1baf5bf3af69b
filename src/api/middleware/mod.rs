//! What happens around every handler.

mod access;
mod admission;
mod large_answers;
mod network;
mod request_log;
mod unread_body;

use actix_cors::Cors;

pub use self::access::{needs_key, needs_token};
pub use self::admission::admitted;
pub use self::large_answers::{Content, large};
pub use self::request_log::identify_and_record;

/// Never with credentials: the token travels in a header, not in a cookie.
pub fn cors(origins: &[String]) -> Cors {
    let cors = Cors::default().allow_any_method().allow_any_header().max_age(7200);
    if origins.iter().any(|origin| origin == "*") {
        cors.allow_any_origin().send_wildcard()
    } else {
        origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
    }
}
