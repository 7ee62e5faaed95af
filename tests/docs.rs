//! The manual says what the code does.

use std::{fs, path::Path};

use crate::harness::{Ponto, text};

pub(crate) fn page(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}

#[test]
fn the_readme_shows_real_output() {
    let (ponto, readme) = (Ponto::new(), page("README.md"));
    let sql = readme.split_once("ponto query \"").unwrap().1.split_once('"').unwrap().0;
    for args in [&["etl"][..], &["query", sql]] {
        let output = text(&ponto.run(args).stdout);
        assert!(!output.is_empty() && readme.contains(&output), "README.md should show:\n{output}");
    }
}

#[test]
fn the_walks_through_a_months_close_and_a_request_are_real() {
    assert!(walk_through("docs/month.md") > 10 && walk_through("docs/requests.md") > 5);
    assert!(walk_through("README.pt-BR.md") > 8);
}

#[test]
fn the_commands_with_no_tool_give_the_fields_that_are_listed() {
    let (ponto, tools) = (Ponto::new(), page("docs/tools.md"));
    let section = tools.split("\n## ").find(|it| it.starts_with("Commands with no tool")).unwrap();
    let rows: Vec<_> =
        section.lines().filter(|it| it.starts_with("| `")).filter_map(|it| it.split_once(" | ")).collect();
    assert!(rows.len() > 10);
    let in_code = |cell: &str| cell.split('`').skip(1).step_by(2).map(str::to_owned).collect::<Vec<_>>();
    for (commands, fields) in rows {
        for command in in_code(commands) {
            let answer = ponto.ok(&command.split(' ').collect::<Vec<_>>());
            let given: Vec<_> = answer.as_object().unwrap().keys().skip(1).cloned().collect();
            assert_eq!(given, in_code(fields), "{command}");
        }
    }
}

pub(crate) enum Step {
    Settings(String),
    /// What it prints may be left out, or cut with `…`.
    Command {
        args: Vec<String>,
        shown: String,
    },
}

impl Step {
    /// Writes it, if it is settings.
    pub(crate) fn apply(self, ponto: &Ponto) -> Self {
        if let Self::Settings(settings) = &self {
            ponto.write("data/ponto.toml", settings);
        }
        self
    }
}

/// Each command of a page's `console` blocks, and each `toml` block.
pub(crate) fn steps_of(name: &str) -> Vec<Step> {
    let mut steps = Vec::new();
    for (language, block) in page(name).split("```").skip(1).step_by(2).filter_map(|it| it.split_once('\n')) {
        steps.extend((language == "toml").then(|| Step::Settings(block.to_owned())));
        for (command, shown) in block.split("$ ponto ").skip(1).filter_map(|step| step.split_once('\n')) {
            let quoted = command.split('"').enumerate();
            let args = quoted
                .flat_map(|(place, part)| if place % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
            steps.push(Step::Command { args: args.map(str::to_owned).collect(), shown: shown.to_owned() });
        }
    }
    steps
}

/// Runs them, and counts the commands.
fn walk_through(name: &str) -> usize {
    let (ponto, mut commands) = (Ponto::new(), 0);
    for step in steps_of(name) {
        let Step::Command { args, shown } = step.apply(&ponto) else { continue };
        let output = ponto.run(&args.iter().map(String::as_str).collect::<Vec<_>>());
        let printed = text(&output.stdout) + &text(&output.stderr);
        assert!(
            output.status.success() && printed.starts_with(shown.trim_end_matches("…\n")),
            "{args:?} prints:\n{printed}"
        );
        commands += 1;
    }
    commands
}
