//! Runs the text files in `../cases`.

use std::{collections::BTreeSet, fs, path::Path};

use chrono::NaiveDate;
use ponto_attendance::{Bank, Change, Day, Exception, FIGURES, Leave, LeaveKind, Opening, Punch, Slot, Span, StaffRow};
use ponto_text::{Language, Text, Voice};
use serde_json::json;

use crate::employee::{Employee, WEDNESDAY, rules, staff_row};

/// One `##` heading of a file, and all under it.
#[derive(Default)]
struct Case<'a> {
    facts: Vec<(&'a str, &'a str)>,
    headings: Vec<&'a str>,
    /// Each with its line's number.
    rows: Vec<(usize, Vec<&'a str>)>,
}

fn cases(text: &str) -> Vec<Case<'_>> {
    let mut cases: Vec<Case> = Vec::new();
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        if line.starts_with("## ") {
            cases.push(Case::default());
        }
        let Some(case) = cases.last_mut().filter(|_| !line.is_empty() && !line.starts_with('#')) else { continue };
        if let Some(row) = line.strip_prefix('|') {
            let cells: Vec<&str> = row.strip_suffix('|').unwrap_or(row).split('|').map(str::trim).collect();
            if case.headings.is_empty() {
                case.headings = cells;
            } else {
                assert_eq!(cells.len(), case.headings.len(), "line {number} needs a cell for each heading");
                case.rows.push((number, cells));
            }
        } else {
            case.facts.push(line.split_once(": ").unwrap_or_else(|| panic!("line {number} is not `name: value`")));
        }
    }
    cases
}

fn date(text: &str) -> NaiveDate {
    text[..10].parse().unwrap()
}

fn change(text: &str) -> Change {
    let punch = |time: &str, slot| Punch::new(time.parse().unwrap(), slot);
    match text.split_once(' ').unwrap() {
        ("excuse", hours) => Change::Excuse(Span::parse(hours).unwrap()),
        ("disregard", time) => Change::Disregard(punch(time, None)),
        ("add", time) => Change::Add(punch(time, None)),
        (name, time) => Change::Add(punch(time, Some(Slot::ALL.into_iter().find(|slot| slot.name() == name).unwrap()))),
    }
}

impl<'a> Case<'a> {
    fn facts(&self, wanted: &'a str) -> impl Iterator<Item = &'a str> {
        self.facts.iter().filter(move |(name, _)| *name == wanted).map(|(_, value)| *value)
    }

    fn cell(&self, row: &[&'a str], heading: &str) -> Option<&'a str> {
        self.headings.iter().position(|it| *it == heading).map(|index| row[index])
    }

    fn employee(&self, rule_set: &str) -> Employee {
        let terms = format!("rules = {rule_set:?}\n{}", self.facts("setting").collect::<Vec<_>>().join("\n"));
        let mut row = StaffRow { left: self.facts("demissao").next().map(date), ..staff_row() };
        if let Some(name) = self.facts("jornada").next() {
            row.schedule = name.to_owned();
        }
        let mut employee = Employee::new(rules(&terms, self.facts("schedule").next()), row);
        for (name, value) in &self.facts {
            match (*name, &value.split_whitespace().collect::<Vec<_>>()[..]) {
                ("rules" | "setting" | "schedule" | "jornada" | "demissao", _) => {}
                ("clock", _) => employee.load(date(value), &value[11..]),
                ("bank", [day, minutes]) => employee.person.openings.push(Opening {
                    date: date(day),
                    minutes: minutes.parse().unwrap(),
                    expires: None,
                }),
                ("leave", [kind, first, "to", last]) => {
                    let kind = LeaveKind::ALL.into_iter().find(|it| it.name() == *kind).unwrap();
                    employee.person.leaves.push(Leave {
                        kind,
                        days: date(first)..=date(last),
                        half: None,
                        country: None,
                    });
                }
                _ => panic!("`{name}: {value}` is not a line that a case can have"),
            }
        }
        employee
    }

    /// What is wrong, a line each. Rows with dates are one person's days together; others each stand alone.
    fn faults(&self, rule_set: &str) -> Vec<String> {
        assert!(!self.rows.is_empty(), "a case needs a table with its answers");
        let together = if self.headings.contains(&"date") { self.rows.len() } else { 1 };
        self.rows.chunks(together).flat_map(|rows| self.faults_of(rows, self.employee(rule_set))).collect()
    }

    fn faults_of(&self, rows: &[(usize, Vec<&'a str>)], mut employee: Employee) -> Vec<String> {
        let date_of = |row: &[&'a str]| self.cell(row, "date").map_or(WEDNESDAY, date);
        let mut faults = Vec::new();
        for (_, row) in rows {
            employee.load(date_of(row), self.cell(row, "punches").unwrap_or_default());
        }
        for (line, row) in rows {
            for asked in self.cell(row, "correction").unwrap_or_default().split(", ").filter(|it| !it.is_empty()) {
                let (asked, must_fit) = asked.strip_suffix(" (refused)").map_or((asked, true), |it| (it, false));
                if employee.correct(date_of(row), change(asked)) != must_fit {
                    faults.push(format!("{line}: {asked} is {}", if must_fit { "refused" } else { "accepted" }));
                }
            }
        }
        let dates: BTreeSet<NaiveDate> = rows.iter().map(|(_, row)| date_of(row)).collect();
        let days = employee.days(*dates.first().unwrap()..=*dates.last().unwrap());
        for (line, row) in rows {
            let index = days.iter().position(|day| day.date == date_of(row)).unwrap();
            for (heading, expected) in self.headings.iter().zip(row) {
                let Some(found) = answer(heading, &employee, &days, index) else { continue };
                let is_right = match *heading {
                    "explicacao" | "explicacao em portugues" => found.lines().any(|line| line == *expected),
                    _ => found == *expected,
                };
                faults
                    .extend((!is_right).then(|| format!("{line}: {heading} is {found:?}, and should be {expected:?}")));
            }
        }
        faults
    }
}

/// Nothing, for a column that is given and not asked.
fn answer(heading: &str, employee: &Employee, days: &[Day], index: usize) -> Option<String> {
    let (day, person, figures) = (&days[index], &employee.person, days[index].figures);
    let yes_or_no = |is_so| Some(if is_so { "yes" } else { "no" }.to_owned());
    let explanation = |language| Some(Voice { language, ..Voice::default() }.say(&Text::lines(&day.explanation)));
    let bank = || {
        let mut bank = Bank::default();
        bank.run(&person.openings, &days[..index]);
        bank.run(&person.openings, &days[index..=index]).expect("these rules have no hour bank")
    };
    let minutes = match heading {
        "date" | "punches" | "correction" => return None,
        "situacao" => return Some(day.situation.name().to_owned()),
        "batidas" => return Some(day.punches.iter().map(|it| it.time.to_string()).collect::<Vec<_>>().join(" ")),
        "explicacao" => return explanation(Language::English),
        "explicacao em portugues" => return explanation(Language::Portuguese),
        "exceptions" => return Some(exceptions(employee, days, day)),
        "incompleta" => return yes_or_no(figures.incomplete > 0),
        "leave may start" => return yes_or_no(person.rest_in_the_way_of_leave(day.date).is_none()),
        "noturno_reduzido" => figures.legal_night(),
        "credito" => bank().credited,
        "debito" => bank().debited,
        "a_pagar" => bank().to_pay,
        "saldo" => bank().end,
        _ => match FIGURES.iter().find(|figure| figure.name.strip_suffix("_minutos") == Some(heading)) {
            Some(figure) => (figure.of)(&figures),
            None => panic!("{heading} is not a column that a case can have"),
        },
    };
    Some(minutes.to_string())
}

/// "atraso 20, incompleta".
fn exceptions(employee: &Employee, days: &[Day], day: &Day) -> String {
    let worked = days.iter().filter(|day| !day.punches.is_empty()).map(|day| day.date).collect();
    let in_words = |kind: Exception| {
        let name = json!(kind).as_str().unwrap().to_owned();
        kind.on(&employee.person, day, &worked)
            .map(|minutes| if minutes > 0 { format!("{name} {minutes}") } else { name })
    };
    Exception::USUAL.into_iter().filter_map(in_words).collect::<Vec<_>>().join(", ")
}

#[test]
fn every_case_has_its_answers() {
    let (mut faults, mut rows) = (Vec::new(), 0);
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")).unwrap().flatten() {
        let (name, text) = (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap());
        for case in cases(if name.ends_with(".txt") { &text } else { "" }) {
            for rule_set in case.facts("rules").next().unwrap_or("clt").split(" and ") {
                faults.extend(
                    case.faults(rule_set).into_iter().map(|fault| format!("{name}:{fault} (under {rule_set})")),
                );
            }
            rows += case.rows.len();
        }
    }
    assert!(rows > 0 && faults.is_empty(), "\n{}\n", faults.join("\n"));
}
