use std::fmt;
use std::marker::PhantomData;
use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;
use futures_util::{FutureExt, StreamExt};
use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_path_to_error::Segment;

use crate::api::Settings;
use crate::api::extract::input::shortened;
use crate::api::memory::Share;
use crate::api::problem::{Code, Problem};
use crate::service::Error;

const LARGEST_JSON: usize = 64 * 1024;
const LARGEST_FILE: usize = 1024 * 1024;
/// A body this small needs no share of the memory, so that large uploads can never crowd out a move.
const FREE_BYTES: usize = 1024;
const TIME_TO_SEND: Duration = Duration::from_secs(10);
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// A JSON object, read whatever the `Content-Type`. No body means `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Body<T> {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let bytes = read(request, payload, LARGEST_JSON);
        Box::pin(bytes.map(|held| parse_json(&held?.bytes).map(Self)))
    }
}

/// A body that is a file, in any encoding.
pub struct File(HeldBytes);

impl FromRequest for File {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let bytes = read(request, payload, LARGEST_FILE);
        Box::pin(bytes.map(|held| held.map(Self)))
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
    fn append(&mut self, chunk: &[u8], request: &HttpRequest) -> Result<(), Problem> {
        self.bytes.reserve(chunk.len());
        if self.bytes.capacity() > FREE_BYTES {
            let settings =
                request.app_data::<Data<Settings>>().ok_or_else(|| Error::internal("there are no settings"))?;
            let origin = super::service(request)?.caller().origin;
            let share = self.share.get_or_insert_with(|| settings.traffic.bodies.share(origin));
            let busy = || Problem::new(Code::Busy, "Too many large bodies are arriving. Try again shortly.");
            share.grow_to(self.bytes.capacity()).ok_or_else(busy)?;
        }
        self.bytes.extend_from_slice(chunk);
        Ok(())
    }
}

fn read(
    request: &HttpRequest,
    payload: &mut Payload,
    limit: usize,
) -> impl Future<Output = Result<HeldBytes, Problem>> + use<> {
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

pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    let json = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    let json = if json.is_empty() { b"{}" } else { json };
    serde_json::from_slice(json).map(|Object(value)| value).map_err(|_| diagnose::<T>(json))
}

/// Reads the body again, slowly, to find out what is wrong with it and where.
fn diagnose<T: DeserializeOwned>(json: &[u8]) -> Problem {
    if let Err(cause) = serde_json::from_slice::<serde_json::Value>(json) {
        return Problem::new(Code::MalformedJson, format!("The body is not valid JSON in UTF-8: {cause}."));
    }
    let Err(error) = serde_path_to_error::deserialize::<_, Object<T>>(&mut serde_json::Deserializer::from_slice(json))
    else {
        return Problem::new(Code::MalformedJson, "The body is not valid JSON.");
    };
    let part = |segment: &Segment| match segment {
        Segment::Map { key } => format!("/{}", shortened(key, 100).replace('~', "~0").replace('/', "~1")),
        Segment::Seq { index } => format!("/{index}"),
        Segment::Enum { .. } | Segment::Unknown => String::new(),
    };
    let mut pointer: String = error.path().iter().map(part).collect();
    let cause = error.inner().to_string();
    let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
    if let Some(name) = cause.strip_prefix("missing field ").or(cause.strip_prefix("duplicate field ")) {
        pointer = format!("{pointer}/{}", name.trim_matches('`'));
    }
    let cause = cause.replace("expected i64", "expected a whole number").replace("sequence", "list");
    let place = if pointer.is_empty() { "The body" } else { &pointer };
    Problem::invalid(&pointer, format!("{place}: {}.", shortened(&cause, 300)))
}

/// A struct that must be written as an object. Serde alone would also take a list of its fields.
pub struct Object<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ObjectVisitor(PhantomData))
    }
}

struct ObjectVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ObjectVisitor<T> {
    type Value = Object<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields)).map(Object)
    }
}
