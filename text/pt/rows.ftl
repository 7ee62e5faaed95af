## The shape of a row

row_open_quote = Há aspas que não foram fechadas, ou texto depois delas.
row_too_many_cells = A linha tem { $cells } campos, e { $has_header ->
        [yes] o cabeçalho tem
       *[no] as outras têm
    } { $width }. Ponha entre aspas o texto que tiver { $separator }.
row_too_few_cells = A linha tem { $cells ->
        [one] 1 campo
       *[other] { $cells } campos
    }, e { $has_header ->
        [yes] o cabeçalho tem
       *[no] as outras têm
    } { $width }. Deixe o campo vazio, em vez de omiti-lo.
row_cut_short = O arquivo termina no meio desta linha, depois de { $cells } dos seus { $width } campos.

## Any cell

row_column = { $column ->
        [time] horário
        [date] data
        [start] início
        [end] fim
        [end_date] data final
        [duration] duração
        [direction] sentido
       *[other] { $column }
    }
row_empty_cell = O campo { row_column } está vazio.
row_damaged_character = { row_column } { $cell } tem um caractere corrompido. Salve o arquivo de novo como CSV UTF-8.
row_not_one_of = { row_column } { $cell } não é um dos valores aceitos: { $known }.

## Dates and times

row_not_a_date = { row_column } { $cell } não é uma data, como 31/07/2026.
row_wrong_weekday = { row_column } { $cell } não cai nesse dia da semana.
row_year_out_of_range = { row_column } { $cell } está fora dos anos de { $first } a { $last }.
row_dates_out_of_order = { $end_column } { $end } é anterior a { $start_column } { $start }.
row_stray_date = A data { $date } está a mais de um ano do resto do arquivo. Se estiver certa, carregue-a em um arquivo separado.
row_not_a_time = { row_column } { $cell } não é um horário, como 09:05.
row_time_without_date = { row_column } { $cell } está sem data.

## Whose row it is

row_unknown_id = colaborador_id { $id } não está em nenhum arquivo de colaboradores.
row_names_nobody = A linha não identifica nenhum colaborador.
row_unknown_person = { $names } não é { $is_badge ->
        [yes] crachá, CPF nem PIS
       *[no] matrícula, e-mail, crachá, CPF, PIS nem nome
    } de nenhum colaborador. A marcação entra assim que ele for cadastrado.
row_not_held_on_date = { $names } é da matrícula { $ids }, mas não em { $date }. Corrija admissao ou demissao, ou cadastre o novo titular.
row_several_people = { $names } corresponde a mais de um colaborador: ids { $ids }. A marcação entra assim que corresponder a um só.
row_person_in_doubt = { $is_one ->
        [yes] { $names } tem o número do id { $ids } e o nome de outra pessoa. Corrija a linha, ou dê esse cracha à pessoa certa.
       *[no] { $names } é o id de uma pessoa e o cracha de outra (ids { $ids }), e nenhum nome resolve a dúvida. Em um mapeamento, indique a coluna como id ou como badge.
    }

## Punches

row_two_midnights = Duas marcações seguidas são 00:00. Deixe em branco a que não foi feita.
row_times_out_of_order = Os horários estão fora de ordem: { $column } { $time } ficaria mais de 24 horas depois do primeiro.
row_ends_before_start = O fim é anterior ao início.
row_over_a_day = O período passa de 24 horas, como quando um cronômetro fica ligado.
row_duration_too_short = A duração { $cell } é muito menor que o período. Escreva-a em horas e minutos, como 6:30.
row_not_a_break = { $cell } não é um intervalo dentro do período, como 60, 1:00 ou 12:00-13:00.
row_goes_with_others = Não há erro nela. Deixe-a aqui, pois as linhas corrigidas dependem dela.
row_afd_unknown_record = Não é um registro de AFD: eles começam com um NSR de nove dígitos e um tipo de 1 a 7.
row_afd_wrong_length = Uma marcação tem 34, 38, 50 ou 137 caracteres, e esta tem { $length }. Exporte o arquivo de novo.
row_afd_wrong_checksum = O código de verificação (CRC) não confere: a linha foi editada ou corrompida. Exporte o arquivo de novo.
row_afd_not_a_moment = { $cell } não é uma data com horário.
row_afdt_unknown_record = Não é um registro de AFDT: uma marcação tem o tipo 2 na coluna 10, e E, S ou D na coluna 52.
row_aej_unknown_record = Não é um registro de AEJ: uma marcação tem o tipo 05, e E, S ou D no quinto campo.
row_aej_unknown_person = Nenhum registro do tipo 03 diz quem é o vínculo { $number }. Exporte o arquivo de novo.

## People

row_person_repeated = A matrícula { $id } já está na linha { $line }. Para uma mudança de equipe, preencha a coluna vigencia.
row_document_lost_digits = { $column } { $cell } perdeu dígitos na planilha. Formate a coluna como texto e digite o número de novo.
row_not_weekly_hours = horas_semanais { $cell } não é uma carga horária semanal, como 40 ou 37:30.
row_unknown_schedule = { $front ->
        [page] A jornada { $cell } não é uma das cadastradas: { $known }. Cadastre-a em Jornadas e regras.
       *[other] A jornada { $cell } não é uma das cadastradas: { $known }. Defina-a em [schedules], no ponto.toml.
    }
row_not_defined = { $front ->
        [page] { $column } { $fault }. Cadastre-o em Jornadas e regras.
       *[other] Em { $column }, { $fault }. Cadastre-o em { $column ->
        [acordo] {"["}agreements]
       *[other] {"["}sites]
    }, no ponto.toml.
    }

## Leave and rosters

row_not_days_sold = O dias_abono { $cell } não é um número de dias de 0 a 10, em uma linha de férias.
row_roster_nobody = { $cell } não é a matrícula nem o nome de ninguém.
row_roster_several = { $cell } pode ser qualquer um dos ids { $ids }. Escreva o id, ou mais do nome.
row_roster_two_people = A linha tem o id { $id }, e o nome do id { $other }.
row_roster_twice = A linha { $line } dá ao id { $id } outra jornada em { $date }.
row_roster_no_such_day = A coluna { $column } está preenchida, e não é um dia do mês.

## Balances and fares

row_not_a_bank_balance = O saldo { $cell } não está em horas e minutos, como 12:30 ou -1:05. Se estiver em minutos, chame a coluna de saldo_minutos.
row_bank_balance_repeated = A linha { $line } tem outro saldo para a mesma data e o mesmo vencimento.
row_leave_balance_repeated = A linha { $line } tem outro saldo para a mesma data.
row_leave_balance_empty = O saldo está em branco.
row_not_leave_hours = O saldo { $cell } não é um número de horas, como 13, 13,5 ou 13:30.
row_not_leave_days = O saldo { $cell } não é um número inteiro de dias, de até 120.
row_leave_must_be_days = O saldo está em horas, e as regras clt contam as férias em dias. Informe-o em dias_ferias.
row_leave_must_be_hours = O saldo está em dias, e as regras simple contam as férias em horas. Informe-o em horas_ferias, ou defina rules = "clt".
row_not_a_price = O valor { $cell } não é um preço, como 320 ou R$ 1.250,90.
row_fare_repeated = A linha { $line } tem outra tarifa com o mesmo id.

## Corrections

row_id_reserved = O id { $id } está na faixa reservada às solicitações feitas no Ponto, de { $first } a { $last }.
row_id_not_a_number = O id { $cell } não é um número inteiro de até 15 dígitos.
row_id_taken = O id { $id } já é de outro ajuste, referente a { $date }.
