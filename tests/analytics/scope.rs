//! A seeded property: what a manager is told does not depend on anybody else's rows.

use fastrand::Rng;
use serde_json::{Value, json};

use super::{ALL_TABLES, with_tables};
use crate::{
    export::csv,
    harness::{CLT, DAYS_HEADER, Ponto, pick, weekdays},
};

/// Each table, with a number and a text of its own.
const TABLES: [(&str, &str, &str); 5] = [
    ("agregados_mensais", "total_hora_extra_minutos", "mes"),
    ("colaboradores", "CAST(colaborador_id AS INT64)", "nome"),
    ("dias", "hora_extra_minutos", "nome"),
    ("colaborador_meses", "banco_saldo_minutos", "nome"),
    ("afastamentos", "DATE_DIFF(fim, inicio, DAY)", "nome"),
];
/// `{q}` is a query with a number `n` and texts `t` and `equipe`; `{n}` a number; `{b}` a condition; and `{k}` a small constant.
const QUERIES: &[&str] = &[
    "SELECT {n} AS n, t, equipe FROM ({q}) WHERE {b}",
    "SELECT COUNT(*) AS n, MAX(t) AS t, equipe FROM ({q}) a GROUP BY equipe HAVING SUM(DIV(100, a.n - {k})) > {k}",
    "SELECT a.n + b.n AS n, b.t, a.equipe FROM ({q}) a JOIN (SELECT DISTINCT * FROM ({q}) LIMIT 9) b ON a.equipe = b.equipe",
    "SELECT b.n, a.t, equipe FROM (SELECT DISTINCT * FROM ({q}) LIMIT 9) a FULL JOIN ({q}) b USING (equipe)",
    "({q}) UNION ALL ({q})",
    "({q}) EXCEPT DISTINCT ({q})",
    "({q}) INTERSECT DISTINCT ({q})",
    "SELECT SUM({n}) OVER (PARTITION BY equipe) AS n, LAG(t) OVER (ORDER BY n, t) AS t, equipe FROM ({q})",
    "SELECT * FROM ({q}) QUALIFY RANK() OVER (ORDER BY n DESC) <= {k}",
    "SELECT * FROM ({q}) LIMIT {k} OFFSET {k}",
];
/// Some fail on a value, and say which.
const NUMBERS: &[&str] = &[
    "n",
    "DIV(100, n - {k})",
    "(SELECT MAX(n) FROM ({q}))",
    "IF(n > 100, CAST(t AS INT64), {k})",
    "[1, 2][OFFSET(DIV(n, 90))]",
];
const CONDITIONS: &[&str] = &[
    "{n} > {k}",
    "t IN (SELECT t FROM ({q}))",
    "EXISTS({q})",
    "IF(t LIKE 'Outro%', CAST(t AS INT64), 1) = 1",
    "CAST(t AS BOOL) AND n > 200",
];

fn expand(template: &str, depth: usize, rng: &mut Rng) -> String {
    let mut pieces = template.split(['{', '}']);
    let mut sql = pieces.next().unwrap().to_owned();
    while let (Some(hole), Some(after)) = (pieces.next(), pieces.next()) {
        let (table, number, text) = rng.choice(TABLES).unwrap();
        sql += &match hole {
            "k" => rng.u8(..6).to_string(),
            "n" => expand(rng.choice(NUMBERS).unwrap(), 0, rng),
            "b" => expand(rng.choice(CONDITIONS).unwrap(), 0, rng),
            _ if depth == 0 => format!("SELECT {number} AS n, {text} AS t, equipe FROM rh_analytics.{table}"),
            _ => expand(rng.choice(QUERIES).unwrap(), rng.usize(..depth), rng),
        };
        sql += after;
    }
    sql
}

/// Person 20 manages 21 to 23. The `others` are in the same teams, and are listed before them and after.
fn company(others: &[u32]) -> Ponto {
    let (mut staff, mut days) = ("id,nome,equipe,gestor_id\n".to_owned(), DAYS_HEADER.to_owned());
    let (mut leave, mut ids) = ("colaborador_id,tipo,inicio,fim\n".to_owned(), [others, &[20, 21, 22, 23]].concat());
    ids.sort_unstable();
    for id in ids {
        let (mut rng, is_own) = (Rng::with_seed(id.into()), (20..24).contains(&id));
        let manager = if is_own && id > 20 { "20" } else { "" };
        staff += &format!(
            "{id},{} {id},{},{manager}\n",
            if is_own { "Pessoa" } else { "Outro" },
            rng.choice(["A", "B"]).unwrap()
        );
        for date in weekdays("2026-05-25", "2026-06-05") {
            let hour = rng.u8(17..if is_own { 19 } else { 23 });
            days.extend(
                (id == 20 || rng.u8(..8) > 0)
                    .then(|| format!("{id},{date},08:00,12:00,13:00,{hour}:{:02}\n", rng.u8(..30))),
            );
        }
        leave += &format!("{id},ferias,2026-07-01,2026-07-{:02}\n", rng.u8(1..if is_own { 5 } else { 30 }));
    }
    let ponto = Ponto::new();
    ponto.write("data/ponto.toml", format!("{CLT}{ALL_TABLES}max_table_references = 30\n"));
    [("staff", staff), ("days", days), ("leave", leave)]
        .iter()
        .for_each(|(name, file)| ponto.write(&format!("raw/{name}.csv"), file));
    ponto.ok(&["etl", "--strict", "raw"]);
    ponto
}

#[test]
fn a_managers_answer_or_error_is_that_of_a_company_with_nobody_else() {
    let companies = [&[][..], &[1, 2, 3, 40], &Vec::from_iter((4..20).chain(24..39))].map(company);
    let [mut alone, mut everyone] = [0, 2].map(|place| companies[place].serve(&[]));
    let mut managers = [1, 2].map(|place| companies[place].serve(&["--as", "20"]));
    let (mut rng, mut failed, mut would_differ) = (Rng::with_seed(1), 0, 0);
    let rounds = 100 * std::env::var("FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for _ in 0..rounds {
        let sql = json!({ "consulta_sql": expand("{q}", 2, &mut rng) });
        let told = |answer: Value| pick(&answer, &["columns", "rows", "truncated", "error"]);
        let expected = told(alone.call("analytics_rh", sql.clone()));
        assert_ne!(expected[3]["code"], "query_rejected", "{sql}: {expected}");
        for manager in &mut managers {
            assert_eq!(told(manager.call("analytics_rh", sql.clone())), expected, "{sql}");
        }
        failed += usize::from(!expected[3].is_null());
        would_differ += usize::from(told(everyone.call("analytics_rh", sql)) != expected);
    }
    // Otherwise the queries would prove little.
    assert!(failed > rounds / 20 && failed < rounds / 2 && would_differ > rounds / 2, "{failed}, {would_differ}");
}

#[test]
fn a_managers_rows_follow_their_people_and_so_does_an_export() {
    let ponto = with_tables();
    let seen = || {
        let answer =
            ponto.ok(&["--as", "2", "query", "SELECT DISTINCT colaborador_id FROM rh_analytics.dias ORDER BY 1"]);
        pick(&answer, &["scope", "rows"])
    };
    assert_eq!(seen(), json!(["own", [["2"], ["3"]]]));
    ponto.mend("people set 4 gestor_id=2");
    ponto.mend("people set 3 gestor_id=1");
    assert_eq!(seen(), json!(["own", [["2"], ["4"]]]));
    assert_eq!(ponto.ok(&["--as", "2", "export", "--out", "out", "--format", "csv"])["scope"], "own");
    let ids = |table: &str| {
        Vec::from_iter(csv(&ponto, &format!("out/{table}.csv")).iter().map(|row| row["colaborador_id"].clone()))
    };
    assert_eq!(ids("colaboradores"), ["2", "4"]);
    assert!(!ids("dias").contains(&"3".to_owned()));
    assert_eq!(ponto.ok(&["--as", "2", "export"])["files"][0], "data/exports/own/agregados_mensais.parquet");
    ponto.fails(&["--as", "3", "export"], "forbidden", "");
}
