//! `/challenge`, and the buttons of a challenge and a rematch.

use serenity::all::CreateCommandOption;

use super::common::{
    Answer, AnyOption, Argument, Arguments, Change, Command, CommandOption, Context, Message, OpeningChoice,
    OptionValue, Reply, text_of, views, with_choice, with_choices,
};
use crate::club::{
    BotLevel, Challenge, ChallengeAct, ChallengeState, ClubError, GameId, NextGame, PlaceId, PlayerId, Rematch,
    StoredGame, Term, Terms, TermsRequest, Venue, VenueKind,
};
use crate::discord::api::{ChosenUser, Incoming};
use crate::discord::delivery::Content;
use crate::discord::views::{Look, Server, markup};
use crate::game::{Color, Rule, Size, TimeControl};
use crate::screens::{Language, Reader, Refusal};

const OPPONENT: CommandOption<ChosenUser> = CommandOption::optional("opponent");
const LEVEL: CommandOption<BotLevel> = CommandOption::optional("level");
pub const RULE: CommandOption<Rule> = CommandOption::optional("rule");
const SIZE: CommandOption<Size> = CommandOption::optional("size");
const COLOR: CommandOption<ColorChoice> = CommandOption::optional("color");
pub const CLOCK: CommandOption<TimeControl> = CommandOption::optional("clock");
pub const OPENING: CommandOption<OpeningChoice> = CommandOption::optional("opening");
pub const RATED: CommandOption<bool> = CommandOption::optional("rated");

const OPTIONS: &[&dyn AnyOption] = &[&OPPONENT, &LEVEL, &RULE, &SIZE, &COLOR, &CLOCK, &OPENING, &RATED];
pub const COMMAND: Command = Command::new("challenge", OPTIONS, |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let opponent = read_opponent(context, arguments)?;
    context.begin(opponent, read_terms(&context.server, arguments)?).await
}

fn read_opponent(context: &Context<'_>, arguments: &Arguments) -> Answer<Opponent> {
    match (OPPONENT.get(arguments)?, LEVEL.get(arguments)?) {
        (None, None) => Ok(Opponent::Anyone),
        (None, Some(level)) => Ok(Opponent::Bot(level)),
        (Some(user), level) if context.is_us(user.person.id) => Ok(level.map_or(context.default_bot(), Opponent::Bot)),
        (Some(user), _) if user.is_bot => Err(Refusal::Said("refused-other-bot")),
        (Some(_), Some(_)) => Err(Refusal::Said("refused-person-with-level")),
        (Some(user), None) => Ok(Opponent::Person(user.person.id)),
    }
}

fn read_terms(server: &Server, arguments: &Arguments) -> Answer<Terms> {
    let request = TermsRequest {
        opening: OPENING.get(arguments)?.map(|OpeningChoice(opening)| opening),
        rule: RULE.get(arguments)?,
        size: SIZE.get(arguments)?,
        start: None,
        clock: CLOCK.get(arguments)?,
        color: COLOR.get(arguments)?.and_then(|ColorChoice(color)| color),
        rated: RATED.get(arguments)?.unwrap_or(true),
    };
    Ok(request.completed_by(server.usual_terms())?)
}

#[derive(Clone, Copy)]
pub enum Opponent {
    Anyone,
    Person(PlayerId),
    Bot(BotLevel),
}

impl Opponent {
    pub fn of_level(name: &str) -> Answer<Self> {
        parse_level(name).map(Self::Bot)
    }
}

fn parse_level(name: &str) -> Answer<BotLevel> {
    name.parse().map_err(|_| Refusal::Said("refused-unknown-level"))
}

impl OptionValue for BotLevel {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        let names = BotLevel::all().map(|level| level.to_string());
        names.fold(option, |option, name| with_choice(option, &name, |language| language.level(&name)))
    }

    fn read(argument: &Argument) -> Answer<Self> {
        parse_level(text_of(argument)?)
    }
}

/// None for a random colour.
struct ColorChoice(Option<Color>);

impl OptionValue for ColorChoice {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_choices(option, "color", ["black", "white", "random"])
    }

    fn read(argument: &Argument) -> Answer<Self> {
        Ok(Self(text_of(argument)?.parse().ok()))
    }
}

impl Context<'_> {
    /// Starts a game against the bot, or puts up a challenge.
    pub(super) async fn begin(&self, opponent: Opponent, terms: Terms) -> Answer {
        self.check_channel()?;
        let club = &self.bot.club;
        let venue = &self.shared_venue();
        let person = &self.incoming.person;
        let level = match (opponent, venue.kind) {
            (Opponent::Bot(level), _) => level,
            // Nobody else is in a direct message.
            (Opponent::Anyone, VenueKind::Direct) => self.bot.options.default_level,
            (Opponent::Person(_), VenueKind::Direct) => return Err(Refusal::Said("refused-person-in-dm")),
            (Opponent::Anyone, _) => {
                return Ok(self.show_challenge(&club.propose_challenge(venue, person, None, terms, None).await?));
            }
            (Opponent::Person(id), _) => {
                return Ok(self.show_challenge(&club.propose_challenge(venue, person, Some(id), terms, None).await?));
            }
        };
        Ok(self.started(&club.play_bot(&self.own_venue(), person, level, terms).await?))
    }

    pub(super) async fn act_in_challenge(&self, id: GameId, act: ChallengeAct) -> Answer {
        match act {
            ChallengeAct::Accept => self.accept(id).await,
            ChallengeAct::Decline => self.decline(id).await,
            ChallengeAct::Withdraw => self.withdraw(id).await,
            ChallengeAct::PlayBot => self.bot_instead(id).await,
            ChallengeAct::FindStranger => self.find_stranger(id).await,
        }
    }

    async fn accept(&self, id: GameId) -> Answer {
        match self.bot.club.accept_challenge(id, &self.incoming.person).await {
            Ok(stored) => Ok(self.started(&stored)),
            Err(error) => self.show_if_closed(id, error).await,
        }
    }

    /// In a chat, a challenge's message may have been out of reach when it closed. Elsewhere this is a refusal.
    async fn show_if_closed(&self, id: GameId, error: ClubError) -> Answer {
        if !matches!(error, ClubError::ChallengeClosed(_)) || !self.incoming.venue.kind.is_chat() {
            return Err(error.into());
        } else if let Ok(stored) = self.visible(id).await {
            return Ok(self.same_board(stored));
        }
        let closed = match self.bot.club.challenge(id).await {
            Ok(challenge) if challenge.state != ChallengeState::Open => self.challenge_message(&challenge),
            _ => {
                Message::new(markup(Reader { language: self.public_look().language, ..self.reader() }.explain(&error)))
            }
        };
        Ok(Reply::Update(Message { is_v2: self.incoming.source.is_some_and(|source| source.is_v2), ..closed }))
    }

    async fn decline(&self, id: GameId) -> Answer {
        let challenge = match self.bot.club.call_off_challenge(id, self.me()).await {
            Ok(challenge) => challenge,
            Err(error) => return self.show_if_closed(id, error).await,
        };
        Ok(Reply::Shown(PlaceId::first_of(id), Change::Aside(Some(self.challenge_message(&challenge)))))
    }

    async fn withdraw(&self, id: GameId) -> Answer {
        if self.bot.club.challenge(id).await?.challenger.id != self.me() {
            return Err(Refusal::Said("refused-not-challenger"));
        }
        self.decline(id).await
    }

    async fn bot_instead(&self, id: GameId) -> Answer {
        let terms = self.untaken_challenge(id).await?.terms;
        // In this order, so that a refusal leaves the challenge open.
        let reply = self.begin(self.default_bot(), terms).await?;
        self.withdraw_if_open(id).await;
        Ok(reply)
    }

    pub(super) async fn next_game(&self, id: GameId, next: NextGame) -> Answer {
        let (level, terms) = next.after(&self.bot.club.game(id).await?, self.me())?;
        let reply = self.begin(Opponent::Bot(level), terms).await?;
        // The game has started, so this must not fail the press.
        self.remember_option(Term::Level, level.to_string()).await.ok();
        Ok(reply)
    }

    /// This person's own challenge, unless it was accepted.
    pub(super) async fn untaken_challenge(&self, id: GameId) -> Answer<Challenge> {
        match self.bot.club.challenge(id).await? {
            challenge if challenge.challenger.id != self.me() => Err(Refusal::Said("refused-challenger-only")),
            Challenge { state: state @ ChallengeState::Accepted, .. } => Err(ClubError::ChallengeClosed(state).into()),
            challenge => Ok(challenge),
        }
    }

    /// If this fails, the challenge keeps its Cancel button.
    pub(super) async fn withdraw_if_open(&self, id: GameId) {
        self.bot.club.call_off_challenge(id, self.me()).await.ok();
    }

    pub(super) async fn rematch(&self, id: GameId) -> Answer {
        self.check_channel()?;
        let stored = self.bot.club.game(id).await?;
        if stored.is_between_strangers() {
            return self.rematch_stranger(&stored, false).await;
        }
        let venue = if stored.is_against_bot() { self.own_venue() } else { self.shared_venue() };
        Ok(match self.bot.club.rematch(id, &self.incoming.person, &venue).await? {
            Rematch::Offered(challenge) => self.show_challenge(&challenge),
            Rematch::Started(stored) => self.started(&stored),
        })
    }

    /// This place, for a game between people. A chat has no settings, so it takes the challenger's language.
    fn shared_venue(&self) -> Venue {
        let venue = self.incoming.venue.clone();
        if venue.kind.is_chat() { Venue { locale: self.language().locale().into(), ..venue } } else { venue }
    }

    pub(super) fn challenge_message(&self, challenge: &Challenge) -> Message {
        views::challenge(
            challenge,
            self.may_seek(),
            Look::public(&challenge.venue, &self.server, &self.personal).language,
        )
    }

    /// This place, for a board that only this person plays from: in their Discord's language, if we speak it.
    pub(super) fn own_venue(&self) -> Venue {
        let Incoming { venue, locale, .. } = self.incoming;
        let locale = if Language::of_locale(locale).is_some() { locale } else { &venue.locale };
        Venue { locale: locale.clone(), ..venue.clone() }
    }

    pub(super) fn default_bot(&self) -> Opponent {
        Opponent::Bot(self.bot.options.default_level)
    }

    pub(super) fn opponent_by_id(&self, id: &str) -> Answer<Opponent> {
        let id = id.parse::<u64>().map(PlayerId::from).map_err(|_| Refusal::UNKNOWN_INPUT)?;
        Ok(if self.is_us(id) { self.default_bot() } else { Opponent::Person(id) })
    }

    fn is_us(&self, id: PlayerId) -> bool {
        self.bot.rest.own_id.get() == Some(&id)
    }

    fn show_challenge(&self, challenge: &Challenge) -> Reply {
        let message = self.challenge_message(challenge).ping(challenge.opponent);
        Reply::Shown(PlaceId::first_of(challenge.id), Change::Asked(Content::Challenge, message))
    }

    fn started(&self, stored: &StoredGame) -> Reply {
        self.show(stored, Change::Started(self.others_at(stored)))
    }
}
