## Either engine

query_failed = A consulta falhou: { $cause }.
    .hint = Corrija a consulta e tente de novo.
query_timed_out = A consulta foi interrompida no limite de { $seconds } s.
    .hint = Junte menos linhas: filtre ou agregue antes do JOIN.
query_cancelled = A consulta foi cancelada.
    .hint = Envie-a de novo, se ainda precisar dela.
query_null_in_array = um array do resultado não pode ter um elemento NULL; use ARRAY_AGG(… IGNORE NULLS)

## DuckDB

duckdb_unavailable = Não foi possível { $action ->
        [read] ler
       *[write] gravar
    } { $path }: { $cause }.
    .hint = Confira as permissões e o espaço da pasta de dados, e depois execute `{ $ponto } publish`.
duckdb_says = o DuckDB respondeu "{ $english }"
duckdb_mistranslation = É uma falha do Ponto ao traduzir a consulta. Escreva-a de outra forma.
duckdb_list_too_long = uma agregação reúne mais de { $most } valores
duckdb_unexpected_type = o DuckDB devolveu um valor do tipo inesperado { $ty }
duckdb_too_much_text = ela gera mais de { $most } MiB de texto
duckdb_no_function = uma chamada não indica a função
duckdb_unknown_function = uma chamada indica uma função desconhecida

## BigQuery's settings and key

bigquery_unavailable = O BigQuery está indisponível: { $cause }.
bigquery_bad_url = PONTO_BIGQUERY_URL não é uma URL http ou https
bigquery_correct_url = Corrija a variável, ou remova-a.
bigquery_damaged_private_key = o campo private_key da chave está cortado ou danificado, ou esta máquina não tem certificados de CA
bigquery_get_new_key = Baixe uma nova chave JSON da conta de serviço.
bigquery_key_file_unreadable = não foi possível ler o arquivo de chave { $path }, indicado em GOOGLE_APPLICATION_CREDENTIALS: { $reason }
bigquery_unnamed_key_file_unreadable = não foi possível ler o arquivo de chave indicado em GOOGLE_APPLICATION_CREDENTIALS: { $reason }
bigquery_set_key_path = Ponha nessa variável o caminho da chave, ou ponha a própria chave em GCP_SERVICE_ACCOUNT_JSON.
bigquery_key_in_variable = a chave em GCP_SERVICE_ACCOUNT_JSON
bigquery_key_in_file = a chave do arquivo indicado em GOOGLE_APPLICATION_CREDENTIALS
bigquery_key_not_json = { $source } está cortada, ou não é JSON
bigquery_key_lacks_field = { $source } não tem { $field }, então não é de uma conta de serviço
bigquery_key_of_other_kind = { $source } não é de uma conta de serviço
bigquery_key_token_uri = { $source } tem um token_uri que não é uma URL

## BigQuery's answers

bigquery_says = o BigQuery respondeu "{ $english }"
bigquery_answered = a resposta foi "{ $english }"
bigquery_with_reason = { $cause } ({ $reason })
bigquery_timed_out = não houve resposta em { $seconds } s
bigquery_unreachable = não foi possível alcançá-lo: { $reason }
bigquery_network_fault = { $kind ->
        [ConnectionRefused] a conexão foi recusada
        [ConnectionReset] a conexão caiu
        [TimedOut] o tempo de espera acabou
       *[other] a rede respondeu "{ $english }"
    }
bigquery_not_json = a resposta não é o JSON do BigQuery
bigquery_credentials_refused = as credenciais foram recusadas
bigquery_token_unreachable = não foi possível alcançar o serviço de tokens: { $reason }
bigquery_no_token = o serviço de tokens não entregou um token
bigquery_wait_for_quota = Uma cota se esgotou. Espere que ela se renove, ou defina PONTO_WAREHOUSE=duckdb.
bigquery_wait_a_minute = Tente de novo em um minuto.
bigquery_check_key = Confira se a chave ainda está ativa, e se o relógio desta máquina está certo.
bigquery_check_roles = Confira GCP_PROJECT_ID, e dê à conta de serviço os papéis BigQuery Data Editor e BigQuery Job User.
bigquery_check_location = Confira GCP_PROJECT_ID e a localização do dataset, e depois execute `{ $ponto } publish`.
bigquery_check_network = Confira a rede e tente de novo; `{ $ponto } doctor` testa a conexão.
bigquery_unreadable = não foi possível ler a resposta
bigquery_check_url = Confira PONTO_BIGQUERY_URL e tente de novo.

## BigQuery's dry run

bigquery_not_a_select = A simulação do BigQuery mostra que a consulta não é um SELECT.
    .hint = Envie um SELECT simples.
bigquery_other_table = A simulação do BigQuery mostra que a consulta lê uma tabela não permitida.
    .hint = Se uma view tomou o lugar da tabela, exclua-a e execute `{ $ponto } publish`.
bigquery_too_many_bytes = A simulação do BigQuery mostra que a consulta leria { $bytes } bytes, acima do limite de { $most }.
    .hint = Selecione menos colunas.

## Publishing to BigQuery

bigquery_table_of_other_store = A tabela do BigQuery pertence a outra base.
bigquery_foreign_table = O BigQuery tem uma tabela com esse nome que não foi criada pelo Ponto.
bigquery_take_table_over = { $front ->
        [page] Peça a quem administra o Ponto que dê a esta base um PONTO_BIGQUERY_DATASET próprio, ou que assuma a tabela.
       *[other] Dê a esta base um PONTO_BIGQUERY_DATASET próprio, ou assuma a tabela com `{ $ponto } publish --force`.
    }
bigquery_load_too_slow = o job de carga { $id } não terminou em { $seconds } s
bigquery_try_later = Tente de novo mais tarde.
duckdb_stopped = o DuckDB parou antes de ter uma resposta
duckdb_no_worker = O Ponto não conseguiu iniciar o processo que executa a consulta: { $reason }.
    .hint = Verifique os limites de processos e de memória, e tente de novo.
query_out_of_memory = A consulta foi interrompida no limite de memória de { $most } MB.
    .hint = Aninhe menos expressões, ou filtre e agregue antes de juntar.
query_too_large = A resposta passa do limite de { $most } bytes.
    .hint = Selecione menos colunas, colunas mais curtas ou menos linhas.
