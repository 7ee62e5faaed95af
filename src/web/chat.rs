//! The assistant, on the page. The browser keeps the conversation, and each answer is a stream of events.

use std::{convert::Infallible, sync::Arc};

use axum::{
    Json,
    response::{
        IntoResponse,
        sse::{self, KeepAlive, Sse},
    },
};
use pulldown_cmark::{Options, Parser, Tag, TagEnd};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{State, cards::Pending, sign_in::Visitor};
use crate::agent::{Card, Event, Front, History};

#[derive(Deserialize)]
pub(super) struct Question {
    question: String,
    #[serde(default)]
    history: History,
    #[serde(default)]
    fresh: bool,
}

pub(super) async fn ask(web: State, Visitor(caller): Visitor, Json(asked): Json<Question>) -> impl IntoResponse {
    let (Question { question, mut history, fresh }, (sender, mut events)) = (asked, mpsc::unbounded_channel::<Value>());
    let (server, owner, out) = (Arc::clone(&web), caller.clone(), sender.downgrade());
    let on_event = Arc::new(move |event| {
        let event = match event {
            Event::Text(text) => json!({ "text": text }),
            Event::Calling(tool) => json!({ "calling": tool }),
            Event::Called(trace) => json!({ "called": trace }),
            Event::Checkpoint(history) => json!({ "history": history }),
            Event::Notice(notice) => json!({ "notice": notice }),
            Event::Card(Card { preview, effect, answer }) => {
                json!({ "card": server.card(&owner, &preview, &effect, Pending::Question(answer)) })
            }
        };
        out.upgrade().map(|sender| sender.send(event));
    });
    tokio::spawn(async move {
        let front = Front { on_event, can_ask: true };
        let asking = async {
            web.agent.as_ref().map_err(Clone::clone)?.ask(&caller, &mut history, &question, fresh, &front).await
        };
        let end = tokio::select! {
            answer = asking => match answer {
                Ok(answer) => json!({ "html": safe_html(&answer.result), "cached": answer.fields.cached }),
                Err(error) => json!({ "error": error }),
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
