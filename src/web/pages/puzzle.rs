//! Puzzles, with the same rating as in Discord.

use super::{Visitor, point_on};
use crate::club::{AttemptState, PuzzleAction, PuzzleFilter, PuzzleState};
use crate::coach::puzzle::{Clue, Theme};
use crate::text::t;
use crate::web::protocol::{Board, Button, Request, Screen};
use crate::web::refusal::{Answer, Refusal, without_markup};

/// In the menu of themes.
const ANY_THEME: &str = "any";

pub struct PuzzlePage {
    state: PuzzleState,
}

impl PuzzlePage {
    /// At the puzzle that the person is solving, or else a new one.
    pub async fn open(visitor: &Visitor) -> Answer<Self> {
        let state = match visitor.club().puzzles().current(visitor.link.player, 0).await? {
            Some(state) => state,
            None => deal(PuzzleFilter::default(), visitor).await?,
        };
        Ok(Self { state })
    }

    pub async fn handle(&mut self, request: Request, visitor: &Visitor) -> Answer<()> {
        let PuzzleState { attempt, .. } = &self.state;
        let puzzles = visitor.club().puzzles();
        let act = async |action| {
            Ok(puzzles.act(visitor.link.player, (attempt.puzzle, attempt.version), action, &visitor.link.venue).await?)
        };
        self.state = match request {
            Request::Move { point, position } => {
                act(PuzzleAction::Play(point_on(&attempt.position, &point, position)?)).await
            }
            Request::Hint => act(self.state.next_help()).await,
            Request::Resign => act(PuzzleAction::GiveUp).await,
            Request::Retry => act(PuzzleAction::Retry).await,
            Request::Next => deal(self.state.filter(), visitor).await,
            Request::Step { name } => {
                deal(PuzzleFilter { theme: name.parse().ok(), ..self.state.filter() }, visitor).await
            }
            _ => Err(Refusal::NOT_HERE),
        }?;
        Ok(())
    }

    pub fn screen(&self, visitor: &Visitor) -> Screen {
        let state = &self.state;
        let language = visitor.language;
        let position = &state.illustration.position;
        let heading = if state.attempt.is_own {
            t!(language, "puzzle-own")
        } else {
            t!(language, "puzzle-heading", number = state.puzzle.rating())
        };
        let title = [
            Some(without_markup(&heading)),
            Some(language.word("rule", position.rule())),
            state.named_theme().map(|theme| language.word("puzzle-theme", theme)),
            state.is_open_and_unrated().then(|| t!(language, "puzzle-unrated")),
        ];
        let lines = [
            state.has_left_another.then(|| t!(language, "puzzle-left")),
            Some(language.puzzle_goal(&state.puzzle, state.moves_to_win())),
            state.progress.as_ref().map(|progress| language.progress(progress, position)),
            state.answer.as_ref().map(|answer| language.answer(state.puzzle.theme, position, answer)),
            state.clue.as_ref().map(|clue| format!("💡 {}", language.clue(clue, position.to_move()))),
            state.solver.map(|solver| {
                language.puzzle_record(solver.rating_after(state.change), solver.streak, solver.best_streak)
            }),
        ];
        let mut board = Board::illustrated(&state.illustration, state.is_open());
        if let Some(Clue::Move(point)) = state.clue {
            board.ring = Some(point.to_string());
        }
        let theme =
            |name: &'static str| Button::new(language.word("puzzle-theme", name), Request::Step { name: name.into() });
        Screen {
            title: title.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            lines: lines.into_iter().flatten().collect(),
            board: Some(board),
            buttons: self.buttons(visitor),
            menu: [ANY_THEME].into_iter().chain(Theme::ALL.iter().map(<&str>::from)).map(theme).collect(),
            ..Screen::default()
        }
    }

    fn buttons(&self, visitor: &Visitor) -> Vec<Button> {
        let state = &self.state;
        if state.is_open() {
            let question = without_markup(&t!(visitor.language, "ask-give-up"));
            let help = if state.clue.is_none() { "button-hint" } else { "button-show-move" };
            return vec![
                visitor.button(help, Request::Hint),
                visitor.button("button-give-up", Request::Resign).asking(question),
            ];
        }
        let is_missed = state.attempt.state != AttemptState::Solved;
        let buttons = [
            Some(visitor.button("button-next-puzzle", Request::Next).primary()),
            is_missed.then(|| visitor.button("button-retry", Request::Retry)),
            (is_missed && state.answer.is_none()).then(|| visitor.button("button-show-answer", Request::Hint)),
        ];
        buttons.into_iter().flatten().collect()
    }
}

async fn deal(filter: PuzzleFilter, visitor: &Visitor) -> Answer<PuzzleState> {
    Ok(visitor.club().puzzles().deal(visitor.link.player, filter, &visitor.link.venue).await?)
}
