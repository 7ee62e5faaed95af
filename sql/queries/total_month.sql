-- ?1 is the month as YYYYMM, and ?2 as YYYY-MM.
INSERT INTO agregados_mensais
SELECT team, ?2, sum(late), sum(overtime), sum(incomplete), count(*)
FROM person_months
WHERE month = ?1
GROUP BY team
