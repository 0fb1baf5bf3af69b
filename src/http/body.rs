//! Reading request bodies, as JSON or as files.

use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;
use futures_util::{FutureExt, StreamExt};
use serde::de::DeserializeOwned;
use shapes::{Code, Problem, Result, from_json};

use super::memory::Share;
use super::reply::Failure;
use super::settings::Settings;
use crate::work::Caller;

const LARGEST_JSON: usize = 64 * 1024;
const LARGEST_FILE: usize = 1024 * 1024;
/// A body this small needs no share of the memory, so that large uploads can never crowd out a move.
const FREE_BYTES: usize = 1024;
const TIME_TO_SEND: Duration = Duration::from_secs(10);

/// A JSON object, read whatever the `Content-Type`. No body means `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Body<T> {
    type Error = Failure;
    type Future = LocalBoxFuture<'static, Result<Self, Failure>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let bytes = read(request, payload, LARGEST_JSON);
        Box::pin(bytes.map(|held| Ok(Self(from_json(&held?.bytes)?))))
    }
}

/// A body that is a file, in any encoding.
pub struct File(HeldBytes);

impl FromRequest for File {
    type Error = Failure;
    type Future = LocalBoxFuture<'static, Result<Self, Failure>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let bytes = read(request, payload, LARGEST_FILE);
        Box::pin(bytes.map(|held| Ok(Self(held?))))
    }
}

impl AsRef<[u8]> for File {
    fn as_ref(&self) -> &[u8] {
        &self.0.bytes
    }
}

/// A body, with its share of the memory for bodies.
struct HeldBytes {
    bytes: Vec<u8>,
    share: Option<Share>,
}

impl HeldBytes {
    fn append(&mut self, chunk: &[u8], request: &HttpRequest) -> Result<()> {
        self.bytes.reserve(chunk.len());
        if self.bytes.capacity() > FREE_BYTES {
            let settings =
                request.app_data::<Data<Settings>>().ok_or_else(|| Problem::internal("there are no settings"))?;
            let origin = Caller::current().origin;
            let share = self.share.get_or_insert_with(|| settings.traffic.bodies.share(origin));
            let busy = || Problem::new(Code::Busy, "Too many large bodies are arriving. Try again shortly.");
            share.grow_to(self.bytes.capacity()).ok_or_else(busy)?;
        }
        self.bytes.extend_from_slice(chunk);
        Ok(())
    }
}

fn read(request: &HttpRequest, payload: &mut Payload, limit: usize) -> impl Future<Output = Result<HeldBytes>> + use<> {
    let length =
        request.headers().get(header::CONTENT_LENGTH).and_then(|value| value.to_str().ok()?.parse::<u64>().ok());
    let (request, mut payload) = (request.clone(), payload.take());
    let too_large = move || Problem::new(Code::TooLarge, format!("The body may have at most {} KiB.", limit / 1024));
    let collect = async move {
        if length.is_some_and(|length| length > limit as u64) {
            return Err(too_large());
        }
        let mut held = HeldBytes { bytes: Vec::new(), share: None };
        while let Some(chunk) = payload.next().await {
            let chunk = chunk.map_err(|_| Problem::new(Code::MalformedJson, "The body broke off before its end."))?;
            if held.bytes.len() + chunk.len() > limit {
                return Err(too_large());
            }
            held.append(&chunk, &request)?;
        }
        Ok(held)
    };
    let late = |_| Problem::new(Code::RequestTimeout, format!("The body must arrive within {TIME_TO_SEND:?}."));
    tokio::time::timeout(TIME_TO_SEND, collect).map(move |read| read.map_err(late)?)
}
