//! A training loop on the batch engine: learns what each row and column is worth, by temporal
//! differences between the boards after each slide.

use gridworks_game2048::{
    Board4, Direction,
    batch::{Batch, BatchError},
};

const GAMES: usize = 1024;
const RATE: f32 = 0.005;

/// A weight for each line of four exponents.
struct Network(Vec<f32>);

impl Network {
    fn features(board: Board4) -> impl Iterator<Item = usize> {
        let both = [board, board.transposed()].map(|it| it.to_nibbles().unwrap_or(0));
        (0..8).map(move |line| line << 16 | usize::from((both[line / 4] >> (line % 4 * 16)) as u16))
    }

    fn value(&self, board: Board4) -> f32 {
        Self::features(board).map(|feature| self.0[feature]).sum()
    }

    /// The best legal move and what it is worth. A finished game is worth nothing more.
    fn choose(&self, board: Board4) -> (Direction, f32) {
        let worth = |direction: Direction| {
            let mut slid = board;
            let points = slid.slide(direction);
            (direction, points as f32 + self.value(slid))
        };
        let best = board.legal_moves().iter().map(worth).max_by(|a, b| a.1.total_cmp(&b.1));
        best.unwrap_or((Direction::Left, 0.0))
    }

    fn learn(&mut self, board: Board4, target: f32) {
        let change = RATE * (target - self.value(board));
        Self::features(board).for_each(|feature| self.0[feature] += change);
    }
}

fn main() -> Result<(), BatchError> {
    let mut network = Network(vec![0.0; 8 << 16]);
    let mut batch = Batch::new(1, 0..GAMES as u64)?;
    let mut directions = vec![Direction::Left; GAMES];
    for round in 1..=10 {
        let (mut total, mut games) = (0, 0);
        for _ in 0..2000 {
            batch.slide(&directions)?;
            let slid: Vec<Board4> = batch.boards().collect();
            batch.spawn();
            for ((slid, board), direction) in
                slid.into_iter().zip(batch.boards()).zip(&mut directions)
            {
                let (best, worth) = network.choose(board);
                network.learn(slid, worth);
                *direction = best;
            }
            batch.reset_finished(|_, ending| (total, games) = (total + ending.score, games + 1));
        }
        println!("round {round}: mean score {} over {games} games", total / games.max(1));
    }
    Ok(())
}
