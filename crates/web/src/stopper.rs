use tokio::sync::watch;

/// Ends a [`Server`](crate::Server), from any thread.
#[derive(Clone, Debug)]
pub struct Stopper(watch::Sender<bool>);

impl Stopper {
    pub(crate) fn new() -> Self {
        Self(watch::Sender::new(false))
    }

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
