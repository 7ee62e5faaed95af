//! Reads a document in a process of its own. On a damaged or a huge one, a library may panic, recurse without end or take gigabytes.

use std::{process::ExitCode, time::Duration};

use ponto_apart::{Lost, Process};

use super::{FORMATS, Unreadable};
use crate::block::Block;

const ROLE: &str = "--document-reader";
const PATIENCE: Duration = Duration::from_secs(60);
/// About 600 pages.
const MAX_TEXT_BYTES: usize = 2_000_000;

/// `format` is a place in [`FORMATS`].
pub(super) fn blocks(format: usize, bytes: &[u8]) -> Result<Vec<Block>, Unreadable> {
    let mut reader = Process::start(ROLE).map_err(|_| Unreadable::NoReader)?;
    match reader.ask(&[&[format as u8], bytes].concat(), |waited| waited < PATIENCE) {
        Ok(read) => read,
        Err(Lost::Panicked) => Err(Unreadable::Damaged),
        Err(Lost::Killed | Lost::Unwanted) => Err(Unreadable::TooCostly),
    }
}

/// For `main` to call first. Nothing, unless the process was started to read a document.
pub fn serve_as_reader() -> Option<ExitCode> {
    ponto_apart::serve(ROLE, |request| {
        let (format, bytes) = request.split_first().ok_or(Unreadable::Empty)?;
        let blocks = FORMATS[usize::from(*format)].1(bytes)?;
        let is_short = blocks.iter().map(|block| block.text.len()).sum::<usize>() <= MAX_TEXT_BYTES;
        if is_short { Ok(blocks) } else { Err(Unreadable::TooLong) }
    })
}
