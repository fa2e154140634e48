use std::{
    io,
    sync::mpsc::{self, Receiver},
    time::Instant,
};

use gridworks_play::Host;
use ratatui::crossterm::terminal;

#[cfg(unix)]
use crate::job_control;
use crate::{
    Colours, Screen,
    animation::FRAME,
    input::{self, Input},
    takeover::Takeover,
};

/// Plays `host`'s game on this process's terminal until the user quits or a signal asks it to end. The
/// terminal is restored then, and on a panic.
///
/// It is meant to be the last thing that a program does: its signal handlers stay, and so do
/// the threads that wait on the terminal.
///
/// # Errors
/// If there is no terminal, or it fails.
pub fn run(host: &mut Host) -> io::Result<()> {
    let (sender, inbox) = mpsc::channel();
    #[cfg(unix)]
    let is_ending = input::listen_for_signals(sender.clone())?;
    #[cfg(unix)]
    input::listen_for_hangup(sender.clone())?;
    #[cfg_attr(not(unix), expect(unused_mut, unused_variables))]
    let mut takeover = Takeover::begin()?;
    input::listen_for_keys(sender.clone())?;
    host.on_wake(move || drop(sender.send(Input::Wake)));

    let mut screen = blank_screen();
    let mut drawn = Instant::now();
    let mut next_picture = Some(drawn);
    loop {
        let deadline = next_picture.into_iter().chain(host.deadline()).min();
        // Keys that have piled up are all acted on before the next picture.
        for input in wait(&inbox, deadline).into_iter().chain(inbox.try_iter()) {
            match input {
                Input::Key(key) => host.press(key),
                Input::Redraw => screen = blank_screen(),
                Input::Wake => continue,
                #[cfg(unix)]
                Input::Suspend if !job_control::can_suspend() => continue,
                #[cfg(unix)]
                Input::Suspend => {
                    drop(takeover);
                    job_control::suspend()?;
                    if !job_control::wait_for_foreground(&is_ending) {
                        return Ok(());
                    }
                    takeover = Takeover::begin()?;
                    screen = blank_screen();
                }
                Input::Quit => return Ok(()),
                Input::Failed(error) => return Err(error),
            }
            next_picture = Some(drawn);
        }
        let now = Instant::now();
        // Autoplay may make many moves between two pictures.
        if host.tick(now) {
            next_picture.get_or_insert(drawn + FRAME);
        }
        if next_picture.is_some_and(|due| due <= now) {
            next_picture = screen.draw(&host.view(), now, io::stdout().lock())?;
            drawn = now;
        }
    }
}

fn wait(inbox: &Receiver<Input>, deadline: Option<Instant>) -> Option<Input> {
    match deadline {
        Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
        None => inbox.recv().ok(),
    }
}

fn blank_screen() -> Screen {
    // A serial line, or a pseudo-terminal that was given no size, says that it has none.
    let size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    let (columns, rows) = size.unwrap_or((80, 24));
    Screen::new(columns, rows, Colours::from_environment())
}
