-- The last day's calls to a language model, which are limited. Nothing of what was said is kept.
CREATE TABLE model_calls (
    at     INTEGER NOT NULL,  -- seconds since 1970
    person TEXT               -- a person's id, or NULL for the local operator
) STRICT;
