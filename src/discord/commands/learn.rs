//! `/learn`, and the buttons of its exercises.

use super::common::{Answer, Arguments, Command, Context, Reply, WEB, asks_for_web, views};
use crate::club::{ClubError, CourseIntent, CourseState, LinkPurpose, SeenExercise};
use crate::discord::views::Personal;
use crate::game::{Millis, Point};

/// After this long, `/play` is no longer taken as the answer to an exercise.
const EXERCISE_OPEN_FOR: Millis = 3_600_000;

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
        let is_new = intent == CourseIntent::Continue;
        let state = self.bot.club.act_in_course(self.me(), intent, &self.incoming.venue).await?;
        self.remember_exercise(&state).await;
        let message = views::course(&state, corner, self.private_look());
        Ok(if is_new { Reply::Private(message) } else { self.private_or_in_place(message) })
    }

    /// The exercise that waits for the person's move, and when it was shown, unless that was before `since`.
    pub(super) fn open_exercise(&self, since: Millis) -> Option<(SeenExercise, Millis)> {
        let (json, shown_at) = self.personal.open_exercise.as_ref()?;
        let is_recent = *shown_at >= since.max(self.bot.club.now() - EXERCISE_OPEN_FOR);
        Some((serde_json::from_str(json).ok().filter(|_| is_recent)?, *shown_at))
    }

    /// If this fails, the exercise still has its keys.
    async fn remember_exercise(&self, state: &CourseState) {
        let open = state.exercise.as_ref().filter(|exercise| exercise.right_move.is_some());
        let open = open.and_then(|open| Some((serde_json::to_string(&open.seen()).ok()?, self.bot.club.now())));
        let change = |personal| Ok::<_, ClubError>(Personal { open_exercise: open.clone(), ..personal });
        self.bot.club.settings().update_person(self.me(), change).await.ok();
    }
}
