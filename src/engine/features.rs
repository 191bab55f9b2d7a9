//! A position as the indices of the weights that judge it, for fitting them.

use super::cells::cell_of;
use super::field::Field;
use super::judgement::nearness_features;
use super::shape::Shape;
use super::tactics::Pressure;
use super::threat::Threat;
use super::weights::{self, CODES, COUNTER_FOUR, COUNTS, NEARNESS, RANK_ATTACK, RANK_DEFENCE, SET_LENGTH, Side, code};
use crate::game::{Point, Position};

pub const WEIGHTS: usize = Side::COUNT * SET_LENGTH;

const _: () = assert!(WEIGHTS <= u16::MAX as usize);

/// The weights that sum to a move's rank. A move that is no counter-four has `WEIGHTS` as its last.
pub type MoveFeatures = [u16; 5];

#[derive(Default)]
pub struct Features {
    /// Each weight of the evaluation with its factor; empty where the search would not evaluate.
    pub value: Vec<(u16, i16)>,
    /// The moves to choose among, with the one that was played first; empty if there was no choice.
    pub moves: Vec<MoveFeatures>,
}

pub fn features(position: &Position, played: Point) -> Features {
    let mut field = Field::new(position);
    let (us, pressure) = (position.to_move(), field.pressure());
    if field.plain_win().is_some() || pressure == Pressure::Four || field.quick_fours(None, &mut 40).is_some() {
        return Features::default();
    }
    let [ours, theirs] = [us, !us].map(|color| Side::of(position.rule(), color) as usize * SET_LENGTH);
    let mut value: std::collections::BTreeMap<usize, i16> =
        field.count_features().map(|index| (ours + index, 1)).collect();
    for cell in field.free() {
        for (color, start, factor) in
            [(us, ours + weights::VALUE_TO_MOVE, 1), (!us, theirs + weights::VALUE_WAITING, -1)]
        {
            // Dead points, and those far from any stone, stay at zero: else the board's size would count.
            if field
                .shapes(cell, color)
                .iter()
                .any(|&shape| shape > Shape::OpenOne || (Shape::Overline..Shape::One).contains(&shape))
            {
                *value.entry(start + code(field.shapes(cell, color))).or_default() += factor;
            }
        }
    }
    let mut cells: Vec<_> = field.replies(pressure).into_iter().filter(|&cell| !field.is_foul(cell, us)).collect();
    cells.sort_by_key(|&cell| cell != cell_of(played));
    if cells.len() < 2 || cells[0] != cell_of(played) {
        cells.clear();
    }
    let of_move = |cell| {
        let [last, before] = nearness_features(cell, [field.recent(0), field.recent(1)]);
        let is_counter = pressure == Pressure::Three && field.rating(cell, us).threat >= Threat::Four;
        let (attack, defence) =
            (RANK_ATTACK + code(field.shapes(cell, us)), RANK_DEFENCE + code(field.shapes(cell, !us)));
        [
            ours + attack,
            theirs + defence,
            ours + last,
            ours + before,
            if is_counter { ours + COUNTER_FOUR } else { WEIGHTS },
        ]
        .map(|index| index as u16)
    };
    Features {
        value: value.into_iter().map(|(index, factor)| (index as u16, factor)).collect(),
        moves: cells.into_iter().map(of_move).collect(),
    }
}

/// How one weight is fitted.
pub struct Recipe {
    /// The weight is the sum of these shared terms, so that rare shapes learn from common ones.
    pub terms: Vec<String>,
    /// From natural units to the file's.
    pub scale: f32,
}

/// One for each of the `WEIGHTS`.
pub fn recipes() -> Vec<Recipe> {
    let mut by_code = vec![[Shape::Dead; 4]; CODES];
    for mut shapes in (0..=u16::MAX).map(super::threat::unpack) {
        shapes.sort();
        by_code[code(shapes)] = shapes;
    }
    let recipe = |index: usize| {
        let (side, place) = (index / SET_LENGTH, index % SET_LENGTH);
        let is_value = place < RANK_ATTACK || (COUNTS..NEARNESS).contains(&place);
        let (kind, shapes @ [a, b, c, d]) = (place / CODES, by_code[place % CODES]);
        let pairs = [[a, b], [a, c], [a, d], [b, c], [b, d], [c, d]].map(|pair| format!("{kind} {pair:?}"));
        let mut terms: Vec<String> = match place {
            COUNTS.. => vec![format!("{place}")],
            _ if is_value && shapes.iter().all(|shape| [Shape::Dead, Shape::One, Shape::OpenOne].contains(shape)) => {
                Vec::new()
            }
            _ => {
                let wholes = [format!("{kind} {:?}", [b, c, d]), format!("{kind} {:?}", Threat::of(shapes, side == 1))];
                shapes.map(|shape| format!("{kind} {shape:?}")).into_iter().chain(pairs).chain(wholes).collect()
            }
        };
        // Renju's two sides each add terms of their own to the common ones.
        if side > 0 {
            terms.extend(terms.clone().into_iter().map(|term| format!("{term} of {side}")));
        }
        Recipe { terms, scale: if is_value { weights::SCORE_SCALE } else { weights::RANK_SCALE } }
    };
    (0..WEIGHTS).map(recipe).collect()
}
