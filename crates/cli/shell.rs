//! What a shell needs to know of the command: completions and manual pages.

use std::{io::Write, path::PathBuf};

use clap::{Args, Command};
use clap_complete::Shell;

use crate::{
    failure::{Failure, Outcome},
    output::to_stdout,
};

/// Print a script that completes this command in a shell
#[derive(Debug, Args)]
#[command(after_help = "Example:
  gridworks completions bash > ~/.local/share/bash-completion/completions/gridworks")]
pub struct Completions {
    /// The shell to complete in
    shell: Shell,
}

impl Completions {
    pub fn run(&self, mut command: Command) -> Outcome {
        // The generator panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "gridworks", &mut script);
        to_stdout(|out| Ok(out.write_all(&script)?))
    }
}

/// Print the man page, or write one for each subcommand
#[derive(Debug, Args)]
#[command(after_help = "Example:
  gridworks man ~/.local/share/man/man1")]
pub struct Man {
    /// The folder to write all the pages to
    folder: Option<PathBuf>,
}

impl Man {
    pub fn run(&self, command: Command) -> Outcome {
        let Some(folder) = &self.folder else {
            return to_stdout(|out| Ok(clap_mangen::Man::new(command).render(out)?));
        };
        std::fs::create_dir_all(folder)
            .and_then(|()| clap_mangen::generate_to(command, folder))
            .map_err(|error| Failure::file("write to", folder.display(), &error))
    }
}
