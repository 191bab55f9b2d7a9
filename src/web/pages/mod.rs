//! What a link opens: one file for each kind of page.

mod course;
mod game;
mod game_screen;
mod puzzle;
mod study;
mod study_screen;
mod tournament;

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;

use super::Site;
use super::protocol::{Button, Request, Response};
use super::refusal::{Answer, Refusal};
use crate::club::{Club, ClubError, Link, LinkPurpose};
use crate::game::{Point, Position};
use crate::notation::parse_point;
use crate::text::{Language, t};
use course::CoursePage;
use game::GamePage;
use puzzle::PuzzlePage;
use study::StudyPage;
use tournament::TournamentPage;

pub(super) use tournament::TournamentCache;

/// Whoever has opened a link.
#[derive(Clone)]
pub struct Visitor {
    pub(super) site: Arc<Site>,
    pub link: Link,
    pub language: Language,
}

impl Visitor {
    pub fn club(&self) -> &Club {
        &self.site.club
    }

    fn button(&self, key: &str, request: Request) -> Button {
        Button::new(t!(self.language, key), request)
    }
}

/// What the socket is to do.
pub enum Next {
    Wait,
    Redraw,
    Send(Response),
    SendJson(Utf8Bytes),
}

pub enum Page {
    Game(GamePage),
    Study(Box<StudyPage>),
    Puzzle(Box<PuzzlePage>),
    Course(Box<CoursePage>),
    Tournament(TournamentPage),
}

impl Page {
    /// `node` is where an analysis board stood before the connection was lost.
    pub async fn open(visitor: &Visitor, node: Option<u32>) -> Answer<Self> {
        Ok(match visitor.link.purpose {
            LinkPurpose::Play(id) | LinkPurpose::Watch(id) => Self::Game(GamePage::open(id, node, visitor).await?),
            LinkPurpose::Study(id) => {
                let study = visitor.club().studies().own(visitor.link.player, id).await?;
                Self::Study(StudyPage::new(study, node, visitor).into())
            }
            LinkPurpose::Puzzles => Self::Puzzle(PuzzlePage::open(visitor).await?.into()),
            LinkPurpose::Course => Self::Course(CoursePage::open(visitor).await?.into()),
            LinkPurpose::Tournament(id) => Self::Tournament(TournamentPage::open(id, visitor).await?),
        })
    }

    /// A game and a tournament report how they stand as their first change.
    pub fn first(&self) -> Next {
        if matches!(self, Self::Game(_) | Self::Tournament(_)) { Next::Wait } else { Next::Redraw }
    }

    /// Waits until there is something new to show. It may be cancelled.
    pub async fn changed(&mut self, visitor: &Visitor) -> Next {
        match self {
            Self::Game(page) => page.changed().await,
            Self::Study(page) => page.changed().await,
            Self::Tournament(page) => return Box::pin(page.changed(visitor)).await,
            Self::Puzzle(_) | Self::Course(_) => std::future::pending().await,
        }
        Next::Redraw
    }

    pub async fn screen(&mut self, visitor: &Visitor) -> Answer<Response> {
        let screen = match self {
            Self::Game(page) => return page.screen(visitor).await,
            Self::Study(page) => page.screen(None, visitor),
            Self::Puzzle(page) => page.screen(visitor),
            Self::Course(page) => page.screen(visitor),
            Self::Tournament(_) => return Err(Refusal::NOT_HERE),
        };
        Ok(Response::Screen(screen.into()))
    }

    pub async fn handle(&mut self, request: Request, visitor: &Visitor) -> Answer<Next> {
        match self {
            Self::Game(page) => page.handle(request, visitor).await,
            Self::Study(page) => page.handle(request, visitor).await,
            Self::Puzzle(page) => page.handle(request, visitor).await.map(|()| Next::Redraw),
            Self::Course(page) => page.handle(request, visitor).await.map(|()| Next::Redraw),
            Self::Tournament(_) => Err(Refusal::NOT_HERE),
        }
    }
}

/// The point of a move on a board that is no game, if the page showed this position.
fn point_on(position: &Position, point: &str, position_number: u32) -> Answer<Point> {
    if position.moves().len() != position_number as usize {
        return Err(ClubError::Stale.into());
    }
    parse_point(point).map_err(Refusal::Typo)
}
