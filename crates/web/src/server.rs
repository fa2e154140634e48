use std::{
    io::{self, ErrorKind},
    net::{Ipv4Addr, SocketAddr, TcpListener},
    time::Duration,
};

use axum::serve::ListenerExt;
use gridworks_play::{Host, Unsaved};
use tokio::{runtime, time};

use crate::{game::SharedGame, routes, stopper::Stopper};

/// How long requests that are under way may hold up the end.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(1);

/// The "bad ports" of the Fetch standard, <https://fetch.spec.whatwg.org/#port-blocking>. They belong
/// to other protocols, so browsers load no page from them.
const BLOCKED_PORTS: &[u16] = &[
    1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102,
    103, 104, 109, 110, 111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465,
    512, 513, 514, 515, 526, 530, 531, 532, 540, 548, 554, 556, 563, 587, 601, 636, 989, 990, 993,
    995, 1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668,
    6669, 6679, 6697, 10080,
];

/// A port on loopback, on which one game can be served to any number of tabs.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    stopper: Stopper,
}

/// Why a game could not be served.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ServeError {
    /// Another program is listening on this port.
    #[error("port {0} is already in use")]
    PortBusy(u16),
    /// The system refused the port, or something else that a server needs.
    #[error("cannot start the server: {0}")]
    System(#[from] io::Error),
    /// The server has ended, and a game could not be saved.
    #[error(transparent)]
    Unsaved(#[from] Unsaved),
}

impl Server {
    /// Listens on `port` of 127.0.0.1, or on a free one if that is 0. Browsers may connect at once,
    /// and are answered when [`Server::run`] is called.
    ///
    /// # Errors
    /// If the port is busy or forbidden.
    pub fn bind(port: u16) -> Result<Self, ServeError> {
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => Err(ServeError::PortBusy(port)),
            bound => Ok(bound?),
        }?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        Ok(Self { listener, address, stopper: Stopper::new() })
    }

    /// Whether browsers refuse to connect to `port`, as they do to 2049. Other clients still can.
    pub fn is_blocked_by_browsers(port: u16) -> bool {
        BLOCKED_PORTS.contains(&port)
    }

    /// The page's address, such as `http://127.0.0.1:2048/`.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// A way to end [`Server::run`].
    pub fn stopper(&self) -> Stopper {
        self.stopper.clone()
    }

    /// Serves a game until the user quits or a [`Stopper`] is used. It blocks its thread, so do not
    /// call it from asynchronous code.
    ///
    /// # Errors
    /// If the system refuses a resource, or a game is not saved in the end.
    pub fn run(self, host: Host) -> Result<(), ServeError> {
        let game = SharedGame::new(host, self.stopper.clone());
        let router = routes::router(game.clone(), self.address.port());
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let served = runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?.tap_io(|stream| {
                // If this fails, answers are slower but still right.
                let _ = stream.set_nodelay(true);
            });
            let serving =
                axum::serve(listener, router).with_graceful_shutdown(self.stopper.stopped());
            let out_of_grace = async {
                self.stopper.stopped().await;
                time::sleep(SHUTDOWN_GRACE).await;
            };
            tokio::select! {
                served = serving => served,
                () = out_of_grace => Ok(()),
                never = game.drive() => match never {},
            }
        });
        // A dropped runtime would wait for an upload that is still being read.
        runtime.shutdown_background();
        game.close()?;
        Ok(served?)
    }
}
