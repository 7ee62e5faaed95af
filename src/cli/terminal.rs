//! What every command works with.

use std::process::ExitCode;

use ponto_service::{
    Answer, Caller, OnProgress, Service, View,
    actions::{Action, Confirmed, Done, commit},
};
use ponto_text::Result;
use serde::Serialize;

use super::output::Output;

pub(super) struct Terminal {
    pub(super) service: Service,
    pub(super) caller: Caller,
    pub(super) out: Output,
}

impl Terminal {
    /// Prints what a use case reads in the caller's view of the store.
    pub(super) fn show<T: Serialize>(&self, read: impl FnOnce(&View) -> Result<Answer<T>>) -> Result<ExitCode> {
        self.out.print(self.service.folder.view(&self.caller, read)?)
    }

    /// Prints the result of work that may take a while.
    pub(super) fn work<T: Serialize>(&self, work: impl FnOnce(OnProgress) -> Result<Answer<T>>) -> Result<ExitCode> {
        self.out.print(self.out.with_progress(work)?)
    }

    pub(super) fn order(&self, action: Action) -> Result<ExitCode> {
        self.commit(action.ordered(&self.caller)?)
    }

    pub(super) fn commit(&self, confirmed: Confirmed) -> Result<ExitCode> {
        self.work(|progress| {
            let Done { mut answer, needs_publishing } = commit(&self.service, confirmed, progress)?;
            if needs_publishing {
                self.service.warehouses.publish_after_write(&self.service.folder, &mut answer.result)?;
            }
            Ok(answer)
        })
    }
}
