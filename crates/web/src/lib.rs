#![doc = include_str!("../README.md")]

mod body;
mod command;
mod error;
mod game;
mod guard;
mod listed;
mod page;
mod review;
mod routes;
mod server;
mod stamp;
mod stopper;
mod view;

pub use server::{ServeError, Server};
pub use stopper::Stopper;
