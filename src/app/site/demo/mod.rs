//! An invented festival, paired and rated by the real engines. Only the nine Olympiad medals are facts.

mod people;

use chrono::{Datelike, Days, Months, NaiveDate, NaiveTime};

use super::{events, festivals};
use crate::app::access::device::Device;
use crate::app::access::{invitations, secret};
use crate::app::event::entries::{self, Newcomer};
use crate::app::event::lifecycle;
use crate::app::event::records::{self, Scoresheet};
use crate::app::event::rounds;
use crate::app::event::submissions::{self, Slips};
use crate::app::import::{self, Options};
use crate::app::{Caller, Error, Result, today};
use crate::domain::edit::Edit;
use crate::domain::event::{
    Category, Event, FormatKind, GameAddress, GameResult, Report, Seen, Settings,
};
use crate::domain::festival::{Contest, Plan, Programme, Slot};
use crate::domain::medals::AgeLimits;
use crate::domain::outcome::{Outcome, Side};
use crate::domain::pairing::dutch::Relax;
use crate::domain::record::Record;
use crate::domain::role::Role;
use crate::domain::rules::Ruleset;
use crate::message;

pub const ACCOUNT: &str = "demo";

/// The medallists of the Mind Sports Olympiad's mixed mancala events, from the Russian Wikipedia article "Манкала".
/// They have not been checked against the Olympiad's own records.
const OLYMPIAD_MEDALS: &str = "\
Year;Edition;Name;Alias;Country;Medal
2015;London;Yun-Ji Bae;Юн-Джи Бэ;KOR;Gold
;;Choi Yeon-Woo;Чхве Ён-Ву;KOR;Silver
;;Lee Hyo-Seok;Ли Хё-Сок;KOR;Bronze
2023;Online Grand Prix;Pavel Noga;Павел Нога;CZE;Gold
;;Maurizio De Leo;Маурицио де Лео;ITA;Silver
;;David Alatorre López;Давид Алаторре Лопес;MEX;Bronze
2024;Online Grand Prix;Daniel Cifuentes;Даниель Сифуэнтес;COL;Gold
;;Pavel Noga;Павел Нога;CZE;Silver
;;Peter Kong;Питер Конг;HKG;Bronze
";
pub const OLYMPIAD_SERIES: &str = "MSO Mancala";

/// Title, game, format, entrants.
const PROGRAMME: [(&str, &str, FormatKind, usize); 4] = [
    (
        "Togyzkumalak Masters",
        "togyzkumalak",
        FormatKind::RoundRobin,
        6,
    ),
    ("Kalah Cup", "kalah", FormatKind::KnockOut, 12),
    ("Hybrid Kalah Open", "hybrid_kalah", FormatKind::Swiss, 16),
    ("Oware Open", "oware", FormatKind::Swiss, 23),
];

/// Adding them twice changes nothing.
pub fn add_olympiad_medals(caller: &Caller) -> Result<()> {
    caller.actor.require_administrator()?;
    let options = Options {
        event: Some(OLYMPIAD_SERIES.to_owned()),
        ..Options::default()
    };
    let report = import::apply(
        caller,
        "ru.wikipedia.org: Манкала",
        OLYMPIAD_MEDALS.as_bytes(),
        &options,
    )?;
    if !report.findings.is_clear() {
        return Err(message!("medals-olympiad-namesakes").into());
    }
    Ok(())
}

/// Fills an empty site, and returns the password of its [`ACCOUNT`].
pub fn create(caller: &Caller) -> Result<String> {
    let password: String = secret::generate()?.chars().take(12).collect();
    invitations::accept(
        caller,
        &invitations::first_account(caller)?.ok_or(Error::Forbidden)?,
        ACCOUNT,
        &password,
        Device::LOCAL,
    )?;
    add_olympiad_medals(caller)?;
    let mut random = fastrand::Rng::with_seed(48);
    for years_ago in [2, 1, 0] {
        hold_festival(
            caller,
            today() - Months::new(12 * years_ago),
            years_ago == 0,
            &mut random,
        )?;
    }
    Ok(password)
}

fn hold_festival(
    caller: &Caller,
    last_day: NaiveDate,
    is_running: bool,
    random: &mut fastrand::Rng,
) -> Result<()> {
    let starts = last_day - Days::new(1);
    let year = last_day.year();
    let plan = Plan {
        name: format!("Invented Mancala Festival {year}"),
        starts,
        venue: Some("An invented hall. Its players and games are invented too".to_owned()),
        ages: AgeLimits {
            on: starts,
            junior_up_to: Some(18),
            senior_from: Some(60),
        },
        contest: Some(Contest::Pentamind),
        best: None,
        place_points: Vec::new(),
    };
    let festival = festivals::create(caller, plan)?;
    let mut slots = std::collections::BTreeMap::new();
    for ((title, game, format, entrants), turn) in PROGRAMME.into_iter().zip(0..) {
        let games = vec![Ruleset::named(game)];
        let settings = Settings {
            date: Some(starts + Days::new(u64::from(turn / 2))),
            festival: Some(festival.id),
            series: Some(format!("Invented {title}")),
            format: format.into(),
            games,
            lot: random.u32(..),
            podiums: (entrants > 20)
                .then_some(Category::Junior)
                .into_iter()
                .collect(),
            round_minutes: Some(40),
            ..Settings::new(format!("Invented {title} {year}"))
        };
        let slug = lifecycle::create(caller, settings)?;
        let field = people::field(entrants, random)
            .into_iter()
            .map(|particulars| Newcomer {
                particulars,
                ..Newcomer::default()
            });
        entries::enter(caller, &slug, field.collect())?;
        play(
            caller,
            &slug,
            (is_running && game == "oware").then_some(3),
            random,
        )?;
        let starts = NaiveTime::from_hms_opt(10 + 4 * (turn % 2), 0, 0);
        slots.insert(
            events::view(caller, &slug)?.event.id(),
            Slot {
                starts,
                ..Slot::default()
            },
        );
    }
    let blank = festivals::programme(caller, &festival)?;
    let timed = Programme {
        plan: festival.plan,
        slots,
    };
    festivals::update(caller, festival.id, &Edit::new(&blank, &timed))
}

/// To the end, or to the middle of the round `until`.
fn play(caller: &Caller, slug: &str, until: Option<u16>, random: &mut fastrand::Rng) -> Result<()> {
    for round in 1..=until.unwrap_or(events::view(caller, slug)?.event.planned_rounds()) {
        rounds::pair(caller, slug, round, Relax::default())?;
        caller.change_event(slug, Role::Organiser, |event, write| {
            event.publish()?;
            while let Some(address) =
                next_game(event, round).filter(|address| until != Some(round) || address.board <= 5)
            {
                let (report, moves) = invent_game(event, address, random).ok_or(Error::NotFound)?;
                event.enter_result(address, report, Seen::Result(None))?;
                let seats = event.seats_at(address).ok_or(Error::NotFound)?;
                records::store(
                    write,
                    event,
                    address,
                    seats,
                    Scoresheet {
                        moves,
                        original: None,
                    },
                )?;
            }
            Ok(())
        })?;
    }
    until.map_or_else(
        || lifecycle::finish(caller, slug, None, &[]),
        |round| stir_the_hall(caller, slug, round, random),
    )
}

fn next_game(event: &Event, round: u16) -> Option<GameAddress> {
    event
        .round(round)?
        .games()
        .find(|(.., game)| game.result.is_none())
        .map(|(address, ..)| address)
}

/// A game of random moves that the board ends, most likely in the stronger player's favour.
fn invent_game(
    event: &Event,
    address: GameAddress,
    random: &mut fastrand::Rng,
) -> Option<(Report, String)> {
    let [first, second] = event.seats_at(address)?.map(|seat| {
        event
            .entrant(seat)
            .map_or(0.0, |entrant| people::strength(&entrant.name))
    });
    let winner = if random.f64() < 1.0 / (1.0 + 10_f64.powf((second - first) / 400.0)) {
        Side::First
    } else {
        Side::Second
    };
    let ruleset = event.round(address.round)?.ruleset.as_ref()?;
    std::iter::repeat_with(|| Record::random(ruleset, random.u64(..)))
        .take(1_000)
        .flatten()
        .find_map(|record| {
            let verdict = record.verify();
            let outcome = verdict.end?.outcome;
            let seeds = [0, 1].map(|side| verdict.score.get(side).copied());
            let report = Report {
                result: Some(GameResult::Played(outcome)),
                seeds,
                ending: record.ending,
                provisional: false,
            };
            (outcome != Outcome::won_by(winner.other())).then(|| (report, record.numbered()))
        })
}

/// Starts the clock, spoils one scoresheet, and has some players submit their results.
fn stir_the_hall(
    caller: &Caller,
    slug: &str,
    round: u16,
    random: &mut fastrand::Rng,
) -> Result<()> {
    rounds::set_clock(caller, slug, round, true)?;
    let event = events::view(caller, slug)?.event;
    let slips = Slips::of(caller, slug)?;
    let spoilt = GameAddress {
        round,
        board: 2,
        game: 1,
    };
    if let Some(sheet) = records::of_game(caller, &event, spoilt)? {
        let mut moves = records::Reading::at(&event, spoilt, &sheet.moves)?
            .record
            .tokens();
        moves.remove(moves.len() / 2);
        records::attach(caller, slug, spoilt, None, &moves.join(" "))?;
    }
    for board in 6..=8 {
        let address = GameAddress {
            round,
            board,
            game: 1,
        };
        let (report, moves) = invent_game(&event, address, random).ok_or(Error::NotFound)?;
        let seats = event.seats_at(address).ok_or(Error::NotFound)?;
        let players = seats.map(|seat| event.entrant(seat).map(|entrant| entrant.player));
        let [Some(first), Some(second)] = players else {
            continue;
        };
        let disputed = Report {
            result: Some(GameResult::Forfeit(Some(Side::Second))),
            ..Report::default()
        };
        let others = if board == 8 { disputed } else { report };
        for (seat, report, moves) in [
            (Side::First, report, moves.as_str()),
            (Side::Second, others, ""),
        ] {
            submissions::submit(
                caller,
                &slips.code(round, board, [first, second], seat),
                1,
                report,
                moves,
                false,
            )?;
        }
    }
    Ok(())
}
