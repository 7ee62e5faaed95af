-- From format 1 to 2. `upgrade.rs` then moves the rows of the tables named `old_…`, and drops them.
--
-- What files and people have said is kept for good: `loads`, `files`, `tags` and `punches`. The tables of staff, leave, rosters, balances,
-- fares and files' corrections, `claims` and the totals are derived: they hold what the loads in force give, in order.
-- `packing/` describes each BLOB. A key is a month, as YYYYMM, times 2^32, plus a tag's or a person's key.

-- The version of the rules that the totals were worked out under, and that each period was closed under.
ALTER TABLE store ADD COLUMN rules_version INTEGER;
UPDATE store SET rules_version = 1 WHERE rules IS NOT NULL;
ALTER TABLE closings ADD COLUMN rules_version INTEGER NOT NULL DEFAULT 1;

-- Each is a new random number whenever its tables change, so that readers can share what they have read of them.
ALTER TABLE store ADD COLUMN people_edition INTEGER;
ALTER TABLE store ADD COLUMN claims_edition INTEGER;
ALTER TABLE store ADD COLUMN files_edition INTEGER;
UPDATE store SET people_edition = random(), claims_edition = random(), files_edition = random();

ALTER TABLE files RENAME TO old_files;
ALTER TABLE file_periods RENAME TO old_file_periods;
ALTER TABLE file_people RENAME TO old_file_people;
ALTER TABLE timesheets RENAME TO old_timesheets;
ALTER TABLE superseded_days RENAME TO old_superseded_days;
ALTER TABLE unmatched RENAME TO old_unmatched;
ALTER TABLE closed_days RENAME TO old_closed_days;

-- One run of `etl`, or one change made with no file. A number is never used twice.
CREATE TABLE loads (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    at        TEXT,  -- in UTC; NULL where format 1 did not say
    actor     TEXT,  -- a person's id, or NULL for the local operator
    via       TEXT,
    reason    TEXT,
    statement TEXT NOT NULL DEFAULT '{}'  -- JSON: the source and the dates that were stated for its files
) STRICT;

-- A content, as it was read. One that is read again and gives more rows has a second row, which counts in the first one's place.
-- A change made with no file has a row too.
CREATE TABLE files (
    id        INTEGER PRIMARY KEY,
    sha256    TEXT,
    kind      TEXT NOT NULL,
    rows      INTEGER NOT NULL DEFAULT 0,
    set_aside INTEGER NOT NULL DEFAULT 0,
    other     INTEGER NOT NULL DEFAULT 0,  -- a clock's records that are no punches
    kept      INTEGER NOT NULL DEFAULT 0,  -- the rows that were stored, with those that wait for their person
    can_undo  INTEGER NOT NULL DEFAULT TRUE,
    decisions TEXT NOT NULL DEFAULT '[]',  -- JSON: about badges and sources
    dates     TEXT NOT NULL DEFAULT '[]',  -- JSON: those on which it has punches
    placement TEXT,                        -- JSON, derived: its source, and the dates that it covers
    layout    TEXT NOT NULL DEFAULT 'null',  -- JSON: how it was read, where its successors cannot tell by themselves
    tags      BLOB NOT NULL DEFAULT x'',   -- a bit for each tag that it has
    shape     TEXT,                        -- JSON, for a file of punches
    facts     BLOB                         -- JSON in gzip, for any other
) STRICT;

-- A file is in force while any of its rows here is not undone, in the place of the first of those.
CREATE TABLE load_files (
    number      INTEGER PRIMARY KEY,
    load        INTEGER NOT NULL REFERENCES loads,
    file        INTEGER NOT NULL REFERENCES files,
    path        TEXT NOT NULL,
    undone_at   TEXT,
    undone_by   TEXT,
    undo_reason TEXT
) STRICT;

CREATE INDEX files_by_load ON load_files (load);

-- What files call people: an id, a badge, or a table's cells. The keys run from 0, with none left out.
CREATE TABLE tags (
    key  INTEGER PRIMARY KEY,
    kind INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;

-- One row for each tag and calendar month, with what every file has for them. SQLite's cost is mostly by the row, and with the
-- month first in the key a new day's load touches only its own month's pages.
CREATE TABLE punches (
    key   INTEGER PRIMARY KEY,
    parts BLOB NOT NULL
) STRICT;

-- Whose a tag's punches are, from one minute until another. Minutes count from the start of the calendar.
CREATE TABLE claims (
    tag    INTEGER NOT NULL,
    since  INTEGER NOT NULL,
    until  INTEGER NOT NULL,
    person INTEGER,  -- NULL where they were dismissed
    PRIMARY KEY (tag, since)
) STRICT, WITHOUT ROWID;

-- What each person's days came to when a period was closed, under the month that names it. Someone with no row had no data.
CREATE TABLE closed_periods (
    key          INTEGER PRIMARY KEY,
    days         BLOB NOT NULL,
    particulars  BLOB NOT NULL,
    explanations BLOB NOT NULL,
    site         TEXT NOT NULL  -- the one that it was closed with; empty for none
) STRICT;

-- A period that is closed only for some sites is closed for just the people who have a row in `closed_periods`.
ALTER TABLE closings ADD COLUMN is_for_all INTEGER NOT NULL DEFAULT TRUE;

-- The sum of its figures, which a change to any one of them no longer matches.
ALTER TABLE closed_banks ADD COLUMN checksum INTEGER;
UPDATE closed_banks SET checksum = starting + reset + credited + debited + expired + to_pay + ending;

ALTER TABLE postings ADD COLUMN site TEXT;
ALTER TABLE postings ADD COLUMN agreement TEXT;

-- A change may move any day from its month on. So a month's edition is that of the latest row up to it, and copies of the month
-- are made again when that differs. Months count from January of year 0.
CREATE TABLE month_editions (
    month   INTEGER PRIMARY KEY,
    edition INTEGER NOT NULL
) STRICT;

-- Their stems are made again at the first search.
ALTER TABLE passages ADD COLUMN has_old_terms INTEGER NOT NULL DEFAULT TRUE;
CREATE INDEX passages_with_old_terms ON passages (id) WHERE has_old_terms;

CREATE INDEX requests_by_person ON requests (person);

CREATE TABLE rosters (
    person INTEGER PRIMARY KEY REFERENCES people,
    days   BLOB NOT NULL
) STRICT;

-- What a month leaves to the next, on each of a person's rows for it: their last punch, and their hour bank.
ALTER TABLE person_months ADD COLUMN last_day INTEGER;
ALTER TABLE person_months ADD COLUMN last_file INTEGER;
ALTER TABLE person_months ADD COLUMN bank BLOB;

-- Someone with no staff row is not on the staff: their other rows wait for one. Someone who is withdrawn keeps their last ones.
ALTER TABLE people ADD COLUMN is_withdrawn INTEGER NOT NULL DEFAULT FALSE;

ALTER TABLE leaves DROP COLUMN origin;
ALTER TABLE leaves ADD COLUMN sold INTEGER NOT NULL DEFAULT 0;  -- days
ALTER TABLE openings DROP COLUMN origin;
ALTER TABLE fares DROP COLUMN origin;
ALTER TABLE adjustments DROP COLUMN origin;

-- When a correction was asked for and decided in Ponto, in UTC, and by whom: a person's id, or NULL for the local operator.
ALTER TABLE adjustments ADD COLUMN asked_at TEXT;
ALTER TABLE adjustments ADD COLUMN decided_at TEXT;
ALTER TABLE adjustments ADD COLUMN decider TEXT;
CREATE INDEX adjustments_by_person ON adjustments (person, date);

UPDATE adjustments SET asked_at = entry.at
FROM (SELECT detail ->> 'ajuste_id' AS id, max(at) AS at FROM audit WHERE kind = 'solicitacao' AND json_valid(detail) GROUP BY 1) AS entry
WHERE adjustments.id = entry.id;

UPDATE adjustments SET decided_at = entry.at, decider = entry.actor
FROM (
    SELECT detail ->> 'ajuste_id' AS id, max(at) AS at, actor FROM audit WHERE kind IN ('aprovacao', 'rejeicao') AND json_valid(detail) GROUP BY 1
) AS entry
WHERE adjustments.id = entry.id AND justification IS NOT NULL;

-- A person has seen their timesheet of a closed period. Reopening it takes that back.
CREATE TABLE acknowledgements (
    key INTEGER PRIMARY KEY,
    at  TEXT NOT NULL  -- in UTC
) STRICT;

-- A demissao with no vigencia reached only a person's first row. It holds for the rows that began before it too, unless they
-- have worked since.
UPDATE postings SET left_on = first.left_on
FROM (SELECT person, left_on FROM postings WHERE since = '') AS first
WHERE postings.person = first.person AND postings.left_on IS NULL AND postings.since <= first.left_on
    AND first.person NOT IN (SELECT person FROM person_months WHERE month > strftime('%Y%m', first.left_on) + 0);

-- `had_settings` now says that ponto.toml had something in it. Under the default rules it may have been empty, and the first
-- use sets this again if it is not.
UPDATE store SET had_settings = FALSE
WHERE rules = '{"timezone":null,"holidays":[],"terms":{"rules":"simple","lateness_tolerance":10,"punch_tolerance":5,'
    || '"daily_tolerance":10,"rest_between_days":660,"short_break":15,"short_break_after":240,"long_break":60,'
    || '"long_break_after":360,"night_starts":79200,"night_ends":18000,"overtime_cap":120,"weekly_hours":44,"bank_months":6,'
    || '"bank_factor":100,"bank_cap":null,"bank_absences":true},"changes":{},"schedules":{}}';

-- The leave balance at the start of a date, which may be known in both units.
CREATE TABLE leave_openings_2 (
    person  INTEGER NOT NULL REFERENCES people,
    date    TEXT NOT NULL,
    is_days INTEGER NOT NULL,
    amount  INTEGER NOT NULL,  -- minutes, or days
    PRIMARY KEY (person, date, is_days)
) STRICT, WITHOUT ROWID;

INSERT INTO leave_openings_2 SELECT person, date, is_days, amount FROM leave_openings;
DROP TABLE leave_openings;
ALTER TABLE leave_openings_2 RENAME TO leave_openings;
