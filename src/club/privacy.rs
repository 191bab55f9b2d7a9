use super::games::acts::resignation;
use super::{Club, ClubError, PlayerId, Result, TournamentAct};

impl Club {
    /// Resigns the person's running games, then erases the person. Their opponents keep the games.
    pub async fn forget(&self, player: PlayerId) -> Result<()> {
        // First, so that no new game is paired meanwhile.
        self.act_in_all_tournaments(player, TournamentAct::Leave(player)).await?;
        let mut ended = Vec::new();
        for stored in self.archive().running_games(player).await? {
            let resigned = self.change_game(stored.id, |stored| {
                let seat = stored.seat_of(player).ok_or(ClubError::NotYourGame)?;
                // Dated so that a clock which has run out cannot refuse it.
                Ok(stored.apply(seat, resignation(stored), stored.game().clock_settled_at())?)
            });
            match resigned.await {
                Err(error) if error.is_failure() => return Err(error),
                _ => ended.push(stored.id),
            }
        }
        // This also takes those results, before a game between two who are forgotten is deleted.
        self.act_in_all_tournaments(player, TournamentAct::Forget(player)).await?;
        let mut tx = self.store.begin().await?;
        tx.erase(player, self.now()).await?;
        self.commit(tx).await?;
        for id in ended {
            // Without the name.
            match self.redraw_game(id).await {
                Err(error) if error.is_failure() => return Err(error),
                _ => {}
            }
        }
        Ok(self.store.flush_log().await?)
    }
}
