-- Changes a row only if the new one comes later and says something else.
INSERT INTO leaves
VALUES (?, ?, ?, ?, ?, ?, ?, ?)
ON CONFLICT DO UPDATE
SET (last_day, country, origin) = (excluded.last_day, excluded.country, excluded.origin)
WHERE origin < excluded.origin AND (last_day, country) IS NOT (excluded.last_day, excluded.country)
