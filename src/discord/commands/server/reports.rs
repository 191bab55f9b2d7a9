//! A player's **Report** button, and `/server reports`.

use crate::club::{GameId, StoredGame, may_report};
use crate::discord::api::markdown::{date_and_time, user};
use crate::discord::commands::common::{Answer, Button, Command, Context, Message, Reply, views};
use crate::discord::views::{Control, markup, page_turns};
use crate::screens::{names, report, t};

const REPORTS_A_PAGE: usize = 5;
const MOVES_A_PAGE: usize = 20;

pub const REPORTS: Command = Command::new("server reports", &[], |context, _| Box::pin(context.reports(0)));

impl Context<'_> {
    /// None unless this person could report the game.
    pub fn report_button(&self, stored: &StoredGame) -> Option<Control> {
        may_report(stored, self.me(), self.incoming.server()?)
            .then(|| Control::button(t!(self.language(), "button-report"), Button::AskReport(stored.id)))
    }

    pub async fn report(&self, game: GameId) -> Answer {
        self.bot.club.report(game, self.me(), self.server_id()?).await?;
        Ok(Reply::Update(Message::new(t!(self.language(), "report-sent"))))
    }

    pub async fn reports(&self, page: u16) -> Answer {
        let (reports, language) = (self.bot.club.reports(self.managed_server()?).await?, self.language());
        let last_page = reports.len().saturating_sub(1) / REPORTS_A_PAGE;
        let page = usize::from(page).min(last_page);
        let mut message = Message::new(t!(language, if reports.is_empty() { "report-none" } else { "report-list" }));
        let mut buttons = Vec::new();
        for (number, report) in (1..).zip(&reports).skip(page * REPORTS_A_PAGE).take(REPORTS_A_PAGE) {
            let stored = self.bot.club.game(report.game).await?;
            let players = markup(names::pairing(|color| names::name(&stored, color, language)));
            let by = t!(language, "report-by", name = user(report.reporter), time = date_and_time(report.made_at));
            message = message.followed_by(Some(format!("`{number}` {players}\n-# {by}"))).naming_players(&stored);
            buttons.push(Control::button(format!("{number}"), Button::Examine(report.game, 0)));
        }
        let pages = page_turns(page, page < last_page, Button::Reports);
        Ok(self.private_or_in_place(message.row(buttons).row(pages)))
    }

    pub async fn examine(&self, game: GameId, page: u16) -> Answer {
        self.managed_server()?;
        let (first, language) = (usize::from(page) * MOVES_A_PAGE, self.language());
        let (stored, moves) =
            self.bot.club.examine(game, first..first + MOVES_A_PAGE, self.me(), &self.incoming.venue).await?;
        let has_more = first + MOVES_A_PAGE < stored.game().position().moves().len();
        let pages = page_turns(page.into(), has_more, |page| Button::Examine(game, page));
        let button = |key, button| Control::button(t!(language, key), button);
        let message = views::words(&report::screen(&stored, &moves, language))
            .row(pages.chain([button("button-step-through", Button::Replay(game))]))
            .row(
                self.void_button(&stored).into_iter().chain([button("button-close-report", Button::CloseReport(game))]),
            )
            .row([button("button-back", Button::Reports(0))]);
        Ok(Reply::Update(message.naming_players(&stored)))
    }

    pub async fn close_report(&self, game: GameId) -> Answer {
        self.bot.club.close_report(game, self.managed_server()?).await?;
        self.reports(0).await
    }
}
