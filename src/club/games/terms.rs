//! Putting a game's terms together, and checking them.

use crate::club::{ClubError, PoolId, Result, StoredGame, Terms};
use crate::game::{Color, Opening, Position, Rule, Seat, SetupError, Size, TimeControl};

/// What someone asked a game to be. They may leave out any part.
#[derive(Debug, Default)]
pub struct TermsRequest {
    pub rule: Option<Rule>,
    pub size: Option<Size>,
    /// A position to play on from, in place of an empty board of that rule and size.
    pub start: Option<Position>,
    pub clock: Option<TimeControl>,
    /// `Some(None)` asks for no opening, whatever is usual.
    pub opening: Option<Option<Opening>>,
    pub color: Option<Color>,
    pub rated: bool,
}

/// What a place plays when nobody says otherwise.
#[derive(Clone, Copy, Debug, Default)]
pub struct UsualTerms {
    pub rule: Rule,
    pub size: Size,
    pub clock: TimeControl,
    /// It gives way to a rule that it does not suit.
    pub opening: Option<Opening>,
}

impl TermsRequest {
    pub fn completed_by(self, usual: UsualTerms) -> Result<Terms, SetupError> {
        let rule = Opening::rule_for(self.opening.flatten(), self.rule, usual.rule);
        let usual_size = if rule.allows(usual.size) { usual.size } else { Size::STANDARD };
        let start = match self.start {
            Some(start) => start,
            None => Position::new(rule, self.size.unwrap_or(usual_size))?,
        };
        let clock = self.clock.unwrap_or(usual.clock);
        let usual_opening = usual.opening.filter(|opening| opening.suits(rule) && start.board().is_empty());
        Ok(Terms { start, clock, opening: self.opening.unwrap_or(usual_opening), color: self.color, rated: self.rated })
    }
}

/// The game's own terms, with the other colour for the asker. Against the bot, they keep their side of a position
/// that was set up, such as a handicap or a move to try again.
pub(in crate::club) fn for_rematch(stored: &StoredGame, asker: Seat) -> Terms {
    let keeps_color = stored.is_against_bot() && !stored.game().start().board().is_empty();
    Terms {
        color: Some(if (asker == Seat::First) == keeps_color { Color::Black } else { Color::White }),
        ..stored.terms()
    }
}

pub(in crate::club) fn check_playable(terms: &Terms) -> Result<()> {
    if terms.game()?.outcome().is_some() { Err(ClubError::GAME_OVER) } else { Ok(()) }
}

/// Refuses terms that cannot be played. Only a game between people, in a pool, from an empty board stays rated.
pub(in crate::club) fn checked(terms: Terms, pool: Option<PoolId>, is_between_people: bool) -> Result<Terms> {
    check_playable(&terms)?;
    let can_be_rated = is_between_people && pool.is_some() && terms.start.board().is_empty();
    Ok(Terms { rated: terms.rated && can_be_rated, ..terms })
}
