//! From an interaction to its answer.

use super::handlers::{Context, Reply};
use super::incoming::{Incoming, Input};
use super::message::Message;
use super::refusal::Refusal;
use super::responder::Responder;
use super::{Bot, publish};
use crate::club::{ClubError, Result};
use crate::text::{Language, t};

impl Bot {
    pub(super) async fn handle(&self, incoming: &Incoming) {
        let responder = Responder::new(&self.rest, incoming);
        let result = tokio::select! {
            result = self.answer(incoming, &responder) => result,
            never = responder.keep_alive() => never,
        };
        if let Err(error) = result {
            tracing::warn!("cannot answer an interaction: {error}");
        }
    }

    async fn answer(&self, incoming: &Incoming, responder: &Responder<'_>) -> Result<()> {
        let context = match self.admit(incoming).await {
            Ok(Some(context)) => context,
            Ok(None) => return Ok(()),
            Err(error) => {
                let language = Language::of_locale(&incoming.locale).unwrap_or_default();
                return refuse(&error.into(), language, incoming, responder).await;
            }
        };
        match context.route().await {
            Ok(reply) => {
                let apology = if let Reply::Shown(..) = reply { "trouble-not-shown" } else { "refused-failure" };
                let delivered = deliver(reply, &context, responder).await;
                if delivered.is_err() && responder.owes_answer().await {
                    responder.private(Message::new(t!(context.language(), apology)).into_payload()).await?;
                }
                delivered
            }
            Err(refusal) => {
                refuse(&refusal, context.language(), incoming, responder).await?;
                match (&refusal, context.pressed_board()) {
                    (Refusal::Club(error), Some(game)) if error.is_out_of_date() => {
                        publish::repair(game, &context).await
                    }
                    _ => Ok(()),
                }
            }
        }
    }

    /// None for an interaction that has been here before, and has had its answer.
    async fn admit<'a>(&'a self, incoming: &'a Incoming) -> Result<Option<Context<'a>>> {
        if !matches!(incoming.input, Input::Autocomplete(..)) && !self.club.first_sight(incoming.id).await? {
            return Ok(None);
        }
        let (personal, server) = (self.personal(incoming.person.id).await?, self.server(&incoming.venue).await?);
        Ok(Some(Context { bot: self, incoming, personal, server }))
    }
}

async fn refuse(refusal: &Refusal, language: Language, incoming: &Incoming, responder: &Responder<'_>) -> Result<()> {
    if matches!(refusal, Refusal::Club(error) if error.is_failure()) {
        tracing::error!("an interaction failed: {refusal}");
    }
    match incoming.input {
        Input::Autocomplete(..) => responder.choices(Vec::new()).await?,
        _ => _ = responder.private(Message::new(refusal.explain(language, incoming.person.id)).into_payload()).await?,
    }
    Ok(())
}

async fn deliver(reply: Reply, context: &Context<'_>, responder: &Responder<'_>) -> Result<()> {
    let finish = |message| context.bot.painter.finish(message);
    match reply {
        Reply::Private(message) => _ = responder.private(finish(message).await?).await?,
        Reply::Public(message) => _ = responder.public(finish(message).await?).await?,
        Reply::Update(message) => responder.update(finish(message).await?).await?,
        Reply::Dismiss => responder.dismiss().await?,
        Reply::Choices(choices) => responder.choices(choices).await?,
        Reply::Modal(modal) => {
            responder.modal(modal).await?.then_some(()).ok_or_else(|| ClubError::internal("too late for a modal"))?;
        }
        Reply::Shown(game, change) => return publish::show(game, change, context, responder).await,
    }
    Ok(())
}
