//! A file for each game, to be read beside its rules.

pub mod ayoayo;
pub mod bao;
pub mod bao_kujifunza;
pub mod bohnenspiel;
pub mod congkak;
pub mod el_arnab;
mod four_rows;
pub mod gabata;
pub mod hoyito;
pub mod hybrid_kalah;
pub mod kalah;
pub mod mandoli;
pub mod mangala;
pub mod omweso;
pub mod ouril;
pub mod oware;
pub mod owela;
mod own_seed;
pub mod pallanguzhi;
pub mod songo;
pub mod tchuka_ruma;
pub mod togyzkumalak;

/// What every game's file needs.
mod prelude {
    pub use strum::EnumString;

    pub use crate::domain::outcome::{Outcome, Side};
    pub use crate::domain::rules::board::Shape;
    pub(in crate::domain::rules) use crate::domain::rules::engine::{Repetition, Rules, each_pit};
    pub use crate::domain::rules::moves::{Move, Refusal, Way};
    pub(in crate::domain::rules) use crate::domain::rules::position::{
        Cell, EndReason, Position, store,
    };
    pub use crate::domain::rules::ruleset::Ruleset;
    pub(in crate::domain::rules) use crate::domain::rules::table::Table;
    pub(in crate::domain::rules) use crate::domain::rules::track;
}
