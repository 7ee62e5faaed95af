-- Dates are YYYY-MM-DD and durations are minutes. An `origin` is a file's id times 2^32, plus a line in that file.

-- One row.
CREATE TABLE store (
    id        TEXT NOT NULL,  -- tells this store's BigQuery table from another's
    synthetic TEXT,           -- the generator's options as JSON, or NULL for a company's own data
    rules     TEXT,           -- the rules that the figures were worked out under, as JSON
    revision  TEXT NOT NULL   -- a digest of agregados_mensais, to tell whether a warehouse is behind
) STRICT;

-- One row for each distinct content, numbered in the order of first loading.
CREATE TABLE files (
    id        INTEGER PRIMARY KEY,
    sha256    TEXT NOT NULL UNIQUE,
    path      TEXT NOT NULL,
    rows      INTEGER NOT NULL DEFAULT 0,
    set_aside INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The dates that a file of punches covers. A gap of half a year splits them, as a stray date must not stretch a period.
CREATE TABLE file_periods (
    file      INTEGER NOT NULL,
    first_day TEXT NOT NULL,
    last_day  TEXT NOT NULL,
    PRIMARY KEY (file, first_day)
) STRICT, WITHOUT ROWID;

-- Who has a row in each file of punches. A day with no punch is an absence only in a period collected for that person.
CREATE TABLE file_people (
    file   INTEGER NOT NULL,
    person INTEGER NOT NULL,
    PRIMARY KEY (file, person)
) STRICT, WITHOUT ROWID;

CREATE TABLE people (
    key INTEGER PRIMARY KEY CHECK (key < 10000000),
    id  TEXT NOT NULL UNIQUE
) STRICT;

-- One row for each person and date from which it holds.
CREATE TABLE postings (
    person     INTEGER NOT NULL REFERENCES people,
    since      TEXT NOT NULL,  -- empty for a row that holds from the start
    name       TEXT NOT NULL,
    team       TEXT NOT NULL,
    title      TEXT,
    manager_id TEXT,
    email      TEXT,
    cpf        TEXT,
    pis        TEXT,
    badge      TEXT,
    schedule   TEXT NOT NULL,
    hired_on   TEXT,
    left_on    TEXT,
    PRIMARY KEY (person, since)
) STRICT, WITHOUT ROWID;

CREATE TABLE leaves (
    person    INTEGER NOT NULL REFERENCES people,
    first_day TEXT NOT NULL,
    kind      TEXT NOT NULL,
    last_day  TEXT NOT NULL,
    country   TEXT,
    origin    INTEGER NOT NULL,
    PRIMARY KEY (person, first_day, kind)
) STRICT, WITHOUT ROWID;

-- One row for each person and date that a file has. The key's digits are month, person and day: 202606 0000009 24.
-- So a person's month is one range, and a new day's load touches only its own month's pages.
-- Punches and figures are packed, as every column slows a large load. For the same reason there is no NOT NULL: a
-- constraint that can fail makes SQLite journal each statement.
CREATE TABLE days (
    key     INTEGER PRIMARY KEY,
    origin  INTEGER,
    punches BLOB,  -- three bytes each, big-endian: seconds since midnight times 8, plus the slot (1 to 4, or 0)
    figures BLOB   -- two bytes each, big-endian: late, overtime, worked, scheduled, owed, incomplete, holiday overtime,
                   -- night, missing break, missing rest; zeros at the end are left out
) STRICT;

-- The versions of a day that later rows have superseded.
CREATE TABLE superseded_days (
    key     INTEGER NOT NULL,
    origin  INTEGER NOT NULL,
    punches BLOB NOT NULL,
    PRIMARY KEY (key, origin)
) STRICT, WITHOUT ROWID;

-- One row for each month, person and team in which that person has a punch.
CREATE TABLE person_months (
    month      INTEGER NOT NULL,  -- YYYYMM
    person     INTEGER NOT NULL,
    team       TEXT NOT NULL,
    late       INTEGER NOT NULL,
    overtime   INTEGER NOT NULL,
    incomplete INTEGER NOT NULL,
    PRIMARY KEY (month, person, team)
) STRICT, WITHOUT ROWID;

-- What the warehouses are given.
CREATE TABLE agregados_mensais (
    equipe                   TEXT NOT NULL,
    mes                      TEXT NOT NULL,
    total_atraso_minutos     INTEGER NOT NULL,
    total_hora_extra_minutos INTEGER NOT NULL,
    batidas_incompletas      INTEGER NOT NULL,
    colaboradores            INTEGER NOT NULL,
    PRIMARY KEY (equipe, mes)
) STRICT, WITHOUT ROWID;

-- A `change` is a punch, packed as in `days`, times 2; plus 1 to disregard it, where 0 adds it.
CREATE TABLE adjustments (
    id            INTEGER PRIMARY KEY,
    origin        INTEGER,  -- NULL for a request made in Ponto
    person        INTEGER NOT NULL REFERENCES people,
    date          TEXT NOT NULL,
    change        INTEGER NOT NULL,
    reason        TEXT NOT NULL,
    status        TEXT NOT NULL,
    requester     INTEGER REFERENCES people,
    justification TEXT      -- NULL unless it was decided in Ponto
) STRICT;

CREATE INDEX pending_adjustments ON adjustments (id) WHERE status = 'pendente';

-- The requests that Ponto approved, in the order in which they apply to their day.
CREATE TABLE corrections (
    number     INTEGER PRIMARY KEY,
    day        INTEGER NOT NULL,  -- a key of `days`
    adjustment INTEGER NOT NULL UNIQUE REFERENCES adjustments,
    change     INTEGER NOT NULL,
    imported   BLOB NOT NULL      -- the day's imported punches at the time, to tell whether a later file changed them
) STRICT;

CREATE INDEX corrections_by_day ON corrections (day);

-- Writes that wait for `ponto confirm`. A number is never used twice.
CREATE TABLE pending_actions (
    number   INTEGER PRIMARY KEY AUTOINCREMENT,
    expires  INTEGER NOT NULL,  -- seconds since 1970
    proposal TEXT NOT NULL      -- JSON
) STRICT;
