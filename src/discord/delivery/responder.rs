//! Answering one interaction: with its callback while there is time, and around a deferral if not.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::Instant;

use crate::discord::api::incoming::Source;
use crate::discord::api::payload::{self, Callback, EPHEMERAL, is_loading};
use crate::discord::api::rest::{Address, Result, id_of};
use crate::discord::api::{Failure, Incoming, Input, Payload, Rest};
use crate::discord::views::Message;
use crate::game::Millis;
use crate::monitor::METRICS;

/// How long an answer waits if the same person is to move next. The bot's reply has this long to join
/// it, and the second tap of a double tap lands on the old board, where it is refused.
pub const TAP_HOLD: Millis = 450;

const REMOVE_AFTER: Duration = Duration::from_secs(1);

/// Discord waits three seconds, of which the journeys here and back take a part.
const DEFER_AFTER: Duration = Duration::from_millis(1900);
/// A callback is given at least this long before a deferral is sent after it.
const HEAD_START: Duration = Duration::from_millis(400);
const DEADLINE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Fresh,
    /// A private "thinking" message waits to be filled.
    Thinking,
    /// The source message waits to be edited, or is left as it is.
    Acknowledged,
    Answered,
    /// Not even a deferral got through, so the token is dead.
    Lost,
}

/// A message that was made or changed.
pub struct Sent {
    pub id: Option<i64>,
    pub is_original: bool,
    pub is_v2: bool,
    /// In a chat, Discord may make private what was sent as public.
    pub is_private: bool,
}

/// Where an answer goes.
#[derive(Clone, Copy)]
pub enum Placement {
    Private,
    Public,
    /// In place of the message that was pressed; or below it, since a message cannot change its kind.
    InPlace,
}

pub struct Responder<'a> {
    rest: &'a Rest,
    incoming: &'a Incoming,
    started: Instant,
    stage: Mutex<Stage>,
    was_refused: AtomicBool,
    /// Discord may have taken some other callback, such as that of an earlier delivery of this interaction.
    is_callback_in_doubt: AtomicBool,
}

impl<'a> Responder<'a> {
    pub fn new(rest: &'a Rest, incoming: &'a Incoming) -> Self {
        Self {
            rest,
            incoming,
            started: Instant::now(),
            stage: Mutex::new(Stage::Fresh),
            was_refused: AtomicBool::new(false),
            is_callback_in_doubt: AtomicBool::new(false),
        }
    }

    /// Defers if nothing has been answered when time runs short. It never returns.
    pub async fn defer_when_late(&self) -> ! {
        tokio::time::sleep_until(self.started + DEFER_AFTER).await;
        self.defer_unless_answered().await;
        std::future::pending().await
    }

    async fn defer_unless_answered(&self) {
        let mut stage = self.stage.lock().await;
        if *stage == Stage::Fresh {
            // Private, since the answer may yet be a refusal and a public deferral stays public.
            let (kind, data, next) = match (&self.incoming.input, self.incoming.source) {
                (Input::Autocomplete { .. }, _) => (Callback::Choices, json!({ "choices": [] }), Stage::Answered),
                (_, Some(_)) => (Callback::DeferUpdate, Value::Null, Stage::Acknowledged),
                (_, None) => (Callback::DeferMessage, json!({ "flags": EPHEMERAL }), Stage::Thinking),
            };
            *stage = next;
            if let Err(failure) = self.callback(kind, Payload::json(data)).await
                && self.rest.get(self.original()).await.is_err()
            {
                tracing::warn!("cannot defer an answer: {failure}");
                *stage = Stage::Lost;
            }
        }
    }

    /// Waits until `TAP_HOLD` after the interaction arrived.
    pub async fn hold(&self) {
        tokio::time::sleep_until(self.started + Duration::from_millis(TAP_HOLD.unsigned_abs())).await;
    }

    /// Whether the person has had nothing yet, or only a deferral.
    pub async fn owes_answer(&self) -> bool {
        !matches!(*self.stage.lock().await, Stage::Answered | Stage::Lost)
    }

    /// Whether Discord has refused an answer for what it held.
    pub fn was_refused(&self) -> bool {
        self.was_refused.load(Ordering::Relaxed)
    }

    /// If Discord refuses what the answer holds, another can be sent in its place.
    pub async fn send(&self, placement: Placement, payload: Payload) -> Result<Sent> {
        let is_v2 = payload.is_v2();
        let stage = &mut *self.stage().await?;
        let mut is_private = true;
        let (id, is_original) = match (placement, self.incoming.source) {
            (Placement::InPlace, Some(source)) if source.is_v2 == is_v2 => {
                self.update(stage, payload).await?;
                is_private = source.is_private;
                (Some(source.id), true)
            }
            (Placement::Private, _) | (Placement::InPlace, Some(Source { is_private: true, .. })) => {
                self.private(stage, payload).await?
            }
            _ => {
                let (message, is_original) = self.public(stage, payload).await?;
                is_private = payload::is_private(&message);
                (id_of(&message), is_original)
            }
        };
        Ok(Sent { id, is_original, is_v2, is_private })
    }

    /// A few words in private.
    pub async fn tell(&self, text: String) -> Result<Sent> {
        self.send(Placement::Private, Message::new(text).payload()).await
    }

    /// Gives the message's id, and whether it is the interaction's original answer.
    async fn private(&self, stage: &mut Stage, payload: Payload) -> Result<(Option<i64>, bool)> {
        if *stage == Stage::Fresh {
            match self.answer(stage, self.answer_or_defer(Callback::NewMessage, payload.clone().private())).await? {
                Some(message) => return Ok((id_of(&message), true)),
                None => *stage = Stage::Thinking,
            }
        }
        if *stage == Stage::Thinking && self.is_callback_in_doubt.load(Ordering::Relaxed) {
            let original = self.rest.get(self.original()).await?;
            // It is an answer and no placeholder, so it must not be written over.
            if !is_loading(&original) {
                *stage = Stage::Answered;
                return Ok((id_of(&original), true));
            }
        }
        Ok(if *stage == Stage::Thinking {
            (id_of(&self.answer(stage, self.rest.edit(self.original(), payload)).await?), true)
        } else {
            (id_of(&self.answer(stage, self.rest.follow_up(&self.incoming.token, payload.private())).await?), false)
        })
    }

    /// Gives the message, and whether it is the interaction's original answer.
    async fn public(&self, stage: &mut Stage, payload: Payload) -> Result<(Value, bool)> {
        if *stage == Stage::Fresh {
            let message = match self.answer(stage, self.answer_or_defer(Callback::NewMessage, payload.clone())).await? {
                Some(message) if id_of(&message).is_some() => return Ok((message, true)),
                Some(_) => self.rest.get(self.original()).await.unwrap_or_default(),
                None => self.rest.get(self.original()).await?,
            };
            if !payload::is_private(&message) {
                return Ok((message, true));
            }
            *stage = Stage::Thinking;
        }
        let has_placeholder = *stage == Stage::Thinking;
        let follow_up = async {
            if has_placeholder {
                // Until it is filled, the private placeholder would swallow the follow-up.
                self.rest.edit(self.original(), Message::new("✓".into()).payload()).await?;
            }
            self.rest.follow_up(&self.incoming.token, payload).await
        };
        let message = self.answer(stage, follow_up).await?;
        if has_placeholder {
            self.rest.delete(self.original()).await.ok();
        }
        Ok((message, false))
    }

    async fn update(&self, stage: &mut Stage, payload: Payload) -> Result<()> {
        if *stage == Stage::Fresh {
            match self.answer(stage, self.answer_or_defer(Callback::Update, payload.clone())).await? {
                Some(_) => return Ok(()),
                None => *stage = Stage::Acknowledged,
            }
        }
        self.answer(stage, self.rest.edit(self.original(), payload)).await.map(drop)
    }

    /// Makes the request that is the answer. One that is refused for its content leaves the stage as it was.
    async fn answer<T>(&self, stage: &mut Stage, request: impl Future<Output = Result<T>>) -> Result<T> {
        let before = std::mem::replace(stage, Stage::Answered);
        let result = request.await;
        if result.as_ref().is_err_and(Failure::is_about_content) {
            *stage = before;
            self.was_refused.store(true, Ordering::Relaxed);
        }
        result
    }

    pub async fn acknowledge(&self) -> Result<()> {
        self.only_as_callback(Callback::DeferUpdate, Value::Null).await.map(drop)
    }

    /// Removes the message whose component was used, after an acknowledgement. It waits first, since the board above
    /// slides into the gap, and the second tap of a double tap would play a stone there.
    pub async fn remove_pressed(&self) -> Result<()> {
        tokio::time::sleep_until(self.started + REMOVE_AFTER).await;
        self.rest.delete(self.original()).await.map(drop)
    }

    /// False if it is too late for a modal, which cannot follow a deferral.
    pub async fn modal(&self, modal: Value) -> Result<bool> {
        self.only_as_callback(Callback::Modal, modal).await
    }

    /// Each choice is a label and a value.
    pub async fn choices(&self, choices: Vec<(String, String)>) -> Result<()> {
        let choices: Vec<Value> = choices.iter().map(|(name, value)| json!({ "name": name, "value": value })).collect();
        self.only_as_callback(Callback::Choices, json!({ "choices": choices })).await.map(drop)
    }

    async fn stage(&self) -> Result<MutexGuard<'_, Stage>> {
        let stage = Some(self.stage.lock().await).filter(|stage| **stage != Stage::Lost);
        stage.ok_or_else(|| Failure::Temporary("its three seconds have passed".into()))
    }

    async fn only_as_callback(&self, kind: Callback, data: Value) -> Result<bool> {
        let mut stage = self.stage().await?;
        if *stage != Stage::Fresh {
            return Ok(false);
        }
        *stage = Stage::Answered;
        self.callback(kind, Payload::json(data)).await.map(|_| true)
    }

    /// Sends an answer, and a deferral after it if it hangs. Gives none if the deferral was sent, since
    /// then either may have been the one that Discord took.
    async fn answer_or_defer(&self, kind: Callback, data: Payload) -> Result<Option<Value>> {
        let mut answer = std::pin::pin!(self.callback(kind, data));
        let late = (self.started + DEFER_AFTER).max(Instant::now() + HEAD_START);
        if let Ok(result) = tokio::time::timeout_at(late, &mut answer).await {
            return result.map(Some);
        }
        let deferral = match kind {
            Callback::Update => self.callback(Callback::DeferUpdate, Payload::default()),
            _ => self.callback(Callback::DeferMessage, Payload::json(json!({ "flags": EPHEMERAL }))),
        };
        tokio::select! {
            Ok(_) = answer => Ok(None),
            Ok(_) = deferral => Ok(None),
            else => Err(Failure::Temporary("neither an answer nor a deferral got through".into())),
        }
    }

    async fn callback(&self, kind: Callback, data: Payload) -> Result {
        let result =
            self.rest.callback(self.incoming.id, &self.incoming.token, kind, data, self.started + DEADLINE).await;
        METRICS.answer_seconds.observe(self.started.elapsed().as_secs_f64());
        if result.as_ref().is_err_and(|failure| !failure.is_about_content()) {
            self.is_callback_in_doubt.store(true, Ordering::Relaxed);
        }
        match result {
            // An earlier try got through, although its answer did not get back. After a refusal, it
            // would mean that the refusal used the interaction up.
            Err(failure) if failure.is(Failure::ALREADY_ANSWERED) && !self.was_refused() => Ok(Value::Null),
            result => result,
        }
    }

    fn original(&self) -> Address<'_> {
        Address::Original(&self.incoming.token)
    }
}

#[cfg(test)]
mod tests;
