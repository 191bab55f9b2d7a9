//! The club's services. Each has one subject, and shares the club's database, time and threads.

use super::Club;

/// Starting games, acting in them and saving them.
#[derive(Clone, Copy)]
pub struct Games<'a> {
    pub(super) club: &'a Club,
}

/// Challenges and rematches.
#[derive(Clone, Copy)]
pub struct Challenges<'a> {
    pub(super) club: &'a Club,
}

/// Finding strangers to play.
#[derive(Clone, Copy)]
pub struct Seeks<'a> {
    pub(super) club: &'a Club,
}

/// Deadlines, and the time that is not charged.
#[derive(Clone, Copy)]
pub struct Clocks<'a> {
    pub(super) club: &'a Club,
}

/// The bot's moves and hints, and who may have them.
#[derive(Clone, Copy)]
pub struct Computer<'a> {
    pub(super) club: &'a Club,
}

/// Dealing and judging puzzles.
#[derive(Clone, Copy)]
pub struct Puzzles<'a> {
    pub(super) club: &'a Club,
}

/// Reviews of finished games.
#[derive(Clone, Copy)]
pub struct Reviews<'a> {
    pub(super) club: &'a Club,
}

/// Analysis boards.
#[derive(Clone, Copy)]
pub struct Studies<'a> {
    pub(super) club: &'a Club,
}

/// Links to the board in the browser.
#[derive(Clone, Copy)]
pub struct Links<'a> {
    pub(super) club: &'a Club,
}

/// Records that people bring.
#[derive(Clone, Copy)]
pub struct Imports<'a> {
    pub(super) club: &'a Club,
}

/// The course for beginners.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub(super) club: &'a Club,
}

/// Where games are shown.
#[derive(Clone, Copy)]
pub struct Places<'a> {
    pub(super) club: &'a Club,
}

/// Ratings, and who leads by them.
#[derive(Clone, Copy)]
pub struct Ratings<'a> {
    pub(super) club: &'a Club,
}

/// Leave from games with days a move.
#[derive(Clone, Copy)]
pub struct Vacations<'a> {
    pub(super) club: &'a Club,
}

/// Tournaments, from their announcement to their trophies.
#[derive(Clone, Copy)]
pub struct Tournaments<'a> {
    pub(super) club: &'a Club,
}

impl Club {
    pub fn tournaments(&self) -> Tournaments<'_> {
        Tournaments { club: self }
    }
    pub fn ratings(&self) -> Ratings<'_> {
        Ratings { club: self }
    }

    pub fn vacations(&self) -> Vacations<'_> {
        Vacations { club: self }
    }
    pub fn games(&self) -> Games<'_> {
        Games { club: self }
    }

    pub fn challenges(&self) -> Challenges<'_> {
        Challenges { club: self }
    }

    pub fn seeks(&self) -> Seeks<'_> {
        Seeks { club: self }
    }

    pub fn clocks(&self) -> Clocks<'_> {
        Clocks { club: self }
    }

    pub fn computer(&self) -> Computer<'_> {
        Computer { club: self }
    }

    pub fn puzzles(&self) -> Puzzles<'_> {
        Puzzles { club: self }
    }

    pub fn reviews(&self) -> Reviews<'_> {
        Reviews { club: self }
    }

    pub fn studies(&self) -> Studies<'_> {
        Studies { club: self }
    }

    pub fn links(&self) -> Links<'_> {
        Links { club: self }
    }

    pub fn imports(&self) -> Imports<'_> {
        Imports { club: self }
    }

    pub fn course(&self) -> Course<'_> {
        Course { club: self }
    }

    pub fn places(&self) -> Places<'_> {
        Places { club: self }
    }
}
