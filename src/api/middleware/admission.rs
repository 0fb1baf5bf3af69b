//! Holds a request to what its route says of itself, before the handler runs.

use actix_web::body::BoxBody;
use actix_web::dev::ServiceRequest;
use actix_web::http::header::{CACHE_CONTROL, HeaderValue};
use actix_web::middleware::{Next, from_fn};
use actix_web::web::Data;
use actix_web::{Error, FromRequest, HttpMessage, HttpRequest, Route};

use super::access::{self, Bearer};
use super::network;
use crate::api::Settings;
use crate::api::extract::input::quoted;
use crate::api::problem::Problem;
use crate::api::route::{Access, Operation};
use crate::service::{self, Origin, Service};

/// What a page, or a request that finds no route, costs.
const OTHER_COST: u32 = 1;

/// `operation` is `None` for what the spec does not describe.
pub fn admitted(route: Route, operation: Option<&'static Operation>) -> Route {
    route.wrap(from_fn(move |request: ServiceRequest, next: Next<BoxBody>| async move {
        let is_closed = match check(request.request(), operation).await {
            Ok(is_closed) => is_closed,
            Err(error) => return Ok(request.error_response(error)),
        };
        let mut response = next.call(request).await?;
        // A shared cache would give it to anybody.
        if is_closed && let Some(caching) = response.headers_mut().get_mut(CACHE_CONTROL) {
            *caching = HeaderValue::try_from(caching.to_str().unwrap_or_default().replace("public", "private"))?;
        }
        Ok(response)
    }))
}

/// Says whether it is a route for anyone that the operator has closed.
async fn check(request: &HttpRequest, operation: Option<&'static Operation>) -> Result<bool, Error> {
    // For the log line.
    request.extensions_mut().insert(operation);
    let (service, settings) =
        (Data::<Service>::extract(request).into_inner()?, Data::<Settings>::extract(request).into_inner()?);
    let (access, cost) = operation.map_or((Access::Public, OTHER_COST), |it| (it.route.access, it.route.cost));
    let (bearer, network) = (Bearer::of(request), network::of(request, &settings.trusted_proxies));
    let paid = match &bearer {
        Bearer::Key(key) if access != Access::Public => {
            Box::pin(service.for_key(network, key, cost)).await.map(|(service, app)| (service, Some(app)))
        }
        Bearer::Token(token) => service.for_request(network, Some(token), cost).map(|service| (service, None)),
        _ => service.for_request(network, None, cost).map(|service| (service, None)),
    };
    let is_over_limit = matches!(paid, Err(service::Error::RateLimited { origin: Some(Origin::Network(_)), .. }));
    network::warn_of_unknown_proxy(request, &settings.trusted_proxies, is_over_limit);
    let (service, app) = paid.map_err(Problem::from)?;
    if let Some(operation) = operation {
        check_query(request, &operation.query_parameters)?;
    }
    let is_closed = settings.requires_auth && matches!(access, Access::Anyone | Access::AnyoneOrPlayer);
    let visitor = access::visitor(request, bearer, app, access, is_closed)?;
    if let Some(credential) = visitor.player.as_ref().filter(|_| is_closed && visitor.key.is_none()) {
        Box::pin(service.player(credential)).await.map_err(Problem::from)?;
    }
    request.extensions_mut().insert(service);
    request.extensions_mut().insert(visitor);
    Ok(is_closed)
}

/// The spec says which parameters a route takes, so no handler can forget to refuse the others.
fn check_query(request: &HttpRequest, known: &[String]) -> Result<(), Problem> {
    let mut names = form_urlencoded::parse(request.query_string().as_bytes()).map(|(name, _)| name);
    // Where an address is made to be posted, chats add to it.
    let is_added = |name: &str| name.starts_with("utm_") && known.iter().any(|known| known == "v");
    let Some(name) = names.find(|name| known.iter().all(|known| known != name) && !is_added(name)) else {
        return Ok(());
    };
    let takes = if known.is_empty() { "none".into() } else { known.join(", ") };
    Err(Problem::invalid(&name, format!("Unknown query parameter {}. This route takes {takes}.", quoted(&name))))
}
