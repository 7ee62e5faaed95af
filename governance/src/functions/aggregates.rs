//! Aggregate and window functions, which DuckDB computes itself, and the translation of each.

use super::{Signature, duckdb_call, signature::overloads};
use crate::{
    Type,
    tree::{Expr, slots},
};

pub(crate) struct Aggregate {
    pub(crate) name: &'static str,
    signatures: &'static str,
    pub(crate) over: Over,
    pub(crate) modifiers: &'static [Modifier],
    /// `(@)` stands for the arguments with their modifiers and window.
    translation: Translation,
}

enum Translation {
    Always(&'static str),
    /// Made from the call, where its types or modifiers matter.
    Computed(fn(&Spelling) -> String),
}

/// What a function asks of its window.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Over {
    Never,
    Optional,
    /// No frame.
    Numbering,
    /// An order, and no frame.
    Sorted,
    /// An order, and any frame.
    SortedAndFramed,
    /// Neither order nor frame.
    Whole,
}

#[derive(PartialEq)]
pub(crate) enum Modifier {
    Distinct,
    /// IGNORE NULLS and RESPECT NULLS.
    Nulls,
    /// ORDER BY and LIMIT.
    Order,
}

/// One call. In its spelling, the slots after the arguments hold its ORDER BY and its OVER.
pub(crate) struct Spelling<'a> {
    pub(crate) args: &'a [Expr],
    pub(crate) distinct: bool,
    pub(crate) ignores_nulls: bool,
    pub(crate) limit: Option<i64>,
}

const NUMBERS: &str = "INT64 -> INT64 | NUMERIC -> NUMERIC | FLOAT64 -> FLOAT64";
const SAMPLE: &str = "FLOAT64 -> FLOAT64";
const PAIRS: &str = "FLOAT64, FLOAT64 -> FLOAT64";
const NEIGHBOUR: &str = "any, [INT64], [any] -> same";
const DISTINCT: &[Modifier] = &[Modifier::Distinct];
const NULLS: &[Modifier] = &[Modifier::Nulls];

use Translation::{Always, Computed};

const fn aggregate(
    name: &'static str,
    signatures: &'static str,
    modifiers: &'static [Modifier],
    translation: Translation,
) -> Aggregate {
    Aggregate { name, signatures, over: Over::Optional, modifiers, translation }
}

const fn grouped(
    name: &'static str,
    signatures: &'static str,
    modifiers: &'static [Modifier],
    translation: Translation,
) -> Aggregate {
    Aggregate { over: Over::Never, ..aggregate(name, signatures, modifiers, translation) }
}

const fn window(
    name: &'static str,
    signatures: &'static str,
    over: Over,
    modifiers: &'static [Modifier],
    spelled: &'static str,
) -> Aggregate {
    Aggregate { name, signatures, over, modifiers, translation: Always(spelled) }
}

pub(super) static FUNCTIONS: &[Aggregate] = &[
    aggregate("COUNT", "any -> INT64", DISTINCT, Always("count(@)")),
    aggregate("COUNTIF", "BOOL -> INT64", &[], Always("CAST(coalesce(count_if(@), 0) AS BIGINT)")),
    aggregate("SUM", NUMBERS, DISTINCT, Computed(sum)),
    aggregate("AVG", "INT64 -> FLOAT64 | NUMERIC -> NUMERIC | FLOAT64 -> FLOAT64", DISTINCT, Computed(average)),
    aggregate("MIN", "scalar -> same", DISTINCT, Computed(minimum)),
    aggregate("MAX", "scalar -> same", DISTINCT, Always("max(@)")),
    aggregate("ANY_VALUE", "any -> same", &[], Always("any_value(@)")),
    grouped("MAX_BY", "any, scalar -> same", &[], Always("arg_max_null(@)")),
    grouped("MIN_BY", "any, scalar -> same", &[], Always("arg_min_null(@)")),
    aggregate("LOGICAL_AND", "BOOL -> BOOL", &[], Always("bool_and(@)")),
    aggregate("LOGICAL_OR", "BOOL -> BOOL", &[], Always("bool_or(@)")),
    grouped("BIT_AND", "INT64 -> INT64", DISTINCT, Always("bit_and(@)")),
    grouped("BIT_OR", "INT64 -> INT64", DISTINCT, Always("bit_or(@)")),
    grouped("BIT_XOR", "INT64 -> INT64", DISTINCT, Always("bit_xor(@)")),
    aggregate("STRING_AGG", "STRING, [STRING] -> STRING", &[Modifier::Distinct, Modifier::Order], Computed(joined)),
    aggregate(
        "ARRAY_AGG",
        "any -> ARRAY<same>",
        &[Modifier::Distinct, Modifier::Nulls, Modifier::Order],
        Computed(|call| list(call, call.ignores_nulls)),
    ),
    aggregate("STDDEV", SAMPLE, DISTINCT, Always("stddev_samp(@)")),
    aggregate("STDDEV_SAMP", SAMPLE, DISTINCT, Always("stddev_samp(@)")),
    aggregate("STDDEV_POP", SAMPLE, DISTINCT, Always("stddev_pop(@)")),
    aggregate("VARIANCE", SAMPLE, DISTINCT, Always("var_samp(@)")),
    aggregate("VAR_SAMP", SAMPLE, DISTINCT, Always("var_samp(@)")),
    aggregate("VAR_POP", SAMPLE, DISTINCT, Always("var_pop(@)")),
    aggregate("COVAR_SAMP", PAIRS, &[], Always("covar_samp(@)")),
    aggregate("COVAR_POP", PAIRS, &[], Always("covar_pop(@)")),
    aggregate(
        "CORR",
        PAIRS,
        &[],
        Always("(CASE WHEN regr_count(@) > 1 THEN coalesce(corr(@), CAST('nan' AS DOUBLE)) END)"),
    ),
    grouped("APPROX_COUNT_DISTINCT", "scalar -> INT64", &[], Always("count(DISTINCT {0})")),
    grouped("APPROX_QUANTILES", "scalar, INT64 -> ARRAY<same>", DISTINCT, Computed(quantiles)),
    grouped("GROUPING", "scalar -> INT64", &[], Always("GROUPING({0})")),
    window("ROW_NUMBER", "-> INT64", Over::Numbering, &[], "row_number(@)"),
    window("RANK", "-> INT64", Over::Sorted, &[], "rank(@)"),
    window("DENSE_RANK", "-> INT64", Over::Sorted, &[], "dense_rank(@)"),
    window("PERCENT_RANK", "-> FLOAT64", Over::Sorted, &[], "percent_rank(@)"),
    window("CUME_DIST", "-> FLOAT64", Over::Sorted, &[], "cume_dist(@)"),
    window("NTILE", "INT64 -> INT64", Over::Sorted, &[], "ntile(@)"),
    window("LAG", NEIGHBOUR, Over::Sorted, &[], "lag(@)"),
    window("LEAD", NEIGHBOUR, Over::Sorted, &[], "lead(@)"),
    window("FIRST_VALUE", "any -> same", Over::SortedAndFramed, NULLS, "first_value(@)"),
    window("LAST_VALUE", "any -> same", Over::SortedAndFramed, NULLS, "last_value(@)"),
    window("NTH_VALUE", "any, INT64 -> same", Over::SortedAndFramed, NULLS, "nth_value(@)"),
    window("PERCENTILE_CONT", "FLOAT64, FLOAT64 -> FLOAT64", Over::Whole, NULLS, "quantile_cont({0}, {1}){3}"),
    Aggregate {
        over: Over::Whole,
        ..aggregate("PERCENTILE_DISC", "scalar, FLOAT64 -> same", NULLS, Computed(percentile))
    },
];

impl Aggregate {
    pub(crate) fn signatures(&self) -> impl Iterator<Item = Signature> {
        Signature::all(self.signatures)
    }

    pub(crate) fn duckdb(&self, call: &Spelling) -> String {
        let spelled = match self.translation {
            Always(spelled) => spelled.to_owned(),
            Computed(spell) => spell(call),
        };
        let nulls = if call.ignores_nulls { " IGNORE NULLS" } else { "" };
        let count = call.args.len();
        spelled.replace(
            "(@)",
            &format!("({}{}{nulls}{{{count}}}){{{}}}", call.quantifier(), slots(0..count, ", "), count + 1),
        )
    }

    pub(crate) fn usage(&self) -> String {
        let option = |modifier, text| if self.modifiers.contains(&modifier) { text } else { "" };
        let (before, nulls) = (option(Modifier::Distinct, "[DISTINCT] "), option(Modifier::Nulls, " [IGNORE NULLS]"));
        let order = option(Modifier::Order, " [ORDER BY …] [LIMIT n]");
        let over = match self.over {
            Over::Never => "",
            Over::Optional => " [OVER (…)]",
            Over::Numbering => " OVER (…)",
            Over::Sorted | Over::SortedAndFramed => " OVER (… ORDER BY …)",
            Over::Whole => " OVER ([PARTITION BY …])",
        };
        let written = overloads(self.signatures)
            .map(|(takes, gives)| format!("{}({before}{}{nulls}{order}){over} → {gives}", self.name, takes.join(", ")));
        written.collect::<Vec<_>>().join("; ")
    }
}

impl Spelling<'_> {
    fn quantifier(&self) -> &'static str {
        if self.distinct { "DISTINCT " } else { "" }
    }
}

/// DuckDB sums integers in 128 bits, so the cast is where GoogleSQL's overflow shows.
fn sum(call: &Spelling) -> String {
    match &call.args[0].ty {
        Type::Float => of_floats(call, "SUM OF LIST", "fsum(@)"),
        ty => format!("CAST(sum(@) AS {})", ty.duckdb()),
    }
}

fn average(call: &Spelling) -> String {
    match call.args[0].ty {
        Type::Numeric => duckdb_call("/", &Type::Numeric, "sum(@), CAST(count(@) AS DECIMAL(38, 9))"),
        Type::Float => of_floats(call, "AVG OF LIST", "favg(@)"),
        _ => "avg(@)".to_owned(),
    }
}

/// `exact` takes all the values at once, so a large group goes to `compensated`, DuckDB's own, which may be a bit off.
fn of_floats(call: &Spelling, exact: &str, compensated: &str) -> String {
    let exact = duckdb_call(exact, &Type::Float, &list(call, true));
    format!("(CASE WHEN count(@) > 10000 AND isfinite({compensated}) THEN {compensated} ELSE {exact} END)")
}

/// A NaN makes both MIN and MAX NaN; to DuckDB it is only the greatest.
fn minimum(call: &Spelling) -> String {
    let spelled =
        if call.args[0].ty == Type::Float { "(CASE WHEN isnan(max(@)) THEN max(@) ELSE min(@) END)" } else { "min(@)" };
    spelled.to_owned()
}

fn list(call: &Spelling, drops_nulls: bool) -> String {
    let filter = if drops_nulls { " FILTER (WHERE {0} IS NOT NULL)" } else { "" };
    let (order, over) = (call.args.len(), call.args.len() + 1);
    let all = format!("list({}{{0}}{{{order}}}){filter}{{{over}}}", call.quantifier());
    call.limit.map_or(all.clone(), |limit| format!("list_slice({all}, 1, {limit})"))
}

/// Through a list, whose memory DuckDB counts, and a join whose length is bounded.
fn joined(call: &Spelling) -> String {
    let separator = if call.args.len() > 1 { "{1}" } else { "','" };
    duckdb_call("ARRAY_TO_STRING", &Type::Text, &format!("{}, {separator}", list(call, true)))
}

fn percentile(call: &Spelling) -> String {
    let position = duckdb_call("PERCENTILE POSITION", &Type::Int, "{1}, count({0}){3}");
    format!("list_extract(list_sort({}), {position})", list(call, true))
}

fn quantiles(call: &Spelling) -> String {
    let parts = call.args[1].integer().unwrap_or(1);
    let fractions: Vec<String> =
        (0..=parts).map(|part| format!("CAST({:e} AS DOUBLE)", part as f64 / parts as f64)).collect();
    format!("quantile_disc({}{{0}}, [{}])", call.quantifier(), fractions.join(", "))
}
