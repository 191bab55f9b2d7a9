//! A position that is drawn in text: X for Black, O for White, and a dot for a free point.

use std::ops::Range;

use super::Reader;
use crate::game::{Color, Point, Rule, Size};
use crate::notation::draft::Draft;
use crate::notation::source::Source;
use crate::notation::{Problem, RecordError};

const BLACK: &str = "x×●⚫@";
const WHITE: &str = "o○⚪";
const FREE: &str = ".·・+-_,*┼├┤┬┴┌┐└┘＋";

/// They frame or number the points, and mean nothing.
const TRIMMINGS: &str = "0123456789|`()[]─\u{fe0f}";

/// Anything narrower is more likely a list of moves.
const SHORTEST_SIDE: usize = 3;

type Row = Vec<Option<Color>>;

pub struct Diagram;

impl Reader for Diagram {
    fn recognises(&self, source: &Source) -> bool {
        drawing(source).is_some()
    }

    /// A drawing that is smaller than the board stands in its middle.
    fn read(&self, source: &Source, _: Range<usize>) -> Result<Draft, RecordError> {
        let (rows, first_to_move) = drawing(source).ok_or(Problem::UnknownFormat)?;
        let [width, height] = [rows[0].len(), rows.len()].map(|side| u8::try_from(side).unwrap_or(u8::MAX));
        let own_size = Size::new(width, height).ok().filter(|_| source.hints.rule != Some(Rule::Renju));
        let size = source.hints.size.or(own_size).unwrap_or_default();
        let margins = size.width().checked_sub(width).zip(size.height().checked_sub(height));
        let (left, below) = margins.ok_or(Problem::UnevenDiagram)?;
        let mut draft = Draft { size: Some(size), first_to_move, ..Draft::default() };
        for (row, cells) in (below / 2..).zip(rows.iter().rev()) {
            if cells.len() != rows[0].len() {
                return Err(Problem::UnevenDiagram.into());
            }
            for (column, &cell) in (left / 2..).zip(cells) {
                draft.black.extend((cell == Some(Color::Black)).then_some(Point::new(column, row)));
                draft.white.extend((cell == Some(Color::White)).then_some(Point::new(column, row)));
            }
        }
        Ok(draft)
    }
}

/// The rows from the top, and the side to move if the text names it. None unless the text is a drawing and no more.
fn drawing(source: &Source) -> Option<(Vec<Row>, Option<Color>)> {
    let mut text = source.beginning().to_lowercase();
    let mut to_move = None;
    for (name, color) in [("black", Color::Black), ("white", Color::White), ("x", Color::Black), ("o", Color::White)] {
        for phrase in ["move", "play"].map(|verb| format!("{name} to {verb}")) {
            to_move = to_move.or(text.contains(&phrase).then_some(color));
            text = text.replace(&format!("{phrase}."), "").replace(&phrase, "");
        }
    }
    let mut rows: Vec<Row> = text.lines().map(cells).collect::<Option<_>>()?;
    // Any other line without a stone is a frame.
    let width = rows.iter().find(|row| row.iter().any(Option::is_some))?.len();
    rows.retain(|row| row.len() == width || row.iter().any(Option::is_some));
    // A slash command's option loses its line breaks.
    if let [all] = &rows[..] {
        rows = all.chunks(width.isqrt()).map(Vec::from).collect();
    }
    let stones = rows.iter().flatten().flatten().count();
    let is_drawing = rows.len().min(rows[0].len()) >= SHORTEST_SIDE && 2 * stones < rows.iter().flatten().count();
    is_drawing.then_some((rows, to_move))
}

/// None if the line has anything but points, column letters and trimmings.
fn cells(line: &str) -> Option<Row> {
    let mut line = line.replace(char::is_whitespace, "");
    while let Some(start) = line.find("abcde") {
        // Some boards have no column I.
        let follows = |pair: &&[u8]| pair[1] == pair[0].wrapping_add(1) || *pair == b"hj";
        let letters =
            1 + line.as_bytes()[start..].windows(2).take(usize::from(Size::MAX) - 1).take_while(follows).count();
        line.replace_range(start..start + letters, "");
    }
    let cell = |character| match character {
        _ if BLACK.contains(character) => Some(Some(Color::Black)),
        _ if WHITE.contains(character) => Some(Some(Color::White)),
        _ => FREE.contains(character).then_some(None),
    };
    line.chars().filter(|&character| !TRIMMINGS.contains(character)).map(cell).collect()
}

#[cfg(test)]
mod tests {
    use crate::game::testing::set_up;
    use crate::game::{Color, Rule};
    use crate::notation::{Hints, Problem, read_text};

    const FRAGMENT: &str = ". . . . .\n. X . . .\n. . X O .\n. . . . .\n. . . . .";

    #[test]
    fn a_drawing_is_read_with_or_without_its_frame_its_labels_and_its_line_breaks() {
        let expected = set_up(Rule::Freestyle, "g9 h8", "i8", Color::White);
        let row = |number| match number {
            9 => "......X........",
            8 => ".......XO......",
            _ => "...............",
        };
        let rows: String = (1..=15).rev().map(|number| format!("{number:2} |{}|\n", row(number))).collect();
        let whole = format!("```\n   A B C D E F G H I J K L M N O\n{rows}```");
        let framed = format!("+---------+\n{FRAGMENT}\n+---------+");
        for text in [FRAGMENT, &framed, &FRAGMENT.replace('\n', " "), &whole, &whole.replace('\n', " ")] {
            assert_eq!(read_text(text, Hints::default()).unwrap(), expected, "{text}");
        }
        let named = read_text(&format!("{FRAGMENT}\nX to move."), Hints::default());
        assert_eq!(named.unwrap().to_move(), Color::Black);
    }

    #[test]
    fn an_uneven_drawing_is_refused_and_a_list_of_moves_is_none() {
        let uneven = read_text(&FRAGMENT.replace("X O .", "X O"), Hints::default());
        assert_eq!(uneven.unwrap_err().problem, Problem::UnevenDiagram);
        let list: String = (1..=15).map(|row| format!("{row}. o{row} ")).collect();
        assert_eq!(read_text(&list, Hints::default()).unwrap().moves().len(), 15);
    }
}
