use itertools::Itertools;
use mancala_arbiter::domain::medals::series::{Finisher, PointsTable, Scheme};
use mancala_arbiter::domain::medals::{Count, Title};

fn scores(scheme: &Scheme, ranks: impl IntoIterator<Item = u32>, percent: u16) -> Vec<String> {
    let finishers = ranks
        .into_iter()
        .map(|rank| Finisher {
            rank,
            points: None,
            withdrawn: false,
        })
        .collect_vec();
    scheme
        .scores(&finishers, None, percent)
        .iter()
        .map(ToString::to_string)
        .collect()
}

#[test]
fn pentamind_scores_follow_the_olympiads_formula() {
    assert_eq!(scores(&Scheme::Pentamind, 1..=22, 100)[0], "96.43");
    let three_level = || [1, 1, 1].into_iter().chain(4..=22);
    let level = scores(&Scheme::Pentamind, three_level(), 100);
    assert_eq!(
        [&level[0], &level[2], &level[3], &level[21]],
        ["91.84", "91.84", "82.65", "0"]
    );
    assert_eq!(scores(&Scheme::Pentamind, three_level(), 95)[0], "87.24");
    let large = scores(&Scheme::Pentamind, 1..=150, 100);
    assert_eq!([&large[0], &large[29]], ["99.06", "77.19"]);
    assert_eq!(scores(&Scheme::Pentamind, [1], 100), ["0"]);
}

#[test]
fn a_tie_shares_a_points_tables_places() {
    let scores = scores(
        &Scheme::Table(PointsTable::grand_prix_2022()),
        [1, 2, 2].into_iter().chain(4..=20),
        100,
    );
    assert_eq!(scores[..4], ["40", "24", "24", "12"]);
}

#[test]
fn titles_come_from_medals() {
    for ([gold, silver, bronze], title) in [
        ([2, 0, 0], Some(Title::Grandmaster)),
        ([1, 2, 0], Some(Title::Grandmaster)),
        ([1, 0, 1], Some(Title::InternationalMaster)),
        ([0, 1, 2], Some(Title::InternationalMaster)),
        ([0, 1, 1], Some(Title::CandidateMaster)),
        ([1, 0, 0], None),
    ] {
        assert_eq!(
            Title::earned(Count {
                gold,
                silver,
                bronze
            }),
            title
        );
    }
}
