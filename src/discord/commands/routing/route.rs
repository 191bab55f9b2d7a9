//! From an interaction to its handler.

use super::tap::PlainTap;
use crate::club::{ClubError, GameIntent, Intent};
use crate::discord::api::{Input, MenuPage};
use crate::discord::commands::common::{Answer, Button, Command, Context, Message, Reply, views};
use crate::discord::commands::{COMMANDS, GROUPS, play};
use crate::discord::views::layout;
use crate::game::{self, IllegalMove};
use crate::screens::Refusal;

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

    fn is_game_command(&self) -> bool {
        matches!(&self.incoming.input, Input::Command(name, _) if GAME_COMMANDS.contains(&&**name))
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
        if self.is_game_command() || self.pressed_board().is_some() {
            self.note_arrival().await?;
        }
        match &self.incoming.input {
            Input::Command(name, arguments) => {
                self.note_reachability().await?;
                (find_command(name)?.run)(self, arguments).await
            }
            Input::Autocomplete { command, typed, .. } if command == play::COMMAND.name => {
                Ok(Reply::Choices(play::suggest(self, typed).await?))
            }
            Input::Autocomplete { command, option, typed } => {
                Ok(Reply::Choices(find_command(command)?.suggest(option, typed, self.language())))
            }
            Input::Press(Some(button), value) => self.press(button, value.as_deref().unwrap_or_default()).await,
            Input::Submit(Some(button), text, file) => self.submit(button, text, file.as_ref()).await,
            Input::Press(None, _) | Input::Submit(None, ..) => self.redraw_pressed().await,
        }
    }

    /// Some refusals have more to show than words: a question, a foul's picture, or the puzzle that is being solved.
    async fn explain(&self, refusal: Refusal) -> Answer {
        let wants_a_game = matches!(refusal, Refusal::NoGame(_))
            || matches!(refusal, Refusal::Club(ClubError::Refused(game::Refusal::Illegal(IllegalMove::GameOver))));
        if self.is_game_command() && wants_a_game {
            return self.back_to_puzzle().await?.ok_or(refusal);
        }
        let Refusal::Club(error) = &refusal else { return Err(refusal) };
        if let ClubError::MustAsk(intent) = error {
            // A puzzle takes its question's place, and a message cannot change its kind.
            let is_v2 = matches!(**intent, Intent::Puzzles(_));
            if let (Intent::Game(GameIntent { seen, .. }), true) = (&**intent, self.is_in_menu()) {
                let back = Button::InMenu(seen.game, MenuPage::First);
                let question =
                    layout::ask_before(*intent.clone(), back, self.language()).ok_or(Refusal::UNKNOWN_INPUT)?;
                return Ok(Reply::Update(question.over(self.menu(seen.game, MenuPage::First).await?)));
            }
            let question = layout::ask_before(*intent.clone(), Button::Dismiss, self.language()).ok_or(refusal)?;
            return Ok(match self.incoming.source {
                // It replaces an earlier question, but no board.
                Some(source) if !source.is_v2 && !is_v2 => self.private_or_in_place(question),
                _ => Reply::Private(Message { is_v2, ..question }),
            });
        }
        let Some((point, foul)) = error.foul() else { return Err(refusal) };
        let games = self.games_here().await?;
        let stored =
            games.iter().find(|stored| stored.game().position().foul_at(point) == Some(foul)).ok_or(refusal)?;
        Ok(Reply::note(views::foul(stored.game().position(), point, foul, self.private_look())))
    }
}

fn find_command(name: &str) -> Answer<&'static Command> {
    let subcommands = GROUPS.iter().flat_map(|group| group.subcommands);
    COMMANDS.iter().chain(subcommands).find(|command| command.name == name).ok_or(Refusal::UNKNOWN_INPUT)
}
