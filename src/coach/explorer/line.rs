//! A game as a short text that can be searched without being parsed. It is stored, so its form never changes.
//!
//! Four letters give the rule, the width, the height and the result. Then each turn has two, from Black's on: a column
//! and a row, or `--` for a pass. Stones that were set up come first, in capitals, with `__` where a colour has run out.

use crate::game::record::{Ending, RecordedResult};
use crate::game::{Color, Move, Point, Position, Rule, Size};

const HEADER: usize = 4;
const RULES: [(u8, Rule); 4] =
    [(b'f', Rule::Freestyle), (b's', Rule::Standard), (b'r', Rule::Renju), (b'c', Rule::Caro)];

/// How some games ended. Those whose result is not known count only in `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub games: i64,
    pub black: i64,
    pub white: i64,
    pub draw: i64,
}

impl Score {
    /// The share of the points that a colour took, in percent. None if no result is known.
    pub fn percent_for(self, color: Color) -> Option<i64> {
        let (wins, decided) =
            (if color == Color::Black { self.black } else { self.white }, self.black + self.white + self.draw);
        (decided > 0).then(|| (100 * (2 * wins + self.draw) + decided) / (2 * decided))
    }
}

impl std::ops::AddAssign for Score {
    fn add_assign(&mut self, more: Self) {
        self.games += more.games;
        self.black += more.black;
        self.white += more.white;
        self.draw += more.draw;
    }
}

#[derive(Clone, Copy, Debug)]
pub struct GameLine<'a>(pub &'a str);

impl<'a> GameLine<'a> {
    /// `recorded` counts before any result that stands on the board.
    pub fn write(game: &Position, recorded: Option<RecordedResult>) -> String {
        let rule = RULES.iter().find(|&&(_, rule)| rule == game.rule()).map_or(b'?', |&(letter, _)| letter);
        let result = match recorded.or(game.outcome().map(Into::into)) {
            Some(RecordedResult::Win(Color::Black, _)) => b'b',
            Some(RecordedResult::Win(Color::White, _)) => b'w',
            Some(RecordedResult::Draw) => b'd',
            _ => b'?',
        };
        let mut letters = vec![rule, b'a' + game.size().width(), b'a' + game.size().height(), result];
        let start = game.after(0);
        let mut left = Color::BOTH.map(|color| start.board().stones_of(color).collect::<Vec<_>>());
        let mut turn = Color::Black;
        while turn != start.to_move() || left.iter().any(|stones| !stones.is_empty()) {
            letters
                .extend(left[turn as usize].pop().map_or(*b"__", |stone| [b'A' + stone.column(), b'A' + stone.row()]));
            turn = !turn;
        }
        // A second pass would bring an earlier position back, in which the game would then count twice.
        let moves = &game.moves()[..game.moves().len() - usize::from(game.moves().ends_with(&[Move::Pass; 2]))];
        letters.extend(
            moves.iter().flat_map(|next| next.point().map_or(*b"--", |at| [b'a' + at.column(), b'a' + at.row()])),
        );
        letters.into_iter().map(char::from).collect()
    }

    /// The game, or none if the text is damaged.
    pub fn position(self) -> Option<Position> {
        let ((rule, size), set_up_turns) = (self.board()?, self.set_up_turns());
        let set_up =
            |first| Vec::from_iter(self.turns().take(set_up_turns).skip(first).step_by(2).filter_map(Move::point));
        let mut game = Position::with_stones(rule, size, &set_up(0), &set_up(1), Color::BOTH[set_up_turns % 2]).ok()?;
        self.turns().skip(set_up_turns).try_for_each(|next| game.play_analysed(next)).ok().map(|()| game)
    }

    pub fn result(self) -> Option<RecordedResult> {
        match self.0.as_bytes().get(HEADER - 1)? {
            b'b' => Some(RecordedResult::Win(Color::Black, Ending::Unstated)),
            b'w' => Some(RecordedResult::Win(Color::White, Ending::Unstated)),
            b'd' => Some(RecordedResult::Draw),
            _ => None,
        }
    }

    pub fn score(self) -> Score {
        let count = |letter| i64::from(self.0.as_bytes().get(HEADER - 1) == Some(&letter));
        Score { games: 1, black: count(b'b'), white: count(b'w'), draw: count(b'd') }
    }

    pub fn board(self) -> Option<(Rule, Size)> {
        let &[rule, width, height, _] = self.0.as_bytes().first_chunk::<HEADER>()?;
        let &(_, rule) = RULES.iter().find(|&&(letter, _)| letter == rule)?;
        Some((rule, Size::new(width.checked_sub(b'a')?, height.checked_sub(b'a')?).ok()?))
    }

    /// How many of its turns only set stones up.
    pub(super) fn set_up_turns(self) -> usize {
        self.pairs().take_while(|&&[first, _]| first == b'_' || first.is_ascii_uppercase()).count()
    }

    pub(super) fn turns(self) -> impl Iterator<Item = Move> {
        let index = |letter: u8| letter.to_ascii_lowercase().wrapping_sub(b'a');
        self.pairs().map(move |&[column, row]| match column {
            b'-' | b'_' => Move::Pass,
            _ => Move::Place(Point::new(index(column), index(row))),
        })
    }

    fn pairs(self) -> impl Iterator<Item = &'a [u8; 2]> {
        self.0.as_bytes().get(HEADER..).unwrap_or_default().as_chunks().0.iter()
    }
}
