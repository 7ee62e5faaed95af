//! The assistant, in a terminal.

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use ponto_error::{Error, Result};

use super::{confirm::says_yes, print, report};
use crate::{
    agent::{Agent, Event, Front, History},
    app::{App, Caller},
    mcp::Hub,
};

const COMMANDS: &str = "/new starts over, /fresh QUESTION skips the cache, and /exit ends.";

/// With no question, one for each line of standard input. It fails if any of them did.
pub(super) fn run(app: App, caller: &Caller, question: Option<String>, fresh: bool, json: bool) -> Result<ExitCode> {
    let (provider, is_terminal) = (app.settings.provider()?, io::stdin().is_terminal());
    let screen = Arc::new(Screen { json, is_mid_line: AtomicBool::new(false) });
    let shown = Arc::clone(&screen);
    let front = Front { on_event: Arc::new(move |event| shown.show(event)), can_ask: is_terminal };
    Hub::run(app, async |hub| {
        let (agent, mut history) = (Agent::new(&hub, provider)?, History::default());
        let ask = async |history: &mut History, question: &str, fresh| {
            let answer = agent.ask(caller, history, question, fresh, &front).await;
            screen.end_line();
            match answer? {
                answer if json => print(&answer, true)?,
                answer if answer.fields.cached => {
                    eprintln!("(A cached answer. Start with /fresh to ask the model again.)")
                }
                _ => {}
            }
            Ok::<_, Error>(())
        };
        if let Some(question) = question {
            return ask(&mut history, &question, fresh).await.map(|()| ExitCode::SUCCESS);
        }
        if is_terminal {
            eprintln!("Questions and results go to {}. {COMMANDS}", agent.describe());
        }
        let mut status = ExitCode::SUCCESS;
        while let Some(line) = read_line(is_terminal)?.filter(|line| !["/exit", "/quit"].contains(&line.as_str())) {
            let again = line.strip_prefix("/fresh");
            match again.unwrap_or(&line).trim() {
                "" => {}
                "/new" => history = History::default(),
                unknown if unknown.starts_with('/') => eprintln!("{COMMANDS}"),
                question => {
                    if let Err(error) = ask(&mut history, question, fresh || again.is_some()).await {
                        status = report(error, json);
                    }
                }
            }
        }
        Ok(status)
    })
}

fn read_line(is_terminal: bool) -> Result<Option<String>> {
    eprint!("{}", if is_terminal { "\n> " } else { "" });
    let line = io::stdin().lines().next().transpose().map_err(Error::io("read", "standard input".as_ref()))?;
    Ok(line.map(|line| line.trim().to_owned()))
}

/// The model's words go to stdout, and all else to stderr.
struct Screen {
    json: bool,
    is_mid_line: AtomicBool,
}

impl Screen {
    fn show(&self, event: Event) {
        if !matches!(event, Event::Text(_)) {
            self.end_line();
        }
        match event {
            Event::Text(text) if !self.json => {
                let _ = write!(io::stdout(), "{}", harmless(&text)).and_then(|()| io::stdout().flush());
                self.is_mid_line.store(!text.ends_with('\n'), Ordering::Relaxed);
            }
            Event::Called(call) if !self.json => {
                let outcome = call.result["error"]["code"].as_str().unwrap_or("ok");
                eprintln!(
                    "{}",
                    harmless(&format!("· {} {}: {outcome}, {} ms", call.tool, call.arguments, call.milliseconds))
                );
                // Whatever the model goes on to say, the user sees what was written, or that it waits.
                if call.result.get("acao_id").is_some() {
                    eprintln!(
                        "  {}",
                        call.result["result"].as_str().and_then(|text| text.lines().next()).unwrap_or_default()
                    );
                }
            }
            Event::Card(card) => drop(card.answer.send(says_yes(&format!("\n{}", card.preview)) == Some(true))),
            Event::Notice(notice) => eprintln!("({notice})"),
            Event::Text(_) | Event::Calling(_) | Event::Called(_) | Event::Checkpoint(_) => {}
        }
    }

    fn end_line(&self) {
        if self.is_mid_line.swap(false, Ordering::Relaxed) {
            let _ = writeln!(io::stdout());
        }
    }
}

/// An escape sequence could hide or redraw a preview.
fn harmless(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !"\n\t".contains(c), "")
}
