//! Work that a library cannot be trusted to end, or to do in bounded memory, runs in a copy of this program. Only a process can be
//! held to a limit, and lost without harm. Internal to Ponto.
//!
//! A request is its length and then its bytes. A reply is a line of JSON.

use std::{
    env,
    io::{self, BufRead, BufReader, Read, Write},
    os::unix::process::CommandExt,
    process::{self, Child, ChildStdin, Command, ExitCode, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use rlimit::Resource;
use rustix::process::{Pid, setpriority_pgrp};
use serde::{Serialize, de::DeserializeOwned};

/// Only Linux holds a process to it.
pub const MEMORY_MB: u64 = 512;
/// Parsers and planners recurse. The system counts a stack as memory though little of it is ever used.
const STACK_BYTES: u64 = 64 << 20;
const WATCH_INTERVAL: Duration = Duration::from_millis(10);
/// Work that takes longer gives way to everything else on the machine.
const QUICK: Duration = Duration::from_millis(500);
const LOW_PRIORITY: i32 = 10;

/// It is killed when this is dropped, and ends by itself if its parent does.
pub struct Process {
    child: Child,
    requests: ChildStdin,
    replies: Receiver<io::Result<Vec<u8>>>,
    is_fresh: bool,
}

/// Why there is no reply.
pub enum Lost {
    Unwanted,
    /// By the system, for want of memory or of stack.
    Killed,
    Panicked,
}

impl Process {
    /// `role` is its only argument.
    pub fn start(role: &str) -> io::Result<Self> {
        // This path leads to the running program even after an upgrade has replaced its file.
        let program = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe()? };
        let mut command = Command::new(program);
        // The allocator would claim a gigabyte before the limit is set.
        command.arg0("ponto").arg(role).env("MIMALLOC_ARENA_EAGER_COMMIT", "0").process_group(0);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (requests, output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, replies) = mpsc::channel();
        let process = Self { child, requests, replies, is_fresh: true };
        thread::Builder::new().spawn(move || BufReader::new(output).split(b'\n').try_for_each(|it| sender.send(it)))?;
        Ok(process)
    }

    /// Waits for the reply for as long as it is wanted. `is_wanted` is told how long that has been.
    pub fn ask<T: DeserializeOwned>(
        &mut self,
        request: &[u8],
        is_wanted: impl Fn(Duration) -> bool,
    ) -> Result<T, Lost> {
        let started = Instant::now();
        // If it has ended, the wait says how.
        let _ = [&(request.len() as u64).to_le_bytes(), request].iter().try_for_each(|it| self.requests.write_all(it));
        let line = loop {
            match self.replies.recv_timeout(WATCH_INTERVAL) {
                Err(RecvTimeoutError::Timeout) if !is_wanted(started.elapsed()) => {
                    self.is_fresh = false;
                    return Err(Lost::Unwanted);
                }
                Err(RecvTimeoutError::Timeout) if self.is_fresh && started.elapsed() > QUICK => {
                    self.is_fresh = false;
                    let _ = setpriority_pgrp(Some(Pid::from_child(&self.child)), LOW_PRIORITY);
                }
                Err(RecvTimeoutError::Timeout) => {}
                ended => break ended.ok().and_then(Result::ok).unwrap_or_default(),
            }
        };
        serde_json::from_slice(&line).map_err(|_| {
            let _ = self.child.kill();
            if self.child.wait().is_ok_and(|status| status.code().is_some()) { Lost::Panicked } else { Lost::Killed }
        })
    }

    /// Whether it may be asked again. One that has been slow cannot get its priority back, and may hold much memory.
    pub fn is_fresh(&mut self) -> bool {
        self.is_fresh && self.child.try_wait().is_ok_and(|ended| ended.is_none())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// For `main` to call first. Nothing, unless the process was started in this role.
pub fn serve<T: Serialize>(role: &str, mut answer: impl FnMut(&[u8]) -> T + Send + 'static) -> Option<ExitCode> {
    env::args_os().skip(1).eq([role]).then(|| {
        for (resource, most) in [(Resource::DATA, (MEMORY_MB << 20) + STACK_BYTES), (Resource::CORE, 0)] {
            // It fails only where the limit is lower already.
            let _ = resource.set(most, most);
        }
        let (sender, requests) = mpsc::channel();
        thread::spawn(move || {
            while read_request().is_ok_and(|request| sender.send(request).is_ok()) {}
            // The parent has gone, and the work may be one that never ends.
            process::exit(0)
        });
        let reply_to_each = move || {
            requests.iter().try_for_each(|request: Vec<u8>| {
                let mut line = serde_json::to_vec(&answer(&request))?;
                line.push(b'\n');
                io::stdout().write_all(&line)
            })
        };
        let _ = thread::Builder::new().stack_size(STACK_BYTES as usize).spawn(reply_to_each).map(|it| it.join());
        ExitCode::FAILURE
    })
}

fn read_request() -> io::Result<Vec<u8>> {
    let mut length = [0; 8];
    io::stdin().read_exact(&mut length)?;
    let mut request = Vec::new();
    io::stdin().take(u64::from_le_bytes(length)).read_to_end(&mut request).map(|_| request)
}
