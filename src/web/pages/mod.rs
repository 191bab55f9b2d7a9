//! What a link opens: one file for each kind of page.

mod game;
mod move_tree;
mod practice;
mod study;
mod tournament;
mod visitor;

use serde::de::DeserializeOwned;

use super::protocol::{Request, Response};
use crate::club::{LinkPurpose, PuzzleFilter, Target};
use crate::game::NodeId;
use crate::notation::parse_point;
use crate::screens::Refusal;
use game::GamePage;
use practice::PracticePage;
use study::StudyPage;
use tournament::TournamentPage;
use visitor::NOT_HERE;

pub(super) use tournament::TournamentCache;
pub use visitor::{Answer, Next, Visitor};

pub enum Page {
    Game(GamePage),
    Study(Box<StudyPage>),
    Practice(Box<PracticePage>),
    Tournament(TournamentPage),
}

impl Page {
    /// `node` is where an analysis board stood before the connection was lost.
    pub async fn open(visitor: &Visitor, node: Option<u32>) -> Answer<Self> {
        Ok(match visitor.link.purpose {
            LinkPurpose::Play(id) | LinkPurpose::Watch(id) => Self::Game(GamePage::open(id, node, visitor).await?),
            LinkPurpose::Study(id) => {
                let study = visitor.club().own_study(visitor.link.player, id).await?;
                Self::Study(StudyPage::new(study, node, visitor).into())
            }
            LinkPurpose::Puzzles(filter) => {
                Self::Practice(PracticePage::of_puzzles(PuzzleFilter::numbered(filter), visitor).await?.into())
            }
            LinkPurpose::Course => Self::Practice(PracticePage::of_course(visitor).await?.into()),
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
            Self::Practice(_) => std::future::pending().await,
        }
        Next::Redraw
    }

    pub async fn screen(&mut self, visitor: &Visitor) -> Answer<Response> {
        let screen = match self {
            Self::Game(page) => return page.screen(visitor).await,
            Self::Study(page) => page.screen(visitor),
            Self::Practice(page) => page.screen(),
            Self::Tournament(_) => return Err(NOT_HERE),
        };
        Ok(Response::Screen(screen.into()))
    }

    /// Each kind of page checks that an intent is about its own subject, since a link allows nothing else.
    pub async fn handle(&mut self, request: Request, visitor: &Visitor) -> Answer<Next> {
        let intent = match (request, &mut *self) {
            (Request::Press { intent }, _) => read(&intent)?,
            (Request::Move { point, target }, page) => match (read(&target)?, page) {
                (Target::Game(seen), Self::Game(page)) => return page.type_turn(seen, &point, visitor).await,
                (target, _) => target.place(parse_point(&point)?),
            },
            (Request::Go { node }, Self::Study(page)) => return page.go(NodeId(node), visitor),
            (Request::Go { node }, Self::Game(page)) => return page.study()?.go(NodeId(node), visitor),
            (Request::Share, Self::Game(page)) => return page.share(visitor).await,
            (Request::Go { .. } | Request::Share, _) => return Err(NOT_HERE),
        };
        match self {
            Self::Game(page) => page.perform(intent, visitor).await,
            Self::Study(page) => page.perform(intent, visitor).await,
            Self::Practice(page) => page.perform(intent, visitor).await.map(|()| Next::Redraw),
            Self::Tournament(_) => Err(NOT_HERE),
        }
    }
}

fn read<T: DeserializeOwned>(json: &str) -> Answer<T> {
    serde_json::from_str(json).map_err(|_| Refusal::Said("net-bad-request"))
}
