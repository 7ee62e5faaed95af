## Any write

reason_blank = The reason is blank.
    .hint = Say why in a few words: it is kept in the audit trail.
reason_too_long = The reason is over { $most } characters.
    .hint = Shorten it.

## The workflow of corrections and requests

workflow_request = request { $id }
workflow_which = { $is_correction ->
       *[other] request { $id }
    }
workflow_a_new_one = { $is_correction ->
       *[other] a request
    }
workflow_to_do = { $step ->
        [pedir] Make
       *[abrir] Open
        [aprovar] Approve
        [rejeitar] Reject
        [retirar] Withdraw
        [reservar] Book
        [assumir] Take on
        [resolver] Resolve
        [comentar] Comment on
    } { $which } for { $who }
workflow_done = { $step ->
        [pedir] Made
       *[abrir] Opened
        [aprovar] Approved
        [rejeitar] Rejected
        [retirar] Withdrew
        [reservar] Booked
        [assumir] Took on
        [resolver] Resolved
        [comentar] Commented on
    } { $which } for { $who }
workflow_reason_for_asking = Reason for the request: { $reason }
workflow_reason_for_the_step = { $is_correction ->
        [yes] Reason for the decision
       *[no] Reason for this step
    }: { $reason }
workflow_cannot_take = Request { $id } ({ $kind }) is { $status }, so it cannot take { $step }.
workflow_can_take = It can take: { $steps }.
workflow_waits_for_approval = It waits for the manager's approval.
workflow_open_another = Open a new request.

## Corrections

correction_opening = { $heading } on { $date }: { $change }.
correction_replaces = It replaces the punch at { $time }, which stops counting.
correction_leaves_it_suspect = That leaves the day suspeita, with over two hours more of breaks than scheduled. If a punch is wrong, disregard it too.
correction_table = minutes
correction_before = before
correction_after = { $is_decided ->
        [yes] after
       *[no] if approved
    }
correction_in_conflict = A later file changed this day to: { $imported }
correction_will_be_held = { $month } is closed, so it is held until that is reopened.
correction_queue_is_empty = No correction is pending.
correction_queue_count = { $total } pending.
correction_queue_goes_on = { $total } pending. For more, ask for those after id { $id }.
correction_unknown = There is no request { $id }.
    .hint = List the pending ones for their ids.
correction_already_decided = Request { $id } is already decided: { $status }.
    .hint = To change the day again, make a new request.
correction_is_held = Request { $id } is held: { $month } is closed.
    .hint = It stays pending. { closing_how_to_reopen }
correction_bad_hours = { $fault }.
    .hint = Give the hours to excuse, such as 08:00-10:30.
correction_is_one_change = A request either adds one punch or disregards one, or excuses some hours.
    .hint = Give campo with valor_proposto, or only desconsiderar, or only abono.
correction_date_out_of_range = { $date } is in the future, or over a year before the data: today is { $today }.
    .hint = Check the date.
correction_already_asked = Request { $id } already asks for this.
    .hint = Wait for its decision.
correction_in_closed_month = { $date } cannot be corrected, as { $month } is closed.
    .hint = { closing_how_to_reopen }
correction_cannot_fill = { $has_times ->
        [yes] A whole day has two times, or four.
       *[no] No work is scheduled on { $date }.
    }
    .hint = Give the times of its start and end, and of its break between them.
correction_day_has_punches = Only a day with no punch can be filled, and this one has { $punches }.
correction_outside_employment = { $date } is before their hiring, or after their last day.
    .hint = Check the date, or correct their record.
correction_in_the_future = A punch at { $time } would be in the future.
    .hint = Ask for it once that time has passed.
correction_made_by_hr = { $is_done ->
        [yes] Corrected
       *[no] Correct
    } a day for { $who }
correction_line = { $id }{ $who }, { $date }: { $change } ({ $before } → { $after })
correction_not_theirs = Only the person, whoever asked for it, and HR may withdraw a correction.
    .hint = Reject it instead.
correction_team_has_none = Nobody in { $team } could have that change on { $date }.
    .hint = Check the date and the hours.
several_heading = { $is_done ->
        [yes] All { $count } were written
       *[no] All { $count } will be written, or none
    }: { $kind ->
        [aprovacao] approvals
        [rejeicao] rejections
        [andamento] withdrawals
       *[other] requests
    }.
several_failed = Nothing was written, because of { $which }: { $fault }
several_too_many = One confirmation takes from 1 to { $most } corrections.
    .hint = Choose fewer, and then the rest.
correction_overlaps = The day would overlap the shift of { $date }, and some minutes would count twice.
    .hint = Check the date: a shift belongs to the day on which it starts.
correction_out_of_order = To { $change } would put the punches out of order. They are: { $punches }.
    .hint = { correction_make_another } If one of those is wrong, disregard it first.
correction_make_another = Reject this request if it is pending, and make one with the right time.
correction_hours_reversed = The hours { $hours } end before they start, or miss the shift.
correction_hours_not_scheduled = No work is scheduled within { $hours } on that day.
correction_no_excuse = The day has no excuse to withdraw.
correction_no_such_punch = The day has no punch at { $time }. It has: { $punches }.

## What a request asks for

request_kind = { $kind }
request_from_to = { $kind } from { $first } to { $last }
request_on = { $kind } on { $date }
request_half = half a day ({ $half })
request_sale = selling { $days ->
        [one] a day
       *[other] { $days } days
    }
request_country = in { $country }
request_destination = to { $city }
request_fare = fare { $id } at { $price }
request_category = about { $category }
request_status = { $status }{ $has_lapsed ->
        [yes] , hold expired
       *[no] {""}
    }
request_none = No request matches.

## Checking a request

request_checked = { $who }: { $what }.
request_check = { $check }
request_finding = { $verdict ->
        [pass] {"pass    "}
        [fail] {"FAIL    "}
       *[review] {"REVIEW  "}
    }{ request_check }: { $detail }
request_way_from = from { $date }
request_way_shorter = with at most { $days } calendar { $days ->
        [one] day
       *[other] days
    }
request_either_way = { $one }, or { $other }
request_would_pass = It would pass { $way }.
request_source = Source: { $citation }
request_cites_setting = setting { $setting }
request_is_compliant = It is compliant.
request_needs_hr = It is not compliant. Only HR may grant an exception.
request_needs_manager = It is not compliant. Their manager or HR may grant an exception.
request_needs_review = It needs a person's review.
request_qualifies_from = They qualify from { $date }.
request_names_nobody = No person was named.
    .hint = Say whom the request is for.
request_no_such_fare = { $fare } is not one of this trip's fares.
    .hint = Check the trip to see them.
request_no_such_category = There is no category { $category }.
    .hint = Give one of: { $known }.
request_bad_country = { $fault }.
    .hint = Give its two letters, such as PT.
request_what_to_give = { $front ->
        [page] { $kind ->
            [viagem] Give a destination, and the day.
            [chamado] Give only a category, and the reason.
            [parental] Give only its first and last day, and its category.
            [remoto] Give only the day from which it is wanted.
            [beneficio] Give only the day from which it is wanted.
           *[other] Give its first and last day.
        }
       *[other] { $kind ->
            [viagem] Give a destination (--destination), and the day (--from).
            [chamado] Give only a category (--category), and the reason.
            [parental] Give only its first and last day (--from and --to), and its category (--category).
            [remoto] Give only the day from which it is wanted (--from).
            [beneficio] Give only the day from which it is wanted (--from).
           *[other] Give its first and last day (--from and --to).
        }
    }

## Opening and deciding a request

request_opening = { $heading }: { $what }.
request_is_an_exception = This is an EXCEPTION to: { $checks }.
request_fare_waits = The fare is held, and waits for the manager, or for an exception, before it can be booked.
request_fare_lapsed = The hold has expired: open the same trip again, and it can be booked.
request_fare_is_held = The fare is held, not booked: book it before the hold ends.
request_fare_is_booked = Ponto only records the booking. It buys nothing.
request_hold_ends = The hold ends at { $time }.
request_unknown = There is no request { $id }.
    .hint = List the requests for their ids.
request_already_asked = Request { $id } already asks for this.
    .hint = Go on with that one, or withdraw it first.
request_has_no_fare = There is no fare to hold. { $found }
    .hint = Check the destination and the date, or ask HR.
request_trip_needs_a_date = A trip needs data_inicio.
    .hint = Give the day of departure.
request_parental_needs_dates = Parental leave needs data_inicio and data_fim.
    .hint = Give the expected dates.
request_exception_is_for_approval = Only an approval takes an exception.
    .hint = Leave it out.
request_exception_is_for_hr = Only HR may grant an exception.
    .hint = Ask HR.
request_hold_expired = The hold on request { $id }'s fare has expired.
    .hint = Open the trip again. An approval stands for the same trip at the same price.
request_cannot_be_booked = Request { $id } can no longer be booked. { $why }
    .hint = Withdraw it. To ask for an exception, open the trip again.
request_is_loaded_too = The days from { $from } to { $to } were also loaded, or entered by HR. They stay until HR removes them.
request_in_closed_month = Request { $id } has days in { $month }, which is closed.
    .hint = { closing_how_to_reopen }
request_fails_a_check = Request { $id } fails a check, and was not approved.
    .hint = Reject it; or, if the person deciding chooses to, approve it as an exception{ $front ->
        [page] .
       *[other] {" "}(excecao, --exception).
    }

## An e-mail about a request

draft_subject = Request { $id }: { request_kind } for { $name }
draft_greeting = Hello,
draft_greeting_by_name = Hello { $name },
draft_request = My request { $id } in Ponto is for { $what }. Its status is { $status }.
draft_checks = Ponto's checks:
draft_no_address = (no address is on record)
draft_shown =
    To: { $address }
    Subject: { $subject }
    {""}
    { $body }
    {""}
    This is a draft. Ponto sends nothing.
draft_saved = It is in { $path }.
