-- From format 1 to 2.
--
-- In `timesheets` and `unmatched`, a reading's end may also be -2 or -3: a punch that its table marks as in, or as out.
-- In `closed_days`, the figures gain a last one: the night minutes whose hour was not reduced.
-- A line of their `explanation` is now a message with its values, as JSON. A line of words is shown as it is.

-- The version of the rules that the totals were worked out under, and that each period was closed under.
ALTER TABLE store ADD COLUMN rules_version INTEGER;
UPDATE store SET rules_version = 1 WHERE rules IS NOT NULL;
ALTER TABLE closings ADD COLUMN rules_version INTEGER NOT NULL DEFAULT 1;

-- Whether the hour bank was paid out on that day, as the person had left.
ALTER TABLE closed_days ADD COLUMN bank_pays_out INTEGER NOT NULL DEFAULT FALSE;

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
    origin  INTEGER NOT NULL,
    PRIMARY KEY (person, date, is_days)
) STRICT, WITHOUT ROWID;

INSERT INTO leave_openings_2 SELECT * FROM leave_openings;
DROP TABLE leave_openings;
ALTER TABLE leave_openings_2 RENAME TO leave_openings;
