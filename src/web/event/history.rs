//! The change log, in words.

use askama::Template;
use itertools::Itertools;

use crate::app::event::history::{self, Line};
use crate::app::{NamedChange, Result};
use crate::domain::event::{Change, Event, GameResult, Topic};
use crate::domain::role::Role;
use crate::domain::rules::Ruleset;
use crate::message;
use crate::web::http::reply::Reply;
use crate::web::view::i18n::Language;
use crate::web::view::page::{Page, Routes};
use crate::web::view::paging::Paged;
use crate::web::view::urls;
use crate::web::view::words::round_title;

const LINES_A_PAGE: u16 = 100;

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}/history", of_event);
    routes.get("/admin/history", of_site);
}

#[derive(Template)]
#[template(path = "event/history.html")]
struct OfEvent<'a> {
    page: &'a Page,
    event: &'a Event,
    list: Paged<Line>,
}

fn of_event(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Organiser)?;
    let list = page.paged(LINES_A_PAGE, |window| {
        history::of_event(&page.caller, page.slug(), window)
    })?;
    page.html(&OfEvent { page, event, list })
}

#[derive(Template)]
#[template(path = "account/history.html")]
struct OfSite<'a> {
    page: &'a Page,
    list: Paged<Line>,
}

fn of_site(page: &Page) -> Result<Reply> {
    page.html(&OfSite {
        page,
        list: page.paged(LINES_A_PAGE, |window| {
            history::of_site(&page.caller, window)
        })?,
    })
}

impl Language {
    /// All of a change on one line.
    pub fn change(self, named: &NamedChange) -> String {
        let change = &named.change;
        let mut parts = vec![self.change_title(change)];
        parts.extend(self.change_places(named));
        let values = [&change.before, &change.after].map(|value| self.change_value(change, value));
        if values.iter().any(|value| !value.is_empty()) {
            parts.push(values.join(" → ").trim().to_owned());
        }
        parts.join(", ")
    }

    /// The round, table, game and player that it is about.
    pub fn change_places(self, NamedChange { change, players }: &NamedChange) -> Vec<String> {
        let places = [
            change.round.map(round_title),
            change
                .board
                .map(|board| message!("table-title", table = board)),
            change
                .game
                .filter(|game| *game > 1)
                .map(|game| message!("game-title", game = game)),
        ];
        places
            .iter()
            .flatten()
            .map(|place| self.say(place))
            .chain(players.clone())
            .collect()
    }

    /// What was changed, such as "Setting: Rounds".
    pub fn change_title(self, change: &Change) -> String {
        let topic = self.get(&format!("topic-{}", change.topic));
        let field = &change.field;
        if field.is_empty() {
            return topic;
        }
        let label = self
            .find(&format!("{}-{field}", change.topic))
            .or_else(|| self.find(&format!("field-{field}")))
            .or_else(|| self.find(&format!("category-{field}")));
        format!("{topic}: {}", label.as_ref().unwrap_or(field))
    }

    /// A stored ruleset: the game's title, then any options as they are coded.
    fn game_with_rules(self, code: &str) -> String {
        match code.parse::<Ruleset>() {
            Ok(game) if game.variant().is_some() => {
                code.replacen(game.game_id(), &self.say(&game.title()), 1)
            }
            _ => code.to_owned(),
        }
    }

    /// A logged value. The log holds codes, so that it can be read in any language.
    pub fn change_value(self, change: &Change, value: &str) -> String {
        let in_words = |set: &str, code: &str| {
            self.find(&format!("{set}-{code}"))
                .unwrap_or_else(|| code.to_owned())
        };
        match (change.topic, change.field.as_str()) {
            (Topic::Result | Topic::RatedAs, _) => {
                let part = |code| {
                    GameResult::from_code(code).map_or_else(
                        || in_words("ending", code),
                        |result| result.symbol().to_owned(),
                    )
                };
                value.split(' ').map(part).collect::<Vec<_>>().join(" ")
            }
            (Topic::Bye, _) => in_words("bye", value),
            (Topic::Setting, set @ ("format" | "seeding")) => in_words(set, value),
            (Topic::Setting, "match-scoring") => in_words("scored", value),
            (Topic::Setting, "drawn-match") => in_words("drawn", value),
            (Topic::Setting, "third-place") => in_words("third", value),
            (Topic::Setting, "bye" | "tiebreaks") if value.is_empty() => self.get("history-usual"),
            (Topic::Medal, _) | (_, "medal-ruling") => in_words("medal", value),
            (Topic::RoundGame, _) | (Topic::Setting, "game") => value
                .lines()
                .map(|code| self.game_with_rules(code))
                .join(", "),
            (Topic::Entry, "categories") | (Topic::Setting, "podiums") => value
                .lines()
                .map(|code| in_words("category", code))
                .join(", "),
            (_, "name" | "club" | "family" | "series") => value.to_owned(),
            _ if value == "on" => "✓".to_owned(),
            _ => value.replace('\n', ", "),
        }
    }
}
