//! What the screen says, apart from the panel.

use gridworks_game2048::{Base, Tile};
use gridworks_play::{Mode, View};
use gridworks_players::Advice;
use gridworks_text::printable;
use ratatui::{
    style::{Style, Stylize},
    text::{Line, Span},
};

use super::panel;
use crate::Colours;

/// Messages borrow the colours of tiles, named here by their exponents.
const GOOD: u8 = 9;
const BAD: u8 = 6;
const NOTICE: u8 = 7;
const MODE: u8 = 11;

pub(super) struct Words<'a> {
    pub(super) view: &'a View<'a>,
    pub(super) colours: Colours,
    /// The window's, to which lines are wrapped.
    pub(super) width: usize,
}

impl Words<'_> {
    pub(super) fn title(&self, width: usize) -> Line<'static> {
        let name = Span::styled(" 2048 ", self.colours.badge(NOTICE));
        let gained = self.view.last_move.map(|last| &*last.gained).filter(|&it| it != "0");
        let gained =
            gained.map(|it| if it.starts_with('-') { it.into() } else { format!("+{it}") });
        let Some(room) = width.checked_sub(name.width()) else { return Line::default() };
        let gained = gained.filter(|gained| gained.len() < room).unwrap_or_default();
        Line::from(vec![name, format!("{gained:>room$}").bold()])
    }

    /// The fullest score line that fits `width`. Digits are never cut off.
    pub(super) fn score(&self, width: usize) -> Line<'static> {
        let (score, best) = (self.view.score.clone().bold(), self.view.best.clone().bold());
        [
            vec!["SCORE: ".into(), score.clone(), "  BEST: ".into(), best],
            vec!["SCORE: ".into(), score.clone()],
            vec![score],
        ]
        .into_iter()
        .map(Line::from)
        .find(|line| line.width() <= width)
        .unwrap_or_else(|| "!".into())
    }

    /// The lines under the score, the most important first.
    pub(super) fn below(&self, has_panel: bool, exponents: bool) -> Vec<Line<'static>> {
        let (view, plain) = (self.view, Style::new());
        let mut lines = Vec::new();
        if let Some((message, colour)) = self.message() {
            lines.extend(self.badge(&message, colour));
        }
        if exponents {
            let base = view.base.get();
            let base = if base < 0 { format!("({base})") } else { base.to_string() };
            lines.extend(self.wrap(&format!("k stands for {base}^k"), plain));
        }
        for remark in view.warning.into_iter().chain(view.notes.iter().map(String::as_str)) {
            lines.extend(self.wrap(&printable(remark), plain.italic()));
        }
        lines.extend(self.wrap(&self.status(), plain));
        let player = format!("player: {} · {}", view.player, view.speed);
        lines.extend(self.wrap(&player, plain.dim()));
        if !has_panel {
            lines.extend(self.wrap(&self.in_place_of_panel(), plain.dim()));
        }
        lines
    }

    pub(super) fn has_message(&self) -> bool {
        self.message().is_some()
    }

    fn message(&self) -> Option<(String, u8)> {
        let (view, size) = (self.view, self.view.board.size());
        let won = || format!("You made {}!", view.base.tile(Tile::WINNING));
        let over = "Game over. u undoes, n starts a new game";
        Some(match view.mode {
            Mode::AskingNewGame => (format!("Start a new {size} game? y yes, n no"), NOTICE),
            Mode::Resizing => (format!("Resizing to {size}"), MODE),
            _ if view.just_won && view.over => (format!("{} {over}", won()), GOOD),
            _ if view.just_won => (format!("{} Move to keep going", won()), GOOD),
            _ if view.over => (over.to_owned(), BAD),
            _ if view.autoplay => ("Autoplay. p stops it".to_owned(), MODE),
            _ if view.thinking => ("Thinking…".to_owned(), MODE),
            _ => {
                let best = view.advice.and_then(Advice::best)?;
                (format!("Hint: {best} {}", panel::arrow(best)), MODE)
            }
        })
    }

    fn status(&self) -> String {
        let view = self.view;
        let undone = view.steps - view.step;
        let parts = [
            Some(format!("move {}", view.moves)),
            (undone > 0).then(|| format!("{undone} to redo")),
            view.aided.then(|| "aided".to_owned()),
            (view.base != Base::TWO).then(|| format!("base {} (press 2 for base 2)", view.base)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn in_place_of_panel(&self) -> String {
        match (self.view.mode, self.view.plan) {
            (Mode::Resizing, _) => "w s rows · a d columns · r keep · Esc discard".to_owned(),
            (_, Some(plan)) => {
                let goal = plan.goals.last().map(|goal| self.view.describe(goal));
                format!("{}: {}", plan.phase, goal.as_deref().unwrap_or("no goal"))
            }
            _ => "? keys · q quit".to_owned(),
        }
    }

    pub(super) fn too_small(&self) -> Vec<Line<'static>> {
        let size = self.view.board.size();
        let excuse = format!("The window is too small for a {size} board.");
        let mut lines = self.wrap(&excuse, Style::new().bold());
        lines.push(self.score(self.width));
        lines.extend(self.below(false, false));
        lines
    }

    pub(super) fn keys_in_a_row(&self) -> Vec<Line<'static>> {
        let keys: Vec<_> = panel::all_keys().map(|(key, does)| format!("{key} {does}")).collect();
        self.wrap(&keys.join(" · "), Style::new())
    }

    fn badge(&self, text: &str, colour: u8) -> impl Iterator<Item = Line<'static>> {
        let style = self.colours.badge(colour);
        let lines = textwrap::wrap(text, self.width.saturating_sub(2));
        lines.into_iter().map(move |line| Span::styled(format!(" {line} "), style).into())
    }

    fn wrap(&self, text: &str, style: Style) -> Vec<Line<'static>> {
        let lines = textwrap::wrap(text, self.width).into_iter();
        lines.map(|line| Span::styled(line.into_owned(), style).into()).collect()
    }
}
