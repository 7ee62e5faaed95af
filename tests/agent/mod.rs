//! The assistant, against a stand-in for its model.

mod conversation;
pub(crate) mod endpoint;
mod evaluation;
mod faults;
mod providers;

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Stdio},
};

use serde_json::Value;

use self::endpoint::Endpoint;
use crate::harness::Ponto;

fn with_model(replies: impl IntoIterator<Item = String>) -> (Ponto, Endpoint) {
    let mut ponto = Ponto::loaded();
    let endpoint = Endpoint::serving(&mut ponto, replies);
    (ponto, endpoint)
}

/// `ponto chat`, a line at a time.
struct Chat(Child, Lines<BufReader<ChildStdout>>);

impl Chat {
    fn start(ponto: &Ponto) -> Self {
        let mut command = ponto.command(&["--json", "chat"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, answers)
    }

    fn ask(&mut self, line: &str) -> Value {
        writeln!(self.0.stdin.as_mut().unwrap(), "{line}").unwrap();
        serde_json::from_str(&self.1.next().unwrap().unwrap()).unwrap()
    }
}

impl Drop for Chat {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}
