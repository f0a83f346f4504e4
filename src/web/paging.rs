//! Long lists, a page at a time.

use super::page::Page;
use crate::app::{Result, Window};

pub struct Paged<T> {
    pub items: Vec<T>,
    pub previous: Option<String>,
    pub next: Option<String>,
}

impl Page {
    /// Loads the page of a list that `?page=` names. One item more is fetched, to learn whether another page follows.
    pub fn paged<T>(&self, size: u16, load: impl FnOnce(Window) -> Result<Vec<T>>) -> Result<Paged<T>> {
        let number = i64::from(self.query.optional::<u32>("page")?.unwrap_or(1).max(1));
        let mut items = load(Window { offset: (number - 1) * i64::from(size), limit: i64::from(size) + 1 })?;
        let next = (items.len() > usize::from(size)).then(|| self.link("page", number + 1));
        items.truncate(size.into());
        Ok(Paged { items, next, previous: (number > 1).then(|| self.link("page", number - 1)) })
    }
}
