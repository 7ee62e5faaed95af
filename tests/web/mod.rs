//! `ponto serve`, over plain HTTP. `tests/e2e` drives its page in a browser.

mod busy;
#[cfg(target_os = "linux")]
mod crowd;
mod guards;
mod routes;
mod settings;

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, ChildStderr, Stdio},
};

use serde_json::Value;

use crate::harness::{Ponto, text};

struct Site {
    child: Child,
    address: String,
    /// Kept open, so that the server can go on writing to it.
    log: BufReader<ChildStderr>,
}

struct Reply {
    status: u16,
    /// In lower case.
    head: String,
    body: String,
}

impl Reply {
    #[track_caller]
    fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    fn header(&self, name: &str) -> &str {
        self.head.lines().find_map(|line| line.strip_prefix(&format!("{name}: "))).unwrap_or_default()
    }
}

fn token(ponto: &Ponto, person: &str) -> String {
    ponto.ok(&["token", "issue", person])["token"].as_str().unwrap().to_owned()
}

impl Site {
    fn start(ponto: &Ponto, args: &[&str]) -> Self {
        let mut child = ponto
            .command(&[&["serve", "--listen", "127.0.0.1:0"], args].concat())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut log, mut line) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        log.read_line(&mut line).unwrap();
        Self { child, address: line.trim().rsplit_once(" http://").expect(&line).1.to_owned(), log }
    }

    /// In HTTP/1.0, whose bodies are not chunked. Of two headers with one name, the first is sent.
    fn open(&self, request: &str, headers: &[&str], body: &str) -> TcpStream {
        let usual = [
            format!("Host: {}", self.address),
            format!("Content-Length: {}", body.len()),
            "Content-Type: application/json".to_owned(),
        ];
        let mut all: Vec<&str> =
            headers.iter().copied().chain(usual.iter().map(String::as_str)).filter(|it| !it.is_empty()).collect();
        all.sort_by_key(|header| header.split(':').next());
        all.dedup_by_key(|header| header.split(':').next());
        let mut stream = TcpStream::connect(&self.address).unwrap();
        // A server that refuses a body need not read it.
        let _ = stream.write_all(format!("{request} HTTP/1.0\r\n{}\r\n\r\n{body}", all.join("\r\n")).as_bytes());
        stream
    }

    fn send(&self, request: &str, headers: &[&str], body: &str) -> Reply {
        let mut bytes = Vec::new();
        let _ = self.open(request, headers, body).read_to_end(&mut bytes);
        let whole = text(&bytes);
        let (head, body) = whole.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.to_lowercase(), body: body.to_owned() }
    }

    fn login(&self, password: &str) -> Reply {
        self.send("POST /login", &["Content-Type: application/x-www-form-urlencoded"], &format!("password={password}"))
    }

    /// Gives the header that keeps them signed in.
    fn sign_in(&self, password: &str) -> String {
        let reply = self.login(password);
        assert_eq!(reply.status, 303, "{}", reply.body);
        format!("Cookie: {}", reply.header("set-cookie").split(';').next().unwrap())
    }

    fn get(&self, cookie: &str, path: &str) -> Reply {
        self.send(&format!("GET {path}"), &[cookie], "")
    }

    fn post(&self, cookie: &str, path: &str, body: Value) -> Reply {
        self.send(&format!("POST {path}"), &[cookie, "X-Ponto: 1"], &body.to_string())
    }

    fn answer(&self, cookie: &str, card: &Value, confirm: bool) -> Reply {
        self.post(
            cookie,
            &format!("/api/cards/{}", card["token"].as_str().unwrap()),
            serde_json::json!({ "confirm": confirm }),
        )
    }

    fn upload(&self, cookie: &str, kind: &str, files: &[(&str, &str)]) -> Reply {
        let part = |(name, content): &(&str, &str)| {
            format!("--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{name}\"\r\n\r\n{content}\r\n")
        };
        let headers = [cookie, "X-Ponto: 1", "Content-Type: multipart/form-data; boundary=b"];
        self.send(
            &format!("POST /api/uploads/{kind}"),
            &headers,
            &(files.iter().map(part).collect::<String>() + "--b--\r\n"),
        )
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
