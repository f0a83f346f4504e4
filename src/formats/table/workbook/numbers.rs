//! Excel keeps a date as a number of days, and only the cell's format says that it is one.

use std::collections::HashMap;

use chrono::{Datelike, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};

const MILLISECONDS_A_DAY: f64 = 86_400_000.0;
/// Excel's own limit is 65,490.
const MOST_STYLES: usize = 1 << 20;

#[derive(Default)]
pub struct Numbers {
    /// Days count from 1904, as they did on the Macintosh.
    pub from_1904: bool,
    /// Whether each of the workbook's own formats shows a date or a time.
    own_formats: HashMap<u16, bool>,
    /// The format of each style.
    styles: Vec<u16>,
}

impl Numbers {
    pub fn add_format(&mut self, id: u16, code: &str) {
        self.own_formats.insert(id, shows_a_moment(code));
    }

    pub fn add_style(&mut self, format: u16) {
        if self.styles.len() < MOST_STYLES {
            self.styles.push(format);
        }
    }

    /// Dates and times are spelt so that they cannot be mistaken for scores.
    pub fn text(&self, number: f64, style: usize) -> String {
        if !self.is_moment(style) {
            return number.to_string();
        }
        match self.moment(number) {
            Some(moment) if moment.year() < 1905 => moment.time().to_string(),
            Some(moment) if moment.time() == NaiveTime::MIN => moment.date().to_string(),
            Some(moment) => moment.to_string(),
            None => number.to_string(),
        }
    }

    fn is_moment(&self, style: usize) -> bool {
        let Some(format) = self.styles.get(style) else {
            return false;
        };
        let is_built_in_moment = matches!(format, 14..=22 | 27..=36 | 45..=47 | 50..=58);
        *self.own_formats.get(format).unwrap_or(&is_built_in_moment)
    }

    fn moment(&self, days: f64) -> Option<NaiveDateTime> {
        let day_zero = if self.from_1904 {
            NaiveDate::from_ymd_opt(1904, 1, 1)?
        } else {
            NaiveDate::from_ymd_opt(1899, 12, 30)?
        };
        let elapsed = TimeDelta::try_milliseconds((days * MILLISECONDS_A_DAY).round() as i64)?;
        day_zero
            .and_time(NaiveTime::MIN)
            .checked_add_signed(elapsed)
    }
}

/// Whether a format has a letter for a part of a date or a time, outside its quotations, colours and locales.
fn shows_a_moment(code: &str) -> bool {
    let mut letters = code.chars().map(|letter| letter.to_ascii_lowercase());
    while let Some(letter) = letters.next() {
        match letter {
            'd' | 'm' | 'y' | 'h' | 's' => return true,
            ';' => return false,
            '\\' | '_' | '*' => _ = letters.next(),
            '"' => _ = letters.find(|letter| *letter == '"'),
            '[' => {
                let inside: String = letters.by_ref().take_while(|next| *next != ']').collect();
                let is_elapsed_time = matches!(&*inside, "h" | "hh" | "m" | "mm" | "s" | "ss");
                if is_elapsed_time {
                    return true;
                }
            }
            _ => {}
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::shows_a_moment;

    #[test]
    fn only_letters_that_stand_for_a_part_of_a_date_make_a_date() {
        for code in [
            "DD.MM.YYYY",
            "[$-419]d mmmm;@",
            "[h]",
            "\"on \"d",
            "h:mm AM/PM",
        ] {
            assert!(shows_a_moment(code), "{code}");
        }
        for code in [
            "General",
            "0.0\" pts\"",
            "[Red]0",
            "0\\d",
            "0.00E+00",
            "0;d",
        ] {
            assert!(!shows_a_moment(code), "{code}");
        }
    }
}
