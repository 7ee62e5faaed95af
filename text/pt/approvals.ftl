## Any write

reason_blank = O motivo está em branco.
    .hint = Diga o porquê em poucas palavras: ele fica na trilha de auditoria.
reason_too_long = O motivo tem mais de { $most } caracteres.
    .hint = Encurte-o.

## The workflow of corrections and requests

workflow_request = o pedido { $id }
workflow_which = { $is_correction ->
        [yes] o ajuste { $id }
       *[no] a solicitação { $id }
    }
workflow_a_new_one = { $is_correction ->
        [yes] um ajuste
       *[no] uma solicitação
    }
workflow_to_do = { $step ->
        [pedir] Solicitar
       *[abrir] Abrir
        [aprovar] Aprovar
        [rejeitar] Rejeitar
        [retirar] Retirar
        [reservar] Reservar
        [assumir] Assumir
        [resolver] Resolver
        [comentar] Comentar
    } { $which } de { $who }
workflow_done = Você { $step ->
        [pedir] solicitou
       *[abrir] abriu
        [aprovar] aprovou
        [rejeitar] rejeitou
        [retirar] retirou
        [reservar] reservou
        [assumir] assumiu
        [resolver] resolveu
        [comentar] comentou
    } { $which } de { $who }
workflow_reason_for_asking = Motivo do pedido: { $reason }
workflow_reason_for_the_step = { $is_correction ->
        [yes] Justificativa da decisão
       *[no] Justificativa
    }: { $reason }
workflow_cannot_take = Não é possível { $step } a solicitação { $id } ({ $kind }), cuja situação é "{ $status }".
workflow_can_take = É possível: { $steps }.
workflow_waits_for_approval = Ela aguarda a aprovação do gestor.
workflow_open_another = Abra uma nova solicitação.

## Corrections

correction_opening = { $heading }, em { $date }: { $change }.
correction_replaces = Substitui a marcação das { $time }, que deixa de contar.
correction_leaves_it_suspect = Assim o dia fica suspeito, com mais de duas horas de intervalo além do previsto. Se uma marcação está errada, desconsidere-a também.
correction_table = dia
correction_before = antes
correction_after = { $is_decided ->
        [yes] depois
       *[no] se aprovado
    }
correction_in_conflict = Um arquivo posterior mudou este dia para: { $imported }
correction_will_be_held = O mês { $month } está fechado, e o ajuste fica retido até a reabertura.
correction_queue_is_empty = Não há ajustes pendentes.
correction_queue_count = { $total } { $total ->
        [one] pendente
       *[other] pendentes
    }.
correction_queue_goes_on = { $total } pendentes. Para ver mais, peça os que vêm depois do id { $id }.
correction_unknown = Não existe o ajuste { $id }.
    .hint = Liste os pendentes para ver os números.
correction_already_decided = O ajuste { $id } já foi decidido: { $status }.
    .hint = Para mudar o dia de novo, solicite outro ajuste.
correction_is_held = O ajuste { $id } está retido: o mês { $month } está fechado.
    .hint = Ele continua pendente. { closing_how_to_reopen }
correction_bad_hours = { $fault }.
    .hint = Informe o horário a abonar, como 08:00-10:30.
correction_is_one_change = Um ajuste inclui uma marcação, ou desconsidera uma, ou abona algumas horas.
    .hint = Informe o campo com o horário, ou só a marcação a desconsiderar, ou só o abono.
correction_date_out_of_range = { $date } está no futuro, ou mais de um ano antes dos dados: hoje é { $today }.
    .hint = Confira a data.
correction_already_asked = O ajuste { $id } já pede isso.
    .hint = Aguarde a decisão.
correction_in_closed_month = Não é possível ajustar { $date }, pois o mês { $month } está fechado.
    .hint = { closing_how_to_reopen }
correction_cannot_fill = { $has_times ->
        [yes] Um dia inteiro tem dois horários, ou quatro.
       *[no] Não há trabalho previsto em { $date }.
    }
    .hint = Informe os horários de entrada e de saída e, entre eles, os do intervalo.
correction_day_has_punches = Só é possível preencher um dia sem marcações, e este tem { $punches }.
correction_outside_employment = { $date } é antes da admissão, ou depois da demissão.
    .hint = Confira a data, ou corrija o cadastro.
correction_in_the_future = Uma marcação às { $time } estaria no futuro.
    .hint = Solicite-a depois que esse horário passar.
correction_made_by_hr = { $is_done ->
        [yes] Você corrigiu
       *[no] Corrigir
    } um dia de { $who }
correction_line = { $id }{ $who }, { $date }: { $change } ({ $before } → { $after })
correction_not_theirs = Só a própria pessoa, quem solicitou e o RH podem retirar um ajuste.
    .hint = Rejeite-o.
correction_team_has_none = Ninguém de { $team } pode receber essa alteração em { $date }.
    .hint = Confira a data e os horários.
several_heading = { $is_done ->
        [yes] Os { $count } itens foram gravados
       *[no] Os { $count } itens serão gravados, ou nenhum
    }: { $kind ->
        [aprovacao] aprovações
        [rejeicao] rejeições
        [andamento] retiradas
       *[other] solicitações
    }.
several_failed = Nada foi gravado, por causa de { $which }: { $fault }
several_too_many = Uma confirmação aceita de 1 a { $most } ajustes.
    .hint = Escolha menos, e depois o restante.
correction_overlaps = O dia se sobreporia à jornada de { $date }, e alguns minutos contariam duas vezes.
    .hint = Confira a data: uma jornada pertence ao dia em que começa.
correction_out_of_order = O ajuste ({ $change }) deixaria as marcações fora de ordem. Elas são: { $punches }.
    .hint = { correction_make_another } Se uma dessas marcações está errada, desconsidere-a antes.
correction_make_another = Solicite com o horário certo. Se este ajuste já está pendente, rejeite-o antes.
correction_hours_reversed = O horário { $hours } termina antes de começar, ou fica fora da jornada.
correction_hours_not_scheduled = Não há trabalho previsto no horário { $hours } desse dia.
correction_no_excuse = O dia não tem abono a retirar.
correction_no_such_punch = O dia não tem marcação às { $time }. As marcações são: { $punches }.

## What a request asks for

request_kind = { $kind ->
        [ferias] férias
        [exterior] trabalho no exterior
        [parental] licença parental
        [remoto] trabalho remoto
        [beneficio] benefício
       *[other] { $kind }
    }
request_from_to = { $kind } de { $first } a { $last }
request_on = { $kind } em { $date }
request_half = meio período ({ $half ->
        [manha] manhã
       *[other] { $half }
    })
request_sale = com abono de { $days ->
        [one] um dia
       *[other] { $days } dias
    }
request_country = país { $country }
request_destination = para { $city }
request_fare = tarifa { $id }, de { $price }
request_category = sobre { $category }
request_status = { $status }{ $has_lapsed ->
        [yes] , pré-reserva vencida
       *[no] {""}
    }
request_none = Nenhuma solicitação encontrada.

## Checking a request

request_checked = { $who }: { $what }.
request_check = { $check ->
        [balance] saldo
        [notice] antecedência
        [overlap] sobreposição
        [blackout] bloqueio
        [team] equipe
        [parts] fracionamento
        [start] início
        [sale] abono
        [limit] limite
        [country] país
        [tenure] tempo de casa
        [contract] contrato
        [weekly_hours] horas semanais
        [fare] tarifa
        [cap] teto
        [category] categoria
        [employment] vínculo
       *[other] { $check }
    }
request_finding = { $verdict ->
        [pass] {"atende  "}
        [fail] {"FALHA   "}
       *[review] {"AVALIAR "}
    }{ request_check }: { $detail }
request_way_from = a partir de { $date }
request_way_shorter = com no máximo { $days } { $days ->
        [one] dia corrido
       *[other] dias corridos
    }
request_either_way = { $one }, ou { $other }
request_would_pass = Atenderia { $way }.
request_source = Fonte: { $citation }
request_cites_setting = configuração { $setting }
request_is_compliant = Atende às regras.
request_needs_hr = Não atende às regras. Só o RH pode abrir uma exceção.
request_needs_manager = Não atende às regras. O gestor ou o RH pode abrir uma exceção.
request_needs_review = Precisa da avaliação de uma pessoa.
request_qualifies_from = Tem direito a partir de { $date }.
request_names_nobody = Nenhuma pessoa foi indicada.
    .hint = Diga para quem é a solicitação.
request_no_such_fare = { $fare } não é uma das tarifas desta viagem.
    .hint = Verifique a viagem para ver quais são.
request_no_such_category = Não existe a categoria { $category }.
    .hint = Informe uma destas: { $known }.
request_bad_country = { $fault }.
    .hint = Informe a sigla de duas letras, como PT.
request_what_to_give = { $front ->
        [page] { $kind ->
            [viagem] Informe o destino e o dia.
            [chamado] Informe só a categoria e o motivo.
            [parental] Informe só o primeiro e o último dia, e a categoria.
            [remoto] Informe só o dia de início.
            [beneficio] Informe só o dia de início.
           *[other] Informe o primeiro e o último dia.
        }
       *[other] { $kind ->
            [viagem] Informe o destino (--destination) e o dia (--from).
            [chamado] Informe só a categoria (--category) e o motivo.
            [parental] Informe só o primeiro e o último dia (--from e --to), e a categoria (--category).
            [remoto] Informe só o dia de início (--from).
            [beneficio] Informe só o dia de início (--from).
           *[other] Informe o primeiro e o último dia (--from e --to).
        }
    }

## Opening and deciding a request

request_opening = { $heading }: { $what }.
request_is_an_exception = Isto é uma EXCEÇÃO a: { $checks }.
request_fare_waits = A tarifa está pré-reservada. Para reservá-la, falta a aprovação do gestor, ou uma exceção.
request_fare_lapsed = A pré-reserva venceu: abra a mesma viagem de novo, e ela poderá ser reservada.
request_fare_is_held = A tarifa está só pré-reservada: reserve-a antes que o prazo acabe.
request_fare_is_booked = O Ponto só registra a reserva. Ele não compra nada.
request_hold_ends = A pré-reserva vale até as { $time }.
request_unknown = Não existe a solicitação { $id }.
    .hint = Liste as solicitações para ver os números.
request_already_asked = A solicitação { $id } já pede isso.
    .hint = Siga com ela, ou retire-a antes.
request_has_no_fare = Não há tarifa para pré-reservar. { $found }
    .hint = Confira o destino e a data, ou fale com o RH.
request_trip_needs_a_date = Uma viagem precisa da data de início.
    .hint = Informe o dia da partida.
request_parental_needs_dates = A licença parental precisa das datas de início e de fim.
    .hint = Informe as datas previstas.
request_exception_is_for_approval = Só uma aprovação pode ser uma exceção.
    .hint = Tente de novo, sem a exceção.
request_exception_is_for_hr = Só o RH pode abrir uma exceção.
    .hint = Fale com o RH.
request_hold_expired = A pré-reserva da tarifa da solicitação { $id } venceu.
    .hint = Abra a viagem de novo. A aprovação continua valendo para a mesma viagem, pelo mesmo preço.
request_cannot_be_booked = A solicitação { $id } não pode mais ser reservada. { $why }
    .hint = Retire-a. Para pedir uma exceção, abra a viagem de novo.
request_is_loaded_too = Os dias de { $from } a { $to } também vieram de uma carga, ou foram lançados pelo RH. Eles continuam valendo até que o RH os remova.
request_in_closed_month = A solicitação { $id } tem dias em { $month }, que está fechado.
    .hint = { closing_how_to_reopen }
request_fails_a_check = A solicitação { $id } não atende a uma regra, e não foi aprovada.
    .hint = Rejeite-a; ou, se quem decide quiser, aprove-a como exceção{ $front ->
        [page] .
        [agent] , com excecao.
       *[other] , com --exception.
    }

## An e-mail about a request

draft_subject = Solicitação { $id }: { request_kind } de { $name }
draft_greeting = Olá,
draft_greeting_by_name = Olá, { $name },
draft_request = Minha solicitação { $id } no Ponto é de { $what }. Situação: { $status }.
draft_checks = Verificações do Ponto:
draft_no_address = (não há endereço no cadastro)
draft_shown =
    Para: { $address }
    Assunto: { $subject }
    {""}
    { $body }
    {""}
    Isto é um rascunho. O Ponto não envia nada.
draft_saved = Ele está em { $path }.
