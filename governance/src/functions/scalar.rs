//! What a scalar function is made of, and how DuckDB calls one.

use chrono::NaiveDate;
use ponto_text::{Result, Text, fail, quoted, text};

use super::{Signature, signature::overloads};
use crate::{Type, Value, tree::Expr};

/// The longest string that a query may make. DuckDB's memory limit does not bound one string.
pub const MAX_TEXT_BYTES: usize = 32 << 10;

pub(crate) struct Scalar {
    pub(crate) name: &'static str,
    /// Empty for a helper that only a translation calls.
    signatures: &'static str,
    /// BigQuery's syntax, where it is not `NAME(arguments)`.
    spelling: Option<&'static str>,
    /// What may stand for a parameter that is no type, such as `part`.
    pub(super) keywords: &'static [&'static str],
    /// Looks at the arguments before anything runs.
    checker: fn(&[Expr]) -> Result<()>,
    /// Never sees a NULL argument: that makes the result NULL.
    body: fn(Args) -> Outcome,
}

pub(super) type Outcome = Result<Value, Fault>;

#[derive(Debug)]
pub(super) enum Fault {
    /// An error in GoogleSQL too, which `SAFE.` turns into NULL.
    Invalid(Text),
    /// A limit of Ponto's own, which nothing hides.
    Limit(Text),
}

impl From<Text> for Fault {
    fn from(message: Text) -> Self {
        Self::Invalid(message)
    }
}

/// To be called before a string of this size is made.
pub(super) fn make_room(bytes: usize) -> Result<(), Fault> {
    if bytes <= MAX_TEXT_BYTES {
        Ok(())
    } else {
        Err(Fault::Limit(text!(function_string_too_long, most = MAX_TEXT_BYTES)))
    }
}

pub(super) const fn function(name: &'static str, signatures: &'static str, body: fn(Args) -> Outcome) -> Scalar {
    Scalar { name, signatures, spelling: None, keywords: &[], checker: |_| Ok(()), body }
}

pub(super) const fn helper(name: &'static str, body: fn(Args) -> Outcome) -> Scalar {
    function(name, "", body)
}

impl Scalar {
    pub(super) const fn spelled(self, spelling: &'static str) -> Self {
        Self { spelling: Some(spelling), ..self }
    }

    pub(super) const fn with_keywords(self, keywords: &'static [&'static str]) -> Self {
        Self { keywords, ..self }
    }

    pub(super) const fn checked(self, checker: fn(&[Expr]) -> Result<()>) -> Self {
        Self { checker, ..self }
    }

    /// Whether a query calls it by name, as it does not an operator.
    pub(crate) fn is_callable(&self) -> bool {
        !self.signatures.is_empty() && self.spelling.is_none_or(|spelling| spelling.starts_with(self.name))
    }

    pub(crate) fn has_keyword(&self, word: &str) -> bool {
        self.keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
    }

    pub(crate) fn takes_interval(&self) -> bool {
        self.spelling.is_some_and(|spelling| spelling.contains("INTERVAL"))
    }

    pub(crate) fn signatures(&self) -> impl Iterator<Item = Signature> {
        Signature::all(self.signatures)
    }

    pub(crate) fn check(&self, args: &[Expr]) -> Result<()> {
        let mut keywords = args.iter().filter(|arg| arg.ty == Type::Syntax).map(|arg| arg.text().unwrap_or_default());
        if let Some(unknown) = keywords.find(|keyword| !self.keywords.contains(keyword)) {
            return Err(fail!(
                QueryRejected,
                gate_unknown_keyword,
                name = self.name,
                keyword = quoted(unknown),
                known = self.keywords.join(", ")
            ));
        }
        (self.checker)(args)
    }

    pub(crate) fn bigquery(&self, arguments: &str, safe: bool) -> String {
        let call = self.spelling.map_or_else(|| format!("{}({arguments})", self.name), str::to_owned);
        if safe { format!("SAFE.{call}") } else { call }
    }

    /// Each overload as a query would write it, with its result.
    pub(crate) fn usage(&self) -> String {
        let offered = overloads(self.signatures).filter(|(_, gives)| *gives != "refused");
        let written = offered.map(|(takes, gives)| {
            let fill = |call: String, (index, word): (usize, &&str)| call.replace(&format!("{{{index}}}"), word);
            let call = takes.iter().enumerate().fold(self.bigquery(&takes.join(", "), false), fill);
            format!("{} → {gives}", call.strip_prefix('(').and_then(|call| call.strip_suffix(')')).unwrap_or(&call))
        });
        written.collect::<Vec<_>>().join("; ")
    }
}

/// The arguments of one call. The resolver has checked their types, so a mismatch is Ponto's own fault.
#[derive(Clone, Copy)]
pub(super) struct Args<'a>(pub(super) &'a [Value]);

pub(super) fn mistyped() -> Fault {
    Fault::Limit(text!(function_mistyped))
}

impl<'a> Args<'a> {
    pub(super) fn text(self, index: usize) -> Result<&'a str, Fault> {
        if let Some(Value::Text(text)) = self.0.get(index) { Ok(text) } else { Err(mistyped()) }
    }

    pub(super) fn int(self, index: usize) -> Result<i64, Fault> {
        if let Some(Value::Int(number)) = self.0.get(index) { Ok(*number) } else { Err(mistyped()) }
    }

    pub(super) fn float(self, index: usize) -> Result<f64, Fault> {
        if let Some(Value::Float(number)) = self.0.get(index) { Ok(*number) } else { Err(mistyped()) }
    }

    pub(super) fn date(self, index: usize) -> Result<NaiveDate, Fault> {
        if let Some(Value::Date(date)) = self.0.get(index) { Ok(*date) } else { Err(mistyped()) }
    }
}

/// How a translation calls a function of this module from DuckDB.
pub(crate) fn duckdb_call(name: &str, gives: &Type, arguments: &str) -> String {
    format!("{}('{name}', {arguments})", Evaluator::duckdb_name(gives))
}

/// A scalar function, for DuckDB to call. A connection needs one variadic function for each type of result, under
/// [`Evaluator::duckdb_name`]; its first argument is the name to give to [`Evaluator::named`].
pub struct Evaluator {
    function: &'static Scalar,
    safe: bool,
}

impl Evaluator {
    pub fn duckdb_name(gives: &Type) -> String {
        format!("googlesql_{}", gives.to_string().to_lowercase().replace('<', "_").replace('>', ""))
    }

    pub fn named(name: &str) -> Option<Self> {
        let plain = name.strip_prefix("SAFE.");
        Some(Self { function: super::scalar(plain.unwrap_or(name))?, safe: plain.is_some() })
    }

    pub fn evaluate(&self, args: &[Value]) -> Result<Value, Text> {
        if args.contains(&Value::Null) {
            return Ok(Value::Null);
        }
        let outcome = (self.function.body)(Args(args)).and_then(|value| match &value {
            Value::Text(text) => make_room(text.len()).map(|()| value),
            _ => Ok(value),
        });
        match outcome {
            Ok(value) => Ok(value),
            Err(Fault::Invalid(_)) if self.safe => Ok(Value::Null),
            Err(Fault::Invalid(message) | Fault::Limit(message)) => Err(message),
        }
    }
}
