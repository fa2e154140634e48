use std::{fmt, num::NonZeroU8};

/// A power of two, from 1 to [`Tile::MAX`]. An `Option<Tile>` is one byte.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Tile {
    exponent_plus_one: NonZeroU8,
}

const MAX_EXPONENT: u8 = 52;

impl Tile {
    /// The usual new tile.
    pub const TWO: Self = Self::from_exponent(1).unwrap();
    /// One new tile in ten.
    pub const FOUR: Self = Self::from_exponent(2).unwrap();
    /// 2048.
    pub const WINNING: Self = Self::from_exponent(11).unwrap();
    /// 2^52, so that any JSON reader holds every tile exactly.
    pub const MAX: Self = Self::from_exponent(MAX_EXPONENT).unwrap();

    /// The tile 2^`exponent`, unless that is past [`Tile::MAX`].
    #[inline]
    pub const fn from_exponent(exponent: u8) -> Option<Self> {
        match NonZeroU8::new(exponent.wrapping_add(1)) {
            Some(exponent_plus_one) if exponent <= MAX_EXPONENT => Some(Self { exponent_plus_one }),
            _ => None,
        }
    }

    /// The tile that shows `value`, if that is a power of two up to [`Tile::MAX`].
    #[inline]
    pub const fn from_value(value: u64) -> Option<Self> {
        if value.is_power_of_two() { Self::from_exponent(value.ilog2() as u8) } else { None }
    }

    /// 11 for the tile 2048.
    #[inline]
    pub const fn exponent(self) -> u8 {
        self.exponent_plus_one.get() - 1
    }

    /// The number that the tile shows.
    #[inline]
    pub const fn value(self) -> u64 {
        1 << self.exponent()
    }

    /// What two of this tile merge into, unless that is past [`Tile::MAX`].
    #[inline]
    pub const fn doubled(self) -> Option<Self> {
        Self::from_exponent(self.exponent() + 1)
    }

    /// A cell's byte: 0 if it is empty, and else one more than its exponent.
    #[inline]
    pub(crate) fn to_byte(cell: Option<Self>) -> u8 {
        cell.map_or(0, |tile| tile.exponent_plus_one.get())
    }

    /// The cell of a byte that [`to_byte`](Self::to_byte) could give.
    #[inline]
    pub(crate) fn from_byte(byte: u8) -> Option<Self> {
        debug_assert!(byte <= MAX_EXPONENT + 1);
        NonZeroU8::new(byte).map(|exponent_plus_one| Self { exponent_plus_one })
    }

    /// Reads a cell as the packed engines hold it: an exponent, with 0 for empty.
    #[inline]
    pub(crate) fn unpack(exponent: u8) -> Option<Self> {
        Self::from_exponent(exponent).filter(|_| exponent > 0)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}
