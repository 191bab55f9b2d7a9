use serde::{Deserialize, Serialize};

/// Why Discord will not show a message. It is stored, so cases are never renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Trouble {
    NoPermission,
    ChannelGone,
    ThreadClosed,
    /// The server has kicked the bot.
    BotRemoved,
    /// Refused for another reason, such as a server's automatic moderation.
    Blocked,
}
