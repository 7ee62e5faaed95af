-- The audit trail. The store has one, for what changes it, and the log of queries another.
-- Each hash covers its entry and the hash before. AUTOINCREMENT remembers the last number, so a missing end shows too.
CREATE TABLE audit (
    number       INTEGER PRIMARY KEY AUTOINCREMENT,
    at           TEXT NOT NULL,  -- UTC, to the microsecond
    kind         TEXT NOT NULL,
    actor        TEXT,           -- a person's id, or NULL for the local operator
    via          TEXT NOT NULL,
    subject      TEXT,           -- the id of the person whom it is about
    confirmation TEXT,
    detail       TEXT NOT NULL,  -- JSON
    hash         TEXT NOT NULL
) STRICT;

CREATE TRIGGER audit_is_never_edited BEFORE UPDATE ON audit
BEGIN
    SELECT raise(ABORT, 'the audit trail is append-only');
END;

CREATE TRIGGER audit_is_never_cut BEFORE DELETE ON audit
BEGIN
    SELECT raise(ABORT, 'the audit trail is append-only');
END;
