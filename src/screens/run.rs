//! A run of puzzles against the clock.

use super::{Board, Choice, Language, LineKind, Prominence, Screen, Span, puzzle, t};
use crate::club::{Intent, MISSES_TO_END, Person, Run, RunAct, RunNews, RunState, Target};
use crate::coach::illustration::Illustration;

pub fn screen(state: &RunState, language: Language) -> Screen {
    let title = format!("**{}**", t!(language, "button-run"));
    match state {
        RunState::Going { run, puzzle, news, .. } => {
            let board = Board::new(Illustration::of(run.position.clone()), Some(Target::Run(run.version)), language);
            let news = news.map(|news| match news {
                RunNews::Continues(point, reply) => {
                    t!(language, "puzzle-right", point = point.label(), text = reply.label())
                }
                RunNews::Solved => t!(language, "run-solved"),
                RunNews::Missed(point) => t!(language, "run-missed", point = point.label()),
                RunNews::Skipped => t!(language, "run-skipped"),
            });
            let time = t!(language, "run-ends", time = Span::Countdown(run.ends_at));
            Screen { board: Some(board), ..Screen::titled(title) }
                .lines([
                    Some(format!("{} · {time}", score(run, language))),
                    news,
                    Some(puzzle::goal(puzzle, run.moves_left, language)),
                ])
                .group([Choice::new("button-skip-puzzle", Intent::Run(RunAct::Skip(run.version)), language)])
        }
        RunState::Over { last, best, leaders } => {
            let leader = |(rank, (person, solved)): (u32, &(Person, i64))| {
                Some(format!("`{rank}` {} · {solved}", Span::Name(person.name.clone())))
            };
            let over = |run: &Run| {
                let key = if run.misses < MISSES_TO_END { "run-out-of-time" } else { "run-over" };
                t!(language, key, text = score(run, language))
            };
            let start = Intent::Run(RunAct::Start(last.as_ref().map_or(0, |run| run.version)));
            Screen::titled(title)
                .lines([
                    last.as_ref().map(over),
                    best.map(|best| t!(language, "run-best", count = best)),
                    (!leaders.is_empty()).then(|| t!(language, "run-leaders")),
                ])
                .lines((1..).zip(leaders).map(leader))
                .lines_of(
                    if last.is_some() { LineKind::Aside } else { LineKind::Plain },
                    [Some(t!(language, "run-rules"))],
                )
                .group([Choice::new("button-start-run", start, language).shown(Prominence::Main)])
        }
    }
}

fn score(run: &Run, language: Language) -> String {
    t!(language, "run-score", won = run.solved, lost = run.misses, count = MISSES_TO_END)
}
