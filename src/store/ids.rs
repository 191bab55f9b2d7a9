//! A type for each kind of id, so that one cannot be passed for another.

use serde::{Deserialize, Serialize};

macro_rules! id_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, sqlx::Type)]
        #[serde(transparent)]
        #[sqlx(transparent, no_pg_array)]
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
    };
}

id_type! {
    /// A challenge, and the game that it becomes. Later ones have higher ids.
    GameId
}
id_type!(PlayerId);
id_type!(ServerId);
id_type!(ChannelId);

/// What a `server` column holds for a direct message.
pub(super) const NO_SERVER: ServerId = ServerId(0);
