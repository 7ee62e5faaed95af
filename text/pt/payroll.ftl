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
    }
espelho_name = Nome
espelho_id = Matrícula
espelho_team = Equipe
espelho_job_title = Cargo
espelho_schedule = Jornada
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
espelho_bank_to_pay = A pagar (teto ou rescisão)
espelho_corrections = Ajustes (*)
espelho_added = incluída a marcação { $time }
espelho_disregarded = desconsiderada a marcação { $time }
espelho_excused = abonado { $hours }
espelho_excuse_withdrawn = abono retirado
espelho_code = { $code ->
        [ferias] férias
        [licenca] licença
        [folga_banco] folga do banco
        [sem_dados] sem dados
        [sem_vinculo] sem vínculo
        [intervalo] intervalo curto
        [descanso] interjornada curta
        [limite] extra acima do limite
       *[other] { $code }
    }
