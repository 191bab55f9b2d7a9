//! Discord's error responses.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

/// An error response in Discord's format.
#[derive(Clone, Debug)]
pub(super) struct ApiError {
    pub status: u16,
    pub code: u64,
    pub message: &'static str,
    /// The rule that the bot broke. None if the bot could not have avoided the error.
    pub violation: Option<String>,
    /// Which field is at fault, as a tree.
    pub errors: Option<Box<Value>>,
    /// In seconds.
    pub retry_after: Option<f64>,
}

impl ApiError {
    pub const UNKNOWN_CHANNEL: Self = Self::new(404, 10003, "Unknown Channel");
    pub const UNKNOWN_MESSAGE: Self = Self::new(404, 10008, "Unknown Message");

    pub const fn new(status: u16, code: u64, message: &'static str) -> Self {
        Self { status, code, message, violation: None, errors: None, retry_after: None }
    }

    pub fn invalid(rule: String) -> Self {
        Self { violation: Some(rule.clone()), ..Self::in_field("body", &rule) }
    }

    /// An invalid-body error that is not recorded as a violation, since the bot could not have foreseen it.
    pub fn in_field(field: &str, code: &str) -> Self {
        let errors = json!({ field: { "_errors": [{ "code": code }] } });
        Self { errors: Some(errors.into()), ..Self::new(400, 50035, "Invalid Form Body") }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let wait = self.retry_after.or((status == StatusCode::TOO_MANY_REQUESTS).then_some(0.3));
        let body = json!({ "code": self.code, "message": self.message, "retry_after": wait, "errors": self.errors });
        (status, Json(body)).into_response()
    }
}

/// Null stands for no content.
pub(super) type Reply = Result<Value, ApiError>;
