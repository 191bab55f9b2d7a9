//! `/tournament standings`, `season` and `export`.

use crate::club::{ClubError, LinkPurpose, Phase, Tournament, TournamentError, TournamentId};
use crate::discord::api::File;
use crate::discord::commands::common::{
    Answer, Arguments, Button, Command, Context, Message, Reply, WEB, asks_for_web, views,
};
use crate::discord::views::Control;
use crate::screens::t;

pub const STANDINGS: Command =
    Command::new("tournament standings", &[&WEB], |context, given| Box::pin(standings(context, given)));

async fn standings(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let id = context.last_played_here().await?;
    if !asks_for_web(arguments)? {
        return context.standings(id, 0).await;
    }
    context.check_organises(&context.visible_tournament(id).await?)?;
    context.give_link(LinkPurpose::Tournament(id)).await
}

pub const SEASON: Command = Command::new("tournament season", &[], |context, _| Box::pin(season(context)));

async fn season(context: &Context<'_>) -> Answer {
    context.season(context.tournament_here().await?, None, 0).await
}

pub const EXPORT: Command = Command::new("tournament export", &[], |context, _| Box::pin(export(context)));

async fn export(context: &Context<'_>) -> Answer {
    let club = &context.bot.club;
    let tournament = club.tournament_with_results(context.last_played_here().await?).await?;
    let games = club.archive().tournament_games(tournament.id).await?;
    let language = context.language();
    let csv = context.bot.parsers.run(move || views::tournament::csv(&tournament, &games, language)).await?;
    let file = File { name: "tournament.csv".into(), bytes: csv.map_err(ClubError::internal)?.into() };
    Ok(Reply::Private(Message { files: vec![file], ..Message::new(t!(language, "tournament-exported")) }))
}

impl Context<'_> {
    pub async fn standings(&self, id: TournamentId, page: u16) -> Answer {
        self.visible_tournament(id).await?;
        let tournament = self.bot.club.tournament_with_results(id).await?;
        let reader = Some((&self.incoming.person, self.bot.club.now()));
        let message = views::tournament::standings_page(&tournament, page, reader, self.private_look());
        let may_end_links = self.check_organises(&tournament).is_ok() && self.bot.club.has_link_to_results(id).await?;
        let end_links =
            may_end_links.then(|| Control::button(t!(self.language(), "button-end-links"), Button::EndLinks(id)));
        Ok(self.private_or_in_place(message.row(end_links)))
    }

    /// With no number, the latest season in which something has been played.
    pub async fn season(&self, id: TournamentId, number: Option<u32>, page: u16) -> Answer {
        let tournament = self.visible_tournament(id).await?;
        let series = tournament.series.as_ref().ok_or(TournamentError::NoSeries)?;
        let is_fresh = series.number == 1 && series.season > 1 && tournament.phase != Phase::Finished;
        let season = self.bot.club.season(series, number.unwrap_or(series.season - u32::from(is_fresh))).await?;
        Ok(self.private_or_in_place(views::tournament::season_page(
            &tournament,
            series,
            &season,
            page,
            self.language(),
        )))
    }

    pub async fn end_links(&self, id: TournamentId) -> Answer {
        self.check_organises(&self.visible_tournament(id).await?)?;
        self.bot.club.end_links_to_results(id).await?;
        Ok(Reply::Private(Message::new(t!(self.language(), "link-ended"))))
    }

    fn check_organises(&self, tournament: &Tournament) -> Answer<()> {
        let may = tournament.organiser == Some(self.me()) || self.incoming.manages_server;
        if may { Ok(()) } else { Err(TournamentError::NotOrganiser.into()) }
    }
}
