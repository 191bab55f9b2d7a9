//! Whether a record holds a position, or nearly: also turned, mirrored, shifted or with its colours swapped.

use std::collections::{HashMap, HashSet};

use crate::game::{Color, Point, Position};

/// With fewer stones, a position is an opening that many games share.
const MIN_STONES: usize = 6;

/// One stone in this many may be missing or extra, up to `MAX_DIFFERENCES`.
const STONES_PER_DIFFERENCE: usize = 4;
const MAX_DIFFERENCES: usize = 4;

/// A column, a row and a colour. It may lie off the board.
type Stone = (i32, i32, Color);

fn stone((point, color): (Point, Color)) -> Stone {
    (point.column().into(), point.row().into(), color)
}

/// Whether `record`, after `from_move` moves or any more, is nearly the position `sought`.
pub fn passes_through(record: &Position, from_move: usize, sought: &Position) -> bool {
    let sought: Vec<Stone> = sought.board().stones().map(stone).collect();
    if sought.len() < MIN_STONES {
        return false;
    }
    let allowed = (sought.len() / STONES_PER_DIFFERENCE).min(MAX_DIFFERENCES);
    let mut played: Vec<Stone> = record.after(from_move).board().stones().map(stone).collect();
    let fewest = played.len();
    let later = record.moves().iter().skip(from_move).filter_map(|next| next.point());
    played.extend(later.filter_map(|point| Some(stone((point, record.board().get(point)?)))));
    // With any more stones than that, too many are extra.
    played.truncate(sought.len() + allowed);

    let is_reached = |target: HashSet<Stone>| {
        let mut shared = 0;
        (1..).zip(&played).any(|(count, stone)| {
            shared += usize::from(target.contains(stone));
            count >= fewest && count + target.len() - 2 * shared <= allowed
        })
    };
    variants(&sought).any(|variant| {
        let shifted = |(right, up)| variant.iter().map(|&(x, y, color)| (x + right, y + up, color)).collect();
        likely_shifts(&variant, &played, sought.len() - allowed).map(shifted).any(is_reached)
    })
}

/// The eight turns and mirror images, each with the colours as they are and swapped.
fn variants(stones: &[Stone]) -> impl Iterator<Item = Vec<Stone>> {
    (0..16).map(|choices: u8| {
        let [transposes, flips_x, flips_y, swaps] = [1, 2, 4, 8].map(|bit| choices & bit != 0);
        let varied = |&(x, y, color): &Stone| {
            let (x, y) = if transposes { (y, x) } else { (x, y) };
            (if flips_x { -x } else { x }, if flips_y { -y } else { y }, if swaps { !color } else { color })
        };
        stones.iter().map(varied).collect()
    })
}

/// The shifts that put at least `needed` of the stones on played ones of their colour.
fn likely_shifts(stones: &[Stone], played: &[Stone], needed: usize) -> impl Iterator<Item = (i32, i32)> {
    let mut matches = HashMap::new();
    for &(x, y, color) in stones {
        for &(to_x, to_y, _) in played.iter().filter(|other| other.2 == color) {
            *matches.entry((to_x - x, to_y - y)).or_insert(0) += 1;
        }
    }
    matches.into_iter().filter(move |&(_, count)| count >= needed).map(|(shift, _)| shift)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rule;
    use crate::game::testing::played;

    const LIVE: &str = "h8 i9 j8 i8 i7 g9 k9 h6";

    fn holds(record: &str, from_move: usize, sought: &str) -> bool {
        passes_through(&played(Rule::Freestyle, record), from_move, &played(Rule::Freestyle, sought))
    }

    #[test]
    fn a_position_is_found_however_it_is_disguised() {
        for record in [
            LIVE,
            "k9 h6 i7 g9 j8 i8 h8 i9",
            "h8 i9 j8 i8 i7 g9",
            "h8 i9 j8 i8 i7 g9 k9 h6 a1 a3 a5 a7 a9 a11",
            "h8 g9 f8 g8 g7 i9 e9 h6",
            "h8 i9 h10 h9 g9 i7 i11 f8",
            "c3 d4 e3 d3 d2 b4 f4 c1",
            "o15 h8 i9 j8 i8 i7 g9 k9 h6",
        ] {
            assert!(holds(record, 0, LIVE), "{record}");
        }
    }

    #[test]
    fn other_games_and_the_first_few_stones_are_let_through() {
        assert!(!holds("h8 i9 j8 i8 i7", 0, LIVE));
        assert!(!holds("h8 i9 j8 i8 i10 g8 j9 k10 h11", 0, LIVE));
        assert!(!holds("h8 i9 j8 i8 i7", 0, "h8 i9 j8 i8 i7"));
        assert!(!holds(&format!("{LIVE} a1 a3 a5"), 11, LIVE));
    }
}
