//! All-play-all by Berger's tables.

/// Rounds in one cycle. In an odd field everyone sits one out.
pub fn rounds(players: usize) -> usize {
    if players < 2 {
        0
    } else {
        players.next_multiple_of(2) - 1
    }
}

/// The pairs of one round (from 0) as indices, first mover first. In an odd field, index `players` is the bye.
/// A second cycle repeats the first with the sides changed.
///
/// ```
/// # use mancala_arbiter::domain::pairing::round_robin::pairs;
/// assert_eq!(pairs(6, 0, 1), [[0, 5], [1, 4], [2, 3]]);
/// assert_eq!(pairs(6, 1, 1), [[5, 3], [4, 2], [0, 1]]);
/// ```
pub fn pairs(players: usize, round: usize, cycles: usize) -> Vec<[usize; 2]> {
    let ring = rounds(players);
    let Some(cycle) = round.checked_div(ring) else {
        return Vec::new();
    };
    // FIDE's advice for two cycles: swap the last two rounds of the first, or some move first three times running.
    let round = match ring - round % ring {
        1 if cycles > 1 && cycle == 0 && ring > 1 => ring - 2,
        2 if cycles > 1 && cycle == 0 => ring - 1,
        _ => round % ring,
    };
    // The last player stays put while the others turn round them.
    let pivot = round * ring.div_ceil(2) % ring;
    let top = if round.is_multiple_of(2) {
        [pivot, ring]
    } else {
        [ring, pivot]
    };
    let others = (1..=ring / 2).map(|step| [(pivot + step) % ring, (pivot + ring - step) % ring]);
    let all = std::iter::once(top).chain(others);
    all.map(|[first, second]| {
        if cycle.is_multiple_of(2) {
            [first, second]
        } else {
            [second, first]
        }
    })
    .collect()
}
