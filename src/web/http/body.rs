//! Reading what a request sends, up to what its sender may.

use actix_multipart::Multipart;
use actix_web::HttpRequest;
use actix_web::web::Payload;
use futures_util::TryStreamExt;

use super::fields::Fields;
use super::request::{Request, Upload};
use crate::app::{Actor, Error, Result};
use crate::domain::name;
use crate::formats::text::{LARGEST_FILE, LARGEST_FILE_MB};
use crate::message;

/// What someone who has not signed in may send: far more than any game record.
const VISITOR_MB: usize = 1;

/// For the other fields that come with a file.
const SPARE_BYTES: usize = 64 << 10;
/// Charged for each part's headers, so that there cannot be endlessly many empty parts.
const BYTES_A_PART: usize = 256;

#[derive(Clone, Copy)]
struct Allowance {
    megabytes: usize,
}

impl Allowance {
    fn of(actor: &Actor) -> Self {
        let megabytes = match actor {
            Actor::Visitor => VISITOR_MB,
            _ => LARGEST_FILE_MB,
        };
        Self { megabytes }
    }

    fn bytes(self) -> usize {
        (self.megabytes << 20) + SPARE_BYTES
    }

    fn exceeded(self) -> Error {
        Error::TooLarge {
            megabytes: self.megabytes,
        }
    }
}

/// Fills in the form, upload or body of a request whose sender has been identified. Returns the size of what was sent.
pub async fn read(request: &mut Request, http: &HttpRequest, payload: Payload) -> Result<usize> {
    if http.method().is_safe() {
        return Ok(0);
    }
    let allowance = Allowance::of(&request.caller.actor);
    let declared_size = request
        .header("content-length")
        .and_then(|length| length.parse::<usize>().ok());
    if declared_size.is_some_and(|size| size > allowance.bytes()) {
        return Err(allowance.exceeded());
    }
    let is_multipart = request
        .header("content-type")
        .is_some_and(|kind| kind.starts_with("multipart/form-data"));
    if is_multipart && !request.is_api() {
        read_parts(request, Multipart::new(http.headers(), payload), allowance).await
    } else {
        read_whole(request, payload, allowance).await
    }
}

async fn read_whole(
    request: &mut Request,
    payload: Payload,
    allowance: Allowance,
) -> Result<usize> {
    request.body = payload
        .to_bytes_limited(allowance.bytes())
        .await
        .map_err(|_| allowance.exceeded())?
        .map_err(|_| unreadable())?;
    if !request.is_api() {
        request.form = Fields::parse(&request.body).ok_or_else(|| allowance.exceeded())?;
    }
    Ok(request.body.len())
}

async fn read_parts(
    request: &mut Request,
    mut parts: Multipart,
    allowance: Allowance,
) -> Result<usize> {
    let mut left = allowance.bytes();
    while let Some(mut part) = parts.try_next().await.map_err(|_| unreadable())? {
        let bytes = part
            .bytes(left.min(LARGEST_FILE))
            .await
            .map_err(|_| allowance.exceeded())?
            .map_err(|_| unreadable())?;
        left = left
            .checked_sub(bytes.len() + BYTES_A_PART)
            .ok_or_else(|| allowance.exceeded())?;
        let file_name = part
            .content_disposition()
            .and_then(|disposition| disposition.get_filename());
        match file_name {
            // A file field left blank is still sent.
            Some("") => {}
            Some(file_name) => {
                let name = name::tidy(file_name);
                request.upload = Some(Upload { name, bytes });
            }
            None => request.form.push(
                part.name().unwrap_or_default(),
                String::from_utf8_lossy(&bytes),
            ),
        }
    }
    Ok(allowance.bytes() - left)
}

fn unreadable() -> Error {
    message!("error-unreadable-request").into()
}
