use std::str::FromStr;

use crate::{Direction, Size};

/// What a text cannot say for itself. Start from the default, and set what applies.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    /// The board's size. A text that shows another is an error.
    pub size: Option<Size>,
    /// What the numbers are. Left out, they are tiles, unless they could be exponents as well.
    pub numbers: Option<Numbers>,
    /// Where a board in hex starts.
    pub hex: Option<HexOrder>,
    /// Which of a log's games to take, from 1.
    pub game: Option<usize>,
    /// The letters of a path are these keys, not `LRUD`.
    pub keys: Option<Keys>,
    /// What the digits 0 to 3 mean in a path.
    pub digits: Option<DigitOrder>,
    /// A path beside the board is passed over unread.
    pub ignore_path: bool,
}

/// The text names no value of an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct OptionError(&'static str);

/// What a board's numbers are. It parses from `tiles` or `exponents`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Numbers {
    /// The numbers that the tiles show.
    Tiles,
    /// 1 is the tile 2, and 11 is 2048.
    Exponents,
}

impl FromStr for Numbers {
    type Err = OptionError;

    fn from_str(name: &str) -> Result<Self, OptionError> {
        match name.to_ascii_lowercase().as_str() {
            "tiles" => Ok(Self::Tiles),
            "exponents" => Ok(Self::Exponents),
            _ => Err(OptionError("tiles or exponents")),
        }
    }
}

/// The cell of the first of 16 hex digits. It parses from `top-left` or `bottom-right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HexOrder {
    /// As in 2048verse and 2048EndgameTablebase.
    TopLeft,
    /// As in nneonneo's 2048-ai and TDL2048, which leave out leading zeros.
    BottomRight,
}

impl FromStr for HexOrder {
    type Err = OptionError;

    fn from_str(name: &str) -> Result<Self, OptionError> {
        match name.to_ascii_lowercase().as_str() {
            "top-left" => Ok(Self::TopLeft),
            "bottom-right" => Ok(Self::BottomRight),
            _ => Err(OptionError("top-left or bottom-right")),
        }
    }
}

/// Four keys that stand for the moves. It parses from its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Keys {
    /// Up, left, down, right.
    Wasd,
    /// Left, down, up, right.
    Hjkl,
}

impl Keys {
    /// The move that `key` stands for, in either case.
    pub fn direction(self, key: char) -> Option<Direction> {
        let in_lurd_order = match self {
            Self::Wasd => "awds",
            Self::Hjkl => "hklj",
        };
        in_lurd_order.find(key.to_ascii_lowercase()).map(|index| Direction::ALL[index])
    }
}

impl FromStr for Keys {
    type Err = OptionError;

    fn from_str(name: &str) -> Result<Self, OptionError> {
        match name.to_ascii_lowercase().as_str() {
            "wasd" => Ok(Self::Wasd),
            "hjkl" => Ok(Self::Hjkl),
            _ => Err(OptionError("wasd or hjkl")),
        }
    }
}

/// The moves that 0, 1, 2 and 3 stand for. It parses from their letters, such as `URDL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DigitOrder(pub(super) [Direction; 4]);

impl FromStr for DigitOrder {
    type Err = OptionError;

    fn from_str(letters: &str) -> Result<Self, OptionError> {
        let moves: Option<Vec<Direction>> = letters.chars().map(Direction::from_letter).collect();
        let order = moves.and_then(|moves| <[Direction; 4]>::try_from(moves).ok());
        let order = order.filter(|order| Direction::ALL.iter().all(|each| order.contains(each)));
        order.map(Self).ok_or(OptionError("L, U, R and D once each, in the order of 0 to 3"))
    }
}
