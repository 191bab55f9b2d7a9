//! One position of a game or of a record, for someone who steps through it.

use super::{Board, Choice, Language, LineKind, Screen, Span, game, names, study, t};
use crate::club::{GameNode, ImportedRecord, Intent, StoredGame};
use crate::coach::illustration::Illustration;
use crate::game::{Color, NodeId};
use crate::notation::{GameInfo, RecordedResult};

/// Who played, and on what terms.
fn heading(stored: &StoredGame, language: Language) -> Screen {
    Screen::titled(names::pairing(|color| names::name(stored, color, language)))
        .lines_of(LineKind::Aside, [Some(names::terms(stored, language))])
}

fn result(stored: &StoredGame, language: Language) -> Option<String> {
    game::result(stored, |color| names::name(stored, color, language), language)
}

/// The words that go with a film of the whole game.
pub fn whole_game(stored: &StoredGame, language: Language) -> Screen {
    heading(stored, language).lines([result(stored, language)])
}

pub fn screen(stored: &StoredGame, imported: &ImportedRecord, node: NodeId, language: Language) -> Screen {
    let ImportedRecord { record, file } = imported;
    let is_at_end = node == record.end();
    let board = if is_at_end {
        game::board(stored, language)
    } else {
        Board::new(Illustration::of(record.position_at(node)), None, language)
    };
    let quoted = |text: &str| Span::Quoted(text.into()).to_string();
    let occasion =
        Vec::from_iter([&record.info.event, &record.info.date].into_iter().flatten().map(|text| quoted(text)));
    let has_moves = !record.main_line().moves().is_empty();
    let review = has_moves.then(|| Choice::new("button-review", Intent::Review(stored.id), language));
    let analyse = Choice::new("button-analyse", Intent::AnalyseNode(GameNode { game: stored.id, node }), language);
    Screen { board: Some(board), ..heading(stored, language) }
        .lines_of(LineKind::Aside, [(stored.is_import() && !occasion.is_empty()).then(|| occasion.join(" · "))])
        .lines([
            file.as_ref().and_then(|(number, upload)| language.game_of_file(*number, upload.games)),
            Some(study::progress(record, node, record.end_of_line(node), language)),
            result(stored, language).filter(|_| is_at_end),
            language.variations(record).filter(|_| is_at_end),
        ])
        .lines_of(LineKind::Quote, [record.tree().comment(node).map(quoted)])
        .group(review.into_iter().chain([analyse]).filter(|_| !stored.is_running()))
}

/// A game in a list: "Ann – Bo · 1–0 · 25 moves · 2026-12-31". It holds the record's own text, and no spans.
pub fn label(info: &GameInfo, moves: usize, language: Language) -> String {
    let names = Color::BOTH.map(|color| info.name(color).map_or_else(|| language.word("color", color), String::from));
    let score = info.result.map(|result| match result {
        RecordedResult::Win(Color::Black, _) => "1–0",
        RecordedResult::Win(Color::White, _) => "0–1",
        RecordedResult::Draw => "½–½",
        RecordedResult::Void => "–",
    });
    let moves = t!(language, "history-moves", count = moves);
    let parts = [Some(names.join(" – ")), score.map(String::from), Some(moves), info.date.clone()];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}
