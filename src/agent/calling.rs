//! Getting one reply, whatever stands in the way: a limit, a busy server, a model that is down, a full context.

use std::time::Duration;

use ponto_error::{Code, Error, Result};
use reqwest::StatusCode;
use serde_json::{Value, json};

use super::{Agent, Event, Front, History, endpoint::Fault, reply::Reply, toolbox::Toolbox};
use crate::app::Caller;

const LONGEST_WAIT: Duration = Duration::from_secs(60);
const MOST_WAITS: u32 = 2;

/// One question's calls to the model.
#[derive(Clone, Copy)]
pub(super) struct Calls<'a> {
    pub(super) agent: &'a Agent,
    pub(super) caller: &'a Caller,
    pub(super) front: &'a Front,
    pub(super) toolbox: &'a Toolbox,
    /// Its place in the chain. One that has failed is not tried again for this question.
    pub(super) model: usize,
}

impl Calls<'_> {
    pub(super) async fn reply(&mut self, history: &mut History) -> Result<Reply> {
        let (Agent { hub, endpoint, models, .. }, mut waits) = (self.agent, 0);
        while history.is_too_long() && self.shorten(history) {}
        loop {
            hub.with_app(self.caller, |app, caller| app.count_model_call(caller)).await?;
            let endpoint = endpoint.with_time_limit(super::longest_silence(hub))?;
            let (model, on_text) = (&models[self.model], |text: &str| self.front.tell(Event::Text(text.to_owned())));
            let fault = match endpoint.complete(self.request(history), on_text).await {
                Ok(reply) => return Ok(reply),
                Err(fault) => fault,
            };
            let unavailable = |hint| {
                Error::new(Code::ModelUnavailable, format!("{model} at {} failed: {fault}.", endpoint.host), hint)
            };
            match &fault {
                _ if fault.is_full_context() => {
                    if !self.shorten(history) {
                        let message =
                            format!("This question, with its tools and their results, is too long for {model}.");
                        return Err(Error::new(
                            Code::ModelFailed,
                            message,
                            "Ask for less, or give the model a larger context.",
                        ));
                    }
                }
                // Part of it has been shown, so another model's would garble it.
                Fault::Cut(cause) => {
                    let message = format!("The reply of {model} was cut off: {cause}.");
                    return Err(Error::new(Code::ModelUnavailable, message, "Ask again."));
                }
                Fault::Refused { status: StatusCode::UNAUTHORIZED, .. } => {
                    return Err(unavailable("Check OPENAI_API_KEY."));
                }
                Fault::Refused { retry_after: Some(pause), .. } if *pause <= LONGEST_WAIT && waits < MOST_WAITS => {
                    self.front
                        .tell(Event::Notice(format!("{model} is busy. Waiting {:.0} s.", pause.as_secs_f64().ceil())));
                    tokio::time::sleep(*pause).await;
                    waits += 1;
                }
                _ => {
                    let hint = "Try later, or check OPENAI_BASE_URL and PONTO_MODEL.";
                    let next = models.get(self.model + 1).ok_or_else(|| unavailable(hint))?;
                    self.front.tell(Event::Notice(format!("{model} failed: {fault}. Trying {next}.")));
                    (self.model, waits) = (self.model + 1, 0);
                }
            }
        }
    }

    /// With no `tool_choice`, which some servers ignore, and no `temperature`, which some models refuse.
    fn request(&self, history: &History) -> Value {
        let system = json!({ "role": "system", "content": format!("{}\n{}", include_str!("prompt.txt"), self.toolbox.instructions()) });
        let messages: Vec<&Value> = [&system].into_iter().chain(history.messages()).collect();
        json!({ "model": self.agent.models[self.model], "stream": true, "messages": messages, "tools": self.toolbox.functions() })
    }

    fn shorten(&self, history: &mut History) -> bool {
        let notice = "The conversation is too long for the model, which forgets its oldest part.";
        history.shorten().then(|| self.front.tell(Event::Notice(notice.to_owned()))).is_some()
    }
}
