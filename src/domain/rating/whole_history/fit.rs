//! The state of a whole-history fit, and the sweeps that improve it.

use std::ops::Range;

use super::gaussian::{Belief, Evidence};
use super::laws::{Laws, Observations, SCALE, doublings};
use crate::domain::rating::estimate::FIRST_RATING;
use crate::domain::rating::input::Start;
use crate::domain::rating::timeline::{Month, Seat, Timeline, by_player};

/// The furthest that one game's step may move a strength. Unlimited Newton steps can run away.
const LONGEST_STEP: f64 = 1.0;

/// The practice credited to a player who brings a rating.
const GAMES_BEHIND_A_START: u32 = 100;

pub(in crate::domain::rating) struct Fit {
    laws: Laws,
    players: Vec<Player>,
    periods: Vec<Period>,
    /// By period, then by player.
    nodes: Vec<Node>,
    games: Vec<Link>,
    games_swept: usize,
}

/// A month that has games.
struct Period {
    month: i32,
    nodes: Range<usize>,
    games: Range<usize>,
    /// The mean strength of newcomers.
    level: f64,
    /// What the month's newcomers say about that level.
    debuts: Evidence,
}

/// One player in one period.
struct Node {
    player: u32,
    /// Months and doublings of practice since the player's previous node. No months at a debut.
    months: f32,
    practice: f32,
    /// What the player's earlier periods, this period's games and the later periods say.
    earlier: Evidence,
    games: Evidence,
    later: Evidence,
}

/// A game, between the nodes of its first and second player.
struct Link {
    nodes: [u32; 2],
    score: f32,
    sides_known: bool,
    evidence: [Evidence; 2],
}

#[derive(Clone, Copy, Default)]
struct Player {
    start: Option<Belief>,
    last_month: Option<i32>,
    games: u32,
    /// Gained in the last period, and so felt in the next.
    practice: f64,
    /// After the last period that the forward pass has reached.
    strength: Belief,
    /// How far `strength` would move with one more unit of gain from practice.
    exposure: f64,
}

impl Node {
    fn known(&self) -> Evidence {
        self.earlier + self.games + self.later
    }

    fn is_debut(&self) -> bool {
        self.months == 0.0
    }
}

impl Fit {
    pub fn new(timeline: &Timeline) -> Self {
        let belief = |start: Start| Belief {
            mean: (f64::from(start.rating) - FIRST_RATING) / SCALE,
            variance: (start.deviation() / SCALE).powi(2),
        };
        let player = |start: &Option<Start>| Player {
            start: start.map(belief),
            games: start.map_or(0, |_| GAMES_BEHIND_A_START),
            ..Player::default()
        };
        Self {
            laws: Laws::GUESS,
            players: timeline.starts.iter().map(player).collect(),
            periods: Vec::new(),
            nodes: Vec::new(),
            games: Vec::with_capacity(timeline.games.len()),
            games_swept: 0,
        }
    }

    /// Takes in the next month, leaving the earlier ones as they are.
    pub fn add(&mut self, month: &Month<'_>) {
        let (first_node, first_game) = (self.nodes.len(), self.games.len());
        self.games.extend(month.games.iter().map(|game| Link {
            nodes: [0; 2],
            score: game.score() as f32,
            sides_known: game.sides_known,
            evidence: Default::default(),
        }));
        for (number, seats) in by_player(&month.seats()) {
            for seat in seats {
                self.games[first_game + seat.game()].nodes[seat.side.index()] =
                    self.nodes.len() as u32;
            }
            let player = &mut self.players[number];
            self.nodes.push(Node {
                player: number as u32,
                months: player.last_month.map_or(0, |last| month.number - last) as f32,
                practice: player.practice as f32,
                earlier: Evidence::default(),
                games: Evidence::default(),
                later: Evidence::default(),
            });
            let games = player.games.saturating_add(seats.len() as u32);
            *player = Player {
                last_month: Some(month.number),
                games,
                practice: doublings(player.games, games),
                ..*player
            };
        }
        self.periods.push(Period {
            month: month.number,
            nodes: first_node..self.nodes.len(),
            games: first_game..self.games.len(),
            level: self.latest_level(),
            debuts: Evidence::default(),
        });
        self.forward(self.periods.len() - 1, &mut Observations::default());
    }

    /// Goes back through all periods and forward again, revising the laws. Gives the longest step taken.
    pub fn sweep(&mut self) -> f64 {
        let mut seen = Observations::default();
        let mut from_later = vec![Evidence::default(); self.players.len()];
        let mut longest: f64 = 0.0;
        for period in (0..self.periods.len()).rev() {
            longest = longest.max(self.backward(period, &mut from_later, &mut seen));
        }
        self.fit_levels(&mut seen);
        for period in 0..self.periods.len() {
            longest = longest.max(self.forward(period, &mut seen));
        }
        self.laws = self.laws.revised(&seen);
        self.games_swept = self.games.len();
        longest
    }

    fn forward(&mut self, period: usize, seen: &mut Observations) -> f64 {
        let Period {
            ref nodes,
            ref games,
            level,
            ..
        } = self.periods[period];
        for node in &mut self.nodes[nodes.clone()] {
            let player = &mut self.players[node.player as usize];
            if node.is_debut() {
                player.strength = player.start.unwrap_or(Belief {
                    mean: level,
                    ..self.laws.debut()
                });
                player.exposure = 0.0;
            } else {
                player.strength = player
                    .strength
                    .after(self.laws.step(node.months.into(), node.practice.into()));
                player.exposure += f64::from(node.practice);
            }
            node.earlier = player.strength.evidence();
        }
        let longest = renew(
            &self.laws,
            &mut self.games[games.clone()],
            &mut self.nodes,
            Some(seen),
        );
        for node in &self.nodes[nodes.clone()] {
            let player = &mut self.players[node.player as usize];
            seen.practice
                .add(player.exposure, node.games.before(player.strength));
            player.strength = (node.earlier + node.games).belief();
            player.exposure *= player.strength.variance * node.earlier.precision;
        }
        longest
    }

    fn backward(
        &mut self,
        period: usize,
        from_later: &mut [Evidence],
        seen: &mut Observations,
    ) -> f64 {
        let Period {
            nodes,
            games,
            debuts,
            ..
        } = &mut self.periods[period];
        for node in &mut self.nodes[nodes.clone()] {
            node.later = from_later[node.player as usize];
        }
        let longest = renew(
            &self.laws,
            &mut self.games[games.clone()],
            &mut self.nodes,
            None,
        );
        *debuts = Evidence::default();
        for node in &self.nodes[nodes.clone()] {
            let from_here_on = node.games + node.later;
            let surprise = from_here_on.before(node.earlier.belief());
            if !node.is_debut() {
                let (months, practice) = (node.months.into(), node.practice.into());
                from_later[node.player as usize] =
                    from_here_on.before(self.laws.step(months, practice));
                seen.drift.add(months, surprise);
                seen.practice_spread.add(practice, surprise);
            } else if self.players[node.player as usize].start.is_none() {
                *debuts += from_here_on.before(self.laws.debut());
                seen.newcomer_spread.add(1.0, surprise);
            }
        }
        longest
    }

    /// The level of newcomers is a random walk too, of which each debut is a glimpse.
    fn fit_levels(&mut self, seen: &mut Observations) {
        let step = |months: i32| Belief {
            mean: 0.0,
            variance: f64::from(months) * self.laws.level_drift,
        };
        let mut outlooks = Vec::with_capacity(self.periods.len());
        let (mut level, mut last_month) = (Laws::GUESS.debut(), None);
        for period in &self.periods {
            let months = last_month.map_or(0, |last| period.month - last);
            last_month = Some(period.month);
            let outlook = level.after(step(months));
            outlooks.push((outlook, months));
            level = (outlook.evidence() + period.debuts).belief();
        }
        let mut later = Evidence::default();
        for (period, (outlook, months)) in self.periods.iter_mut().zip(outlooks).rev() {
            let from_here_on = period.debuts + later;
            period.level = (outlook.evidence() + from_here_on).belief().mean;
            seen.level_drift
                .add(months.into(), from_here_on.before(outlook));
            later = from_here_on.before(step(months));
        }
    }

    fn latest_level(&self) -> f64 {
        self.periods.last().map_or(0.0, |period| period.level)
    }

    /// The strength shown as the first rating. Games fix only differences, so unless somebody who has played brought
    /// a rating, it is that of the first newcomers.
    pub fn origin(&self) -> f64 {
        let anchored = self
            .players
            .iter()
            .any(|player| player.start.is_some() && player.last_month.is_some());
        if anchored {
            return 0.0;
        }
        self.periods.first().map_or(0.0, |period| period.level)
    }

    /// A player's strength in a month after the last.
    pub fn outlook(&self, player: usize, month: i32) -> Belief {
        let player = &self.players[player];
        match player.last_month {
            Some(last) => player
                .strength
                .after(self.laws.step((month - last).into(), player.practice)),
            None => player.start.unwrap_or(Belief {
                mean: self.latest_level(),
                ..self.laws.debut()
            }),
        }
    }

    /// What was known of a seat's player when its month opened.
    pub fn opening(&self, month: &Month<'_>, seat: Seat) -> Evidence {
        self.nodes[self.games[month.earlier + seat.game()].nodes[seat.side.index()] as usize]
            .earlier
    }

    /// What a seat's game says about its player.
    pub fn evidence(&self, month: &Month<'_>, seat: Seat) -> Evidence {
        self.games[month.earlier + seat.game()].evidence[seat.side.index()]
    }

    pub fn laws(&self) -> &Laws {
        &self.laws
    }

    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// How many games there were at the last sweep.
    pub fn games_swept(&self) -> usize {
        self.games_swept
    }
}

/// Replaces each game's evidence by a Newton step from what everything else says. Gives the longest step.
fn renew(
    laws: &Laws,
    games: &mut [Link],
    nodes: &mut [Node],
    mut seen: Option<&mut Observations>,
) -> f64 {
    let mut longest: f64 = 0.0;
    for game in games {
        let known = game.nodes.map(|node| nodes[node as usize].known());
        let without = [0, 1].map(|side| (known[side] - game.evidence[side]).belief());
        let forecast = laws.forecast(without, game.sides_known);

        // The game as a noisy reading of how far the first player's lead is from the forecast's.
        let result_variance = forecast.expected * (1.0 - forecast.expected);
        let weight = (laws.noise + forecast.doubt).recip();
        let error = f64::from(game.score) - forecast.expected;
        let surprise = Evidence {
            precision: result_variance * weight,
            pull: error * forecast.flattening * weight,
        };

        for (side, sign) in [(0, 1.0), (1, -1.0)] {
            let Belief { mean, variance } = without[side];
            let current = known[side].belief().mean;
            let step = (mean + sign * variance * surprise.pull - current)
                .clamp(-LONGEST_STEP, LONGEST_STEP);
            let renewed = Belief {
                mean: current + step,
                variance: variance * (1.0 - variance * surprise.precision),
            };
            let change = renewed.evidence() - known[side];
            game.evidence[side] += change;
            nodes[game.nodes[side] as usize].games += change;
            longest = longest.max(step.abs());
        }
        if let Some(seen) = seen.as_deref_mut() {
            seen.first_move.add(game.sides_known.into(), surprise);
            seen.draws += f64::from(game.score == 0.5);
            seen.result_variance += result_variance;
        }
    }
    longest
}
