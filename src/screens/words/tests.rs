use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;
use crate::game::{Color, DrawReason, Foul, NearFive, Outcome, WinReason};

fn read_all(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| read_all(&entry.unwrap().path())).collect(),
        Err(_) => String::from_utf8_lossy(&std::fs::read(path).unwrap()).into(),
    }
}

/// Each of a language's keys, with the variables that its text uses.
fn keys(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let files = read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language.locale()));
    let mut keys = BTreeMap::<String, BTreeSet<String>>::new();
    let mut key = "";
    for line in files.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            key = line.split(' ').next().unwrap();
        }
        let variables = line.split('$').skip(1).map(|rest| rest.chars().take_while(char::is_ascii_lowercase).collect());
        keys.entry(key.into()).or_default().extend(variables);
    }
    keys
}

#[test]
fn every_language_has_every_key_with_the_same_variables() {
    let english = keys(Language::English);
    for &language in Language::ALL {
        let translated = keys(language);
        for key in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(key), english.get(key), "{key} in {language:?}");
        }
    }
}

#[test]
fn russian_writes_a_colour_with_a_small_letter_inside_a_sentence() {
    let color = t!(Language::Russian, "color-black");
    assert_eq!(t!(Language::Russian, "button-take-color", color = color), "Взять чёрные");
}

#[test]
fn every_key_that_the_source_names_exists() {
    let english = keys(Language::English);
    let source = read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let families: BTreeSet<&str> = english.keys().filter_map(|key| Some(key.split_once('-')?.0)).collect();
    let is_key = |literal: &&str| {
        literal.split_once('-').is_some_and(|(family, _)| families.contains(family))
            && !literal.ends_with('-')
            && literal.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
    };
    let named: Vec<&str> = source.split('"').filter(is_key).collect();
    assert!(named.len() > 150);
    for name in named {
        let is_family = english.keys().any(|key| key.starts_with(&format!("{name}-")));
        assert!(english.contains_key(name) || is_family, "no text for {name}");
    }
}

#[test]
fn no_text_is_over_discords_limit_for_its_place() {
    let limits = [("button-", 80), ("type-", 45), ("select-", 150), ("command-", 100), ("option-", 100), ("", 1500)];
    for &language in Language::ALL {
        for key in keys(language).keys() {
            let names = ["name", "opponent", "winner", "loser", "foul", "point", "points", "corner", "number", "count"];
            let more = ["rule", "size", "level", "days", "time", "text", "problem", "format", "stones", "color"];
            let all = names
                .into_iter()
                .chain(more)
                .chain(["channel", "channels", "won", "drawn", "lost", "tally", "room", "round", "board"]);
            let text = language.text(key, all.map(|name| (name, "x".repeat(32).into())).collect());
            let (_, limit) = limits.iter().find(|(start, _)| key.starts_with(start)).unwrap();
            assert_ne!(&text, key, "add the variables of this text to the lists above");
            assert!((1..=*limit).contains(&text.encode_utf16().count()), "{key} in {language:?}");
        }
    }
}

#[test]
fn every_ending_has_its_words() {
    let fouls = [Foul::Overline, Foul::DoubleFour, Foul::DoubleThree].map(WinReason::Foul);
    let wins = [
        WinReason::Five,
        WinReason::Resignation,
        WinReason::Time,
        WinReason::Abandonment,
        WinReason::NoShow,
        WinReason::Decision,
    ]
    .into_iter()
    .chain(fouls);
    let draws = [
        DrawReason::FullBoard,
        DrawReason::NoLegalPoint,
        DrawReason::TwoPasses,
        DrawReason::Agreement,
        DrawReason::Decision,
    ];
    let endings = wins.map(|reason| Outcome::Win(Color::White, reason)).chain(draws.map(Outcome::Draw));
    let texts: BTreeSet<String> =
        endings.map(|ending| Language::English.outcome(ending, |color| color.to_string())).collect();
    assert_eq!(texts.len(), 14);
    assert!(Language::English.word("near-five", NearFive::Blocked).contains("both ends"));
}

#[test]
fn every_page_of_the_help_fits_a_phone() {
    for &language in Language::ALL {
        for key in keys(language).keys().filter(|key| key.starts_with("help-")) {
            assert!(t!(language, key).chars().count() <= 600, "{key} in {language:?}");
        }
    }
}

#[test]
fn no_two_buttons_have_one_label() {
    for &language in Language::ALL {
        let mut labels = BTreeMap::new();
        for (key, _) in keys(language).into_iter().filter(|(key, names)| key.starts_with("button-") && names.is_empty())
        {
            let twin = labels.insert(t!(language, &key), key.clone());
            assert_eq!(twin, None, "{key} in {language:?}");
        }
    }
}

#[test]
fn an_openings_choices_are_read_in_every_language() {
    use crate::game::Decision;
    for &language in Language::ALL {
        for decision in
            [Decision::Take(Color::Black), Decision::Take(Color::White), Decision::AddTwo, Decision::OfferTen]
        {
            for typed in [language.decision(decision), t!(language, &format!("choice-{decision}"))] {
                assert_eq!(Language::read_decision(&format!(" {} ", typed.to_uppercase())), Some(decision), "{typed}");
            }
        }
    }
    assert_eq!(
        ["黑方", "２", "h8", ""].map(Language::read_decision),
        [Some(Decision::Take(Color::Black)), Some(Decision::Count(2)), None, None]
    );
    assert_eq!(["черные", "den"].map(Language::read_decision), [Some(Decision::Take(Color::Black)); 2]);
}

#[test]
fn russian_has_its_three_plurals() {
    let days = [1, 3, 11, 21].map(|days| t!(Language::Russian, "clock-days", days = days));
    assert_eq!(days, ["1 день на ход", "3 дня на ход", "11 дней на ход", "21 день на ход"]);
}
