//! The players' large data, in named parts. Each is a zlib stream, in a file `data/NAME`.
//!
//! A native build has them all built in. WebAssembly has none, and asks its host for each one.

use std::sync::OnceLock;

/// Gives the bytes of the file that has this name.
type Fetch = fn(&str) -> Vec<u8>;

static FETCH: OnceLock<Fetch> = OnceLock::new();

/// Says how a WebAssembly build gets the players' data, which is too large to build into it.
/// Other builds need no such call.
///
/// `fetch` is given a file name such as `book-512.bin`, when a board first needs that file from the
/// `data` folder of this crate or of `gridworks-book`. If it cannot get the file it must not return,
/// but throw or panic. No player goes on without its data. Only the first call counts.
pub fn fetch_parts_with(fetch: fn(&str) -> Vec<u8>) {
    FETCH.get_or_init(|| fetch);
}

pub(crate) struct Part {
    pub(crate) name: &'static str,
    pub(crate) built_in: Option<&'static [u8]>,
}

/// The [`Part`] with this file name. Its bytes are given too, if another crate holds them.
macro_rules! part {
    ($name:literal) => {
        part!($name, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $name)))
    };
    ($name:literal, $bytes:expr) => {
        $crate::parts::Part {
            name: $name,
            #[cfg(not(target_family = "wasm"))]
            built_in: Some($bytes),
            #[cfg(target_family = "wasm")]
            built_in: None,
        }
    };
}
pub(crate) use part;

impl Part {
    /// The data, which the caller should keep.
    pub(crate) fn unpack(&self) -> Vec<u8> {
        let inflate = miniz_oxide::inflate::decompress_to_vec_zlib;
        let data = match (self.built_in, FETCH.get()) {
            (Some(bytes), _) => inflate(bytes),
            (None, Some(fetch)) => inflate(&fetch(self.name)),
            (None, None) => panic!("{} is missing: call `fetch_parts_with` first", self.name),
        };
        data.unwrap_or_else(|error| panic!("{} is damaged: {error}", self.name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each file holds its own name, and one of them is cut short.
    fn fetched(name: &'static str) -> Vec<u8> {
        fetch_parts_with(|name| {
            let file = miniz_oxide::deflate::compress_to_vec_zlib(name.as_bytes(), 9);
            file[..file.len() - usize::from(name == "short.bin")].to_vec()
        });
        Part { name, built_in: None }.unpack()
    }

    #[test]
    fn a_part_that_is_not_built_in_is_fetched_by_name() {
        assert_eq!(fetched("whole.bin"), b"whole.bin");
    }

    #[test]
    #[should_panic = "short.bin is damaged"]
    fn a_damaged_part_is_never_used() {
        fetched("short.bin");
    }
}
