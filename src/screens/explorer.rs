//! What was played from a position, and how it scored.

use super::study_choices::edit;
use super::{Choice, Language, LineKind, List, Prominence, Screen, Span, names, replay, t};
use crate::club::{Cursor, Edit, Exploration, ExploredGame, Intent, Source, StudyAct};
use crate::coach::explorer::{PlayedMove, Score};
use crate::game::{Color, Position};

/// Its two groups of choices are the most played moves, and the games. Its list has the sources.
pub fn screen(
    exploration: &Exploration,
    position: &Position,
    cursor: Cursor,
    most_moves: usize,
    language: Language,
) -> Screen {
    let Exploration { source, total, moves, games, is_complete, .. } = exploration;
    let play = |&played: &PlayedMove| {
        // An analysis board has no passes, so one is only told of.
        let act = played.next.point().map_or(StudyAct::Look, |point| StudyAct::Play(point.to_string()));
        let choice = Choice::labelled(language.move_label(played.next), Intent::Study(cursor, act), language);
        Choice { detail: Some(move_line(played, position, language).into()), ..choice.shown(Prominence::Main) }
    };
    let open = |game: &ExploredGame| {
        Choice::labelled(game_label(game, language), Intent::Study(cursor, StudyAct::OpenGame(game.key())), language)
    };
    let choose = |source| {
        Choice::labelled(
            source_name(source, exploration, language),
            edit(cursor, Edit::Explore(Some(source))),
            language,
        )
    };
    let name = source_name(*source, exploration, language);
    let list = List { label: name.clone(), choices: sources(exploration).into_iter().map(choose).collect() };
    let legend = t!(language, "explorer-legend", color = language.word("color", position.to_move()));
    let choices = vec![moves.iter().take(most_moves).map(play).collect(), games.iter().map(open).collect()];
    Screen { choices, list: Some(list), ..Screen::titled(Span::Name(name).to_string()) }
        .lines(summary(position, *total, language).into_iter().map(Some))
        .lines([(!is_complete).then(|| t!(language, "explorer-counting"))])
        .lines_of(
            LineKind::Aside,
            [
                (moves.len() > most_moves)
                    .then(|| t!(language, "explorer-more-moves", count = moves.len() - most_moves)),
                (!moves.is_empty()).then_some(legend),
            ],
        )
}

/// The opening's name if it has one, and how the games ended that had the position.
pub fn summary(position: &Position, total: Score, language: Language) -> Vec<String> {
    let Score { games, black, white, draw } = total;
    let results = match games {
        0 => t!(language, "explorer-none"),
        _ => format!(
            "{}: {}",
            t!(language, "stats-games", count = games),
            t!(language, "explorer-results", won = black, lost = white, drawn = draw)
        ),
    };
    let unknown = games - black - white - draw;
    let unknown = (unknown > 0).then(|| t!(language, "explorer-no-result", count = unknown));
    language.pattern(position).into_iter().chain([results]).chain(unknown).collect()
}

/// "I9 · 12 games · 58%", and the opening's name if the move completes one.
pub fn move_line(PlayedMove { next, score }: PlayedMove, position: &Position, language: Language) -> String {
    let begins_opening = position.moves().len() == 2;
    let parts = [
        Some(format!("**{}**", language.move_label(next))),
        Some(t!(language, "stats-games", count = score.games)),
        score.percent_for(position.to_move()).map(|percent| format!("{percent}%")),
        next.point().filter(|_| begins_opening).and_then(|point| language.pattern(&position.with(point)?)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

fn game_label(game: &ExploredGame, language: Language) -> String {
    let record = match game {
        ExploredGame::Collected(game) => game.record.clone(),
        ExploredGame::Stored(stored) => {
            let mut record = stored.record();
            match &stored.info {
                Some(info) => record.info = (**info).clone(),
                None => {
                    [record.info.black, record.info.white] =
                        Color::BOTH.map(|color| Some(names::plain(stored, color, language)))
                }
            }
            record
        }
    };
    replay::label(&record.info, record.main_line().moves().len(), language)
}

fn sources(Exploration { others, .. }: &Exploration) -> Vec<Source> {
    let colors = [None, Some(Color::Black), Some(Color::White)];
    let server = others.has_server.then_some(Source::Server);
    let other = colors.into_iter().filter(|_| others.player.is_some()).map(Source::Other);
    let collections = others.collections.iter().map(|&(id, _)| Source::Collection(id));
    server.into_iter().chain(other).chain(colors.map(Source::Own)).chain([Source::Imports]).chain(collections).collect()
}

/// It holds people's own text, and no spans.
fn source_name(source: Source, Exploration { others, .. }: &Exploration, language: Language) -> String {
    let as_color = |text: String, color: Option<Color>| match color {
        Some(color) => t!(language, "explorer-as-color", text = text, color = language.word("color", color)),
        None => text,
    };
    match source {
        Source::Server => t!(language, "explorer-server"),
        Source::Own(color) => as_color(t!(language, "explorer-own"), color),
        Source::Other(color) => match &others.player {
            Some(name) => as_color(t!(language, "explorer-other", name = name), color),
            None => t!(language, "explorer-nobody"),
        },
        Source::Imports => t!(language, "explorer-imports"),
        Source::Collection(id) => {
            others.collections.iter().filter(|&&(known, _)| known == id).map(|(_, name)| name.as_str()).collect()
        }
    }
}
