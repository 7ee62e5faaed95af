//! Runs the text files in `../cases`.

use std::{collections::BTreeSet, fs, path::Path};

use chrono::NaiveDate;
use ponto_attendance::{
    Bank, Breach, Change, Day, Exception, FIGURES, Leave, LeaveKind, Opening, Overtime, Punch, Slot, Span, StaffRow,
    events, lose_rest_days,
};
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
        let settings = Vec::from_iter(self.facts("setting").chain(self.facts("table")));
        let terms = format!("rules = {rule_set:?}\n{}", settings.join("\n").replace("; ", "\n"));
        let (fact, mut row) = (|name| self.facts(name).next().map(str::to_owned), staff_row());
        (row.site, row.agreement, row.left) =
            (fact("estabelecimento"), fact("acordo"), fact("demissao").as_deref().map(date));
        row.schedule = fact("jornada").unwrap_or(row.schedule);
        let mut employee = Employee::new(rules(&terms, self.facts("schedule").next()), row.clone());
        for (name, value) in &self.facts {
            match (*name, &value.split_whitespace().collect::<Vec<_>>()[..]) {
                (
                    "rules" | "setting" | "table" | "schedule" | "jornada" | "demissao" | "estabelecimento" | "acordo",
                    _,
                ) => {}
                ("events" | "limits", _) => {}
                ("clock", _) => employee.load(date(value), &value[11..]),
                ("bank", [day, minutes]) => employee.person.openings.push(Opening {
                    date: date(day),
                    minutes: minutes.parse().unwrap(),
                    expires: None,
                }),
                ("leave", [kind, first, "to", last]) => {
                    let kind = LeaveKind::ALL.into_iter().find(|it| it.name() == *kind).unwrap();
                    employee.person.leaves.push(Leave::new(kind, date(first)..=date(last)));
                }
                ("roster", [first, names @ ..]) => {
                    for (day, name) in date(first).iter_days().zip(names) {
                        employee.person.roster.set(day, Some(*name).filter(|name| *name != "-"));
                    }
                }
                ("moves", [since, column, name]) => {
                    *if *column == "acordo" { &mut row.agreement } else { &mut row.site } = Some((*name).to_owned());
                    employee.person.push(StaffRow { since: Some(date(since)), ..row.clone() });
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
        for (name, found) in [("events", events_of(&employee, &days, &dates)), ("limits", limits_of(&employee, &dates))]
        {
            let expected = self.facts(name).next().filter(|expected| *expected != found);
            faults.extend(expected.map(|it| format!("{}: {name} are {found:?}, and should be {it:?}", rows[0].0)));
        }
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
        "tipo_afastamento" => return Some(day.leave.map_or("", LeaveKind::name).to_owned()),
        "rates" => {
            let part =
                |it: &Overtime| format!("{}{} at {}", it.minutes, if it.night > 0 { " night" } else { "" }, it.rate);
            return Some(Vec::from_iter(day.overtime.iter().map(part)).join(", "));
        }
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

/// Of the period from the first of these dates to the last: "hora_extra_50 240, falta 1".
fn events_of(Employee { person, .. }: &Employee, days: &[Day], dates: &BTreeSet<NaiveDate>) -> String {
    let (mut days, mut bank) = (days.to_vec(), Bank::default());
    lose_rest_days(person, &[], &mut days);
    let [first, last] = [dates.first(), dates.last()].map(|date| days.partition_point(|day| Some(&day.date) < date));
    bank.run(&person.openings, &days[..first]);
    let all = events(&days[first..=last], bank.run(&person.openings, &days[first..=last]));
    Vec::from_iter(all.iter().map(|(event, amount)| format!("{event} {amount}"))).join(", ")
}

/// As planned for the weeks of these dates: "limite_semanal 06-08 120".
fn limits_of(employee: &Employee, dates: &BTreeSet<NaiveDate>) -> String {
    let in_words =
        |it: &Breach| format!("{} {} {}", json!(it.limit).as_str().unwrap(), it.date.format("%m-%d"), it.minutes);
    let all = Vec::from_iter(employee.person.planned_breaches(dates).iter().map(in_words));
    if all.is_empty() { "none".to_owned() } else { all.join(", ") }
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
