//! All that an arbiter can do to an event, chosen at random from what a page showed.

use fastrand::Rng;
use itertools::Itertools;
use mancala_arbiter::app::event::entries::{self, Newcomer, Who};
use mancala_arbiter::app::event::lifecycle;
use mancala_arbiter::app::event::results::{self, Entry};
use mancala_arbiter::app::event::rounds::{self, ByeCorrection};
use mancala_arbiter::app::event::rulings::{self, Settlement};
use mancala_arbiter::app::{Caller, Loaded, Result};
use mancala_arbiter::domain::edit::Edit;
use mancala_arbiter::domain::event::*;
use mancala_arbiter::domain::id::EntrantId;
use mancala_arbiter::domain::outcome::{ByeKind, Outcome};
use mancala_arbiter::domain::pairing::dutch::Relax;
use mancala_arbiter::domain::points::Points;
use mancala_arbiter::domain::setting::Declared;
use strum::VariantArray;

use crate::random_event;

#[derive(Debug)]
pub enum Action {
    Enter(Particulars, EntrantId),
    EditEntry(EntrantId, Edit),
    StrikeOff(EntrantId),
    CheckIn(EntrantId, bool),
    CloseCheckIn,
    Attend(EntrantId, Attendance),
    Configure(Edit),
    Pair(u16),
    PairByHand(u16, Vec<Meeting>),
    Swap(i64, [EntrantId; 2]),
    AddTable(u16, [EntrantId; 2]),
    RemoveTable(u16, [EntrantId; 2]),
    CorrectBye(u16, EntrantId, [Option<ByeKind>; 2]),
    Publish(u16, i64),
    Discard(u16),
    TakeBack(u16),
    Result(GameAddress, Report, Seen),
    RateAs(GameAddress, Option<Outcome>),
    SwapSides(GameAddress, [EntrantId; 2]),
    Rule(EntrantId, Edit),
    PlayOff(Vec<(EntrantId, u16)>),
    Lot(Vec<EntrantId>),
    Finish,
    Reopen,
}

impl Action {
    pub fn newcomer(event: &Event, rng: &mut Rng) -> Self {
        let particulars = Particulars {
            name: format!("Invented {}", rng.u32(..)),
            rating: rng.bool().then(|| rng.u16(1000..2400)),
            ..Particulars::default()
        };
        Self::Enter(particulars, event.last_entrant_id())
    }

    /// Half the time it is the step that moves the event on, so that runs reach the finish.
    pub fn choose(seen: &Loaded, rng: &mut Rng) -> Self {
        if rng.u8(..5) < 2
            && let Some(action) = Self::off_the_path(seen, rng)
        {
            return action;
        }
        let event = &*seen.event;
        let games = event.published_rounds().iter().flat_map(Round::games);
        let open = games
            .filter(|(.., game)| game.result.is_none())
            .collect_vec();
        if let Some((address, ..)) = rng.choice(open) {
            Self::result(event, address, random_event::report(rng))
        } else if event.is_finished() {
            Self::off_the_path(seen, rng).unwrap_or(Self::Reopen)
        } else if event.draft().is_some_and(|draft| !draft.outdated) {
            Self::Publish(event.next_round(), seen.revision)
        } else if event.ready_to_pair().is_ok() && event.current_round() < 4 {
            Self::Pair(event.next_round())
        } else {
            Self::Finish
        }
    }

    fn result(event: &Event, address: GameAddress, report: Report) -> Self {
        let (_, board, game) = event.game(address).unwrap();
        Self::Result(
            address,
            report,
            Seen::Page {
                seats: board.seats_in(game),
                report: Report::of(game),
            },
        )
    }

    fn off_the_path(seen: &Loaded, rng: &mut Rng) -> Option<Self> {
        let event = &*seen.event;
        let entrant = rng.choice(event.entrants())?;
        let (id, other) = (entrant.id, rng.choice(event.entrants())?.id);
        let next = event.next_round();
        let games = event
            .published_rounds()
            .iter()
            .flat_map(Round::games)
            .collect_vec();
        let address = rng.choice(games).map(|(address, ..)| address);
        let bye = rng.choice([
            None,
            Some(ByeKind::Half),
            Some(ByeKind::Full),
            Some(ByeKind::Absent),
        ])?;
        let latest = event.rounds().last();
        let tie = rng
            .choice(event.ties())
            .map(|(_, tie)| tie.iter().map(|entrant| entrant.id).collect_vec());
        Some(match rng.u8(..30) {
            0 => Self::newcomer(event, rng),
            1 => {
                let mut wanted = entrant.particulars();
                wanted.categories = rng
                    .choose_multiple([Category::Junior, Category::Women], 1)
                    .into_iter()
                    .collect();
                Self::EditEntry(id, Edit::new(&entrant.particulars(), &wanted))
            }
            2 => Self::StrikeOff(id),
            3 => Self::CheckIn(id, rng.u8(..4) > 0),
            4 if event
                .entrants()
                .iter()
                .filter(|entrant| entrant.checked_in)
                .count()
                > 1 =>
            {
                Self::CloseCheckIn
            }
            4 => Self::CheckIn(id, true),
            5 => Self::Attend(id, Attendance::Withdraw),
            6 => Self::Attend(id, Attendance::Return),
            7 => Self::Attend(
                id,
                Attendance::Bye {
                    round: next + rng.u16(..2),
                    kind: bye,
                },
            ),
            8 | 9 => Self::Configure(Edit::new(
                event.settings(),
                &other_settings(event.settings(), rng),
            )),
            10 => {
                let mut field = event
                    .due_to_play(next)
                    .iter()
                    .map(|entrant| entrant.id)
                    .collect_vec();
                rng.shuffle(&mut field);
                let meeting = |seats: &[EntrantId]| {
                    seats
                        .try_into()
                        .map_or(Meeting::Bye(seats[0]), Meeting::Board)
                };
                Self::PairByHand(next, field.chunks(2).map(meeting).collect())
            }
            11 => Self::Swap(seen.revision, [id, other]),
            12 => Self::AddTable(latest?.number, [id, other]),
            13 => Self::RemoveTable(latest?.number, rng.choice(&latest?.boards)?.seats),
            14 => {
                let round = rng.choice(event.rounds())?;
                let free = rng.choice(event.without_board(round))?;
                let wanted = if rng.bool() {
                    Some(ByeKind::Allocated)
                } else {
                    bye
                };
                Self::CorrectBye(
                    round.number,
                    free.id,
                    [free.byes.get(&round.number).copied(), wanted],
                )
            }
            15 => Self::Discard(next),
            16 => Self::TakeBack(event.current_round()),
            17..=20 => Self::result(event, address?, random_event::report(rng)),
            21 => Self::result(event, address?, Report::default()),
            22 => Self::RateAs(address?, rng.choice([None, Some(Outcome::Draw)])?),
            23 => Self::SwapSides(address?, event.seats_at(address?)?),
            24 | 25 => Self::Rule(
                id,
                Edit::new(&entrant.rulings, &other_rulings(&entrant.rulings, rng)),
            ),
            26 => Self::PlayOff(tie?.into_iter().map(|id| (id, rng.u16(1..4))).collect()),
            27 => Self::Lot(tie?),
            28 => Self::Finish,
            _ => Self::Reopen,
        })
    }

    pub fn send(&self, caller: &Caller, slug: &str) -> Result<()> {
        let why = "Invented reason";
        match self {
            Self::Enter(particulars, seen) => {
                let newcomer = Newcomer {
                    particulars: particulars.clone(),
                    who: Who::New { seen: *seen },
                };
                entries::enter(caller, slug, vec![newcomer]).map(drop)
            }
            Self::EditEntry(id, edit) => entries::edit(caller, slug, *id, edit, None),
            Self::StrikeOff(id) => entries::strike_off(caller, slug, *id),
            Self::CheckIn(id, present) => entries::check_in(caller, slug, *id, *present),
            Self::CloseCheckIn => entries::close_check_in(caller, slug),
            Self::Attend(id, attendance) => entries::set_attendance(caller, slug, *id, *attendance),
            Self::Configure(edit) => lifecycle::configure(caller, slug, edit),
            Self::Pair(round) => rounds::pair(caller, slug, *round, Relax::default()).map(drop),
            Self::PairByHand(round, meetings) => {
                rounds::pair_by_hand(caller, slug, *round, meetings)
            }
            Self::Swap(seen, [one, other]) => rounds::swap(caller, slug, *seen, *one, *other),
            Self::AddTable(round, seats) => rounds::add_table(caller, slug, *round, *seats),
            Self::RemoveTable(round, seats) => rounds::remove_table(caller, slug, *round, *seats),
            &Self::CorrectBye(round, entrant, [seen, wanted]) => rounds::correct_bye(
                caller,
                slug,
                &ByeCorrection {
                    round,
                    entrant,
                    seen,
                    wanted,
                },
            ),
            Self::Publish(round, seen) => rounds::publish(caller, slug, *round, *seen),
            Self::Discard(round) => rounds::discard(caller, slug, *round),
            Self::TakeBack(round) => rounds::take_back(caller, slug, *round),
            &Self::Result(address, report, seen) => results::enter(
                caller,
                slug,
                &Entry {
                    address,
                    report,
                    seen,
                    reason: why.to_owned(),
                },
            )
            .map(drop),
            Self::RateAs(address, outcome) => {
                results::correct_for_ratings(caller, slug, *address, *outcome, why)
            }
            Self::SwapSides(address, seen) => results::swap_sides(caller, slug, *address, *seen),
            Self::Rule(id, edit) => rulings::rule_on(caller, slug, *id, edit, why),
            Self::PlayOff(order) => {
                rulings::settle_tie(caller, slug, &Settlement::PlayOff(order.clone()), why)
            }
            Self::Lot(tied) => {
                rulings::settle_tie(caller, slug, &Settlement::Lot(tied.clone()), why)
            }
            Self::Finish => lifecycle::finish(caller, slug, None, &[]),
            Self::Reopen => lifecycle::reopen(caller, slug, why),
        }
    }

    /// What an arbiter would do to take it back, where that should leave every total as it was.
    pub fn undo(&self, before: &Event, after: &Event) -> Option<Self> {
        if before == after {
            return None;
        }
        match self {
            Self::Enter(..) => Some(Self::StrikeOff(after.last_entrant_id())),
            Self::Publish(round, _) => Some(Self::TakeBack(*round)),
            Self::Finish => Some(Self::Reopen),
            Self::SwapSides(address, [first, second]) => {
                Some(Self::SwapSides(*address, [*second, *first]))
            }
            Self::Result(address, ..)
                if before.game(*address)?.2.result.is_none()
                    && address.round == after.current_round() =>
            {
                let later_games_stay = before
                    .game(*address)?
                    .1
                    .games
                    .iter()
                    .skip(address.game.into())
                    .all(|game| game.result.is_none());
                later_games_stay.then(|| Self::result(after, *address, Report::default()))
            }
            Self::Rule(id, _)
                if before.entrant(*id)?.rulings.expelled
                    == after.entrant(*id)?.rulings.expelled =>
            {
                Some(Self::Rule(
                    *id,
                    Edit::new(&after.entrant(*id)?.rulings, &before.entrant(*id)?.rulings),
                ))
            }
            _ => None,
        }
    }

    /// An action that was accepted has done what it says, and no more.
    pub fn has_its_effect(&self, before: &Event, after: &Event) {
        match self {
            Self::CheckIn(id, true) | Self::Attend(id, Attendance::Return) => {
                assert!(
                    !after.entrant(*id).unwrap().has_left()
                        && !after.missed_the_draw().contains(id)
                );
            }
            Self::StrikeOff(id) => {
                let others = |event: &Event| {
                    event
                        .entrants()
                        .iter()
                        .filter(|entrant| entrant.id != *id)
                        .count()
                };
                assert!(after.entrant(*id).is_none() && others(after) == others(before));
            }
            Self::Configure(edit) => {
                let mut wanted = edit.laid_over(before.settings());
                if before.is_finished() {
                    assert_eq!(after.settings().tiebreaks(), before.settings().tiebreaks());
                    wanted.tiebreak_order = after.settings().tiebreak_order.clone();
                }
                assert_eq!(after.settings().values(), wanted.values());
            }
            Self::Result(address, report, _) if report.result.is_some() => {
                assert_eq!(after.game(*address).unwrap().2.result, report.result);
            }
            Self::SwapSides(..) | Self::RateAs(..) => {
                assert_eq!(super::laws::totals(after), super::laws::totals(before));
            }
            _ => {}
        }
    }
}

fn other_settings(now: &Settings, rng: &mut Rng) -> Settings {
    let mut wanted = now.clone();
    match rng.u8(..7) {
        0 => wanted.public = !now.public,
        1 => wanted.round_minutes = Some(rng.u16(10..60)),
        2 => wanted.win = Points::from_hundredths(rng.i32(1..=3) * 100),
        3 => wanted.games = random_event::settings(rng).games,
        4 => wanted.podiums = [Category::Junior, Category::Women].into(),
        5 => wanted.format = Format::new(now.format.kind(), rng.u16(1..6)),
        _ => wanted.format = random_event::settings(rng).format,
    }
    wanted
}

fn other_rulings(now: &Rulings, rng: &mut Rng) -> Rulings {
    let mut wanted = now.clone();
    match rng.u8(..4) {
        0 => wanted.guest = !now.guest,
        1 => wanted.expelled = !now.expelled,
        2 => wanted.medal = rng.choice(MedalRuling::VARIANTS).copied(),
        _ => wanted.adjustment = Some(Points::from_hundredths(rng.i32(-2..=2) * 50)),
    }
    wanted
}
