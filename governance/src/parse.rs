//! From text to sqlparser's tree, refusing what that tree would drop or misread.

use ponto_text::{Error, Result, Text, fail, quoted, text};
use sqlparser::{
    ast::Query,
    dialect::BigQueryDialect,
    keywords::Keyword,
    parser::{Parser, ParserError},
    tokenizer::{Token, TokenWithSpan, Tokenizer},
};

use crate::Policy;

/// Keywords to sqlparser, and to GoogleSQL only names of functions, columns or tables.
const PLAIN_WORDS: &str = "CEIL CLUSTER CONNECT DISTRIBUTE DIV FLOOR FORMAT GLOBAL LOCALTIME MATCH MEMBER MINUS OPEN OPERATOR \
    OUTPUT SAMPLE SETTINGS SIMILAR SORT START SUBSTR SUBSTRING TOP TRIM VIEW";

/// How much of the query a syntax error may repeat.
const MAX_QUOTED_CHARS: usize = 200;

pub(crate) fn parse(sql: &str, policy: &Policy) -> Result<Box<Query>> {
    if sql.len() > policy.max_sql_bytes.get() as usize {
        return Err(fail!(QueryRejected, gate_too_long, bytes = sql.len(), most = policy.max_sql_bytes.get()));
    }
    check_first_word(sql.trim_start())?;
    let tokens = tokens(sql)?;
    let nesting = policy.max_nesting.get() as usize;
    let too_deep = || fail!(QueryRejected, gate_nests_too_deep, nesting);
    if deepest_nesting(&tokens) > nesting {
        return Err(too_deep());
    }
    // The parser spends a few levels of its own on each one of the query's.
    let mut parser = Parser::new(&BigQueryDialect)
        .with_recursion_limit(4 * nesting + 16)
        .with_tokens_with_locations(bracket_null_treatments(tokens));
    let query = parser.parse_query().map_err(|cause| match &cause {
        ParserError::RecursionLimitExceeded => too_deep(),
        ParserError::ParserError(english) | ParserError::TokenizerError(english) => {
            parser_error(english).caused_by(cause)
        }
    })?;
    let TokenWithSpan { token, span } = parser.peek_token();
    if token != Token::EOF {
        let found: String = token.to_string().chars().take(MAX_QUOTED_CHARS).collect();
        return Err(syntax_error(text!(
            gate_more_after_end,
            found,
            line = span.start.line,
            column = span.start.column
        )));
    }
    Ok(query)
}

pub(crate) fn with_refusal() -> Error {
    fail!(QueryRejected, gate_with)
}

fn syntax_error(cause: Text) -> Error {
    fail!(QueryRejected, gate_syntax_error, cause)
}

/// sqlparser's errors have no kinds, only words.
fn parser_error(english: &str) -> Error {
    if english.starts_with("No infix parser") {
        return syntax_error(text!(gate_unknown_infix));
    }
    syntax_error(text!(gate_parser_says, english = english.chars().take(MAX_QUOTED_CHARS).collect::<String>()))
}

fn check_first_word(sql: &str) -> Result<()> {
    let word = sql.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    match word.to_uppercase().as_str() {
        _ if sql.is_empty() => Err(fail!(QueryRejected, gate_empty)),
        "" | "SELECT" => Ok(()),
        "WITH" => Err(with_refusal()),
        _ => Err(fail!(QueryRejected, gate_not_a_select, word = quoted(word))),
    }
}

fn deepest_nesting(tokens: &[TokenWithSpan]) -> usize {
    let depths = tokens.iter().scan(0_usize, |depth, token| {
        match &token.token {
            Token::LParen | Token::LBracket => *depth += 1,
            Token::Word(word) if word.keyword == Keyword::CASE => *depth += 1,
            Token::RParen | Token::RBracket => *depth = depth.saturating_sub(1),
            Token::Word(word) if word.keyword == Keyword::END => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// In `LAST_VALUE(NULLIF(x, 0) IGNORE NULLS)`, sqlparser gives IGNORE NULLS to the inner call. Parentheses around the
/// argument leave it to the outer one.
fn bracket_null_treatments(tokens: Vec<TokenWithSpan>) -> Vec<TokenWithSpan> {
    let (mut out, mut argument_starts) = (Vec::new(), Vec::new());
    for token in tokens {
        let is = |keywords: &[Keyword]| matches!(&token.token, Token::Word(word) if keywords.contains(&word.keyword));
        match (&token.token, argument_starts.last_mut()) {
            (Token::LParen | Token::LBracket, _) => argument_starts.push(out.len() + 1),
            (Token::RParen | Token::RBracket, _) => drop(argument_starts.pop()),
            (next, Some(start)) if *next == Token::Comma || is(&[Keyword::DISTINCT]) => *start = out.len() + 1,
            (_, Some(start)) if is(&[Keyword::IGNORE, Keyword::RESPECT]) => {
                out.insert(*start, TokenWithSpan::new(Token::LParen, token.span));
                out.push(TokenWithSpan::new(Token::RParen, token.span));
            }
            _ => {}
        }
        out.push(token);
    }
    out
}

/// sqlparser's tokens, with each string read by GoogleSQL's rules: sqlparser's own differ on `\u`, `''` and raw strings.
fn tokens(sql: &str) -> Result<Vec<TokenWithSpan>> {
    let (blanked, strings) = blank_strings(sql)?;
    let mut tokens = Tokenizer::new(&BigQueryDialect, &blanked)
        .tokenize_with_location()
        .map_err(|cause| parser_error(&cause.to_string()).caused_by(cause))?;
    let mut strings = strings.into_iter();
    for token in &mut tokens {
        match &mut token.token {
            Token::SingleQuotedString(text) => {
                *text = strings.next().ok_or_else(|| syntax_error(text!(gate_misplaced_quote)))?
            }
            Token::Word(word) if PLAIN_WORDS.split(' ').any(|plain| plain.eq_ignore_ascii_case(&word.value)) => {
                word.keyword = Keyword::NoKeyword;
            }
            _ => {}
        }
    }
    strings.next().map_or(Ok(tokens), |_| Err(syntax_error(text!(gate_misplaced_quote))))
}

/// Takes the strings out of the text, leaving blanks of their size, and refuses the signs that may not stand outside one.
fn blank_strings(sql: &str) -> Result<(String, Vec<String>)> {
    let (mut blanked, mut strings) = (String::with_capacity(sql.len()), Vec::new());
    let mut rest = sql;
    while let Some(next) = rest.chars().next() {
        let length = match next {
            '\'' | '"' => {
                let word_before = blanked.rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_').next();
                let word_before = word_before.unwrap_or_default().to_ascii_lowercase();
                match word_before.as_str() {
                    "" => {}
                    "r" => blanked.truncate(blanked.len() - 1),
                    "b" | "rb" | "br" => return Err(fail!(QueryRejected, gate_bytes_literal)),
                    _ => blanked.push(' '),
                }
                let (text, length) = string(rest, word_before == "r")?;
                let inside = rest[1..length - 1].chars().map(|c| if c == '\n' { c } else { ' ' });
                blanked.extend(['\''].into_iter().chain(inside).chain(['\'']));
                strings.push(text);
                rest = &rest[length..];
                continue;
            }
            '`' => quoted_name_length(rest)?,
            _ => check_sign(rest, next).map(|()| next.len_utf8())?,
        };
        blanked.push_str(&rest[..length]);
        rest = &rest[length..];
    }
    Ok((blanked, strings))
}

fn check_sign(rest: &str, next: char) -> Result<()> {
    let starts = |signs: &[&str]| signs.iter().any(|sign| rest.starts_with(sign));
    Err(if starts(&["--", "#", "/*"]) {
        fail!(QueryRejected, gate_comment)
    } else if next == ';' {
        fail!(QueryRejected, gate_semicolon, is_last = rest.trim_end() == ";")
    } else if starts(&["@", "?", "$"]) {
        fail!(QueryRejected, gate_parameter, sign = next)
    } else if starts(&["|>"]) {
        fail!(QueryRejected, gate_pipe)
    } else if starts(&["<<", ">>"]) {
        fail!(QueryRejected, gate_bit_shift)
    } else if starts(&["=="]) {
        fail!(QueryRejected, gate_double_equals)
    } else if !next.is_ascii_graphic() && !next.is_whitespace() {
        fail!(QueryRejected, gate_odd_character, character = format!("{next:?}"))
    } else {
        return Ok(());
    })
}

fn quoted_name_length(rest: &str) -> Result<usize> {
    let name = rest[1..].split_once('`').ok_or_else(|| syntax_error(text!(gate_unclosed_backtick)))?.0;
    let is_odd = |c: char| c.is_control() || "\\{}".contains(c);
    if name.is_empty() || name.len() > 300 || name.contains(is_odd) || rest[name.len() + 2..].starts_with('`') {
        return Err(fail!(QueryRejected, gate_odd_name, name = quoted(name)));
    }
    Ok(name.len() + 2)
}

/// The value of the string that `rest` starts with, and its length in the text.
fn string(rest: &str, is_raw: bool) -> Result<(String, usize)> {
    let quote = ["'''", "\"\"\""].into_iter().find(|triple| rest.starts_with(triple)).unwrap_or(&rest[..1]);
    let unclosed = || fail!(QueryRejected, gate_unclosed_string);
    let mut text = String::new();
    let mut chars = rest[quote.len()..].chars();
    while !chars.as_str().starts_with(quote) {
        match chars.next().ok_or_else(unclosed)? {
            '\n' | '\r' if quote.len() == 1 => return Err(unclosed()),
            '\\' if is_raw => text.extend(['\\', chars.next().ok_or_else(unclosed)?]),
            '\\' => text.push(escape(&mut chars)?),
            plain => text.push(plain),
        }
    }
    let after = &chars.as_str()[quote.len()..];
    if after.starts_with(['\'', '"']) {
        return Err(fail!(QueryRejected, gate_doubled_quote));
    }
    Ok((text, rest.len() - after.len()))
}

/// The character that follows a backslash stands for.
fn escape(chars: &mut std::str::Chars) -> Result<char> {
    let written = chars.as_str();
    let mut number = |skipped: usize, digits: usize, radix: u32| {
        let text = written.get(skipped..skipped + digits).filter(|text| text.chars().all(|c| c.is_digit(radix)))?;
        *chars = written[skipped + digits..].chars();
        char::from_u32(u32::from_str_radix(text, radix).ok()?)
    };
    let meant = match written.chars().next() {
        Some('u') => number(1, 4, 16),
        Some('U') => number(1, 8, 16),
        Some('x' | 'X') => number(1, 2, 16).filter(char::is_ascii),
        Some('0'..='3') => number(0, 3, 8).filter(char::is_ascii),
        _ => chars
            .next()
            .and_then(|sign| "abfnrtv\\?\"'`".find(sign))
            .and_then(|index| "\x07\x08\x0c\n\r\t\x0b\\?\"'`".chars().nth(index)),
    };
    meant.ok_or_else(|| fail!(QueryRejected, gate_illegal_escape, letter = written.chars().next()))
}
