//! The names that other programs and sites give to the rules.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::fold;
use crate::game::Rule;

/// How a word starts if it names renju, or an opening that only renju has.
const RENJU: [&str; 21] = [
    "renju",
    "sakata",
    "yamaguchi",
    "yamaguti",
    "taran",
    "taragu",
    "soos",
    "sosor",
    "sosyr",
    "рэндзю",
    "рендзю",
    "саката",
    "ямагу",
    "таран",
    "тарагу",
    "соос",
    "連珠",
    "连珠",
    "렌주",
    "山口",
    "索索夫",
];

/// KataGomo joins its settings into one word, in which the rule follows this.
const KATAGOMO_KEY: &str = "basicrule";

/// The rule that a rule's, an opening's or a league's name stands for, or a Gomocup code. None if it leaves a doubt.
pub(super) fn rule_named(name: &str) -> Option<Rule> {
    let name: String = fold(name.trim()).nfd().filter(|&character| !is_combining_mark(character)).nfc().collect();
    let name = name.split_once(KATAGOMO_KEY).map_or(&*name, |(_, rule)| rule);
    let name = name.replace("free style", "freestyle").replace("free-style", "freestyle");
    let words: Vec<&str> = name.split(|character: char| !character.is_alphabetic()).collect();
    let is_denied = |index: usize| index > 0 && ["no", "non", "not"].contains(&words[index - 1]);
    let named: Vec<Rule> =
        (0..words.len()).filter(|&index| !is_denied(index)).filter_map(|index| rule_of_word(words[index])).collect();
    // In "standard renju", "standard" only means the usual kind.
    let mut specific = named.iter().copied().filter(|&rule| rule != Rule::Standard);
    match specific.next() {
        Some(rule) => specific.all(|other| other == rule).then_some(rule),
        None => named.first().copied().or_else(|| rule_of_code(&name)),
    }
}

fn rule_of_word(word: &str) -> Option<Rule> {
    match word {
        "rif" => Some(Rule::Renju),
        "caro" => Some(Rule::Caro),
        "fastgame" => Some(Rule::Freestyle),
        _ if word.starts_with("freestyle") => Some(Rule::Freestyle),
        _ if word.starts_with("standard") => Some(Rule::Standard),
        _ => RENJU.iter().any(|start| word.starts_with(start)).then_some(Rule::Renju),
    }
}

fn rule_of_code(code: &str) -> Option<Rule> {
    match code {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" => Some(Rule::Renju),
        "9" => Some(Rule::Caro),
        _ => None,
    }
}
