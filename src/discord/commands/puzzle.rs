//! `/puzzle`, and a puzzle's buttons.

use serenity::all::CreateCommandOption;
use serenity::async_trait;

use super::common::{Answer, AnyOption, CommandOption, OptionValue, Reply, SlashCommand, with_choices};
use crate::club::ClubError;
use crate::discord::api::button::{Button, ShownAttempt};
use crate::discord::api::incoming::{Argument, Arguments};
use crate::discord::delivery::context::Context;
use crate::discord::views;
use crate::discord::views::message::modal;
use crate::game::Rule;
use crate::notation::parse_point;
use crate::text::t;

const RULE: CommandOption<PuzzleRule> = CommandOption::optional("rule");

pub struct PuzzleCommand;

#[async_trait]
impl SlashCommand for PuzzleCommand {
    fn name(&self) -> &'static str {
        "puzzle"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&RULE]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        context.deal_puzzle(RULE.get(arguments)?.map(|PuzzleRule(rule)| rule)).await
    }
}

/// One of the rules that have puzzles.
struct PuzzleRule(Rule);

impl OptionValue for PuzzleRule {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_choices(option, "rule", [Rule::Freestyle, Rule::Standard, Rule::Renju])
    }

    fn read(argument: &Argument) -> Answer<Self> {
        Rule::read(argument).map(Self)
    }
}

impl Context<'_> {
    pub(super) async fn deal_puzzle(&self, rule: Option<Rule>) -> Answer {
        let state = self.bot.club.puzzles().deal(self.me(), rule, &self.incoming.venue).await?;
        Ok(Reply::Private(views::puzzle(&state, None, self.private_look())))
    }

    pub(super) async fn open_puzzle(&self, key: i64) -> Answer {
        let state = self.bot.club.puzzles().open(self.me(), key).await?;
        Ok(Reply::Private(views::puzzle(&state, None, self.private_look())))
    }

    /// `corner` is where the pad was panned to, if it was.
    pub(super) async fn redraw_puzzle(&self, key: i64, corner: Option<&str>) -> Answer {
        let state = self.bot.club.puzzles().open(self.me(), key).await?;
        let corner = corner.map(parse_point).transpose()?;
        Ok(Reply::Update(views::puzzle(&state, corner, self.private_look())))
    }

    pub(super) async fn ask_give_up(&self, key: i64) -> Answer {
        Ok(Reply::Update(views::ask_give_up(&self.bot.club.puzzles().open(self.me(), key).await?, self.private_look())))
    }

    pub(super) fn ask_puzzle_point(&self, button: &Button) -> Reply {
        Reply::Modal(modal(button, &t!(self.language(), "type-title"), &t!(self.language(), "type-label"), "H8"))
    }

    /// With no point, the person gives up.
    pub(super) async fn try_puzzle(&self, shown: ShownAttempt, point: Option<&str>) -> Answer {
        let puzzles = self.bot.club.puzzles();
        let look = self.private_look();
        let attempt = (shown.puzzle, shown.version);
        let tried = match point {
            Some(point) => puzzles.attack(self.me(), attempt, parse_point(point)?, &self.incoming.venue).await,
            None => puzzles.give_up(self.me(), attempt).await,
        };
        let state = match tried {
            // The same puzzle was played on in another message.
            Err(ClubError::Stale) => puzzles.open(self.me(), shown.puzzle).await?,
            Err(error) => {
                let Some((point, foul)) = error.foul() else { return Err(error.into()) };
                let position = puzzles.open(self.me(), shown.puzzle).await?.attempt.position;
                return Ok(Reply::Private(views::foul(&position, point, foul, look)));
            }
            Ok(state) => state,
        };
        Ok(Reply::Update(views::puzzle(&state, None, look)))
    }
}
