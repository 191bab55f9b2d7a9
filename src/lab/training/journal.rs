//! A file of JSON lines that a step adds to as it goes: its settings, and then its results.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::lab::progress_bar;

pub struct Journal {
    file: File,
    path: PathBuf,
}

impl Journal {
    /// Also gives the results so far. A file that was begun with other settings is refused.
    pub fn open<T: DeserializeOwned>(path: &Path, settings: &Value) -> Result<(Self, Vec<T>)> {
        let opened = || {
            let file = File::options().append(true).create(true).open(path)?;
            file.try_lock().context("another command is writing to it")?;
            let mut journal = Self { file, path: path.into() };
            let text = std::fs::read(path)?;
            if text.is_empty() {
                return journal.add(settings).map(|()| (journal, Vec::new()));
            }
            let results = parse(&text, |stored| ensure_same(stored, settings))?;
            journal.file.set_len(whole_lines(&text).len() as u64)?;
            Ok((journal, results))
        };
        opened().with_context(|| format!("cannot use {}", path.display()))
    }

    pub fn add(&mut self, result: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(result)? + "\n";
        self.file.write_all(line.as_bytes()).with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// The results of any step, also while it runs.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    let read = || parse(&std::fs::read(path)?, |_| Ok(()));
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// The error lists the keys that differ, so keys are names that the user knows, such as flags.
pub fn ensure_same(stored: &Value, settings: &Value) -> Result<()> {
    ensure!(stored["step"] == settings["step"], "the step {} wrote it: name a new file", stored["step"]);
    let names = settings.as_object().into_iter().flat_map(|settings| settings.keys());
    let changed: Vec<&str> = names.filter(|&name| stored[name] != settings[name]).map(String::as_str).collect();
    let names = changed.join(" and ");
    ensure!(changed.is_empty(), "it was begun with a different {names}: give what its first line has, or a new file");
    Ok(())
}

/// A progress bar that starts at the games that the file already has.
pub fn progress(done: usize, games: usize) -> ProgressBar {
    let bar = progress_bar(games, "games").with_position(done as u64);
    bar.reset_eta();
    bar
}

fn parse<T: DeserializeOwned>(text: &[u8], check: impl Fn(&Value) -> Result<()>) -> Result<Vec<T>> {
    let mut lines = whole_lines(text).split_inclusive(|&byte| byte == b'\n');
    let settings = lines.next().and_then(|line| serde_json::from_slice::<Value>(line).ok());
    check(&settings.filter(|settings| settings["step"].is_string()).context("it is no file of games")?)?;
    let result =
        |(number, line)| serde_json::from_slice(line).ok().with_context(|| format!("line {number} is no game"));
    (2..).zip(lines).map(result).collect()
}

/// A step that was killed can leave part of a line.
fn whole_lines(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)]
}
