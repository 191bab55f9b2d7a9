use std::collections::VecDeque;
use std::sync::Arc;

use axum::Json;
use axum::http::{Method, StatusCode, Uri};

use super::*;
use crate::club::{ChannelId, Person, PlayerId, Venue, VenueKind};
use crate::store::discord::posts::Token;

/// A server that takes every request, but for the first few, which it refuses with these codes.
struct FakeDiscord {
    rest: Rest,
    requests: Arc<parking_lot::Mutex<Vec<String>>>,
}

impl FakeDiscord {
    async fn start(refusals: &[u64]) -> Self {
        let requests = Arc::new(parking_lot::Mutex::new(Vec::new()));
        let refusals = Arc::new(parking_lot::Mutex::new(VecDeque::from(refusals.to_vec())));
        let log = requests.clone();
        let answer = move |method: Method, uri: Uri, body: String| async move {
            let body: Value = serde_json::from_str(&body).unwrap_or_default();
            log.lock().push(match uri.path().rsplit('/').next() {
                Some("callback") => format!("callback {}", body["type"]),
                Some("@original") => format!("{method} original"),
                _ => "follow-up".into(),
            });
            match refusals.lock().pop_front() {
                Some(code) => (StatusCode::BAD_REQUEST, Json(json!({ "code": code }))),
                None => (StatusCode::OK, Json(json!({ "id": "50", "resource": { "message": { "id": "50" } } }))),
            }
        };
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let rest = Rest::new("token", Some(format!("http://{}", listener.local_addr().unwrap()))).unwrap();
        let router = axum::Router::new().fallback(answer);
        tokio::spawn(axum::serve(listener, router).into_future());
        Self { rest, requests }
    }

    /// One that will not find itself late, however slow the machine is.
    fn responder<'a>(&'a self, incoming: &'a Incoming) -> Responder<'a> {
        Responder { started: Instant::now() + Duration::from_secs(60), ..Responder::new(&self.rest, incoming) }
    }

    /// One whose time ran short before it had an answer.
    async fn deferred_responder<'a>(&'a self, incoming: &'a Incoming) -> Responder<'a> {
        let responder = self.responder(incoming);
        responder.defer_unless_answered().await;
        responder
    }

    fn requests(&self) -> Vec<String> {
        self.requests.lock().clone()
    }
}

/// A slash command, or with a source a press on that message.
fn interaction(source: Option<Source>) -> Incoming {
    Incoming {
        id: 1,
        token: Token("secret".into()),
        sent_at: 0,
        received_at: 0,
        person: Person { id: PlayerId(2), name: String::new() },
        locale: String::new(),
        venue: Venue { kind: VenueKind::Direct, channel: ChannelId(3), shard_key: 0, locale: String::new() },
        display_name: String::new(),
        in_thread: false,
        in_private_thread: false,
        parent_channel: None,
        manages_server: false,
        roles: Vec::new(),
        permissions: None,
        source,
        input: Input::Press(None, None),
    }
}

const BOARD: Source = Source { id: 40, is_private: false, is_v2: false };

#[tokio::test]
async fn the_first_answer_is_the_callback_and_the_next_a_follow_up() {
    let discord = FakeDiscord::start(&[]).await;
    let command = interaction(None);
    let responder = discord.responder(&command);
    assert!(responder.owes_answer().await);
    let first = responder.send(Placement::Public, Payload::text("one")).await.unwrap();
    responder.defer_unless_answered().await;
    let second = responder.send(Placement::Private, Payload::text("two")).await.unwrap();
    assert_eq!((first.id, first.is_original, second.is_original), (Some(50), true, false));
    assert_eq!(discord.requests(), ["callback 4", "follow-up"]);
    assert!(!responder.owes_answer().await);
}

#[tokio::test]
async fn a_public_answer_to_a_deferred_command_replaces_the_private_placeholder() {
    let discord = FakeDiscord::start(&[]).await;
    let command = interaction(None);
    let responder = discord.deferred_responder(&command).await;
    assert!(responder.owes_answer().await);
    assert!(!responder.send(Placement::Public, Payload::text("board")).await.unwrap().is_original);
    assert_eq!(discord.requests(), ["callback 5", "PATCH original", "follow-up", "DELETE original"]);
}

#[tokio::test]
async fn a_deferred_press_edits_its_message_and_can_no_longer_open_a_modal() {
    let discord = FakeDiscord::start(&[]).await;
    let press = interaction(Some(BOARD));
    let responder = discord.deferred_responder(&press).await;
    assert!(!responder.modal(json!({})).await.unwrap());
    assert_eq!(responder.send(Placement::InPlace, Payload::text("board")).await.unwrap().id, Some(BOARD.id));
    assert_eq!(discord.requests(), ["callback 6", "PATCH original"]);
}

#[tokio::test]
async fn a_message_of_the_other_kind_is_not_edited_but_followed() {
    let discord = FakeDiscord::start(&[]).await;
    let press = interaction(Some(Source { is_v2: true, ..BOARD }));
    let sent = discord.responder(&press).send(Placement::InPlace, Payload::text("board")).await.unwrap();
    assert_eq!((sent.id, discord.requests()), (Some(50), vec!["callback 4".into()]));
}

#[tokio::test]
async fn an_answer_that_is_refused_for_its_content_leaves_the_callback_to_another() {
    let discord = FakeDiscord::start(&[Failure::INVALID_BODY]).await;
    let press = interaction(Some(BOARD));
    let responder = discord.responder(&press);
    assert!(responder.send(Placement::InPlace, Payload::text("rich")).await.is_err());
    assert!(responder.was_refused() && responder.owes_answer().await);
    responder.send(Placement::InPlace, Payload::text("plain")).await.unwrap();
    assert_eq!(discord.requests(), ["callback 7", "callback 7"]);
}

#[tokio::test]
async fn nothing_is_sent_once_the_deferral_has_failed() {
    const UNKNOWN_INTERACTION: u64 = 10062;
    const UNKNOWN_WEBHOOK: u64 = 10015;
    let discord = FakeDiscord::start(&[UNKNOWN_INTERACTION, UNKNOWN_WEBHOOK]).await;
    let command = interaction(None);
    let responder = discord.deferred_responder(&command).await;
    assert!(!responder.owes_answer().await && responder.tell("late".into()).await.is_err());
    assert_eq!(discord.requests(), ["callback 5", "GET original"]);
}

#[tokio::test]
async fn a_refusal_of_a_repeat_does_not_write_over_the_answer_to_the_first_delivery() {
    let discord = FakeDiscord::start(&[Failure::ALREADY_ANSWERED]).await;
    let command = interaction(None);
    discord.deferred_responder(&command).await.tell("not done".into()).await.unwrap();
    assert_eq!(discord.requests(), ["callback 5", "GET original"]);
}
