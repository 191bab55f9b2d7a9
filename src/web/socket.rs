//! One page's conversation.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::ws::{Message, WebSocket};
use governor::RateLimiter;
use tokio::time::{Instant, interval_at, sleep, timeout};

use super::Site;
use super::feeds::Subscription;
use super::limits::{
    CHECK_LINK_EVERY, HELLO_WITHIN, MESSAGES, PAGES_PER_PERSONAL_LINK, PAGES_PER_SHARED_LINK, PING_EVERY,
    PING_SPECTATORS_EVERY, SILENCE, WRITE_WITHIN,
};
use super::pages::{Answer, Next, Visitor, read};
use super::player::PlayerVisit;
use super::protocol::{Button, Hello, Request, Response, pieces, to_json};
use super::route::Route;
use super::spectator::SpectatorVisit;
use super::stream::Stream;
use crate::club::{ClubError, LinkId, PlayerId, Scope};
use crate::game::Millis;
use crate::monitor::METRICS;
use crate::screens::{Language, Medium, Question, Reader, Refusal, t};

/// The keys of the texts that the page itself shows, each without its `page-`.
const PAGE_TEXTS: &str = "looking-back reconnecting your-turn black white forbidden closed offered last board moves \
    first previous next latest type confirm-taps sound yes no share copy chart home new-game not-sent \
    maybe-not-sent premove online score game-waits copied numbers tools move letter mark games done";

const BAD_LINK: Refusal = Refusal::Said("web-bad-link");
const TOO_FAST: Refusal = Refusal::Club(ClubError::TooFast(Scope::Person));

/// Why a conversation ends.
enum End {
    /// The other end has gone, or does not read.
    Lost,
    /// The page may try again.
    Interrupted(Refusal),
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        if refusal.is_failure() { Self::Interrupted(refusal) } else { Self::Refused(refusal) }
    }
}

enum Visit {
    Player(Box<PlayerVisit>),
    Spectator(SpectatorVisit),
}

impl Visit {
    /// Waits until there is something new to show. It may be cancelled.
    async fn changed(&mut self, visitor: &Visitor, stream: &Stream) -> Answer<Next> {
        match self {
            Self::Player(visit) => {
                visit.changed().await;
                Ok(Next::Redraw)
            }
            Self::Spectator(visit) => visit.next_screen(visitor, stream).await.map(Next::SendJson),
        }
    }
}

struct Socket {
    stream: Stream,
    language: Language,
    /// When the ping was sent whose answer is awaited.
    pinged_at: Option<Instant>,
}

pub(crate) async fn converse(site: Arc<Site>, stream: WebSocket) {
    let mut socket = Socket { stream: Stream::new(stream), language: Language::default(), pinged_at: None };
    METRICS.pages.inc();
    let Err(end) = socket.greet(site).await;
    METRICS.pages.dec();
    let (refusal, is_final) = match end {
        End::Lost => return,
        End::Interrupted(refusal) => (refusal, false),
        End::Refused(refusal) => (refusal, true),
    };
    if refusal.is_failure() {
        tracing::warn!("a page was closed, and will connect again: {refusal}");
    }
    let reader = Reader { player: PlayerId(0), language: socket.language, medium: Medium::Page };
    socket.send(&Response::Error { message: pieces(&refusal.explain(reader)), is_closing: true, is_final }).await.ok();
    socket.write([Message::Close(None)]).await.ok();
}

impl Socket {
    /// Finds out who is there, and serves them if there is room.
    async fn greet(&mut self, site: Arc<Site>) -> Result<Infallible, End> {
        let hello = self.read_hello().await?;
        let (link_id, link) = site.club.open_link(&hello.secret).await.map_err(Refusal::from)?.ok_or(BAD_LINK)?;
        let is_personal = link.purpose.is_personal();
        let browsers = hello.language.as_deref().and_then(Language::of_tag).filter(|_| !is_personal);
        self.language = browsers.or(Language::of_locale(&link.venue.locale)).unwrap_or_default();
        let _permit = match is_personal {
            true => site.limits.players.try_open(link_id, PAGES_PER_PERSONAL_LINK).ok_or("web-too-many-pages"),
            false => site.limits.spectators.try_open(link_id, PAGES_PER_SHARED_LINK).ok_or("web-too-many-spectators"),
        }
        .map_err(|key| End::Interrupted(Refusal::Said(key)))?;
        let visitor = Visitor { site, link, language: self.language, network_delay: 0 };
        self.send(&Response::Welcome {
            language: self.language.locale(),
            theme: visitor.link.theme.clone(),
            texts: PAGE_TEXTS.split(' ').map(|key| (key, t!(self.language, &format!("page-{key}")))).collect(),
            home: is_personal.then(|| to_json(&Route::Home)),
            now: visitor.club().now(),
        })
        .await?;
        // The larger futures are boxed, so that an idle page holds no room for them.
        let visit = match is_personal {
            true => Visit::Player(Box::pin(PlayerVisit::begin(&hello, &visitor)).await?.into()),
            false => Visit::Spectator(Box::pin(SpectatorVisit::begin(&hello, &visitor)).await?),
        };
        self.serve(visit, visitor, link_id).await
    }

    async fn serve(&mut self, mut visit: Visit, mut visitor: Visitor, link_id: LinkId) -> Result<Infallible, End> {
        let (rate, mut link_end) = (RateLimiter::direct(MESSAGES), watch_link(&visitor, link_id));
        let mut heard_at = Instant::now();
        // A player's delay is measured at once, for their first move.
        let (first, every) = match visit {
            Visit::Player(_) => (heard_at, PING_EVERY),
            Visit::Spectator(_) => (heard_at + PING_SPECTATORS_EVERY, PING_SPECTATORS_EVERY),
        };
        let mut pings = interval_at(first, every);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut next = Next::Redraw;
        loop {
            match (next, &mut visit) {
                (Next::Redraw, Visit::Player(visit)) => self.send(&Box::pin(visit.screen(&visitor)).await?).await?,
                (Next::Send(response), _) => self.send(&response).await?,
                (Next::SendJson(json), _) => self.write([Message::Text(json)]).await?,
                _ => {}
            }
            next = tokio::select! {
                changed = visit.changed(&visitor, &self.stream) => changed?,
                _ = link_end.next() => return Err(BAD_LINK.into()),
                _ = pings.tick() => {
                    if heard_at.elapsed() > SILENCE {
                        return Err(End::Lost);
                    }
                    self.pinged_at = Some(Instant::now());
                    self.write([Message::Ping(Default::default()), Message::text(to_json(&alive(&visitor)))]).await?;
                    Next::Wait
                }
                message = self.stream.receive() => {
                    heard_at = Instant::now();
                    rate.check().map_err(|_| End::Interrupted(TOO_FAST))?;
                    match message.ok_or(End::Lost)? {
                        Message::Text(text) => Box::pin(self.answer(&text, &mut visit, &visitor, link_id)).await?,
                        Message::Pong(_) => {
                            if let Some(pinged_at) = self.pinged_at.take() {
                                visitor.network_delay = pinged_at.elapsed().as_millis() as Millis;
                            }
                            Next::Wait
                        }
                        _ => Next::Wait,
                    }
                }
            };
        }
    }

    async fn answer(&mut self, text: &str, visit: &mut Visit, visitor: &Visitor, link_id: LinkId) -> Result<Next, End> {
        // At once, since the page takes silence after a request for a dead connection. A move counts also if its
        // page has gone by now.
        self.send(&alive(visitor)).await.ok();
        let handled = match (read(text), visit) {
            (Ok(Request::Ping), _) => return Ok(Next::Wait),
            (Err(refusal), _) => Err(refusal),
            (_, Visit::Spectator(_)) => Err(Refusal::Said("web-only-watching")),
            (Ok(request), Visit::Player(visit)) => {
                // The answer to a ping would wait behind this request, and seem slow.
                self.pinged_at = None;
                visitor.club().is_link_valid(link_id).await.map_err(Refusal::from)?.then_some(()).ok_or(BAD_LINK)?;
                handle(request, visit, visitor, link_id).await
            }
        };
        Ok(handled.unwrap_or_else(|refusal| refused(refusal, visitor)))
    }

    async fn read_hello(&mut self) -> Result<Hello, End> {
        let Ok(Some(Message::Text(text))) = timeout(HELLO_WITHIN, self.stream.receive()).await else {
            return Err(End::Lost);
        };
        let hello: Hello = serde_json::from_str(&text).map_err(|_| Refusal::Said("net-hello-first"))?;
        self.language = hello.language.as_deref().and_then(Language::of_tag).unwrap_or_default();
        Ok(hello)
    }

    async fn send(&mut self, response: &Response) -> Result<(), End> {
        self.write([Message::text(to_json(response))]).await
    }

    async fn write<const N: usize>(&mut self, messages: [Message; N]) -> Result<(), End> {
        timeout(WRITE_WITHIN, self.stream.write(messages)).await.ok().and_then(Result::ok).ok_or(End::Lost)
    }
}

fn alive(visitor: &Visitor) -> Response {
    Response::Alive { now: visitor.club().now() }
}

/// A link can be replaced, be erased or expire while its pages are open. This feed has no values, and ends then.
fn watch_link(visitor: &Visitor, id: LinkId) -> Subscription<()> {
    let club = visitor.site.club.clone();
    visitor.site.links.subscribe(id, |publisher| async move {
        let _until_the_end = publisher;
        sleep(CHECK_LINK_EVERY).await;
        while Box::pin(club.is_link_valid(id)).await.unwrap_or(true) {
            sleep(CHECK_LINK_EVERY).await;
        }
    })
}

async fn handle(request: Request, visit: &mut PlayerVisit, visitor: &Visitor, link_id: LinkId) -> Answer<Next> {
    visitor.site.limits.messages.check_key(&link_id).map_err(|_| TOO_FAST)?;
    // Stepping through a tree writes nothing, and is done with a key held down.
    if !matches!(request, Request::Go { .. }) {
        visitor.club().admit(visitor.me(), &visitor.link.venue)?;
    }
    visit.handle(request, visitor).await
}

fn refused(refusal: Refusal, visitor: &Visitor) -> Next {
    match refusal {
        Refusal::Club(ClubError::Repeated) => Next::Wait,
        Refusal::Club(ClubError::MustAsk(intent)) => {
            let question = Question::before(&intent, visitor.language).map(|question| question.text.plain());
            Next::Send(Response::Question(Button { question, ..Button::sending(String::new(), &intent) }))
        }
        _ => {
            if refusal.is_failure() {
                tracing::error!("a page's request failed: {refusal}");
            }
            Next::Send(Response::Error {
                message: pieces(&refusal.explain(visitor.reader())),
                is_closing: false,
                is_final: false,
            })
        }
    }
}
