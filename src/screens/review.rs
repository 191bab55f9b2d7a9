//! A game's review.

use super::{Choice, Language, Prominence, t};
use crate::club::{GameMove, Intent, Review, StoredGame};
use crate::coach::illustration::Illustration;
use crate::coach::review::Moment;
use crate::game::{Color, Position};

const BAR_LENGTH: usize = 10;

/// One thing that a review says, with its picture.
pub struct Finding<'a> {
    pub text: String,
    pub illustration: Illustration,
    /// None for the reader's best move, and for what is said of the whole game.
    pub moment: Option<&'a Moment>,
}

/// The summary if there is one, the moments and the best move. The moments of the side that the reader played come
/// first, or else the loser's.
pub fn findings<'a>(
    review: &'a Review,
    game: &Position,
    reader: Option<Color>,
    language: Language,
) -> Vec<Finding<'a>> {
    let reader = reader.unwrap_or(review.loser());
    let remark = |text, position| Finding { text, illustration: Illustration::of(position), moment: None };
    let summary = language.review_summary(review).map(|text| remark(text, game.clone()));
    let moments = review.moments_for(game, reader).into_iter().map(|moment| Finding {
        text: language.moment(game, moment),
        illustration: moment.illustration(game),
        moment: Some(moment),
    });
    let best = review.best_move_of(game, reader);
    let best = best.map(|best| remark(format!("⭐ {}", language.best_move(game, best)), game.after(best.moves + 1)));
    summary.into_iter().chain(moments).chain(best).collect()
}

/// A retry is offered only where a person could still have done better.
pub fn choices(stored: &StoredGame, moment: &Moment, language: Language) -> Vec<Choice> {
    let at = GameMove { game: stored.id, moves: moment.moves };
    let choice = |key, intent| Choice::labelled(t!(language, key, number = moment.moves + 1), intent, language);
    let is_bots = stored.player(stored.game().position().after(moment.moves).to_move()).level().is_some();
    let retry = (moment.is_worth_retrying() && !is_bots)
        .then(|| choice("button-try-again", Intent::TryAgain(at)).shown(Prominence::Main));
    retry.into_iter().chain([choice("button-analyse-move", Intent::AnalyseMoment(at))]).collect()
}

/// "▰▰▰▱▱▱▱▱▱▱ Going through the game: 30%"
pub fn progress(percent: i64, language: Language) -> String {
    let done = (percent as usize * BAR_LENGTH / 100).min(BAR_LENGTH);
    format!(
        "{}{} {}",
        "▰".repeat(done),
        "▱".repeat(BAR_LENGTH - done),
        t!(language, "review-underway", number = percent)
    )
}
