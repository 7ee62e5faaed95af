-- Changes a row only if the new one comes later and says something else.
INSERT INTO fares
VALUES (?, ?, ?, ?, ?, ?, ?)
ON CONFLICT DO UPDATE
SET (source, destination, cents, carrier, date, origin)
  = (excluded.source, excluded.destination, excluded.cents, excluded.carrier, excluded.date, excluded.origin)
WHERE origin < excluded.origin AND (source, destination, cents, carrier, date)
  IS NOT (excluded.source, excluded.destination, excluded.cents, excluded.carrier, excluded.date)
