//! The secret printed for each seat of a result slip.
//!
//! It signs the seat together with both players, so it is stored nowhere and dies when the board is re-paired.

use hmac::{Hmac, KeyInit, Mac};
use itertools::Itertools;
use sha2::Sha256;

use crate::app::{Caller, Error, Result};
use crate::domain::id::{EventId, PlayerId};
use crate::domain::outcome::Side;
use crate::domain::role::Role;
use crate::store::{Db, site};

/// Too many to guess, and few enough for a small QR code.
const SIGNATURE_BYTES: usize = 12;

/// Signs the slips of one event.
pub struct Slips {
    event: EventId,
    key: Hmac<Sha256>,
}

/// What a scanned code claims, before its signature is checked.
pub(super) struct Claim {
    pub event: EventId,
    pub round: u16,
    pub board: u32,
    pub seat: Side,
    signature: [u8; SIGNATURE_BYTES],
}

impl Slips {
    pub fn of(caller: &Caller, slug: &str) -> Result<Self> {
        caller.read(|db| {
            let event = caller
                .permitted_event(db, slug, Some(Role::Helper), None)?
                .event;
            Self::load(db, event.id())
        })
    }

    pub(in crate::app) fn load(db: &mut Db, event: EventId) -> Result<Self> {
        let key = Hmac::new_from_slice(site::secret(db)?.as_bytes())
            .map_err(|error| Error::Fault(error.to_string()))?;
        Ok(Self { event, key })
    }

    pub fn code(&self, round: u16, board: u32, players: [PlayerId; 2], seat: Side) -> String {
        let signature = self
            .signer(round, board, players, seat)
            .finalize()
            .into_bytes();
        format!(
            "{}-{round}-{board}-{}-{}",
            self.event,
            seat.index(),
            hex::encode(&signature[..SIGNATURE_BYTES])
        )
    }

    pub(super) fn signed(&self, claim: &Claim, players: [PlayerId; 2]) -> bool {
        self.signer(claim.round, claim.board, players, claim.seat)
            .verify_truncated_left(&claim.signature)
            .is_ok()
    }

    fn signer(
        &self,
        round: u16,
        board: u32,
        [first, second]: [PlayerId; 2],
        seat: Side,
    ) -> Hmac<Sha256> {
        self.key.clone().chain_update(format!(
            "{} {round} {board} {first} {second} {seat}",
            self.event
        ))
    }
}

impl Claim {
    pub fn parse(code: &str) -> Option<Self> {
        let [event, round, board, seat, signature] = code.split('-').collect_array()?;
        Some(Self {
            event: EventId(event.parse().ok()?),
            round: round.parse().ok()?,
            board: board.parse().ok()?,
            seat: *Side::BOTH.get(seat.parse::<usize>().ok()?)?,
            signature: hex::decode(signature).ok()?.try_into().ok()?,
        })
    }
}
