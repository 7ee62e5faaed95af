-- In the same three ranges as days.sql.
SELECT day, adjustment, change, imported
FROM corrections
WHERE day BETWEEN ? AND ? OR day BETWEEN ? AND ? OR day BETWEEN ? AND ?
ORDER BY number
