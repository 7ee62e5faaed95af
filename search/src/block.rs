//! What every format is read into: headings, paragraphs and tables.

use serde::{Deserialize, Serialize};

/// From this level down, no format marks a heading as one: it is told by its look.
pub(crate) const UNMARKED: usize = 100;
/// A line that is only bold.
pub(crate) const LABEL: usize = 200;

#[derive(Serialize, Deserialize)]
pub(crate) struct Block {
    pub(crate) kind: BlockKind,
    pub(crate) text: String,
    pub(crate) page: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum BlockKind {
    /// The lower the level, the higher it stands.
    Heading(usize),
    Paragraph,
    Table,
    /// A page with no text.
    Blank,
}

impl BlockKind {
    pub(crate) fn with(self, text: impl Into<String>) -> Block {
        Block { kind: self, text: text.into(), page: None }
    }
}
