//! A rating over time, with its uncertainty.

use chrono::{Datelike, NaiveDate};

use crate::domain::rating::{Entry, History};
use crate::web::view::chart::Chart;

pub struct Progress {
    pub chart: Chart,
    pub line: String,
    /// Two deviations either side.
    pub band: String,
    pub first: NaiveDate,
    pub last: NaiveDate,
}

impl Progress {
    /// `None` until there are two days to join.
    pub fn new(history: &History) -> Option<Self> {
        let first = history.entries.first()?.date;
        let last = history.entries.last()?.date;
        let at = |deviations: f64| {
            let point = move |entry: &Entry| {
                (
                    f64::from(entry.date.num_days_from_ce()),
                    entry.rating + deviations * entry.deviation.unwrap_or(0.0),
                )
            };
            history.entries.iter().map(point)
        };
        let outline = || at(2.0).chain(at(-2.0).rev());
        let chart = Chart::around(outline());
        (first < last).then(|| Self {
            line: chart.points(at(0.0)),
            band: chart.points(outline()),
            chart,
            first,
            last,
        })
    }
}
