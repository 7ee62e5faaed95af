-- Each file of format 1, with the first audit entry that names it since the store was last cleared.
WITH named AS MATERIALIZED (
    SELECT file.value ->> 'sha256' AS sha256, min(number) AS number
    FROM audit, json_each(audit.detail, '$.files') AS file
    WHERE kind = 'carga' AND number >= (SELECT coalesce(max(number), 0) FROM audit WHERE kind = 'carga' AND detail ->> 'backup' IS NOT NULL)
    GROUP BY 1
)
SELECT id, number FROM old_files LEFT JOIN named USING (sha256) ORDER BY id
