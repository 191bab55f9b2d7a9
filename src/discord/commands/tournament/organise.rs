//! `/tournament start`, `result`, `remove` and `cancel`. The channel hears of each from the tournament itself.

use serenity::all::CreateCommandOption;

use crate::club::{
    ClubError, GivenResult, Official, PlayerId, Tournament, TournamentAct, TournamentError, TournamentId,
};
use crate::discord::api::{ChosenUser, Organise, RoundResult};
use crate::discord::commands::common::{
    Answer, AnyOption, Argument, Arguments, Bounded, Command, CommandOption, Context, Message, OptionValue, text_of,
    views, with_choices,
};
use crate::screens::{Refusal, t};

const PLAYER: CommandOption<ChosenUser> = CommandOption::required("player");
const RESULT: CommandOption<GivenResult> = CommandOption::required("result");
const ROUND: CommandOption<Bounded<1, 5000>> = CommandOption::optional("round");

pub const START: Command = Command::new("tournament start", &[], |context, _| Box::pin(start(context)));

async fn start(context: &Context<'_>) -> Answer {
    context.decide(context.tournament_here().await?, TournamentAct::Start(context.official(false))).await
}

const OPTIONS: &[&dyn AnyOption] = &[&PLAYER, &RESULT, &ROUND];
pub const SET_RESULT: Command =
    Command::new("tournament result", OPTIONS, |context, given| Box::pin(result(context, given)));

async fn result(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let result = RESULT.get(arguments)?.ok_or(Refusal::UNKNOWN_INPUT)?;
    let round = ROUND.get(arguments)?.map(|Bounded(round)| round);
    let act = TournamentAct::SetResult { by: context.official(false), player: read_player(arguments)?, round, result };
    context.decide(context.last_played_here().await?, act).await
}

pub const REMOVE: Command =
    Command::new("tournament remove", &[&PLAYER], |context, given| Box::pin(remove(context, given)));

async fn remove(context: &Context<'_>, arguments: &Arguments) -> Answer {
    context
        .decide(
            context.tournament_here().await?,
            TournamentAct::Remove(context.official(false), read_player(arguments)?),
        )
        .await
}

pub const CANCEL: Command = Command::new("tournament cancel", &[], |context, _| Box::pin(cancel(context)));

async fn cancel(context: &Context<'_>) -> Answer {
    context.decide(context.tournament_here().await?, TournamentAct::Cancel(context.official(false))).await
}

impl Context<'_> {
    pub async fn organise(&self, id: TournamentId, act: Organise) -> Answer {
        match act {
            Organise::Start | Organise::StartAnyway => {
                self.decide(id, TournamentAct::Start(self.official(act == Organise::StartAnyway))).await
            }
            Organise::EndGame(RoundResult { player, round, result })
            | Organise::Correct(RoundResult { player, round, result }) => {
                let by = self.official(matches!(act, Organise::EndGame(_)));
                self.decide(id, TournamentAct::SetResult { by, player, round: Some(round), result }).await
            }
            Organise::Remove(player) => self.decide(id, TournamentAct::Remove(self.official(true), player)).await,
            Organise::Cancel => self.decide(id, TournamentAct::Cancel(self.official(true))).await,
            Organise::Skip => self.decide(id, TournamentAct::Skip(self.official(true))).await,
        }
    }

    /// Does an organiser's act, or asks first if the club wants a yes.
    async fn decide(&self, id: TournamentId, act: TournamentAct) -> Answer {
        let key = |tournament: &Tournament| match act {
            TournamentAct::SetResult { .. } => "tournament-result-stored",
            // A Swiss ends here if no legal round is left.
            TournamentAct::Start(_) if tournament.is_over() => "tournament-no-round-left",
            TournamentAct::Start(_) => "tournament-started",
            _ => "tournament-done",
        };
        let message = match self.act_in_tournament(id, act.clone()).await {
            Ok(tournament) => Message::new(t!(self.language(), key(&tournament))),
            Err(Refusal::Club(ClubError::Tournament(error))) => {
                let tournament = self.bot.club.tournament_with_results(id).await?;
                self.question(&tournament, &act, error).ok_or(error)?
            }
            Err(error) => return Err(error),
        };
        Ok(self.private_or_in_place(message))
    }

    /// The question that lifts this refusal, if one does.
    fn question(&self, tournament: &Tournament, act: &TournamentAct, error: TournamentError) -> Option<Message> {
        let language = self.language();
        Some(match (error, act) {
            (TournamentError::WouldStartEarly | TournamentError::WouldLeaveOut(_), _) => {
                views::tournament::ask_start(tournament, Refusal::from(error).explain(self.reader()), language)
            }
            (TournamentError::WouldCancel, _) => views::tournament::ask_cancel(tournament, language),
            (TournamentError::WouldEndGame { .. }, &TournamentAct::Remove(_, player)) => {
                views::tournament::ask_remove(tournament, player, language)
            }
            (TournamentError::WouldEndGame { round }, &TournamentAct::SetResult { player, result, .. }) => {
                views::tournament::ask_result(tournament, player, round, result, language)
            }
            _ => return None,
        })
    }

    fn official(&self, has_confirmed: bool) -> Official {
        Official { player: self.me(), manages_server: self.incoming.manages_server, has_confirmed }
    }
}

fn read_player(arguments: &Arguments) -> Answer<PlayerId> {
    Ok(PLAYER.get(arguments)?.ok_or(Refusal::UNKNOWN_INPUT)?.person.id)
}

impl OptionValue for GivenResult {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_choices(option, "tournament-result", [Self::Win, Self::Draw, Self::Loss, Self::BothLose])
    }

    fn read(argument: &Argument) -> Answer<Self> {
        text_of(argument)?.parse().map_err(|_| Refusal::UNKNOWN_INPUT)
    }
}
