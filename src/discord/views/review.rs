//! A game's review.

use super::board::result;
use super::message::{Control, Message, Style};
use super::names::{name, pairing};
use super::picture::Picture;
use super::preferences::Look;
use crate::club::{ReviewState, Table};
use crate::coach::review::Moment;
use crate::discord::api::button::{Button, ReplayStep};
use crate::game::Color;
use crate::notation::joined;
use crate::text::{labels, t};

const BAR_LENGTH: usize = 10;

/// Progress, and then the chart and each moment with its picture. The moments of the side that the reader
/// played come first, or else the loser's.
pub fn review(table: &Table, state: &ReviewState, reader: Option<Color>, look: Look) -> Message {
    let game = table.game().position();
    let language = look.language;
    let heading = format!("### {}\n{}", t!(language, "review-heading"), pairing(|color| name(table, color, language)));
    let begun = |lines: Vec<String>| Message { is_v2: true, ..Message::lines(lines).naming_players(table) };
    let review = match state {
        ReviewState::Done(review) => review,
        ReviewState::Underway(percent) => {
            let done = (*percent as usize * BAR_LENGTH / 100).min(BAR_LENGTH);
            let bar = "▰".repeat(done) + &"▱".repeat(BAR_LENGTH - done);
            return begun(vec![heading, format!("{bar} {}", t!(language, "review-underway", number = *percent))]);
        }
    };
    let reader = reader.unwrap_or(review.loser());
    let lines = [
        Some(heading),
        result(table, language),
        review.best_move_of(game, reader).map(|best| format!("⭐ {}", language.best_move(game, best))),
        Some(match review.moments[..] {
            [] => t!(language, "review-nothing"),
            _ => format!("-# {}", t!(language, "review-legend")),
        }),
        Some(format!("-# {}", t!(language, "review-chart"))),
    ];
    let marked = review.moments.iter().map(|moment| moment.moves + 1).collect();
    let alt_text = format!("{} {}", t!(language, "review-chart"), joined(&review.chances));
    let chart = Picture::Chances(review.chances.clone(), marked, look.theme);
    let message = begun(lines.into_iter().flatten().collect()).picture(chart, &alt_text);
    review
        .moments_for(game, reader)
        .into_iter()
        .fold(message, |message, moment| with_moment(message, table, moment, look))
}

fn with_moment(message: Message, table: &Table, moment: &Moment, look: Look) -> Message {
    let game = table.game().position();
    let language = look.language;
    let sentence = language.moment(game, moment);
    let alt_text = match moment.line[..] {
        [] => sentence.clone(),
        _ => format!("{sentence} {}", t!(language, "review-line", points = labels(&moment.line))),
    };
    let step = ReplayStep { game: table.id, moves: u16::try_from(moment.moves).unwrap_or(u16::MAX) };
    let button = |key, button| Control::button(t!(language, key, number = moment.moves + 1), button);
    // From the bot's own winning move there is nothing left to try.
    let is_bots_win = moment.is_won() && table.player(game.after(moment.moves).to_move()).level().is_some();
    let try_again = (!is_bots_win).then(|| button("button-try-again", Button::TryAgain(step)).style(Style::Blue));
    let buttons = try_again.into_iter().chain([button("button-analyse-move", Button::AnalyseMoment(step))]).collect();
    message.panel(sentence, (Picture::illustrated(&moment.illustration(game), look.theme, None), &alt_text), buttons)
}
