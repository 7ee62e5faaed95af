//! A timesheet (espelho de ponto) as HTML, one A4 page a person. It is signed by staff, so it is in Portuguese.

use std::{io::Write, path::Path};

use chrono::{Datelike, NaiveDate};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use ponto_attendance::{Adjustment, Change, Day, Figures, LeaveKind, Month, Movements, Person, Punch, Situation};
use ponto_error::{Error, Result};

use super::{draft_of, hours_and_minutes, keep};

const WEEKDAYS: [&str; 7] = ["seg", "ter", "qua", "qui", "sex", "sáb", "dom"];

type Figure = (&'static str, fn(&Figures) -> i32);

const COLUMNS: [Figure; 6] = [
    ("Previsto", |it| it.scheduled),
    ("Trabalhado", |it| it.worked),
    ("Atraso", |it| it.late),
    ("Devido", |it| it.owed),
    ("Extra", |it| it.overtime),
    ("Noturno", |it| it.night),
];

/// Shown among the totals, where they are not zero.
const OTHER_FIGURES: [Figure; 6] = [
    ("Extra em folga ou feriado", |it| it.holiday_overtime),
    ("Extra acima do limite", |it| it.over_cap),
    ("Noturno, em hora reduzida", Figures::legal_night),
    ("Intervalo não cumprido", |it| it.missing_break),
    ("Descanso não cumprido", |it| it.missing_rest),
    ("Abonado", |it| it.excused),
];

pub(crate) struct Page<'a> {
    pub(crate) company: Option<&'a str>,
    pub(crate) person: &'a Person,
    /// Every date of the period.
    pub(crate) days: &'a [Day],
    pub(crate) corrections: Vec<Adjustment>,
    pub(crate) bank: Option<Movements>,
    pub(crate) is_closed: bool,
}

pub(crate) fn write_pages(path: &Path, month: Month, pages: &[Markup]) -> Result<()> {
    let document = html! {
        (DOCTYPE)
        html lang="pt-BR" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Espelho de ponto " (month.to_string()) }
                style { (PreEscaped(include_str!("timesheet.css"))) }
            }
            body { @for page in pages { (page) } }
        }
    };
    let mut draft = draft_of(path)?;
    draft.write_all(document.0.as_bytes()).map_err(Error::io("write", path))?;
    keep(draft, path)
}

fn date(date: NaiveDate) -> String {
    date.format("%d/%m/%Y").to_string()
}

impl Page<'_> {
    pub(crate) fn render(&self) -> Markup {
        let ([first, .., last] | [first @ last]) = self.days else { return html! {} };
        let (posting, name) = (self.person.on(last.date), &self.person.latest().name);
        let sum: Figures = self.days.iter().map(|day| day.figures).sum();
        html! {
            article {
                header {
                    div { h1 { "Espelho de ponto" } @if let Some(company) = self.company { p { (company) } } }
                    div .period {
                        strong { (date(first.date)) " a " (date(last.date)) }
                        p { @if self.is_closed { "Período fechado" } @else { "Período em aberto: os valores podem mudar" } }
                    }
                }
                dl .person {
                    div { dt { "Nome" } dd { (name) } }
                    div { dt { "Matrícula" } dd { (self.person.id) } }
                    div { dt { "Equipe" } dd { (last.team) } }
                    @if let Some(title) = &posting.title { div { dt { "Cargo" } dd { (title) } } }
                    div { dt { "Jornada" } dd { (posting.schedule) } }
                }
                table {
                    thead { tr {
                        th { "Dia" } th { "Batidas originais" } th { "Batidas consideradas" }
                        @for (heading, _) in COLUMNS { th .number { (heading) } }
                        th { "Ocorrência" }
                    } }
                    tbody { @for day in self.days { (row(self.person, day)) } }
                    tfoot { tr {
                        th colspan="3" { "Total (horas:minutos)" }
                        @for (_, minutes) in COLUMNS { td .number { (hours_and_minutes(minutes(&sum))) } }
                        td {}
                    } }
                }
                div .notes { (self.summary(&sum, last.date)) (self.list_of_corrections()) }
                footer {
                    p { "Reconheço a exatidão destas anotações. Data: ____/____/________" }
                    div .signatures { p { (name) } p { "Responsável pela empresa" } }
                }
            }
        }
    }

    fn summary(&self, sum: &Figures, last_day: NaiveDate) -> Markup {
        let count = |situation| self.days.iter().filter(|day| day.situation == situation).count();
        let line = |label: &str, value: String| html! { div { dt { (label) } dd { (value) } } };
        let unless_zero =
            |label, minutes: i32| html! { @if minutes != 0 { (line(label, hours_and_minutes(minutes))) } };
        html! {
            section {
                h2 { "Resumo" }
                dl {
                    (line("Dias trabalhados", count(Situation::Trabalhado).to_string()))
                    (line("Faltas", count(Situation::Falta).to_string()))
                    (line("Dias incompletos", sum.incomplete.to_string()))
                    @for (label, minutes) in OTHER_FIGURES { (unless_zero(label, minutes(sum))) }
                }
            }
            @if let Some(bank) = self.bank {
                section {
                    h2 { "Banco de horas" }
                    dl {
                        (line("Saldo anterior", hours_and_minutes(bank.start)))
                        (unless_zero("Saldo de abertura", bank.reset))
                        (line("Créditos", hours_and_minutes(bank.credited)))
                        (line(if self.person.has_left_by(last_day) { "Débitos e quitação" } else { "Débitos" }, hours_and_minutes(-bank.debited)))
                        (unless_zero("Vencido", -bank.expired))
                        (line("Saldo final", hours_and_minutes(bank.end)))
                        (unless_zero("A pagar (teto ou rescisão)", bank.to_pay))
                    }
                }
            }
        }
    }

    fn list_of_corrections(&self) -> Markup {
        let change = |change: Change| match change {
            Change::Add(punch) => format!("incluída a batida {}", punch.time),
            Change::Disregard(punch) => format!("desconsiderada a batida {}", punch.time),
            Change::Excuse(Some(hours)) => format!("abonado {hours}"),
            Change::Excuse(None) => "abono retirado".to_owned(),
        };
        html! {
            @if !self.corrections.is_empty() {
                section .corrections {
                    h2 { "Ajustes (*)" }
                    ul { @for it in &self.corrections {
                        li { (it.date.format("%d/%m").to_string()) ": " (change(it.change)) @if !it.reason.is_empty() { ". " q { (it.reason) } } }
                    } }
                }
            }
        }
    }
}

fn row(person: &Person, day: &Day) -> Markup {
    // Leave that came after the close is no part of a closed day.
    let leave = person.leave_on(day.date).filter(|_| !day.is_held).map(|kind| match kind {
        LeaveKind::Ferias => "férias",
        LeaveKind::Atestado => "atestado",
        LeaveKind::Licenca => "licença",
        LeaveKind::FolgaBanco => "folga do banco",
        LeaveKind::Exterior => "",
    });
    let situation = match day.situation {
        Situation::Trabalhado => leave.unwrap_or_default(),
        Situation::Falta => "falta",
        Situation::Folga => "folga",
        Situation::Feriado => "feriado",
        Situation::Afastado => leave.unwrap_or("afastado"),
        Situation::SemDados if !person.is_employed(day.date) => "sem vínculo",
        Situation::SemDados => "sem dados",
    };
    let figures = day.figures;
    let flags = [
        (!situation.is_empty(), situation),
        (figures.incomplete > 0, "incompleta"),
        (figures.excused > 0, "abono"),
        (figures.missing_break > 0, "intervalo"),
        (figures.missing_rest > 0, "descanso"),
        (figures.over_cap > 0, "limite"),
    ];
    let remarks: Vec<&str> = flags.into_iter().filter(|(applies, _)| *applies).map(|(_, remark)| remark).collect();
    let is_in =
        |punches: &[Punch], punch: &Punch| punches.iter().any(|it| it.time.on_the_clock() == punch.time.on_the_clock());
    html! {
        tr .off[figures.scheduled == 0 && day.punches.is_empty()] {
            th { (day.date.format("%d/%m ").to_string()) (WEEKDAYS[day.date.weekday().num_days_from_monday() as usize]) }
            td { @for punch in &day.imported {
                @if is_in(&day.punches, punch) { (punch.time.to_string()) } @else { del { (punch.time.to_string()) } } " "
            } }
            td { @for punch in &day.punches {
                @if is_in(&day.imported, punch) { (punch.time.to_string()) } @else { ins { (punch.time.to_string()) "*" } } " "
            } }
            @for (_, minutes) in COLUMNS { td .number { @if minutes(&figures) != 0 { (hours_and_minutes(minutes(&figures))) } } }
            td { (remarks.join(", ")) }
        }
    }
}
