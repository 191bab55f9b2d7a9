//! What a person does in a channel, and what they can expect to see.

use futures_util::future::BoxFuture;
use gomoku::game::{Color, Position, Size};
use gomoku::internal::sandbox::Upload;
use gomoku::notation::{parse_points, parse_rule};
use serde_json::Value;

use super::{Act, Answer, Id, Message, Rig, SECOND, World, button, tile};

/// A person in a channel.
#[derive(Clone, Copy)]
pub struct User<'a> {
    pub rig: &'a Rig,
    pub id: Id,
    pub channel: Id,
}

impl<'a> User<'a> {
    pub fn at(self, channel: Id) -> Self {
        Self { channel, ..self }
    }

    pub fn act(self, act: Act) -> BoxFuture<'a, Answer> {
        Box::pin(async move {
            let answer = self.rig.discord.act(self.id, self.channel, act.clone()).await;
            answer.unwrap_or_else(|error| {
                panic!("{error}: {act:?}\n{:?}\n{}", self.rig.discord.world().violations, self.rig.log())
            })
        })
    }

    pub async fn say(self, command: &str) -> Answer {
        self.act(Act::Command(command.into(), None)).await
    }

    pub async fn press(self, message: &Message, label: &str) -> Answer {
        self.act(pressing(message, label)).await
    }

    /// For an answer that may be deferred: waits for a new or changed message with this text.
    pub async fn act_until(self, act: Act, text: &str) -> Message {
        let look = |message: &Message| {
            (message.id, message.text(), labels(message), message.attachments.first().map(|file| file.id))
        };
        let before: Vec<_> = self.rig.discord.world().seen_by(self.id, self.channel).map(look).collect();
        self.act(act).await;
        let is_it = |message: &&Message| message.text().contains(text) && !before.contains(&look(message));
        self.rig.until(text, |world| world.seen_by(self.id, self.channel).rfind(is_it).cloned()).await
    }

    pub async fn say_until(self, command: &str, text: &str) -> Message {
        self.act_until(Act::Command(command.into(), None), text).await
    }

    pub async fn press_until(self, message: &Message, label: &str, text: &str) -> Message {
        self.act_until(pressing(message, label), text).await
    }

    /// Plays a point on the pad of a puzzle, an exercise or an analysis board, panning to it if need be.
    pub async fn tap_until(self, pad: &Message, point: &str, text: &str) -> Message {
        let mut pad = pad.clone();
        while !key_towards(&pad, point).is_ascii() {
            pad = self.press_until(&pad, &key_towards(&pad, point), "").await;
        }
        self.press_until(&pad, &point.to_uppercase(), text).await
    }

    /// Answers the form that a message's **Type a move** opens.
    pub async fn type_until(self, message: &Message, typed: &str, text: &str) -> Message {
        let label = if labels(message).contains(&"⌨".into()) { "⌨" } else { "Type a move" };
        self.fill_until(message, label, typed, text).await
    }

    /// Answers the form that a button opens.
    pub async fn fill_until(self, message: &Message, label: &str, typed: &str, text: &str) -> Message {
        self.act_until(self.filling(message, label, typed).await, text).await
    }

    /// Opens a button's form, and gives the act that answers it.
    pub async fn filling(self, message: &Message, label: &str, typed: &str) -> Act {
        let modal = self.press(message, label).await.data;
        Act::Submit { message: Some(message.clone()), modal, text: typed.into(), upload: None }
    }

    /// Plays a point on the pad, panning to it if need be.
    pub async fn tap(self, point: &str) -> Answer {
        loop {
            let (board, key) = (self.board(), key_towards(&self.board(), point));
            let answer = self.press(&board, &key).await;
            if key.is_ascii() {
                return answer;
            }
            answer.public();
        }
    }

    /// Challenges another as Black, and has both play these moves by command.
    pub async fn start_against(self, white: Self, options: &str, moves: &str) {
        let challenge = self.say(&format!("/challenge opponent:{} color:black {options}", white.id)).await.public();
        white.press(&challenge, "Accept").await.public();
        self.play_out(white, moves).await;
    }

    /// Has this player and then another seek with these options. Gives Black and White, once both have a board.
    pub async fn meet(self, other: Self, options: &str) -> (Self, Self) {
        let waiting = self.say(&format!("/seek {options}")).await.message.unwrap();
        let board = other.say(&format!("/seek {options}")).await.message.unwrap();
        self.rig.until("the board", |world| self.find_board(world).filter(|board| board.id > waiting.id)).await;
        if board.text().contains(&format!("⚫ <@{}>", other.id)) { (other, self) } else { (self, other) }
    }

    /// Presses a button of the menu of this player's board, on its first page or its second.
    pub async fn press_in_menu(self, label: &str) -> Answer {
        let mut menu = self.press(&self.board(), "⋯").await.private();
        if !labels(&menu).contains(&label.into()) {
            menu = self.press(&menu, "More").await.private();
        }
        self.press(&menu, label).await
    }

    /// Has this player and another take turns.
    pub async fn play_out(self, other: Self, moves: &str) {
        for (point, player) in moves.split_whitespace().zip([self, other].into_iter().cycle()) {
            player.say(&format!("/play {point}")).await.public();
        }
    }

    /// The link to the board in the browser that a command gives with `web:true`.
    pub async fn link(self, command: &str) -> String {
        links(&self.say(&format!("{command} web:true")).await.private()).remove(0)
    }

    /// The newest board of this person's in the channel.
    pub fn board(self) -> Message {
        self.find_board(&self.rig.discord.world()).expect("no board in the channel")
    }

    pub async fn board_showing(self, text: &str) -> Message {
        self.rig.until(text, |world| self.find_board(world).filter(|board| board.text().contains(text))).await
    }

    /// Waits for a message with this text, and gives the newest.
    pub async fn sees(self, text: &str) -> Message {
        self.rig
            .until(text, |world| world.seen_by(self.id, self.channel).rfind(|each| each.text().contains(text)).cloned())
            .await
    }

    pub fn count_seen(self, text: &str) -> usize {
        self.rig.discord.world().seen_by(self.id, self.channel).filter(|each| each.text().contains(text)).count()
    }

    /// The moves of this person's game, as the bot exports them.
    pub async fn moves(self) -> String {
        let file = self.say("/export format:moves").await.private().attachments.remove(0);
        assert!(file.filename.ends_with(".txt"));
        String::from_utf8(file.bytes()).unwrap().lines().last().unwrap().into()
    }

    pub fn find_board(self, world: &World) -> Option<Message> {
        let is_mine = |message: &&Message| is_board(message) && message.text().contains(&format!("<@{}>", self.id));
        world.seen_by(self.id, self.channel).rfind(is_mine).cloned()
    }
}

/// The label of the point's key, or else of the arrow that leads to it.
pub fn key_towards(pad: &Message, point: &str) -> String {
    let place = |label: &str| Some((label.bytes().next()?, label.get(1..)?.parse::<u8>().ok()?));
    let (target, labels) = (point.to_uppercase(), labels(pad));
    if labels.contains(&target) {
        return target;
    }
    let (index, (column, row)) = (0..).zip(&labels).find_map(|(index, label)| Some((index, place(label)?))).unwrap();
    let ((left, top), (x, y)) = ((column - index % 5, row + index / 5), place(&target).unwrap());
    let arrows = [(x < left, "◀"), (x > left + 4, "▶"), (y > top, "▲"), (y + 4 < top, "▼")];
    arrows.iter().find(|(needed, _)| *needed).expect("the point is taken").1.into()
}

/// The position as the alt text of a message's picture gives it.
pub fn position_of(message: &Message) -> Position {
    let text = message.attachments[0].description.clone().unwrap();
    let after = |start: &str| text.lines().find_map(|line| line.strip_prefix(start)).unwrap();
    let [black, white] = ["Black stones: ", "White stones: "].map(|start| parse_points(after(start)).unwrap());
    let to_move = if text.contains("Black to play") { Color::Black } else { Color::White };
    let rule = parse_rule(text.split(',').next().unwrap()).unwrap();
    Position::with_stones(rule, Size::STANDARD, &black, &white, to_move).unwrap()
}

/// The deadline on a board, which shows it to the second.
pub fn deadline(board: &Message) -> i64 {
    board.text().split_once("<t:").unwrap().1.split_once(":R>").unwrap().0.parse::<i64>().unwrap() * SECOND
}

pub fn seconds_left(rig: &Rig, board: &Message) -> i64 {
    (deadline(board) - rig.now()) / SECOND
}

pub fn is_board(message: &Message) -> bool {
    labels(message).iter().any(|label| label == "⋯")
}

/// A tile goes by the label that its named key has.
fn label(control: &Value) -> String {
    match tile(control) {
        Some("black" | "black_last") => return "⚫".into(),
        Some("white" | "white_last") => return "⚪".into(),
        Some(_) => {
            return button(control).as_object().unwrap().values().next().unwrap()[1].as_str().unwrap().to_uppercase();
        }
        None => {}
    }
    control["label"]
        .as_str()
        .or(control["placeholder"].as_str())
        .unwrap_or_default()
        .trim()
        .trim_end_matches('\u{fe0f}')
        .into()
}

pub fn labels(message: &Message) -> Vec<String> {
    message.controls().into_iter().map(label).collect()
}

/// Where a message's link buttons lead.
pub fn links(message: &Message) -> Vec<String> {
    let buttons = message.components.iter().filter_map(|row| row["components"].as_array()).flatten();
    buttons.filter_map(|button| button["url"].as_str()).map(String::from).collect()
}

pub fn control<'a>(message: &'a Message, wanted: &str) -> &'a Value {
    let found = message.controls().into_iter().find(|control| label(control) == wanted);
    found.unwrap_or_else(|| panic!("no {wanted} among {:?}", labels(message)))
}

/// A command with a file.
pub fn upload(command: &str, name: &str, content: impl Into<Vec<u8>>) -> Act {
    Act::Command(command.into(), Some(Upload { name: name.into(), bytes: content.into() }))
}

pub fn pressing(message: &Message, label: &str) -> Act {
    choosing(message, label, None)
}

/// Picks the option of a select whose label has this text.
pub fn picking(message: &Message, select: &str, option: &str) -> Act {
    let mut options = control(message, select)["options"].as_array().unwrap().iter();
    choosing(
        message,
        select,
        options.find(|each| each["label"].as_str().unwrap().contains(option)).unwrap()["value"].as_str(),
    )
}

pub fn choosing(message: &Message, label: &str, value: Option<&str>) -> Act {
    let custom_id = control(message, label)["custom_id"].as_str().unwrap().into();
    Act::Press { message: message.clone(), custom_id, value: value.map(String::from) }
}

pub trait Expect {
    fn public(self) -> Message;
    fn private(self) -> Message;
    /// Private, given in the callback itself, and naming this cause.
    fn refused(self, cause: &str);
}

impl Expect for Answer {
    #[track_caller]
    fn public(self) -> Message {
        let message = self.message.expect("the answer has no message");
        assert_eq!(message.private_to, None, "{}", message.text());
        message
    }

    #[track_caller]
    fn private(self) -> Message {
        let message = self.message.expect("the answer has no message");
        assert!(message.private_to.is_some(), "not private: {}", message.text());
        message
    }

    #[track_caller]
    fn refused(self, cause: &str) {
        assert_eq!(self.kind, 4);
        says(&self.private(), cause);
    }
}

#[track_caller]
pub fn says(message: &Message, text: &str) {
    assert!(message.text().contains(text), "expected {text:?} in {:?}", message.text());
}
