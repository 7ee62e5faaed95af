//! Looks at the settings, the stores and the credentials, and mends nothing.

use chrono::Utc;
use ponto_error::{Code, Error, Result, quoted};
use ponto_governance::{AGGREGATES, Today, role_holder};
use ponto_sql::{DuckDb, QueryLog};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Answer, App, Caller, warehouse::lag};
use crate::settings::Mode;

#[derive(Serialize, JsonSchema)]
pub(crate) struct Checkup {
    pub(crate) ok: bool,
    checks: Vec<Check>,
}

#[derive(Serialize, JsonSchema)]
struct Check {
    check: &'static str,
    ok: bool,
    detail: String,
    /// The next step, for a fault.
    hint: Option<String>,
}

/// `app` is the failure to read the settings, where that is the first fault.
pub(crate) fn doctor(app: Result<(App, Caller)>) -> Answer<Checkup> {
    let findings = app.map_or_else(|error| vec![("config", Err(error))], |(app, caller)| app.findings(&caller));
    let check = |(check, finding): (_, Result<String>)| match finding {
        Ok(detail) => Check { check, ok: true, detail, hint: None },
        Err(fault) => Check { check, ok: false, detail: fault.message, hint: Some(fault.hint) },
    };
    let checks: Vec<Check> = findings.into_iter().map(check).collect();
    let line = |Check { check, ok, detail, hint }: &Check| {
        let next = hint.iter().map(|hint| format!("\n{:20}{hint}", "")).collect::<String>();
        format!("{:7}{check:13}{detail}{next}", if *ok { "ok" } else { "FAULT" })
    };
    let result = checks.iter().map(line).collect::<Vec<_>>().join("\n");
    Answer { result, fields: Checkup { ok: checks.iter().all(|check| check.ok), checks } }
}

impl App {
    fn findings(&self, caller: &Caller) -> Vec<(&'static str, Result<String>)> {
        if let Err(refusal) = self.check_is_hr(caller) {
            return vec![("caller", Err(refusal))];
        }
        let (mode, has_credentials) = (self.settings.warehouse.mode, self.settings.warehouse.bigquery.is_some());
        let stored = self.read(|reader| Ok((reader.store_id()?, reader.revision()?))).ok();
        let config = self
            .settings
            .rules("")
            .and(self.settings.requests(""))
            .map(|_| format!("The settings are valid, and the data folder is {}.", self.settings.data.display()));
        let mut findings = vec![("config", config), ("sqlite", self.examine_store())];
        findings.extend(QueryLog::exists(&self.settings.data).then(|| ("queries", self.examine_query_log())));
        findings.extend((stored.is_some() && !self.settings.hr.is_empty()).then(|| ("roles", self.examine_roles())));
        if let (Mode::Auto | Mode::Duckdb, Some((_, revision))) = (mode, &stored) {
            findings.push(("duckdb", self.examine_duckdb(revision)));
        }
        let unused = match mode {
            Mode::Off => "The warehouse is switched off.",
            Mode::Duckdb => "PONTO_WAREHOUSE is duckdb, so none are used.",
            Mode::Auto if !has_credentials => "No BigQuery credentials are set, so DuckDB answers.",
            Mode::Auto | Mode::Bigquery => {
                findings.push((
                    "credentials",
                    self.bigquery().map(|_| "A project and a well-formed key are set.".to_owned()),
                ));
                findings.extend(self.bigquery().is_ok().then(|| ("bigquery", self.examine_bigquery(stored))));
                return findings;
            }
        };
        findings.push(("credentials", Ok(unused.to_owned())));
        findings
    }

    fn examine_store(&self) -> Result<String> {
        self.read(|reader| Ok(reader.check_store()?))?;
        let (people, period) = self.read(|reader| Ok((self.people(reader)?.len(), reader.period()?)))?;
        let punches =
            period.map_or("no punches".to_owned(), |days| format!("punches from {} to {}", days.start(), days.end()));
        Ok(format!("It is intact, with {people} people and {punches}."))
    }

    fn examine_query_log(&self) -> Result<String> {
        self.with_query_log(|log| log.read(|reader| reader.check_integrity()))
            .map(|()| "Their log is intact.".to_owned())
    }

    /// An entry that names nobody, or several people, gives nobody the role.
    fn examine_roles(&self) -> Result<String> {
        let (people, today) = self.read(|reader| Ok((self.people(reader)?, self.today(reader)?)))?;
        let name = |listed: &String| {
            let message = format!("{} is nobody's id, and not the e-mail of one person alone.", quoted(listed));
            let nobody =
                Error::new(Code::InvalidConfig, message, "Under [roles] in ponto.toml, list each by id or e-mail.");
            let person = role_holder(&people, listed)?.ok_or(nobody)?;
            let has_left = person.on(today).left.is_some_and(|left| left < today);
            Ok(format!("{}{}", person.latest().name, if has_left { " (who has left, and so has no role)" } else { "" }))
        };
        let names = self.settings.hr.iter().map(name).collect::<Result<Vec<_>>>()?;
        Ok(format!("HR is: {}.", names.join(", ")))
    }

    fn examine_duckdb(&self, revision: &str) -> Result<String> {
        let fault = match DuckDb::open(&self.settings.data) {
            Ok(duckdb) if duckdb.revision() == revision => return Ok("It is level with the store.".to_owned()),
            Ok(_) => "It is behind the store.",
            Err(_) => "Its file is missing or damaged.",
        };
        Err(Error::new(Code::WarehouseUnavailable, fault, "Run `ponto publish`; the next local query rebuilds it too."))
    }

    fn examine_bigquery(&self, stored: Option<(String, String)>) -> Result<String> {
        let bigquery = self.bigquery()?;
        let table = bigquery.published()?;
        let Some((store, revision)) = stored else { return Ok("It accepts the credentials.".to_owned()) };
        table.iter().try_for_each(|table| table.check_owner(&store))?;
        lag(table.as_ref(), &revision).map_or(Ok(()), Err)?;
        // Reading a table's labels takes one role, and running a job the other. A dry run costs nothing.
        bigquery.try_out(
            &self.settings.gate.check(&format!("SELECT 1 FROM {}", AGGREGATES.full_name()), Today::At(Utc::now()))?,
        )?;
        let expiry = table.and_then(|table| table.expires).map(|when| format!(" It expires on {}.", when.date_naive()));
        Ok(format!("Its table is level with the store.{}", expiry.unwrap_or_default()))
    }
}
