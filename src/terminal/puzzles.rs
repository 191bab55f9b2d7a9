//! Puzzles on this machine's own club, which keeps the player's rating.

use std::sync::Arc;

use super::coach::Note;
use crate::club::{ChannelId, Club, PlayerId, PuzzleAct, PuzzleAction, PuzzleFilter, PuzzleState, Venue};
use crate::screens::{Language, Medium, Reader, Screen, puzzle};
use crate::tcp::Host;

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
    reader: Reader,
    venue: Venue,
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
        let dealt = host.club.act_in_puzzles(player, PuzzleAct::Deal(filter).typed(), &venue).await;
        let reader = Reader { player, language, medium: Medium::Terminal };
        Ok(Self {
            club: host.club.clone(),
            reader,
            venue,
            state: dealt.map_err(|error| reader.explain(&error).plain())?,
        })
    }

    pub async fn run(&mut self, command: PuzzleCommand) -> Result<(), String> {
        let act = match command {
            PuzzleCommand::Next => PuzzleAct::Deal(self.state.filter()),
            PuzzleCommand::Act(action) => PuzzleAct::In(self.state.seen(), action),
            PuzzleCommand::Help => PuzzleAct::In(self.state.seen(), self.state.next_help()),
        };
        let acted = self.club.act_in_puzzles(self.reader.player, act.typed(), &self.venue).await;
        self.state = acted.map_err(|error| self.reader.explain(&error).plain())?;
        Ok(())
    }

    pub fn note(&self) -> Note {
        let Screen { title, lines, board, .. } = puzzle::screen(&self.state, self.reader.language);
        let lines = [title].into_iter().chain(lines.into_iter().map(|line| line.text)).map(|text| text.plain());
        Note::new(lines.collect(), board.map_or_else(|| self.state.illustration.clone(), |board| board.illustration))
    }
}
