-- A month and its neighbours. With IN, SQLite would first build a table of the three keys.
SELECT * FROM timesheets WHERE key = ?
UNION ALL
SELECT * FROM timesheets WHERE key = ?
UNION ALL
SELECT * FROM timesheets WHERE key = ?
