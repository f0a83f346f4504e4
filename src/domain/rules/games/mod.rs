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
mod prelude;
pub mod songo;
pub mod tchuka_ruma;
pub mod togyzkumalak;
