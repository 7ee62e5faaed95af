-- All but the audit trail and the policy documents.
DELETE FROM pending_actions;
DELETE FROM corrections;
DELETE FROM adjustments;
DELETE FROM agregados_mensais;
DELETE FROM person_months;
DELETE FROM superseded_days;
DELETE FROM closed_days;
DELETE FROM closings;
DELETE FROM unmatched;
DELETE FROM days;
DELETE FROM openings;
DELETE FROM leaves;
DELETE FROM postings;
DELETE FROM people;
DELETE FROM file_people;
DELETE FROM file_periods;
DELETE FROM files;
