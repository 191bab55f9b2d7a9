//! Round-robin pairing, by Berger's tables.

/// In one cycle.
pub fn rounds(players: usize) -> u32 {
    players.next_multiple_of(2).saturating_sub(1) as u32
}

/// A round, counted from 1, of the entrants `0..players`: who opens, and against whom. A bye comes last.
/// The second cycle has the sides changed.
pub fn pair(players: usize, round: u32) -> Vec<(usize, Option<usize>)> {
    // The last seat stays, and the others move round it. In an odd field it is empty.
    let circle = rounds(players) as usize;
    let index = (round as usize - 1) % circle;
    let is_second_cycle = round as usize > circle;
    let facing_last = index * circle.div_ceil(2) % circle;

    let mut boards = vec![if index.is_multiple_of(2) { (facing_last, circle) } else { (circle, facing_last) }];
    boards.extend((1..=circle / 2).map(|step| ((facing_last + step) % circle, (facing_last + circle - step) % circle)));
    let games = boards.into_iter().filter(|&(one, other)| one.max(other) < players);
    let games = games.map(|(one, other)| if is_second_cycle { (other, Some(one)) } else { (one, Some(other)) });
    games.chain((circle == players).then_some((facing_last, None))).collect()
}
