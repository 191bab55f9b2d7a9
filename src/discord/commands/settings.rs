//! `/settings`, and the switches on its panel.

use super::common::{Answer, AnyOption, Arguments, Command, CommandOption, Context, Message, OrAuto, Reply, views};
use crate::club::Person;
use crate::discord::api::Switch;
use crate::discord::views::Personal;
use crate::render::Theme;
use crate::screens::Language;

const LANGUAGE: CommandOption<OrAuto<Language>> = CommandOption::optional("language");
const CONFIRM: CommandOption<bool> = CommandOption::optional("confirm");
const PINGS: CommandOption<bool> = CommandOption::optional("pings");
const TEXT_BOARD: CommandOption<bool> = CommandOption::optional("text_board");
const NAMED_KEYS: CommandOption<bool> = CommandOption::optional("named_keys");
const ANONYMOUS: CommandOption<bool> = CommandOption::optional("anonymous");
const THEME: CommandOption<OrAuto<Theme>> = CommandOption::optional("theme");

const OPTIONS: &[&dyn AnyOption] = &[&LANGUAGE, &CONFIRM, &PINGS, &TEXT_BOARD, &NAMED_KEYS, &ANONYMOUS, &THEME];
pub const COMMAND: Command = Command::new("settings", OPTIONS, |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let personal = context.update_personal(|personal| changed_personal(personal, arguments)).await?;
    Ok(Reply::Private(Context { personal, server: context.server.clone(), ..*context }.settings_panel()))
}

impl Context<'_> {
    pub(super) async fn flip(&self, switch: Switch, on: bool) -> Answer {
        self.change_on_panel(|personal| *personal.switch(switch) = on).await
    }

    pub(super) async fn set_language(&self, locale: &str) -> Answer {
        self.change_on_panel(|personal| personal.language = Language::of_locale(locale)).await
    }

    pub(super) async fn set_theme(&self, name: &str) -> Answer {
        self.change_on_panel(|personal| personal.theme = name.parse::<Theme>().ok().map(|theme| theme.to_string()))
            .await
    }

    async fn change_on_panel(&self, change: impl Fn(&mut Personal)) -> Answer {
        let changed = |mut personal| {
            change(&mut personal);
            Ok(personal)
        };
        let personal = self.update_personal(changed).await?;
        Ok(Reply::Update(Context { personal, server: self.server.clone(), ..*self }.settings_panel()))
    }

    pub(super) fn settings_panel(&self) -> Message {
        views::settings(&self.personal, self.language())
    }

    async fn update_personal(&self, change: impl Fn(Personal) -> Answer<Personal>) -> Answer<Personal> {
        let personal = self.bot.club.settings().update_person(self.me(), change).await?;
        if personal.anonymous {
            self.bot.club.make_anonymous(self.me()).await?;
        } else {
            self.bot.club.show_name(&Person { id: self.me(), name: self.incoming.display_name.clone() }).await?;
        }
        Ok(personal)
    }
}

fn changed_personal(personal: Personal, arguments: &Arguments) -> Answer<Personal> {
    Ok(Personal {
        language: LANGUAGE.get(arguments)?.map_or(personal.language, |OrAuto(language)| language),
        theme: THEME
            .get(arguments)?
            .map_or(personal.theme.clone(), |OrAuto(theme)| theme.map(|theme| theme.to_string())),
        confirm: CONFIRM.get(arguments)?.unwrap_or(personal.confirm),
        pings: PINGS.get(arguments)?.unwrap_or(personal.pings),
        text_board: TEXT_BOARD.get(arguments)?.unwrap_or(personal.text_board),
        named_keys: NAMED_KEYS.get(arguments)?.unwrap_or(personal.named_keys),
        anonymous: ANONYMOUS.get(arguments)?.unwrap_or(personal.anonymous),
        ..personal
    })
}
