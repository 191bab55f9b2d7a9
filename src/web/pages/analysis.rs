//! A finished game's analysis board, with its review.

use tokio::sync::watch;

use super::study::StudyPage;
use super::visitor::{Answer, NOT_HERE, Next, Visitor};
use crate::club::{GameId, GameMove, GameVersion, Intent, Review, ReviewState, StoredGame};
use crate::coach::review::Moment;
use crate::game::NodeId;
use crate::screens::review::{self, Finding};
use crate::screens::{Text, game, names};
use crate::web::protocol::{Button, Request, Screen, StudyPanel, pieces};
use crate::web::route::Route;

pub struct AnalysisPage {
    stored: StoredGame,
    study: StudyPage,
    /// It also tells of the review's progress.
    changes: watch::Receiver<GameVersion>,
    /// Whether to go to the review's first moment, once the review is done.
    awaits_review: bool,
}

impl AnalysisPage {
    pub async fn open(game: GameId, moment: Option<usize>, node: Option<NodeId>, visitor: &Visitor) -> Answer<Self> {
        let (club, stored) = (visitor.club(), visitor.own_game(game).await?);
        let study = StudyPage::new(club.study_of_game(visitor.me(), &stored).await?, node, visitor);
        if !stored.game().position().moves().is_empty() {
            // Without a review there is only no chart.
            club.ask_for_review(&stored, visitor.me(), &visitor.link.venue).await.ok();
        }
        let mut page = Self { stored, study, changes: club.game_watchers.watch(game), awaits_review: false };
        if let Some(moves) = moment {
            // The review may have been made again, with other moments.
            page.show_moment(moves, visitor).await.ok();
        }
        Ok(page)
    }

    pub async fn at_first_moment(game: GameId, visitor: &Visitor) -> Answer<Self> {
        Ok(Self { awaits_review: true, ..Self::open(game, None, None, visitor).await? })
    }

    pub fn route(&self) -> Route {
        match self.awaits_review {
            true => Route::Review(self.stored.id),
            false => Route::Analysis {
                game: self.stored.id,
                moment: self.study.moment().map(|moment| moment.moves),
                node: Some(self.study.cursor().node),
            },
        }
    }

    pub async fn changed(&mut self) {
        tokio::select! {
            Ok(()) = self.changes.changed() => {}
            () = self.study.changed() => {}
        }
    }

    pub async fn screen(&mut self, visitor: &Visitor) -> Answer<Screen> {
        let language = visitor.language;
        // An organiser can still correct its result.
        self.stored = visitor.club().game(self.stored.id).await?;
        let review = visitor.club().review(self.stored.id).await?;
        if let Some(ReviewState::Done(review)) = &review
            && std::mem::take(&mut self.awaits_review)
            && let Some(first) = self.findings(review, visitor).iter().find_map(|finding| finding.moment)
        {
            self.study.show_moment(first, visitor).await.ok();
        }
        let mut screen = self.study.screen(visitor);
        let name = |color| names::name(&self.stored, color, language);
        let with_color = |color| format!("{} ({})", name(color), language.word("color", color));
        screen.title = Text::from(names::pairing(with_color)).plain();
        let board_tells_result = self.stored.game().position().outcome().is_some() && self.stored.ruling().is_none();
        if self.study.cursor().node == self.study.record().end() && !board_tells_result {
            screen.lines.splice(..0, game::result(&self.stored, name, language).map(|line| pieces(&line.into())));
        }
        match (&review, &mut screen.study) {
            (Some(ReviewState::Done(review)), Some(panel)) => self.add_review(panel, review, visitor),
            (Some(ReviewState::Underway(percent)), _) => {
                screen.lines.push(pieces(&review::progress(*percent, language).into()))
            }
            _ => {}
        }
        Ok(screen)
    }

    fn findings<'a>(&self, review: &'a Review, visitor: &Visitor) -> Vec<Finding<'a>> {
        review::findings(review, self.study.record().main_line(), self.stored.side_of(visitor.me()), visitor.language)
    }

    fn add_review(&self, panel: &mut StudyPanel, review: &Review, visitor: &Visitor) {
        let (record, game) = (self.study.record(), self.stored.id);
        let button = |Finding { text, illustration, moment }| {
            let label = Text::from(text).plain();
            match moment {
                Some(&Moment { moves, .. }) => Button::sending(label, &Intent::AnalyseMoment(GameMove { game, moves })),
                None => {
                    Button::new(label, Request::Go { node: record.node_after(illustration.position.moves().len()).0 })
                }
            }
        };
        panel.chart = record.main_nodes().iter().map(|node| node.0).zip(review.chances.iter().copied()).collect();
        panel.moments = self.findings(review, visitor).into_iter().map(button).collect();
    }

    pub fn go(&mut self, node: NodeId, visitor: &Visitor) -> Answer<Next> {
        self.awaits_review = false;
        self.study.go(node, visitor)
    }

    pub async fn perform(&mut self, intent: Intent, visitor: &Visitor) -> Answer<Next> {
        self.awaits_review = false;
        match intent {
            Intent::AnalyseMoment(GameMove { game, moves }) if game == self.stored.id => {
                self.show_moment(moves, visitor).await.map(|()| Next::Redraw)
            }
            other => self.study.perform(other, visitor).await,
        }
    }

    async fn show_moment(&mut self, moves: usize, visitor: &Visitor) -> Answer<()> {
        let Some(ReviewState::Done(review)) = visitor.club().review(self.stored.id).await? else {
            return Err(NOT_HERE);
        };
        let moment = review.moments.iter().find(|moment| moment.moves == moves).ok_or(NOT_HERE)?;
        self.study.show_moment(moment, visitor).await
    }
}
