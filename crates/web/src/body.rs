//! A request's body as a blocking reader, so that a record of any length is read as a stream.

use std::{
    future,
    io::{self, Read},
    pin::Pin,
};

use axum::body::{Body, Bytes, HttpBody};
use tokio::runtime::Handle;

/// Make it on the server's thread, and read it on another.
pub(crate) struct BodyReader {
    body: Body,
    /// What is left of the last piece that arrived.
    unread: Bytes,
    runtime: Handle,
}

impl BodyReader {
    pub(crate) fn new(body: Body) -> Self {
        Self { body, unread: Bytes::new(), runtime: Handle::current() }
    }

    /// Drops the rest as it arrives. If the connection were closed under a browser that is still
    /// sending, the browser would report a network error and not our answer.
    pub(crate) fn discard_rest(mut self) {
        self.runtime.clone().spawn_blocking(move || io::copy(&mut self, &mut io::sink()));
    }
}

impl Read for BodyReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.unread.is_empty() {
            let next = future::poll_fn(|context| Pin::new(&mut self.body).poll_frame(context));
            let Some(frame) = self.runtime.block_on(next) else { return Ok(0) };
            self.unread = frame.map_err(io::Error::other)?.into_data().unwrap_or_default();
        }
        let piece = self.unread.split_to(buffer.len().min(self.unread.len()));
        piece.as_ref().read(buffer)
    }
}
