//! What a person is asked before an intent with consequences is done.

use super::{Language, Text, t};
use crate::club::{
    Consequence, Consequences, GameAct, GameIntent, Intent, Kept, PuzzleAct, PuzzleAction, PuzzleIntent,
};

#[derive(Clone)]
pub struct Question {
    pub text: Text,
    /// The label of the button that agrees.
    pub yes: String,
}

impl Question {
    /// The question that names an intent's consequences. A pass and an acceptance have one even with no
    /// consequence, since their buttons can appear under a finger that was meant for another.
    pub fn before(intent: &Intent, language: Language) -> Option<Self> {
        use Consequence::*;
        // The text of some questions names their consequences itself.
        let whole = |key, yes| (key, yes, Consequences::NONE);
        let (key, yes, untold) = match *intent {
            Intent::Game(GameIntent { act, told, .. }) => match act {
                GameAct::Resign if told.has(WalksAway) => whole("ask-call-off-stranger", "button-call-off"),
                GameAct::Resign if told.has(CallsOff) => whole("ask-call-off", "button-call-off"),
                GameAct::Resign => whole("ask-resign", "button-resign"),
                GameAct::Pass => ("ask-pass", "button-pass", told),
                GameAct::Accept | GameAct::Draw if told.has(Draws) || told.has(CallsOff) => {
                    ("ask-accept-draw", "button-accept-draw", told)
                }
                GameAct::Accept => ("ask-accept-undo", "button-accept-undo", told),
                _ if told.is_empty() => return None,
                _ => ("ask-sure", "page-yes", told),
            },
            Intent::Puzzles(PuzzleIntent { act: PuzzleAct::In(_, PuzzleAction::GiveUp), .. }) => {
                whole("ask-give-up", "button-give-up")
            }
            Intent::Puzzles(PuzzleIntent { told, .. }) if !told.is_empty() => {
                ("ask-leave-puzzle", "button-leave-puzzle", told)
            }
            Intent::Discard(Kept::Homework(_), _) => whole("ask-discard-homework", "button-discard"),
            Intent::Discard(..) => whole("ask-discard", "button-discard"),
            Intent::RematchInsteadOfSeek(_) => whole("ask-rematch-instead", "button-rematch"),
            _ => return None,
        };
        let consequences = untold.iter().map(|consequence| Some(language.word("then", consequence)));
        let text = language.sentences([Some(t!(language, key))].into_iter().chain(consequences));
        Some(Self { text: text.into(), yes: t!(language, yes) })
    }
}
