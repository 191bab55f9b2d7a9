//! A page's WebSocket, which a feed can write to while the page's own task waits.

use std::future::poll_fn;
use std::sync::Arc;

use axum::extract::ws::{Message, WebSocket};
use futures_util::{FutureExt, SinkExt, StreamExt};
use parking_lot::Mutex;

#[derive(Clone)]
pub struct Stream(Arc<Mutex<WebSocket>>);

impl Stream {
    pub fn new(socket: WebSocket) -> Self {
        Self(Arc::new(Mutex::new(socket)))
    }

    /// None once the connection has ended. It may be cancelled.
    pub async fn receive(&self) -> Option<Message> {
        poll_fn(|context| self.0.lock().poll_next_unpin(context)).await?.ok()
    }

    /// Writes them together, as one packet if they fit.
    pub async fn write<const N: usize>(&self, messages: [Message; N]) -> Result<(), axum::Error> {
        for message in messages {
            poll_fn(|context| self.0.lock().poll_ready_unpin(context)).await?;
            self.0.lock().start_send_unpin(message)?;
        }
        poll_fn(|context| self.0.lock().poll_flush_unpin(context)).await
    }

    /// False unless all of it could be written without waiting. A part may have been, and the next write sends the rest.
    pub fn try_write(&self, message: Message) -> bool {
        matches!(self.write([message]).now_or_never(), Some(Ok(())))
    }
}
