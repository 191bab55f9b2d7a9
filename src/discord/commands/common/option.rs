//! A slash command's option, with the type of its value.

use std::marker::PhantomData;

use serenity::all::{CommandOptionType, CreateCommandOption};

use super::reply::{Answer, Suggestion};
use crate::discord::api::{Argument, Arguments};
use crate::screens::{Language, Refusal, t};

/// What an option can hold.
pub trait OptionValue: Sized {
    const KIND: CommandOptionType = CommandOptionType::String;

    /// Adds the choices, or whatever else Discord must know of this type.
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        option
    }

    fn read(argument: &Argument) -> Answer<Self>;

    /// Asked for only if `define` turns autocomplete on.
    fn suggest(_typed: &str, _language: Language) -> Vec<Suggestion> {
        Vec::new()
    }
}

pub struct CommandOption<T> {
    name: &'static str,
    is_required: bool,
    value: PhantomData<fn() -> T>,
}

impl<T: OptionValue> CommandOption<T> {
    pub const fn optional(name: &'static str) -> Self {
        Self { name, is_required: false, value: PhantomData }
    }

    pub const fn required(name: &'static str) -> Self {
        Self { name, is_required: true, value: PhantomData }
    }

    /// None if the option was left out.
    pub fn get(&self, arguments: &Arguments) -> Answer<Option<T>> {
        arguments.get(self.name).map(T::read).transpose()
    }
}

/// An option of any type, as a command lists it.
pub trait AnyOption: Sync {
    fn name(&self) -> &'static str;

    fn definition(&self, command: &str) -> CreateCommandOption;

    fn suggest(&self, typed: &str, language: Language) -> Vec<Suggestion>;
}

impl<T: OptionValue> AnyOption for CommandOption<T> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn definition(&self, command: &str) -> CreateCommandOption {
        let key = format!("option-{command}-{}", self.name.replace('_', "-"));
        T::define(described_option(T::KIND, self.name, &key).required(self.is_required))
    }

    fn suggest(&self, typed: &str, language: Language) -> Vec<Suggestion> {
        T::suggest(typed, language)
    }
}

/// Discord takes each text in English, and the others as its localizations.
pub fn other_languages() -> impl Iterator<Item = Language> {
    Language::ALL.iter().copied().filter(|&language| language != Language::English)
}

/// With the text of this key as its description, in every language.
pub fn described_option(kind: CommandOptionType, name: &str, key: &str) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, t!(Language::English, key));
    other_languages()
        .fold(option, |option, language| option.description_localized(language.locale(), t!(language, key)))
}

pub fn with_choice(
    option: CreateCommandOption,
    value: &str,
    label: impl Fn(Language) -> String,
) -> CreateCommandOption {
    let localized = other_languages().map(|language| (language.locale(), label(language)));
    option.add_string_choice_localized(label(Language::English), value, localized)
}

/// Choices that are labelled by the texts `<family>-<value>`.
pub fn with_choices<V: Into<&'static str>>(
    option: CreateCommandOption,
    family: &str,
    values: impl IntoIterator<Item = V>,
) -> CreateCommandOption {
    let values = values.into_iter().map(V::into);
    values.fold(option, |option, value| with_choice(option, value, |language| language.word(family, value)))
}

pub fn text_of(argument: &Argument) -> Answer<&str> {
    if let Argument::Text(text) = argument { Ok(text) } else { Err(Refusal::UNKNOWN_INPUT) }
}

/// Reads a value that we put on a choice or a button, and that nobody types.
pub fn parse_word<T: std::str::FromStr>(word: &str) -> Answer<T> {
    word.parse().map_err(|_| Refusal::UNKNOWN_INPUT)
}
