## Finding the files

file_folder_has_none = { $path } holds no CSV, workbook or clock file.
    .hint = Name the folder that holds the files, or the files themselves.
file_subfolder_not_read = { $path } was not read. To load it, name it in the command.
file_not_read = { $fault } It was not read.
file_not_regular = { $path } is not a regular file.
    .hint = Save the data to a file first.
file_too_large = { $path } is over { $most_mb } MB.
    .hint = Split it into smaller files.
file_not_text = { $path } is neither text nor a workbook.
    .hint = Export it again as .xlsx, or as CSV UTF-8.
file_mixed_encodings = { $path } mixes two encodings: its first accent is in { $encoding }, and line { $line } is in UTF-8.
    .hint = Open it as UTF-8, type the damaged accents again, and save it. If it was joined from two files, load those instead.
file_page_has_no_table = { $path } is HTML or XML, and has no table that Ponto can read.
    .hint = Open it in a spreadsheet program, and save it as .xlsx.
file_empty = { $path } is empty.
    .hint = Export it again, with a header and its rows.

## Workbooks

file_workbook_damaged = { $path } cannot be read as a workbook: { $english }.
    .hint = Save it again as .xlsx, or as CSV UTF-8.
file_old_workbook_unread = { $path } is a damaged .xls, or a workbook with a password.
    .hint = Save it as .xlsx with no password, or as CSV UTF-8.
file_sheet_out_of_order = { $path } cannot be read as a workbook: the rows of sheet { $sheet } are out of order, or too many.
    .hint = Save it again as .xlsx, or as CSV UTF-8.
file_workbook_too_large = { $path } unzips to over { $most_mb } MB.
    .hint = Split it, or save it as CSV UTF-8.
file_workbook_repetitive = { $path } has text of over { $times } times its unzipped size.
    .hint = Split it, or save it as CSV UTF-8.
file_no_visible_sheet = { $path } has no visible sheet.
    .hint = Unhide one.

## Headers

file_mapping_advice = { $front ->
        [page] For any other table, load it by itself, and say what its columns are.
       *[other] For any other table, name its columns under [mappings] in ponto.toml.
    }
file_columns_found = These are its columns, and Ponto's best guess at each:
file_position = position
file_heading = heading
file_guess = guess
file_samples = samples
file_paste_mapping = Check this, paste it at the end of the data folder's ponto.toml, and load the file again:
file_or_else = Or else: { $hint }
file_punches_unplaced = { $path } has columns that look like more punches, under headings that Ponto does not know: { $columns }.
    .hint = If they are no punches, leave them out of that mapping, or out of the file.
file_two_pairs = { $path } has two pairs of columns for in and out, and one may be the schedule. Ponto's guess is { $columns }.
    .hint = Take the pair that was not punched out of the file.
file_unknown_header = { $path } has no header that Ponto knows; it starts with { $start }.
    .hint = Give it the columns of one of: { $kinds }. { file_mapping_advice }
file_missing_columns = { $path } looks like a { $kind } file, but its header (line { $line }) has no column { $missing }.
    .hint = Add or rename it. The file needs: { $required }. { file_mapping_advice }
file_own_export = { $path } is one of Ponto's own exports.
    .hint = Take it out of what is loaded.
file_column_twice = { $path } has the column { $column } twice (line { $line }).
    .hint = Remove or rename one.
file_second_header = { $path } has a second header on line { $line }, unlike its first.
    .hint = Split it there into two files.

## Faults that stop a load part of the way

file_line_too_long = { $path } has a line (line { $line }) of over { $most_kib } KiB.
    .hint = Check that it is a CSV file, with one row on each line.
file_date_order_unknown = { $path } does not show whether the day or the month comes first in { $cell } (line { $line }): no date has a day over 12, or they disagree.
    .hint = Set date_order = "day-first" or "month-first" under [files] in the data folder's ponto.toml.
file_needs_timezone = { $path } has times in UTC (line { $line }).
    .hint = { $front ->
        [page] Set the company's time zone, under Schedules and rules.
       *[other] Set timezone under [company] in the data folder's ponto.toml.
    }
file_needs_people = { $path } is about people, and none are loaded.
    .hint = Load a colaboradores file with it.

## Mappings in ponto.toml. These stand inside a sentence, and so have no full stop.

file_mapping_fault = in mappings.{ $name }, { $fault }
file_mapping_not_headings = { $key } must be a column's heading, its position from 1, or a list of them
file_mapping_unknown_key = unknown key `{ $key }`, expected one of { $known }
file_mapping_unknown_kind = kind is not one of: { $known }
file_mapping_incomplete = mappings.{ $name } needs person, badge or id; and one of time, punches, or start and end. For a table that is not of punches, give its kind

## A load's report

file_bad_row = { $path }, line { $line }: { $reason }
file_reason_on_line = Line { $line }: { $reason }
file_all_set_aside = Set aside, { $count } in all{ $front ->
        [page] .
       *[other] : { $path }
    }
file_loaded_before = Files that were loaded before: { $count }. They change nothing, even where a later file differs.
file_remark = { $path }: { $remark }
file_names_and_more = { $names } and { $more } more

## Remarks on how a file was read. From here on, each stands in file_remark, after the file's name.

file_read_by_mapping = read by the mapping { $name }{ $is_recalled ->
        [yes] , as an earlier file like it was
       *[no] {""}
    }, from the columns { $columns }.
file_unused_times = these columns hold times, and were not used: { $columns }. If they are punches, undo this load and name them in a mapping.
file_unused_columns = these columns were not used: { $columns }.
file_no_break_columns = without saida_almoco and volta_almoco, each day is incomplete unless its schedule has break_punched = false.
file_date_order_inferred = dates were read { $is_day_first ->
        [yes] day-first
       *[no] month-first
    }, { $is_recalled ->
        [yes] as earlier files with these columns showed. If that is wrong, undo this load and give their mapping a date_order.
       *[no] going by those that can only be read so.
    }
file_afd_miscounted = its trailer counts { $stated } punches, and it has { $found }. Check that it is whole.
file_afd_no_trailer = it has a header but no trailer. Check that it is whole.
file_afd_unchecked = its checksums are of no known kind. Punches that were not checked: { $count }.

## Remarks on punches

file_superseding_rows = rows that supersede an earlier one for the same day, which no longer counts: { $count }, the first on line { $line }.
file_overlong_days = days over 18 hours long; check that their times are on a 24-hour clock: { $count }, the first on line { $line }.
file_days_off = days with a word such as Folga for their times: { $count }, the first on line { $line }. They are no absence; if they are working days, load the leave or mend the schedule.
file_edited_intervals = intervals that keep one end of an earlier file's and change the other, and so replace it: { $count }, the first on line { $line }.
file_stray_dates = dates with too few rows, or too far from the rest, to show that anyone else was absent: { $count }, such as { $date } on line { $line }. Their rows did load; check that the date is right.
file_silent_dates = working days on which nobody punched, as when the clock is off: { $count }, such as { $date }. They are not covered, so nobody is absent on them.
file_is_partial = it has few of the people of source { $source }, so it covers no date, and shows nobody to be absent.
file_mends_badges = it repeats under another badge the punches that waited under these, so those copies were dismissed: { $names }.

## Remarks on people, balances and corrections

file_team_moves_past = a new equipe with no vigencia moves past months too. People moved: { $count }.
file_teamless = people with an empty equipe, who are now in the team "{ $team }": { $count }.
file_vague_hires = people who loaded without their admissao: { $count }. The first is on line { $line }: { $reason }
file_not_schedules = { $front ->
        [page] the column { $column } was not used. To set people's schedules by it, add its values as schedules, under Schedules and rules.
       *[other] the column { $column } was not used. To set people's schedules by it, define its values under [schedules] in ponto.toml.
    }
file_not_defined = { $front ->
        [page] the column { $column } is kept, and counts once its values are added under Schedules and rules.
       *[other] the column { $column } is kept, and counts once ponto.toml has its values under { $column ->
        [acordo] {"["}agreements]
       *[other] {"["}sites]
    }.
    }
file_staff_rows_removed = people who had a row from a date that this file leaves out, and no longer have it. Ids: { $names }.
file_rows_had_waited = new people for whom an earlier file had leave or a balance, which now counts. Ids: { $names }.
file_manager_circles = people who are their own manager at some depth, and so see their managers' data: { $names }.
file_shared_emails = e-mails that several people share, and that so name nobody: { $names }.
file_overlapping_leave = leave overlaps other leave with different dates, and the days of both count. If it was moved, remove or withdraw the earlier one. Ids: { $names }.
file_unknown_managers = the column { $column } names people who are not on the staff, or several, so these have no manager. Ids: { $names }.
file_not_managers = the column { $column } was not used. To set people's managers by it, give their ids, e-mails or whole names.
file_opening_in_closed_month = closed months keep their hour bank, so the next open one shows this as its abertura. Ids: { $names }.
file_requests_rewritten = pending requests that it changed, or decided with no change to a punch: { $names }.
file_requests_contradicted = requests that were decided otherwise, and stay so: { $names }.

## Rosters

file_roster_dates = read as the roster of { $from } to { $to }.
file_roster_has_leave = a cell with leave in it, as on line { $line }, was read as empty. Leave comes from an afastamentos file.
file_roster_cell = { $path }, line { $line }, names no schedule for the id { $id } on { $date }: { $fault }.
    .hint = { $front ->
        [page] Write a schedule's name, or F for a day off; or add it under Schedules and rules. Nothing was loaded.
       *[other] Write a schedule's name, or F for a day off; or define it under [schedules] in ponto.toml. Nothing was loaded.
    }
file_grid_has_no_month = { $path } looks like a roster, with days on line { $line }, but no line above it names their month.
    .hint = Put a title above the days, such as June 2026; or write whole dates.
file_grid_days_out_of_order = { $path } looks like a roster, but on line { $line } the day { $cell } does not follow the one before it.
    .hint = Give each day one column, in order.
file_grid_has_nobody = { $path } has days for its columns, as a roster has, but no row under them is anybody's.
    .hint = Start each row with an id or a name that the staff file has.
file_grid_has_two_months = The days on line { $line } of { $path } could start in either of two months.
    .hint = Name just their months in the title, as in May and June 2026; or write whole dates.
file_grid_wrong_weekdays = The days on line { $line } of { $path } do not fit the month in its title, or the weekdays beside them.
    .hint = Check the title's month and year: a grid that was copied may still have an earlier one.
