//! `/vacation`

use super::common::{Answer, Arguments, Bounded, Command, CommandOption, Context, Message, Reply};
use crate::club::{VACATION_DAYS, VacationState};
use crate::discord::api::markdown::date_and_time;
use crate::screens::t;

const DAYS: CommandOption<Bounded<0, VACATION_DAYS>> = CommandOption::optional("days");

pub const COMMAND: Command = Command::new("vacation", &[&DAYS], |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let club = &context.bot.club;
    if let Some(Bounded(days)) = DAYS.get(arguments)? {
        club.take_vacation(context.me(), days).await?;
    }
    let VacationState { ends_at, days_left } = club.vacation(context.me()).await?;
    let language = context.language();
    let state = match ends_at {
        Some(at) => t!(language, "vacation-until", time = date_and_time(at)),
        None => t!(language, "vacation-none"),
    };
    Ok(Reply::Private(Message::lines([state, t!(language, "vacation-left", days = days_left)])))
}
