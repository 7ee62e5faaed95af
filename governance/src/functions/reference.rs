//! The list of functions as people and models read it, and what to say of one that is not on it.

use std::fmt::Write;

use ponto_text::{Error, Text, quoted, text};

use super::{FAMILIES, Over, aggregates, scalars};
use crate::{nearest, refusal};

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

type Hint = fn() -> Text;

/// What to write in place of functions that are often tried.
const ALTERNATIVES: [(&str, Hint); 20] = [
    ("ARRAY_FIRST ARRAY_LAST", || text!(gate_instead_of_array_first)),
    ("CONCAT_WS", || text!(gate_instead_of_concat_ws)),
    ("IFERROR ISERROR NULLIFERROR", || text!(gate_instead_of_iferror)),
    ("NULLIFZERO ZEROIFNULL", || text!(gate_instead_of_nullifzero)),
    ("RAND RANDOM GENERATE_UUID", || text!(gate_instead_of_rand)),
    ("REPEAT", || text!(gate_instead_of_repeat)),
    ("MEDIAN", || text!(gate_instead_of_median)),
    ("APPROX_TOP_COUNT APPROX_TOP_SUM MODE", || text!(gate_instead_of_mode)),
    ("GENERATE_ARRAY GENERATE_DATE_ARRAY GENERATE_SERIES", || text!(gate_instead_of_generate_array)),
    ("GROUP_CONCAT LISTAGG", || text!(gate_instead_of_group_concat)),
    ("NVL ISNULL", || text!(gate_instead_of_nvl)),
    ("IIF", || text!(gate_instead_of_iif)),
    ("STRFTIME TO_CHAR DATE_FORMAT", || text!(gate_instead_of_strftime)),
    ("STRPTIME TO_DATE", || text!(gate_instead_of_strptime)),
    ("YEAR MONTH DAY QUARTER DATE_PART", || text!(gate_instead_of_date_part)),
    ("SPLIT_PART", || text!(gate_instead_of_split_part)),
    ("NOW TODAY GETDATE", || text!(gate_instead_of_now)),
    ("RANGE_BUCKET", || text!(gate_instead_of_range_bucket)),
    ("PARSE_NUMERIC PARSE_BIGNUMERIC", || text!(gate_instead_of_parse_numeric)),
    ("TO_JSON TO_JSON_STRING", || text!(gate_instead_of_to_json)),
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
        (Some((_, alternative)), _) => alternative(),
        _ if name.contains("TIME") => text!(gate_no_times),
        (_, Some(near)) => text!(gate_did_you_mean, near),
        _ => text!(gate_known_functions, names = function_names().join(", ")),
    };
    refusal(text!(gate_unknown_function, name = quoted(name)), hint)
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
