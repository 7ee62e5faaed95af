-- Three ranges of keys: the end of the month before, the month, and the start of the next.
SELECT day, adjustment, change, imported
FROM corrections
WHERE day BETWEEN ? AND ? OR day BETWEEN ? AND ? OR day BETWEEN ? AND ?
ORDER BY number
