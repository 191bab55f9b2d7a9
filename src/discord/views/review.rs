//! A game's review.

use super::names::{players, result};
use super::{Look, Message, Picture, button};
use crate::club::{ReviewState, StoredGame};
use crate::game::Color;
use crate::notation::joined;
use crate::screens::review::{self, Finding};
use crate::screens::{labels, t};

/// Progress, and then the chart and each moment with its picture. The moments of the side that the reader
/// played come first, or else the loser's.
pub fn review(stored: &StoredGame, state: &ReviewState, reader: Option<Color>, look: Look) -> Message {
    let game = stored.game().position();
    let language = look.language;
    let heading = format!("### {}\n{}", t!(language, "review-heading"), players(stored, language));
    let begun = |lines: Vec<String>| Message { is_v2: true, ..Message::lines(lines).naming_players(stored) };
    let review = match state {
        ReviewState::Done(review) => review,
        ReviewState::Underway(percent) => return begun(vec![heading, review::progress(*percent, language)]),
    };
    let findings = review::findings(review, game, reader, language);
    let remarks = findings.iter().filter(|finding| finding.moment.is_none()).map(|finding| finding.text.clone());
    let legend = (!review.moments.is_empty()).then_some("review-legend");
    let legends = legend.into_iter().chain(["review-chart"]).map(|key| format!("-# {}", t!(language, key)));
    let lines = [heading].into_iter().chain(result(stored, language)).chain(remarks).chain(legends);
    let marked = review.moments.iter().map(|moment| moment.moves + 1).collect();
    let alt_text = format!("{} {}", t!(language, "review-chart"), joined(&review.chances));
    let chart = Picture::Chances(review.chances.clone(), marked, look.theme);
    let message = begun(lines.collect()).picture(chart, &alt_text);
    findings.into_iter().fold(message, |message, finding| {
        let Finding { text, illustration, moment: Some(moment) } = finding else { return message };
        let alt_text = match moment.line[..] {
            [] => text.clone(),
            _ => format!("{text} {}", t!(language, "review-line", points = labels(&moment.line))),
        };
        let buttons = review::choices(stored, moment, language).iter().map(button).collect();
        message.panel(text, (Picture::illustrated(&illustration, [], look.theme, None), &alt_text), buttons)
    })
}
