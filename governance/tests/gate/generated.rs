//! Seeded properties, over generated queries.

use fastrand::Rng;
use ponto_text::Code;

use crate::{assert_reads_back, check, check_under};

/// `{n}` stands for a number, `{b}` for a condition, `{q}` for a query with one number column called `v`, and `{t}` for a
/// table. Between them, they put an expression in every place that can hold one.
const NUMBERS: &[&str] = &[
    "({q})",
    "({n} + {n})",
    "(- {n})",
    "ABS({n})",
    "SAFE.MOD({n}, {n})",
    "COALESCE({n}, {n})",
    "GREATEST({n}, 2)",
    "IF({b}, {n}, 1)",
    "CASE {n} WHEN {n} THEN {n} ELSE {n} END",
    "CAST(CEIL({n}) AS INT64)",
    "SAFE_CAST(FLOOR({n}) AS INT64)",
    "[{n}, 1][OFFSET({n})]",
    "STRUCT({n} AS f).f",
    "ARRAY_LENGTH(ARRAY({q}))",
    "LENGTH(SUBSTR('abc', {n}, {n}))",
    "LENGTH(TRIM(FORMAT('%d', {n}), CAST({n} AS STRING)))",
    "EXTRACT(DAY FROM DATE_ADD(DATE '2026-01-01', INTERVAL {n} DAY))",
];
const CONDITIONS: &[&str] = &[
    "EXISTS({q})",
    "({n} IN ({q}))",
    "({n} NOT IN (1, {n}))",
    "({n} BETWEEN {n} AND {n})",
    "({n} IS NULL)",
    "({n} IS DISTINCT FROM {n})",
    "({b} AND {n} > 1)",
    "(NOT {b} OR {b} IS TRUE)",
    "(CONCAT({n}) LIKE CONCAT({n}))",
];
const QUERIES: &[&str] = &[
    "SELECT {n} AS v FROM {t} WHERE {b}",
    "SELECT DISTINCT {n} AS v FROM {t}",
    "SELECT colaboradores AS v FROM {t} ORDER BY 1 + {n} LIMIT 1",
    "SELECT COUNT(*) AS v FROM {t} GROUP BY 1 + {n} HAVING {b}",
    "SELECT COUNT(*) AS v FROM {t} GROUP BY ROLLUP (mes, 1 + {n})",
    "SELECT ARRAY_AGG(colaboradores + {n} ORDER BY 1 + {n} LIMIT 1)[0] AS v FROM {t}",
    "SELECT ANY_VALUE(colaboradores HAVING MAX {n}) AS v FROM {t}",
    "SELECT SUM({n}) OVER (PARTITION BY {n} ORDER BY {n} ROWS 1 PRECEDING) AS v FROM {t}",
    "SELECT LAG({n}, 1, 1) OVER w AS v FROM {t} WINDOW w AS (ORDER BY {n})",
    "SELECT 1 AS v FROM {t} QUALIFY RANK() OVER (ORDER BY mes) = {n}",
    "SELECT * REPLACE ({n} AS v) FROM ({q})",
    "SELECT a.v FROM ({q}) a LEFT JOIN {t} b ON {b}",
    "SELECT a.v FROM {t} c, (({q}) a JOIN ({q}) b USING (v))",
    "SELECT 1 AS v FROM {t} UNION ALL ({q}) ORDER BY 1 + {n}",
    "SELECT v FROM (({q}) EXCEPT DISTINCT ({q}))",
];

fn expand(template: &str, depth: usize, rng: &mut Rng) -> String {
    let mut pieces = template.split(['{', '}']);
    let mut sql = pieces.next().unwrap_or_default().to_owned();
    while let (Some(hole), Some(after)) = (pieces.next(), pieces.next()) {
        let choices: &[&str] = match (hole, depth) {
            ("n", 0) => &["1", "-2", "(SELECT MAX(colaboradores) FROM {t})"],
            ("b", 0) => &["TRUE", "EXISTS(SELECT 1 FROM {t})"],
            ("q", 0) => &["SELECT colaboradores AS v FROM {t}"],
            ("n", _) => NUMBERS,
            ("b", _) => CONDITIONS,
            ("q", _) => QUERIES,
            _ => &["§"],
        };
        sql += &expand(choices[rng.usize(..choices.len())], depth.saturating_sub(1 + rng.usize(..2)), rng);
        sql += after;
    }
    sql
}

#[test]
fn a_forbidden_table_is_refused_wherever_it_stands() {
    const ROOMY: &str = "max_table_references = 1000";
    let forbidden =
        ["rh_analytics.salarios", "`outro.rh_analytics.agregados_mensais`", "agregados_mensais", "read_csv('a.csv')"];
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let template = expand("{q}", 4, &mut rng);
        // It passes with the right table everywhere, so the forbidden one alone is why it is refused.
        check_under(ROOMY, &template.replace('§', "{T}")).expect(&template);
        for (place, _) in template.match_indices('§') {
            let table = forbidden[rng.usize(..forbidden.len())];
            let sql =
                format!("{}{table}{}", &template[..place], &template[place + '§'.len_utf8()..]).replace('§', "{T}");
            let error = check_under(ROOMY, &sql).expect_err(&sql);
            assert!(
                error.code == Code::QueryRejected && error.to_string().contains(&table.replace('`', "")),
                "{sql}: {error}"
            );
        }
    }
}

#[test]
fn a_generated_query_reads_back_as_the_same_query() {
    let mut rng = Rng::with_seed(2);
    let queries = (0..600).map(|_| expand("{q}", 3, &mut rng)).filter(|template| template.matches('§').count() <= 8);
    let mut tried = 0;
    for template in queries {
        assert_reads_back(&check(&template.replace('§', "{T}")).expect(&template));
        tried += 1;
    }
    assert!(tried > 300, "only {tried} queries were small enough");
}

#[test]
fn any_text_stays_one_string() {
    let mut rng = Rng::with_seed(3);
    let pieces = [
        "\\", "'", "\"", "`", "'''", ";", "--", "/*", "#", "\n", "\r", "\0", "{0}", "}", "ç", "😀", "\u{2028}", "r",
        "u00e7",
    ];
    for _ in 0..500 {
        let text: String = (0..rng.usize(..8)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        let escaped: String = text.chars().map(|c| format!("\\U{:08x}", u32::from(c))).collect();
        assert_reads_back(&check(&format!("SELECT '{escaped}' AS a, 'x' AS b FROM {{T}}")).unwrap());
    }
}

#[test]
fn a_mangled_query_never_breaks_the_gate() {
    let mut rng = Rng::with_seed(4);
    let cases = crate::cases();
    let words: Vec<&str> = cases.iter().flat_map(|case| case.sql.split_inclusive([' ', '(', ')', ',', '\''])).collect();
    for _ in 0..3000 * std::env::var("FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap()) {
        let mut sql: Vec<&str> =
            cases[rng.usize(..cases.len())].sql.split_inclusive([' ', '(', ')', ',', '\'']).collect();
        let at = rng.usize(..=sql.len());
        sql.splice(
            at..sql.len().min(at + rng.usize(..2)),
            (0..rng.usize(..3)).map(|_| words[rng.usize(..words.len())]),
        );
        match check(&sql.concat()) {
            Ok(query) => assert_reads_back(&query),
            Err(error) => assert_eq!(error.code, Code::QueryRejected, "{}: {error}", sql.concat()),
        }
    }
}
