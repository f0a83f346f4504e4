//! Congkak or Sungka: Kalah with relay sowing. Ohvalhu is the same game the other way round.

use super::own_seed::OwnSeed;
use super::prelude::*;

#[derive(Debug)]
pub struct Congkak {
    pits: u8,
    own_seed: OwnSeed,
    end: EndWhen,
    opening: Opening,
    shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum EndWhen {
    /// A player without seeds passes, until the board is empty.
    Pass,
    RowEmpty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Opening {
    Alternate,
    Lockstep,
}

const PITS: Number = Number::among("pits", "rules-pits", &[7, 5, 6, 8, 9]);
const OWN_SEED: Words<OwnSeed> = words!("own_seed", "rules-own-seed", [
    "with_capture" => OwnSeed::TakenWithCapture,
    "always" => OwnSeed::AlwaysTaken,
    "never" => OwnSeed::Stays,
]);
const END: Words<EndWhen> = words!("end", "rules-congkak-end", [
    "pass" => EndWhen::Pass,
    "row_empty" => EndWhen::RowEmpty,
]);
const OPENING: Words<Opening> = words!("opening", "rules-congkak-opening", [
    "alternate" => Opening::Alternate,
    "lockstep" => Opening::Lockstep,
]);
pub const OPTIONS: &[RuleOption] = &[PITS.option, OWN_SEED.option, END.option, OPENING.option];

const OHVALHU_PITS: Number = Number::among("pits", "rules-pits", &[8, 6, 7, 10]);
pub const OHVALHU_OPTIONS: &[RuleOption] = &[OHVALHU_PITS.option, OWN_SEED.option, END.option];

pub fn rules(choices: &Choices) -> Congkak {
    Congkak {
        pits: PITS.read(choices),
        own_seed: OWN_SEED.read(choices),
        end: END.read(choices),
        opening: OPENING.read(choices),
        shape: Shape::TwoRowsClockwise,
    }
}

pub fn ohvalhu(choices: &Choices) -> Congkak {
    Congkak {
        pits: OHVALHU_PITS.read(choices),
        own_seed: OWN_SEED.read(choices),
        end: END.read(choices),
        opening: Opening::Alternate,
        shape: Shape::TwoRows,
    }
}

fn track_of(position: &Position, sower: Side) -> impl track::Track + use<> {
    track::unburnt(
        track::ring_with_store(position.width, sower),
        position.burnt,
    )
}

impl Rules for Congkak {
    fn start(&self) -> Position {
        let mut start = Position::filled(self.pits.into(), self.pits.into());
        start.opening = self.opens_together().into();
        start
    }

    fn shape(&self) -> Shape {
        self.shape
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        if table.opening > 0 {
            return Err(Refusal::OpeningIsTogether);
        }
        let mover = table.to_move;
        let track = track_of(table, mover);
        table.relay(origin, |table, origin| {
            let landing = table.lap(origin, track);
            if landing == store(mover) {
                return None;
            }
            if table[landing] > 1 {
                return Some(landing);
            }
            self.own_seed.capture(table, landing, mover);
            table.pass_turn();
            None
        })
    }

    fn play_special(&self, table: &mut Table, chosen: &Move) -> Result<(), Refusal> {
        match chosen {
            Move::Together(picks) if table.opening > 0 => {
                table.attempt(|table| self.open_in_lockstep(table, picks))
            }
            _ => Err(Refusal::NotInThisGame),
        }
    }

    fn candidates(&self, position: &Position) -> Vec<Move> {
        if position.opening > 0 {
            vec![Move::Together(Vec::new())]
        } else {
            each_pit(position).collect()
        }
    }

    fn judge(&self, table: &mut Table, _: Side) {
        if self.end == EndWhen::RowEmpty && table.empty_side().is_some() {
            table.finish_sweeping_own_rows(EndReason::RowEmpty);
        } else if table.seeds_on_board() == 0 {
            table.finish_by_stores(EndReason::BoardEmpty);
        } else if table.is_empty(table.to_move) {
            table.pass_turn();
        }
    }

    fn opens_together(&self) -> bool {
        self.opening == Opening::Lockstep
    }

    fn allows_burnt_pits(&self) -> bool {
        true
    }
}

/// One player during the simultaneous opening.
struct Sower {
    side: Side,
    hand: u16,
    at: Cell,
    stopped_on_beat: Option<u32>,
}

impl Sower {
    /// Lifts the next pit of the written opening, which must be this player's choice.
    fn pick(
        side: Side,
        table: &mut Table,
        picks: &mut std::slice::Iter<'_, (Side, u8)>,
    ) -> Result<Self, Refusal> {
        match picks.next() {
            Some(&(chooser, number)) if chooser == side => {
                let at = table.origin(side, number)?;
                Ok(Self {
                    side,
                    hand: table.lift(at),
                    at,
                    stopped_on_beat: None,
                })
            }
            Some(_) => Err(Refusal::OpeningIsTogether),
            None => Err(Refusal::ChoiceMissing(side)),
        }
    }

    const fn has_landed(&self) -> bool {
        self.hand == 0 && self.stopped_on_beat.is_none()
    }
}

impl Congkak {
    /// Both players drop one seed on every beat. It ends, because every circuit puts a seed in a store.
    fn open_in_lockstep(&self, table: &mut Table, picks: &[(Side, u8)]) -> Result<(), Refusal> {
        let picks = &mut picks.iter();
        let mut sowers = [
            Sower::pick(Side::First, table, picks)?,
            Sower::pick(Side::Second, table, picks)?,
        ];
        let mut beat = 0;
        while sowers.iter().any(|sower| sower.stopped_on_beat.is_none()) {
            beat += 1;
            for sower in sowers.iter_mut().filter(|sower| sower.hand > 0) {
                sower.at = table.sow(1, sower.at, track_of(table, sower.side));
                sower.hand -= 1;
            }
            let [south, north] = &sowers;
            if south.has_landed() && north.has_landed() && south.at == north.at {
                let visitor = table.owner(south.at).other();
                sowers[visitor.index()].stopped_on_beat = Some(beat);
            }
            let in_pit = |sower: &&mut Sower| sower.has_landed() && sower.at != store(sower.side);
            let (alone, relaying): (Vec<_>, Vec<_>) = sowers
                .iter_mut()
                .filter(in_pit)
                .partition(|sower| table[sower.at] == 1);
            for sower in relaying {
                sower.hand = table.lift(sower.at);
            }
            for sower in alone {
                sower.stopped_on_beat = Some(beat);
                self.own_seed.capture(table, sower.at, sower.side);
            }
            for in_store in sowers.iter_mut().filter(|sower| sower.has_landed()) {
                if table.is_empty(in_store.side) {
                    in_store.stopped_on_beat = Some(beat);
                } else {
                    *in_store = Sower::pick(in_store.side, table, picks)?;
                }
            }
        }
        if picks.next().is_some() {
            return Err(Refusal::ChoiceSurplus);
        }
        let [south, north] = sowers.map(|sower| sower.stopped_on_beat);
        table.opening = 0;
        table.to_move = if south <= north {
            Side::First
        } else {
            Side::Second
        };
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::outcome::Side;
    use crate::domain::rules::Refusal;
    use crate::domain::rules::worked::{START, check};

    #[test]
    fn a_relay_that_ends_in_an_own_empty_pit_takes_the_pit_that_faces_it() {
        let before = "1 2 0 0 0 0 1 / 1 0 6 0 0 0 2 | 42 43 | S";
        check(
            "congkak",
            before,
            "1",
            Ok("0 0 1 1 0 0 1 / 1 0 0 0 0 0 2 | 49 43 | N"),
        );
        check(
            "congkak own_seed=never",
            before,
            "1",
            Ok("0 0 1 1 1 0 1 / 1 0 0 0 0 0 2 | 48 43 | N"),
        );
    }

    #[test]
    fn facing_an_empty_pit_the_last_seed_is_taken_only_by_option() {
        let before = "1 2 0 0 0 0 1 / 1 0 6 0 0 0 2 | 42 43 | S";
        check(
            "congkak",
            before,
            "2",
            Ok("1 0 1 1 0 0 1 / 1 0 6 0 0 0 2 | 42 43 | N"),
        );
        check(
            "congkak own_seed=always",
            before,
            "2",
            Ok("1 0 1 0 0 0 1 / 1 0 6 0 0 0 2 | 43 43 | N"),
        );
    }

    #[test]
    fn a_last_seed_in_the_store_earns_another_move() {
        check(
            "congkak pits=5",
            START,
            "1",
            Ok("0 6 6 6 6 / 5 5 5 5 5 | 1 0 | S"),
        );
        check(
            "ohvalhu",
            START,
            "1",
            Ok("0 9 9 9 9 9 9 9 / 8 8 8 8 8 8 8 8 | 1 0 | S"),
        );
        check(
            "ohvalhu pits=6",
            START,
            "1",
            Ok("0 7 7 7 7 7 / 6 6 6 6 6 6 | 1 0 | S"),
        );
    }

    #[test]
    fn an_opposing_pit_is_sown_on_too() {
        check(
            "congkak",
            "1 0 0 0 0 0 2 / 1 0 0 0 0 0 1 | 46 47 | S",
            "7",
            Ok("1 0 0 0 0 0 0 / 0 1 1 0 0 0 1 | 47 47 | N"),
        );
    }

    #[test]
    fn burnt_pits_are_passed_over() {
        check(
            "congkak",
            "1 0 0 0 0 0 2 / x x 0 0 0 0 1 | 47 47 | S",
            "7",
            Ok("1 0 0 0 0 0 0 / x x 1 0 0 0 1 | 48 47 | N"),
        );
    }

    #[test]
    fn a_player_without_seeds_passes_or_by_option_ends_the_game() {
        let before = "0 0 0 0 0 0 1 / 0 2 0 0 0 0 0 | 48 47 | S";
        check(
            "congkak",
            before,
            "7",
            Ok("0 0 0 0 0 0 0 / 0 2 0 0 0 0 0 | 49 47 | N"),
        );
        check(
            "congkak end=row_empty",
            before,
            "7",
            Ok("0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 | 49 49 | 1/2-1/2 row_empty"),
        );
        check(
            "ohvalhu end=row_empty",
            "0 0 0 0 0 0 0 1 / 0 3 0 0 0 0 0 0 | 62 62 | S",
            "8",
            Ok("0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 | 63 65 | 0-1 row_empty"),
        );
    }

    #[test]
    fn an_empty_board_ends_the_game() {
        check(
            "congkak",
            "0 0 0 0 0 0 1 / 0 0 0 0 0 0 0 | 49 48 | S",
            "7",
            Ok("0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 | 50 48 | 1-0 board_empty"),
        );
    }

    #[test]
    fn in_lockstep_both_choose_again_from_the_store_and_south_moves_on_a_tie() {
        check(
            "congkak pits=5 opening=lockstep",
            START,
            "S1/N1/S2/N2",
            Ok("1 1 7 7 7 / 1 1 7 7 7 | 2 2 | S"),
        );
        check(
            "congkak pits=5 opening=lockstep",
            START,
            "S1/N1",
            Err(Refusal::ChoiceMissing(Side::First)),
        );
        check(
            "congkak pits=5 opening=lockstep",
            START,
            "1",
            Err(Refusal::OpeningIsTogether),
        );
    }

    #[test]
    fn ohvalhu_relays_and_captures_as_congkak_does() {
        let before = "0 1 1 0 0 0 0 0 / 1 0 0 7 0 0 0 0 | 59 59 | S";
        check(
            "ohvalhu",
            before,
            "2",
            Ok("0 0 0 1 0 0 0 0 / 1 0 0 0 0 0 0 0 | 67 59 | N"),
        );
        check(
            "ohvalhu own_seed=never",
            before,
            "2",
            Ok("0 0 0 1 1 0 0 0 / 1 0 0 0 0 0 0 0 | 66 59 | N"),
        );
    }
}
