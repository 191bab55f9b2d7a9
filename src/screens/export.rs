//! A game or an analysis board as a file.

use super::{Choice, Language, names, t};
use crate::club::{Intent, ReviewState, StoredGame};
use crate::coach::analysis::Analysis;
use crate::game::{Color, NodeId, Position};
use crate::notation::{Format, Record, Unwritable, write_record};

/// A choice for each of these formats that can hold the game.
pub fn choices(
    formats: &[Format],
    game: &Position,
    intent: impl Fn(Format) -> Intent,
    language: Language,
) -> Vec<Choice> {
    let choice = |&format: &Format| {
        Choice::labelled(
            t!(language, "button-export", format = language.word("format", format)),
            intent(format),
            language,
        )
    };
    formats.iter().filter(|format| format.check(game).is_ok()).map(choice).collect()
}

/// A record, and what is added to it as names and comments.
pub struct Export<'a> {
    pub record: Record,
    /// The game that it is the record of, unless that was imported.
    pub played: Option<&'a StoredGame>,
    pub review: Option<ReviewState>,
    /// The engine's lines from a node.
    pub analysis: Option<(NodeId, &'a Analysis)>,
}

impl Export<'_> {
    /// Gives the file's name and its bytes.
    pub fn file(self, format: Format, language: Language) -> Result<(String, Vec<u8>), Unwritable> {
        let Self { mut record, played, review, analysis } = self;
        if let Some(stored) = played {
            record.move_times = stored.move_times();
            language.add_players(
                &mut record,
                Color::BOTH.map(|color| names::plain(stored, color, language)),
                stored.game(),
            );
        }
        if let Some(ReviewState::Done(review)) = review {
            language.add_review(&mut record, &review);
        }
        if let Some((node, analysis)) = analysis {
            language.add_analysis(&mut record, node, analysis);
        }
        Ok((format.file_name(&record.info), write_record(&record, format)?))
    }
}
