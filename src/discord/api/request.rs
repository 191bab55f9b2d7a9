//! A request that can be sent more than once. serenity's own gives every file of several the same number.

use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, USER_AGENT};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder};
use serde_json::Value;
use serenity::http::{LightMethod, Route};

use super::buckets::RouteKey;
use super::payload::{Callback, File, Payload};

const DISCORD: &str = "https://discord.com";
const API: &str = "https://discord.com/api/v10";

/// It has no `Debug`, since its URL may hold a token.
pub struct HttpRequest {
    method: LightMethod,
    url: String,
    pub key: RouteKey,
    json: Option<String>,
    files: Vec<File>,
}

impl HttpRequest {
    pub fn new(method: LightMethod, route: Route, payload: Option<Payload>) -> Self {
        let json = payload.as_ref().map(|payload| match &payload.json {
            Value::Array(_) => payload.json.to_string(),
            _ => serde_json::to_string(payload).unwrap_or_default(),
        });
        let url = route.path().into_owned();
        let key = RouteKey::new(method.reqwest_method().as_str(), url.trim_start_matches(API));
        Self { method, url, key, json, files: payload.map(|payload| payload.files).unwrap_or_default() }
    }

    /// One that makes a message asks for it back.
    pub fn callback(route: Route, kind: Callback, data: Payload) -> Self {
        let mut request = Self::new(LightMethod::Post, route, Some(data).filter(|data| !data.json.is_null()));
        let data = request.json.map(|data| format!(r#","data":{data}"#)).unwrap_or_default();
        request.json = Some(format!(r#"{{"type":{}{data}}}"#, kind as u8));
        request.url.push_str(if kind == Callback::NewMessage { "?with_response=true" } else { "" });
        request
    }

    pub fn build(&self, client: &Client, authorization: &str, api: Option<&str>) -> reqwest::Result<RequestBuilder> {
        let url = self.url.replacen(DISCORD, api.map_or(DISCORD, |api| api.trim_end_matches('/')), 1);
        let request = client.request(self.method.reqwest_method(), url);
        let request = request.header(USER_AGENT, serenity::constants::USER_AGENT).header(AUTHORIZATION, authorization);
        let Some(json) = self.json.clone() else { return Ok(request) };
        if self.files.is_empty() {
            return Ok(request.header(CONTENT_TYPE, "application/json").body(json));
        }
        let mut form = Form::new().text("payload_json", json);
        for (index, File { name, bytes }) in self.files.iter().enumerate() {
            let kind = match name.rsplit('.').next() {
                Some("png") => "image/png",
                Some("gif") => "image/gif",
                Some("gz") => "application/gzip",
                _ => "text/plain",
            };
            let part = Part::stream_with_length(bytes.clone(), bytes.len() as u64);
            form = form.part(format!("files[{index}]"), part.file_name(name.clone()).mime_str(kind)?);
        }
        Ok(request.multipart(form))
    }
}
