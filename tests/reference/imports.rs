//! Files as organisers save them, through the `import` and `export` commands.

use std::fs;

use itertools::Itertools;
use mancala_arbiter::formats::{text, trf};

use crate::site::{Site, columns_of};
use crate::{files_in, reference};

fn as_expected(row: &str) -> Option<String> {
    let [round, first, second, kind, own, other] = row.split('|').collect_array().unwrap();
    let result = match (kind, own.cmp(other) as i8) {
        ("bye" | "full-bye", _) => "bye",
        ("played", order) => ["0-1", "1/2-1/2", "1-0"][(order + 1) as usize],
        ("forfeit", order) => ["-+", "--", "+-"][(order + 1) as usize],
        _ => return None,
    };
    Some(format!("{round}|{first}|{second}|{result}"))
}

#[test]
fn every_file_gives_its_expected_rows_and_a_second_import_changes_nothing() {
    for expected in files_in("imports", ".expected.csv") {
        let site = Site::new();
        let stem = expected.to_string_lossy().replace(".expected.csv", ".");
        let file = files_in("imports", "")
            .into_iter()
            .find(|path| *path != expected && path.to_string_lossy().starts_with(&stem))
            .unwrap();
        let import = || {
            site.run_on(
                "",
                &[
                    "import",
                    file.to_str().unwrap(),
                    "--event",
                    file.file_stem().unwrap().to_str().unwrap(),
                ],
            )
        };
        let (slug, expected) = (import().succeeded(), fs::read_to_string(&expected).unwrap());
        let (found, expected) = if expected.starts_with("round") {
            let rows = site.export(
                &["results", "--event", slug.trim()],
                "round first second kind first_points second_points",
            );
            (
                rows.iter().filter_map(|row| as_expected(row)).collect(),
                columns_of(&expected, "round first second result"),
            )
        } else {
            (
                site.export(&["entrants", "--event", slug.trim()], "name country rating"),
                columns_of(&expected, "name country rating"),
            )
        };
        assert_eq!(
            found.iter().sorted().collect_vec(),
            expected.iter().sorted().collect_vec(),
            "{file:?}"
        );
        assert!(import().stderr.contains(": unchanged"), "{file:?}");
    }
}

#[test]
fn a_far_cell_is_noted_and_a_cell_repeated_without_end_is_refused() {
    let import = |name: &str| {
        let file = fs::read(reference(&format!("imports/faults/{name}"))).unwrap();
        Site::new().run_on(file, &["import", "-", "--event", "Cup"])
    };
    for name in ["stray-cell.ods", "stray-cell.xls"] {
        let said = import(name).stderr;
        assert!(
            said.contains("New people: 2") && said.contains("“x”"),
            "{said}"
        );
    }
    let refused = import("repeated-cell.ods");
    assert!(refused.status == 2 && refused.stderr.contains("limit of 25 MB"));
}

#[test]
fn the_olympiads_medallists_import_as_they_are() {
    let site = Site::new();
    site.import(
        fs::read(reference("imports/mso-mancala-medals.csv")).unwrap(),
        &[],
    );
    let table = [
        "South Korea|1|1|1",
        "Czech Republic|1|1|0",
        "Colombia|1|0|0",
        "Italy|0|1|0",
        "Hong Kong|0|0|1",
        "Mexico|0|0|1",
    ];
    assert_eq!(
        site.export(&["medals"], "country gold silver bronze"),
        table
    );
}

#[test]
fn real_trf_files_import_with_their_points() {
    let site = Site::new();
    for path in files_in("pairing/real", ".trf") {
        let bytes = fs::read(&path).unwrap();
        let slug = site.import(
            &bytes,
            &["--event", path.file_stem().unwrap().to_str().unwrap()],
        );
        let rows = trf::read(&text::decode(&bytes)).unwrap().sheet.rows;
        let points = rows
            .iter()
            .zip(1..)
            .map(|(row, number)| format!("{number}|{}", row.points()))
            .sorted()
            .collect_vec();
        assert_eq!(
            site.export(&["standings", "--event", &slug], "number points")
                .into_iter()
                .sorted()
                .collect_vec(),
            points,
            "{path:?}"
        );
    }
}
