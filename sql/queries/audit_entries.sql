-- Newest first: from ?1 to before ?2, of kind ?3, and by or about person ?4, where those are given.
SELECT *
FROM audit
WHERE at >= ?1 AND at < ?2 AND (?3 IS NULL OR kind = ?3) AND (?4 IS NULL OR ?4 IN (actor, subject))
ORDER BY number DESC
