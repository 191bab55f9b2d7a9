//! Checks what the bot sends against Discord's own OpenAPI file.

use std::collections::HashMap;
use std::sync::LazyLock;

use gomoku::internal::sandbox::SchemaCheck;
use jsonschema::Validator;
use serde_json::{Value, json};

fn api() -> Option<Value> {
    Some(serde_json::from_slice(&std::fs::read(super::data_file("discord-openapi.json")?).unwrap()).unwrap())
}

fn validator(api: &Value, schema: &Value) -> Validator {
    let whole = json!({ "allOf": [schema], "components": { "schemas": api["components"]["schemas"] } });
    jsonschema::draft202012::new(&whole).unwrap()
}

/// Fails unless the value fits the schema of this name.
pub fn check_against(name: &str, value: &Value) {
    let Some(api) = api() else { return };
    validator(&api, &api["components"]["schemas"][name]).validate(value).unwrap();
}

/// For each method and route, such as `POST /channels/{channel_id}/messages`.
static VALIDATORS: LazyLock<Option<HashMap<String, Validator>>> = LazyLock::new(|| {
    let api = api()?;
    let of_request = |request: &str| {
        let (method, route) = request.split_once(' ').unwrap();
        let body = &api["paths"][route][method.to_lowercase()]["requestBody"]["content"]["application/json"]["schema"];
        (request.into(), validator(&api, body))
    };
    Some(WRITES.into_iter().map(of_request).collect())
});

const WRITES: [&str; 11] = [
    "POST /applications/{application_id}/emojis",
    "PUT /applications/{application_id}/commands",
    "POST /interactions/{interaction_id}/{interaction_token}/callback",
    "POST /webhooks/{webhook_id}/{webhook_token}",
    "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original",
    "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}",
    "POST /channels/{channel_id}/messages",
    "PATCH /channels/{channel_id}/messages/{message_id}",
    "POST /channels/{channel_id}/messages/{message_id}/threads",
    "POST /channels/{channel_id}/threads",
    "POST /users/@me/channels",
];

pub fn check() -> Option<SchemaCheck> {
    let validators = VALIDATORS.as_ref()?;
    Some(Box::new(|method, route, body| {
        let validator = validators.get(&format!("{method} {route}")).ok_or("a route whose schema is not loaded")?;
        validator.validate(body).map_err(|error| format!("against the schema: {error}"))
    }))
}
