//! The player's data folder, and reading and exporting records.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use crate::club::{DatabaseUrl, Time};
use crate::game::Color;
use crate::notation::{self, Format, Games, Hints, Players, Reading, Record};
use crate::screens::Language;
use crate::tcp::{View, new_secret};

/// Each takes a connection, and a server allows only so many from one address.
const MOST_TRIED_SECRETS: usize = 20;

pub struct Folder(PathBuf);

/// A secret for one server, which no other window on this machine uses while this is held.
pub struct LockedSecret {
    pub secret: String,
    _lock: File,
}

impl Folder {
    /// The folder that is named, or else the system's usual one for this program's data.
    pub fn open(named: Option<PathBuf>) -> Result<Self> {
        let usual = || directories::ProjectDirs::from("", "", "gomoku").map(|folders| folders.data_dir().into());
        let path: PathBuf = named.or_else(usual).context("there is no home folder; name a folder with --data")?;
        std::fs::create_dir_all(path.join("seats"))
            .with_context(|| format!("cannot create {}; choose another --data", path.display()))?;
        Ok(Self(path))
    }

    pub(super) fn database(&self) -> DatabaseUrl {
        DatabaseUrl::of_file(&self.0.join("games.db"))
    }

    /// Each server gets a secret of its own, so that none can take the player's seat at another.
    pub(super) fn locked_secret(&self, address: &str, name: &str) -> Result<LockedSecret> {
        let stem = file_stem(address, name);
        for window in 1.. {
            if let Some(secret) = LockedSecret::open(&self.0.join(format!("seats/{stem}-{window}")))? {
                return Ok(secret);
            }
        }
        Err(anyhow!("too many windows"))
    }

    /// The secrets of every name for one server, but for those that other windows hold. The newest come first.
    pub(super) fn free_secrets(&self, address: &str) -> Result<Vec<LockedSecret>> {
        let start = file_stem(address, "");
        let mut files: Vec<_> = std::fs::read_dir(self.0.join("seats"))?.collect::<std::io::Result<_>>()?;
        files.retain(|file| file.file_name().to_string_lossy().starts_with(&start));
        files.sort_by_key(|file| std::cmp::Reverse(file.metadata().and_then(|metadata| metadata.modified()).ok()));
        files.iter().filter_map(|file| LockedSecret::open(&file.path()).transpose()).take(MOST_TRIED_SECRETS).collect()
    }
}

fn file_stem(address: &str, name: &str) -> String {
    format!("{address} {name}").chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(60).collect()
}

impl LockedSecret {
    /// Makes the secret if the file has none. None if another window holds it.
    fn open(path: &Path) -> Result<Option<Self>> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.read(true).append(true).create(true).open(path)?;
        match file.try_lock() {
            Err(std::fs::TryLockError::WouldBlock) => return Ok(None),
            locked => locked?,
        }
        let mut secret = std::io::read_to_string(&file)?;
        if secret.is_empty() {
            secret = new_secret().map_err(|error| anyhow!(error))?;
            file.write_all(secret.as_bytes())?;
        }
        Ok(Some(Self { secret: secret.trim().into(), _lock: file }))
    }
}

pub fn read_record(path: &Path, hints: Hints, language: Language) -> Result<Reading> {
    let bytes = notation::load(path).with_context(|| path.display().to_string())?;
    Games::in_file(&bytes, Hints { file_name: path.to_str(), ..hints })
        .and_then(|games| games.chosen())
        .map_err(|error| anyhow!(language.record_error(&error, str::to_owned)))
}

/// Its date is today's.
pub fn record_of(view: &View, language: Language) -> Record {
    let [black, white] = Color::BOTH.map(|color| view.name(color, language));
    let mut record = Players { black: &black, white: &white, outcome: view.outcome }.record(&view.position);
    record.info.set_terms(Time::default().now(), view.clock, view.opening);
    record
}

/// Writes to a new file, in the format that its name ends with.
pub fn export(record: &Record, name: &str) -> Result<()> {
    let format = Format::of_file_name(name).unwrap_or_default();
    format.save(record, || File::create_new(name)).with_context(|| name.to_owned())
}

/// A name for an export that no file in the current folder has.
pub fn unused_file_name() -> String {
    (1..).map(|number| format!("gomoku-{number}.sgf")).find(|name| !Path::new(name).exists()).unwrap_or_default()
}
