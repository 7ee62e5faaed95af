//! From text to sqlparser's tree, refusing what that tree would drop or misread.

use ponto_error::{Error, Result, quoted};
use sqlparser::{
    ast::Query,
    dialect::BigQueryDialect,
    keywords::Keyword,
    parser::{Parser, ParserError},
    tokenizer::{Token, TokenWithSpan, Tokenizer},
};

use crate::{Policy, refusal};

/// Keywords to sqlparser, and to GoogleSQL only names of functions, columns or tables.
const PLAIN_WORDS: &str = "CEIL CLUSTER CONNECT DISTRIBUTE DIV FLOOR FORMAT GLOBAL LOCALTIME MATCH MEMBER MINUS OPEN OPERATOR \
    OUTPUT SAMPLE SETTINGS SIMILAR SORT START SUBSTR SUBSTRING TOP TRIM VIEW";

pub(crate) fn parse(sql: &str, policy: &Policy) -> Result<Box<Query>> {
    if sql.len() > policy.max_sql_bytes.get() as usize {
        let message = format!("The query is {} bytes long; the limit is {}.", sql.len(), policy.max_sql_bytes);
        return Err(refusal(message, "Shorten it, or split it into several queries."));
    }
    check_first_word(sql.trim_start())?;
    let tokens = tokens(sql)?;
    let nesting = policy.max_nesting.get() as usize;
    let too_deep = || refusal(format!("The query nests more than {nesting} levels deep."), "Flatten it.");
    if deepest_nesting(&tokens) > nesting {
        return Err(too_deep());
    }
    // The parser spends a few levels of its own on each one of the query's.
    let mut parser = Parser::new(&BigQueryDialect)
        .with_recursion_limit(4 * nesting + 16)
        .with_tokens_with_locations(bracket_null_treatments(tokens));
    let parsed = parser.parse_query().and_then(|query| match parser.peek_token() {
        end if end.token == Token::EOF => Ok(query),
        more => parser.expected("the end of the query", more),
    });
    parsed.map_err(|cause| match cause {
        ParserError::RecursionLimitExceeded => too_deep(),
        ParserError::ParserError(cause) | ParserError::TokenizerError(cause) => syntax_error(&cause),
    })
}

pub(crate) fn with_refusal() -> Error {
    refusal("WITH is not allowed.", "Turn the WITH into a subquery: SELECT … FROM (SELECT …) AS name.")
}

fn syntax_error(cause: &str) -> Error {
    let cause = if cause.starts_with("No infix parser") { "an operator that GoogleSQL does not have" } else { cause };
    let hint = "Send one SELECT in GoogleSQL, BigQuery's dialect. It has LIMIT for TOP, SUM(IF(…)) for FILTER, and commas \
        between all arguments.";
    refusal(format!("Syntax error: {}.", cause.chars().take(200).collect::<String>()), hint)
}

fn check_first_word(sql: &str) -> Result<()> {
    let word = sql.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    match word.to_uppercase().as_str() {
        _ if sql.is_empty() => Err(refusal("The query is empty.", "Send one SELECT in GoogleSQL.")),
        "" | "SELECT" => Ok(()),
        "WITH" => Err(with_refusal()),
        _ => Err(refusal(
            format!("Only a SELECT is allowed, and this starts with {}.", quoted(word)),
            "Send one query in GoogleSQL, in the form SELECT … FROM …. Nothing can be written through this tool.",
        )),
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
        .map_err(|cause| syntax_error(&cause.to_string()))?;
    let mut strings = strings.into_iter();
    for token in &mut tokens {
        match &mut token.token {
            Token::SingleQuotedString(text) => {
                *text = strings.next().ok_or_else(|| syntax_error("a misplaced quote"))?
            }
            Token::Word(word) if PLAIN_WORDS.split(' ').any(|plain| plain.eq_ignore_ascii_case(&word.value)) => {
                word.keyword = Keyword::NoKeyword;
            }
            _ => {}
        }
    }
    strings.next().map_or(Ok(tokens), |_| Err(syntax_error("a misplaced quote")))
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
                    "b" | "rb" | "br" => return Err(refusal("BYTES literals are not allowed.", "Use a STRING.")),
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
    let (message, hint) = if starts(&["--", "#", "/*"]) {
        ("Comments are not allowed.".to_owned(), "Remove the comment. To subtract a negative number, write a - (-1).")
    } else if next == ';' && rest.trim_end() == ";" {
        ("A semicolon is not allowed.".to_owned(), "Drop the trailing semicolon.")
    } else if next == ';' {
        ("A semicolon is not allowed.".to_owned(), "Send one SELECT at a time, with no semicolon.")
    } else if starts(&["@", "?", "$"]) {
        (format!("Parameters and variables ({next}) are not allowed."), "Write the value itself in the query.")
    } else if starts(&["|>"]) {
        ("Pipe syntax (|>) is not allowed.".to_owned(), "Write it as SELECT … FROM … WHERE ….")
    } else if starts(&["<<", ">>"]) {
        ("Bit shifts are not allowed.".to_owned(), "Multiply, or use DIV.")
    } else if starts(&["=="]) {
        ("GoogleSQL has no == operator.".to_owned(), "Compare with =.")
    } else if !next.is_ascii_graphic() && !next.is_whitespace() {
        let message = format!("The character {next:?} cannot stand outside quotes.");
        (message, "Write names without accents or put them in `backticks`, and put text in plain 'quotes'.")
    } else {
        return Ok(());
    };
    Err(refusal(message, hint))
}

fn quoted_name_length(rest: &str) -> Result<usize> {
    let name = rest[1..].split_once('`').ok_or_else(|| syntax_error("a backtick is never closed"))?.0;
    let is_odd = |c: char| c.is_control() || "\\{}".contains(c);
    if name.is_empty() || name.len() > 300 || name.contains(is_odd) || rest[name.len() + 2..].starts_with('`') {
        let hint = "Use letters, digits and underscores, up to 300 bytes.";
        return Err(refusal(format!("The name {} is not allowed.", quoted(name)), hint));
    }
    Ok(name.len() + 2)
}

/// The value of the string that `rest` starts with, and its length in the text.
fn string(rest: &str, is_raw: bool) -> Result<(String, usize)> {
    let quote = ["'''", "\"\"\""].into_iter().find(|triple| rest.starts_with(triple)).unwrap_or(&rest[..1]);
    let unclosed =
        || refusal("A string is never closed.", "Close it on the same line. Write a quote inside it as \\'.");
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
        return Err(refusal(
            "Doubling a quote does not escape it in GoogleSQL.",
            "Write a quote inside a string as \\'.",
        ));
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
            .and_then(|place| "\x07\x08\x0c\n\r\t\x0b\\?\"'`".chars().nth(place)),
    };
    meant.ok_or_else(|| {
        let message = format!("A string has the illegal escape \\{}.", written.chars().take(1).collect::<String>());
        refusal(message, "Double the backslash, or use a raw string such as r'\\d+'.")
    })
}
