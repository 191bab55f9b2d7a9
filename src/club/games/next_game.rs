//! What the bot offers after a game: the next level after a win, and an easier game after three losses.

use crate::club::{BotLevel, Club, ClubError, NextGame, PlayerId, Result, StoredGame, Terms};
use crate::game::{Color, Point, Position, Seat, SetupError};

const LOSSES_IN_A_ROW: u32 = 3;

/// Steps from the centre. No two are on one line, so that a handicap helps and does not win by itself.
const HANDICAP_POINTS: [(i8, i8); 4] = [(-2, 1), (2, -1), (1, 2), (-1, -2)];
const LEAST_HANDICAP: usize = 2;

fn handicap_start(like: &Position, stones: usize) -> Result<Position, SetupError> {
    let center = like.size().center();
    let point = |&(columns, rows): &(i8, i8)| {
        Point::new(center.column().saturating_add_signed(columns), center.row().saturating_add_signed(rows))
    };
    let black: Vec<Point> = HANDICAP_POINTS.iter().take(stones).map(point).collect();
    Position::with_stones(like.rule(), like.size(), &black, &[], Color::Black)
}

/// 0 for an empty board; none for a game that began from some other position.
pub fn handicap_of(stored: &StoredGame) -> Option<usize> {
    let start = stored.game().start();
    let stones = start.board().stones().count();
    (stones == 0 || handicap_start(&start, stones).is_ok_and(|handicap| handicap == start)).then_some(stones)
}

/// The person's seat and the bot's level.
fn against_bot(stored: &StoredGame) -> Option<(Seat, BotLevel)> {
    Seat::BOTH.into_iter().find_map(|seat| Some((seat, stored.players[!seat].level()?.parse().ok()?)))
}

impl NextGame {
    /// The level and the terms of the game that follows this person's game against the bot.
    pub fn after(self, stored: &StoredGame, player: PlayerId) -> Result<(BotLevel, Terms)> {
        let (seat, level) = against_bot(stored)
            .filter(|&(seat, _)| stored.seat_of(player) == Some(seat))
            .ok_or(ClubError::NotYourGame)?;
        let terms = stored.terms();
        Ok(match self {
            Self::Level(name) => {
                let level = name.parse().map_err(|_| ClubError::Stale)?;
                let color = Some(if seat == Seat::First { Color::Black } else { Color::White });
                (level, Terms { start: Position::new(terms.start.rule(), terms.start.size())?, color, ..terms })
            }
            Self::Handicap(stones) => (
                level,
                Terms {
                    start: handicap_start(&terms.start, stones)?,
                    opening: None,
                    color: Some(Color::Black),
                    ..terms
                },
            ),
        })
    }
}

impl Club {
    pub async fn next_games(&self, stored: &StoredGame) -> Result<Vec<NextGame>> {
        let Some((seat, level)) = against_bot(stored).filter(|_| !stored.is_running()) else { return Ok(Vec::new()) };
        let (Some(person), Some(handicap)) = (stored.players[seat].person(), handicap_of(stored)) else {
            return Ok(Vec::new());
        };
        let at_level = |level: BotLevel| NextGame::Level(level.to_string());
        let level_by = |step: i8| {
            let number = level.number()?.checked_add_signed(step)?;
            BotLevel::all().find(|other| other.number() == Some(number)).map(at_level)
        };
        let offers = match stored.half_points(seat) {
            Some(2) if handicap > 0 => [Some(at_level(level)), None],
            Some(2) => [level_by(1), None],
            Some(0) if self.has_kept_losing(person.id, level, stored).await? => {
                let stones = (handicap + 1).max(LEAST_HANDICAP);
                [level_by(-1), (stones <= HANDICAP_POINTS.len()).then_some(NextGame::Handicap(stones))]
            }
            _ => [None, None],
        };
        Ok(offers.into_iter().flatten().collect())
    }

    /// Whether this lost game and the person's two before it there were all lost to this level.
    async fn has_kept_losing(&self, player: PlayerId, level: BotLevel, last: &StoredGame) -> Result<bool> {
        // `auto` gets easier by itself, until it plays as level 0 does.
        if last.auto_change().is_some_and(|(_, [_, next])| next.level_below() > 0) {
            return Ok(false);
        }
        let (kind, wanted) = (last.first_place().venue.kind, LOSSES_IN_A_ROW - 1);
        let earlier = self.archive().results_before(player, kind, last.id, wanted).await?;
        let losses =
            earlier.iter().filter(|game| game.half_points == 0).filter_map(|game| game.level.as_ref()?.parse().ok());
        Ok(losses.filter(|&played: &BotLevel| played == level).count() == wanted as usize)
    }
}
