//! What a row says that an arbiter has ruled on a person.

use super::headings::{is_among, key};
use super::reader::Reader;
use super::{Field, Person, values};
use crate::domain::event::{MOST_ROUNDS, MedalRuling, Rulings, TieSettler};
use crate::domain::outcome::Side;
use crate::domain::points::Points;
use crate::domain::setting::Text;
use crate::formats::rulings::Status;
use crate::formats::table::Row;

const STATUS_WORDS: [(Status, &str); 6] = [
    (Status::Guest, "guest|horsconcours|гость|внеконкурса|вк"),
    (Status::Withdrawn, "withdrawn|withdrew|выбыл|выбыла"),
    (
        Status::Expelled,
        "expelled|disqualified|исключен|исключена|дисквалифицирован|дисквалифицирована",
    ),
    (Status::Annulled, "annulled"),
    (Status::NeverPlayed, "neverplayed"),
    (Status::Unplaced, "unplaced"),
];

pub fn read<'a>(reader: &mut Reader<'a>, row: &Row<'a>, side: Side, person: &mut Person) {
    let statuses = statuses(reader.cell_of(row, Field::EntrantStatus, side));
    person.withdrawn = statuses.contains(&Status::Withdrawn);
    person.unplaced = statuses.iter().any(|status| status.bars_a_place());
    person.rulings = Rulings {
        adjustment: reader.value(
            row,
            Field::Adjustment,
            side,
            "import-bad-adjustment",
            Points::from_text,
        ),
        medal: reader.value(
            row,
            Field::MedalRuling,
            side,
            "import-bad-medal-ruling",
            medal_ruling,
        ),
        guest: statuses.contains(&Status::Guest),
        expelled: statuses.contains(&Status::Expelled),
    };
    person.tie_order = reader.value(
        row,
        Field::TieOrder,
        side,
        "import-bad-tie-order",
        tie_order,
    );
    person.joined = reader.value(row, Field::FromRound, side, "import-bad-round", first_round);
}

/// Entry lists have statuses of their own, such as "paid", which are passed over.
fn statuses(cell: &str) -> Vec<Status> {
    let mut statuses = Vec::new();
    for word in cell.split_terminator([',', ';']).map(key) {
        let known = STATUS_WORDS.iter().find(|(_, list)| is_among(&word, list));
        statuses.extend(known.map(|(status, _)| *status));
    }
    statuses
}

fn medal_ruling(cell: &str) -> Option<MedalRuling> {
    if is_among(&key(cell), "nomedal|безмедали") {
        return Some(MedalRuling::NoMedal);
    }
    let medal = values::medal(cell)?;
    medal.to_string().parse().ok()
}

/// `play-off 2` or `lot 1`.
fn tie_order(cell: &str) -> Option<(TieSettler, u16)> {
    let text = key(cell);
    let (word, place) = text.split_at(text.find(|letter: char| letter.is_ascii_digit())?);
    let by = match word {
        "playoff" | "тайбрейк" | "переигровка" => TieSettler::PlayOff,
        "lot" | "жребий" => TieSettler::Lot,
        _ => return None,
    };
    Some((by, place.parse().ok()?))
}

/// Someone can be entered after the last round.
fn first_round(cell: &str) -> Option<u16> {
    let round = u16::try_from(values::whole(cell)?).ok()?;
    (1..=MOST_ROUNDS + 1).contains(&round).then_some(round)
}
