//! The things a hand does at a mancala board. Every game's rules are written in these.

use std::ops::{Deref, DerefMut, Range};

use super::moves::{MOST_LAPS, Refusal};
use super::position::{Cell, End, EndReason, Place, Position, store};
use crate::domain::outcome::{Outcome, Side};

/// What starting a lap costs, in seeds dropped.
const LAP_WORK: u64 = 8;

/// What one move did, for drawing it. Each place is listed once, with its seeds, in the order first reached.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    pub sown: Vec<(Place, u32)>,
    pub captured: Vec<(Place, u32)>,
    /// Left on the board when the game ended, and moved to a store.
    pub swept: Vec<(Place, u32)>,
}

/// What the move in progress has done that a scoresheet might mention.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Notes {
    pub landing: Cell,
    pub captured: bool,
    pub tuzdyk: bool,
    pub swept: [u16; 2],
}

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub position: Position,
    pub notes: Notes,
    pub trace: Option<Box<Trace>>,
    /// Effort so far, trials included, in seeds dropped. Searches are bounded by this, as the domain has no clock.
    pub work: u64,
}

impl Table {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            notes: Notes::default(),
            trace: None,
            work: 0,
        }
    }

    pub fn lift(&mut self, pit: Cell) -> u16 {
        std::mem::take(&mut self[pit])
    }

    /// Lifts a pit whose first seed goes back into it, unless that is its only seed.
    pub fn lift_all_but_one(&mut self, pit: Cell) -> u16 {
        let seeds = self[pit];
        let left = u16::from(seeds > 1);
        self[pit] = left;
        seeds - left
    }

    /// The sowing loop: drops the hand seed by seed along the track, starting after `from`. Returns the landing cell.
    #[inline]
    pub fn sow_watching(
        &mut self,
        mut hand: u16,
        from: Cell,
        mut track: impl FnMut(Cell) -> Cell,
        mut after_each_seed: impl FnMut(&mut Self, Cell, &mut u16),
    ) -> Cell {
        self.work += u64::from(hand) + LAP_WORK;
        let mut cell = from;
        while hand > 0 {
            cell = track(cell);
            self[cell] += 1;
            hand -= 1;
            self.note(|trace| &mut trace.sown, cell, 1);
            after_each_seed(self, cell, &mut hand);
        }
        self.notes.landing = cell;
        cell
    }

    #[inline]
    pub fn sow(&mut self, hand: u16, from: Cell, track: impl FnMut(Cell) -> Cell) -> Cell {
        self.sow_watching(hand, from, track, |_, _, _| {})
    }

    /// Lifts a pit and sows it.
    #[inline]
    pub fn lap(&mut self, origin: Cell, track: impl FnMut(Cell) -> Cell) -> Cell {
        let hand = self.lift(origin);
        self.sow(hand, origin, track)
    }

    /// Plays laps for as long as each one names the next. An endless move is taken back.
    pub fn relay<L>(
        &mut self,
        first: L,
        mut lap: impl FnMut(&mut Self, L) -> Option<L>,
    ) -> Result<(), Refusal> {
        self.attempt(|table| {
            let mut current = first;
            for _ in 0..MOST_LAPS {
                match lap(table, current) {
                    Some(next) => current = next,
                    None => return Ok(()),
                }
            }
            Err(Refusal::Endless)
        })
    }

    /// Captures a pit into the hand.
    pub fn seize(&mut self, pit: Cell) -> u16 {
        let seeds = self.lift(pit);
        self.notes.captured |= seeds > 0;
        self.note(|trace| &mut trace.captured, pit, seeds);
        seeds
    }

    /// Captures a pit into a store.
    pub fn capture(&mut self, pit: Cell, captor: Side) {
        self[store(captor)] += self.seize(pit);
    }

    /// Empties a pit into a store without that counting as the mover's capture.
    pub fn collect(&mut self, pit: Cell, taker: Side) {
        let seeds = self.lift(pit);
        self[store(taker)] += seeds;
        self.note(|trace| &mut trace.captured, pit, seeds);
    }

    /// The unbroken run of opposing pits, back from the landing pit, whose seeds can be taken.
    pub fn opposing_chain(&self, landing: Cell, can_be_taken: impl Fn(u16) -> bool) -> Range<Cell> {
        let opposing = self.pits(self.to_move.other());
        if !opposing.contains(&landing) {
            return landing..landing;
        }
        let chain = (opposing.start..landing + 1)
            .rev()
            .take_while(|&pit| can_be_taken(self[pit]));
        landing + 1 - chain.count()..landing + 1
    }

    /// Whether these pits hold all the seeds that the opponent has, and some.
    pub fn is_grand_slam(&self, pits: Range<Cell>) -> bool {
        !pits.is_empty()
            && pits.map(|pit| self[pit]).sum::<u16>() == self.seeds_in_row(self.to_move.other())
    }

    /// Captures the landing pit and those before it, in either row, while their seeds can be taken.
    pub fn capture_backwards(
        &mut self,
        landing: Cell,
        most_pits: usize,
        can_be_taken: impl Fn(u16) -> bool,
    ) {
        for pit in (0..=landing)
            .rev()
            .chain((landing + 1..2 * self.width).rev())
            .take(most_pits)
        {
            if self[pit] == 0 || !can_be_taken(self[pit]) {
                break;
            }
            self.capture(pit, self.to_move);
        }
    }

    /// Whether sowing this pit puts a seed in the opposing row.
    pub fn reaches_opponent(&self, pit: Cell) -> bool {
        usize::from(self[pit]) > self.width - self.number(pit)
    }

    pub fn pass_turn(&mut self) {
        self.to_move = self.to_move.other();
    }

    pub fn finish(&mut self, outcome: Outcome, reason: EndReason) {
        self.end = Some(End { outcome, reason });
    }

    /// Ends the game with the board as it is: the larger store wins.
    pub fn finish_by_stores(&mut self, reason: EndReason) {
        let [first, second] = self.stores();
        self.finish(Outcome::by_score(first, second), reason);
    }

    /// Ends the game once each row is swept into the store of its `taker`.
    #[cold]
    pub fn finish_sweeping(&mut self, taker: impl Fn(Side) -> Side, reason: EndReason) {
        for pit in 0..2 * self.width {
            let seeds = self.lift(pit);
            let taker = taker(self.owner(pit));
            self[store(taker)] += seeds;
            self.notes.swept[taker.index()] += seeds;
            self.note(|trace| &mut trace.swept, pit, seeds);
        }
        self.finish_by_stores(reason);
    }

    pub fn finish_sweeping_own_rows(&mut self, reason: EndReason) {
        self.finish_sweeping(|owner| owner, reason);
    }

    pub fn a_store_holds(&self, seeds: u16) -> bool {
        self[store(Side::First)] >= seeds || self[store(Side::Second)] >= seeds
    }

    /// Plays something that may turn out illegal half-way, and is then taken back.
    pub fn attempt(
        &mut self,
        play: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let before = self.position.clone();
        let played = play(self);
        if played.is_err() {
            self.position = before;
        }
        played
    }

    /// Plays something only to see what comes of it.
    pub fn trial<T>(&mut self, play: impl FnOnce(&mut Self) -> T) -> T {
        let mut copy = Self::new(self.position.clone());
        let seen = play(&mut copy);
        self.work += copy.work + LAP_WORK;
        seen
    }

    #[inline]
    fn note(&mut self, list: fn(&mut Trace) -> &mut Vec<(Place, u32)>, cell: Cell, seeds: u16) {
        if let Some(trace) = &mut self.trace {
            tally(list(trace), self.position.place(cell), seeds);
        }
    }
}

#[cold]
fn tally(list: &mut Vec<(Place, u32)>, place: Place, seeds: u16) {
    match list.iter_mut().find(|(listed, _)| *listed == place) {
        Some((_, total)) => *total += u32::from(seeds),
        None if seeds > 0 => list.push((place, seeds.into())),
        None => {}
    }
}

impl Deref for Table {
    type Target = Position;

    fn deref(&self) -> &Position {
        &self.position
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut Position {
        &mut self.position
    }
}
