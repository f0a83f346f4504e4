//! TRF-2026, in the forms that other pairing programs also read.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Player, Sex, Trf};
use crate::domain::name::tidy;
use crate::domain::outcome::{ByeKind, Fate, Side};
use crate::domain::points::{Points, Scoring};
use crate::domain::sheet::{Cell, CellKind, Row};

/// Columns count characters, and names are cut at 33. The place column ranks by points alone.
pub fn write(trf: &Trf) -> String {
    let mut lines = header(trf);
    let mut totals: Vec<Points> = trf.sheet.rows.iter().map(Row::points).collect();
    totals.sort_unstable();
    for (index, (player, row)) in trf.players.iter().zip(&trf.sheet.rows).enumerate() {
        let points = row.points();
        let place = 1 + totals.len() - totals.partition_point(|&total| total <= points);
        let rounds = row.rounds.iter().zip(1..);
        let rounds = rounds
            .map(|(cell, round)| entry(trf, cell, !trf.unrated.contains(&(index, round))))
            .join("");
        lines.push(format!(
            "{} {} {place:>4}{rounds}",
            identity(player),
            decimal(points)
        ));
    }
    lines.extend(booked_byes(trf));
    lines.extend(virtual_points(trf));
    lines.extend(trf.prohibited.iter().map(|group| {
        format!(
            "260 {:>3} {:>3}{}",
            group.rounds.start(),
            group.rounds.end(),
            numbers(trf, &group.players)
        )
    }));
    lines.extend(adjustments(trf));
    lines.iter().flat_map(|line| [line, "\r\n"]).collect()
}

fn header(trf: &Trf) -> Vec<String> {
    let Scoring {
        win,
        draw,
        loss,
        bye,
        absent,
    } = trf.sheet.scoring;
    let mut values = vec![('W', win), ('D', draw), ('L', loss), ('P', bye)];
    values.extend((absent != Points::ZERO).then_some(('A', absent)));
    let values = values
        .iter()
        .map(|&(letter, points)| format!("{letter}{}", decimal(points)))
        .join("    ");
    let system = if trf.round_robin {
        "Round Robin"
    } else {
        "Swiss System"
    };
    let lines = [
        trf.name.as_ref().map(|name| format!("012 {}", tidy(name))),
        trf.date
            .map(|date| format!("042 {}", date.format("%Y/%m/%d"))),
        Some(format!("062 {}", trf.players.len())),
        Some(format!("092 Individual: {system}")),
        trf.planned_rounds.map(|rounds| format!("142 {rounds}")),
        trf.initial_side
            .map(|side| format!("152 {}", side_letter(Some(side)).to_ascii_uppercase())),
        (trf.sheet.scoring != Scoring::default()).then(|| format!("162  {values}")),
        Some("182 Mancala Arbiter".to_owned()),
        (!trf.tiebreaks.is_empty()).then(|| format!("202 {}", tidy(&trf.tiebreaks.join(",")))),
        (!trf.players.is_sorted_by_key(|player| player.number)).then(|| "XXC rank".to_owned()),
    ];
    lines.into_iter().flatten().collect()
}

/// Columns 1 to 79.
fn identity(player: &Player) -> String {
    let sex = match player.sex {
        Some(Sex::Male) => 'm',
        Some(Sex::Female) => 'w',
        None => ' ',
    };
    let name = tidy(&player.name);
    let rating = player
        .rating
        .map(|rating| rating.min(9999).to_string())
        .unwrap_or_default();
    let federation = tidy(player.federation.as_deref().unwrap_or_default());
    format!(
        "001 {:>4} {sex}    {name:<33.33} {rating:>4} {federation:<26.3}",
        player.number
    )
}

fn entry(trf: &Trf, cell: &Cell, rated: bool) -> String {
    let result = match cell.kind {
        CellKind::Played { fate, .. } => match (fate, rated) {
            (Fate::Win, true) => '1',
            (Fate::Draw, true) => '=',
            (Fate::Loss, true) => '0',
            (Fate::Win, false) => 'W',
            (Fate::Draw, false) => 'D',
            (Fate::Loss, false) => 'L',
        },
        CellKind::Forfeit { won: true, .. } => '+',
        CellKind::Forfeit { won: false, .. } => '-',
        CellKind::Pending { .. } => ' ',
        CellKind::Bye(kind) => bye_letter(kind),
    };
    let opponent = cell
        .opponent()
        .map_or_else(|| " 0000".to_owned(), |opponent| numbers(trf, &[opponent]));
    format!(" {opponent} {} {result}", side_letter(cell.side()))
}

fn booked_byes(trf: &Trf) -> impl Iterator<Item = String> {
    let mut booked: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for bye in &trf.booked_byes {
        booked
            .entry((bye.round, bye_letter(bye.kind)))
            .or_default()
            .push(bye.player);
    }
    booked.into_iter().map(|((round, letter), players)| {
        format!("240 {letter} {round:>3}{}", numbers(trf, &players))
    })
}

/// A line for each run of players with the same points in a run of rounds.
fn virtual_points(trf: &Trf) -> Vec<String> {
    let players = trf
        .players
        .iter()
        .map(|player| player.number)
        .zip(&trf.virtual_points)
        .sorted()
        .collect_vec();
    let mut lines = Vec::new();
    for run in players.chunk_by(|one, next| one.0.checked_add(1) == Some(next.0) && one.1 == next.1)
    {
        let (Some((first, rounds)), Some((last, _))) = (run.first(), run.last()) else {
            continue;
        };
        let mut end = 0;
        for (count, &points) in rounds.iter().dedup_with_count() {
            let start = end + 1;
            end += count;
            if points != Points::ZERO {
                lines.push(format!(
                    "250      {} {start:>3} {end:>3} {first:>4} {last:>4}",
                    decimal(points)
                ));
            }
        }
    }
    lines
}

/// The field has four columns, so a longer amount takes several lines, which add up.
fn adjustments(trf: &Trf) -> Vec<String> {
    const MOST_HUNDREDTHS_ON_A_LINE: i32 = 99_900;
    let mut lines = Vec::new();
    for (player, row) in trf.players.iter().zip(&trf.sheet.rows) {
        let mut left = row.adjustment;
        while left != Points::ZERO {
            let whole = left.hundredths() / 100 * 100;
            let (part, text) = if left.to_string().len() <= 4 {
                (left, decimal(left))
            } else if whole == 0 {
                (left, left.to_string().replace("-0.", "-."))
            } else {
                let most = MOST_HUNDREDTHS_ON_A_LINE;
                let part = Points::from_hundredths(whole.clamp(-most, most));
                (part, decimal(part))
            };
            lines.push(format!("299          {text}  000 {:>4}", player.number));
            left = left - part;
        }
    }
    lines
}

fn numbers(trf: &Trf, players: &[usize]) -> String {
    players
        .iter()
        .filter_map(|&index| trf.players.get(index))
        .map(|player| format!(" {:>4}", player.number))
        .join("")
}

/// Four columns, with a decimal place if there is room for one.
fn decimal(points: Points) -> String {
    let text = points.to_string();
    if text.len() <= 2 {
        format!("{text:>2}.0")
    } else {
        format!("{text:>4.4}")
    }
}

const fn side_letter(side: Option<Side>) -> char {
    match side {
        Some(Side::First) => 'w',
        Some(Side::Second) => 'b',
        None => '-',
    }
}

const fn bye_letter(kind: ByeKind) -> char {
    match kind {
        ByeKind::Allocated => 'U',
        ByeKind::Full => 'F',
        ByeKind::Half => 'H',
        ByeKind::Absent => 'Z',
    }
}
