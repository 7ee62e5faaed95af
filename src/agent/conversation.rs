//! One question, from its asking to its answer.

use std::time::Instant;

use ponto_service::{Answer, Caller, Via, admin::version_of_the_data, settings::Provider};
use ponto_text::{Result, fail, text};
use serde_json::json;

use super::{
    audience::{Audience, Event, Trace, Turn},
    cache::{Cache, CachedTurn, Key},
    calling::{Calls, longest_silence},
    endpoint::Endpoint,
    history::History,
    toolbox::Toolbox,
};
use crate::mcp::Hub;

const MAX_QUESTION_CHARS: usize = 4000;
/// A model gets this many chances, for each question, to correct a call that names no tool or is not JSON.
const MOST_MALFORMED: u32 = 2;

pub(crate) struct Agent {
    hub: Hub,
    pub(super) endpoint: Endpoint,
    models: Vec<String>,
    cache: Cache,
}

impl Agent {
    pub(crate) fn new(hub: &Hub, provider: Provider) -> Result<Self> {
        Ok(Self::over(hub, Endpoint::live(&provider, longest_silence(hub))?, provider.models))
    }

    pub(super) fn over(hub: &Hub, endpoint: Endpoint, models: Vec<String>) -> Self {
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
        audience: &Audience,
    ) -> Result<Answer<Turn>> {
        if question.trim().is_empty() || question.chars().count() > MAX_QUESTION_CHARS {
            return Err(fail!(InvalidArgument, assistant_bad_question, most = MAX_QUESTION_CHARS));
        }
        let caller = &caller.through(Via::Chat);
        let version = self.hub.with_service(caller, |service, _| version_of_the_data(&service.folder)).await?;
        let key = Key::new(caller, audience.voice.language, version, question, history);
        if let Some(CachedTurn { answer, turn, messages, .. }) = self.cache.get(&key).filter(|_| !skip_cache) {
            turn.calls.iter().for_each(|trace| audience.tell(Event::Called(trace.clone())));
            audience.tell(Event::Text(answer.clone()));
            messages.messages().for_each(|message| history.push(message.clone()));
            return Ok(Answer { result: answer.into(), fields: Turn { cached: true, ..turn } });
        }
        let toolbox = &Toolbox::open(&self.hub, caller, audience).await?;
        history.push(json!({ "role": "user", "content": question }));
        let (mut model, mut calls) = (
            Calls {
                hub: &self.hub,
                endpoint: &self.endpoint,
                models: &self.models,
                caller,
                audience,
                toolbox,
                model: 0,
            },
            Vec::new(),
        );
        let result = self.converse(&mut model, history, &mut calls).await.map_err(|error| {
            history.abandon_turn(&audience.voice.say(&error.message));
            match calls.iter().any(Trace::has_written) {
                true => error.with_hint(text!(assistant_write_is_saved)),
                false => error,
            }
        })?;
        let fields = Turn { model: self.models[model.model].clone(), calls, cached: false };
        let has_read = |trace: &Trace| toolbox.only_reads(&trace.tool) && trace.result.get("error").is_none();
        if !fields.calls.is_empty() && fields.calls.iter().all(has_read) {
            let (answer, turn) = (result.clone(), fields.clone());
            self.cache.put(key, CachedTurn { answer, turn, messages: history.last_turn(), at: Instant::now() });
        }
        Ok(Answer { result: result.into(), fields })
    }

    async fn converse(&self, model: &mut Calls<'_>, history: &mut History, calls: &mut Vec<Trace>) -> Result<String> {
        let (Calls { audience, toolbox, .. }, max_steps) =
            (*model, self.hub.service.latest().settings().agent.max_steps.get());
        let mut malformed = 0;
        for _ in 0..max_steps {
            let reply = model.reply(history).await?;
            // Even a call that looks whole may not be all that was meant.
            if reply.ran_out_of_room() {
                return Err(fail!(ModelFailed, assistant_out_of_room));
            }
            if reply.calls.is_empty() && reply.text.trim().is_empty() {
                return Err(fail!(ModelFailed, assistant_empty_reply));
            }
            malformed +=
                u32::from(reply.calls.iter().any(|call| call.parsed().is_none() || !toolbox.knows(&call.name)));
            if malformed > MOST_MALFORMED {
                return Err(fail!(ModelFailed, assistant_malformed_calls));
            }
            history.push(reply.message());
            if reply.calls.is_empty() {
                return Ok(reply.text);
            }
            for (place, call) in reply.calls.iter().enumerate() {
                let checkpoint = |history: &History, done: usize| {
                    if !toolbox.only_reads(&call.name) {
                        audience.tell(Event::Checkpoint(history.as_if_stopped(&reply.calls[done..])));
                    }
                };
                checkpoint(history, place);
                audience.tell(Event::Calling(call.name.clone()));
                let trace = toolbox.call(call, &audience.voice).await;
                history.push_result(&call.id, trace.result["result"].as_str().unwrap_or_default());
                checkpoint(history, place + 1);
                audience.tell(Event::Called(trace.clone()));
                calls.push(trace);
            }
        }
        Err(fail!(ModelFailed, assistant_too_many_steps, steps = max_steps))
    }
}
