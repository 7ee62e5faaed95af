//! All that a person reads comes in their language, and all that a program reads stays as it is.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{
    docs::{Step, steps_of},
    harness::{DAYS_HEADER, Ponto, assert_says, text},
    source::messages,
};

fn words(text: &str) -> impl Iterator<Item = String> {
    // A flag, a code or a path is one word.
    let pieces = text.split(|c: char| !c.is_alphanumeric() && !"_-/.".contains(c)).map(|it| it.trim_matches('.'));
    pieces.filter(|word| word.len() > 1 && word.chars().all(char::is_alphabetic)).map(str::to_lowercase)
}

/// The words that only the English catalogue has, outside the commands that a message quotes.
pub(crate) fn english_in(said: &str) -> BTreeSet<String> {
    let prose = |text: &str| text.split('`').step_by(2).collect::<Vec<_>>().join(" ");
    let all = |language| messages(language).values().flat_map(|it| words(&prose(it)).collect::<Vec<_>>()).collect();
    let (english, portuguese): (BTreeSet<_>, BTreeSet<_>) = (all("en"), all("pt"));
    // It is a column's name too.
    let is_english = |word: &String| english.contains(word) && !portuguese.contains(word) && word != "email";
    words(&prose(said)).filter(is_english).collect()
}

fn printed(ponto: &Ponto, args: &[&str]) -> (bool, String) {
    let output = ponto.run(args);
    (output.status.success(), text(&output.stdout) + &text(&output.stderr))
}

/// Before and after each step of the walk, so that each fails for several reasons.
const SLIPS: &[&str] = &[
    "etl nada.csv",
    "etl ruim.csv",
    "etl --strict torto.csv",
    "etl --dry-run torto.csv",
    "punches Zebedeu",
    "punches a",
    "punches 9 --from 2026-06-09 --to 2026-06-01",
    "punches 9 --from 03/06/2026",
    "exceptions --kind nada",
    "exceptions --team Nenhuma",
    "adjustments request 9 --date 2026-06-03 --field entrada --time 25:00 --reason x --yes",
    "adjustments request 9 --date 2026-06-04 --excuse 12:00 --reason x --yes",
    "adjustments request 9 --date 2026-06-05 --disregard 03:00 --reason x --yes",
    "adjustments approve 900000001 --reason Confere",
    "adjustments approve 77 --reason Confere --yes",
    "adjustments approve 900000001 --reason . --yes",
    "--as 9 adjustments approve 900000001 --reason Confere --yes",
    "--as 9 month close 2026-06 --yes",
    "month close 2026-13",
    "month close 2026-12 --yes",
    "month close 2026-06",
    "month reopen 2026-05 --reason Engano --yes",
    "month export 2019-01",
    "month fechar",
    "timesheet Zebedeu",
];

#[test]
fn the_walk_through_a_month_and_its_slips_show_no_english() {
    assert!(english_in("Nothing was written.").len() == 3 && english_in("Nada foi gravado.").is_empty());
    let (mut ponto, mut shown, mut failures) = (Ponto::new(), String::new(), BTreeSet::new());
    ponto.environment.push(("PONTO_LANG", "pt".to_owned()));
    ponto.write("ruim.csv", "um,dois\n1,2\n");
    ponto.write(
        "torto.csv",
        format!("{DAYS_HEADER}9,2026-06-31,09:00,,,\n9,2026-06-01,9h99,,,\n777,2026-06-01,09:00,,,\n"),
    );
    let mut slip = |shown: &mut String| {
        for (_, said) in SLIPS.iter().map(|slip| printed(&ponto, &slip.split(' ').collect::<Vec<_>>())) {
            failures.extend(said.lines().filter(|line| line.starts_with("erro: ")).map(str::to_owned));
            *shown += &said;
        }
    };
    slip(&mut shown);
    for step in steps_of("docs/month.md") {
        let Step::Command { mut args, .. } = step.apply(&ponto) else { continue };
        // The user's own words stay as they are typed.
        if let Some(place) = args.iter().position(|arg| arg == "--reason") {
            args[place + 1] = "Confere".to_owned();
        }
        let (has_passed, said) = printed(&ponto, &args.iter().map(String::as_str).collect::<Vec<_>>());
        assert!(has_passed, "{args:?}: {said}");
        shown += &said;
        if args.starts_with(&["month".to_owned(), "close".to_owned()]) || args.contains(&"--field".to_owned()) {
            slip(&mut shown);
        }
    }
    for args in [&["audit"][..], &["audit", "verify"], &["adjustments", "list"], &["doctor"], &["people"], &["confirm"]]
    {
        shown += &printed(&ponto, args).1;
    }
    assert!(failures.len() > 20, "{failures:#?}");
    let lines: Vec<_> = shown.lines().map(|line| (english_in(line), line)).filter(|it| !it.0.is_empty()).collect();
    assert!(lines.is_empty(), "{lines:#?}");
}

#[test]
fn a_flag_wins_over_the_environment_and_that_over_the_settings() {
    let mut ponto = Ponto::loaded();
    let is_portuguese = |ponto: &Ponto, flags: &[&str]| {
        printed(ponto, &[&["punches", "Zebedeu"], flags].concat()).1.starts_with("erro: ")
    };
    assert!(!is_portuguese(&ponto, &[]) && is_portuguese(&ponto, &["--lang=pt"]));
    ponto.write("data/ponto.toml", "[company]\nlanguage = \"pt\"\n");
    assert!(is_portuguese(&ponto, &[]) && !is_portuguese(&ponto, &["--lang", "en"]));
    // A fault in the settings is told in the language that they name.
    ponto.write("data/ponto.toml", "[company]\nlanguage = \"pt\"\nrules = clt\n");
    assert!(is_portuguese(&ponto, &[]));
    ponto.environment.push(("PONTO_LANG", "en_US.UTF-8".to_owned()));
    assert!(!is_portuguese(&ponto, &[]) && is_portuguese(&ponto, &["--lang", "pt"]));
}

/// Without its sentences, and what the operator is called.
fn without_words(json: &Value) -> Value {
    match json {
        Value::String(text) if text.contains(' ') || ["operator", "operador"].contains(&text.as_str()) => Value::Null,
        Value::Array(items) => items.iter().map(without_words).collect(),
        Value::Object(fields) => fields.iter().map(|(name, it)| (name.clone(), without_words(it))).collect(),
        other => other.clone(),
    }
}

#[test]
fn fields_and_codes_are_the_same_in_both_languages() {
    let ponto = Ponto::loaded();
    for args in [&["punches", "3"][..], &["exceptions"], &["adjustments", "list"], &["audit"], &["balances", "3"]] {
        let [english, portuguese] = ["en", "pt"].map(|language| ponto.ok(&[args, &["--lang", language]].concat()));
        assert_ne!(english["result"], portuguese["result"]);
        assert_eq!(without_words(&english), without_words(&portuguese), "{args:?}");
    }
    let [english, portuguese] = ["en", "pt"].map(|language| ponto.serve(&["--lang", language]).tools());
    assert_eq!(english, portuguese);
}

#[test]
fn a_closed_day_is_explained_in_either_language_with_its_dates_and_hours() {
    let ponto = Ponto::loaded();
    let day = |language| ponto.ok(&["punches", "3", "--from", "2026-06-10", "--to", "2026-06-10", "--lang", language]);
    let open = ["en", "pt"].map(|language| day(language)["dias"][0]["explicacao"].take());
    ponto.ok(&["month", "close", "2026-06", "--yes", "--lang", "pt"]);
    assert_eq!(["en", "pt"].map(|language| day(language)["dias"][0]["explicacao"].take()), open);
    for (language, part) in
        [("en", "2026-06-10 Wed"), ("en", "hora_extra 390"), ("pt", "10/06/2026 qua"), ("pt", "6h30")]
    {
        assert_says(&day(language)["result"], part);
    }
}

#[test]
fn an_agent_and_its_user_are_answered_in_the_companys_language_from_the_next_call() {
    let ponto = Ponto::loaded();
    let mut server = ponto.serve(&[]);
    let approval = json!({ "ajuste_id": 7, "justificativa": "Confere" });
    assert!(!english_in(server.call("aprovar_ajuste", approval.clone())["result"].as_str().unwrap()).is_empty());
    ponto.write("data/ponto.toml", "[company]\nlanguage = \"pt\"\n");
    for (tool, arguments) in
        [("aprovar_ajuste", approval), ("consultar_batidas", json!({})), ("listar_ocorrencias", json!({}))]
    {
        let said = server.call(tool, arguments)["result"].take();
        assert_eq!(english_in(said.as_str().unwrap()), [].into(), "{said}");
    }
    // It was proposed in English.
    assert_eq!(english_in(&printed(&ponto, &["confirm"]).1), [].into());
}

#[test]
fn a_hint_keeps_the_data_folder() {
    let ponto = Ponto::new();
    let hint = |args: &[&str]| ponto.fails(&[args, &["punches", "1"]].concat(), "no_data", "")["error"]["hint"].take();
    assert_says(&hint(&[]), "`ponto etl");
    assert_says(&hint(&["--data", "acme"]), "`ponto --data acme etl");
    assert_says(&hint(&["--data", "Dona d'Ávila", "--lang", "pt"]), r"`ponto --data 'Dona d'\''Ávila' etl");
}

#[test]
fn the_portuguese_template_has_every_setting() {
    let settings = |language| {
        let ponto = Ponto::new();
        ponto.ok(&["init", "--lang", language]);
        let template = ponto.read("data/ponto.toml");
        let keys =
            template.lines().filter_map(|line| Some(line.trim_start_matches("# ").split_once(" = ")?.0.to_owned()));
        (keys.collect::<Vec<_>>(), printed(&ponto, &["punches", "1"]).1)
    };
    let ((english, _), (portuguese, later)) = (settings("en"), settings("pt"));
    assert!(english.len() > 50 && english == portuguese && later.starts_with("erro: "), "{later}");
}

#[test]
fn settings_as_a_clerk_saves_and_mistypes_them() {
    let ponto = Ponto::loaded();
    ponto.write("data/ponto.toml", b"[company]\r\nname = \"S\xe3o Jo\xe3o\"\r\nlanguage = \"pt\"\r\n");
    assert_says(&ponto.ok(&["timesheet", "3", "--month", "2026-06", "--out", "page.html"])["result"], "Gravado");
    assert!(ponto.read("page.html").contains("São João"));
    for (setting, says) in [
        ("holidays = [\"09/07/2026\"]", "como 2026-07-31"),
        ("holidays = [\"2026-13-01\"]", "como 2026-07-31"),
        ("holidays = [09/07/2026]", "como 2026-07-31"),
        ("[schedules.loja]\ndays = [\"seg\"]\ntimes = [\"08:00\", \"12:00\"]", "mon, tue"),
    ] {
        ponto.write("data/ponto.toml", format!("[company]\nlanguage = \"pt\"\n{setting}\n"));
        ponto.fails(&["people"], "invalid_config", says);
    }
}

#[test]
fn a_preview_has_hours_and_names_no_file_that_it_did_not_keep() {
    let ponto = Ponto::with_files();
    assert_says(&ponto.ok(&["etl", "--dry-run", "raw", "--lang", "pt"])["result"], "0h00 → 6h33");
    ponto.write("raw/colaboradores.csv", "id,nome,equipe,admissao\n1,Ana,Loja,ontem\n");
    let said = printed(&ponto, &["etl", "--dry-run", "raw"]).1;
    assert!(said.contains("ontem") && !said.contains("set-aside"), "{said}");
}
