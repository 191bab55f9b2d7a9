//! Every string that a player reads, in each language. The texts are in `locales/`.

mod coach;
mod game;
mod opening;
mod record;
mod texts;

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};

use texts::Texts;

pub use coach::{labels, spans};
pub use game::{points, quarters};

/// The text for a key, with named arguments: `t!(language, "refused-taken", point = "H8")`.
macro_rules! t {
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.text($key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use t;

/// A language, named as Discord names its locale.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray,
)]
pub enum Language {
    #[default]
    #[serde(rename = "en-US")]
    #[strum(serialize = "en-US")]
    English,
    #[serde(rename = "zh-CN")]
    #[strum(serialize = "zh-CN")]
    SimplifiedChinese,
    #[serde(rename = "zh-TW")]
    #[strum(serialize = "zh-TW")]
    TraditionalChinese,
    #[serde(rename = "ja")]
    #[strum(serialize = "ja")]
    Japanese,
    #[serde(rename = "ko")]
    #[strum(serialize = "ko")]
    Korean,
    #[serde(rename = "ru")]
    #[strum(serialize = "ru")]
    Russian,
    #[serde(rename = "vi")]
    #[strum(serialize = "vi")]
    Vietnamese,
}

impl Language {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The language with this locale, if we speak it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|language| language.locale().eq_ignore_ascii_case(locale))
    }

    /// The language of a tag as systems write it, such as `zh_TW.UTF-8`, `zh-Hant` or `ko-KR`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().to_ascii_lowercase();
        let parts: Vec<&str> = tag.split(['-', '_', '.', '@']).collect();
        match parts[0] {
            "zh" if parts.iter().any(|part| ["tw", "hk", "mo", "hant"].contains(part)) => {
                Some(Self::TraditionalChinese)
            }
            code => Self::ALL.iter().copied().find(|language| language.locale().split('-').next() == Some(code)),
        }
    }

    pub fn locale(self) -> &'static str {
        self.into()
    }

    fn texts(self) -> &'static Texts {
        static TEXTS: [OnceLock<Texts>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        // `build.rs` joins each language's files into one.
        macro_rules! joined {
            ($locale:literal) => {
                include_str!(concat!(env!("OUT_DIR"), "/", $locale))
            };
        }
        let source = match self {
            Self::English => joined!("en-US"),
            Self::SimplifiedChinese => joined!("zh-CN"),
            Self::TraditionalChinese => joined!("zh-TW"),
            Self::Japanese => joined!("ja"),
            Self::Korean => joined!("ko"),
            Self::Russian => joined!("ru"),
            Self::Vietnamese => joined!("vi"),
        };
        TEXTS[self as usize].get_or_init(|| Texts::new(self.locale(), source))
    }

    /// Frees the texts that have been used so far. Any that is needed again is parsed again.
    pub fn forget_parsed_texts(self) {
        self.texts().forget_parsed();
    }

    /// Use [`t!`].
    pub fn text(self, key: &str, arguments: Vec<(&'static str, FluentValue)>) -> String {
        self.texts().format(key, &FluentArgs::from_iter(arguments)).unwrap_or_else(|| {
            tracing::error!("no text for {key}, or an argument is missing");
            key.into()
        })
    }

    /// The text of one of a family of keys: `rule` and `renju` give `rule-renju`.
    pub fn word(self, family: &str, member: impl Into<&'static str>) -> String {
        t!(self, &format!("{family}-{}", member.into()))
    }
}

#[cfg(test)]
mod tests;
