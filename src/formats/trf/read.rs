//! A whole file, with everything that is wrong with it.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::header::{Boost, Header};
use super::player_line::{Entry, PlayerLine};
use super::{BookedBye, MOST_ROUNDS, Prohibition, Trf, rounds};
use crate::domain::message::Message;
use crate::domain::pairing::dutch::{baku, baku_group};
use crate::domain::points::{Points, Scoring};
use crate::domain::sheet::Sheet;
use crate::message;

const MOST_PROBLEMS: usize = 20;
const MOST_LINES: usize = 200_000;
/// Four times what it takes to give each player of the largest file virtual points in every round.
const MOST_BOOSTED_ROUNDS: usize = 40_000 * MOST_ROUNDS;

/// The players' lines in pairing order, and the way from a number to its line.
pub struct Roster {
    pub lines: Vec<PlayerLine>,
    by_number: Vec<Option<usize>>,
}

impl Roster {
    fn new(lines: Vec<PlayerLine>) -> Result<Self, Vec<Message>> {
        let highest = lines
            .iter()
            .map(|line| usize::from(line.player.number))
            .max();
        let mut by_number =
            vec![None; 1 + highest.ok_or_else(|| vec![message!("trf-no-players")])?];
        all(lines.iter().enumerate().map(|(index, line)| {
            let number = line.player.number;
            match by_number
                .get_mut(usize::from(number))
                .and_then(|slot| slot.replace(index))
            {
                Some(_) => Err(on_line(
                    line.line,
                    message!("trf-number-twice", number = number.to_string()),
                )),
                None => Ok(()),
            }
        }))?;
        Ok(Self { lines, by_number })
    }

    pub fn index(&self, number: u16) -> Result<usize, Message> {
        let index = self.by_number.get(usize::from(number)).copied().flatten();
        index.ok_or_else(|| message!("trf-unknown-player", number = number.to_string()))
    }

    fn indices(&self, line: usize, numbers: &[u16]) -> Result<Vec<usize>, Message> {
        numbers
            .iter()
            .map(|&number| self.index(number).map_err(|problem| on_line(line, problem)))
            .collect()
    }
}

/// Whether some line starts as a player's line does: `001`, then a number that ends in column 8.
pub fn looks_like(text: &str) -> bool {
    lines(text).any(|line| {
        let number = line
            .strip_prefix("001 ")
            .and_then(|rest| rest.get(..5)?.strip_suffix(' '));
        number.is_some_and(|number| number.trim().parse::<u16>().is_ok())
    })
}

/// # Errors
/// The first twenty faults, each with its line.
pub fn read(text: &str) -> Result<Trf, Vec<Message>> {
    let (mut header, mut players) = records(text)?;
    if !header.in_line_order {
        players.sort_by_key(|line| line.player.number);
    }
    let mut roster = Roster::new(players)?;
    let (paired, scoring) = (rounds::paired_rounds(&roster.lines), header.scoring());
    let booked_byes = book_byes(&header, &mut roster, paired)?;
    let mut rows = all(roster
        .lines
        .iter()
        .map(|line| rounds::row(&roster, line, paired, &scoring)))?;

    for adjustment in &header.adjustments {
        let players = roster.indices(adjustment.line, &adjustment.numbers);
        for player in players.map_err(|problem| vec![problem])? {
            rows[player].adjustment += adjustment.fact;
        }
    }

    let mut notes = std::mem::take(&mut header.notes);
    let mut booked = booked_byes.iter().peekable();
    for (player, (line, row)) in roster.lines.iter().zip(&mut rows).enumerate() {
        let ahead = booked
            .peeking_take_while(|bye| bye.player == player)
            .map(|bye| scoring.unpaired(bye.kind));
        notes.extend(rounds::reconcile(line, row, ahead.sum(), &scoring));
    }
    if let Some(planned) = header.planned_rounds.take_if(|planned| *planned < paired) {
        notes.push(message!(
            "trf-note-more-rounds",
            planned = planned,
            paired = paired
        ));
        header.planned_rounds = Some(paired);
    }
    let prohibited = all(header.prohibited.iter().map(|group| {
        Ok(Prohibition {
            rounds: group.fact.clone(),
            players: roster.indices(group.line, &group.numbers)?,
        })
    }))?;
    Ok(Trf {
        virtual_points: virtual_points(&header, &roster, paired, &scoring)
            .map_err(|problem| vec![problem])?,
        unrated: rounds::unrated(&roster),
        name: header.name,
        date: header.date,
        planned_rounds: header.planned_rounds,
        initial_side: header.initial_side,
        tiebreaks: header.tiebreaks,
        round_robin: header.round_robin,
        players: roster.lines.into_iter().map(|line| line.player).collect(),
        sheet: Sheet { scoring, rows },
        booked_byes,
        prohibited,
        notes,
    })
}

pub fn on_line(line: usize, problem: Message) -> Message {
    message!("trf-line", line = line.to_string(), problem = problem)
}

/// Lines end in CR, LF or both.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .flat_map(|line| line.split('\r'))
        .map(|line| line.trim_start_matches('\u{feff}').trim())
}

fn all<T>(results: impl Iterator<Item = Result<T, Message>>) -> Result<Vec<T>, Vec<Message>> {
    let mut values = Vec::new();
    let problems = results.filter_map(|result| result.map(|value| values.push(value)).err());
    let problems: Vec<Message> = problems.take(MOST_PROBLEMS).collect();
    if problems.is_empty() {
        Ok(values)
    } else {
        Err(problems)
    }
}

fn records(text: &str) -> Result<(Header, Vec<PlayerLine>), Vec<Message>> {
    let (mut header, mut players) = (Header::default(), Vec::new());
    let mut lines = lines(text).zip(1..);
    all(lines.by_ref().take(MOST_LINES).map(|(text, line)| {
        match text.split_at_checked(3) {
            Some(("001", _)) => PlayerLine::parse(line, text).map(|player| players.push(player)),
            Some((code, rest)) if rest.starts_with(char::is_whitespace) => {
                header.take(line, &code.to_ascii_uppercase(), rest)
            }
            _ => Ok(()),
        }
        .map_err(|problem| on_line(line, problem))
    }))?;
    match lines.next() {
        Some(_) => Err(vec![message!("trf-too-many-lines", most = MOST_LINES)]),
        None => Ok((header, players)),
    }
}

/// Gathers the byes of rounds to come. One booked for a past round fills that round's column if it is blank.
fn book_byes(
    header: &Header,
    roster: &mut Roster,
    paired: usize,
) -> Result<Vec<BookedBye>, Vec<Message>> {
    let mut booked = BTreeMap::new();
    let players = all(header
        .byes
        .iter()
        .map(|byes| roster.indices(byes.line, &byes.numbers)))?;
    for (byes, players) in header.byes.iter().zip(players) {
        let (round, kind) = byes.fact;
        booked.extend(
            players
                .into_iter()
                .map(|player| ((player, round.unwrap_or(paired + 1)), kind)),
        );
    }
    for (player, line) in roster.lines.iter_mut().enumerate() {
        line.entries
            .resize(line.entries.len().max(paired), Entry::Blank);
        for (entry, round) in line.entries.iter_mut().zip(1..) {
            match *entry {
                Entry::Bye(kind) if round > paired => {
                    booked.insert((player, round), kind);
                }
                Entry::Blank => {
                    *entry = booked
                        .get(&(player, round))
                        .map_or(Entry::Blank, |&kind| Entry::Bye(kind))
                }
                _ => {}
            }
        }
    }
    let ahead = booked.into_iter().filter(|&((_, round), _)| round > paired);
    Ok(ahead
        .map(|((player, round), kind)| BookedBye {
            player,
            round,
            kind,
        })
        .collect())
}

fn virtual_points(
    header: &Header,
    roster: &Roster,
    paired: usize,
    scoring: &Scoring,
) -> Result<Vec<Vec<Points>>, Message> {
    if header.baku && header.boosts.is_empty() {
        return Ok(baku(
            baku_group(roster.lines.len()),
            header.planned_rounds.unwrap_or(paired),
            scoring,
        ));
    }
    let size = |boost: &Boost| boost.numbers.len() * boost.rounds.clone().count().max(1);
    if header
        .boosts
        .iter()
        .map(size)
        .fold(0, usize::saturating_add)
        > MOST_BOOSTED_ROUNDS
    {
        return Err(message!("trf-too-many-virtual-points"));
    }
    let mut table = vec![Vec::new(); roster.lines.len()];
    for boost in &header.boosts {
        for player in boost
            .numbers
            .clone()
            .filter_map(|number| roster.index(number).ok())
        {
            let Some(rounds) = table.get_mut(player) else {
                continue;
            };
            rounds.resize(rounds.len().max(*boost.rounds.end()), Points::ZERO);
            rounds
                .get_mut(boost.rounds.start() - 1..*boost.rounds.end())
                .unwrap_or_default()
                .fill(boost.points);
        }
    }
    for rounds in &mut table {
        while rounds.pop_if(|points| *points == Points::ZERO).is_some() {}
    }
    while table.pop_if(|rounds| rounds.is_empty()).is_some() {}
    Ok(table)
}
