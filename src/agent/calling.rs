//! Getting one reply, whatever stands in the way: a limit, a busy server, a model that is down, a full context.

use std::time::Duration;

use ponto_service::{Caller, admin::count_model_call};
use ponto_text::{Result, fail, text};
use reqwest::StatusCode;
use serde_json::{Value, json};

use super::{
    audience::{Audience, Event},
    endpoint::{Endpoint, Fault},
    history::History,
    reply::Reply,
    toolbox::Toolbox,
};
use crate::mcp::Hub;

const LONGEST_WAIT: Duration = Duration::from_secs(60);
const MOST_WAITS: u32 = 2;

/// One question's calls to the model.
#[derive(Clone, Copy)]
pub(super) struct Calls<'a> {
    pub(super) hub: &'a Hub,
    pub(super) endpoint: &'a Endpoint,
    pub(super) models: &'a [String],
    pub(super) caller: &'a Caller,
    pub(super) audience: &'a Audience,
    pub(super) toolbox: &'a Toolbox,
    /// Its place in the chain. One that has failed is not tried again for this question.
    pub(super) model: usize,
}

pub(super) fn longest_silence(hub: &Hub) -> Duration {
    Duration::from_secs(hub.service.latest().settings().agent.timeout_seconds.get().into())
}

impl Calls<'_> {
    pub(super) async fn reply(&mut self, history: &mut History) -> Result<Reply> {
        let (Self { hub, endpoint, models, .. }, mut waits) = (*self, 0);
        while history.is_too_long() && self.shorten(history) {}
        loop {
            hub.with_service(self.caller, |service, caller| count_model_call(&service.folder, caller)).await?;
            let endpoint = endpoint.with_time_limit(longest_silence(hub))?;
            let (model, on_text) = (&models[self.model], |text: &str| self.audience.tell(Event::Text(text.to_owned())));
            let fault = match endpoint.complete(self.request(history), on_text).await {
                Ok(reply) => return Ok(reply),
                Err(fault) => fault,
            };
            let unavailable = |is_the_key| {
                fail!(
                    ModelUnavailable,
                    assistant_model_failed,
                    model,
                    host = &endpoint.host,
                    fault = &fault,
                    is_the_key
                )
            };
            match &fault {
                _ if fault.is_full_context() => {
                    if !self.shorten(history) {
                        return Err(fail!(ModelFailed, assistant_question_too_long, model));
                    }
                }
                // Part of it has been shown, so another model's would garble it.
                Fault::Cut(fault) => return Err(fail!(ModelUnavailable, assistant_reply_cut, model, fault)),
                Fault::Refused { status: StatusCode::UNAUTHORIZED, .. } => return Err(unavailable(true)),
                _ if let Some(pause) =
                    fault.pause(waits).filter(|pause| *pause <= LONGEST_WAIT && waits < MOST_WAITS) =>
                {
                    let seconds = pause.as_secs_f64().ceil() as u64;
                    self.audience.tell(Event::Notice(text!(assistant_model_is_busy, model, seconds)));
                    tokio::time::sleep(pause).await;
                    waits += 1;
                }
                _ => {
                    let next = models.get(self.model + 1).ok_or_else(|| unavailable(false))?;
                    self.audience.tell(Event::Notice(text!(assistant_trying_next, model, fault = &fault, next)));
                    (self.model, waits) = (self.model + 1, 0);
                }
            }
        }
    }

    /// With no `tool_choice`, which some servers ignore, and no `temperature`, which some models refuse.
    fn request(&self, history: &History) -> Value {
        let system = json!({ "role": "system", "content": format!("{}\n{}", include_str!("prompt.txt"), self.toolbox.instructions()) });
        let messages: Vec<&Value> = [&system].into_iter().chain(history.messages()).collect();
        json!({ "model": self.models[self.model], "stream": true, "messages": messages, "tools": self.toolbox.functions() })
    }

    fn shorten(&self, history: &mut History) -> bool {
        history.shorten().then(|| self.audience.tell(Event::Notice(text!(assistant_forgets)))).is_some()
    }
}
