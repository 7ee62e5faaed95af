//! Between Arrow, in which DuckDB hands over and takes back columns, and GoogleSQL's values.

use std::sync::Arc;

use duckdb::arrow::{
    array::{
        Array, ArrayRef, AsArray, BooleanArray, Date32Array, Decimal128Array, Float64Array, Int64Array, ListBuilder,
        StringArray, StringBuilder,
    },
    datatypes::{DataType, Date32Type, Decimal128Type, Float64Type, Int64Type},
};
use ponto_governance::{Numeric, Type, Value};
use ponto_text::{SerdeFault, text};

/// As values, a list takes several times the memory that DuckDB counted for it.
const MAX_LIST_LENGTH: usize = 1 << 20;

pub(super) fn row(columns: &[ArrayRef], row: usize) -> Result<Vec<Value>, SerdeFault> {
    columns.iter().map(|column| cell(column, row)).collect()
}

/// A type that the gate did not foresee is an error, never a guess.
fn cell(column: &dyn Array, row: usize) -> Result<Value, SerdeFault> {
    Ok(match column.data_type() {
        _ if column.is_null(row) => Value::Null,
        DataType::Null => Value::Null,
        DataType::Boolean => Value::Bool(column.as_boolean().value(row)),
        DataType::Int64 => Value::Int(column.as_primitive::<Int64Type>().value(row)),
        DataType::Float64 => Value::Float(column.as_primitive::<Float64Type>().value(row)),
        DataType::Decimal128(_, 9) => Value::Numeric(Numeric(column.as_primitive::<Decimal128Type>().value(row))),
        DataType::Utf8 => Value::Text(column.as_string::<i32>().value(row).to_owned()),
        DataType::Date32 => column.as_primitive::<Date32Type>().value_as_date(row).map_or(Value::Null, Value::Date),
        DataType::List(_) => {
            let elements = column.as_list::<i32>().value(row);
            if elements.len() > MAX_LIST_LENGTH {
                return Err(SerdeFault(text!(duckdb_list_too_long, most = MAX_LIST_LENGTH)));
            }
            Value::Array((0..elements.len()).map(|index| cell(&elements, index)).collect::<Result<_, _>>()?)
        }
        DataType::Struct(_) => {
            Value::Struct(column.as_struct().columns().iter().map(|field| cell(field, row)).collect::<Result<_, _>>()?)
        }
        other => return Err(SerdeFault(text!(duckdb_unexpected_type, ty = other.to_string()))),
    })
}

/// The values are NULL or of the type, which is a scalar or an array of strings.
pub(super) fn column(values: &[Value], ty: &Type) -> ArrayRef {
    macro_rules! gather {
        ($array:ty, $values:expr, $pattern:pat => $inner:expr) => {
            <$array>::from_iter($values.iter().map(|value| if let $pattern = value { Some($inner) } else { None }))
        };
    }
    match ty {
        Type::Bool => Arc::new(gather!(BooleanArray, values, Value::Bool(truth) => *truth)),
        Type::Int => Arc::new(gather!(Int64Array, values, Value::Int(number) => *number)),
        Type::Float => Arc::new(gather!(Float64Array, values, Value::Float(number) => *number)),
        Type::Numeric => Arc::new(
            gather!(Decimal128Array, values, Value::Numeric(number) => number.0)
                .with_data_type(DataType::Decimal128(38, 9)),
        ),
        Type::Date => Arc::new(gather!(Date32Array, values, Value::Date(date) => Date32Type::from_naive_date(*date))),
        Type::Array(_) => {
            let mut lists = ListBuilder::new(StringBuilder::new());
            for value in values {
                let texts = if let Value::Array(texts) = value {
                    Some(gather!(Vec<_>, texts, Value::Text(text) => text))
                } else {
                    None
                };
                lists.append_option(texts);
            }
            Arc::new(lists.finish())
        }
        _ => Arc::new(gather!(StringArray, values, Value::Text(text) => text)),
    }
}
