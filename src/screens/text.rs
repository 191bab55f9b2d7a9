//! Text as spans, so that each front end can show a name or a time in its own way.

use std::fmt;

use fluent_bundle::FluentValue;
use serde::{Deserialize, Serialize};

use crate::club::{ChannelId, PlayerId};
use crate::game::{Color, Millis};

/// Stands before and after a span inside a sentence. JSON escapes it, so nothing in a span can end that span.
const FENCE: char = '\u{1}';

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Span {
    /// Our own words.
    Plain(String),
    /// Our own words, stressed. The files in `locales/` write them between `**`.
    Strong(String),
    /// A command or a short label. The files in `locales/` write it between backticks.
    Code(String),
    /// A player's name.
    Name(String),
    /// A person whom a front end may address by their id. The others show the name.
    Mention(PlayerId, String),
    /// Anything else that a user wrote.
    Quoted(String),
    Channel(ChannelId),
    /// A small stone before a name or a task.
    Stone(Color),
    /// A moment as "in 4 minutes".
    Countdown(Millis),
    /// A moment as a date and a time.
    Date(Millis),
}

/// Writes the span so that it can be an argument of a sentence. [`Text::spans`] finds it again.
impl fmt::Display for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{FENCE}{}{FENCE}", serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl From<Span> for FluentValue<'_> {
    fn from(span: Span) -> Self {
        span.to_string().into()
    }
}

/// Our own words with spans among them. A user's words get in only as a span.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(String);

impl From<String> for Text {
    fn from(sentences: String) -> Self {
        Self(sentences)
    }
}

impl Text {
    pub fn spans(&self) -> Vec<Span> {
        let mut spans = Vec::new();
        for (piece, is_span) in alternately(self.0.split(FENCE)) {
            if is_span {
                spans.extend(serde_json::from_str::<Span>(piece));
                continue;
            }
            for (words, is_strong) in alternately(piece.split("**")) {
                spans.extend(alternately(words.split('`')).map(|(words, is_code)| match (is_code, is_strong) {
                    (true, _) => Span::Code(words.into()),
                    (false, true) => Span::Strong(words.into()),
                    (false, false) => Span::Plain(words.into()),
                }));
            }
        }
        spans
    }

    /// The spans for a reader who has no slash commands. Each sentence that names one is left out.
    pub fn spans_without_commands(&self) -> Vec<Span> {
        const ENDINGS: [char; 6] = ['.', '!', '?', '。', '！', '？'];
        let parts = self.spans().into_iter().flat_map(|span| match span {
            Span::Plain(words) => words.split_inclusive(ENDINGS).map(|part| Span::Plain(part.into())).collect(),
            other => vec![other],
        });
        let parts: Vec<Span> = parts.collect();
        let ends_sentence = |span: &Span| matches!(span, Span::Plain(words) if words.ends_with(ENDINGS));
        let is_command = |span: &Span| matches!(span, Span::Code(code) if code.starts_with('/'));
        parts
            .split_inclusive(ends_sentence)
            .filter(|sentence| !sentence.iter().any(is_command))
            .flatten()
            .cloned()
            .collect()
    }

    /// The text with no styles and no commands.
    pub fn plain(&self) -> String {
        self.spans_without_commands().into_iter().map(Span::into_plain).collect()
    }
}

impl Span {
    /// A time is in UTC, since the reader's zone is not known.
    pub fn into_plain(self) -> String {
        match self {
            Self::Plain(text)
            | Self::Strong(text)
            | Self::Code(text)
            | Self::Name(text)
            | Self::Mention(_, text)
            | Self::Quoted(text) => text,
            Self::Channel(id) => format!("#{id}"),
            Self::Stone(_) => String::new(),
            Self::Countdown(at) | Self::Date(at) => jiff::Timestamp::from_millisecond(at)
                .map(|time| time.strftime("%F %R UTC").to_string())
                .unwrap_or_default(),
        }
    }
}

/// Gives each piece of a split text with whether it lay between two separators.
fn alternately<'a>(pieces: impl Iterator<Item = &'a str>) -> impl Iterator<Item = (&'a str, bool)> {
    pieces.zip([false, true].into_iter().cycle())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_a_name_whatever_is_in_it() {
        let name = Span::Name(format!("**a** `/b`. {}", Span::Mention(PlayerId(1), String::new())));
        let text = Text::from(format!("**Hi** {name}. Try `/help`."));
        assert_eq!(text.spans().iter().filter(|&span| *span == name).count(), 1);
        assert_eq!(text.plain(), format!("Hi {}.", name.into_plain()));
    }

    #[test]
    fn only_the_sentence_with_a_command_is_left_out() {
        let plain = ["Hello! Try `/help`.", "好吗？试试 `/help`。"].map(|text| Text::from(text.to_owned()).plain());
        assert_eq!(plain, ["Hello!", "好吗？"]);
    }
}
