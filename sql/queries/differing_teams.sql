-- The teams whose totals for a month are not the sums of their people's. ?1 is the month as YYYYMM, and ?2 as YYYY-MM.
SELECT team FROM (
    SELECT team, sum(late) AS late, sum(overtime) AS overtime, sum(incomplete) AS incomplete, count(*) AS people
    FROM person_months WHERE month = ?1 GROUP BY team
    UNION ALL
    SELECT equipe, total_atraso_minutos, total_hora_extra_minutos, batidas_incompletas, colaboradores
    FROM agregados_mensais WHERE mes = ?2
)
GROUP BY team, late, overtime, incomplete, people
HAVING count(*) <> 2
