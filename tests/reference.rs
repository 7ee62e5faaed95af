//! The pages and snapshots that are generated from the code. A change to the public interface shows in their diff.

use std::{collections::HashMap, env, fmt::Write, fs, path::Path};

use serde_json::{Value, json};

use crate::{
    docs::page,
    harness::{Ponto, text},
};

const MARK: &str = "<!-- What follows is generated: UPDATE_DOCS=1 make test -->\n";

/// The whole file, or what follows its mark.
#[track_caller]
fn assert_current(name: &str, generated: &str) {
    let start = page(name).split_once(MARK).map(|(written, _)| format!("{written}{MARK}")).unwrap_or_default();
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(name), format!("{start}{generated}")).unwrap();
    }
    assert!(page(name) == start + generated, "{name} is out of date: UPDATE_DOCS=1 make test");
}

#[test]
fn the_functions() {
    assert_current("docs/functions.md", &ponto_governance::function_reference());
}

#[test]
fn the_tables() {
    let tables = ponto_governance::Table::all().map(|table| format!("\n{}", table.reference()));
    assert_current("docs/tables.md", &tables.concat());
}

/// With those of its subcommands, less what every command has. A subcommand that only groups others is left to them.
fn help(ponto: &Ponto, command: &[&str]) -> String {
    let whole = text(&ponto.run(&[command, &["--help"]].concat()).stdout);
    let lines = whole.lines().map(str::trim_end);
    let lines = lines.filter(|line| !line.ends_with("  Print help") && !line.starts_with("  help  "));
    let shown = lines.collect::<Vec<_>>().join("\n");
    let listed = shown.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let below = listed.filter_map(|line| line.split_whitespace().next());
    let below: String = below.map(|name| help(ponto, &[command, &[name]].concat())).collect();

    let is_said_elsewhere = |part: &str| part.starts_with("Global options:") || part.starts_with("Commands:");
    let parts = shown.split("\n\n").filter(|part| *part != "Options:");
    let parts: Vec<_> = parts.filter(|part| command.is_empty() || !is_said_elsewhere(part)).collect();
    if !below.is_empty() && parts.len() == 2 {
        return below;
    }
    format!("\n## {}\n\n```text\n{}\n```\n{below}", [&["ponto"], command].concat().join(" "), parts.join("\n\n"))
}

#[test]
fn the_commands() {
    let ponto = Ponto::new();
    assert_current("docs/commands.md", &help(&ponto, &[]));
    ponto.write("data/ponto.toml", "not TOML");
    let completions = text(&ponto.run(&["completions", "bash"]).stdout);
    for word in
        ["--dry-run", "limite_semanal", "reabertura", "volta_almoco", "csv afd", "viagem", "em_andamento", "manha"]
    {
        assert!(completions.contains(word), "{word}");
    }
}

/// A field that may be null has its type in its title.
fn type_of(schema: &Value) -> String {
    match schema["enum"].as_array() {
        Some(values) => values.iter().map(|it| format!("`{}`", it.as_str().unwrap())).collect::<Vec<_>>().join(", "),
        None => schema["type"].as_str().or(schema["title"].as_str()).unwrap_or("any").to_owned(),
    }
}

fn table(heading: &str, schema: &Value, required: &Value) -> String {
    let row = |(name, field): (&String, &Value)| {
        let emphasis = if required.as_array().is_some_and(|names| names.contains(&json!(name))) { "**" } else { "" };
        let meaning = field["description"].as_str().unwrap_or_default().replace('\n', " ");
        format!("| {emphasis}`{name}`{emphasis} | {} | {meaning} |\n", type_of(field))
    };
    let own = schema["properties"]
        .as_object()
        .unwrap()
        .iter()
        .filter(|(name, _)| !["result", "error"].contains(&name.as_str()));
    let rows: String = own.map(row).collect();
    if rows.is_empty() { rows } else { format!("\n| {heading} | Type | Meaning |\n|---|---|---|\n{rows}") }
}

/// A line for each leaf, less the wording.
fn flatten(value: &Value, place: &str, lines: &mut String) {
    let is_wording = |name: &str| ["description", "title"].contains(&name) && !place.ends_with("properties");
    match value {
        Value::Object(fields) if !fields.is_empty() => (fields.iter().filter(|(name, _)| !is_wording(name)))
            .for_each(|(name, inner)| flatten(inner, &format!("{place}.{name}"), lines)),
        Value::Array(items) if items.iter().any(Value::is_object) => {
            items.iter().for_each(|inner| flatten(inner, &format!("{place}[]"), lines))
        }
        leaf => writeln!(lines, "{} = {leaf}", place.replace(".properties.", ".")).unwrap(),
    }
}

#[test]
fn the_tools() {
    let (mut reference, mut snapshot, mut first_with) = (String::new(), String::new(), HashMap::new());
    for tool in Ponto::loaded().serve(&[]).tools() {
        let [name, title] = ["name", "title"].map(|key| tool[key].as_str().unwrap());
        let writes =
            if tool["annotations"]["readOnlyHint"] == true { "" } else { " It writes, once a person confirms." };
        let mut once = |what: &str, table: String| match first_with.entry(table.clone()).or_insert(name.to_owned()) {
            first if first == name || table.is_empty() => table,
            first => format!("\nIts {what} are those of [{first}](#{first}).\n"),
        };
        let arguments = once("arguments", table("Argument", &tool["inputSchema"], &tool["inputSchema"]["required"]));
        let fields = once("fields", table("Field", &tool["outputSchema"], &Value::Null));
        write!(reference, "\n## {name}\n\n{title}.{writes}\n{arguments}{fields}").unwrap();
        flatten(&tool, name, &mut snapshot);
    }
    assert_current("docs/tool-reference.md", &reference);
    assert_current("tests/snapshots/tool-schemas.txt", &snapshot);
}

#[test]
fn the_settings() {
    let ponto = Ponto::loaded();
    ponto.ok(&["init"]);
    let parts = [
        ("As `ponto init` writes them", ponto.read("data/ponto.toml")),
        ("The limits on requests", page("service/src/settings/requests.toml")),
    ];
    let reference: String =
        parts.iter().map(|(title, keys)| format!("\n### {title}\n\n```toml\n{keys}```\n")).collect();
    assert_current("docs/settings.md", &reference);

    // The refusal of an unknown key lists the known ones. The gate's limits stand with all the other limits.
    let limits = page("docs/keeping.md");
    let sections = "agent company schedules.a mappings.a files governance roles confirmation search warehouse";
    for section in sections.split(' ') {
        ponto.write("data/ponto.toml", format!("[{section}]\nunknown = 1\n"));
        let refusal = ponto.fails(&["people"], "invalid_config", "expected");
        for key in refusal["result"].as_str().unwrap().split_once("expected").unwrap().1.split('`').skip(1).step_by(2) {
            let is_a_limit = section == "governance" && limits.contains(&format!("| `{key}` |"));
            assert!(is_a_limit || reference.contains(&format!("{key} = ")), "the manual lacks {section}.{key}");
        }
    }
}
