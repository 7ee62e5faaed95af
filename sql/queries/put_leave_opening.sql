-- Changes a row only if the new one comes later and says something else.
INSERT INTO leave_openings
VALUES (?, ?, ?, ?, ?)
ON CONFLICT DO UPDATE
SET (is_days, amount, origin) = (excluded.is_days, excluded.amount, excluded.origin)
WHERE origin < excluded.origin AND (is_days, amount) IS NOT (excluded.is_days, excluded.amount)
