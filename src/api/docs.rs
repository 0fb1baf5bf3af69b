//! The spec and Swagger UI. Everything comes from the binary, so both work with no internet.

use std::sync::Arc;

use actix_web::http::header::ContentType;
use actix_web::web::{self, Redirect, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};

use super::problem::{Code, Problem};
use super::reply::Reply;
use super::spec;

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/openapi.json", web::get().to(openapi))
        .route("/docs", web::get().to(page))
        .route("/docs/", web::get().to(async || Redirect::to("../docs")))
        .route("/docs/{file}", web::get().to(asset));
}

async fn openapi() -> HttpResponse {
    HttpResponse::Ok().content_type(ContentType::json()).body(spec::openapi_json())
}

async fn page() -> HttpResponse {
    HttpResponse::Ok().content_type(ContentType::html()).body(include_str!("docs.html"))
}

async fn asset(request: HttpRequest) -> Reply {
    let config = Arc::new(utoipa_swagger_ui::Config::from("../openapi.json").validator_url("none"));
    let file = utoipa_swagger_ui::serve(request.match_info().query("file"), config).ok().flatten();
    let file = file.ok_or_else(|| Problem::new(Code::NotFound, "Swagger UI has no such file. Its page is /docs."))?;
    Ok(HttpResponse::Ok().content_type(file.content_type).body(file.bytes.into_owned()))
}
