//! The types of option that several commands have.

use serenity::all::{CommandOptionType, CreateCommandOption};

use super::option::{OptionValue, text_of, with_choice, with_choices};
use super::reply::{Answer, Suggestion};
use crate::club::{NO_OPENING, RoleId, USUAL_CLOCKS, USUAL_SIZES};
use crate::discord::api::{Argument, ChosenUser};
use crate::discord::views::preferences::AUTO;
use crate::game::{Opening, Rule, Size, TimeControl};
use crate::notation::{fold_without_spaces, parse_clock, parse_opening, parse_rule, parse_size};
use crate::render::Theme;
use crate::screens::{Language, Refusal, t};

impl OptionValue for String {
    fn read(argument: &Argument) -> Answer<Self> {
        text_of(argument).map(str::to_owned)
    }
}

impl OptionValue for bool {
    const KIND: CommandOptionType = CommandOptionType::Boolean;

    fn read(argument: &Argument) -> Answer<Self> {
        if let Argument::Flag(flag) = argument { Ok(*flag) } else { Err(Refusal::UNKNOWN_INPUT) }
    }
}

/// A whole number in a range.
pub struct Bounded<const LEAST: u32, const MOST: u32>(pub u32);

impl<const LEAST: u32, const MOST: u32> OptionValue for Bounded<LEAST, MOST> {
    const KIND: CommandOptionType = CommandOptionType::Integer;

    fn define(option: CreateCommandOption) -> CreateCommandOption {
        option.min_int_value(LEAST.into()).max_int_value(MOST.into())
    }

    fn read(argument: &Argument) -> Answer<Self> {
        let number = text_of(argument)?.parse().ok().filter(|number| (LEAST..=MOST).contains(number));
        number.map(Self).ok_or(Refusal::OutOfRange(LEAST, MOST))
    }
}

pub type GivenRating = Bounded<0, 4000>;

pub struct ChosenRole {
    pub id: RoleId,
    pub name: String,
}

impl OptionValue for ChosenRole {
    const KIND: CommandOptionType = CommandOptionType::Role;

    fn read(argument: &Argument) -> Answer<Self> {
        let Argument::Role(id, name) = argument else { return Err(Refusal::UNKNOWN_INPUT) };
        Ok(Self { id: *id, name: name.clone() })
    }
}

/// An opening, or the choice of none.
pub struct OpeningChoice(pub Option<Opening>);

impl OptionValue for OpeningChoice {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_choices(with_choices(option, "opening", Opening::ALL), "opening", [NO_OPENING])
    }

    fn read(argument: &Argument) -> Answer<Self> {
        Ok(Self(Some(text_of(argument)?).filter(|&name| name != NO_OPENING).map(parse_opening).transpose()?))
    }
}

impl OptionValue for ChosenUser {
    const KIND: CommandOptionType = CommandOptionType::User;

    fn read(argument: &Argument) -> Answer<Self> {
        if let Argument::User(user) = argument { Ok(user.clone()) } else { Err(Refusal::UNKNOWN_INPUT) }
    }
}

impl OptionValue for Rule {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_choices(option, "rule", Rule::ALL)
    }

    fn read(argument: &Argument) -> Answer<Self> {
        Ok(parse_rule(text_of(argument)?)?)
    }
}

impl OptionValue for Size {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        option.set_autocomplete(true)
    }

    fn read(argument: &Argument) -> Answer<Self> {
        Ok(parse_size(text_of(argument)?)?)
    }

    fn suggest(typed: &str, _: Language) -> Vec<Suggestion> {
        presets(&USUAL_SIZES, typed, |text| parse_size(text).ok().map(|size| size.to_string()))
    }
}

impl OptionValue for TimeControl {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        option.set_autocomplete(true)
    }

    fn read(argument: &Argument) -> Answer<Self> {
        let text = text_of(argument)?;
        Ok(parse_clock(text).or_else(|typo| Language::read_clock(text).ok_or(typo))?)
    }

    fn suggest(typed: &str, language: Language) -> Vec<Suggestion> {
        presets(&USUAL_CLOCKS, typed, |text| parse_clock(text).ok().map(|clock| language.clock(clock)))
    }
}

/// What was typed, if it is valid, and then the usual values that start with it.
fn presets(usual: &[&str], typed: &str, label: impl Fn(&str) -> Option<String>) -> Vec<Suggestion> {
    let typed = fold_without_spaces(typed);
    let others = usual.iter().copied().filter(|&value| value.starts_with(&typed) && value != typed);
    let values = [typed.as_str()].into_iter().filter(|typed| typed.len() <= 20).chain(others);
    values.filter_map(|value| Some((label(value)?, value.into()))).collect()
}

/// None for `AUTO`.
pub struct OrAuto<T>(pub Option<T>);

fn with_auto(option: CreateCommandOption) -> CreateCommandOption {
    with_choice(option, AUTO, |language| t!(language, "setting-auto"))
}

impl OptionValue for OrAuto<Language> {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        let add =
            |option, &language: &Language| with_choice(option, language.locale(), |_| t!(language, "language-name"));
        with_auto(Language::ALL.iter().fold(option, add))
    }

    fn read(argument: &Argument) -> Answer<Self> {
        Ok(Self(Language::of_locale(text_of(argument)?)))
    }
}

impl OptionValue for OrAuto<Theme> {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_auto(with_choices(option, "theme", Theme::ALL))
    }

    fn read(argument: &Argument) -> Answer<Self> {
        Ok(Self(text_of(argument)?.parse().ok()))
    }
}
