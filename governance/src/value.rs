//! GoogleSQL's types and values, as far as the gate admits them.

use std::{cmp::Ordering, fmt};

use chrono::NaiveDate;
use ponto_text::{Text, text};
use serde::{Deserialize, Serialize};

use crate::Numeric;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Type {
    Bool,
    Int,
    Float,
    Numeric,
    Text,
    Date,
    Array(Box<Type>),
    Struct(Vec<Field>),
    /// A piece of a query that is no value: a date part, a sort order, a window.
    Syntax,
}

/// A column of a result, or a field of a struct.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    pub ty: Type,
}

impl Type {
    pub const SCALARS: [Self; 6] = [Self::Bool, Self::Int, Self::Float, Self::Numeric, Self::Text, Self::Date];

    /// Only these can be compared, sorted and grouped alike on both engines.
    pub(crate) fn is_scalar(&self) -> bool {
        Self::SCALARS.contains(self)
    }

    pub(crate) fn is_number(&self) -> bool {
        matches!(self, Self::Int | Self::Float | Self::Numeric)
    }

    /// The type's name in DuckDB, where a struct's fields go by their index.
    pub fn duckdb(&self) -> String {
        match self {
            Self::Bool => "BOOLEAN".into(),
            Self::Int => "BIGINT".into(),
            Self::Float => "DOUBLE".into(),
            Self::Numeric => "DECIMAL(38, 9)".into(),
            Self::Text | Self::Syntax => "VARCHAR".into(),
            Self::Date => "DATE".into(),
            Self::Array(element) => format!("{}[]", element.duckdb()),
            Self::Struct(fields) => {
                let fields = fields.iter().enumerate().map(|(index, field)| format!("f{index} {}", field.ty.duckdb()));
                format!("STRUCT({})", fields.collect::<Vec<_>>().join(", "))
            }
        }
    }
}

/// The type's name in GoogleSQL.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bool => "BOOL",
            Self::Int => "INT64",
            Self::Float => "FLOAT64",
            Self::Numeric => "NUMERIC",
            Self::Text => "STRING",
            Self::Date => "DATE",
            Self::Array(element) => return write!(f, "ARRAY<{element}>"),
            Self::Struct(_) => "STRUCT",
            Self::Syntax => "keyword",
        })
    }
}

impl From<&Type> for Text {
    fn from(ty: &Type) -> Self {
        if *ty == Type::Syntax { text!(gate_type_keyword) } else { Self::Plain(ty.to_string()) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Numeric(Numeric),
    Text(String),
    Date(NaiveDate),
    Array(Vec<Value>),
    Struct(Vec<Value>),
}

impl Value {
    /// The order of two scalars of one type. A NaN has none.
    pub(crate) fn compare(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Bool(a), Self::Bool(b)) => a.partial_cmp(b),
            (Self::Int(a), Self::Int(b)) => a.partial_cmp(b),
            (Self::Float(a), Self::Float(b)) => a.partial_cmp(b),
            (Self::Numeric(a), Self::Numeric(b)) => a.partial_cmp(b),
            (Self::Text(a), Self::Text(b)) => a.partial_cmp(b),
            (Self::Date(a), Self::Date(b)) => a.partial_cmp(b),
            _ => None,
        }
    }
}
