//! One page's conversation.

use std::sync::Arc;

use axum::extract::ws::{Message, WebSocket};
use governor::RateLimiter;
use tokio::time::{Instant, interval_at, timeout};

use super::Site;
use super::limits::{
    HELLO_WITHIN, MESSAGES, PAGES_PER_PERSONAL_LINK, PAGES_PER_SHARED_LINK, PING_EVERY, SILENCE, WRITE_WITHIN,
};
use super::pages::{Answer, Next, Page, Visitor};
use super::protocol::{Button, Hello, Request, Response, pieces};
use crate::club::{ClubError, LinkId, PlayerId, Scope};
use crate::monitor::METRICS;
use crate::screens::{Language, Medium, Question, Reader, Refusal, t};

/// The keys of the texts that the page itself shows, each without its `page-`.
const PAGE_TEXTS: &str = "looking-back reconnecting your-turn black white forbidden closed offered last board moves \
    first previous next latest type confirm-taps sound yes no share copy choose chart";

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

struct Socket {
    stream: WebSocket,
    language: Language,
}

pub async fn converse(site: Arc<Site>, stream: WebSocket) {
    let mut socket = Socket { stream, language: Language::default() };
    METRICS.pages.inc();
    let Err(end) = socket.serve(site).await;
    METRICS.pages.dec();
    let (refusal, is_final) = match end {
        End::Lost => return,
        End::Interrupted(refusal) => (refusal, false),
        End::Refused(refusal) => (refusal, true),
    };
    let reader = Reader { player: PlayerId(0), language: socket.language, medium: Medium::Page };
    socket.send(&Response::Error { message: pieces(&refusal.explain(reader)), is_final }).await.ok();
    socket.write(Message::Close(None)).await.ok();
}

impl Socket {
    async fn serve(&mut self, site: Arc<Site>) -> Result<std::convert::Infallible, End> {
        let hello = self.read_hello().await?;
        let (link_id, link) = site.club.open_link(&hello.secret).await.map_err(Refusal::from)?.ok_or(BAD_LINK)?;
        let is_personal = link.purpose.is_personal();
        let browsers = hello.language.as_deref().and_then(Language::of_tag).filter(|_| !is_personal);
        self.language = browsers.or(Language::of_locale(&link.venue.locale)).unwrap_or_default();
        let most_pages = if is_personal { PAGES_PER_PERSONAL_LINK } else { PAGES_PER_SHARED_LINK };
        let permit = site.limits.pages_by_link.try_open(link_id, most_pages);
        let _permit = permit.ok_or(End::Interrupted(Refusal::Said("web-too-many-pages")))?;
        let visitor = Visitor { site, link, language: self.language };
        let texts = PAGE_TEXTS.split(' ').map(|key| (key, t!(self.language, &format!("page-{key}")))).collect();
        self.send(&Response::Welcome { language: self.language.locale(), theme: visitor.link.theme.clone(), texts })
            .await?;
        // The larger futures are boxed, so that an idle page holds no room for them.
        let mut page = Box::pin(Page::open(&visitor, hello.node)).await?;

        let rate = RateLimiter::direct(MESSAGES);
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut heard_at = Instant::now();
        let mut next = page.first();
        loop {
            match next {
                Next::Wait => {}
                Next::Redraw => self.send(&Box::pin(page.screen(&visitor)).await?).await?,
                Next::Send(response) => self.send(&response).await?,
                Next::SendJson(json) => self.write(Message::Text(json)).await?,
            }
            next = tokio::select! {
                changed = page.changed(&visitor) => changed,
                _ = pings.tick() => {
                    if heard_at.elapsed() > SILENCE {
                        return Err(End::Lost);
                    }
                    check_link(&visitor, link_id).await?;
                    self.write(Message::Ping(Default::default())).await?;
                    Next::Send(Response::Alive)
                }
                message = self.stream.recv() => {
                    heard_at = Instant::now();
                    rate.check().map_err(|_| End::Interrupted(TOO_FAST))?;
                    let Message::Text(text) = message.and_then(Result::ok).ok_or(End::Lost)? else {
                        next = Next::Wait;
                        continue;
                    };
                    check_link(&visitor, link_id).await?;
                    let handled = Box::pin(handle(&mut page, &visitor, link_id, &text)).await;
                    handled.unwrap_or_else(|refusal| Next::Send(refused(refusal, &visitor)))
                }
            };
        }
    }

    async fn read_hello(&mut self) -> Result<Hello, End> {
        let Ok(Some(Ok(Message::Text(text)))) = timeout(HELLO_WITHIN, self.stream.recv()).await else {
            return Err(End::Lost);
        };
        let hello: Hello = serde_json::from_str(&text).map_err(|_| Refusal::Said("net-hello-first"))?;
        self.language = hello.language.as_deref().and_then(Language::of_tag).unwrap_or_default();
        Ok(hello)
    }

    async fn send(&mut self, response: &Response) -> Result<(), End> {
        self.write(Message::text(serde_json::to_string(response).map_err(|_| End::Lost)?)).await
    }

    async fn write(&mut self, message: Message) -> Result<(), End> {
        timeout(WRITE_WITHIN, self.stream.send(message)).await.ok().and_then(Result::ok).ok_or(End::Lost)
    }
}

fn refused(refusal: Refusal, visitor: &Visitor) -> Response {
    match refusal {
        // The page expects some answer to every request.
        Refusal::Club(ClubError::Repeated) => Response::Alive,
        Refusal::Club(ClubError::MustAsk(intent)) => {
            let question = Question::before(&intent, visitor.language).map(|question| question.text.plain());
            Response::Question(Button { question, ..Button::sending(String::new(), &intent) })
        }
        _ => {
            if refusal.is_failure() {
                tracing::error!("a page's request failed: {refusal}");
            }
            Response::Error { message: pieces(&refusal.explain(visitor.reader())), is_final: false }
        }
    }
}

/// A link can be replaced, be erased or expire while its page is open.
async fn check_link(visitor: &Visitor, id: LinkId) -> Answer<()> {
    if visitor.club().is_link_valid(id).await? { Ok(()) } else { Err(BAD_LINK) }
}

async fn handle(page: &mut Page, visitor: &Visitor, link_id: LinkId, text: &str) -> Answer<Next> {
    if !visitor.link.purpose.is_personal() {
        return Err(Refusal::Said("web-only-watching"));
    }
    visitor.site.limits.messages.check_key(&link_id).map_err(|_| TOO_FAST)?;
    let request: Request = serde_json::from_str(text).map_err(|_| Refusal::Said("net-bad-request"))?;
    // Stepping through a tree writes nothing, and is done with a key held down.
    if !matches!(request, Request::Go { .. }) {
        visitor.club().admit(visitor.link.player, &visitor.link.venue)?;
    }
    page.handle(request, visitor).await
}
