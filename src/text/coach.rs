//! A review's findings in words.

use super::{Language, t};
use crate::coach::review::Moment;
use crate::game::Position;

impl Language {
    /// One plain sentence, with the move's number before it.
    pub fn moment(self, game: &Position, moment: &Moment) -> String {
        let color = game.after(moment.moves).to_move();
        let key = format!("moment-{}", <&str>::from(moment.kind));
        let played = game.moves().get(moment.moves).and_then(|next| next.point());
        let played = played.map_or_else(|| t!(self, "button-pass"), |point| point.label());
        let name = self.word("color", color);
        let opponent = self.word("color", !color);
        let sentence = t!(self, &key, name = name, opponent = opponent, point = moment.better.label(), text = played);
        t!(self, "record-at-move", number = moment.moves + 1, problem = sentence)
    }
}
