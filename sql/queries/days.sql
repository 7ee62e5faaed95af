-- Three ranges of keys: the end of the month before, the month, and the start of the next.
SELECT * FROM days WHERE key BETWEEN ? AND ?
UNION ALL
SELECT * FROM days WHERE key BETWEEN ? AND ?
UNION ALL
SELECT * FROM days WHERE key BETWEEN ? AND ?
