-- The periods of the files that have person ?1 in them; or of all files, for someone who is in none.
WITH own AS (
    SELECT id FROM files WHERE EXISTS (SELECT 1 FROM file_people WHERE file = id AND person = ?1)
)
SELECT first_day, last_day
FROM files
WHERE first_day IS NOT NULL AND (id IN own OR NOT EXISTS (SELECT 1 FROM own))
