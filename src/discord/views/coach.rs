//! Hints and fouls.

use super::{Control, Look, Message, Picture, Style};
use crate::club::{Hint, Intent, SeenGame, StoredGame, Target};
use crate::game::{Foul, IllegalMove, Point, Position};
use crate::render::Note;
use crate::screens::{spans, t};

pub fn hint(stored: &StoredGame, hint: &Hint, look: Look) -> Message {
    let language = look.language;
    match hint {
        Hint::Situation(situation) => {
            let color = stored.game().position().to_move();
            let lines = [language.situation(situation, color), format!("-# {}", t!(language, "hint-cost"))];
            Message::lines(lines).row([Control::button(
                t!(language, "button-show-move"),
                Intent::Hint(SeenGame::of(stored)),
            )
            .style(Style::Blue)])
        }
        Hint::Move(advice) => {
            let point = advice.point;
            let text = language.advice(advice);
            let position = stored.game().position().clone();
            let play = Control::button(
                t!(language, "button-play-point", point = point.label()),
                Target::Game(SeenGame::of(stored)).place(point),
            );
            Message::new(text.clone())
                .picture(Picture::Ghost(position, look.theme, point), &text)
                .row([play.style(Style::Green)])
        }
    }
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
