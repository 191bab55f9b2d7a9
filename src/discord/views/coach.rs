//! Hints and fouls.

use super::{Look, Message, Picture, words};
use crate::club::{Hint, StoredGame};
use crate::game::{Foul, IllegalMove, Point, Position};
use crate::render::Note;
use crate::screens::{hint, spans, t};

pub fn hint(stored: &StoredGame, hint: &Hint, look: Look) -> Message {
    let message = words(&hint::screen(stored, hint, look.language));
    let Hint::Move(advice) = hint else { return message };
    let alt_text = message.text.clone();
    message.picture(Picture::Ghost(stored.game().position().clone(), look.theme, advice.point), &alt_text)
}

/// Why a move was refused, with the rows that make it a foul.
pub fn foul(position: &Position, point: Point, foul: Foul, look: Look) -> Message {
    let language = look.language;
    let rows = position.foul_rows(point);

    let message = Message::lines([
        language.illegal_move(IllegalMove::Foul(point, foul)),
        t!(language, "hint-foul-rows", points = spans(&rows)),
    ]);
    let alt_text = message.text.clone();
    let notes = rows.into_iter().map(|(from, to)| Note::Row(from, to)).chain([Note::Ring(point)]);
    message.picture(Picture::Noted(position.clone(), look.theme, None, notes.collect()), &alt_text)
}
