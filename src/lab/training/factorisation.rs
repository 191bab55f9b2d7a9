//! How the network's rows are shared in training. Each row is a sum of terms, most of which other rows have
//! too, so that a rare pattern or rule learns from the common ones.

use std::collections::HashMap;

use crate::engine::network::head::{FIRST, HEAD_ROWS, POLICY_QUERY, REGION_BIAS, SECOND, VALUE};
use crate::engine::network::pattern::{BLANK, Pattern, PatternPoints, Patterns};
use crate::game::{Color, Rule};

/// Whose view, where that matters: the colours differ only in renju.
type Side = (Rule, Option<Color>);

/// In a pair, the viewer's comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    /// The shape of the viewer (0) or of the opponent (1).
    Shape(usize, u8),
    ShapeOfSide(usize, u8, Side),
    Shapes([u8; 2]),
    /// One colour's stones, as far as the first thing that blocks them.
    Stones(usize, PatternPoints),
    StonesOfRenju(usize, PatternPoints, Color),
    Everything(PatternPoints),
    Head(usize),
    HeadOfSide(usize, Side),
}

/// How a term is trained.
pub struct Hyperparameters {
    /// Its weights start at random, within this of zero.
    pub init_range: f32,
    /// Its share of the learning rate.
    pub rate_scale: f32,
    /// Weight decay.
    pub decay: f32,
}

/// Where one rule's rows start: two for each pattern, and then a head for each colour to move.
#[derive(Clone, Copy, Default)]
pub struct Section {
    pub patterns: usize,
    pub heads: [usize; 2],
}

pub struct Factorisation {
    pub terms: Vec<Term>,
    /// Each row's terms, in the order of the network's file.
    pub rows: Vec<Vec<usize>>,
    pub sections: [Section; Rule::ALL.len()],
}

impl Term {
    pub fn hyperparameters(self) -> Hyperparameters {
        let general = |init_range, rate_scale| Hyperparameters { init_range, rate_scale, decay: 0.0 };
        match self {
            Self::Shape(..) => general(0.2, 1.0),
            Self::Head(row) if row > FIRST.start && row < FIRST.end => general(0.2, 1.0),
            Self::Head(row) if row > SECOND.start && row < SECOND.end || row == VALUE => general(0.3, 1.0),
            Self::Head(row) if POLICY_QUERY.iter().any(|layer| layer.start == row) => general(0.3, 1.0),
            Self::Head(row) if POLICY_QUERY.iter().any(|layer| layer.contains(&row)) => general(0.0, 0.25),
            Self::Head(row) => general(0.0, if row >= REGION_BIAS { 2.0 } else { 1.0 }),
            _ => Hyperparameters { init_range: 0.0, rate_scale: 0.3, decay: 1e-5 },
        }
    }
}

impl Factorisation {
    pub fn new() -> Self {
        let mut rows = Vec::new();
        let mut sections = [Section::default(); Rule::ALL.len()];
        for (rule, section) in Rule::ALL.into_iter().zip(&mut sections) {
            let side = |color| (rule, (rule == Rule::Renju).then_some(color));
            section.patterns = rows.len();
            for (number, pattern) in Patterns::of(rule).all.iter().enumerate() {
                rows.extend(
                    Color::BOTH.map(|color| if number == BLANK { vec![] } else { terms(pattern, color, side(color)) }),
                );
            }
            for color in Color::BOTH {
                section.heads[color as usize] = rows.len();
                rows.extend((0..HEAD_ROWS).map(|row| vec![Term::Head(row), Term::HeadOfSide(row, side(color))]));
            }
        }
        let mut terms = Vec::new();
        let mut numbers = HashMap::new();
        let mut number = |term: Term| {
            *numbers.entry(term).or_insert_with(|| {
                terms.push(term);
                terms.len() - 1
            })
        };
        let rows = rows.into_iter().map(|row| row.into_iter().map(&mut number).collect()).collect();
        Self { terms, rows, sections }
    }
}

fn terms(pattern: &Pattern, viewer: Color, side: Side) -> Vec<Term> {
    let shapes = [viewer, !viewer].map(|color| pattern.shapes[color as usize] as u8);
    let mut terms = vec![Term::Shapes(shapes), Term::Everything(pattern.seen_by(viewer))];
    for (whose, color) in [viewer, !viewer].into_iter().enumerate() {
        let shape = shapes[whose];
        let stones = pattern.stones_of(color);
        terms.extend([Term::Shape(whose, shape), Term::ShapeOfSide(whose, shape, side), Term::Stones(whose, stones)]);
        terms.extend(side.1.map(|viewer| Term::StonesOfRenju(whose, stones, viewer)));
    }
    terms
}
