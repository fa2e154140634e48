//! Each way in which a request can fail, with its status and its reason.

use std::io;

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use gridworks_game2048::forms::ParseErrorKind;
use gridworks_play::OpenError;
use serde::Serialize;

use crate::view::Snapshot;

#[derive(Debug, thiserror::Error)]
pub(crate) enum RequestError {
    #[error("{0}")]
    Malformed(String),
    #[error("this server answers only its own page, and the request's {0} is not its own")]
    Foreign(&'static str),
    #[error("there is nothing at this address")]
    NoSuchRoute,
    #[error("there is no saved game {0}")]
    NoSuchGame(u64),
    #[error("this address does not take that method")]
    WrongMethod,
    #[error("the game has changed since this view of it")]
    Stale(Box<Snapshot>),
    #[error("this is larger than the limit of {} KiB", limit / 1024)]
    TooLarge { limit: usize },
    #[error(
        "this is not a board, a record or a .vrs replay. A link or a file's path is not followed: \
         paste the game itself, or choose its file"
    )]
    NotAGame,
    #[error(transparent)]
    Unreadable(OpenError),
    #[error(transparent)]
    System(#[from] io::Error),
}

#[derive(Serialize)]
struct ErrorBody {
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<Box<Snapshot>>,
}

impl RequestError {
    pub(crate) fn malformed(reason: impl ToString) -> Self {
        Self::Malformed(reason.to_string())
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::Malformed(_) => StatusCode::BAD_REQUEST,
            Self::Foreign(_) => StatusCode::FORBIDDEN,
            Self::NoSuchRoute | Self::NoSuchGame(_) => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::Stale(_) => StatusCode::CONFLICT,
            Self::TooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::NotAGame | Self::Unreadable(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::System(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

impl From<OpenError> for RequestError {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::Board(error) if matches!(error.kind(), ParseErrorKind::NoBoard) => {
                Self::NotAGame
            }
            error => Self::Unreadable(error),
        }
    }
}

impl IntoResponse for RequestError {
    fn into_response(self) -> Response {
        let (status, error) = (self.status(), self.to_string());
        let view = if let Self::Stale(view) = self { Some(view) } else { None };
        (status, Json(ErrorBody { error, view })).into_response()
    }
}
