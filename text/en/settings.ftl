## Settings

settings_invalid = { $setting } is not valid: { $fault }.
    .hint = Correct that setting, or remove it.
settings_line = { $path }, line { $line },
settings_in = in { $table }, { $fault }
settings_not_a_date = { $text } is not a date in the form YYYY-MM-DD
settings_language = it is "en", or "pt" for português
settings_change_needs_from = each of { $table } needs a from date
settings_period_starts = period_starts is a day from 1 to 28
settings_unknown_check = in { $table }, { $check } is not one of: { $known }
settings_citation_form = in { $table }, { $check } is not in the form "ferias.docx §4" or "ferias.docx#4"
settings_min_score = it must be from 0 to 1
settings_model_name = { $model } is neither owner/name nor a folder
settings_warehouse_mode = it is one of auto, bigquery, duckdb and off
settings_dataset = The BigQuery dataset's name
settings_dataset_form = it takes only letters, digits and underscores
settings_true_or_false = it must be true or false
settings_key_form = it holds a space or a character that is not ASCII
settings_url_form = it must be like http://localhost:11434/v1
settings_fields_form = it must be a JSON object, such as {"{"}"temperature": 0{"}"}
settings_dotenv_unreadable = Entry { $entry } of .env cannot be read. Write NAME='value', in single quotes.
settings_bigquery_incomplete = BigQuery is not configured: { $cause ->
        [bad_project] GCP_PROJECT_ID is not a project's id
        [no_project] a key is set, but not GCP_PROJECT_ID
        [no_key] GCP_PROJECT_ID is set, but no key
       *[nothing] no credentials are set
    }.
    .hint = Set GCP_PROJECT_ID, and a key in GOOGLE_APPLICATION_CREDENTIALS or GCP_SERVICE_ACCOUNT_JSON.
settings_lost = { $file } is { $is_there ->
        [yes] empty
       *[no] gone
    }, and the store follows the settings that it had.
    .hint = Put them back, from a backup if need be. To go by the defaults instead, write [company] in it.
settings_lack_a_schedule = { $front ->
        [page] The settings lack the schedule { $schedule }, which people are or were on.
       *[other] ponto.toml no longer has the schedule { $schedule }, which people are or were on.
    }
    .hint = Put it back under [schedules]. A staff file moves people to another.
settings_lack_a_name = { $front ->
        [page] The settings lack { $name }, where people are or were.
       *[other] ponto.toml has no { $name } under [{ $table }], and the staff file has people who are or were there.
    }
    .hint = Add [{ $table }.{ $name }], even with no key under it. A staff file moves people to another.

## The data folder

folder_has_no_data = There is no data in { $folder } yet.
    .hint = { $front ->
        [page] Load a staff file and a clock's file, under Loads.
       *[other] Run `{ $ponto } etl` with your files after it; with none, it loads a synthetic company, to try Ponto on.
    }
folder_stays_open = { $path } stays open to this machine's other users: { $reason }.
rules_are_newer = The store follows version { $stored } of the rules, and this Ponto has version { $own }.
    .hint = Upgrade Ponto.

## Changes that are made on the page

configuration_not_a_key = { $key } cannot be changed here.
    .hint = Ask whoever runs Ponto.
configuration_unchanged = That would change nothing.
    .hint = Change a field first.
configuration_refused = Nothing was saved: { $fault }.
    .hint = Correct it, and try again.
configuration_in_use = Nothing was saved, as this would follow: { $fault }
    .hint = What people have ever been on must stay, for their earlier months.
configuration_saved = The settings were changed:
