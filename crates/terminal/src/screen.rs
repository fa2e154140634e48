use std::{
    io::{self, Write},
    time::Instant,
};

use gridworks_play::View;
use ratatui::{
    backend::{Backend, CrosstermBackend},
    buffer::Buffer,
    crossterm::{
        queue,
        terminal::{Clear, ClearType},
    },
    layout::Rect,
};

use crate::{
    Colours,
    animation::{Animation, FRAME, Stage},
    draw::draw,
};

/// Draws a game with ANSI escapes, sending only what has changed since the last picture.
/// ```
/// use std::time::Instant;
/// use gridworks_play::{Session, Start};
/// use gridworks_terminal::{Colours, Screen};
///
/// let (session, mut bytes) = (Session::new(Start::default(), 0), Vec::new());
/// Screen::new(80, 24, Colours::None).draw(&session.view(), Instant::now(), &mut bytes)?;
/// assert!(String::from_utf8(bytes)?.contains("SCORE:"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Screen {
    area: Rect,
    colours: Colours,
    animation: Animation,
    shown: Option<Buffer>,
}

impl Screen {
    /// A screen of this many characters, which its first picture clears.
    pub fn new(columns: u16, rows: u16, colours: Colours) -> Self {
        let area = Rect::new(0, 0, columns, rows);
        Self { area, colours, animation: Animation::default(), shown: None }
    }

    /// Draws `view` as it looks at `now`, in one write. While tiles are moving, it tells when the
    /// next picture is due.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn draw(
        &mut self,
        view: &View<'_>,
        now: Instant,
        mut out: impl Write,
    ) -> io::Result<Option<Instant>> {
        let stage = self.animation.stage(view, now);
        let (mut picture, mut bytes) = (Buffer::empty(self.area), Vec::new());
        draw(&mut picture, view, stage, self.colours);
        if self.shown.is_none() {
            queue!(bytes, Clear(ClearType::All))?;
        }
        let shown = self.shown.take().unwrap_or_else(|| Buffer::empty(self.area));
        let changes = shown.diff(&picture);
        if !changes.is_empty() {
            CrosstermBackend::new(&mut bytes).draw(changes.into_iter())?;
        }
        out.write_all(&bytes)?;
        out.flush()?;
        self.shown = Some(picture);
        Ok((stage != Stage::Still).then(|| now + FRAME))
    }
}
