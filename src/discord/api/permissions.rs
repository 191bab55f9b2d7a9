//! What the bot needs to be allowed.

use serenity::model::permissions::Permissions;

/// What the bot needs in order to write without an interaction's token.
pub const TO_POST: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::ATTACH_FILES);
pub const TO_OPEN_THREADS: Permissions =
    TO_POST.union(Permissions::CREATE_PUBLIC_THREADS).union(Permissions::SEND_MESSAGES_IN_THREADS);

pub const INVITED_WITH: Permissions = TO_OPEN_THREADS
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::READ_MESSAGE_HISTORY);

/// Discord sets no limit to the number of bits. Those that we know are the lowest.
pub(super) fn read_permissions(digits: &str) -> Option<Permissions> {
    let push = |bits: u64, digit: char| Some(bits.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into()));
    digits.chars().try_fold(0, push).map(Permissions::from_bits_truncate)
}
