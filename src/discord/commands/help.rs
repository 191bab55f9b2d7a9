//! `/help`, and its lessons.

use super::common::{Answer, Arguments, Command, CommandOption, Context, Message, Reply, parse_word, views};
use crate::coach::lessons::Lesson;
use crate::discord::views::Control;
use crate::game::Rule;
use crate::notation::parse_rule;
use crate::screens::t;

const RULE: CommandOption<Rule> = CommandOption::optional("rule");

pub const COMMAND: Command = Command::new("help", &[&RULE], |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let rule = RULE.get(arguments)?.unwrap_or(context.server.rule());
    Ok(Reply::Private(context.help(rule, Lesson::Five).await?))
}

impl Context<'_> {
    pub(super) async fn help(&self, rule: Rule, lesson: Lesson) -> Answer<Message> {
        let is_newcomer = !self.bot.club.course_progress(self.me()).await?.has_begun();
        let install = self.bot.install_link.get().map(|url| Control::link(t!(self.language(), "button-install"), url));
        let privacy_url = self.bot.options.privacy_url.as_deref();
        Ok(views::help(rule, lesson, privacy_url, is_newcomer, self.private_look()).row(install))
    }

    pub(super) async fn lesson(&self, rule: &str, lesson: &str) -> Answer {
        Ok(Reply::Update(self.help(parse_rule(rule)?, parse_word(lesson)?).await?))
    }
}
