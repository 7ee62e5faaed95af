//! The people directory. Every colleague may know who does what; documents' numbers are for HR and their holder.

use std::num::NonZeroUsize;

use chrono::NaiveDate;
use ponto_attendance::{Person, fold, near_spellings};
use ponto_error::{Result, quoted};
use ponto_governance::Access;
use ponto_sql::Reader;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Answer, App, Caller, people::Who, table::table};

const PAGE: usize = 25;

#[derive(Serialize, JsonSchema)]
pub(crate) struct Directory {
    /// In order of name.
    colaboradores: Vec<Entry>,
    total: usize,
    /// There is another page.
    truncated: bool,
    /// Near spellings, when nobody matches.
    sugestoes: Vec<Who>,
}

#[derive(Serialize, JsonSchema)]
struct Entry {
    #[serde(flatten)]
    who: Who,
    email: Option<String>,
    gestor: Option<Who>,
    /// Those who report to them directly.
    subordinados: Vec<Who>,
    /// The policy documents that have their name or e-mail.
    documentos: Vec<String>,
    /// Someone who has left is listed only to those who may see their data.
    demissao: Option<NaiveDate>,
    /// Only for HR and for the person.
    #[serde(skip_serializing_if = "Option::is_none")]
    cpf: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pis: Option<String>,
}

impl App {
    pub(crate) fn directory(
        &self,
        caller: &Caller,
        query: Option<&str>,
        page: NonZeroUsize,
    ) -> Result<Answer<Directory>> {
        let query = query.unwrap_or_default();
        let fields = self.read(|reader| {
            let (people, today) = (self.people(reader)?, self.today(reader)?);
            let access = self.access(reader, &people, caller)?;
            let is_colleague = access.caller.is_none_or(|me| me.is_employed(today));
            let is_listed = |it: &&Person| access.person(it.key).is_some() || is_colleague && it.is_employed(today);
            let listed: Vec<&Person> = people.iter().filter(is_listed).collect();
            let mut found = matching(&listed, query, today);
            found.sort_by_cached_key(|person| fold(&person.latest().name));
            let near = if found.is_empty() { near_spellings(&listed, query) } else { Vec::new() };
            let shown = found.iter().skip((page.get() - 1).saturating_mul(PAGE)).take(PAGE);
            Ok(Directory {
                colaboradores: shown.map(|it| entry(it, &listed, &access, reader, today)).collect::<Result<_>>()?,
                total: found.len(),
                truncated: found.len().div_ceil(PAGE) > page.get(),
                sugestoes: near.into_iter().map(|it| Who::on(it, today)).collect(),
            })
        })?;
        Ok(Answer { result: describe(&fields, query, page.get()), fields })
    }
}

/// An id or an e-mail is one person. Otherwise each word must be in the name, team or title.
fn matching<'a>(people: &[&'a Person], query: &str, today: NaiveDate) -> Vec<&'a Person> {
    let typed = fold(query);
    let email = |it: &Person| fold(it.on(today).email.as_deref().unwrap_or_default());
    let exact = people.iter().filter(|it| !typed.is_empty() && (fold(&it.id) == typed || email(it) == typed));
    let has_words = |it: &&&Person| {
        let posting = it.on(today);
        let said =
            fold(&format!("{} {} {}", it.latest().name, posting.team, posting.title.as_deref().unwrap_or_default()));
        typed.split(' ').all(|word| said.contains(word)) || email(it).starts_with(&typed)
    };
    let exact: Vec<&Person> = exact.copied().collect();
    if exact.is_empty() { people.iter().filter(has_words).copied().collect() } else { exact }
}

fn entry(person: &Person, listed: &[&Person], access: &Access, reader: &Reader, today: NaiveDate) -> Result<Entry> {
    let (posting, who) = (person.on(today), |it: &&Person| Who::on(it, today));
    let others = || listed.iter().filter(|it| it.key != person.key);
    let reports = others().filter(|it| it.is_employed(today) && it.on(today).manager_id.as_ref() == Some(&person.id));
    let sees_numbers = access.sees_everyone() || access.caller.is_some_and(|me| me.key == person.key);
    let name = &person.latest().name;
    let ends = name.split_once(' ').zip(name.rsplit_once(' ')).map(|((first, _), (_, last))| format!("{first} {last}"));
    let mentions: Vec<&str> =
        [Some(name), ends.as_ref(), posting.email.as_ref()].into_iter().flatten().map(String::as_str).collect();
    Ok(Entry {
        who: who(&person),
        email: posting.email.clone(),
        gestor: others().find(|it| Some(&it.id) == posting.manager_id.as_ref()).map(who),
        subordinados: reports.map(who).collect(),
        documentos: ponto_search::documents_with(reader, &mentions)?,
        demissao: posting.left.filter(|_| access.person(person.key).is_some()),
        cpf: posting.cpf.clone().filter(|_| sees_numbers),
        pis: posting.pis.clone().filter(|_| sees_numbers),
    })
}

fn describe(Directory { colaboradores, total, sugestoes, .. }: &Directory, query: &str, page: usize) -> String {
    let names = |people: &[Who]| people.iter().map(Who::to_string).collect::<Vec<_>>().join("; ");
    let row = |it: &Entry| {
        let left = it.demissao.map(|date| format!(" (until {date})")).unwrap_or_default();
        let (title, manager) = (it.who.cargo.clone(), it.gestor.as_ref().map(|manager| manager.nome.clone()));
        let known = [it.who.id.clone(), it.who.nome.clone() + &left, it.who.equipe.clone()];
        known.into_iter().chain([title, it.email.clone(), manager].map(Option::unwrap_or_default)).collect()
    };
    let listing = table(&["id", "nome", "equipe", "cargo", "email", "gestor"], colaboradores.iter().map(row));
    let pages = total.div_ceil(PAGE);
    match &colaboradores[..] {
        [] if page > 1 && pages > 0 => format!("There is no page {page}: the last is {pages}."),
        [] if sugestoes.is_empty() => format!("Nobody matches {}.", quoted(query)),
        [] => format!("Nobody matches {}. Did you mean {}?", quoted(query), names(sugestoes)),
        _ if pages > 1 => format!("{listing}\n\nPage {page} of {pages}, with {total} people in all."),
        [only] => {
            let lines = [("Reports", names(&only.subordinados)), ("Mentioned in", only.documentos.join(", "))];
            lines
                .iter()
                .filter(|(_, list)| !list.is_empty())
                .fold(listing, |text, (label, list)| format!("{text}\n\n{label}: {list}."))
        }
        _ => listing,
    }
}
