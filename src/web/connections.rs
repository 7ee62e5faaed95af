//! Takes connections, and keeps their number and their silences within limits.

use std::{
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::{Router, http::Request, serve::Listener};
use hyper::{body::Incoming, server::conn::http1};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinHandle,
};
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;
use tower_http::timeout::RequestBodyTimeout;

/// Half of the open files that most systems allow, so that the store can always be opened.
const MOST_CONNECTIONS: usize = 512;
const MOST_HEAD_BYTES: usize = 64 << 10;
/// For a request's head, and between requests.
const HEAD_PATIENCE: Duration = Duration::from_secs(10);
/// Between the pieces of a body.
const BODY_PATIENCE: Duration = Duration::from_secs(30);

/// Each request has its own among its extensions, beside a [`CancellationToken`] for when it ends.
pub(super) struct Connection {
    pub(super) peer: SocketAddr,
    /// Somebody has signed in on it.
    is_known: AtomicBool,
}

impl Connection {
    pub(super) fn note_sign_in(&self) {
        self.is_known.store(true, Relaxed);
    }
}

/// Ends after `stopping`, once the requests under way have.
pub(super) async fn serve(mut listener: TcpListener, routes: Router, stopping: &CancellationToken) {
    let _ = rlimit::increase_nofile_limit(4 * MOST_CONNECTIONS as u64);
    // Oldest first.
    let mut open: Vec<(Arc<Connection>, JoinHandle<()>)> = Vec::new();
    while let Some((stream, peer)) = stopping.run_until_cancelled(Listener::accept(&mut listener)).await {
        open.retain(|(_, task)| !task.is_finished());
        // A newcomer is never kept out by strangers who say nothing.
        if open.len() >= MOST_CONNECTIONS {
            let Some(stranger) = open.iter().position(|(it, _)| !it.is_known.load(Relaxed)) else { continue };
            let (_, task) = open.remove(stranger);
            task.abort();
            let _ = task.await;
        }
        let connection = Arc::new(Connection { peer, is_known: AtomicBool::new(false) });
        let task = tokio::spawn(converse(stream, Arc::clone(&connection), routes.clone(), stopping.clone()));
        open.push((connection, task));
    }
    drop(listener);
    for (_, task) in open {
        let _ = task.await;
    }
}

async fn converse(stream: TcpStream, connection: Arc<Connection>, routes: Router, stopping: CancellationToken) {
    let ended = CancellationToken::new();
    let _guard = ended.clone().drop_guard();
    // An event stream writes its head and its first event apart, and the second would wait for the first's acknowledgement.
    let _ = stream.set_nodelay(true);
    let routes = RequestBodyTimeout::new(routes, BODY_PATIENCE).map_request(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(Arc::clone(&connection));
        request.extensions_mut().insert(ended.clone());
        request
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_PATIENCE).max_buf_size(MOST_HEAD_BYTES);
    let mut serving = std::pin::pin!(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes)));
    if stopping.run_until_cancelled(serving.as_mut()).await.is_none() {
        serving.as_mut().graceful_shutdown();
        let _ = serving.await;
    }
}
