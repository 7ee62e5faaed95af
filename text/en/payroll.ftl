## Payroll's tables

export_wrong_ending = { $out } does not end in .{ $ending }.
    .hint = { $front ->
        [page] Give a folder, or a file that ends in .{ $ending }.
       *[other] Give --out a folder, or a file that ends in .{ $ending }.
    }
export_workbook_failed = The workbook cannot be written: { $english }
    .hint = { $front ->
        [page] Check the server's free space. A workbook holds up to a million days.
       *[other] Check the free space. If it has over a million days, give --out a name that ends in .csv.
    }

## The espelho, which is printed in Portuguese

espelho_title = Timesheet
espelho_period = { $from } to { $to }
espelho_state = { $is_closed ->
        [yes] Closed period
       *[no] Open period: the figures may change
    }. Issued on { $issued }
espelho_name = Name
espelho_id = Id
espelho_team = Team
espelho_cpf = CPF
espelho_hired = Hired
espelho_site = Site
espelho_legal_work = In reduced hours
espelho_key = Punches: * was added; p is pre-assigned; one that is struck out was disregarded.
espelho_job_title = Title
espelho_schedule = Contractual hours
espelho_day = Day
espelho_original = Original punches
espelho_counted = Punches that count
espelho_remark = Remark
espelho_total = Total (hours:minutes)
espelho_acknowledgement = I acknowledge that this record is right. Date: ____/____/________
espelho_employer = For the company
espelho_summary = Summary
espelho_days_worked = Days worked
espelho_absences = Absences
espelho_days_incomplete = Incomplete days
espelho_legal_night = Night, in reduced hours
espelho_bank = Hour bank
espelho_bank_start = Earlier balance
espelho_bank_opening = Opening balance
espelho_bank_credited = Credits
espelho_bank_debited = { $is_paid_out ->
        [yes] Debits and settlement
       *[no] Debits
    }
espelho_bank_expired = Expired
espelho_bank_end = Final balance
espelho_bank_to_pay = To pay (cap or settlement)
espelho_corrections = Corrections (*)
espelho_added = added the punch { $time }
espelho_disregarded = disregarded the punch { $time }
espelho_excused = excused { $hours }
espelho_excuse_withdrawn = excuse withdrawn
espelho_code = { $code }

## A payroll system's layout

layout_unknown = There is no layout { $name }. There are: { $known }.
    .hint = Choose one of those, or define it under [layouts] in ponto.toml.
layout_lacks_codes = The layout { $layout } has no code for these events: { $events }. Nothing was written.
    .hint = { $front ->
        [page] Give each its code under Schedules and rules, in Payroll system.
       *[other] Under [layouts.{ $layout }.codes] in ponto.toml, give each the payroll system's code, as in { $first } = 150; or false, to leave it out.
    }
layout_cannot_be_filled = The layout { $layout } cannot be filled for the id { $id }: { $fault }. Nothing was written.
    .hint = { $front ->
        [page] The company's code is under Schedules and rules, in Payroll system. A CPF or PIS is on the person's record.
       *[other] Under [layouts.{ $layout }] in ponto.toml, company is the company's code, and people gives someone another code than their id. A CPF or PIS is in the staff file.
    }
layout_value_is_missing = there is no { $name }
layout_value_is_too_long = { $name } is { $value }, and its field has { $width } places
layout_value_is_no_number = { $name } is { $value }, and its field takes only digits
layout_is_untried = The layout { $layout } follows a third party's notes, and was never tried in the real system: check the first import.
layout_bad_field = the field { $field } must have in its braces one of { $known }, and may have a width after it, such as :10 or :<30
layout_bad_code = a code is a text or a whole number
layout_bad_marks = decimal_mark is ",", "." or "", and separator is one mark, such as ";"
layout_no_such_event = codes has { $name }, which is no event's name, as hora_extra_50 or falta is
layout_no_such_site = the site { $fault }
layout_has_no_quantity = no field has the quantity

## The AEJ

aej_must_be_mended = The AEJ was not written. It needs these first:
    .hint = Mend each, and ask for it again. A day takes a correction, in a month that is open; a CPF goes in the staff file.
aej_lacks_an_employer = { $front ->
        [page] the company, and each site, needs a legal name and a CNPJ, under Schedules and rules
       *[other] {"["}{ $table }] in ponto.toml needs a name and a cnpj
    }
aej_lacks_a_cpf = { $name } (id { $id }) has no CPF of 11 digits
aej_lacks_a_punch = { $name } (id { $id }) has a punch with no pair on { $dates }
aej_is_partial = It is only of { $from } to { $to }, as the rest of the period has no data.
aej_has_days_with_no_data = Working days with no data, of which it says nothing: { $count }. The first is { $date }.
aej_has_doubtful_cpfs = People whose CPF has wrong check digits: { $count }.
aej_has_no_zone = { $front ->
        [page] Its times are given as Brasília's, as the company has no time zone.
       *[other] Its times are given as Brasília's, as ponto.toml has no timezone.
    }
aej_has_no_email = { $front ->
        [page] It lacks the e-mail of whoever answers for the program: give the company one, under Schedules and rules.
       *[other] It lacks the e-mail of whoever answers for the program: set email under [company] in ponto.toml.
    }
terminal_aej_needs_a_folder = There are { $count } establishments, and each has a file of its own.
    .hint = Give --out a folder, or choose one with --site.
aej_repeated = Repeated punch
aej_corrected = Approved correction
aej_estimated = Only the break's length was recorded
export_no_room = The workbook cannot be written, as its temporary files in { $folder } cannot.
    .hint = Free some disk space there, and try again.
