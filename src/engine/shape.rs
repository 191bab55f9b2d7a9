//! What a stone would make along one line, looked up from the ten points around it.

use std::sync::OnceLock;

use super::window::{FREE, KEY_COUNT, REACH, WINDOW_KEYS, WindowKeys, stone_bits, with_stone};
use crate::game::{Color, Rule};

/// A line through a point, with a stone on that point. Each shape is one move from the next kind up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
pub(crate) enum Shape {
    /// Can never win.
    Dead,
    /// Renju's forbidden six.
    Overline,
    /// Renju's forbidden two fours on one line.
    TwoFours,
    One,
    OpenOne,
    Two,
    OpenTwo,
    /// An open two with three or more ways to an open three.
    WideTwo,
    Three,
    OpenThree,
    /// An open three with two ways to an open four.
    WideThree,
    Four,
    /// A four that no one stone stops.
    OpenFour,
    Five,
}

impl Shape {
    pub fn from_bits(bits: u16) -> Self {
        <Self as strum::VariantArray>::VARIANTS.get(usize::from(bits & 0xf)).copied().unwrap_or(Self::Dead)
    }

    /// Merges the shapes that no threat tells apart, so that a search reads few entries of the table of threats.
    fn coarse(self) -> Self {
        match self {
            Self::One | Self::OpenOne => Self::Dead,
            Self::OpenTwo | Self::WideTwo | Self::Three => Self::Two,
            Self::WideThree => Self::OpenThree,
            other => other,
        }
    }
}

pub(super) struct ShapeTable {
    keys: &'static WindowKeys,
    pairs: Box<[u8]>,
    coarse_pairs: Box<[u8]>,
}

pub(super) fn table(rule: Rule) -> &'static ShapeTable {
    static TABLES: [OnceLock<ShapeTable>; Rule::ALL.len()] = [const { OnceLock::new() }; Rule::ALL.len()];
    TABLES[rule as usize].get_or_init(|| {
        let mut classifiers = Color::BOTH.map(|color| ShapeClassifier { rule, color, known: vec![None; KEY_COUNT] });
        let both_shapes = |key| {
            classifiers.each_mut().map(|each| each.shape(Window(WINDOW_KEYS.window(key, stone_bits(each.color)))))
        };
        let shapes: Vec<[Shape; 2]> = (0..KEY_COUNT).map(both_shapes).collect();
        let pair = |[black, white]: [Shape; 2]| black as u8 | (white as u8) << 4;
        ShapeTable {
            keys: &WINDOW_KEYS,
            pairs: shapes.iter().copied().map(pair).collect(),
            coarse_pairs: shapes.iter().map(|both| pair(both.map(Shape::coarse))).collect(),
        }
    })
}

impl ShapeTable {
    /// Black's shape in the low four bits, and White's above.
    #[inline(always)]
    pub fn pair(&self, window: u64) -> u8 {
        self.pairs[self.keys.of(window)]
    }

    /// The `Shape::coarse` of each of a window's pair of shapes.
    #[inline(always)]
    pub fn coarse_pair(&self, window: u64) -> u8 {
        self.coarse_pairs[self.keys.of(window)]
    }
}

/// Eleven points of a line, with the stone in question in the middle.
#[derive(Clone, Copy)]
struct Window(u64);

impl Window {
    fn get(self, index: usize) -> u64 {
        self.0 >> (2 * index) & 0b11
    }

    fn with(self, index: usize, color: Color) -> Self {
        Self(with_stone(self.0, index, color))
    }

    /// The free points up to `reach` from the middle.
    fn free(self, reach: usize) -> impl Iterator<Item = usize> {
        (REACH - reach..=REACH + reach).filter(move |&index| self.get(index) == FREE)
    }

    /// The first and last index of the unbroken row through the middle.
    fn run(self) -> (usize, usize) {
        let is_own = |index: &usize| self.get(*index) == self.get(REACH);
        let behind = (0..REACH).rev().take_while(is_own).count();
        (REACH - behind, REACH + (REACH + 1..=2 * REACH).take_while(is_own).count())
    }
}

struct ShapeClassifier {
    rule: Rule,
    color: Color,
    known: Vec<Option<Shape>>,
}

impl ShapeClassifier {
    fn shape(&mut self, window: Window) -> Shape {
        let key = WINDOW_KEYS.of(window.0);
        let shape = self.known[key].unwrap_or_else(|| self.classify(window));
        self.known[key] = Some(shape);
        shape
    }

    fn wins(&self, window: Window) -> bool {
        let (first, last) = window.run();
        let blocked = || [first - 1, last + 1].iter().all(|&end| window.get(end) == stone_bits(!self.color));
        match last - first + 1 {
            ..5 => false,
            5 => !(self.rule == Rule::Caro && blocked()),
            _ => self.rule.overline_wins(self.color),
        }
    }

    fn can_win(&self, window: Window) -> bool {
        window.free(4).any(|index| self.wins(window.with(index, self.color)))
    }

    fn classify(&mut self, window: Window) -> Shape {
        let (first, last) = window.run();
        let has_fouls = self.rule.has_fouls(self.color);
        if self.wins(window) {
            return Shape::Five;
        } else if last - first >= 4 {
            return if has_fouls { Shape::Overline } else { Shape::Dead };
        } else if self.can_win(window) {
            let can_be_stopped = window.free(REACH).any(|index| !self.can_win(window.with(index, !self.color)));
            return match can_be_stopped {
                true => Shape::Four,
                false if has_fouls && last - first < 3 => Shape::TwoFours,
                false => Shape::OpenFour,
            };
        }
        let mut ways = [0; Shape::Five as usize + 1];
        for index in window.free(4) {
            ways[self.shape(window.with(index, self.color)) as usize] += 1;
        }
        let to = |shapes: &[Shape]| shapes.iter().map(|&shape| ways[shape as usize]).sum::<u8>();
        let open_threes = to(&[Shape::OpenThree, Shape::WideThree]);
        let by_strength = [
            (to(&[Shape::OpenFour]) >= 2, Shape::WideThree),
            (to(&[Shape::OpenFour]) == 1, Shape::OpenThree),
            (to(&[Shape::Four]) > 0, Shape::Three),
            (open_threes >= 3, Shape::WideTwo),
            (open_threes > 0, Shape::OpenTwo),
            (to(&[Shape::Three]) > 0, Shape::Two),
            (to(&[Shape::OpenTwo, Shape::WideTwo]) > 0, Shape::OpenOne),
            (to(&[Shape::Two]) > 0, Shape::One),
        ];
        by_strength.into_iter().find_map(|(applies, shape)| applies.then_some(shape)).unwrap_or(Shape::Dead)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Black's shape on the middle of eleven points; `#` is the edge.
    fn shape(rule: Rule, line: &str) -> Shape {
        let bits = |mark| "#xo".find(mark).map_or(FREE, |bits| bits as u64);
        let window = line.chars().rev().fold(0, |window, mark| window << 2 | bits(mark));
        Shape::from_bits(table(rule).pair(window).into())
    }

    #[test]
    fn shapes_have_their_usual_names() {
        for (line, expected) in [
            ("...xx*xx...", Shape::Five),
            ("...xx*x....", Shape::OpenFour),
            ("..oxx*x....", Shape::Four),
            ("....x*x....", Shape::WideThree),
            ("....x*.x...", Shape::OpenThree),
            ("####x*x....", Shape::Three),
            ("....x*.....", Shape::WideTwo),
            ("..oxx*xo...", Shape::Dead),
        ] {
            assert_eq!(shape(Rule::Freestyle, line), expected, "{line}");
        }
    }

    #[test]
    fn the_rule_changes_the_shape() {
        let under_each = |line| Rule::ALL.map(|rule| shape(rule, line));
        assert_eq!(under_each("..xxx*xx..."), [Shape::Five, Shape::Dead, Shape::Overline, Shape::Dead]);
        assert_eq!(under_each("..x.x*x.x.."), [Shape::OpenFour, Shape::OpenFour, Shape::TwoFours, Shape::OpenFour]);
        assert_eq!(under_each("...xx*x.o.."), [Shape::OpenFour, Shape::OpenFour, Shape::OpenFour, Shape::Four]);
    }
}
