## Periods

period_has_no_data = Não há dados de { $month }.
period_check_the_month = Confira o mês. Os dados vão de { $first } a { $last }.
period_load_punches = Carregue antes as marcações.
period_has_no_day_of_theirs = Essa pessoa não tem nenhum dia em { $month }.
    .hint = Confira as datas de admissão e de demissão.
period_at_site = { $month } em { $site }
period_site_has_nobody = O estabelecimento { $site } não tem nenhuma dessas pessoas em { $month }.
    .hint = Confira a coluna estabelecimento do cadastro.
site_unknown = O estabelecimento { $fault }.
    .hint = Os estabelecimentos são cadastrados em [sites], no ponto.toml.
months_open = aberto
months_closed = fechado
months_closed_for = fechado para { $sites }
months_closed_in_part = fechado para algumas pessoas

## Closing and reopening. `$step` is close, closed, reopen or reopened.

closing_heading = { $step ->
       *[close] Fechar { $month }
        [closed] Mês { $month } fechado
        [reopen] Reabrir { $month }
        [reopened] Mês { $month } reaberto
    }: de { $from } a { $to }. Colaboradores: { $people }.
closing_list = { $step ->
       *[close] Pendências
        [closed] Ficaram pendentes
        [reopen] Estes dias estavam retidos, e vão mudar
        [reopened] Estes dias estavam retidos, e mudaram
    }:
closing_nothing = { $step ->
        [close] Não há pendências.
        [closed] Nada ficou pendente.
       *[other] Nada estava retido.
    }
closing_more_rows = e mais { $more } { $more ->
        [one] linha
       *[other] linhas
    }, { $front ->
        [page] em Ocorrências
       *[other] que `{ $ponto } exceptions` lista
    }
closing_pending = { $is_leave ->
        [yes] Pedidos de férias e licença pendentes
       *[no] Ajustes pendentes
    }, que { $step ->
        [reopen] poderão ser aprovados
        [reopened] agora podem ser aprovados
       *[other] não podem ser aprovados com o mês fechado
    }: { $ids }.
closing_reason = Motivo: { $reason }
closing_already_closed = O mês { $month } já está fechado.
    .hint = Para alterá-lo, reabra-o antes.
closing_not_closed = O mês { $month } não está fechado.
    .hint = Confira o mês.
closing_too_soon = O mês { $month } vai até { $until }, e hoje é { $today }.
    .hint = Feche-o depois que terminar. Exportar, já é possível.
closing_until_its_last_day = o fim do dia { $date }
closing_until_its_last_night = { $date } às { $time }, quando acaba o último turno da noite
closing_how_to_reopen = { $front ->
        [page] O RH pode reabri-lo em O mês.
       *[other] O RH pode executar `{ $ponto } month reopen { $code } --reason …`.
    }

## Files for payroll

export_heading = { $month }: de { $from } a { $to }. Colaboradores: { $people }. { $state }
export_is_open = O período não está fechado, e os valores ainda podem mudar.
export_is_closed = { $held ->
        [0] O período está fechado.
        [one] O período está fechado. Um dia tem uma alteração retida, que não entra nestes valores.
       *[other] O período está fechado. { $held } dias têm uma alteração retida, que não entra nestes valores.
    }
export_wrote = Gravado: { $path }
export_wrote_many = { $count } arquivos gravados em { $folder }
export_is_partly_closed = Pessoas para quem ele não está fechado, e cujos valores ainda podem mudar: { $open }.

## Balances

balances_year_out_of_range = { $date } não está entre 1950 e 2099.
    .hint = Confira a data.
balances_no_bank = { $who } não tem banco de horas: para isso, o ponto.toml precisa de rules = "clt" e de bank_months maior que 0.
balances_bank = { $who } tem { $minutes } no banco de horas ao fim de { $date }.
balances_expiring = Se não forem compensadas antes, estas horas vencem:
balances_by = até { $date }
balances_leave_unknown = O saldo de férias é desconhecido: falta um arquivo saldos_ferias, em dias nas regras clt e em horas nas regras simple.
balances_leave_since = Ele conta só o adquirido a partir de { $since }: dias mais antigos pedem uma linha em saldos_ferias.
balances_leave = Férias, em { $unit }. Disponível: { $available }. Saldo: { $balance }. Já aprovado: { $approved }. Pendente: { $pending }{ $counts_an_anniversary ->
        [yes] . Parte disso sai do próximo período aquisitivo.
       *[no] .
    }

## A person's word that they have seen their timesheet

acknowledgement_heading = { $who } viu o seu espelho de { $month }.
acknowledgement_is_personal = Só a própria pessoa pode dar ciência do seu espelho.
    .hint = Envie a ela o link de acesso.
acknowledgement_too_soon = O mês { $month } não está fechado, e o espelho ainda pode mudar.
    .hint = Volte depois que o RH o fechar.
acknowledgement_is_there = Você já deu ciência de { $month }.
    .hint = Não há mais nada a fazer.
