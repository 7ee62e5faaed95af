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
    }
espelho_name = Name
espelho_id = Id
espelho_team = Team
espelho_job_title = Title
espelho_schedule = Schedule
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
espelho_bank_to_pay = To pay (cap or leaving)
espelho_corrections = Corrections (*)
espelho_added = added the punch { $time }
espelho_disregarded = disregarded the punch { $time }
espelho_excused = excused { $hours }
espelho_excuse_withdrawn = excuse withdrawn
espelho_code = { $code }
