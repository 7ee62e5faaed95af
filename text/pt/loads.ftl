## Progress

progress_generating = Gerando
progress_loading = Carregando
progress_reading = Lendo
progress_indexing = Indexando
progress_asking = Perguntando
progress_evaluating = Avaliando

## A load

load_file = arquivo
load_read = lidas
load_encoding = codificação
load_loaded = carregadas
load_unchanged = iguais
load_set_aside = recusadas
load_not_punches = outros registros
load_matched = Marcações que esperavam pelo cadastro, e agora foram carregadas: { $count }.
load_unmatched = Marcações que eram de alguém e agora não são de ninguém: { $count }. Se o motivo é a troca de um crachá, dê uma vigencia ao novo, para que o antigo mantenha as suas datas.
load_settled_punches = Um Ponto anterior carregou marcações destas pessoas sem guardar o crachá, e elas continuam com essas pessoas: { $ids }. Se o crachá nunca foi delas, desfaça esses arquivos e carregue-os de novo, ou duas pessoas receberão por elas.
load_changed_days = Dias que já tinham dados, e cujas marcações mudam: { $count }. A trilha de auditoria traz cada um, por pessoa.
load_covers = A fonte { $source } fica coberta em: { $dates }. Nessas datas, um dia de trabalho das suas pessoas sem marcação é falta.
load_roster_breaches = Como está planejada, a escala passa destes limites. Uma cópia corrigida toma o lugar dela.
load_dates = { $from } a { $to }
load_dates_with_gaps = algumas datas de { $from } a { $to }
load_has_id = { $is_new ->
        [yes] Esta é a carga { $id }{ $front ->
            [page] .
           *[other] , que `{ $ponto } loads undo { $id } --reason …` desfaz.
        }
       *[no] Estes arquivos estão na carga { $id }. Se uma carga posterior os substituiu, desfaça essa outra.
    }
load_held = Retido: o mês { $month } está fechado, e mantém os seus valores. Dias que mudariam: { $days }. { $front ->
        [page] Para que mudem, reabra-o.
       *[other] Para que mudem, execute `{ $ponto } month reopen { $code } --reason …`.
    }
load_conflict = Conflito: o dia { $date } da matrícula { $id } tinha sido ajustado, e agora um arquivo o alterou. Confira o dia: os ajustes valem sobre as novas marcações.
load_changes_nothing = Nenhum total mensal mudaria.
load_was_a_dry_run = Isto foi uma simulação: nada foi gravado.

## The synthetic company

load_seeded = Gravado em { $folder }. Colaboradores: { $people }. Dias: { $days }. Ajustes pendentes: { $corrections }.
load_policies_added = Políticas incluídas: { $count }. Consulte-as com `{ $ponto } policy search`.
load_has_no_bad_rows = Esse arquivo não tem mais linhas separadas.
    .hint = Se ainda faltar alguma, carregue-o de novo.
load_replaced = A empresa fictícia anterior ficou guardada em { $copy }
load_would_replace = Isso substituiria a empresa fictícia que está na base.
load_would_mix = { $folder } tem { $is_synthetic ->
        [yes] dados reais de uma empresa, e estes arquivos são fictícios
       *[no] dados fictícios, e estes arquivos não são
    }. Os dois nunca se misturam.
    .hint = { $front ->
        [page] Peça a quem opera o Ponto que o inicie em outra pasta de dados.
       *[other] Use outra pasta em --data, com uma cópia do ponto.toml, se houver.
    }
load_files_are_mixed = Alguns destes arquivos são de uma empresa fictícia, e os outros não são dela. Os dois nunca se misturam.
    .hint = { $front ->
        [page] Envie os arquivos de uma empresa de cada vez.
       *[other] Carregue cada grupo em outra pasta, com --data.
    }

## The warehouse

analytics_rows = { $count } { $count ->
        [one] linha
       *[other] linhas
    }, do { $route }
analytics_own_scope = Os valores são só os seus e os da sua equipe.
analytics_truncated = Há mais linhas: agrupe, filtre, ou continue com LIMIT e OFFSET.
analytics_long_values = Aqui, um valor é cortado após { $most } caracteres. As linhas da resposta (rows) o trazem inteiro.
analytics_is_stale = Ele está desatualizado em relação à base: execute `{ $ponto } publish`.
analytics_no_credentials = O BigQuery, que é opcional, não está configurado.
analytics_bigquery_has_everyone = O BigQuery tem as linhas de todos, e por isso só responde ao RH.
analytics_table_is_local = { $table } não é enviada ao BigQuery, pois não está em `tables`, em [warehouse].
analytics_exported = Gravado: { $path }.
analytics_not_an_export = Nada foi gravado: { $path } já existe, e não é uma exportação anterior.
    .hint = Exporte para outra pasta, ou mova esse arquivo.
analytics_more_tables = Para ter as tabelas de pessoas, dias e afastamentos, liste-as em `tables`, em [governance], no ponto.toml.
analytics_nothing_to_export = Nenhuma tabela está ativada.
    .hint = Liste alguma em `tables`, em [governance], no ponto.toml.
analytics_published = Os valores estão atualizados no { $route }
analytics_backend = Armazém de dados: { $route }
analytics_backend_is_off = Armazém de dados: desligado.
analytics_not_published = A alteração está gravada na base, mas não foi publicada. { $fault }
analytics_then_publish = Depois, execute `{ $ponto } publish`.
analytics_switched_off = O armazém de dados está desligado.
    .hint = Defina PONTO_WAREHOUSE, ou mode em [warehouse] no ponto.toml, como auto, duckdb ou bigquery.
analytics_bigquery_lags = { $has_a_table ->
        [yes] A tabela do BigQuery está desatualizada em relação à base.
       *[no] O BigQuery ainda não tem a tabela, ou ela expirou.
    }
    .hint = Execute `{ $ponto } publish`.

## Values that are typed for one person

staff_no_such_field = { $field } não é uma coluna do cadastro, ou foi informada duas vezes.
    .hint = As colunas são: { $known }.
staff_value_refused = { $reason }
    .hint = Informe cada valor como num arquivo de colaboradores. Uma pessoa nova precisa de nome e equipe.
