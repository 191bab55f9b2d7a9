//! Round-robin pairing, by Berger's tables.

use super::histories::Boards;
use crate::club::Pairing;

/// In one cycle.
pub fn rounds(players: usize) -> u32 {
    players.next_multiple_of(2).saturating_sub(1) as u32
}

/// The first round of the entrants `0..players` that is not yet among the pairings.
pub fn pair(players: usize, is_double: bool, pairings: &[Pairing]) -> Option<Boards> {
    let mut schedule: Vec<Boards> = (0..rounds(players) as usize).map(|index| table_round(players, index)).collect();
    if is_double {
        let turned = |&(one, other): &(usize, Option<usize>)| other.map_or((one, None), |other| (other, Some(one)));
        let second_cycle: Vec<Boards> = schedule.iter().map(|boards| boards.iter().map(turned).collect()).collect();
        // Otherwise some would have one side three times running where the cycles meet.
        if let [.., next_to_last, last] = &mut schedule[..] {
            std::mem::swap(next_to_last, last);
        }
        schedule.extend(second_cycle);
    }
    let is_paired = |board: &_| pairings.iter().any(|pairing| (pairing.first, pairing.second) == *board);
    schedule.into_iter().find(|boards| !boards.first().is_some_and(is_paired))
}

/// The round, counted from 0, in which the table pairs two seats. In an odd field, seat `players` is the bye.
pub fn round_of_meeting(players: usize, low: usize, high: usize) -> usize {
    let circle = rounds(players) as usize;
    (low + if high == circle { low } else { high }) % circle
}

/// A round of the table, counted from 0.
fn table_round(players: usize, index: usize) -> Boards {
    // The last seat stays, and the others move round it. In an odd field it is empty.
    let circle = rounds(players) as usize;
    let facing_last = index * circle.div_ceil(2) % circle;

    let mut boards = vec![if index.is_multiple_of(2) { (facing_last, circle) } else { (circle, facing_last) }];
    boards.extend((1..=circle / 2).map(|step| ((facing_last + step) % circle, (facing_last + circle - step) % circle)));
    let games = boards.into_iter().filter(|&(one, other)| one.max(other) < players);
    games.map(|(one, other)| (one, Some(other))).chain((circle == players).then_some((facing_last, None))).collect()
}
