//! Holds a request to what its route says of itself, before the handler runs.

use std::sync::Arc;

use actix_web::body::BoxBody;
use actix_web::dev::ServiceRequest;
use actix_web::http::header::{CACHE_CONTROL, HeaderValue};
use actix_web::middleware::{Next, from_fn};
use actix_web::web::Data;
use actix_web::{Error, HttpMessage, HttpRequest};
use async_trait::async_trait;
use shapes::{Problem, Result, quoted};

use super::network;
use crate::http::reply::Failure;
use crate::http::route::{Access, Operation};
use crate::http::settings::Settings;
use crate::work::{Caller, Origin, Payer};

/// What a page, or a request that finds no route, costs.
const OTHER_COST: u32 = 1;

/// Finds out who a request is from. The feature that knows tokens and keys implements it.
#[async_trait(?Send)]
pub trait Gate: Send + Sync {
    /// Charges the request's cost and checks its access. What handlers need to know goes into its extensions.
    async fn admit(&self, admission: &Admission<'_>) -> Result<Arc<Caller>>;
}

/// A request at the [`Gate`], with what its route says of itself.
pub struct Admission<'a> {
    pub request: &'a HttpRequest,
    pub access: Access,
    /// It is a route for anyone, which the operator has closed to those without a token or a key.
    pub is_closed: bool,
    operation: Option<&'static Operation>,
    settings: &'a Settings,
}

impl Admission<'_> {
    pub fn charge(&self, origin: Origin, payer: Payer) -> Result<Arc<Caller>> {
        Caller::admit(
            origin,
            payer,
            self.operation.map_or(OTHER_COST, |it| it.route.cost),
            self.settings.limits.as_ref(),
        )
    }

    pub fn charge_address(&self) -> Result<Arc<Caller>> {
        let network = network::of(self.request, &self.settings.trusted_proxies);
        self.charge(Origin::Network(network), Payer::Network(network))
            .inspect_err(|_| network::warn_of_unknown_proxy(self.request, &self.settings.trusted_proxies, true))
    }

    /// The spec says which parameters a route takes, so no handler can forget to refuse the others.
    pub fn check_query(&self) -> Result<()> {
        let Some(Operation { query_parameters: known, .. }) = self.operation else { return Ok(()) };
        let mut names = form_urlencoded::parse(self.request.query_string().as_bytes()).map(|(name, _)| name);
        // Chats add these to an address that is made to be posted.
        let is_added = |name: &str| name.starts_with("utm_") && known.iter().any(|known| known == "v");
        let Some(name) = names.find(|name| known.iter().all(|known| known != name) && !is_added(name)) else {
            return Ok(());
        };
        let takes = if known.is_empty() { "none".into() } else { known.join(", ") };
        Err(Problem::invalid(&name, format!("Unknown query parameter {}. This route takes {takes}.", quoted(&name))))
    }
}

/// `operation` is `None` for what the spec does not describe.
pub fn admitted(route: actix_web::Route, operation: Option<&'static Operation>) -> actix_web::Route {
    route.wrap(from_fn(move |request: ServiceRequest, next: Next<BoxBody>| async move {
        let (caller, is_closed) = match check(request.request(), operation).await {
            Ok(admitted) => admitted,
            Err(problem) => return Ok(request.error_response(Failure(problem))),
        };
        let mut response = caller.scope(async move { next.call(request).await }).await?;
        // A shared cache would give it to anybody.
        if is_closed && let Some(caching) = response.headers_mut().get_mut(CACHE_CONTROL) {
            *caching = HeaderValue::try_from(caching.to_str().unwrap_or_default().replace("public", "private"))?;
        }
        Ok::<_, Error>(response)
    }))
}

/// Also says whether it is a route for anyone that the operator has closed.
async fn check(request: &HttpRequest, operation: Option<&'static Operation>) -> Result<(Arc<Caller>, bool)> {
    // For the log line.
    request.extensions_mut().insert(operation);
    let parts = request.app_data::<Data<Settings>>().zip(request.app_data::<Data<dyn Gate>>());
    let (settings, gate) = parts.ok_or_else(|| Problem::internal("the app has no settings, or no gate"))?;
    let access = operation.map_or(Access::Public, |it| it.route.access);
    let is_closed = settings.requires_auth && matches!(access, Access::Anyone | Access::AnyoneOrPlayer);
    network::warn_of_unknown_proxy(request, &settings.trusted_proxies, false);
    Ok((gate.admit(&Admission { request, access, is_closed, operation, settings }).await?, is_closed))
}
