//! Songo of the Ewondo and Bulu: capture twos to fours, feed generously, and reach forty to win.

use super::prelude::*;

const PITS: usize = 7;
/// These go round the board once. Any more go only into the opposing row.
const FIRST_ROUND: u16 = 13;
const FULL_FEED: u16 = 7;
const TARGET: u16 = 40;
const FEWEST_ON_BOARD: u16 = 10;

#[derive(Debug)]
pub struct Songo;

pub fn rules(_: &Choices) -> Songo {
    Songo
}

/// The last pit may not be played with one seed, nor with two unless they capture.
fn is_too_small(position: &Position, pit: Cell) -> bool {
    position.number(pit) == PITS && position[pit] <= 2
}

fn seeds_fed(position: &Position, pit: Cell) -> u16 {
    let seeds = position[pit];
    let own_pits_ahead = (PITS - position.number(pit)) as u16;
    seeds
        .min(FIRST_ROUND)
        .saturating_sub(own_pits_ahead)
        .min(PITS as u16)
        + seeds.saturating_sub(FIRST_ROUND)
}

fn sow_and_capture(table: &mut Table, origin: Cell) {
    let mover = table.to_move;
    let seeds = table[origin];
    let opposing = table.pits(mover.other());
    let mut dropped = 0;
    let landing = table.lap(origin, |pit| {
        dropped += 1;
        match dropped {
            ..=FIRST_ROUND => track::ring(PITS)(pit),
            _ => opposing.start + usize::from(dropped - FIRST_ROUND - 1) % PITS,
        }
    });
    if landing != opposing.start {
        let chain = table.opposing_chain(landing, |seeds| matches!(seeds, 2..=4));
        if !table.is_grand_slam(chain.clone()) {
            for pit in chain.rev() {
                table.capture(pit, mover);
            }
        }
    } else if seeds > FIRST_ROUND {
        let others = table[landing] - 1;
        table[landing] = 1;
        table.capture(landing, mover);
        table[landing] = others;
    }
}

/// A move while the opposing row is empty.
fn feed(table: &mut Table, origin: Cell) -> Result<(), Refusal> {
    let allowed = table
        .pits(table.to_move)
        .filter(|&pit| !is_too_small(table, pit));
    let most = allowed.map(|pit| seeds_fed(table, pit)).max().unwrap_or(0);
    match seeds_fed(table, origin) {
        0 => return Err(Refusal::MustFeed),
        _ if most == 0 => table.collect(origin, table.to_move.other()),
        _ if is_too_small(table, origin) => return Err(Refusal::LastPitTooSmall),
        fed if fed < most.min(FULL_FEED) => return Err(Refusal::MustFeedMore),
        _ => sow_and_capture(table, origin),
    }
    Ok(())
}

/// A larger store is not enough to win.
fn draw_below_target(table: &mut Table, reason: EndReason) {
    table.finish_sweeping_own_rows(reason);
    if !table.a_store_holds(TARGET) {
        table.finish(Outcome::Draw, reason);
    }
}

impl Rules for Songo {
    fn start(&self) -> Position {
        Position::filled(PITS, 5)
    }

    fn shape(&self) -> Shape {
        Shape::TwoRowsClockwise
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        let captures = |copy: &mut Table| {
            sow_and_capture(copy, origin);
            copy.notes.captured
        };
        if table.is_empty(table.to_move.other()) {
            feed(table, origin)?;
        } else if is_too_small(table, origin) && !table.trial(captures) {
            return Err(Refusal::LastPitTooSmall);
        } else {
            sow_and_capture(table, origin);
        }
        table.pass_turn();
        Ok(())
    }

    fn judge(&self, table: &mut Table, _: Side) {
        if table.a_store_holds(TARGET) {
            table.finish_by_stores(EndReason::Majority);
        } else if table.seeds_on_board() < FEWEST_ON_BOARD {
            draw_below_target(table, EndReason::FewSeeds);
        } else if !self.has_move(table) {
            draw_below_target(table, EndReason::NoMove);
        }
    }

    fn finish_repeated(&self, table: &mut Table) {
        draw_below_target(table, EndReason::Repetition);
    }

    fn could_end_in(&self, position: &Position, outcome: Outcome) -> bool {
        outcome
            .winner()
            .is_none_or(|winner| position[store(winner)] + position.seeds_on_board() >= TARGET)
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::rules::Refusal;
    use crate::domain::rules::worked::check;

    #[test]
    fn twos_to_fours_are_taken_down_to_the_first_pit_and_forty_wins() {
        check(
            "songo",
            "5 0 0 0 0 0 3 / 1 2 3 0 0 0 6 | 25 25 | S",
            "7",
            Ok("5 0 0 0 0 0 0 / 0 0 0 0 0 0 6 | 34 25 | N"),
        );
        check(
            "songo",
            "5 0 0 0 0 0 3 / 1 2 3 0 0 0 6 | 31 19 | S",
            "7",
            Ok("5 0 0 0 0 0 0 / 0 0 0 0 0 0 6 | 40 19 | 1-0 majority"),
        );
    }

    #[test]
    fn the_first_opposing_pit_yields_only_the_last_seed_of_a_full_round() {
        check(
            "songo",
            "5 0 0 0 0 2 0 / 1 0 0 0 0 0 6 | 28 28 | S",
            "6",
            Ok("5 0 0 0 0 0 1 / 2 0 0 0 0 0 6 | 28 28 | N"),
        );
        check(
            "songo",
            "0 0 0 0 0 0 14 / 3 0 0 0 0 0 0 | 26 27 | S",
            "7",
            Ok("1 1 1 1 1 1 0 / 4 1 1 1 1 1 1 | 27 27 | N"),
        );
    }

    #[test]
    fn a_grand_slam_takes_nothing() {
        check(
            "songo",
            "8 0 0 0 0 3 0 / 1 2 0 0 0 0 0 | 28 28 | S",
            "6",
            Ok("8 0 0 0 0 0 1 / 2 3 0 0 0 0 0 | 28 28 | N"),
        );
    }

    #[test]
    fn the_last_pit_needs_three_seeds_or_two_that_capture() {
        check(
            "songo",
            "8 0 0 0 0 0 1 / 4 1 0 0 0 0 0 | 28 28 | S",
            "7",
            Err(Refusal::LastPitTooSmall),
        );
        check(
            "songo",
            "8 0 0 0 0 0 2 / 1 2 0 0 0 0 0 | 28 29 | S",
            "7",
            Err(Refusal::LastPitTooSmall),
        );
        check(
            "songo",
            "8 0 0 0 0 0 2 / 4 1 0 0 0 0 0 | 27 28 | S",
            "7",
            Ok("8 0 0 0 0 0 0 / 5 0 0 0 0 0 0 | 29 28 | N"),
        );
    }

    #[test]
    fn an_empty_row_must_be_fed_seven_seeds_if_it_can_be() {
        let before = "1 0 0 0 4 8 0 / 0 0 0 0 0 0 0 | 28 29 | S";
        check("songo", before, "1", Err(Refusal::MustFeed));
        check("songo", before, "5", Err(Refusal::MustFeedMore));
        check(
            "songo",
            before,
            "6",
            Ok("1 0 0 0 4 0 1 / 1 1 1 1 1 1 1 | 28 29 | N"),
        );
    }

    #[test]
    fn a_small_last_pit_that_alone_could_feed_is_given_away_and_thirty_nine_only_draws() {
        check(
            "songo",
            "5 4 0 0 0 0 2 / 0 0 0 0 0 0 0 | 30 29 | S",
            "7",
            Ok("0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 | 39 31 | 1/2-1/2 few_seeds"),
        );
    }
}
