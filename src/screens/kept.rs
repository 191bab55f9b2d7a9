//! The list of a person's analysis boards, homework and collections.

use super::{Choice, Language, LineKind, List, Prominence, Screen, Span, t};
use crate::club::{Intent, KEPT_STUDIES, Kept, KeptItem, MOST_NAMED};

/// It holds the person's own text, and no spans.
pub fn name(item: &KeptItem, language: Language) -> String {
    let moves = (item.count > 0).then(|| format!(" · {}", t!(language, "history-moves", count = item.count)));
    item.name.clone().unwrap_or_else(|| t!(language, "analysis-heading") + &moves.unwrap_or_default())
}

/// What it is, and when it last changed.
pub fn detail(&KeptItem { kept, count, changed_at, .. }: &KeptItem, language: Language) -> String {
    let kind = match kept {
        Kept::Board(_) => None,
        Kept::Homework(_) => Some(t!(language, "kept-homework", count = count)),
        Kept::Collection(_) => Some(t!(language, "kept-collection", text = t!(language, "stats-games", count = count))),
    };
    Vec::from_iter(kind.into_iter().chain([Span::Date(changed_at).to_string()])).join(" · ")
}

/// One page, whose first item has the number `first`. Also the list to delete one from, unless there is none.
pub fn screen(items: &[KeptItem], first: usize, language: Language) -> (Screen, Option<List>) {
    let line = |(number, item): (usize, &KeptItem)| {
        Some(format!("`{number}` {} · {}", Span::Name(name(item, language)), detail(item, language)))
    };
    let list = |key, intent: fn(Kept) -> Intent| {
        let choice = |(number, item): (usize, &KeptItem)| {
            Choice::labelled(format!("{number}. {}", name(item, language)), intent(item.kept), language)
        };
        (!items.is_empty())
            .then(|| List { label: t!(language, key), choices: (first..).zip(items).map(choice).collect() })
    };
    let screen = Screen {
        list: list("select-open-kept", Intent::OpenKept),
        ..Screen::titled(format!("**{}**", t!(language, "web-studies")))
    }
    .lines([items.is_empty().then(|| t!(language, "kept-nothing"))])
    .lines((first..).zip(items).map(line))
    .lines_of(LineKind::Aside, [Some(t!(language, "kept-limits", number = MOST_NAMED, count = KEPT_STUDIES))])
    .group([Choice::new("button-new-board", Intent::NewStudy, language).shown(Prominence::Main)]);
    (screen, list("select-discard", |kept| Intent::Discard(kept, true)))
}
