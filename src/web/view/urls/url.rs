//! An address on this site.

use std::fmt::{self, Display};

use crate::web::http::fields::Fields;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Url {
    path: String,
    query: Fields,
    fragment: Option<String>,
}

impl Url {
    pub(super) fn new(path: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            query: Fields::default(),
            fragment: None,
        }
    }

    pub(super) fn join(&self, rest: impl Display) -> Self {
        Self::new(format!("{}/{rest}", self.path))
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// With one more field in its query.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.query.push(name, value);
        self
    }

    #[must_use]
    pub fn with_all(mut self, fields: &Fields) -> Self {
        for (name, value) in fields.pairs() {
            self.query.push(name, value);
        }
        self
    }

    /// The page then shows the text `done-{action}`.
    #[must_use]
    pub fn done(self, action: &str) -> Self {
        self.with("done", action)
    }

    /// Scrolled to the element with this id.
    #[must_use]
    pub fn at(mut self, id: &str) -> Self {
        self.fragment = Some(id.to_owned());
        self
    }

    #[must_use]
    pub fn at_board(self, board: impl Display) -> Self {
        self.at(&format!("board-{board}"))
    }
}

impl Display for Url {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.path)?;
        if self.query.pairs().next().is_some() {
            write!(formatter, "?{}", self.query.encode())?;
        }
        if let Some(id) = &self.fragment {
            write!(formatter, "#{id}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_query_is_encoded_and_comes_before_the_fragment() {
        let url = Url::new("/a").at_board(3).with("q", "b&c#d").done("saved");
        assert_eq!(url.to_string(), "/a?q=b%26c%23d&done=saved#board-3");
    }
}
