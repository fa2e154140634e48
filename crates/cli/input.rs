//! Opening what the user named: a file, or standard input.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
};

use crate::failure::{Failure, Outcome};

pub struct Input {
    /// What messages call it.
    pub name: String,
    pub source: Box<dyn Read>,
}

impl Input {
    /// Opens `path`; `-` or none is standard input. `expected` is what to ask for if that is a
    /// terminal, where waiting would look like a hang.
    pub fn open(path: Option<&Path>, expected: &str) -> Outcome<Self> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            if io::stdin().is_terminal() {
                return Err(Failure::Usage(format!("expected {expected}, in a file or a pipe")));
            }
            return Ok(Self { name: "<stdin>".to_owned(), source: Box::new(io::stdin().lock()) });
        };
        let name = path.display().to_string();
        let file =
            if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
        let file = file.map_err(|error| Failure::file("read", &name, &error))?;
        Ok(Self { name, source: Box::new(file) })
    }

    /// Reads all of it as text.
    pub fn text(&mut self) -> Outcome<String> {
        gridworks_text::read_text(&mut self.source)
            .map_err(|error| Failure::unreadable(&self.name, &error))
    }
}
