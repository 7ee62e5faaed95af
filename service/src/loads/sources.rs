//! Each source, with its people and the dates that it covers; and corrections to either.

use chrono::NaiveDate;
use ponto_attendance::{
    Period,
    collection::{Source, SourceChange},
};
use ponto_etl::{Amendment, DateRange, check_is_past};
use ponto_sql::Decision;
use ponto_text::{Result, Text, cells, fail, quoted, text};
use serde::Serialize;

use super::{
    amendments::check_dates,
    checked::{Checked, Step},
    summary::in_words,
};
use crate::{answer::Answer, folder::View, people::Who};

const MAX_NAME_CHARS: usize = 60;
const PEOPLE_NAMED: usize = 8;

#[derive(Serialize)]
pub struct Sources {
    fontes: Vec<Listed>,
    /// Those who are due to punch and never have. None of their days is an absence.
    sem_fonte: Vec<Who>,
}

#[derive(Serialize)]
struct Listed {
    nome: String,
    cobre: Vec<DateRange>,
    arquivos: usize,
    /// As on the last date with data.
    colaboradores: Vec<Who>,
}

pub(super) fn check_source_name(name: &str) -> Result<()> {
    match name.trim() == name
        && (1..=MAX_NAME_CHARS).contains(&name.chars().count())
        && !name.contains(char::is_control)
    {
        true => Ok(()),
        false => Err(fail!(InvalidArgument, source_bad_name, most = MAX_NAME_CHARS)),
    }
}

fn names(people: &[Who]) -> Text {
    Text::join(
        ", ",
        people
            .iter()
            .take(PEOPLE_NAMED)
            .map(|who| Text::from(&who.nome))
            .chain(people.get(PEOPLE_NAMED).map(|_| "…".into())),
    )
}

pub fn sources(view @ View { reader, access, everyone, .. }: &View) -> Result<Answer<Sources>> {
    access.check_is_hr()?;
    let (files, date) = (reader.files()?, reader.period()?.map_or(view.today, |loaded| *loaded.end()));
    let listed = |Source { name, covered }: &Source| {
        let own = files.in_force.iter().filter(|file| file.placement.as_ref().is_some_and(|it| it.source == *name));
        Listed {
            nome: name.clone(),
            cobre: DateRange::all_of(covered),
            arquivos: own.count(),
            colaboradores: Vec::new(),
        }
    };
    let mut fields = Sources { fontes: files.sources.all.iter().map(listed).collect(), sem_fonte: Vec::new() };
    for person in everyone.iter().filter(|person| person.is_employed(date)) {
        let source = reader.source_of(person, date)?;
        match fields.fontes.iter_mut().find(|listed| source.is_some_and(|source| source.name == listed.nome)) {
            Some(listed) => listed.colaboradores.push(Who::on(person, date)),
            None => fields.sem_fonte.extend(person.has_a_schedule(date).then(|| Who::on(person, date))),
        }
    }
    let rows = fields
        .fontes
        .iter()
        .map(|it| cells![&it.nome, it.arquivos, in_words(&it.cobre), it.colaboradores.len(), names(&it.colaboradores)]);
    let result = match (&fields.fontes[..], &fields.sem_fonte[..]) {
        ([], _) => text!(sources_none),
        (_, apart) => Text::paragraphs([
            Text::table(["fonte", "arquivos", "cobre", "colaboradores", "nomes"], rows),
            (!apart.is_empty())
                .then(|| text!(terminal_people_with_no_source, count = apart.len(), names = names(apart)))
                .into(),
        ]),
    };
    Ok(Answer { result, fields })
}

fn find_source<'a>(view: &'a View, name: &str) -> Result<&'a Source> {
    let all = &view.reader.files()?.sources.all;
    let known = || Text::join(", ", all.iter().map(|source| &source.name));
    all.iter()
        .find(|source| source.name == name.trim())
        .ok_or_else(|| fail!(NotFound, source_unknown, name = quoted(name), known = known()))
}

fn of_change(
    kind: &'static str,
    about: String,
    change: SourceChange,
    subject: Option<String>,
    heading: impl Fn(bool) -> Text,
) -> Checked {
    let amendment = Amendment { kind, about, facts: None, decisions: vec![Decision::Source(change)] };
    Checked { step: Step::Amend(amendment), headings: [false, true].map(heading), subject }
}

pub(super) fn cover(view: &View, name: &str, dates: &Period, is_covered: bool) -> Result<Checked> {
    check_dates(dates)?;
    if is_covered {
        check_is_past(dates, view.today, view.reader.period()?.map(|loaded| *loaded.end()))?;
    }
    let (name, (from, to)) = (&find_source(view, name)?.name, dates.clone().into_inner());
    let (kind, change) = match (is_covered, name.clone(), dates.clone()) {
        (true, source, dates) => ("fonte_cobre", SourceChange::Cover { source, dates }),
        (false, source, dates) => ("fonte_nao_cobre", SourceChange::Uncover { source, dates }),
    };
    let heading = |is_done| text!(source_to_cover, is_done, is_covered, source = name, from, to);
    Ok(of_change(kind, format!("{name}: {from}..{to}"), change, None, heading))
}

/// Someone who has no source is put on it from the start, unless a date says otherwise.
pub(super) fn assign(view: &View, name: &str, wanted: &str, from: Option<NaiveDate>) -> Result<Checked> {
    let (source, person) = (find_source(view, name)?, view.access.find(wanted)?);
    let has_one = view.reader.source_of(person, view.today)?.is_some();
    let start = source.covered.span().map(|dates| *dates.start()).max(person.latest().hired).filter(|_| !has_one);
    let from = from.or(start).ok_or_else(|| fail!(InvalidArgument, terminal_source_needs_a_date))?;
    check_dates(&(from..=from))?;
    let (change, who) =
        (SourceChange::Assign { source: source.name.clone(), person: person.id.clone(), from }, Who::on(person, from));
    let heading = |is_done| text!(source_to_assign, is_done, source = &source.name, who = &who, from);
    Ok(of_change("fonte", format!("{}: {} {from}..", person.id, source.name), change, Some(person.id.clone()), heading))
}
