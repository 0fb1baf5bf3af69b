//! Gives every request an id, a log line and its metrics, and makes a problem of every error.

use std::time::Instant;

use actix_web::body::{BodySize, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::http::{ConnectionType, Method, Version};
use actix_web::middleware::Next;
use actix_web::web::Data;
use actix_web::{Error, HttpMessage, HttpResponse};
use shapes::{Code, Problem};

use super::pipelining::wake_if_immediate;
use super::unread_body::OpenBody;
use crate::http::reply::Failure;
use crate::http::route::Operation;
use crate::http::settings::Settings;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const FOR_SCRIPTS: &str =
    "date, location, etag, retry-after, x-request-id, idempotency-replayed, www-authenticate, allow";

pub async fn identify_and_record(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse, Error> {
    let (start, id) = (Instant::now(), hex::encode(rand::random::<[u8; 8]>()));
    // `HEAD` is answered like `GET`. The connection remembers the true method, and leaves the body out.
    if request.method() == Method::HEAD {
        request.head_mut().method = Method::GET;
    }
    let settings = request.extract::<Data<Settings>>().await?;
    let _under_way = settings.traffic.begin();
    let body = OpenBody::if_chunked(&mut request);
    let mut response = wake_if_immediate(next.call(request)).await?.map_into_boxed_body();
    if let Some(body) = body {
        body.until_answered();
    }
    if let Some(error) = response.response().error().filter(|error| error.as_error::<Failure>().is_none()) {
        let problem = Problem::new(Code::InvalidRequest, format!("{error}."));
        response = response.into_response(HttpResponse::from_error(Failure(problem)));
    }
    // HTTP/1.0 has no chunks, so an answer of unknown length ends with its connection.
    if response.request().version() == Version::HTTP_10 && response.response().body().size() == BodySize::Stream {
        let head = response.response_mut().head_mut();
        head.no_chunking(true);
        head.set_connection_type(ConnectionType::Close);
    }
    response.headers_mut().insert(REQUEST_ID, HeaderValue::from_str(&id)?);
    // The CORS middleware would send this to everybody, and only a browser reads it.
    if response.request().headers().contains_key(header::ORIGIN) {
        response.headers_mut().insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static(FOR_SCRIPTS));
    }

    let operation = response.request().extensions().get::<Option<&'static Operation>>().copied().flatten();
    // The route's pattern and not the path, so that nothing a caller wrote reaches the log or a label.
    let (method, route) = operation.map_or(("-", "other"), |operation| (operation.method.as_str(), &operation.path));
    let (status, took) = (response.status().as_u16(), start.elapsed());
    settings.metrics.request(method, route, status, took);
    let problem = response.response().error().and_then(Error::as_error).map(|Failure(problem)| problem);
    let (code, micros) = (problem.map_or("ok", Problem::code_name), took.as_micros() as u64);
    match problem.and_then(|problem| problem.cause.as_ref()) {
        Some(cause) => log::warn!(target: "ninefold", "{id} {method} {route} {status} {code} {micros}us: {cause}"),
        None => log::info!(target: "ninefold", "{id} {method} {route} {status} {code} {micros}us"),
    }
    Ok(response)
}
