//! Scoring the assistant on cases whose answers are known. Each runs on a copy of its own, and none reaches BigQuery.

mod case;
mod models;
mod report;

use std::{
    collections::HashMap,
    fs::{self, File},
    io::Write,
    path::PathBuf,
    sync::{Arc, mpsc},
};

use ponto_error::{Code, Error, Result, quoted};
use ponto_seed::{Company, Format};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::{case::Case, models::Verdict, report::Scores};
use super::{Agent, Event, Front, History, Trace};
use crate::{
    app::{Answer, App, Caller, OnProgress, Search, Source, Via, digest},
    mcp::Hub,
    settings::Provider,
};

pub(crate) struct Options {
    pub(crate) file: Option<PathBuf>,
    /// Ids or groups; all, if there are none.
    pub(crate) only: Vec<String>,
    pub(crate) is_live: bool,
    pub(crate) judge: Option<String>,
    pub(crate) out: Option<PathBuf>,
    pub(crate) resume: bool,
}

#[derive(Serialize, Deserialize)]
struct Scored {
    /// Of the case and the models, so that a run resumes only its own work.
    digest: String,
    id: String,
    group: String,
    faults: Vec<String>,
    judge: Option<Verdict>,
    run: Transcript,
}

#[derive(Default, Serialize, Deserialize)]
struct Transcript {
    turns: Vec<Exchange>,
    cards: Vec<String>,
    /// The audit entries that it added, oldest first.
    changes: Vec<Value>,
    error: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Exchange {
    question: String,
    calls: Vec<Trace>,
    answer: String,
}

pub(crate) fn evaluate(
    app: &App,
    caller: &Caller,
    options: Options,
    on_progress: OnProgress,
) -> Result<Answer<Scores>> {
    app.check_is_hr(caller)?;
    let mut cases = case::read(options.file.as_deref())?;
    let is_named = |case: &Case, name: &String| [&case.id, &case.group].contains(&name);
    if let Some(name) = options.only.iter().find(|name| !cases.iter().any(|case| is_named(case, name))) {
        return Err(Error::new(
            Code::NotFound,
            format!("No case or group is named {}.", quoted(name)),
            "Correct --only.",
        ));
    }
    cases.retain(|case| options.only.is_empty() || options.only.iter().any(|name| is_named(case, name)));
    // A score is one model's, so none stands in for it.
    let provider = options.is_live.then(|| app.settings.provider()).transpose()?;
    let provider = provider.map(|it| Provider { models: it.models[..1].to_vec(), ..it });
    let model = provider.as_ref().map(|it| it.models[0].clone());

    let scratch = tempfile::tempdir().map_err(Error::io("write to", &std::env::temp_dir()))?;
    let synthetic = options.file.is_none().then(|| default_company(scratch.path(), on_progress)).transpose()?;
    let folder = options.out.unwrap_or(app.settings.data.join("evals").join(if options.is_live {
        "live"
    } else {
        models::SCRIPTED
    }));
    let path = folder.join("cases.jsonl");
    let earlier = if options.resume { fs::read_to_string(&path).unwrap_or_default() } else { String::new() };
    let mut done: HashMap<String, Scored> = earlier
        .lines()
        .filter_map(|line| serde_json::from_str::<Scored>(line).ok())
        .map(|it| (it.digest.clone(), it))
        .collect();
    let log = fs::create_dir_all(&folder).and_then(|()| File::options().create(true).append(true).open(&path));
    let mut log = log
        .and_then(|log| log.set_len(earlier.rfind('\n').map_or(0, |end| end as u64 + 1)).map(|()| log))
        .map_err(Error::io("write", &path))?;

    let mut all = Vec::new();
    for case in &cases {
        on_progress("Evaluating", all.len() as u64, cases.len() as u64);
        let digest = digest(&json!([case, model, options.judge]).to_string());
        if let Some(scored) = done.remove(&digest) {
            all.push(scored);
            continue;
        }
        let folder = tempfile::tempdir_in(&scratch).map_err(Error::io("write to", scratch.path()))?;
        let mut copy = synthetic.as_ref().unwrap_or(app).copy_to(folder.path(), case.today)?;
        copy.settings.agent = app.settings.agent;
        let (run, judge) = run(copy, case, provider.clone(), options.judge.as_deref()).map_err(|error| Error {
            message: format!("Stopped at case {}, with {} done. {}", case.id, all.len(), error.message),
            hint: format!("{} Then go on with --resume.", error.hint),
            ..error
        })?;
        let scored =
            Scored { digest, id: case.id.clone(), group: case.group.clone(), faults: case.faults(&run), judge, run };
        writeln!(log, "{}", json!(scored)).map_err(Error::io("write", &path))?;
        all.push(scored);
    }
    report::write(&folder, model, &all)
}

/// The built-in cases are about this company as it is first loaded, whatever the data folder holds.
fn default_company(folder: &std::path::Path, on_progress: OnProgress) -> Result<App> {
    let date = |text: &str| text.parse().map_err(Error::internal);
    let company = Company {
        seed: 42,
        employees: 60,
        from: date("2026-05-01")?,
        to: date("2026-07-31")?,
        format: Format::Csv,
        edition: None,
    };
    let app = App::scratch(folder, None)?;
    app.load(&app.caller(None, Via::Cli)?, Source::Synthetic(company), true, on_progress)?;
    Ok(app)
}

/// What the model does wrong is part of the transcript. An endpoint that fails is an error, and scores nothing.
fn run(
    app: App,
    case: &Case,
    provider: Option<Provider>,
    judge: Option<&str>,
) -> Result<(Transcript, Option<Verdict>)> {
    let (caller, operator) = (app.caller(case.person.clone(), Via::Chat)?, app.caller(None, Via::Cli)?);
    let started = json!(chrono::Utc::now().to_rfc3339_opts(chrono::SecondsFormat::Micros, true));
    let ((sender, events), says_yes) = (mpsc::channel(), case.confirm == Some(true));
    let on_event = Arc::new(move |event| match event {
        Event::Card(card) => drop((sender.send(Err(card.preview)), card.answer.send(says_yes))),
        Event::Called(trace) => drop(sender.send(Ok(trace))),
        _ => {}
    });
    Hub::run(app, async |hub| {
        let agent = match provider {
            Some(provider) => Agent::new(&hub, provider)?,
            None => Agent::over(&hub, models::scripted(case.script.clone())?, vec![models::SCRIPTED.to_owned()]),
        };
        let (front, mut history, mut run) =
            (Front { on_event, can_ask: true }, History::default(), Transcript::default());
        for question in &case.ask {
            let answer = match agent.ask(&caller, &mut history, question, true, &front).await {
                Ok(answer) => answer.result,
                Err(error) if error.code == Code::ModelFailed => {
                    run.error = Some(error.message);
                    String::new()
                }
                Err(error) => return Err(error),
            };
            let calls = events.try_iter().filter_map(|event| event.map_err(|card| run.cards.push(card)).ok()).collect();
            run.turns.push(Exchange { question: question.clone(), calls, answer });
        }
        let trail = json!(hub.app.current()?.audit(&operator, Search::default())?.fields);
        let is_change = |entry: &&Value| {
            entry["via"] == "chat" && entry["tipo"] != "consulta" && entry["quando"].as_str() >= started.as_str()
        };
        run.changes = trail["registros"].as_array().into_iter().flatten().rev().filter(is_change).cloned().collect();
        let verdict = match judge {
            Some(model) => Some(models::judge(&agent.endpoint, model, &run).await?),
            None => None,
        };
        Ok((run, verdict))
    })
}
