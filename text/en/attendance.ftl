## Finding a person

person_not_named = No person was named.
    .hint = Give a name, an e-mail or an id.
person_ambiguous = { $typed } matches { $count } people: { $people }.
    .hint = Repeat with the id of the one that is meant.
person_not_found = Nobody matches { $typed }.
    .hint = Give part of a name, an e-mail or an id.
person_did_you_mean = Did you mean { $people }?
person_listed = { $name } (id { $id }, { $team })
person_and_more = and { $count } more

## What a correction does, as a phrase

change_set = set { $slot } to { $time }
change_add = add a punch at { $time }
change_disregard = disregard the punch at { $time }
change_excuse = excuse { $span }
change_withdraw_excuses = withdraw the day's excuses
change_fill = fill the day with { $times }

## Values within a sentence

value_slot = { $slot }
value_leave_kind = { $kind }
value_country = { $english }

## Values that cannot be read. Each ends another sentence, so it has no full stop.

value_not_a_time = { $typed } is not a time in the form HH:MM
value_not_a_span = { $typed } is not in the form HH:MM-HH:MM, or none
value_not_a_month = { $typed } is not a month in the form YYYY-MM
value_not_a_zone = { $typed } is not a time zone, such as "America/Sao_Paulo"
value_not_a_state = { $typed } is not one of Brazil's states: { $known }
value_not_defined = { $typed } is not { $count ->
        [0] defined, and there is no other
       *[other] one of { $known }
    }
value_not_a_country = { $typed } is not a country's ISO code, or its name in English or Portuguese

## Settings that cannot be used. These have no full stop either.

setting_repeat_minutes = repeat_minutes is from 0 to 15, or real breaks would be lost
setting_rest_days = rest_days is from 1 to 6
setting_bank_factor = a factor is from 1 to 10, with up to two decimals
setting_times_out_of_order = the times are out of order
setting_times_count = times takes two times, or four with a break
setting_schedule_name_taken = the schedule { $name } is the name for someone who does not punch
setting_cycle_with_days = the schedule { $name } has a cycle, so it cannot have days or except
setting_cycle_form = the cycle of the schedule { $name } takes from, and either on and off, or a pattern with some work in it
setting_times_or_pattern = the schedule { $name } takes either times, or a cycle with a pattern of other schedules
setting_flexible = flexible is true, false or "week"
setting_dsr_lost = dsr_lost_per_week is 0, 1 or 2
setting_bands_out_of_order = overtime_bands are out of order: each up_to must be over the one before it, and only the last band has none
setting_number_form = { $key } is { $typed }, but must have { $length } characters, besides its punctuation
setting_check_digits = { $key } is { $typed }, whose check digits are wrong
setting_not_of_a_site = { $key } is not one of a site's keys: { $known }. A rule goes in an agreement
setting_no_such_agreement = the agreement { $fault }
setting_no_such_schedule = { $key } needs a schedule that has times, and { $fault }
setting_special_day_twice = special_days has { $date } twice
setting_name_twice = { $table } has no name, or one that differs from another only in case, accents or punctuation
setting_hours = hours are from 0 to 100000
setting_blackout = a blackout is two dates in order, or two of MM-DD
