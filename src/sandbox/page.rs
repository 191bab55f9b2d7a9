//! The web page, and what it asks the stand-in. Ids go as text, since they outgrow JavaScript's numbers.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::typing::Completion;
use super::world::list;
use super::{Act, Channel, Id, Message, PLAYERS, Refuses, SERVER, Sandbox, Upload, World};

const LONG_POLL: Duration = Duration::from_secs(20);

/// As on Discord.
const LONGEST_NAME: usize = 32;

const FILES: [(&str, &str, &[u8]); 9] = [
    ("/", "text/html; charset=utf-8", include_bytes!("page/index.html")),
    ("/style.css", "text/css", include_bytes!("page/style.css")),
    ("/app.js", "text/javascript", include_bytes!("page/app.js")),
    ("/log.js", "text/javascript", include_bytes!("page/log.js")),
    ("/parts.js", "text/javascript", include_bytes!("page/parts.js")),
    ("/setup.js", "text/javascript", include_bytes!("page/setup.js")),
    ("/message.js", "text/javascript", include_bytes!("page/message.js")),
    ("/markdown.js", "text/javascript", include_bytes!("page/markdown.js")),
    ("/label.otf", "font/otf", include_bytes!("../../fonts/Inter-SemiBold.otf")),
];

pub(super) fn routes() -> Router<Arc<Sandbox>> {
    let router = FILES.into_iter().fold(Router::new(), |router, (path, kind, bytes)| {
        let headers = [(header::CONTENT_TYPE, kind), (header::CONTENT_SECURITY_POLICY, "default-src 'self'")];
        router.route(path, get(async move || (headers, bytes)))
    });
    router
        .route("/page/view", get(view))
        .route("/page/act", post(act))
        .route("/page/setup", post(set_up))
        .route("/emojis/{id}", get(emoji))
        .route("/attachments/{id}/{name}", get(attachment))
}

#[derive(Deserialize)]
struct Viewer {
    user: Id,
    channel: Id,
    /// The revision that the page has. The response waits for a different one.
    seen: Option<u64>,
}

impl Viewer {
    /// The first one, if the channel is in none.
    fn server(&self, world: &World) -> Id {
        world.channels.get(&self.channel).and_then(Channel::server_id).unwrap_or(SERVER)
    }
}

async fn view(State(sandbox): State<Arc<Sandbox>>, Query(viewer): Query<Viewer>) -> Json<Value> {
    let mut revisions = sandbox.revision.subscribe();
    tokio::time::timeout(LONG_POLL, revisions.wait_for(|&revision| Some(revision) != viewer.seen)).await.ok();
    let revision = *revisions.borrow();
    let world = sandbox.world();
    let message = |message: &Message| {
        let files = message.attachments.iter().map(|file| {
            json!({ "url": format!("/attachments/{}/{}", file.id, file.filename), "name": file.filename, "alt": file.description })
        });
        json!({
            "id": message.id.to_string(), "content": message.content, "components": message.components,
            "files": files.collect::<Value>(), "isPrivate": message.private_to.is_some(),
            "isPing": message.pinged.contains(&viewer.user),
        })
    };
    let channels = world.channels.iter().filter(|(_, channel)| channel.is_open_to(viewer.user));
    let last_ping = world.messages.values().rfind(|message| message.pinged.contains(&viewer.user));
    Json(json!({
        "revision": revision,
        "lastPing": last_ping.map(|message| json!({ "id": message.id.to_string(), "channel": message.channel.to_string() })),
        "isConnected": world.connections > 0 && !world.commands.is_empty(),
        "players": PLAYERS.map(|id| id.to_string()),
        "setup": Setup::of(&world, &viewer),
        "names": world.names,
        "channels": channels.map(|(id, channel)| json!({ "id": id.to_string(), "name": channel.name })).collect::<Value>(),
        "messages": world.seen_by(viewer.user, viewer.channel).map(message).collect::<Value>(),
    }))
}

/// The page's settings: the viewer, their channel's server, and what Discord refuses.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Setup {
    name: String,
    locale: String,
    server_locale: String,
    bot_is_absent: bool,
    has_installed: bool,
    may_use_external_apps: bool,
    takes_direct_messages: bool,
    refuses: Refuses,
}

impl Setup {
    fn of(world: &World, viewer: &Viewer) -> Self {
        let user = viewer.user;
        Self {
            name: world.names.get(&user).cloned().unwrap_or_default(),
            locale: world.locale(user).into(),
            server_locale: world.locale(viewer.server(world)).into(),
            has_installed: world.installers.contains(&user),
            may_use_external_apps: !world.without_external_apps.contains(&user),
            takes_direct_messages: !world.closed_to_direct_messages.contains(&user),
            bot_is_absent: world.bot_is_absent,
            refuses: world.refuses,
        }
    }
}

async fn set_up(
    State(sandbox): State<Arc<Sandbox>>,
    Query(viewer): Query<Viewer>,
    Json(setup): Json<Setup>,
) -> Json<Value> {
    let name = setup.name.trim();
    if !PLAYERS.contains(&viewer.user) || !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return Json(json!({ "error": format!("A player's name takes 1 to {LONGEST_NAME} characters") }));
    }
    sandbox.change(|world| {
        world.names.insert(viewer.user, name.into());
        world.locales.extend([(viewer.user, setup.locale), (viewer.server(world), setup.server_locale)]);
        for (people, is_listed) in [
            (&mut world.installers, setup.has_installed),
            (&mut world.without_external_apps, !setup.may_use_external_apps),
            (&mut world.closed_to_direct_messages, !setup.takes_direct_messages),
        ] {
            people.remove(&viewer.user);
            people.extend(is_listed.then_some(viewer.user));
        }
        world.bot_is_absent = setup.bot_is_absent;
        world.refuses = setup.refuses;
    });
    Json(json!({}))
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum PageAct {
    Command { text: String, upload: Option<Upload> },
    Complete { text: String },
    Press { message: String, control: String, value: Option<String> },
    Submit { message: String, modal: Value, text: String, upload: Option<Upload> },
    Dismiss { message: String },
}

async fn act(
    State(sandbox): State<Arc<Sandbox>>,
    Query(viewer): Query<Viewer>,
    Json(act): Json<PageAct>,
) -> Json<Value> {
    let message = |id: &str| sandbox.world().messages.get(&id.parse().ok()?).cloned();
    let act = match act {
        PageAct::Complete { text } => return Json(json!({ "suggestions": complete(&sandbox, &viewer, text).await })),
        PageAct::Dismiss { message: id } => {
            if let Some(private) = message(&id).filter(|message| message.private_to == Some(viewer.user)) {
                sandbox.change(|world| world.messages.remove(&private.id));
            }
            return Json(json!({}));
        }
        PageAct::Command { text, upload } => Act::Command(text, upload),
        PageAct::Submit { message: id, modal, text, upload } => {
            Act::Submit { message: message(&id), modal, text, upload }
        }
        PageAct::Press { message: id, control, value } => match message(&id) {
            Some(message) => Act::Press { message, custom_id: control, value },
            None => return Json(json!({ "error": "That message is gone" })),
        },
    };
    Json(match sandbox.act(viewer.user, viewer.channel, act).await {
        Ok(answer) => json!({ "modal": answer.data }),
        Err(error) => json!({ "error": error }),
    })
}

async fn complete(sandbox: &Sandbox, viewer: &Viewer, text: String) -> Vec<[String; 3]> {
    let completion = sandbox.world().complete(viewer.user, &text);
    let start = match completion {
        Completion::Known(suggestions) => return suggestions,
        Completion::AskBot(start) => start,
    };
    let choices = sandbox.act(viewer.user, viewer.channel, Act::Autocomplete(text)).await.map(|answer| answer.data);
    let suggestion = |choice: &Value| {
        Some([choice["name"].as_str()?.into(), String::new(), format!("{start}{} ", choice["value"].as_str()?)])
    };
    list(&choices.unwrap_or_default()["choices"]).iter().filter_map(suggestion).collect()
}

async fn emoji(State(sandbox): State<Arc<Sandbox>>, Path(id): Path<Id>) -> Response {
    let headers = [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "max-age=3600")];
    sandbox.world().emoji(id).map(|emoji| (headers, emoji.bytes())).ok_or(StatusCode::NOT_FOUND).into_response()
}

async fn attachment(State(sandbox): State<Arc<Sandbox>>, Path((id, name)): Path<(Id, String)>) -> Response {
    let world = sandbox.world();
    let sent = world.messages.values().flat_map(|message| &message.attachments).find(|file| file.id == id);
    let kind = match name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        _ => "application/octet-stream",
    };
    match sent.map(|file| file.bytes()).or_else(|| world.uploads.get(&id).cloned()) {
        Some(bytes) => ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "max-age=3600")], bytes).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
