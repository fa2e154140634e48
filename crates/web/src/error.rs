//! Each way in which a request can fail, with its status and its reason.

use std::io;

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use gridworks_play::{OpenError, api::Refusal};
use serde_json::json;

#[derive(Debug, thiserror::Error)]
pub(crate) enum RequestError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("this server answers only its own page, and the request's {0} is not its own")]
    Foreign(&'static str),
    #[error("there is nothing at this address")]
    NoSuchRoute,
    #[error("this address does not take that method")]
    WrongMethod,
    #[error("this is larger than the limit of {} KiB", limit / 1024)]
    TooLarge { limit: usize },
    #[error(transparent)]
    System(#[from] io::Error),
}

impl RequestError {
    fn status(&self) -> StatusCode {
        match self {
            Self::Refused(Refusal::Malformed(_)) => StatusCode::BAD_REQUEST,
            Self::Foreign(_) => StatusCode::FORBIDDEN,
            Self::NoSuchRoute | Self::Refused(Refusal::Unopened(OpenError::NoSuchGame(_))) => {
                StatusCode::NOT_FOUND
            }
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::Refused(Refusal::Stale(_)) => StatusCode::CONFLICT,
            Self::TooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Refused(Refusal::Unopened(_)) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::System(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

impl IntoResponse for RequestError {
    fn into_response(self) -> Response {
        let body = match &self {
            Self::Refused(refusal) => json!(refusal),
            _ => json!({"error": self.to_string()}),
        };
        (self.status(), Json(body)).into_response()
    }
}
