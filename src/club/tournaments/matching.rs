//! Choosing pairs at the least total cost.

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
