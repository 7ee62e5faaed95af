## Lists

list_no_such_page = Não há página { $page }: a última é a { $pages }.
list_page = Página { $page } de { $pages }, com { $total } { $rows_are ->
        [people] pessoas
        [requests] solicitações
       *[rows] linhas
    } ao todo.
list_minutes = tempo

## People

people_who = { $name } (matrícula { $id }, { $team })
people_until = { $name } (até { $date })
people_none = Ninguém corresponde a { $query }.
people_none_but_near = Ninguém corresponde a { $query }. Você quis dizer { $near }?
people_reports = Subordinados: { $reports }.
people_mentioned_in = Aparece em: { $documents }.
people_unknown_badges = Crachás desconhecidos. As marcações ficam guardadas, e entram quando o cadastro atribuir cada crachá a uma pessoa:
people_more_badges = { $front ->
        [page] e mais { $more }
       *[other] e mais { $more }, que --json lista
    }

## Days

dates_reversed = O período começa em { $from }, depois do seu fim, em { $to }.
    .hint = Informe primeiro a data mais antiga.
dates_too_many = O período tem mais de { $most } dias.
    .hint = Peça um ano de cada vez. Os dados vão de { $first } a { $last }.
day_has_no_punch = nenhuma
punches_heading = { $who }, de { $from } a { $to }.
punches_by_month = Para ver cada dia, peça { $most } dias ou menos.
punches_counts = Dias trabalhados: { $worked }. Incompletos: { $incomplete }. Faltas: { $absences }.
punches_figure = { $label }: { $minutes }.
punches_corrected = O dia { $date } foi corrigido pelo ajuste { $requests }. { $has_conflict ->
        [yes] Conflito: um arquivo posterior mudou as marcações para
       *[no] Marcações originais:
    } { $imported }.
punches_held = O dia { $date } está fechado, e tem uma alteração retida até que o mês seja reaberto.

## Exceptions

exceptions_heading = De { $from } a { $to }.
exceptions_none = Nenhuma ocorrência de { $from } a { $to }.
exceptions_no_such_team = Nenhuma equipe que você pode ver se chama { $team }.
    .hint = As equipes são: { $teams }.
