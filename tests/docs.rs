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

/// Runs each command of its `console` blocks, with each `toml` block as the settings, and counts them. An output may be left
/// out, or cut with `…`.
fn walk_through(name: &str) -> usize {
    let (ponto, mut commands) = (Ponto::new(), 0);
    for (language, block) in page(name).split("```").skip(1).step_by(2).filter_map(|it| it.split_once('\n')) {
        if language == "toml" {
            ponto.write("data/ponto.toml", block);
            continue;
        }
        for (command, shown) in block.split("$ ponto ").skip(1).filter_map(|step| step.split_once('\n')) {
            let quoted = command.split('"').enumerate();
            let args = quoted
                .flat_map(|(place, part)| if place % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
            let output = ponto.run(&args.collect::<Vec<_>>());
            let printed = text(&output.stdout) + &text(&output.stderr);
            assert!(
                output.status.success() && printed.starts_with(shown.trim_end_matches("…\n")),
                "{command} prints:\n{printed}"
            );
            commands += 1;
        }
    }
    commands
}
