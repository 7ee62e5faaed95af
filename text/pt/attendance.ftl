## Finding a person

person_not_named = Nenhum colaborador foi informado.
    .hint = Informe um nome, um e-mail ou uma matrícula.
person_ambiguous = { $typed } corresponde a { $count } colaboradores: { $people }.
    .hint = Repita com a matrícula de quem você procura.
person_not_found = Nenhum colaborador corresponde a { $typed }.
    .hint = Informe parte de um nome, um e-mail ou uma matrícula.
person_did_you_mean = Você quis dizer { $people }?
person_listed = { $name } (matrícula { $id }, { $team })
person_and_more = e mais { $count }

## What a correction does, as a phrase

change_set = registrar { $slot } às { $time }
change_add = incluir marcação às { $time }
change_disregard = desconsiderar a marcação das { $time }
change_excuse = abonar { $span }
change_withdraw_excuses = retirar os abonos do dia
change_fill = preencher o dia com { $times }

## Values within a sentence

value_slot = { $slot ->
        [entrada] entrada
        [saida_almoco] saída para o almoço
        [volta_almoco] volta do almoço
       *[saida] saída
    }
value_leave_kind = { $kind ->
        [ferias] férias
        [atestado] atestado
        [licenca] licença
        [folga_banco] folga do banco de horas
        [maternidade] licença-maternidade
        [paternidade] licença-paternidade
        [inss] afastamento pelo INSS
        [suspensao] suspensão
        [licenca_nao_remunerada] licença não remunerada
       *[exterior] trabalho no exterior
    }
value_country = { $portuguese }

## Values that cannot be read. Each ends another sentence, so it has no full stop.

value_not_a_time = { $typed } não é um horário no formato HH:MM
value_not_a_span = { $typed } não está no formato HH:MM-HH:MM, nem é none
value_not_a_month = { $typed } não é um mês no formato AAAA-MM
value_not_a_zone = { $typed } não é um fuso horário, como "America/Sao_Paulo"
value_not_a_state = { $typed } não é a sigla de um estado: { $known }
value_not_defined = { $typed } não { $count ->
        [0] existe, e não há outra opção
       *[other] está entre { $known }
    }
value_not_a_country = { $typed } não é o código ISO de um país, nem o seu nome em inglês ou português

## Settings that cannot be used. These have no full stop either.

setting_repeat_minutes = repeat_minutes vai de 0 a 15, senão intervalos de verdade seriam perdidos
setting_rest_days = rest_days vai de 1 a 6
setting_bank_factor = o fator vai de 1 a 10, com até duas casas decimais
setting_times_out_of_order = os horários estão fora de ordem
setting_times_count = times leva dois horários, ou quatro se houver intervalo
setting_schedule_name_taken = a jornada { $name } usa o nome reservado para quem não marca ponto
setting_cycle_with_days = a jornada { $name } tem cycle, então não pode ter days nem except
setting_cycle_form = o cycle da jornada { $name } leva from, e ou on e off, ou um pattern com algum dia de trabalho
setting_times_or_pattern = a jornada { $name } leva ou times, ou um cycle com um pattern de outras jornadas
setting_flexible = flexible é true, false ou "week"
setting_dsr_lost = dsr_lost_per_week é 0, 1 ou 2
setting_bands_out_of_order = as faixas de overtime_bands estão fora de ordem: cada up_to deve ser maior que o anterior, e só a última faixa fica sem ele
setting_number_form = { $key } é { $typed }, mas deve ter { $length } caracteres, fora a pontuação
setting_check_digits = { $key } é { $typed }, com dígitos verificadores errados
setting_not_of_a_site = { $key } não é uma chave de estabelecimento: { $known }. Uma regra vai em um acordo
setting_no_such_agreement = o acordo { $fault }
setting_no_such_schedule = { $key } pede uma jornada que tenha times, e { $fault }
setting_special_day_twice = special_days tem { $date } duas vezes
setting_name_twice = { $table } não tem nome, ou tem um que só difere de outro em maiúsculas, acentos ou pontuação
setting_hours = as horas vão de 0 a 100000
setting_blackout = um período de bloqueio são duas datas AAAA-MM-DD em ordem, ou duas no formato MM-DD
