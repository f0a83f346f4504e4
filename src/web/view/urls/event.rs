//! An event's addresses.

use std::borrow::Borrow;

use super::site::AccessUrls;
use super::url::Url;
use crate::domain::event::GameAddress;
use crate::domain::id::EntrantId;

pub fn event(slug: &str) -> EventUrls {
    EventUrls(Url::new(format!("/events/{slug}")))
}

pub struct EventUrls(Url);

impl EventUrls {
    pub fn overview(&self) -> Url {
        self.0.clone()
    }

    pub fn round(&self, round: impl Borrow<u16>) -> Url {
        self.0.join("rounds").join(round.borrow())
    }

    pub fn desk(&self, round: impl Borrow<u16>) -> Url {
        self.round(round).join("desk")
    }

    pub fn game(&self, address: &GameAddress) -> GameUrls {
        let GameAddress { round, board, game } = *address;
        GameUrls(
            self.round(round)
                .join(format_args!("boards/{board}/games/{game}")),
        )
    }

    pub fn first_game(&self, round: impl Borrow<u16>, board: impl Borrow<u32>) -> GameUrls {
        self.game(&GameAddress {
            round: *round.borrow(),
            board: *board.borrow(),
            game: 1,
        })
    }

    /// What everyone sees of an entrant.
    pub fn card(&self, entrant: impl Borrow<EntrantId>) -> Url {
        self.entrants().join(entrant.borrow())
    }

    /// What an organiser edits of an entrant.
    pub fn entry(&self, entrant: impl Borrow<EntrantId>) -> Url {
        self.entries().join(entrant.borrow())
    }

    pub fn strike_off(&self, entrant: impl Borrow<EntrantId>) -> Url {
        self.entry(entrant).join("delete")
    }

    pub fn staff(&self) -> AccessUrls {
        AccessUrls(self.0.join("staff"))
    }

    pub fn live(&self) -> Url {
        self.0.join("live")
    }

    pub fn find(&self) -> Url {
        self.0.join("find")
    }

    pub fn projector(&self) -> Url {
        self.0.join("projector")
    }

    pub fn standings(&self) -> Url {
        self.0.join("standings")
    }

    pub fn crosstable(&self) -> Url {
        self.0.join("crosstable")
    }

    pub fn teams(&self) -> Url {
        self.0.join("teams")
    }

    pub fn bracket(&self) -> Url {
        self.0.join("bracket")
    }

    pub fn entrants(&self) -> Url {
        self.0.join("entrants")
    }

    pub fn ratings(&self) -> Url {
        self.0.join("ratings")
    }

    pub fn entries(&self) -> Url {
        self.0.join("entries")
    }

    pub fn add_known(&self) -> Url {
        self.0.join("entries/known")
    }

    pub fn check_in(&self) -> Url {
        self.0.join("entries/check-in")
    }

    pub fn close_check_in(&self) -> Url {
        self.0.join("entries/close-check-in")
    }

    pub fn attendance(&self) -> Url {
        self.0.join("attendance")
    }

    pub fn pairing(&self) -> Url {
        self.0.join("pairing")
    }

    pub fn publish_draft(&self) -> Url {
        self.0.join("pairing/publish")
    }

    pub fn discard_draft(&self) -> Url {
        self.0.join("pairing/discard")
    }

    pub fn swap_players(&self) -> Url {
        self.0.join("pairing/swap")
    }

    pub fn pair_by_hand(&self) -> Url {
        self.0.join("pairing/by-hand")
    }

    pub fn take_back_round(&self) -> Url {
        self.0.join("pairing/take-back")
    }

    pub fn add_table(&self) -> Url {
        self.0.join("pairing/seat")
    }

    pub fn remove_table(&self) -> Url {
        self.0.join("pairing/unseat")
    }

    pub fn correct_bye(&self) -> Url {
        self.0.join("pairing/bye")
    }

    pub fn set_clock(&self) -> Url {
        self.0.join("pairing/clock")
    }

    pub fn submissions(&self) -> Url {
        self.0.join("submissions")
    }

    pub fn records(&self) -> Url {
        self.0.join("records")
    }

    pub fn rulings(&self) -> Url {
        self.0.join("rulings")
    }

    pub fn settle_tie(&self) -> Url {
        self.0.join("rulings/ties")
    }

    pub fn finish(&self) -> Url {
        self.0.join("finish")
    }

    pub fn reopen(&self) -> Url {
        self.0.join("reopen")
    }

    pub fn mend(&self) -> Url {
        self.0.join("mend")
    }

    pub fn remove(&self) -> Url {
        self.0.join("remove")
    }

    pub fn restore(&self) -> Url {
        self.0.join("restore")
    }

    pub fn settings(&self) -> Url {
        self.0.join("settings")
    }

    pub fn history(&self) -> Url {
        self.0.join("history")
    }

    pub fn print(&self) -> Url {
        self.0.join("print")
    }

    pub fn print_round(&self) -> Url {
        self.0.join("print/round")
    }

    pub fn print_scoresheet(&self) -> Url {
        self.0.join("print/scoresheet")
    }

    pub fn print_poster(&self) -> Url {
        self.0.join("print/poster")
    }

    pub fn print_certificates(&self) -> Url {
        self.0.join("print/certificates")
    }

    pub fn export_results(&self) -> Url {
        self.0.join("export/results")
    }

    pub fn export_trf(&self) -> Url {
        self.0.join("export/trf")
    }

    pub fn export_swiss_manager(&self) -> Url {
        self.0.join("export/swiss-manager")
    }

    pub fn export_records(&self) -> Url {
        self.0.join("export/records")
    }

    pub fn export_site(&self) -> Url {
        self.0.join("export/site")
    }
}

pub struct GameUrls(Url);

impl GameUrls {
    pub fn viewer(&self) -> Url {
        self.0.clone()
    }

    pub fn result(&self) -> Url {
        self.0.join("result")
    }

    pub fn record(&self) -> Url {
        self.0.join("record")
    }

    pub fn swap_sides(&self) -> Url {
        self.0.join("sides")
    }

    pub fn rated_as(&self) -> Url {
        self.0.join("rated-as")
    }
}
