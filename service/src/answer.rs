//! What a use case gives back.

use std::num::NonZeroUsize;

use ponto_text::{Error, Text, text};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Serialize, JsonSchema)]
pub struct Answer<T> {
    /// The answer as readable text.
    pub result: Text,
    #[serde(flatten)]
    pub fields: T,
}

impl<T: Serialize> Answer<T> {
    pub fn untyped(self) -> Answer<serde_json::Value> {
        Answer { result: self.result, fields: serde_json::json!(self.fields) }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Failure {
    error: Error,
}

impl From<Error> for Answer<Failure> {
    fn from(error: Error) -> Self {
        Self { result: error.text(), fields: Failure { error } }
    }
}

/// Told what is being done, and how much of how much.
pub type OnProgress<'a> = &'a dyn Fn(Text, u64, u64);

/// The name that a value of an enum has in JSON.
pub(crate) fn code_of(value: impl Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().to_owned()
}

/// One page of a list.
#[derive(Clone, Copy)]
pub(crate) struct Page {
    number: usize,
    size: usize,
    pub(crate) total: usize,
}

impl Page {
    pub(crate) fn new(number: NonZeroUsize, size: usize, total: usize) -> Self {
        Self { number: number.get(), size, total }
    }

    pub(crate) fn of<T>(self, all: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        all.into_iter().skip((self.number - 1).saturating_mul(self.size)).take(self.size)
    }

    fn count(self) -> usize {
        self.total.div_ceil(self.size)
    }

    pub(crate) fn has_next(self) -> bool {
        self.number < self.count()
    }

    /// `listing` with the page's number under it, if there are several. `rows_are` is `people`, `requests` or `rows`.
    pub(crate) fn around(self, listing: Text, rows_are: &str) -> Text {
        let (page, pages) = (self.number, self.count());
        match pages {
            _ if page > pages => text!(list_no_such_page, page, pages),
            1 => listing,
            _ => Text::paragraphs([listing, text!(list_page, page, pages, total = self.total, rows_are)]),
        }
    }
}
