//! The buttons by which a player joins, pauses and leaves.

use crate::club::{Phase, TournamentAct, TournamentId};

use crate::discord::commands::common::{Answer, Reply};
use crate::discord::delivery::context::Context;
use crate::discord::views::message::Message;
use crate::text::t;

impl Context<'_> {
    pub async fn join(&self, id: TournamentId) -> Answer {
        let tournament = self.act_in_tournament(id, TournamentAct::Join(self.incoming.person.clone())).await?;
        let language = self.language();
        let key = match tournament.phase {
            Phase::Open { .. } => "tournament-joined",
            Phase::Arena { .. } => "tournament-joined-arena",
            _ => "tournament-joined-late",
        };
        let is_busy = self.games_here().await?.iter().any(|table| !table.is_in_tournament());
        let advice = is_busy.then(|| t!(language, "tournament-joined-busy"));
        Ok(Reply::Private(Message::lines([t!(language, key)].into_iter().chain(advice))))
    }

    pub async fn pause(&self, id: TournamentId) -> Answer {
        self.act_and_confirm(id, TournamentAct::Pause(self.me()), "tournament-paused").await
    }

    pub async fn leave(&self, id: TournamentId) -> Answer {
        let tournament = self.act_in_tournament(id, TournamentAct::Leave(self.me())).await?;
        let key = if tournament.is_open() { "tournament-left" } else { "tournament-left-running" };
        Ok(Reply::Private(Message::new(t!(self.language(), key))))
    }
}
