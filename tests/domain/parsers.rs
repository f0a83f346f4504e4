//! Fuzzing: good files are spoilt at random, and no parser may panic or lose track of what it read.
//! For a long run: `PROPTEST_CASES=1000000 cargo test --release --test domain parsers`.

use std::collections::BTreeMap;

use mancala_arbiter::domain::pairing::dutch;
use mancala_arbiter::domain::record::Record;
use mancala_arbiter::domain::rules::{self, Ruleset};
use mancala_arbiter::domain::standings::{self, System, TieBreak};
use mancala_arbiter::formats::import::{self, Findings};
use mancala_arbiter::formats::records::{self, Heading, Rules};
use mancala_arbiter::formats::trf;
use proptest::prelude::*;

use crate::seeded;
use crate::simulation::Simulation;

const SPLINTERS: [&str; 36] = [
    "",
    " ",
    "\n",
    "\r",
    "\t",
    ",",
    ";",
    "\"",
    "-",
    "+",
    "/",
    ":",
    ".",
    "*",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "0",
    "1",
    "9",
    "½",
    "х",
    "x",
    "w",
    "İ",
    "\u{202e}",
    "\0",
    "255",
    "65535",
    "4294967295",
    "99999999999999999999",
    "bye",
    "=",
];

const TABLES: [&str; 6] = [
    "Invented Cup, 14 June 2025\nRound,Board,White,Result,Black\n1,1,Ama,1-0,Kofi\n1,2,Elif,½ - ½,Mert\n2,1,Kofi,25:23,Elif\n2,,Ama,1,bye",
    "Rk.;Name;FED;1.Rd;2.Rd;Pts.\n1;Ama;GHA;2w1;3b½;1,5\n2;Kofi;GHA;1b0;-1;1\n3;Elif;TUR;-½;1w½;1",
    "No\tName\t1\t2\t3\tPts\n1\tAma\t*\t1\t0\t1\n2\tKofi\t0\t*\t½\t0.5\n3\tElif\t1\t½\t*\t1.5",
    "Фамилия;Имя;Рейтинг;Дата рождения\nПримеров;Пётр;1500;01.02.1990\nМысал;Әсел;0;13/01/2010",
    "Event,Year,Gold,Silver,Bronze\nCup,2023,Ama (GHA),Kofi,Elif / Mert\n,2024,Kofi,Ama,Elif",
    "date,round,board,game,variant,first_id,first,second_id,second,kind,first_points,second_points,system\n\
     2025-06-14,1,1,1,oware,1,Ama,2,Kofi,played,1,0,swiss rounds=2 games=2 points=1/0.5/0/1/0\n2025-06-14,1,,,oware,3,Elif,,,absent,0.5,,",
];

fn spoil(text: &str, seed: u64) -> String {
    let (mut text, mut rng) = (text.to_owned(), fastrand::Rng::with_seed(seed));
    for _ in 0..rng.usize(1..6) {
        let start = text.floor_char_boundary(rng.usize(..=text.len()));
        let end = text.floor_char_boundary(start + rng.choice([0, 1, 1, 2, 4, 30]).unwrap());
        let echo = text[text.floor_char_boundary(rng.usize(..=start))..start].to_owned();
        text.replace_range(
            start..end,
            if rng.u8(..8) == 0 {
                &echo
            } else {
                rng.choice(SPLINTERS).unwrap()
            },
        );
    }
    text
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn notations(game in prop::sample::select(rules::variants().iter().collect::<Vec<_>>()), seed: u64) {
        let Some(record) = Record::random(&Ruleset::standard(game), seed) else { return Ok(()) };
        let text = spoil(&records::pgn(&record.truncated(12), &Heading::default()), seed);
        for record in records::read(&text, Rules::AsWritten { game: None, options: &[] }).filter_map(|entry| entry.record.ok()) {
            prop_assert!(record.verify().plies <= record.len() && record.plies().len() == record.len());
            prop_assert!(record.repair().corrections.len() <= 3);
            prop_assert!(!record.moment(usize::MAX).game.board().rows.is_empty());
        }
    }

    #[test]
    fn trf_files(seed: u64) {
        let text = spoil(&trf::write(&Simulation::new(seed % 50, 7, 3).run(|_, _| {})), seed);
        if let Ok(file) = trf::read(&text) {
            prop_assert_eq!(standings::compute(&file.sheet, &TieBreak::ALL, System::Swiss).lines.len(), file.players.len());
            prop_assert!(dutch::pair(&file.request(&file.sheet)).iter().all(|round| round.boards.len() * 2 <= file.players.len()));
        }
        let mut findings = Findings::default();
        prop_assert!(!import::read(text.as_bytes(), &BTreeMap::new(), &mut findings).events.is_empty() || !findings.is_clear());
    }

    #[test]
    fn table_layouts(table in prop::sample::select(&TABLES[..]), seed: u64) {
        let mut findings = Findings::default();
        let contents = import::read(spoil(table, seed).as_bytes(), &BTreeMap::new(), &mut findings);
        prop_assert!(!contents.events.is_empty() || !findings.is_clear());
        for event in contents.events {
            prop_assert!(event.boards.iter().flat_map(|board| board.seats).all(|person| person < event.people.len()));
        }
    }
}
