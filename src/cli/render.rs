use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use serde_json::json;

use super::position::PositionArguments;
use super::say;
use crate::render::{Scene, Theme};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PositionArguments,

    /// Where to write: a .png of the position, or a .gif of the whole game
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// wood, night or contrast
    #[arg(long, default_value_t, value_parser = parse_theme)]
    theme: Theme,

    /// Put each move's number on its stone
    #[arg(long)]
    numbers: bool,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn parse_theme(text: &str) -> Result<Theme, &'static str> {
    text.trim().parse().map_err(|_| "choose wood, night or contrast")
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let position = arguments.position.read()?;
    let path = &arguments.output;
    let scene = Scene::new(&position).theme(arguments.theme);
    let scene = if arguments.numbers { scene.numbered() } else { scene };
    let bytes = match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "png" => scene.png()?,
        Some(extension) if extension == "gif" => scene.gif()?,
        _ => bail!("the output's name must end in .png or .gif"),
    };
    std::fs::write(path, &bytes).with_context(|| format!("cannot write {}", path.display()))?;
    if arguments.json { say(json!({ "file": path.display().to_string(), "bytes": bytes.len() })) } else { Ok(()) }
}
