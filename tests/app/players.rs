use crate::hall::Hall;

#[test]
fn namesakes_are_told_apart_and_an_import_asks_which_is_meant() {
    let hall = Hall::new(2, &[]);
    hall.post(
        "/entries",
        &[("name", "Ama"), ("club", "Red"), ("namesake", "on")],
    )
    .ok();
    assert_eq!(
        hall.public("/entrants?q=ama").texts("tbody th"),
        ["Ama №1", "Ama Red, №3"]
    );
    let file = "First,Second,Result\nAma,Baraka,1-0";
    let refused = hall.site.run_on(file, &["import", "-", "--event", "Later"]);
    assert!(
        refused.status == 2
            && refused.stderr.contains("ambiguous")
            && refused.stderr.contains("--answer who-ama-2=3"),
        "{refused:?}"
    );
    hall.site
        .import(file, &["--event", "Later", "--answer", "who-ama-2=3"]);
    assert_eq!(
        hall.site
            .export(&["results", "--event", "later"], "first_id"),
        ["3"]
    );
    hall.create(&[("name", "Third")]);
    let asked = hall
        .chief
        .post("/events/third/entries", &[("list", "Ama")])
        .expect(200, "Who are these people?");
    hall.chief
        .submit(&asked, "main form", &[("who-0", "3")])
        .expect(200, "Entered");
}

#[test]
fn two_records_merge_after_a_preview_unless_they_share_an_event() {
    let hall = Hall::empty();
    hall.site.import(
        "Event,Medal,Name\nOne,gold,Ama Example\nOne,silver,Kofi\nTwo,gold,A. Example",
        &[],
    );
    hall.chief
        .post("/players/1/merge", &[("player", "2")])
        .expect(422, "cannot be one person");
    let preview = hall
        .chief
        .get("/players/1/merge?player=3")
        .expect(200, "games and medals: 1");
    hall.chief
        .submit(&preview, "main form", &[])
        .expect(200, "Ama Example A. Example");
    assert_eq!(
        hall.site.export(&["medals", "--by", "player"], "name gold"),
        ["Ama Example|2", "Kofi|0"]
    );
    assert_eq!(hall.visitor.get("/players/3").ok().path, "/players/1");
}

#[test]
fn lists_can_be_searched_in_any_script_and_sorted() {
    let hall = Hall::new(2, &[]);
    hall.enter("Қайрат Мысал; 2100\nZoë McExample").ok();
    assert_eq!(
        hall.public("/entrants?q=кайрат").texts("tbody th"),
        ["Қайрат Мысал"]
    );
    assert_eq!(
        hall.visitor.get("/players?q=ZOE").texts("tbody th"),
        ["Zoë McExample"]
    );
    assert_eq!(
        hall.public("/entrants?sort=name").texts("tbody th"),
        ["Ama", "Baraka", "Zoë McExample", "Қайрат Мысал"]
    );
}
