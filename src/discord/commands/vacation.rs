//! `/vacation`

use serenity::async_trait;

use super::common::{Answer, AnyOption, Bounded, CommandOption, Reply, SlashCommand};
use crate::club::{VACATION_DAYS, VacationState};
use crate::discord::api::incoming::Arguments;
use crate::discord::api::markdown::date_and_time;
use crate::discord::delivery::context::Context;
use crate::discord::views::message::Message;
use crate::text::t;

const DAYS: CommandOption<Bounded<0, VACATION_DAYS>> = CommandOption::optional("days");

pub struct VacationCommand;

#[async_trait]
impl SlashCommand for VacationCommand {
    fn name(&self) -> &'static str {
        "vacation"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&DAYS]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let vacations = context.bot.club.vacations();
        if let Some(Bounded(days)) = DAYS.get(arguments)? {
            vacations.take(context.me(), days).await?;
        }
        let VacationState { ends_at, days_left } = vacations.state(context.me()).await?;
        let language = context.language();
        let state = match ends_at {
            Some(at) => t!(language, "vacation-until", time = date_and_time(at)),
            None => t!(language, "vacation-none"),
        };
        Ok(Reply::Private(Message::lines([state, t!(language, "vacation-left", days = days_left)])))
    }
}
