//! One language's texts. Each is parsed when it is first used, since all of them together take a megabyte.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use parking_lot::{RwLock, RwLockWriteGuard};

pub struct Texts {
    locale: &'static str,
    /// Each key with its entry in the file, sorted.
    entries: Vec<(&'static str, &'static str)>,
    parsed: RwLock<FluentBundle<FluentResource>>,
}

impl Texts {
    /// No text may refer to another, which might not have been parsed.
    pub fn new(locale: &'static str, source: &'static str) -> Self {
        let line_starts = source.match_indices('\n').map(|(at, _)| at + 1);
        let is_key = |&at: &usize| source[at..].starts_with(|first: char| first.is_ascii_lowercase());
        let starts = Vec::from_iter([0].into_iter().chain(line_starts).filter(is_key).chain([source.len()]));
        let entry = |bounds: &[usize]| {
            let entry = &source[bounds[0]..bounds[1]];
            Some((entry.split_once('=')?.0.trim_end(), entry))
        };
        let mut entries = Vec::from_iter(starts.windows(2).filter_map(entry));
        entries.sort_unstable();
        Self { locale, entries, parsed: RwLock::new(empty_bundle(locale)) }
    }

    /// Frees the memory of all that has been parsed so far.
    pub fn forget_parsed(&self) {
        *self.parsed.write() = empty_bundle(self.locale);
    }

    /// None if there is no such text, or if an argument is missing.
    pub fn format(&self, key: &str, arguments: &FluentArgs) -> Option<String> {
        let mut parsed = self.parsed.read();
        if !parsed.has_message(key) {
            drop(parsed);
            let (_, entry) = self.entries[self.entries.binary_search_by_key(&key, |&(key, _)| key).ok()?];
            let mut bundle = self.parsed.write();
            bundle.add_resource_overriding(FluentResource::try_new(entry.into()).ok()?);
            parsed = RwLockWriteGuard::downgrade(bundle);
        }
        let mut errors = Vec::new();
        let text = parsed.format_pattern(parsed.get_message(key)?.value()?, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

fn empty_bundle(locale: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![locale.parse().unwrap_or_default()]);
    // Isolating marks would break Discord's mentions and timestamps.
    bundle.set_use_isolating(false);
    bundle.add_function("LOWER", lowercase).ok();
    bundle
}

/// `{ LOWER($color) }` is for languages that write a colour's name with a small letter inside a sentence.
fn lowercase<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(text)] => text.to_lowercase().into(),
        _ => FluentValue::Error,
    }
}
