//! `/vacation`

use super::common::{Answer, Arguments, Bounded, Command, CommandOption, Context, Reply};
use crate::club::VACATION_DAYS;
use crate::discord::views::words;
use crate::screens::home;

const DAYS: CommandOption<Bounded<0, VACATION_DAYS>> = CommandOption::optional("days");

pub const COMMAND: Command = Command::new("vacation", &[&DAYS], |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let club = &context.bot.club;
    if let Some(Bounded(days)) = DAYS.get(arguments)? {
        club.take_vacation(context.me(), days).await?;
    }
    Ok(Reply::Private(words(&home::leave(club.vacation(context.me()).await?, context.language()))))
}
