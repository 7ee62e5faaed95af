//! All that one person's espelho says, in words, whichever form it is printed in.

use chrono::NaiveDate;
use ponto_attendance::{
    Adjustment, Change, Contract, Day, Employer, FIGURES, Figure, Figures, Mark, Origin, Person, Rest, Situation,
};
use ponto_text::{DateForm, Text, text};

use crate::{
    statement::{PayPeriod, Statement},
    writing::{hours_and_minutes, punctuated, say},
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
const CPF: &str = "###.###.###-##";

/// A label, and its value.
pub(super) type Line = (String, String);

pub(super) struct Page {
    pub(super) title: String,
    pub(super) employer: String,
    pub(super) period: String,
    pub(super) state: String,
    pub(super) person: Vec<Line>,
    /// The contractual hours. Where there are several, each has the number that its days have.
    pub(super) schedules: Line,
    /// Of the day, the original punches, those that count, and the remark.
    pub(super) headings: [String; 4],
    pub(super) figure_headings: Vec<String>,
    pub(super) rows: Vec<Row>,
    pub(super) total: (String, Vec<String>),
    pub(super) key: String,
    pub(super) sections: Vec<(String, Vec<Line>)>,
    /// Each with its reason.
    pub(super) corrections: (String, Vec<Line>),
    pub(super) acknowledgement: String,
    pub(super) signatures: [String; 2],
}

pub(super) struct Row {
    pub(super) is_off: bool,
    pub(super) day: String,
    pub(super) original: Vec<(String, Look)>,
    pub(super) counted: Vec<(String, Look)>,
    pub(super) figures: Vec<String>,
    pub(super) remark: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    Plain,
    Disregarded,
    Added,
    Preassigned,
}

fn line(label: Text, value: impl Into<String>) -> Line {
    (say(label), value.into())
}

fn columns() -> impl Iterator<Item = &'static Figure> {
    COLUMNS.iter().filter_map(|name| FIGURES.iter().find(|figure| figure.name == *name))
}

/// With a reduced night hour, the last is the time worked in such hours.
fn figure_cells(figures: &Figures, has_night: bool) -> impl Iterator<Item = i32> {
    let legal = has_night.then(|| figures.worked - figures.night + figures.legal_night());
    columns().map(|figure| (figure.of)(figures)).chain(legal)
}

impl Page {
    pub(super) fn of(statement: &Statement, period: &PayPeriod, issued: NaiveDate, shows_cpf: bool) -> Self {
        let (Statement { person, days, .. }, (from, to)) = (statement, period.days.clone().into_inner());
        let sum: Figures = days.iter().map(|day| day.figures).sum();
        let (has_night, mut contracts) = (sum.legal_night() > sum.night, Vec::new());
        for contract in days.iter().filter_map(contract_of) {
            contracts.extend(Some(contract).filter(|contract| !contracts.contains(contract)));
        }
        let figure_headings =
            columns().map(|figure| (figure.label)()).chain(has_night.then(|| text!(espelho_legal_work)));
        Self {
            title: say(text!(espelho_title)),
            employer: employer(person.rules.employer(statement.site.as_deref())),
            period: say(text!(espelho_period, from, to)),
            state: say(text!(espelho_state, is_closed = statement.is_closed, issued)),
            person: about(statement, to, shows_cpf),
            schedules: line(text!(espelho_schedule), schedules(&contracts, &person.on(to).schedule)),
            headings: [text!(espelho_day), text!(espelho_original), text!(espelho_counted), text!(espelho_remark)]
                .map(say),
            figure_headings: figure_headings.map(say).collect(),
            rows: days.iter().map(|day| row(person, day, &contracts, has_night)).collect(),
            total: (say(text!(espelho_total)), figure_cells(&sum, has_night).map(hours_and_minutes).collect()),
            key: say(text!(espelho_key)),
            sections: [Some(summary(days, &sum)), bank(statement)].into_iter().flatten().collect(),
            corrections: (say(text!(espelho_corrections)), statement.corrections.iter().map(correction).collect()),
            acknowledgement: say(text!(espelho_acknowledgement)),
            signatures: [person.latest().name.clone(), say(text!(espelho_employer))],
        }
    }
}

fn employer(Employer { name, cnpj, cpf, caepf, cno, .. }: &Employer) -> String {
    let numbers = [("CNPJ", cnpj, "##.###.###/####-##"), ("CPF", cpf, CPF), ("CAEPF", caepf, ""), ("CNO", cno, "")];
    let numbers = numbers
        .into_iter()
        .filter_map(|(kind, number, form)| Some(format!("{kind} {}", punctuated(number.as_ref()?, form))));
    Vec::from_iter(name.clone().into_iter().chain(numbers)).join(" · ")
}

fn about(Statement { person, site, days, .. }: &Statement, last_day: NaiveDate, shows_cpf: bool) -> Vec<Line> {
    let row = person.on(last_day);
    let lines = [
        (text!(espelho_name), Some(person.latest().name.clone())),
        (text!(espelho_id), Some(person.id.clone())),
        (text!(espelho_cpf), row.cpf.as_ref().filter(|_| shows_cpf).map(|cpf| punctuated(cpf, CPF))),
        (text!(espelho_hired), row.hired.map(say)),
        (text!(espelho_job_title), row.title.clone()),
        (text!(espelho_team), days.last().map(|day| day.team.clone())),
        (text!(espelho_site), site.clone()),
    ];
    lines.into_iter().filter_map(|(label, value)| Some(line(label, value?))).collect()
}

/// Nothing, on a day off that was worked.
fn contract_of(day: &Day) -> Option<&Contract> {
    day.particulars.as_ref()?.contract.as_ref().filter(|_| day.figures.scheduled > 0)
}

fn schedules(contracts: &[&Contract], usual: &str) -> String {
    let in_words = |(contract, number): (&&Contract, usize)| {
        let stretches = Vec::from_iter(contract.times.chunks(2).map(|ends| format!("{}-{}", ends[0], ends[1])));
        let number = if contracts.len() > 1 { format!("({number})\u{a0}") } else { String::new() };
        format!("{number}{}:\u{a0}{}", contract.schedule, stretches.join("\u{a0}"))
    };
    if contracts.is_empty() {
        usual.to_owned()
    } else {
        Vec::from_iter(contracts.iter().zip(1..).map(in_words)).join("; ")
    }
}

fn row(person: &Person, day: &Day, contracts: &[&Contract], has_night: bool) -> Row {
    let marks = || day.particulars.iter().flat_map(|particulars| &particulars.marks);
    let shown = |mark: &Mark| match mark.origin {
        _ if !mark.counts() => (mark.time.to_string(), Look::Disregarded),
        Origin::Added => (format!("{}*", mark.time), Look::Added),
        Origin::Preassigned | Origin::Estimated => (format!("{}p", mark.time), Look::Preassigned),
        Origin::Clock(_) | Origin::File => (mark.time.to_string(), Look::Plain),
    };
    let number =
        contracts.iter().position(|contract| Some(*contract) == contract_of(day)).filter(|_| contracts.len() > 1);
    let date = [Text::date(day.date, DateForm::Short), text!(weekday, day = day.date.format("%a").to_string())];
    let figure = |minutes| if minutes == 0 { String::new() } else { hours_and_minutes(minutes) };
    Row {
        is_off: day.figures.scheduled == 0 && day.punches.is_empty(),
        day: say(Text::join(" ", date)) + &number.map(|index| format!(" ({})", index + 1)).unwrap_or_default(),
        original: marks().map(shown).filter(|(_, look)| [Look::Plain, Look::Disregarded].contains(look)).collect(),
        counted: marks().filter(|mark| mark.counts()).map(shown).collect(),
        figures: figure_cells(&day.figures, has_night).map(figure).collect(),
        remark: say(remarks(person, day)),
    }
}

fn remarks(person: &Person, day: &Day) -> Text {
    let (leave, particulars) = (day.leave.map(|kind| kind.name()), day.particulars.as_deref());
    let special = match particulars {
        Some(it) if it.rest == Some(Rest::Weekly) && day.figures.holiday_overtime > 0 => Some("dsr"),
        Some(it) if it.is_holiday_shift || day.figures.holiday_overtime > 0 => Some("feriado"),
        _ => None,
    };
    let situation = match day.situation {
        Situation::Trabalhado => leave.or(special),
        Situation::Afastado => leave.or(Some("afastado")),
        Situation::SemDados if !person.is_employed(day.date) => Some("sem_vinculo"),
        Situation::Folga if particulars.is_some_and(|it| it.rest == Some(Rest::ForAHoliday)) => Some("folga_feriado"),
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

fn unless_zero(label: Text, minutes: i32) -> Option<Line> {
    (minutes != 0).then(|| line(label, hours_and_minutes(minutes)))
}

fn summary(days: &[Day], sum: &Figures) -> (String, Vec<Line>) {
    let count = |situation| days.iter().filter(|day| day.situation == situation).count().to_string();
    let mut lines = vec![
        line(text!(espelho_days_worked), count(Situation::Trabalhado)),
        line(text!(espelho_absences), count(Situation::Falta)),
        line(text!(espelho_days_incomplete), sum.incomplete.to_string()),
    ];
    lines.extend(unless_zero(text!(espelho_legal_night), sum.legal_night()));
    let others = FIGURES.iter().filter(|figure| !COLUMNS.contains(&figure.name));
    lines.extend(others.filter_map(|figure| unless_zero((figure.label)(), (figure.of)(sum))));
    (say(text!(espelho_summary)), lines)
}

fn bank(Statement { days, bank, .. }: &Statement) -> Option<(String, Vec<Line>)> {
    let (bank, duration) = ((*bank)?, |label, minutes| Some(line(label, hours_and_minutes(minutes))));
    let is_paid_out = days.iter().any(|day| day.bank.is_some_and(|terms| terms.pays_out));
    let lines = [
        duration(text!(espelho_bank_start), bank.start),
        unless_zero(text!(espelho_bank_opening), bank.reset),
        duration(text!(espelho_bank_credited), bank.credited),
        duration(text!(espelho_bank_debited, is_paid_out), -bank.debited),
        unless_zero(text!(espelho_bank_expired), -bank.expired),
        duration(text!(espelho_bank_end), bank.end),
        unless_zero(text!(espelho_bank_to_pay), bank.to_pay),
    ];
    Some((say(text!(espelho_bank)), lines.into_iter().flatten().collect()))
}

fn correction(Adjustment { date, change, reason, .. }: &Adjustment) -> Line {
    let in_words = match change {
        Change::Add(punch) => text!(espelho_added, time = punch.time),
        Change::Fill(..) => text!(espelho_added, time = Text::join(" ", change.added().iter().map(|punch| punch.time))),
        Change::Disregard(punch) => text!(espelho_disregarded, time = punch.time),
        Change::Excuse(Some(hours)) => text!(espelho_excused, hours = hours.to_string()),
        Change::Excuse(None) => text!(espelho_excuse_withdrawn),
    };
    (format!("{}: {}", say(Text::date(*date, DateForm::Short)), say(in_words)), reason.clone())
}
