## Periods

period_has_no_data = There is no data for { $month }.
period_check_the_month = Check the month. The data runs from { $first } to { $last }.
period_load_punches = Load some punches first.
period_has_no_day_of_theirs = There is no day of theirs in { $month }.
    .hint = Check admissao and demissao.
period_at_site = { $month } at { $site }
period_site_has_nobody = The site { $site } has none of these people in { $month }.
    .hint = Check the staff file's column estabelecimento.
site_unknown = The site { $fault }.
    .hint = Sites are defined under [sites] in ponto.toml.
months_open = open
months_closed = closed
months_closed_for = closed for { $sites }
months_closed_in_part = closed for some people

## Closing and reopening. `$step` is close, closed, reopen or reopened.

closing_heading = { $step ->
       *[close] Close
        [closed] Closed
        [reopen] Reopen
        [reopened] Reopened
    } { $month }: { $from } to { $to }. People: { $people }.
closing_list = { $step ->
       *[close] Unresolved
        [closed] Left unresolved
        [reopen] These days were held, and will change
        [reopened] These days were held, and have changed
    }:
closing_nothing = { $step ->
        [close] Nothing is unresolved.
        [closed] Nothing was left unresolved.
       *[other] Nothing was held.
    }
closing_more_rows = { $front ->
        [page] and { $more } more rows, under Exceptions
       *[other] and { $more } more rows, which `{ $ponto } exceptions` lists
    }
closing_pending = { $is_leave ->
        [yes] Pending requests for leave
       *[no] Pending corrections
    }, which { $step ->
        [reopen] can then be approved
        [reopened] can now be approved
       *[other] cannot be approved while it is closed
    }: { $ids }.
closing_reason = Reason: { $reason }
closing_already_closed = { $month } is already closed.
    .hint = To change it, reopen it first.
closing_not_closed = { $month } is not closed.
    .hint = Check the month.
closing_too_soon = { $month } runs until { $until }, and today is { $today }.
    .hint = Close it once it has ended. It can be exported before.
closing_until_its_last_day = { $date } is over
closing_until_its_last_night = { $date } at { $time }, when its last night shift ends
# `$code` is the month as a command takes it.
closing_how_to_reopen = { $front ->
        [page] HR can reopen it under The month.
       *[other] HR can run `{ $ponto } month reopen { $code } --reason …`.
    }

## Files for payroll

export_heading = { $month }: { $from } to { $to }. People: { $people }. { $state }
export_is_open = It is not closed, so its figures may still change.
export_is_closed = { $held ->
        [0] It is closed.
       *[other] It is closed. Days with a change that is held, and is not in these figures: { $held }.
    }
export_wrote = Wrote { $path }
export_wrote_many = Wrote { $count } files in { $folder }
export_is_partly_closed = People for whom it is not closed, and whose figures may still change: { $open }.

## Balances

balances_year_out_of_range = { $date } is not in the years 1950 to 2099.
    .hint = Check the date.
balances_no_bank = { $who } has no hour bank: that takes rules = "clt" in ponto.toml, and bank_months over 0.
balances_bank = { $who } has { $minutes } minutes ({ $english }) in the hour bank at the end of { $date }.
balances_expiring = Unless they are used first, these expire:
balances_by = by { $date }
balances_leave_unknown = Their leave balance is unknown: it takes a saldos_ferias file, in days under clt and in hours under simple.
balances_leave_since = It counts only what was earned from { $since } on: any older days take a saldos_ferias row.
balances_leave = Leave, in { $unit }: { $available } available. That is { $balance }, less { $approved } approved and { $pending } pending{ $counts_an_anniversary ->
        [yes] , plus those of them that will come out of the days that a coming anniversary earns.
       *[no] .
    }

## A person's word that they have seen their timesheet

acknowledgement_heading = { $who } has seen their timesheet of { $month }.
acknowledgement_is_personal = Only a person can acknowledge their own timesheet.
    .hint = Send them their sign-in link.
acknowledgement_too_soon = { $month } is not closed, so its timesheet may still change.
    .hint = Come back once HR has closed it.
acknowledgement_is_there = You have already acknowledged { $month }.
    .hint = There is nothing more to do.
