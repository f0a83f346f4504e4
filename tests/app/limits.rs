//! The stated limits hold for every way in.

use itertools::Itertools;

use crate::client::Client;
use crate::hall::{EVENT, Hall};
use crate::site::Site;

const TOO_MANY: &str = "at most 5000 entrants";

#[track_caller]
fn assert_refused(site: &Site, file: &str, options: &[&str], cause: &str) {
    let refused = site.run_on(
        file,
        &[&["import", "-", "--event", "Cup"], options].concat(),
    );
    assert!(
        refused.status == 2 && refused.stderr.contains(cause),
        "{refused:?}"
    );
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(line).join("\n")
}

fn games(round: usize, count: usize) -> String {
    let game = |board| format!("{round},South {round} {board},North {round} {board},1-0");
    format!("Round,First,Second,Result\n{}", lines(count, game))
}

fn trf_line(number: usize, rounds: &str) -> String {
    format!(
        "{:<91}{rounds}",
        format!("001 {number:>4}      Invented {number}")
    )
}

fn api(hall: &Hall) -> Client {
    let token = hall
        .site
        .run(&["token", "create", "script", "--role", "organiser"]);
    Client::with_token(&hall.server.address, &token)
}

#[test]
fn no_way_in_takes_more_than_5000_entrants() {
    let hall = Hall::empty();
    hall.create(&[]);
    let names = lines(5_001, |number| format!("Invented {number}"));
    let ranked = |rest: &str| lines(5_001, |rank| format!("{rank},Invented {rank}{rest}"));
    let rated = format!("No,Name,Rating\n{}", ranked(",1500"));
    for file in [
        games(1, 2_501),
        games(1, 3_000),
        format!("No,Name,1.Rd\n{}", ranked(",-1")),
        format!("Place,Name\n{}", ranked("")),
        rated.clone(),
        lines(5_001, |number| trf_line(number, "")),
    ] {
        assert_refused(&hall.site, &file, &[], TOO_MANY);
    }
    hall.enter(&names).expect(422, TOO_MANY);
    let entrants = names
        .lines()
        .map(|name| serde_json::json!({ "name": name }));
    let api = api(&hall);
    api.json(
        "POST",
        &format!("/api/v1{EVENT}/entrants"),
        &entrants.collect(),
    )
    .expect(422, TOO_MANY);
    api.send(
        "POST",
        "/api/v1/imports?event-name=Cup",
        "text/csv",
        games(1, 2_501).as_bytes(),
    )
    .expect(422, TOO_MANY);

    hall.site.import(games(1, 2_500), &["--event", "Cup"]);
    assert_refused(&hall.site, &games(2, 1), &[], TOO_MANY);
    assert_eq!(
        hall.site
            .export(&["entrants", "--event", "cup"], "name")
            .len(),
        5_000
    );
    hall.site.import(rated, &["--as", "ratings", "--dry-run"]);
}

#[test]
fn no_file_takes_more_than_99_rounds() {
    let site = Site::new();
    let crosstable = |rounds: usize| {
        let headings = (1..=rounds).map(|round| format!("{round}.Rd")).join(",");
        format!(
            "No,Name,{headings}\n1,Ama{}\n2,Kofi{}",
            ",2w1".repeat(rounds),
            ",1b0".repeat(rounds)
        )
    };
    let trf = |rounds: usize| {
        let [first, second] = ["   2 w 1  ", "   1 b 0  "].map(|cell| cell.repeat(rounds));
        format!("{}\n{}\n", trf_line(1, &first), trf_line(2, &second))
    };
    for file in [
        games(100, 1),
        "Round 100\nFirst,Second,Result\nAma,Kofi,1-0".to_owned(),
        crosstable(100),
        trf(100),
        trf(1) + "XXR 100",
    ] {
        assert_refused(&site, &file, &[], "99");
    }
    for (name, file) in [("a", games(99, 1)), ("b", crosstable(99)), ("c", trf(99))] {
        site.import(file, &["--event", name]);
        let rounds = site.export(&["results", "--event", name], "round");
        assert_eq!(rounds.last().unwrap(), "99");
    }
}

#[test]
fn a_match_has_at_most_25_games_and_its_play_offs() {
    let site = Site::new();
    let file = |count: usize, result: &str, system: &str| {
        let game = |number| format!("1,{number},Ama,Kofi,{result},{system}");
        format!(
            "Round,Game,First,Second,Result,System\n{}",
            lines(count, game)
        )
    };
    let knock_out = "knock-out games=25";
    for file in [
        file(26, "1-0", ""),
        file(26, "1-0", knock_out),
        file(50, "½-½", knock_out),
    ] {
        assert_refused(&site, &file, &[], "more games than a match can have (25)");
    }
    site.import(file(25, "1-0", ""), &["--event", "Long"]);
    site.import(file(27, "½-½", knock_out), &["--event", "Level"]);
}

#[test]
fn no_way_in_takes_a_date_outside_the_years_1800_to_2200() {
    let hall = Hall::new(2, &[]);
    let api = api(&hall);
    let years = "1800 to 2200";
    for date in ["-262143-01-01", "1799-12-31", "2201-01-01", "+262142-12-31"] {
        for (page, form, field) in [
            ("/events/new", "main form", "date"),
            ("/festivals/new", "main form", "starts"),
            ("/festivals/new", "main form", "ages-on"),
            ("/players/1/edit", "form.card", "birth-date"),
        ] {
            let typed = [("name", "Invented"), ("title", "Invented"), (field, date)];
            hall.chief
                .submit(&hall.chief.get(page), form, &typed)
                .expect(422, years);
        }
        let query = format!("date={}", date.replace('+', "%2B"));
        hall.visitor
            .get(&format!("/ratings?{query}"))
            .expect(422, years);
        api.get(&format!("/api/v1/ratings?{query}"))
            .expect(422, years);
        let import = format!("/api/v1/imports?event-name=Cup&{query}");
        api.send("POST", &import, "text/csv", games(1, 1).as_bytes())
            .expect(422, years);
        assert_refused(
            &hall.site,
            &games(1, 1),
            &[&format!("--date={date}")],
            years,
        );
        let dated = format!("Date,First,Second,Result\n{date},Ama,Kofi,1-0");
        assert_refused(&hall.site, &dated, &[], years);
    }
    let trf = format!("042 1799/12/31\n{}", trf_line(1, ""));
    assert_refused(&hall.site, &trf, &[], years);
    let born = "Name,Date of birth\nZed Example,1799-12-31";
    let said = hall
        .site
        .run_on(born, &["import", "-", "--event", "Born"])
        .stderr;
    assert!(said.contains("is not a whole date of birth"), "{said}");
}

#[test]
fn a_site_that_holds_wild_dates_still_shows_its_pages() {
    let wild_dates = match crate::site::postgres() {
        Some(_) => ["4713-01-01 BC", "262142-12-31"],
        None => ["-262143-01-01", "+262142-12-31"],
    };
    for wild in wild_dates {
        let hall = Hall::empty();
        let new = hall.chief.get("/festivals/new");
        hall.chief
            .submit(&new, "main form", &[("title", "Games")])
            .ok();
        for (name, date) in [("Cup", "2025-01-31"), ("Later", "2026-01-31")] {
            let options = [
                "--event",
                name,
                "--date",
                date,
                "--game=oware",
                "--festival=games",
                "--finish",
            ];
            hall.site.import(games(1, 2), &options);
        }
        let ratings = hall.chief.get("/ratings");
        hall.chief
            .submit(&ratings, "form[action$='/publish']", &[])
            .ok();
        let Hall {
            site,
            server,
            chief,
            ..
        } = hall;
        drop(server);
        let spoil = format!(
            "UPDATE festivals SET starts = '{wild}', ages_on = '{wild}', junior_up_to = 18;
             UPDATE players SET birth_date = '{wild}', club = 'Red';
             UPDATE events SET date = '{wild}' WHERE slug = 'cup';
             UPDATE published_lists SET date = '{wild}'"
        );
        site.connect().batch_execute(&spoil).unwrap();
        let server = site.serve();
        let chief = chief.at(&server.address);
        let visitor = Client::visitor(&server.address);
        let pages = "/ /events /events/cup /events/cup/standings /festivals /festivals/games /players /players/1 \
            /ratings /medals /api/v1/festivals /api/v1/ratings /api/v1/players/1";
        for page in pages.split(' ') {
            assert_eq!(visitor.get(page).status, 200, "{page}");
        }
        let editions = visitor
            .get("/ratings")
            .attributes("a[href*='published']", "href");
        visitor.get(&editions[0]).expect(200, "South 1 1");
        chief.get("/players/1/edit").ok();
        let edit = chief.get("/festivals/games/settings");
        let mended = [("starts", "2026-01-31"), ("ages-on", "2026-01-31")];
        chief.submit(&edit, "main form", &mended).ok();
    }
}

#[test]
fn questions_about_namesakes_come_a_page_at_a_time_with_the_likeliest_first() {
    let hall = Hall::empty();
    hall.create(&[]);
    let in_clubs =
        |from: usize, count| lines(count, |club| format!("Ama Example;Club {}", from + club));
    hall.site.import(
        format!("Name;Club\n{}", in_clubs(0, 2_000)),
        &["--event", "Crowd"],
    );

    let asked = hall
        .enter(&in_clubs(1_500, 500))
        .expect(200, "after these: 450");
    assert_eq!(asked.texts("fieldset").len(), 50);
    assert_eq!(asked.texts("fieldset label").len(), 50 * 21);
    assert!(asked.texts("fieldset label")[0].contains("Club 1501"));
    let names = Vec::from_iter((0..50).map(|index| format!("who-{index}")));
    let answers = Vec::from_iter(names.iter().map(|name| (name.as_str(), "new")));
    let next = hall
        .chief
        .submit(&asked, "main form", &answers)
        .expect(200, "after these: 400");
    assert!(next.texts("fieldset label")[0].contains("Club 1551"));

    let file = format!("Name;Club\n{}", in_clubs(1_500, 500));
    let preview = hall.chief.upload("/import", "list.csv", file.as_bytes());
    let preview = hall
        .chief
        .submit(&preview, "main form", &[("event-name", "Cup")]);
    assert_eq!(preview.texts("fieldset label").len(), 200 * 21);
    assert!(preview.texts("fieldset label")[0].contains("Club 1501"));
}

#[test]
fn the_one_who_fits_is_found_among_any_number_of_namesakes() {
    let site = Site::new();
    let others = lines(30, |club| format!("Ama Example,NGA,Club {club}"));
    site.import(
        format!("Name,Country,Club\n{others}\nAma Example,GHA,Red"),
        &["--event", "Crowd"],
    );
    site.import(
        "First,First country,Second,Result\nAma Example,GHA,Kofi,1-0",
        &["--event", "Cup"],
    );
    assert_eq!(
        site.export(&["results", "--event", "cup"], "first_id"),
        ["31"]
    );
}
