//! Whatever the user does, no finished game is lost, and looking changes nothing.

use std::collections::HashSet;

use gridworks_game2048::{
    Base, Board, Direction, Size,
    record::{Event, History},
};
use gridworks_play::Action;
use gridworks_players::PlayerKind;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::{memory::Memory, random_game};

#[derive(Clone, Debug)]
enum Deed {
    Act(Action),
    /// Any job is answered, and autoplay makes a move if it is on.
    Wait,
    PlayToTheEnd,
    Resume(usize),
}

fn any_deed() -> impl Strategy<Value = Deed> {
    let actions = vec![
        Action::Undo,
        Action::Undo,
        Action::Undo,
        Action::Redo,
        Action::Resize,
        Action::NewGame,
        Action::Confirm,
        Action::Cancel,
        Action::Help,
        Action::Hint,
        Action::SetAutoplay(true),
        Action::SetBase(Base::MAX),
        Action::Review,
        Action::ShowMistake(0),
        Action::ReturnToReview,
    ];
    prop_oneof![
        8 => select(actions).prop_map(Deed::Act),
        4 => select(&Direction::ALL[..]).prop_map(|direction| Deed::Act(Action::Move(direction))),
        2 => (0..30_usize).prop_map(|step| Deed::Act(Action::GoTo(step))),
        1 => Just(Deed::Wait),
        2 => Just(Deed::PlayToTheEnd),
        1 => any::<usize>().prop_map(Deed::Resume),
    ]
}

/// What only looks, from any board.
fn any_look() -> impl Strategy<Value = Deed> {
    let actions = vec![Action::Review, Action::ShowMistake(0), Action::Cancel, Action::Help];
    // These look only while the user is looking already.
    let steps = vec![Action::Undo, Action::Redo, Action::SetAutoplay(true)];
    prop_oneof![
        (0..30_usize).prop_map(|step| Deed::Act(Action::GoTo(step))),
        select(actions).prop_map(Deed::Act),
        select(steps).prop_map(Deed::Act),
        Just(Deed::Wait),
    ]
}

fn carry_out(host: &mut Memory, deed: &Deed) {
    match *deed {
        Deed::Act(action) => _ = host.act(action),
        Deed::Wait => _ = host.autoplay_once(),
        Deed::PlayToTheEnd => {
            host.act(Action::Cancel);
            for _ in 0..200 {
                let Some(direction) = host.view().board.legal_moves().iter().next() else { break };
                host.act(Action::Move(direction));
            }
        }
        Deed::Resume(number) => _ = host.resume(number % host.folder.len() + 1),
    }
}

/// Each board with no move that can be looked at, and how many moves led to it.
fn endings(history: &History) -> Vec<(Board, u64)> {
    let mut whole = history.clone();
    whole.apply(Event::Redo(history.steps() - history.step())).unwrap();
    let over = whole.positions().filter(|game| game.board().is_over());
    over.map(|game| (game.board().clone(), game.moves())).collect()
}

fn played(seed: u64, undone: usize) -> Memory {
    // Version 0.1 saved finished games with their last moves undone.
    let mut history = random_game(Size::of::<2, 2>(), seed);
    if undone > 0 {
        history.apply(Event::Undo(undone)).unwrap();
    }
    let mut host = Memory::saved(&history);
    host.act(Action::SetPlayer(PlayerKind::Random));
    host
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(26),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_board_that_ended_a_game_stays_in_the_list(
        (seed, undone) in (any::<u64>(), 0..3_usize),
        deeds in prop::collection::vec(any_deed(), 0..40),
    ) {
        let mut host = played(seed, undone);
        let mut ended = HashSet::<_>::from_iter(endings(host.history()));
        for deed in &deeds {
            carry_out(&mut host, deed);
            ended.extend(endings(host.history()));
            let open = host.view().number.unwrap() as usize;
            prop_assert_eq!(&host.game(open).history, host.history());
        }
        let listed = (1..=host.folder.len()).flat_map(|number| endings(&host.game(number).history));
        prop_assert_eq!(listed.collect::<HashSet<_>>(), ended);
    }

    #[test]
    fn looking_leaves_the_folder_as_it_was(
        (seed, undone) in (any::<u64>(), 0..3_usize),
        deeds in prop::collection::vec(any_deed(), 0..12),
        looks in prop::collection::vec(any_look(), 1..30),
    ) {
        let mut host = played(seed, undone);
        deeds.iter().for_each(|deed| carry_out(&mut host, deed));
        host.act(Action::SetAutoplay(false));
        let state = |it: &Memory| (it.folder.clone(), it.best_score_writes, it.history().clone());
        let before = state(&host);
        for look in &looks {
            let view = host.view();
            let would_play = match look {
                Deed::Act(Action::Undo | Action::Redo) => !view.looking,
                Deed::Act(Action::SetAutoplay(_)) => !view.looking || view.step == view.steps,
                _ => false,
            };
            if !would_play {
                carry_out(&mut host, look);
            }
        }
        prop_assert_eq!(state(&host), before);
    }
}
