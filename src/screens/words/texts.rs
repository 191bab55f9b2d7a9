//! One language's texts. Each is parsed when it is first used, since all of them together take a megabyte.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use parking_lot::RwLock;

pub struct Texts {
    /// Each key with its entry in the file, sorted.
    entries: Vec<(&'static str, &'static str)>,
    parsed: RwLock<FluentBundle<FluentResource>>,
}

impl Texts {
    /// No text may refer to another, which might not have been parsed.
    pub fn new(locale: &str, source: &'static str) -> Self {
        let line_starts = source.match_indices('\n').map(|(at, _)| at + 1);
        let is_key = |&at: &usize| source[at..].starts_with(|first: char| first.is_ascii_lowercase());
        let starts = Vec::from_iter([0].into_iter().chain(line_starts).filter(is_key).chain([source.len()]));
        let entry = |bounds: &[usize]| {
            let entry = &source[bounds[0]..bounds[1]];
            Some((entry.split_once('=')?.0.trim_end(), entry))
        };
        let mut entries = Vec::from_iter(starts.windows(2).filter_map(entry));
        entries.sort_unstable();
        let mut parsed = FluentBundle::new_concurrent(vec![locale.parse().unwrap_or_default()]);
        // Isolating marks would break Discord's mentions and timestamps.
        parsed.set_use_isolating(false);
        parsed.add_function("LOWER", lowercase).ok();
        Self { entries, parsed: RwLock::new(parsed) }
    }

    /// None if there is no such text, or if an argument is missing.
    pub fn format(&self, key: &str, arguments: &FluentArgs) -> Option<String> {
        if !self.parsed.read().has_message(key) {
            let (_, entry) = self.entries[self.entries.binary_search_by_key(&key, |&(key, _)| key).ok()?];
            self.parsed.write().add_resource_overriding(FluentResource::try_new(entry.into()).ok()?);
        }
        let (parsed, mut errors) = (self.parsed.read(), Vec::new());
        let text = parsed.format_pattern(parsed.get_message(key)?.value()?, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// `{ LOWER($color) }` is for languages that write a colour's name with a small letter inside a sentence.
fn lowercase<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(text)] => text.to_lowercase().into(),
        _ => FluentValue::Error,
    }
}
