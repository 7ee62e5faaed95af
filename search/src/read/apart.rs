//! Reads a PDF in a process of its own. On a damaged one the library may panic, recurse without end or unpack gigabytes, and
//! only a process can be held to a limit and lost without harm.

use std::{
    env,
    io::{self, Read, Write},
    process::{Command, ExitCode, Stdio},
};

use rlimit::Resource;

use super::{Unreadable, pdf};
use crate::block::Block;

/// As the program's only argument.
const ROLE: &str = "--pdf-reader";
const LIMITS: [(Resource, u64); 3] = [(Resource::DATA, 512 << 20), (Resource::CPU, 60), (Resource::CORE, 0)];

pub(super) fn blocks(bytes: &[u8]) -> Result<Vec<Block>, Unreadable> {
    let run = || {
        let mut command = Command::new(env::current_exe()?);
        let mut child = command.arg(ROLE).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let sent = child.stdin.take().map_or(Ok(()), |mut input| input.write_all(bytes));
        child.wait_with_output().and_then(|output| sent.map(|()| output))
    };
    match run().map_err(|_| Unreadable::NoReader)? {
        output if output.status.code().is_none() => Err(Unreadable::TooCostly),
        output => serde_json::from_slice(&output.stdout).unwrap_or(Err(Unreadable::Damaged)),
    }
}

/// For `main` to call first. Nothing, unless the process was started to read a PDF.
pub fn serve_as_pdf_reader() -> Option<ExitCode> {
    env::args_os().skip(1).eq([ROLE]).then(|| {
        for (resource, most) in LIMITS {
            // It fails only where the limit is lower already.
            let _ = resource.set(most, most);
        }
        let mut bytes = Vec::new();
        let read = io::stdin().read_to_end(&mut bytes).map_err(|_| Unreadable::TooCostly);
        let blocks = read.and_then(|_| pdf::blocks(&bytes));
        serde_json::to_writer(io::stdout().lock(), &blocks).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
    })
}
