//! The tie-breaks that give each player a value of their own. Each is a sum or a mean of one share a round, so the
//! standings and the working shown for them come from the same code.

use std::cell::OnceCell;

use super::performance::{perfect_performance, performance_rating};
use super::{Cut, System, TieBreak, Value};
use crate::domain::outcome::{ByeKind, Fate, Side};
use crate::domain::points::Points;
use crate::domain::sheet::{Cell, CellKind, Row, Sheet};

/// Shares are whole ten-thousandths, which holds a product of two scores exactly.
pub(super) const ONE: i64 = 10_000;

/// A fact that the tie-break needs was not recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unknown;

/// `Ok(None)` is a mean over no games.
pub(super) type Measure = Result<Option<Value>, Unknown>;

/// What one round adds to a tie-break.
#[derive(Clone, Copy, Debug)]
pub(super) struct Share {
    /// The round's place among the row's cells.
    pub index: usize,
    pub amount: Result<i64, Unknown>,
    pub cut: bool,
    /// What a cut goes by: the opponent's value if there is one, or else the amount.
    size: i64,
    voluntarily_unplayed: bool,
}

pub(super) struct Measures<'a> {
    pub sheet: &'a Sheet,
    pub system: System,
    pub points: Vec<Points>,
    /// What each player is worth to their opponents [16.3].
    adjusted: Vec<Points>,
    rounds: i32,
    /// The most that a player could have scored.
    maximum: Points,
    all_rated: bool,
    all_numbered: bool,
    /// The opponents' values that AOB, APRO and APPO average.
    averaged: [OnceCell<Vec<Measure>>; 3],
}

impl<'a> Measures<'a> {
    pub fn new(sheet: &'a Sheet, system: System) -> Self {
        let rows = &sheet.rows;
        let points: Vec<Points> = rows.iter().map(Row::points).collect();
        let rounds = rows
            .iter()
            .map(|row| row.rounds.len() + row.unnumbered.len())
            .max()
            .unwrap_or(0);
        let rounds = i32::try_from(rounds).unwrap_or(i32::MAX);
        let (adjusted, maximum) = match system {
            System::Swiss => (
                rows.iter()
                    .map(|row| adjusted_score(row, sheet.scoring.draw))
                    .collect(),
                sheet.scoring.win * rounds,
            ),
            System::RoundRobin => {
                let best = |cell: &Cell| cell.opponent().map_or(cell.points, |_| sheet.scoring.win);
                (
                    points.clone(),
                    rows.iter()
                        .map(|row| row.cells().map(best).sum())
                        .max()
                        .unwrap_or_default(),
                )
            }
        };
        Self {
            sheet,
            system,
            points,
            adjusted,
            rounds,
            maximum,
            all_rated: rows.iter().all(|row| row.rating.is_some()),
            all_numbered: rows.iter().all(|row| row.unnumbered.is_empty()),
            averaged: Default::default(),
        }
    }

    /// Runs `read` on the event as this tie-break sees it, which for Fore Buchholz has a last round of draws.
    pub fn seen_by<T>(&self, tiebreak: TieBreak, read: impl FnOnce(&Measures<'_>) -> T) -> T {
        match tiebreak {
            TieBreak::ForeBuchholz(_) => read(&Measures::new(
                &with_last_round_drawn(self.sheet),
                self.system,
            )),
            _ => read(self),
        }
    }

    /// Every player's value.
    pub fn column(&self, tiebreak: TieBreak) -> Vec<Measure> {
        let mut shares = Vec::new();
        self.seen_by(tiebreak, |event| {
            (0..event.sheet.rows.len())
                .map(|player| event.measure(tiebreak, player, &mut shares))
                .collect()
        })
    }

    /// One player's value. Leaves what it was made from in `shares`.
    pub fn measure(&self, tiebreak: TieBreak, player: usize, shares: &mut Vec<Share>) -> Measure {
        shares.clear();
        let needs_rounds = matches!(
            tiebreak,
            TieBreak::Progressive(_) | TieBreak::ForeBuchholz(_)
        );
        if (tiebreak.needs_ratings() && !self.all_rated) || (needs_rounds && !self.all_numbered) {
            return Err(Unknown);
        }
        self.collect_shares(tiebreak, player, shares);
        let (mut sum, mut count) = (0_i64, 0);
        for share in shares.iter().filter(|share| !share.cut) {
            sum = sum.saturating_add(share.amount?);
            count += 1;
        }
        let mean = (count > 0).then(|| Value::ratio(sum, ONE * count));
        Ok(match tiebreak {
            TieBreak::StartNumber { .. } => Some(Value::whole(player as i64 + 1)),
            TieBreak::Rating { .. } => Some(Value::whole(self.rating(player))),
            TieBreak::Performance => {
                performance_rating(&self.rated_games(player)).map(Value::whole)
            }
            TieBreak::PerfectPerformance => {
                perfect_performance(&self.rated_games(player)).map(Value::whole)
            }
            TieBreak::OpponentsBuchholz => mean,
            _ if tiebreak.needs_ratings() => mean.map(|mean| Value::whole(mean.rounded(1))),
            _ => Some(Value::ratio(sum, ONE)),
        })
    }

    fn collect_shares(&self, tiebreak: TieBreak, player: usize, shares: &mut Vec<Share>) {
        let by_opponent_value = tiebreak.uses_opponent_values();
        for (index, cell) in self.sheet.rows[player].cells().enumerate() {
            let Some(amount) = self.amount(tiebreak, player, index, cell).transpose() else {
                continue;
            };
            let opponent_value = if by_opponent_value {
                self.opponent_value(player, cell)
            } else {
                None
            };
            shares.push(Share {
                index,
                amount,
                cut: false,
                size: opponent_value.map_or(amount.unwrap_or(0), scaled),
                voluntarily_unplayed: by_opponent_value
                    && self.system == System::Swiss
                    && is_voluntary(cell),
            });
        }
        let (low, high) = match tiebreak {
            TieBreak::SpreadWithoutBest if shares.iter().all(|share| share.amount.is_ok()) => {
                (0, 1)
            }
            _ => tiebreak.cut().counts(),
        };
        (0..low).for_each(|_| cut_lowest(shares));
        (0..high).for_each(|_| cut_highest(shares));
    }

    /// What one round adds, or `None` if it does not count at all.
    fn amount(
        &self,
        tiebreak: TieBreak,
        player: usize,
        index: usize,
        cell: &Cell,
    ) -> Result<Option<i64>, Unknown> {
        let scoring = &self.sheet.scoring;
        let one_if = |counts: bool| if counts { ONE } else { 0 };
        let (played, seeds) = match cell.kind {
            CellKind::Played {
                opponent, seeds, ..
            } => (Some(opponent), Some(seeds.ok_or(Unknown))),
            _ => (None, None),
        };
        let as_second = || cell.side().map(|side| side == Side::Second).ok_or(Unknown);
        Ok(match tiebreak {
            TieBreak::Wins => Some(one_if(
                self.fate(cell) == Some(Fate::Win) || cell.points == scoring.win,
            )),
            TieBreak::GamesWon => self.fate(cell).map(|fate| one_if(fate == Fate::Win)),
            TieBreak::GamesAsSecond => self
                .fate(cell)
                .map(|_| as_second().map(one_if))
                .transpose()?,
            TieBreak::WinsAsSecond => match self.fate(cell) {
                Some(Fate::Win) => Some(one_if(as_second()?)),
                fate => fate.map(|_| 0),
            },
            TieBreak::Progressive(_) => Some(scaled(
                self.sheet.rows[player]
                    .cells()
                    .take(index + 1)
                    .map(|cell| cell.points)
                    .sum(),
            )),
            TieBreak::RoundsElected => Some(one_if(!is_voluntary(cell))),
            TieBreak::StandardPoints => self.standard_points(player, index, cell),
            TieBreak::Buchholz(_) | TieBreak::ForeBuchholz(_) => {
                self.opponent_value(player, cell).map(scaled)
            }
            TieBreak::SonnebornBerger(_) => self
                .opponent_value(player, cell)
                .map(|value| i64::from(value.hundredths()) * i64::from(cell.points.hundredths())),
            TieBreak::Koya(halves) => cell
                .opponent()
                .filter(|&opponent| {
                    self.points[opponent] * 2 >= self.maximum + Points::ONE * i32::from(halves)
                })
                .map(|_| scaled(cell.points)),
            TieBreak::OpponentsRating(_) | TieBreak::Performance | TieBreak::PerfectPerformance => {
                played.map(|opponent| self.rating(opponent) * ONE)
            }
            TieBreak::OpponentsBuchholz => {
                self.averaged(0, TieBreak::Buchholz(Cut::None), played)?
            }
            TieBreak::OpponentsPerformance => self.averaged(1, TieBreak::Performance, played)?,
            TieBreak::OpponentsPerfectPerformance => {
                self.averaged(2, TieBreak::PerfectPerformance, played)?
            }
            TieBreak::Spread | TieBreak::SpreadWithoutBest => seeds
                .transpose()?
                .map(|[own, theirs]| (i64::from(own) - i64::from(theirs)) * ONE),
            TieBreak::SeedsCaptured => seeds.transpose()?.map(|[own, _]| i64::from(own) * ONE),
            TieBreak::StartNumber { .. }
            | TieBreak::Rating { .. }
            | TieBreak::DirectEncounter
            | TieBreak::DirectEncounterWithForfeits
            | TieBreak::HeadToHead => None,
        })
    }

    /// The opponent's score, or what stands in for it in an unplayed round of a Swiss [16.4].
    pub fn opponent_value(&self, player: usize, cell: &Cell) -> Option<Points> {
        let own = self.points[player];
        match (self.system, cell.kind) {
            (System::Swiss, CellKind::Forfeit { opponent, .. }) => {
                Some(own.min(self.adjusted[opponent]))
            }
            (System::Swiss, CellKind::Bye(_)) => {
                Some(own.min(self.sheet.scoring.draw * self.rounds))
            }
            _ => cell.opponent().map(|opponent| self.adjusted[opponent]),
        }
    }

    /// The end of a round that counts as played, which in a round robin includes a forfeit win [15.2].
    fn fate(&self, cell: &Cell) -> Option<Fate> {
        match (self.system, cell.kind) {
            (_, CellKind::Played { fate, .. }) => Some(fate),
            (System::RoundRobin, CellKind::Forfeit { won: true, .. }) => Some(Fate::Win),
            _ => None,
        }
    }

    fn standard_points(&self, player: usize, index: usize, cell: &Cell) -> Option<i64> {
        let against_other = match cell.kind {
            CellKind::Pending { .. } => return None,
            CellKind::Played { fate, .. } => fate.cmp(&Fate::Draw),
            CellKind::Bye(_) => cell.points.cmp(&self.sheet.scoring.draw),
            CellKind::Forfeit { opponent, .. } => {
                let theirs = self.sheet.rows[opponent]
                    .rounds
                    .get(index)
                    .filter(|cell| cell.opponent() == Some(player));
                cell.points
                    .cmp(&theirs.map_or(self.sheet.scoring.draw, |cell| cell.points))
            }
        };
        Some(ONE / 2 * (against_other as i64 + 1))
    }

    fn averaged(
        &self,
        slot: usize,
        tiebreak: TieBreak,
        opponent: Option<usize>,
    ) -> Result<Option<i64>, Unknown> {
        let Some(opponent) = opponent else {
            return Ok(None);
        };
        Ok(
            self.averaged[slot].get_or_init(|| self.column(tiebreak))[opponent]?
                .map(|value| value.rounded(ONE)),
        )
    }

    fn rating(&self, player: usize) -> i64 {
        self.sheet.rows[player].rating.map_or(0, i64::from)
    }

    fn rated_games(&self, player: usize) -> Vec<(i64, Fate)> {
        let game = |cell: &Cell| match cell.kind {
            CellKind::Played { opponent, fate, .. } => Some((self.rating(opponent), fate)),
            _ => None,
        };
        self.sheet.rows[player].cells().filter_map(game).collect()
    }
}

fn scaled(points: Points) -> i64 {
    i64::from(points.hundredths()) * (ONE / 100)
}

/// A voluntarily unplayed round: a requested bye or a forfeit loss [16.1].
fn is_voluntary(cell: &Cell) -> bool {
    matches!(
        cell.kind,
        CellKind::Bye(ByeKind::Half | ByeKind::Absent) | CellKind::Forfeit { won: false, .. }
    )
}

/// Requested byes after a player's last available round count as draws [16.3].
fn adjusted_score(row: &Row, draw: Points) -> Points {
    let after_leaving = row
        .rounds
        .iter()
        .chain(&row.unnumbered)
        .rev()
        .take_while(|cell| is_voluntary(cell));
    let byes = after_leaving.filter(|cell| cell.opponent().is_none());
    row.points() + byes.map(|cell| draw - cell.points).sum()
}

fn with_last_round_drawn(sheet: &Sheet) -> Sheet {
    let mut drawn = sheet.clone();
    for cell in drawn
        .rows
        .iter_mut()
        .filter_map(|row| row.rounds.last_mut())
    {
        if let Some(opponent) = cell.opponent() {
            let kind = CellKind::Played {
                opponent,
                side: cell.side(),
                fate: Fate::Draw,
                seeds: None,
            };
            *cell = Cell {
                points: sheet.scoring.draw,
                kind,
            };
        }
    }
    drawn
}

/// A voluntarily unplayed round goes first, unless the weakest opponent adds more than it does [16.5].
fn cut_lowest(shares: &mut [Share]) {
    let kept = || shares.iter().enumerate().filter(|(_, share)| !share.cut);
    let Some((weakest, share)) = kept().min_by_key(|(_, share)| (share.size, share.amount.ok()))
    else {
        return;
    };
    let unplayed = kept()
        .filter(|(_, share)| share.voluntarily_unplayed)
        .min_by_key(|(_, share)| share.amount.ok());
    let unplayed = unplayed.filter(|(_, unplayed)| unplayed.amount.ok() >= share.amount.ok());
    let chosen = unplayed.map_or(weakest, |(place, _)| place);
    shares[chosen].cut = true;
}

fn cut_highest(shares: &mut [Share]) {
    if let Some(share) = shares
        .iter_mut()
        .filter(|share| !share.cut)
        .max_by_key(|share| (share.size, share.amount.ok()))
    {
        share.cut = true;
    }
}
