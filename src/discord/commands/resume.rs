//! `/resume`, and its choice of games.

use super::common::{Answer, Change, Command, Context, Reply, views};
use crate::club::{ClubError, StoredGame};
use crate::screens::Refusal;

pub const COMMAND: Command = Command::new("resume", &[], |context, _| Box::pin(run(context)));

async fn run(context: &Context<'_>) -> Answer {
    let games = context.games_to_resume().await?;
    match &games[..] {
        [] => Err(Refusal::Said("refused-nothing-to-resume")),
        [only] => context.bring(only).await,
        several => Ok(Reply::Private(views::choose_game(several, 0, context.me(), context.language()))),
    }
}

impl Context<'_> {
    /// The person's games here, and those that there is room to bring here.
    async fn games_to_resume(&self) -> Answer<Vec<StoredGame>> {
        let mut games = self.bot.club.archive().running_games_at(self.me(), self.incoming.venue.channel).await?;
        // Only games with days a move leave room for another.
        if let Some(fast) = games.iter().find(|stored| !stored.game().time_control().is_by_days()) {
            return Ok(vec![fast.clone()]);
        }
        games.extend(self.games_elsewhere().await?);
        Ok(games)
    }

    pub(super) async fn resume_page(&self, page: u16) -> Answer {
        Ok(Reply::Update(views::choose_game(&self.games_to_resume().await?, page, self.me(), self.language())))
    }

    /// Posts a player's board here. If they played from another channel, they now play from this one.
    pub(super) async fn bring(&self, stored: &StoredGame) -> Answer {
        let seat = stored.seat_of(self.me()).ok_or(ClubError::NotYourGame)?;
        let has_board_here = self.place_in(stored).venue.channel == self.incoming.venue.channel;
        if stored.place_of(seat).venue.channel == self.incoming.venue.channel || has_board_here && !stored.is_running()
        {
            return Ok(self.new_board(stored));
        }
        self.check_channel()?;
        let stored = self.bot.club.relocate(stored.id, self.me(), &self.incoming.venue).await?;
        // An opponent whose own board is gone can go on with this one.
        let is_stranded = stored.place_of(!seat).is_hidden() && !stored.is_between_strangers();
        let pinged = stored.players[!seat].person().filter(|_| is_stranded).map(|person| person.id);
        Ok(self.show(&stored, Change::Reposted(pinged.into_iter().collect())))
    }
}
