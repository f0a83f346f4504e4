//! Who is asking, and what they may do.

pub mod accounts;
pub(super) mod actor;
pub mod device;
pub mod invitations;
pub(super) mod limits;
pub mod links;
pub(super) mod secret;
pub mod sign_in;
pub mod staff;
pub mod tokens;
