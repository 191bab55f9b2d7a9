//! Discord's markup: making it, and keeping users' text out of it.

use crate::club::{ChannelId, PlayerId, Venue};
use crate::game::Millis;

/// Text that shows as it was typed: no formatting, link, emoji code or mention.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in plain(text).chars() {
        match character {
            // No backslash stops `@everyone`, but a zero-width space does.
            '@' => escaped.push_str("@\u{200b}"),
            _ if "\\*_~`|<>#-[]():./".contains(character) => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// A name, as messages show one.
pub fn bold(name: &str) -> String {
    format!("**{}**", escape(name.trim()))
}

/// One line, without the marks that would turn the text around it backwards.
pub fn plain(text: &str) -> String {
    text.replace(crate::game::is_unsafe, " ")
}

/// At most `limit` characters as Discord counts them, in UTF-16, cut at a space if it must be.
pub fn shorten(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.into();
    }
    let mut length = 0;
    let fits = |character: &char| {
        length += character.len_utf16();
        length < limit
    };
    let kept: String = text.chars().take_while(fits).collect();
    format!("{}…", kept.rsplit_once(' ').map_or(&*kept, |(words, _)| words))
}

pub fn user(id: PlayerId) -> String {
    format!("<@{id}>")
}

pub fn channel(id: ChannelId) -> String {
    format!("<#{id}>")
}

/// "in 4 minutes", which each reader's client keeps up to date.
pub fn countdown(at: Millis) -> String {
    format!("<t:{}:R>", at / 1000)
}

pub fn date_and_time(at: Millis) -> String {
    format!("<t:{}:f>", at / 1000)
}

/// A link to a message, or with none to its channel.
pub fn link(label: &str, venue: &Venue, message: Option<i64>) -> String {
    let server = venue.kind.group().map_or("@me".into(), |server| server.to_string());
    let message = message.map(|id| format!("/{}", id.cast_unsigned())).unwrap_or_default();
    format!("[{label}](<https://discord.com/channels/{server}/{}{message}>)", venue.channel)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        assert_eq!(escape("**<@1>**\n# [a](b)"), "\\*\\*\\<@\u{200b}1\\>\\*\\* \\# \\[a\\]\\(b\\)");
        assert_eq!(escape("@everyone\u{202e}http://a.b"), "@\u{200b}everyone http\\:\\/\\/a\\.b");
    }

    #[test]
    fn long_text_is_cut_between_words() {
        assert_eq!(shorten("H8 J10 K11", 10), "H8 J10 K11");
        assert_eq!(shorten("H8 J10 K11", 9), "H8 J10…");
        assert_eq!(shorten("😀😀😀", 5), "😀😀…");
    }
}
