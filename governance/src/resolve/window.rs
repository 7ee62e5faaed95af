//! Sort keys, OVER clauses and named windows.

use ponto_text::{Error, Result, fail, text};
use sqlparser::ast::{
    self, Ident, NamedWindowExpr, OrderByExpr, OrderByOptions, OrderBySort, WindowFrame, WindowFrameBound,
    WindowFrameUnits, WindowSpec, WindowType,
};

use super::{Resolver, coerce::require_scalar, scope::same_name, unsupported};
use crate::{
    Type,
    functions::duckdb_call,
    tree::{Expr, Role},
};

/// NULL is the least value in GoogleSQL, and NaN the next; in DuckDB both come last. `place_nan` is off where DuckDB
/// needs the key as it is.
pub(super) fn sort_key(key: Expr, written: &OrderByExpr, place_nan: bool) -> Result<Expr> {
    let OrderByExpr { expr: _, options: OrderByOptions { sort, nulls_first }, with_fill } = written;
    require_scalar(&key.ty, "ORDER BY")?;
    let (direction, by_default) = match (sort, with_fill) {
        (None | Some(OrderBySort::Asc), None) => ("", true),
        (Some(OrderBySort::Desc), None) => (" DESC", false),
        _ => return Err(unsupported(written, text!(gate_sort_direction))),
    };
    let nulls_first = nulls_first.unwrap_or(by_default);
    let nulls = if nulls_first { " NULLS FIRST" } else { " NULLS LAST" };
    let value =
        if place_nan && key.ty == Type::Float { duckdb_call("SORT KEY", &Type::Int, "{0}") } else { "{0}".to_owned() };
    let bigquery = format!("{{0}}{direction}{}", if nulls_first == by_default { "" } else { nulls });
    Ok(Expr::translated(Type::Syntax, bigquery, format!("{value}{direction}{nulls}"), vec![key]))
}

/// A window as written, with the named ones that it builds on filled in.
#[derive(Default)]
pub(super) struct Window<'a> {
    partition: &'a [ast::Expr],
    order: &'a [OrderByExpr],
    frame: Option<&'a WindowFrame>,
}

impl Window<'_> {
    pub(super) fn is_ordered(&self) -> bool {
        !self.order.is_empty()
    }

    pub(super) fn is_framed(&self) -> bool {
        self.frame.is_some()
    }
}

impl<'a> Resolver<'a> {
    pub(super) fn window(&mut self, over: &'a WindowType) -> Result<Window<'a>> {
        match over {
            WindowType::NamedWindow(name) => self.named_window(name, usize::MAX),
            WindowType::WindowSpec(spec) => self.window_spec(spec, usize::MAX),
        }
    }

    /// A window sees only those defined before it, so there can be no circle.
    fn named_window(&mut self, name: &Ident, before: usize) -> Result<Window<'a>> {
        let defined = self.frames.last_mut().map(|frame| &mut frame.windows[..]).unwrap_or_default();
        let found = defined
            .iter_mut()
            .take(before)
            .enumerate()
            .find(|(_, (window, _))| same_name(&window.0.value, &name.value));
        let Some((index, (definition, is_used))) = found else {
            return Err(fail!(QueryRejected, gate_unknown_window, name = name.to_string()));
        };
        *is_used = true;
        match &definition.1 {
            NamedWindowExpr::NamedWindow(other) => self.named_window(other, index),
            NamedWindowExpr::WindowSpec(spec) => self.window_spec(spec, index),
        }
    }

    fn window_spec(&mut self, spec: &'a WindowSpec, before: usize) -> Result<Window<'a>> {
        let WindowSpec { window_name, partition_by, order_by, window_frame } = spec;
        let own = Window { partition: partition_by, order: order_by, frame: window_frame.as_ref() };
        let Some(name) = window_name else { return Ok(own) };
        let base = self.named_window(name, before)?;
        if !own.partition.is_empty()
            || (own.is_ordered() && (base.is_ordered() || base.is_framed()))
            || (own.is_framed() && base.is_framed())
        {
            return Err(fail!(QueryRejected, gate_window_override, name = name.to_string()));
        }
        Ok(Window {
            order: if own.is_ordered() { own.order } else { base.order },
            frame: own.frame.or(base.frame),
            ..base
        })
    }

    /// ` OVER (…)`.
    pub(super) fn over(&mut self, window: &Window<'a>) -> Result<Expr> {
        let partition: Vec<Expr> = window.partition.iter().map(|key| self.expr(key)).collect::<Result<_>>()?;
        for key in &partition {
            require_scalar(&key.ty, "PARTITION BY")?;
            if key.ty == Type::Float {
                return Err(fail!(QueryRejected, gate_float_partition));
            }
        }
        let keys: Vec<Expr> = window.order.iter().map(|key| self.expr(&key.expr)).collect::<Result<_>>()?;
        let (frame, measures_key) = window.frame.map_or(Ok((String::new(), false)), |frame| self.frame(frame))?;
        if measures_key && !matches!(&keys[..], [key] if key.ty.is_number()) {
            return Err(fail!(QueryRejected, gate_range_key));
        }
        let order = keys.into_iter().zip(window.order).map(|(key, written)| sort_key(key, written, !measures_key));
        let parts =
            vec![Expr::list("PARTITION BY ", partition), Expr::list(" ORDER BY ", order.collect::<Result<_>>()?)];
        Ok(Expr::shared(Type::Syntax, format!(" OVER ({{0}}{{1}}{frame})"), parts))
    }

    /// The frame's text, and whether it measures distances on the sort key.
    fn frame(&mut self, frame: &'a WindowFrame) -> Result<(String, bool)> {
        let WindowFrame { units, start_bound, end_bound } = frame;
        let (start, from) = self.bound(start_bound)?;
        let (end, to) = end_bound.as_ref().map_or(Ok(("CURRENT ROW".to_owned(), 0)), |bound| self.bound(bound))?;
        if from > to || from == i128::MAX || to == i128::MIN || *units == WindowFrameUnits::Groups {
            return Err(fail!(QueryRejected, gate_bad_frame, units = units.to_string(), start, end));
        }
        let has_distance = [&start, &end].iter().any(|bound| bound.starts_with(|c: char| c.is_ascii_digit()));
        Ok((format!(" {units} BETWEEN {start} AND {end}"), has_distance && *units == WindowFrameUnits::Range))
    }

    /// A frame's end, and where it lies from the current row.
    fn bound(&mut self, bound: &'a WindowFrameBound) -> Result<(String, i128)> {
        let (distance, word, sign) = match bound {
            WindowFrameBound::CurrentRow => return Ok(("CURRENT ROW".to_owned(), 0)),
            WindowFrameBound::Preceding(None) => return Ok(("UNBOUNDED PRECEDING".to_owned(), i128::MIN)),
            WindowFrameBound::Following(None) => return Ok(("UNBOUNDED FOLLOWING".to_owned(), i128::MAX)),
            WindowFrameBound::Preceding(Some(distance)) => (distance, "PRECEDING", -1),
            WindowFrameBound::Following(Some(distance)) => (distance, "FOLLOWING", 1),
        };
        let distance = self.count(distance, word)?;
        Ok((format!("{distance} {word}"), sign * i128::from(distance)))
    }

    /// An unused window would never be looked at, so it cannot be let through.
    pub(super) fn check_windows(&self, later: &[(&str, Expr)]) -> Result<()> {
        let frame = self.frames.last().ok_or_else(|| Error::internal("a clause outside any SELECT"))?;
        if let Some((window, _)) = frame.windows.iter().find(|(_, is_used)| !is_used) {
            return Err(fail!(QueryRejected, gate_unused_window, name = window.0.to_string()));
        }
        let in_list = frame.outputs.iter().any(|item| item.expr.holds(Role::Window, &[]));
        if later.iter().any(|(keyword, clause)| *keyword == "QUALIFY" && !in_list && !clause.holds(Role::Window, &[])) {
            return Err(fail!(QueryRejected, gate_qualify_without_window));
        }
        Ok(())
    }
}
