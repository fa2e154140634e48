//! The snake strategy: keep the largest tile in a corner, with a descending zig-zag behind it.
//!
//! ```text
//!    2    .    .    .
//!    4    8   16   32
//!  512  256  128   64     each move: read the board into a plan (the phase and the goals),
//! 1024 2048 4096 8192     then search with a judge that values what that plan asks for
//! ```
//!
//! The player thinks in a view with the head at the top left, where the snake's first row is "the
//! head's row" and a move "up" presses the tiles against it.

mod judge;
mod plan;
mod purpose;
mod situation;

use gridworks_game2048::{Board, Board4, Direction, Game, Orientation, Tile};

use crate::{
    Advice, Depth, Player, Reason,
    advice::Motive,
    search::{Cache, Position, Search, Values, weight},
};
use judge::PlanJudge;
pub use plan::{Goal, GoalKind, Phase, Plan};
pub(crate) use purpose::{Purpose, purpose};
use situation::{Situation, along_the_snake};

/// The head at the bottom left, and the snake's first row along the bottom.
const HOME: Orientation = Orientation::FlipVertical;
/// A game with no tile this large has not chosen a corner yet.
const SMALLEST_HEAD: u64 = 16;

/// Plays the snake strategy, and can say why it moved: its advice carries a [`Plan`].
///
/// The head sits at the bottom left. Taking over a game, the player adopts the corner in use.
#[derive(Clone, Debug)]
pub struct Snake {
    depth: Depth,
    cache: Cache,
    searches: u32,
    /// The corner, and the board after the move last advised: any other board means another game.
    last_advised: Option<(Orientation, Board)>,
}

impl Snake {
    /// A player that looks `depth` of its own moves ahead. The default is 4.
    pub fn new(depth: Depth) -> Self {
        Self { depth, cache: Cache::new(depth), searches: 0, last_advised: None }
    }

    fn corner(&self, board: &Board) -> Orientation {
        match &self.last_advised {
            Some((corner, expected)) if differs_by_a_spawn(expected, board) => *corner,
            _ if board.largest_tile().map_or(0, Tile::value) < SMALLEST_HEAD => HOME,
            _ => {
                let merit =
                    |corner: Orientation| (nearness_to_head(&board.oriented(corner)), corner);
                let better =
                    |best: (f64, _), next: (f64, _)| if next.0 > best.0 { next } else { best };
                Orientation::ALL.into_iter().map(merit).fold(merit(HOME), better).1
            }
        }
    }

    fn look_ahead(&mut self, view: &Board, judge: &PlanJudge) -> Values {
        // Each move has a plan of its own, so nothing that the last one found still holds.
        self.searches = self.searches.wrapping_add(1);
        self.cache.set_tag(self.searches);
        let mut search = Search {
            judge,
            cache: &mut self.cache,
            lost_value: judge.lost_value(),
            cutoff: judge.cutoff(),
        };
        match Board4::try_from(view) {
            Ok(packed) => search.run(&packed, self.depth).0,
            Err(_) => search.run(view, self.depth).0,
        }
    }
}

/// How near the large tiles are to the head: each step along the zig-zag halves a tile's weight.
fn nearness_to_head(view: &Board) -> f64 {
    let weights: Vec<f64> = along_the_snake(view).map(weight).collect();
    weights.iter().rev().fold(0.0, |later, weight| weight + later / 2.0)
}

fn differs_by_a_spawn(before: &Board, after: &Board) -> bool {
    let mut changes = before.grid().iter().zip(after.grid()).filter(|(old, new)| old != new);
    before.size() == after.size() && changes.next().is_some() && changes.next().is_none()
}

impl Default for Snake {
    fn default() -> Self {
        Self::new(Depth(4))
    }
}

impl Player for Snake {
    fn advise(&mut self, game: &Game) -> Advice {
        let corner = self.corner(game.board());
        let view = game.board().oriented(corner);
        let situation = Situation::of(&view);
        let judge = PlanJudge::new(&situation);
        let mut values = self.look_ahead(&view, &judge);
        for (direction, value) in Direction::ALL.into_iter().zip(&mut values) {
            if let (Some(value), Some(slid)) = (value, view.moved(direction)) {
                *value += judge.move_bonus(direction, &slid);
            }
        }
        if let (Phase::Bootstrapping, [None, None, Some(along), Some(away)]) =
            (situation.phase, &mut values)
        {
            // When the head's row has to move, sliding it along comes before lifting it.
            *away = away.min(*along - 1.0);
        }
        let advice = Advice::from_view(corner, values)
            .because(Reason::Snake(situation.plan(corner, &view)))
            .with_motive(Motive::Snake { corner, depth: self.depth });
        self.last_advised =
            advice.best().and_then(|best| Some((corner, game.board().moved(best)?)));
        advice
    }
}
