//! An administrator's care of one player's record: correcting, merging and erasing it.

use askama::Template;

use crate::app::site::merges::{self, Merger};
use crate::app::site::{erasure, players};
use crate::app::{Result, Window};
use crate::domain::country::Country;
use crate::domain::id::PlayerId;
use crate::domain::name;
use crate::domain::player::{Details, Player};
use crate::message;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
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
    let values = if page.form.flag("name") {
        page.form.clone()
    } else {
        fields(&subject.details)
    };
    page.html(&Edit {
        page,
        subject,
        values,
        others,
    })
}

fn fields(details: &Details) -> Fields {
    let mut form = Fields::default();
    form.push("name", &details.name);
    form.push_some("country", details.country.as_ref().map(Country::typed));
    form.push_some("club", details.club.as_ref());
    form.push_some("birth-date", details.birth_date);
    form.push_some("birth-year", details.birth_year);
    form.push("aliases", details.aliases.join("\n"));
    form
}

fn save(page: &Page) -> Result<Reply> {
    let id = administered(page)?;
    let form = &page.form;
    let save = || {
        let details = Details {
            name: form.required("name")?,
            country: Country::parse(form.raw("country")),
            club: form.text("club"),
            birth_date: form.optional("birth-date")?,
            birth_year: form.optional("birth-year")?,
            aliases: form
                .raw("aliases")
                .lines()
                .map(name::tidy)
                .filter(|alias| !alias.is_empty())
                .collect(),
        };
        players::update(&page.caller, id, details)
    };
    page.answer(save(), to_player(id), show)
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
