## Progress

progress_generating = Generating
progress_loading = Loading
progress_reading = Reading
progress_indexing = Indexing
progress_asking = Asking
progress_evaluating = Evaluating

## A load

load_file = file
load_read = read
load_encoding = encoding
load_loaded = loaded
load_unchanged = unchanged
load_set_aside = set aside
load_not_punches = not punches
load_matched = Punches that had waited for their person, and are now loaded: { $count }.
load_unmatched = Punches that were somebody's and now match nobody: { $count }. If that is because a badge was replaced, give the new one a vigencia, so that the old one keeps its dates.
load_settled_punches = An earlier Ponto loaded punches of these people and did not keep the badge, so those stay with them: { $ids }. If the badge was never theirs, undo those files and load them again, or two people will be paid for them.
load_changed_days = Days that already had data, and whose punches change: { $count }. The audit trail has each under its person.
load_covers = Source { $source } is covered on: { $dates }. On those dates, a working day of its people with no punch is an absence.
load_roster_breaches = As it is planned, the roster passes these limits. A mended copy takes its place.
load_dates = { $from } to { $to }
load_dates_with_gaps = some dates from { $from } to { $to }
load_has_id = { $is_new ->
        [yes] This is load { $id }{ $front ->
            [page] .
           *[other] , which `{ $ponto } loads undo { $id } --reason …` takes back.
        }
       *[no] These files are in load { $id }. If a later load overrode them, undo that one.
    }
load_held = Held: { $month } is closed, and keeps its figures. Days that would change: { $days }. { $front ->
        [page] Reopening it lets them.
       *[other] `{ $ponto } month reopen { $code } --reason …` lets them.
    }
load_conflict = Conflict: { $date } of person { $id } was corrected, and a file has now changed it. Check the day: its corrections apply to the new punches.
load_changes_nothing = No monthly figure would change.
load_was_a_dry_run = This was a dry run: nothing was written.

## The synthetic company

load_seeded = Wrote { $people } people, { $days } days and { $corrections } pending corrections to { $folder }.
load_policies_added = Policies added: { $count }. Ask one with `{ $ponto } policy search`.
load_has_no_bad_rows = No rows of that file are set aside any more.
    .hint = If some are still missing, load it again.
load_replaced = The earlier synthetic company is kept in { $copy }
load_would_replace = It would replace the synthetic company that is there.
load_would_mix = { $folder } holds { $is_synthetic ->
        [yes] a company's own data, and these files are synthetic
       *[no] synthetic data, and these files are not
    }. The two never mix.
    .hint = { $front ->
        [page] Ask whoever runs Ponto to start it on another data folder.
       *[other] Use another --data folder, with a copy of ponto.toml if you have one.
    }
load_files_are_mixed = Some of these files are of a synthetic company, and the others are not of that one. The two never mix.
    .hint = { $front ->
        [page] Send one company's files at a time.
       *[other] Load each into another --data folder.
    }

## The warehouse

analytics_rows = { $count } { $count ->
        [one] row
       *[other] rows
    } from { $route }
analytics_own_scope = The figures are those of you and your people alone.
analytics_truncated = There are more: aggregate, filter, or go on with LIMIT and OFFSET.
analytics_long_values = A value is cut here after { $most } characters. The answer's rows have it whole.
analytics_is_stale = It is behind the store: run `{ $ponto } publish`.
analytics_no_credentials = No BigQuery credentials are set.
analytics_bigquery_has_everyone = BigQuery has everyone's rows, so it answers only HR.
analytics_table_is_local = { $table } is not sent to BigQuery, as `tables` under [warehouse] does not name it.
analytics_exported = Wrote { $path }.
analytics_not_an_export = Nothing was written: { $path } is there already, and is no earlier export.
    .hint = Export to another folder, or move that file.
analytics_more_tables = For tables of people, days and leave, list them in `tables` under [governance] in ponto.toml.
analytics_nothing_to_export = No table is switched on.
    .hint = List some in `tables` under [governance] in ponto.toml.
analytics_published = The figures are up to date in { $route }
analytics_backend = Backend: { $route }
analytics_backend_is_off = Backend: off.
analytics_not_published = The change is kept in SQLite, but was not published. { $fault }
analytics_then_publish = Then run `{ $ponto } publish`.
analytics_switched_off = The warehouse is switched off.
    .hint = Set PONTO_WAREHOUSE, or mode under [warehouse] in ponto.toml, to auto, duckdb or bigquery.
analytics_bigquery_lags = { $has_a_table ->
        [yes] BigQuery's table is behind the store.
       *[no] BigQuery has no table yet, or it has expired.
    }
    .hint = Run `{ $ponto } publish`.

## Values that are typed for one person

staff_no_such_field = { $field } is no column of the staff, or is given twice.
    .hint = The columns are: { $known }.
staff_value_refused = { $reason }
    .hint = Give each value as a colaboradores file would have it. Someone new needs nome and equipe.
