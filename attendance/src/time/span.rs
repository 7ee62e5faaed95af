//! Hours as someone types them, with no date.

use ponto_text::{Text, quoted, text};
use serde::{Deserialize, Serialize};

use super::{intervals::Interval, time_of_day::Time};

/// From one time on the clock until it next shows another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span(pub Time, pub Time);

impl Span {
    /// `HH:MM-HH:MM`, or `none`.
    pub fn parse(text: &str) -> Result<Option<Self>, Text> {
        match text.split_once('-').map(|(from, to)| (from.parse(), to.parse())) {
            Some((Ok(from), Ok(to))) => Ok(Some(Self(from, to))),
            _ if text.trim() == "none" => Ok(None),
            _ => Err(text!(value_not_a_span, typed = quoted(text))),
        }
    }

    pub(crate) fn minutes(self) -> Interval {
        (self.0.minutes(), self.1.following(Time(self.0.0 + 1)).minutes())
    }
}

impl std::fmt::Display for Span {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        span.to_string().into()
    }
}
