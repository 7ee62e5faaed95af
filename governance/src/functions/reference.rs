//! The list of functions as people and models read it, and what to say of one that is not on it.

use std::fmt::Write;

use ponto_error::{Error, quoted};

use super::{FAMILIES, Over, aggregates, scalars};
use crate::{nearest, refusal};

pub(crate) const NO_TIMES: &str =
    "There are no times of day here. Use DATE: CURRENT_DATE(), PARSE_DATE, FORMAT_DATE, DATE_TRUNC.";

/// The functions that the resolver translates itself, as they take any type or skip an argument.
const GENERIC: [(&str, &str); 10] = [
    ("IF", "IF(BOOL, any, any) → same"),
    ("IFNULL", "IFNULL(any, any) → same"),
    ("COALESCE", "COALESCE(any...) → same"),
    ("NULLIF", "NULLIF(scalar, scalar) → same"),
    ("GREATEST", "GREATEST(scalar...) → same"),
    ("LEAST", "LEAST(scalar...) → same"),
    ("ARRAY", "ARRAY(SELECT any FROM …) → ARRAY<same>"),
    ("ARRAY_LENGTH", "ARRAY_LENGTH(ARRAY) → INT64"),
    ("ARRAY_REVERSE", "ARRAY_REVERSE(ARRAY) → same"),
    ("CURRENT_DATE", "CURRENT_DATE([time zone]) → DATE"),
];

/// What to write in place of functions that are often tried.
const ALTERNATIVES: [(&str, &str); 20] = [
    ("ARRAY_FIRST ARRAY_LAST", "Use array[OFFSET(0)], or ARRAY_REVERSE(array)[OFFSET(0)]."),
    ("CONCAT_WS", "Use ARRAY_TO_STRING([a, b], separator)."),
    ("IFERROR ISERROR NULLIFERROR", "Use SAFE_DIVIDE, SAFE_CAST or the SAFE. prefix, inside IFNULL."),
    ("NULLIFZERO ZEROIFNULL", "Use NULLIF(value, 0) or IFNULL(value, 0)."),
    ("RAND RANDOM GENERATE_UUID", "An answer must be the same each time. Sort by a column, and use LIMIT."),
    ("REPEAT", "Use RPAD('', n, 'x'), with n written as a number."),
    ("MEDIAN", "Use PERCENTILE_CONT(value, 0.5) OVER (PARTITION BY …)."),
    ("APPROX_TOP_COUNT APPROX_TOP_SUM MODE", "Use GROUP BY with ORDER BY and LIMIT."),
    ("GENERATE_ARRAY GENERATE_DATE_ARRAY GENERATE_SERIES", "Rows come only from the table: use SELECT DISTINCT mes."),
    ("GROUP_CONCAT LISTAGG", "Use STRING_AGG(value, ', ' ORDER BY …)."),
    ("NVL ISNULL", "Use IFNULL(value, fallback)."),
    ("IIF", "Use IF(condition, a, b)."),
    ("STRFTIME TO_CHAR DATE_FORMAT", "Use FORMAT_DATE(format, date), or FORMAT for a number."),
    ("STRPTIME TO_DATE", "Use PARSE_DATE('%Y-%m', mes)."),
    ("YEAR MONTH DAY QUARTER DATE_PART", "Use EXTRACT(YEAR FROM PARSE_DATE('%Y-%m', mes)), or SUBSTR(mes, 1, 4)."),
    ("SPLIT_PART", "Use SPLIT(text, '-')[OFFSET(0)]."),
    ("NOW TODAY GETDATE", "Use CURRENT_DATE()."),
    ("RANGE_BUCKET", "Use CASE WHEN … THEN … END."),
    ("PARSE_NUMERIC PARSE_BIGNUMERIC", "Use CAST(text AS NUMERIC)."),
    ("TO_JSON TO_JSON_STRING", "Select the columns themselves: the answer is JSON already."),
];

/// Every function that a query may call by name.
pub fn function_names() -> Vec<&'static str> {
    let scalars = scalars().filter(|scalar| scalar.is_callable()).map(|scalar| scalar.name);
    aggregates::FUNCTIONS
        .iter()
        .map(|aggregate| aggregate.name)
        .chain(GENERIC.map(|(name, _)| name))
        .chain(scalars)
        .collect()
}

pub(crate) fn usage(generic: &str) -> String {
    GENERIC.iter().filter(|(name, _)| *name == generic).map(|(_, usage)| *usage).collect()
}

pub(crate) fn unknown_function(name: &str) -> Error {
    let listed = ALTERNATIVES.iter().find(|(names, _)| names.split(' ').any(|listed| listed == name));
    let hint = match (listed, nearest(name, function_names())) {
        (Some((_, alternative)), _) => (*alternative).to_owned(),
        _ if name.contains("TIME") => NO_TIMES.to_owned(),
        (_, Some(near)) => format!("Did you mean {near}?"),
        _ => format!("Use only these: {}.", function_names().join(", ")),
    };
    refusal(format!("The function {} is not allowed.", quoted(name)), hint)
}

/// The manual's list of functions, in Markdown.
pub fn function_reference() -> String {
    let mut entries: Vec<(&str, String)> = Vec::new();
    for aggregate in aggregates::FUNCTIONS {
        let family =
            if matches!(aggregate.over, Over::Never | Over::Optional) { "Aggregates" } else { "Window functions" };
        entries.push((family, code(&aggregate.usage())));
    }
    entries.extend(GENERIC.map(|(_, usage)| ("Conditionals, arrays and today", code(usage))));
    for (family, functions) in FAMILIES {
        let offered = functions.iter().map(|function| (function.usage(), function.keywords));
        entries.extend(offered.map(|(usage, keywords)| match keywords {
            [] => (family, code(&usage)),
            _ => (family, format!("{}, with {}", code(&usage), keywords.join(", "))),
        }));
    }
    let mut page = String::new();
    for family in entries.chunk_by(|a, b| a.0 == b.0) {
        let _ = writeln!(page, "\n## {}\n", family[0].0);
        page.extend(family.iter().map(|(_, entry)| format!("- {entry}\n")));
    }
    page
}

fn code(usage: &str) -> String {
    format!("`{}`", usage.replace("; ", "`, `"))
}
