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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum HouseInMtaji {
    #[default]
    None,
    StopsTakasa,
}

/// What lets a takasa start from a single seed while a larger pit is there.
#[derive(Clone, Copy, Debug, Default)]
enum Singles {
    #[default]
    HouseOwned,
    HouseActive,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum SmallHouse {
    #[default]
    SowAll,
    Tax,
}

const HOUSE_IN_MTAJI: Words<HouseInMtaji> = words!("house_in_mtaji", "rules-bao-house", [
    "none" => HouseInMtaji::None,
    "stops_takasa" => HouseInMtaji::StopsTakasa,
]);
const SINGLES: Words<Singles> = words!("singles", "rules-bao-singles", [
    "house_owned" => Singles::HouseOwned,
    "house_active" => Singles::HouseActive,
]);
const SMALL_HOUSE: Words<SmallHouse> = words!("small_house", "rules-bao-small-house", [
    "sow_all" => SmallHouse::SowAll,
    "tax" => SmallHouse::Tax,
]);
const TAKASIA: Switch = Switch::on("takasia", "rules-bao-takasia");
const FINISH_MOVE: Switch = Switch::off("finish_move", "rules-bao-finish");
pub const OPTIONS: &[RuleOption] = &[
    HOUSE_IN_MTAJI.option,
    SINGLES.option,
    SMALL_HOUSE.option,
    TAKASIA.option,
    FINISH_MOVE.option,
];

pub fn rules(choices: &Choices) -> Bao {
    Bao {
        house_in_mtaji: HOUSE_IN_MTAJI.read(choices),
        singles: SINGLES.read(choices),
        small_house: SMALL_HOUSE.read(choices),
        takasia: TAKASIA.read(choices),
        finish_move: FINISH_MOVE.read(choices),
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
        .map(|pits| pits.front)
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
    let seeds = usize::from(position[origin]);
    if !(2..PITS).contains(&seeds) {
        return None;
    }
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
        let owned = position.houses[mover.index()];
        let active = has_active_house(position, mover);
        if origin == house(mover) && owned {
            let is_alone = front_pits_with(position, mover, 1) == 1;
            if is_alone && (active || self.small_house == SmallHouse::Tax) {
                return Ok(Lap::Tax(origin));
            }
            if active {
                return Err(Refusal::HouseStays);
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
        if has_won && !self.finish_move {
            return None;
        }
        Some(table.sow(hand, from, track::own_pits(PITS, mover, turn.way)))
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
        let is_in_house = landing == house(mover) && has_active_house(position, mover);
        if is_in_house && turn.namua && turn.capturing && turn.wants_safari {
            turn.wants_safari = false;
        } else if is_in_house && self.house_stops(turn) {
            return None;
        }
        Some(Lap::Lift(landing))
    }

    /// Whether a lap that ends in the active house ends the move, safaris aside.
    fn house_stops(&self, turn: &Turn) -> bool {
        turn.namua || (!turn.capturing && self.house_in_mtaji == HouseInMtaji::StopsTakasa)
    }

    /// After a takasa, the one pit that the mover threatens and the opponent cannot answer with a capture.
    fn takasia(&self, position: &Position) -> Option<Cell> {
        let mover = position.to_move;
        let opponent = position.to_move.other();
        if !self.takasia
            || position.stores() != [0; 2]
            || all_mtaji_prey(position, opponent).next().is_some()
        {
            return None;
        }
        let mut threatened = all_mtaji_prey(position, mover);
        let pit = threatened.next()?;
        if threatened.any(|other| other != pit) {
            return None;
        }
        let house_is_safe = match self.house_in_mtaji {
            HouseInMtaji::None => position.houses[opponent.index()],
            HouseInMtaji::StopsTakasa => has_active_house(position, opponent),
        };
        let exempt = (pit == house(opponent) && house_is_safe)
            || front_pits_with(position, opponent, 1) == 1
            || (position[pit] >= 2 && front_pits_with(position, opponent, 2) == 1);
        if exempt { None } else { Some(pit) }
    }

    fn play_turn(
        &self,
        table: &mut Table,
        origin: Cell,
        way: Option<Way>,
        safari: bool,
    ) -> Result<(), Refusal> {
        let mover = table.to_move;
        let namua = is_namua(table);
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
            start[house(side)] = 6;
            start[house(side) - 1] = 2;
            start[house(side) - 2] = 2;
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

#[cfg(test)]
mod tests {
    use crate::domain::rules::Refusal;
    use crate::domain::rules::worked::{START, check};

    #[test]
    fn a_takasa_adds_a_seed_from_the_hand_and_spares_the_house() {
        check(
            "bao",
            START,
            "10+",
            Ok("11:3 12:7h 13:1 / 10:2 11:2 12:6h | 21 22 | N"),
        );
        check("bao", START, "12+", Err(Refusal::HouseStays));
    }

    #[test]
    fn a_capture_is_compulsory_and_from_the_middle_enters_at_either_end() {
        let before = "9:1 13:1 / 10:1 12:2 | 29 30 | S";
        check("bao", before, "13+", Ok("9:2 10:1 13:2 / 10:1 | 28 30 | N"));
        check(
            "bao",
            before,
            "13-",
            Ok("9:1 13:2 15:1 16:1 / 10:1 | 28 30 | N"),
        );
        check("bao", before, "9+", Err(Refusal::MustCapture));
    }

    #[test]
    fn a_capture_near_an_end_enters_at_that_end() {
        let before = "15:1 / 10:2 11:1 | 30 30 | S";
        check(
            "bao",
            before,
            "15",
            Ok("12:1 13:1 14:1 16:1 / 11:1 | 29 30 | N"),
        );
        check("bao", before, "15+", Err(Refusal::WrongKichwa));
    }

    #[test]
    fn a_capturing_move_stops_in_the_house_or_goes_on_safari() {
        let before = "12:6h 14:1 / 9:1 11:4 | 26 26 | S";
        check(
            "bao",
            before,
            "14+",
            Ok("9:1 10:1 11:1 12:7h 14:2 / 9:1 | 25 26 | N"),
        );
        check(
            "bao",
            before,
            "14+>",
            Ok("1:1 2:1 3:1 9:1 10:1 11:1 13:1 14:3 15:1 16:1 / 9:1 | 25 26 | N"),
        );
    }

    #[test]
    fn a_lone_house_is_taxed_two_seeds() {
        check(
            "bao",
            "12:8h / 9:2 | 27 27 | S",
            "12+",
            Ok("12:7h 13:1 14:1 / 9:2 | 26 27 | N"),
        );
    }

    #[test]
    fn a_small_lone_house_is_sown_whole_or_by_option_taxed() {
        let before = "12:3h / 9:1 | 30 30 | S";
        check(
            "bao",
            before,
            "12+",
            Ok("13:1 14:1 15:1 16:1 / 9:1 | 29 30 | N"),
        );
        check(
            "bao small_house=tax",
            before,
            "12+",
            Ok("12:2h 13:1 14:1 / 9:1 | 29 30 | N"),
        );
    }

    #[test]
    fn a_single_seed_may_start_while_the_house_is_owned_or_by_option_active() {
        let before = "9:1 12:3h / 9:2 | 29 29 | S";
        check("bao", before, "9+", Ok("10:1 11:1 12:3h / 9:2 | 28 29 | N"));
        check(
            "bao singles=house_active",
            before,
            "9+",
            Err(Refusal::SingleSeed),
        );
        check(
            "bao",
            "9:1 12:3 / 9:2 | 29 29 | S",
            "9+",
            Err(Refusal::SingleSeed),
        );
    }

    #[test]
    fn in_mtaji_the_house_stops_a_takasa_only_by_option() {
        let before = "2:24 10:2 12:6h / 3:30 9:2 | 0 0 | S";
        check(
            "bao",
            before,
            "10+",
            Ok("1:1 2:25 3:1 11:1 13:1 14:1 15:1 16:1 / 3:30 9:2 | 0 0 | N"),
        );
        check(
            "bao house_in_mtaji=stops_takasa",
            before,
            "10+",
            Ok("2:24 11:1 12:7h / 3:30 9:2 | 0 0 | N"),
        );
    }

    #[test]
    fn takasia_blocks_the_one_pit_under_threat() {
        // The takasa puts a seed in pit 10, which pit 6 can reach and which faces North's 15.
        let before = "1:24 6:4 12:2 / 3:30 9:2 15:2 | 0 0 | S";
        check("bao", before, "12- 15-", Err(Refusal::Blocked));
        check(
            "bao takasia=false",
            before,
            "12- 15-",
            Ok("1:24 6:4 10:1 11:1 / 3:30 9:2 13:1 14:1 | 0 0 | S"),
        );
    }

    #[test]
    fn the_winning_capture_is_sown_only_by_option() {
        let before = "13:1 / 2:1 12:2 | 30 30 | S";
        check(
            "bao",
            before,
            "13+",
            Ok("13:2 / 2:1 | 29 30 | 1-0 front_row_empty"),
        );
        check(
            "bao finish_move=true",
            before,
            "13+",
            Ok("9:1 10:1 13:2 / 2:1 | 29 30 | 1-0 front_row_empty"),
        );
    }
}
