//! One client's session.

use clap::ValueEnum;
use ponto_service::{Caller, Service};
use ponto_text::{Front, Result, Voice};

use super::hub::Hub;

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub(crate) enum Confirm {
    #[default]
    Ask,
    Outside,
    Client,
}

pub(crate) struct Session {
    pub(crate) hub: Hub,
    pub(crate) caller: Caller,
    pub(crate) confirm: Confirm,
    /// With none, that of the settings as they are at each call.
    pub(crate) voice: Option<Voice>,
}

impl Session {
    pub(super) fn voice(&self) -> Voice {
        self.voice.clone().unwrap_or_else(|| self.hub.service.latest().settings().voice(Front::Agent))
    }

    pub(super) async fn with_service<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Service, &Caller) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.hub.with_service(&self.caller, work).await
    }
}
