//! Forms for declared settings. Each carries what its page showed, so that only what was changed is saved.

use crate::app::{Error, Result};
use crate::domain::edit::Edit;
use crate::domain::setting::{Control, Declaration, Declared, Unreadable, Values};
use crate::web::http::fields::{self, Fields};
use crate::web::view::page::Page;

const SEEN: &str = "seen";

/// How one kind of declared struct is put into a form and read from it.
pub trait Form: Declared {
    /// The fields of the settings that have a control of their own.
    fn write_own(&self, _form: &mut Fields) {}

    fn read_own(&self, _form: &Fields, _values: &mut Values) -> Result<()> {
        Ok(())
    }

    /// With any that only some values of the struct have.
    fn all_declarations() -> Vec<Declaration> {
        Self::declarations()
    }

    fn to_fields(&self) -> Fields {
        let values = self.values();
        let mut form = Fields::default();
        for Declaration { key, control, .. } in Self::all_declarations() {
            if control != Control::Own {
                form.push_some(key, values.get(key));
            }
        }
        self.write_own(&mut form);
        form
    }

    /// This with what the form says. A field that was not sent, or is blank and cannot be, stays as it is.
    fn with_fields(&self, form: &Fields) -> Result<Self> {
        let mut values = Values::default();
        for Declaration { key, control, .. } in Self::all_declarations() {
            match control {
                Control::Own => {}
                Control::Check => values.set(key, if form.flag(key) { "on" } else { "" }),
                _ if form.all(key).next().is_none() => {}
                _ if form.text(key).is_none() && !self.takes_blank(key) => {}
                _ => values.set(key, form.raw(key)),
            }
        }
        self.read_own(form, &mut values)?;
        self.clone().with(&values).map_err(invalid)
    }

    fn takes_blank(&self, key: &str) -> bool {
        let mut blank = Values::default();
        blank.set(key, "");
        self.values().get(key).is_some() && self.clone().with(&blank).is_ok()
    }
}

/// What was typed if the form is being shown again, and otherwise `saved`.
pub fn shown<T: Form>(page: &Page, saved: &T) -> Fields {
    if page.form.flag(SEEN) {
        return page.form.clone();
    }
    with_seen(saved.to_fields(), saved)
}

/// What the form's author changed.
pub fn sent<T: Form>(page: &Page, saved: &T) -> Result<Edit> {
    let shown = Fields::parse(page.form.raw(SEEN).as_bytes()).unwrap_or_default();
    let seen = saved
        .clone()
        .with(&shown.pairs().collect())
        .map_err(invalid)?;
    Ok(Edit::new(&seen, &seen.with_fields(&page.form)?))
}

/// The page for showing a refused form again. After a clash it holds the author's changes over what is saved now, and
/// counts that as seen, so that sending it once more settles the matter.
pub fn refused<T: Form>(page: &Page, error: Error, saved: &T) -> Result<Page> {
    let is_clash = matches!(error, Error::Conflict(_));
    let again = page.refused(error)?;
    if !is_clash {
        return Ok(again);
    }
    let mut form = with_seen(sent(page, saved)?.laid_over(saved).to_fields(), saved);
    form.push_some("reason", page.form.text("reason"));
    Ok(again.with_form(form))
}

fn with_seen(mut form: Fields, saved: &impl Declared) -> Fields {
    let mut seen = Fields::default();
    for (key, text) in saved.values().iter() {
        seen.push(key, text);
    }
    form.push(SEEN, seen.encode());
    form
}

fn invalid(unreadable: Unreadable) -> Error {
    fields::invalid(unreadable.key, &unreadable.text).into()
}
