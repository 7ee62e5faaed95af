-- As agregados_mensais, for the people whose keys are in a JSON array.
SELECT
    team AS equipe,
    printf('%04d-%02d', month / 100, month % 100) AS mes,
    sum(late) AS total_atraso_minutos,
    sum(overtime) AS total_hora_extra_minutos,
    sum(incomplete) AS batidas_incompletas,
    count(*) AS colaboradores
FROM person_months
WHERE month IN (SELECT replace(mes, '-', '') + 0 FROM agregados_mensais) AND person IN (SELECT value FROM json_each(?))
GROUP BY team, month
ORDER BY team, month
