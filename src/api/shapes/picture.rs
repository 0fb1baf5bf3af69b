use actix_web::{HttpRequest, HttpResponseBuilder};
use drawing::{Look, Picture};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::api::extract::input;
use crate::api::problem::Problem;
use crate::api::reply::{self, Reply};
use crate::service::Service;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LookParameters {
    /// Whether to number the rows and columns, as hints name them. Default: false.
    coordinates: Option<bool>,
    /// In pixels. Default: 900 for a PNG.
    #[param(minimum = 200, maximum = 2000)]
    width: Option<i64>,
    /// Default: `light`.
    theme: Option<String>,
}

/// Marks a route whose address is posted in chats.
#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Posted {
    /// Any text, to get past a chat's cache. It is passed over, as are parameters that begin with `utm_`.
    #[param(rename = "v")]
    _version: Option<String>,
}

impl LookParameters {
    pub fn check(&self) -> Result<Look, Problem> {
        Ok(Look {
            has_coordinates: self.coordinates.unwrap_or(false),
            width: input::optional_within("width", self.width, 200..=2000)?,
            theme: input::optional_named("theme", self.theme.as_deref())?.unwrap_or_default(),
        })
    }
}

pub fn svg(request: &HttpRequest, response: HttpResponseBuilder, picture: &Picture, look: Look) -> Reply {
    Ok(reply::as_file(request, response, "image/svg+xml").body(picture.to_svg(look)))
}

pub async fn png(
    request: &HttpRequest,
    response: HttpResponseBuilder,
    service: &Service,
    picture: Picture,
    look: Look,
) -> Reply {
    Ok(reply::as_file(request, response, "image/png").body(service.render(picture, look).await?))
}
