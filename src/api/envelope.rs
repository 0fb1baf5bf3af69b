//! What happens around every handler: request ids, the log line, metrics, rate limits, and the
//! router's own errors.

use std::time::Instant;

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::web::Data;
use actix_web::{Error, HttpRequest, HttpResponse, ResponseError};

use super::input::quoted;
use super::problem::{Code, Problem};
use super::{RateLimits, routing};

use super::unread_body::Wanted;
use crate::service::Service;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const FOR_SCRIPTS: &str = "location, etag, retry-after, x-request-id, idempotency-replayed, www-authenticate, allow";

pub async fn identify_and_record(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse, Error> {
    let (start, id) = (Instant::now(), hex::encode(rand::random::<[u8; 8]>()));
    // `HEAD` is answered like `GET`. The connection remembers the true method, and leaves the body out.
    if request.method() == Method::HEAD {
        request.head_mut().method = Method::GET;
    }
    let operation = routing::direct(&mut request);

    let body = Wanted::if_chunked(&mut request);
    let mut response = next.call(request).await?.map_into_boxed_body();
    if let Some(body) = body {
        body.until_answered();
    }
    if let Some(error) = response.response().error().filter(|error| error.as_error::<Problem>().is_none()) {
        let problem = Problem::new(Code::InvalidRequest, format!("{error}."));
        response = response.into_response(HttpResponse::from_error(problem));
    }
    response.headers_mut().insert(REQUEST_ID, HeaderValue::from_str(&id)?);
    // The CORS middleware would send this to everybody, and only a browser reads it.
    if response.request().headers().contains_key(header::ORIGIN) {
        response.headers_mut().insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static(FOR_SCRIPTS));
    }

    // The route's pattern and not the path, so that nothing a caller wrote reaches the log or a label.
    let (method, route) = operation.map_or(("-", "other"), |operation| (operation.method.as_str(), operation.route));
    let (status, took) = (response.status().as_u16(), start.elapsed());
    if let Some(service) = response.request().app_data::<Data<Service>>() {
        service.metrics().request(method, route, status, took);
    }
    let problem = response.response().error().and_then(Error::as_error::<Problem>);
    let (code, micros) = (problem.map_or("ok", Problem::code), took.as_micros() as u64);
    match problem.and_then(Problem::cause) {
        Some(cause) => log::warn!(target: "ninefold", "{id} {method} {route} {status} {code} {micros}us: {cause}"),
        None => log::info!(target: "ninefold", "{id} {method} {route} {status} {code} {micros}us"),
    }
    Ok(response)
}

pub async fn admit(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse<BoxBody>, Error> {
    match check(request.request()) {
        Ok(()) => Ok(next.call(request).await?.map_into_boxed_body()),
        Err(problem) => Ok(request.error_response(problem)),
    }
}

fn check(request: &HttpRequest) -> Result<(), Problem> {
    let operation = routing::operation(request);
    if let Some(limits) = request.app_data::<Data<RateLimits>>() {
        limits.check(request, operation.map_or("", |operation| operation.id))?;
    }
    // The spec says which parameters a route takes, so no handler can forget to refuse the others.
    let Some(known) = operation.map(|operation| &operation.query_parameters) else { return Ok(()) };
    match form_urlencoded::parse(request.query_string().as_bytes()).find(|(name, _)| !known.contains(&&**name)) {
        None => Ok(()),
        Some((name, _)) => {
            let takes = if known.is_empty() { "none".into() } else { known.join(", ") };
            Err(Problem::invalid(
                &name,
                format!("Unknown query parameter {}. This route takes {takes}.", quoted(&name)),
            ))
        }
    }
}

pub async fn no_such_route(request: HttpRequest) -> HttpResponse {
    let methods: Vec<&str> =
        routing::operations_at(request.path()).iter().map(|operation| operation.method.as_str()).collect();
    if methods.is_empty() {
        return HttpResponse::from_error(Problem::new(Code::NotFound, "There is no such route. /docs lists them all."));
    }
    let allowed = methods.join(", ");
    let problem = Problem::new(Code::MethodNotAllowed, format!("This route takes {allowed}."));
    let mut response = problem.error_response();
    if let Ok(allowed) = HeaderValue::from_str(&allowed) {
        response.headers_mut().insert(header::ALLOW, allowed);
    }
    response
}
