//! Counts every line of play from the start of each game, against `perft.txt`.

use itertools::Itertools;
use mancala_arbiter::domain::rules::{self, Game, Kind, Ruleset};

fn cases() -> impl Iterator<Item = (Ruleset, Vec<usize>)> {
    let lines = include_str!("perft.txt").lines();
    lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| {
            let (rules, counts) = line.split_once(": ").unwrap();
            let counts = counts.split(' ').map(|count| count.parse().unwrap());
            (rules.parse().unwrap(), counts.collect())
        })
}

/// Adds the lines of one ply from here to the first count, those of two plies to the second, and so on.
fn count_lines(game: &mut Game, counts: &mut [usize]) {
    let moves = game.legal_moves();
    let (count, deeper) = counts.split_first_mut().unwrap();
    *count += moves.len();
    if deeper.is_empty() {
        return;
    }
    let here = game.bookmark();
    for chosen in moves {
        game.rewind(&here);
        game.play(&chosen).unwrap();
        count_lines(game, deeper);
    }
}

#[test]
fn every_count_matches() {
    let mut wrong = Vec::new();
    for (ruleset, expected) in cases() {
        let mut found = vec![0; expected.len()];
        count_lines(&mut Game::new(&ruleset, None).unwrap(), &mut found);
        if found != expected {
            wrong.push(format!("{ruleset}: {}", found.iter().join(" ")));
        }
    }
    assert!(wrong.is_empty(), "found instead:\n{}", wrong.join("\n"));
}

#[test]
fn every_playable_game_has_counts() {
    for game in rules::variants() {
        let is_counted = cases().any(|(ruleset, _)| ruleset.game_id() == game.id);
        assert_eq!(is_counted, game.kind != Kind::ResultsOnly, "{}", game.id);
    }
}
