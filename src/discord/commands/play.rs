//! `/play`

use serenity::all::CreateCommandOption;

use super::common::{Answer, Argument, Arguments, Command, CommandOption, Context, OptionValue, Suggestion};
use crate::club::{SeenGame, StoredGame};
use crate::game::{Game, Move, Point, Task};
use crate::notation::{as_latin, fold, parse_point};
use crate::screens::game_choices;

const MOST_SUGGESTIONS: usize = 25;

const AT: CommandOption<TypedMove> = CommandOption::required("at");

pub const COMMAND: Command = Command::new("play", &[&AT], |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let text = AT.get(arguments)?.map(|TypedMove(text)| text).unwrap_or_default();
    // Text that is no move is refused alike in any game.
    if let Some(act) = game_choices::read_turn(&text)
        && let Some(question) = context.ask_where(act).await?
    {
        return Ok(question);
    }
    let stored = match context.running_game().await {
        Err(refusal) if !refusal.is_failure() => {
            let board = context.practice_board().await?.ok_or(refusal)?;
            return context.perform(board.place(parse_point(&text)?)).await;
        }
        stored => stored?,
    };
    context.type_turn(&stored, SeenGame::of(&stored), &text).await?;
    Ok(context.new_board(&stored))
}

/// What to offer while a move is being typed. Unlike other suggestions, it depends on the game.
pub(crate) async fn suggest(context: &Context<'_>, typed: &str) -> Answer<Vec<Suggestion>> {
    let games = context.games_here().await?;
    let is_my_turn = |stored: &&StoredGame| stored.game().to_move() == stored.seat_of(context.me());
    let Some(stored) = games.iter().find(is_my_turn).or(games.first()) else { return Ok(Vec::new()) };
    Ok(match stored.game().task() {
        Some(Task::Decide(decisions)) => {
            decisions.into_iter().map(|each| (context.language().decision(each), each.to_string())).collect()
        }
        _ => free_points(stored.game(), typed).into_iter().map(|point| (point.label(), point.to_string())).collect(),
    })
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
        .map(as_latin)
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
