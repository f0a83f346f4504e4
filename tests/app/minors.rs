//! The school of someone under 18 is public only in the event in which they entered under it.

use chrono::{Days, Months, NaiveDate, Utc};

use crate::client::Answer;
use crate::hall::Hall;

const SCHOOL: &str = "Invented Primary";

fn years_ago(years: u32) -> NaiveDate {
    Utc::now().date_naive() - Months::new(12 * years)
}

/// Ama, player 1, wins a finished event.
fn site_with(event: &str, date: NaiveDate, category: &str, born: Option<NaiveDate>) -> Hall {
    let hall = Hall::empty();
    let born = born.map(|born| born.to_string()).unwrap_or_default();
    let date = date.to_string();
    let options = ["--event", event, "--date", &date, "--game", "oware"];
    let entrants = format!(
        "Name,School,Category,Date of birth\nAma,{SCHOOL},{category},{born}\nKofi,Elders,,"
    );
    hall.site.import(entrants, &options);
    hall.site.import(
        "Round,First,Second,Result\n1,Ama,Kofi,1-0",
        &[&options[..], &["--finish"]].concat(),
    );
    hall
}

fn is_unindexed(page: &Answer) -> bool {
    let in_header = page
        .headers
        .get("x-robots-tag")
        .is_some_and(|tag| tag == "noindex");
    let in_head = page.attributes("meta[name=robots]", "content") == ["noindex"];
    assert_eq!(in_header, in_head);
    in_header
}

#[test]
fn a_birth_date_decides_and_without_one_a_recent_junior_entry_does() {
    let (lately, long_ago) = (years_ago(1), years_ago(13));
    for (event, date, category, born, is_minor) in [
        ("Cup", lately, "", Some(years_ago(18) + Days::new(2)), true),
        ("Cup", lately, "junior", Some(years_ago(18)), false),
        ("Cup", lately, "junior", None, true),
        ("Cup", lately, "Girls U-10", None, true),
        ("Кубок школьников", lately, "", None, true),
        ("Cup", long_ago, "junior", None, false),
        ("Cup", lately, "women", None, false),
    ] {
        let hall = site_with(event, date, category, born);
        let page = hall.visitor.get("/players/1").ok();
        assert_eq!(
            (page.body.contains(SCHOOL), is_unindexed(&page)),
            (!is_minor, is_minor),
            "{event} {date} {category} {born:?}"
        );
    }
}

#[test]
fn no_page_outside_the_event_gives_a_visitor_the_school() {
    let hall = site_with("Cup", years_ago(1), "", Some(years_ago(10)));
    hall.create(&[]);
    hall.post("/entries/known", &[("player", "1")]).ok();
    hall.enter("Kofi").ok();
    let pages = "/players /players?q=ama /players?format=csv /players/1 /ratings /ratings?format=csv \
        /medals?by=player /medals?by=player&format=csv /api/v1/players /api/v1/players/1 /api/v1/ratings \
        /events/invented-open/entrants /api/v1/events/invented-open/entrants";
    for page in pages.split(' ') {
        let body = hall.visitor.get(page).ok().body;
        assert!(body.contains("Ama") && !body.contains(SCHOOL), "{page}");
    }
    let workbook = hall.visitor.get("/players?format=xlsx").bytes;
    let sheets = mancala_arbiter::formats::table::read(&workbook).unwrap();
    let clubs = Vec::from_iter(sheets[0].rows().map(|row| row.cell(3)));
    assert_eq!(clubs, ["club", "", "Elders"]);
    for page in ["/players", "/ratings", "/events/invented-open/entrants"] {
        assert!(
            !hall
                .visitor
                .get(&format!("{page}?q=primary"))
                .body
                .contains("Ama")
        );
    }
    hall.public("/entrants").expect(200, "Elders");
    hall.visitor.get("/events/cup/entrants").expect(200, SCHOOL);
    hall.chief.get("/players/1").expect(200, SCHOOL);
}

#[test]
fn a_card_is_kept_from_search_engines_even_when_it_is_exported() {
    let hall = site_with("Cup", years_ago(1), "junior", None);
    hall.site
        .run(&["export", "site", "--event", "cup", "--to", "pages"]);
    for (entrant, is_minor) in [(1, true), (2, false)] {
        let card = hall
            .visitor
            .get(&format!("/events/cup/entrants/{entrant}"))
            .ok();
        assert_eq!(is_unindexed(&card), is_minor);
        let file = hall.site.path(&format!("pages/entrants_{entrant}.html"));
        assert_eq!(
            std::fs::read_to_string(file).unwrap().contains("noindex"),
            is_minor
        );
    }
}

#[test]
fn a_first_entry_as_a_junior_hides_the_school_at_once() {
    let hall = site_with("Cup", years_ago(1), "", None);
    hall.visitor.get("/players/1").expect(200, SCHOOL);
    hall.create(&[]);
    hall.post("/entries", &[("name", "Ama"), ("category", "junior")])
        .ok();
    assert_eq!(hall.export("entrants", "name club"), ["Ama|"]);
    assert!(!hall.visitor.get("/players/1").body.contains(SCHOOL));
}

#[test]
fn a_year_of_birth_is_enough_to_keep_a_school_private() {
    let hall = Hall::empty();
    let file = "Name,Club,Born\nKid Example,School 7,2020\nTot Example,School 8,2021/00/00\nOld Example,Works,1970";
    hall.site.import(file, &["--event", "City Open"]);
    let both = "Name,Club,Year of birth,Date of birth\nTwo Example,School 2,2020,2020-05-15\nThree Example,School 3,2021,";
    hall.site.import(both, &["--event", "Town Open"]);
    let register = hall.visitor.get("/api/v1/players").body;
    assert!(
        register.contains("Works") && !register.contains("School"),
        "{register}"
    );
}
