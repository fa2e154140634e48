//! The routes. They are public, and must stay compatible.

use std::{io, sync::Arc, time::UNIX_EPOCH};

use axum::{
    Json, Router,
    body::{Body, Bytes},
    extract::{DefaultBodyLimit, FromRequest, Query, Request, State},
    http::{StatusCode, Uri, header},
    middleware,
    response::IntoResponse,
    routing::{get, post},
};
use gridworks_play::{
    SavedGame,
    api::{ListedGame, Reading, Refusal, Snapshot, ViewId},
};
use serde::{Deserialize, de::DeserializeOwned};

use crate::{body::BodyReader, error::RequestError, game::SharedGame, guard::guard, page};

const MAX_ACTION_BYTES: usize = 4 * 1024;

type Shared = State<Arc<SharedGame>>;
type Answer<T> = Result<Json<T>, RequestError>;

pub(crate) fn router(game: Arc<SharedGame>, port: u16) -> Router {
    page::router()
        .route("/api/view", get(view))
        .route("/api/act", post(act))
        .route("/api/open", post(open))
        .route("/api/record", get(record))
        .route("/api/games", get(games))
        .route("/api/ping", get(StatusCode::NO_CONTENT))
        .fallback(async || RequestError::NoSuchRoute)
        .method_not_allowed_fallback(async || RequestError::WrongMethod)
        .layer(middleware::from_fn_with_state(port, guard))
        .with_state(game)
}

async fn view(State(game): Shared, uri: Uri) -> Answer<Snapshot> {
    if uri.query().is_some_and(|query| !query.is_empty()) {
        game.wait_for_change(&query::<ViewId>(&uri)?).await;
    }
    Ok(Json(game.view()))
}

async fn act(State(game): Shared, body: Body) -> Answer<Snapshot> {
    Ok(Json(game.act(&read_limited(body, MAX_ACTION_BYTES).await?)?))
}

async fn open(State(game): Shared, uri: Uri, body: Body) -> Answer<Snapshot> {
    #[derive(Deserialize)]
    struct Shown {
        stamp: String,
    }
    let (shown, reading): (Shown, Reading) = (query(&uri)?, query(&uri)?);
    let mut body = BodyReader::new(body);
    let read = move || {
        let start = reading.open(&mut body);
        body.discard_rest();
        start
    };
    let start = in_background(read).await??;
    Ok(Json(game.switch(&shown.stamp, start)?))
}

async fn record(State(game): Shared) -> Result<impl IntoResponse, RequestError> {
    let headers = [
        (header::CONTENT_TYPE, "application/jsonl"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"2048.jsonl\""),
    ];
    Ok((headers, game.record()?))
}

async fn games(State(game): Shared, uri: Uri) -> Answer<Vec<ListedGame>> {
    #[derive(Deserialize)]
    struct Range {
        skip: Option<usize>,
        limit: Option<usize>,
    }
    let Range { skip, limit } = query(&uri)?;
    let games = game.games()?.into_iter().skip(skip.unwrap_or(0)).take(limit.unwrap_or(usize::MAX));
    Ok(Json(in_background(|| games.map(listed).collect()).await?))
}

fn listed(game: SavedGame) -> ListedGame {
    let played = game.played.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    ListedGame::new(game.number, played, game.summary())
}

fn query<T: DeserializeOwned>(uri: &Uri) -> Result<T, Refusal> {
    Query::try_from_uri(uri).map(|Query(query)| query).map_err(Refusal::malformed)
}

async fn read_limited(body: Body, limit: usize) -> Result<Bytes, RequestError> {
    let mut request = Request::new(body);
    DefaultBodyLimit::max(limit).apply(&mut request);
    Bytes::from_request(request, &()).await.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => RequestError::TooLarge { limit },
        _ => Refusal::malformed(rejection).into(),
    })
}

/// Does slow work on another thread, so that moves are still answered.
async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<T> {
    Ok(tokio::task::spawn_blocking(work).await?)
}
