//! Puts advice into plain words: what the move does, and why the player prefers it.

use gridworks_game2048::{Base, Board, Direction, Point, Size};

use crate::{
    Advice, Depth, Plan, Reason,
    advice::Motive,
    snake::{Purpose, purpose},
};

const BOOK: &str = "the book, a table of solved endgames";
const PRUDENT: &str = "leaves the chain of ordered tiles in place, or merges it towards the corner";

impl Advice {
    /// Says in a few sentences what the advised move does on `board`, and why the player chose it.
    /// Tiles are named in `base`. The wording may change from one version to the next.
    pub fn explain(&self, board: &Board, base: Base) -> String {
        let Some(best) = self.best() else { return "No move is left.".to_owned() };
        let name = best.name()[..1].to_uppercase() + &best.name()[1..];
        if self.values().count() == 1 {
            return format!("{name} is the only move.");
        }
        let why = match (self.reason(), self.motive()) {
            (Reason::Unstated, _) => "The player gives no reason.".to_owned(),
            (Reason::Chance, _) => "It was drawn at random.".to_owned(),
            (Reason::Book, _) if board.size() != Size::of::<4, 4>() => {
                "It scores the most on average, by the book, in which this size is solved."
                    .to_owned()
            }
            (Reason::Book, Motive::BackToBook) => format!("It leads back into {BOOK}."),
            (Reason::Book, _) => format!("It is the surest way to the next large tile in {BOOK}."),
            (Reason::Safety, _) => "It is safer than the move that looks tidiest.".to_owned(),
            (Reason::Search { depth }, Motive::Survival) => {
                format!("The tiles are out of order, and {} it looks the safest.", ahead(*depth))
            }
            (Reason::Search { depth }, _) => {
                format!("It leaves the tiles in the best order {}.", ahead(*depth))
            }
            (Reason::Snake(plan), motive) => prudence(plan, motive, board, best),
        };
        format!("{name} {}. {why}", effects(board, best, base))
    }
}

fn ahead(depth: Depth) -> String {
    if depth.get() == 1 { "one move ahead".to_owned() } else { format!("{depth} moves ahead") }
}

/// What a move does that anyone can see: its largest merge, and what becomes of the largest tile.
fn effects(board: &Board, direction: Direction, base: Base) -> String {
    let motions = board.motions(direction);
    let merged = motions.iter().filter(|motion| motion.merges).map(|motion| motion.tile);
    let merges = match (merged.clone().max(), merged.count() / 2) {
        (None, _) => "merges nothing".to_owned(),
        (Some(tile), 1) => format!("merges two {}s", base.tile(tile)),
        (Some(tile), pairs) => format!("merges {pairs} pairs, up to two {}s,", base.tile(tile)),
    };
    let cornered = |point: Point| is_corner(board.size(), point);
    let largest = motions.iter().max_by_key(|it| (it.tile, cornered(it.from), cornered(it.to)));
    let Some(largest) = largest.filter(|motion| !motion.merges) else {
        return merges.trim_end_matches(',').to_owned();
    };
    let tile = base.tile(largest.tile);
    match (cornered(largest.from), cornered(largest.to)) {
        (true, true) if largest.from == largest.to => {
            format!("{merges} and keeps {tile} in its corner")
        }
        (_, true) => format!("{merges} and takes {tile} to a corner"),
        (true, false) => format!("{merges} and takes {tile} out of its corner"),
        (false, false) => merges.trim_end_matches(',').to_owned(),
    }
}

fn is_corner(size: Size, point: Point) -> bool {
    [0, size.width() - 1].contains(&point.x) && [0, size.height() - 1].contains(&point.y)
}

/// How the snake's move stands with its own rule.
fn prudence(plan: &Plan, motive: Motive, board: &Board, chosen: Direction) -> String {
    if plan.prudent.contains(chosen) {
        return format!("It is prudent: it {PRUDENT}.");
    }
    let (Motive::Snake { corner, depth }, false) = (motive, plan.prudent.is_empty()) else {
        return format!("No move is prudent here: none {PRUDENT}. This one does the least harm.");
    };
    let purpose = match purpose(board, corner, depth, chosen) {
        Purpose::Safety => {
            "to lessen the risk that a new tile forces it out of its corner".to_owned()
        }
        Purpose::LongerChain => format!("to have larger tiles in its chain {}", ahead(depth)),
        Purpose::Order => format!("to have its other tiles in better order {}", ahead(depth)),
    };
    let prudent: Vec<&str> = plan.prudent.iter().map(Direction::name).collect();
    let prudent = prudent.join(" or ");
    format!("Prudent would be {prudent}, which {PRUDENT}. The snake overrules that {purpose}.")
}
