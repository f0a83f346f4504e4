//! Seeded runs of every action in every format, some from an old tab, some sent twice and some undone. After each
//! step the event is compared with a plain model. `MANCALA_ARBITER_MODEL_SECONDS` makes it go on with further seeds.

mod actions;
pub mod laws;

use std::time::{Duration, Instant};

use fastrand::Rng;
use mancala_arbiter::app::event::{history, lifecycle};
use mancala_arbiter::app::site::events;
use mancala_arbiter::app::{Caller, Consent, Error, Loaded, Window};
use mancala_arbiter::domain::event::{Change, FormatKind};
use mancala_arbiter::domain::setting::Declared;
use strum::VariantArray;

use crate::random_event;
use crate::site::Site;
use actions::Action;

const STEPS: usize = 70;

struct Run<'a> {
    desk: &'a Caller,
    /// Another process on the same database, which can know the event only by loading it.
    second_process: &'a Caller,
    slug: String,
    lines_read: usize,
    /// Printed when a law is broken.
    steps: Vec<String>,
    saved: usize,
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.steps.join("\n"));
        }
    }
}

impl Run<'_> {
    fn view(&self) -> Loaded {
        events::view(self.desk, &self.slug).unwrap()
    }

    fn new_history(&mut self) -> Vec<Change> {
        let mut lines = history::of_event(self.desk, &self.slug, Window::first(100_000)).unwrap();
        let known = std::mem::replace(&mut self.lines_read, lines.len());
        lines.truncate(lines.len() - known);
        lines.into_iter().map(|line| line.named.change).collect()
    }

    /// Confirms whatever it is asked to. Returns whether the action was accepted.
    fn attempt(&mut self, action: &Action) -> bool {
        self.steps.push(format!("{action:?}"));
        let before = self.view().event;
        let mut answer = action.send(self.desk, &self.slug);
        let mut was_confirmed = false;
        if let Err(Error::Unconfirmed(proposal)) = &answer {
            assert_eq!(self.view().event, before, "saved before it was confirmed");
            let mut sure = self.desk.clone();
            sure.consent = Consent::Shown(proposal.token.clone());
            sure.reason = "Confirmed".to_owned();
            answer = action.send(&sure, &self.slug);
            was_confirmed = true;
        }
        let after = self.view().event;
        let history = self.new_history();
        match &answer {
            Ok(()) => {}
            Err(Error::Invalid(_) | Error::Conflict(_) | Error::NotFound) => {
                self.steps.push(format!("  {answer:?}"));
                assert!(
                    !format!("{answer:?}").contains("refused-fault"),
                    "only the last guard refused it"
                );
                assert_eq!(after, before, "a refused action changed the event");
                assert_eq!(history, []);
                return false;
            }
            Err(other) => panic!("{other:?}"),
        }
        if after != before {
            self.saved += 1;
            assert_eq!(
                events::view(self.second_process, &self.slug).unwrap().event,
                after,
                "a reload differs"
            );
            laws::of_a_state(&after).unwrap();
            laws::of_a_step(&before, &after, &history, was_confirmed).unwrap();
        }
        action.has_its_effect(&before, &after);
        true
    }

    fn play(&mut self, rng: &mut Rng) {
        let mut old_tab = self.view();
        for _ in 0..STEPS {
            let now = self.view();
            let is_stale = rng.u8(..6) == 0;
            let action = Action::choose(if is_stale { &old_tab } else { &now }, rng);
            if rng.u8(..4) == 0 {
                old_tab = now.clone();
            }
            if !self.attempt(&action) {
                continue;
            }
            let done = self.view().event;
            if rng.u8(..5) == 0 {
                self.attempt(&action);
                assert_eq!(self.view().event, done, "sent twice, it was done twice");
            } else if rng.u8(..5) == 0
                && let Some(undo) = action.undo(&now.event, &done)
            {
                assert!(self.attempt(&undo), "it cannot be undone");
                assert_eq!(
                    laws::totals(&self.view().event),
                    laws::totals(&now.event),
                    "undone, it left a trace"
                );
            }
        }
    }
}

/// Returns how many changes were saved.
fn run(site: [&Caller; 2], seed: u64) -> usize {
    let rng = &mut Rng::with_seed(seed);
    let kind = FormatKind::VARIANTS[seed as usize % FormatKind::VARIANTS.len()];
    let settings = std::iter::repeat_with(|| random_event::settings(rng))
        .find(|settings| settings.format.kind() == kind && settings.absurdities().is_empty())
        .unwrap();
    let mut run = Run {
        desk: site[0],
        second_process: site[1],
        steps: vec![format!("Seed {seed}: {:?}", settings.values())],
        slug: lifecycle::create(site[0], settings).unwrap(),
        lines_read: 0,
        saved: 0,
    };
    run.new_history();
    for _ in 0..rng.usize(2..=8) {
        run.attempt(&Action::newcomer(&run.view().event, rng));
    }
    run.play(rng);
    run.saved
}

#[test]
fn every_action_in_every_format_agrees_with_the_model() {
    let number = |name: &str| std::env::var(name).map_or(0, |text| text.parse().unwrap());
    let until = Instant::now() + Duration::from_secs(number("MANCALA_ARBITER_MODEL_SECONDS"));
    let mut seed = number("MANCALA_ARBITER_MODEL_SEED");
    let (mut runs, mut saved) = (0, 0);
    while runs == 0 || Instant::now() < until {
        let site = Site::new();
        let processes = [site.console(), site.console()];
        for _ in 0..16 {
            saved += run(processes.each_ref(), seed);
            seed += 1;
            runs += 1;
        }
    }
    println!("{runs} runs saved {saved} changes");
    assert!(saved > runs * STEPS / 3, "most actions were refused");
}
