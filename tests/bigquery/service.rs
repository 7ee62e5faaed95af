//! A stand-in for BigQuery on loopback. It keeps a dataset, a table and jobs as the REST protocol describes, records every
//! request, and fails on cue. It runs no SQL: a query gets the rows that the test set.

use std::{
    collections::{HashMap, VecDeque},
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, LazyLock, Mutex, MutexGuard},
    thread,
};

use rsa::{RsaPrivateKey, pkcs8::EncodePrivateKey};
use serde_json::{Value, json};

pub(super) const TOKEN: &str = "ya29.secret-token";
const ROWS_PER_PAGE: usize = 2;

/// Made afresh for each run, and good for nothing.
pub(super) static PRIVATE_KEY: LazyLock<String> = LazyLock::new(|| {
    RsaPrivateKey::new(&mut rsa::rand_core::OsRng, 2048).unwrap().to_pkcs8_pem(Default::default()).unwrap().to_string()
});

#[derive(Clone)]
pub(super) enum Fault {
    /// A status, with BigQuery's JSON and this reason.
    Error(u16, &'static str),
    /// A status, with this as the whole body.
    Body(u16, String),
    Hang,
    /// The request takes effect, and the connection closes with no answer.
    Drop,
}

#[derive(Clone)]
pub(super) struct Request {
    /// The API's name for the method, such as `tables.get`.
    pub(super) name: &'static str,
    pub(super) target: String,
    pub(super) authorization: String,
    pub(super) body: String,
}

#[derive(Default)]
pub(super) struct State {
    pub(super) requests: Vec<Request>,
    faults: HashMap<&'static str, VecDeque<Fault>>,
    pub(super) dataset: Option<Value>,
    pub(super) table: Option<Value>,
    /// Those of people's own data, by name.
    pub(super) other_tables: HashMap<String, Value>,
    pub(super) loaded_rows: Vec<Value>,
    load_jobs: Vec<String>,
    /// How many more times a job is reported as unfinished.
    pub(super) unfinished: u32,
    pub(super) fields: Value,
    pub(super) rows: Vec<Value>,
}

pub(super) struct Service {
    pub(super) url: String,
    state: Arc<Mutex<State>>,
}

impl Service {
    pub(super) fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (fields, rows) = (json!([{ "name": "n", "type": "INTEGER" }]), vec![json!({ "f": [{ "v": "42" }] })]);
        let state = Arc::new(Mutex::new(State { fields, rows, ..State::default() }));
        let shared = Arc::clone(&state);
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = Arc::clone(&shared);
                thread::spawn(move || serve(stream, &state));
            }
        });
        Self { url, state }
    }

    pub(super) fn key(&self) -> Value {
        json!({ "type": "service_account", "client_email": "ponto@example.com", "private_key": *PRIVATE_KEY, "token_uri": format!("{}/token", self.url) })
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// The method's next requests meet these, in place of any that were set before.
    pub(super) fn fail(&self, method: &'static str, faults: impl IntoIterator<Item = Fault>) {
        self.state().faults.insert(method, faults.into_iter().collect());
    }

    /// The requests since the last call.
    pub(super) fn take_requests(&self) -> Vec<Request> {
        std::mem::take(&mut self.state().requests)
    }

    pub(super) fn take_names(&self) -> Vec<&'static str> {
        self.take_requests().iter().map(|request| request.name).collect()
    }
}

impl Request {
    /// For an upload, its first part.
    pub(super) fn json(&self) -> Value {
        serde_json::from_str(if self.name == "upload" { self.part(1) } else { &self.body }).unwrap()
    }

    fn part(&self, place: usize) -> &str {
        let boundary = self.body.lines().next().unwrap();
        assert!(self.body.ends_with(&format!("\r\n{boundary}--\r\n")));
        self.body.split(boundary).nth(place).unwrap().split_once("\r\n\r\n").unwrap().1.trim_end()
    }
}

fn read_request(stream: &mut TcpStream) -> Option<Request> {
    let mut bytes = Vec::new();
    loop {
        let mut block = [0; 8192];
        let length = stream.read(&mut block).ok().filter(|length| *length > 0)?;
        bytes.extend(&block[..length]);
        let mut headers = [httparse::EMPTY_HEADER; 32];
        let mut head = httparse::Request::new(&mut headers);
        let httparse::Status::Complete(start) = head.parse(&bytes).ok()? else { continue };
        let header = |name: &str| {
            head.headers.iter().find(|it| it.name.eq_ignore_ascii_case(name)).map(|it| crate::harness::text(it.value))
        };
        if bytes.len() >= start + header("content-length").map_or(0, |length| length.parse().unwrap()) {
            let (target, body) = (head.path?.to_owned(), crate::harness::text(&bytes[start..]));
            return Some(Request {
                name: name(head.method?, &target),
                target,
                authorization: header("authorization").unwrap_or_default(),
                body,
            });
        }
    }
}

fn name(verb: &str, target: &str) -> &'static str {
    let path = target.split('?').next().unwrap().replace("/bigquery/v2/projects/acme", "");
    match (verb, &path.split('/').skip(1).collect::<Vec<_>>()[..]) {
        ("POST", ["token"]) => "token",
        ("POST", ["upload", "jobs"]) => "upload",
        ("POST", ["datasets"]) => "datasets.insert",
        ("GET", ["datasets", _]) => "datasets.get",
        ("GET", ["datasets", _, "tables", _]) => "tables.get",
        ("PATCH", ["datasets", _, "tables", _]) => "tables.patch",
        ("POST", ["jobs"]) => "jobs.insert",
        ("GET", ["jobs", _]) => "jobs.get",
        ("POST", ["jobs", _, "cancel"]) => "jobs.cancel",
        ("POST", ["queries"]) => "jobs.query",
        ("GET", ["queries", _]) => "jobs.getQueryResults",
        _ => "unknown",
    }
}

fn serve(mut stream: TcpStream, state: &Mutex<State>) {
    let Some(request) = read_request(&mut stream) else { return };
    let mut state = state.lock().unwrap();
    state.requests.push(request.clone());
    let fault = state.faults.get_mut(request.name).and_then(VecDeque::pop_front);
    let (status, body) = match fault {
        // As some gateways do, it quotes the request's credentials back.
        Some(Fault::Error(status, reason)) => error(status, reason, &format!("Refused {}", request.authorization)),
        Some(Fault::Body(status, body)) => (status, body.replace("{request}", &request.body)),
        Some(Fault::Hang) => {
            drop(state);
            return drop(stream.read(&mut [0]));
        }
        Some(Fault::Drop) => return drop(state.answer(&request)),
        None => state.answer(&request),
    };
    let _ = write!(stream, "HTTP/1.1 {status} -\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}", body.len());
}

fn error(status: u16, reason: &str, message: &str) -> (u16, String) {
    (status, json!({ "error": { "code": status, "message": message, "errors": [{ "reason": reason, "message": message }] } }).to_string())
}

impl State {
    fn answer(&mut self, request: &Request) -> (u16, String) {
        let found = match request.name {
            "token" => Some(json!({ "access_token": TOKEN, "token_type": "Bearer", "expires_in": 3600 })),
            _ if request.authorization != format!("Bearer {TOKEN}") => return error(401, "authError", "No token"),
            "datasets.get" => self.dataset.clone(),
            "datasets.insert" => Some(self.dataset.insert(request.json()).clone()),
            "tables.get" => self.table_at(&request.target).cloned(),
            "tables.patch" => self.table_at(&request.target).map(|table| {
                table["labels"] = request.json()["labels"].take();
                table.clone()
            }),
            "upload" => return self.load(request),
            "jobs.get" => Some(json!({ "status": { "state": if self.is_finished() { "DONE" } else { "RUNNING" } } })),
            "jobs.insert" => self.table.as_ref().map(|table| {
                let plan = json!({ "statementType": "SELECT", "referencedTables": [table["tableReference"]], "totalBytesProcessed": "96" });
                json!({ "status": { "state": "DONE" }, "statistics": { "query": plan } })
            }),
            "jobs.query" | "jobs.getQueryResults" => Some(self.page(request)),
            "jobs.cancel" => Some(json!({})),
            _ => None,
        };
        found.map_or_else(|| error(404, "notFound", "Not found"), |answer| (200, answer.to_string()))
    }

    fn table_at(&mut self, target: &str) -> Option<&mut Value> {
        match target.rsplit('/').next()? {
            "agregados_mensais" => self.table.as_mut(),
            other => self.other_tables.get_mut(other),
        }
    }

    fn is_finished(&mut self) -> bool {
        self.unfinished.checked_sub(1).map(|left| self.unfinished = left).is_none()
    }

    fn load(&mut self, request: &Request) -> (u16, String) {
        let job = request.json();
        let (id, load) = (job["jobReference"]["jobId"].to_string(), &job["configuration"]["load"]);
        let Some(dataset) = &self.dataset else { return error(404, "notFound", "No dataset") };
        if self.load_jobs.contains(&id) {
            return error(409, "duplicate", "Already Exists");
        }
        self.load_jobs.push(id);
        let labels = &load["destinationTableProperties"]["labels"];
        let new =
            json!({ "tableReference": load["destinationTable"], "location": dataset["location"], "labels": labels });
        let table = match load["destinationTable"]["tableId"].as_str().unwrap().split('$').next().unwrap() {
            "agregados_mensais" => {
                self.loaded_rows = request.part(2).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
                self.table.get_or_insert(new)
            }
            other => self.other_tables.entry(other.to_owned()).or_insert(new),
        };
        table["expirationTime"] = json!("4102444800000");
        (200, json!({ "jobReference": job["jobReference"], "status": { "state": "PENDING" } }).to_string())
    }

    fn page(&mut self, request: &Request) -> Value {
        let mut page = json!({ "jobReference": { "projectId": "acme", "jobId": "job_1", "location": "southamerica-east1" }, "jobComplete": self.is_finished() });
        if page["jobComplete"] == true {
            let start = request
                .target
                .split(['?', '&'])
                .find_map(|pair| pair.strip_prefix("pageToken=")?.parse().ok())
                .unwrap_or(0);
            page["schema"] = json!({ "fields": self.fields });
            page["rows"] = self.rows.iter().skip(start).take(ROWS_PER_PAGE).cloned().collect();
            if start + ROWS_PER_PAGE < self.rows.len() {
                page["pageToken"] = json!((start + ROWS_PER_PAGE).to_string());
            }
        }
        page
    }
}
