//! `/tournament start`, `result`, `remove` and `cancel`. The channel hears of each from the tournament itself.

use serenity::all::CreateCommandOption;
use serenity::async_trait;

use crate::club::{Official, PlayerId, TournamentAct, TournamentId};
use crate::discord::api::incoming::{Argument, Arguments, ChosenUser};
use crate::discord::commands::common::{
    Answer, AnyOption, Bounded, CommandError, CommandOption, OptionValue, Reply, SlashCommand, text_of, with_choices,
};
use crate::discord::delivery::context::Context;
use crate::discord::views::message::Message;
use crate::text::t;

const PLAYER: CommandOption<ChosenUser> = CommandOption::required("player");
const RESULT: CommandOption<HalfPoints> = CommandOption::required("result");
const ROUND: CommandOption<Bounded<1, 5000>> = CommandOption::optional("round");

pub struct StartCommand;

#[async_trait]
impl SlashCommand for StartCommand {
    fn name(&self) -> &'static str {
        "tournament start"
    }

    async fn run(&self, context: &Context<'_>, _: &Arguments) -> Answer {
        context.start_tournament(context.tournament_here().await?).await
    }
}

pub struct ResultCommand;

#[async_trait]
impl SlashCommand for ResultCommand {
    fn name(&self) -> &'static str {
        "tournament result"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&PLAYER, &RESULT, &ROUND]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let HalfPoints(half_points) = RESULT.get(arguments)?.ok_or(CommandError::UNKNOWN_INPUT)?;
        let round = ROUND.get(arguments)?.map(|Bounded(round)| round);
        let act =
            TournamentAct::SetResult { by: context.official(), player: read_player(arguments)?, round, half_points };
        context.act_and_confirm(context.tournament_here().await?, act, "tournament-result-stored").await
    }
}

pub struct RemoveCommand;

#[async_trait]
impl SlashCommand for RemoveCommand {
    fn name(&self) -> &'static str {
        "tournament remove"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&PLAYER]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let act = TournamentAct::Remove(context.official(), read_player(arguments)?);
        context.act_and_confirm(context.tournament_here().await?, act, "tournament-done").await
    }
}

pub struct CancelCommand;

#[async_trait]
impl SlashCommand for CancelCommand {
    fn name(&self) -> &'static str {
        "tournament cancel"
    }

    async fn run(&self, context: &Context<'_>, _: &Arguments) -> Answer {
        let act = TournamentAct::Cancel(context.official());
        context.act_and_confirm(context.tournament_here().await?, act, "tournament-done").await
    }
}

impl Context<'_> {
    pub async fn start_tournament(&self, id: TournamentId) -> Answer {
        let tournament = self.act_in_tournament(id, TournamentAct::Start(self.official())).await?;
        // A Swiss ends here if no legal round is left.
        let key = if tournament.is_over() { "tournament-no-round-left" } else { "tournament-started" };
        Ok(Reply::Private(Message::new(t!(self.language(), key))))
    }

    fn official(&self) -> Official {
        Official { player: self.me(), manages_server: self.incoming.manages_server }
    }
}

fn read_player(arguments: &Arguments) -> Answer<PlayerId> {
    Ok(PLAYER.get(arguments)?.ok_or(CommandError::UNKNOWN_INPUT)?.person.id)
}

struct HalfPoints(u32);

const RESULTS: [(&str, u32); 3] = [("win", 2), ("draw", 1), ("loss", 0)];

impl OptionValue for HalfPoints {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_choices(option, "tournament-result", RESULTS.map(|(word, _)| word))
    }

    fn read(argument: &Argument) -> Answer<Self> {
        let chosen = text_of(argument)?;
        let found = RESULTS.into_iter().find(|&(word, _)| word == chosen);
        found.map(|(_, half_points)| Self(half_points)).ok_or(CommandError::UNKNOWN_INPUT)
    }
}
