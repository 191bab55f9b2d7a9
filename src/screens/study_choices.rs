//! The choices that change an analysis board, or what is shown beside it.

use super::{Choice, Language, List, Prominence, t};
use crate::club::{Cursor, Edit, Effort, Intent, Kept, MOST_ENGINE_LINES, Source, Study, StudyAct};
use crate::game::{NodeId, Rule};

pub(super) fn edit(cursor: Cursor, edit: Edit) -> Intent {
    Intent::Study(cursor, StudyAct::Edit(edit))
}

pub fn name(study: &Study, cursor: Cursor, language: Language) -> Choice {
    let key = if study.name.is_some() { "button-rename" } else { "button-keep-board" };
    Choice::new(key, edit(cursor, Edit::Name(String::new())), language).filled(study.name.as_deref())
}

/// None unless the board has a name. Any other goes by itself.
pub fn discard(study: &Study, language: Language) -> Option<Choice> {
    let intent = Intent::Discard(Kept::Board(study.id), true);
    study.name.is_some().then(|| Choice::new("button-discard-board", intent, language).shown(Prominence::Final))
}

/// None while the explorer is open.
pub fn explore(study: &Study, cursor: Cursor, source: Source, language: Language) -> Option<Choice> {
    study
        .options
        .explorer
        .is_none()
        .then(|| Choice::new("button-explore", edit(cursor, Edit::Explore(Some(source))), language))
}

pub fn close_explorer(cursor: Cursor, language: Language) -> Choice {
    Choice::new("button-close-explorer", edit(cursor, Edit::Explore(None)), language)
}

/// None if the engine's lines are all that is shown already.
pub fn show_engine(study: &Study, cursor: Cursor, language: Language) -> Option<Choice> {
    let is_hidden = study.options.explorer.is_some() || study.engine_lines_at(cursor.node) == 0;
    is_hidden.then(|| Choice::new("button-show-engine", edit(cursor, Edit::ShowEngine), language))
}

/// How many lines the engine shows. The list's label says how many it shows now.
pub fn engine_lines(study: &Study, cursor: Cursor, language: Language) -> List {
    let label = |lines: u8| {
        if lines == 0 {
            t!(language, "analysis-engine-off")
        } else {
            t!(language, "analysis-engine-lines", count = lines)
        }
    };
    let choice = |lines| Choice::labelled(label(lines), edit(cursor, Edit::Engine(lines)), language);
    List { label: label(study.engine_lines_at(cursor.node)), choices: (0..=MOST_ENGINE_LINES).map(choice).collect() }
}

/// What more the engine can be asked for. `running` is what it is working at now.
pub fn efforts(cursor: Cursor, running: Option<Effort>, language: Language) -> Vec<Choice> {
    let choice = |key, effort| Choice::new(key, Intent::Study(cursor, StudyAct::Think(effort)), language);
    let deeper = if running == Some(Effort::Deeper) {
        choice("button-stop-engine", Effort::Usual)
    } else {
        choice("button-go-deeper", Effort::Deeper)
    };
    vec![deeper, choice("button-prove", Effort::Prove)]
}

/// What can be done to the board at the cursor.
pub fn editing(study: &Study, cursor: Cursor, language: Language) -> Vec<Choice> {
    let (record, node) = (&study.record, cursor.node);
    let choice = |key, change| Choice::new(key, edit(cursor, change), language);
    let other_side = !record.main_line().to_move();
    let side = t!(language, "button-side-to-move", color = language.word("color", other_side));
    let choices = [
        study.can_be_set_up().then(|| Choice::labelled(side, edit(cursor, Edit::ToMove(other_side)), language)),
        Some(choice("button-comment", Edit::Comment(String::new())).filled(record.tree().comment(node))),
        record
            .can_promote(node, study.source.is_some())
            .then(|| choice("button-promote", Edit::Promote(study.version))),
        (node != NodeId::ROOT && !study.is_move_of_game(node))
            .then(|| choice("button-delete-moves", Edit::Delete(study.version))),
        study.can_undo.then(|| choice("button-undo-edit", Edit::Undo(study.version))),
        Some(match study.can_be_set_up() {
            true => choice("button-paste", Edit::Paste(String::new())),
            false => Choice::new("button-set-up", Intent::Study(cursor, StudyAct::SetUpFromHere), language),
        }),
    ];
    choices.into_iter().flatten().collect()
}

/// None unless the board can be set up.
pub fn rules(study: &Study, cursor: Cursor, language: Language) -> Option<List> {
    let position = study.record.main_line();
    let choice = |rule: Rule| Choice::labelled(language.word("rule", rule), edit(cursor, Edit::Rule(rule)), language);
    let choices = Rule::ALL.into_iter().filter(|rule| rule.allows(position.size())).map(choice).collect();
    let label = format!("{}: {}", t!(language, "setting-rule"), language.word("rule", position.rule()));
    study.can_be_set_up().then_some(List { label, choices })
}
