-- Changes a row only if the new one comes later and says something else.
INSERT INTO postings
VALUES (?, coalesce(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
ON CONFLICT DO UPDATE
SET (origin, name, team, title, manager_id, email, cpf, pis, badge, schedule, hired_on, left_on) = (
    excluded.origin, excluded.name, excluded.team, excluded.title, excluded.manager_id, excluded.email, excluded.cpf,
    excluded.pis, excluded.badge, excluded.schedule, excluded.hired_on, excluded.left_on
)
WHERE origin < excluded.origin AND (name, team, title, manager_id, email, cpf, pis, badge, schedule, hired_on, left_on) IS NOT (
    excluded.name, excluded.team, excluded.title, excluded.manager_id, excluded.email, excluded.cpf,
    excluded.pis, excluded.badge, excluded.schedule, excluded.hired_on, excluded.left_on
)
