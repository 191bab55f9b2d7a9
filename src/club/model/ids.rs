//! A type for each kind of id, so that one cannot be passed for another.

use serde::{Deserialize, Serialize};

macro_rules! id_types {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub i64);

        impl From<$name> for i64 {
            fn from(id: $name) -> Self {
                id.0
            }
        }

        /// Discord's ids are unsigned, and the databases have only signed numbers.
        impl From<u64> for $name {
            fn from(id: u64) -> Self {
                Self(id.cast_signed())
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.cast_unsigned().fmt(formatter)
            }
        }
    )*};
}

id_types! {
    /// A challenge, and the game that it becomes. Later ones have higher ids.
    GameId,
    /// Where one game is shown.
    PlaceId,
    TournamentId,
    SeekId,
    StudyId,
    UploadId,
    CollectionId,
    LinkId,
    PlayerId,
    ServerId,
    ChannelId,
    RoleId,
    /// People who are rated against one another.
    PoolId,
    /// People who share limits and a history: those of a server, or of a network address.
    GroupId,
    /// What a job is about. Its kind of job says which kind of id this holds.
    SubjectId,
}

impl PoolId {
    /// The pool of games between strangers. Every other is a server's.
    pub const GLOBAL: Self = Self(-1);
}

impl From<ServerId> for PoolId {
    fn from(server: ServerId) -> Self {
        Self(server.0)
    }
}

impl ChannelId {
    /// In a post whose place was a chat and has been erased: only its token reaches it.
    pub const OUT_OF_REACH: Self = Self(0);
}

impl PlaceId {
    /// A game's first place. Its challenge is shown there too.
    pub fn first_of(game: GameId) -> Self {
        Self(game.0)
    }

    /// Where a seek's message is, and then its player's board.
    pub fn of_seek(seek: SeekId) -> Self {
        Self(seek.0)
    }

    pub fn seek(self) -> SeekId {
        SeekId(self.0)
    }

    /// Where a tournament's own messages are.
    pub fn of_tournament(tournament: TournamentId) -> Self {
        Self(tournament.0)
    }

    /// The tournament that is shown here, if no game is.
    pub fn tournament(self) -> TournamentId {
        TournamentId(self.0)
    }

    /// The challenge that is shown here, if no game is.
    pub fn challenge(self) -> GameId {
        GameId(self.0)
    }
}

/// Conversions both ways, for the ids that a job can be about.
macro_rules! subject_of_jobs {
    ($($name:ident),*) => {$(
        impl From<$name> for SubjectId {
            fn from(id: $name) -> Self {
                Self(id.0)
            }
        }

        impl From<SubjectId> for $name {
            fn from(id: SubjectId) -> Self {
                Self(id.0)
            }
        }
    )*};
}

subject_of_jobs!(GameId, PlaceId, PlayerId, PoolId, SeekId, ServerId, TournamentId);

/// What a `server` column holds where there is no group.
pub(crate) const NO_GROUP: GroupId = GroupId(0);
