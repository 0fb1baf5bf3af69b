//! The parameters that say how a picture looks, and the answers that carry one.

use actix_web::{HttpRequest, HttpResponseBuilder};
use drawing::{Look, Picture, Theme};
use serde::Deserialize;
use shapes::{Checked, NameOf, Result, Within, plain};
use utoipa::IntoParams;

use super::Puzzles;
use crate::http::{Reply, reply, wanted_language};

/// How a picture looks.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LookParameters {
    /// Whether to number the rows and columns, as hints name them. Default: false.
    coordinates: Option<bool>,
    /// The width of the picture, in pixels. Default: 900 for a PNG.
    #[param(inline)]
    width: Option<Width>,
    /// The colour theme of the picture. Default: `light`.
    #[param(inline)]
    theme: Option<ThemeName>,
}

/// Marks a route whose address is posted in chats.
#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Posted {
    /// Any text, to get past a chat's cache. It is passed over, as are parameters that begin with `utm_`.
    #[param(rename = "v")]
    _version: Option<String>,
}

impl From<LookParameters> for Look {
    fn from(LookParameters { coordinates, width, theme }: LookParameters) -> Self {
        Self {
            has_coordinates: coordinates.unwrap_or(false),
            width: plain(width),
            theme: plain(theme).unwrap_or_default(),
            language: None,
        }
    }
}

type Width = Checked<Within<u32, 200, 2000>>;
type ThemeName = Checked<NameOf<Theme>>;

fn in_language(
    request: &HttpRequest,
    response: HttpResponseBuilder,
    look: Look,
) -> Result<(HttpResponseBuilder, Look)> {
    let language = wanted_language(request)?.0;
    Ok((reply::in_language(response, language), Look { language: Some(language), ..look }))
}

pub fn svg(request: &HttpRequest, response: HttpResponseBuilder, picture: &Picture, look: Look) -> Reply {
    let (response, look) = in_language(request, response, look)?;
    Ok(reply::as_file(request, response, "image/svg+xml").body(picture.to_svg(look)))
}

pub async fn png(
    request: &HttpRequest,
    response: HttpResponseBuilder,
    puzzles: &Puzzles,
    picture: Picture,
    look: Look,
) -> Reply {
    let (response, look) = in_language(request, response, look)?;
    Ok(reply::as_file(request, response, "image/png").body(puzzles.render(picture, look).await?))
}
