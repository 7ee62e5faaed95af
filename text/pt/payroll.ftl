## Payroll's tables

export_wrong_ending = { $out } não termina em .{ $ending }.
    .hint = { $front ->
        [page] Informe uma pasta, ou um arquivo terminado em .{ $ending }.
       *[other] Passe em --out uma pasta, ou um arquivo terminado em .{ $ending }.
    }
export_workbook_failed = Não foi possível gravar a planilha ({ $english }).
    .hint = { $front ->
        [page] Confira o espaço livre no servidor. Uma planilha comporta até um milhão de dias.
       *[other] Confira o espaço livre. Se há mais de um milhão de dias, passe em --out um nome terminado em .csv.
    }

## The espelho, which is printed in Portuguese

espelho_title = Espelho de ponto
espelho_period = { $from } a { $to }
espelho_state = { $is_closed ->
        [yes] Período fechado
       *[no] Período em aberto: os valores podem mudar
    }. Emitido em { $issued }
espelho_name = Nome
espelho_id = Matrícula
espelho_team = Equipe
espelho_cpf = CPF
espelho_hired = Admissão
espelho_site = Estabelecimento
espelho_legal_work = Com hora reduzida
espelho_key = Marcações: * foi incluída; p é pré-assinalada; a riscada foi desconsiderada.
espelho_job_title = Cargo
espelho_schedule = Horário contratual
espelho_day = Dia
espelho_original = Marcações originais
espelho_counted = Marcações consideradas
espelho_remark = Ocorrência
espelho_total = Total (horas:minutos)
espelho_acknowledgement = Reconheço a exatidão destas anotações. Data: ____/____/________
espelho_employer = Responsável pela empresa
espelho_summary = Resumo
espelho_days_worked = Dias trabalhados
espelho_absences = Faltas
espelho_days_incomplete = Dias incompletos
espelho_legal_night = Noturno, em hora reduzida
espelho_bank = Banco de horas
espelho_bank_start = Saldo anterior
espelho_bank_opening = Saldo de abertura
espelho_bank_credited = Créditos
espelho_bank_debited = { $is_paid_out ->
        [yes] Débitos e quitação
       *[no] Débitos
    }
espelho_bank_expired = Vencido
espelho_bank_end = Saldo final
espelho_bank_to_pay = A pagar (teto ou quitação)
espelho_corrections = Ajustes (*)
espelho_added = incluída a marcação { $time }
espelho_disregarded = desconsiderada a marcação { $time }
espelho_excused = abonado { $hours }
espelho_excuse_withdrawn = abono retirado
espelho_code = { $code ->
        [ferias] férias
        [licenca] licença
        [folga_banco] folga do banco
        [folga_feriado] folga de feriado
        [maternidade] licença-maternidade
        [paternidade] licença-paternidade
        [inss] INSS
        [dsr] descanso semanal
        [suspensao] suspensão
        [licenca_nao_remunerada] licença não remunerada
        [sem_dados] sem dados
        [sem_vinculo] sem vínculo
        [intervalo] intervalo curto
        [descanso] interjornada curta
        [limite] extra acima do limite
       *[other] { $code }
    }

## A payroll system's layout

layout_unknown = Não existe o layout { $name }. Existem: { $known }.
    .hint = Escolha um deles, ou cadastre-o em [layouts], no ponto.toml.
layout_lacks_codes = O layout { $layout } não tem código para estes eventos: { $events }. Nada foi gravado.
    .hint = { $front ->
        [page] Informe o código de cada um em Jornadas e regras, na aba Sistema de folha.
       *[other] Em [layouts.{ $layout }.codes], no ponto.toml, dê a cada um o código da folha, como em { $first } = 150; ou false, para deixá-lo de fora.
    }
layout_cannot_be_filled = O layout { $layout } não pode ser preenchido para o id { $id }: { $fault }. Nada foi gravado.
    .hint = { $front ->
        [page] O código da empresa fica em Jornadas e regras, na aba Sistema de folha. CPF e PIS ficam no cadastro da pessoa.
       *[other] Em [layouts.{ $layout }], no ponto.toml, company é o código da empresa, e people dá a alguém um código diferente do id. CPF e PIS vêm do cadastro.
    }
layout_value_is_missing = falta o valor de { $name }
layout_value_is_too_long = { $name } é { $value }, e o campo tem { $width } posições
layout_value_is_no_number = { $name } é { $value }, e o campo só aceita dígitos
layout_is_untried = O layout { $layout } segue anotações de terceiros, e nunca foi testado no sistema real: confira a primeira importação.
layout_bad_field = o campo { $field } deve ter entre chaves um de { $known }, e pode ter depois uma largura, como :10 ou :<30
layout_bad_code = um código é um texto ou um número inteiro
layout_bad_marks = decimal_mark é ",", "." ou "", e separator é um sinal, como ";"
layout_no_such_event = codes tem { $name }, que não é o nome de um evento, como hora_extra_50 ou falta
layout_no_such_site = o estabelecimento { $fault }
layout_has_no_quantity = nenhum campo tem quantity

## The AEJ

aej_must_be_mended = O AEJ não foi gravado. Antes, ele precisa disto:
    .hint = Corrija cada item, e peça de novo. Um dia se corrige com um ajuste, em mês aberto; o CPF vai no cadastro.
aej_lacks_an_employer = { $front ->
        [page] a empresa, e cada estabelecimento, precisa de razão social e CNPJ, em Jornadas e regras
       *[other] {"["}{ $table }], no ponto.toml, precisa de name e cnpj
    }
aej_lacks_a_cpf = { $name } (id { $id }) não tem um CPF de 11 dígitos
aej_lacks_a_punch = { $name } (id { $id }) tem uma marcação sem par em { $dates }
aej_is_partial = Ele vai só de { $from } a { $to }, pois o resto do período não tem dados.
aej_has_days_with_no_data = Dias de trabalho sem dados, sobre os quais ele nada diz: { $count }. O primeiro é { $date }.
aej_has_doubtful_cpfs = Pessoas cujo CPF tem dígitos verificadores errados: { $count }.
aej_has_no_zone = { $front ->
        [page] Os horários saíram como os de Brasília, pois a empresa não tem fuso horário.
       *[other] Os horários saíram como os de Brasília, pois o ponto.toml não tem timezone.
    }
aej_has_no_email = { $front ->
        [page] Falta nele o e-mail de quem responde pelo programa: informe o da empresa, em Jornadas e regras.
       *[other] Falta nele o e-mail de quem responde pelo programa: preencha email em [company], no ponto.toml.
    }
terminal_aej_needs_a_folder = São { $count } estabelecimentos, e cada um tem o seu arquivo.
    .hint = Passe uma pasta em --out, ou escolha um com --site.
aej_repeated = Batida repetida
aej_corrected = Ajuste aprovado
aej_estimated = Intervalo informado só pela duração
export_no_room = Não é possível gravar a planilha, pois seus arquivos temporários em { $folder } não puderam ser gravados.
    .hint = Libere espaço nesse disco e tente de novo.
