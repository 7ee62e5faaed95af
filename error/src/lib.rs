//! The one failure that every crate returns and every front reports. Internal to Ponto.

use std::{fmt, io, path::Path};

use schemars::JsonSchema;
use serde::Serialize;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kind of a failure. Programs branch on it, so a name never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Error {
    pub code: Code,
    /// What went wrong.
    pub message: String,
    /// What to do next.
    pub hint: String,
}

impl Error {
    pub fn new(code: Code, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { code, message: message.into(), hint: hint.into() }
    }

    /// For `map_err`: `fs::read(path).map_err(Error::io("read", path))`.
    pub fn io<E: Into<io::Error>>(action: &str, path: &Path) -> impl Fn(E) -> Self {
        move |cause| {
            let cause: io::Error = cause.into();
            let hint = match cause.kind() {
                io::ErrorKind::StorageFull => "Free some disk space and try again.",
                io::ErrorKind::NotFound => "Check the path.",
                _ => "Check the path and its permissions.",
            };
            Self::new(Code::IoFailed, format!("Cannot {action} {}: {cause}.", path.display()), hint)
        }
    }

    /// A fault of Ponto's own, which no input should cause.
    pub fn internal(cause: impl fmt::Display) -> Self {
        Self::new(Code::Internal, format!("Internal error: {cause}"), "This is a fault in Ponto. Please report it.")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.message, self.hint)
    }
}

impl std::error::Error for Error {}

/// Users' text as a message shows it: in quotes, on one line, and cut if it is long.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    let start: String = text.chars().take(SHOWN).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let ellipsis = if text.chars().nth(SHOWN).is_some() { "…" } else { "" };
    format!("\"{start}{ellipsis}\"")
}
