//! What the organiser announces before an event.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Category, Format, MOST_GAMES_IN_A_MATCH};
use crate::domain::id::FestivalId;
use crate::domain::message::Message;
use crate::domain::points::{Points, Scoring};
use crate::domain::rules::Ruleset;
use crate::domain::setting::{Control, Declared, Section, Text};
use crate::domain::standings::{Preset, System, TieBreak};
use crate::domain::{date, name};
use crate::{choice, declare, message};

const MOST_TIEBREAKS: usize = 12;
const MOST_POINTS: Points = Points::from_hundredths(10_000);

declare! {
    pub struct Settings {
        name: String = String::new() => "name" in General,
        /// An event with no date cannot be rated.
        date: Option<NaiveDate> = None => "date" in General,
        /// Played in turn, a game a round. Empty if only placings are known.
        games: Vec<Ruleset> = Vec::new() => "game" in General,
        public: bool = true => "public" in General,
        rated: bool = true => "rated" in General,

        /// Of the first stage, which in most events is the only one.
        format: Format = Format::default() => "format" in Format,
        round_minutes: Option<u16> = None => "round-minutes" in General,
        /// Of each stage after the first.
        later_formats: Vec<Format> = Vec::new() => "later-formats" in Internal,

        /// For one game, or for one match if matches are what is scored.
        win: Points = Points::ONE => "win" in Scoring,
        draw: Points = Points::HALF => "draw" in Scoring,
        loss: Points = Points::ZERO => "loss" in Scoring,
        /// The bye that the pairing gives. `None` follows the format and the win.
        bye: Option<Points> = None => "bye" in Scoring,
        absent: Points = Points::ZERO => "absent" in Scoring,
        /// What each round before a late entry is worth.
        missed_round: Points = Points::ZERO => "missed-round" in Scoring,

        seeding: Seeding = Seeding::EnteredRating => "seeding" in Pairing,
        /// On each board. The first move alternates.
        match_games: u8 = 1 => "match-games" in Pairing,
        match_scoring: MatchScoring = MatchScoring::ByGame => "match-scoring" in Pairing,
        /// Stop a match as soon as one player cannot be caught.
        best_of: bool = false => "best-of" in Pairing,
        /// Drawn once. Everything decided by lot follows from it, so that drawing twice gives one answer.
        lot: u32 = 0 => "lot" in Internal,

        tiebreak_order: TieBreaks = TieBreaks::Usual => "tiebreaks" in Ranking,
        /// Whether two golds leave no silver.
        shared_medal_cancels_next: bool = true => "shared-cancels" in Ranking,
        /// The categories that have medals of their own.
        podiums: BTreeSet<Category> = BTreeSet::new() => "podiums" in Ranking,

        festival: Option<FestivalId> = None => "festival" in Listing,
        /// The title shared by every edition of a recurring event.
        series: Option<String> = None => "series" in Listing,
        /// How many of a club's or country's best scores make its team score.
        team_size: u8 = 3 => "team-size" in Listing,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TieBreaks {
    /// Follows the game and the format.
    Usual,
    Own(Vec<TieBreak>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum MatchScoring {
    ByGame,
    ByMatch,
}
choice!(MatchScoring, "scored");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Seeding {
    EnteredRating,
    SiteRating,
    Lot,
    Hand,
}
choice!(Seeding, "seeding");

impl Settings {
    /// A five-round Swiss of single games, with no game chosen yet.
    pub fn new(name: String) -> Self {
        Self {
            name,
            ..Self::default()
        }
    }

    pub fn section_of(key: &str) -> Option<Section> {
        let mut declared = Self::declarations();
        declared.extend(Format::all().iter().flat_map(Format::declarations));
        declared
            .iter()
            .find(|declared| declared.key == key)
            .map(|declared| declared.section)
    }

    pub fn game_in_round(&self, round: u16) -> Option<&Ruleset> {
        self.games
            .iter()
            .cycle()
            .nth(usize::from(round.saturating_sub(1)))
    }

    /// What one game or one match is worth in the first stage.
    pub fn scoring(&self) -> Scoring {
        self.scoring_in(&self.format)
    }

    pub(super) fn scoring_in(&self, format: &Format) -> Scoring {
        Scoring {
            win: self.win,
            draw: self.draw,
            loss: self.loss,
            bye: self.bye.unwrap_or(format.usual_bye(self.win)),
            absent: self.absent,
        }
    }

    /// A bye that is worth the usual is left to follow the format and the win.
    pub fn set_scoring(&mut self, scoring: Scoring) {
        self.win = scoring.win;
        self.draw = scoring.draw;
        self.loss = scoring.loss;
        self.absent = scoring.absent;
        let is_usual = scoring.bye == self.format.usual_bye(scoring.win);
        self.bye = if is_usual { None } else { Some(scoring.bye) };
    }

    /// What a whole round is worth in the first stage.
    pub fn round_scoring(&self) -> Scoring {
        self.round_scoring_in(&self.format)
    }

    /// Where games are scored, a bye counts as many as it takes to win the match.
    pub(super) fn round_scoring_in(&self, format: &Format) -> Scoring {
        let games = i32::from(self.match_games);
        let times = match self.match_scoring {
            MatchScoring::ByMatch => 1,
            MatchScoring::ByGame if self.best_of => games / 2 + 1,
            MatchScoring::ByGame => games,
        };
        let one = self.scoring_in(format);
        Scoring {
            win: one.win * times,
            draw: one.draw * times,
            loss: one.loss * times,
            bye: one.bye * times,
            absent: one.absent * times,
        }
    }

    /// Those of the first stage.
    pub fn tiebreaks(&self) -> Vec<TieBreak> {
        self.tiebreaks_in(&self.format)
    }

    /// The Olympiad's order suits Oware. In other games it leaves most places shared, so they get FIDE's.
    pub(super) fn tiebreaks_in(&self, format: &Format) -> Vec<TieBreak> {
        if let TieBreaks::Own(order) = &self.tiebreak_order {
            return order.clone();
        }
        let is_oware =
            !self.games.is_empty() && self.games.iter().all(|game| game.game_id() == "oware");
        let preset = match format.tiebreak_system() {
            _ if is_oware => Preset::OlympiadWithoutSpread,
            System::Swiss => Preset::Swiss,
            System::RoundRobin => Preset::RoundRobin,
        };
        preset.tiebreaks()
    }

    /// Everything that the program cannot work with, not only the first thing.
    pub fn problems(&self) -> Vec<Message> {
        let mut problems = Vec::new();
        let game_names = self.games.iter().map(Ruleset::game_id);
        let mut names = [self.name.as_str()]
            .into_iter()
            .chain(self.series.as_deref())
            .chain(game_names);
        if !names.all(|name| (1..=name::LONGEST).contains(&name.chars().count())) {
            problems.push(message!("refused-name", limit = name::LONGEST));
        }
        if let Some(Err(problem)) = self.date.map(date::check) {
            problems.push(problem);
        }
        for format in [&self.format].into_iter().chain(&self.later_formats) {
            problems.extend(format.problems(&self.scoring_in(format)));
        }
        if !(1..=MOST_GAMES_IN_A_MATCH).contains(&self.match_games) {
            problems.push(message!("refused-match", limit = MOST_GAMES_IN_A_MATCH));
        }
        if !self.has_ordered_points() {
            problems.push(message!("refused-scoring", limit = MOST_POINTS));
        }
        if self.tiebreaks().len() > MOST_TIEBREAKS {
            problems.push(message!("refused-tiebreaks", limit = MOST_TIEBREAKS));
        }
        if self.team_size == 0 {
            problems.push(message!("refused-team-size"));
        }
        problems
    }

    /// What works but makes no sense. An organiser cannot choose it, though an imported event may have been played so.
    pub fn absurdities(&self) -> Vec<Message> {
        let mut absurdities = Vec::new();
        if self.draw * 2 > self.win + self.loss {
            absurdities.push(message!("refused-two-draws"));
        }
        let is_buchholz = |tiebreak: &TieBreak| {
            matches!(
                tiebreak,
                TieBreak::Buchholz(_) | TieBreak::ForeBuchholz(_) | TieBreak::OpponentsBuchholz
            )
        };
        if self.format.is_all_play_all() && self.tiebreaks().iter().any(is_buchholz) {
            absurdities.push(message!("refused-buchholz"));
        }
        absurdities
    }

    fn has_ordered_points(&self) -> bool {
        let Scoring {
            win,
            draw,
            loss,
            bye,
            absent,
        } = self.scoring();
        let is_unplayed_in_range =
            |points: Points, win: Points| (Points::ZERO..=win).contains(&points);
        (Points::ZERO..win).contains(&loss)
            && (loss..=win).contains(&draw)
            && win <= MOST_POINTS
            && is_unplayed_in_range(bye, win)
            && is_unplayed_in_range(absent, win)
            && is_unplayed_in_range(self.missed_round, self.round_scoring().win)
    }
}

impl TieBreaks {
    /// An order with no steps. Blank is the usual order.
    pub const NONE: &str = "none";
}

impl Text for TieBreaks {
    fn control() -> Control {
        Control::Own
    }

    fn to_text(&self) -> String {
        match self {
            Self::Usual => String::new(),
            Self::Own(order) if order.is_empty() => Self::NONE.to_owned(),
            Self::Own(order) => order.to_text(),
        }
    }

    fn from_text(text: &str) -> Option<Self> {
        match text {
            "" => Some(Self::Usual),
            Self::NONE => Some(Self::Own(Vec::new())),
            _ => Vec::from_text(text).map(Self::Own),
        }
    }
}

impl Text for FestivalId {
    fn control() -> Control {
        Control::Own
    }

    fn to_text(&self) -> String {
        self.to_string()
    }

    fn from_text(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }
}
