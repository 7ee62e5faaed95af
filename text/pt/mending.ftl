## The list of loads

loads_none = Nenhuma carga encontrada.
loads_unknown = Não existe a carga { $id }.
    .hint = Procure-a na lista de cargas.
loads_heading = Carga { $id }, feita em { $when } por: { $who }.
loads_undone = Desfeita em { $when } por { $who }: { $files }.

## What any mending moves

mending_moves_nothing = Nenhum valor apurado muda.
mending_moves = Pessoas cuja apuração muda: { $count } ({ $names }). Os totais delas, antes e depois:
mending_removes = Pessoas que deixam de constar no cadastro, e cujos tokens são revogados: { $count }. As marcações delas ficam aguardando. Ids: { $ids }.

## Undoing

undo_heading = { $is_done ->
        [yes] Foi desfeita a
       *[no] Desfazer a
    } carga { $id }: { $files }.
undo_files_stay = Estes continuam valendo, pois outras cargas ({ $loads }) também os trazem: { $files }. Para retirar um de todas, desfaça-o pelo nome.
undo_done_before = A carga { $id } já foi desfeita.
    .hint = Para ter os arquivos de volta, carregue-os de novo.
undo_no_such_file = { $name } não identifica um único arquivo da carga { $id }.
    .hint = Os arquivos dela que estão valendo são: { $files }.
undo_not_recorded = A carga { $id } foi feita por um Ponto anterior, que não registrou o bastante para desfazer estes arquivos: { $files }.
    .hint = Qualquer outro arquivo dela pode ser desfeito pelo nome. Corrija estes com um novo arquivo, ou pessoa por pessoa.

## Leave

leave_to_add = { $is_done ->
        [yes] Foi incluído o afastamento:
       *[no] Incluir
    } { $kind } de { $from } a { $to }, para { $who }.
leave_to_remove = { $is_done ->
        [yes] Foi excluído o afastamento:
       *[no] Excluir
    } { $kind } de { $from } a { $to }, de { $who }.
leave_in_words = { $kind } de { $from } a { $to }
leave_meets_another = { $is_replaced ->
        [yes] Substitui este afastamento:
       *[no] Coincide com este afastamento:
    } { leave_in_words }.
leave_is_there = Já consta este afastamento: { leave_in_words }.
    .hint = Confira a pessoa e as datas.
leave_sale = Dias de abono: { $days }.
leave_cannot_sell = O abono só cabe em férias, e é de no máximo 10 dias.
    .hint = Confira o tipo do afastamento, e o número.
leave_not_found = Não consta esse afastamento em { $date }.
    .hint = { $has_any ->
        [yes] Os mais recentes: { $leaves }.
       *[no] Confira a pessoa.
    }
leave_is_a_request = O afastamento de { $date } é uma solicitação aprovada.
    .hint = Retire essa solicitação.

## One person's staff row

staff_to_set = { $is_done ->
        [yes] Foi gravado
       *[no] Gravar
    } para { $who }{ $front ->
        [page] .
       *[other] : { $values }.
    }
staff_someone_new = uma pessoa nova, com id { $id }
staff_id_is_taken = Essa matrícula já é de alguém: { $who }.
    .hint = Escolha outra, ou altere o cadastro dessa pessoa.
staff_from = Vale a partir de { $date }.
staff_with_no_date = Como não tem data própria, vale { $has_date ->
        [yes] desde { $date }
       *[no] também para todo o passado
    }.

## Badges

badges_none = Nenhuma marcação aguarda a sua pessoa.
badge_to_assign = { $is_done ->
        [yes] Foram atribuídas
       *[no] Atribuir
    } as marcações de { $badge } ({ $count }, de { $first } a { $last }) a { $who }.
badge_to_dismiss = { $is_done ->
        [yes] Foram descartadas
       *[no] Descartar
    } as marcações de { $badge } ({ $count }, de { $first } a { $last }): não vão para ninguém, seja quem for que receba esse crachá.
badge_goes_on = As próximas também irão para essa pessoa, até que o cadastro dê o crachá a alguém.
badges_to_be_ids = Pessoas que { $is_done ->
        [yes] passaram
       *[no] passam
    } a ter a matrícula como crachá: { $count }.
roster_to_set = { $is_done ->
        [yes] Você alterou
       *[no] Alterar
    } a escala entre { $from } e { $to }. Pessoas: { $people }; dias: { $days }.
badge_some_stay = Marcações fora do vínculo, que continuam aguardando: { $count }.
badge_outside_employment = Todas as marcações de { $badge } são de antes da admissao, ou de depois da demissao, de { $who }.
    .hint = Corrija antes essa data, ou escolha outra pessoa.

## Sources

sources_none = Nenhuma marcação foi carregada, por isso não há fontes.
source_unknown = Não existe a fonte { $name }.
    .hint = As fontes são: { $known }.
source_bad_name = Esse não pode ser o nome de uma fonte.
    .hint = Use de 1 a { $most } caracteres, numa só linha e sem espaços nas pontas.
source_dates_to_come = { $date } não pode ter sido coletado: hoje é { $today }.
    .hint = Informe só datas que já passaram.
source_to_cover = { $is_done ->
        [yes] Foi registrado
       *[no] Registrar
    } que a fonte { $source } { $is_covered ->
        [yes] foi
       *[no] não foi
    } coletada de { $from } a { $to }.
source_to_assign = { $is_done ->
        [yes] Foi registrado
       *[no] Registrar
    } que { $who } está na fonte { $source } desde { $from }, até marcar em outra.
staff_badge_is_taken = O crachá { $badge } é de { $who }.
    .hint = Altere antes o dessa pessoa, a partir da data em que ele mudou de dono.
