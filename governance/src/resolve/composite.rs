//! Arrays and structs. A struct holds scalars, and an array scalars or structs, so no type can grow without bound.

use ponto_error::Result;
use sqlparser::ast::{self, AccessExpr, Subscript};

use super::{
    Resolver,
    call::plain_arguments,
    coerce::{expect, require_scalar, unify},
    scope::{alias, same_name},
    select::implicit_name,
    unsupported,
};
use crate::{
    Field, Type,
    functions::duckdb_call,
    refusal,
    tree::{Expr, Role, slots},
};

pub(super) fn array_of(element: &Type) -> Result<Type> {
    match element {
        Type::Array(_) => Err(refusal("An array cannot hold arrays.", "Join the inner ones with ARRAY_TO_STRING.")),
        _ => Ok(Type::Array(Box::new(element.clone()))),
    }
}

pub(super) fn field(parent: Expr, name: &str) -> Result<Expr> {
    let fields = if let Type::Struct(fields) = &parent.ty { &fields[..] } else { &[] };
    let Some((place, field)) = fields.iter().enumerate().find(|(_, field)| same_name(&field.name, name)) else {
        let hint = "Only a STRUCT has fields: those that it was given. Write a function as NAME(value).";
        return Err(refusal(format!("A value of type {} has no field {name}.", parent.ty), hint));
    };
    let (bigquery, duckdb) = (format!("({{0}}).`{}`", field.name), format!("struct_extract({{0}}, 'f{place}')"));
    Ok(Expr::translated(field.ty.clone(), bigquery, duckdb, vec![parent]))
}

impl<'a> Resolver<'a> {
    pub(super) fn array(&mut self, elements: &'a [ast::Expr]) -> Result<Expr> {
        let elements = elements.iter().map(|element| self.expr(element)).collect::<Result<_>>()?;
        let (element, elements) = unify(elements, "An array")?;
        let (ty, list) = (array_of(&element)?, slots(0..elements.len(), ", "));
        let duckdb = format!("CAST([{list}] AS {})", ty.duckdb());
        Ok(Expr::translated(ty, format!("[{list}]"), duckdb, elements))
    }

    pub(super) fn structure(&mut self, written: &'a [ast::Expr]) -> Result<Expr> {
        let (mut fields, mut values): (Vec<Field>, Vec<Expr>) = (Vec::new(), Vec::new());
        for (place, value) in written.iter().enumerate() {
            let (name, value) = match value {
                ast::Expr::Named { expr, name } => (alias(name)?, &**expr),
                bare => (implicit_name(bare).unwrap_or_else(|| format!("_field_{}", place + 1)), bare),
            };
            if fields.iter().any(|field| same_name(&field.name, &name)) {
                return Err(refusal(format!("A STRUCT has two fields called {name}."), "Rename one with AS."));
            }
            let value = self.expr(value)?;
            require_scalar(&value.ty, "A STRUCT")?;
            fields.push(Field { name, ty: value.ty.clone() });
            values.push(value);
        }
        let each = |spell: &dyn Fn(usize) -> String| (0..fields.len()).map(spell).collect::<Vec<_>>().join(", ");
        let bigquery = format!("STRUCT({})", each(&|place| format!("{{{place}}} AS `{}`", fields[place].name)));
        let duckdb = format!("struct_pack({})", each(&|place| format!("f{place} := {{{place}}}")));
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
                    return Err(unsupported(
                        other,
                        "Write a function as NAME(value), and an element as array[OFFSET(n)].",
                    ));
                }
            };
        }
        Ok(value)
    }

    fn element(&mut self, array: Expr, written: &'a ast::Expr) -> Result<Expr> {
        let Type::Array(element) = array.ty.clone() else {
            return Err(refusal(
                format!("A value of type {} has no elements.", array.ty),
                "For part of a string, use SUBSTR.",
            ));
        };
        let (mut keyword, mut index) = ("OFFSET".to_owned(), written);
        if let ast::Expr::Function(function) = written
            && let name @ ("OFFSET" | "ORDINAL" | "SAFE_OFFSET" | "SAFE_ORDINAL") =
                function.name.to_string().to_uppercase().as_str()
            && let [inner] = plain_arguments(function, name)?[..]
        {
            (keyword, index) = (name.to_owned(), inner);
        }
        let index = expect(self.expr(index)?, &Type::Int, "A subscript")?;
        // DuckDB counts from 1, backwards for a negative index, and gives NULL past the end.
        let position = duckdb_call(&keyword.replace("SAFE_", "SAFE."), &Type::Int, "{1}, len({0})");
        let (bigquery, duckdb) = (format!("({{0}})[{keyword}({{1}})]"), format!("list_extract({{0}}, {position})"));
        Ok(Expr::translated(*element, bigquery, duckdb, vec![array, index]).in_role(Role::Fallible))
    }
}
