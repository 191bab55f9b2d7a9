//! `/help`, and its lessons.

use serenity::async_trait;

use super::common::{Answer, AnyOption, CommandOption, Reply, SlashCommand, parse_word};
use crate::coach::lessons::Lesson;
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::views;
use crate::discord::views::message::{Control, Message};
use crate::game::Rule;
use crate::notation::parse_rule;
use crate::text::t;

const RULE: CommandOption<Rule> = CommandOption::optional("rule");

pub struct HelpCommand;

#[async_trait]
impl SlashCommand for HelpCommand {
    fn name(&self) -> &'static str {
        "help"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&RULE]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let rule = RULE.get(arguments)?.unwrap_or(context.server.rule());
        Ok(Reply::Private(context.help(rule, Lesson::Five).await?))
    }
}

impl Context<'_> {
    pub(super) async fn help(&self, rule: Rule, lesson: Lesson) -> Answer<Message> {
        let is_newcomer = !self.bot.club.course().progress(self.me()).await?.has_begun();
        let install = self.bot.install_link.get().map(|url| Control::link(t!(self.language(), "button-install"), url));
        let privacy_url = self.bot.options.privacy_url.as_deref();
        Ok(views::help(rule, lesson, privacy_url, is_newcomer, self.private_look()).row(install))
    }

    pub(super) async fn lesson(&self, rule: &str, lesson: &str) -> Answer {
        Ok(Reply::Update(self.help(parse_rule(rule)?, parse_word(lesson)?).await?))
    }
}
