//! `/tournament standings` and `export`.

use serenity::async_trait;

use crate::club::{ClubError, LinkPurpose, TournamentError, TournamentId};
use crate::discord::api::incoming::Arguments;
use crate::discord::api::payload::File;
use crate::discord::commands::common::{Answer, AnyOption, Reply, SlashCommand, WEB, asks_for_web};
use crate::discord::delivery::context::Context;
use crate::discord::views;
use crate::discord::views::message::Message;
use crate::text::t;

pub struct StandingsCommand;

#[async_trait]
impl SlashCommand for StandingsCommand {
    fn name(&self) -> &'static str {
        "tournament standings"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&WEB]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let id = context.tournament_here().await?;
        if !asks_for_web(arguments)? {
            return context.standings(id, 0).await;
        }
        let organiser = context.visible_tournament(id).await?.organiser;
        if organiser != Some(context.me()) && !context.incoming.manages_server {
            return Err(TournamentError::NotOrganiser.into());
        }
        context.give_link(LinkPurpose::Tournament(id)).await
    }
}

pub struct ExportCommand;

#[async_trait]
impl SlashCommand for ExportCommand {
    fn name(&self) -> &'static str {
        "tournament export"
    }

    async fn run(&self, context: &Context<'_>, _: &Arguments) -> Answer {
        let club = &context.bot.club;
        let tournament = club.tournaments().get_with_results(context.tournament_here().await?).await?;
        let games = club.archive().tournament_games(tournament.id).await?;
        let language = context.language();
        let csv = context.bot.parsers.run(move || views::tournament::csv(&tournament, &games, language)).await?;
        let file = File { name: "tournament.csv".into(), bytes: csv.map_err(ClubError::internal)? };
        Ok(Reply::Private(Message { files: vec![file], ..Message::new(t!(language, "tournament-exported")) }))
    }
}

impl Context<'_> {
    pub async fn standings(&self, id: TournamentId, page: u16) -> Answer {
        self.visible_tournament(id).await?;
        let tournament = self.bot.club.tournaments().get_with_results(id).await?;
        let message = views::tournament::standings_page(&tournament, page, self.private_look());
        let is_from_private = self.incoming.source.is_some_and(|source| source.is_private);
        Ok(if is_from_private { Reply::Update(message) } else { Reply::Private(message) })
    }
}
