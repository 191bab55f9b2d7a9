use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, say};

#[derive(clap::Args)]
pub struct Arguments {
    shell: Shell,
}

pub fn run(&Arguments { shell }: &Arguments) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gomoku", &mut script);
    say(String::from_utf8(script)?.trim_end())
}
