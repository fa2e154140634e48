//! Turns the games of a quick player into a chance for the default one, which loses less often.

/// The games after one move, and where their moves came from.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) games: u64,
    pub(super) lost: u64,
    /// The losses that came too soon to be the player's fault.
    pub(super) lost_in_sight: u64,
    pub(super) in_book: u64,
    pub(super) searched: u64,
}

impl Tally {
    /// Off the book, the default player's odds of losing are this share of the quick one's.
    pub(super) fn chance(&self, odds: f64) -> f64 {
        let off_book = self.searched as f64 / (self.searched + self.in_book).max(1) as f64;
        let weight = 1.0 - (1.0 - odds) * off_book;
        let [games, lost, lost_in_sight] =
            [self.games, self.lost, self.lost_in_sight].map(|count| count as f64);
        let (survived, lost_later) = (games - lost, weight * (lost - lost_in_sight));
        (1.0 - lost_in_sight / games) * survived / (survived + lost_later).max(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_later_losses_off_the_book_are_lessened() {
        let tally = |lost_in_sight, in_book| Tally {
            games: 100,
            lost: 50,
            lost_in_sight,
            in_book,
            searched: 1 - in_book,
        };
        let chances = [tally(0, 0), tally(50, 0), tally(0, 1)].map(|it| it.chance(0.25));
        assert_eq!(chances, [0.8, 0.5, 0.5]);
    }
}
