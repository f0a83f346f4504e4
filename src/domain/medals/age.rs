//! Who is a junior or a senior at a festival.

use chrono::NaiveDate;

use crate::declare;
use crate::domain::event::Category;
use crate::domain::setting::{Control, Declared, Setting, Unreadable, Values};

declare! {
    pub struct AgeLimits {
        /// The day on which ages are taken.
        on: NaiveDate = NaiveDate::default() => "ages-on" in Ranking,
        /// A limit of 18 includes everybody who is not yet 19.
        junior_up_to: Option<u8> = None => "junior-up-to" in Ranking,
        senior_from: Option<u8> = None => "senior-from" in Ranking,
    }
}

impl Copy for AgeLimits {}

impl Setting for AgeLimits {
    fn control() -> Control {
        Control::Own
    }

    fn write(&self, _: &'static str, values: &mut Values) {
        for (key, text) in self.values().iter() {
            values.set(key, text);
        }
    }

    fn read(&mut self, _: &'static str, values: &Values) -> Result<(), Unreadable> {
        self.take(values)
    }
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
