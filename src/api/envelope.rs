//! What happens around every handler: request ids, the log line, and the router's own errors.

use std::time::Instant;

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{Error, HttpRequest, HttpResponse, ResponseError};

use super::input::quoted;
use super::problem::{Code, Problem};
use super::spec;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

pub async fn identify_and_log(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse, Error> {
    let (start, id) = (Instant::now(), format!("{:016x}", rand::random::<u64>()));
    let mut response = next.call(request).await?.map_into_boxed_body();
    if let Some(error) = response.response().error().filter(|error| error.as_error::<Problem>().is_none()) {
        let problem = Problem::new(Code::InvalidRequest, format!("{error}."));
        response = response.into_response(HttpResponse::from_error(problem));
    }
    response.headers_mut().insert(REQUEST_ID, HeaderValue::from_str(&id)?);

    // The route's pattern and not the path, so that nothing a caller wrote reaches the log.
    let problem = response.response().error().and_then(Error::as_error::<Problem>);
    let (level, cause) = problem.and_then(Problem::cause).map_or((log::Level::Info, ""), |it| (log::Level::Warn, it));
    if log::log_enabled!(level) {
        let (request, status) = (response.request(), response.status().as_u16());
        let route = request.match_pattern().unwrap_or_else(|| "-".into());
        let (code, took) = (problem.map_or("ok", Problem::code), start.elapsed().as_secs_f64() * 1000.0);
        log::log!(level, "{id} {:.16} {route} {status} {code} {took:.1}ms {cause}", request.method().as_str());
    }
    Ok(response)
}

/// Answers `HEAD` like `GET`, and refuses unknown query parameters.
///
/// The spec says which parameters a route takes, so no handler can forget to refuse the others.
pub async fn before_routing(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse<BoxBody>, Error> {
    // The connection remembers the true method, and leaves the body out.
    if request.method() == Method::HEAD {
        request.head_mut().method = Method::GET;
    }
    match unknown_parameter(request.request()) {
        Some(problem) => Ok(request.error_response(problem)),
        None => Ok(next.call(request).await?.map_into_boxed_body()),
    }
}

fn unknown_parameter(request: &HttpRequest) -> Option<Problem> {
    let query = Some(request.query_string()).filter(|query| !query.is_empty())?;
    let operation = spec::operations_at(request.match_info().as_str()).find(|it| it.method == request.method())?;
    let known = &operation.query_parameters;
    let (name, _) = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| !known.iter().any(|it| it == name))?;
    let takes = if known.is_empty() { "none".into() } else { known.join(", ") };
    Some(Problem::invalid(&name, format!("Unknown query parameter {}. This route takes {takes}.", quoted(&name))))
}

pub async fn no_such_route(request: HttpRequest) -> HttpResponse {
    let methods: Vec<&str> = spec::operations_at(request.path()).map(|operation| operation.method.as_str()).collect();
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
