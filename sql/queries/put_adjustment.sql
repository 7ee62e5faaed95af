-- Changes a row only if the new one comes later and says something else.
INSERT INTO adjustments
VALUES (?, ?, ?, ?, ?, ?, ?, ?)
ON CONFLICT DO UPDATE
SET (origin, slot, proposed, reason, status) = (excluded.origin, excluded.slot, excluded.proposed, excluded.reason, excluded.status)
WHERE origin < excluded.origin
    AND (slot, proposed, reason, status) IS NOT (excluded.slot, excluded.proposed, excluded.reason, excluded.status)
