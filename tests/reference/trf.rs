//! Files written by other programs.

use std::fs;

use mancala_arbiter::domain::points::Points;
use mancala_arbiter::formats::{text, trf};

use crate::reference;

#[test]
fn real_files_read_with_the_points_that_they_state() {
    let mut files = 0;
    for entry in fs::read_dir(reference("pairing/real")).unwrap() {
        let path = entry.unwrap().path();
        let bytes = fs::read(&path).unwrap();
        let text = text::decode(&bytes);
        assert!(trf::looks_like(&text), "{path:?}");
        let file = trf::read(&text).unwrap_or_else(|problems| panic!("{path:?}: {problems:?}"));
        assert!(file.date.is_some(), "{path:?}");
        let in_progress = path.to_string_lossy().contains("in-progress");
        let lines: Vec<&str> = text
            .split(['\r', '\n'])
            .filter(|line| line.starts_with("001"))
            .collect();
        assert_eq!(lines.len(), file.players.len());
        for (player, (line, row)) in lines.iter().zip(&file.sheet.rows).enumerate() {
            let stated: Points = line
                .chars()
                .skip(80)
                .take(4)
                .collect::<String>()
                .parse()
                .unwrap();
            let booked = file.booked_byes.iter().filter(|bye| bye.player == player);
            let booked: Points = booked
                .map(|bye| file.sheet.scoring.unpaired(bye.kind))
                .sum();
            let counted = row
                .rounds
                .iter()
                .rev()
                .skip(usize::from(in_progress))
                .map(|cell| cell.points)
                .sum();
            assert!(
                stated == counted || stated == counted + booked,
                "{path:?}: {line}"
            );
        }
        let again = trf::read(&trf::write(&file)).unwrap();
        assert_eq!(
            again,
            trf::Trf {
                notes: Vec::new(),
                ..file
            },
            "{path:?}"
        );
        files += 1;
    }
    assert!(files > 0);
}
