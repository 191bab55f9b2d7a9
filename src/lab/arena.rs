//! Matches between two engines. Each opening is played twice, with the colours swapped.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::player::{Entrant, Player};
use super::{Score, Sprt, progress_bar};
use crate::game::{Color, Move, Outcome, Position};

/// An engine this far over its time has hung, and forfeits. A smaller overrun is only counted.
const HUNG_AFTER: Duration = Duration::from_secs(2);

pub struct Match {
    pub engines: [Entrant; 2],
    /// All under one rule and size. They are used in turn, and again if need be.
    pub openings: Vec<Position>,
    pub pairs: usize,
    pub concurrency: usize,
    /// A game with this many moves is a draw.
    pub draw_after: Option<usize>,
    pub sprt: Option<Sprt>,
}

pub struct PlayedGame {
    pub position: Position,
    /// Which engine had Black.
    pub black: usize,
    /// The engine that crashed, hung or played an illegal move, and what it did.
    pub forfeit: Option<(usize, String)>,
    stats: [EngineStats; 2],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct EngineStats {
    pub moves: u32,
    pub time: Duration,
    pub longest: Duration,
    pub overtimes: u32,
    pub forfeits: u32,
}

#[derive(Default)]
pub struct Report {
    pub score: Score,
    pub stats: [EngineStats; 2],
}

impl PlayedGame {
    pub fn winner(&self) -> Option<Color> {
        let by_forfeit =
            self.forfeit.as_ref().map(|&(engine, _)| if engine == self.black { Color::White } else { Color::Black });
        by_forfeit.or(self.position.outcome().and_then(Outcome::winner))
    }

    /// The first engine's result: 0, 1 or 2.
    fn half_points(&self) -> usize {
        let own_color = if self.black == 0 { Color::Black } else { Color::White };
        match self.winner() {
            Some(winner) if winner == own_color => 2,
            Some(_) => 0,
            None => 1,
        }
    }
}

impl EngineStats {
    fn add(&mut self, other: Self) {
        self.moves += other.moves;
        self.time += other.time;
        self.longest = self.longest.max(other.longest);
        self.overtimes += other.overtimes;
        self.forfeits += other.forfeits;
    }
}

impl Match {
    /// Plays the match, and hands each game to `keep` as it ends.
    pub fn play(&self, mut keep: impl FnMut(&PlayedGame) -> Result<()>) -> Result<Report> {
        let next_pair = AtomicUsize::new(0);
        let bar = progress_bar(2 * self.pairs, "games");
        let mut report = Report::default();
        std::thread::scope(|scope| {
            // Once the receiver is dropped, each worker stops after its pair.
            let (sender, results) = mpsc::channel();
            for (sender, next_pair) in std::iter::repeat_n((sender, &next_pair), self.concurrency) {
                scope.spawn(move || {
                    let mut players = [None, None];
                    loop {
                        let pair = next_pair.fetch_add(1, Relaxed);
                        if pair >= self.pairs {
                            break;
                        }
                        let opening = &self.openings[pair % self.openings.len()];
                        let mut game = |black| self.game(&mut players, opening, black);
                        let games = game(0).and_then(|first| Ok([first, game(1)?]));
                        if sender.send(games).is_err() {
                            break;
                        }
                    }
                });
            }
            for games in results {
                let games: [PlayedGame; 2] = games?;
                report.score.add_pair(games.each_ref().map(PlayedGame::half_points));
                for game in &games {
                    report.stats.iter_mut().zip(game.stats).for_each(|(sum, stats)| sum.add(stats));
                    bar.suspend(|| keep(game))?;
                }
                bar.inc(2);
                bar.set_message(report.score.to_string());
                if self.sprt.is_some_and(|sprt| sprt.verdict(report.score).is_some()) {
                    break;
                }
            }
            bar.finish_and_clear();
            Ok(report)
        })
    }

    /// An engine that cannot be started is an error; one that fails later forfeits, and is started anew.
    fn game(&self, players: &mut [Option<Player>; 2], opening: &Position, black: usize) -> Result<PlayedGame> {
        for (slot, entrant) in players.iter_mut().zip(&self.engines) {
            if slot.as_mut().is_none_or(|player| player.restart().is_err()) {
                let mut player = Player::start(entrant, opening)
                    .with_context(|| format!("cannot start {}", entrant.command.join(" ")))?;
                // An answer shows that it has read the settings. RESTART is optional, so a failure is ignored.
                player.restart().ok();
                *slot = Some(player);
            }
        }
        let mut game = PlayedGame { position: opening.clone(), black, forfeit: None, stats: Default::default() };
        while game.position.outcome().is_none() && self.draw_after.is_none_or(|most| game.position.moves().len() < most)
        {
            let engine = if game.position.to_move() == Color::Black { black } else { 1 - black };
            let turn = self.engines[engine].turn;
            let answer = players[engine].as_mut().context("no engine")?.think(&game.position, turn + HUNG_AFTER);
            let played = answer.and_then(|(point, time)| {
                let overtimes = u32::from(time > turn);
                game.stats[engine].add(EngineStats { moves: 1, time, longest: time, overtimes, forfeits: 0 });
                // An engine whose only block is a foul often plays it, as a way to resign.
                Ok(game.position.play_recorded(Move::Place(point))?)
            });
            if let Err(error) = played {
                game.forfeit = Some((engine, error.to_string()));
                players[engine] = None;
                game.stats[engine].forfeits += 1;
                break;
            }
        }
        Ok(game)
    }
}
