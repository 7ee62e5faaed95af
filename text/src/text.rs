//! What is to be said, before it is in any language.

use std::{
    borrow::Cow,
    path::{Path, PathBuf},
};

use chrono::{DateTime, Local, NaiveDate, NaiveDateTime, NaiveTime, Utc};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

pub(crate) type Variables = Box<[(Cow<'static, str>, Text)]>;

/// In JSON it is an object whose first key starts with `@`, which [`Voice::json`](crate::Voice::json) replaces with words. Stores
/// keep some in that form, so these names are part of their format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Text {
    /// The same in every language: a name, a path, a code, or a user's own words.
    Plain(String),
    Number(i64),
    Message {
        #[serde(rename = "@")]
        key: Cow<'static, str>,
        #[serde(rename = "with", default, skip_serializing_if = "<[_]>::is_empty")]
        variables: Variables,
    },
    Minutes {
        #[serde(rename = "@minutes")]
        minutes: i32,
    },
    Decimal {
        #[serde(rename = "@decimal")]
        digits: String,
    },
    Date {
        #[serde(rename = "@date")]
        at: NaiveDateTime,
        form: DateForm,
    },
    Joined {
        #[serde(rename = "@join")]
        separator: Cow<'static, str>,
        parts: Box<[Text]>,
    },
    /// Its first row has the headings.
    Table {
        #[serde(rename = "@table")]
        rows: Vec<Vec<Text>>,
    },
    /// As [`Text::pack`] gave it. It is unpacked only if it is said.
    Packed {
        #[serde(rename = "@packed")]
        line: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DateForm {
    Day,
    Month,
    /// With no year.
    Short,
    WithWeekday,
    WithMinutes,
    WithSeconds,
    TimeAlone,
}

impl Text {
    #[doc(hidden)]
    pub fn message(key: &'static str, variables: Variables) -> Self {
        Self::Message { key: key.into(), variables }
    }

    /// A length of time: 485 in English, and 8h05 in Portuguese.
    pub fn minutes(minutes: i32) -> Self {
        Self::Minutes { minutes }
    }

    /// A number with a point, as English has it.
    pub fn decimal(digits: impl ToString) -> Self {
        Self::Decimal { digits: digits.to_string() }
    }

    pub fn date(date: NaiveDate, form: DateForm) -> Self {
        Self::Date { at: date.and_time(NaiveTime::MIN), form }
    }

    /// On this machine's clock.
    pub fn moment(at: DateTime<Utc>, form: DateForm) -> Self {
        Self::Date { at: at.with_timezone(&Local).naive_local(), form }
    }

    /// Parts that are empty are left out.
    pub fn join<T: Into<Self>>(separator: &'static str, parts: impl IntoIterator<Item = T>) -> Self {
        let parts = parts.into_iter().map(Into::into).filter(|part| !part.is_empty()).collect();
        Self::Joined { separator: separator.into(), parts }
    }

    pub fn lines<T: Into<Self>>(lines: impl IntoIterator<Item = T>) -> Self {
        Self::join("\n", lines)
    }

    pub fn paragraphs<T: Into<Self>>(paragraphs: impl IntoIterator<Item = T>) -> Self {
        Self::join("\n\n", paragraphs)
    }

    pub fn table<T: Into<Self>>(
        headings: impl IntoIterator<Item = T>,
        rows: impl IntoIterator<Item = Vec<Self>>,
    ) -> Self {
        Self::Table { rows: [headings.into_iter().map(Into::into).collect()].into_iter().chain(rows).collect() }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Plain(text) => text.is_empty(),
            Self::Joined { parts, .. } => parts.is_empty(),
            _ => false,
        }
    }

    /// As one line, to be stored.
    pub fn pack(&self) -> String {
        match self {
            Self::Packed { line } => line.clone(),
            other => serde_json::to_string(other).unwrap_or_default(),
        }
    }

    /// A line that was stored as words is said as it is.
    pub fn packed(line: impl Into<String>) -> Self {
        Self::Packed { line: line.into() }
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

/// By the time that anyone sees it, it is a string.
impl JsonSchema for Text {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        String::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}

macro_rules! texts_from {
    ($($($from:ty),+ => |$it:ident| $text:expr;)*) => {$($(
        impl From<$from> for Text {
            fn from($it: $from) -> Self {
                $text
            }
        }
    )+)*};
}

texts_from! {
    String => |text| Self::Plain(text);
    i64 => |number| Self::Number(number);
    &str, &String, Cow<'_, str>, char => |text| Self::Plain(text.into());
    &Path, &PathBuf => |path| Self::Plain(path.display().to_string());
    u8, u16, u32, i32 => |number| Self::Number(number.into());
    usize, u64 => |number| Self::Number(number.try_into().unwrap_or(i64::MAX));
    f64 => |number| Self::decimal(number);
    // For a selector's `[yes]` and `[no]`.
    bool => |is_so| Self::Plain(if is_so { "yes" } else { "no" }.to_owned());
    NaiveDate => |date| Self::date(date, DateForm::Day);
    &Text => |text| text.clone();
}

impl<T: Into<Self>> From<Option<T>> for Text {
    fn from(text: Option<T>) -> Self {
        text.map(Into::into).unwrap_or_default()
    }
}

/// Users' text as a message shows it: in quotes, on one line, and cut if it is long.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    let start: String = text.chars().take(SHOWN).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let ellipsis = if text.chars().nth(SHOWN).is_some() { "…" } else { "" };
    format!("\"{start}{ellipsis}\"")
}
