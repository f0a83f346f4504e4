use serde_json::Value;

use crate::site::Site;

#[test]
fn verify_gives_a_verdict_for_each_line_and_says_no_if_one_fails() {
    let site = Site::on_sqlite();
    let lines = r#"{"game": "kalah", "moves": [3, 6]}
        {"game": "togyzkumalak", "moves": "21 98 68 22x"}
        {"game": "oware", "moves": []}
        {"game": "tchuka_ruma", "moves": "3 4 3 4 2 4"}
        {"game": "chess"}"#;
    let output = site.run_on(lines, &["verify", "-", "--json"]);
    let reports: Vec<Value> = output
        .stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        reports
            .iter()
            .map(|report| &report["verdict"])
            .collect::<Vec<_>>(),
        ["legal", "illegal", "empty", "proved", "unreadable"]
    );
    assert_eq!(
        (
            &reports[1]["fault"]["ply"],
            &reports[1]["suggestions"][0]["moves"][2],
            &reports[3]["result"]
        ),
        (&3.into(), &"67".into(), &"won".into())
    );
    assert_eq!(output.status, 1);
    assert!(!site.path("site.db").exists());
}

#[test]
fn pair_and_standings_read_trf_and_tell_no_from_unusable() {
    let site = Site::on_sqlite();
    let trf = site.run(&[
        "export",
        "trf",
        "--event",
        &site.import(
            "Round,First,Second,Result\n1,Ama,Kofi,0-1",
            &["--event", "Two"],
        ),
    ]);
    assert_eq!(
        site.run_on(&trf, &["standings", "-", "--tiebreaks", "BH-C1,SB"])
            .succeeded(),
        "rank,number,name,points,BH-C1,SB\n1,2,Kofi,1,0,0\n2,1,Ama,0,0,0\n"
    );
    assert_eq!(site.run_on(&trf, &["pair", "-", "--check"]).status, 0);
    assert_eq!(
        site.run_on(trf.replace("142 1", "142 2"), &["pair", "-"])
            .status,
        1
    );
    assert_eq!(site.run_on("not a tournament", &["pair", "-"]).status, 2);
}

#[test]
fn a_closed_pipe_is_no_failure_and_a_file_past_the_limit_is_refused() {
    let site = Site::on_sqlite();
    let mut child = site.command(&["completions", "bash"]).spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
    std::fs::File::create(site.path("large.csv"))
        .unwrap()
        .set_len(51 << 20)
        .unwrap();
    assert!(
        site.run_on("", &["import", "large.csv"])
            .stderr
            .contains("limit of 50 MB")
    );
}
