//! The terms that a person has chosen for their next games, and what they get where they have chosen nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::club::{BotLevel, Club, PlayerId, Result, Terms, TermsRequest, UsualTerms};
use crate::game::{Color, Opening, Rule, Size, TimeControl};
use crate::notation::{parse_clock, parse_opening, parse_rule, parse_size};

/// The value of the choice of no opening.
pub const NO_OPENING: &str = "none";

/// The values that menus offer. A command can give others.
pub const USUAL_SIZES: [&str; 6] = ["9", "11", "13", "15", "19", "20"];
pub const USUAL_CLOCKS: [&str; 9] = ["none", "1+1", "3+2", "5+3", "10+5", "20+10", "1d", "3d", "7d"];

/// One of a game's terms. Its name is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Term {
    Level,
    Rule,
    Clock,
    Color,
    Size,
    Opening,
    Rated,
}

/// Each value is written as a command would take it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameOptions(BTreeMap<Term, String>);

/// The games that the home screen starts for one person in one place.
pub struct ChosenGames {
    pub level: BotLevel,
    pub against_bot: Terms,
    pub against_friend: Terms,
}

impl GameOptions {
    pub fn with(mut self, term: Term, value: String) -> Self {
        self.0.insert(term, value);
        self
    }

    fn read<T, E>(&self, term: Term, parse: impl Fn(&str) -> Result<T, E>) -> Option<T> {
        parse(self.0.get(&term)?).ok()
    }

    /// A size or an opening gives way to a rule that it does not suit.
    pub fn terms(&self, usual: UsualTerms) -> Result<Terms> {
        let rule: Rule = self.read(Term::Rule, parse_rule).unwrap_or(usual.rule);
        let opening = self.0.get(&Term::Opening).map(|name| parse_opening(name).ok());
        let request = TermsRequest {
            rule: Some(rule),
            size: self.read(Term::Size, parse_size).filter(|&size: &Size| rule.allows(size)),
            start: None,
            clock: self.read(Term::Clock, parse_clock),
            opening: opening.map(|opening| opening.filter(|opening: &Opening| opening.suits(rule))),
            color: self.read(Term::Color, str::parse),
            rated: self.read(Term::Rated, str::parse).unwrap_or(true),
        };
        Ok(request.completed_by(usual)?)
    }
}

impl Club {
    /// With no level chosen, the person meets `auto`. A newcomer meets it as Black.
    pub async fn chosen_games(
        &self,
        player: PlayerId,
        options: &GameOptions,
        usual: UsualTerms,
    ) -> Result<ChosenGames> {
        let is_newcomer = self.archive().last_level(player).await?.is_none();
        let level = options.read(Term::Level, str::parse).unwrap_or(BotLevel::Auto);
        let against_friend = options.terms(usual)?;
        let moves_first = is_newcomer && !options.0.contains_key(&Term::Color);
        let against_bot = Terms {
            color: if moves_first { Some(Color::Black) } else { against_friend.color },
            // The bot answers at once, so days a move would only let a double press start two games.
            clock: if against_friend.clock.is_by_days() { TimeControl::Unlimited } else { against_friend.clock },
            rated: false,
            ..against_friend.clone()
        };
        Ok(ChosenGames { level, against_bot, against_friend })
    }
}
