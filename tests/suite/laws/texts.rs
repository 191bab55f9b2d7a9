//! The bot's texts in one language, by which the walk understands a screen.

use std::collections::BTreeMap;
use std::path::Path;

pub const LANGUAGES: [&str; 7] = ["en-US", "zh-CN", "zh-TW", "ja", "ko", "ru", "vi"];

/// Each key with the longest stretch of its text that has no variable and no command.
pub struct Texts(BTreeMap<String, String>);

fn without_marks(text: &str) -> String {
    text.replace(['*', '\\'], "")
}

impl Texts {
    pub fn of(language: &str) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language);
        let files =
            std::fs::read_dir(folder).unwrap().map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
        let entry = |line: &str| {
            let (key, text) = line.split_once(" = ").filter(|(key, _)| !key.contains(' '))?;
            let longest = text.split(['{', '}', '`']).step_by(2).max_by_key(|part| part.len())?;
            Some((key.to_owned(), without_marks(longest.trim())))
        };
        Self(files.collect::<String>().lines().filter_map(entry).collect())
    }

    /// Whether one of these keys' texts is in `shown`.
    pub fn says(&self, shown: &str, keys: &[&str]) -> bool {
        keys.iter().any(|&key| without_marks(shown).contains(&self.0[key]))
    }

    /// The key of the refusal that a text gives, if it gives one.
    pub fn refusal_in(&self, shown: &str) -> Option<&str> {
        let is_refusal = |key: &&str| ["refused-", "net-", "web-not-here"].iter().any(|start| key.starts_with(start));
        let keys = self.0.keys().map(String::as_str).filter(is_refusal);
        keys.filter(|&key| self.0[key].len() > 8 && self.says(shown, &[key])).max_by_key(|&key| self.0[key].len())
    }

    /// Fails on a raw key, a leftover of the text's making, or a gap where a value should be.
    pub fn check_whole(&self, shown: &str) {
        let mut words = shown.split(|letter: char| !letter.is_ascii_lowercase() && letter != '-');
        assert!(!words.any(|word| word.contains('-') && self.0.contains_key(word)), "a raw key in {shown:?}");
        for flaw in ["{", "\u{1}", "****", "``", "()", "（）", "“”", "·  ·", ":  ", " .", ": \n", "：\n"] {
            // A link stands on a line of its own, after a colon.
            assert!(!shown.replace("\n<http", "").contains(flaw), "{flaw:?} in {shown:?}");
        }
        assert!(!shown.ends_with([' ', '：']), "a gap at the end of {shown:?}");
    }

    /// Also fails on a command or on markdown, since a page has neither.
    pub fn check_for_page(&self, shown: &str) {
        self.check_whole(shown.trim_end());
        let names_a_command =
            shown.split('/').skip(1).any(|rest| rest.starts_with(|letter: char| letter.is_ascii_lowercase()));
        assert!(!shown.is_empty() && !names_a_command && !shown.contains("**") && !shown.contains('`'), "{shown:?}");
    }
}
