//! The routes. They are public, and must stay compatible.

use std::{io, sync::Arc};

use axum::{
    Json, Router,
    body::{Body, Bytes},
    extract::{DefaultBodyLimit, FromRequest, Query, Request, State},
    http::{StatusCode, Uri, header},
    middleware,
    response::IntoResponse,
    routing::{get, post},
};
use gridworks_play::Start;
use serde::{Deserialize, de::DeserializeOwned};

use crate::{
    command::Command,
    guard::guard,
    listed::Listed,
    page,
    refusal::Refusal,
    table::Table,
    view::{Edition, Snapshot},
};

/// The most bytes of a board or a record that the page can open.
const MAX_UPLOAD: usize = 16 * 1024 * 1024;
const MAX_COMMAND: usize = 4 * 1024;
/// Each game that is listed has to be replayed, so only the latest are.
const LISTED_GAMES: usize = 20;

type Shared = State<Arc<Table>>;
type Answer<T> = Result<Json<T>, Refusal>;

pub(crate) fn router(table: Arc<Table>, port: u16) -> Router {
    page::router()
        .route("/api/view", get(view))
        .route("/api/act", post(act))
        .route("/api/open", post(open))
        .route("/api/record", get(record))
        .route("/api/games", get(games))
        .fallback(async || Refusal::NoSuchRoute)
        .method_not_allowed_fallback(async || Refusal::WrongMethod)
        .layer(middleware::from_fn_with_state(port, guard))
        .with_state(table)
}

async fn view(State(table): Shared, uri: Uri) -> Answer<Snapshot> {
    if uri.query().is_some_and(|query| !query.is_empty()) {
        table.outdate(&query::<Edition>(&uri)?).await;
    }
    Ok(Json(table.view()))
}

async fn act(State(table): Shared, body: Body) -> Answer<Snapshot> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a stamp and an action")]
    struct Order {
        stamp: String,
        action: Command,
    }
    let bytes = limited(body, MAX_COMMAND).await?;
    let order: Order = serde_json::from_slice(&bytes).map_err(Refusal::malformed)?;
    table.act(&order.stamp, order.action).map(Json)
}

async fn open(State(table): Shared, uri: Uri, body: Body) -> Answer<Snapshot> {
    #[derive(Deserialize)]
    struct Shown {
        stamp: String,
    }
    let bytes = limited(body, MAX_UPLOAD).await?;
    let shown: Shown = query(&uri)?;
    let start = aside(move || Start::read(&bytes)).await??;
    table.switch(&shown.stamp, start).map(Json)
}

async fn record(State(table): Shared) -> Result<impl IntoResponse, Refusal> {
    let headers = [
        (header::CONTENT_TYPE, "application/jsonl"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"2048.jsonl\""),
    ];
    Ok((headers, table.record()?))
}

async fn games(State(table): Shared) -> Answer<Vec<Listed>> {
    let games = table.games()?;
    Ok(Json(aside(move || games.iter().take(LISTED_GAMES).map(Listed::new).collect()).await?))
}

fn query<T: DeserializeOwned>(uri: &Uri) -> Result<T, Refusal> {
    Query::try_from_uri(uri).map(|Query(query)| query).map_err(Refusal::malformed)
}

async fn limited(body: Body, limit: usize) -> Result<Bytes, Refusal> {
    let mut request = Request::new(body);
    DefaultBodyLimit::max(limit).apply(&mut request);
    Bytes::from_request(request, &()).await.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Refusal::TooLarge { limit },
        _ => Refusal::malformed(rejection),
    })
}

/// Does slow work on another thread, so that moves are still answered.
async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> io::Result<T> {
    Ok(tokio::task::spawn_blocking(work).await?)
}
