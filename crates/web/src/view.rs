//! What a tab is told, as JSON. `page/view.d.ts` has the same shapes.

use std::collections::BTreeMap;

use gridworks_game2048::{Direction, Point, Tile};
use gridworks_play::{Key, LastMove, Speed, View};
use gridworks_players::{Chances, Plan, PlayerKind};
use serde::{Deserialize, Serialize};

use crate::{
    review::ReviewData,
    stamp::{mode_name, stamp},
};

/// On a board with more cells, a tile is too small to follow: no motions are sent, and only this
/// much of the snake's path.
const DETAILED_CELLS: usize = 400;

/// Which view this is. Within one run of a server, a later one has a higher version.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct ViewId {
    pub(crate) server: String,
    pub(crate) version: u64,
}

#[derive(Debug, Serialize)]
pub(crate) struct Snapshot {
    #[serde(flatten)]
    id: ViewId,
    stamp: String,
    mode: &'static str,
    grid: Vec<Vec<u64>>,
    /// What each tile on the board, or just merged away, shows in the base.
    labels: BTreeMap<u64, String>,
    base: i8,
    score: String,
    best: String,
    aided: bool,
    just_won: bool,
    over: bool,
    moves: u64,
    step: usize,
    steps: usize,
    autoplay: bool,
    player: &'static str,
    speed: String,
    hint: Option<Hint>,
    notes: Vec<String>,
    warning: Option<String>,
    stopped: bool,
    /// What only our own page reads, which is free to change.
    page: PageData,
}

#[derive(Debug, Serialize)]
struct Hint {
    #[serde(rename = "move")]
    direction: &'static str,
    reason: String,
}

#[derive(Debug, Serialize)]
struct PageData {
    revision: u64,
    /// Whether every move of this game is on disk.
    saved: bool,
    thinking: bool,
    /// Whether autoplay is going through recorded steps.
    replaying: bool,
    /// They come some time after a hint.
    chances: Option<ChancesData>,
    offers_review: bool,
    /// Whether this game is a copy that was played on from a review.
    can_return_to_review: bool,
    review: Option<ReviewData>,
    /// The move that was asked for, if it changed nothing.
    blocked: Option<&'static str>,
    last_move: Option<Slide>,
    snake: Option<Snake>,
    players: Vec<&'static str>,
    speeds: Vec<String>,
    keys: &'static [(&'static str, &'static str)],
}

#[derive(Debug, Serialize)]
struct ChancesData {
    /// Each legal move, with the chance of surviving for `horizon` moves after it.
    moves: Vec<(&'static str, f64)>,
    horizon: u64,
}

#[derive(Debug, Serialize)]
struct Slide {
    direction: &'static str,
    /// Each tile's value, where it was and where it went.
    motions: Vec<(u64, Place, Place)>,
    spawn: Place,
    gained: String,
}

#[derive(Debug, Serialize)]
struct Snake {
    phase: String,
    meaning: &'static str,
    goals: Vec<(String, Place)>,
    path: Vec<Place>,
    chain: usize,
}

type Place = [usize; 2];

impl Snapshot {
    pub(crate) fn new(id: ViewId, view: &View<'_>, stopped: bool) -> Self {
        let hint = view.advice.and_then(|advice| {
            Some(Hint {
                direction: advice.best()?.name(),
                reason: view.explanation.unwrap_or_default().to_owned(),
            })
        });
        Self {
            stamp: stamp(&id.server, view),
            id,
            mode: mode_name(view.mode),
            grid: view.board.to_rows(),
            labels: labels(view),
            base: view.base.get(),
            score: view.score.clone(),
            best: view.best.clone(),
            aided: view.aided,
            just_won: view.just_won,
            over: view.over,
            moves: view.moves,
            step: view.step,
            steps: view.steps,
            autoplay: view.autoplay,
            player: view.player.name(),
            speed: view.speed.to_string(),
            hint,
            notes: view.notes.to_vec(),
            warning: view.warning.map(str::to_owned),
            stopped,
            page: PageData {
                revision: view.revision,
                saved: view.saved,
                thinking: view.thinking,
                replaying: view.replaying,
                chances: view.chances.map(ChancesData::new),
                offers_review: view.offers_review,
                can_return_to_review: view.can_return_to_review,
                review: view.review.as_ref().map(ReviewData::new),
                blocked: None,
                last_move: view.last_move.map(|last_move| Slide::new(last_move, view)),
                snake: view.plan.map(|plan| Snake::new(plan, view)),
                players: PlayerKind::ALL.iter().map(|player| player.name()).collect(),
                speeds: Speed::ALL.iter().map(Speed::to_string).collect(),
                keys: Key::HELP,
            },
        }
    }

    pub(crate) fn with_blocked(mut self, blocked: Option<Direction>) -> Self {
        self.page.blocked = blocked.map(Direction::name);
        self
    }
}

impl ChancesData {
    fn new(chances: &Chances) -> Self {
        let moves = chances.iter().map(|(direction, chance)| (direction.name(), chance)).collect();
        Self { moves, horizon: chances.horizon() }
    }
}

impl Slide {
    fn new(last_move: &LastMove, view: &View<'_>) -> Self {
        let is_detailed = view.board.size().area() <= DETAILED_CELLS;
        let motions = if is_detailed { last_move.motions.as_slice() } else { &[] };
        Self {
            direction: last_move.direction.name(),
            motions: motions.iter().map(|it| (it.tile.value(), at(it.from), at(it.to))).collect(),
            spawn: at(last_move.spawn.point),
            gained: last_move.gained.clone(),
        }
    }
}

impl Snake {
    fn new(plan: &Plan, view: &View<'_>) -> Self {
        Self {
            phase: plan.phase.to_string(),
            meaning: plan.phase.meaning(),
            goals: plan.goals.iter().map(|goal| (view.describe(goal), at(goal.point))).collect(),
            path: plan.path.iter().copied().take(DETAILED_CELLS).map(at).collect(),
            chain: plan.chain,
        }
    }
}

fn labels(view: &View<'_>) -> BTreeMap<u64, String> {
    // Each value is a power of two, so their bitwise OR is the set of the values.
    let moved = view.last_move.iter().flat_map(|it| &it.motions).map(|motion| motion.tile);
    let values = view.board.tiles().chain(moved).fold(0, |values, tile| values | tile.value());
    let tiles = (0..).map_while(Tile::from_exponent).filter(|tile| values & tile.value() != 0);
    tiles.map(|tile| (tile.value(), view.base.tile(tile))).collect()
}

fn at(point: Point) -> Place {
    [point.x, point.y]
}
