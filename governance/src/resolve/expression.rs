//! The list of expressions that the gate knows. Whatever is not matched here is refused.

use ponto_text::{Result, Text, fail, text};
use sqlparser::ast::{self, BinaryOperator, ExtractSyntax, UnaryOperator};

use super::{
    Resolver,
    call::{apply, keyword},
    condition::{compare, negate_if},
    literal::{literal, typed_literal},
    unsupported,
};
use crate::{
    Type, Value,
    tree::{Expr, ExprKind},
};

/// A run such as `a + b + c + …` has no parentheses to count, but is as deep as it is long.
const MAX_DEPTH: usize = 200;
/// A named window is resolved at each use, so a short text can stand for many expressions.
const MAX_EXPRESSIONS: usize = 20_000;

impl<'a> Resolver<'a> {
    pub(super) fn expr(&mut self, written: &'a ast::Expr) -> Result<Expr> {
        self.expressions += 1;
        if self.depth >= MAX_DEPTH || self.expressions > MAX_EXPRESSIONS {
            return Err(fail!(QueryRejected, gate_expression_too_deep, most = MAX_DEPTH));
        }
        self.depth += 1;
        let resolved = self.known_expr(written);
        self.depth -= 1;
        resolved
    }

    fn known_expr(&mut self, written: &'a ast::Expr) -> Result<Expr> {
        use ast::Expr as E;
        match written {
            E::Nested(inner) => self.expr(inner),
            E::Value(value) => literal(&value.value, ""),
            E::TypedString(typed) => typed_literal(typed),
            E::Identifier(name) => self.path(std::slice::from_ref(name)),
            E::CompoundIdentifier(path) => self.path(path),
            E::CompoundFieldAccess { root, access_chain } => self.access(root, access_chain),
            E::Array(ast::Array { elem, named: _ }) => self.array(elem),
            E::Struct { values, fields } if fields.is_empty() && !values.is_empty() => self.structure(values),

            E::UnaryOp { op, expr } => self.unary(op, expr),
            E::BinaryOp { op: op @ (BinaryOperator::And | BinaryOperator::Or), .. } => self.logic(written, op),
            E::BinaryOp { left, op, right } => self.binary(left, op, right),
            E::IsNull(operand) => Ok(Expr::shared(Type::Bool, "({0} IS NULL)", vec![self.operand(operand)?])),
            E::IsNotNull(operand) => Ok(Expr::shared(Type::Bool, "({0} IS NOT NULL)", vec![self.operand(operand)?])),
            E::IsTrue(operand) => self.truth_test(operand, "IS TRUE"),
            E::IsNotTrue(operand) => self.truth_test(operand, "IS NOT TRUE"),
            E::IsFalse(operand) => self.truth_test(operand, "IS FALSE"),
            E::IsNotFalse(operand) => self.truth_test(operand, "IS NOT FALSE"),
            E::IsUnknown(operand) => self.truth_test(operand, "IS NULL"),
            E::IsNotUnknown(operand) => self.truth_test(operand, "IS NOT NULL"),
            E::IsDistinctFrom(left, right) => self.distinctness(left, "IS DISTINCT FROM", right),
            E::IsNotDistinctFrom(left, right) => self.distinctness(left, "IS NOT DISTINCT FROM", right),
            E::Between { expr, negated, low, high } => Ok(negate_if(*negated, self.between([expr, low, high])?)),
            E::In { expr, target, negated, global: false } => Ok(negate_if(*negated, self.membership(expr, target)?)),
            E::Like { negated, any: false, expr, pattern, escape_char: None } => {
                Ok(negate_if(*negated, apply("LIKE", vec![self.operand(expr)?, self.operand(pattern)?])?))
            }
            E::Case { case_token: _, end_token: _, operand, conditions, else_result } => {
                self.case(operand.as_deref(), conditions, else_result.as_deref())
            }

            E::Function(function) => self.function(function),
            E::Cast { kind, expr, data_type, format: None } => self.cast(kind, expr, data_type),
            E::Extract { field, syntax: ExtractSyntax::From, expr } => {
                apply("EXTRACT", vec![keyword(field), self.expr(expr)?])
            }

            E::Subquery(query) => self.single_column(query),
            E::Exists { subquery, negated } => {
                let rows = Expr { ty: Type::Syntax, kind: ExprKind::Query(Box::new(self.single_select(subquery)?)) };
                Ok(negate_if(*negated, Expr::shared(Type::Bool, "(EXISTS {0})", vec![rows])))
            }
            other => Err(unsupported(other, alternative(other))),
        }
    }

    pub(super) fn single_column(&mut self, query: &'a ast::Query) -> Result<Expr> {
        let select = self.single_select(query)?;
        match &select.items[..] {
            [only] => Ok(Expr { ty: only.expr.ty.clone(), kind: ExprKind::Query(Box::new(select)) }),
            _ => Err(fail!(QueryRejected, gate_subquery_columns)),
        }
    }

    fn unary(&mut self, operator: &UnaryOperator, operand: &'a ast::Expr) -> Result<Expr> {
        match (operator, operand) {
            (UnaryOperator::Not, _) => Ok(negate_if(true, self.condition(operand, "NOT")?)),
            (UnaryOperator::Minus, ast::Expr::Value(number)) if matches!(number.value, ast::Value::Number(..)) => {
                literal(&number.value, "-")
            }
            (UnaryOperator::Minus, _) => apply("NEGATE", vec![self.expr(operand)?]),
            (UnaryOperator::Plus, _) => {
                let number = self.expr(operand)?;
                if number.ty.is_number() { Ok(number) } else { Err(fail!(QueryRejected, gate_plus_needs_number)) }
            }
            // sqlparser reads `~a * b` as `~(a * b)`, and GoogleSQL as `(~a) * b`.
            (UnaryOperator::BitwiseNot, ast::Expr::BinaryOp { .. }) => {
                Err(fail!(QueryRejected, gate_mixed_bitwise_not))
            }
            (UnaryOperator::BitwiseNot, _) => apply("~", vec![self.expr(operand)?]),
            (other, _) => Err(unsupported(other, text!(gate_use_known_prefix))),
        }
    }

    fn binary(&mut self, left: &'a ast::Expr, operator: &BinaryOperator, right: &'a ast::Expr) -> Result<Expr> {
        let sign = operator.to_string();

        match sign.as_str() {
            "=" | "<>" | "<" | "<=" | ">" | ">=" => compare(&sign, self.operand(left)?, self.operand(right)?),

            "+" | "-" | "*" | "/" | "||" | "&" | "|" | "^" => {
                let sides = vec![self.expr(left)?, self.expr(right)?];
                if sides.iter().any(|side| side.value() == Some(&Value::Null)) {
                    return Err(fail!(QueryRejected, gate_null_operand, sign));
                }
                apply(&sign, sides)
            }
            "%" => Err(fail!(QueryRejected, gate_percent_operator)),
            _ => Err(fail!(QueryRejected, gate_unknown_operator, sign)),
        }
    }
}

fn alternative(refused: &ast::Expr) -> Text {
    use ast::Expr as E;
    match refused {
        E::Interval(_) => text!(gate_instead_of_interval),
        E::ILike { .. } => text!(gate_instead_of_ilike),
        E::Like { .. } | E::SimilarTo { .. } | E::RLike { .. } => {
            text!(gate_instead_of_like)
        }
        E::AnyOp { .. } | E::AllOp { .. } => text!(gate_instead_of_any),
        E::Cast { .. } | E::Convert { .. } => text!(gate_instead_of_convert),
        E::Position { .. } => text!(gate_instead_of_position),
        E::Tuple(_) => {
            text!(gate_instead_of_tuple)
        }
        E::Struct { .. } => text!(gate_instead_of_typed_struct),
        _ => text!(gate_instead_of_expression),
    }
}
