//! Every sentence that a person reads, and the one failure that every crate returns. Internal to Ponto.
//!
//! The sentences are in `en/` and `pt/`, in Fluent's syntax. Code names one with [`text!`] or [`fail!`], and gets a [`Text`]: a
//! value that is in no language yet. A front turns it into words with its reader's [`Voice`].

mod error;
mod serde_faults;
mod table;
mod text;
mod voice;

pub use error::{Code, Error, Result};
pub use serde_faults::{SerdeFault, carried_text, of_serde};
pub use table::{MAX_CELL_CHARS, as_spreadsheet_text, from_spreadsheet_text};
pub use text::{DateForm, Text, quoted};
pub use voice::{Front, Language, Voice};

/// A struct for each message, with a field for each of its variables.
#[doc(hidden)]
#[allow(non_camel_case_types, reason = "each is named as its message is")]
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// A message of the catalogue: `text!(page_of, page, pages = total / 50)`. It does not compile with a key that is not there, or
/// with other variables than the message has.
#[macro_export]
macro_rules! text {
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::keys::texts::$key { $($name: ()),* };
        $crate::Text::message(stringify!($key), Box::new([$($crate::variable!($name $(= $value)?)),*]))
    }};
}

/// An [`Error`], from its code and a message that has a `.hint`: `fail!(NotFound, no_such_request, id)`.
#[macro_export]
macro_rules! fail {
    ($code:ident, $key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::keys::failures::$key { $($name: ()),* };
        $crate::Error::of_message($crate::Code::$code, stringify!($key), Box::new([$($crate::variable!($name $(= $value)?)),*]))
    }};
}

/// A row of a table, from cells of any kind.
#[macro_export]
macro_rules! cells {
    ($($cell:expr),* $(,)?) => {
        vec![$($crate::Text::from($cell)),*]
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! variable {
    ($name:ident) => {
        $crate::variable!($name = $name)
    };
    ($name:ident = $value:expr) => {
        (stringify!($name).into(), $crate::Text::from($value))
    };
}
