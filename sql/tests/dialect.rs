//! The same answers as GoogleSQL. Each file in `cases/` holds queries over `agregados.csv`, with the answers of
//! GoogleSQL's reference engine.

use std::{env, fs, panic, path::Path, time::Duration};

use chrono::Utc;
use gcp_bigquery_client::client_builder::ClientBuilder;
use ponto_governance::{CheckedQuery, Gate, Policy, Today, Value};
use ponto_sql::{Aggregates, BigQuery, DuckDb, Key, Rows, Target, Views};
use ponto_text::{Code, Language, Result, Voice, text};
use serde::Deserialize;
use serde_json::Value as Json;
use tokio_util::sync::CancellationToken;

#[derive(Deserialize)]
struct Case {
    sql: String,
    #[serde(default)]
    error: bool,
    #[serde(default)]
    ordered: bool,
    #[serde(default)]
    columns: Vec<String>,
    #[serde(default)]
    types: Vec<String>,
    #[serde(default)]
    rows: Vec<Vec<Json>>,
}

fn cases() -> Vec<Case> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")).expect("the cases").flatten();
    let files = files.map(|file| file.path()).filter(|path| path.extension().is_some_and(|end| end == "jsonl"));
    let text: String = files.map(|path| fs::read_to_string(path).expect("a file of cases")).collect();
    text.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

fn aggregates() -> Aggregates {
    let cell = |text: &str| text.parse().map_or_else(|_| Value::Text(text.to_owned()), Value::Int);
    Aggregates {
        rows: include_str!("cases/agregados.csv")
            .lines()
            .skip(1)
            .map(|line| line.split(',').map(cell).collect())
            .collect(),
    }
}

fn duckdb() -> DuckDb {
    let folder = tempfile::tempdir().expect("a folder");
    DuckDb::publish(folder.path(), &aggregates()).expect("the file");
    DuckDb::open(folder.path(), &Views::default()).expect("the file")
}

fn gate(project: &str, dataset: &str) -> Gate {
    Gate {
        policy: Policy::new(Default::default()).expect("the policy"),
        project: Some(project.to_owned()),
        dataset: dataset.to_owned(),
    }
}

fn same(found: &Json, expected: &Json) -> bool {
    match (found, expected) {
        (Json::Number(a), Json::Number(b)) if a.is_f64() || b.is_f64() => {
            a.as_f64().zip(b.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= 1e-9 * b.abs().max(1.0))
        }
        (Json::Array(a), Json::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        (Json::Object(a), Json::Array(_)) => same(&a.values().cloned().collect(), expected),
        _ => found == expected,
    }
}

fn same_rows(found: &[Vec<Json>], case: &Case) -> bool {
    let mut left: Vec<Json> = found.iter().map(|row| Json::from(row.clone())).collect();
    let mut take = |expected: &Vec<Json>| {
        let index = left.iter().position(|row| same(row, &Json::from(expected.clone())));
        index.filter(|index| !case.ordered || *index == 0).map(|index| left.remove(index)).is_some()
    };
    found.len() == case.rows.len() && case.rows.iter().all(&mut take)
}

/// Every case is answered, with GoogleSQL's names, types and rows; or fails, where GoogleSQL fails.
fn assert_same_answers(gate: &Gate, mut run: impl FnMut(&CheckedQuery) -> Result<Rows>) {
    let cases = cases();
    let differences = cases.iter().filter_map(|case| {
        let sql = case.sql.replace("demo-project", gate.project.as_deref()?);
        let answer = gate.check(&sql, Today::At(Utc::now())).and_then(|query| Ok((run(&query)?, query)));
        let difference = match answer {
            Err(error) if case.error && [Code::QueryRejected, Code::QueryFailed].contains(&error.code) => return None,
            Err(error) => format!("{:?}: {error}", error.code),
            Ok((answer, _)) if case.error => format!("no error, but {:?}", answer.rows.first()),
            Ok((answer, query)) => {
                let types = query.columns().iter().map(|column| column.ty.to_string().split('<').take(1).collect());
                let types: Vec<String> = types.collect();
                if (&answer.columns, &types) != (&case.columns, &case.types) {
                    format!("{:?} {types:?}, not {:?} {:?}", answer.columns, case.columns, case.types)
                } else if !same_rows(&answer.rows, case) {
                    format!("{}\n  not {}", Json::from(answer.rows), Json::from(case.rows.clone()))
                } else {
                    return None;
                }
            }
        };
        Some(format!("{sql}\n  gave {difference}"))
    });
    let differences: Vec<String> = differences.collect();
    assert!(differences.is_empty(), "{} of {} differ:\n{}", differences.len(), cases.len(), differences.join("\n"));
    assert!(cases.len() > 300, "the cases were not all found");
}

#[test]
fn duckdb_gives_googlesqls_answers() {
    let duckdb = duckdb();
    let five = "tables = ['agregados_mensais', 'colaboradores', 'dias', 'colaborador_meses', 'afastamentos']";
    for policy in ["", five] {
        let gate =
            Gate { policy: Policy::new(policy.parse().unwrap()).unwrap(), ..gate("demo-project", "rh_analytics") };
        assert_same_answers(&gate, |query| duckdb.query(query));
    }
}

/// DuckDB passes an error on only as a string.
#[test]
fn a_failure_on_a_value_is_said_in_either_language() {
    let (duckdb, gate) = (duckdb(), gate("demo-project", "rh_analytics"));
    let portuguese = Voice { language: Language::Portuguese, ..Voice::default() };
    let long = format!("[{}]", ["RPAD(mes, 1000)"; 40].join(", "));
    for (item, in_english, in_portuguese) in [
        ("SQRT(-1.5)", "Argument to SQRT cannot be negative: -1.5", "o argumento de SQRT não pode ser negativo: -1,5"),
        ("CAST('{é}' AS INT64)", r#"Bad int64 value: "{é}""#, r#"não é possível converter "{é}" em int64"#),
        (&long, "A value in the result is over 32768 bytes", "um valor do resultado passa de 32768 bytes"),
    ] {
        let sql = format!("SELECT {item} FROM rh_analytics.agregados_mensais");
        let query = gate.check(&sql, Today::At(Utc::now())).unwrap();
        let message = duckdb.query(&query).unwrap_err().message;
        assert_eq!(Voice::default().say(&message), format!("The query failed: {in_english}."));
        assert_eq!(portuguese.say(&message), format!("A consulta falhou: {in_portuguese}."));
    }
}

/// What the gate admits, DuckDB must be able to run. `make fuzz` runs many more rounds.
#[test]
fn a_mangled_query_is_refused_or_else_fails_only_on_its_values() {
    let (duckdb, gate) = (duckdb(), gate("demo-project", "rh_analytics"));
    let mut texts: Vec<String> = cases().into_iter().map(|case| case.sql).collect();
    texts.sort();
    let queries: Vec<Vec<&str>> = texts.iter().map(|sql| pieces(sql)).collect();
    let (words, mut rng) = (queries.concat(), fastrand::Rng::with_seed(1));
    let (mut admitted, mut faults) = (0, Vec::new());
    for _ in 0..2000 * env::var("FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap()) {
        let mut sql = queries[rng.usize(..queries.len())].clone();
        for _ in 0..rng.usize(1..3) {
            // A number for a number and a word for a word, mostly, so that much of it gets past the parser.
            let (at, is_alike) = (rng.usize(..sql.len()), rng.u8(..5) > 0);
            let sort =
                |word: &str| word.chars().next().map(|it| (it.is_numeric(), it.is_uppercase(), it.is_lowercase()));
            let mut others = std::iter::repeat_with(|| words[rng.usize(..words.len())]);
            sql[at] = others.find(|other| !is_alike || sort(other) == sort(sql[at])).unwrap();
        }
        let Ok(query) = gate.check(&sql.concat(), Today::At(Utc::now())) else { continue };
        admitted += 1;
        let failure = duckdb.query(&query).err();
        faults.extend(
            failure
                .filter(|it| it.code != Code::QueryFailed || it.hint == text!(duckdb_mistranslation))
                .map(|it| format!("{}\n  {it}", sql.concat())),
        );
    }
    assert!(admitted > 200 && faults.is_empty(), "of {admitted}:\n{}", faults.join("\n"));
}

/// Words, and what lies between them.
fn pieces(sql: &str) -> Vec<&str> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
    let runs = sql.as_bytes().chunk_by(|a, b| is_word(a) == is_word(b));
    runs.map(|run| str::from_utf8(run).expect("whole letters")).collect()
}

/// Run by `make test-bigquery` alone. It makes a dataset of its own, and deletes it.
#[test]
#[ignore = "needs a real Google Cloud project"]
fn bigquery_gives_googlesqls_answers() {
    let setting = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let project = setting("GCP_PROJECT_ID").expect("GCP_PROJECT_ID is not set");
    let key_file = || fs::read_to_string(setting("GOOGLE_APPLICATION_CREDENTIALS")?).ok();
    let key = setting("GCP_SERVICE_ACCOUNT_JSON").or_else(key_file).expect("no key is set, or its file cannot be read");
    let (dataset, url) = (format!("ponto_test_{}", uuid::Uuid::new_v4().simple()), setting("PONTO_BIGQUERY_URL"));
    let target = Target {
        project: project.clone(),
        dataset: dataset.clone(),
        location: setting("PONTO_BIGQUERY_LOCATION"),
        url: url.clone(),
    };
    let bigquery = BigQuery::new(target, &Key::Json(key.clone()), Duration::from_secs(30)).unwrap();

    let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| {
        bigquery.publish("test", &aggregates(), false).unwrap();
        assert_same_answers(&gate(&project, &dataset), |query| {
            bigquery.query(query, &CancellationToken::new(), |_, _| Ok(()))
        });
    }));
    let deleted = tokio::runtime::Runtime::new().unwrap().block_on(async {
        let mut builder = ClientBuilder::new();
        if let Some(url) = url {
            builder.with_v2_base_url(format!("{}/bigquery/v2", url.trim_end_matches("/bigquery/v2")));
        }
        let client = builder.build_from_service_account_key(serde_json::from_str(&key).unwrap(), false).await?;
        client.dataset().delete(&project, &dataset, true).await
    });
    assert!(
        outcome.is_ok() && deleted.is_ok(),
        "answers agree: {}; {dataset} deleted: {}",
        outcome.is_ok(),
        deleted.is_ok()
    );
}
