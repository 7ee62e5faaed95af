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
    lanes::{Lane, Lanes},
    publisher::Publisher,
    tools::{self, Call, Work},
    waiting::Waiting,
};

#[derive(Clone)]
pub(crate) struct Hub {
    pub(crate) service: Arc<LiveService>,
    publisher: Publisher,
    lanes: Arc<Lanes>,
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
            let (lanes, asked) = Default::default();
            let hub = Self { service: Arc::clone(&service), publisher: publisher.clone(), lanes, asked };
            let outcome = runtime.block_on(work(hub));
            // A read of standard input cannot be cancelled, and would keep the process alive.
            runtime.shutdown_background();
            publisher.stop();
            outcome
        })
    }

    /// For work that only reads.
    pub(crate) async fn with_service<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&Service, &Caller) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.in_lane(Lane::Reads, caller, work).await
    }

    /// The use cases block, so they run off the thread that speaks the protocols. Work that is dropped while it waits is never done.
    pub(crate) async fn in_lane<T: Send + 'static>(
        &self,
        lane: Lane,
        caller: &Caller,
        work: impl FnOnce(&Service, &Caller) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (turn, service, caller) = (self.lanes.turn(lane, caller).await?, Arc::clone(&self.service), caller.clone());
        let running = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work(&service.current(), &caller)
        });
        running.await.map_err(Error::internal)?
    }

    /// Dropping it stops its query.
    pub(crate) async fn call(
        &self,
        caller: &Caller,
        voice: Voice,
        name: &str,
        arguments: JsonObject,
    ) -> Result<Called> {
        let tool = tools::find(name)?;
        tools::check_lengths(&arguments)?;
        match tool.work {
            Work::Read(read) => {
                let cancel = CancellationToken::new();
                let _guard = cancel.clone().drop_guard();
                let work = move |service: &Service, caller: &Caller| {
                    read(Call { service, caller, voice: &voice, cancel: &cancel, is_summary: false }, arguments)
                };
                let lane = if tool.name == tools::SQL_TOOL { Lane::Queries } else { Lane::Reads };
                self.in_lane(lane, caller, work).await.map(Called::Read)
            }
            Work::Write(action) => action(arguments).map(Called::Write),
        }
    }

    pub(crate) async fn propose(&self, caller: &Caller, action: Action) -> Result<Proposal> {
        self.with_service(caller, |service, caller| actions::propose(service, caller, action, &|_, _, _| {})).await
    }

    /// After a no.
    pub(crate) async fn drop_held(&self, caller: &Caller, proposal: Proposal) -> Result<()> {
        self.in_lane(Lane::Writes, caller, |service, _| actions::drop_held(&service.folder, proposal)).await
    }

    pub(crate) async fn commit(&self, caller: &Caller, proposal: Proposal, consent: Consent) -> Result<Answer<Value>> {
        // The publisher is woken by the thread that writes, which goes on even if the client has gone.
        let publisher = self.publisher.clone();
        self.in_lane(Lane::Writes, caller, move |service, caller| {
            let done = actions::commit(service, proposal.confirmed(consent, caller), &|_, _, _| {})?;
            if done.needs_publishing {
                publisher.wake();
            }
            Ok(done.answer)
        })
        .await
    }
}
