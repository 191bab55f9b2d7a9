//! `/puzzle`, and a puzzle's buttons.

use serenity::all::CreateCommandOption;
use serenity::async_trait;

use super::common::{
    Answer, AnyOption, CommandOption, OptionValue, Reply, SlashCommand, WEB, asks_for_web, parse_word, text_of,
    with_choices,
};
use crate::club::{ClubError, LinkPurpose, NewStudy, PuzzleAction, PuzzleFilter};
use crate::coach::puzzle::Theme;
use crate::discord::api::button::ShownAttempt;
use crate::discord::api::incoming::{Argument, Arguments};
use crate::discord::delivery::context::Context;
use crate::discord::views;
use crate::game::Rule;
use crate::notation::{Record, parse_point};
use crate::text::t;

const RULE: CommandOption<PuzzleRule> = CommandOption::optional("rule");
const THEME: CommandOption<Theme> = CommandOption::optional("theme");

pub struct PuzzleCommand;

#[async_trait]
impl SlashCommand for PuzzleCommand {
    fn name(&self) -> &'static str {
        "puzzle"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&RULE, &THEME, &WEB]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        if asks_for_web(arguments)? {
            return context.give_link(LinkPurpose::Puzzles).await;
        }
        let rule = RULE.get(arguments)?.map(|PuzzleRule(rule)| rule);
        context.deal_puzzle(PuzzleFilter { rule, theme: THEME.get(arguments)? }).await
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

impl OptionValue for Theme {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_choices(option, "puzzle-theme", Theme::ALL)
    }

    fn read(argument: &Argument) -> Answer<Self> {
        parse_word(text_of(argument)?)
    }
}

impl Context<'_> {
    pub(super) async fn deal_puzzle(&self, filter: PuzzleFilter) -> Answer {
        let state = self.bot.club.puzzles().deal(self.me(), filter, &self.incoming.venue).await?;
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

    pub(super) async fn play_puzzle(&self, shown: ShownAttempt, point: &str) -> Answer {
        self.act_in_puzzle(shown, PuzzleAction::Play(parse_point(point)?)).await
    }

    pub(super) async fn act_in_puzzle(&self, shown: ShownAttempt, action: PuzzleAction) -> Answer {
        let puzzles = self.bot.club.puzzles();
        let look = self.private_look();
        match puzzles.act(self.me(), (shown.puzzle, shown.version), action, &self.incoming.venue).await {
            Ok(state) => Ok(Reply::Update(views::puzzle(&state, None, look))),
            Err(error) => {
                let Some((point, foul)) = error.foul() else { return Err(error.into()) };
                let position = puzzles.open(self.me(), shown.puzzle).await?.attempt.position;
                Ok(Reply::Private(views::foul(&position, point, foul, look)))
            }
        }
    }

    /// At the move that went wrong.
    pub(super) async fn analyse_puzzle(&self, key: i64) -> Answer {
        let attempt = self.bot.club.puzzles().open(self.me(), key).await?.attempt;
        let moves = attempt.last_chance().ok_or(ClubError::Stale)?.moves().len();
        self.open_study(NewStudy::after(Record::new(attempt.position), Some(moves))).await
    }

    /// For a command that needs a game, from someone who has turned to a puzzle since their last one here.
    pub(super) async fn back_to_puzzle(&self) -> Answer<Option<Reply>> {
        let last_game = self.bot.club.archive().latest_game(self.me(), &self.incoming.venue).await?;
        let since = last_game.and_then(|table| table.ended_at).unwrap_or(0);
        let state = self.bot.club.puzzles().current(self.me(), since).await?;
        let message = state.map(|state| views::puzzle(&state, None, self.private_look()));
        Ok(message.map(|message| Reply::Private(message.prefaced(&t!(self.language(), "refused-in-puzzle")))))
    }
}
