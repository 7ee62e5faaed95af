terminal_warning = aviso: { $warning }
terminal_error = erro: { $message }
terminal_hint = dica: { $hint }
terminal_standard_output = saída padrão
terminal_standard_input = entrada padrão

## Asking

terminal_confirm = Confirma? [s/N]
terminal_nobody_to_ask = Execute em um terminal, ou acrescente --yes.
terminal_answer_yes = Responda s para continuar.
terminal_no_such_action = A ação { $number } não está à sua espera: pode ter expirado ou já ter sido confirmada.
    .hint = Execute `{ $ponto } confirm` para ver as que estão.
terminal_action = Ação { $number }, de { $proposer }. { $preview }
terminal_action_waits = Ela continua à espera. { $hint }
terminal_action_dropped = A ação { $number } foi descartada.
terminal_action_failed = Ação { $number }: { $fault }
terminal_no_action = Nenhuma ação está à sua espera.

## Loads, backups and a new folder

terminal_strict_load = Nada foi carregado: --strict não admite linha com erro.
    .hint = Corrija essas linhas, ou carregue sem --strict para deixá-las de fora.
terminal_statement_needs_punches = --source e --covers tratam de arquivos de marcações, e não há nenhum entre estes.
    .hint = Retire essas opções.
terminal_several_leaves = Há mais de um afastamento em { $date }: { $leaves }.
    .hint = Informe o primeiro dia dele em --from, e o tipo em --kind.
terminal_badges_next = `{ $ponto } badges assign CRACHÁ PESSOA` atribui as marcações a alguém, e `{ $ponto } badges dismiss CRACHÁ` as descarta.
terminal_badge_has_none = Nenhuma marcação de { $badge } aguarda a sua pessoa.
    .hint = Veja `{ $ponto } badges list`. Para mover marcações que já são de alguém, corrija o cracha com `{ $ponto } people set`.
terminal_people_with_no_source = Pessoas que nunca marcaram, e por isso nunca têm falta: { $count } ({ $names }). `{ $ponto } sources assign FONTE PESSOA` põe alguém numa fonte.
terminal_source_needs_a_date = A pessoa já está numa fonte, ou esta não cobre nenhuma data.
    .hint = Informe em --from quando ela passou para esta.
terminal_backup_exists = { $path } já existe, e uma cópia de segurança não sobrescreve nada.
    .hint = Informe em --out uma pasta nova ou vazia.
terminal_backup_inside = { $path } fica dentro de uma pasta que entra na cópia de segurança.
    .hint = Informe outra pasta em --out.
terminal_backed_up = Cópia de segurança feita em { $path }, e conferida. Para restaurar, informe em --data uma cópia dessa pasta.
terminal_not_backed_up = A cópia de segurança não foi feita. { $fault }
terminal_kept = Mantido: { $path }
terminal_after_init = Defina as jornadas no ponto.toml. Ponha o cadastro de colaboradores e os arquivos dos relógios em uma pasta, e execute `{ $ponto } etl PASTA`.

## Servers

terminal_no_mcp_session = O cliente não iniciou uma sessão MCP: { $cause }.
    .hint = Aponte um cliente MCP para este comando; `{ $ponto } mcp config` mostra como.
terminal_key_not_printed = GCP_SERVICE_ACCOUNT_JSON não é impressa. Acrescente-a em "env", ou o servidor usará o DuckDB.
terminal_nobody_signs_in = O Ponto não atende outras máquinas sem que alguém possa se identificar.
    .hint = Defina APP_PASSWORD, ou execute `{ $ponto } token issue PESSOA`.
terminal_cannot_listen = Não foi possível atender em { $address }: { $reason }.
    .hint = Informe outro endereço em --listen.
terminal_serving = O Ponto está em http://{ $address }
terminal_serving_by_proxy = O Ponto está em { $url }, por meio de http://{ $address }
terminal_no_sign_in = { $is_for_the_owner ->
        [yes] Só o seu usuário
       *[no] Qualquer pessoa
    } nesta máquina pode usá-lo, sem senha, até que APP_PASSWORD seja definida ou um token seja emitido.
terminal_not_encrypted = Nada é criptografado. Ponha-o atrás de TLS, e informe esse endereço em --url.
terminal_assistant_uses = O assistente usa { $model }.

## The assistant

terminal_chat_commands = /new recomeça, /fresh PERGUNTA ignora as respostas guardadas, e /exit encerra.
terminal_chat_opening = As perguntas e os resultados vão para { $model }. { terminal_chat_commands }
terminal_chat_cached = (Resposta guardada. Comece com /fresh para perguntar de novo ao modelo.)

## Evaluations

terminal_json_lists_misses = --json lista os erros.
terminal_no_such_case = Nenhum caso ou grupo se chama { $name }.
    .hint = Corrija --only.
terminal_stopped_at_case = Parou no caso { $id }; concluídos: { $done }. { $fault }
terminal_then_resume = { $hint } Depois continue com --resume.
terminal_judge_failed = O juiz falhou: { $fault }.
    .hint = Confira --judge.
terminal_log_kept_as_it_is = { $fault } Ele foi copiado como está, para { $path }.
