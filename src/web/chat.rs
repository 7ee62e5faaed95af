//! The assistant, on the page. The browser keeps the conversation, and each answer is a stream of events.

use std::{convert::Infallible, sync::Arc};

use axum::{
    Extension, Json,
    response::{
        IntoResponse,
        sse::{self, KeepAlive, Sse},
    },
};
use ponto_text::Voice;
use pulldown_cmark::{Options, Parser, Tag, TagEnd};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{pending::Pending, sign_in::Visitor, state::State};
use crate::agent::{Audience, Card, Event, History};

#[derive(Deserialize)]
pub(super) struct Question {
    question: String,
    #[serde(default)]
    history: History,
    #[serde(default)]
    fresh: bool,
}

pub(super) async fn ask(
    web: State,
    Visitor(caller): Visitor,
    Extension(voice): Extension<Voice>,
    Json(asked): Json<Question>,
) -> impl IntoResponse {
    let (Question { question, mut history, fresh }, (sender, mut events)) = (asked, mpsc::unbounded_channel::<Value>());
    let (server, owner, out, said_by) = (Arc::clone(&web), caller.clone(), sender.downgrade(), voice.clone());
    let on_event = Arc::new(move |event| {
        let event = match event {
            Event::Text(text) => json!({ "text": text }),
            Event::Calling(tool) => json!({ "calling": tool }),
            Event::Called(trace) => json!({ "called": trace }),
            Event::Checkpoint(history) => json!({ "history": history }),
            Event::Notice(notice) => json!({ "notice": said_by.say(&notice) }),
            Event::Card(Card { preview, effect, answer }) => {
                json!({ "card": { "token": server.keep(&owner, Pending::Question(answer)), "preview": preview, "effect": effect } })
            }
        };
        out.upgrade().map(|sender| sender.send(event));
    });
    tokio::spawn(async move {
        let audience = Audience { on_event, can_ask: true, voice };
        let asking = async {
            web.agent.as_ref().map_err(Clone::clone)?.ask(&caller, &mut history, &question, fresh, &audience).await
        };
        let end = tokio::select! {
            answer = asking => match answer {
                Ok(answer) => json!({ "html": safe_html(&audience.voice.say(&answer.result)), "cached": answer.fields.cached }),
                Err(error) => json!({ "error": audience.voice.json(&error) }),
            },
            () = sender.closed() => return,
            () = web.stopping.cancelled() => return,
        };
        let _ = sender.send(json!({ "end": end, "history": history }));
    });
    let events = futures_util::stream::poll_fn(move |context| {
        events
            .poll_recv(context)
            .map(|next| next.map(|event| Ok::<_, Infallible>(sse::Event::default().data(event.to_string()))))
    });
    // Without that header, nginx holds the stream back until it ends.
    ([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default()))
}

/// Markup in a model's words stays text. A link or a picture could carry data to another site, so only its words are kept.
fn safe_html(markdown: &str) -> String {
    use pulldown_cmark::Event::{End, HardBreak, Html, InlineHtml, SoftBreak, Start, Text};
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).filter_map(|event| match event {
        Html(text) | InlineHtml(text) => Some(Text(text)),
        Start(Tag::Link { .. } | Tag::Image { .. }) | End(TagEnd::Link | TagEnd::Image) => None,
        // Its alignment would be an inline style, which the page's policy refuses.
        Start(Tag::Table(_)) => Some(Start(Tag::Table(Vec::new()))),
        SoftBreak => Some(HardBreak),
        other => Some(other),
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}
