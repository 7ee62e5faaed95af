## Confirming a write

action_proposer = { $name } (id { $id })
action_operator = the local operator
action_waits = Not done yet. A person must run `{ $ponto } confirm`, or open the page's Approvals screen, before { $time }; no tool can confirm it.
action_start_again = Start again, for a new preview.
action_expired = Nothing was written: the confirmation has expired.
    .hint = { action_start_again }
action_already_answered = Nothing was written: this action has already been confirmed or dropped.
    .hint = { action_start_again }
action_has_changed = Nothing was written: what it is about has changed since the preview.
    .hint = { action_start_again }
action_is_another = Nothing was written: the confirmation is for another change.
    .hint = { action_start_again }
action_unknown = Nothing was written: this confirmation is unknown, has expired or has been used.
    .hint = { action_start_again }
action_abandoned = Nothing was written: the assistant no longer waits for it.
    .hint = { action_start_again }
action_not_confirmed = Nobody confirmed it, so nothing was written.
action_form_title = Confirm
action_form_description = Yes, write exactly this.

## The audit trail

audit_none = No entry matches.
audit_goes_on = There are older ones: ask for those before { $moment }.
audit_dates_reversed = The period starts after its end.
    .hint = Give the earlier date first.
audit_operator = operator
audit_by_id = id { $id }
audit_confirmation = { $how }
audit_confirmed_by = by { $name }

## An entry, in a line

audit_query = rows { $rows }: { $sql }
audit_failed_query = { $code }: { $sql }
audit_correction = { $date }, request { $id }: { $change }
audit_excuse = excuse { $hours }
audit_request = { request_kind } request { $id }: { $step }
audit_opened = opened
audit_exception = exception to { request_check }
audit_closing = { $month }: { $from } to { $to }
audit_document = { $is_removed ->
        [yes] removed
       *[no] loaded
    } { $name }
audit_access = { $event ->
        [signed_in] signed in
        [signed_in_with_APP_PASSWORD] signed in with APP_PASSWORD
       *[other] { $event }
    }
audit_token = token { $id }
audit_conflict = { $date }: a corrected day was changed
audit_load = loaded { $loaded }, set aside { $set_aside }
audit_of_load = { $is_undone ->
        [yes] undoing load
       *[no] load
    } { $id }: { $line }
audit_day = { $date }: { $before } → { $after }
audit_more_days = more days: { $more }
audit_mending = { $change ->
        [desfazer] { $about }
       *[other] { $change } { $about }
    }
audit_staff = staff row, leave or balance changed
audit_rules_changed = the rules changed, and every open day was measured again
audit_rules_upgraded = the rules went from version { $before } to { $after }, and every open day was measured again
audit_rules_moved = people's months that moved: { $months } (hora_extra { $overtime }, atraso { $late }, incompletas { $incomplete })

## Verifying

audit_chain = { $chain }
audit_chain_intact = { audit_chain }: intact, entries { $entries }, head { $head }
audit_chain_empty = { audit_chain }: no entries
audit_chain_broken = { audit_chain }: BROKEN, { $fault }. Compare it with a backup.
audit_head_missing = BROKEN: no chain holds { $head }, so one was cut or rewritten.
audit_not_a_hash = { $text } is not a hash.
    .hint = Give all 64 digits, as `{ $ponto } audit verify` printed them.

## Tokens

token_to_issue = Issue a token for { $who }.
token_issued = Token { $id }, for { $who }. It is shown only now:
token_to_revoke = Revoke token { $id }.
token_revoked = Revoked token { $id }. A running server refuses it from now on.
token_none = No token has been issued.
token_not_in_force = No token { $id } is in force.
    .hint = See `{ $ponto } token list`.

## `ponto doctor`

doctor_line = { $ok ->
        [yes] {"ok     "}
       *[no] {"FAULT  "}
    }{ $english }{ $detail }
doctor_settings = The settings are valid, and the data folder is { $folder }.
doctor_store = It is intact, with { $people } people and punches from { $first } to { $last }.
doctor_store_with_no_punches = It is intact, with { $people } people and no punches.
doctor_query_log = Their log is intact.
doctor_roles = HR is: { $names }.
doctor_has_left = { $name } (who has left, and so has no role)
doctor_role_is_nobodys = { $entry } is nobody's id, and not the e-mail of one person alone.
    .hint = Under [roles] in ponto.toml, list each by id or e-mail.
doctor_duckdb = It is level with the store.
doctor_duckdb_lags = { $opens ->
        [yes] It is behind the store.
       *[no] Its file is missing or damaged.
    }
    .hint = Run `{ $ponto } publish`; the next local query rebuilds it too.
doctor_warehouse_off = The warehouse is switched off.
doctor_only_duckdb = PONTO_WAREHOUSE is duckdb, so none are used.
doctor_no_credentials = No BigQuery credentials are set, so DuckDB answers.
doctor_credentials = A project and a well-formed key are set.
doctor_bigquery_accepts = It accepts the credentials.
doctor_bigquery = Its table is level with the store.
doctor_bigquery_expires = It expires on { $date }.
doctor_search_by_keyword = Policies are searched by keyword alone. `{ $ponto } model pull` downloads a model that finds more.
