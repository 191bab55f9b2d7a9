//! `/tournament standings` and `export`.

use crate::club::{ClubError, LinkPurpose, TournamentError, TournamentId};
use crate::discord::api::File;
use crate::discord::commands::common::{Answer, Arguments, Command, Context, Message, Reply, WEB, asks_for_web, views};
use crate::screens::t;

pub const STANDINGS: Command =
    Command::new("tournament standings", &[&WEB], |context, given| Box::pin(standings(context, given)));

async fn standings(context: &Context<'_>, arguments: &Arguments) -> Answer {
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

pub const EXPORT: Command = Command::new("tournament export", &[], |context, _| Box::pin(export(context)));

async fn export(context: &Context<'_>) -> Answer {
    let club = &context.bot.club;
    let tournament = club.tournament_with_results(context.tournament_here().await?).await?;
    let games = club.archive().tournament_games(tournament.id).await?;
    let language = context.language();
    let csv = context.bot.parsers.run(move || views::tournament::csv(&tournament, &games, language)).await?;
    let file = File { name: "tournament.csv".into(), bytes: csv.map_err(ClubError::internal)? };
    Ok(Reply::Private(Message { files: vec![file], ..Message::new(t!(language, "tournament-exported")) }))
}

impl Context<'_> {
    pub async fn standings(&self, id: TournamentId, page: u16) -> Answer {
        self.visible_tournament(id).await?;
        let tournament = self.bot.club.tournament_with_results(id).await?;
        let reader = Some((&self.incoming.person, self.bot.club.now()));
        let message = views::tournament::standings_page(&tournament, page, reader, self.private_look());
        Ok(self.private_or_in_place(message))
    }
}
