//! A game with all that its screen shows.

use crate::club::{Club, GameId, NextGame, Outlook, PlayerId, Result, StoredGame};
use crate::game::Millis;

pub struct GameState<'a> {
    pub stored: &'a StoredGame,
    /// When the mover's time runs out, by the readers' own clocks. None while their clock stands still.
    pub deadline: Option<Millis>,
    /// The end of the mover's leave, if they are on one.
    pub returns_at: Option<Millis>,
    /// The player who is waiting for a rematch.
    pub rematch_asker: Option<PlayerId>,
    /// The rematch, once it has started.
    pub rematch: Option<GameId>,
    pub next_games: Vec<NextGame>,
    /// The name that its tournament was given, which may be empty.
    pub tournament_name: Option<String>,
    /// What comes next in its tournament, once it has ended.
    pub outlook: Option<Outlook>,
}

impl<'a> GameState<'a> {
    /// For a game that is stored nowhere.
    pub fn alone(stored: &'a StoredGame) -> Self {
        let deadline = stored.game().deadline();
        Self {
            stored,
            deadline,
            returns_at: None,
            rematch_asker: None,
            rematch: None,
            next_games: Vec::new(),
            tournament_name: None,
            outlook: None,
        }
    }
}

impl Club {
    pub async fn game_state<'a>(&self, stored: &'a StoredGame) -> Result<GameState<'a>> {
        let returns_at = self.mover_returns_at(stored).await?;
        let version = self.archive().version_of(stored).await?;
        let (tournament_name, outlook) = match stored.tournament() {
            Some(id) if stored.is_running() => (self.store.tournament_name(id).await?, None),
            Some(id) => {
                let tournament = self.tournament(id).await?;
                (Some(tournament.name.clone()), Outlook::after(stored, tournament, self.now()))
            }
            None => (None, None),
        };
        Ok(GameState {
            tournament_name,
            outlook,
            stored,
            deadline: stored.game().deadline().filter(|_| returns_at.is_none()).map(|at| at - self.time.error()),
            returns_at,
            rematch_asker: version.rematch_asker,
            rematch: version.rematch,
            next_games: self.next_games(stored).await?,
        })
    }
}
