//! Lets ids be bound to queries and read from rows.

use sqlx::any::{AnyTypeInfo, AnyValueRef};
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::{Any, Database, Decode, Encode, Type};

use super::rows::Cell;
use crate::club::model::{
    ChannelId, CollectionId, GameId, GroupId, LinkId, PlaceId, PlayerId, PoolId, RoleId, SeekId, ServerId, StudyId,
    SubjectId, TournamentId, UploadId,
};

// sqlx can derive its three traits, but its macros build every database driver a second time.
macro_rules! sql_ids {
    ($($name:ident),*) => {$(
        impl From<$name> for Cell<'_> {
            fn from(id: $name) -> Self {
                id.0.into()
            }
        }

        impl Type<Any> for $name {
            fn type_info() -> AnyTypeInfo {
                <i64 as Type<Any>>::type_info()
            }

            fn compatible(other: &AnyTypeInfo) -> bool {
                <i64 as Type<Any>>::compatible(other)
            }
        }

        impl Encode<'_, Any> for $name {
            fn encode_by_ref(&self, buffer: &mut <Any as Database>::ArgumentBuffer) -> Result<IsNull, BoxDynError> {
                Encode::<Any>::encode_by_ref(&self.0, buffer)
            }
        }

        impl Decode<'_, Any> for $name {
            fn decode(value: AnyValueRef<'_>) -> Result<Self, BoxDynError> {
                Decode::<Any>::decode(value).map(Self)
            }
        }
    )*};
}

sql_ids!(
    ChannelId,
    CollectionId,
    GameId,
    GroupId,
    LinkId,
    PlaceId,
    PlayerId,
    PoolId,
    RoleId,
    SeekId,
    ServerId,
    StudyId,
    SubjectId,
    TournamentId,
    UploadId
);
