-- Dates are YYYY-MM-DD and durations are minutes. An `origin` is a file's id times 2^32, plus a line in that file.

-- One row.
CREATE TABLE store (
    id           TEXT NOT NULL,  -- tells this store's BigQuery table from another's
    synthetic    TEXT,           -- the generator's options as JSON, or NULL for a company's own data
    rules        TEXT,           -- the rules that the totals were worked out under, as JSON
    had_settings INTEGER,        -- there was a ponto.toml when they were set
    revision     TEXT NOT NULL   -- a digest of agregados_mensais, to tell whether a warehouse is behind
) STRICT;

-- One row for each distinct content, numbered in the order of first loading.
CREATE TABLE files (
    id        INTEGER PRIMARY KEY,
    sha256    TEXT NOT NULL UNIQUE,
    path      TEXT NOT NULL,
    rows      INTEGER NOT NULL DEFAULT 0,
    set_aside INTEGER NOT NULL DEFAULT 0,
    other     INTEGER NOT NULL DEFAULT 0  -- a clock's records that are no punches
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
    contract   TEXT,
    weekly     INTEGER,
    city       TEXT,
    PRIMARY KEY (person, since)
) STRICT, WITHOUT ROWID;

CREATE TABLE leaves (
    person    INTEGER NOT NULL REFERENCES people,
    first_day TEXT NOT NULL,
    kind      TEXT NOT NULL,
    last_day  TEXT NOT NULL,
    country   TEXT,
    origin    INTEGER NOT NULL,
    half      INTEGER NOT NULL,  -- 0 for whole days, 1 for the first half of one, 2 for the last
    request   INTEGER NOT NULL,  -- the approved request that it is, or 0 for a file's row
    PRIMARY KEY (person, first_day, kind, request)
) STRICT, WITHOUT ROWID;

-- The hour bank's balance at the start of a date. Rows of one date are its parts.
CREATE TABLE openings (
    person  INTEGER NOT NULL REFERENCES people,
    date    TEXT NOT NULL,
    expires TEXT NOT NULL,  -- empty where the file gives none
    minutes INTEGER NOT NULL,
    origin  INTEGER NOT NULL,
    PRIMARY KEY (person, date, expires)
) STRICT, WITHOUT ROWID;

-- One row for each person and calendar month that a file has: SQLite's cost is mostly by the row, and a month is what is
-- read and measured together. The key's digits are month and person, 202606 0000009, so a new day's load touches only its
-- own month's pages. A day's key, in other tables, has two more: 202606 0000009 24.
-- Figures are not kept. They are worked out on reading, so a change of schedule moves no punch.
--
-- `days` packs each date in turn. Numbers are big-endian, and times are seconds since midnight.
--   1 byte    the day of the month
--   8         the origin of the punches, or 0
--   1 and 4   how many punches and how many readings follow
--   3 each    the punches, from a row for the day: the time (signed) times 8, plus the slot (1 to 4), or 0 for none, or 5
--             for the start of an interval
--   11 each   the readings, from clocks and tables: the time (3), an interval's end (3, or -1), the offset from UTC in
--             minutes (2, or -32768), and the file's id (3)
CREATE TABLE timesheets (
    key  INTEGER PRIMARY KEY,
    days BLOB NOT NULL
) STRICT;

-- Readings that match nobody, or several people. They move to `timesheets` once one person matches.
CREATE TABLE unmatched (
    names    TEXT NOT NULL,     -- what the file calls the person, a tab between its columns
    is_badge INTEGER NOT NULL,  -- it is a number on a clock, never an id or a name
    date     TEXT NOT NULL,
    reading  BLOB NOT NULL,     -- as in `timesheets`, without the file
    file     INTEGER NOT NULL,
    PRIMARY KEY (names, is_badge, date, reading)
) STRICT, WITHOUT ROWID;

-- The payroll periods that are closed, each named for the month in which it ends.
CREATE TABLE closings (
    month     TEXT PRIMARY KEY,  -- YYYY-MM
    first_day TEXT NOT NULL,
    last_day  TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- What each day of those periods came to when it was closed. Someone with no rows had no data.
CREATE TABLE closed_days (
    key         INTEGER PRIMARY KEY,  -- a day's
    team        TEXT NOT NULL,
    situation   TEXT NOT NULL,
    punches     BLOB NOT NULL,  -- those that count, packed as in `timesheets`
    imported    BLOB NOT NULL,
    figures     BLOB NOT NULL,  -- two bytes each: late, overtime, worked, scheduled, owed, incomplete, holiday overtime,
                                -- night, missing break, missing rest, over the cap, excused; zeros at the end are left out
    explanation TEXT NOT NULL,  -- a line for each figure
    conflict    INTEGER NOT NULL,
    bank_months   INTEGER,      -- the hour bank's terms, or NULL
    bank_factor   INTEGER,      -- in hundredths
    bank_cap      INTEGER,
    bank_absences INTEGER
) STRICT;

-- What each of those periods did to each person's hour bank.
CREATE TABLE closed_banks (
    month    TEXT NOT NULL REFERENCES closings ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    person   INTEGER NOT NULL,
    starting INTEGER NOT NULL,
    reset    INTEGER NOT NULL,
    credited INTEGER NOT NULL,
    debited  INTEGER NOT NULL,
    expired  INTEGER NOT NULL,
    to_pay   INTEGER NOT NULL,
    ending   INTEGER NOT NULL,
    PRIMARY KEY (month, person)
) STRICT, WITHOUT ROWID;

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

-- A `change` is a number times 4, plus its kind: 0 adds and 1 disregards a punch, packed as in `timesheets`; 2 excuses the
-- hours from minute (number / 1440) to minute (number % 1440); 3 withdraws the day's excuses.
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
    day        INTEGER NOT NULL,  -- a day's key
    adjustment INTEGER NOT NULL UNIQUE REFERENCES adjustments,
    change     INTEGER NOT NULL,
    imported   BLOB NOT NULL      -- the day's imported punches at the time, to tell whether a later file changed them
) STRICT;

CREATE INDEX corrections_by_day ON corrections (day);

-- The leave balance at the start of a date.
CREATE TABLE leave_openings (
    person  INTEGER NOT NULL REFERENCES people,
    date    TEXT NOT NULL,
    is_days INTEGER NOT NULL,
    amount  INTEGER NOT NULL,  -- minutes, or days
    origin  INTEGER NOT NULL,
    PRIMARY KEY (person, date)
) STRICT, WITHOUT ROWID;

CREATE TABLE fares (
    id          TEXT PRIMARY KEY,
    source      TEXT NOT NULL,
    destination TEXT NOT NULL,
    cents       INTEGER NOT NULL,
    carrier     TEXT,
    date        TEXT,  -- NULL for any
    origin      INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Requests for leave, trips and the like.
CREATE TABLE requests (
    id         INTEGER PRIMARY KEY,
    person     INTEGER NOT NULL REFERENCES people,
    requester  INTEGER REFERENCES people,
    opened_on  TEXT NOT NULL,
    status     TEXT NOT NULL,
    details    TEXT NOT NULL,  -- JSON: tipo and its other fields, as the tools give them
    reason     TEXT NOT NULL,
    held_until TEXT            -- in UTC, for a trip's fare
) STRICT;

CREATE TABLE request_steps (
    number     INTEGER PRIMARY KEY,
    request    INTEGER NOT NULL REFERENCES requests ON DELETE CASCADE,
    at         TEXT NOT NULL,  -- in UTC
    actor      TEXT,           -- a person's id, or NULL for the local operator
    status     TEXT NOT NULL,
    note       TEXT NOT NULL,
    exceptions TEXT NOT NULL   -- the failed checks that it passed, with spaces between
) STRICT;

CREATE INDEX steps_by_request ON request_steps (request);

-- Writes that wait for `ponto confirm`. A number is never used twice.
CREATE TABLE pending_actions (
    number   INTEGER PRIMARY KEY AUTOINCREMENT,
    expires  INTEGER NOT NULL,  -- seconds since 1970
    proposal TEXT NOT NULL      -- JSON
) STRICT;

-- Policy documents, each known by its file's name.
CREATE TABLE documents (
    name   TEXT PRIMARY KEY,
    title  TEXT NOT NULL,
    sha256 TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- One row for each section, or several for a long one. A document's ids are in its order.
CREATE TABLE passages (
    id       INTEGER PRIMARY KEY,
    document TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
    headings TEXT NOT NULL,  -- outermost first, one to a line
    page     INTEGER,
    text     TEXT NOT NULL,
    digest   TEXT NOT NULL   -- of all that its vectors are made from
) STRICT;

CREATE INDEX passages_by_document ON passages (document);

-- Each passage's stems, under its id. Ponto makes them, as SQLite knows no Portuguese.
CREATE VIRTUAL TABLE passage_terms USING fts5 (title, headings, text, tokenize = 'ascii');

CREATE TRIGGER passage_removed AFTER DELETE ON passages BEGIN
    DELETE FROM passage_terms WHERE rowid = old.id;
END;

-- By digest, so that a new version of a document needs vectors only for the passages that changed.
CREATE TABLE vectors (
    model   TEXT NOT NULL,
    digest  TEXT NOT NULL,
    vectors BLOB NOT NULL,  -- one after another, of little-endian 32-bit floats
    PRIMARY KEY (model, digest)
) STRICT;

-- What signs a person in to the server. A revoked one is kept, so that a server which once had tokens never opens to all.
CREATE TABLE tokens (
    id      INTEGER PRIMARY KEY,
    sha256  TEXT NOT NULL UNIQUE,
    person  TEXT NOT NULL,  -- a person's id
    issued  TEXT NOT NULL,  -- UTC
    revoked TEXT
) STRICT;
