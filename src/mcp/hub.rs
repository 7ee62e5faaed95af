//! What a process's sessions share, whether they come by standard input, by HTTP or from its own assistant.

use std::{sync::Arc, thread};

use ponto_service::{
    Answer, Caller, LiveService, Service,
    actions::{self, Action, Consent, Proposal},
};
use ponto_text::{Error, Result, Voice};
use rmcp::model::JsonObject;
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use super::{
    publisher::Publisher,
    tools::{self, Call, Work},
    waiting::Waiting,
};

#[derive(Clone)]
pub(crate) struct Hub {
    pub(crate) service: Arc<LiveService>,
    publisher: Publisher,
    /// The previews that stateless clients have been asked about.
    pub(super) asked: Arc<Waiting<Proposal>>,
}

pub(crate) enum Called {
    /// Its texts are yet to be said.
    Read(Value),
    /// Nothing is checked or done yet.
    Write(Action),
}

impl Hub {
    /// Ends when `work` does, and all that was written is published.
    pub(crate) fn run<T>(service: Service, work: impl AsyncFnOnce(Self) -> Result<T>) -> Result<T> {
        let service = Arc::new(LiveService::new(service));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::internal)?;
        thread::scope(|scope| {
            let (publisher, publish) = Publisher::new(&service);
            scope.spawn(publish);
            let hub = Self { service: Arc::clone(&service), publisher: publisher.clone(), asked: Arc::default() };
            let outcome = runtime.block_on(work(hub));
            // A read of standard input cannot be cancelled, and would keep the process alive.
            runtime.shutdown_background();
            publisher.stop();
            outcome
        })
    }

    /// The use cases block, so they run off the thread that speaks the protocols.
    pub(crate) async fn with_service<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&Service, &Caller) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (service, caller) = (Arc::clone(&self.service), caller.clone());
        tokio::task::spawn_blocking(move || work(&*service.current()?, &caller)).await.map_err(Error::internal)?
    }

    pub(crate) async fn call(
        &self,
        caller: &Caller,
        voice: Voice,
        name: &str,
        arguments: JsonObject,
        cancel: CancellationToken,
    ) -> Result<Called> {
        match tools::find(name)?.work {
            Work::Read(read) => {
                let work = move |service: &Service, caller: &Caller| {
                    read(Call { service, caller, voice: &voice, cancel: &cancel, is_summary: false }, arguments)
                };
                self.with_service(caller, work).await.map(Called::Read)
            }
            Work::Write(action) => action(arguments).map(Called::Write),
        }
    }

    pub(crate) async fn propose(&self, caller: &Caller, action: Action) -> Result<Proposal> {
        self.with_service(caller, |service, caller| actions::propose(service, caller, action, &|_, _, _| {})).await
    }

    pub(crate) async fn commit(&self, caller: &Caller, proposal: Proposal, consent: Consent) -> Result<Answer<Value>> {
        // The publisher is woken by the thread that writes, which goes on even if the client has gone.
        let publisher = self.publisher.clone();
        self.with_service(caller, move |service, caller| {
            let done = actions::commit(service, proposal.confirmed(consent, caller), &|_, _, _| {})?;
            if done.needs_publishing {
                publisher.wake();
            }
            Ok(done.answer)
        })
        .await
    }
}
