//! The search's margins and reductions. They are tuned together, by `gomoku train tune`.

/// Depths are in sixteenths of a ply, and margins in 128ths of the swing that the network expects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "training", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct Tuning {
    /// What a reply to an open three costs.
    pub defence_cost: i32,
    /// How far past the depth such replies are still searched.
    pub defence_reach: i32,
    /// A position this far above beta is not searched.
    pub futility: i32,
    /// That margin grows by this for each ply.
    pub futility_a_ply: i32,
    /// A position that is this far below alpha for each ply is not searched.
    pub hopeless_a_ply: i32,
    /// A late move that is this far below alpha for each ply is not searched.
    pub late_a_ply: i32,
    /// A move is reduced by a sixteenth of this for each step by which it ranks below the best.
    pub rank_reduction: i32,
    /// It is reduced by this each time that the number of moves before it doubles.
    pub order_reduction: i32,
    /// The same at the root.
    pub root_reduction: i32,
    /// A move that is reduced this far past the depth is not tried, nor is any after it.
    pub pruning_slack: i32,
    /// Without a move from the table, a deep position is searched this much less.
    pub unguided_reduction: i32,
    /// The most that a move's history score adds to its rank.
    pub history_weight: i32,
    /// Half the width of the first aspiration window around the last depth's score. It is not in swings.
    pub aspiration: i32,
    /// A position under an open three must be this much further above beta than a quiet one to go unsearched.
    pub threat_futility: i32,
    /// Of the lead over beta of a position that goes unsearched, this many sixteenths are not trusted.
    pub futility_distrust: i32,
    /// Moves are reduced by this for each 256 by which their position is below alpha, and less if it is above.
    pub behind_reduction: i32,
    /// This much score is added to each of the network's swings.
    pub extra_swing: i32,
    /// In a position with large swings, a move costs up to half of this less.
    pub sharp_extension: i32,
    /// Where two moves rank far above the others, a move costs up to a third of this less.
    pub clear_extension: i32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            defence_cost: 5,
            defence_reach: 9,
            futility: 16,
            futility_a_ply: 31,
            hopeless_a_ply: 206,
            late_a_ply: 131,
            rank_reduction: 20,
            order_reduction: 14,
            root_reduction: 12,
            pruning_slack: 18,
            unguided_reduction: 5,
            history_weight: 20,
            aspiration: 64,
            threat_futility: 69,
            futility_distrust: 9,
            behind_reduction: 15,
            extra_swing: 37,
            sharp_extension: 8,
            clear_extension: 6,
        }
    }
}
