# The engines that answer a query. A message with no full stop is the `$cause` of another.

## Either engine

query_failed = The query failed: { $cause }.
    .hint = Correct the query and try again.
query_timed_out = The query was stopped at the time limit of { $seconds } s.
    .hint = Join fewer rows: filter or aggregate before joining.
query_cancelled = The query was cancelled.
    .hint = Send it again if it is still wanted.
query_null_in_array = An array in the result cannot have a NULL element; use ARRAY_AGG(… IGNORE NULLS)

## DuckDB

duckdb_unavailable = Cannot { $action } { $path }: { $cause }.
    .hint = Check the data folder's permissions and space, then run `{ $ponto } publish`.
duckdb_says = { $english }
duckdb_mistranslation = That is a fault in Ponto's translation. Write it another way.
duckdb_list_too_long = An aggregate gathers more than { $most } values
duckdb_unexpected_type = DuckDB gave a value of the unexpected type { $ty }
duckdb_too_much_text = It makes more than { $most } MiB of text
duckdb_no_function = A call names no function
duckdb_unknown_function = A call names an unknown function

## BigQuery's settings and key

bigquery_unavailable = BigQuery is unavailable: { $cause }.
bigquery_bad_url = PONTO_BIGQUERY_URL is not an http or https URL
bigquery_correct_url = Correct it, or unset it.
bigquery_damaged_private_key = the key's private_key is cut off or damaged, or this machine has no CA certificates
bigquery_get_new_key = Download a new JSON key for the service account.
bigquery_key_file_unreadable = the key file { $path } in GOOGLE_APPLICATION_CREDENTIALS cannot be read: { $reason }
bigquery_unnamed_key_file_unreadable = the key file in GOOGLE_APPLICATION_CREDENTIALS cannot be read: { $reason }
bigquery_set_key_path = Set it to the key's path, or put the key itself in GCP_SERVICE_ACCOUNT_JSON.
bigquery_key_in_variable = the key in GCP_SERVICE_ACCOUNT_JSON
bigquery_key_in_file = the key in the file in GOOGLE_APPLICATION_CREDENTIALS
bigquery_key_not_json = { $source } is cut off, or is not JSON
bigquery_key_lacks_field = { $source } has no { $field }, so it is not a service account's
bigquery_key_of_other_kind = { $source } is not a service account's
bigquery_key_token_uri = { $source } has a token_uri that is not a URL

## BigQuery's answers

bigquery_says = { $english }
bigquery_answered = it answered { $english }
bigquery_with_reason = { $cause } ({ $reason })
bigquery_timed_out = it timed out after { $seconds } s
bigquery_unreachable = it cannot be reached: { $reason }
bigquery_network_fault = { $english }
bigquery_not_json = its answer is not BigQuery's JSON
bigquery_credentials_refused = the credentials were refused
bigquery_token_unreachable = the token endpoint cannot be reached: { $reason }
bigquery_no_token = the token endpoint gave no token
bigquery_wait_for_quota = A quota is used up. Wait for it to renew, or set PONTO_WAREHOUSE=duckdb.
bigquery_wait_a_minute = Try again in a minute.
bigquery_check_key = Check that the key is still active, and that this machine's clock is right.
bigquery_check_roles = Check GCP_PROJECT_ID, and give the service account the roles BigQuery Data Editor and BigQuery Job User.
bigquery_check_location = Check GCP_PROJECT_ID and the dataset's location, then run `{ $ponto } publish`.
bigquery_check_network = Check the network and try again; `{ $ponto } doctor` tests the connection.
bigquery_unreadable = its answer cannot be read
bigquery_check_url = Check PONTO_BIGQUERY_URL, and try again.

## BigQuery's dry run

bigquery_not_a_select = BigQuery's dry run shows that the query is not a SELECT.
    .hint = Send one plain SELECT.
bigquery_other_table = BigQuery's dry run shows that the query reads a table that is not allowed.
    .hint = If a view has replaced the table, delete it and run `{ $ponto } publish`.
bigquery_too_many_bytes = BigQuery's dry run shows that the query would read { $bytes } bytes, over the limit of { $most }.
    .hint = Select fewer columns.

## Publishing to BigQuery

bigquery_table_of_other_store = BigQuery's table belongs to another store.
bigquery_foreign_table = BigQuery has a table of that name that Ponto did not make.
bigquery_take_table_over = { $front ->
        [page] Ask whoever runs Ponto to give this store its own PONTO_BIGQUERY_DATASET, or to take the table over.
       *[other] Give this store its own PONTO_BIGQUERY_DATASET, or take the table over with `{ $ponto } publish --force`.
    }
bigquery_load_too_slow = the load job { $id } has not ended in { $seconds } s
bigquery_try_later = Try again later.
duckdb_stopped = DuckDB stopped before it had an answer
duckdb_no_worker = Ponto could not start the process that runs a query: { $reason }.
    .hint = Check the limits on processes and memory, and try again.
query_out_of_memory = The query was stopped at the memory limit of { $most } MB.
    .hint = Nest fewer expressions, or filter and aggregate before joining.
query_too_large = The answer is over the limit of { $most } bytes.
    .hint = Select fewer or shorter columns, or fewer rows.
