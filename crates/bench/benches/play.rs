//! The terminal game at move 30,000: how soon a key is drawn, and how soon the game is resumed.
//!
//! A key's time runs from `Host::press`, which writes the save, to the last byte of the picture
//! that answers it. What the terminal then does with those bytes is not counted.

use std::{
    error::Error,
    fs, io,
    time::{Duration, Instant},
};

use gridworks_game2048::{Direction, Size};
use gridworks_play::{Action, Folder, Host, Key, Start};
use gridworks_players::PlayerKind;
use gridworks_terminal::{Colours, Screen};

const MOVES: u64 = 30_000;

/// A name, the keys to press in turn, and an action to take before each.
type Case<'a> = (&'a str, &'a [Key], Option<Action>);

fn main() -> Outcome<()> {
    println!("| at move {MOVES} | median | slowest | goal |\n| --- | --- | --- | --- |");
    for size in [Size::of::<4, 4>(), Size::of::<8, 8>()] {
        let data = tempfile::tempdir()?;
        let folder = || Some(Folder::at(data.path()));
        let mut host = Host::new(folder(), Start::new(size, Some(1))?);
        while host.view().moves < MOVES {
            match host.session().history().game().random_move() {
                Some(direction) => host.act(Action::Move(direction)),
                None => make_room(&mut host),
            }
        }
        drop(host);

        let new_screen = || Screen::new(200, 60, Colours::True);
        let resumes = (0..20).map(|_| {
            let start = Instant::now();
            let host = Host::latest(folder());
            new_screen().draw(&host.view(), start, io::sink())?;
            assert_eq!(host.view().moves, MOVES);
            Ok(start.elapsed())
        });
        report(&format!("{size}: resume and draw"), resumes.collect::<Outcome<_>>()?, 100);

        let (mut host, mut screen) = (Host::latest(folder()), new_screen());
        host.act(Action::SetPlayer(PlayerKind::Expectimax));
        let moves = Direction::ALL.map(Key::Arrow);
        let cases: [Case; 6] = [
            ("a move", &moves, None),
            ("a move while a hint is computed", &moves, Some(Action::Hint)),
            ("undo", &[Key::Char('u')], None),
            ("Home and End", &[Key::Home, Key::End], None),
            ("opening or closing a review", &[Key::Char('v')], None),
            ("a step while a review is computed", &[Key::Char('u')], Some(Action::Review)),
        ];
        let mut measure = |host: &mut Host, (name, keys, before): Case| {
            let presses = keys.iter().cycle().take(500).map(|&key| {
                if host.view().over && matches!(key, Key::Arrow(_)) {
                    make_room(host);
                }
                before.into_iter().for_each(|action| host.act(action));
                let start = Instant::now();
                host.press(key);
                host.tick(start);
                screen.draw(&host.view(), start, io::sink())?;
                Ok(start.elapsed())
            });
            report(&format!("{size}: {name}"), presses.collect::<Outcome<_>>()?, 16);
            host.act(Action::Cancel);
            Outcome::Ok(())
        };
        cases.into_iter().try_for_each(|case| measure(&mut host, case))?;
        assert!(host.view().moves > MOVES && host.view().warning.is_none());

        let number = host.view().number.ok_or("the game has no number")?;
        let copies = (0..20).map(|_| {
            host.act(Action::GoTo(MOVES as usize));
            let start = Instant::now();
            host.press(Key::Enter);
            new_screen().draw(&host.view(), start, io::sink())?;
            let time = start.elapsed();
            host.resume(number)?;
            Ok(time)
        });
        report(&format!("{size}: starting a copy"), copies.collect::<Outcome<_>>()?, 100);

        let games = data.path().join("games");
        fs::remove_dir_all(&games)?;
        fs::write(games, "a file in the folder's place")?;
        measure(&mut host, ("a move that cannot be saved", &moves, None))?;
        assert!(!host.view().saved);
    }
    Ok(())
}

/// Random play soon ends, so the board is cut to its bottom row and grown back.
fn make_room(host: &mut Host) {
    let rows = host.view().board.size().height() - 1;
    for direction in [Direction::Down, Direction::Up] {
        host.act(Action::Resize);
        (0..rows).for_each(|_| host.act(Action::Move(direction)));
        host.act(Action::Resize);
    }
}

type Outcome<T> = Result<T, Box<dyn Error>>;

fn report(name: &str, mut times: Vec<Duration>, goal_ms: u32) {
    times.sort();
    let [median, slowest] =
        [times.len() / 2, times.len() - 1].map(|rank| times[rank].as_secs_f64() * 1e3);
    println!("| {name} | {median:.2} ms | {slowest:.2} ms | {goal_ms} ms |");
}
