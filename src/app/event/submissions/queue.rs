//! The arbiter's side of submissions.

use itertools::Itertools;

use super::Submission;
use crate::app::event::records::{self, Reading};
use crate::app::event::results::{self, Entry};
use crate::app::storage::write::{Reach, Write};
use crate::app::{Caller, Error, Result};
use crate::domain::event::{Change, Event, Game, GameAddress, Report, Seen, Topic};
use crate::domain::outcome::Side;
use crate::domain::record::Verdict;
use crate::domain::role::Role;
use crate::message;
use crate::store::submissions;

/// All that has been sent about one game.
pub struct Case {
    pub address: GameAddress,
    /// One or two, each with its record's verdict under its own result.
    pub sent: Vec<(Submission, Option<Verdict>)>,
    /// What the desk has entered.
    pub saved: Report,
}

impl Submission {
    pub fn reading(
        &self,
        event: &Event,
    ) -> Option<Result<Reading, crate::domain::message::Message>> {
        let Report {
            result,
            seeds,
            ending,
            ..
        } = self.report;
        let (moves, stated) = (
            &self.sheet.as_ref()?.moves,
            Game {
                result,
                seeds,
                ending,
                ..Game::default()
            },
        );
        Some(
            records::rules_at(event, self.address)
                .and_then(|(ruleset, _)| Reading::new(moves, ruleset, &stated)),
        )
    }

    fn verdict(&self, event: &Event) -> Option<Verdict> {
        Some(
            self.reading(event)?
                .map_or_else(Verdict::unreadable, |reading| reading.record.verify()),
        )
    }
}

impl Case {
    /// What the players and the desk say together, unless any two differ.
    fn combined(&self) -> Option<Report> {
        let saved = Some(self.saved).filter(|saved| saved.result.is_some() && !saved.provisional);
        let mut reports = self.sent.iter().map(|(sent, _)| sent.report).chain(saved);
        let first = reports.next()?;
        reports.try_fold(first, Report::combined)
    }

    pub fn is_disputed(&self) -> bool {
        self.combined().is_none()
    }

    /// Both seats agree, and neither the desk nor a record says otherwise.
    pub fn is_agreed(&self) -> bool {
        let holds = |(_, verdict): &(Submission, Option<Verdict>)| {
            verdict
                .as_ref()
                .is_none_or(|verdict| !verdict.kind.is_failure())
        };
        self.sent.len() == 2 && !self.is_disputed() && self.sent.iter().all(holds)
    }

    pub fn latest(&self) -> i64 {
        self.sent
            .iter()
            .map(|(sent, _)| sent.revision)
            .max()
            .unwrap_or(0)
    }
}

pub fn queue(caller: &Caller, event: &Event) -> Result<Vec<Case>> {
    caller
        .actor
        .require(caller.actor.role_in(event.id()).is_some())?;
    Ok(cases(
        event,
        caller.read(|db| Ok(submissions::waiting(db, event)?))?,
    ))
}

fn cases(event: &Event, waiting: Vec<Submission>) -> Vec<Case> {
    let by_game = waiting.into_iter().chunk_by(|sent| sent.address);
    let cases = by_game.into_iter().filter_map(|(address, sent)| {
        let sent = sent
            .map(|sent| (sent.verdict(event), sent))
            .map(|(verdict, sent)| (sent, verdict))
            .collect();
        Some(Case {
            address,
            sent,
            saved: Report::of(event.game(address)?.2),
        })
    });
    cases.collect()
}

/// Takes one seat's word. `seen` is the case's [`latest`](Case::latest), and `saved` the desk's result, as shown.
pub fn accept(
    caller: &Caller,
    slug: &str,
    address: GameAddress,
    side: Side,
    seen: i64,
    saved: Seen,
) -> Result<()> {
    decide(caller, slug, |event, write, cases| {
        let Some(case) = seen_case(&cases, address, seen)? else {
            return Ok(());
        };
        let (sent, _) = case
            .sent
            .iter()
            .find(|(sent, _)| sent.side == side)
            .ok_or(Error::NotFound)?;
        let report = case.combined().unwrap_or(sent.report);
        settle(
            event,
            write,
            case,
            side,
            Entry {
                address,
                report,
                seen: saved,
                reason: String::new(),
            },
        )
    })
}

/// Takes every agreed case that was complete at revision `seen`.
pub fn accept_agreed(caller: &Caller, slug: &str, seen: i64) -> Result<()> {
    decide(caller, slug, |event, write, cases| {
        for case in cases
            .iter()
            .filter(|case| case.is_agreed() && case.latest() <= seen)
        {
            // Two counts, one from each seat, can be too many together.
            let ruleset = event
                .round(case.address.round)
                .and_then(|round| round.ruleset.as_ref());
            if let Some(report) = case
                .combined()
                .filter(|report| report.checked(ruleset).is_ok())
            {
                let entry = Entry {
                    address: case.address,
                    report,
                    seen: Seen::Result(case.saved.result),
                    reason: String::new(),
                };
                settle(event, write, case, Side::First, entry)?;
            }
        }
        Ok(())
    })
}

pub fn dismiss(caller: &Caller, slug: &str, address: GameAddress, seen: i64) -> Result<()> {
    decide(caller, slug, |event, write, cases| {
        seen_case(&cases, address, seen)?
            .map_or(Ok(()), |case| close(event, write, case, "dismissed"))
    })
}

fn decide(
    caller: &Caller,
    slug: &str,
    work: impl FnOnce(&mut Event, &mut Write<'_>, Vec<Case>) -> Result<()>,
) -> Result<()> {
    caller.write(Reach::Narrow, |write| {
        let before = write.event(slug, Role::Helper)?.event;
        let (mut after, waiting) = (
            Event::clone(&before),
            submissions::waiting(write.db, &before)?,
        );
        work(&mut after, write, cases(&before, waiting))?;
        if after == *before {
            write.touch(&before)
        } else {
            write.save(&before, after)
        }
    })
}

/// `None` if someone has dealt with it already.
fn seen_case(cases: &[Case], address: GameAddress, seen: i64) -> Result<Option<&Case>> {
    match cases.iter().find(|case| case.address == address) {
        Some(case) if case.latest() > seen => Err(Error::conflict(message!("conflict-submission"))),
        case => Ok(case),
    }
}

/// Enters the result, and attaches the record of the side believed, or else the other's.
fn settle(
    event: &mut Event,
    write: &mut Write<'_>,
    case: &Case,
    believed: Side,
    entry: Entry,
) -> Result<()> {
    if event.is_correction(case.address) && entry.report.result != case.saved.result {
        let GameAddress { round, board, .. } = case.address;
        return Err(message!("refused-late-submission", round = round, table = board).into());
    }
    results::apply(event, write, &entry)?;
    let with_record = case
        .sent
        .iter()
        .filter_map(|(sent, _)| Some((sent, sent.sheet.clone()?)));
    if let Some((sent, sheet)) = with_record.max_by_key(|(sent, _)| sent.side == believed) {
        records::store(write, event, case.address, sent.seats, sheet)?;
    }
    close(event, write, case, "accepted")
}

fn close(event: &Event, write: &mut Write<'_>, case: &Case, how: &str) -> Result<()> {
    let said = case
        .sent
        .iter()
        .filter_map(|(sent, _)| sent.report.result)
        .map(|result| result.symbol())
        .join(" / ");
    write.log(
        Some(event.id()),
        Change::new(Topic::Submission)
            .at(case.address)
            .of(how, String::new(), said),
    );
    Ok(submissions::delete(write.db, event.id(), case.address)?)
}
