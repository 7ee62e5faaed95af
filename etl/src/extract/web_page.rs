//! The tables of a web page, which many systems save as their "Excel".

use std::cell::RefCell;

use html5ever::tokenizer::{BufferQueue, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer, states::RawKind};

pub(super) fn is_web_page(head: &[u8]) -> bool {
    let start = head.trim_ascii_start().iter().take(9).map(u8::to_ascii_lowercase).collect::<Vec<_>>();
    ["<!doctype", "<html", "<head", "<meta", "<style", "<body", "<div", "<table", "<?xml"]
        .iter()
        .any(|it| start.starts_with(it.as_bytes()))
}

/// Each cell of all its tables, after its row and column. It builds no tree, so no nesting can slow it.
pub(super) fn cells(page: &str) -> Vec<((u32, u32), String)> {
    let (input, tokenizer) = (BufferQueue::default(), Tokenizer::new(Sink::default(), Default::default()));
    input.push_back(page.into());
    let _ = tokenizer.feed(&input);
    tokenizer.end();
    tokenizer.sink.0.take().all
}

#[derive(Default)]
struct Sink(RefCell<Cells>);

#[derive(Default)]
struct Cells {
    all: Vec<((u32, u32), String)>,
    /// How many rows have started, and the next cell's column.
    next: (u32, u32),
    /// Whether the last cell still takes text.
    is_open: bool,
}

impl TokenSink for Sink {
    type Handle = ();

    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        let Cells { all, next, is_open } = &mut *self.0.borrow_mut();
        let mut text = "";
        match &token {
            Token::CharacterTokens(characters) => text = characters,
            Token::TagToken(tag) => match (&*tag.name, tag.kind) {
                ("script" | "style", TagKind::StartTag) => {
                    *is_open = false;
                    return TokenSinkResult::RawData(RawKind::Rawtext);
                }
                ("td" | "th", TagKind::StartTag) => {
                    let span =
                        tag.attrs.iter().find(|it| &*it.name.local == "colspan").and_then(|it| it.value.parse().ok());
                    all.push(((next.0.saturating_sub(1), next.1), String::new()));
                    (next.1, *is_open) = (next.1.saturating_add(span.unwrap_or(1).max(1)), true);
                }
                ("tr", TagKind::StartTag) => (*next, *is_open) = ((next.0 + 1, 0), false),
                ("td" | "th" | "tr" | "table", _) => *is_open = false,
                ("br" | "p" | "div", _) => text = " ",
                _ => {}
            },
            _ => {}
        }
        all.last_mut().filter(|_| *is_open).into_iter().for_each(|(_, cell)| cell.push_str(text));
        TokenSinkResult::Continue
    }
}
