//! The reference web client, from inside the binary.

use std::borrow::Cow;

use actix_web::http::header::{self, EntityTag};
use actix_web::web::{Data, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use rust_embed::{Embed, EmbeddedFile};
use sha2::{Digest, Sha256};
use shapes::{Code, Problem};

use super::{bytes, get};
use crate::http::reply::{self, Reply};
use crate::http::settings::Settings;

const PAGE: &str = "index.html";
const WORKER: &str = "sw.js";
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors";

#[derive(Embed)]
#[folder = "web"]
struct Page;

/// The JavaScript package, which the page imports.
#[derive(Embed)]
#[folder = "sdk"]
#[prefix = "sdk/"]
#[include = "src/*"]
#[include = "engine.wasm"]
struct Package;

fn names() -> impl Iterator<Item = Cow<'static, str>> {
    Page::iter().chain(Package::iter())
}

/// `name` must be one of the `names`, because a debug build reads it from the disk.
fn content(name: &str) -> Option<EmbeddedFile> {
    if name.starts_with("sdk/") { Package::get(name) } else { Page::get(name) }
}

pub fn routes(config: &mut ServiceConfig) {
    for path in ["/", "/sw.js", "/app/{file:.+}", "/sdk/{file:.+}"] {
        config.route(path, get(file));
    }
}

async fn file(request: HttpRequest, settings: Data<Settings>) -> Reply {
    let name = Some(&request.path()[1..]).filter(|name| !name.is_empty()).unwrap_or(PAGE);
    let file = names().find(|known| known == name).and_then(|known| content(&known));
    let file = file.ok_or_else(|| Problem::new(Code::NotFound, "The web client has no such file."))?;
    let media_type = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.into(),
    };
    let (body, hash) = if name == WORKER {
        let body = with_file_list(&file.data, &settings.frame_ancestors);
        let hash = Sha256::digest(&body).into();
        (body.into(), hash)
    } else {
        (bytes(file.data), file.metadata.sha256_hash())
    };
    let sites = if settings.frame_ancestors.is_empty() { "'none'".into() } else { settings.frame_ancestors.join(" ") };
    let mut response = HttpResponse::Ok();
    response
        .content_type(media_type)
        .insert_header((header::CACHE_CONTROL, "no-cache"))
        .insert_header((header::CONTENT_SECURITY_POLICY, format!("{POLICY} {sites}")))
        .insert_header((header::X_CONTENT_TYPE_OPTIONS, "nosniff"));
    // Weak, because the file may be sent compressed.
    let tag = EntityTag::new_weak(hex::encode(&hash[..8]));
    Ok(reply::unless_known(&request, &mut response, tag).unwrap_or_else(|| response.body(body)))
}

/// The worker caches the page with its policy, so the version covers the `sites` that may frame it.
fn with_file_list(worker: &[u8], sites: &[String]) -> Vec<u8> {
    let names: Vec<_> = names().filter(|name| name != WORKER).collect();
    let hashes: Vec<u8> =
        names.iter().filter_map(|name| content(name)).flat_map(|file| file.metadata.sha256_hash()).collect();
    let urls: Vec<&str> = names.iter().map(|name| if name == PAGE { "./" } else { name }).collect();
    String::from_utf8_lossy(worker)
        .replace(r#"["FILES"]"#, &format!("{urls:?}"))
        .replace(
            r#""VERSION""#,
            &format!("{:?}", hex::encode(&Sha256::digest([&hashes, sites.join(" ").as_bytes()].concat())[..8])),
        )
        .into()
}
