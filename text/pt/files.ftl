## Finding the files

file_folder_has_none = { $path } não tem nenhum CSV, planilha ou arquivo de relógio de ponto.
    .hint = Indique a pasta em que os arquivos estão, ou os próprios arquivos.
file_subfolder_not_read = A pasta { $path } não foi lida. Para carregá-la, indique-a no comando.
file_not_read = { $fault } Ficou fora da carga.
file_not_regular = { $path } não é um arquivo comum.
    .hint = Salve antes os dados em um arquivo.
file_too_large = { $path } tem mais de { $most_mb } MB.
    .hint = Divida-o em arquivos menores.
file_not_text = { $path } não é texto nem planilha.
    .hint = Exporte-o de novo como .xlsx, ou como CSV UTF-8.
file_mixed_encodings = { $path } mistura duas codificações: o primeiro acento está em { $encoding }, e a linha { $line } está em UTF-8.
    .hint = Abra-o como UTF-8, digite de novo os acentos danificados e salve. Se ele é a junção de dois arquivos, carregue os originais.
file_page_has_no_table = { $path } é HTML ou XML, e não tem nenhuma tabela que o Ponto consiga ler.
    .hint = Abra-o em um programa de planilhas e salve como .xlsx.
file_empty = { $path } não tem conteúdo.
    .hint = Exporte de novo, com o cabeçalho e as linhas.

## Workbooks

file_workbook_damaged = Não foi possível ler { $path } como planilha.
    .hint = Salve-a de novo como .xlsx, ou como CSV UTF-8.
file_old_workbook_unread = { $path } é um .xls danificado, ou uma planilha com senha.
    .hint = Salve-o como .xlsx sem senha, ou como CSV UTF-8.
file_sheet_out_of_order = Não foi possível ler { $path } como planilha: a aba { $sheet } tem linhas fora de ordem, ou linhas demais.
    .hint = Salve-a de novo como .xlsx, ou como CSV UTF-8.
file_workbook_too_large = A planilha { $path } passa de { $most_mb } MB quando descompactada.
    .hint = Divida-a, ou salve-a como CSV UTF-8.
file_workbook_repetitive = O texto da planilha { $path } passa de { $times } vezes o tamanho dela descompactada.
    .hint = Divida-a, ou salve-a como CSV UTF-8.
file_no_visible_sheet = { $path } não tem nenhuma aba visível.
    .hint = Reexiba uma das abas.

## Headers

file_mapping_advice = { $front ->
        [page] Para outra tabela, carregue-a sozinha e diga o que é cada coluna.
       *[other] Para outra tabela, indique as colunas dela em [mappings], no ponto.toml.
    }
file_columns_found = Estas são as colunas dele, com o melhor palpite do Ponto para cada uma:
file_position = posição
file_heading = título
file_guess = palpite
file_samples = exemplos
file_paste_mapping = Confira este trecho, cole-o no fim do ponto.toml da pasta de dados e carregue o arquivo de novo:
file_or_else = Ou então: { $hint }
file_punches_unplaced = { $path } tem colunas que parecem ser mais marcações, com títulos que o Ponto não conhece: { $columns }.
    .hint = Se não forem marcações, tire-as desse mapeamento, ou do arquivo.
file_two_pairs = { $path } tem dois pares de colunas de entrada e saída, e um deles pode ser o horário previsto. O palpite do Ponto é { $columns }.
    .hint = Tire do arquivo o par que não é de marcações.
file_unknown_header = { $path } não tem um cabeçalho que o Ponto conheça; começa com { $start }.
    .hint = Use as colunas de um destes tipos: { $kinds }. { file_mapping_advice }
file_missing_columns = { $path } parece um arquivo de { $kind }, mas o cabeçalho (linha { $line }) não tem { $missing }.
    .hint = Inclua o que falta, ou corrija o nome. As colunas obrigatórias são: { $required }. { file_mapping_advice }
file_own_export = { $path } é uma exportação do próprio Ponto.
    .hint = Tire esse arquivo da carga.
file_column_twice = { $path } tem a coluna { $column } duas vezes (linha { $line }).
    .hint = Exclua ou renomeie uma delas.
file_second_header = { $path } tem um segundo cabeçalho na linha { $line }, diferente do primeiro.
    .hint = Divida o arquivo em dois, nessa linha.

## Faults that stop a load part of the way

file_line_too_long = A linha { $line } de { $path } tem mais de { $most_kib } KiB.
    .hint = Confira se é um arquivo CSV, com um registro em cada linha.
file_date_order_unknown = { $path } não permite saber se o dia ou o mês vem primeiro em { $cell } (linha { $line }): nenhuma data tem dia maior que 12, ou elas se contradizem.
    .hint = Defina date_order = "day-first" (dia primeiro) ou "month-first" (mês primeiro) em [files], no ponto.toml da pasta de dados.
file_needs_timezone = { $path } tem horários em UTC (linha { $line }).
    .hint = { $front ->
        [page] Defina o fuso horário da empresa, em Jornadas e regras.
       *[other] Defina o fuso horário, timezone, em [company], no ponto.toml da pasta de dados.
    }
file_needs_people = { $path } se refere a colaboradores, e nenhum foi carregado ainda.
    .hint = Carregue junto um arquivo de colaboradores.

## Mappings in ponto.toml. These stand inside a sentence, and so have no full stop.

file_mapping_fault = em mappings.{ $name }, { $fault }
file_mapping_not_headings = { $key } deve ser o título de uma coluna, a posição dela a partir de 1, ou uma lista disso
file_mapping_unknown_key = `{ $key }` não é uma destas chaves: { $known }
file_mapping_unknown_kind = kind não é um destes: { $known }
file_mapping_incomplete = mappings.{ $name } precisa de person, badge ou id; e de um só entre time, punches e o par start e end. Se a tabela não é de marcações, indique o kind

## A load's report

file_bad_row = { $path }, linha { $line }: { $reason }
file_reason_on_line = Linha { $line }: { $reason }
file_all_set_aside = { $count ->
        [one] 1 linha recusada
       *[other] { $count } linhas recusadas, ao todo
    }{ $front ->
        [page] .
       *[other] : { $path }
    }
file_loaded_before = { $count ->
        [one] 1 arquivo já tinha sido carregado. Ele não altera nada, mesmo que um arquivo posterior seja diferente.
       *[other] { $count } arquivos já tinham sido carregados. Eles não alteram nada, mesmo que um arquivo posterior seja diferente.
    }
file_remark = { $path }: { $remark }
file_names_and_more = { $names } e mais { $more }

## Remarks on how a file was read. From here on, each stands in file_remark, after the file's name.

file_read_by_mapping = lido pelo mapeamento { $name }{ $is_recalled ->
        [yes] , como um arquivo anterior do mesmo formato
       *[no] {""}
    }, a partir das colunas { $columns }.
file_unused_times = estas colunas têm horários e não foram usadas: { $columns }. Se forem marcações, desfaça esta carga e indique-as em um mapeamento.
file_unused_columns = colunas que não foram usadas: { $columns }.
file_no_break_columns = sem saida_almoco e volta_almoco, todo dia fica incompleto, a menos que a jornada tenha break_punched = false.
file_date_order_inferred = as datas foram lidas com o { $is_day_first ->
        [yes] dia
       *[no] mês
    } primeiro, { $is_recalled ->
        [yes] como nos arquivos anteriores com estas colunas. Se estiver errado, desfaça esta carga e indique date_order no mapeamento.
       *[no] a julgar pelas que só podem ser lidas assim.
    }
file_afd_miscounted = o trailer informa { $stated ->
        [one] 1 marcação
       *[other] { $stated } marcações
    }, e o arquivo tem { $found }. Confira se ele está inteiro.
file_afd_no_trailer = tem cabeçalho, mas não tem trailer. Confira se o arquivo está inteiro.
file_afd_unchecked = os códigos de verificação (CRC) são de um tipo desconhecido. Marcações que não foram conferidas: { $count }.

## Remarks on punches

file_superseding_rows = linhas que substituem outra anterior do mesmo dia, que deixa de contar: { $count }, a primeira na linha { $line }.
file_overlong_days = dias com mais de 18 horas (confira se os horários estão no formato de 24 horas): { $count ->
        [one] 1, na linha { $line }.
       *[other] { $count }, a partir da linha { $line }.
    }
file_days_off = dias com uma palavra como Folga no lugar dos horários: { $count }, o primeiro na linha { $line }. Não contam como falta; se forem dias de trabalho, carregue o afastamento ou corrija a jornada.
file_edited_intervals = períodos que mudam só o início ou só o fim de um já carregado, e por isso o substituem: { $count ->
        [one] 1, na linha { $line }.
       *[other] { $count }, a partir da linha { $line }.
    }
file_stray_dates = datas com poucas linhas, ou longe demais das outras, para indicar a falta de mais alguém: { $count }, como { $date } na linha { $line }. As linhas foram carregadas; confira se a data está certa.
file_silent_dates = dias úteis em que ninguém marcou, como quando o relógio está desligado: { $count }, como { $date }. Não ficam cobertos, e ninguém tem falta neles.
file_is_partial = tem poucas das pessoas da fonte { $source }; por isso não cobre nenhuma data, e não indica a falta de ninguém.
file_mends_badges = repete com outro crachá as marcações que aguardavam com estes, e essas cópias foram descartadas: { $names }.

## Remarks on people, balances and corrections

file_team_moves_past = uma nova equipe sem vigencia vale também para os meses passados. Colaboradores transferidos: { $count }.
file_teamless = pessoas com a equipe em branco, que agora estão na equipe "{ $team }": { $count }.
file_vague_hires = pessoas carregadas sem a admissao: { $count }. A primeira está na linha { $line }: { $reason }
file_not_schedules = { $front ->
        [page] a coluna { $column } não foi usada. Para que ela defina a jornada de cada pessoa, cadastre os valores dela como jornadas, em Jornadas e regras.
       *[other] a coluna { $column } não foi usada. Para que ela defina a jornada de cada pessoa, cadastre os valores dela em [schedules], no ponto.toml.
    }
file_not_defined = { $front ->
        [page] a coluna { $column } foi guardada, e passa a valer quando os valores dela forem cadastrados em Jornadas e regras.
       *[other] a coluna { $column } foi guardada, e passa a valer quando o ponto.toml tiver os valores dela em { $column ->
        [acordo] {"["}agreements]
       *[other] {"["}sites]
    }.
    }
file_staff_rows_removed = colaboradores que perderam a linha de uma vigência que este arquivo não traz. Ids: { $names }.
file_rows_had_waited = pessoas novas para quem um arquivo anterior tinha afastamento ou saldo, que agora passa a valer. Ids: { $names }.
file_manager_circles = colaboradores que, direta ou indiretamente, são gestores de si mesmos, e por isso veem os dados dos seus gestores: { $names }.
file_shared_emails = e-mails que são de mais de um colaborador, e por isso não identificam ninguém: { $names }.
file_overlapping_leave = há férias que se sobrepõem a outras, com datas diferentes, e os dias das duas contam. Se foram remarcadas, remova ou retire as anteriores. Ids: { $names }.
file_unknown_managers = a coluna { $column } indica quem não está no cadastro, ou mais de uma pessoa, e por isso estes ficam sem gestor. Ids: { $names }.
file_not_managers = a coluna { $column } não foi usada. Para que ela defina o gestor de cada pessoa, informe a matrícula, o e-mail ou o nome completo dele.
file_opening_in_closed_month = o banco de horas dos meses fechados não muda, e este saldo aparece como abertura do próximo mês aberto. Ids: { $names }.
file_requests_rewritten = ajustes pendentes que o arquivo alterou, ou decidiu sem mudar nenhuma marcação: { $names }.
file_requests_contradicted = ajustes que já tinham outra decisão, que fica mantida: { $names }.

## Rosters

file_roster_dates = lido como a escala de { $from } a { $to }.
file_roster_has_leave = uma célula com um afastamento, como na linha { $line }, foi lida como vazia. Afastamentos vêm de um arquivo de afastamentos.
file_roster_cell = { $path }, linha { $line }, não traz uma jornada para o id { $id } em { $date }: { $fault }.
    .hint = { $front ->
        [page] Escreva o nome de uma jornada, ou F para folga; ou cadastre-a em Jornadas e regras. Nada foi carregado.
       *[other] Escreva o nome de uma jornada, ou F para folga; ou cadastre-a em [schedules], no ponto.toml. Nada foi carregado.
    }
file_grid_has_no_month = { $path } parece uma escala, com dias na linha { $line }, mas nenhuma linha acima dela diz o mês.
    .hint = Ponha um título acima dos dias, como Junho 2026; ou escreva datas inteiras.
file_grid_days_out_of_order = { $path } parece uma escala, mas na linha { $line } o dia { $cell } não vem depois do anterior.
    .hint = Dê a cada dia uma coluna, em ordem.
file_grid_has_nobody = { $path } tem dias nas colunas, como uma escala, mas nenhuma linha abaixo deles é de alguém.
    .hint = Comece cada linha com uma matrícula ou um nome do cadastro.
file_grid_has_two_months = Os dias da linha { $line } de { $path } podem começar em qualquer de dois meses.
    .hint = Diga no título só os meses deles, como em Maio e Junho 2026; ou escreva datas inteiras.
file_grid_wrong_weekdays = Os dias da linha { $line } de { $path } não batem com o mês do título, ou com os dias da semana ao lado deles.
    .hint = Confira o mês e o ano do título: uma escala copiada pode ter ficado com o anterior.
