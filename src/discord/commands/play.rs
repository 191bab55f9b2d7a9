//! `/play`

use serenity::all::CreateCommandOption;
use serenity::async_trait;

use super::common::{Answer, AnyOption, CommandOption, OptionValue, SlashCommand, Suggestion, read_turn};
use crate::club::Table;
use crate::discord::api::button::Button;
use crate::discord::api::incoming::{Argument, Arguments};
use crate::discord::delivery::context::Context;
use crate::discord::views::shown_position;
use crate::game::{Action, Game, Move, Point, Task};
use crate::notation::{fold, parse_point};

const MOST_SUGGESTIONS: usize = 25;

const AT: CommandOption<TypedMove> = CommandOption::required("at");

pub struct PlayCommand;

#[async_trait]
impl SlashCommand for PlayCommand {
    fn name(&self) -> &'static str {
        "play"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&AT]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let text = AT.get(arguments)?.map(|TypedMove(text)| text).unwrap_or_default();
        let word = match read_turn(&text) {
            Some(Action::Play(next)) => Some(next.to_string()),
            Some(Action::Decide(decision)) => Some(decision.to_string()),
            _ => None,
        };
        // Text that is no move is refused alike in any game.
        if let Some(word) = word
            && let Some(question) =
                context.ask_which_game(|table| Button::Confirm(shown_position(table), word.clone())).await?
        {
            return Ok(question);
        }
        let table = context.running_game().await?;
        context.place(shown_position(&table), &text).await?;
        Ok(context.new_board(&table))
    }

    async fn suggest(&self, context: &Context<'_>, _: &str, typed: &str) -> Answer<Vec<Suggestion>> {
        let tables = context.games_here().await?;
        let is_my_turn = |table: &&Table| table.game().to_move() == table.seat_of(context.me());
        let Some(table) = tables.iter().find(is_my_turn).or(tables.first()) else { return Ok(Vec::new()) };
        Ok(match table.game().task() {
            Some(Task::Decide(decisions)) => {
                decisions.into_iter().map(|each| (context.language().decision(each), each.to_string())).collect()
            }
            _ => free_points(table.game(), typed).into_iter().map(|point| (point.label(), point.to_string())).collect(),
        })
    }
}

/// A point or a decision: what it means depends on the game.
struct TypedMove(String);

impl OptionValue for TypedMove {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        option.set_autocomplete(true)
    }

    fn read(argument: &Argument) -> Answer<Self> {
        String::read(argument).map(Self)
    }
}

/// The legal points that the text could become: the one it names first, then those nearest the play.
fn free_points(game: &Game, typed: &str) -> Vec<Point> {
    let position = game.position();
    let (letters, digits): (String, String) = fold(typed)
        .chars()
        .filter(|character| character.is_alphanumeric())
        .partition(|character| character.is_alphabetic());
    let exact = parse_point(typed).ok();
    let focus = position.last_point().unwrap_or(position.size().center());
    let mut points: Vec<Point> =
        position.size().points().filter(|&point| game.check(Move::Place(point)).is_ok()).collect();
    points.retain(|point| {
        let name = point.to_string();
        let (column, row) = name.split_at(1);
        column.starts_with(&letters) && row.starts_with(&digits)
    });
    points.sort_by_key(|&point| (Some(point) != exact, point.distance(focus)));
    points.truncate(MOST_SUGGESTIONS);
    points
}
