-- Changes a row only if the new one comes later and says something else, and Ponto has not decided it.
INSERT INTO adjustments (id, origin, person, date, change, reason, status)
VALUES (?, ?, ?, ?, ?, ?, ?)
ON CONFLICT DO UPDATE
SET (origin, change, reason, status) = (excluded.origin, excluded.change, excluded.reason, excluded.status)
WHERE justification IS NULL
    AND origin < excluded.origin
    AND (change, reason, status) IS NOT (excluded.change, excluded.reason, excluded.status)
