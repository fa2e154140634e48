use std::{io::Read, str::FromStr};

use gridworks_game2048::forms::Options;
use serde::Deserialize;

use super::refusal::Refusal;
use crate::Start;

/// The user's choices of how a text is to be read, where the text leaves that open.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Reading {
    size: Option<String>,
    numbers: Option<String>,
    hex: Option<String>,
    game: Option<usize>,
}

impl Reading {
    /// Reads a game or a board with these choices.
    ///
    /// # Errors
    /// If a choice is malformed, or the text cannot be opened.
    pub fn open(&self, text: impl Read) -> Result<Start, Refusal> {
        let mut options = Options::default();
        (options.size, options.game) = (parse(&self.size)?, self.game);
        (options.numbers, options.hex) = (parse(&self.numbers)?, parse(&self.hex)?);
        Ok(Start::read_with(text, options)?)
    }
}

fn parse<T: FromStr<Err: ToString>>(choice: &Option<String>) -> Result<Option<T>, Refusal> {
    choice.as_deref().map(str::parse).transpose().map_err(Refusal::malformed)
}
