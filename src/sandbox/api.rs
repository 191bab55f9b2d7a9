//! Discord's HTTP API, as far as the bot uses it.

use std::sync::Arc;

use axum::extract::{FromRequest, MatchedPath, Multipart, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use axum::{Json, Router};
use serde_json::{Value, json};

use super::error::{ApiError, Reply};
use super::{Effect, Sandbox, TOKEN, World};

const PREFIX: &str = "/api/v10";

/// As Discord's OpenAPI file writes them.
const ROUTES: [&str; 18] = [
    "/guilds/{guild_id}",
    "/guilds/{guild_id}/members/{user_id}",
    "/guilds/{guild_id}/members/{user_id}/roles/{role_id}",
    "/oauth2/applications/@me",
    "/gateway",
    "/gateway/bot",
    "/applications/{application_id}/commands",
    "/applications/{application_id}/emojis",
    "/interactions/{interaction_id}/{interaction_token}/callback",
    "/webhooks/{webhook_id}/{webhook_token}",
    "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
    "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}",
    "/channels/{channel_id}",
    "/channels/{channel_id}/messages",
    "/channels/{channel_id}/messages/{message_id}",
    "/channels/{channel_id}/messages/{message_id}/threads",
    "/channels/{channel_id}/threads",
    "/users/@me/channels",
];

#[derive(Default)]
pub(super) struct Body {
    pub json: Value,
    pub files: Vec<(String, Vec<u8>)>,
}

pub(super) fn routes() -> Router<Arc<Sandbox>> {
    ROUTES.into_iter().fold(Router::new(), |router, route| router.route(&format!("{PREFIX}{route}"), any(serve)))
}

async fn serve(State(sandbox): State<Arc<Sandbox>>, route: MatchedPath, request: Request) -> Response {
    // In a task of its own, so that a request takes effect even if the bot dies waiting.
    let served = tokio::spawn(async move {
        let mut headers = HeaderMap::new();
        match answer(&sandbox, route.as_str().trim_start_matches(PREFIX), request, &mut headers).await {
            Ok(Value::Null) => (headers, StatusCode::NO_CONTENT).into_response(),
            Ok(json) => (headers, Json(json)).into_response(),
            Err(error) => error.into_response(),
        }
    });
    served.await.unwrap_or_else(|_| ApiError::new(500, 0, "Internal Server Error").into_response())
}

async fn answer(sandbox: &Sandbox, route: &str, request: Request, headers: &mut HeaderMap) -> Reply {
    let method = request.method().to_string();
    let uri = request.uri().clone();
    let is_bot = request.headers().get(header::AUTHORIZATION).is_some_and(|value| *value == format!("Bot {TOKEN}"));
    let is_public = route != "/gateway/bot"
        && ["/gateway", "/interactions", "/webhooks"].iter().any(|prefix| route.starts_with(prefix));
    if !is_bot && !is_public {
        return Err(ApiError::new(401, 0, "401: Unauthorized"));
    }
    let body = read_body(request).await.ok_or(ApiError::new(400, 50109, "The request body contains invalid JSON"))?;
    let label = format!("{method} {route}");
    let fault = sandbox.world().take_fault(&label);
    let path: Vec<&str> = uri.path().trim_start_matches(PREFIX).split('/').skip(1).collect();
    let injected_error = |status| Err(ApiError::new(status, 0, "A fault that a test asked for"));
    match fault {
        Some(Effect::Delay(delay)) => tokio::time::sleep(delay).await,
        Some(Effect::Status(status)) => return injected_error(status),
        Some(Effect::Code(status, code)) => return Err(ApiError::new(status, code, "A fault that a test asked for")),
        Some(Effect::LastInBucket { reset_seconds }) => {
            headers.insert("x-ratelimit-bucket", HeaderValue::from_static("a-bucket"));
            headers.insert("x-ratelimit-remaining", 0.into());
            headers.insert("x-ratelimit-reset-after", reset_seconds.into());
        }
        Some(Effect::Hang(delay)) => {
            tokio::time::sleep(delay).await;
            return injected_error(504);
        }
        Some(Effect::DeadToken) => sandbox.world().invalidate_token(path.get(2).unwrap_or(&"")),
        Some(Effect::SlowAnswer(_) | Effect::FalseStatus(_)) | None => {}
    }
    let schema = sandbox.options.schema.as_ref().filter(|_| !body.json.is_null());
    let valid = schema.map_or(Ok(()), |check| check(&method, route, &body.json)).map_err(ApiError::invalid);
    let with_response = uri.query().is_some_and(|query| query.contains("with_response=true"));
    let reply = sandbox.change(|world| {
        let reply = valid.and_then(|()| match path[..] {
            ["gateway", ..] => Ok(json!({ "url": format!("ws://{}/gateway", sandbox.address), "shards": 1 })),
            _ => world.apply(&method, &path, body, with_response),
        });
        if let Err(ApiError { violation: Some(rule), .. }) = &reply {
            tracing::warn!("the stand-in refused {label}: {rule}");
            world.violations.push(format!("{label}: {rule}"));
        }
        world.requests.push(label);
        reply
    });
    match fault {
        Some(Effect::SlowAnswer(delay)) => tokio::time::sleep(delay).await,
        Some(Effect::FalseStatus(status)) => return injected_error(status),
        _ => {}
    }
    reply
}

async fn read_body(request: Request) -> Option<Body> {
    let kind = request.headers().get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok()).unwrap_or_default();
    let mut body = Body::default();
    if kind.starts_with("multipart/form-data") {
        let mut form = Multipart::from_request(request, &()).await.ok()?;
        while let Some(field) = form.next_field().await.ok()? {
            match field.file_name().map(String::from) {
                Some(name) => body.files.push((name, field.bytes().await.ok()?.into())),
                None => body.json = serde_json::from_slice(&field.bytes().await.ok()?).ok()?,
            }
        }
    } else if !kind.is_empty() {
        body.json = Json::<Value>::from_request(request, &()).await.ok()?.0;
    }
    Some(body)
}

impl World {
    fn apply(&mut self, method: &str, path: &[&str], body: Body, with_response: bool) -> Reply {
        let id = |text: &str| text.parse().unwrap_or(0);
        match (method, path) {
            ("GET", ["applications", _, "commands"]) => Ok(self.commands.clone().into()),
            ("PUT", ["applications", _, "commands"]) => self.set_commands(body.json),
            ("GET", ["applications", _, "emojis"]) => Ok(self.list_emojis()),
            ("POST", ["applications", _, "emojis"]) => self.upload_emoji(&body.json),
            ("POST", ["interactions", interaction, token, "callback"]) if body.json.is_object() => {
                self.callback(id(interaction), token, body, with_response)
            }
            ("POST", ["webhooks", _, token]) => self.follow_up(token, body),
            ("GET", ["webhooks", _, token, "messages", which]) => {
                Ok(self.message(self.message_id_by_token(token, which, false)?)?.to_json())
            }
            ("PATCH", ["webhooks", _, token, "messages", which]) => self.edit_by_token(token, which, body),
            ("DELETE", ["webhooks", _, token, "messages", which]) => {
                self.delete(self.message_id_by_token(token, which, true)?)
            }
            ("GET", ["channels", channel]) => self.get_channel(id(channel)),
            (_, ["guilds", ..]) if self.bot_is_absent => Err(ApiError::new(404, 10004, "Unknown Guild")),
            ("GET", ["guilds", server]) => Ok(self.server_json(id(server))),
            ("GET", ["guilds", _, "members", user]) => Ok(self.member_json(id(user))),
            ("PUT" | "DELETE", ["guilds", _, "members", user, "roles", role]) => {
                self.set_role(id(user), id(role), method == "PUT")
            }
            ("GET", ["oauth2", ..]) => Ok(self.application.clone()),
            ("GET", ["channels", channel, "messages"]) => self.list_messages(id(channel)),
            ("POST", ["channels", channel, "messages"]) => self.post(id(channel), body),
            ("PATCH", ["channels", channel, "messages", message]) => {
                self.edit(self.message_id_in_channel(id(channel), id(message))?, body)
            }
            ("DELETE", ["channels", channel, "messages", message]) => {
                self.delete(self.message_id_in_channel(id(channel), id(message))?)
            }
            ("POST", ["channels", channel, "messages", message, "threads"]) => {
                self.open_thread(id(channel), Some(id(message)), &body.json)
            }
            ("POST", ["channels", channel, "threads"]) => self.open_thread(id(channel), None, &body.json),
            ("POST", ["users", "@me", "channels"]) => self.open_direct(&body.json["recipient_id"]),
            _ => Err(ApiError::new(405, 0, "405: Method Not Allowed")),
        }
    }
}
