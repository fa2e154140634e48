//! What the user sees, as a terminal emulator understands our output.

use std::{
    collections::HashSet,
    sync::mpsc,
    time::{Duration, Instant},
};

use gridworks_game2048::{Board, Size};
use gridworks_play::{Folder, Host, Key, Start, View};
use gridworks_terminal::{Colours, Screen};
use insta::assert_snapshot;
use serde_json::json;
use tempfile::TempDir;
use vt100::{Color, Parser};

const MIDGAME: &str = "0 0 2 0/4 0 0 0/32 16 4 4/512 256 64 8";

struct Game {
    host: Host,
    woken: mpsc::Receiver<()>,
    _data: TempDir,
}

impl Game {
    fn new(board: &str, keys: &str) -> Self {
        Self::at(Start::from_board(board.parse().unwrap(), None, Some(1)), keys)
    }

    fn of_size(size: &str) -> Self {
        Self::at(Start::new(size.parse().unwrap(), Some(1)).unwrap(), "")
    }

    fn at(start: Start, keys: &str) -> Self {
        let (data, (waker, woken)) = (TempDir::new().unwrap(), mpsc::channel());
        let mut host = Host::new(Some(Folder::at(data.path())), start);
        host.on_wake(move || _ = waker.send(()));
        keys.chars().for_each(|symbol| host.press(Key::Char(symbol)));
        let mut game = Self { host, woken, _data: data };
        game.wait_while(|view| view.thinking && !view.autoplay);
        game
    }

    fn wait_while(&mut self, is_busy: impl Fn(&View<'_>) -> bool) {
        while is_busy(&self.host.view()) {
            self.woken.recv_timeout(Duration::from_secs(60)).unwrap();
            self.host.tick(Instant::now());
        }
    }

    /// A game of one move, which lost at once where the other move had a fair chance.
    fn reviewed() -> Self {
        let mut game = Self::new("64 32 8 8/8 64 32 16/32 16 128 32/64 128 512 64", "");
        game.host.press(Key::Char('a'));
        game.host.press(Key::Char('v'));
        // The findings are given, so that the pictures do not change with the players.
        let mistake = json!({
            "move": 1, "step": 0, "played": "left", "better": "right",
            "chance_played": 0.0, "chance_better": 0.64, "horizon": 100,
        });
        let review = json!({
            "summary": "1 mistake in 1 move, at move 1. The game ended soon after the mistake at move 1.",
            "mistakes": [mistake], "timeline": [[0, 0.64], [1, 0.0]],
        });
        let answer = serde_json::from_value(json!({"job": 1, "finding": {"Review": review}}));
        assert!(game.host.update(|session| session.receive(answer.unwrap())));
        game
    }

    /// Each picture until nothing moves.
    fn film(&self, columns: u16, rows: u16, colours: Colours) -> Vec<vt100::Screen> {
        let mut screen = Screen::new(columns, rows, colours);
        let (mut terminal, mut pictures) =
            (Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0), Vec::new());
        let mut due = Some(Instant::now());
        while let Some(now) = due {
            due = screen.draw(&self.host.view(), now, &mut terminal).unwrap();
            pictures.push(terminal.screen().clone());
        }
        pictures
    }

    fn picture(&self, colours: Colours) -> vt100::Screen {
        self.film(60, 24, colours).pop().unwrap()
    }

    fn text(&self, columns: u16, rows: u16) -> String {
        text(&self.film(columns, rows, Colours::None).pop().unwrap())
    }
}

fn text(picture: &vt100::Screen) -> String {
    picture.rows(0, u16::MAX).map(|row| format!("{}\n", row.trim_end())).collect()
}

/// The text with one space between its words, however it was wrapped.
fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The row and the column of the first `word`.
fn find(picture: &vt100::Screen, word: &str) -> (u16, u16) {
    let place = |(y, row): (u16, String)| Some((y, row[..row.find(word)?].chars().count() as u16));
    (0..).zip(picture.rows(0, u16::MAX)).find_map(place).unwrap()
}

#[test]
fn the_screens_of_a_game() {
    assert_snapshot!("start", Game::of_size("4x4").text(80, 24));
    assert_snapshot!("won", Game::new("0 0 0 0/0 0 0 0/2 0 0 0/1024 1024 8 0", "a").text(80, 24));
    assert_snapshot!("over", Game::new("0 16 8 16/8 16 32 64/4 8 16 32/2 4 2 4", "a").text(80, 24));
    assert_snapshot!("base_10", Game::new(MIDGAME, "a0").text(80, 24));
    assert_snapshot!("base_minus_2", Game::new(MIDGAME, "a-").text(80, 24));
    assert_snapshot!("resizing", Game::new(MIDGAME, "rsa").text(80, 24));
    assert_snapshot!("asking", Game::new(MIDGAME, "n").text(50, 24));
    assert_snapshot!("help", Game::new(MIDGAME, "?").text(50, 24));
}

#[test]
fn a_small_window_or_a_large_board_is_drawn_compactly() {
    assert_snapshot!("narrow_board", Game::new("64/64/0", "s").text(40, 20));
    assert_snapshot!("small_window", Game::new(MIDGAME, "a").text(30, 10));
    assert_snapshot!("tiny_window", Game::new(MIDGAME, "a").text(16, 5));
    assert!(Game::new(MIDGAME, "n").text(16, 5).ends_with("Start a new\n"));
    assert_snapshot!("exponents", Game::new(MIDGAME, "a0").text(34, 10));
    assert_snapshot!("six_by_six", Game::of_size("6x6").text(80, 24));
    assert_snapshot!("large_board", Game::of_size("16x16").text(80, 24));
    assert_snapshot!("too_small", Game::of_size("256x256").text(80, 24));
}

#[test]
fn the_score_line_shrinks_and_never_cuts_a_digit() {
    let line = |board, keys, rows: usize| {
        let text = Game::new(board, keys).text(200, rows as u16 + 1);
        text.lines().nth(rows).unwrap().trim().to_owned()
    };
    assert_eq!(line("512 512 0 0 0 0", "a", 1), "SCORE: 1024  BEST: 1024");
    assert_eq!(line("512 512 0", "a", 1), "SCORE: 1024");
    assert_eq!(line("512/512/0", "s", 3), "1024");
    assert_eq!(line("512/512/0/0/0/0/0/0", "wrsssssr", 3), "!");
}

#[test]
fn the_snake_shows_its_phase_its_goals_and_its_path() {
    let game = Game::new(MIDGAME, "ooi");
    let (view, text) = (game.host.view(), game.text(80, 24));
    let plan = view.plan.unwrap();
    assert!(text.contains(&plan.phase.to_string()) && text.contains("Hint: "), "{text}");
    assert!(
        text.contains(&format!("→{}", plan.goals.last().unwrap().tile.as_ref().unwrap())),
        "{text}"
    );
    let links = |across: &str, down| text.matches(across).count() + text.matches(down).count();
    assert_eq!((links("━━", '┃'), links("╌╌", '╎')), (plan.chain - 1, 16 - plan.chain));
    assert!(text.contains("moves that keep that order"), "{text}");
    assert!(words(&game.text(40, 20)).contains(&plan.meaning));
}

#[test]
fn a_hint_shows_its_move_and_its_reason_at_once_and_then_its_chances() {
    let mut game = Game::new("2 4 8 16/32 64 128 256/4 8 16 32/0 512 1024 2048", "oooi");
    let reason = game.host.view().hint.unwrap().reason.clone();
    let shows = |game: &Game, wanted: &str| {
        for (columns, rows) in [(80, 24), (50, 24), (40, 14)] {
            let text = game.text(columns, rows);
            assert!(words(&text).contains(&reason) && text.contains(wanted), "{text}");
        }
    };
    shows(&game, "Working out the chances");
    game.wait_while(|view| view.chances.is_none());
    shows(&game, "Chance to last 100 more moves");
    for (_, chance) in game.host.view().chances.unwrap().moves.iter() {
        shows(&game, &format!(" {}%", (100.0 * chance).round()));
    }
}

#[test]
fn a_hint_leaves_the_board_where_it_is() {
    for (columns, rows) in [(80, 24), (80, 27), (120, 40)] {
        let place = |keys| {
            let film = Game::new(MIDGAME, keys).film(columns, rows, Colours::None);
            find(film.last().unwrap(), "SCORE")
        };
        assert_eq!([place("oooi"), place("ooi")], [place(""); 2]);
    }
}

#[test]
fn a_review_shows_the_better_move_on_the_board() {
    let game = Game::reviewed();
    assert_snapshot!("review", game.text(80, 24));
    assert_snapshot!("review_in_a_small_window", game.text(44, 14));
}

#[test]
fn tiles_slide_and_then_merge() {
    let film = Game::new("64 0 0 64", "a").film(80, 24, Colours::True);
    let mover = |picture: &vt100::Screen| text(picture).lines().find_map(|row| row.rfind(" 64 "));
    let mut places: Vec<_> = film.iter().map_while(mover).collect();
    assert!(places.is_sorted_by(|earlier, later| earlier >= later), "{places:?}");
    places.dedup();
    assert!(places.len() > 5, "{places:?}");
    let [.., landing, still] = &film[..] else { panic!() };
    assert!(text(landing).contains("▄▄▄▄▄▄▄▄▄▄") && !text(still).contains('▄'));
    assert!(text(still).contains(" 128 "));
}

#[test]
fn a_screen_that_has_not_changed_sends_nothing() {
    let (game, mut screen) = (Game::of_size("4x4"), Screen::new(80, 24, Colours::True));
    screen.draw(&game.host.view(), Instant::now(), Vec::new()).unwrap();
    let (later, mut bytes) = (Instant::now() + Duration::from_secs(1), Vec::new());
    assert_eq!(screen.draw(&game.host.view(), later, &mut bytes).unwrap(), None);
    assert_eq!(bytes, b"");
}

/// The relative luminance of the Web Content Accessibility Guidelines.
fn luminance(colour: Color) -> f64 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let rgb = match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(index @ 16..) => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
        _ => panic!("{colour:?} depends on the user's theme"),
    };
    let linear = rgb.map(|value| ((f64::from(value) / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
}

#[test]
fn every_tile_has_its_own_colour_and_a_readable_number() {
    for colours in [Colours::True, Colours::Indexed] {
        let mut faces = HashSet::new();
        for value in (0..=17).map(|exponent| 1_u64 << exponent) {
            let board = Board::from_rows(&[[value, 0]]).unwrap();
            let picture = Game::at(Start::from_board(board, None, None), "").picture(colours);
            let (title, _) = find(&picture, "2048");
            let is_digit = |cell: &&vt100::Cell| cell.contents().starts_with(char::is_numeric);
            let cell = (0..40).filter_map(|x| picture.cell(title + 3, x)).find(is_digit).unwrap();
            let [ink, face] = [cell.fgcolor(), cell.bgcolor()].map(|it| luminance(it) + 0.05);
            assert!((ink / face).max(face / ink) >= 4.5, "{value} in {colours:?}");
            assert!(faces.insert(format!("{:?}", cell.bgcolor())), "{value} in {colours:?}");
        }
    }
}

#[test]
fn resizing_has_its_own_background_and_no_colour_means_none() {
    let ground = |keys| {
        let picture = Game::new(MIDGAME, keys).picture(Colours::Indexed);
        let (y, x) = find(&picture, "2048");
        picture.cell(y + 1, x).unwrap().bgcolor()
    };
    assert_ne!(ground(""), ground("r"));
    for picture in Game::new(MIDGAME, "aooi").film(80, 24, Colours::None) {
        for cell in (0..24 * 80).filter_map(|index| picture.cell(index / 80, index % 80)) {
            assert_eq!([cell.fgcolor(), cell.bgcolor()], [Color::Default; 2]);
        }
    }
}

#[test]
fn no_window_is_too_odd_to_draw_in() {
    let huge = "4503599627370496 2/0 2";
    let games = [(MIDGAME, "aooi"), (MIDGAME, "s?"), (huge, "s0-"), ("2", "rw"), ("2/2/2", "wn")];
    let hints = ["2 0/0 0", "0 0/0 2"].map(|board| (board, "oi"));
    let games = games.into_iter().chain(hints).map(|(board, keys)| Game::new(board, keys));
    for game in games.chain([Game::reviewed()]) {
        for point in Size::of::<12, 9>().points() {
            let colours = if point.x % 2 == 0 { Colours::None } else { Colours::True };
            let (columns, rows) = (point.x * point.x, point.y * point.y / 2);
            let mut screen = Screen::new(columns as u16, rows as u16, colours);
            let (start, mut bytes) = (Instant::now(), Vec::new());
            for time in [0, 120, 999].map(|time| start + Duration::from_millis(time)) {
                screen.draw(&game.host.view(), time, &mut bytes).unwrap();
            }
            assert!(bytes.len() > 4 || columns * rows < 2, "nothing is shown in {columns}x{rows}");
        }
    }
}
