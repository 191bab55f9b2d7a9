//! `/learn`, and the buttons of its exercises.

use super::common::{Answer, Arguments, Command, Context, Reply, WEB, asks_for_web, views};
use crate::club::{CourseIntent, LinkPurpose};
use crate::game::Point;

pub const COMMAND: Command = Command::new("learn", &[&WEB], |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    if asks_for_web(arguments)? {
        return context.give_link(LinkPurpose::Course).await;
    }
    context.act_in_course(CourseIntent::Continue, None).await
}

impl Context<'_> {
    /// `corner` is where the pad was panned to, if it was.
    pub(super) async fn act_in_course(&self, intent: CourseIntent, corner: Option<Point>) -> Answer {
        let reply = if intent == CourseIntent::Continue { Reply::Private } else { Reply::Update };
        let state = self.bot.club.act_in_course(self.me(), intent, &self.incoming.venue).await?;
        Ok(reply(views::course(&state, corner, self.private_look())))
    }
}
