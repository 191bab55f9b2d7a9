//! `/puzzle`, and a puzzle's buttons.

use serenity::all::CreateCommandOption;

use super::common::{
    Answer, Argument, Arguments, Command, CommandOption, Context, OptionValue, Reply, WEB, asks_for_web, parse_word,
    text_of, views, with_choices,
};
use crate::club::{ClubError, LinkPurpose, NewStudy, PuzzleAct, PuzzleFilter, PuzzleIntent, RunAct, Target};
use crate::coach::puzzle::Theme;
use crate::game::{Millis, Point, Rule};
use crate::notation::Record;
use crate::screens::{Refusal, t};

const RULE: CommandOption<PuzzleRule> = CommandOption::optional("rule");
const THEME: CommandOption<Theme> = CommandOption::optional("theme");
const RUN: CommandOption<bool> = CommandOption::optional("run");

pub const COMMAND: Command =
    Command::new("puzzle", &[&RULE, &THEME, &RUN, &WEB], |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let filter = PuzzleFilter { rule: RULE.get(arguments)?.map(|PuzzleRule(rule)| rule), theme: THEME.get(arguments)? };
    match (RUN.get(arguments)? == Some(true), asks_for_web(arguments)?) {
        (true, _) if filter != PuzzleFilter::default() => Err(Refusal::Said("refused-run-filter")),
        (true, true) => context.give_link(LinkPurpose::Home).await,
        (true, false) => context.act_in_run(RunAct::Look, None).await,
        (false, true) => context.give_link(LinkPurpose::Puzzles(filter.number())).await,
        (false, false) => context.act_in_puzzles(PuzzleAct::Deal(filter).typed()).await,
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
    /// Another puzzle gets a message of its own, unless it takes the place of a question.
    pub(super) async fn act_in_puzzles(&self, intent: PuzzleIntent) -> Answer {
        let (club, look) = (&self.bot.club, self.private_look());
        let acted = club.act_in_puzzles(self.me(), intent, &self.incoming.venue).await;
        let (error, seen) = match (acted, intent.act) {
            (Ok(state), PuzzleAct::In(..)) => return Ok(self.private_or_in_place(views::puzzle(&state, None, look))),
            (Ok(state), _) if intent.told.is_empty() => return Ok(Reply::Private(views::puzzle(&state, None, look))),
            (Ok(state), _) => return Ok(self.private_or_in_place(views::puzzle(&state, None, look))),
            (Err(error), PuzzleAct::In(seen, _)) => (error, seen),
            (Err(error), _) => return Err(error.into()),
        };
        let state = async || club.puzzle(self.me(), seen.key).await;
        match (error.foul(), error) {
            (Some((point, foul)), _) => {
                Ok(Reply::note(views::foul(&state().await?.attempt.position, point, foul, look)))
            }
            (_, ClubError::MustAsk(intent)) => {
                views::ask_in_puzzle(&state().await?, *intent, look).map(Reply::Update).ok_or(Refusal::UNKNOWN_INPUT)
            }
            (_, error) => Err(error.into()),
        }
    }

    /// `corner` is where the pad was panned to, if it was.
    pub(super) async fn redraw_puzzle(&self, key: i64, corner: Option<Point>) -> Answer {
        Ok(Reply::Update(views::puzzle(&self.bot.club.puzzle(self.me(), key).await?, corner, self.private_look())))
    }

    /// `corner` is where the pad was panned to, if it was.
    pub(super) async fn act_in_run(&self, act: RunAct, corner: Option<Point>) -> Answer {
        let state = self.bot.club.act_in_run(&self.incoming.person, act, &self.incoming.venue).await?;
        let message = views::run(&state, corner, self.private_look());
        Ok(if act == RunAct::Look && corner.is_none() {
            Reply::Private(message)
        } else {
            self.private_or_in_place(message)
        })
    }

    /// At the move that went wrong.
    pub(super) async fn analyse_puzzle(&self, key: i64) -> Answer {
        let attempt = self.bot.club.puzzle(self.me(), key).await?.attempt;
        let moves = attempt.last_chance().ok_or(ClubError::Stale)?.moves().len();
        self.open_study(NewStudy::after(Record::new(attempt.position), Some(moves))).await
    }

    /// The puzzle, the run or the exercise that the person has turned to since their last game here, whichever was last.
    pub(super) async fn practice_board(&self) -> Answer<Option<Target>> {
        let since = self.last_game_ended_at().await?;
        let exercise = self.open_exercise(since).map(|(seen, shown_at)| (Target::Exercise(seen), shown_at));
        let run = self.bot.club.current_run(self.me(), since).await?;
        let (other, shown_at) = exercise.into_iter().chain(run).max_by_key(|&(_, at)| at).unzip();
        let puzzle = self.bot.club.current_puzzle(self.me(), shown_at.unwrap_or(since)).await?;
        Ok(puzzle.map(|state| Target::Puzzle(state.seen())).or(other))
    }

    async fn last_game_ended_at(&self) -> Answer<Millis> {
        let last_game = self.bot.club.archive().latest_game(self.me(), &self.incoming.venue).await?;
        Ok(last_game.and_then(|stored| stored.ended_at).unwrap_or(0))
    }

    /// For a command that needs a game, from someone who has turned to a puzzle since their last one here.
    pub(super) async fn back_to_puzzle(&self) -> Answer<Option<Reply>> {
        let state = self.bot.club.current_puzzle(self.me(), self.last_game_ended_at().await?).await?;
        let message = state.map(|state| views::puzzle(&state, None, self.private_look()));
        Ok(message.map(|message| Reply::Private(message.prefaced(&t!(self.language(), "refused-in-puzzle")))))
    }
}
