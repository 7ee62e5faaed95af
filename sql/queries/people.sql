SELECT key, id, nullif(since, ''), name, team, title, manager_id, email, cpf, pis, badge, schedule, hired_on, left_on,
       contract, weekly, city, is_withdrawn, site, agreement
FROM people
JOIN postings ON person = key
ORDER BY key, since
