//! Who is a junior or a senior at a festival.

use chrono::NaiveDate;

use crate::domain::event::Category;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AgeLimits {
    /// The day on which ages are taken.
    pub on: NaiveDate,
    /// A limit of 18 includes everybody who is not yet 19.
    pub junior_up_to: Option<u8>,
    pub senior_from: Option<u8>,
}

impl AgeLimits {
    pub fn category(&self, born: NaiveDate) -> Option<Category> {
        let age = self.on.years_since(born)?;
        if self.junior_up_to.is_some_and(|limit| age <= limit.into()) {
            Some(Category::Junior)
        } else if self.senior_from.is_some_and(|limit| age >= limit.into()) {
            Some(Category::Senior)
        } else {
            None
        }
    }
}
