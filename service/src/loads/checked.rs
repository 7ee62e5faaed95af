//! A mending that has been checked.

use ponto_etl::Amendment;
use ponto_text::Text;

pub(super) struct Checked {
    pub(super) step: Step,
    /// Before it is done, and after.
    pub(super) headings: [Text; 2],
    /// The id of the person whom it is about.
    pub(super) subject: Option<String>,
}

pub(super) enum Step {
    /// Each file with its load, and their paths.
    Undo {
        load: i64,
        files: Vec<(i64, u32)>,
        paths: String,
    },
    Amend(Amendment),
}
