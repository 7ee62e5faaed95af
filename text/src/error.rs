//! The one failure.

use std::{fmt, io, path::Path, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    text::{Text, Variables},
    voice::Voice,
};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kind of a failure. Programs branch on it, so a name never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    AlreadyDecided,
    AmbiguousPerson,
    Cancelled,
    CheckFailed,
    ConfirmationVoid,
    Forbidden,
    HoldExpired,
    InvalidArgument,
    InvalidConfig,
    InvalidFile,
    Internal,
    IoFailed,
    LimitReached,
    MixedData,
    ModelFailed,
    ModelUnavailable,
    MonthClosed,
    NoData,
    NotConfirmed,
    NotFound,
    OutOfOrder,
    QueryFailed,
    QueryRejected,
    ReasonRequired,
    StoreFailed,
    Unauthorized,
    WarehouseUnavailable,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Error {
    pub code: Code,
    /// What went wrong.
    pub message: Text,
    /// What to do next.
    pub hint: Text,
    /// Of a table that Ponto could not read: its columns, and the likeliest mapping. Only a load's own failure has it, so no tool's
    /// schema does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub table: Option<Box<serde_json::Value>>,
    /// Boxed, so that the pointer is thin and every `Result` stays small.
    #[serde(skip)]
    cause: Option<Arc<Box<dyn std::error::Error + Send + Sync>>>,
}

impl Error {
    /// For a message whose hint varies. Otherwise use [`fail!`](crate::fail).
    pub fn new(code: Code, message: Text, hint: Text) -> Self {
        Self { code, message, hint, table: None, cause: None }
    }

    #[doc(hidden)]
    pub fn of_message(code: Code, key: &'static str, variables: Variables) -> Self {
        let hint = Text::Message { key: format!("{key}.hint").into(), variables: variables.clone() };
        Self::new(code, Text::message(key, variables), hint)
    }

    /// Keeps what led to it, for the log.
    pub fn caused_by(self, cause: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self { cause: Some(Arc::new(Box::new(cause))), ..self }
    }

    pub fn with_hint(self, hint: Text) -> Self {
        Self { hint, ..self }
    }

    pub fn with_table(self, table: serde_json::Value) -> Self {
        Self { table: Some(Box::new(table)), ..self }
    }

    /// The same failure, said as part of a larger one.
    pub fn reworded(self, reword: impl FnOnce(Text) -> Text) -> Self {
        Self { message: reword(self.message), ..self }
    }

    /// For `map_err`: `fs::read(path).map_err(Error::io("read", path))`. An action starts with a verb of `io_failed` in `pt/`.
    pub fn io<E: Into<io::Error>>(action: &'static str, path: &Path) -> impl Fn(E) -> Self {
        move |cause| {
            let cause: io::Error = cause.into();
            let kind = format!("{:?}", cause.kind());
            let verb = action.split(' ').next();
            crate::fail!(IoFailed, io_failed, english = action, verb, path, kind, reason = &cause).caused_by(cause)
        }
    }

    /// A fault of Ponto's own, which no input should cause.
    pub fn internal(cause: impl fmt::Display) -> Self {
        crate::fail!(Internal, internal_error, english = cause.to_string())
    }

    /// The message, and then the hint.
    pub fn text(&self) -> Text {
        Text::join(" ", [self.message.clone(), self.hint.clone()])
    }
}

/// In English, for a log or a test. A person reads [`Error::text`] in their own [`Voice`].
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Voice::default().say(&self.text()))
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.cause.as_deref().map(|cause| &**cause as _)
    }
}

impl From<&io::Error> for Text {
    fn from(cause: &io::Error) -> Self {
        crate::text!(io_reason, kind = format!("{:?}", cause.kind()), english = cause.to_string())
    }
}
