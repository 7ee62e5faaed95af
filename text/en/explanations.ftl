# How each figure of a day came about. `$n` is the figure, and `$hours` are stretches of the day, such as 08:00-12:00.
# Closed days store these keys and variables: reword a message freely, but never rename it or change its variables.

## Worked and scheduled

explain_worked = trabalhado { $n }: { $hours }
explain_scheduled = previsto { $n }: { $hours }
explain_flexible = previsto { $n }: flexible hours, as long as { $hours }
explain_weekly_limit = limite_semanal { $n }: the schedule's week of { $week }, less the limit of { $limit }

## Punches

explain_few_punches = incompleta: { $made } punches, of the { $due } scheduled
explain_unpaired = incompleta: a punch has no pair; only whole pairs count, and nothing is owed until it is corrected
explain_missing_punch = incompleta: no { $slots }; only whole pairs count, and nothing is owed until it is corrected
explain_repeated = repetida: { $times } left out, as too near another punch
explain_suspect = suspeita: the breaks are { $n } longer than scheduled, over { $limit }; check the pairs

## The tolerance. `$list` has the variations that follow.

explain_tolerated = tolerancia: { $list }; within { $each } each and { $daily } together, so the day counts as scheduled
explain_over_each = tolerancia: { $list }; { $n } is over the { $limit } allowed, so every minute counts
explain_over_daily = tolerancia: { $list }; together { $n } is over the { $limit } allowed a day, so every minute counts
explain_tolerated_length = tolerancia: the day is within { $limit } of its length, and counts as exact
explain_in_early = entry { $n } early
explain_in_late = entry { $n } late
explain_break_short = break { $n } short
explain_break_long = break { $n } long
explain_out_early = exit { $n } early
explain_out_late = exit { $n } late

## Night. `$sum` and `$part_sum` are each a length, or an `explain_with_night`.

explain_night = noturno { $n }: { $hours }
explain_with_night = { $clock } + { $night }/7 at night
explain_normal = jornada_normal { $n }: the schedule's { $sum }
explain_normal_capped = jornada_normal { $n }: the schedule's { $sum }, but at most { $n }
explain_legal = minutos_legais { $n }: { $sum }
explain_legal_part = minutos_legais { $n }: { $sum }; of those, { $part } within { $hours }
explain_legal_night_part = minutos_legais { $n }: { $sum }; of those, { $part } within { $hours } ({ $part_sum })

## The `$work` of a sum for overtime or time owed

explain_work = { $n } worked
explain_work_within = { $n } worked within { $hours }

## Overtime

explain_late_exit = hora_extra { $n }: { $exit } is { $n } past { $end }
explain_outside = hora_extra { $n }: { $n } outside the schedule ({ $hours })
explain_beyond = hora_extra { $n }: { $work }, less the normal day of { $normal }
explain_outside_beyond = hora_extra { $n }: { $outside } outside the schedule ({ $hours }), plus { $work }, less the normal day of { $normal }
# Here `$work` is a length, or an `explain_with_night`.
explain_day_off = hora_extra { $n }: { $work } worked, on a day when no work was due
explain_on_holiday = hora_extra_feriado { $n }: work on a holiday has its own rate
explain_on_leave = hora_extra_feriado { $n }: work on a day of ferias has its own rate
explain_on_rest_day = hora_extra_feriado { $n }: work on a weekly rest day has its own rate
explain_over_cap = acima_do_limite { $n }: { $overtime } of overtime, less the cap of { $cap }; all of it counts
explain_over_cap_off = acima_do_limite { $n }: { $overtime } of overtime, less a usual day of { $usual } and the cap of { $cap }; all of it counts

## Late and owed

explain_late_entry = atraso { $n }: { $entry } is { $n } late, over the { $limit } allowed
explain_late = atraso { $n }: in at { $entry }, having missed { $hours }
explain_late_part = atraso { $n }: in at { $entry }, having missed { $hours }, but only { $owed } are owed
explain_absent = devido { $n }: no punch on a scheduled day
explain_owed = devido { $n }: { $due } scheduled, less { $work }
explain_owed_legal = devido { $n }: the normal day of { $normal }, less { $work }
explain_bank_day = folga_banco: what is owed comes out of the hour bank

## Excused

explain_excused = abonado { $n }: { $hours } is excused
explain_excused_part = abonado { $n }: { $hours } is excused, but the day lacks only { $n }
explain_excused_leave = abonado { $n }: the { $leave } excuses the { $due } scheduled, less { $work } worked

## Breaks and rest

explain_break = intervalo_faltante { $n }: { $work } of work call for a break of { $due }, and { $taken } were taken
explain_break_tolerated = intervalo: { $work } of work call for a break of { $due }, and { $taken } were taken; up to { $limit } may be lacking
explain_rest = descanso_faltante { $n }: { $rest } of rest since { $since }, of the { $due } due

## Clauses that may end a line, after a comma or a semicolon

explain_clock_change = across a change of the clocks
explain_unpunched_break = the break of { $hours } is taken off, with no punch
explain_counted_before = the day before counts the time until { $until }
explain_less_excused = less { $n } excused
explain_by_the_clock = in clock minutes, as that is less than in legal ones

## Weekly hours

explain_towards_week = semana { $n }: { $is_over ->
        [yes] over
       *[no] under
    } the day's length, which counts towards the week
explain_week_over = hora_extra { $n }: what the week from { $from } has over its length
explain_week_short = devido { $n }: what the week from { $from } lacks of its length
explain_week_tolerated = tolerancia: the week is { $n } from its length, within the { $limit } allowed
