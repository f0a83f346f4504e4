//! Who each person in a file is: someone in the register, or someone new.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::app::Result;
use crate::domain::country::Country;
use crate::domain::event::{Entrant, Event};
use crate::domain::id::PlayerId;
use crate::domain::message::Message;
use crate::domain::name::{self, spelling};
use crate::domain::player::{Details, MOST_CANDIDATES, Namesakes, Player, match_key};
use crate::formats::import::{FileEvent, Findings, Person};
use crate::message;
use crate::store::{Db, players};

/// Names kept for a preview, of each kind.
const MOST_NAMED: usize = 300;

#[derive(Clone, Debug, Default)]
pub struct People {
    pub new: usize,
    pub known: usize,
    pub new_names: Vec<String>,
    pub known_names: Vec<String>,
}

#[derive(Default)]
pub struct Register {
    /// Until they are saved, each has a negative id that gives its place here.
    pub newcomers: Vec<Details>,
    /// Known players of whom the file tells something that the register lacks.
    pub enriched: HashMap<PlayerId, Player>,
    pub people: People,
    /// By [`match_key`], newcomers included.
    candidates: HashMap<String, Namesakes>,
    /// Whether the file's ids name people across its events, rather than entries in one.
    ids_last: bool,
    /// The player that each way of naming someone has been taken for.
    decided: HashMap<Naming, PlayerId>,
    /// Those whom a lasting id has claimed.
    identified: HashSet<PlayerId>,
    met: HashSet<PlayerId>,
}

#[derive(PartialEq, Eq, Hash)]
enum Naming {
    Id(String),
    Name(String, Option<Country>),
}

pub fn newcomer_index(player: PlayerId) -> Option<usize> {
    usize::try_from(-1 - player.0).ok()
}

impl Register {
    pub fn new(db: &mut Db, events: &[FileEvent]) -> Result<Self> {
        let everyone = || events.iter().flat_map(|event| &event.people);
        let names = everyone()
            .flat_map(|person| [&person.name].into_iter().chain(&person.aliases))
            .unique();
        let with_ids = everyone()
            .filter_map(|person| Some((person.id.as_ref()?, &person.name)))
            .unique()
            .collect_vec();
        // A few namesakes are to be expected. If most names have several ids, those are numbers of entries.
        let repeated_names = with_ids.iter().map(|(_, name)| name).duplicates().count();
        let ids_last = with_ids.iter().map(|(id, _)| id).all_unique()
            && repeated_names * 5 <= with_ids.len().max(5);
        Ok(Self {
            candidates: players::candidates(db, names.map(String::as_str))?,
            ids_last,
            ..Self::default()
        })
    }

    /// A different player for each of one event's people. `event` is that event as it is stored.
    pub fn resolve(
        &mut self,
        people: &[Person],
        event: Option<&Event>,
        findings: &mut Findings,
    ) -> Vec<PlayerId> {
        let entered = event
            .iter()
            .flat_map(|event| event.entrants())
            .into_group_map_by(|entrant| spelling(&entrant.name));
        let mut taken = HashSet::new();
        let mut resolve = |person: &Person| {
            let naming = match &person.id {
                Some(id) if self.ids_last => Naming::Id(id.clone()),
                _ => Naming::Name(person.name.clone(), person.country.clone()),
            };
            let namesakes = if entered.is_empty() {
                None
            } else {
                entered.get(&spelling(&person.name))
            };
            let player = namesakes
                .and_then(|namesakes| closest(namesakes, person, &taken))
                .or_else(|| {
                    self.decided.get(&naming).copied().filter(|player| {
                        !taken.contains(player) && self.is_settled(&naming, person)
                    })
                })
                .unwrap_or_else(|| self.identify(person, &taken, findings));
            if matches!(naming, Naming::Id(_)) {
                self.identified.insert(player);
            }
            self.decided.entry(naming).or_insert(player);
            self.meet(player, person);
            taken.insert(player);
            player
        };
        people.iter().map(&mut resolve).collect()
    }

    /// A name stops standing for one player once the file has shown that two people have it.
    fn is_settled(&self, naming: &Naming, person: &Person) -> bool {
        if matches!(naming, Naming::Id(_)) {
            return true;
        }
        let Some(namesakes) = self.candidates.get(&match_key(&person.name)) else {
            return true;
        };
        let mut newcomers = namesakes
            .likely(&person.name, person.country.as_ref())
            .filter(|player| player.id.0 < 0);
        newcomers.nth(1).is_none()
    }

    fn identify(
        &mut self,
        person: &Person,
        taken: &HashSet<PlayerId>,
        findings: &mut Findings,
    ) -> PlayerId {
        let is_free = |player: &&Player| {
            let has_other_id = person.id.is_some() && self.identified.contains(&player.id);
            !has_other_id && !taken.contains(&player.id)
        };
        let (country, club) = (person.country.as_ref(), person.club.as_deref());
        let by_spelling = [&person.name]
            .into_iter()
            .chain(&person.aliases)
            .filter_map(|name| Some((name, self.candidates.get(&match_key(name))?)))
            .collect_vec();
        let likely = by_spelling
            .iter()
            .flat_map(|(name, namesakes)| namesakes.likely(name, country))
            .filter(is_free);
        let candidates = || {
            let ranked = by_spelling
                .iter()
                .flat_map(|(name, namesakes)| namesakes.ranked(name, country, club));
            let free = ranked.filter(is_free).unique_by(|player| player.id);
            free.take(MOST_CANDIDATES).collect_vec()
        };
        let known = match likely.map(|player| player.id).unique().at_most_one() {
            Ok(Some(player)) => Some(player),
            // Wrongly making two of one person can be mended by a merge. The opposite cannot.
            Ok(None) => ask(person, &candidates(), Some("new"), findings),
            Err(_) => ask(person, &candidates(), None, findings),
        };
        known.unwrap_or_else(|| self.add(person))
    }

    fn add(&mut self, person: &Person) -> PlayerId {
        let details = Details {
            name: person.name.clone(),
            country: person.country.clone(),
            club: person.club.clone(),
            birth_date: person.born,
            birth_year: person.birth_year,
            aliases: person.aliases.clone(),
        };
        let id = PlayerId(-1 - i32::try_from(self.newcomers.len()).unwrap_or(i32::MAX));
        for key in details.spellings().map(|name| match_key(name)).unique() {
            self.candidates.entry(key).or_default().push(Player {
                id,
                details: details.clone(),
            });
        }
        self.newcomers.push(details);
        id
    }

    fn meet(&mut self, player: PlayerId, person: &Person) {
        if !self.met.insert(player) {
            return;
        }
        let (count, names) = match newcomer_index(player) {
            Some(_) => (&mut self.people.new, &mut self.people.new_names),
            None => (&mut self.people.known, &mut self.people.known_names),
        };
        *count += 1;
        if *count <= MOST_NAMED {
            names.push(person.name.clone());
        }
        let tells_more = player.0 > 0
            && (person.born.is_some() || person.birth_year.is_some() || !person.aliases.is_empty());
        let stored = tells_more.then(|| {
            self.candidates
                .get(&match_key(&person.name))?
                .all()
                .iter()
                .find(|known| known.id == player)
        });
        if let Some(stored) = stored.flatten() {
            let mut fuller = stored.clone();
            fuller.details.birth_date = stored.details.birth_date.or(person.born);
            fuller.details.birth_year = stored.details.birth_year.or(person.birth_year);
            fuller.details.aliases.extend(
                person
                    .aliases
                    .iter()
                    .filter(|alias| !stored.details.spellings().contains(alias))
                    .cloned(),
            );
            self.enriched
                .extend((fuller != *stored).then_some((player, fuller)));
        }
    }
}

/// Of an event's entrants with the person's name, the one with most else in common.
fn closest(namesakes: &[&Entrant], person: &Person, taken: &HashSet<PlayerId>) -> Option<PlayerId> {
    let differences = |entrant: &&&Entrant| {
        let by_id = person.id != Some(entrant.player.to_string());
        (
            entrant.country != person.country,
            entrant.club != person.club,
            entrant.rating != person.rating,
            by_id,
            entrant.id,
        )
    };
    namesakes
        .iter()
        .filter(|entrant| !taken.contains(&entrant.player))
        .min_by_key(differences)
        .map(|entrant| entrant.player)
}

/// `None` for someone new, and while the question is open.
fn ask(
    person: &Person,
    candidates: &[&Player],
    assumed: Option<&str>,
    findings: &mut Findings,
) -> Option<PlayerId> {
    if candidates.is_empty() {
        return None;
    }
    let id = format!("who-{}-{}", name::slug(&person.name), person.place.row);
    assumed.inspect(|answer| findings.assume(&id, answer));
    let choices = candidates
        .iter()
        .map(|player| (player.id.to_string(), describe(player), Some(player.id)));
    let choices = choices.chain([("new".to_owned(), message!("entries-someone-new"), None)]);
    let question = if assumed.is_some() {
        message!("import-ask-similar")
    } else {
        message!("import-ask-who")
    };
    findings.ask(
        &id,
        person.place.locate(question.with("name", &person.name)),
        choices,
    )?
}

fn describe(Player { id, details }: &Player) -> Message {
    let facts = [
        Some(details.name.as_str()),
        details.country.as_ref().map(Country::code),
        details.club.as_deref(),
    ];
    let label = if id.0 > 0 {
        message!("import-choice-player", id = id.to_string())
    } else {
        message!("import-choice-in-file")
    };
    label.with("player", facts.into_iter().flatten().join(", "))
}
