//! The OpenAPI document. It is made from the handlers and the types that they use.

use std::collections::BTreeMap;

use utoipa::openapi::header::HeaderBuilder;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, RefOr, Response, ResponseBuilder};
use utoipa::{IntoResponses, OpenApi, PartialSchema, ToSchema};

use super::{events, rulings, site, writes};
use crate::app::Result;
use crate::web::http::reply::Reply;
use crate::web::view::failure::Problem;
use crate::web::view::page::Page;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Mancala Arbiter",
        description = "Anyone may read what is public. Writing needs a token."
    ),
    security((), ("token" = [])),
    components(schemas(Problem)),
    paths(
        events::list,
        events::event,
        events::entrants,
        events::round,
        events::standings,
        events::record,
        site::players,
        site::player,
        site::ratings,
        site::medals,
        site::festivals,
        site::festival,
        writes::result,
        writes::add_entrants,
        writes::attach_record,
        writes::import,
        rulings::rule_on,
        rulings::settle_tie,
        rulings::set_sides,
    )
)]
struct Document;

pub fn serve(_: &Page) -> Result<Reply> {
    let mut document = Document::openapi();
    document.info.license = None;
    document
        .components
        .get_or_insert_default()
        .add_security_scheme(
            "token",
            SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)),
        );
    Reply::json(&document)
}

/// What any call may answer instead of succeeding.
pub struct Failures;

impl IntoResponses for Failures {
    fn responses() -> BTreeMap<String, RefOr<Response>> {
        let problem = |description: &str| {
            let content = Content::new(Some(Ref::from_schema_name(Problem::name())));
            ResponseBuilder::new()
                .description(description)
                .content(Problem::CONTENT_TYPE, content)
        };
        let retry_after = HeaderBuilder::new()
            .schema(Some(u32::schema()))
            .description(Some("The seconds to wait before asking again"))
            .build();
        let refused = problem("The request was refused, and nothing changed");
        let failed = problem("The server failed");
        let unavailable = problem("The server is busy, or its database is not available")
            .header("Retry-After", retry_after);
        BTreeMap::from([
            ("4XX".to_owned(), refused.into()),
            ("500".to_owned(), failed.into()),
            ("503".to_owned(), unavailable.into()),
        ])
    }
}

/// What any read may answer to `If-None-Match`.
pub struct Unchanged;

impl IntoResponses for Unchanged {
    fn responses() -> BTreeMap<String, RefOr<Response>> {
        let unchanged = Response::new("The answer still has the ETag in `If-None-Match`");
        BTreeMap::from([("304".to_owned(), unchanged.into())])
    }
}
