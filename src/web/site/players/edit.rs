//! An administrator's care of one player's record: correcting, merging and erasing it.

use askama::Template;
use itertools::Itertools;

use crate::app::site::merges::{self, Merger};
use crate::app::site::{erasure, players};
use crate::app::{Result, Window};
use crate::domain::id::PlayerId;
use crate::domain::name;
use crate::domain::player::{Details, Player};
use crate::domain::setting::{Text, Values};
use crate::message;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::edits::{self, Form};
use crate::web::view::page::{Page, Routes};
use crate::web::view::urls;

pub fn routes(routes: &mut Routes) {
    routes.get("/players/{player}/edit", show);
    routes.post("/players/{player}/edit", save);
    routes.get("/players/{player}/merge", preview_merge);
    routes.post("/players/{player}/merge", merge);
    routes.post("/players/{player}/erase", erase);
}

fn administered(page: &Page) -> Result<PlayerId> {
    page.caller.actor.require_administrator()?;
    Ok(PlayerId(page.parameter("player")?))
}

fn to_player(id: PlayerId) -> Reply {
    Reply::redirect(urls::player(id).profile().done("saved"))
}

#[derive(Template)]
#[template(path = "players/edit.html")]
struct Edit<'a> {
    page: &'a Page,
    subject: Player,
    values: Fields,
    /// Who might be the same person.
    others: Vec<Player>,
}

fn show(page: &Page) -> Result<Reply> {
    let subject = players::view(&page.caller, administered(page)?)?;
    let mut others = players::search(
        &page.caller,
        &page
            .query
            .text("q")
            .unwrap_or_else(|| subject.details.name.clone()),
        Window::first(20),
    )?;
    others.retain(|other| other.id != subject.id);
    let values = edits::shown(page, &subject.details);
    page.html(&Edit {
        page,
        subject,
        values,
        others,
    })
}

impl Form for Details {
    fn write_own(&self, form: &mut Fields) {
        form.push("aliases", self.aliases.to_text());
    }

    fn read_own(&self, form: &Fields, values: &mut Values) -> Result<()> {
        let lines = form.raw("aliases").lines().map(name::tidy);
        values.set(
            "aliases",
            lines.filter(|alias| !alias.is_empty()).join("\n"),
        );
        Ok(())
    }
}

fn save(page: &Page) -> Result<Reply> {
    let id = administered(page)?;
    let saved = || -> Result<Details> { Ok(players::view(&page.caller, id)?.details) };
    let edit = edits::sent(page, &saved()?);
    match edit.and_then(|edit| players::update(&page.caller, id, &edit)) {
        Ok(()) => Ok(to_player(id)),
        Err(error) => show(&edits::refused(page, error, &saved()?)?),
    }
}

#[derive(Template)]
#[template(path = "players/merge.html")]
struct Merge<'a> {
    page: &'a Page,
    merger: Merger,
}

impl Merge<'_> {
    fn records(&self) -> [(&'static str, &Player); 2] {
        [
            ("player-merge-gone", &self.merger.gone),
            ("player-merge-kept", &self.merger.kept),
        ]
    }
}

fn preview_merge(page: &Page) -> Result<Reply> {
    let kept = administered(page)?;
    let gone = PlayerId(page.fields().required("player")?);
    page.html(&Merge {
        page,
        merger: merges::preview(&page.caller, gone, kept)?,
    })
}

fn merge(page: &Page) -> Result<Reply> {
    let kept = administered(page)?;
    let gone = PlayerId(page.form.required("player")?);
    page.answer(
        merges::merge(&page.caller, gone, kept),
        to_player(kept),
        preview_merge,
    )
}

fn erase(page: &Page) -> Result<Reply> {
    let id = administered(page)?;
    let erased = if page.form.flag("sure") {
        erasure::erase(&page.caller, id)
    } else {
        Err(message!("player-erase-unsure").into())
    };
    page.answer(erased, to_player(id), show)
}
