//! What a player's link opens: one file for each kind of page.

mod analysis;
mod game;
mod home;
mod move_tree;
mod practice;
mod study;
mod thinking;
pub mod tournament;
mod visitor;

use futures_util::future::BoxFuture;

use super::protocol::{Request, Screen};
use super::route::Route;
use crate::club::{Cursor, Edit, GameId, Intent, RunAct, StudyAct, Target};
use crate::game::NodeId;
use crate::notation::parse_point;
use analysis::AnalysisPage;
use game::GamePage;
use practice::PracticePage;
use study::StudyPage;
use tournament::TournamentPage;

pub use visitor::{Answer, NOT_HERE, Next, Visitor, read};

pub enum Page {
    Home,
    Game(Box<GamePage>),
    Analysis(Box<AnalysisPage>),
    Study(Box<StudyPage>),
    Practice(Box<PracticePage>),
    Tournament(Box<TournamentPage>),
}

impl Page {
    pub fn open(route: Route, visitor: &Visitor) -> BoxFuture<'_, Answer<Self>> {
        Box::pin(async move {
            Ok(match route {
                Route::Home => Self::Home,
                Route::Game(id) => Self::Game(GamePage::open(id, visitor).await?.into()),
                Route::Analysis { game, moment, node } => {
                    Self::Analysis(AnalysisPage::open(game, moment, node, visitor).await?.into())
                }
                Route::Review(game) => Self::Analysis(AnalysisPage::at_first_moment(game, visitor).await?.into()),
                Route::Study(id, node) => Self::Study(StudyPage::open(id, node, visitor).await?.into()),
                Route::NewStudy(collection) => Self::Study(StudyPage::begin(collection, visitor).await?.into()),
                Route::Run => Self::Practice(PracticePage::of_run(RunAct::Look, visitor).await?.into()),
                Route::Puzzles(filter) => Self::Practice(PracticePage::of_puzzles(filter, visitor).await?.into()),
                Route::Puzzle { key, shows_answer } => {
                    Self::Practice(PracticePage::of_puzzle(key, shows_answer, visitor).await?.into())
                }
                Route::Course(intent) => Self::Practice(PracticePage::of_course(intent, visitor).await?.into()),
                Route::Tournament(id) => Self::Tournament(TournamentPage::open_own(id, visitor).await?.into()),
            })
        })
    }

    /// The route that opens this page again, as it stands.
    pub fn route(&self) -> Route {
        match self {
            Self::Home => Route::Home,
            Self::Game(page) => Route::Game(page.id),
            Self::Analysis(page) => page.route(),
            Self::Study(page) => Route::Study(page.cursor().study, Some(page.cursor().node)),
            Self::Practice(page) => page.route.clone(),
            Self::Tournament(page) => Route::Tournament(page.id()),
        }
    }

    /// The game that it last showed, if that was still running.
    pub fn running_game(&self) -> Option<GameId> {
        if let Self::Game(page) = self { page.is_running.then_some(page.id) } else { None }
    }

    /// Waits until there is something new to show. It may be cancelled.
    pub async fn changed(&mut self) {
        match self {
            Self::Game(page) => page.changed().await,
            Self::Analysis(page) => page.changed().await,
            Self::Study(page) => page.changed().await,
            Self::Tournament(page) => page.changed().await,
            Self::Practice(page) => page.changed().await,
            Self::Home => std::future::pending().await,
        }
    }

    pub fn screen<'a>(&'a mut self, visitor: &'a Visitor) -> BoxFuture<'a, Answer<Screen>> {
        Box::pin(async move {
            match self {
                Self::Home => home::screen(visitor).await,
                Self::Game(page) => page.screen(visitor).await,
                Self::Analysis(page) => page.screen(visitor).await,
                Self::Study(page) => Ok(page.screen(visitor)),
                Self::Practice(page) => page.screen(visitor).await,
                Self::Tournament(page) => Ok(page.screen(visitor)),
            }
        })
    }

    /// Each kind of page checks that an intent is about its own subject.
    pub async fn handle(&mut self, request: Request, visitor: &Visitor) -> Answer<Next> {
        let intent = match (request, &mut *self) {
            (Request::Press { intent }, _) => read(&intent)?,
            (Request::Move { point, target, node }, page) => match (read(&target)?, page) {
                (Target::Game(seen), Self::Game(page)) => return page.take_turn(seen, &point, visitor).await,
                (Target::Study(_), _) => Target::Study(cursor_of(&target, node)?).place(parse_point(&point)?),
                (target, _) => target.place(parse_point(&point)?),
            },
            (Request::Fill { intent, text }, _) => read::<Intent>(&intent)?.with_text(text).ok_or(NOT_HERE)?,
            (Request::Mark { point, text, target, node }, _) => {
                Intent::Study(cursor_of(&target, node)?, StudyAct::Edit(Edit::Mark(parse_point(&point)?, text)))
            }
            (Request::Put { point, stone, target }, _) => {
                Intent::Study(cursor_of(&target, None)?, StudyAct::Edit(Edit::Put(parse_point(&point)?, stone)))
            }
            (Request::Premove { point, target }, Self::Game(page)) => {
                let Target::Game(seen) = read(&target)? else { return Err(NOT_HERE) };
                return page.premove(seen, parse_point(&point)?, visitor).await;
            }
            (Request::Go { node }, Self::Study(page)) => return page.go(NodeId(node), visitor),
            (Request::Go { node }, Self::Analysis(page)) => return page.go(NodeId(node), visitor),
            (Request::Share, Self::Game(page)) => return page.share(visitor).await,
            _ => return Err(NOT_HERE),
        };
        match self {
            Self::Home => Err(NOT_HERE),
            Self::Game(page) => page.perform(intent, visitor).await,
            Self::Analysis(page) => page.perform(intent, visitor).await,
            Self::Study(page) => page.perform(intent, visitor).await,
            Self::Practice(page) => page.perform(intent, visitor).await.map(|()| Next::Redraw),
            Self::Tournament(page) => page.perform(intent, visitor).await,
        }
    }
}

/// The cursor of an analysis board's target. `stepped_to` is the node that the page has gone to by itself, if it has.
fn cursor_of(target: &str, stepped_to: Option<u32>) -> Answer<Cursor> {
    let Target::Study(cursor) = read(target)? else { return Err(NOT_HERE) };
    Ok(Cursor { node: stepped_to.map_or(cursor.node, NodeId), ..cursor })
}
