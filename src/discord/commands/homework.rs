//! Sharing a position, trying one that was shared, and the answers to homework.

use super::common::{Answer, Context, Message, Reply, views};
use crate::club::{Cursor, HomeworkAct, Intent, NewStudy, SeenHomework, StudyId};
use crate::discord::views::{layout, page_turns};
use crate::game::Point;
use crate::screens::homework;

const ANSWERS_A_PAGE: usize = 12;

impl Context<'_> {
    /// With a question, it is homework.
    pub(super) async fn share(&self, cursor: Cursor, question: &str) -> Answer {
        self.check_channel()?;
        let shared = self.bot.club.share_study(self.me(), cursor, question, &self.incoming.venue).await?;
        let (person, look) = (&self.incoming.person, self.public_look());
        Ok(Reply::Public(layout::message(&homework::post(&shared, person, look.language), look).naming([person])))
    }

    pub(super) async fn open_shared(&self, id: StudyId) -> Answer {
        let shared = self.bot.club.shared_study(id).await?;
        if shared.name.is_some() {
            return self.act_in_homework(SeenHomework { study: id, version: 0 }, HomeworkAct::Look, None).await;
        }
        self.open_study(NewStudy::of_position(shared.record.main_line().clone()).hiding_engine()).await
    }

    /// `corner` is where the pad was panned to, if it was.
    pub(super) async fn act_in_homework(&self, seen: SeenHomework, act: HomeworkAct, corner: Option<Point>) -> Answer {
        let (club, look) = (&self.bot.club, self.private_look());
        if act == HomeworkAct::ShowSolution {
            return self.open_study(club.solution_of(self.me(), seen.study).await?).await;
        }
        let state = club.act_in_homework(&self.incoming.person, seen, act, &self.incoming.venue).await?;
        Ok(self.private_or_in_place(views::homework(&state, corner, look)))
    }

    pub(super) async fn answers(&self, id: StudyId, page: u16) -> Answer<Message> {
        let set = self.bot.club.shared_study(id).await?;
        let answers = self.bot.club.answers_for(self.me(), &set).await?;
        let rows = usize::from(page) * ANSWERS_A_PAGE..(usize::from(page) + 1) * ANSWERS_A_PAGE;
        let pages = page_turns(page.into(), rows.end < answers.len(), |page| Intent::Answers(id, page).into());
        let screen = homework::answers(&set, &answers, rows, set.player == self.me(), self.language());
        Ok(views::words(&screen).row(pages).naming(answers.iter().map(|answer| &answer.pupil)))
    }
}
