//! A handler's answer.

use actix_web::HttpResponse;
use actix_web::cookie::Cookie;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, ContentDisposition, HeaderName};
use serde::Serialize;

use crate::app::{Error, Result};

pub struct Reply {
    status: StatusCode,
    headers: Vec<(HeaderName, String)>,
    body: Vec<u8>,
    /// Whether other visitors may be given the same answer while nothing in the database changes.
    shared: bool,
}

impl Reply {
    pub fn new(content_type: &str, body: impl Into<Vec<u8>>) -> Self {
        Self {
            status: StatusCode::OK,
            headers: vec![(header::CONTENT_TYPE, content_type.to_owned())],
            body: body.into(),
            shared: true,
        }
    }

    pub fn json(value: &impl Serialize) -> Result<Self> {
        Ok(Self::new(
            "application/json",
            serde_json::to_vec(value).map_err(|error| Error::Fault(error.to_string()))?,
        ))
    }

    /// `name` is made of a slug and fixed words, never of typed text.
    pub fn download(name: &str, content_type: &str, body: impl Into<Vec<u8>>) -> Self {
        Self::new(content_type, body).with_header(
            header::CONTENT_DISPOSITION,
            ContentDisposition::attachment(name),
        )
    }

    pub fn redirect(path: impl ToString) -> Self {
        Self::new("text/plain", "")
            .with_status(StatusCode::SEE_OTHER)
            .with_header(header::LOCATION, path)
    }

    #[must_use]
    pub fn with_status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    #[must_use]
    pub fn with_header(mut self, name: HeaderName, value: impl ToString) -> Self {
        self.headers.push((name, value.to_string()));
        self
    }

    #[must_use]
    pub fn with_cookie(self, cookie: &Cookie<'_>) -> Self {
        self.with_header(header::SET_COOKIE, cookie).private()
    }

    /// For an answer that holds a secret, or depends on the time or the machine: no cache may keep it.
    #[must_use]
    pub fn private(self) -> Self {
        Self {
            shared: false,
            ..self
        }
    }

    pub fn status(&self) -> StatusCode {
        self.status
    }

    pub fn into_body(self) -> Vec<u8> {
        self.body
    }

    pub fn into_response(self, personal: bool) -> HttpResponse {
        let mut response = HttpResponse::build(self.status);
        if self.shared && !personal {
            response
                .insert_header((header::CACHE_CONTROL, "no-cache"))
                .insert_header((header::VARY, "Cookie, Accept-Language"));
        } else {
            response.insert_header((header::CACHE_CONTROL, "no-store"));
        }
        for header in self.headers {
            response.insert_header(header);
        }
        response.body(self.body)
    }
}
