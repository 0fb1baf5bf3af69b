//! The spec and Swagger UI. Everything comes from the binary, so both work with no internet.

use std::sync::{Arc, LazyLock};

use actix_web::HttpResponse;
use actix_web::http::header::ContentType;
use actix_web::web::{Bytes, Data, Path, Redirect, ServiceConfig};
use dashmap::DashMap;
use shapes::{Code, Problem};

use super::get;
use crate::http::reply::Reply;
use crate::http::settings::Settings;

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/openapi.json", get(openapi))
        .route("/docs", get(page))
        .route("/docs/", get(async || Redirect::to("../docs")))
        .route("/docs/{file}", get(asset));
}

pub async fn openapi(settings: Data<Settings>) -> HttpResponse {
    HttpResponse::Ok().content_type(ContentType::json()).body((settings.openapi_json)())
}

async fn page() -> HttpResponse {
    HttpResponse::Ok().content_type(ContentType::html()).body(include_str!("docs.html"))
}

async fn asset(name: Path<String>) -> Reply {
    /// Each is made once, and shared by all who fetch it.
    static FILES: LazyLock<DashMap<String, (String, Bytes)>> = LazyLock::new(DashMap::new);
    let read = || {
        let config = Arc::new(utoipa_swagger_ui::Config::from("../openapi.json").validator_url("none"));
        let file = utoipa_swagger_ui::serve(&name, config).ok().flatten().filter(|_| !name.contains(['/', '\\']));
        let file =
            file.ok_or_else(|| Problem::new(Code::NotFound, "Swagger UI has no such file. Its page is /docs."))?;
        Ok::<_, Problem>((file.content_type, Bytes::copy_from_slice(&file.bytes)))
    };
    let (content_type, content) = FILES.entry(name.clone()).or_try_insert_with(read)?.clone();
    Ok(HttpResponse::Ok().content_type(content_type).body(content))
}
