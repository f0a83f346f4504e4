//! What an answer costs after its handler has returned: compressing it, and holding it until the client has read it.

use std::convert::Infallible;
use std::sync::Arc;

use actix_web::body::{self, BodySize, BoxBody, MessageBody, SizedStream};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::error;
use actix_web::middleware::Next;
use actix_web::web::{Bytes, Data};
use futures_util::stream;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::lanes::Turn;
use super::request::{Presenter, Request};
use super::state::State;
use crate::app::{Error, Result};

/// An answer no larger is sent whole, and needs no room in the [`Outbox`].
const PIECE_BYTES: usize = 64 << 10;
const OUTBOX_BYTES: usize = 64 << 20;

/// Room for visitors' large answers, from when they are made until no client and no cache holds them.
pub struct Outbox(Arc<Semaphore>);

struct Parcel {
    bytes: Bytes,
    _room: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Parcel {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Default for Outbox {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(OUTBOX_BYTES)))
    }
}

impl Outbox {
    fn admit(&self, bytes: Bytes) -> Result<Bytes> {
        if bytes.len() <= PIECE_BYTES {
            return Ok(bytes);
        }
        // However large an answer is, it must fit beside a full page cache.
        let size = bytes.len().min(OUTBOX_BYTES / 2);
        match Arc::clone(&self.0).try_acquire_many_owned(size as u32) {
            Ok(room) => Ok(Bytes::from_owner(Parcel { bytes, _room: room })),
            Err(_) => Err(Error::Busy),
        }
    }
}

/// Compresses an answer that carries its [`Turn`] before giving the turn up. A slow reader then holds up no lane.
pub async fn finish_in_turn<P: Presenter>(
    state: Data<State>,
    outbox: Data<Outbox>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let mut response = next.call(request).await?.map_into_boxed_body();
    let Some(turn) = response.response_mut().extensions_mut().remove::<Turn>() else {
        return Ok(response);
    };
    let (request, response) = response.into_parts();
    let (head, body) = response.into_parts();
    let bytes = whole(body).await?;
    drop(turn);
    let response = match outbox.admit(bytes) {
        Ok(bytes) => head.set_body(BoxBody::new(bytes)),
        Err(error) => P::from(Request::new(&request, &state))
            .error_reply(error)
            .into_response(true),
    };
    Ok(ServiceResponse::new(request, response))
}

/// actix copies what it is given into a buffer of the connection's own, which never shrinks.
pub async fn send_in_pieces(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let response = next.call(request).await?.map_into_boxed_body();
    Ok(response.map_body(|_, body| in_pieces(body)))
}

fn in_pieces(body: BoxBody) -> BoxBody {
    let is_large = matches!(body.size(), BodySize::Sized(size) if size > PIECE_BYTES as u64);
    if !is_large {
        return body;
    }
    let bytes = match body.try_into_bytes() {
        Ok(bytes) => bytes,
        Err(body) => return body,
    };
    let size = bytes.len();
    let pieces = (0..size)
        .step_by(PIECE_BYTES)
        .map(move |start| Ok::<_, Infallible>(bytes.slice(start..size.min(start + PIECE_BYTES))));
    BoxBody::new(SizedStream::new(size as u64, stream::iter(pieces)))
}

/// Makes no copy of a body that is whole already, so that it keeps its room in the [`Outbox`].
pub async fn whole(body: BoxBody) -> actix_web::Result<Bytes> {
    match body.try_into_bytes() {
        Ok(bytes) => Ok(bytes),
        Err(body) => body::to_bytes(body)
            .await
            .map_err(error::ErrorInternalServerError),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[actix_web::test]
    async fn an_answer_holds_its_room_until_it_has_been_sent() {
        let outbox = Outbox::default();
        let half = Bytes::from(vec![7; OUTBOX_BYTES / 2]);
        let send = || in_pieces(BoxBody::new(outbox.admit(half.clone()).unwrap()));
        let (first, _unread) = (send(), send());
        assert!(matches!(outbox.admit(half.clone()), Err(Error::Busy)));
        assert!(outbox.admit(half.slice(..PIECE_BYTES)).is_ok());

        assert!(whole(first).await.unwrap() == half);
        assert!(outbox.admit(half).is_ok());
    }
}
