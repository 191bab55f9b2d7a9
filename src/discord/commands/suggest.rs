//! Suggestions while an option is being typed.

use super::Answer;
use crate::discord::delivery::context::Context;
use crate::game::{Game, Move, Point, Task};
use crate::notation::{fold, parse_clock, parse_point, parse_size};

const MOST_CHOICES: usize = 25;

const SIZES: [&str; 6] = ["15", "19", "20", "13", "11", "9"];
const CLOCKS: [&str; 9] = ["none", "1+1", "3+2", "5+3", "10+5", "20+10", "1d", "3d", "7d"];

impl Context<'_> {
    /// Each suggestion is a label and a value.
    pub(super) async fn suggest(&self, option: &str, typed: &str) -> Answer<Vec<(String, String)>> {
        Ok(match option.trim_start_matches("server_") {
            "at" => {
                let table = self.bot.club.archive().running_game(self.me(), self.incoming.venue.channel).await?;
                if let Some(Task::Decide(decisions)) = table.as_ref().and_then(|table| table.game().task()) {
                    return Ok(decisions
                        .into_iter()
                        .map(|each| (self.language().decision(each), each.to_string()))
                        .collect());
                }
                let points = table.map(|table| free_points(table.game(), typed)).unwrap_or_default();
                points.into_iter().map(|point| (point.label(), point.to_string())).collect()
            }
            "size" => presets(&SIZES, typed, |text| parse_size(text).ok().map(|size| size.to_string())),
            "clock" => presets(&CLOCKS, typed, |text| parse_clock(text).ok().map(|clock| self.language().clock(clock))),
            _ => Vec::new(),
        })
    }
}

/// The legal points that the text could become: the one it names first, then those nearest the play.
fn free_points(game: &Game, typed: &str) -> Vec<Point> {
    let position = game.position();
    let (letters, digits): (String, String) = fold(typed)
        .chars()
        .filter(|character| character.is_alphanumeric())
        .partition(|character| character.is_alphabetic());
    let (exact, focus) = (parse_point(typed).ok(), position.last_point().unwrap_or(position.size().center()));
    let mut points: Vec<Point> =
        position.size().points().filter(|&point| game.check(Move::Place(point)).is_ok()).collect();
    points.retain(|point| {
        let name = point.to_string();
        let (column, row) = name.split_at(1);
        column.starts_with(&letters) && row.starts_with(&digits)
    });
    points.sort_by_key(|&point| (Some(point) != exact, point.distance(focus)));
    points.truncate(MOST_CHOICES);
    points
}

/// What was typed, if it is valid, and then the usual values that start with it.
fn presets(usual: &[&str], typed: &str, label: impl Fn(&str) -> Option<String>) -> Vec<(String, String)> {
    let typed: String = fold(typed).split_whitespace().collect();
    let others = usual.iter().copied().filter(|&value| value.starts_with(&typed) && value != typed);
    let values = [typed.as_str()].into_iter().filter(|typed| typed.len() <= 20).chain(others);
    values.filter_map(|value| Some((label(value)?, value.into()))).collect()
}
