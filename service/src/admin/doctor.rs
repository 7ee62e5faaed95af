//! Looks at the settings, the stores and the credentials, and mends nothing.

use chrono::Utc;
use ponto_governance::{AGGREGATES, Today, role_holder};
use ponto_sql::{BigQuery, DuckDb, QueryLog, Views};
use ponto_text::{Error, Result, Text, fail, quoted, text};
use serde::Serialize;

use crate::{
    analytics::{chosen, lag},
    answer::Answer,
    caller::Caller,
    folder::{DataFolder, rules_in_force, stored_company, today},
    live::Service,
    settings::Mode,
};

#[derive(Serialize)]
pub struct Checkup {
    pub ok: bool,
    checks: Vec<Check>,
}

#[derive(Serialize)]
struct Check {
    check: &'static str,
    ok: bool,
    detail: Text,
    /// The next step, for a fault.
    hint: Option<Text>,
}

type Finding = (&'static str, Result<Text>);

/// `opened` is the failure to read the settings, where that is the first fault.
pub fn doctor(opened: Result<(&Service, &Caller), Error>) -> Answer<Checkup> {
    let findings = match opened {
        Ok((service, caller)) => findings(service, caller),
        Err(error) => vec![("config", Err(error))],
    };
    let check = |(check, finding): Finding| match finding {
        Ok(detail) => Check { check, ok: true, detail, hint: None },
        Err(fault) => Check { check, ok: false, detail: fault.message, hint: Some(fault.hint) },
    };
    let checks: Vec<Check> = findings.into_iter().map(check).collect();
    let line = |&Check { check, ok, ref detail, ref hint }: &Check| {
        let first = text!(doctor_line, ok, check, english = format!("{check:13}"), detail);
        Text::join("\n                    ", [first, hint.as_ref().into()])
    };
    Answer {
        result: Text::lines(checks.iter().map(line)),
        fields: Checkup { ok: checks.iter().all(|check| check.ok), checks },
    }
}

fn findings(Service { folder, warehouses, model }: &Service, caller: &Caller) -> Vec<Finding> {
    if let Err(refusal) = folder.check_is_hr(caller) {
        return vec![("caller", Err(refusal))];
    }
    let (settings, mode) = (&folder.settings, folder.settings.warehouse.mode);
    let stored = folder.read(|reader| Ok((reader.store_id()?, reader.revision()?))).ok();
    let defaults = folder.read(stored_company).ok().flatten().map_or("", |company| company.settings());
    let config = settings
        .rules(defaults)
        .and_then(|read| settings.layouts(&read.rules))
        .and(settings.requests(""))
        .map(|_| text!(doctor_settings, folder = folder.path()));
    let mut findings = vec![("config", config), ("sqlite", examine_store(folder))];
    if QueryLog::exists(folder.path()) {
        let checked = folder.read_query_log(|log| log.check_integrity());
        findings.push(("queries", checked.map(|()| text!(doctor_query_log))));
    }
    if stored.is_some() && !settings.hr.is_empty() {
        findings.push(("roles", examine_roles(folder)));
    }
    if model.can_be_pulled() && folder.read_if_stored(|reader| Ok(reader.passage_count()? > 0)).unwrap_or_default() {
        findings.push(("search", Ok(text!(doctor_search_by_keyword))));
    }
    if let (Mode::Auto | Mode::Duckdb, Some((_, revision))) = (mode, &stored) {
        findings.push(("duckdb", examine_duckdb(folder, revision)));
    }
    match mode {
        Mode::Off => findings.push(("credentials", Ok(text!(doctor_warehouse_off)))),
        Mode::Duckdb => findings.push(("credentials", Ok(text!(doctor_only_duckdb)))),
        Mode::Auto if settings.warehouse.bigquery.is_none() => {
            findings.push(("credentials", Ok(text!(doctor_no_credentials))))
        }
        Mode::Auto | Mode::Bigquery => match warehouses.bigquery(&settings.warehouse) {
            Ok(bigquery) => findings.extend([
                ("credentials", Ok(text!(doctor_credentials))),
                ("bigquery", examine_bigquery(folder, bigquery, stored)),
            ]),
            Err(fault) => findings.push(("credentials", Err(fault))),
        },
    }
    findings
}

fn examine_store(folder: &DataFolder) -> Result<Text> {
    folder.read(|reader| {
        reader.check_store()?;
        let people = reader.people(&rules_in_force(&folder.settings, reader)?)?.len();
        Ok(match reader.period()? {
            Some(days) => text!(doctor_store, people, first = *days.start(), last = *days.end()),
            None => text!(doctor_store_with_no_punches, people),
        })
    })
}

/// An entry that names nobody, or several people, gives nobody the role.
fn examine_roles(folder: &DataFolder) -> Result<Text> {
    let settings = &folder.settings;
    let (people, today) = folder.read(|reader| {
        let rules = rules_in_force(settings, reader)?;
        Ok((reader.people(&rules)?, today(settings, reader, &rules)?))
    })?;
    let name = |entry: &String| {
        let person = role_holder(&people, entry)?
            .ok_or_else(|| fail!(InvalidConfig, doctor_role_is_nobodys, entry = quoted(entry)))?;
        let name = &person.latest().name;
        Ok(if person.on(today).left.is_some_and(|left| left < today) {
            text!(doctor_has_left, name)
        } else {
            name.into()
        })
    };
    Ok(text!(doctor_roles, names = Text::join(", ", settings.hr.iter().map(name).collect::<Result<Vec<_>>>()?)))
}

fn examine_duckdb(folder: &DataFolder, revision: &str) -> Result<Text> {
    match DuckDb::open(folder.path(), &Views::default()) {
        Ok(duckdb) if duckdb.revision() == revision => Ok(text!(doctor_duckdb)),
        opened => Err(fail!(WarehouseUnavailable, doctor_duckdb_lags, opens = opened.is_ok())),
    }
}

fn examine_bigquery(folder: &DataFolder, bigquery: &BigQuery, stored: Option<(String, String)>) -> Result<Text> {
    let table = bigquery.published(&AGGREGATES)?;
    let Some((store, revision)) = stored else { return Ok(text!(doctor_bigquery_accepts)) };
    table.iter().try_for_each(|table| table.check_owner(&store))?;
    lag(table.as_ref(), &revision).map_or(Ok(()), Err)?;
    for other in chosen(&folder.settings).into_iter().filter(|it| folder.settings.warehouse.goes_to_bigquery(it)) {
        match bigquery.published(other)? {
            Some(published) => published.check_owner(&store)?,
            None => lag(None, &revision).map_or(Ok(()), Err)?,
        }
    }
    // Reading a table's labels takes one role, and running a job the other. A dry run costs nothing.
    bigquery.try_out(
        &folder.settings.gate.check(&format!("SELECT 1 FROM {}", AGGREGATES.full_name()), Today::At(Utc::now()))?,
    )?;
    let expiry =
        table.and_then(|table| table.expires).map(|when| text!(doctor_bigquery_expires, date = when.date_naive()));
    Ok(Text::join(" ", [text!(doctor_bigquery), expiry.into()]))
}
