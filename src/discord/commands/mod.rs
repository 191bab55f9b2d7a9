//! What each command and button does. A handler returns a reply or a refusal, and sends nothing.

mod challenge;
mod coach;
mod definitions;
mod dispatch;
mod play;
mod records;
mod refusal;
mod registration;
mod settings;
mod stats;
mod suggest;
mod tap;

use refusal::Refusal;
use serde_json::Value;
use tap::PlainTap;

use super::api::button::{Button, Deed, Seen};
use super::api::incoming::{Arguments, Input};
use super::delivery::context::Context;
use super::delivery::publish::Change;
use super::views;
use super::views::message::Message;
use crate::club::{ClubError, GameId, Request, Table};
use crate::coach::lessons::Lesson;

pub use registration::register;

pub enum Reply {
    Private(Message),
    Public(Message),
    /// In place of the message that was pressed.
    Update(Message),
    /// Removes the message that was pressed.
    Dismiss,
    /// Says and changes nothing.
    Acknowledge,
    Modal(Value),
    Choices(Vec<(String, String)>),
    /// Something happened to a game or a challenge.
    Shown(GameId, Change),
}

type Answer<T = Reply> = Result<T, Refusal>;

impl Context<'_> {
    /// None if the interaction has been answered before.
    async fn route(&self) -> Answer<Option<Reply>> {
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
        if let Input::Autocomplete(..) = self.incoming.input {
            return Ok(false);
        }
        // Even if this write is in doubt, what the person asked for has not been begun.
        Ok(!self.bot.club.first_sight(self.incoming.id).await.map_err(ClubError::internal)?)
    }

    async fn dispatch(&self) -> Answer {
        match &self.incoming.input {
            Input::Command(name, arguments) => self.command(name, arguments).await,
            Input::Autocomplete(option, typed) => Ok(Reply::Choices(self.suggest(option, typed).await?)),
            Input::Press(Some(button), value) => self.press(button, value.as_deref().unwrap_or_default()).await,
            Input::Submit(Some(Button::Type(seen, on_board)), text) => self.typed(*seen, *on_board, text).await,
            Input::Submit(Some(Button::PuzzleType(go)), text) => self.try_puzzle(*go, Some(text)).await,
            Input::Press(..) | Input::Submit(..) => Err(Refusal::UNKNOWN_INPUT),
        }
    }

    async fn command(&self, name: &str, arguments: &Arguments) -> Answer {
        match name {
            "challenge" => self.challenge(arguments).await,
            "play" => self.play(arguments.text("at").unwrap_or_default()).await,
            "board" => self.board(arguments.flag("text") == Some(true)).await,
            "resign" => self.deed_by_command(Deed::Resign).await,
            "undo" => self.deed_by_command(Deed::Undo).await,
            "draw" => self.deed_by_command(Deed::Draw).await,
            "pass" => self.deed_by_command(Deed::Pass).await,
            "resume" => self.resume().await,
            "replay" => Ok(self.post_replay(&self.latest_game().await?)),
            "history" => Ok(Reply::Private(self.history(0).await?)),
            "export" => self.export(&self.latest_game().await?, arguments.text("format").unwrap_or("moves")),
            "import" => self.import(arguments).await,
            "stats" => self.stats(arguments).await,
            "leaderboard" => Ok(Reply::Public(self.leaderboard(self.rule(arguments)?, 0).await?)),
            "settings" => self.change_settings(arguments).await,
            "forget" => Ok(Reply::Private(views::ask_forget(self.language()))),
            "review" => self.review(&self.latest_game().await?).await,
            "hint" => self.hint(self.running_game().await?.id, None).await,
            "puzzle" => self.deal_puzzle(Some(arguments)).await,
            "help" => Ok(Reply::Private(self.help(self.rule(arguments)?, Lesson::Five))),
            _ => Err(Refusal::UNKNOWN_INPUT),
        }
    }

    async fn press(&self, button: &Button, value: &str) -> Answer {
        match *button {
            Button::AcceptChallenge(id) => self.accept(id).await,
            Button::DeclineChallenge(id) => self.decline(id).await,
            Button::WithdrawChallenge(id) => self.withdraw(id).await,
            Button::Rematch(id) => self.rematch(id).await,
            Button::Tap(seen, ref point) => self.tap(seen, point).await,
            Button::Confirm(seen, ref point) => self.confirm(seen, point).await,
            Button::DropGhost(id) => Ok(Reply::Shown(self.visible(id).await?.id, Change::Aside(None))),
            Button::Pan(seen, arrow) => self.pan(seen, arrow).await,
            Button::Type(seen, _) => self.ask_point(seen, button).await,
            Button::Menu(id) => Ok(Reply::Private(views::menu(&self.visible(id).await?, self.me(), self.language()))),
            Button::Do(seen, deed) => self.deed_from_menu(seen, deed).await,
            Button::AskResign(seen) => self.ask_resign(seen).await,
            Button::CallOff(seen) => self.call_off(seen).await,
            Button::Answer(id, offer, accepted) => self.answer_offer(id, offer, accepted).await,
            Button::Bring(id) => self.bring(&self.bot.club.table(id).await?).await,
            Button::TextBoard(id) => Ok(Reply::Private(views::text_board(&self.visible(id).await?, self.language()))),
            Button::Export(id, ref format) => self.export(&self.visible(id).await?, format),
            Button::PostReplay(id) => Ok(self.post_replay(&self.visible(id).await?)),
            Button::Replay(id) => Ok(Reply::Private(self.step(id, None).await?)),
            Button::Step(moment, _) => Ok(Reply::Update(self.step(moment.0, Some(moment.1)).await?)),
            Button::PlayOn(moment) => self.offer_play_on(moment).await,
            Button::PlayOnLevel(moment) => self.play_on(moment, challenge::Opponent::of_level(value)?).await,
            Button::PlayOnPerson(moment) => self.play_on(moment, self.opponent_by_id(value)?).await,
            Button::PlayOnBot(moment) => self.play_on(moment, self.default_bot()).await,
            Button::PlayOnAnyone(moment) => self.play_on(moment, challenge::Opponent::Anyone).await,
            Button::History(page) => Ok(Reply::Update(self.history(page).await?)),
            Button::Leaders(ref rule, page) => {
                Ok(Reply::Update(self.leaderboard(crate::notation::parse_rule(rule)?, page).await?))
            }
            Button::Set(switch, on) => self.flip(switch, on).await,
            Button::Settings => Ok(Reply::Private(self.settings_panel())),
            Button::Choose(seen, ref word) => self.choose(seen, word).await,
            Button::Review(id) => self.review(&self.visible(id).await?).await,
            Button::AskHint(id) => self.hint(id, None).await,
            Button::Hint(Seen(id, position)) => self.hint(id, Some(position)).await,
            Button::Lesson(ref rule, ref lesson) => self.lesson(rule, lesson),
            Button::Puzzle(key) => self.open_puzzle(key).await,
            Button::NextPuzzle => self.deal_puzzle(None).await,
            Button::PuzzleTap(go, ref point) => self.try_puzzle(go, Some(point)).await,
            Button::PuzzlePan(go, _, ref corner) => self.redraw_puzzle(go.0, Some(corner)).await,
            Button::PuzzleType(_) => Ok(self.ask_puzzle_point(button)),
            Button::AskGiveUp(key) => self.ask_give_up(key).await,
            Button::GiveUp(go) => self.try_puzzle(go, None).await,
            Button::KeepSolving(key) => self.redraw_puzzle(key, None).await,
            Button::Help => Ok(Reply::Private(self.help(self.server.rule(), Lesson::Five))),
            Button::Forget => self.forget().await,
            Button::Dismiss => Ok(Reply::Dismiss),
        }
    }

    /// The game whose board was pressed, if it was a board.
    pub fn pressed_board(&self) -> Option<GameId> {
        match self.incoming.input {
            Input::Press(
                Some(Button::Tap(Seen(id, _), _) | Button::Pan(Seen(id, _), _) | Button::Choose(Seen(id, _), _)),
                _,
            ) => Some(id),
            Input::Press(Some(Button::Type(Seen(id, _), true)), _) => Some(id),
            _ => None,
        }
    }

    fn request(&self, game: GameId, position: Option<u32>) -> Request {
        let (sent_at, received_at) = (self.incoming.sent_at(), self.incoming.received_at);
        Request { game, player: self.me(), sent_at, received_at, position, offer: None }
    }

    /// A game that this person may look at: their own, or one in this server.
    async fn visible(&self, id: GameId) -> Answer<Table> {
        let table = self.bot.club.table(id).await?;
        let is_here = table.venue.server.is_some() && table.venue.server == self.incoming.venue.server;
        if is_here || table.seat_of(self.me()).is_some() { Ok(table) } else { Err(ClubError::NotYourGame.into()) }
    }

    async fn running_game(&self) -> Answer<Table> {
        match self.bot.club.archive().running_game(self.me(), self.incoming.venue.channel).await? {
            Some(table) => Ok(table),
            None => Err(match (self.games_elsewhere().await?.first(), self.latest_game().await) {
                (None, Ok(last)) if !last.is_import() => ClubError::GAME_OVER.into(),
                (elsewhere, _) => Refusal::NoGame(elsewhere.map(|table| table.venue.channel)),
            }),
        }
    }

    /// The person's running game in this channel, or else their last one here.
    async fn latest_game(&self) -> Answer<Table> {
        match self.bot.club.archive().latest_game(self.me(), &self.incoming.venue).await? {
            Some(table) => Ok(table),
            None => Err(Refusal::NoGame(self.games_elsewhere().await?.first().map(|table| table.venue.channel))),
        }
    }

    /// The person's running games in this server's other channels.
    async fn games_elsewhere(&self) -> Answer<Vec<Table>> {
        let (mut tables, here) = (self.bot.club.archive().running_games(self.me()).await?, &self.incoming.venue);
        tables.retain(|table| table.venue.server == here.server && table.venue.channel != here.channel);
        Ok(tables)
    }

    /// Whether the server lets games start here. A thread counts as its channel.
    fn check_channel(&self) -> Answer<()> {
        let parent = self.incoming.parent_channel.filter(|_| self.incoming.in_thread);
        let allowed = &self.server.channels;
        if allowed.is_empty() || allowed.contains(&parent.unwrap_or(self.incoming.venue.channel)) {
            Ok(())
        } else {
            Err(Refusal::WrongChannel(allowed.clone()))
        }
    }

    /// The command's `rule`, or else the server's.
    fn rule(&self, arguments: &Arguments) -> Answer<crate::game::Rule> {
        Ok(arguments.text("rule").map_or(Ok(self.server.rule()), crate::notation::parse_rule)?)
    }
}
