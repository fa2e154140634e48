//! A grid is stored as a list of rows. What is read back is checked, as by any other constructor.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{BitGrid, Grid, Size};

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_rows(Vec::<Vec<T>>::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl Serialize for BitGrid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Grid::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for BitGrid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::from(&Grid::deserialize(deserializer)?))
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Size")]
        struct Sides {
            width: usize,
            height: usize,
        }
        let Sides { width, height } = Sides::deserialize(deserializer)?;
        Self::new(width, height).map_err(D::Error::custom)
    }
}
