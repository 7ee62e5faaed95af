//! Publishes a server's writes in the background, a burst as one.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    time::{Duration, Instant},
};

use ponto_service::LiveService;

/// A burst has ended when nothing is written for this long.
const QUIET: Duration = Duration::from_secs(2);
/// A BigQuery table takes 1,500 loads a day, and a day has 1,440 minutes.
const SPACING: Duration = Duration::from_secs(60);

enum Signal {
    Written,
    Stop,
}

#[derive(Clone)]
pub(super) struct Publisher(Sender<Signal>);

impl Publisher {
    /// The second value is the work, for a thread of its own. It ends after `stop`, once all is published.
    pub(super) fn new(service: &LiveService) -> (Self, impl FnOnce()) {
        let (sender, signals) = mpsc::channel();
        (Self(sender), move || run(service, &signals))
    }

    pub(super) fn wake(&self) {
        let _ = self.0.send(Signal::Written);
    }

    pub(super) fn stop(&self) {
        let _ = self.0.send(Signal::Stop);
    }
}

fn run(service: &LiveService, signals: &Receiver<Signal>) {
    // When the oldest write that is not yet published was made, and when the next publish may be.
    let (mut behind_since, mut not_before) = (None::<Instant>, Instant::now());
    loop {
        // A burst that never ends is still published once a minute.
        let pause =
            |since: Instant| QUIET.min(SPACING.saturating_sub(since.elapsed())).max(not_before - Instant::now());
        let signal = signals.recv_timeout(behind_since.map_or(Duration::MAX, pause));
        if let Ok(Signal::Written) = signal {
            behind_since.get_or_insert_with(Instant::now);
            continue;
        }
        if behind_since.is_some() {
            let now = service.current();
            let published = now.warehouses.catch_up(&now.folder, false, false);
            let failure = published.err().inspect(|error| now.settings().warn(error.text()));
            (behind_since, not_before) = (behind_since.filter(|_| failure.is_some()), Instant::now() + SPACING);
        }
        if !matches!(signal, Err(RecvTimeoutError::Timeout)) {
            return;
        }
    }
}
