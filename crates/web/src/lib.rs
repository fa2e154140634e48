#![doc = include_str!("../README.md")]

mod body;
mod error;
mod game;
mod guard;
mod page;
mod routes;
mod server;
mod stopper;

pub use server::{ServeError, Server};
pub use stopper::Stopper;
