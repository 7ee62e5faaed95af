## The shape of a row

row_open_quote = A quote is not closed, or text follows its end.
row_too_many_cells = It has { $cells } cells and { $has_header ->
        [yes] the header has
       *[no] other rows have
    } { $width }. Put a text that holds { $separator } in quotes.
row_too_few_cells = It has { $cells } cells and { $has_header ->
        [yes] the header has
       *[no] other rows have
    } { $width }. Leave a cell empty, not out.
row_cut_short = The file ends in the middle of this row, after { $cells } of its { $width } cells.

## Any cell

row_column = { $column }
row_empty_cell = { row_column } is empty.
row_damaged_character = { row_column } { $cell } has a damaged character. Save the file again as CSV UTF-8.
row_not_one_of = { row_column } { $cell } is not one of: { $known }.

## Dates and times

row_not_a_date = { row_column } { $cell } is not a date, such as 2026-07-31.
row_wrong_weekday = { row_column } { $cell } does not fall on that day of the week.
row_year_out_of_range = { row_column } { $cell } is not in the years { $first } to { $last }.
row_dates_out_of_order = { $end_column } { $end } is before { $start_column } { $start }.
row_stray_date = data { $date } is over a year from the rest of the file. If it is right, load it in a file of its own.
row_not_a_time = { row_column } { $cell } is not a time of day, such as 09:05.
row_time_without_date = { row_column } { $cell } has no date.

## Whose row it is

row_unknown_id = colaborador_id { $id } is in no colaboradores file.
row_names_nobody = It names nobody.
row_unknown_person = { $names } is nobody's { $is_badge ->
        [yes] cracha, cpf or pis
       *[no] id, email, cracha, cpf, pis or nome
    }. It loads once the person is added.
row_not_held_on_date = { $names } is of id { $ids }, but not on { $date }. Correct admissao or demissao, or add its new holder.
row_several_people = { $names } matches several people: ids { $ids }. It loads once only one has it.
row_person_in_doubt = { $is_one ->
        [yes] { $names } has the number of id { $ids }, and someone else's name. Correct the row, or give its person that cracha.
       *[no] { $names } is one person's id and another's cracha (ids { $ids }), and no name settles it. In a mapping, name its column as id or as badge.
    }

## Punches

row_two_midnights = Two punches in a row are 00:00. Leave a missing one empty.
row_times_out_of_order = The times are out of order: { $column } { $time } would be over 24 hours after the first.
row_ends_before_start = It ends before it starts.
row_over_a_day = It is over 24 hours long, as when a timer is left running.
row_duration_too_short = Its duration { $cell } is far short of its interval. Write it as hours and minutes, such as 6:30.
row_not_a_break = { $cell } is no break within its interval, such as 60, 1:00 or 12:00-13:00.
row_goes_with_others = Nothing is wrong with it. Leave it here, as the mended rows need it.
row_afd_unknown_record = It is no AFD record: those start with a number of nine digits and a type of 1 to 7.
row_afd_wrong_length = A punch has 34, 38, 50 or 137 characters, and this has { $length }. Export the file again.
row_afd_wrong_checksum = Its checksum is wrong, so it was edited or damaged. Export the file again.
row_afd_not_a_moment = { $cell } is not a date and time.
row_afdt_unknown_record = It is no AFDT record: a punch has type 2 in column 10, and E, S or D in column 52.
row_aej_unknown_record = It is no AEJ record: a punch has type 05, and E, S or D in its fifth field.
row_aej_unknown_person = No record of type 03 says who person { $number } is. Export the file again.

## People

row_person_repeated = id { $id } is already on line { $line }. For a change of team, give this row a vigencia.
row_document_lost_digits = { $column } { $cell } has lost digits in a spreadsheet. Format the column as text, and type it again.
row_not_weekly_hours = horas_semanais { $cell } is not the hours of a week, such as 40 or 37:30.
row_unknown_schedule = { $front ->
        [page] jornada { $cell } is not one of: { $known }. Add it under Schedules and rules.
       *[other] jornada { $cell } is not one of: { $known }. Define it under [schedules] in ponto.toml.
    }
row_not_defined = { $front ->
        [page] { $column } { $fault }. Add it under Schedules and rules.
       *[other] { $column } { $fault }. Define it under { $column ->
        [acordo] {"["}agreements]
       *[other] {"["}sites]
    } in ponto.toml.
    }

## Leave and rosters

row_not_days_sold = dias_abono { $cell } is not a number of days from 0 to 10, on a row of ferias.
row_roster_nobody = { $cell } is nobody's id or name.
row_roster_several = { $cell } could be the ids { $ids }. Write the id, or more of the name.
row_roster_two_people = It has the id { $id }, and the name of the id { $other }.
row_roster_twice = Line { $line } gives the id { $id } another schedule on { $date }.
row_roster_no_such_day = Column { $column } has something in it, and is no day of the month.

## Balances and fares

row_not_a_bank_balance = saldo { $cell } is not hours and minutes, such as 12:30 or -1:05. For whole minutes, call the column saldo_minutos.
row_bank_balance_repeated = Line { $line } has another saldo for the same data and vencimento.
row_leave_balance_repeated = Line { $line } has another balance for the same data.
row_leave_balance_empty = The balance is empty.
row_not_leave_hours = The balance { $cell } is not a number of hours, such as 13, 13,5 or 13:30.
row_not_leave_days = The balance { $cell } is not a whole number of days, up to 120.
row_leave_must_be_days = It is in hours, and the clt rules count leave in days. Give it under dias_ferias.
row_leave_must_be_hours = It is in days, and the simple rules count leave in hours. Give it under horas_ferias, or set rules = "clt".
row_not_a_price = valor { $cell } is not a price, such as 320 or R$ 1.250,90.
row_fare_repeated = Line { $line } has another fare with the same id.

## Corrections

row_id_reserved = id { $id } is among those kept for requests made in Ponto, { $first } to { $last }.
row_id_not_a_number = id { $cell } is not a whole number of up to 15 digits.
row_id_taken = id { $id } is already that of another request, about { $date }.
