//! What an organiser is asked before an act that cannot be taken back.

use super::{pairing_of, people, score, status, title};
use crate::club::{GivenResult, PlayerId, Tournament};
use crate::discord::api::markdown::user;
use crate::discord::api::{Button, Organise, RoundResult};
use crate::discord::views::{Control, Message, Style, markup, question};
use crate::screens::{Language, Text, t};

pub fn ask_start(tournament: &Tournament, warning: Text, language: Language) -> Message {
    let start = (t!(language, "button-start-anyway"), Button::Organise(tournament.id, Organise::StartAnyway));
    question(format!("{}\n{}", status(tournament, language), markup(warning)), start, Button::Dismiss, language)
}

pub fn ask_cancel(tournament: &Tournament, language: Language) -> Message {
    let repeats = tournament.series.is_some();
    let cancel = Control::button(
        t!(language, if repeats { "button-end-series" } else { "button-cancel-tournament" }),
        Button::Organise(tournament.id, Organise::Cancel),
    );
    // Here the usual "Cancel" would read as a yes.
    let keep = Control::button(t!(language, "button-keep-tournament"), Button::Dismiss);
    let skip = Control::button(t!(language, "button-skip-date"), Button::Organise(tournament.id, Organise::Skip));
    Message::lines([
        title(tournament, language),
        t!(language, if repeats { "ask-cancel-series" } else { "ask-cancel-tournament" }),
    ])
    .row([cancel.style(Style::Red), keep])
    .row(repeats.then(|| skip.style(Style::Red)))
}

pub fn ask_remove(tournament: &Tournament, player: PlayerId, language: Language) -> Message {
    let remove = (t!(language, "button-remove"), Button::Organise(tournament.id, Organise::Remove(player)));
    question(t!(language, "ask-remove", name = user(player)), remove, Button::Dismiss, language)
}

/// About the player's live game in this round. It also offers their game before, which may be the one that was meant.
pub fn ask_result(
    tournament: &Tournament,
    player: PlayerId,
    round: u32,
    result: GivenResult,
    language: Language,
) -> Message {
    let game_in = |round: u32| score(tournament, pairing_of(tournament, player, round)?.0, language);
    let earlier = (1..round).rev().find_map(|round| Some((round, game_in(round)?)));
    let result_text = language.word("tournament-result", result);
    let mut lines = vec![t!(language, "ask-end-game", name = user(player), round = round, text = result_text)];
    lines.extend(game_in(round));
    lines.extend(earlier.as_ref().map(|(round, game)| t!(language, "ask-earlier-game", round = *round, text = game)));

    let end = (
        t!(language, "button-end-game"),
        Button::Organise(tournament.id, Organise::EndGame(RoundResult { player, round, result })),
    );
    let correct = earlier.map(|(round, _)| {
        let label = t!(language, "button-correct-round", round = round);
        Control::button(
            label,
            Button::Organise(tournament.id, Organise::Correct(RoundResult { player, round, result })),
        )
    });
    question(lines.join("\n"), end, Button::Dismiss, language).row(correct).naming(people(tournament))
}
