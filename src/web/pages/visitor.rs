//! What every kind of page is written with.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;

use crate::club::{Club, Link};
use crate::screens::{Language, Medium, Reader, Refusal};
use crate::web::Site;
use crate::web::protocol::Response;

pub type Answer<T> = Result<T, Refusal>;

/// For a request that this page never offers.
pub const NOT_HERE: Refusal = Refusal::Said("web-not-here");

/// Whoever has opened a link.
#[derive(Clone)]
pub struct Visitor {
    pub(in crate::web) site: Arc<Site>,
    pub link: Link,
    pub language: Language,
}

impl Visitor {
    pub fn club(&self) -> &Club {
        &self.site.club
    }

    pub fn reader(&self) -> Reader {
        Reader { player: self.link.player, language: self.language, medium: Medium::Page }
    }
}

/// What the socket is to do.
pub enum Next {
    Wait,
    Redraw,
    Send(Response),
    SendJson(Utf8Bytes),
}
