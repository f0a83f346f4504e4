//! Bao la Kiswahili, in Donkers' reading, with the other readings as options.
//!
//! Pits are numbered as in the other four-row games: Bao's front pits 1 to 8 are 16 down to 9, and the house is 12.

use strum::VariantArray;

use super::four_rows::{facing, front_row, is_front, lose_without_move};
use super::prelude::*;

const PITS: usize = 16;
const HOUSE: usize = 12;
const ACTIVE_HOUSE: u16 = 6;
const TAX: u16 = 2;

#[derive(Debug, Default)]
pub struct Bao {
    house_in_mtaji: HouseInMtaji,
    singles: Singles,
    small_house: SmallHouse,
    takasia: bool,
    finish_move: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "snake_case")]
enum HouseInMtaji {
    #[default]
    None,
    StopsTakasa,
}

/// What lets a takasa start from a single seed while a larger pit is there.
#[derive(Clone, Copy, Debug, Default, EnumString)]
#[strum(serialize_all = "snake_case")]
enum Singles {
    #[default]
    HouseOwned,
    HouseActive,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "snake_case")]
enum SmallHouse {
    #[default]
    SowAll,
    Tax,
}

pub fn rules(options: &Ruleset) -> Bao {
    Bao {
        house_in_mtaji: options.get("house_in_mtaji"),
        singles: options.get("singles"),
        small_house: options.get("small_house"),
        takasia: options.get("takasia"),
        finish_move: options.get("finish_move"),
    }
}

pub const fn house(side: Side) -> Cell {
    side.index() * PITS + HOUSE - 1
}

fn has_active_house(position: &Position, side: Side) -> bool {
    position.houses[side.index()] && position[house(side)] >= ACTIVE_HOUSE
}

/// The first stage, while the mover has seeds in hand. The second is mtaji.
fn is_namua(position: &Position) -> bool {
    position[store(position.to_move)] > 0
}

fn front_pits_with(position: &Position, side: Side, fewest_seeds: u16) -> usize {
    front_row(position, side)
        .iter()
        .filter(|&&seeds| seeds >= fewest_seeds)
        .count()
}

/// If this pit is a marker, an occupied front pit that faces an occupied pit, the pit that it faces.
fn prey(position: &Position, pit: Cell) -> Option<Cell> {
    facing(position, pit)
        .map(|[front, _]| front)
        .filter(|&front| position[pit] > 0 && position[front] > 0)
}

pub fn enters_capturing(position: &Position, number: u8) -> bool {
    is_namua(position)
        && position
            .cell(position.to_move, number)
            .is_some_and(|pit| prey(position, pit).is_some())
}

/// The pit that a mtaji move takes first, if it is a capturing move.
fn mtaji_prey(position: &Position, origin: Cell, way: Way) -> Option<Cell> {
    let seeds = Some(usize::from(position[origin])).filter(|seeds| (2..PITS).contains(seeds))?;
    let steps = if way == Way::Anticlockwise {
        seeds
    } else {
        PITS - seeds
    };
    prey(position, origin / PITS * PITS + (origin + steps) % PITS)
}

fn all_mtaji_prey(position: &Position, side: Side) -> impl Iterator<Item = Cell> {
    let moves = position
        .pits(side)
        .flat_map(|pit| Way::VARIANTS.iter().map(move |&way| (pit, way)));
    moves.filter_map(|(pit, way)| mtaji_prey(position, pit, way))
}

/// Seeds captured in the two pits at either end of the row must enter at that end.
pub const fn forced_way(number: usize) -> Option<Way> {
    match number {
        9 | 10 => Some(Way::Anticlockwise),
        15 | 16 => Some(Way::Clockwise),
        _ => None,
    }
}

/// A takasa from a kichwa that is the only occupied front pit may not go towards the back row.
fn check_front_row_is_kept(position: &Position, origin: Cell, way: Way) -> Result<(), Refusal> {
    let leaves = matches!(
        (position.number(origin), way),
        (9, Way::Clockwise) | (16, Way::Anticlockwise)
    );
    if leaves && front_pits_with(position, position.to_move, 1) == 1 {
        Err(Refusal::MustKeepFrontRow)
    } else {
        Ok(())
    }
}

/// What the hand does next.
#[derive(Clone, Copy)]
enum Lap {
    Lift(Cell),
    Tax(Cell),
    Capture { marker: Cell, prey: Cell },
}

/// A move in progress.
struct Turn {
    way: Way,
    namua: bool,
    capturing: bool,
    /// The player has asked for a safari, and it has not come yet.
    wants_safari: bool,
    ignores_block: bool,
}

impl Bao {
    /// Adds a seed from the hand.
    fn start_namua(
        &self,
        table: &mut Table,
        origin: Cell,
        way: Option<Way>,
    ) -> Result<(Lap, Way), Refusal> {
        let mover = table.to_move;
        if !is_front(table, origin) {
            return Err(Refusal::MustStartInFront);
        }
        let start = if let Some(prey) = prey(table, origin) {
            let way = match (forced_way(table.number(origin)), way) {
                (Some(forced), Some(way)) if forced != way => return Err(Refusal::WrongKichwa),
                (forced, way) => forced.or(way).ok_or(Refusal::DirectionMissing)?,
            };
            (
                Lap::Capture {
                    marker: origin,
                    prey,
                },
                way,
            )
        } else if table.pits(mover).any(|pit| prey(table, pit).is_some()) {
            return Err(Refusal::MustCapture);
        } else {
            let way = way.ok_or(Refusal::DirectionMissing)?;
            check_front_row_is_kept(table, origin, way)?;
            (self.namua_takasa(table, origin)?, way)
        };
        table[store(mover)] -= 1;
        table.sow(1, origin, |pit| pit);
        Ok(start)
    }

    fn namua_takasa(&self, position: &Position, origin: Cell) -> Result<Lap, Refusal> {
        let mover = position.to_move;
        let (owned, active) = (
            position.houses[mover.index()],
            has_active_house(position, mover),
        );
        if origin == house(mover) && owned {
            match (front_pits_with(position, mover, 1), active) {
                (1, _) if active || self.small_house == SmallHouse::Tax => {
                    return Ok(Lap::Tax(origin));
                }
                (_, true) => return Err(Refusal::HouseStays),
                _ => {}
            }
        }
        let singles_are_free = match self.singles {
            Singles::HouseOwned => owned,
            Singles::HouseActive => active,
        };
        if position[origin] == 1 && !singles_are_free && front_pits_with(position, mover, 2) > 0 {
            return Err(Refusal::SingleSeed);
        }
        Ok(Lap::Lift(origin))
    }

    /// Tells whether the move is a capturing move.
    fn check_mtaji(position: &Position, origin: Cell, way: Way) -> Result<bool, Refusal> {
        let mover = position.to_move;
        if position[origin] < 2 {
            Err(Refusal::SingleSeed)
        } else if mtaji_prey(position, origin, way).is_some() {
            Ok(true)
        } else if all_mtaji_prey(position, mover).next().is_some() {
            Err(Refusal::MustCapture)
        } else if position.marked == Some(origin) {
            Err(Refusal::Blocked)
        } else if !is_front(position, origin) && front_pits_with(position, mover, 2) > 0 {
            Err(Refusal::MustStartInFront)
        } else {
            check_front_row_is_kept(position, origin, way).map(|()| false)
        }
    }

    /// Sows one lap. There is no landing pit if a capture has won the game and is left unsown.
    fn sow(&self, table: &mut Table, turn: &mut Turn, lap: Lap) -> Option<Cell> {
        let mover = table.to_move;
        let (hand, from) = match lap {
            Lap::Lift(pit) => (table.lift(pit), pit),
            Lap::Tax(pit) => {
                table[pit] -= TAX;
                (TAX, pit)
            }
            Lap::Capture { marker, prey } => {
                turn.way = forced_way(table.number(marker)).unwrap_or(turn.way);
                // The back pit from which the sowing comes round into the kichwa.
                let behind_kichwa = if turn.way == Way::Clockwise {
                    0
                } else {
                    PITS / 2 - 1
                };
                if !turn.namua && self.house_in_mtaji == HouseInMtaji::None {
                    table.houses = [false; 2];
                }
                (table.seize(prey), table.pits(mover).start + behind_kichwa)
            }
        };
        table.houses = Side::BOTH.map(|side| table.houses[side.index()] && table[house(side)] > 0);
        let has_won =
            matches!(lap, Lap::Capture { .. }) && front_pits_with(table, mover.other(), 1) == 0;
        (!has_won || self.finish_move)
            .then(|| table.sow(hand, from, track::own_pits(PITS, mover, turn.way)))
    }

    fn after_sowing(&self, position: &Position, turn: &mut Turn, landing: Cell) -> Option<Lap> {
        let mover = position.to_move;
        let ignores_block = std::mem::take(&mut turn.ignores_block);
        if position[landing] == 1 {
            return None;
        }
        if turn.capturing
            && let Some(prey) = prey(position, landing)
        {
            return Some(Lap::Capture {
                marker: landing,
                prey,
            });
        }
        if position.marked == Some(landing) && !ignores_block {
            return None;
        }
        let stops = landing == house(mover)
            && has_active_house(position, mover)
            && match (turn.namua, turn.capturing) {
                (true, true) => !std::mem::take(&mut turn.wants_safari),
                (true, false) => true,
                (false, true) => false,
                (false, false) => self.house_in_mtaji == HouseInMtaji::StopsTakasa,
            };
        (!stops).then_some(Lap::Lift(landing))
    }

    /// After a takasa, the one pit that the mover threatens and the opponent cannot answer with a capture.
    fn takasia(&self, position: &Position) -> Option<Cell> {
        let (mover, opponent) = (position.to_move, position.to_move.other());
        if !self.takasia
            || position.stores() != [0; 2]
            || all_mtaji_prey(position, opponent).next().is_some()
        {
            return None;
        }
        let mut threatened = all_mtaji_prey(position, mover);
        let pit = threatened
            .next()
            .filter(|&first| threatened.all(|other| other == first))?;
        let house_is_safe = match self.house_in_mtaji {
            HouseInMtaji::None => position.houses[opponent.index()],
            HouseInMtaji::StopsTakasa => has_active_house(position, opponent),
        };
        let exempt = (pit == house(opponent) && house_is_safe)
            || front_pits_with(position, opponent, 1) == 1
            || (position[pit] >= 2 && front_pits_with(position, opponent, 2) == 1);
        (!exempt).then_some(pit)
    }

    fn play_turn(
        &self,
        table: &mut Table,
        origin: Cell,
        way: Option<Way>,
        safari: bool,
    ) -> Result<(), Refusal> {
        let (mover, namua) = (table.to_move, is_namua(table));
        let (first, way, capturing) = if namua {
            let (first, way) = self.start_namua(table, origin, way)?;
            (first, way, matches!(first, Lap::Capture { .. }))
        } else {
            let way = way.ok_or(Refusal::DirectionMissing)?;
            (
                Lap::Lift(origin),
                way,
                Self::check_mtaji(table, origin, way)?,
            )
        };
        let ignores_block =
            origin == house(mover) && self.house_in_mtaji == HouseInMtaji::StopsTakasa;
        let mut turn = Turn {
            way,
            namua,
            capturing,
            wants_safari: safari,
            ignores_block,
        };
        table.relay(first, |table, lap| {
            let landing = self.sow(table, &mut turn, lap)?;
            self.after_sowing(table, &mut turn, landing)
        })?;
        if turn.wants_safari {
            return Err(Refusal::NoSafari);
        }
        table.marked = if capturing { None } else { self.takasia(table) };
        table.pass_turn();
        Ok(())
    }
}

impl Rules for Bao {
    fn start(&self) -> Position {
        let mut start = Position::filled(PITS, 0);
        for side in Side::BOTH {
            (
                start[house(side)],
                start[house(side) - 1],
                start[house(side) - 2],
            ) = (6, 2, 2);
            start[store(side)] = 22;
        }
        start.houses = [true; 2];
        start
    }

    fn shape(&self) -> Shape {
        Shape::FourRowsWithHands
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        table.attempt(|table| self.play_turn(table, origin, None, false))
    }

    fn play_special(&self, table: &mut Table, chosen: &Move) -> Result<(), Refusal> {
        let Move::Directed { pit, way, safari } = *chosen else {
            return Err(Refusal::NotInThisGame);
        };
        table.attempt(|table| self.play_turn(table, table.origin(table.to_move, pit)?, way, safari))
    }

    fn candidates(&self, position: &Position) -> Vec<Move> {
        let mut candidates = Vec::new();
        for origin in position
            .pits(position.to_move)
            .filter(|&pit| position[pit] > 0)
        {
            let pit = position.number(origin) as u8;
            let captures = enters_capturing(position, pit);
            let is_forced = captures && forced_way(pit.into()).is_some();
            let ways: &[_] = if is_forced {
                &[None]
            } else {
                &[Some(Way::Anticlockwise), Some(Way::Clockwise)]
            };
            let safaris: &[_] = if captures { &[false, true] } else { &[false] };
            candidates.extend(
                itertools::iproduct!(ways, safaris).map(|(&way, &safari)| Move::Directed {
                    pit,
                    way,
                    safari,
                }),
            );
        }
        candidates
    }

    fn judge(&self, table: &mut Table, mover: Side) {
        match [mover.other(), mover]
            .into_iter()
            .find(|&side| front_pits_with(table, side, 1) == 0)
        {
            Some(loser) => table.finish(Outcome::won_by(loser.other()), EndReason::FrontRowEmpty),
            None => lose_without_move(self, table),
        }
    }

    fn repetition(&self) -> Repetition {
        Repetition::Never
    }
}
