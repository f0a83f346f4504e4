//! An event's own row, and its regulations.

use chrono::NaiveDate;
use diesel::prelude::*;

use crate::domain::event::{Event, KeepApart, MatchFormat, Settings};
use crate::domain::id::{EventId, FestivalId};
use crate::domain::name;
use crate::domain::points::{Points, Scoring};
use crate::store::Result;
use crate::store::convert::{number, optional_number, parse, parse_lines, to_lines};
use crate::store::schema::{events, regulations};

#[derive(PartialEq, Queryable, Insertable, AsChangeset)]
#[diesel(table_name = events, treat_none_as_null = true, treat_none_as_default_value = false)]
pub(super) struct EventRow {
    pub id: i32,
    #[diesel(skip_update)]
    pub slug: String,
    pub revision: i64,
    pub name: String,
    pub date: Option<NaiveDate>,
    pub festival_id: Option<i32>,
    pub series: Option<String>,
    pub games: String,
    pub format: String,
    pub rated: bool,
    pub public: bool,
    pub finished: bool,
    pub removed: bool,
    pub search_key: String,
    pub entrant_count: i32,
    pub current_round: i32,
    pub planned_rounds: i32,
}

#[derive(Queryable, Insertable, AsChangeset)]
#[diesel(table_name = regulations, primary_key(event_id), treat_none_as_null = true, treat_none_as_default_value = false)]
pub(super) struct RegulationsRow {
    event_id: i32,
    rounds: i32,
    win: i32,
    draw: i32,
    loss: i32,
    bye: i32,
    absent: i32,
    missed_round: i32,
    match_games: i32,
    best_of: bool,
    match_scoring: String,
    tiebreaks: String,
    seeding: String,
    lot: i64,
    accelerated: bool,
    apart_club: bool,
    apart_country: bool,
    apart_family: bool,
    drawn_match: String,
    third_place: String,
    shared_cancels: bool,
    podiums: String,
    team_size: i32,
    round_minutes: Option<i32>,
}

impl EventRow {
    pub fn new(event: &Event, revision: i64) -> Result<Self> {
        let settings = &event.settings;
        Ok(Self {
            id: event.id.0,
            slug: event.slug.clone(),
            revision,
            name: settings.name.clone(),
            date: settings.date,
            festival_id: settings.festival.map(|id| id.0),
            series: settings.series.clone(),
            games: to_lines(&settings.games),
            format: settings.format.to_string(),
            rated: settings.rated,
            public: settings.public,
            finished: event.finished,
            removed: event.removed,
            search_key: name::search_key(&settings.name),
            entrant_count: number(event.entrants.len())?,
            current_round: event.current_round().into(),
            planned_rounds: event.planned_rounds().into(),
        })
    }

    /// The event without its entrants and rounds.
    pub fn into_event(self, rules: RegulationsRow) -> Result<Event> {
        let points = Points::from_hundredths;
        let settings = Settings {
            name: self.name,
            date: self.date,
            festival: self.festival_id.map(FestivalId),
            series: self.series,
            games: parse_lines(&self.games)?,
            format: parse(&self.format)?,
            rounds: number(rules.rounds)?,
            scoring: Scoring {
                win: points(rules.win),
                draw: points(rules.draw),
                loss: points(rules.loss),
                bye: points(rules.bye),
                absent: points(rules.absent),
            },
            missed_round: points(rules.missed_round),
            matches: MatchFormat {
                games: number(rules.match_games)?,
                best_of: rules.best_of,
                scored: parse(&rules.match_scoring)?,
            },
            tiebreaks: parse_lines(&rules.tiebreaks)?,
            seeding: parse(&rules.seeding)?,
            lot: number(rules.lot)?,
            accelerated: rules.accelerated,
            keep_apart: KeepApart {
                club: rules.apart_club,
                country: rules.apart_country,
                family: rules.apart_family,
            },
            drawn_match: parse(&rules.drawn_match)?,
            third_place: parse(&rules.third_place)?,
            shared_medal_cancels_next: rules.shared_cancels,
            podiums: parse_lines(&rules.podiums)?,
            team_size: number(rules.team_size)?,
            round_minutes: optional_number(rules.round_minutes)?,
            rated: self.rated,
            public: self.public,
        };
        Ok(Event {
            finished: self.finished,
            removed: self.removed,
            ..Event::new(EventId(self.id), self.slug, settings)
        })
    }
}

impl RegulationsRow {
    pub fn new(event: &Event) -> Self {
        let settings = &event.settings;
        Self {
            event_id: event.id.0,
            rounds: settings.rounds.into(),
            win: settings.scoring.win.hundredths(),
            draw: settings.scoring.draw.hundredths(),
            loss: settings.scoring.loss.hundredths(),
            bye: settings.scoring.bye.hundredths(),
            absent: settings.scoring.absent.hundredths(),
            missed_round: settings.missed_round.hundredths(),
            match_games: settings.matches.games.into(),
            best_of: settings.matches.best_of,
            match_scoring: settings.matches.scored.to_string(),
            tiebreaks: to_lines(&settings.tiebreaks),
            seeding: settings.seeding.to_string(),
            lot: settings.lot.into(),
            accelerated: settings.accelerated,
            apart_club: settings.keep_apart.club,
            apart_country: settings.keep_apart.country,
            apart_family: settings.keep_apart.family,
            drawn_match: settings.drawn_match.to_string(),
            third_place: settings.third_place.to_string(),
            shared_cancels: settings.shared_medal_cancels_next,
            podiums: to_lines(&settings.podiums),
            team_size: settings.team_size.into(),
            round_minutes: settings.round_minutes.map(i32::from),
        }
    }
}
