//! Passwords, and the random secrets in cookies, links and tokens. Only their hashes are stored.

use std::sync::{Mutex, PoisonError};

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use sha2::{Digest, Sha256};

use crate::app::{Error, Result};
use crate::message;

const SHORTEST_PASSWORD: usize = 10;
const LONGEST_PASSWORD: usize = 200;

/// A hash takes 19 MiB and a whole core, so a crowd signing in takes turns.
static HASHING: Mutex<()> = Mutex::new(());

pub fn generate() -> Result<String> {
    let mut bytes = [0; 20];
    getrandom::fill(&mut bytes)?;
    Ok(hex::encode(bytes))
}

/// A generated secret cannot be guessed, so a fast hash is enough.
pub fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

pub fn hash_password(password: &str) -> Result<String> {
    if !(SHORTEST_PASSWORD..=LONGEST_PASSWORD).contains(&password.chars().count()) {
        return Err(message!(
            "account-password-length",
            shortest = SHORTEST_PASSWORD,
            longest = LONGEST_PASSWORD
        )
        .into());
    }
    let _turn = HASHING.lock().unwrap_or_else(PoisonError::into_inner);
    let hash = Argon2::default()
        .hash_password(password.as_bytes())
        .map_err(|error| Error::Fault(error.to_string()))?;
    Ok(hash.to_string())
}

/// With no hash it takes as long to say no, so that timing does not tell which names have accounts.
pub fn password_matches(password: &str, hash: Option<&str>) -> bool {
    let _turn = HASHING.lock().unwrap_or_else(PoisonError::into_inner);
    match hash {
        Some(hash) => Argon2::default()
            .verify_password(password.as_bytes(), hash)
            .is_ok(),
        None => {
            std::hint::black_box(Argon2::default().hash_password(password.as_bytes()).is_ok());
            false
        }
    }
}
