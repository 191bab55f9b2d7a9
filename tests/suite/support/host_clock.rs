//! A wall clock for the bot's processes alone, which a test can step.

use std::path::PathBuf;
use std::process::Command;

use super::{Rig, skip};

/// It works through libfaketime, which leaves the clock for intervals as it is.
pub struct HostClock {
    library: PathBuf,
    file: PathBuf,
}

impl HostClock {
    pub fn new(rig: &Rig) -> Option<Self> {
        let folders = std::fs::read_dir("/usr/lib").into_iter().flatten().flatten();
        let library =
            folders.map(|folder| folder.path().join("faketime/libfaketimeMT.so.1")).find(|path| path.exists());
        if library.is_none() {
            skip("Debian's libfaketime");
        }
        let clock = Self { library: library?, file: rig.file("clock") };
        clock.set_error(0);
        Some(clock)
    }

    /// Has a process read this clock.
    pub fn apply_to(&self, command: &mut Command) {
        command.env("LD_PRELOAD", &self.library).env("FAKETIME_TIMESTAMP_FILE", &self.file);
        command.envs([("FAKETIME_NO_CACHE", "1"), ("FAKETIME_DONT_FAKE_MONOTONIC", "1"), ("NO_FAKE_STAT", "1")]);
    }

    /// Steps the clock to so many seconds ahead of the true time.
    pub fn set_error(&self, seconds: i64) {
        let draft = self.file.with_extension("new");
        std::fs::write(&draft, format!("{seconds:+}\n")).unwrap();
        std::fs::rename(draft, &self.file).unwrap();
    }
}
