-- Changes a row only if the new one comes later and says something else.
INSERT INTO leave_openings
VALUES (?, ?, ?, ?, ?)
ON CONFLICT DO UPDATE
SET (amount, origin) = (excluded.amount, excluded.origin)
WHERE origin < excluded.origin AND amount != excluded.amount
