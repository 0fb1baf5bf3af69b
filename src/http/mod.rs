//! What all routes share: extractors, middleware, problems, the OpenAPI spec and the pages. It knows no feature.

mod body;
mod extract;
mod memory;
mod middleware;
mod pages;
pub mod paging;
pub mod reply;
mod route;
mod router;
mod settings;
mod shown_text;
mod spec;
mod traffic;

use std::sync::Arc;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::middleware::from_fn;
use actix_web::web::{Data, ServiceConfig};
use actix_web::{App, Error};

pub use self::body::{Body, File};
pub(crate) use self::extract::from_head;
pub use self::extract::{OptionalKey, Query, Wanted, admitted_as, idempotency_key, prefers_minimal, wanted_language};
pub use self::middleware::admission::{Admission, Gate};
use self::middleware::cors;
use self::middleware::request_log::identify_and_record;
pub use self::paging::{CatalogueParameters, PageParameters};
pub use self::reply::{Failure, Reply};
pub(crate) use self::route::route;
pub use self::route::{Access, Answer, Operation, Route};
pub use self::router::add_operations;
use self::router::not_found;
pub use self::settings::Settings;
pub use self::shown_text::{ShortName, ShownText, ShownTextOrBlank};
pub use self::spec::{
    ACTING_FOR, ACTING_FOR_ID, EXAMPLE_CODE, EXAMPLE_PUZZLE, Keyed, Preferring, Translated, build_spec,
};
pub use self::traffic::Traffic;

/// The application for one request thread. `features` adds the operations, and the data that their handlers take.
pub fn app<Features: FnOnce(&mut ServiceConfig)>(
    settings: Arc<Settings>,
    features: Features,
) -> App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody + use<Features>>,
        Error = Error,
        InitError = (),
    > + use<Features>,
> {
    App::new()
        .app_data(Data::from(Arc::clone(&settings)))
        .configure(features)
        .configure(|config| pages::add_pages(config, settings.has_web_client))
        .default_service(not_found())
        .wrap(cors(&settings.cors_origins))
        .wrap(from_fn(identify_and_record))
}
