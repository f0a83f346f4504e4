//! Long lists, a page at a time.

use super::page::Page;
use crate::app::{Result, Window};

pub struct Paged<T> {
    pub items: Vec<T>,
    pub previous: Option<String>,
    pub next: Option<String>,
}

impl Page {
    /// The part that `?page=` names of a list that is already in memory. Published pages hold all of it.
    pub fn page_of<T>(&self, size: u16, items: Vec<T>) -> Result<Paged<T>> {
        self.paged(
            if self.is_published() { u16::MAX } else { size },
            |Window { offset, limit }| {
                let [offset, limit] =
                    [offset, limit].map(|count| usize::try_from(count).unwrap_or(usize::MAX));
                Ok(items.into_iter().skip(offset).take(limit).collect())
            },
        )
    }

    /// Loads the page of a list that `?page=` names. One item more is fetched, to learn whether another page follows.
    pub fn paged<T>(
        &self,
        size: u16,
        load: impl FnOnce(Window) -> Result<Vec<T>>,
    ) -> Result<Paged<T>> {
        let number = i64::from(self.query.optional::<u32>("page")?.unwrap_or(1).max(1));
        let mut items = load(Window {
            offset: (number - 1) * i64::from(size),
            limit: i64::from(size) + 1,
        })?;
        let next = (items.len() > usize::from(size)).then(|| self.link("page", number + 1));
        items.truncate(size.into());
        Ok(Paged {
            items,
            next,
            previous: (number > 1).then(|| self.link("page", number - 1)),
        })
    }
}
