//! Acting in a running game, by a command or by a button.

use super::reply::{Answer, Reply};
use crate::club::{BoardPlace, GameAct, GameIntent, Intent, SeenGame, StoredGame};
use crate::discord::api::MenuPage;
use crate::discord::delivery::{Change, Content, Context};
use crate::discord::views::{self, Look, Message, markup};
use crate::screens::{Language, game_choices};

impl Context<'_> {
    /// Does a turn that was typed for the game as the person saw it.
    pub async fn type_turn(&self, stored: &StoredGame, seen: SeenGame, text: &str) -> Answer<StoredGame> {
        let act = game_choices::typed_turn(stored, self.me(), text, self.language())?;
        Ok(self.bot.club.act_in_game(self.asker(), seen.typed(act)).await?)
    }

    /// The game, if it is this person's turn in the position that they saw.
    pub async fn game_to_move(&self, seen: SeenGame) -> Answer<StoredGame> {
        let stored = self.bot.club.game(seen.game).await?;
        self.asker().mover_in(&stored, seen)?;
        Ok(stored)
    }

    /// The question which game a typed act is for, unless that is plain.
    pub async fn ask_where(&self, act: GameAct) -> Answer<Option<Reply>> {
        self.ask_which_game(|stored| Intent::Game(SeenGame::of(stored).typed(act)).into()).await
    }

    pub async fn act_by_command(&self, act: GameAct) -> Answer {
        if let Some(question) = self.ask_where(act).await? {
            return Ok(question);
        }
        let intent = SeenGame::of(&self.running_game().await?).typed(act);
        self.act(intent, Change::Reposted(Vec::new())).await
    }

    /// For a press on a message other than the board. An answer to an offer replaces that message's text.
    pub async fn act_by_button(&self, intent: GameIntent) -> Answer {
        if intent.act == GameAct::GiveTime && self.is_in_menu() {
            // The menu stays, since time is often given more than once.
            let stored = self.bot.club.act_in_game(self.asker(), intent).await?;
            let menu = views::menu(&stored, MenuPage::First, self.me(), [None, None], self.language());
            return Ok(self.show(&stored, Change::Aside(Some(menu))));
        } else if !matches!(intent.act, GameAct::Accept | GameAct::Decline) || self.is_in_menu() {
            return self.act(intent, Change::Aside(None)).await;
        }
        let before = self.bot.club.game(intent.seen.game).await?;
        let language = self.bot.look_of(&before, self.place_in(&before)).await?.language;
        let answered = before.game().offer().zip(before.seat_of(self.me())).map(|(offer, seat)| {
            Message::new(markup(game_choices::answered(&before, offer, seat, intent.act, language)))
                .naming_players(&before)
        });
        self.act(intent, Change::Aside(answered)).await
    }

    /// Whether an act's button was on a private message that is no board, such as a game's menu.
    pub fn is_in_menu(&self) -> bool {
        self.incoming.source.is_some_and(|source| source.is_private && !source.is_v2)
    }

    /// A new offer gets a message of its own. Anything else is shown as `change`.
    async fn act(&self, intent: GameIntent, change: Change) -> Answer {
        let stored = self.bot.club.act_in_game(self.asker(), intent).await?;
        let place = self.place_in(&stored);
        let is_new = matches!(intent.act, GameAct::Undo | GameAct::Draw);
        // An opponent who plays from elsewhere is asked there.
        let Some(offer) = stored.game().offer().filter(|offer| is_new && place.seats[!offer.by]) else {
            return Ok(self.show(&stored, change));
        };
        let message = views::offer(&stored, place, offer, self.public_language_of(place)).ping(self.others_at(&stored));
        Ok(self.show(&stored, Change::Asked(Content::Offer { number: offer.number }, message)))
    }

    pub fn public_language_of(&self, place: &BoardPlace) -> Language {
        Look::public(&place.venue, &self.server, &self.personal).language
    }
}
