//! Many games at once, on boards up to 8x8: one in each lane of the processor's vectors.
//!
//! [`Batch`] steps them in the directions that you give, and [`Rollouts`] plays whole random
//! games. Game `k` of a seed goes the same way in both as in [`Game`](crate::Game), at any
//! [`VectorWidth`]. Both take boards whose tiles are 2 or more, and add up to 2^31 at most.
//! ```
//! use gridworks_game2048::{Direction, Size, batch::Batch};
//! let mut batch = Batch::with_size(Size::of::<3, 3>(), 7, 0..1000)?;
//! batch.step(&[Direction::Left; 1000])?;
//! assert!(batch.rewards().contains(&4));
//! # Ok::<(), gridworks_game2048::batch::BatchError>(())
//! ```

mod afterstates;
mod boards;
mod chunk;
mod ending;
mod error;
mod export;
mod games;
mod kernel;
mod limits;
mod numbered;
mod random;
mod rewards;
mod rollouts;
mod slide;
mod starts;
mod vector;
mod width;

pub use afterstates::afterstates;
pub use ending::Ending;
pub use error::{BatchError, MAX_SIDE};
pub use games::Batch;
pub use rollouts::Rollouts;
pub use width::VectorWidth;
