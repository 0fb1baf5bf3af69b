//! Telling Redis's errors apart.

use redis::{ErrorKind, RedisError};

/// Whether the connection has to be made anew. After the listed refusals it is as good as before.
pub fn spoils_connection(error: &RedisError) -> bool {
    !is_refusal(error, &["NOSCRIPT", "OOM", "MOVED", "ASK", "TRYAGAIN"])
}

pub fn is_refusal(error: &RedisError, codes: &[&str]) -> bool {
    refusal(error).is_some_and(|(code, _)| codes.contains(&&*code))
}

/// The code and the details, if Redis itself answered with the error.
pub fn refusal(error: &RedisError) -> Option<(String, String)> {
    let errors = error.clone().into_server_errors()?;
    errors.first().map(|(_, error)| (error.code().into(), error.details().unwrap_or_default().into()))
}

pub fn failure(what: &'static str) -> RedisError {
    (ErrorKind::Client, what).into()
}
