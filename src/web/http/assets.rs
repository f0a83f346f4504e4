//! Static files, from inside the binary. Their addresses carry a version, so browsers may keep them for good.

use std::sync::LazyLock;

use actix_web::http::{Method, header};
use actix_web::{HttpResponse, web};
use itertools::Itertools;
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use super::routes::Routes;

#[derive(Embed)]
#[folder = "static"]
struct Files;

/// The files of `static/styles`, in the order of their names, are served as this one.
const STYLESHEET: &str = "site.css";

static VERSION: LazyLock<String> = LazyLock::new(|| {
    let files = Files::iter().sorted().filter_map(|name| Files::get(&name));
    hex::encode(
        &files
            .fold(Sha256::new(), |digest, file| {
                digest.chain_update(file.metadata.sha256_hash())
            })
            .finalize()[..5],
    )
});

pub fn routes<P>(routes: &mut Routes<P>) {
    routes.native(Method::GET, "/static/{version}/{name}", web::to(serve));
}

pub fn address(name: &str) -> String {
    format!("/static/{}/{name}", *VERSION)
}

/// A file's type and contents.
pub fn find(name: &str) -> Option<(String, Vec<u8>)> {
    if name == STYLESHEET {
        let parts = Files::iter()
            .filter(|name| name.starts_with("styles/"))
            .sorted()
            .filter_map(|name| Files::get(&name));
        return Some((
            "text/css; charset=utf-8".to_owned(),
            parts.flat_map(|part| part.data.into_owned()).collect(),
        ));
    }
    Files::get(name).map(|file| (file.metadata.mimetype().to_owned(), file.data.into_owned()))
}

async fn serve(path: web::Path<(String, String)>) -> HttpResponse {
    let (version, name) = path.into_inner();
    let Some((content_type, bytes)) = find(&name) else {
        return HttpResponse::NotFound().finish();
    };
    // During an upgrade another instance may have handed out an address that this one does not match.
    let keep = if version == *VERSION {
        "public, max-age=31536000, immutable"
    } else {
        "no-store"
    };
    HttpResponse::Ok()
        .content_type(content_type)
        .insert_header((header::CACHE_CONTROL, keep))
        .body(bytes)
}
