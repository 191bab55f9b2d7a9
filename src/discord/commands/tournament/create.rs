//! `/tournament create`

use serenity::all::CreateCommandOption;

use super::start_time::StartTime;
use crate::club::{NewTournament, PlaceId, TermsRequest, TournamentFormat};
use crate::discord::api::markdown::plain;
use crate::discord::api::permissions::{TO_OPEN_THREADS, TO_POST};
use crate::discord::commands::common::{
    Answer, AnyOption, Argument, Arguments, Bounded, Change, Command, CommandOption, Context, OpeningChoice,
    OptionValue, Reply, text_of, views, with_choices,
};
use crate::discord::delivery::Content;
use crate::game::{Rule, Size, TimeControl};
use crate::screens::Refusal;

const USUAL_ARENA_MINUTES: u32 = 45;

const NAME: CommandOption<String> = CommandOption::optional("name");
const FORMAT: CommandOption<FormatChoice> = CommandOption::optional("format");
const ROUNDS: CommandOption<Bounded<1, 30>> = CommandOption::optional("rounds");
const MINUTES: CommandOption<Bounded<1, 720>> = CommandOption::optional("minutes");
const STARTS: CommandOption<StartTime> = CommandOption::optional("starts");
const RULE: CommandOption<Rule> = CommandOption::optional("rule");
const SIZE: CommandOption<Size> = CommandOption::optional("size");
const CLOCK: CommandOption<TimeControl> = CommandOption::optional("clock");
const OPENING: CommandOption<OpeningChoice> = CommandOption::optional("opening");
const RATED: CommandOption<bool> = CommandOption::optional("rated");

const OPTIONS: &[&dyn AnyOption] =
    &[&NAME, &FORMAT, &ROUNDS, &MINUTES, &STARTS, &RULE, &SIZE, &CLOCK, &OPENING, &RATED];
pub const CREATE: Command =
    Command::new("tournament create", OPTIONS, |context, given| Box::pin(create(context, given)));

async fn create(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let Context { bot, incoming, server, .. } = context;
    context.check_may_create_tournament()?;
    let new = NewTournament {
        venue: incoming.venue.clone(),
        organiser: context.me(),
        name: plain(&NAME.get(arguments)?.unwrap_or_default()).trim().into(),
        format: read_format(arguments)?,
        terms: TermsRequest {
            rule: RULE.get(arguments)?,
            size: SIZE.get(arguments)?,
            clock: CLOCK.get(arguments)?,
            opening: OPENING.get(arguments)?.map(|OpeningChoice(opening)| opening),
            rated: RATED.get(arguments)?.unwrap_or(true),
            ..TermsRequest::default()
        },
        usual_terms: server.usual_terms(),
        starts_at: STARTS.get(arguments)?.map(|start| start.moment(bot.club.now())),
        has_threads: !incoming.in_thread && !incoming.lacks(TO_OPEN_THREADS),
    };
    let tournament = bot.club.create_tournament(new).await?;
    let post = views::tournament::post(&tournament, &[], context.public_look().language);
    let content = Content::Tournament { digest: Some(post.digest()) };
    Ok(Reply::Shown(PlaceId::of_tournament(tournament.id), Change::Asked(content, post)))
}

impl Context<'_> {
    pub(super) fn check_may_create_tournament(&self) -> Answer<()> {
        let Self { incoming, server, .. } = self;
        self.server_id()?;
        self.check_channel()?;
        if server.admin_tournaments && !incoming.manages_server {
            return Err(Refusal::Said("refused-tournament-admins-only"));
        } else if server.lacks_bot_user || incoming.lacks(TO_POST | incoming.to_send()) {
            return Err(Refusal::Said("refused-tournament-permission"));
        }
        Ok(())
    }
}

/// Minutes alone ask for an arena.
fn read_format(arguments: &Arguments) -> Answer<TournamentFormat> {
    let rounds = ROUNDS.get(arguments)?.map(|Bounded(rounds)| rounds);
    let minutes = MINUTES.get(arguments)?.map(|Bounded(minutes)| minutes);
    let usual = if minutes.is_some() { FormatChoice::Arena } else { FormatChoice::Swiss };
    match (FORMAT.get(arguments)?.unwrap_or(usual), rounds, minutes) {
        (FormatChoice::Swiss, _, None) => Ok(TournamentFormat::Swiss { rounds }),
        (FormatChoice::RoundRobin, None | Some(1 | 2), None) => {
            Ok(TournamentFormat::RoundRobin { is_double: rounds == Some(2) })
        }
        (FormatChoice::Arena, None, _) => {
            Ok(TournamentFormat::Arena { minutes: minutes.unwrap_or(USUAL_ARENA_MINUTES) })
        }
        _ => Err(Refusal::Said("refused-tournament-length")),
    }
}

#[derive(Clone, Copy, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum FormatChoice {
    Swiss,
    RoundRobin,
    Arena,
}

impl OptionValue for FormatChoice {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_choices(option, "tournament-format", [Self::Swiss, Self::RoundRobin, Self::Arena])
    }

    fn read(argument: &Argument) -> Answer<Self> {
        text_of(argument)?.parse().map_err(|_| Refusal::UNKNOWN_INPUT)
    }
}
