-- Changes a row only while it is pending, and if the new one comes later and says something else.
INSERT INTO adjustments (id, origin, person, date, change, reason, status)
VALUES (?, ?, ?, ?, ?, ?, ?)
ON CONFLICT DO UPDATE
SET (origin, change, reason, status) = (excluded.origin, excluded.change, excluded.reason, excluded.status)
WHERE status = 'pendente'
    AND origin < excluded.origin
    AND (change, reason, status) IS NOT (excluded.change, excluded.reason, excluded.status)
