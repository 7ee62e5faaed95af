//! LIKE and regular expressions, in RE2's syntax.

use std::{cell::RefCell, rc::Rc};

use ponto_text::{Result, fail, text};
use regex::{Captures, Regex, RegexBuilder};

use super::scalar::{Args, Fault, Outcome, Scalar, function, make_room};
use crate::{
    Value::{self, Array, Bool, Int, Text},
    tree::Expr,
};

const EXTRACT: &str = "STRING, STRING, [INT64], [INT64] -> STRING";

pub(super) static FUNCTIONS: &[Scalar] = &[
    function("LIKE", "STRING, STRING -> BOOL", |a| Ok(Bool(compile(&like(a.text(1)?)?)?.is_match(a.text(0)?))))
        .spelled("({0} LIKE {1})"),
    function("REGEXP_CONTAINS", "STRING, STRING -> BOOL", |a| Ok(Bool(pattern(a)?.is_match(a.text(0)?))))
        .checked(check),
    function("REGEXP_EXTRACT", EXTRACT, extract).checked(check),
    function("REGEXP_SUBSTR", EXTRACT, extract).checked(check),
    function("REGEXP_EXTRACT_ALL", "STRING, STRING -> ARRAY<STRING>", extract_all).checked(check),
    function("REGEXP_INSTR", "STRING, STRING, [INT64], [INT64], [INT64] -> INT64", position).checked(check),
    function("REGEXP_REPLACE", "STRING, STRING, STRING -> STRING", replace).checked(check),
];

fn check(args: &[Expr]) -> Result<()> {
    match args[1].text().map(|pattern| from_re2(pattern).and_then(|pattern| compile(&pattern))) {
        Some(Err(Fault::Invalid(cause) | Fault::Limit(cause))) => Err(fail!(QueryRejected, gate_bad_pattern, cause)),
        _ => Ok(()),
    }
}

fn pattern(args: Args) -> Result<Rc<Regex>, Fault> {
    compile(&from_re2(args.text(1)?)?)
}

fn compile(pattern: &str) -> Result<Rc<Regex>, Fault> {
    thread_local! {
        /// A column's rows nearly always share one pattern.
        static LAST: RefCell<Option<Rc<Regex>>> = const { RefCell::new(None) };
    }
    LAST.with_borrow_mut(|last| match last {
        Some(regex) if regex.as_str() == pattern => Ok(regex.clone()),
        _ => match RegexBuilder::new(pattern).octal(true).size_limit(1 << 20).build() {
            Ok(regex) => Ok(last.insert(Rc::new(regex)).clone()),
            Err(regex::Error::Syntax(cause)) => {
                let cause = cause.lines().last().unwrap_or_default().trim_start_matches("error: ");
                Err(text!(function_regex_syntax, english = cause).into())
            }
            Err(_) => Err(Fault::Limit(text!(function_regex_too_large))),
        },
    })
}

fn like(pattern: &str) -> Result<String, Fault> {
    let mut regex = String::from("(?s)^");
    let mut chars = pattern.chars();
    while let Some(next) = chars.next() {
        match next {
            '%' => regex.push_str(".*"),
            '_' => regex.push('.'),
            '\\' => regex.push_str(&literally(chars.next().ok_or(text!(function_like_backslash))?)),
            plain => regex.push_str(&literally(plain)),
        }
    }
    Ok(regex + "$")
}

fn literally(character: char) -> String {
    regex::escape(character.encode_utf8(&mut [0; 4]))
}

/// Rewrites what RE2 and the regex crate read differently. In RE2, `\d`, `\w`, `\s` and `\b` know only ASCII; classes
/// neither nest nor have set operators; and a brace that starts no repetition is a plain character.
fn from_re2(pattern: &str) -> Result<String, Fault> {
    let (mut out, mut rest, mut in_class) = (String::new(), pattern, false);
    while let Some(next) = rest.chars().next() {
        let through = |end: &str| rest.find(end).map(|at| at + end.len());
        let (length, rewritten) = match next {
            '\\' => escape(rest)?,
            '[' if in_class
                && rest.starts_with("[:")
                && let Some(length) = through(":]") =>
            {
                (length, None)
            }
            '[' | '&' | '~' if in_class => (1, Some(literally(next))),
            '-' if in_class && rest.starts_with("--") => (2, Some(r"\-\-".to_owned())),
            '[' => {
                in_class = true;
                let opening = ["[^]", "[]", "[^"].into_iter().find(|opening| rest.starts_with(opening));
                (opening.map_or(1, str::len), None)
            }
            ']' => {
                in_class = false;
                (1, None)
            }
            '{' if !in_class => match through("}").filter(|length| is_repetition(&rest[1..length - 1])) {
                Some(length) => (length, None),
                None => (1, Some(literally(next))),
            },
            _ => (next.len_utf8(), None),
        };
        out.push_str(rewritten.as_deref().unwrap_or(&rest[..length]));
        rest = &rest[length..];
    }
    Ok(out)
}

fn is_repetition(inside: &str) -> bool {
    let (least, most) = inside.split_once(',').unwrap_or((inside, ""));
    !least.is_empty() && least.bytes().chain(most.bytes()).all(|digit| digit.is_ascii_digit())
}

/// The length of the escape that `rest` starts with, and what it becomes if it changes.
fn escape(rest: &str) -> Result<(usize, Option<String>), Fault> {
    let letter = rest[1..].chars().next().ok_or(text!(function_regex_backslash))?;
    let rewritten = match letter {
        'd' => "[0-9]",
        'D' => "[^0-9]",
        'w' => "[0-9A-Za-z_]",
        'W' => "[^0-9A-Za-z_]",
        's' => r"[\t\n\f\r ]",
        'S' => r"[^\t\n\f\r ]",
        'b' => r"(?-u:\b)",
        'B' => r"(?-u:\B)",
        '<' | '>' => &rest[1..2],
        'Q' => {
            let (text, length) =
                rest[2..].split_once(r"\E").map_or((&rest[2..], rest.len()), |(text, _)| (text, text.len() + 4));
            return Ok((length, Some(regex::escape(text))));
        }
        'p' | 'P' | 'x' if rest[2..].starts_with('{') => {
            return Ok((rest.find('}').map_or(rest.len(), |at| at + 1), None));
        }
        '1'..='9' if !rest[2..].starts_with(|next: char| next.is_digit(8)) => {
            return Err(text!(function_regex_back_reference).into());
        }
        'u' | 'U' => return Err(text!(function_regex_escape, letter).into()),
        _ => return Ok((1 + letter.len_utf8(), None)),
    };
    Ok((2, Some(rewritten.to_owned())))
}

/// Where each match's one group, or else the whole match, lies. After an empty match it moves on a character.
fn extractions(regex: &Regex, text: &str) -> Result<Vec<Option<(usize, usize)>>, Fault> {
    let group = match regex.captures_len() {
        count @ (1 | 2) => count - 1,
        _ => {
            return Err(text!(function_regex_groups).into());
        }
    };
    let (mut found, mut from) = (Vec::new(), 0);
    while let Some(captures) = regex.captures_at(text, from) {
        let (whole, part) = (captures.get_match(), captures.get(group));
        found.push(part.map(|part| (part.start(), part.end())));

        from = text.ceil_char_boundary(whole.end() + usize::from(whole.is_empty()));
        if from >= text.len() {
            break;
        }
    }
    Ok(found)
}

/// The text from the third argument's position on, and where in it the occurrence that the fourth asks for lies.
fn occurrence<'a>(args: Args<'a>) -> Result<Option<(&'a str, usize, usize)>, Fault> {
    let (text, position, occurrence) = (args.text(0)?, args.int(2).unwrap_or(1), args.int(3).unwrap_or(1));
    if position < 1 || occurrence < 1 {
        return Err(text!(function_regex_position).into());
    }
    let start = if position == 1 { Some(0) } else { text.char_indices().nth(position as usize - 1).map(|(at, _)| at) };
    let Some(rest) = start.map(|start| &text[start..]) else { return Ok(None) };
    let found = extractions(&*pattern(args)?, rest)?.get(occurrence as usize - 1).copied().flatten();
    Ok(found.map(|(start, end)| (rest, start, end)))
}

fn extract(args: Args) -> Outcome {
    Ok(occurrence(args)?.map_or(Value::Null, |(text, start, end)| Text(text[start..end].to_owned())))
}

fn extract_all(args: Args) -> Outcome {
    let text = args.text(0)?;
    let found = extractions(&*pattern(args)?, text)?.into_iter();
    Ok(Array(found.map(|span| Text(span.map_or("", |(start, end)| &text[start..end]).to_owned())).collect()))
}

fn position(args: Args) -> Outcome {
    let wants_end = match args.int(4).unwrap_or(0) {
        choice @ (0 | 1) => choice == 1,
        _ => return Err(text!(function_regex_return_position).into()),
    };
    let found = occurrence(args)?.filter(|_| args.text(1).is_ok_and(|pattern| !pattern.is_empty()));
    let before = found.map(|(text, start, end)| text[..if wants_end { end } else { start }].chars().count() as i64);
    Ok(Int(before.map_or(0, |before| before + args.int(2).unwrap_or(1))))
}

fn replace(args: Args) -> Outcome {
    let (text, regex, replacement) = (args.text(0)?, pattern(args)?, args.text(2)?);
    let (mut out, mut copied) = (String::new(), 0);
    for captures in regex.captures_iter(text) {
        out.push_str(&text[copied..captures.get_match().start()]);
        copied = captures.get_match().end();
        rewrite(&captures, replacement, &mut out)?;
    }
    Ok(Text(out + &text[copied..]))
}

/// `\1` stands for a group, and `\\` for a backslash.
fn rewrite(captures: &Captures, replacement: &str, out: &mut String) -> Result<(), Fault> {
    let mut chars = replacement.chars();
    while let Some(next) = chars.next() {
        match (next, if next == '\\' { chars.next() } else { None }) {
            ('\\', Some(digit @ '0'..='9')) if (digit as usize - '0' as usize) < captures.len() => {
                out.push_str(captures.get(digit as usize - '0' as usize).map_or("", |group| group.as_str()));
            }
            ('\\', Some('\\')) => out.push('\\'),
            ('\\', _) => {
                return Err(text!(function_regex_replacement).into());
            }
            (plain, _) => out.push(plain),
        }
        make_room(out.len())?;
    }
    Ok(())
}
