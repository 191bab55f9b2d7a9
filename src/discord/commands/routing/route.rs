//! From an interaction to its handler.

use super::tap::PlainTap;
use crate::club::ClubError;
use crate::discord::api::button::Button;
use crate::discord::api::incoming::Input;
use crate::discord::commands::common::{Answer, CommandError, Reply, SlashCommand};
use crate::discord::commands::{COMMANDS, GROUPS};
use crate::discord::delivery::context::Context;
use crate::discord::views;

/// The commands that someone might try on a puzzle.
const GAME_COMMANDS: [&str; 7] = ["play", "hint", "board", "undo", "resign", "pass", "draw"];

impl Context<'_> {
    /// None if the interaction has been answered before.
    pub async fn route(&self) -> Answer<Option<Reply>> {
        let result = match PlainTap::of(self) {
            Some(tap) => tap.play(self).await,
            None if self.is_repeat().await? => Ok(None),
            None => self.dispatch().await.map(Some),
        };
        match result {
            Err(refusal) => self.explain(refusal).await.map(Some),
            reply => reply,
        }
    }

    /// Records the interaction. Suggestions change nothing, so they may be repeated.
    async fn is_repeat(&self) -> Answer<bool> {
        if let Input::Autocomplete { .. } = self.incoming.input {
            return Ok(false);
        }
        // Even if this write is in doubt, what the person asked for has not been begun.
        Ok(!self.bot.club.record_interaction_if_new(self.incoming.id).await.map_err(ClubError::internal)?)
    }

    async fn dispatch(&self) -> Answer {
        match &self.incoming.input {
            Input::Command(name, arguments) => {
                self.note_reachability().await?;
                find_command(name)?.run(self, arguments).await
            }
            Input::Autocomplete { command, option, typed } => {
                Ok(Reply::Choices(find_command(command)?.suggest(self, option, typed).await?))
            }
            Input::Press(Some(button), value) => self.press(button, value.as_deref().unwrap_or_default()).await,
            Input::Submit(Some(Button::Type(shown, on_board)), text) => self.typed(*shown, *on_board, text).await,
            Input::Submit(Some(Button::PuzzleType(shown)), text) => self.play_puzzle(*shown, text).await,
            Input::Submit(Some(Button::ExerciseType(shown)), text) => self.play_exercise(shown, text).await,
            Input::Submit(Some(Button::StudyType(shown)), text) => {
                self.try_move(*shown, text, self.step_controls()).await
            }
            Input::Press(..) | Input::Submit(..) => Err(CommandError::UNKNOWN_INPUT),
        }
    }

    /// A refusal for a foul comes with its picture, and one for want of a game with the puzzle that is being solved.
    async fn explain(&self, refusal: CommandError) -> Answer {
        let is_for_a_game = matches!(&self.incoming.input, Input::Command(name, _) if GAME_COMMANDS.contains(&&**name));
        if is_for_a_game && refusal.is_for_want_of_a_game() {
            return self.back_to_puzzle().await?.ok_or(refusal);
        }
        let CommandError::Club(error) = &refusal else { return Err(refusal) };
        let Some((point, foul)) = error.foul() else { return Err(refusal) };
        let tables = self.games_here().await?;
        let table = tables.iter().find(|table| table.game().position().foul_at(point) == Some(foul)).ok_or(refusal)?;
        Ok(Reply::Private(views::foul(table.game().position(), point, foul, self.private_look())))
    }
}

fn find_command(name: &str) -> Answer<&'static dyn SlashCommand> {
    let subcommands = GROUPS.iter().flat_map(|group| group.subcommands);
    COMMANDS
        .iter()
        .chain(subcommands)
        .copied()
        .find(|command| command.name() == name)
        .ok_or(CommandError::UNKNOWN_INPUT)
}
