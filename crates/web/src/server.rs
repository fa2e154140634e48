use std::{
    io::{self, ErrorKind},
    net::{Ipv4Addr, SocketAddr, TcpListener},
    time::Duration,
};

use axum::serve::ListenerExt;
use gridworks_play::{Folder, OpenError, Start};
use tokio::{runtime, sync::watch, time};

use crate::{routes, table::Table};

/// How long requests that are under way may hold up the end.
const GRACE: Duration = Duration::from_secs(1);

/// A port on loopback, on which one game can be served to any number of tabs.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    stopper: Stopper,
}

/// Ends a [`Server`], from any thread.
#[derive(Clone, Debug)]
pub struct Stopper(watch::Sender<bool>);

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
    /// The game could not be opened.
    #[error(transparent)]
    Game(#[from] OpenError),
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
        Ok(Self { listener, address, stopper: Stopper(watch::Sender::new(false)) })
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
    /// If the start is a saved game that cannot be read, or the system refuses a resource.
    pub fn run(self, folder: Option<Folder>, start: Start) -> Result<(), ServeError> {
        let table = Table::open(folder, start, self.stopper.clone())?;
        let router = routes::router(table.clone(), self.address.port());
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let served = runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?.tap_io(|stream| {
                // Without this an answer is only slower.
                let _ = stream.set_nodelay(true);
            });
            let serving =
                axum::serve(listener, router).with_graceful_shutdown(self.stopper.stopped());
            let out_of_grace = async {
                self.stopper.stopped().await;
                time::sleep(GRACE).await;
            };
            tokio::select! {
                served = serving => Ok(served?),
                () = out_of_grace => Ok(()),
                never = table.drive() => match never {},
            }
        });
        // A dropped runtime would wait for an upload that is still being read.
        runtime.shutdown_background();
        served
    }
}

impl Stopper {
    /// Has the server save what is left to save and return. It may be used before the server runs.
    pub fn stop(&self) {
        self.0.send_replace(true);
    }

    pub(crate) fn is_stopped(&self) -> bool {
        *self.0.borrow()
    }

    pub(crate) fn stopped(&self) -> impl Future<Output = ()> + use<> {
        let mut signal = self.0.subscribe();
        async move { drop(signal.wait_for(|&stopped| stopped).await) }
    }
}
