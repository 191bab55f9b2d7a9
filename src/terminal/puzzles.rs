//! Puzzles on this machine's own club, which keeps the player's rating.

use std::sync::Arc;

use super::coach::Note;
use crate::club::{ChannelId, Club, ClubError, PlayerId, PuzzleAction, PuzzleFilter, PuzzleState, Venue};
use crate::coach::illustration::Illustration;
use crate::coach::puzzle::Clue;
use crate::net::Host;
use crate::text::{Language, t};

/// What a key or a typed line asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleCommand {
    Act(PuzzleAction),
    /// A clue, then the move; or once the puzzle is over, its answer.
    Help,
    Next,
}

pub struct PuzzleSession {
    club: Arc<Club>,
    player: PlayerId,
    venue: Venue,
    language: Language,
    pub state: PuzzleState,
}

impl PuzzleSession {
    /// The error is in the player's language.
    pub async fn start(
        host: &Host,
        player: PlayerId,
        filter: PuzzleFilter,
        language: Language,
    ) -> Result<Self, String> {
        let venue = Host::venue(ChannelId(0), None);
        let state =
            host.club.puzzles().deal(player, filter, &venue).await.map_err(|error| explain(&error, language))?;
        Ok(Self { club: host.club.clone(), player, venue, language, state })
    }

    pub async fn run(&mut self, command: PuzzleCommand) -> Result<(), String> {
        let puzzles = self.club.puzzles();
        let PuzzleState { attempt, .. } = &self.state;
        let act = |action| puzzles.act(self.player, (attempt.puzzle, attempt.version), action, &self.venue);
        let state = match command {
            PuzzleCommand::Next => puzzles.deal(self.player, self.state.filter(), &self.venue).await,
            PuzzleCommand::Act(action) => act(action).await,
            PuzzleCommand::Help => act(self.state.next_help()).await,
        };
        self.state = state.map_err(|error| explain(&error, self.language))?;
        Ok(())
    }

    pub fn note(&self) -> Note {
        let Self { state, language, .. } = self;
        let PuzzleState { puzzle, illustration, .. } = state;
        let position = &illustration.position;

        let title = [
            Some(language.word("rule", position.rule())),
            state.named_theme().map(|theme| language.word("puzzle-theme", theme)),
            state.is_open_and_unrated().then(|| t!(language, "puzzle-unrated")),
        ];
        let record = state
            .solver
            .map(|solver| language.puzzle_record(solver.rating_after(state.change), solver.streak, solver.best_streak));
        let lines = [
            state.has_left_another.then(|| t!(language, "puzzle-left")),
            Some(title.into_iter().flatten().collect::<Vec<_>>().join(" · ")),
            record,
            Some(language.puzzle_goal(puzzle, state.moves_to_win())),
            state.progress.as_ref().map(|progress| language.progress(progress, position)),
            state.answer.as_ref().map(|answer| language.answer(puzzle.theme, position, answer)),
            state.clue.as_ref().map(|clue| language.clue(clue, position.to_move())),
        ];
        let ring = if let Some(Clue::Move(point)) = state.clue { Some(point) } else { illustration.ring };
        Note::new(lines.into_iter().flatten().collect(), Illustration { ring, ..illustration.clone() })
    }
}

fn explain(error: &ClubError, language: Language) -> String {
    match error {
        ClubError::Refused(refusal) => language.refusal(*refusal),
        ClubError::NoPuzzles => t!(language, "refused-no-puzzles"),
        ClubError::Unproved => t!(language, "refused-unproved"),
        _ => format!("{} ({error})", t!(language, "net-failure")),
    }
}
