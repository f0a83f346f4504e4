//! An event as a TRF file.

use std::collections::HashMap;

use crate::domain::event::{Category, Entrant, Event, MatchScoring};
use crate::domain::id::EntrantId;
use crate::domain::message::Message;
use crate::domain::outcome::ByeKind;
use crate::domain::pairing::dutch::initial_side_of;
use crate::domain::sheet::{CellKind, Sheet};
use crate::formats::trf::{self, BookedBye, Player, Prohibition, Sex, Trf};
use crate::message;

const MOST_PLAYERS: usize = 9_999;

/// # Errors
/// If the event holds something that TRF has no way to write.
pub fn trf(event: &Event) -> Result<String, Message> {
    let settings = event.settings();
    // A TRF file's numbers are those that pairing goes by, so a late entry is slipped in among them.
    let order = event.pairing_order();
    let entrants: Vec<&Entrant> = order
        .iter()
        .map(|index| &event.entrants()[*index])
        .collect();
    let mut sheet = event.sheet(u16::MAX).of_players(&order);
    if event.unnumbered().is_some() || event.entrants().len() > MOST_PLAYERS {
        return Err(message!("export-trf-no-rounds", limit = MOST_PLAYERS));
    }
    if settings.match_scoring == MatchScoring::ByGame
        && settings.match_games > 1
        && !letters_give_points(&sheet)
    {
        return Err(message!("export-trf-matches"));
    }
    let next = event.next_round();
    let (initial_side, virtual_points, apart) = match event.dutch_request(&sheet) {
        Some(request) => (
            Some(request.initial_side),
            request.virtual_points,
            request.apart,
        ),
        None => (initial_side_of(&sheet), Vec::new(), Vec::new()),
    };
    if settings.format.elimination().is_some() {
        // A play-off can make a match worth more than its letter says.
        sheet
            .rows
            .iter_mut()
            .flat_map(|row| &mut row.rounds)
            .for_each(|cell| {
                if let CellKind::Played { fate, .. } = cell.kind {
                    cell.points = sheet.scoring.played(fate);
                }
            });
    }
    let last = event.planned_rounds();
    let planned = usize::from(last);
    let mut file = Trf {
        name: Some(settings.name.clone()),
        date: settings.date,
        planned_rounds: Some(planned),
        initial_side,
        round_robin: settings.format.is_all_play_all(),
        tiebreaks: settings
            .tiebreaks()
            .iter()
            .map(ToString::to_string)
            .collect(),
        virtual_points,
        prohibited: apart
            .into_iter()
            .map(|players| Prohibition {
                rounds: 1..=planned,
                players,
            })
            .collect(),
        sheet,
        ..Trf::default()
    };
    for ((player, entrant), number) in entrants.iter().enumerate().zip(1..) {
        file.players.push(Player {
            number,
            name: entrant.name.clone(),
            federation: entrant
                .country
                .as_ref()
                .map(|country| country.code().to_owned()),
            rating: entrant.seeding_rating(settings.seeding),
            sex: entrant
                .categories
                .contains(&Category::Women)
                .then_some(Sex::Female),
        });
        for round in
            (next..=last).filter(|round| !event.is_finished() && !entrant.is_available(*round))
        {
            let kind = entrant.byes.get(&round).copied().unwrap_or(ByeKind::Absent);
            file.booked_byes.push(BookedBye {
                player,
                round: round.into(),
                kind,
            });
        }
    }
    let indices: HashMap<EntrantId, usize> =
        entrants.iter().map(|entrant| entrant.id).zip(0..).collect();
    for (address, board, _) in event
        .published_rounds()
        .iter()
        .flat_map(|round| round.games())
        .filter(|(.., game)| game.unrated)
    {
        file.unrated.extend(
            board
                .seats
                .iter()
                .filter_map(|seat| Some((*indices.get(seat)?, address.round.into()))),
        );
    }
    Ok(trf::write(&file))
}

/// TRF has one letter for a round, and each letter has one value.
fn letters_give_points(sheet: &Sheet) -> bool {
    sheet
        .rows
        .iter()
        .flat_map(|row| &row.rounds)
        .all(|cell| match cell.kind {
            CellKind::Played { fate, .. } => cell.points == sheet.scoring.played(fate),
            _ => true,
        })
}
