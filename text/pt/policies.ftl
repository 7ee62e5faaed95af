## Policies

policy_none_loaded = Nenhuma política foi carregada.
    .hint = { $front ->
        [page] O RH pode incluí-las em Políticas.
       *[other] Inclua-as com `{ $ponto } policy add CAMINHO`.
    }
policy_several_match = { $wanted } corresponde a vários documentos: { $names }.
    .hint = Informe o nome completo do arquivo.
policy_none_matches = Nenhum documento corresponde a { $wanted }.
    .hint = Os que existem: { $names }.
policy_list_is_empty = nenhum
policy_list_goes_on = e mais { $more }
policy_document = documento
policy_title = título
policy_page = página { $page }
policy_page_of = Página { $page } de { $pages }.
policy_quoted = { $title }, nas palavras do documento:
policy_no_such_section = { $name } não tem a seção { $section }.
    .hint = As seções são: { $sections }.
policy_no_such_page = Não há página { $page }.
    .hint = A última é a { $pages }.

## Searching

policy_bad_question = A pergunta está em branco, ou tem mais de { $most } caracteres.
    .hint = Pergunte uma coisa só, em uma frase.
policy_found = Trechos das políticas, do mais ao menos pertinente:
policy_searched_by_keyword = Esta busca foi só por palavras. { $fault }
policy_model_has_no_folder = Não há pasta de cache onde guardar o modelo.
    .hint = Defina HOME ou XDG_CACHE_HOME.
policy_model_pulled = { $megabytes ->
        [0] { $model } já está em
       *[other] { $model } ({ $megabytes } MB) foi baixado em
    } { $folder }. A busca nas políticas é híbrida.

## Adding and removing

policy_status_heading = situação
policy_status = { $status ->
        [added] incluído
        [updated] atualizado
        [unchanged] igual
       *[failed] falhou
    }
policy_blank_pages = { $path } não tem texto na página { $pages }. Se é uma digitalização, passe um OCR e inclua-o de novo.
policy_none_added = Nenhum documento foi incluído.
    .hint = Indique arquivos Markdown, HTML, de texto, PDF ou DOCX, ou uma pasta com eles.
policy_name_twice = { $path } tem o mesmo nome de outro destes arquivos.
    .hint = Renomeie um deles: um documento é identificado pelo nome do arquivo.
policy_not_whole_name = { $wanted } não é o nome completo de um documento.
    .hint = Para remover { $name }, informe esse nome.
policy_to_remove = Remover { $name } da busca. O arquivo continua como está.
policy_removed = { $name } foi removido. O arquivo continua como estava.

## Scoring the search

scoring_own_questions = O arquivo de perguntas da empresa fictícia
scoring_heading = { $column ->
        [set] conjunto
        [mode] modo
        [answerable] com resposta
        [top3] entre as 3
        [mrr] MRR
        [right] achadas e certas
        [found] achadas
        [unanswerable] sem resposta
       *[median] mediana (ms)
    }
scoring_form = Salve-o como CSV, com as colunas question, document e section, e set se quiser. Deixe document em branco quando nenhuma política responde.
scoring_file_too_large = { $path } tem mais de 5 MB.
    .hint = Divida-o.
scoring_no_header = { $name } não tem um cabeçalho que o Ponto conheça.
    .hint = { scoring_form }
scoring_no_questions = { $name } não tem perguntas.
    .hint = { scoring_form }
scoring_at_line = { $name }, linha { $line }: { $fault }
scoring_bad_row = { $name }, linha { $line }: falta a pergunta, ou há células demais.
    .hint = Ponha entre aspas a pergunta que tiver vírgula.
scoring_no_such_section = { $name }, linha { $line }: { $document } não tem uma seção { $section } com texto próprio.
    .hint = Informe o número ou o título dela, como `{ $ponto } policy read` os mostra.
policy_not_sure = { $has_nearest ->
        [yes] Não há certeza de que alguma política responda a isso. Estas seções são as mais próximas; leia-as para ver se alguma se aplica:
       *[no] Não há certeza de que alguma política responda a isso: nenhuma tem essas palavras. Tente outras.
    }
policy_ask_hr = { $front ->
        [page] É possível perguntar ao RH em um chamado, em Solicitações.
        [agent] É possível perguntar ao RH em um chamado: abrir_solicitacao, com tipo chamado.
       *[terminal] É possível perguntar ao RH em um chamado: `{ $ponto } requests open chamado PESSOA --category outro --reason TEXTO`.
    }
