# How each figure of a day came about. `$n` is the figure, and `$hours` are stretches of the day, such as 08:00-12:00.
# Closed days store these keys and variables: reword a message freely, but never rename it or change its variables.

## Worked and scheduled

explain_worked = Trabalhado { $n }: { $hours }
explain_scheduled = Previsto { $n }: { $hours }
explain_flexible = Previsto { $n }: horário flexível, com a mesma duração de { $hours }
explain_weekly_limit = Acima do limite semanal { $n }: jornada semanal de { $week }, menos o limite de { $limit }

## Punches

explain_few_punches = Marcação incompleta: { $made } { $made ->
        [one] marcação
       *[other] marcações
    }, das { $due } previstas
explain_unpaired = Marcação incompleta: uma marcação ficou sem par; só contam os pares completos, e nada é devido até o ajuste
explain_missing_punch = Marcação incompleta: falta marcar { $slots }; só contam os pares completos, e nada é devido até o ajuste
explain_repeated = Marcação repetida: { $times }; a que fica perto demais de outra é desconsiderada
explain_suspect = Marcação suspeita: os intervalos passam do previsto em { $n }, o que é mais de { $limit }; confira os pares de entrada e saída

## The tolerance. `$list` has the variations that follow.

explain_tolerated = Tolerância: { $list }; dentro do limite de { $each } por variação e de { $daily } por dia, então vale o horário previsto
explain_over_each = Tolerância: { $list }; a variação de { $n } passa do limite de { $limit }, então todos os minutos contam
explain_over_daily = Tolerância: { $list }; a soma de { $n } passa do limite de { $limit } por dia, então todos os minutos contam
explain_tolerated_length = Tolerância: a diferença para a jornada não passa de { $limit }, então o dia conta como exato
explain_in_early = entrada { $n } antes
explain_in_late = entrada { $n } depois
explain_break_short = intervalo { $n } mais curto
explain_break_long = intervalo { $n } mais longo
explain_out_early = saída { $n } antes
explain_out_late = saída { $n } depois

## Night. `$sum` and `$part_sum` are each a length, or an `explain_with_night`.

explain_night = Noturno { $n }: { $hours }
explain_with_night = { $clock } mais 1/7 de { $night } em horário noturno
explain_normal = Jornada normal { $n }: o horário prevê { $sum }
explain_normal_capped = Jornada normal { $n }: o horário prevê { $sum }, mas o máximo é { $n }
explain_legal = Horas com redução noturna { $n }: { $sum }
explain_legal_part = Horas com redução noturna { $n }: { $sum }; desse total, { $part } dentro do horário { $hours }
explain_legal_night_part = Horas com redução noturna { $n }: { $sum }; desse total, { $part } dentro do horário { $hours } ({ $part_sum })

## The `$work` of a sum for overtime or time owed

explain_work = { $n } trabalhadas
explain_work_within = { $n } trabalhadas dentro do horário { $hours }

## Overtime

explain_late_exit = Hora extra { $n }: saída às { $exit }, { $n } depois das { $end }
explain_outside = Hora extra { $n }: trabalho fora do horário ({ $hours })
explain_beyond = Hora extra { $n }: { $work }, menos a jornada normal de { $normal }
explain_outside_beyond = Hora extra { $n }: { $outside } fora do horário ({ $hours }), mais { $work }, menos a jornada normal de { $normal }
# Here `$work` is a length, or an `explain_with_night`.
explain_day_off = Hora extra { $n }: trabalho de { $work }, em dia sem jornada prevista
explain_on_holiday = Extra em folga ou feriado { $n }: o trabalho em feriado tem adicional próprio
explain_on_leave = Extra em folga ou feriado { $n }: o trabalho em dia de férias tem adicional próprio
explain_on_rest_day = Extra em folga ou feriado { $n }: o trabalho no descanso semanal tem adicional próprio
explain_over_cap = Extra acima do limite { $n }: { $overtime } de hora extra, menos o limite de { $cap }; toda a hora extra conta
explain_over_cap_off = Extra acima do limite { $n }: { $overtime } de hora extra, menos a jornada habitual de { $usual } e o limite de { $cap }; toda a hora extra conta

## Late and owed

explain_late_entry = Atraso { $n }: entrada às { $entry }, { $n } depois do horário, acima da tolerância de { $limit }
explain_late = Atraso { $n }: entrada às { $entry }, sem cumprir { $hours }
explain_late_part = Atraso { $n }: entrada às { $entry }, sem cumprir { $hours }, mas o devido no dia é só { $owed }
explain_absent = Devido { $n }: a jornada prevista, sem nenhuma marcação
explain_owed = Devido { $n }: { $due } previstas, menos { $work }
explain_owed_legal = Devido { $n }: a jornada normal de { $normal }, menos { $work }
explain_bank_day = Folga do banco de horas: o devido é descontado do banco

## Excused

explain_excused = Abonado { $n }: abono de { $hours }
explain_excused_part = Abonado { $n }: abono de { $hours }, mas o que falta no dia é só { $n }
explain_excused_leave = Abonado { $n }: por { $leave }, { $due } previstas, menos { $work } trabalhadas

## Breaks and rest

explain_break = Intrajornada suprimida { $n }: { $work } de trabalho exigem { $due } de intervalo, e o intervalo foi de { $taken }
explain_break_tolerated = Intervalo: { $work } de trabalho exigem { $due } de intervalo, e o intervalo foi de { $taken }; a tolerância é de { $limit }
explain_rest = Interjornada suprimida { $n }: { $rest } de descanso desde as { $since }, e o mínimo entre jornadas é { $due }

## Clauses that may end a line, after a comma or a semicolon

explain_clock_change = com mudança do horário de verão
explain_unpunched_break = o intervalo pré-assinalado de { $hours } foi descontado
explain_counted_before = o tempo até as { $until } conta no dia anterior
explain_less_excused = menos { $n } de abono
explain_by_the_clock = em horas de relógio, pois assim dá menos que com a redução noturna

## Weekly hours

explain_towards_week = Semana { $n }: { $is_over ->
        [yes] a mais
       *[no] a menos
    } que a duração do dia, o que conta para a semana
explain_week_over = Hora extra { $n }: o que a semana iniciada em { $from } tem além da sua duração
explain_week_short = Devido { $n }: o que falta para a duração da semana iniciada em { $from }
explain_week_tolerated = Tolerância: a semana difere { $n } da sua duração, dentro dos { $limit } permitidos
