//! What a process's sessions share, whether they come by standard input, by HTTP or from its own assistant.

use std::{sync::Arc, thread};

use ponto_error::{Code, Error, Result, quoted};
use rmcp::model::JsonObject;
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use super::{
    Confirm, Server, Waiting,
    arguments::Call,
    publisher::Publisher,
    tools::{TOOLS, Tool, Work},
};
use crate::app::{Action, Answer, App, Caller, Consent, LiveApp, Proposal, Written};

#[derive(Clone)]
pub(crate) struct Hub {
    pub(crate) app: Arc<LiveApp>,
    publisher: Publisher,
    /// The previews that stateless clients have been asked about.
    pub(super) asked: Arc<Waiting<Proposal>>,
}

pub(crate) enum Called {
    Read(Value),
    /// Nothing is checked or done yet.
    Write(Action),
}

impl Hub {
    /// Ends when `work` does, and all that was written is published.
    pub(crate) fn run<T>(app: App, work: impl AsyncFnOnce(Self) -> Result<T>) -> Result<T> {
        let app = Arc::new(LiveApp::new(app));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::internal)?;
        thread::scope(|scope| {
            let (publisher, publish) = Publisher::new(&app);
            scope.spawn(publish);
            let hub = Self { app: Arc::clone(&app), publisher: publisher.clone(), asked: Arc::default() };
            let outcome = runtime.block_on(work(hub));
            // A read of standard input cannot be cancelled, and would keep the process alive.
            runtime.shutdown_background();
            publisher.stop();
            outcome
        })
    }

    pub(crate) fn server(&self, caller: Caller, confirm: Confirm) -> Server {
        Server { hub: self.clone(), caller, confirm }
    }

    /// The use cases block, so they run off the thread that speaks the protocols.
    pub(crate) async fn with_app<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&App, &Caller) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (app, caller) = (Arc::clone(&self.app), caller.clone());
        tokio::task::spawn_blocking(move || work(&*app.current()?, &caller)).await.map_err(Error::internal)?
    }

    pub(crate) async fn call(
        &self,
        caller: &Caller,
        name: &str,
        arguments: JsonObject,
        cancel: CancellationToken,
    ) -> Result<Called> {
        match tool(name)?.work {
            Work::Read(read) => {
                let work = move |app: &App, caller: &Caller| read(Call { app, caller, cancel: &cancel }, arguments);
                self.with_app(caller, work).await.map(Called::Read)
            }
            Work::Write(action) => action(arguments).map(Called::Write),
        }
    }

    pub(crate) async fn commit(
        &self,
        caller: &Caller,
        proposal: Proposal,
        consent: Consent,
    ) -> Result<Answer<Written>> {
        // The publisher is woken by the thread that writes, which goes on even if the client has gone.
        let publisher = self.publisher.clone();
        self.with_app(caller, move |app, caller| {
            let written = app.commit(proposal.confirmed(consent, caller))?;
            if written.fields.changed_figures() {
                publisher.wake();
            }
            Ok(written)
        })
        .await
    }
}

pub(super) fn tool(name: &str) -> Result<&'static Tool> {
    TOOLS.iter().find(|tool| tool.name == name).ok_or_else(|| {
        let known = TOOLS.iter().map(|tool| tool.name).collect::<Vec<_>>().join(", ");
        Error::new(
            Code::InvalidArgument,
            format!("There is no tool {}.", quoted(name)),
            format!("The tools are: {known}."),
        )
    })
}
