//! Runs `ponto` with no environment but what a test gives it.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, ChildStdout, Command, Output, Stdio},
};

use chrono::{Datelike, NaiveDate};
use serde_json::{Value, json};
use tempfile::TempDir;

pub(crate) const TABLE: &str = "rh_analytics.agregados_mensais";
pub(crate) const DAYS_HEADER: &str = "colaborador_id,data,entrada,saida_almoco,volta_almoco,saida\n";

/// Settings that choose the defaults, where an empty file would be a loss.
pub(crate) const DEFAULTS: &str = "[company]\n";
pub(crate) const CLT: &str = "[company]\nrules = \"clt\"\n";

pub(crate) const PEOPLE: &str = "\
id,nome,equipe,cargo,gestor_id,email
1,Marta Prado,Operações,Diretora,,marta@example.com
2,João Alves,Operações,Coordenador,1,joao@example.com
3,Cauã Alves Lima,Operações,Analista,2,caua@example.com
4,Íris Nunes,Vendas,Analista,1,iris@example.com
";

/// Late 11 and 30; overtime 3, 390 and 45; two days incomplete.
pub(crate) const DAYS: &str = "\
colaborador_id,data,entrada,saida_almoco,volta_almoco,saida
2,2026-06-10,09:10,12:00,13:00,18:03
2,2026-06-11,09:11,12:00,13:00,18:00
3,2026-06-10,09:00,12:00,13:00,00:30
3,2026-06-15,,12:03,13:14,18:00
4,2026-06-12,09:30,12:00,13:00,
4,2026-07-01,08:05,12:00,13:00,18:45
";

pub(crate) const ADJUSTMENTS: &str = "\
id,colaborador_id,data,campo,valor_proposto,motivo,status
7,3,2026-06-15,entrada,09:20,\"Esqueci, desculpe.\",pendente
8,4,2026-06-12,saida,18:30,Relógio parado,pendente
9,2,2026-06-11,entrada,09:00,Trânsito,aprovado
";

/// What `PEOPLE` and `DAYS` come to.
pub(crate) fn expected_aggregates() -> Value {
    json!([
        ["Operações", "2026-06", 11, 393, 1, 2],
        ["Vendas", "2026-06", 30, 0, 1, 1],
        ["Vendas", "2026-07", 0, 45, 0, 1]
    ])
}

/// A working folder, whose `data` is the default store.
pub(crate) struct Ponto {
    folder: TempDir,
    pub(crate) environment: Vec<(&'static str, String)>,
}

impl Ponto {
    pub(crate) fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), environment: Vec::new() }
    }

    /// With the small company's files in `raw`, not yet loaded.
    pub(crate) fn with_files() -> Self {
        let ponto = Self::new();
        ponto.write("raw/colaboradores.csv", PEOPLE);
        ponto.write("raw/batidas.csv", DAYS);
        ponto.write("raw/ajustes.csv", ADJUSTMENTS);
        ponto
    }

    pub(crate) fn loaded() -> Self {
        let ponto = Self::with_files();
        ponto.ok(&["etl", "raw"]);
        ponto
    }

    /// With these settings and one person, Rui: id 1, badge 77, on the default schedule.
    pub(crate) fn with_rui(config: &str) -> Self {
        let ponto = Self::new();
        ponto.write("data/ponto.toml", config);
        ponto.load("rui.csv", "id,nome,equipe,cracha,cpf,pis\n1,Rui,A,77,123.456.789-09,123.45678.90-0\n");
        ponto
    }

    /// Loads Rui's rows: each a date and four times.
    #[track_caller]
    pub(crate) fn rows(&self, rows: &[impl AsRef<str>]) -> Value {
        self.write(
            "days.csv",
            rows.iter().fold(DAYS_HEADER.to_owned(), |file, row| format!("{file}1,{}\n", row.as_ref())),
        );
        self.ok(&["etl", "--strict", "days.csv"])
    }

    /// Loads Rui's punches as a clock's file. Each line is a calendar date, then its times.
    #[track_caller]
    pub(crate) fn clock(&self, days: &[&str]) -> Value {
        self.load("attlog.dat", attlog("77", days))
    }

    /// Rui's figures on a date, named without their `_minutos`.
    #[track_caller]
    pub(crate) fn minutes(&self, date: &str, fields: &str) -> Value {
        let day = self.day("1", date);
        fields.split(' ').map(|field| day[format!("{field}_minutos")].clone()).collect()
    }

    #[track_caller]
    pub(crate) fn days(&self, person: &str, from: &str, to: &str) -> Value {
        self.ok(&["punches", person, "--from", from, "--to", to])["dias"].take()
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ponto"));
        // Where the crate downloaded DuckDB itself, only cargo's library path leads to it.
        let libraries = std::env::vars().filter(|(name, _)| name.ends_with("LIBRARY_PATH"));
        command
            .args(args)
            .current_dir(&self.folder)
            .env_clear()
            .envs(libraries)
            .envs(self.environment.clone())
            .stdin(Stdio::null());
        command
    }

    pub(crate) fn run(&self, args: &[&str]) -> Output {
        self.command(args).output().unwrap()
    }

    #[track_caller]
    fn json(&self, args: &[&str], status: i32) -> Value {
        let output = self.run(&[&["--json"], args].concat());
        assert_eq!(output.status.code(), Some(status), "{args:?}: {}{}", text(&output.stdout), text(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    #[track_caller]
    pub(crate) fn ok(&self, args: &[&str]) -> Value {
        self.json(args, 0)
    }

    /// Asserts the failure's code, and that its message or hint says something.
    #[track_caller]
    pub(crate) fn fails(&self, args: &[&str], code: &str, says: &str) -> Value {
        let answer = self.json(args, 1);
        assert_eq!(answer["error"]["code"], code, "{answer}");
        assert_says(&answer["result"], says);
        answer
    }

    /// Loads one more file, and gives the summary.
    #[track_caller]
    pub(crate) fn load(&self, name: &str, content: impl AsRef<[u8]>) -> Value {
        self.write(name, content);
        self.ok(&["etl", name])
    }

    #[track_caller]
    pub(crate) fn aggregates(&self) -> Value {
        self.ok(&["query", &format!("SELECT * FROM {TABLE} ORDER BY equipe, mes")])["rows"].take()
    }

    #[track_caller]
    pub(crate) fn day(&self, person: &str, date: &str) -> Value {
        self.ok(&["punches", person, "--from", date, "--to", date])["dias"][0].take()
    }

    #[track_caller]
    pub(crate) fn approve(&self, id: impl ToString) -> Value {
        self.ok(&["adjustments", "approve", &id.to_string(), "--reason", "Confere", "--yes"])
    }

    /// `change` is `--field F --time T`, or `--disregard T`. Gives the request's id.
    #[track_caller]
    pub(crate) fn request(&self, person: &str, date: &str, change: &str) -> i64 {
        let start = ["adjustments", "request", person, "--date", date, "--reason", "Esqueci", "--yes"];
        self.ok(&start.into_iter().chain(change.split(' ')).collect::<Vec<_>>())["ajuste_id"].as_i64().unwrap()
    }

    /// Runs a write, whose words hold no spaces, with a reason and a yes.
    #[track_caller]
    pub(crate) fn mend(&self, command: &str) -> Value {
        self.ok(&command.split(' ').chain(["--reason", "Engano", "--yes"]).collect::<Vec<_>>())
    }

    /// `load` is the summary that it gave.
    #[track_caller]
    pub(crate) fn undo(&self, load: &Value) -> Value {
        self.mend(&format!("loads undo {}", load["carga_id"]))
    }

    /// A letter for each day: worked, absent (F), off (.), on leave (A) or with no data (?).
    #[track_caller]
    pub(crate) fn situations(&self, person: &str, from: &str, to: &str) -> String {
        let letter = |day: &Value| match day["situacao"].as_str().unwrap() {
            "trabalhado" => 'T',
            "falta" => 'F',
            "afastado" => 'A',
            "sem_dados" => '?',
            _ => '.',
        };
        self.days(person, from, to).as_array().unwrap().iter().map(letter).collect()
    }

    pub(crate) fn pending(&self) -> Value {
        column(&self.ok(&["adjustments", "list"])["ajustes"], "id")
    }

    pub(crate) fn sqlite(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("data/ponto.sqlite")).unwrap()
    }

    /// A server, with its session open.
    pub(crate) fn serve(&self, args: &[&str]) -> Server {
        let mut child =
            self.command(&[&["mcp"], args].concat()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut server =
            Server { replies: BufReader::new(child.stdout.take().unwrap()), child, last_id: 0, greeting: Value::Null };
        let client = json!({ "protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": { "name": "test", "version": "1" } });
        server.greeting = server.request("initialize", client)["result"].take();
        server.send(json!({ "method": "notifications/initialized" }));
        server
    }
}

/// Each of `days` is a calendar date, then its times.
pub(crate) fn attlog(badge: &str, days: &[&str]) -> String {
    let lines = days.iter().flat_map(|day| {
        let seconds = |time: &str| if time.len() == 5 { ":00" } else { "" };
        day[11..]
            .split(' ')
            .map(move |time| format!("{badge:>9}\t{} {time}{}\t1\t255\t1\t0\r\n", &day[..10], seconds(time)))
    });
    lines.collect()
}

/// From Monday to Friday.
pub(crate) fn weekdays(from: &str, to: &str) -> Vec<NaiveDate> {
    let dates = from.parse::<NaiveDate>().unwrap().iter_days().take_while(|date| *date <= to.parse().unwrap());
    dates.filter(|date| date.weekday().num_days_from_monday() < 5).collect()
}

/// A batidas file in which these people keep the simple rules' hours on each weekday.
pub(crate) fn full_days(people: impl IntoIterator<Item = u32>, from: &str, to: &str) -> String {
    let rows = people.into_iter().flat_map(|id| weekdays(from, to).into_iter().map(move |date| (id, date)));
    rows.fold(DAYS_HEADER.to_owned(), |file, (id, date)| format!("{file}{id},{date},09:00,12:00,13:00,18:00\n"))
}

pub(crate) fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

#[track_caller]
pub(crate) fn assert_says(text: &Value, part: &str) {
    assert!(text.as_str().is_some_and(|text| text.contains(part)), "{text} does not say {part:?}");
}

/// Some fields of an object, as an array.
pub(crate) fn pick(object: &Value, fields: &[&str]) -> Value {
    fields.iter().map(|field| object[field].clone()).collect()
}

/// One field of each object of an array.
pub(crate) fn column(objects: &Value, field: &str) -> Value {
    objects.as_array().unwrap().iter().map(|object| object[field].clone()).collect()
}

/// Read, loaded, unchanged and set aside.
pub(crate) fn counts(summary: &Value) -> Value {
    pick(summary, &["read", "loaded", "unchanged", "set_aside"])
}

pub(crate) struct Server {
    child: Child,
    replies: BufReader<ChildStdout>,
    last_id: u64,
    pub(crate) greeting: Value,
}

impl Server {
    pub(crate) fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = json!("2.0");
        writeln!(self.child.stdin.as_mut().unwrap(), "{message}").unwrap();
    }

    /// Every line on the way to the reply must be JSON too.
    pub(crate) fn request(&mut self, method: &str, params: Value) -> Value {
        self.last_id += 1;
        self.send(json!({ "id": self.last_id, "method": method, "params": params }));
        let mut messages =
            (&mut self.replies).lines().map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        messages.find(|message| message["id"] == self.last_id).expect("the server ended")
    }

    /// The structured content, after checking it against the rest of the result.
    pub(crate) fn call(&mut self, tool: &str, arguments: Value) -> Value {
        let mut result = self.request("tools/call", json!({ "name": tool, "arguments": arguments }))["result"].take();
        let content = result["structuredContent"].take();
        assert_eq!(result["isError"], content.get("error").is_some(), "{content}");
        assert_eq!(result["content"][0]["text"], content["result"]);
        content
    }

    /// Closes its input, as a host does, and waits for it to end.
    pub(crate) fn close(mut self) {
        drop(self.child.stdin.take());
        assert!(self.child.wait().unwrap().success());
    }

    pub(crate) fn tools(&mut self) -> Vec<Value> {
        self.request("tools/list", json!({}))["result"]["tools"].as_array().unwrap().clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
