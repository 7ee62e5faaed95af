# What only a terminal shows. These may name flags.

terminal_warning = warning: { $warning }
terminal_error = error: { $message }
terminal_hint = {" "}hint: { $hint }
terminal_standard_output = standard output
terminal_standard_input = standard input

## Asking

terminal_confirm = Confirm? [y/N]
terminal_nobody_to_ask = Run it on a terminal, or add --yes.
terminal_answer_yes = Answer y to go ahead.
terminal_no_such_action = No action { $number } waits for you: it may have expired, or been confirmed.
    .hint = Run `{ $ponto } confirm` to see those that do.
terminal_action = Action { $number }, from { $proposer }. { $preview }
terminal_action_waits = It waits. { $hint }
terminal_action_dropped = Action { $number } was dropped.
terminal_action_failed = Action { $number }: { $fault }
terminal_no_action = No action waits for you.

## Loads, backups and a new folder

terminal_strict_load = Nothing was loaded: --strict allows no bad row.
    .hint = Correct those rows, or load without --strict to set them aside.
terminal_statement_needs_punches = --source and --covers are about files of punches, and there are none among these.
    .hint = Leave them out.
terminal_several_leaves = They have several leaves on { $date }: { $leaves }.
    .hint = Give its first day as --from, and its --kind.
terminal_badges_next = `{ $ponto } badges assign BADGE PERSON` gives one's punches to someone, and `{ $ponto } badges dismiss BADGE` to nobody.
terminal_badge_has_none = No punch of { $badge } waits for its person.
    .hint = See `{ $ponto } badges list`. To move punches that are somebody's, correct cracha with `{ $ponto } people set`.
terminal_people_with_no_source = People who have never punched, and so are never absent: { $count } ({ $names }). `{ $ponto } sources assign SOURCE PERSON` puts one on a source.
terminal_source_needs_a_date = They are already on a source, or this one covers no date.
    .hint = Say with --from when they moved to it.
terminal_backup_exists = { $path } is there already, and a backup overwrites nothing.
    .hint = Give --out a folder that is new or empty.
terminal_backup_inside = { $path } is inside a folder that a backup copies.
    .hint = Give --out another folder.
terminal_backed_up = Backed up to { $path }, and checked. To restore it, give a copy of that folder as --data.
terminal_not_backed_up = No backup was made. { $fault }
terminal_kept = Kept { $path }
terminal_after_init = Set your schedules in ponto.toml. Put a staff file and your clocks' exports in one folder, and run `{ $ponto } etl FOLDER`.

## Servers

terminal_no_mcp_session = The client did not start an MCP session: { $cause }.
    .hint = Point an MCP client at this command; `{ $ponto } mcp config` prints how.
terminal_key_not_printed = GCP_SERVICE_ACCOUNT_JSON is not printed. Add it under "env", or the server will use DuckDB.
terminal_nobody_signs_in = Ponto will not serve other machines with nobody to sign in.
    .hint = Set APP_PASSWORD, or run `{ $ponto } token issue PERSON`.
terminal_cannot_listen = Cannot listen on { $address }: { $reason }.
    .hint = Give another with --listen.
terminal_serving = Ponto is at http://{ $address }
terminal_serving_by_proxy = Ponto is at { $url }, by way of http://{ $address }
terminal_no_sign_in = { $is_for_the_owner ->
        [yes] Only your user
       *[no] Anyone
    } on this machine may use it, with no sign-in, until APP_PASSWORD is set or a token is issued.
terminal_not_encrypted = Nothing is encrypted. Put it behind TLS, and give that address with --url.
terminal_assistant_uses = The assistant uses { $model }.

## The assistant

terminal_chat_commands = /new starts over, /fresh QUESTION skips the cache, and /exit ends.
terminal_chat_opening = Questions and results go to { $model }. { terminal_chat_commands }
terminal_chat_cached = (A cached answer. Start with /fresh to ask the model again.)

## Evaluations

terminal_json_lists_misses = --json lists the misses.
terminal_no_such_case = No case or group is named { $name }.
    .hint = Correct --only.
terminal_stopped_at_case = Stopped at case { $id }, with { $done } done. { $fault }
terminal_then_resume = { $hint } Then go on with --resume.
terminal_judge_failed = The judge failed: { $fault }.
    .hint = Check --judge.
terminal_log_kept_as_it_is = { $fault } It was copied as it is, to { $path }.
