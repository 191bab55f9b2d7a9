//! The stand-in must itself be strict, or the other tests would prove little.

use gomoku::internal::sandbox::{Options, Sandbox, TOKEN};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

async fn status(rig: &Rig, method: Method, path: &str, body: Value, header: (&str, &str)) -> u16 {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let request = client.request(method, format!("{}{path}", rig.discord.url())).header(header.0, header.1);
    request.json(&body).send().await.unwrap().status().as_u16()
}

#[tokio::test(flavor = "multi_thread")]
async fn it_refuses_what_discord_would() {
    let rig = Rig::empty().await;
    let authorization = format!("Bot {TOKEN}");
    let send = async |method, path: &str, body| {
        // Slowly enough for the limit on a channel's messages.
        rig.jump(SECOND);
        status(&rig, method, &format!("/api/v10{path}"), body, ("authorization", &authorization)).await
    };
    let button = |id: usize| json!({ "type": 2, "style": 2, "label": "x", "custom_id": id.to_string() });
    let row = |ids: std::ops::Range<usize>| json!({ "type": 1, "components": ids.map(button).collect::<Value>() });
    let rows = |count: usize| (0..count).map(|index| row(5 * index..5 * index + 5)).collect::<Value>();
    let messages = format!("/channels/{GENERAL}/messages");
    assert_eq!(send(Method::POST, &messages, json!({ "flags": 1 << 15, "components": rows(6) })).await, 200);
    for body in [
        json!({ "components": rows(6) }),
        json!({ "flags": 1 << 15, "components": rows(7) }),
        json!({ "flags": 1 << 15, "components": rows(1), "content": "x" }),
        json!({ "components": [row(0..6)] }),
        json!({ "components": [row(0..1), row(0..1)] }),
        json!({ "content": "x".repeat(2001) }),
        json!({ "content": "x", "flags": 64 }),
    ] {
        assert_eq!(send(Method::POST, &messages, body.clone()).await, 400, "{body}");
    }
    if data_file("discord-openapi.json").is_some() {
        assert_eq!(send(Method::POST, &messages, json!({ "content": "x", "tts": "only the schema minds" })).await, 400);
    }

    let press = Act::Press { message: Message::default(), custom_id: "x".into(), value: None };
    let event = rig.discord.prepare(ONE, GENERAL, press).unwrap();
    let (id, token) = (event["id"].as_str().unwrap(), event["token"].as_str().unwrap());
    let (original, callback) =
        (format!("/webhooks/{BOT}/{token}/messages/@original"), format!("/interactions/{id}/{token}/callback"));
    let answer = json!({ "type": 4, "data": { "content": "x" } });
    assert_eq!(send(Method::PATCH, &original, json!({ "content": "y" })).await, 404);
    assert!(rig.discord.world().violations.drain(..).next_back().unwrap().contains("before its callback"));
    assert_eq!(
        [send(Method::POST, &callback, answer.clone()).await, send(Method::POST, &callback, answer).await],
        [204, 400]
    );
    assert_eq!(send(Method::PATCH, &original, json!({ "content": "y" })).await, 200);
    rig.jump(16 * MINUTE);
    assert_eq!(send(Method::PATCH, &original, json!({ "content": "z" })).await, 401);
}

#[tokio::test(flavor = "multi_thread")]
async fn it_answers_no_other_site() {
    let rig = Rig::empty().await;
    for (header, expected) in
        [(("origin", &*rig.discord.url()), 200), (("origin", "http://other.test"), 403), (("host", "other.test"), 403)]
    {
        assert_eq!(status(&rig, Method::GET, "/", Value::Null, header).await, expected);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_sandbox_that_is_kept_on_disk_forgets_old_messages_but_none_with_buttons() {
    let folder = tempfile::TempDir::new().unwrap();
    let options = Options { state_file: Some(folder.path().join("state.json")), ..Options::default() };
    let sandbox = Sandbox::start(options).await.unwrap();
    for id in 0..100 {
        let mut message = Message::default();
        message.id = id;
        message.components.extend((id == 0).then(|| json!({ "type": 2, "custom_id": "x" })));
        sandbox.change(|world| world.messages.insert(id, message));
    }
    assert!(sandbox.world().messages.keys().copied().eq([0].into_iter().chain(40..100)));
}
