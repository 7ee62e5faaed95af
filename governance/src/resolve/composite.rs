//! Arrays and structs. A struct holds scalars, and an array scalars or structs, so no type can grow without bound.

use ponto_text::{Result, fail, text};
use sqlparser::ast::{self, AccessExpr, Subscript};

use super::{
    Resolver,
    call::plain_arguments,
    coerce::{array_of, expect, require_scalar, unify},
    scope::{alias, field, same_name},
    select::implicit_name,
    unsupported,
};
use crate::{
    Field, Type,
    functions::duckdb_call,
    tree::{Expr, Role, slots},
};

impl<'a> Resolver<'a> {
    pub(super) fn array(&mut self, elements: &'a [ast::Expr]) -> Result<Expr> {
        let elements = elements.iter().map(|element| self.expr(element)).collect::<Result<_>>()?;
        let (element, elements) = unify(elements, text!(gate_an_array))?;
        let (ty, list) = (array_of(&element)?, slots(0..elements.len(), ", "));
        let duckdb = format!("CAST([{list}] AS {})", ty.duckdb());
        Ok(Expr::translated(ty, format!("[{list}]"), duckdb, elements))
    }

    pub(super) fn structure(&mut self, written: &'a [ast::Expr]) -> Result<Expr> {
        let (mut fields, mut values): (Vec<Field>, Vec<Expr>) = (Vec::new(), Vec::new());
        for (index, value) in written.iter().enumerate() {
            let (name, value) = match value {
                ast::Expr::Named { expr, name } => (alias(name)?, &**expr),
                bare => (implicit_name(bare).unwrap_or_else(|| format!("_field_{}", index + 1)), bare),
            };
            if fields.iter().any(|field| same_name(&field.name, &name)) {
                return Err(fail!(QueryRejected, gate_field_twice, name));
            }
            let value = self.expr(value)?;
            require_scalar(&value.ty, text!(gate_a_struct))?;
            fields.push(Field { name, ty: value.ty.clone() });
            values.push(value);
        }
        let each = |spell: &dyn Fn(usize) -> String| (0..fields.len()).map(spell).collect::<Vec<_>>().join(", ");
        let bigquery = format!("STRUCT({})", each(&|index| format!("{{{index}}} AS `{}`", fields[index].name)));
        let duckdb = format!("struct_pack({})", each(&|index| format!("f{index} := {{{index}}}")));
        Ok(Expr::translated(Type::Struct(fields), bigquery, duckdb, values))
    }

    /// `a.partes[OFFSET(0)].mes`: names, subscripts and fields in a row.
    pub(super) fn access(&mut self, root: &'a ast::Expr, mut chain: &'a [AccessExpr]) -> Result<Expr> {
        let mut value = match root {
            ast::Expr::Identifier(first) => {
                let mut path = vec![first.clone()];
                while let [AccessExpr::Dot(ast::Expr::Identifier(name)), rest @ ..] = chain {
                    path.push(name.clone());
                    chain = rest;
                }
                self.path(&path)?
            }
            other => self.expr(other)?,
        };
        for step in chain {
            value = match step {
                AccessExpr::Dot(ast::Expr::Identifier(name)) => field(value, &name.value)?,
                AccessExpr::Subscript(Subscript::Index { index }) => self.element(value, index)?,
                other => {
                    return Err(unsupported(other, text!(gate_write_access)));
                }
            };
        }
        Ok(value)
    }

    fn element(&mut self, array: Expr, written: &'a ast::Expr) -> Result<Expr> {
        let Type::Array(element) = array.ty.clone() else {
            return Err(fail!(QueryRejected, gate_no_elements, ty = &array.ty));
        };
        let (mut keyword, mut index) = ("OFFSET".to_owned(), written);
        if let ast::Expr::Function(function) = written
            && let name @ ("OFFSET" | "ORDINAL" | "SAFE_OFFSET" | "SAFE_ORDINAL") =
                function.name.to_string().to_uppercase().as_str()
            && let [inner] = plain_arguments(function, name)?[..]
        {
            (keyword, index) = (name.to_owned(), inner);
        }
        let index = expect(self.expr(index)?, &Type::Int, text!(gate_a_subscript))?;
        // DuckDB counts from 1, backwards for a negative index, and gives NULL past the end.
        let position = duckdb_call(&keyword.replace("SAFE_", "SAFE."), &Type::Int, "{1}, len({0})");
        let (bigquery, duckdb) = (format!("({{0}})[{keyword}({{1}})]"), format!("list_extract({{0}}, {position})"));
        Ok(Expr::translated(*element, bigquery, duckdb, vec![array, index]).in_role(Role::Fallible))
    }
}
