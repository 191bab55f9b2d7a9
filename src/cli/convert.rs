use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::position::PositionArguments;
use super::warn;
use crate::notation::{Format, Record};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PositionArguments,

    /// Where to write: a .sgf or a .lib with all the variations, or a .psq or a .txt of the main line
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    save(&arguments.position.record()?, &arguments.position, &arguments.output)
}

/// In the format that the name ends with.
pub fn save(record: &Record, source: &PositionArguments, path: &Path) -> Result<()> {
    ensure!(!source.is_file(path), "that is the file that was read; write to another, so that nothing in it is lost");
    let format = Format::of_file_name(&path.to_string_lossy());
    let format = format.context("a record's name must end in .sgf, .lib, .psq or .txt")?;
    format.save(record, || File::create(path)).with_context(|| format!("cannot write {}", path.display()))?;
    if record.moves_in_variations() > 0 && !matches!(format, Format::Sgf | Format::RenLib) {
        warn("gomoku: only the main line is written; a .sgf or a .lib keeps the variations");
    }
    Ok(())
}
