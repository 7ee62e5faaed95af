//! Lends GoogleSQL's scalar functions to a DuckDB connection. DuckDB keeps only an error's string, so each is a [`SerdeFault`].

use std::{
    collections::HashMap,
    error::Error,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use chrono::NaiveDate;
use duckdb::{
    Connection,
    arrow::array::ArrayRef,
    core::{DataChunkHandle, LogicalTypeHandle, LogicalTypeId},
    vscalar::{ScalarFunctionSignature, VScalar},
    vtab::arrow::{WritableVector, flat_vector_to_arrow_array, to_duckdb_logical_type, write_arrow_array_to_vector},
};
use ponto_governance::{Evaluator, Numeric, Type, Value};
use ponto_text::{SerdeFault, text};

use super::arrow;

/// How much text one query's functions may make in all. Each string is bounded, but not how many there are.
const TEXT_BUDGET: usize = 256 << 20;
const INLINE_BYTES: usize = 12;

/// Shared by the functions and whoever runs the query.
#[derive(Default)]
pub(super) struct Meter {
    text_made: AtomicUsize,
}

impl Meter {
    pub(super) fn reset(&self) {
        self.text_made.store(0, Relaxed);
    }

    fn charge(&self, value: &Value) -> Result<(), SerdeFault> {
        let bytes = match value {
            Value::Text(text) => text.len() + size_of::<Value>(),
            Value::Array(elements) => return elements.iter().try_for_each(|element| self.charge(element)),
            _ => 0,
        };
        if bytes > 0 && self.text_made.fetch_add(bytes, Relaxed) > TEXT_BUDGET {
            Err(SerdeFault(text!(duckdb_too_much_text, most = TEXT_BUDGET >> 20)))
        } else {
            Ok(())
        }
    }
}

pub(super) fn register(connection: &Connection) -> duckdb::Result<Arc<Meter>> {
    fn one<const RESULT: usize>(connection: &Connection, meter: &Arc<Meter>) -> duckdb::Result<()> {
        connection
            .register_scalar_function_with_state::<Giving<RESULT>>(&Evaluator::duckdb_name(&result_type(RESULT)), meter)
    }
    let meter = Arc::default();
    let all = [one::<0>, one::<1>, one::<2>, one::<3>, one::<4>, one::<5>, one::<6>];
    all.iter().try_for_each(|register| register(connection, &meter)).map(|()| meter)
}

fn result_type(number: usize) -> Type {
    Type::SCALARS.get(number).cloned().unwrap_or_else(|| Type::Array(Box::new(Type::Text)))
}

/// Every function with one type of result. DuckDB wants that type known from the Rust type alone, hence the number.
struct Giving<const RESULT: usize>;

impl<const RESULT: usize> VScalar for Giving<RESULT> {
    type State = Arc<Meter>;

    fn invoke(
        meter: &Self::State,
        input: &mut DataChunkHandle,
        output: &mut dyn WritableVector,
    ) -> Result<(), Box<dyn Error>> {
        let columns: Vec<ArrayRef> =
            (0..input.num_columns()).map(|index| argument(input, index)).collect::<Result<_, _>>()?;
        let (mut evaluator, mut results) = (None, Vec::with_capacity(input.len()));
        // A chunk of days has the same few dates over and over.
        let mut by_date: HashMap<NaiveDate, (Vec<Value>, usize)> = HashMap::new();
        for index in 0..input.len() {
            let row = arrow::row(&columns, index)?;
            let [Value::Text(name), args @ ..] = &row[..] else {
                return Err(SerdeFault(text!(duckdb_no_function)).into());
            };
            evaluator = evaluator.or_else(|| Evaluator::named(name));
            let evaluator = evaluator.as_ref().ok_or_else(|| SerdeFault(text!(duckdb_unknown_function)))?;
            let date = args.iter().find_map(|arg| if let Value::Date(date) = arg { Some(*date) } else { None });
            let result = match date.and_then(|date| by_date.get(&date)).filter(|(earlier, _)| *earlier == row) {
                Some((_, place)) => Value::clone(&results[*place]),
                None => {
                    let result = evaluator.evaluate(args).map_err(SerdeFault)?;
                    by_date.extend(date.map(|date| (date, (row, index))));
                    result
                }
            };
            // DuckDB keeps a short text in the room that it has counted.
            if !matches!(&result, Value::Text(text) if text.len() <= INLINE_BYTES) {
                meter.charge(&result)?;
            }
            results.push(result);
        }
        write_arrow_array_to_vector(&arrow::column(&results, &result_type(RESULT)), output)
    }

    fn signatures() -> Vec<ScalarFunctionSignature> {
        let gives = to_duckdb_logical_type(arrow::column(&[], &result_type(RESULT)).data_type());
        gives
            .into_iter()
            .map(|gives| ScalarFunctionSignature::variadic(LogicalTypeHandle::from(LogicalTypeId::Any), gives))
            .collect()
    }
}

/// The crate converts every type that a function takes but DECIMAL.
#[expect(unsafe_code)]
fn argument(input: &DataChunkHandle, index: usize) -> Result<ArrayRef, Box<dyn Error>> {
    let vector = input.flat_vector(index);
    let ty = vector.logical_type();
    if ty.id() != LogicalTypeId::Decimal || (ty.decimal_width(), ty.decimal_scale()) != (38, 9) {
        return flat_vector_to_arrow_array(&vector, input.len());
    }
    // SAFETY: DuckDB keeps a DECIMAL(38, 9) as a hugeint, one for each of the chunk's rows, and nothing writes to an input.
    let numbers = unsafe { vector.as_slice_with_len::<duckdb::ffi::duckdb_hugeint>(input.len()) };
    let value = |row: usize| match vector.row_is_null(row as u64) {
        true => Value::Null,
        false => Value::Numeric(Numeric(i128::from(numbers[row].upper) << 64 | i128::from(numbers[row].lower))),
    };
    Ok(arrow::column(&(0..input.len()).map(value).collect::<Vec<_>>(), &Type::Numeric))
}
