//! `/tournament create`

use serenity::all::CreateCommandOption;

use super::start_time::StartTime;
use crate::club::{EntryRules, NewSeries, NewTournament, PlaceId, Repeat, TermsRequest, TournamentFormat};
use crate::discord::api::markdown::plain;
use crate::discord::api::permissions::{TO_OPEN_THREADS, TO_POST};
use crate::discord::commands::common::{
    Answer, AnyOption, Argument, Arguments, Bounded, Change, ChosenRole, Command, CommandOption, Context, GivenRating,
    OpeningChoice, OptionValue, Reply, parse_word, text_of, views, with_choices,
};
use crate::discord::delivery::Content;
use crate::game::{Millis, Rule, Size, TimeControl};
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
const REPEAT: CommandOption<Repeat> = CommandOption::optional("repeat");
const SEASON: CommandOption<Bounded<2, 52>> = CommandOption::optional("season");
const BEST: CommandOption<Bounded<1, 52>> = CommandOption::optional("best");
const TEAM_A: CommandOption<String> = CommandOption::optional("team_a");
const TEAM_B: CommandOption<String> = CommandOption::optional("team_b");
const MIN_RATING: CommandOption<GivenRating> = CommandOption::optional("min_rating");
const MAX_RATING: CommandOption<GivenRating> = CommandOption::optional("max_rating");
const ROLE: CommandOption<ChosenRole> = CommandOption::optional("role");

const OPTIONS: &[&dyn AnyOption] = &[
    &NAME,
    &FORMAT,
    &ROUNDS,
    &MINUTES,
    &STARTS,
    &RULE,
    &SIZE,
    &CLOCK,
    &OPENING,
    &RATED,
    &REPEAT,
    &SEASON,
    &BEST,
    &TEAM_A,
    &TEAM_B,
    &MIN_RATING,
    &MAX_RATING,
    &ROLE,
];
pub const CREATE: Command =
    Command::new("tournament create", OPTIONS, |context, given| Box::pin(create(context, given)));

async fn create(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let Context { bot, incoming, server, .. } = context;
    context.check_may_create_tournament()?;
    let moment = |start: StartTime| start.moment(bot.club.now(), server.time_zone(), context.language());
    let starts_at = STARTS.get(arguments)?.map(moment).transpose()?;
    let entry = read_entry(context, arguments)?;
    let new = NewTournament {
        venue: incoming.venue.clone(),
        organiser: context.me(),
        name: read_name(&NAME, arguments)?,
        format: read_format(arguments, &entry)?,
        entry,
        series: read_series(context, arguments, starts_at)?,
        terms: TermsRequest {
            rule: RULE.get(arguments)?,
            size: SIZE.get(arguments)?,
            clock: CLOCK.get(arguments)?,
            opening: OPENING.get(arguments)?.map(|OpeningChoice(opening)| opening),
            rated: RATED.get(arguments)?.unwrap_or(true),
            ..TermsRequest::default()
        },
        usual_terms: server.usual_terms(),
        starts_at,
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

fn read_name(option: &CommandOption<String>, arguments: &Arguments) -> Answer<String> {
    Ok(plain(&option.get(arguments)?.unwrap_or_default()).trim().into())
}

fn read_entry(context: &Context<'_>, arguments: &Arguments) -> Answer<EntryRules> {
    // Everyone has the role with the server's id, though Discord lists it for nobody.
    let server = context.server_id()?;
    Ok(EntryRules {
        min_rating: MIN_RATING.get(arguments)?.map(|Bounded(rating)| rating),
        max_rating: MAX_RATING.get(arguments)?.map(|Bounded(rating)| rating),
        role: ROLE.get(arguments)?.filter(|role| role.id.0 != server.0).map(|role| (role.id, role.name)),
        teams: [read_name(&TEAM_A, arguments)?, read_name(&TEAM_B, arguments)?],
    })
}

fn read_series(context: &Context<'_>, arguments: &Arguments, starts_at: Option<Millis>) -> Answer<Option<NewSeries>> {
    let season_length = SEASON.get(arguments)?.map(|Bounded(length)| length);
    let counted_results = BEST.get(arguments)?.map(|Bounded(count)| count);
    match (REPEAT.get(arguments)?, starts_at) {
        (None, _) if season_length.or(counted_results).is_none() => Ok(None),
        (Some(_), Some(_)) if context.server.time_zone().is_none() => Err(Refusal::Said("refused-no-time-zone")),
        (Some(every), Some(first_start)) => Ok(Some(NewSeries {
            every,
            zone: context.server.time_zone.clone(),
            first_start,
            season_length,
            counted_results,
        })),
        _ => Err(Refusal::Said("refused-tournament-repeat")),
    }
}

/// Minutes alone ask for an arena, and a team's name for a team match.
fn read_format(arguments: &Arguments, entry: &EntryRules) -> Answer<TournamentFormat> {
    let rounds = ROUNDS.get(arguments)?.map(|Bounded(rounds)| rounds);
    let minutes = MINUTES.get(arguments)?.map(|Bounded(minutes)| minutes);
    let has_teams = entry.teams.iter().any(|name| !name.is_empty());
    let implied = minutes.map(|_| FormatChoice::Arena).or(has_teams.then_some(FormatChoice::Teams));
    match (FORMAT.get(arguments)?.or(implied).unwrap_or(FormatChoice::Swiss), rounds, minutes) {
        (FormatChoice::Teams, None, None) => Ok(TournamentFormat::Teams),
        _ if has_teams => Err(Refusal::Said("refused-tournament-length")),
        (FormatChoice::Knockout, None, None) => Ok(TournamentFormat::Knockout { players: 0 }),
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
    Knockout,
    Teams,
}

impl OptionValue for FormatChoice {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_choices(
            option,
            "tournament-format",
            [Self::Swiss, Self::RoundRobin, Self::Arena, Self::Knockout, Self::Teams],
        )
    }

    fn read(argument: &Argument) -> Answer<Self> {
        text_of(argument)?.parse().map_err(|_| Refusal::UNKNOWN_INPUT)
    }
}

impl OptionValue for Repeat {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_choices(option, "tournament-repeat", [Self::Daily, Self::Weekly, Self::Monthly])
    }

    fn read(argument: &Argument) -> Answer<Self> {
        parse_word(text_of(argument)?)
    }
}
