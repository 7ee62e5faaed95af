-- The periods from ?2 to ?3 in which a punch of person ?1 would have been loaded.
WITH own AS MATERIALIZED (
    SELECT * FROM file_periods AS period WHERE EXISTS (SELECT 1 FROM file_people WHERE file = period.file AND person = ?1)
)
SELECT first_day, last_day
FROM file_periods AS period
WHERE first_day <= ?3 AND last_day >= ?2 AND CASE
    -- Someone who is in no file is expected in all of them.
    WHEN file IN (SELECT file FROM own) OR NOT EXISTS (SELECT 1 FROM own) THEN TRUE
    WHEN EXISTS (SELECT 1 FROM own WHERE first_day <= period.first_day AND last_day >= period.last_day) THEN FALSE
    -- A daily export leaves out whoever was absent. It is theirs too if it lies between two of their own files, and has
    -- people in common with the earlier one.
    WHEN last_day < (SELECT max(first_day) FROM own) THEN EXISTS (
        SELECT 1
        FROM file_people AS theirs
        JOIN file_people AS others ON others.file = period.file AND others.person = theirs.person
        WHERE theirs.file = (SELECT file FROM own WHERE last_day < period.first_day ORDER BY last_day DESC LIMIT 1)
    )
END
