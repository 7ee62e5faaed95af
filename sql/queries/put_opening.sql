-- Changes a row only if the new one comes later and says something else.
INSERT INTO openings
VALUES (?, ?, coalesce(?, ''), ?, ?)
ON CONFLICT DO UPDATE
SET (minutes, origin) = (excluded.minutes, excluded.origin)
WHERE origin < excluded.origin AND minutes != excluded.minutes
