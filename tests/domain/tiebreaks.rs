//! Every tie-break, worked out from FIDE's C.07 on small events. Players are numbered from 1.

use itertools::Itertools;
use mancala_arbiter::domain::outcome::{Outcome, Side};
use mancala_arbiter::domain::sheet::{Cell, CellKind, Row, Sheet};
use mancala_arbiter::domain::standings::{self, Line, System, TieBreak};

/// Player 1 is rated 2000, and each later player 100 less.
struct Event {
    system: System,
    players: u16,
    /// Tables, first mover first: `1-2 30:18` by seeds, `1-2 +:-` by forfeit, or a player and a kind of bye.
    rounds: &'static [&'static str],
}

/// The players finish on 3½, 4, 2½, 3½, ½ and 1.
const ALL_PLAYED: Event = Event {
    system: System::Swiss,
    players: 6,
    rounds: &[
        "1-6 30:18, 2-5 28:20, 3-4 24:24",
        "6-4 20:28, 5-3 24:24, 1-2 24:24",
        "2-6 33:15, 3-1 21:27, 4-5 25:23",
        "6-5 26:22, 1-4 23:25, 2-3 24:24",
        "3-6 29:19, 4-2 17:31, 5-1 16:32",
    ],
};

/// The players finish on 3½, 3, 1½, ½ and 1½. Player 4 has left, and so is worth 1½ to others.
const WITH_UNPLAYED: Event = Event {
    system: System::Swiss,
    players: 5,
    rounds: &[
        "1-3 30:18, 2-4 30:18, 5 bye",
        "1-2 +:-, 3-5 24:24, 4 half-bye",
        "5-1 20:28, 2-3 30:18, 4 absent",
        "2-5 30:18, 1 half-bye, 3 bye, 4 absent",
    ],
};

const AS_ROUND_ROBIN: Event = Event {
    system: System::RoundRobin,
    ..WITH_UNPLAYED
};

/// Players 2 and 3 meet only player 1.
const TWO_GAMES: Event = Event {
    system: System::Swiss,
    players: 3,
    rounds: &["1-2 24:24, 3 absent", "3-1 20:28, 2 absent"],
};

/// Players 1 and 2 finish on one point, and their own game was forfeited.
const TIED_BY_FORFEIT: Event = Event {
    system: System::Swiss,
    players: 4,
    rounds: &["1-2 -:+, 3-4 30:18", "1-4 30:18, 3-2 30:18"],
};

/// The event, the player, the tie-break, and its value.
const VALUES: &[(&Event, usize, &str, f64)] = &[
    // Player 1 scores 1, ½, 1, 0, 1 against opponents who finish on 1, 4, 2½, 3½, ½.
    (&ALL_PLAYED, 1, "BH", 1.0 + 4.0 + 2.5 + 3.5 + 0.5),
    (&ALL_PLAYED, 1, "BH-C1", 1.0 + 4.0 + 2.5 + 3.5),
    (&ALL_PLAYED, 1, "BH-C2", 4.0 + 2.5 + 3.5),
    (&ALL_PLAYED, 1, "BH-M1", 1.0 + 2.5 + 3.5),
    (&ALL_PLAYED, 1, "BH-M2", 2.5),
    (&ALL_PLAYED, 1, "FB", 1.5 + 3.5 + 2.0 + 4.0 + 1.0),
    (
        &ALL_PLAYED,
        1,
        "AOB",
        (14.0 + 11.0 + 12.5 + 11.5 + 14.5) / 5.0,
    ),
    (&ALL_PLAYED, 1, "SB", 1.0 + 4.0 * 0.5 + 2.5 + 0.5),
    (&ALL_PLAYED, 1, "SB-C1", 1.0 + 4.0 * 0.5 + 2.5),
    (&ALL_PLAYED, 1, "KS", 0.5 + 1.0),
    (&ALL_PLAYED, 1, "KS-L+1", 0.5),
    (&ALL_PLAYED, 1, "PS", 1.0 + 1.5 + 2.5 + 2.5 + 3.5),
    (&ALL_PLAYED, 1, "PS-C1", 1.5 + 2.5 + 2.5 + 3.5),
    (&ALL_PLAYED, 1, "SPREAD", 12.0 + 6.0 - 2.0 + 16.0),
    (&ALL_PLAYED, 1, "SPREAD-H1", 12.0 + 6.0 - 2.0),
    (&ALL_PLAYED, 1, "SEEDS", 30.0 + 24.0 + 27.0 + 23.0 + 32.0),
    // Player 4 moves second three times, for a draw and two wins.
    (&ALL_PLAYED, 4, "BPG", 3.0),
    (&ALL_PLAYED, 4, "BWG", 2.0),
    (&ALL_PLAYED, 1, "ARO", 1700.0),
    (&ALL_PLAYED, 1, "ARO-C1", 1750.0),
    // 70% stands for 149 points.
    (&ALL_PLAYED, 1, "TPR", 1700.0 + 149.0),
    // At 1868 the table expects 90 + 83 + 72 + 59 + 46 = 350%, and at 1867 only 348%.
    (&ALL_PLAYED, 1, "PTP", 1868.0),
    // The mean of 1560, 1960, 1740, 1909 and 1414 is 1716.6.
    (&ALL_PLAYED, 1, "APRO", 1717.0),
    // A draw with 2000 is expected from 1997 up, and no points count as 2000 - 800. The half rounds up.
    (&TWO_GAMES, 1, "APPO", 1599.0),
    // A forfeit is worth the lesser of the two scores, and a bye at most a draw in every round.
    (&WITH_UNPLAYED, 1, "BH", 1.5 + 3.0 + 1.5 + 2.0),
    (&WITH_UNPLAYED, 2, "BH", 1.5 + 3.0 + 1.5 + 1.5),
    (&WITH_UNPLAYED, 3, "BH", 3.5 + 1.5 + 3.0 + 1.5),
    // The cut takes a round that the player chose to miss, unless the weakest opponent adds more.
    (&WITH_UNPLAYED, 1, "BH-C1", 1.5 + 3.0 + 1.5),
    (&WITH_UNPLAYED, 2, "BH-C1", 1.5 + 1.5 + 1.5),
    (&WITH_UNPLAYED, 1, "SB", 1.5 + 3.0 + 1.5 + 2.0 * 0.5),
    (&WITH_UNPLAYED, 1, "SB-C1", 3.0 + 1.5 + 2.0 * 0.5),
    (&WITH_UNPLAYED, 1, "WIN", 3.0),
    (&WITH_UNPLAYED, 3, "WIN", 1.0),
    (&WITH_UNPLAYED, 1, "WON", 2.0),
    (&WITH_UNPLAYED, 2, "REP", 3.0),
    (&WITH_UNPLAYED, 4, "REP", 1.0),
    (&WITH_UNPLAYED, 1, "STD", 3.5),
    (&WITH_UNPLAYED, 2, "ARO", (1700.0 + 1800.0 + 1600.0) / 3.0),
    // In a round robin a forfeit win is a game, and a bye has no opponent.
    (&AS_ROUND_ROBIN, 1, "SB", 1.5 + 3.0 + 1.5),
    (&AS_ROUND_ROBIN, 1, "WON", 3.0),
    // Player 4 beat player 1, and both finish on 3½.
    (&ALL_PLAYED, 4, "DE", 1.0),
    (&ALL_PLAYED, 4, "H2H", 1.0),
    (&ALL_PLAYED, 1, "H2H", -1.0),
    (&TIED_BY_FORFEIT, 2, "DE-P", 1.0),
    (&ALL_PLAYED, 4, "RTNG", 1700.0),
    (&ALL_PLAYED, 4, "RTNG-R", 1700.0),
    (&ALL_PLAYED, 4, "TPN", 4.0),
    (&ALL_PLAYED, 4, "TPN-R", 4.0),
];

#[test]
fn each_tiebreak_has_its_worked_value() {
    for &(event, player, code, expected) in VALUES {
        let value = event.lines(code)[player - 1].values[0];
        assert_eq!(
            value.map(|value| value.to_f64()),
            Some(expected),
            "{code} of player {player}"
        );
    }
}

#[test]
fn no_tiebreak_lacks_a_worked_value() {
    for tiebreak in TieBreak::ALL {
        let is_worked = VALUES
            .iter()
            .any(|(_, _, code, _)| code.parse() == Ok(tiebreak));
        assert!(is_worked, "{tiebreak}");
    }
}

#[test]
fn each_tiebreak_parts_a_tie_the_right_way_round() {
    for code in ["RTNG", "TPN", "SPREAD"] {
        assert_eq!(ALL_PLAYED.ranks(code), [2, 1, 4, 3, 6, 5], "{code}");
    }
    for code in ["RTNG-R", "TPN-R", "DE", "H2H", "BPG"] {
        assert_eq!(ALL_PLAYED.ranks(code), [3, 1, 4, 2, 6, 5], "{code}");
    }
    assert_eq!(ALL_PLAYED.ranks("BH"), [2, 1, 4, 2, 6, 5]);
}

#[test]
fn a_forfeit_is_an_encounter_only_if_so_announced() {
    assert_eq!(TIED_BY_FORFEIT.ranks("DE"), [2, 2, 1, 4]);
    assert_eq!(TIED_BY_FORFEIT.ranks("DE-P"), [3, 2, 1, 4]);
}

impl Event {
    /// In order of start number, ranked by one tie-break.
    fn lines(&self, code: &str) -> Vec<Line> {
        let mut lines =
            standings::compute(&self.sheet(), &[code.parse().unwrap()], self.system).lines;
        lines.sort_by_key(|line| line.player);
        lines
    }

    fn ranks(&self, code: &str) -> Vec<u32> {
        self.lines(code).iter().map(|line| line.rank).collect()
    }

    fn sheet(&self) -> Sheet {
        let row = |index| Row {
            rating: Some(2000 - 100 * index),
            ..Row::default()
        };
        let mut sheet = Sheet {
            rows: (0..self.players).map(row).collect(),
            ..Sheet::default()
        };
        for table in self.rounds.iter().flat_map(|round| round.split(", ")) {
            let (players, result) = table.split_once(' ').unwrap();
            let players = players
                .split('-')
                .map(|number| number.parse::<usize>().unwrap() - 1);
            match players.collect_vec()[..] {
                [first, second] => add_game(&mut sheet, [first, second], result),
                [player] => {
                    let kind = result.parse().unwrap();
                    let points = sheet.scoring.unpaired(kind);
                    sheet.rows[player].rounds.push(Cell {
                        points,
                        kind: CellKind::Bye(kind),
                    });
                }
                _ => panic!("{table} is no table"),
            }
        }
        sheet
    }
}

fn add_game(sheet: &mut Sheet, players: [usize; 2], result: &str) {
    let scores = result.split(':').collect_vec();
    for side in Side::BOTH {
        let opponent = players[side.other().index()];
        let own = scores[side.index()];
        let theirs = scores[side.other().index()];
        let cell = if let (Ok(own), Ok(theirs)) = (own.parse::<u32>(), theirs.parse()) {
            let fate = Outcome::by_score(own, theirs).fate_of(Side::First);
            let kind = CellKind::Played {
                opponent,
                side: Some(side),
                fate,
                seeds: Some([own, theirs]),
            };
            Cell {
                points: sheet.scoring.played(fate),
                kind,
            }
        } else {
            let won = own == "+";
            let kind = CellKind::Forfeit {
                opponent,
                side: Some(side),
                won,
            };
            Cell {
                points: sheet.scoring.forfeit(won),
                kind,
            }
        };
        sheet.rows[players[side.index()]].rounds.push(cell);
    }
}
