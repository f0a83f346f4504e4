//! A row for each game and each bye, with all that importing needs to make the same event again.

use itertools::Itertools;

use super::{RULING_HEADINGS, current_rulings};
use crate::cells;
use crate::domain::country::Country;
use crate::domain::event::{
    Board, Event, Game, GameResult, Round, Settings, TieBreaks, UNKNOWN_ROUND,
};
use crate::domain::outcome::{ByeKind, Side};
use crate::domain::sheet::CellKind;
use crate::formats::import::system;
use crate::formats::table::{Cell, Table};

const HEADINGS: &str = "date round board game variant first_id first second_id second kind first_points second_points \
    first_seeds second_seeds sides_known ending status first_number first_country first_club first_rating \
    second_number second_country second_club second_rating event system";
const ENTRY_HEADINGS: [&str; 2] = ["categories", "from_round"];

/// The published rounds.
pub fn results(event: &Event) -> Table {
    results_of(event, event.issued_rounds())
}

pub fn results_of<'a>(event: &Event, published: impl IntoIterator<Item = &'a Round>) -> Table {
    let published = published.into_iter().collect_vec();
    let mut headings = HEADINGS.split_whitespace().map(String::from).collect_vec();
    for side in ["first", "second"] {
        let about_a_player = ENTRY_HEADINGS.into_iter().chain(RULING_HEADINGS);
        headings.extend(about_a_player.map(|heading| format!("{side}_{heading}")));
    }
    let mut rows = Rows {
        event,
        system: system::write(&settings_to_state(event, &published)),
        rulings: current_rulings(event),
        table: Table::new(headings),
    };
    let (sheet, indices) = (event.sheet(u16::MAX), event.indices());
    for round in published {
        let variant = round.ruleset.as_ref().map(ToString::to_string);
        for (address, board, game) in round.games() {
            let players = board.seats_in(game).map(|seat| indices.get(&seat).copied());
            rows.game(
                (round, variant.as_ref()),
                board,
                (address.game, game),
                players,
            );
        }
        for (player, row) in sheet.rows.iter().enumerate() {
            let cells = match usize::from(round.number).checked_sub(1) {
                Some(index) => &row.rounds[index..=index],
                None => &row.unnumbered[..],
            };
            for cell in cells {
                if let CellKind::Bye(kind) = cell.kind {
                    // A round before a late entry is an absence, whatever it is worth.
                    let kind = if event.entrants()[player].byes.contains_key(&round.number) {
                        kind
                    } else {
                        ByeKind::Absent
                    };
                    let head = cells![
                        event.settings().date,
                        number(round),
                        Cell::Empty,
                        Cell::Empty,
                        variant.as_ref()
                    ];
                    rows.push(
                        head,
                        [Some(player), None],
                        &cells![<&str>::from(kind), cell.points],
                    );
                }
            }
        }
    }
    rows.table
}

/// The usual tie-breaks follow the games. They are spelt out if the games of these rounds alone would give others.
fn settings_to_state(event: &Event, rounds: &[&Round]) -> Settings {
    let mut settings = event.settings().clone();
    let tiebreaks = settings.tiebreaks();
    settings.games = rounds
        .iter()
        .filter_map(|round| round.ruleset.clone())
        .collect();
    if settings.tiebreaks() != tiebreaks {
        settings.tiebreak_order = TieBreaks::Own(tiebreaks);
    }
    settings
}

fn number(round: &Round) -> Option<u16> {
    Some(round.number).filter(|number| *number != UNKNOWN_ROUND)
}

struct Rows<'a> {
    event: &'a Event,
    system: String,
    rulings: Vec<[Cell<'static>; 4]>,
    table: Table,
}

impl Rows<'_> {
    fn game(
        &mut self,
        (round, variant): (&Round, Option<&String>),
        board: &Board,
        (place, game): (u16, &Game),
        players: [Option<usize>; 2],
    ) {
        let settings = self.event.settings();
        let kind = match game.result {
            Some(GameResult::Played(_) | GameResult::Penalised(_)) => "played",
            Some(GameResult::Forfeit(_)) => "forfeit",
            None => "pending",
        };
        let [first, second] = Side::BOTH.map(|side| {
            game.result
                .map(|result| result.points(side, &settings.scoring()))
        });
        let status = if game.provisional {
            Some("provisional")
        } else if game.unrated {
            Some("unrated")
        } else {
            None
        };
        let outcome = cells![
            kind,
            first,
            second,
            game.seeds[0],
            game.seeds[1],
            board.sides_known,
            game.ending.map(<&str>::from),
            status,
        ];
        self.push(
            cells![
                board.date.or(settings.date),
                number(round),
                board.number,
                place,
                variant
            ],
            players,
            &outcome,
        );
    }

    /// `outcome` holds the columns from `kind` to `status`, or the first few of them.
    fn push(&mut self, head: [Cell<'_>; 5], players: [Option<usize>; 2], outcome: &[Cell<'_>]) {
        let settings = self.event.settings();
        let entrants = players.map(|player| self.event.entrants().get(player?));
        let names = entrants.map(|entrant| {
            cells![
                entrant.map(|entrant| entrant.player.0),
                entrant.map(|entrant| &entrant.name)
            ]
        });
        let details = players
            .into_iter()
            .zip(entrants)
            .flat_map(|(player, entrant)| {
                cells![
                    player.map(|index| index + 1),
                    entrant
                        .and_then(|entrant| entrant.country.as_ref())
                        .map(Country::typed),
                    entrant.and_then(|entrant| entrant.club.as_ref()),
                    entrant.and_then(|entrant| entrant.seeding_rating(settings.seeding)),
                ]
            });
        let outcome = outcome
            .iter()
            .cloned()
            .chain(std::iter::repeat(Cell::Empty))
            .take(8);
        let row = head
            .into_iter()
            .chain(names.into_iter().flatten())
            .chain(outcome)
            .chain(details);
        let mut row = row.collect_vec();
        row.extend(cells![&settings.name, &self.system]);
        // A bye has no second player, and a short row is filled with empty cells.
        for index in players.into_iter().map_while(|player| player) {
            let entrant = &self.event.entrants()[index];
            let is_late = entrant.joined > 1;
            row.extend(cells![
                entrant.categories.iter().join(", "),
                is_late.then_some(entrant.joined)
            ]);
            row.extend(self.rulings[index].clone());
        }
        self.table.push(row);
    }
}
