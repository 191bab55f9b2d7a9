//! The buttons by which a player joins, shows up, pauses and leaves.

use crate::club::{EntryAct, GameId, Phase, TournamentId};
use crate::discord::commands::common::{Answer, Context, Message, Reply, views};
use crate::screens::t;

impl Context<'_> {
    pub async fn act_on_entry(&self, id: TournamentId, act: EntryAct) -> Answer {
        let tournament = self.act_in_tournament(id, act.by(&self.incoming.person, &self.incoming.roles)).await?;
        let language = self.language();
        let (key, advice) = match (act, tournament.phase) {
            (EntryAct::Join | EntryAct::JoinTeam(_), phase) => {
                let key = match phase {
                    Phase::Open { .. } => "tournament-joined",
                    Phase::Arena { .. } => "tournament-joined-arena",
                    _ => "tournament-joined-late",
                };
                let is_busy = self.games_here().await?.iter().any(|stored| !stored.is_in_tournament());
                (key, is_busy.then(|| t!(language, "tournament-joined-busy")))
            }
            (EntryAct::Pause, _) => ("tournament-paused", None),
            (EntryAct::Leave, Phase::Open { .. }) => ("tournament-left", None),
            (EntryAct::Leave, _) => (
                "tournament-left-running",
                Some(views::tournament::way_back(&tournament, self.bot.club.now(), language)),
            ),
        };
        let page = self.own_page_button().filter(|_| matches!(act, EntryAct::Join | EntryAct::JoinTeam(_)));
        Ok(Reply::Private(Message::new(t!(language, key)).followed_by(advice).row(page)))
    }

    /// Whoever tries anything on their board, or looks for it, has turned up.
    pub async fn note_arrival(&self) -> Answer<()> {
        for stored in self.tournament_games_near().await? {
            self.bot.club.note_arrival(&stored, self.me()).await?;
        }
        Ok(())
    }

    /// Answers **I am here**. Like any press on a board, it has been noted already.
    pub async fn confirm_arrival(&self, game: GameId) -> Answer {
        let stored = self.bot.club.game(game).await?;
        let is_to_move = stored.game().to_move() == Some(self.asker().seat_in(&stored)?);
        let key = if is_to_move { "tournament-here-to-move" } else { "tournament-here" };
        Ok(Reply::Private(Message::new(t!(self.language(), key))))
    }
}
