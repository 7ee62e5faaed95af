//! The Parquet files that the warehouses read: one for each table and month, written again only when its rows change.
//!
//! A file is named by its content, and `index.json` says which are current. So a query never meets one that is half written.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
    time::{Duration, SystemTime},
};

use polars_core::prelude::{Column, PolarsResult, Scalar};
use ponto_attendance::Month;
use ponto_governance::{PARTITION_COLUMN, Table};
use ponto_text::{Error, Result};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    formats::{Columns, frame_of, parquet_writer},
    rows::Source,
};

const FOLDER: &str = "warehouse.tables";
const INDEX: &str = "index.json";
/// How the folder of a manager's own rows starts, and how long it is kept unused.
const OWN: &str = "own-";
const OWN_KEPT_FOR: Duration = Duration::from_secs(24 * 3600);

/// Some tables, level with the store. None of their files is removed while this lasts.
pub struct TableFiles {
    folder: PathBuf,
    pub(crate) level: Vec<&'static Table>,
    /// By table. It may have others too, which need not be level.
    index: BTreeMap<String, Vec<Part>>,
    /// Shared with all who read the folder.
    reading: File,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Part {
    /// Nothing, for a table that is one file.
    pub(crate) month: Option<Month>,
    /// A digest of what its rows depend on.
    inputs: String,
    /// Of its bytes.
    pub(crate) digest: String,
}

fn digest_of(bytes: &[u8]) -> String {
    format!("{:08x}{:x}", crc32fast::hash(bytes), bytes.len())
}

impl Part {
    /// The same for the same rows.
    pub fn revision_of(parts: &[Self]) -> String {
        let all: Vec<_> = parts.iter().map(|part| (part.month, &part.digest)).collect();
        hex::encode(&Sha256::digest(serde_json::json!(all).to_string())[..16])
    }
}

impl TableFiles {
    /// Makes `wanted` level, and drops the tables that are not `chosen`. With `is_own` the source has one caller's people, who get
    /// a folder to themselves.
    pub fn level(
        data: &Path,
        mut source: Source,
        is_own: bool,
        wanted: &[&'static Table],
        chosen: &[&'static Table],
    ) -> Result<Self> {
        let mut folder = std::path::absolute(data.join(FOLDER)).map_err(Error::io("find", data))?;
        if is_own {
            let ids: Vec<_> = source.people.iter().map(|person| &person.id).collect();
            folder.push(format!("{OWN}{}", hex::encode(&Sha256::digest(serde_json::json!(ids).to_string())[..16])));
        }
        let lock = |name: &str| fs::create_dir_all(&folder).and_then(|()| File::create(folder.join(name)));
        let reading =
            lock(".reading").and_then(|file| file.lock_shared().map(|()| file)).map_err(Error::io("lock", &folder))?;
        let mut files = Self { folder: folder.clone(), level: wanted.to_vec(), index: BTreeMap::new(), reading };
        let is_chosen = |name: &String| chosen.iter().any(|table| table.name == name);
        if files.read_index(&source, wanted)?.is_empty() && files.index.keys().all(is_chosen) {
            return Ok(files);
        }

        let _writing =
            lock(".writing").and_then(|file| file.lock().map(|()| file)).map_err(Error::io("lock", &folder))?;
        // Another process may have done it meanwhile.
        for (month, stale) in files.read_index(&source, wanted)? {
            let tables: Vec<_> = stale.iter().map(|(table, _)| *table).collect();
            for ((table, place), batches) in stale.into_iter().zip(source.rows::<Columns>(&tables, month)?) {
                files.write(table, place, &parquet(table, month, batches).map_err(Error::internal)?)?;
            }
        }
        files.index.retain(|name, _| is_chosen(name));
        files.put(&folder.join(INDEX), serde_json::json!(files.index).to_string().as_bytes())?;
        files.sweep().map_err(Error::io("lock", &folder))?;
        Ok(files)
    }

    /// For when no table is chosen.
    pub fn remove_all(data: &Path) {
        let _ = fs::remove_dir_all(data.join(FOLDER));
    }

    /// Takes the parts that the store now has, and gives those that must be made: by month, each table's place among its parts.
    fn read_index(&mut self, source: &Source, wanted: &[&'static Table]) -> Result<Stale> {
        let stored = fs::read(self.folder.join(INDEX)).unwrap_or_default();
        self.index = serde_json::from_slice(&stored).unwrap_or_default();
        let mut stale = Stale::new();
        for table in wanted {
            let (earlier, mut parts) = (self.index.remove(table.name).unwrap_or_default(), Vec::new());
            for (month, inputs) in source.parts(table)? {
                let same = earlier.iter().find(|part| (part.month, &part.inputs) == (month, &inputs));
                let digest = same.filter(|part| self.is_whole(table, part)).map(|part| part.digest.clone());
                if digest.is_none() {
                    stale.entry(month).or_default().push((*table, parts.len()));
                }
                parts.push(Part { month, inputs, digest: digest.unwrap_or_default() });
            }
            self.index.insert(table.name.to_owned(), parts);
        }
        Ok(stale)
    }

    /// A process reads a file through once, and again if it is touched.
    fn is_whole(&self, table: &Table, part: &Part) -> bool {
        static CHECKED: Mutex<BTreeSet<(PathBuf, SystemTime)>> = Mutex::new(BTreeSet::new());
        let (path, checked) = (self.path(table, part), || CHECKED.lock().unwrap_or_else(PoisonError::into_inner));
        let Ok(modified) = fs::metadata(&path).and_then(|file| file.modified()) else { return false };
        let file = (path, modified);
        if checked().contains(&file) {
            return true;
        }
        let is_whole = fs::read(&file.0).is_ok_and(|bytes| digest_of(&bytes) == part.digest);
        checked().extend(is_whole.then_some(file));
        is_whole
    }

    fn write(&mut self, table: &Table, place: usize, bytes: &[u8]) -> Result<()> {
        self.index.entry(table.name.to_owned()).or_default()[place].digest = digest_of(bytes);
        let part = &self.parts(table)[place];
        if self.is_whole(table, part) { Ok(()) } else { self.put(&self.path(table, part), bytes) }
    }

    /// Not synced: a file that a crash cuts short is made again.
    fn put(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let mut draft = tempfile::NamedTempFile::new_in(&self.folder).map_err(Error::io("write", path))?;
        draft.write_all(bytes).map_err(Error::io("write", path))?;
        draft.persist(path).map(drop).map_err(Error::io("write", path))
    }

    /// Removes what is no longer current, unless somebody may be reading it: the next writer will. Only a writer may call it.
    fn sweep(&self) -> io::Result<()> {
        let tables = Table::all().into_iter();
        let current: Vec<PathBuf> = tables.flat_map(|table| self.paths(table)).collect();
        let is_alone = self.reading.try_lock().is_ok();
        for entry in fs::read_dir(&self.folder)?.flatten() {
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            let last_used = || fs::metadata(path.join(".reading")).ok()?.modified().ok()?.elapsed().ok();
            if name.starts_with(OWN) && last_used().is_some_and(|ago| ago > OWN_KEPT_FOR) {
                let _ = fs::remove_dir_all(path);
            } else if is_alone && (name.ends_with(".parquet") || name.starts_with(".tmp")) && !current.contains(&path) {
                let _ = fs::remove_file(path);
            }
        }
        self.reading.lock_shared()
    }

    pub fn parts(&self, table: &Table) -> &[Part] {
        self.index.get(table.name).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn path(&self, table: &Table, Part { month, digest, .. }: &Part) -> PathBuf {
        let month = month.map(|month| format!("{month}-")).unwrap_or_default();
        self.folder.join(format!("{}-{month}{digest}.parquet", table.name))
    }

    pub(crate) fn paths(&self, table: &Table) -> Vec<PathBuf> {
        self.parts(table).iter().map(|part| self.path(table, part)).collect()
    }

    /// Where the parts that were last sent to BigQuery are noted.
    pub(crate) fn sent_note(&self, table: &Table) -> PathBuf {
        self.folder.join(format!("{}-sent.json", table.name))
    }
}

type Stale = BTreeMap<Option<Month>, Vec<(&'static Table, usize)>>;

fn parquet(table: &'static Table, month: Option<Month>, batches: Vec<Columns>) -> PolarsResult<Vec<u8>> {
    let (mut frame, mut bytes) = (frame_of(table, batches)?, Vec::new());
    if let Some(Month(number)) = month {
        frame.with_column(Column::new_scalar(
            PARTITION_COLUMN.into(),
            Scalar::from(i64::from(number)),
            frame.height(),
        ))?;
    }
    let mut writer = parquet_writer(&mut bytes, &frame)?;
    writer.write_batch(&frame)?;
    writer.finish()?;
    drop(writer);
    Ok(bytes)
}
