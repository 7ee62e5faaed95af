//! Runs the cases, and keeps each result as it comes.

use std::{
    collections::{HashMap, hash_map::Entry},
    fs::{self, File},
    io::Write,
    path::PathBuf,
    sync::{Arc, mpsc},
};

use ponto_governance::Table;
use ponto_seed::{Company, Format};
use ponto_service::{
    Answer, Caller, OnProgress, Service, Via,
    actions::{Action, FileAction, commit},
    admin::digest,
    audit::{Search, audit},
    loads::{Load, Source},
    settings::Provider,
};
use ponto_text::{Code, Error, Front, Language, Result, Voice, fail, quoted, text};
use serde_json::{Value, json};

use super::{
    case::{self, Case},
    models,
    report::{self, Scores},
    transcript::{Exchange, Scored, Transcript, Verdict},
};
use crate::{
    agent::{Agent, Audience, Event, History},
    mcp::Hub,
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

pub(crate) fn evaluate(
    service: &Service,
    caller: &Caller,
    options: Options,
    on_progress: OnProgress,
) -> Result<Answer<Scores>> {
    service.folder.check_is_hr(caller)?;
    let (settings, voice) = (service.settings(), service.settings().voice(Front::Agent));
    let mut cases = case::read(options.file.as_deref())?;
    let is_named = |case: &Case, name: &String| [&case.id, &case.group].contains(&name);
    if let Some(name) = options.only.iter().find(|name| !cases.iter().any(|case| is_named(case, name))) {
        return Err(fail!(NotFound, terminal_no_such_case, name = quoted(name)));
    }
    cases.retain(|case| options.only.is_empty() || options.only.iter().any(|name| is_named(case, name)));
    // A score is one model's, so none stands in for it.
    let provider = options.is_live.then(|| settings.provider()).transpose()?;
    let provider = provider.map(|it| Provider { models: it.models[..1].to_vec(), ..it });
    let model = provider.as_ref().map(|it| it.models[0].clone());

    let scratch = tempfile::tempdir().map_err(Error::io("write to", &std::env::temp_dir()))?;
    let mut synthetic = HashMap::new();
    for with_tables in cases.iter().map(|case| case.with_tables).filter(|it| *it || options.file.is_none()) {
        if let Entry::Vacant(unmade) = synthetic.entry(with_tables) {
            unmade.insert(synthetic_company(&scratch.path().join(with_tables.to_string()), with_tables, on_progress)?);
        }
    }
    let folder = options.out.unwrap_or(settings.data.join("evals").join(if options.is_live {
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
        on_progress(text!(progress_evaluating), all.len() as u64, cases.len() as u64);
        let digest = digest(&json!([case, model, options.judge]).to_string());
        if let Some(scored) = done.remove(&digest) {
            all.push(scored);
            continue;
        }
        let folder = tempfile::tempdir_in(&scratch).map_err(Error::io("write to", scratch.path()))?;
        let mut copy = synthetic.get(&case.with_tables).unwrap_or(service).scratch_copy(folder.path(), case.today)?;
        copy.folder.settings.agent = settings.agent;
        let (run, judge) = run(copy, case, provider.clone(), options.judge.as_deref(), &voice).map_err(|error| {
            let hint = text!(terminal_then_resume, hint = &error.hint);
            error
                .reworded(|fault| text!(terminal_stopped_at_case, id = &case.id, done = all.len(), fault))
                .with_hint(hint)
        })?;
        let faults = case.faults(&run).iter().map(|fault| voice.say(fault)).collect();
        let scored = Scored { digest, id: case.id.clone(), group: case.group.clone(), faults, judge, run };
        writeln!(log, "{}", json!(scored)).map_err(Error::io("write", &path))?;
        all.push(scored);
    }
    report::write(&folder, model, &all, &voice)
}

/// The built-in cases are about these two as they are first loaded, whatever the data folder holds.
fn synthetic_company(folder: &std::path::Path, with_tables: bool, on_progress: OnProgress) -> Result<Service> {
    let date = |text: &str| text.parse().map_err(Error::internal);
    let format = if with_tables { Format::Afd } else { Format::Csv };
    let company = Company {
        seed: 42,
        employees: 60,
        sites: with_tables,
        from: date("2026-05-01")?,
        to: date("2026-07-31")?,
        format,
        edition: format.edition(),
    };
    if with_tables {
        let tables = json!(Table::all().map(|table| table.name));
        let settings = format!("[company]\nperiod_starts = 21\n[governance]\ntables = {tables}\n");
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(folder.join("ponto.toml"), settings));
        written.map_err(Error::io("write to", folder))?;
    }
    let service = Service::scratch(folder, None)?;
    let load = Load {
        source: Source::Synthetic(company),
        strict: true,
        statement: Default::default(),
        language: Language::default(),
        answers: Default::default(),
    };
    commit(&service, Action::Files(FileAction::Load(load)).ordered(&Caller::operator(Via::Cli))?, on_progress)?;
    Ok(service)
}

/// What the model does wrong is part of the transcript. An endpoint that fails is an error, and scores nothing.
fn run(
    service: Service,
    case: &Case,
    provider: Option<Provider>,
    judge: Option<&str>,
    voice: &Voice,
) -> Result<(Transcript, Option<Verdict>)> {
    let (caller, operator) = (service.folder.caller(case.person.clone(), Via::Chat)?, Caller::operator(Via::Cli));
    let started = json!(chrono::Utc::now().to_rfc3339_opts(chrono::SecondsFormat::Micros, true));
    let ((sender, events), says_yes) = (mpsc::channel(), case.confirm == Some(true));
    let on_event = Arc::new(move |event| match event {
        Event::Card(card) => drop((sender.send(Err(card.preview)), card.answer.send(says_yes))),
        Event::Called(trace) => drop(sender.send(Ok(trace))),
        _ => {}
    });
    Hub::run(service, async |hub| {
        let agent = match provider {
            Some(provider) => Agent::new(&hub, provider)?,
            None => Agent::over(&hub, models::scripted(case.script.clone())?, vec![models::SCRIPTED.to_owned()]),
        };
        let (audience, mut history, mut run) =
            (Audience { on_event, can_ask: true, voice: voice.clone() }, History::default(), Transcript::default());
        for question in &case.ask {
            let answer = match agent.ask(&caller, &mut history, question, true, &audience).await {
                Ok(answer) => voice.say(&answer.result),
                Err(error) if error.code == Code::ModelFailed => {
                    run.error = Some(voice.say(&error.message));
                    String::new()
                }
                Err(error) => return Err(error),
            };
            let calls = events.try_iter().filter_map(|event| event.map_err(|card| run.cards.push(card)).ok()).collect();
            run.turns.push(Exchange { question: question.clone(), calls, answer });
        }
        let trail = voice.json(&audit(&hub.service.current().folder, &operator, &Search::default())?.fields);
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
