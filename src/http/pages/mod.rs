//! What a browser opens: Swagger UI and the web client. The spec does not describe these.

pub mod docs;
pub mod web;

use std::borrow::Cow;

use actix_web::web::{Bytes, ServiceConfig};
use actix_web::{FromRequest, Handler, Responder, Route};

use super::middleware::admission::admitted;
use super::middleware::large_answers::{Content, large};

fn get<Arguments: FromRequest + 'static>(handler: impl Handler<Arguments, Output: Responder + 'static>) -> Route {
    admitted(large(actix_web::web::get().to(handler), Content::BuiltIn), None)
}

/// A file from inside the binary is sent without a copy.
fn bytes(file: Cow<'static, [u8]>) -> Bytes {
    match file {
        Cow::Borrowed(bytes) => Bytes::from_static(bytes),
        Cow::Owned(bytes) => bytes.into(),
    }
}

pub fn add_pages(config: &mut ServiceConfig, has_web_client: bool) {
    docs::routes(config);
    if has_web_client {
        web::routes(config);
    }
}
