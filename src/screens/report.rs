//! A reported game, move by move. It gives facts, and no verdict.

use super::{Language, LineKind, Screen, Span, game, names, t};
use crate::club::StoredGame;
use crate::coach::move_facts::{MoveFacts, RANKED_MOVES};

pub fn screen(stored: &StoredGame, moves: &[MoveFacts], language: Language) -> Screen {
    let name = |color| names::name(stored, color, language);
    let times = stored.move_times();
    let line = |facts: &MoveFacts| {
        let time = times.get(facts.index).copied().unwrap_or(0);
        let parts = [
            Some(format!("`{}` {}{}", facts.index + 1, Span::Stone(facts.color), language.move_label(facts.played))),
            Some(t!(language, "report-seconds", text = format!("{:.1}", time as f64 / 1000.0))),
            facts.rank.map(|rank| t!(language, "report-rank", number = rank)),
            facts.was_forced.then(|| t!(language, "report-forced")),
        ];
        Some(Vec::from_iter(parts.into_iter().flatten()).join(" · "))
    };
    Screen::titled(names::pairing(name))
        .lines([game::result(stored, name, language)])
        .lines_of(
            LineKind::Aside,
            [Some(format!("{} · {}", names::terms(stored, language), Span::Date(stored.started_at)))],
        )
        .lines(moves.iter().map(line))
        .lines_of(LineKind::Aside, [Some(t!(language, "report-legend", count = RANKED_MOVES))])
        .lines([Some(t!(language, "report-no-verdict"))])
}
