//! What a refusal says, and the limits.

use ponto_text::Code;

use crate::check;

#[track_caller]
fn assert_refused(sql: &str, says: &str) {
    let start: String = sql.chars().take(150).collect();
    let error = check(sql).expect_err(&start);
    assert_eq!(error.code, Code::QueryRejected, "{start}: {error}");
    assert!(error.to_string().contains(says), "{start}: {error}");
    assert!(error.to_string().len() < 2500, "{start}: the refusal is too long to read");
}

#[test]
fn a_refusal_names_the_construct_and_the_way_out() {
    for (sql, says) in [
        ("SELECT mes FROM {T};", "Drop the trailing semicolon"),
        ("WITH t AS (SELECT 1) SELECT mes FROM {T}", "Turn the WITH into a subquery"),
        ("SELECT mes FROM {T} -- all", "Remove the comment"),
        ("DELETE FROM {T} WHERE TRUE", "starts with \"DELETE\""),
        ("SELECT equipes FROM {T}", "Did you mean equipe?"),
        ("SELECT hora_extra FROM {T}", "Did you mean total_hora_extra_minutos?"),
        ("SELECT a.colaborador FROM {T} a", "Did you mean colaboradores?"),
        ("SELECT COUNT_IF(TRUE) FROM {T}", "Did you mean COUNTIF?"),
        ("SELECT mes FROM agregados_mensais", "with its dataset"),
        ("SELECT mes FROM RH_ANALYTICS.agregados_mensais", "in lower case"),
        ("SELECT mes FROM rh_analytics.Agregados_Mensais", "in lower case"),
        ("SELECT mes FROM `DEMO-PROJECT.{T}`", "is not allowed"),
        ("SELECT * FROM {T} PIVOT (SUM(colaboradores) FOR mes IN ('2026-01'))", "PIVOT is not allowed"),
        ("SELECT * FROM {T} UNPIVOT (n FOR tipo IN (colaboradores))", "UNPIVOT is not allowed"),
        ("SELECT * FROM {T} TABLESAMPLE SYSTEM (10 PERCENT)", "TABLESAMPLE is not allowed"),
        ("SELECT * FROM {T}, UNNEST([1, 2])", "UNNEST is not allowed"),
        ("SELECT * FROM {T} WHERE mes IN UNNEST(['2026-01'])", "UNNEST is not allowed"),
        ("SELECT * FROM {T} NATURAL JOIN {T} b", "ON or USING"),
        ("SELECT * FROM {T} ORDER BY RAND()", "\"RAND\" is not allowed"),
        ("SELECT REPEAT(equipe, 2) FROM {T}", "\"REPEAT\" is not allowed"),
        ("SELECT mes FROM {T} UNION ALL SELECT 'total'", "A branch of the UNION ALL reads no table"),
        ("SELECT mes FROM {T} UNION SELECT mes FROM {T}", "Write UNION ALL, UNION DISTINCT"),
        ("SELECT SAFE.SUM(colaboradores) FROM {T}", "SAFE. is not allowed before SUM"),
        ("SELECT SAFE.IF(TRUE, 1 / 0, 1) FROM {T}", "SAFE. is not allowed before IF"),
        ("SELECT SAFE.SESSION_USER() FROM {T}", "\"SESSION_USER\" is not allowed"),
        ("SELECT LPAD(equipe, 1001, '.') FROM {T}", "up to 1000"),
        ("SELECT RPAD(equipe, colaboradores * 1000000) FROM {T}", "up to 1000"),
        ("SELECT FORMAT('%1001d', 1) FROM {T}", "over 1000"),
        ("SELECT FORMAT('%.99999999999999999999f', 1.5) FROM {T}", "over 1000"),
        ("SELECT FORMAT('%*d', 1000000, 1) FROM {T}", "\"%*\" is not translated"),
        ("SELECT FORMAT(equipe, 1) FROM {T}", "must be a literal"),
        ("SELECT FORMAT('%d', 1.5) FROM {T}", "%d cannot take FLOAT64"),
        ("SELECT FORMAT_DATE('%H', CURRENT_DATE()) FROM {T}", "%H is not translated"),
        ("SELECT DATE_TRUNC(CURRENT_DATE(), 'month') FROM {T}", "without quotes"),
        ("SELECT EXTRACT(YEAR FROM mes) FROM {T}", "PARSE_DATE('%Y-%m', mes)"),
        ("SELECT CURRENT_TIMESTAMP() FROM {T}", "Use DATE"),
        ("SELECT CURRENT_DATE() - INTERVAL 1 MONTH FROM {T}", "DATE_ADD"),
        ("SELECT SQRT(CAST(2 AS NUMERIC)) FROM {T}", "CAST it to FLOAT64"),
        ("SELECT MEDIAN(colaboradores) FROM {T}", "PERCENTILE_CONT"),
        ("SELECT colaboradores % 2 FROM {T}", "MOD(a, b)"),
        ("SELECT colaboradores::STRING FROM {T}", "CAST(x AS type)"),
        ("SELECT COUNT(*) FILTER (WHERE TRUE) FROM {T}", "SUM(IF(…)) for FILTER"),
        ("SELECT DATE_TRUNC('month', CURRENT_DATE()) FROM {T}", "takes its date part last"),
        ("SELECT mes FROM {T} WHERE mes >= DATE '2026-01-01'", "PARSE_DATE('%Y-%m', mes)"),
        ("SELECT mes, GROUPING(equipe) FROM {T} GROUP BY ROLLUP (mes)", "reads equipe"),
        ("SELECT equipe + ' ' FROM {T}", "CONCAT"),
        ("SELECT mes FROM {T} WHERE equipe ILIKE 'a'", "LOWER(text) LIKE"),
        ("SELECT mes FROM {T} WHERE equipe = 'd''água'", "Doubling a quote"),
        (r"SELECT REGEXP_CONTAINS(mes, '\d') FROM {T}", "raw string"),
        ("SELECT REGEXP_CONTAINS(mes, r'(?=a)') FROM {T}", "no look-around"),
        ("SELECT AVG(colaboradores) AS média FROM {T}", "backticks"),
        ("SELECT mes AS \"Mês\" FROM {T}", "backticks"),
        ("SELECT mes AS `mes (ano)` FROM {T}", "does not allow the column name"),
        ("SELECT mes, SUM(colaboradores) FROM {T}", "reads mes, which is neither grouped nor aggregated"),
        ("SELECT mes FROM {T} WHERE SUM(colaboradores) > 1", "HAVING"),
        ("SELECT mes FROM {T} WHERE RANK() OVER (ORDER BY mes) = 1", "QUALIFY"),
        ("SELECT mes FROM {T} a JOIN {T} b ON TRUE", "ambiguous"),
        ("SELECT mes FROM {T} WINDOW w AS (ORDER BY (SELECT 1 FROM outra.tabela))", "never used"),
        ("SELECT ~1 * 2 FROM {T}", "parentheses"),
        ("SELECT 1 << 3 FROM {T}", "Bit shifts"),
    ] {
        assert_refused(sql, says);
    }
}

#[test]
fn each_limit_admits_its_last_value_and_refuses_the_next() {
    let of_length = |bytes: usize| format!("SELECT mes FROM rh_analytics.agregados_mensais{}", " ".repeat(bytes - 46));
    let nested = |open: &'static str, close: &'static str| {
        move |depth: usize| format!("SELECT {}colaboradores{} FROM {{T}}", open.repeat(depth), close.repeat(depth))
    };
    let derived =
        |depth: usize| format!("{}SELECT mes FROM {{T}}{}", "SELECT * FROM (".repeat(depth), ")".repeat(depth));
    let branches = |count: usize| vec!["SELECT mes FROM {T}"; count].join(" UNION ALL ");
    let columns = |count: usize| format!("SELECT {} FROM {{T}}", vec!["mes"; count].join(", "));
    let limits = [
        (&of_length as &dyn Fn(usize) -> String, 16 << 10, "the limit is 16384"),
        (&nested("(", ")"), 32, "more than 32 levels"),
        (&nested("ABS(", ")"), 32, "more than 32 levels"),
        (&nested("(SELECT ", ")"), 32, "more than 32 levels"),
        (&nested("CASE WHEN TRUE THEN ", " END"), 32, "more than 32 levels"),
        (&derived, 32, "more than 32 levels"),
        (&branches, 8, "more than 8 table references"),
        (&columns, 100, "more than 100 columns"),
    ];
    for (query, most, says) in limits {
        check(&query(most)).unwrap();
        assert_refused(&query(most + 1), says);
    }
}

#[test]
fn long_runs_and_short_texts_that_would_explode_are_refused() {
    let select = |expr: String| format!("SELECT {expr} FROM {{T}}");
    check(&select(vec!["mes = 'x'"; 500].join(" OR "))).unwrap();
    assert_refused(&select(vec!["1"; 8000].join("+")), "operations deep");
    assert_refused(&select(format!("{}TRUE", "NOT ".repeat(4000))), "Syntax error");
    assert_refused(&select(format!("{}1", "~ ".repeat(8000))), "levels deep");
    assert_refused(&select(format!("mes{}", " IS NULL".repeat(2000))), "operations deep");
    assert_refused(&select(format!("SPLIT(mes){}", "[0]".repeat(4000))), "no elements");
    assert_refused(&select(format!("CAST(1 AS {}", "ARRAY<".repeat(2500))), "");
    assert_refused(&select(format!("{}1{}", "NULLIF(".repeat(30), ", 1)".repeat(30))), "too complex");
    assert_refused(
        &select(format!("{}1{}", "(SELECT ".repeat(20), " AS a ORDER BY a, a, a)".repeat(20))),
        "too complex",
    );
}
