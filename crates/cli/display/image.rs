//! `display run --image`: a PNG of the final screen, or a GIF of the run.

use std::{
    io::{self, Write},
    iter::repeat_n,
    path::{Path, PathBuf},
};

use gridworks_display::Screen;

use super::{
    frames::{self, FRAME_TIME},
    program::Recording,
};
use crate::{
    failure::{Failure, Outcome},
    replace::write_file,
};

/// Red, green and blue for a dark pixel, then for a lit one.
const PALETTE: [u8; 6] = [0x10, 0x14, 0x28, 0xff, 0xd8, 0x4a];

/// Each pixel becomes a square of up to this side, as long as the image's sides stay within
/// [`COMFORTABLE_SIDE`].
const MAX_SCALE: usize = 12;
const COMFORTABLE_SIDE: usize = 2000;

/// How long the final screen stays before a GIF starts again, in hundredths of a second.
const FINAL_FRAME_TIME: u16 = 300;

#[derive(Clone, Debug)]
pub enum Image {
    Png(PathBuf),
    Gif(PathBuf),
}

impl Image {
    pub fn named(path: PathBuf) -> Result<Self, &'static str> {
        match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "png" => Ok(Self::Png(path)),
            Some(extension) if extension == "gif" => Ok(Self::Gif(path)),
            _ => Err("expected a name that ends in `.png` or `.gif`"),
        }
    }

    /// Saves the image, unless its file is one of the command's `inputs`.
    pub fn save(&self, recording: &mut Recording, inputs: &[Option<&Path>]) -> Outcome {
        let (path, encoded) = match self {
            Self::Png(path) => (path, encode_png(&recording.screen).map_err(Failure::new)?),
            Self::Gif(path) => (path, encode_gif(recording)?),
        };
        write_file(path, inputs, |out| out.write_all(&encoded))
    }
}

fn scale(screen: &Screen) -> usize {
    (COMFORTABLE_SIDE / screen.size().width().max(screen.size().height())).clamp(1, MAX_SCALE)
}

/// The image's width and height. A screen's sides are short enough for both formats.
fn sides(screen: &Screen) -> [u16; 2] {
    [screen.size().width(), screen.size().height()].map(|side| (side * scale(screen)) as u16)
}

/// The image's rows, as indices into the palette.
fn scaled_rows(screen: &Screen) -> impl Iterator<Item = Vec<u8>> {
    let scale = scale(screen);
    screen.pixels().rows().flat_map(move |row| {
        repeat_n(row.flat_map(|lit| repeat_n(u8::from(lit), scale)).collect(), scale)
    })
}

fn encode_png(screen: &Screen) -> io::Result<Vec<u8>> {
    let ([width, height], mut encoded) = (sides(screen), Vec::new());
    let mut encoder = png::Encoder::new(&mut encoded, width.into(), height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(PALETTE.as_slice());
    let mut writer = encoder.write_header()?;
    let mut pixels = writer.stream_writer()?;
    scaled_rows(screen).try_for_each(|row| pixels.write_all(&row))?;
    pixels.finish()?;
    writer.finish()?;
    Ok(encoded)
}

fn encode_gif(recording: &mut Recording) -> Outcome<Vec<u8>> {
    let [width, height] = sides(&recording.screen);
    let area = usize::from(width) * usize::from(height);
    let mut encoder =
        gif::Encoder::new(Vec::new(), width, height, &PALETTE).map_err(Failure::new)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(Failure::new)?;
    frames::for_each(recording, area, |frame| {
        let mut pixels = Vec::with_capacity(area);
        scaled_rows(frame.screen).for_each(|row| pixels.extend(row));
        let delay = if frame.is_last { FINAL_FRAME_TIME } else { FRAME_TIME };
        let frame =
            gif::Frame { width, height, delay, buffer: pixels.into(), ..Default::default() };
        encoder.write_frame(&frame).map_err(Failure::new)
    })?;
    encoder.into_inner().map_err(Failure::new)
}
