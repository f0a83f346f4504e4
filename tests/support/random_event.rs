//! Whole events in every format, with late entries, withdrawals, byes, forfeits and corrections.

use chrono::NaiveDate;
use fastrand::Rng;
use itertools::Itertools;
use mancala_arbiter::domain::country::Country;
use mancala_arbiter::domain::event::*;
use mancala_arbiter::domain::id::PlayerId;
use mancala_arbiter::domain::outcome::{ByeKind, Outcome};
use mancala_arbiter::domain::pairing::dutch::Relax;
use mancala_arbiter::domain::points::Points;
use mancala_arbiter::domain::rules::Ruleset;
use strum::VariantArray;

/// Invented, and each awkward in its own way.
const NAMES: [&str; 16] = [
    "=SUM(A1:A9)",
    "+Example",
    "-Sample",
    "@Madeup",
    "'Quoted Example",
    "Example, Ama",
    "Әсел Мысал",
    "Zoë \"Z\" Sample",
    "Kofi; Example",
    "<b>Bold</b> Example",
    "\u{202e}Elpmaxe",
    "李 示例",
    "1-2",
    "007",
    "Bye",
    "O'Example",
];

pub fn entrant(index: usize, rng: &mut Rng) -> Entrant {
    let mut entrant = Entrant::new(PlayerId(index as i32 + 1), NAMES[index].to_owned());
    entrant.rating = rng.bool().then(|| rng.u16(1000..2400));
    entrant.country = Country::parse(rng.choice(["GHA", "Казахстан", ""]).unwrap());
    entrant
}

pub fn settings(rng: &mut Rng) -> Settings {
    let games = ["oware", "kalah seeds=6", "togyzkumalak"]
        .map(|game| game.parse::<Ruleset>().unwrap())[..rng.usize(1..=3)]
        .to_vec();
    let [win, draw, bye] = rng
        .choice([
            [100, 50, 100],
            [100, 50, 0],
            [200, 100, 200],
            [300, 100, 100],
        ])
        .unwrap()
        .map(Points::from_hundredths);
    let format = match *rng.choice(FormatKind::VARIANTS).unwrap() {
        FormatKind::KnockOut => Format::KnockOut(KnockOut {
            drawn_match: *rng.choice(DrawnMatch::VARIANTS).unwrap(),
            third_place: *rng.choice(ThirdPlace::VARIANTS).unwrap(),
        }),
        kind => Format::new(kind, rng.u16(1..=5)),
    };
    Settings {
        date: NaiveDate::from_ymd_opt(2020 + rng.i32(0..5), rng.u32(1..=12), 14),
        format,
        win,
        draw,
        bye: Some(bye),
        missed_round: rng.choice([Points::ZERO, draw]).unwrap(),
        match_games: rng.choice([1, 1, 2, 3]).unwrap(),
        best_of: rng.bool(),
        match_scoring: *rng.choice(MatchScoring::VARIANTS).unwrap(),
        games,
        lot: rng.u32(..),
        ..Settings::new(format!("Invented {}", rng.u32(..)))
    }
}

pub fn report(rng: &mut Rng) -> Report {
    let seeds = [rng.u16(20..=24), rng.u16(20..=24)];
    match rng.u8(..10) {
        0 => Report {
            result: rng.choice(GameResult::ALL),
            ..Report::default()
        },
        1..=3 => Report {
            result: Some(GameResult::Played(Outcome::by_score(seeds[0], seeds[1]))),
            ..Report::default()
        },
        _ => Report {
            seeds: seeds.map(Some),
            ..Report::default()
        },
    }
}

fn enter_results(event: &mut Event, rng: &mut Rng) {
    let open = |event: &Event| {
        event
            .rounds()
            .iter()
            .flat_map(Round::games)
            .find(|(.., game)| game.result.is_none())
            .map(|(address, ..)| address)
    };
    while let Some(address) = open(event) {
        event
            .enter_result(address, report(rng), Seen::Result(None))
            .unwrap();
    }
}

/// What the event refuses is left undone.
fn disturb(event: &mut Event, rng: &mut Rng) {
    let id = rng.choice(event.entrants()).unwrap().id;
    let round = event.next_round();
    let mut changed = event.clone();
    let answer = match rng.u8(..8) {
        0 => changed.enter([entrant(event.entrants().len(), rng)]),
        1 => changed.set_attendance(id, Attendance::Withdraw),
        2 => changed.set_attendance(id, Attendance::Return),
        3 => {
            let kind = rng.choice([ByeKind::Half, ByeKind::Full, ByeKind::Absent]);
            changed.set_attendance(id, Attendance::Bye { round, kind })
        }
        4 => {
            let games = event.rounds().iter().flat_map(Round::games).collect_vec();
            let Some((address, _, game)) = rng.choice(games) else {
                return;
            };
            changed.enter_result(address, report(rng), Seen::Result(game.result))
        }
        _ => return,
    };
    if answer.is_ok() {
        *event = changed;
        enter_results(event, rng);
    }
}

/// Played to its end, but not finished.
pub fn random_event(seed: u64) -> Event {
    let rng = &mut Rng::with_seed(seed);
    let mut event = Event::new(settings(rng));
    event
        .enter(
            (0..rng.usize(2..=10))
                .map(|index| entrant(index, rng))
                .collect_vec(),
        )
        .unwrap();
    while event.pair(Relax::default()).is_ok() {
        event.publish().unwrap();
        enter_results(&mut event, rng);
        disturb(&mut event, rng);
    }
    event
}
