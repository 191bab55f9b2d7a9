use anyhow::Result;
use serde_json::json;

use super::position::ReportArguments;
use super::{names, say};
use crate::game::{Color, Outcome};
use crate::notation::{Reading, RecordedResult};
use crate::screens::Language;

pub fn run(arguments: &ReportArguments) -> Result<()> {
    let reading = arguments.position.reading()?;
    let position = reading.record.main_line();
    let info = &reading.record.info;
    if !arguments.json {
        return say(in_words(&reading).join("\n"));
    }
    let recorded_result = info.result.and_then(|result| match result {
        RecordedResult::Win(color, _) => Some(color.into()),
        RecordedResult::Draw => Some("draw"),
        RecordedResult::Void => None,
    });
    let result = match position.outcome() {
        Some(Outcome::Win(color, _)) => color.into(),
        Some(Outcome::Draw(_)) => "draw",
        Some(Outcome::CalledOff) | None => "unfinished",
    };
    say(json!({
        "rule": position.rule().to_string(),
        "width": position.size().width(),
        "height": position.size().height(),
        "moves": names(position.moves()),
        "result": result,
        "to_move": position.outcome().is_none().then(|| position.to_move().to_string()),
        "winning_line": names(position.winning_line()),
        "forbidden": names(position.forbidden_points()),
        "games": reading.games,
        "black": info.black,
        "white": info.white,
        "recorded_result": recorded_result,
    }))
}

fn in_words(reading: &Reading) -> Vec<String> {
    let language = Language::English;
    let record = &reading.record;
    let game = record.main_line();
    let player = |color| Some(format!("{}: {}", language.word("color", color), record.info.name(color)?));

    let recorded = language.result(None, record.info.result, |color| language.word("color", color));
    let particulars = [
        language.game_of_file(reading.number, reading.games).map(|text| format!("{text} Choose with --game.")),
        player(Color::Black),
        player(Color::White),
        recorded.filter(|_| game.outcome().is_none()),
        language.variations(record),
        language.losses(reading),
    ];
    language.describe(game).into_iter().chain(particulars.into_iter().flatten()).collect()
}
