//! What a tab is told, as JSON. The page's `view.d.ts` has the same shapes.

use std::collections::BTreeMap;

use gridworks_game2048::{Direction, Point, Tile};
use gridworks_players::PlayerKind;
use serde::{Deserialize, Serialize};

use super::stamp::{mode_name, stamp};
use crate::{Chances, Hint, Key, LastMove, Mistake, Plan, ReviewView, Speed, View};

/// On a board with more cells, a tile is too small to follow: no motions are sent, and only this
/// much of the snake's path.
const DETAILED_CELLS: usize = 400;

/// Which view this is.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct ViewId {
    pub(super) server: String,
    pub(super) version: u64,
}

/// A [`View`] as JSON has it.
#[derive(Debug, Serialize)]
pub struct Snapshot {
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
    /// Whether the host is ending.
    pub stopped: bool,
    /// What only our own page reads, which is free to change.
    page: PageData,
}

#[derive(Debug, Serialize)]
struct PageData {
    revision: u64,
    number: Option<u64>,
    saved: bool,
    looking: bool,
    thinking: bool,
    replaying: bool,
    chances: Option<Chances>,
    objection: Option<String>,
    offers_review: bool,
    can_return_to_review: bool,
    review: Option<ReviewData>,
    /// The move that was asked for, if it changed nothing.
    blocked: Option<Direction>,
    last_move: Option<Slide>,
    snake: Option<Snake>,
    players: Vec<&'static str>,
    speeds: Vec<String>,
    keys: &'static [(&'static str, &'static str)],
}

#[derive(Debug, Serialize)]
struct ReviewData {
    open: bool,
    progress: f64,
    /// `None` until the review is done.
    summary: Option<String>,
    mistakes: Vec<Mistake>,
    accuracy: Option<f64>,
    blamed: Option<Mistake>,
    timeline: Vec<(usize, f64)>,
    shown: Option<usize>,
    has_previous: bool,
    has_next: bool,
}

#[derive(Debug, Serialize)]
struct Slide {
    direction: Direction,
    /// Each tile's value, where it was and where it went.
    motions: Vec<(u64, Place, Place)>,
    spawn: Place,
    gained: String,
}

#[derive(Debug, Serialize)]
struct Snake {
    phase: String,
    meaning: String,
    goals: Vec<(String, Place)>,
    path: Vec<Place>,
    chain: usize,
}

type Place = [usize; 2];

impl Snapshot {
    pub(super) fn new(id: ViewId, view: &View<'_>) -> Self {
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
            hint: view.hint.cloned(),
            notes: view.notes.to_vec(),
            warning: view.warning.map(str::to_owned),
            stopped: false,
            page: PageData {
                revision: view.revision,
                number: view.number,
                saved: view.saved,
                looking: view.looking,
                thinking: view.thinking,
                replaying: view.replaying,
                chances: view.chances.cloned(),
                objection: view.objection.map(str::to_owned),
                offers_review: view.offers_review,
                can_return_to_review: view.can_return_to_review,
                review: view.review.as_ref().map(ReviewData::new),
                blocked: None,
                last_move: view.last_move.map(|last_move| Slide::new(last_move, view)),
                snake: view.plan.map(Snake::new),
                players: PlayerKind::ALL.iter().map(|player| player.name()).collect(),
                speeds: Speed::ALL.iter().map(Speed::to_string).collect(),
                keys: Key::HELP,
            },
        }
    }

    pub(super) fn with_blocked(mut self, blocked: Option<Direction>) -> Self {
        self.page.blocked = blocked;
        self
    }
}

impl ReviewData {
    fn new(review: &ReviewView<'_>) -> Self {
        let result = review.result;
        Self {
            open: review.is_open,
            progress: review.progress,
            summary: result.map(|it| it.summary.clone()),
            mistakes: review.mistakes().to_vec(),
            accuracy: result.and_then(|it| it.accuracy),
            blamed: result.and_then(|it| it.blamed.clone()),
            timeline: result.map(|it| it.timeline.clone()).unwrap_or_default(),
            shown: review.shown(),
            has_previous: review.previous().is_some(),
            has_next: review.next().is_some(),
        }
    }
}

impl Slide {
    fn new(last_move: &LastMove, view: &View<'_>) -> Self {
        let is_detailed = view.board.size().area() <= DETAILED_CELLS;
        let motions = if is_detailed { last_move.motions.as_slice() } else { &[] };
        Self {
            direction: last_move.direction,
            motions: motions.iter().map(|it| (it.tile.value(), at(it.from), at(it.to))).collect(),
            spawn: at(last_move.spawn.point),
            gained: last_move.gained.clone(),
        }
    }
}

impl Snake {
    fn new(plan: &Plan) -> Self {
        Self {
            phase: plan.phase.clone(),
            meaning: plan.meaning.clone(),
            goals: plan.goals.iter().map(|goal| (goal.text.clone(), at(goal.point))).collect(),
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
