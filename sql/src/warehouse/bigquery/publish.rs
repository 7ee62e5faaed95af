//! Keeps BigQuery's tables level with the store. Each is labelled with its store, and with a digest of its rows.

use std::fs;

use chrono::{DateTime, Utc};
use ponto_governance::{AGGREGATES, Table};
use ponto_text::{Code, Error, Result, text};
use reqwest::{Method, StatusCode};
use serde_json::{Map, Value, json};
use tokio::time::Instant;

use super::{
    BigQuery,
    http::if_found,
    load::{Load, Replaces},
};
use crate::{Aggregates, Part, TableFiles, warehouse::rows::to_json};

const STORE_LABEL: &str = "ponto_store";
const REVISION_LABEL: &str = "ponto_revision";
/// The revision of a table that some loads of a publish have reached, and others not.
const UNFINISHED: &str = "unfinished";

/// The table that is in BigQuery now.
pub struct Published {
    /// Neither label is on a table that Ponto did not make.
    store: Option<String>,
    pub revision: Option<String>,
    pub expires: Option<DateTime<Utc>>,
    location: Option<String>,
}

impl Published {
    pub fn check_owner(&self, store: &str) -> Result<()> {
        let fault = match self.store.as_deref() {
            Some(owner) if owner == store => return Ok(()),
            Some(_) => text!(bigquery_table_of_other_store),
            None => text!(bigquery_foreign_table),
        };
        Err(Error::new(Code::WarehouseUnavailable, fault, text!(bigquery_take_table_over)))
    }
}

fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}

impl BigQuery {
    /// Nothing, if there is no table or it has expired.
    pub fn published(&self, table: &Table) -> Result<Option<Published>> {
        self.wait_for(self.table(table, self.deadline()))
    }

    pub(super) async fn table(&self, table: &Table, deadline: Instant) -> Result<Option<Published>> {
        let table: Option<Value> = if_found(self.send(self.table_request(Method::GET, table), deadline).await)?;
        let published = table.map(|table| Published {
            store: text(&table["labels"][STORE_LABEL]),
            revision: text(&table["labels"][REVISION_LABEL]),
            expires: text(&table["expirationTime"])
                .and_then(|millis| DateTime::from_timestamp_millis(millis.parse().ok()?)),
            location: text(&table["location"]),
        });
        Ok(published.filter(|table| table.expires.is_none_or(|expires| expires > Utc::now())))
    }

    fn table_request(&self, method: Method, table: &Table) -> reqwest::RequestBuilder {
        self.request(method, &["datasets", &self.target.dataset, "tables", table.name])
    }

    pub fn publish(&self, store: &str, aggregates: &Aggregates, force: bool) -> Result<()> {
        let content = |_: &()| json_lines(aggregates);
        self.wait_for(self.level(
            &AGGREGATES,
            (store, &aggregates.revision()),
            force,
            |_| vec![(Replaces::Table, ())],
            content,
        ))
    }

    /// Sends only the months that differ from those that BigQuery is known to have.
    pub fn publish_files(&self, store: &str, table: &Table, files: &TableFiles, force: bool) -> Result<()> {
        let (parts, note) = (files.parts(table), files.sent_note(table));
        let sent: Vec<Part> = serde_json::from_slice(&fs::read(&note).unwrap_or_default()).unwrap_or_default();
        let plan = |revision: Option<&str>| -> Vec<(Replaces, &Part)> {
            let is_kept = |old: &Part| parts.iter().any(|part| part.month == old.month);
            if revision != Some(&Part::revision_of(&sent)) || !sent.iter().all(is_kept) {
                return [Replaces::Table].into_iter().chain(std::iter::repeat(Replaces::Nothing)).zip(parts).collect();
            }
            let is_new = |part: &&Part| sent.iter().all(|old| (old.month, &old.digest) != (part.month, &part.digest));
            parts
                .iter()
                .filter(is_new)
                .map(|part| (part.month.map_or(Replaces::Table, Replaces::Partition), part))
                .collect()
        };
        let content = |part: &&Part| {
            let path = files.path(table, part);
            fs::read(&path).map_err(Error::io("read", &path))
        };
        self.wait_for(self.level(table, (store, &Part::revision_of(parts)), force, plan, content))?;
        fs::write(&note, json!(parts).to_string()).map_err(Error::io("write", &note))
    }

    /// A table takes only 1,500 loads a day, so one that has these rows is left alone. `plan` is told the revision that it has.
    async fn level<T>(
        &self,
        table: &Table,
        (store, revision): (&str, &str),
        force: bool,
        plan: impl FnOnce(Option<&str>) -> Vec<(Replaces, T)>,
        content: impl Fn(&T) -> Result<Vec<u8>>,
    ) -> Result<()> {
        let published = self.table(table, self.deadline()).await?;
        let trusted = published.as_ref().filter(|_| !force);
        trusted.iter().try_for_each(|published| published.check_owner(store))?;
        let held = trusted.and_then(|published| published.revision.as_deref());
        if held == Some(revision) {
            return Ok(());
        }
        let (loads, labels) = (plan(held), |revision| json!({ STORE_LABEL: store, REVISION_LABEL: revision }));
        let relabel = async |revision| {
            let request = self.table_request(Method::PATCH, table).json(&json!({ "labels": labels(revision) }));
            self.send::<Value>(request, self.deadline()).await
        };
        // After a failure part-way, the old label would vouch for months that have changed.
        let meanwhile = if table.is_monthly { UNFINISHED } else { revision };
        let (location, mut labels_at_birth) = match published {
            Some(published) if table.is_monthly => relabel(meanwhile).await.map(|_| (published.location, None))?,
            Some(published) => (published.location, None),
            None => (self.ensure_dataset().await?, Some(labels(meanwhile))),
        };
        for (replaces, part) in loads {
            let (location, labels_at_birth) =
                (self.target.location.clone().or(location.clone()), labels_at_birth.take());
            self.load(Load { table, content: content(&part)?, replaces, location, labels_at_birth }).await?;
        }
        Ok(relabel(revision).await.map(drop)?)
    }

    /// Gives its location. It is looked for first, as an account may edit a dataset and yet not create one.
    async fn ensure_dataset(&self) -> Result<Option<String>> {
        let existing: Option<Value> =
            if_found(self.send(self.request(Method::GET, &["datasets", &self.target.dataset]), self.deadline()).await)?;
        if let Some(dataset) = existing {
            return Ok(text(&dataset["location"]));
        }
        let location = self.target.location.as_deref().unwrap_or("US");
        let dataset = json!({ "datasetReference": { "projectId": self.target.project, "datasetId": self.target.dataset }, "location": location });
        match self.send::<Value>(self.request(Method::POST, &["datasets"]).json(&dataset), self.deadline()).await {
            Err(failure) if !failure.is(StatusCode::CONFLICT) => Err(failure.into()),
            _ => Ok(Some(location.to_owned())),
        }
    }
}

fn json_lines(aggregates: &Aggregates) -> Result<Vec<u8>> {
    let mut lines = String::new();
    for row in &aggregates.rows {
        let cells = AGGREGATES
            .columns
            .iter()
            .zip(row)
            .map(|(column, cell)| Ok((column.name.to_owned(), to_json(cell.clone(), &column.ty)?)));
        lines += &format!("{}\n", Value::Object(cells.collect::<Result<Map<_, _>>>()?));
    }
    Ok(lines.into_bytes())
}
