//! The assistant: a language model in a loop with Ponto's own MCP server, of which it is a client like any other.

mod cache;
mod calling;
mod endpoint;
pub(crate) mod evaluation;
mod history;
mod reply;
mod toolbox;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

pub(crate) use history::History;
use ponto_error::{Code, Error, Result};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::oneshot;
pub(crate) use toolbox::Trace;

use self::{
    cache::{Cache, Kept, Key},
    calling::Calls,
    endpoint::Endpoint,
    toolbox::Toolbox,
};
use crate::{
    app::{Answer, Caller, Via},
    mcp::Hub,
    settings::Provider,
};

const MAX_QUESTION_CHARS: usize = 4000;
/// A model gets this many chances, for each question, to correct a call that names no tool or is not JSON.
const MOST_MALFORMED: u32 = 2;

pub(crate) struct Agent {
    hub: Hub,
    endpoint: Endpoint,
    models: Vec<String>,
    cache: Cache,
}

/// Whoever shows a conversation to its user.
#[derive(Clone)]
pub(crate) struct Front {
    pub(crate) on_event: Arc<dyn Fn(Event) + Send + Sync>,
    /// If not, no card is shown, and a write waits for `ponto confirm`.
    pub(crate) can_ask: bool,
}

pub(crate) enum Event {
    /// The next piece of the model's words.
    Text(String),
    Calling(String),
    Called(Trace),
    Card(Card),
    /// What to remember if the user stops the turn from here on, so that no write is forgotten.
    Checkpoint(History),
    /// Ponto's own words.
    Notice(String),
}

/// The server's preview of a write. To drop it is to say no.
pub(crate) struct Card {
    pub(crate) preview: String,
    pub(crate) effect: Value,
    pub(crate) answer: oneshot::Sender<bool>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Turn {
    /// The one that answered.
    model: String,
    calls: Vec<Trace>,
    pub(crate) cached: bool,
}

impl Front {
    fn tell(&self, event: Event) {
        (self.on_event)(event);
    }
}

fn failed(message: impl Into<String>, hint: &str) -> Error {
    Error::new(Code::ModelFailed, message, hint)
}

fn longest_silence(hub: &Hub) -> Duration {
    Duration::from_secs(hub.app.latest().settings.agent.timeout_seconds.get().into())
}

impl Agent {
    pub(crate) fn new(hub: &Hub, provider: Provider) -> Result<Self> {
        Ok(Self::over(hub, Endpoint::live(&provider, longest_silence(hub))?, provider.models))
    }

    fn over(hub: &Hub, endpoint: Endpoint, models: Vec<String>) -> Self {
        Self { hub: hub.clone(), endpoint, models, cache: Cache::default() }
    }

    /// Where questions and results are sent.
    pub(crate) fn describe(&self) -> String {
        format!("{} ({})", self.models.join(", "), self.endpoint.host)
    }

    /// Whether it succeeds or not, `history` is left fit for the next question.
    pub(crate) async fn ask(
        &self,
        caller: &Caller,
        history: &mut History,
        question: &str,
        skip_cache: bool,
        front: &Front,
    ) -> Result<Answer<Turn>> {
        if question.trim().is_empty() || question.chars().count() > MAX_QUESTION_CHARS {
            let message = format!("The question is blank, or over {MAX_QUESTION_CHARS} characters.");
            return Err(Error::new(Code::InvalidArgument, message, "Ask it in a few sentences."));
        }
        let caller = &caller.through(Via::Chat);
        let key = Key::new(caller, self.hub.with_app(caller, |app, _| app.version()).await?, question, history);
        if let Some(Kept { answer, turn, messages, .. }) = self.cache.get(&key).filter(|_| !skip_cache) {
            turn.calls.iter().for_each(|trace| front.tell(Event::Called(trace.clone())));
            front.tell(Event::Text(answer.clone()));
            messages.messages().for_each(|message| history.push(message.clone()));
            return Ok(Answer { result: answer, fields: Turn { cached: true, ..turn } });
        }
        let toolbox = &Toolbox::open(&self.hub, caller, front).await?;
        history.push(json!({ "role": "user", "content": question }));
        let (mut model, mut calls) = (Calls { agent: self, caller, front, toolbox, model: 0 }, Vec::new());
        let result = self.converse(&mut model, history, &mut calls).await.map_err(|error| {
            history.abandon_turn(&error.message);
            match calls.iter().any(Trace::has_written) {
                true => Error { hint: "What was confirmed is saved: do not ask for it again.".to_owned(), ..error },
                false => error,
            }
        })?;
        let fields = Turn { model: self.models[model.model].clone(), calls, cached: false };
        let has_read = |trace: &Trace| toolbox.only_reads(&trace.tool) && trace.result.get("error").is_none();
        if !fields.calls.is_empty() && fields.calls.iter().all(has_read) {
            let (answer, turn) = (result.clone(), fields.clone());
            self.cache.put(key, Kept { answer, turn, messages: history.last_turn(), at: Instant::now() });
        }
        Ok(Answer { result, fields })
    }

    async fn converse(&self, model: &mut Calls<'_>, history: &mut History, calls: &mut Vec<Trace>) -> Result<String> {
        let (Calls { front, toolbox, .. }, max_steps) = (*model, self.hub.app.latest().settings.agent.max_steps.get());
        let mut malformed = 0;
        for _ in 0..max_steps {
            let reply = model.reply(history).await?;
            // Even a call that looks whole may not be all that was meant.
            if reply.ran_out_of_room() {
                let message = "The model's reply was cut off at its length limit, and no call in it was run.";
                return Err(failed(message, "Ask for less, or give the model a larger context."));
            }
            if reply.calls.is_empty() && reply.text.trim().is_empty() {
                return Err(failed("The model's reply was empty.", "Ask again, in other words."));
            }
            malformed +=
                u32::from(reply.calls.iter().any(|call| call.parsed().is_none() || !toolbox.knows(&call.name)));
            if malformed > MOST_MALFORMED {
                return Err(failed(
                    "The model keeps making malformed tool calls.",
                    "Ask again, or use a model that is better with tools.",
                ));
            }
            history.push(reply.message());
            if reply.calls.is_empty() {
                return Ok(reply.text);
            }
            for (place, call) in reply.calls.iter().enumerate() {
                let checkpoint = |history: &History, done: usize| {
                    if !toolbox.only_reads(&call.name) {
                        front.tell(Event::Checkpoint(history.as_if_stopped(&reply.calls[done..])));
                    }
                };
                checkpoint(history, place);
                front.tell(Event::Calling(call.name.clone()));
                let trace = toolbox.call(call).await;
                history.push_result(&call.id, trace.result["result"].as_str().unwrap_or_default());
                checkpoint(history, place + 1);
                front.tell(Event::Called(trace.clone()));
                calls.push(trace);
            }
        }
        Err(failed(
            format!("The model took {max_steps} steps and did not answer."),
            "Ask one thing at a time, or raise max_steps under [agent] in ponto.toml.",
        ))
    }
}
