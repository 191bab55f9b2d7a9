use super::turns::resignation;
use super::{Club, ClubError, PlayerId, Result, TournamentAct};

impl Club {
    /// Resigns the person's running games, then erases the person. Their opponents keep the games.
    pub async fn forget(&self, player: PlayerId) -> Result<()> {
        // First, so that no new game is paired meanwhile.
        self.tournaments().act_in_all(player, TournamentAct::Leave(player)).await?;
        let mut ended = Vec::new();
        for table in self.archive().running_games(player).await? {
            let resigned = self.games().change(table.id, |table| {
                let seat = table.seat_of(player).ok_or(ClubError::NotYourGame)?;
                // Dated so that a clock which has run out cannot refuse it.
                Ok(table.apply(seat, resignation(table), table.game().clock_settled_at())?)
            });
            match resigned.await {
                Err(error) if error.is_failure() => return Err(error),
                _ => ended.push(table.id),
            }
        }
        // This also takes those results, before a game between two who are forgotten is deleted.
        self.tournaments().act_in_all(player, TournamentAct::Forget(player)).await?;
        let mut tx = self.store.begin().await?;
        tx.erase(player, self.now()).await?;
        self.commit(tx).await?;
        for id in ended {
            // Without the name.
            match self.games().redraw(id).await {
                Err(error) if error.is_failure() => return Err(error),
                _ => {}
            }
        }
        Ok(self.store.flush_log().await?)
    }
}
