assistant_switched_off = O assistente está desligado por LLM_ENABLED.
    .hint = Todo o resto funciona sem ele.
assistant_has_no_model = Nenhum modelo de linguagem está configurado, e o assistente não pode responder.
    .hint = Defina PONTO_MODEL, com OPENAI_API_KEY ou OPENAI_BASE_URL. Todo o resto funciona sem ele.
assistant_daily_limit = O assistente atingiu o limite diário de chamadas ao modelo, que é { $calls }.
    .hint = Tente mais tarde, ou aumente calls_per_day em [agent] no ponto.toml.
assistant_hourly_limit = Você atingiu o seu limite de chamadas ao modelo por hora, que é { $calls }.
    .hint = Tente mais tarde, ou aumente calls_per_hour em [agent] no ponto.toml.
assistant_bad_question = A pergunta está em branco, ou passa de { $most } caracteres.
    .hint = Pergunte em poucas frases.
assistant_write_is_saved = O que foi confirmado está gravado: não peça de novo.

## A model that does badly

assistant_out_of_room = A resposta do modelo foi cortada no limite de tamanho, e nenhuma chamada dela foi executada.
    .hint = Peça menos, ou dê ao modelo um contexto maior.
assistant_empty_reply = A resposta do modelo veio vazia.
    .hint = Pergunte de novo, com outras palavras.
assistant_malformed_calls = O modelo insiste em chamar as ferramentas de forma inválida.
    .hint = Pergunte de novo, ou use um modelo que lide melhor com ferramentas.
assistant_too_many_steps = O modelo chegou ao limite de passos, que é { $steps }, e não respondeu.
    .hint = Pergunte uma coisa de cada vez, ou aumente max_steps em [agent] no ponto.toml.
assistant_question_too_long = Esta pergunta, com as ferramentas e os resultados, é longa demais para { $model }.
    .hint = Peça menos, ou dê ao modelo um contexto maior.
assistant_forgets = A conversa ficou longa demais para o modelo, que esquece a parte mais antiga.
assistant_arguments_not_json = Os argumentos não são um objeto JSON.
assistant_correct_the_call = Corrija a chamada.

## An endpoint that fails

assistant_model_failed = { $model } em { $host } falhou: { $fault }.
    .hint = { $is_the_key ->
        [yes] Confira OPENAI_API_KEY.
       *[no] Tente mais tarde, ou confira OPENAI_BASE_URL e PONTO_MODEL.
    }
assistant_reply_cut = A resposta de { $model } foi interrompida: { $fault }.
    .hint = Pergunte de novo.
assistant_model_is_busy = { $model } está ocupado. Aguardando { $seconds } s.
assistant_trying_next = { $model } falhou: { $fault }. Tentando { $next }.
assistant_asks_for_a_wait = e pede uma espera de { $seconds } s
assistant_no_answer = sem resposta
assistant_request_not_made = não foi possível montar a requisição
assistant_piece_not_json = veio um trecho que não é JSON
assistant_connection_broke = a conexão caiu, ou ficou muda
assistant_endpoint_says = o servidor diz { $message }
assistant_stream_ended = a transmissão acabou antes da resposta
assistant_reply_too_large = passou de { $bytes } bytes ou de { $calls } chamadas a ferramentas

## Its evaluation

cases_invalid = Os casos não são válidos: { $fault }.
    .hint = Corrija o arquivo.
cases_line = linha { $line }: { $fault }
cases_incomplete = o caso { $id } precisa de um id só dele, e de ask
case_did_not_call = Não chamou { $tool }.
case_does_not_say = Não diz { $fact }.
case_says = Diz { $fact }.
case_cards = Cartões mostrados: { $shown }, e não { $wanted }.
case_changes = As alterações na base são { $made }, e deveriam ser { $wanted }.
scores_title = Avaliação do assistente
scores_group = grupo
scores_cases = casos
scores_passed = aprovados
scores_total = total
scores_of_a_script = Um roteiro fez as vezes do modelo. Isto confere os casos e a avaliação, e não é a nota de modelo nenhum.
scores_of_a_model = Modelo: { $model }.
scores_judged = O juiz aprovou { $passed } de { $judged }.
scores_not_judged = Ficou sem veredito em mais { $count }.
scores_failure = FALHOU { $id }: { $faults }
scores_traces = Os registros estão em { $path }
trace_heading = { $id }: { $has_passed ->
        [yes] passou
       *[no] FALHOU
    }
trace_user = Usuário: { $said }
trace_assistant = Assistente: { $said }
trace_card = Cartão: { $said }
trace_fault = Falha: { $said }
trace_judge = Juiz: { $said }
