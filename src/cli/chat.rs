//! The assistant, in a terminal.

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use ponto_text::{Error, Front, Result, Text, Voice, text};

use super::{confirm::says_yes, output::Output, terminal::Terminal};
use crate::{
    agent::{Agent, Audience, Event, History},
    mcp::Hub,
};

/// With no question, one for each line of standard input. It fails if any of them did.
pub(super) fn run(
    Terminal { service, caller, out }: Terminal,
    question: Option<String>,
    fresh: bool,
) -> Result<ExitCode> {
    let (provider, is_terminal) = (service.settings().provider()?, io::stdin().is_terminal());
    let screen = Arc::new(Screen { out: out.clone(), is_mid_line: AtomicBool::new(false) });
    let (shown, voice) = (Arc::clone(&screen), Voice { front: Front::Agent, ..out.voice.clone() });
    let audience = Audience { on_event: Arc::new(move |event| shown.show(event)), can_ask: is_terminal, voice };
    Hub::run(service, async |hub| {
        let (agent, mut history) = (Agent::new(&hub, provider)?, History::default());
        let ask = async |history: &mut History, question: &str, fresh| {
            let answer = agent.ask(&caller, history, question, fresh, &audience).await;
            screen.end_line();
            match answer? {
                answer if out.json => drop(out.print(answer)?),
                answer if answer.fields.cached => out.note(text!(terminal_chat_cached)),
                _ => {}
            }
            Ok::<_, Error>(())
        };
        if let Some(question) = question {
            return ask(&mut history, &question, fresh).await.map(|()| ExitCode::SUCCESS);
        }
        if is_terminal {
            out.note(text!(terminal_chat_opening, model = agent.describe()));
        }
        let mut status = ExitCode::SUCCESS;
        while let Some(line) =
            read_line(is_terminal, &out.voice)?.filter(|line| !["/exit", "/quit"].contains(&line.as_str()))
        {
            let again = line.strip_prefix("/fresh");
            match again.unwrap_or(&line).trim() {
                "" => {}
                "/new" => history = History::default(),
                unknown if unknown.starts_with('/') => out.note(text!(terminal_chat_commands)),
                question => {
                    if let Err(error) = ask(&mut history, question, fresh || again.is_some()).await {
                        status = out.fail(error);
                    }
                }
            }
        }
        Ok(status)
    })
}

fn read_line(is_terminal: bool, voice: &Voice) -> Result<Option<String>> {
    eprint!("{}", if is_terminal { "\n> " } else { "" });
    let name = voice.say(&text!(terminal_standard_input));
    let line = io::stdin().lines().next().transpose().map_err(Error::io("read", name.as_ref()))?;
    Ok(line.map(|line| line.trim().to_owned()))
}

/// The model's words go to stdout, and all else to stderr.
struct Screen {
    out: Output,
    is_mid_line: AtomicBool,
}

impl Screen {
    fn show(&self, event: Event) {
        if !matches!(event, Event::Text(_)) {
            self.end_line();
        }
        match event {
            Event::Text(text) if !self.out.json => {
                let _ = write!(io::stdout(), "{}", harmless(&text)).and_then(|()| io::stdout().flush());
                self.is_mid_line.store(!text.ends_with('\n'), Ordering::Relaxed);
            }
            Event::Called(call) if !self.out.json => {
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
            Event::Card(card) => drop(
                card.answer.send(says_yes(Text::Plain(format!("\n{}", card.preview)), &self.out.voice) == Some(true)),
            ),
            Event::Notice(notice) => eprintln!("({})", self.out.voice.say(&notice)),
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
