//! A file of JSON lines that a step adds to as it goes: its settings, and then its results.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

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
            let (mut journal, text) = (Self { file, path: path.into() }, std::fs::read_to_string(path)?);
            if text.is_empty() {
                return journal.add(settings).map(|()| (journal, Vec::new()));
            }
            let (begun, results) = parse(&text)?;
            ensure!(begun == *settings, "it was begun with other settings: {begun}");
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
    let read = || anyhow::Ok(parse(&std::fs::read_to_string(path)?)?.1);
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<(Value, Vec<T>)> {
    let mut lines = whole_lines(text).lines();
    let settings = lines.next().and_then(|line| serde_json::from_str::<Value>(line).ok());
    let settings =
        settings.filter(|settings| settings["step"].is_string()).context("`gomoku train` did not write it")?;
    let result = |(number, line)| serde_json::from_str(line).with_context(|| format!("line {number}"));
    Ok((settings, (2..).zip(lines).map(result).collect::<Result<_>>()?))
}

/// A step that was killed can leave part of a line.
fn whole_lines(text: &str) -> &str {
    &text[..text.rfind('\n').map_or(0, |end| end + 1)]
}
