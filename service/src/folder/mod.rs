//! The data folder: its settings, its store and its log of queries.

mod moves;
mod pool;
mod privacy;
mod rules;
mod view;

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use ponto_attendance::find_person;
use ponto_sql::{QueryLog, Reader, Store, StoreError, Writer};
use ponto_text::{Code, Error, Result, fail};
pub(crate) use rules::{
    check_names, check_not_lost, check_settings, follow_rules, follow_rules_by, rules_in_force, stored_company,
};
use serde::Serialize;
pub use view::View;
pub(crate) use view::{fixed_today, today};

use self::pool::Pool;
use crate::{
    caller::{Caller, Via},
    events::{Author, EventKind},
    settings::Settings,
};

pub struct DataFolder {
    pub settings: Settings,
    store: Pool<Store>,
    query_log: Pool<QueryLog>,
}

impl DataFolder {
    pub(crate) fn new(settings: Settings) -> Self {
        Self { settings, store: Pool::new(Store::is_current), query_log: Pool::new(QueryLog::is_current) }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.settings.data
    }

    pub fn view<T>(&self, caller: &Caller, look: impl FnOnce(&View) -> Result<T>) -> Result<T> {
        self.read(|reader| View::open(&self.settings, reader, caller, look))
    }

    /// Pins a name to its id, so that a later hire cannot make a running server someone else's. With no data yet, the name
    /// is looked up at each use.
    pub fn caller(&self, person: Option<String>, via: Via) -> Result<Caller> {
        let Some(typed) = person else { return Ok(Caller::operator(via)) };
        let found = self.read(|reader| {
            let people = reader.people(&rules_in_force(&self.settings, reader)?)?;
            Ok(find_person(&people.iter().collect::<Vec<_>>(), &typed)?.id.clone())
        });
        match found {
            Err(error) if error.code == Code::NoData => Ok(Caller { person: Some(typed), via }),
            found => Ok(Caller { person: Some(found?), via }),
        }
    }

    /// The operator passes with no need to read the staff, or even to have a store.
    pub fn check_is_hr(&self, caller: &Caller) -> Result<()> {
        if caller.person.is_some() { self.view(caller, |view| view.access.check_is_hr()) } else { Ok(()) }
    }

    /// It changes with every write to the store, as each has an audit entry, and with the settings.
    pub(crate) fn version(&self) -> Result<String> {
        let writes = self.read_if_stored(|reader| Ok(reader.last_audit_number()?))?;
        Ok(format!("{writes} {}", self.settings.text))
    }

    /// A server sees a folder that was loaded or replaced after it started.
    pub(crate) fn with_store<T>(&self, work: impl FnOnce(&mut Store) -> Result<T>) -> Result<T> {
        self.store.with(|| Store::open(self.path())?.ok_or_else(|| self.no_data()), work)
    }

    pub(crate) fn open_or_create_store(&self) -> Result<Store> {
        if !Store::exists(self.path()) {
            self.keep_to_its_owner();
        }
        Ok(Store::open_or_create(self.path())?)
    }

    pub(crate) fn keep_to_its_owner(&self) {
        privacy::keep_to_its_owner(&self.settings);
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&Reader) -> Result<T>) -> Result<T> {
        self.with_store(|store| {
            if store.read(|reader| rules::has_old_rules(&self.settings, reader))? {
                store.write(|writer| follow_rules(&self.settings, writer))?;
            }
            store.read(|reader| if reader.is_empty()? { Err(self.no_data()) } else { read(reader) })
        })
    }

    /// For what needs no staff to be loaded.
    pub(crate) fn read_if_stored<T: Default>(&self, read: impl FnOnce(&Reader) -> Result<T>) -> Result<T> {
        if Store::exists(self.path()) { self.with_store(|store| store.read(read)) } else { Ok(T::default()) }
    }

    pub(crate) fn write<T>(&self, write: impl FnOnce(&mut Writer) -> Result<T>) -> Result<T> {
        self.with_store(|store| store.write(|writer| follow_rules(&self.settings, writer).and_then(|_| write(writer))))
    }

    /// As `write`, on a copy that is thrown away.
    pub(crate) fn rehearse<T>(&self, write: impl FnOnce(&mut Writer) -> Result<T>) -> Result<T> {
        self.with_store(|store| {
            store.rehearse(|writer| follow_rules(&self.settings, writer).and_then(|_| write(writer)))
        })
    }

    pub(crate) fn with_query_log<T>(&self, work: impl FnOnce(&mut QueryLog) -> Result<T, StoreError>) -> Result<T> {
        let blame = |cause| QueryLog::blame(self.path(), cause);
        self.query_log.with(|| QueryLog::open_or_create(self.path()).map_err(blame), |log| work(log).map_err(blame))
    }

    /// Reading creates no log.
    pub(crate) fn read_query_log<T: Default>(&self, read: impl FnOnce(&Reader) -> Result<T, StoreError>) -> Result<T> {
        if QueryLog::exists(self.path()) { self.with_query_log(|log| log.read(read)) } else { Ok(T::default()) }
    }

    /// Records something that changes nothing.
    pub(crate) fn log(&self, caller: &Caller, kind: EventKind, detail: &impl Serialize) -> Result<()> {
        self.with_query_log(|log| log.record(&Author::from(caller).row(kind, None, detail)))
    }

    /// Waits for any other process that holds it, and holds it until the file is dropped.
    pub(crate) fn lock(&self, name: &str) -> Result<File> {
        let path = self.path().join(format!(".{name}.lock"));
        let lock = fs::create_dir_all(self.path()).and_then(|()| File::create(&path));
        lock.and_then(|lock| lock.lock().map(|()| lock)).map_err(Error::io("lock", &path))
    }

    /// With the settings that its figures follow.
    pub(crate) fn copy_store_to(&self, folder: &Path) -> Result<()> {
        copy(&self.settings.file(), &folder.join("ponto.toml"))?;
        self.with_store(|store| Ok(store.copy_to(folder)?))
    }

    fn no_data(&self) -> Error {
        fail!(NoData, folder_has_no_data, folder = self.path())
    }
}

/// A file, or a folder's files. What is not there is passed over: a server removes an upload that is cancelled.
pub(crate) fn copy(from: &Path, to: &Path) -> Result<()> {
    if let Ok(entries) = fs::read_dir(from) {
        let entries: Vec<_> = entries.collect::<io::Result<_>>().map_err(Error::io("list", from))?;
        return entries.iter().try_for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())));
    }
    if !from.exists() {
        return Ok(());
    }
    let copied = to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::copy(from, to));
    match copied.and_then(|_| File::open(to)?.sync_all()) {
        Err(cause) if from.exists() => Err(Error::io("write", to)(cause)),
        _ => Ok(()),
    }
}
