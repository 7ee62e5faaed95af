## Confirming a write

action_proposer = { $name } (matrícula { $id })
action_operator = operador local
action_waits = Ainda não foi feito. Uma pessoa precisa executar `{ $ponto } confirm`, ou abrir a tela Aprovações, antes das { $time }; nenhuma ferramenta pode confirmar.
action_start_again = Comece de novo, para ver uma nova prévia.
action_expired = Nada foi gravado: o prazo para confirmar acabou.
    .hint = { action_start_again }
action_already_answered = Nada foi gravado: esta ação já foi confirmada ou descartada.
    .hint = { action_start_again }
action_has_changed = Nada foi gravado: algo mudou desde a prévia.
    .hint = { action_start_again }
action_is_another = Nada foi gravado: a confirmação é de outra alteração.
    .hint = { action_start_again }
action_unknown = Nada foi gravado: esta confirmação não existe, venceu ou já foi usada.
    .hint = { action_start_again }
action_abandoned = Nada foi gravado: o assistente não espera mais por essa resposta.
    .hint = { action_start_again }
action_not_confirmed = Ninguém confirmou, e nada foi gravado.
action_form_title = Confirmar
action_form_description = Sim, grave exatamente isto.

## The audit trail

audit_none = Nenhum registro encontrado.
audit_goes_on = Há registros mais antigos: peça os anteriores a { $moment }.
audit_dates_reversed = O período começa depois do seu fim.
    .hint = Informe primeiro a data mais antiga.
audit_operator = operador
audit_by_id = matrícula { $id }
audit_confirmation = { $how ->
        [elicitation] formulário
        [outside] por fora
        [client] pelo cliente
        [card] na página
        [yes_flag] na linha de comando
       *[terminal] no terminal
    }
audit_confirmed_by = por { $name }

## An entry, in a line

audit_query = { $rows } { $rows ->
        [one] linha
       *[other] linhas
    }: { $sql }
audit_failed_query = falhou ({ $code }): { $sql }
audit_correction = { $date }, ajuste { $id }: { $change }
audit_excuse = { $hours ->
        [none] abono retirado
       *[other] abono { $hours }
    }
audit_request = solicitação { $id }, de { request_kind }: { $step }
audit_opened = aberta
audit_exception = exceção a { request_check }
audit_closing = { $month }: de { $from } a { $to }
audit_document = { $name } { $is_removed ->
        [yes] removido
       *[no] carregado
    }
audit_access = { $event ->
        [issued] emitido
        [revoked] revogado
        [signed_in_with_APP_PASSWORD] entrou com APP_PASSWORD
       *[signed_in] entrou
    }
audit_token = token { $id }
audit_conflict = { $date }: um dia ajustado foi alterado
audit_load = carregadas: { $loaded }, recusadas: { $set_aside }
audit_of_load = { $is_undone ->
        [yes] ao desfazer a carga
       *[no] carga
    } { $id }: { $line }
audit_day = { $date }: { $before } → { $after }
audit_more_days = outros dias: { $more }
audit_mending = { $change ->
        [desfazer] { $about }
       *[other] { $change } { $about }
    }
audit_staff = mudou o cadastro, um afastamento ou um saldo
audit_rules_changed = as regras mudaram, e todos os dias em aberto foram apurados de novo
audit_rules_upgraded = as regras passaram da versão { $before } à { $after }, e todos os dias em aberto foram apurados de novo
audit_rules_moved = meses de colaboradores que mudaram: { $months } (hora extra { $overtime }, atraso { $late }, dias incompletos { $incomplete })

## Verifying

audit_chain = { $chain ->
        [changes] alterações
       *[queries] consultas
    }
audit_chain_intact = { audit_chain }: cadeia íntegra, registros: { $entries }, último hash: { $head }
audit_chain_empty = { audit_chain }: sem registros
audit_chain_broken = { audit_chain }: CADEIA ROMPIDA, { $fault }. Compare-a com uma cópia de segurança.
audit_head_missing = CADEIA ROMPIDA: nenhuma tem { $head }, logo uma delas foi cortada ou reescrita.
audit_not_a_hash = { $text } não é um hash.
    .hint = Informe os 64 dígitos, como `{ $ponto } audit verify` os mostrou.

## Tokens

token_to_issue = Emitir um token para { $who }.
token_issued = Token { $id }, de { $who }. Ele só aparece agora:
token_to_revoke = Revogar o token { $id }.
token_revoked = O token { $id } foi revogado. Um servidor em execução o recusa a partir de agora.
token_none = Nenhum token foi emitido.
token_not_in_force = Não há um token { $id } em vigor.
    .hint = Veja `{ $ponto } token list`.

## `ponto doctor`

doctor_line = { $ok ->
        [yes] {"ok     "}
       *[no] {"FALHA  "}
    }{ $check ->
        [caller] {"usuário      "}
        [config] {"configuração "}
        [sqlite] {"base         "}
        [queries] {"consultas    "}
        [roles] {"papéis       "}
        [search] {"busca        "}
        [credentials] {"credenciais  "}
       *[other] { $english }
    }{ $detail }
doctor_settings = As configurações são válidas, e a pasta de dados é { $folder }.
doctor_store = Está íntegra, com marcações de { $first } a { $last }. Colaboradores: { $people }.
doctor_store_with_no_punches = Está íntegra, e ainda sem marcações. Colaboradores: { $people }.
doctor_query_log = O registro está íntegro.
doctor_roles = O RH é: { $names }.
doctor_has_left = { $name } (que saiu da empresa, e por isso não tem o papel)
doctor_role_is_nobodys = { $entry } não é a matrícula de ninguém, nem o e-mail de uma só pessoa.
    .hint = Em [roles], no ponto.toml, indique cada pessoa pela matrícula ou pelo e-mail.
doctor_duckdb = Está em dia com a base.
doctor_duckdb_lags = { $opens ->
        [yes] Está desatualizado em relação à base.
       *[no] O arquivo não existe, ou está danificado.
    }
    .hint = Execute `{ $ponto } publish`; a próxima consulta local também o refaz.
doctor_warehouse_off = O armazém de dados está desligado.
doctor_only_duckdb = PONTO_WAREHOUSE é duckdb, e nenhuma é usada.
doctor_no_credentials = Não há credenciais do BigQuery, e quem responde é o DuckDB.
doctor_credentials = Há um projeto e uma chave bem formada.
doctor_bigquery_accepts = Aceita as credenciais.
doctor_bigquery = A tabela está em dia com a base.
doctor_bigquery_expires = Ela expira em { $date }.
doctor_search_by_keyword = As políticas são buscadas só por palavras. `{ $ponto } model pull` baixa um modelo que acha mais.
