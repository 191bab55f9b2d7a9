//! People who play at random, over a link that doubles, delays and reorders what they do.

use std::sync::Mutex;
use std::time::Duration;

use fastrand::Rng;
use gomoku::internal::sandbox::{CROWD, Channel};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::audit::{Record, Sent};
use crate::support::*;

/// Few, so that games which end together contend for the same ratings.
pub const PEOPLE: u64 = 6;
pub const SERVERS: u64 = 4;

/// How long anyone waits for an answer before they try something else.
const PATIENCE: Duration = Duration::from_millis(700);

/// The way from people in a channel to the bot.
pub struct Link<'a> {
    pub rig: &'a Rig,
    pub record: &'a Mutex<Record>,
    pub rng: Rng,
    pub channel: Id,
}

/// Two people in a channel; or one, and the bot.
struct Pair<'a> {
    link: Link<'a>,
    rng: Rng,
    people: [Id; 2],
    level: Option<u8>,
}

/// Plays in one channel after another. Each is left as it stands, so that no later move can mend a
/// board that the bot failed to.
pub async fn play(rig: &Rig, record: &Mutex<Record>, seed: u64, number: u64, over: &CancellationToken) {
    let mut rng = Rng::with_seed(seed * 1000 + number);
    for visit in (0..).take_while(|_| !over.is_cancelled()) {
        let (channel, server) = (CROWD + visit * 1000 + number, Some((1 + rng.u64(..SERVERS)) << 22));

        let black = rng.u64(..PEOPLE);
        let people = [black, (black + rng.u64(1..PEOPLE)) % PEOPLE].map(|person| CROWD + person);
        let level = [Some(1), Some(3), Some(8), None, None, None, None, None][rng.usize(..8)];
        let mut place = Channel { server, ..Channel::default() };
        if level.is_none() && rng.u8(..4) == 0 {
            place = Channel { members: people.into(), lacks_app: true, ..Channel::default() };
            rig.discord.world().installers.extend(people);
        }
        rig.discord.world().channels.insert(channel, place);
        let mut pair = Pair { link: Link { rig, record, rng: rng.fork(), channel }, rng: rng.fork(), people, level };
        for _ in (0..rng.u8(5..90)).take_while(|_| !over.is_cancelled()) {
            pair.step().await;
            sleep(Duration::from_millis(rng.u64(..300))).await;
        }
    }
}

impl Pair<'_> {
    async fn step(&mut self) {
        let running = self.link.newest(|message| Some((Board::read(message)?, message.clone())));
        let Some((board, message)) = running.filter(|(board, _)| !board.is_over) else { return self.start().await };
        let (mover, anyone) = (self.person(board.moves % 2), self.person(self.rng.clone().usize(..2)));
        let (tap, point) = random_tap(message.clone(), &mut self.rng);
        match (self.rng.u8(..100), point) {
            (0..12, Some(point)) => _ = self.link.send(mover, command(&format!("/play {point}")), Some(&point)).await,
            (12..24, point) => {
                // Two taps on the same board, which arrive the other way round.
                let earlier = self.link.prepare(mover, tap, point.as_deref());
                let (later, point) = random_tap(message, &mut self.rng);
                self.link.rig.discord.deliver(&self.link.prepare(mover, later, point.as_deref()));
                self.link.rig.discord.deliver(&earlier);
                tokio::time::timeout(PATIENCE, self.link.rig.discord.answer_to(&earlier)).await.ok();
            }
            (24..27, _) => _ = self.link.send(anyone, command("/undo"), Some("undo?")).await,
            (27..29, _) => _ = self.link.send(anyone, command("/draw"), Some("draw?")).await,
            (29..31, _) => _ = self.link.send(anyone, command("/resign"), Some("resign")).await,
            (31..33, _) => _ = self.link.send(anyone, command("/board"), None).await,
            (_, point) => match self.link.newest(|message| Some(press_on(message, "Accept"))).flatten() {
                Some(accept) if self.rng.bool() => _ = self.link.send(anyone, accept, None).await,
                _ => _ = self.link.send(mover, tap, point.as_deref()).await,
            },
        }
    }

    async fn start(&mut self) {
        let (rule, clock) = (["freestyle", "renju"][self.rng.usize(..2)], ["none", "1d"][self.rng.usize(..2)]);
        let level = self.level.map(|level| format!("level:{level}")).unwrap_or_default();
        let challenge = command(&format!("/challenge color:black rule:{rule} clock:{clock} {level}"));
        if let Some(accept) =
            self.link.send(self.people[0], challenge, None).await.and_then(|message| press_on(&message, "Accept"))
        {
            self.link.send(self.people[1], accept, None).await;
        }
    }

    fn person(&self, seat: usize) -> Id {
        self.people[if self.level.is_some() { 0 } else { seat }]
    }
}

impl Link<'_> {
    pub fn newest<T>(&self, read: impl Fn(&Message) -> Option<T>) -> Option<T> {
        // The channel is younger than the newest few thousand messages.
        let world = self.rig.discord.world();
        let recent = world.messages.values().rev().take(5000);
        recent.filter(|message| message.channel == self.channel && message.private_to.is_none()).find_map(read)
    }

    /// `action_word` is the word that would stand for it in the game's log.
    fn prepare(&self, person: Id, act: Act, action_word: Option<&str>) -> serde_json::Value {
        let event = self.rig.discord.prepare(person, self.channel, act).unwrap();
        let interaction = event["id"].as_str().unwrap().parse().unwrap();
        let sent = action_word.map(|action_word| Sent {
            interaction,
            person,
            channel: self.channel,
            action_word: action_word.into(),
        });
        self.record.lock().unwrap().sent.extend(sent);
        event
    }

    pub async fn send(&mut self, person: Id, act: Act, action_word: Option<&str>) -> Option<Message> {
        let (event, discord) = (self.prepare(person, act, action_word), self.rig.discord.clone());
        let delays = match self.rng.u8(..20) {
            0 => vec![0, 0],
            1 => vec![0, self.rng.u64(..2000)],
            2 => vec![self.rng.u64(..1500)],
            _ => vec![0],
        };
        for delay in delays {
            let (event, discord) = (event.clone(), discord.clone());
            tokio::spawn(async move {
                sleep(Duration::from_millis(delay)).await;
                discord.deliver(&event);
            });
        }
        tokio::time::timeout(PATIENCE, discord.answer_to(&event)).await.ok()?.ok()?.message
    }
}

pub fn command(text: &str) -> Act {
    Act::Command(text.into(), None)
}
