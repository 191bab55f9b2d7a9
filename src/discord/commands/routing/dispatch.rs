//! From an interaction to its answer.

use std::time::Duration;

use crate::club::{ClubError, LONGEST_DELIVERY, Result, StoreError, Time};
use crate::discord::api::gateway::Listener;
use crate::discord::api::{Incoming, Input};
use crate::discord::commands::common::{Context, Reply};
use crate::discord::delivery::responder::{Placement, Responder};
use crate::discord::delivery::{Bot, publish};
use crate::discord::views::markup;
use crate::game::Millis;
use crate::monitor::{METRICS, count};
use crate::screens::{Language, Medium, Reader, Refusal, t};

/// More interactions than this at once are refused, so that an overload cannot fill the memory.
const MOST_AT_ONCE: usize = 500;

/// Requests to Discord have time-outs of their own, so only a silent database takes this long.
const LONGEST_ANSWER: Duration = Duration::from_secs(45);

impl Listener for Bot {
    fn time(&self) -> &Time {
        self.club.time()
    }

    async fn handle(&self, incoming: &Incoming) {
        let Some(held) = self.in_flight.take(incoming.id) else { return count(&METRICS.interactions, "repeated") };
        let responder = Responder::new(&self.rest, incoming);
        let result = tokio::select! {
            result = tokio::time::timeout(LONGEST_ANSWER, self.answer(incoming, &responder, held.others)) => result,
            never = responder.defer_when_late() => never,
        };
        let result = match result {
            Ok(result) => result,
            Err(_) => self.refuse(&StoreError::silence().into(), language_of(incoming), incoming, &responder).await,
        };
        if let Err(error) = result {
            tracing::warn!("cannot answer an interaction: {error}");
        }
        drop(held);
        let Some(server) = incoming.server() else { return };
        self.check_membership(server).await;
        // Moves are too many to spend a query on each.
        if matches!(&incoming.input, Input::Command(name, _) if name != "play") {
            self.club.note_members_roles(server, incoming.person.id, &incoming.roles).await.ok();
        }
    }
}

impl Bot {
    async fn answer(&self, incoming: &Incoming, responder: &Responder<'_>, load: usize) -> Result<()> {
        let context = match self.admit(incoming, load).await {
            Ok(Some(context)) => context,
            Ok(None) => {
                count(&METRICS.interactions, "repeated");
                return Ok(());
            }
            Err(refusal) => return self.refuse(&refusal, language_of(incoming), incoming, responder).await,
        };
        let outcome = context.route().await;
        let is_private = match &outcome {
            Ok(reply) => matches!(reply, Some(Reply::Private(_) | Reply::Note(..))),
            Err(refusal) => !refusal.is_failure(),
        };
        let is_redrawn = match context.pressed_board() {
            Some(game) if is_private => publish::redraw_if_out_of_reach(game, &context, responder).await?,
            _ => false,
        };
        match outcome {
            Ok(None) => {
                count(&METRICS.interactions, "repeated");
                Ok(())
            }
            Ok(Some(reply)) => {
                let apology = if let Reply::Shown(..) = reply { "trouble-not-shown" } else { "refused-failure" };
                let delivered = deliver(reply, &context, responder).await;
                count(&METRICS.interactions, if delivered.is_ok() { "answered" } else { "failed" });
                if delivered.is_err() && responder.owes_answer().await {
                    let cause = responder.was_refused().then(|| t!(context.language(), "trouble-answer-refused"));
                    responder.tell(cause.unwrap_or_else(|| t!(context.language(), apology))).await?;
                }
                delivered
            }
            Err(refusal) => {
                self.refuse(&refusal, context.language(), incoming, responder).await?;
                match (&refusal, context.pressed_board()) {
                    (Refusal::Club(error), Some(game)) if error.is_out_of_date() && !is_redrawn => {
                        publish::repair(game, &context).await
                    }
                    _ => Ok(()),
                }
            }
        }
    }

    /// None for an interaction that has been here before, and has had its answer.
    async fn admit<'a>(&'a self, incoming: &'a Incoming, load: usize) -> Result<Option<Context<'a>>, Refusal> {
        // Any later, an early date on an interaction comes from a clock that is wrong.
        let has_just_started = (self.started.elapsed().as_millis() as Millis) < LONGEST_DELIVERY;
        if has_just_started && incoming.dated_at() < self.started_at {
            // The last process may have said that it was not done, without being able to store that.
            return match self.club.record_interaction_if_new(incoming.id).await {
                Ok(false) => Ok(None),
                Ok(true) => {
                    let early = self.started_at - incoming.dated_at();
                    tracing::warn!(
                        "refused an interaction dated {early} ms before the start: if that repeats, check this machine's clock"
                    );
                    Err(Refusal::Said("refused-failure"))
                }
                Err(_) => Err(Refusal::Said("refused-in-doubt")),
            };
        }
        self.club.admit(incoming.person.id, &incoming.venue)?;
        if load >= MOST_AT_ONCE {
            return Err(Refusal::Overloaded);
        }
        let (personal, server) = self.settings(incoming.person.id, &incoming.venue).await?;
        Ok(Some(Context { bot: self, incoming, personal, server }))
    }

    async fn refuse(
        &self,
        refusal: &Refusal,
        language: Language,
        incoming: &Incoming,
        responder: &Responder<'_>,
    ) -> Result<()> {
        self.in_flight.note_refusal(incoming.id);
        let outcome = match refusal {
            Refusal::Overloaded => "limited",
            Refusal::Club(error) if error.is_limit() => "limited",
            _ if refusal.is_failure() => {
                tracing::error!("an interaction failed: {refusal}");
                "failed"
            }
            _ => "refused",
        };
        count(&METRICS.interactions, outcome);
        if let Input::Autocomplete { .. } = incoming.input {
            return Ok(responder.choices(Vec::new()).await?);
        } else if let (Refusal::Club(ClubError::Repeated), Some(_)) = (refusal, incoming.source) {
            return Ok(responder.acknowledge().await?);
        }
        let reader = Reader { player: incoming.person.id, language, medium: Medium::Discord };
        let sent = match responder.tell(markup(refusal.explain(reader))).await {
            // It may quote what the person typed.
            Err(failure) if failure.is_about_content() => responder.tell(t!(language, "refused-unquotable")).await?,
            result => result?,
        };
        // Under too much load, or a failure, no further request is made.
        if outcome == "refused" {
            self.replace_note(incoming, Some(sent)).await;
        }
        Ok(())
    }
}

/// For when the person's settings are not at hand.
fn language_of(incoming: &Incoming) -> Language {
    Language::of_locale(&incoming.locale).unwrap_or_default()
}

async fn deliver(reply: Reply, context: &Context<'_>, responder: &Responder<'_>) -> Result<()> {
    let answer = |placement, message| publish::answer(context, responder, placement, message);
    match reply {
        Reply::Private(message) => _ = answer(Placement::Private, message).await?,
        Reply::Note(placement, message) => {
            context.bot.replace_note(context.incoming, Some(answer(placement, message).await?)).await;
        }
        Reply::Public(message) => _ = answer(Placement::Public, message).await?,
        Reply::Update(message) => {
            if context.incoming.is_key_press() {
                responder.hold().await;
            }
            answer(Placement::InPlace, message).await?;
        }
        Reply::Acknowledge => responder.acknowledge().await?,
        Reply::Dismiss => {
            responder.acknowledge().await?;
            responder.remove_pressed().await?;
        }
        Reply::Choices(choices) => responder.choices(choices).await?,
        Reply::Modal(modal) => {
            responder.modal(modal).await?.then_some(()).ok_or_else(|| ClubError::internal("too late for a modal"))?;
        }
        Reply::Shown(place, change) => return publish::show(place, change, context, responder).await,
    }
    Ok(())
}
