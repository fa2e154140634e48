#![doc = include_str!("../README.md")]

mod command;
mod guard;
mod listed;
mod page;
mod refusal;
mod routes;
mod server;
mod table;
mod view;

pub use server::{ServeError, Server, Stopper};
