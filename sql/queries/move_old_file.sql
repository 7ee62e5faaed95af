-- File ?1 of format 1, whose kind only audit entry ?2 has. The rows that waited for their person were kept too.
INSERT INTO files (id, sha256, kind, rows, set_aside, other, kept, can_undo, dates, tags, shape)
SELECT
    id, sha256,
    coalesce((
        SELECT file.value ->> 'kind'
        FROM audit, json_each(audit.detail, '$.files') AS file
        WHERE number = ?2 AND file.value ->> 'sha256' = old_files.sha256
    ), ''),
    rows, set_aside, other, rows - set_aside - other + (SELECT count(*) FROM old_unmatched WHERE file = ?1), ?3, ?4, ?5, ?6
FROM old_files
WHERE id = ?1
