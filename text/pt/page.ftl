## On several screens

page_reason = Motivo
page_kind = Tipo
page_team = Equipe
page_month = Mês
page_close = Fechar
page_requests = Solicitações
page_operator = Operador
page_person = Pessoa
page_decision_reason = Justificativa
page_idea_tolerance = Qual é a tolerância de atraso?
page_from = De
page_to = Até
page_all_teams = Todas
page_preview = Ver prévia
page_status = Situação

## Calls to the server

page_http_error = O servidor respondeu com o erro { $status }.
page_server_silent = O servidor não responde.

## The card that confirms a write

page_withdraw_the_excuses = Retirar os abonos
page_excuse_hours = Abonar { $hours }
page_one_more_punch = Mais uma marcação
page_disregard_punch = Desconsiderar { $punch }
page_long_breaks = Assim os intervalos passam em mais de duas horas do previsto. Se uma marcação está errada, desconsidere-a também.
page_replaces_punch = Substitui a marcação das { $time }, que deixa de contar.
page_before = Antes
page_after = Depois
page_earliest_start = Primeiro início possível: { $date }.
page_most_days = Máximo de dias: { $days }.
page_step_reason = Justificativa
page_file = Arquivo
page_to_load = A carregar
page_unchanged = Iguais
page_set_aside = Recusadas
page_no_figure_changes = Nenhum total mensal mudaria.
page_loaded_with_remarks = Carregado, com observações
page_save_bad_rows = Salvar as linhas recusadas de { $path }
page_card_approve_correction = Aprovar um ajuste
page_card_reject_correction = Rejeitar um ajuste
page_card_request_correction = Solicitar um ajuste
page_exception_to = Isto é uma exceção a: { $checks }.
page_open = Abrir
page_card_trip = { $verb } uma viagem
page_card_request = { $verb } uma solicitação
page_load_these_files = Carregar estes arquivos
page_add_these_documents = Adicionar estes documentos
page_server_preview = Prévia do servidor
page_confirmed = Confirmado.
page_cancelled = Cancelado. Nada mudou.
page_cancel = Cancelar
page_confirm = Confirmar
page_confirmation = Confirmação
page_done = Feito.

## Charts, and a query's result

page_answered_by = Respondido por { $backend }
page_behind_the_store = Desatualizado
page_up_to_date = Atualizado
page_own_scope = Apenas você e sua equipe
page_more_rows = Há mais linhas além destas.

## The frame, and signing in

page_overview = Visão geral
page_timesheet = Espelho de ponto
page_assistant = Assistente
page_approvals = Aprovações
page_exceptions = Ocorrências
page_policies = Políticas
page_audit_trail = Auditoria
page_files_and_months = Arquivos e meses
page_other_language = English
page_theme = Tema
page_sign_out = Sair
page_sign_in = Entrar
page_sign_in_advice = Use o token que o RH lhe deu, ou a senha do operador.
page_token_or_password = Token ou senha
page_synthetic_company = Empresa fictícia
page_welcome = Boas-vindas
page_try_synthetic = Para conhecer antes, carregue uma empresa fictícia: { $ponto } etl
page_skip_to_content = Ir para o conteúdo

## Fields and lists

page_all = Todos
page_person_placeholder = Nome, e-mail ou id
page_show = Mostrar
page_previous = Anterior
page_next = Próxima

## Approvals

page_correction_number = Ajuste { $id }
page_waits_for_approver = Aguarda um gestor ou o RH.
page_from_agent = De um agente de { $proposer }
page_nothing_waits = Nada aguarda você.
page_awaiting_confirmation = Aguardando sua confirmação
page_corrections = Ajustes

## Assistant

page_chat_placeholder = Pergunte sobre horas, férias ou uma política
page_send = Enviar
page_stop = Parar
page_arguments = Argumentos
page_result = Resultado
page_thinking = Pensando
page_waiting_for_you = Aguardando você
page_cached_answer = Resposta em cache.
page_ask_again = Perguntar de novo ao modelo
page_answer_stopped = Interrompido antes do fim da resposta.
page_no_assistant = Não há assistente aqui. Todas as outras telas funcionam sem ele.
page_idea_overtime = Qual equipe fez mais horas extras?
page_idea_own_weeks = Como foram minhas últimas duas semanas?
page_idea_corrections = Quais ajustes estão pendentes?
page_questions_go_to = Perguntas e resultados vão para { $model }
page_new_conversation = Nova conversa

## Audit trail

page_no_entry_matches = Nenhum registro corresponde.
page_when = Quando
page_who = Quem
page_how = Como
page_what = O quê
page_older = Mais antigos

## Exceptions

page_days = Dias
page_duration = Tempo
page_dates = Datas
page_nothing_needs_attention = Nada pede atenção.

## Files and months

page_load_files = Carregar arquivos
page_files_advice = A planilha de colaboradores (id, nome, equipe) e os arquivos dos relógios: AFD, ZKTeco, CSV ou xlsx. Antes, você vê o que mudaria.
page_files = Arquivos
page_payroll_workbook = Planilha da folha
page_all_timesheets = Espelhos de todos
page_reopen = Reabrir
page_close_the_month = Fechar o mês
page_synthetic_takes_no_files = Esta empresa é fictícia, e arquivos reais nunca se misturam a ela. Para os seus, inicie o Ponto com outra pasta de dados.
page_months = Meses

## Overview

page_pending_corrections = Ajustes pendentes
page_review_corrections = Revisar
page_no_punches = Não há marcações neste período.
page_busiest_teams = Os gráficos mostram as equipes com mais horas extras. Escolha outra acima.
page_charts_as_table = Os gráficos em tabela

## Policies

page_no_policy = Nenhuma política parece tratar disso. Tente outras palavras, ou pergunte ao RH.
page_page_number = página { $page }
page_add_or_update = Adicionar ou atualizar
page_question = Pergunta
page_search = Buscar
page_documents = Documentos
page_no_documents = Nenhum foi carregado.

## Requests

page_checks = Verificações
page_approve_as_exception = Aprovar mesmo que não atenda a uma regra
page_hold_expired = Reserva expirada
page_fare_held_until = Tarifa garantida até { $moment }
page_history = Histórico
page_draft_email = Rascunhar e-mail
page_length = Duração
page_whole_days = Dias inteiros
page_destination = Destino
page_cheapest_fare = A mais barata
page_route = Trecho
page_carrier = Companhia
page_price = Valor
page_check_the_rules = Verificar as regras
page_open_the_request = Abrir a solicitação
page_new_request = Nova solicitação
page_no_requests = Não há solicitações.

## SQL

page_one_googlesql_select = Um SELECT em GoogleSQL
page_run = Executar
page_columns = Colunas:

## Timesheet

page_punch = Marcação
page_one_more = Mais uma
page_time_of_day = Horário
page_correction = Ajuste
page_set_a_punch = Informar uma marcação
page_disregard_a_punch = Desconsiderar uma marcação
page_excuse_some_hours = Abonar horas
page_request_a_correction = Solicitar ajuste
page_as_imported = Como importado: { $punches }
page_correction_pending = Ajuste pendente
page_print = Imprimir
page_hour_bank_today = Banco de horas hoje
page_leave_available = Férias disponíveis
page_choose_a_day = Escolha um dia para ver o cálculo, ou para ajustá-lo.
page_day = Dia
page_punches = Marcações
page_choose_a_person = Escolha uma pessoa.

## The server's codes: `word(code)` looks up `page_word_<code>`

page_word_trabalhado = Trabalhado
page_word_falta = Falta
page_word_folga = Folga
page_word_feriado = Feriado
page_word_afastado = Afastado
page_word_sem_dados = Sem dados
page_word_incompleta = Incompleta
page_word_suspeita = Suspeita
page_word_trabalho_no_afastamento = Trabalho no afastamento
page_word_descanso_semanal = Sem descanso semanal
page_word_folga_banco = Folga do banco
page_word_atraso = Atraso
page_word_hora_extra = Hora extra
page_word_devido = Devido
page_word_acima_do_limite = Acima do limite
page_word_descanso_faltante = Descanso curto
page_word_intervalo_faltante = Intervalo curto
page_word_limite_semanal = Acima do limite semanal
page_word_falta_na_semana = Um dia a menos na semana
page_word_ferias_a_vencer = Férias a vencer
page_word_conflito = Conflito
page_word_retido = Retido
page_word_hora_extra_feriado = Hora extra em feriado
page_word_noturno = Noturno
page_word_abonado = Abonado
page_word_entrada = Entrada
page_word_saida_almoco = Saída para o almoço
page_word_volta_almoco = Volta do almoço
page_word_saida = Saída
page_word_total_hora_extra_minutos = Horas extras
page_word_total_atraso_minutos = Atrasos
page_word_batidas_incompletas = Marcações incompletas
page_word_ferias = Férias
page_word_exterior = Trabalho no exterior
page_word_parental = Licença parental
page_word_remoto = Trabalho remoto
page_word_beneficio = Benefício
page_word_viagem = Viagem
page_word_chamado = Chamado de RH
page_word_manha = Manhã
page_word_tarde = Tarde
page_word_horas = horas
page_word_dias = dias
page_word_pendente = Pendente
page_word_aprovado = Aprovado
page_word_rejeitado = Rejeitado
page_word_retirado = Retirado
page_word_reservado = Reservado
page_word_aberto = Aberto
page_word_em_andamento = Em andamento
page_word_resolvido = Resolvido
page_word_fechado = Fechado
page_word_aprovar = Aprovar
page_word_rejeitar = Rejeitar
page_word_retirar = Retirar
page_word_reservar = Reservar
page_word_assumir = Assumir
page_word_resolver = Resolver
page_word_comentar = Comentar
page_word_pass = Atende
page_word_fail = Não atende
page_word_review = A avaliar
page_word_carga = Carga
page_word_solicitacao = Solicitação
page_word_aprovacao = Aprovação
page_word_rejeicao = Rejeição
page_word_andamento = Andamento
page_word_consulta = Consulta
page_word_regras = Regras
page_word_fechamento = Fechamento
page_word_reabertura = Reabertura
page_word_documento = Documento
page_word_acesso = Acesso
page_word_balance = Saldo
page_word_notice = Antecedência
page_word_overlap = Sobreposição
page_word_blackout = Bloqueio
page_word_team = Equipe
page_word_parts = Fracionamento
page_word_start = Início
page_word_limit = Limite
page_word_country = País
page_word_tenure = Tempo de casa
page_word_contract = Contrato
page_word_weekly_hours = Horas semanais
page_word_fare = Tarifa
page_word_cap = Teto
page_word_category = Categoria
page_word_employment = Vínculo

## How a write was confirmed

page_word_elicitation = em formulário
page_word_outside = por fora
page_word_client = pelo cliente
page_word_card = na página
page_word_yes_flag = na linha de comando
page_word_terminal = no terminal
