//! Policy documents: their passages, the index of their words, and their vectors.

use rusqlite::{Row, params};

use super::{Reader, Result, Writer};

const PASSAGES: &str = "SELECT id, document, title, headings, page, text, digest \
    FROM passages JOIN documents ON name = document";

pub struct StoredDocument {
    pub name: String,
    pub title: String,
    pub sha256: String,
}

#[derive(Clone)]
pub struct Passage {
    /// Outermost first. There are none before a document's first heading.
    pub headings: Vec<String>,
    pub page: Option<u32>,
    pub text: String,
}

#[derive(Clone)]
pub struct StoredPassage {
    pub id: i64,
    pub document: String,
    pub title: String,
    pub passage: Passage,
    pub digest: String,
}

fn stored(row: &Row) -> rusqlite::Result<StoredPassage> {
    let headings = row.get::<_, String>(3)?.lines().map(str::to_owned).collect();
    let passage = Passage { headings, page: row.get(4)?, text: row.get(5)? };
    Ok(StoredPassage { id: row.get(0)?, document: row.get(1)?, title: row.get(2)?, passage, digest: row.get(6)? })
}

impl Reader<'_> {
    /// In order of name.
    pub fn documents(&self) -> Result<Vec<StoredDocument>> {
        self.rows("SELECT name, title, sha256 FROM documents", [], |row| {
            Ok(StoredDocument { name: row.get(0)?, title: row.get(1)?, sha256: row.get(2)? })
        })
    }

    pub fn passages_of(&self, document: &str) -> Result<Vec<StoredPassage>> {
        self.rows(&format!("{PASSAGES} WHERE document = ? ORDER BY id"), [document], stored)
    }

    pub fn passage(&self, id: i64) -> Result<StoredPassage> {
        Ok(self.connection.prepare_cached(&format!("{PASSAGES} WHERE id = ?"))?.query_row([id], stored)?)
    }

    pub fn passage_count(&self) -> Result<u32> {
        self.value("SELECT count(*) FROM passages", [])
    }

    /// The passages that hold this run of terms, each with how often, as BM25 damps that: one mention in a passage of usual
    /// length is 1. `weights` are those of title, headings and text.
    pub fn passages_with(&self, phrase: &str, weights: [f64; 3]) -> Result<Vec<(i64, f64)>> {
        let sql = "SELECT rowid, -bm25(passage_terms, ?, ?, ?) FROM passage_terms WHERE passage_terms MATCH ?";
        let quoted = format!("\"{}\"", phrase.replace('"', "\"\""));
        let mut found: Vec<(i64, f64)> =
            self.rows(sql, params![weights[0], weights[1], weights[2], quoted], |row| row.try_into())?;
        if !found.is_empty() {
            // FTS5 multiplies it by this, which is next to nothing for a word that half of a few passages have.
            let (all, some) = (f64::from(self.passage_count()?), found.len() as f64);
            let rarity = Some(((all - some + 0.5) / (some + 0.5)).ln()).filter(|it| *it > 0.0).unwrap_or(1e-6);
            found.iter_mut().for_each(|(_, score)| *score /= rarity);
        }
        Ok(found)
    }

    pub fn passages_with_old_terms(&self) -> Result<Vec<StoredPassage>> {
        self.rows(&format!("{PASSAGES} WHERE has_old_terms"), [], stored)
    }

    pub fn passages_without_vectors(&self, model: &str) -> Result<Vec<StoredPassage>> {
        let lacking = "NOT EXISTS (SELECT 1 FROM vectors WHERE model = ? AND vectors.digest = passages.digest)";
        self.rows(&format!("{PASSAGES} WHERE {lacking} ORDER BY id"), [model], stored)
    }

    /// What `measure` makes of each passage's vectors.
    pub fn measure_vectors<T>(&self, model: &str, mut measure: impl FnMut(&[f32]) -> T) -> Result<Vec<(i64, T)>> {
        let mut floats = Vec::new();
        self.rows(
            "SELECT id, vectors FROM passages CROSS JOIN vectors USING (digest) WHERE model = ?",
            [model],
            |row| {
                floats.clear();
                floats.extend(row.get_ref(1)?.as_blob()?.as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes)));
                Ok((row.get(0)?, measure(&floats)))
            },
        )
    }
}

impl Writer<'_> {
    /// Replaces the document of that name, and leaves it with no passages.
    pub fn put_document(&self, StoredDocument { name, title, sha256 }: &StoredDocument) -> Result<()> {
        self.remove_document(name)?;
        self.execute("INSERT INTO documents VALUES (?, ?, ?)", [name, title, sha256]).map(drop)
    }

    /// `terms` are the stems of its title, its headings and its text.
    pub fn add_passage(&self, document: &str, passage: &Passage, digest: &str, terms: [String; 3]) -> Result<()> {
        let row = params![document, passage.headings.join("\n"), passage.page, passage.text, digest];
        self.execute("INSERT INTO passages VALUES (NULL, ?, ?, ?, ?, ?, FALSE)", row)?;
        let sql = "INSERT INTO passage_terms (rowid, title, headings, text) VALUES (last_insert_rowid(), ?, ?, ?)";
        self.execute(sql, terms).map(drop)
    }

    pub fn replace_terms(&self, id: i64, [title, headings, text]: [String; 3]) -> Result<()> {
        let sql = "UPDATE passage_terms SET title = ?, headings = ?, text = ? WHERE rowid = ?";
        self.execute(sql, params![title, headings, text, id])?;
        self.execute("UPDATE passages SET has_old_terms = FALSE WHERE id = ?", [id]).map(drop)
    }

    pub fn remove_document(&self, name: &str) -> Result<()> {
        self.execute("DELETE FROM documents WHERE name = ?", [name]).map(drop)
    }

    pub fn put_vectors(&self, model: &str, digest: &str, vectors: &[f32]) -> Result<()> {
        let bytes: Vec<u8> = vectors.iter().flat_map(|float| float.to_le_bytes()).collect();
        self.execute("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", params![model, digest, bytes]).map(drop)
    }

    pub fn remove_unused_vectors(&self) -> Result<()> {
        self.execute("DELETE FROM vectors WHERE digest NOT IN (SELECT digest FROM passages)", []).map(drop)
    }
}
