## Settings

settings_invalid = Há um erro em { $setting }: { $fault }.
    .hint = Corrija essa configuração, ou remova-a.
settings_line = { $path }, linha { $line }
settings_in = em { $table }, { $fault }
settings_not_a_date = { $text } não é uma data no formato AAAA-MM-DD
settings_language = o idioma é en ou pt
settings_change_needs_from = cada item de { $table } precisa de uma data em from
settings_period_starts = period_starts é um dia de 1 a 28
settings_unknown_check = em { $table }, { $check } não é um destes: { $known }
settings_citation_form = em { $table }, { $check } não está na forma "ferias.docx §4" nem "ferias.docx#4"
settings_min_score = o valor vai de 0 a 1
settings_model_name = { $model } não é dono/nome nem uma pasta
settings_warehouse_mode = o valor é auto, bigquery, duckdb ou off
settings_dataset = PONTO_BIGQUERY_DATASET (ou dataset, em [warehouse])
settings_dataset_form = só valem letras, dígitos e sublinhados
settings_true_or_false = o valor é true ou false
settings_key_form = há um espaço ou um caractere fora do ASCII
settings_url_form = o endereço deve ser como http://localhost:11434/v1
settings_fields_form = precisa ser um objeto JSON, como {"{"}"temperature": 0{"}"}
settings_dotenv_unreadable = Não foi possível ler o item { $entry } do .env. Escreva NOME='valor', com aspas simples.
settings_bigquery_incomplete = O BigQuery não está configurado: { $cause ->
        [bad_project] GCP_PROJECT_ID não é o id de um projeto
        [no_project] há uma chave, mas falta GCP_PROJECT_ID
        [no_key] há GCP_PROJECT_ID, mas falta a chave
       *[nothing] não há credenciais
    }.
    .hint = Defina GCP_PROJECT_ID, e uma chave em GOOGLE_APPLICATION_CREDENTIALS ou GCP_SERVICE_ACCOUNT_JSON.
settings_lost = { $file } { $is_there ->
        [yes] está vazio
       *[no] sumiu
    }, e a base segue as configurações que ele tinha.
    .hint = Reponha-as, de uma cópia de segurança se preciso. Para voltar aos padrões, escreva [company] nele.
settings_lack_a_schedule = { $front ->
        [page] As configurações ficam sem a jornada { $schedule }, em que há ou houve colaboradores.
       *[other] O ponto.toml não tem mais a jornada { $schedule }, em que há ou houve colaboradores.
    }
    .hint = Reponha-a em [schedules]. Para mudar alguém de jornada, carregue um arquivo de colaboradores.
settings_lack_a_name = { $front ->
        [page] As configurações ficam sem { $name }, onde há ou houve pessoas.
       *[other] O ponto.toml não tem { $name } em [{ $table }], e o cadastro tem pessoas que estão ou estiveram lá.
    }
    .hint = Acrescente [{ $table }.{ $name }], mesmo sem nenhuma chave. Um arquivo de colaboradores muda as pessoas para outro.

## The data folder

folder_has_no_data = Ainda não há dados em { $folder }.
    .hint = { $front ->
        [page] Carregue o cadastro de colaboradores e o arquivo de um relógio, em Cargas.
       *[other] Execute `{ $ponto } etl` seguido dos seus arquivos. Sem nenhum, ele carrega uma empresa fictícia, para você experimentar.
    }
folder_stays_open = { $path } continua aberto aos outros usuários desta máquina: { $reason }.
rules_are_newer = A base segue a versão { $stored } das regras, e este Ponto tem a versão { $own }.
    .hint = Atualize o Ponto.

## Changes that are made on the page

configuration_not_a_key = Não é possível alterar { $key } aqui.
    .hint = Peça a quem administra o Ponto.
configuration_unchanged = Isso não mudaria nada.
    .hint = Altere algum campo antes.
configuration_refused = Nada foi salvo: { $fault }.
    .hint = Corrija e tente de novo.
configuration_in_use = Nada foi salvo, pois o resultado seria este: { $fault }
    .hint = O que alguém já usou precisa continuar existindo, por causa dos meses anteriores.
configuration_saved = As configurações foram alteradas:
