//! A tournament while it is being changed, and what follows in it by itself. Nothing here does I/O.

use std::ops::RangeInclusive;

use super::histories::{Boards, History, histories};
use super::knockout::Bracket;
use super::standings::standings;
use super::{arena, round_robin, swiss, teams};
use crate::club::{
    Entrant, EntrantState, GameId, MINUTE, News, Pairing, Phase, PlayerId, Tournament, TournamentError,
    TournamentFormat,
};
use crate::game::Millis;

const BREAK: Millis = MINUTE;

const NO_SHOWS_TO_WITHDRAW: usize = 2;
const MOST_ARENA_GAMES: usize = 5000;

/// So many mentions fit a message in any language.
const PINGS_A_MESSAGE: usize = 50;

/// In half points.
pub(super) const WIN: u32 = 2;

pub fn allowed_players(format: TournamentFormat) -> RangeInclusive<usize> {
    match format {
        TournamentFormat::Swiss { .. } => 4..=256,
        TournamentFormat::RoundRobin { .. } => 3..=20,
        TournamentFormat::Arena { .. } => 2..=256,
        TournamentFormat::Knockout { .. } | TournamentFormat::Teams => 2..=64,
    }
}

/// None for an arena or a knockout, and where that depends on who has joined by the start.
pub fn total_rounds(tournament: &Tournament) -> Option<u32> {
    match tournament.format {
        TournamentFormat::Swiss { rounds } => rounds,
        TournamentFormat::RoundRobin { is_double } if tournament.round() > 0 => {
            Some(round_robin::rounds(round_robin_field(tournament)) * if is_double { 2 } else { 1 })
        }
        TournamentFormat::Teams => Some(teams::ROUNDS),
        _ => None,
    }
}

/// Whether more games are still to be paired, so that someone who has left can come back.
pub fn has_games_ahead(tournament: &Tournament, now: Millis) -> bool {
    match tournament.phase {
        Phase::Open { .. } | Phase::Break { .. } => true,
        Phase::Round => total_rounds(tournament).is_none_or(|total| tournament.round() < total),
        Phase::Arena { until } => now < until && tournament.pairings.len() < MOST_ARENA_GAMES,
        Phase::Finished | Phase::Cancelled => false,
    }
}

/// How many were there at the start. They are the first entrants.
fn round_robin_field(tournament: &Tournament) -> usize {
    let first_round = tournament.pairings.iter().take_while(|pairing| pairing.round == 1);
    match first_round.map(|pairing| 1 + usize::from(pairing.second.is_some())).sum() {
        0 => tournament.count_entered(),
        paired => paired,
    }
}

pub(super) struct Draft {
    pub tournament: Tournament,
    pub news: Vec<News>,
    pub now: Millis,
    /// The id for the next game that is paired.
    pub next_game: GameId,
    /// The running games of a player who is being removed, in which a side has yet to move.
    pub unplayed_games: Vec<GameId>,
}

impl Draft {
    /// Takes the result of a game that has ended.
    pub fn score(&mut self, game: GameId, half_points: [u32; 2], is_forfeit: bool) {
        let pairings = &mut self.tournament.pairings;
        let Some(pairing) = pairings.iter_mut().rfind(|pairing| pairing.game == Some(game) && pairing.is_running())
        else {
            return;
        };
        *pairing = Pairing { half_points: Some(half_points), is_forfeit, ..*pairing };
        for absent in Vec::from_iter(pairing.absentees()) {
            self.note_no_show(absent);
        }
    }

    fn note_no_show(&mut self, absent: usize) {
        let with_games = self.tournament.pairings.iter().filter(|pairing| pairing.game.is_some());
        let no_shows = with_games.flat_map(Pairing::absentees).filter(|&each| each == absent).count();
        let is_over = self.tournament.is_over();
        let entrant = &mut self.tournament.entrants[absent];
        let Some(player) = entrant.player().filter(|_| entrant.is_entered() && !is_over) else { return };
        if no_shows >= NO_SHOWS_TO_WITHDRAW {
            entrant.state = EntrantState::Left;
            return self.news.push(News::Withdrawn { player });
        }
        // Keeps the next opponent from losing two minutes of the arena too.
        if let TournamentFormat::Arena { .. } = self.tournament.format {
            entrant.state = EntrantState::Paused;
        }
        self.news.push(News::Missed { player });
    }

    /// Whether it has been started, or its time to start has come.
    pub fn has_started_or_is_due(&self) -> bool {
        match self.tournament.phase {
            Phase::Open { starts_at, expires_at, .. } => {
                starts_at.is_some_and(|at| (at..expires_at).contains(&self.now))
            }
            _ => !self.tournament.is_over(),
        }
    }

    pub fn begin(&mut self) -> Result<(), TournamentError> {
        let players = self.tournament.count_entered();
        let least = *allowed_players(self.tournament.format).start();
        let has_no_member = |team| teams::members(&self.tournament, team).next().is_none();
        if self.tournament.format == TournamentFormat::Teams && [0, 1].into_iter().any(has_no_member) {
            return Err(TournamentError::EmptyTeam);
        } else if players < least {
            return Err(TournamentError::TooFew { least });
        }
        self.tournament.phase = match &mut self.tournament.format {
            TournamentFormat::Arena { minutes } => Phase::Arena { until: self.now + Millis::from(*minutes) * MINUTE },
            TournamentFormat::Swiss { rounds } => {
                rounds.get_or_insert(swiss::usual_rounds(players));
                Phase::Break { until: self.now }
            }
            TournamentFormat::Knockout { players: field } => {
                *field = players;
                Phase::Break { until: self.now }
            }
            TournamentFormat::RoundRobin { .. } | TournamentFormat::Teams => Phase::Break { until: self.now },
        };
        Ok(())
    }

    /// Does all that is due.
    pub fn advance(&mut self) {
        if let Phase::Open { starts_at, remind_at, expires_at } = self.tournament.phase {
            self.wait_for_start(starts_at, remind_at, expires_at);
        }
        self.close_round();
        // A round of nothing but forfeits is over at once.
        while matches!(self.tournament.phase, Phase::Break { until } if until <= self.now) {
            self.pair_round();
            self.close_round();
        }
        if let Phase::Arena { .. } = self.tournament.phase {
            if has_games_ahead(&self.tournament, self.now) {
                self.pair_arena();
            } else if !self.has_running_games() {
                self.finish();
            }
        }
        // A result can still be corrected.
        if self.tournament.phase == Phase::Finished {
            self.award_trophies();
        }
    }

    /// Begins the break, or ends the tournament, once a round has all of its results.
    pub fn close_round(&mut self) {
        if self.tournament.phase != Phase::Round || self.has_running_games() {
            return;
        }
        let round = self.tournament.round();
        let has_champion = Bracket::of(&self.tournament).is_some_and(|bracket| bracket.open_stage().is_none());
        if has_champion || total_rounds(&self.tournament).is_some_and(|total| round >= total) {
            return self.finish();
        }
        if self.is_swiss() && !swiss::can_pair(&self.players(), &self.histories()) {
            self.shorten_to(round);
            return self.finish();
        }
        let had_games = self.tournament.pairings.iter().any(|pairing| pairing.round == round && pairing.game.is_some());
        self.tournament.phase = Phase::Break { until: if had_games { self.now + BREAK } else { self.now } };
    }

    pub fn end(&mut self, phase: Phase, news: News) {
        self.tournament.phase = phase;
        self.tournament.ended_at = Some(self.now);
        self.tournament.barred.clear();
        self.news.push(news);
    }

    /// Before the start, the entrants have no board that would tell them.
    pub fn call_off(&mut self, by: PlayerId, news: News) {
        let is_awaited = matches!(self.tournament.phase, Phase::Open { .. });
        self.end(Phase::Cancelled, news);
        let players = Vec::from_iter(self.entered_people().into_iter().filter(|&player| is_awaited && player != by));
        self.news.extend(players.chunks(PINGS_A_MESSAGE).map(|players| News::CalledOff { players: players.to_vec() }));
    }

    fn finish(&mut self) {
        self.end(Phase::Finished, News::Finished);
        let players = self.entered_people();
        self.news.extend(players.chunks(PINGS_A_MESSAGE).map(|players| News::Thanks { players: players.to_vec() }));
    }

    fn entered_people(&self) -> Vec<PlayerId> {
        self.tournament.entrants.iter().filter(|entrant| entrant.is_entered()).filter_map(Entrant::player).collect()
    }

    fn has_running_games(&self) -> bool {
        self.tournament.pairings.iter().any(Pairing::is_running)
    }

    fn wait_for_start(&mut self, starts_at: Option<Millis>, remind_at: Option<Millis>, expires_at: Millis) {
        let is_due = |at: Option<Millis>| at.is_some_and(|at| at <= self.now);
        if expires_at <= self.now {
            // With its start still to be tried, the bot was offline at that time.
            let is_missed = starts_at.is_some() && self.tournament.series.is_some();
            self.end(
                Phase::Cancelled,
                if is_missed { News::Skipped { by: None } } else { News::Cancelled { by: None } },
            );
        } else if is_due(starts_at) {
            if self.begin().is_err() {
                self.tournament.phase = Phase::Open { starts_at: None, remind_at: None, expires_at };
                self.news.push(News::TooFew { organiser: self.tournament.organiser });
            }
        } else if let Some(at) = starts_at.filter(|_| is_due(remind_at)) {
            self.tournament.phase = Phase::Open { starts_at, remind_at: None, expires_at };
            self.remind(at);
        }
    }

    fn remind(&mut self, starts_at: Millis) {
        let players = self.entered_people();
        let reminder = |players: &[_]| News::Reminder { starts_at, players: players.to_vec() };
        self.news.extend(players.chunks(PINGS_A_MESSAGE).map(reminder));
        // It is also the last call to join.
        self.news.extend(players.is_empty().then(|| reminder(&[])));
    }

    fn is_swiss(&self) -> bool {
        matches!(self.tournament.format, TournamentFormat::Swiss { .. })
    }

    /// The entrants who want to be paired.
    fn players(&self) -> Vec<usize> {
        let entrants = &self.tournament.entrants;
        (0..entrants.len()).filter(|&entrant| entrants[entrant].is_playing()).collect()
    }

    fn histories(&self) -> Vec<History> {
        histories(self.tournament.entrants.len(), &self.tournament.pairings)
    }

    /// Cuts a Swiss that has more rounds than this, and says so.
    fn shorten_to(&mut self, most: u32) {
        if let TournamentFormat::Swiss { rounds: Some(rounds) } = &mut self.tournament.format
            && most < *rounds
        {
            self.news.push(News::Shortened { from: *rounds, to: most });
            *rounds = most;
        }
    }

    /// The next round's boards, if there is one.
    fn next_boards(&mut self, players: &[usize]) -> Option<Boards> {
        let tournament = &self.tournament;
        match tournament.format {
            TournamentFormat::RoundRobin { is_double } => {
                return round_robin::pair(round_robin_field(tournament), is_double, &tournament.pairings);
            }
            TournamentFormat::Knockout { .. } => return Bracket::of(tournament)?.next_boards(),
            TournamentFormat::Teams => return teams::next_boards(tournament),
            TournamentFormat::Swiss { .. } | TournamentFormat::Arena { .. } => {}
        }
        let played = tournament.round();
        let wanted = total_rounds(tournament)?.saturating_sub(played);
        let (boards, rounds_left) = swiss::pair(players, &self.histories(), wanted).unzip();
        self.shorten_to(played + rounds_left.unwrap_or(0));
        boards
    }

    fn pair_round(&mut self) {
        let players = self.players();
        let round = self.tournament.round() + 1;
        let is_swiss = self.is_swiss();
        let Some(pairs) = self.next_boards(&players) else { return self.finish() };

        self.tournament.phase = Phase::Round;
        // A knockout's top seeds and a team's reserves have no board.
        let has_board = |entrant| pairs.iter().any(|&(first, second)| first == entrant || second == Some(entrant));
        let unpaired = players.iter().filter(|&&entrant| round == 1 && !has_board(entrant));
        let unpaired = unpaired.filter_map(|&entrant| self.tournament.entrants[entrant].player());
        self.news.extend(unpaired.map(|player| News::Bye { player, round }));
        for (board, (first, second)) in (1..).zip(pairs) {
            let is_present = |entrant: usize| players.contains(&entrant);
            let half_points = match second {
                // In a round robin everyone has one, so it is worth nothing.
                None => Some([if is_swiss { WIN } else { 0 }, 0]),
                Some(second) if is_present(first) && is_present(second) => None,
                Some(second) => Some([first, second].map(|entrant| WIN * u32::from(is_present(entrant)))),
            };
            let is_forfeit = second.is_some() && half_points.is_some();
            self.add_pairing(Pairing { round, board, first, second, game: None, half_points, is_forfeit });
            // Someone who is left alone gets all their remaining points at once, and needs no ping for each.
            if half_points.is_some() && players.len() > 1 {
                let idle = second.into_iter().chain([first]).filter(|&entrant| is_present(entrant));
                let idle = idle.filter_map(|entrant| self.tournament.entrants[entrant].player());
                self.news.extend(idle.map(|player| News::Bye { player, round }));
            }
        }
    }

    fn pair_arena(&mut self) {
        let tournament = &self.tournament;
        let running: Vec<Pairing> = tournament.pairings.iter().copied().filter(Pairing::is_running).collect();
        let is_waiting = |&entrant: &usize| {
            tournament.entrants[entrant].is_playing()
                && running.iter().all(|pairing| pairing.side_of(entrant).is_none())
        };
        let waiting: Vec<usize> =
            standings(tournament).iter().map(|placing| placing.entrant).filter(is_waiting).collect();
        let pairs = arena::pair(&waiting, self.players().len() == 2, &self.histories());

        let round = tournament.round() + 1;
        let free_boards = (1..).filter(|&board| running.iter().all(|pairing| pairing.board != board));
        for (board, (first, second)) in free_boards.zip(pairs) {
            self.add_pairing(Pairing { round, board, first, second, game: None, half_points: None, is_forfeit: false });
        }
    }

    /// One that has no result gets a game.
    fn add_pairing(&mut self, pairing: Pairing) {
        self.tournament.pairings.push(Pairing { game: pairing.is_running().then_some(self.next_game), ..pairing });
        self.next_game.0 += 1;
    }

    fn award_trophies(&mut self) {
        for placing in standings(&self.tournament) {
            let has_scored = match self.tournament.format {
                // Its winner is a team.
                TournamentFormat::Teams => false,
                // A top seed reaches the semi-final of a small one without a point.
                TournamentFormat::Knockout { .. } => {
                    placing.encounters.iter().any(|game| !game.is_forfeit) || placing.half_points > 0
                }
                _ => placing.half_points > 0,
            };
            let entrant = &mut self.tournament.entrants[placing.entrant];
            let has_earned = placing.rank <= 3 && has_scored && entrant.state != EntrantState::Removed;
            entrant.trophy = has_earned.then_some(placing.rank);
        }
    }
}

/// When something next falls due in a tournament, if not by a game's end or a person's act.
pub(super) fn next_due(tournament: &Tournament, now: Millis) -> Option<Millis> {
    match tournament.phase {
        Phase::Open { starts_at, remind_at, expires_at } => remind_at.or(starts_at).or(Some(expires_at)),
        Phase::Break { until } => Some(until),
        Phase::Arena { until } => (now < until).then_some(until),
        Phase::Round | Phase::Finished | Phase::Cancelled => None,
    }
}
