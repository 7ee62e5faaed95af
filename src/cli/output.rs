//! Results go to stdout; progress and errors to stderr.

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use indicatif::{ProgressBar, ProgressStyle};
use ponto_service::{Answer, OnProgress};
use ponto_text::{Error, Result, Text, Voice, text};
use serde::Serialize;

#[derive(Clone)]
pub(super) struct Output {
    pub(super) voice: Voice,
    pub(super) json: bool,
}

impl Output {
    pub(super) fn print(&self, answer: Answer<impl Serialize>) -> Result<ExitCode> {
        self.line(&if self.json { self.voice.json(&answer).to_string() } else { self.voice.say(&answer.result) })
    }

    /// Prints a report whose findings decide the exit status.
    pub(super) fn verdict<T: Serialize>(&self, report: Answer<T>, passes: fn(&T) -> bool) -> Result<ExitCode> {
        let status = if passes(&report.fields) { ExitCode::SUCCESS } else { ExitCode::FAILURE };
        self.print(report).map(|_| status)
    }

    pub(super) fn fail(&self, error: Error) -> ExitCode {
        if self.json {
            let _ = self.print(Answer::from(error));
        } else {
            // A preview that nobody confirmed is no part of the error.
            let said = self.voice.say(&error.message);
            let (preview, message) = said.rsplit_once("\n\n").unwrap_or(("", &said));
            let fault = Text::lines([text!(terminal_error, message), text!(terminal_hint, hint = error.hint)]);
            self.note(Text::paragraphs([preview.into(), fault]));
        }
        ExitCode::FAILURE
    }

    pub(super) fn note(&self, note: Text) {
        eprintln!("{}", self.voice.say(&note));
    }

    /// A reader that stops early, such as `head`, is no failure.
    pub(super) fn line(&self, line: &str) -> Result<ExitCode> {
        match writeln!(io::stdout(), "{line}") {
            Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
                Err(Error::io("write to", Path::new(&self.voice.say(&text!(terminal_standard_output))))(cause))
            }
            _ => Ok(ExitCode::SUCCESS),
        }
    }

    /// The bar is drawn only where stderr is a terminal.
    pub(super) fn with_progress<T>(&self, work: impl FnOnce(OnProgress) -> T) -> T {
        let style = ProgressStyle::with_template("{msg:10} {wide_bar} {percent:>3}%")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::no_length().with_style(style);
        let outcome = work(&|doing, done, total| {
            let doing = self.voice.say(&doing);
            if bar.message() != doing {
                bar.set_length(total);
                bar.set_message(doing);
            }
            bar.set_position(done);
        });
        bar.finish_and_clear();
        outcome
    }
}
