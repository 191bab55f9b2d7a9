//! A board as the page is told it.

use serde::Serialize;

use super::to_json;
use crate::club::{GameState, Rivalry, StoredGame, after_staying};
use crate::coach::illustration::Illustration;
use crate::game::{BySeat, Color, Game, Millis, Move, Point, Seat, Task, TimeControl};
use crate::screens::{self, Language, points};
use crate::tcp::State;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Board {
    /// What to send with a move. None if no move can be made on it.
    pub target: Option<String>,
    /// As in the TCP protocol.
    pub state: State,
    /// When the clocks in `state` were read.
    pub read_at: Millis,
    /// Black and White.
    pub players: Option<[Player; 2]>,
    /// The colour of the stone that a tap places; none if the visitor may not move.
    pub places: Option<String>,
    /// The visitor's colour, while they may choose their next move ahead.
    pub premoves: Option<String>,
    pub forbidden: Vec<String>,
    /// The other free points on which an opening allows no stone now.
    pub closed: Vec<String>,
    pub winning: Vec<String>,
    /// The coach's marks: both sides' next moves, the rows that are named, the point to play, and the engine's moves.
    pub line: Vec<String>,
    pub rows: Vec<[String; 2]>,
    pub ring: Option<String>,
    pub candidates: Vec<String>,
    /// The colour that a tap on the ring places, if that is another than `places`.
    pub ring_places: Option<String>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Player {
    pub name: String,
    pub rating: Option<String>,
    /// Their points in the match so far.
    pub score: Option<String>,
    /// Whether they have the game open on a page.
    pub is_here: bool,
}

fn names<'a>(points: impl IntoIterator<Item = &'a Point>) -> Vec<String> {
    points.into_iter().map(Point::to_string).collect()
}

impl Board {
    pub fn of(board: &screens::Board) -> Self {
        let Illustration { position, line, spans, ring, cross } = &board.illustration;
        let state = State::of_game(&Game::new(position.clone(), TimeControl::Unlimited), 0);
        let forbidden = if position.outcome().is_none() { position.forbidden_points() } else { Vec::new() };
        Self {
            target: board.target.as_ref().map(to_json),
            state: State { position: position.moves().len() as u32, ..state },
            read_at: 0,
            players: None,
            premoves: None,
            ring_places: None,
            places: board.target.as_ref().map(|_| position.to_move().to_string()),
            forbidden: names(forbidden.iter().chain(cross)),
            closed: Vec::new(),
            winning: names(position.winning_line()),
            line: names(line),
            rows: spans.iter().map(|(first, last)| [first.to_string(), last.to_string()]).collect(),
            ring: ring.map(|point| point.to_string()),
            candidates: names(board.candidates.iter().map(|(point, _)| point)),
        }
    }

    /// A game's board with its players and clocks, as the player in `seat` sees it.
    pub fn of_game(state: &GameState, seat: Option<Seat>, now: Millis, language: Language) -> Self {
        let (stored, game) = (state.stored, state.stored.game());
        let position = game.position();
        let mut board = Self::of(&screens::game::board(stored, language));
        let is_on_leave = state.returns_at.is_some();
        board.state = State::of_game(game, if is_on_leave { game.clock_settled_at() } else { now });
        board.state.clock_running &= !is_on_leave;
        board.state.you.extend(seat.filter(|_| !stored.is_import()).map(|seat| game.color_of(seat).to_string()));
        let player = |color| Player {
            name: screens::names::plain(stored, color, language),
            rating: None,
            score: None,
            is_here: false,
        };
        (board.read_at, board.players) = (now, Some(Color::BOTH.map(player)));
        board.target.take_if(|_| seat.is_none());
        let waiting = seat.filter(|&seat| game.to_move() == Some(!seat) && game.task().is_none());
        board.premoves = waiting.map(|seat| game.color_of(seat).to_string());

        // Where a swap is on offer, the board shows what a tap would do after declining it.
        let stayed = after_staying(game).filter(|_| seat == game.to_move());
        let game = stayed.as_ref().unwrap_or(game);
        board.places.take_if(|_| seat != game.to_move() || matches!(game.task(), Some(Task::Decide(_))));
        if matches!(game.task(), Some(Task::Place(_) | Task::Offer(_) | Task::Keep)) {
            let is_closed = |point: &_| game.check(Move::Place(*point)).is_err() && position.foul_at(*point).is_none();
            board.closed = names(&Vec::from_iter(position.board().free_points().filter(is_closed)));
        }
        board
    }

    /// Adds what stands beside the names. `on_pages` tells for each seat whether its player is there.
    pub fn with_rivalry(mut self, stored: &StoredGame, rivalry: Rivalry, on_pages: [bool; 2]) -> Self {
        for (player, color) in self.players.iter_mut().flatten().zip(Color::BOTH) {
            let seat = stored.game().seat_of(color);
            player.rating = rivalry.ratings[seat].map(|rating| rating.to_string());
            player.score = rivalry.score.map(|score| points(score[seat]));
            player.is_here = BySeat(on_pages)[seat];
        }
        self
    }
}
