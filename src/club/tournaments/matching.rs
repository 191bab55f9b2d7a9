//! Choosing pairs at the least total cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// It exceeds the sum of any costs, so that one more pair outweighs them all.
const WORTH_OF_A_PAIR: i64 = 1 << 56;

/// As many pairs of `0..count` as there can be, and of those the cheapest. Each has its lower index first.
/// `cost` is none for two that cannot meet, and must be under 2^48.
pub fn cheapest_pairs(count: usize, cost: impl Fn(usize, usize) -> Option<i64>) -> Vec<(usize, usize)> {
    let mut weights = vec![0; count * count];
    for low in 0..count {
        for high in low + 1..count {
            weights[low * count + high] = cost(low, high).map_or(0, |cost| WORTH_OF_A_PAIR - cost);
        }
    }
    let partners = integer_blossom::max_weight_matching(&weights, count).into_iter().enumerate();
    partners.filter_map(|(low, partner)| Some((low, partner.filter(|&high| high > low)?))).collect()
}

/// The ways to pair everyone that keep some pairs and avoid others, with the cheapest of them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Family {
    cost: i64,
    cheapest: Vec<(usize, usize)>,
    kept: Vec<(usize, usize)>,
    avoided: Vec<(usize, usize)>,
}

/// Every way to pair all of `0..count`, the cheapest first, by Lawler's method. `cost` is as for `cheapest_pairs`.
pub fn all_pairings(
    count: usize,
    cost: impl Fn(usize, usize) -> Option<i64>,
) -> impl Iterator<Item = Vec<(usize, usize)>> {
    let costs: Vec<Vec<Option<i64>>> = (0..count).map(|high| (0..high).map(|low| cost(low, high)).collect()).collect();
    let family = move |kept: Vec<(usize, usize)>, avoided: Vec<(usize, usize)>| {
        let free: Vec<usize> =
            (0..count).filter(|&each| kept.iter().all(|&(low, high)| each != low && each != high)).collect();
        let cost = |low: usize, high: usize| costs[high][low].filter(|_| !avoided.contains(&(low, high)));
        let found = cheapest_pairs(free.len(), |low, high| cost(free[low], free[high]));
        let mut cheapest = kept.clone();
        cheapest.extend(found.into_iter().map(|(low, high)| (free[low], free[high])));
        let cost = cheapest.iter().filter_map(|&(low, high)| costs[high][low]).sum();
        (2 * cheapest.len() == count).then_some(Reverse(Family { cost, cheapest, kept, avoided }))
    };
    let mut families = BinaryHeap::from_iter(family(Vec::new(), Vec::new()));
    let mut last: Option<Family> = None;
    std::iter::from_fn(move || {
        // The rest of the last one's family is split by the first of its pairs that they lack.
        if let Some(Family { cheapest, kept, avoided, .. }) = last.take() {
            for index in kept.len()..cheapest.len() {
                families.extend(family(cheapest[..index].to_vec(), [&avoided[..], &[cheapest[index]]].concat()));
            }
        }
        Some(last.insert(families.pop()?.0).cheapest.clone())
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_pairing_comes_once_and_the_cheaper_first() {
        let cost = |low: usize, high: usize| ((low * 7 + high * high) % 11) as i64;
        let all: Vec<_> = all_pairings(8, |low, high| ((low, high) != (0, 1)).then(|| cost(low, high))).collect();
        let distinct: BTreeSet<BTreeSet<_>> = all.iter().map(|pairs| pairs.iter().collect()).collect();
        // Eight can be paired in 105 ways, 15 of which have any one pair.
        assert_eq!([all.len(), distinct.len()], [90; 2]);
        assert!(all.iter().map(|pairs| pairs.iter().map(|&(low, high)| cost(low, high)).sum::<i64>()).is_sorted());
    }
}
