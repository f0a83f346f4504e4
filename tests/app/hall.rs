//! A served site with an administrator and one event, and the things that an arbiter does all day.

use itertools::Itertools;

use crate::client::{Answer, Client};
use crate::site::{Server, Site};

pub const NAMES: [&str; 8] = [
    "Ama", "Baraka", "Camila", "Dana", "Elif", "Femi", "Giulia", "Hamish",
];
pub const EVENT: &str = "/events/invented-open";

pub struct Hall {
    pub chief: Client,
    pub visitor: Client,
    pub server: Server,
    pub site: Site,
}

impl Hall {
    pub fn empty() -> Self {
        Self::on(Site::new())
    }

    pub fn on(site: Site) -> Self {
        let server = site.serve();
        Self {
            chief: Client::administrator(&server),
            visitor: Client::visitor(&server.address),
            server,
            site,
        }
    }

    /// A three-round Oware Swiss in which Ama moves first in round 1. The players' start numbers follow [`NAMES`].
    pub fn new(players: usize, settings: &[(&str, &str)]) -> Self {
        let hall = Self::empty();
        hall.create(settings);
        hall.enter(
            &NAMES[..players]
                .iter()
                .zip(0..)
                .map(|(name, place)| format!("{name}; {}", 2000 - place))
                .join("\n"),
        )
        .ok();
        hall
    }

    pub fn create(&self, settings: &[(&str, &str)]) -> Answer {
        let usual = [
            ("name", "Invented Open"),
            ("date", "2026-08-22"),
            ("rounds", "3"),
            ("lot", "0"),
        ];
        let usual = usual
            .into_iter()
            .filter(|(name, _)| settings.iter().all(|(other, _)| name != other));
        self.chief
            .submit(
                &self.chief.get("/events/new"),
                "main form",
                &usual.chain(settings.iter().copied()).collect_vec(),
            )
            .ok()
    }

    pub fn page(&self, rest: &str) -> Answer {
        self.chief.get(&format!("{EVENT}{rest}"))
    }

    pub fn public(&self, rest: &str) -> Answer {
        self.visitor.get(&format!("{EVENT}{rest}"))
    }

    pub fn post(&self, rest: &str, fields: &[(&str, &str)]) -> Answer {
        self.chief.post(&format!("{EVENT}{rest}"), fields)
    }

    pub fn enter(&self, list: &str) -> Answer {
        self.post("/entries", &[("list", list)])
    }

    pub fn attend(&self, entrant: u32, change: &str) -> Answer {
        self.post(
            "/attendance",
            &[("entrant", &entrant.to_string()), ("attendance", change)],
        )
        .ok()
    }

    pub fn draft(&self, round: u16) -> Answer {
        self.post("/pairing", &[("round", &round.to_string())])
    }

    pub fn publish(&self, draft: &Answer) -> Answer {
        self.chief
            .submit(draft, "form[action$='/publish']", &[])
            .ok()
    }

    pub fn result_as(
        &self,
        client: &Client,
        (round, board): (u16, usize),
        typed: &[(&str, &str)],
    ) -> Answer {
        client.submit(
            &client.get(&format!("{EVENT}/rounds/{round}/desk")),
            &format!("#game-{board}-1"),
            typed,
        )
    }

    pub fn result(&self, round: u16, board: usize, result: &str) -> Answer {
        self.result_as(&self.chief, (round, board), &[("result", result)])
    }

    /// Pairs and publishes a round, and enters these results from board 1 on.
    pub fn play(&self, round: u16, results: &[&str]) {
        self.publish(&self.draft(round));
        (1..)
            .zip(results)
            .for_each(|(board, result)| drop(self.result(round, board, result).ok()));
    }

    pub fn finish(&self) -> Answer {
        self.post("/finish", &[]).ok()
    }

    /// Goes on from a page of consequences.
    #[track_caller]
    pub fn confirm(&self, asked: Answer) -> Answer {
        let asked = asked.expect(409, "Nothing has been saved yet");
        self.chief
            .submit(&asked, "form.confirm", &[("reason", "Invented reason")])
            .ok()
    }

    pub fn configure(&self, typed: &[(&str, &str)]) -> Answer {
        self.chief
            .submit(&self.page("/settings"), "main form", typed)
    }

    /// Changes the first game of a board on its own page.
    pub fn correct(&self, round: u16, board: usize, result: &str) -> Answer {
        let page = self.page(&format!("/rounds/{round}/boards/{board}/games/1/result"));
        let typed = [("result", result), ("reason", "Invented reason")];
        self.chief.submit(&page, "form[action$='/result']", &typed)
    }

    pub fn rule_on(&self, entrant: u32, ruling: (&str, &str)) -> Answer {
        let page = self.page(&format!("/rulings?entrant={entrant}"));
        self.chief
            .submit(&page, "#ruling", &[ruling, ("reason", "Invented reason")])
    }

    pub fn reopen(&self) {
        self.post("/reopen", &[("reason", "Invented reason")]).ok();
    }

    /// Such as "Gold Ama, Silver Dana". Any category's medals follow the main ones.
    pub fn podium(&self) -> String {
        let page = self.public("");
        let medals = page.attributes(".podium .medal", "title");
        medals
            .iter()
            .zip(page.texts(".podium li"))
            .map(|(medal, name)| format!("{medal} {name}"))
            .join(", ")
    }

    /// Each row's place, name, marks and points.
    pub fn standings(&self) -> Vec<String> {
        let page = self.public("/standings");
        let column = |cell: &str| page.texts(&format!(".standings tbody {cell}"));
        let rows = itertools::izip!(column("td:first-child"), column("th"), column(".score"));
        rows.map(|(place, name, points)| format!("{place} {name} {points}"))
            .collect()
    }

    pub fn export(&self, what: &str, columns: &str) -> Vec<String> {
        self.site
            .export(&[what, "--event", "invented-open"], columns)
    }

    /// Someone with a role in the event.
    pub fn invite(&self, role: &str, name: &str) -> Client {
        let link = self
            .post("/staff/invitations", &[("role", role)])
            .attributes("#secret", "value")
            .concat();
        Client::joining(&self.server.address, &link, name)
    }

    /// The addresses on a round's slips, two to a board.
    pub fn slips(&self, round: u16) -> Vec<String> {
        self.chief
            .post(
                "/admin/address",
                &[("public-address", "http://hall.example")],
            )
            .ok();
        let addresses = self
            .page(&format!("/print/round?round={round}"))
            .attributes(".qr", "data-address");
        addresses
            .iter()
            .map(|address| {
                address
                    .strip_prefix("http://hall.example")
                    .unwrap()
                    .to_owned()
            })
            .collect()
    }
}
