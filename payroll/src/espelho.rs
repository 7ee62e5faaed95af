//! A timesheet (espelho de ponto) as HTML, one A4 page a person. It is signed by staff, so it is always in Portuguese.

use std::{io::Write, path::Path};

use maud::{DOCTYPE, Markup, PreEscaped, html};
use ponto_attendance::{Adjustment, Change, Day, FIGURES, Figure, Figures, Person, Punch, Situation};
use ponto_text::{DateForm, Error, Language, Result, Text, Voice, text};

use crate::{
    files::{draft_of, keep},
    statement::{PayPeriod, Statement},
};

/// The figures that have a column. Any other is among the totals, where it is not zero.
const COLUMNS: [&str; 6] = [
    "previsto_minutos",
    "trabalhado_minutos",
    "atraso_minutos",
    "devido_minutos",
    "hora_extra_minutos",
    "noturno_minutos",
];

fn columns() -> impl Iterator<Item = &'static Figure> {
    COLUMNS.iter().filter_map(|name| FIGURES.iter().find(|figure| figure.name == *name))
}

fn say(text: impl Into<Text>) -> String {
    Voice { language: Language::Portuguese, ..Voice::default() }.say(&text.into())
}

/// "-1:05".
pub fn hours_and_minutes(minutes: i32) -> String {
    format!("{}{}:{:02}", if minutes < 0 { "-" } else { "" }, minutes.abs() / 60, minutes.abs() % 60)
}

pub struct Espelho<'a> {
    company: Option<&'a str>,
    period: &'a PayPeriod,
    pages: Vec<Markup>,
}

impl<'a> Espelho<'a> {
    pub fn new(company: Option<&'a str>, period: &'a PayPeriod) -> Self {
        Self { company, period, pages: Vec::new() }
    }

    /// `corrections` are those of the statement's days.
    pub fn add(&mut self, statement: &Statement, corrections: &[Adjustment]) {
        let (person, days, (from, to)) = (statement.person, &statement.days, self.period.days.clone().into_inner());
        let (staff_row, name) = (person.on(to), &person.latest().name);
        let sum: Figures = days.iter().map(|day| day.figures).sum();
        self.pages.push(html! {
            article {
                header {
                    div { h1 { (say(text!(espelho_title))) } @if let Some(company) = self.company { p { (company) } } }
                    div .period {
                        strong { (say(text!(espelho_period, from, to))) }
                        p { (say(text!(espelho_state, is_closed = self.period.is_closed))) }
                    }
                }
                dl .person {
                    (line(text!(espelho_name), name))
                    (line(text!(espelho_id), &person.id))
                    (line(text!(espelho_team), days.last().map_or("", |day| &day.team)))
                    @if let Some(title) = &staff_row.title { (line(text!(espelho_job_title), title)) }
                    (line(text!(espelho_schedule), &staff_row.schedule))
                }
                table {
                    thead { tr {
                        @for heading in [text!(espelho_day), text!(espelho_original), text!(espelho_counted)] { th { (say(heading)) } }
                        @for figure in columns() { th .number { (say((figure.label)())) } }
                        th { (say(text!(espelho_remark))) }
                    } }
                    tbody { @for day in days { (row(person, day)) } }
                    tfoot { tr {
                        th colspan="3" { (say(text!(espelho_total))) }
                        @for figure in columns() { td .number { (hours_and_minutes((figure.of)(&sum))) } }
                        td {}
                    } }
                }
                div .notes { (summary(statement, &sum)) (list_of_corrections(corrections)) }
                footer {
                    p { (say(text!(espelho_acknowledgement))) }
                    div .signatures { p { (name) } p { (say(text!(espelho_employer))) } }
                }
            }
        });
    }

    pub fn write(self, path: &Path) -> Result<()> {
        let document = html! {
            (DOCTYPE)
            html lang="pt-BR" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (say(text!(espelho_title))) " " (say(self.period.month)) }
                    style { (PreEscaped(include_str!("espelho.css"))) }
                }
                body { @for page in &self.pages { (page) } }
            }
        };
        let mut draft = draft_of(path)?;
        draft.write_all(document.0.as_bytes()).map_err(Error::io("write", path))?;
        keep(draft, path)
    }
}

fn line(label: Text, value: &str) -> Markup {
    html! { div { dt { (say(label)) } dd { (value) } } }
}

fn summary(Statement { days, bank, .. }: &Statement, sum: &Figures) -> Markup {
    let count = |situation| days.iter().filter(|day| day.situation == situation).count().to_string();
    let duration = |label, minutes| line(label, &hours_and_minutes(minutes));
    let unless_zero = |label, minutes: i32| html! { @if minutes != 0 { (duration(label, minutes)) } };
    let is_paid_out = days.iter().any(|day| day.bank.is_some_and(|terms| terms.pays_out));
    html! {
        section {
            h2 { (say(text!(espelho_summary))) }
            dl {
                (line(text!(espelho_days_worked), &count(Situation::Trabalhado)))
                (line(text!(espelho_absences), &count(Situation::Falta)))
                (line(text!(espelho_days_incomplete), &sum.incomplete.to_string()))
                (unless_zero(text!(espelho_legal_night), sum.legal_night()))
                @for figure in FIGURES.iter().filter(|figure| !COLUMNS.contains(&figure.name)) {
                    (unless_zero((figure.label)(), (figure.of)(sum)))
                }
            }
        }
        @if let Some(bank) = bank {
            section {
                h2 { (say(text!(espelho_bank))) }
                dl {
                    (duration(text!(espelho_bank_start), bank.start))
                    (unless_zero(text!(espelho_bank_opening), bank.reset))
                    (duration(text!(espelho_bank_credited), bank.credited))
                    (duration(text!(espelho_bank_debited, is_paid_out), -bank.debited))
                    (unless_zero(text!(espelho_bank_expired), -bank.expired))
                    (duration(text!(espelho_bank_end), bank.end))
                    (unless_zero(text!(espelho_bank_to_pay), bank.to_pay))
                }
            }
        }
    }
}

fn list_of_corrections(corrections: &[Adjustment]) -> Markup {
    let in_words = |change: Change| match change {
        Change::Add(punch) => text!(espelho_added, time = punch.time),
        Change::Disregard(punch) => text!(espelho_disregarded, time = punch.time),
        Change::Excuse(Some(hours)) => text!(espelho_excused, hours = hours.to_string()),
        Change::Excuse(None) => text!(espelho_excuse_withdrawn),
    };
    html! {
        @if !corrections.is_empty() {
            section .corrections {
                h2 { (say(text!(espelho_corrections))) }
                ul { @for it in corrections {
                    li {
                        (say(Text::date(it.date, DateForm::Short))) ": " (say(in_words(it.change)))
                        @if !it.reason.is_empty() { ". " q { (it.reason) } }
                    }
                } }
            }
        }
    }
}

fn row(person: &Person, day: &Day) -> Markup {
    let is_in =
        |punches: &[Punch], punch: &Punch| punches.iter().any(|it| it.time.on_the_clock() == punch.time.on_the_clock());
    html! {
        tr .off[day.figures.scheduled == 0 && day.punches.is_empty()] {
            th { (say(Text::date(day.date, DateForm::Short))) " " (say(text!(weekday, day = day.date.format("%a").to_string()))) }
            td { @for punch in &day.imported {
                @if is_in(&day.punches, punch) { (punch.time.to_string()) } @else { del { (punch.time.to_string()) } } " "
            } }
            td { @for punch in &day.punches {
                @if is_in(&day.imported, punch) { (punch.time.to_string()) } @else { ins { (punch.time.to_string()) "*" } } " "
            } }
            @for figure in columns() {
                @let minutes = (figure.of)(&day.figures);
                td .number { @if minutes != 0 { (hours_and_minutes(minutes)) } }
            }
            td { (say(remarks(person, day))) }
        }
    }
}

fn remarks(person: &Person, day: &Day) -> Text {
    // Leave that came after the close is no part of a closed day.
    let leave = person.leave_on(day.date).filter(|_| !day.is_held).map(|kind| kind.name());
    let situation = match day.situation {
        Situation::Trabalhado => leave,
        Situation::Afastado => leave.or(Some("afastado")),
        Situation::SemDados if !person.is_employed(day.date) => Some("sem_vinculo"),
        other => Some(other.name()),
    };
    let flags = [
        (day.figures.incomplete, "incompleta"),
        (day.figures.excused, "abono"),
        (day.figures.missing_break, "intervalo"),
        (day.figures.missing_rest, "descanso"),
        (day.figures.over_cap, "limite"),
    ];
    let flags = flags.into_iter().filter(|(figure, _)| *figure > 0).map(|(_, code)| code);
    Text::join(", ", situation.into_iter().chain(flags).map(|code| text!(espelho_code, code)))
}
