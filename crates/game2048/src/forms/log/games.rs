//! Divides a list of boards into games, and proves each step.

use super::{cause, step};
use crate::forms::error::ParseErrorKind as Error;
use crate::record::{Aid, Event, History};
use crate::{Board, Game, Tile};

/// One game. Boards are named by their index in the log.
struct Run {
    first: usize,
    /// The board on which it stands.
    last: usize,
    moves: Vec<Event>,
    /// The first two boards that no move joins.
    broken: Option<(usize, usize)>,
}

/// The game with this `number`, or else the only one. An error may name a board by its index.
pub(super) fn pick(
    boards: &[Board],
    number: Option<usize>,
) -> Result<History, (Error, Option<usize>)> {
    let runs = divide(boards);
    let count = runs.len();
    let run = match number {
        Some(game) => {
            runs.get(game.wrapping_sub(1)).ok_or((Error::NoSuchGame { game, count }, None))?
        }
        None => runs.iter().find(|run| run.broken.is_some()).unwrap_or(&runs[0]),
    };
    if let Some((before, after)) = run.broken {
        let (cause, boards) = cause::describe(&boards[before], &boards[after]);
        return Err((Error::BrokenStep { step: after - run.first, cause, boards }, Some(after)));
    } else if number.is_none() && count > 1 {
        return Err((Error::SeveralGames { count }, Some(runs[1].first)));
    }
    let mut history = History::new(Game::from_board(boards[run.first].clone(), 0));
    for &event in [Event::Aid(Aid::Import)].iter().chain(&run.moves) {
        history.apply(event).expect("each move was proved");
    }
    Ok(history)
}

fn divide(boards: &[Board]) -> Vec<Run> {
    let start = |first| Run { first, last: first, moves: Vec::new(), broken: None };
    let (mut runs, mut run, mut shows_slides) = (Vec::new(), start(0), false);
    for (index, board) in boards.iter().enumerate().skip(1) {
        let before = &boards[run.last];
        // A repeated board is a move that moved nothing.
        if *board == boards[index - 1] {
            continue;
        }
        if run.last == run.first
            && before.tiles().count() < 2
            && step::new_tiles(before, board).is_some()
        {
            // Some logs show the starting tiles as they are placed.
            run.first = index;
        } else if let Some(event) = step::explain(before, board) {
            run.moves.push(event);
        } else if step::slides(before).any(|(_, slid)| slid == *board) {
            // Some logs show each board before its spawn too.
            let next = boards[index..].iter().find(|next| *next != board);
            shows_slides = next.map_or(shows_slides, |next| step::spawn(board, next).is_some());
            if shows_slides {
                continue;
            }
            run.broken.get_or_insert((run.last, index));
        } else if is_opening(before, board) {
            runs.push(std::mem::replace(&mut run, start(index)));
        } else {
            run.broken.get_or_insert((run.last, index));
        }
        run.last = index;
    }
    runs.push(run);
    runs
}

/// Whether `board` starts a new game. It has a third tile if the log shows only what moves give.
fn is_opening(before: &Board, board: &Board) -> bool {
    let most = if step::sum(board) < step::sum(before) { 3 } else { 2 };
    board.tiles().count() <= most && board.largest_tile() <= Some(Tile::FOUR)
}
