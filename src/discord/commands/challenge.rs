//! Starting a game.

use super::refusal::Refusal;
use super::{Answer, Reply};
use crate::club::{Challenge, GameId, Level, PlayerId, Rematch, Role, Table, Terms, Venue};
use crate::discord::api::incoming::{Arguments, Incoming};
use crate::discord::delivery::context::Context;
use crate::discord::delivery::publish::Change;
use crate::discord::views;
use crate::game::{Opening, Position, Size};
use crate::notation::{parse_clock, parse_opening, parse_rule, parse_size};
use crate::text::Language;

#[derive(Clone, Copy)]
pub enum Opponent {
    Anyone,
    Person(PlayerId),
    Bot(Level),
}

impl Opponent {
    pub fn of_level(name: &str) -> Answer<Self> {
        name.parse().map(Self::Bot).map_err(|_| Refusal::Said("refused-unknown-level"))
    }
}

impl Context<'_> {
    pub(super) async fn challenge(&self, arguments: &Arguments) -> Answer {
        let named = arguments.user("opponent").filter(|(person, _)| !self.is_us(person.id));
        let opponent = match (named, arguments.text("level")) {
            (Some((_, true)), _) => return Err(Refusal::Said("refused-other-bot")),
            (Some(_), Some(_)) => return Err(Refusal::Said("refused-person-with-level")),
            (Some((person, false)), None) => Opponent::Person(person.id),
            (None, Some(level)) => Opponent::of_level(level)?,
            (None, None) if arguments.user("opponent").is_some() => self.default_bot(),
            (None, None) => Opponent::Anyone,
        };
        let opening = arguments.text("opening").map(parse_opening).transpose()?;
        let rule = Opening::rule_for(opening, arguments.text("rule").map(parse_rule).transpose()?, self.server.rule());
        let usual_size = Some(self.server.size()).filter(|&size| rule.allows(size)).unwrap_or(Size::STANDARD);
        let terms = Terms {
            start: Position::new(rule, arguments.text("size").map_or(Ok(usual_size), parse_size)?)?,
            clock: arguments.text("clock").map_or(Ok(self.server.clock()), parse_clock)?,
            opening,
            color: arguments.text("color").and_then(|color| color.parse().ok()),
            rated: arguments.flag("rated").unwrap_or(true),
        };
        self.begin(opponent, terms).await
    }

    /// Starts a game against the bot, or puts up a challenge.
    pub(super) async fn begin(&self, opponent: Opponent, terms: Terms) -> Answer {
        self.check_channel()?;
        let (club, venue, person) = (&self.bot.club, &self.incoming.venue, &self.incoming.person);
        let level = match (opponent, venue.server) {
            (Opponent::Bot(level), _) => level,
            // Nobody else is in a direct message.
            (Opponent::Anyone, None) => self.bot.options.default_level,
            (Opponent::Person(_), None) => return Err(Refusal::Said("refused-person-in-dm")),
            (Opponent::Anyone, _) => return Ok(self.put_up(&club.propose(venue, person, None, terms, None).await?)),
            (Opponent::Person(id), _) => {
                return Ok(self.put_up(&club.propose(venue, person, Some(id), terms, None).await?));
            }
        };
        Ok(self.started(&club.play_bot(&self.own_venue(), person, level, terms).await?))
    }

    pub(super) async fn accept(&self, id: GameId) -> Answer {
        Ok(self.started(&self.bot.club.accept(id, &self.incoming.person).await?))
    }

    pub(super) async fn decline(&self, id: GameId) -> Answer {
        let challenge = self.bot.club.call_off(id, self.me()).await?;
        Ok(Reply::Shown(id, Change::Aside(Some(views::challenge(&challenge, self.public_look().language)))))
    }

    pub(super) async fn withdraw(&self, id: GameId) -> Answer {
        if self.bot.club.challenge(id).await?.challenger.id != self.me() {
            return Err(Refusal::Said("refused-not-challenger"));
        }
        self.decline(id).await
    }

    pub(super) async fn rematch(&self, id: GameId) -> Answer {
        self.check_channel()?;
        let is_solo = self.bot.club.table(id).await?.is_against_bot();
        let venue = if is_solo { self.own_venue() } else { self.incoming.venue.clone() };
        Ok(match self.bot.club.rematch(id, &self.incoming.person, &venue).await? {
            Rematch::Offered(challenge) => self.put_up(&challenge),
            Rematch::Started(table) => self.started(&table),
        })
    }

    /// This place, for a game that only this person plays: in their Discord's language, if we speak it.
    fn own_venue(&self) -> Venue {
        let Incoming { venue, locale, .. } = self.incoming;
        let locale = if Language::of_locale(locale).is_some() { locale } else { &venue.locale };
        Venue { locale: locale.clone(), ..venue.clone() }
    }

    pub(super) fn default_bot(&self) -> Opponent {
        Opponent::Bot(self.bot.options.default_level)
    }

    pub(super) fn opponent_by_id(&self, id: &str) -> Answer<Opponent> {
        let id = id.parse().map(u64::cast_signed).map_err(|_| Refusal::UNKNOWN_INPUT)?;
        Ok(if self.is_us(id) { self.default_bot() } else { Opponent::Person(id) })
    }

    fn is_us(&self, id: PlayerId) -> bool {
        self.bot.rest.own_id.get() == Some(&id)
    }

    fn put_up(&self, challenge: &Challenge) -> Reply {
        let message = views::challenge(challenge, self.public_look().language).ping(challenge.opponent);
        Reply::Shown(challenge.id, Change::Asked(Role::Challenge, 0, message))
    }

    fn started(&self, table: &Table) -> Reply {
        Reply::Shown(table.id, Change::Started(self.others_at(table)))
    }

    /// The game's people, but for the one who is asking.
    pub(super) fn others_at(&self, table: &Table) -> Vec<PlayerId> {
        table.people().map(|person| person.id).filter(|&id| id != self.me()).collect()
    }
}
