//! Presses one choice in Discord or on a page, and holds the bot to the laws.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sqlx::AnyConnection;

use super::effects::{Consequence, Snapshot, stated_in};
use super::texts::Texts;
use crate::support::*;

/// A choice that a screen has offered to someone.
#[derive(Clone)]
pub struct Offered {
    pub player: Id,
    /// All that they had read when they pressed it.
    pub shown: String,
    pub press: Press,
}

#[derive(Clone)]
pub enum Press {
    InDiscord(Box<Act>),
    /// With the page's link.
    OnPage(String, Value),
}

/// What came back.
#[derive(Default)]
struct Reply {
    text: String,
    message: Option<Message>,
    /// The yes of a question.
    yes: Option<Offered>,
}

pub struct Walker<'a> {
    pub rig: &'a Rig,
    pub rng: fastrand::Rng,
    pub texts: Texts,
    pub database: AnyConnection,
    /// Every choice that has been offered, to be pressed late.
    pub earlier: Vec<Offered>,
    pub seen: BTreeSet<Consequence>,
}

/// Buttons that leave the subject, open a form, or start work that takes seconds.
const NOT_WALKED: [&str; 15] = [
    "Share",
    "Name",
    "settings",
    "help",
    "type",
    "post_replay",
    "bring",
    "review",
    "link",
    "play_on",
    "try_again",
    "beside",
    "open_board",
    "pick_friend",
    "Import",
];

fn sentence(pieces: &Value) -> String {
    pieces.as_array().unwrap().iter().map(|piece| piece.as_str().unwrap_or("(a time)")).collect()
}

impl Walker<'_> {
    /// The choices on a message, a select's options among them, but for the keys of a pad.
    pub fn choices_in(&self, message: &Message, player: Id) -> Vec<Offered> {
        self.texts.check_whole(&message.text());
        let mut offered = Vec::new();
        for control in message.controls().into_iter().filter(|control| control["disabled"] != true) {
            let custom_id = control["custom_id"].as_str().unwrap();
            let options = control["options"].as_array().cloned().unwrap_or_else(|| vec![control.clone()]);
            for option in
                options.iter().filter(|_| !NOT_WALKED.iter().chain(&["tap"]).any(|name| custom_id.contains(name)))
            {
                let (label, value) = (option["label"].as_str().unwrap(), option["value"].as_str().map(String::from));
                self.texts.check_whole(label);
                let press = Press::InDiscord(
                    Act::Press { message: message.clone(), custom_id: custom_id.into(), value }.into(),
                );
                offered.push(Offered { player, shown: format!("{}\n{label}", message.text()), press });
            }
        }
        offered
    }

    /// The choices on the page of a link, as it stands now, and its screen.
    pub async fn choices_at(&self, link: &str, player: Id) -> (Vec<Offered>, Value) {
        let screen = Page::open(link).await.screen;
        (self.choices_on(&screen, link, player), screen)
    }

    pub fn choices_on(&self, screen: &Value, link: &str, player: Id) -> Vec<Offered> {
        let lines: Vec<String> = screen["lines"].as_array().unwrap().iter().map(sentence).collect();
        lines.iter().for_each(|line| self.texts.check_for_page(line));
        let study = ["lines", "moments", "editing"].map(|part| &screen["study"][part]);
        let lists = [&screen["buttons"], &screen["menu"]].into_iter().chain(study);
        let offer = |button: &Value| {
            let words = [&button["label"], &button["question"]].into_iter().filter_map(Value::as_str);
            let shown = words.inspect(|words| self.texts.check_for_page(words)).collect::<Vec<_>>().join("\n");
            Offered { player, shown, press: Press::OnPage(link.into(), button["request"].clone()) }
        };
        // A new link for spectators would in time push out the links that the walk uses.
        lists
            .filter_map(Value::as_array)
            .flatten()
            .filter(|button| button["request"]["type"] != "share")
            .map(offer)
            .collect()
    }

    /// Presses one of the choices that are on offer now, answers any question, and presses it again. Gives the message
    /// that Discord answered with.
    pub async fn press_one_of(&mut self, mut offered: Vec<Offered>) -> Option<Message> {
        self.earlier.extend(offered.clone());
        self.rng.shuffle(&mut offered);
        let mut choice = offered.pop()?;
        loop {
            // Most of the time a game is not given up, so that the walk gets further into it.
            if self.texts.says(&choice.shown, &["ask-resign", "ask-call-off"]) && self.rng.u8(..4) > 0 {
                return None;
            }
            let (reply, happened, after) = self.press(&choice).await;
            // The bot may decline a draw, and that is its answer.
            let refusal = self.texts.refusal_in(&reply.text).filter(|&key| key != "refused-bot-plays-on");
            assert_eq!(refusal, None, "an offered choice was refused: {:?}", choice.shown);
            if let Some(yes) = reply.yes {
                assert_eq!(happened, BTreeSet::new(), "it was done before the answer: {:?}", choice.shown);
                self.earlier.push(yes.clone());
                choice = yes;
                continue;
            }
            let questions = [
                "ask-resign",
                "ask-call-off",
                "ask-give-up",
                "ask-leave-puzzle",
                "ask-pass",
                "ask-accept-draw",
                "ask-accept-undo",
            ];
            if self.texts.says(&choice.shown, &questions) {
                assert_eq!(
                    happened,
                    stated_in(&choice.shown, &self.texts),
                    "not what its question said: {:?}",
                    choice.shown
                );
            }
            assert_eq!(self.press(&choice).await.2, after, "a second press did more: {:?}", choice.shown);
            return reply.message;
        }
    }

    /// Presses a choice that was offered at some earlier time. It may be refused.
    pub async fn press_late(&mut self) {
        // The newest are the likeliest to be about something that still runs.
        if let Some(choice) = self.rng.choice(&self.earlier[self.earlier.len().saturating_sub(25)..]).cloned() {
            // A phone can go on showing a message that the bot has removed.
            if let Press::InDiscord(act) = &choice.press
                && let Act::Press { message, .. } = &**act
            {
                self.rig.discord.world().messages.entry(message.id).or_insert_with(|| message.clone());
            }
            self.press(&choice).await;
        }
    }

    /// Whatever is pressed, and whenever, it must do no more than its screen said.
    async fn press(&mut self, choice: &Offered) -> (Reply, BTreeSet<Consequence>, Snapshot) {
        let before = self.snapshot(choice.player).await;
        let reply = match &choice.press {
            Press::InDiscord(act) => self.press_in_discord(choice.player, *act.clone()).await,
            Press::OnPage(link, request) => self.press_on_page(choice.player, link, request).await,
        };
        let after = self.snapshot(choice.player).await;
        let happened = after.consequences_since(&before);
        assert!(
            happened.is_subset(&stated_in(&choice.shown, &self.texts)),
            "{happened:?} came unsaid from {:?}",
            choice.shown
        );
        self.seen.extend(&happened);
        (reply, happened, after)
    }

    /// Waits for the bot's move first, since that is no doing of a press.
    pub async fn snapshot(&mut self, player: Id) -> Snapshot {
        self.rig.until_count("SELECT COUNT(*) FROM due WHERE job = 'think'", |count| count == 0).await;
        Snapshot::of(player, &mut self.database).await
    }

    /// The message that answers an act, once it is no placeholder.
    pub async fn answer_to(&self, player: Id, act: Act) -> Option<Message> {
        let is_placeholder = |message: &Message| message.text().ends_with("gomoku is thinking…");
        const DEFERRED_UPDATE: u64 = 6;
        let answer = self.rig.user(player).act(act).await;
        let message = answer.message.filter(|_| answer.kind != DEFERRED_UPDATE)?;
        let filled = |world: &World| {
            Some(world.messages.get(&message.id).cloned()).filter(|now| !now.as_ref().is_some_and(is_placeholder))
        };
        if is_placeholder(&message) { self.rig.until("an answer", filled).await } else { Some(message) }
    }

    async fn press_in_discord(&self, player: Id, act: Act) -> Reply {
        let Some(message) = self.answer_to(player, act).await else { return Reply::default() };
        let choices = self.choices_in(&message, player);
        let is_question = choices.len() == 2 && red_label(&message).is_some();
        let yes = choices.into_iter().next().filter(|_| is_question);
        Reply {
            text: if message.controls().is_empty() { message.text() } else { String::new() },
            message: Some(message),
            yes,
        }
    }

    async fn press_on_page(&self, player: Id, link: &str, request: &Value) -> Reply {
        let mut page = Page::open(link).await;
        page.send(request.clone()).await;
        // Requests are answered in order, so the refusal of this one marks the end of the other's answer.
        page.send(json!({ "type": "no such request" })).await;
        let mut reply = Reply::default();
        loop {
            let message = tokio::time::timeout(PATIENCE, page.next()).await.unwrap().unwrap();
            if message["type"] == "screen" {
                self.choices_on(&message, link, player);
            } else if message["type"] == "question" {
                reply.yes = Some(Offered {
                    player,
                    shown: message["question"].as_str().unwrap().into(),
                    press: Press::OnPage(link.into(), message["request"].clone()),
                });
            } else if message["type"] == "error" {
                let text = sentence(&message["message"]);
                self.texts.check_for_page(&text);
                if self.texts.says(&text, &["net-bad-request"]) {
                    return reply;
                }
                reply.text = text;
            }
        }
    }
}
