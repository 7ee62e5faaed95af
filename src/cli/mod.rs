//! The command line.

mod arguments;
mod chat;
mod commands;
mod confirm;
mod corrections;
mod evaluation;
mod loads;
mod output;
mod policies;
mod requests;
mod terminal;
mod usage;
mod values;

use std::{
    io::{self, Write},
    iter,
    process::ExitCode,
    time::Instant,
};

use clap::{CommandFactory, FromArgMatches};
use ponto_service::settings::Flags;
use ponto_text::Language;

use self::{
    arguments::{Arguments, Command},
    output::Output,
};
use crate::log;

pub(crate) fn run() -> ExitCode {
    let (started, voice) = (Instant::now(), early_flags().voice());
    let matches = usage::described(Arguments::command(), &voice).try_get_matches();
    let (arguments, matches) = match matches.and_then(|it| Ok((Arguments::from_arg_matches(&it)?, it))) {
        Ok(parsed) => parsed,
        Err(error) => {
            let said = usage::refusal(&error, &voice).into_bytes();
            let _ = if error.use_stderr() { io::stderr().write_all(&said) } else { io::stdout().write_all(&said) };
            return if error.use_stderr() { ExitCode::from(2) } else { ExitCode::SUCCESS };
        }
    };
    log::start(arguments.verbose);
    // A server's stdout carries only the protocol.
    let out =
        Output { voice, json: arguments.json && !matches!(arguments.command, Command::Mcp { command: None, .. }) };
    let outcome = commands::execute(arguments, &out);
    let names: Vec<&str> =
        iter::successors(matches.subcommand(), |(_, it)| it.subcommand()).map(|(name, _)| name).collect();
    log::request("cli", &names.join(" "), started, outcome.as_ref().err());
    outcome.unwrap_or_else(|error| out.fail(error))
}

/// Those that choose the language. Help, and a fault in the other arguments, are said in it too.
fn early_flags() -> Flags {
    let words: Vec<String> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).take_while(|word| word != "--").collect();
    let value = |flag: &str| {
        words.iter().enumerate().find_map(|(place, word)| match word.strip_prefix(flag)? {
            "" => words.get(place + 1).map(String::as_str),
            joined => joined.strip_prefix('='),
        })
    };
    Flags { data: value("--data").map(Into::into), today: None, language: value("--lang").and_then(Language::of_tag) }
}
