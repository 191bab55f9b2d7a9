//! `/help`, its topics and its lessons.

use super::common::{Answer, Arguments, Command, CommandOption, Context, Message, Reply, parse_word, views};
use crate::coach::lessons::Lesson;
use crate::discord::views::{Control, HelpTopic};
use crate::game::Rule;
use crate::notation::parse_rule;
use crate::screens::{home, t};

const RULE: CommandOption<Rule> = CommandOption::optional("rule");

pub const COMMAND: Command = Command::new("help", &[&RULE], |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    Ok(Reply::Private(match RULE.get(arguments)? {
        Some(rule) => views::rules(rule, Lesson::Five, context.private_look()),
        None => context.help(HelpTopic::Start),
    }))
}

impl Context<'_> {
    pub(super) fn help(&self, topic: HelpTopic) -> Message {
        if topic == HelpTopic::Rules {
            return views::rules(self.server.rule(), Lesson::Five, self.private_look());
        }
        let language = self.language();
        // Discord wants the privacy policy to be easy to reach.
        let privacy =
            self.bot.options.privacy_url.as_ref().filter(|_| matches!(topic, HelpTopic::Start | HelpTopic::Privacy));
        let install = self.bot.install_link.get().filter(|_| topic == HelpTopic::People);
        let links = [(privacy, "button-privacy"), (install, "button-install")];
        let links = links.into_iter().filter_map(|(url, key)| Some(Control::link(t!(language, key), url?)));
        views::help(topic, &home::start(self.surroundings(), None, language), links.collect(), language)
    }

    pub(super) fn lesson(&self, rule: &str, lesson: &str) -> Answer {
        Ok(Reply::Update(views::rules(parse_rule(rule)?, parse_word(lesson)?, self.private_look())))
    }
}
