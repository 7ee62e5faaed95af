## A request that is not well formed

request_form_takes_no = Este tipo de solicitação não leva { $name }.
request_form_needs = Esta solicitação precisa de { $name }.
request_form_years = As datas devem ficar entre os anos de 1950 e 2099.
request_form_reversed = O início, { $first }, vem depois do fim, { $last }.
request_form_half_day = Meio período começa e termina na mesma data.
request_form_too_long = O período passa de { $most } dias.

## Any request

finding_not_employed = Em { $day } o colaborador não tem vínculo, pelas datas de admissão e demissão.
finding_column_is_empty = O cadastro deste colaborador não tem a coluna { $column } preenchida.
finding_categories = As categorias são: { $known }.

## Who qualifies

finding_tenure = É preciso ter { $months } { $months ->
        [one] mês
       *[other] meses
    } de empresa em { $date }. Com admissão em { $hired }, esse tempo se completa em { $from }.
finding_parental_is_a_right = Isso vale só para o que a empresa concede a mais: a licença-maternidade e a licença-paternidade do empregado não dependem dessa condição.
finding_contract = O contrato do colaborador é { $own }. Têm direito: { $known }.
finding_weekly_hours = A jornada semanal é de { $own } h, e o mínimo exigido é de { $needed } h.

## Holiday leave

finding_notice = Antecedência de { $given } { $given ->
        [one] dia
       *[other] dias
    }, a contar de { $asked_on }; para { $working } { $working ->
        [one] dia útil
       *[other] dias úteis
    }, o mínimo é de { $needed }.
finding_notice_past = O início é anterior a { $asked_on }, a data da solicitação; para { $working } { $working ->
        [one] dia útil
       *[other] dias úteis
    }, a antecedência mínima é de { $needed } { $needed ->
        [one] dia
       *[other] dias
    }.
finding_overlap = O colaborador já tem, ou já solicitou, { $leave } de { $first } a { $last }.
finding_no_overlap = Não há outro afastamento nesses dias.
finding_blackout = { $day } cai no período de bloqueio de { $first } a { $last }.
finding_no_blackout = Nenhum desses dias cai em período de bloqueio.
finding_team = Em { $day }, a equipe de { $size } teria { $away } { $away ->
        [one] ausente
       *[other] ausentes
    }; o limite de { $percent }% permite { $allowed }.

## A balance in hours

finding_no_working_day = Nenhum desses dias é dia de trabalho do colaborador.
finding_hours_unknown = A solicitação usa { $needed } h, e nenhum arquivo saldos_ferias informa o saldo em horas.
finding_hours = A solicitação usa { $needed } h, e o saldo disponível é de { $available } h.
finding_hours_carried = A solicitação usa { $needed } h, e o saldo disponível é de { $available } h, pois o máximo que passa para o ano seguinte é de { $most } h.
finding_hours_less_booked = A solicitação usa { $needed } h, e o saldo disponível é de { $available } h: { $balance } h, menos { $approved } h de férias aprovadas e { $pending } h de pendentes.

## Leave under the labour code

finding_days_unknown = A solicitação usa { $needed } { $needed ->
        [one] dia
       *[other] dias
    }, e nenhuma linha de saldos_ferias informa o saldo em dias (CLT, art. 130).
finding_days = A solicitação usa { $needed } { $needed ->
        [one] dia corrido
       *[other] dias corridos
    }, e o saldo disponível é de { $available } (CLT, art. 130).
finding_days_since = A solicitação usa { $needed } { $needed ->
        [one] dia corrido
       *[other] dias corridos
    }, e o saldo disponível é de { $available }, contando só o adquirido a partir de { $since } (CLT, art. 130).
finding_several_years = A solicitação usa mais de um período aquisitivo, e tira { $own } { $own ->
        [one] dia
       *[other] dias
    } deste.
finding_parts = Dos { $year } dias do período aquisitivo, seriam gozados { $parts }, e restariam { $left }. As férias podem ter até { $most } períodos, um de pelo menos { $long } dias e nenhum com menos de { $shortest } (CLT, art. 134).
finding_start_near_holiday = As férias começam em { $first }, mas não podem começar no feriado de { $day }, nem nos dois dias anteriores (CLT, art. 134).
finding_start_near_rest = As férias começam em { $first }, mas não podem começar no descanso semanal de { $day }, nem nos dois dias anteriores (CLT, art. 134).
finding_start_is_clear = Não há feriado nem descanso semanal nos dois dias seguintes a { $first } (CLT, art. 134).
finding_days_cut = O período aquisitivo anterior a { $date } tem { $absences } faltas, e por isso dá { $days } dias.
finding_days_are_late = Dias fora do período concessivo, pagos em dobro: { $days } (CLT, art. 137).
finding_long_leave = O período aquisitivo tem { $days ->
        [one] um dia
       *[other] { $days } dias
    } de { $kind }, o que pode tirar ou adiar o direito (CLT, art. 133). Se for o caso, carregue o saldo em saldos_ferias.
finding_sale = Dos { $year } dias do período aquisitivo, o abono seria de { $sold }, e pode ser de até { $most } (CLT, art. 143).
finding_sale_is_late = Era um direito se pedido até { $date }; agora a empresa pode recusar.
finding_sale_needs_clt = O abono pecuniário só existe nas regras clt.

## Work abroad

finding_abroad_within = { $used } { $used ->
        [one] dia usado
       *[other] dias usados
    } + { $requested } { $requested ->
        [one] solicitado
       *[other] solicitados
    } = { $total }, nos { $width } dias a partir de { $from }: dentro do limite de { $limit }.
finding_abroad_over = { $used } { $used ->
        [one] dia usado
       *[other] dias usados
    } + { $requested } { $requested ->
        [one] solicitado
       *[other] solicitados
    } = { $total }, nos { $width } dias a partir de { $from }: { $over } acima do limite de { $limit }.
finding_abroad_overlap = O colaborador já trabalha no exterior, ou solicitou isso, de { $first } a { $last }.
finding_no_country = Nenhum país foi informado. Os permitidos são: { $list }.
finding_country_allowed = O país, { $country }, é permitido. Os permitidos são: { $list }.
finding_country_not_allowed = O país, { $country }, não é permitido. Os permitidos são: { $list }.

## Trips

finding_no_fare = Nenhum arquivo de tarifas tem passagem de { $city } para { $destination } nessa data.
finding_other_fares = Há tarifas para: { $served }.
finding_fare = A tarifa { $id }, saindo de { $city }, custa { $price }, e a mais barata custa { $cheapest }.
finding_fare_cap = A tarifa custa { $price }, e o teto é de { $cap }.
finding_approved_before = Ela já foi aprovada antes.
finding_needs_approval = Ela precisa da aprovação do gestor.
finding_date_has_passed = A data já passou.
finding_trip_overlap = O colaborador tem uma viagem a { $city } de { $first } a { $last }, na solicitação { $id }.
