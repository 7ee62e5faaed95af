-- Of load ?1, or of all. What format 1 had is no file that anybody loaded.
SELECT load, at, actor, via, reason, file, path, kind, sha256, rows, set_aside, can_undo, dates, placement, undone_at, undone_by,
       undo_reason
FROM load_files
JOIN loads ON loads.id = load
JOIN files ON files.id = file
WHERE load BETWEEN coalesce(?1, 0) AND coalesce(?1, 1 << 62) AND kind != 'format_1'
ORDER BY load, number
