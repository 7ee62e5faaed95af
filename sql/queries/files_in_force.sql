-- In the order of loading. A file that several loads have comes once for each.
SELECT file, load, statement, sha256, kind, rows, set_aside, other, kept, decisions, dates, placement, tags, facts IS NOT NULL, path, layout
FROM load_files
JOIN loads ON loads.id = load
JOIN files ON files.id = file
WHERE undone_at IS NULL
ORDER BY number
