//! Following a tournament by what its channel shows.

use std::collections::BTreeMap;

use super::{Board, Expect, Id, Message, Rig, User, World};

/// A tournament's game, as its newest board shows it.
#[derive(Clone, Debug)]
pub struct Paired {
    pub black: Id,
    pub white: Id,
    pub board: Board,
    pub message: Message,
}

/// The running games of tournaments in a channel and its threads, oldest first.
pub fn paired_games(world: &World, channel: Id) -> Vec<Paired> {
    let is_here = |message: &&Message| {
        message.channel == channel
            || world.channels.get(&message.channel).is_some_and(|its| its.parent == Some(channel))
    };
    let read = |message: &Message| {
        let board = Board::read(message).filter(|_| message.text().contains('🏆'))?;
        let text = message.text();
        let mut players = text.split("<@").skip(1).filter_map(|rest| rest.split_once('>')?.0.parse().ok());
        let [black, white] = [(); 2].map(|()| players.next().unwrap_or(0));
        Some((board.game, Paired { black, white, board, message: message.clone() }))
    };
    let newest: BTreeMap<i64, Paired> = world.messages.values().filter(is_here).filter_map(read).collect();
    newest.into_values().filter(|game| !game.board.is_over).collect()
}

/// The label of a question's button that ends something.
pub fn red_label(question: &Message) -> Option<String> {
    let red = question.controls().into_iter().find(|control| control["style"] == 4)?;
    Some(red["label"].as_str()?.into())
}

impl Paired {
    pub fn players<'a>(&self, rig: &'a Rig) -> [User<'a>; 2] {
        [self.black, self.white].map(|id| rig.user(id).at(self.message.channel))
    }

    pub fn has(&self, player: Id) -> bool {
        [self.black, self.white].contains(&player)
    }

    /// Plays two moves, and ends it with this winner or in a draw.
    pub async fn finish(&self, rig: &Rig, winner: Option<Id>) {
        let [black, white] = self.players(rig);
        black.play_out(white, "h8 h9").await;
        for player in [black, white].into_iter().filter(|player| Some(player.id) != winner) {
            player.say(if winner.is_some() { "/resign" } else { "/draw" }).await.public();
        }
    }
}

impl User<'_> {
    /// Creates a tournament that these people join, and gives its post.
    pub async fn announce(self, options: &str, players: &[Id]) -> Message {
        let post = self.say(&format!("/tournament create {options}")).await.public();
        for &player in players {
            super::says(&self.rig.user(player).at(self.channel).press(&post, "Join").await.private(), "You are in");
        }
        post
    }

    /// Waits for so many running games of a round.
    pub async fn round(self, round: usize, count: usize) -> Vec<Paired> {
        self.games_showing(&format!("Round {round},"), count).await
    }

    /// Waits for so many running games of an arena, and gives the newest.
    pub async fn newest_of_arena(self, count: usize) -> Paired {
        self.games_showing("Arena,", count).await.remove(count - 1)
    }

    pub async fn games_showing(self, text: &str, count: usize) -> Vec<Paired> {
        let look = |world: &World| {
            let mut games = paired_games(world, self.channel);
            games.retain(|game| game.message.text().contains(text));
            (games.len() == count).then_some(games)
        };
        self.rig.until(&format!("{count} games with {text}"), look).await
    }

    pub async fn start_round(self, round: usize, count: usize) -> Vec<Paired> {
        super::says(&self.say("/tournament start").await.private(), "It has begun");
        self.round(round, count).await
    }

    /// Sends a `/tournament` subcommand that asks first, and presses the question's red button.
    pub async fn confirm(self, subcommand: &str) -> Message {
        let question = self.say(&format!("/tournament {subcommand}")).await.private();
        self.press(&question, &red_label(&question).expect("no red button")).await.private()
    }

    /// The rows of the export, without its header. The times differ from run to run, so they are checked and left out.
    pub async fn export_tournament(self) -> Vec<Vec<String>> {
        let file = self.say("/tournament export").await.private().attachments.remove(0);
        assert!(file.filename.ends_with(".csv"));
        let bytes = file.bytes();
        let mut reader = csv::Reader::from_reader(&bytes[..]);
        let columns = vec![
            "round",
            "black_id",
            "black",
            "white_id",
            "white",
            "black_points",
            "white_points",
            "moves",
            "forfeit",
            "seconds",
        ];
        assert_eq!(reader.headers().unwrap(), columns);
        let without_times = |mut row: Vec<String>| {
            let times = Vec::from_iter(row.pop().unwrap().split_whitespace().map(|time| time.parse::<f64>().unwrap()));
            assert_eq!(times.len(), row[7].split_whitespace().count());
            row
        };
        reader.deserialize().map(Result::unwrap).map(without_times).collect()
    }
}
