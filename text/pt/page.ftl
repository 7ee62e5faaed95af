## In several files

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
page_withdraw_the_excuses = Retirar os abonos
page_before = Antes
page_after = Depois
page_file = Arquivo
page_set_aside = Recusadas
page_save_bad_rows = Salvar as linhas recusadas de { $path }
page_done = Feito.
page_timesheet = Espelho de ponto
page_what = O quê
page_days = Dias
page_duration = Tempo
page_dates = Datas
page_nothing_needs_attention = Nada pede atenção.
page_files = Arquivos
page_pending_corrections = Ajustes pendentes
page_pending_leave = Pedidos de férias e licença
page_search = Buscar
page_fare_held_until = Tarifa garantida até { $moment }
page_history = Histórico
page_correction = Ajuste
page_excuse_some_hours = Abonar horas
page_correction_pending = Ajuste pendente
page_day = Dia
page_punches = Marcações
page_asked_by = Solicitado por { $name }, { $when }
page_decided_by = { $status } por { $name }, { $when }
page_corrected = Ajustado
page_correct_the_day = Corrigir o dia
page_make_a_link = Gerar um link de acesso
page_card_undo = Desfazer uma carga
page_yes = Sim
page_no = Não
page_add_leave = Lançar afastamento
page_the_month = O mês
page_people = Pessoas
page_roster = Escala
page_try_again = Tentar de novo
page_unknown_badges = Crachás desconhecidos
page_nobody_matches = Ninguém encontrado.
page_actions = Ações
page_add = Incluir
page_save = Salvar
page_rules = Regras
page_holidays = Feriados
page_edit = Alterar
page_remove = Remover
page_none_yet = Ainda não há nada aqui.

## api.js

page_http_error = O servidor respondeu com o erro { $status }.
page_server_silent = O servidor não responde.

## cards.js

page_cancel = Cancelar
page_confirm = Confirmar
page_confirmation = Confirmação
page_nothing_written = Nada foi gravado.
page_confirm_again = Pode ter sido gravado. Confirme de novo para saber: nada é gravado duas vezes.
page_outcome_unknown = O Ponto não sabe dizer se foi gravado. Veja a auditoria antes de repetir.
page_written_before_cancel = Já havia sido gravado.

## charts.js

page_answered_by = Respondido por { $backend }
page_behind_the_store = Desatualizado
page_up_to_date = Atualizado
page_own_scope = Apenas você e sua equipe
page_more_rows = Há mais linhas além destas.
page_one_row = 1 linha.
page_row_count = { $count } linhas.

## corrections.js

page_waits_for_approver = Aguarda um gestor ou o RH.
page_asked_in_a_file = Veio de um arquivo
page_rival_requests = Também solicitado para este dia: { $others }

## day.js

page_punch = Marcação
page_one_more = Mais uma
page_time_of_day = Horário
page_set_a_punch = Informar uma marcação
page_disregard_a_punch = Desconsiderar uma marcação
page_request_a_correction = Solicitar ajuste
page_as_imported = Como importado: { $punches }
page_rest_day_worked = Descanso trabalhado
page_correction_rejected = Ajuste rejeitado
page_missing = Faltando
page_due_at = previsto { $time }
page_fill_the_day = Preencher o dia inteiro
page_day_is_held = Algo chegou depois do fechamento. Passa a contar se o mês for reaberto.

## effects/corrections.js

page_excuse_hours = Abonar { $hours }
page_one_more_punch = Mais uma marcação
page_disregard_punch = Desconsiderar { $punch }
page_long_breaks = Assim os intervalos passam em mais de duas horas do previsto. Se uma marcação está errada, desconsidere-a também.
page_replaces_punch = Substitui a marcação das { $time }, que deixa de contar.
page_step_reason = Justificativa
page_card_approve_correction = Aprovar um ajuste
page_card_reject_correction = Rejeitar um ajuste
page_card_request_correction = Solicitar um ajuste
page_whole_day_is = O dia inteiro: { $times }
page_day_has_conflict = Um arquivo alterou este dia depois do último ajuste.
page_waits_for_reopening = O mês { $month } está fechado: isto aguarda até o RH reabri-lo.
page_card_withdraw_correction = Retirar um ajuste
page_card_request_several = Solicitar ajustes: { $count }
page_card_approve_several = Aprovar ajustes: { $count }
page_card_reject_several = Rejeitar ajustes: { $count }
page_card_withdraw_several = Retirar ajustes: { $count }
page_all_or_none = Todos são gravados, ou nenhum.
page_effect = Efeito

## effects/index.js

page_load_these_files = Carregar estes arquivos
page_add_these_documents = Adicionar estes documentos
page_card_close = Fechar { $month }
page_card_reopen = Reabrir { $month }
page_card_acknowledge = Vi o meu espelho de { $month }
page_period = Período
page_closing_holds_corrections = Ajustes ainda pendentes, que não poderão ser aprovados com o mês fechado: { $count }.
page_closing_holds_leave = Pedidos de férias e licença ainda pendentes, que não poderão ser aprovados com o mês fechado: { $count }.
page_closing_pays_as_is = Estas pendências serão pagas como estão ({ $shown } de { $count }):
page_reopening_counts_held = Estes são os valores do fechamento. O que chegou depois passa a contar, e as ciências dadas deixam de valer.
page_pages_without_text = Páginas sem texto: { $pages }
page_remarks = Observações
page_card_remove_document = Remover este documento
page_link_is_their_key = Quem tiver o link entra como { $name }, até que ele seja revogado.
page_card_revoke = Revogar um link de acesso
page_link_stops = O link { $id } deixa de funcionar na hora.

## effects/loads.js

page_to_load = A carregar
page_unchanged = Iguais
page_nobodys_figures_move = Os valores apurados de ninguém mudam.
page_people_moved = Pessoas com valores alterados: { $count }
page_figure = Valor
page_badges_wait = Crachás sem dono: { $count }. As marcações ficam guardadas e passam a contar quando você disser de quem são, em Cargas.
page_conflicts_made = Dias já ajustados que isto altera: { $count }. O mês os marca como conflitos.
page_days_held = O mês { $month } está fechado. Dias dele retidos até a reabertura: { $count }.
page_roster_breaches = A escala passa de um limite da semana:
page_set_aside_suffix = recusadas
page_rows_set_aside = Linhas recusadas de { $path }: { $count }. As demais são carregadas. Salve estas, corrija-as e carregue esse arquivo.
page_line = Linha
page_people_removed = Pessoas que saem com ela: { $count }.

## effects/requests.js

page_earliest_start = Primeiro início possível: { $date }.
page_most_days = Máximo de dias: { $days }.
page_exception_to = Isto é uma exceção a: { $checks }.
page_open = Abrir
page_card_trip = { $verb } uma viagem
page_card_request = { $verb } uma solicitação
page_needs_an_exception = Ela não atende a uma regra, e só pode ser aprovada como exceção.

## effects/settings.js

page_setting_removed = Remoção
page_setting_new = Inclusão
page_card_settings = Alterar as configurações
page_setting = Configuração

## forms.js

page_all = Todos
page_person_placeholder = Nome, e-mail ou id
page_show = Mostrar

## leave.js

page_first_day = Primeiro dia
page_last_day = Último dia

## main.js

page_overview = Visão geral
page_assistant = Assistente
page_approvals = Aprovações
page_exceptions = Ocorrências
page_policies = Políticas
page_audit_trail = Auditoria
page_other_language = English
page_theme = Tema
page_sign_out = Sair
page_sign_in = Entrar
page_token_or_password = Token ou senha
page_synthetic_company = Empresa fictícia
page_skip_to_content = Ir para o conteúdo
page_first_steps = Primeiros passos
page_loads = Cargas
page_settings = Jornadas e regras
page_still_signed_in = O servidor não responde, e a sua sessão pode continuar aberta. Tente de novo antes de deixar este computador.
page_sign_in_with_link = Abra o link que o RH enviou, ou informe o token dele ou a senha do operador.

## parts.js

page_previous = Anterior
page_next = Próxima

## screens/approvals.js

page_correction_number = Ajuste { $id }
page_from_agent = De um agente de { $proposer }
page_nothing_waits = Nada aguarda você.
page_awaiting_confirmation = Aguardando sua confirmação
page_corrections = Ajustes
page_select_correction = Selecionar o ajuste { $id }
page_selected_count = Selecionados: { $count }
page_reason_for_all = Justificativa para todos
page_approve_selected = Aprovar os selecionados
page_reject_selected = Rejeitar os selecionados
page_select_plain = Selecionar todos os que não têm aviso
page_tickets = Chamados

## screens/assistant.js

page_confirmed = Confirmado.
page_cancelled = Cancelado. Nada mudou.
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
page_card_was_left = A resposta parou aqui. Se você havia confirmado, a auditoria mostra se foi gravado.

## screens/audit.js

page_no_entry_matches = Nenhum registro corresponde.
page_when = Quando
page_who = Quem
page_how = Como
page_older = Mais antigos
page_changes_to_day = Alterações do dia
page_made_from = Feitas de
page_made_until = Feitas até

## screens/closing.js

page_reopen = Reabrir
page_close_the_month = Fechar o mês
page_not_acknowledged = Ainda sem ciência
page_close_for_site = Fechar para { $site }
page_closing = Fechamento
page_closed_in_part = Fechado em parte
page_acknowledged_count = Deram ciência: { $count } de { $all }.
page_saved_with_remarks = O arquivo foi salvo, com estas observações:
page_for_payroll = Para a folha
page_files_may_change = Até o fechamento, estes arquivos podem mudar.
page_workbook = Planilha (Excel)
page_events_for = Eventos: { $layout }
page_timesheets_pdf = Espelhos (PDF)
page_print_timesheets = Imprimir espelhos

## screens/loads.js

page_load_files = Carregar arquivos
page_synthetic_takes_no_files = Esta empresa é fictícia, e arquivos reais nunca se misturam a ela. Para os seus, inicie o Ponto com outra pasta de dados.
page_badge_advice = Sem datas, todas as marcações dele passam a ser dessa pessoa, e as próximas também.
page_dismiss_badge = Não é de ninguém: descartar as marcações
page_whose_is_it = De quem é?
page_badges_are_ids = Números daqui que são matrículas de pessoas sem crachá: { $count }.
page_use_ids = Usar essas matrículas como crachás
page_source = Fonte
page_sources = Fontes
page_sources_advice = Um dia sem marcação só é falta se a fonte da pessoa cobre essa data. Senão, fica sem dados.
page_covers = Cobre
page_with_no_source = Nunca marcaram ponto, e por isso os seus dias ficam sem dados: { $names }
page_change_cover = Alterar as datas que uma fonte cobre
page_was_collected = Estava funcionando
page_was_down = Estava parada
page_assign_source = Dizer onde alguém marca o ponto
page_load_number = Carga { $id }
page_rows_read = linhas: { $count }
page_undo_file = Desfazer este arquivo
page_undo = Desfazer
page_more_files = E mais arquivos: { $count }
page_loads_advice = As exportações dos relógios (AFD, ZKTeco, CSV ou Excel), ou uma planilha de pessoas, afastamentos ou escalas. Você vê antes o que mudaria.

## screens/month.js

page_to_mend = A corrigir
page_with_remarks = Atraso ou limite
page_fill_from_schedule = Preencher pela jornada
page_days_picked = Escolha os dias na grade. Escolhidos: { $count }
page_pick_several = Corrigir vários dias
page_overtime_short = Extra
page_seen = Ciente
page_excuse_a_team = Abonar horas de uma equipe
page_people_count = Pessoas: { $count }
page_showing_some = Apenas quem tem algo a resolver.
page_show_everyone = Mostrar todos

## screens/overview.js

page_review_corrections = Revisar
page_no_punches = Não há marcações neste período.
page_top_teams = As { $count } equipes com mais. Escolha qualquer outra acima.
page_as_a_table = Em tabela
page_calendar_month = O mês do calendário: { $dates }.
page_payroll_period_is = O período da folha é { $dates }.

## screens/people.js

page_add_person = Incluir uma pessoa
page_nothing_changed = Nenhum campo foi alterado.
page_since_advice = Informe a data em caso de transferência, ou de nova jornada ou crachá. Deixe em branco para corrigir um erro.
page_from_the_start = Desde o início
page_copy = Copiar
page_copied = Copiado
page_sign_in_link = Link de acesso
page_link_shown_once = Ele só aparece agora. Trate-o como uma senha, e envie-o apenas a essa pessoa.
page_link_made = Link { $id }, gerado em { $when }
page_revoke = Revogar
page_has_no_link = Ainda sem link para entrar.
page_take_out_of_hr = Tirar do RH
page_put_in_hr = Incluir no RH
page_hr = RH
page_has_left = Desligamento
page_people_placeholder = Nome, matrícula, equipe ou cargo

## screens/policies.js

page_page_number = página { $page }
page_add_or_update = Adicionar ou atualizar
page_question = Pergunta
page_documents = Documentos
page_no_documents = Nenhum foi carregado.

## screens/requests.js

page_checks = Verificações
page_approve_as_exception = Aprovar mesmo que não atenda a uma regra
page_hold_expired = Reserva expirada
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
page_renew_hold = Renovar a reserva

## screens/roster.js

page_usual_schedule = A jornada habitual
page_discard = Descartar
page_days_changed = Dias alterados: { $count }
page_put_on_days = Lançar nos dias que eu escolher
page_roster_advice = Os dias sublinhados são da escala; os demais, da jornada habitual de cada pessoa. Uma escala inteira também pode ser carregada como planilha.

## screens/sql.js

page_one_googlesql_select = Um SELECT em GoogleSQL
page_run = Executar
page_columns = Colunas:

## screens/start.js

page_try_synthetic = Para conhecer antes, carregue uma empresa fictícia: { $ponto } etl
page_the_clock = O relógio
page_go_on = Continuar
page_staff_list = A lista de pessoas
page_staff_list_advice = Uma planilha com a matrícula e o nome de cada pessoa e, se você tiver, equipe, crachá, CPF, jornada e admissão. A exportação do seu sistema de folha serve.
page_people_so_far = Pessoas cadastradas: { $count }.
page_clock_file = O arquivo do relógio
page_clock_file_advice = O AFD, ou qualquer exportação com marcações. Você vê antes o que seria carregado, e toda carga pode ser desfeita.

## screens/timesheet.js

page_print = Imprimir
page_leave_available = Férias disponíveis
page_choose_a_day = Escolha um dia para ver o cálculo, ou para ajustá-lo.
page_choose_a_person = Escolha uma pessoa.
page_next_to_expire = Próximo vencimento: { $time }, em { $date }
page_acknowledged_at = Ciência dada em { $when }.
page_acknowledge_advice = Este mês está fechado. Confira o seu espelho e dê ciência.
page_acknowledge = Dar ciência
page_on_date = em { $date }
page_record = Cadastro
page_not_employed = Sem vínculo neste período.
page_months_to_acknowledge = Fechado, aguardando a sua ciência:

## settings/controls.js

page_usual = Padrão
page_short_name = Nome curto
page_more_options = Mais opções
page_save_and_go_on = Salvar e continuar

## settings/sections.js

page_company_advice = O nome e o CNPJ saem no espelho e no AEJ. O estado acrescenta os seus feriados. Com 21 como primeiro dia, junho vai de 21 de maio a 20 de junho.
page_rules_advice = Um campo vazio mantém o padrão que ele mostra. A alteração vale para todos os meses abertos; para valer a partir de uma data, veja Mais opções.
page_holidays_advice = Os nacionais e os do seu estado já estão incluídos. Acrescente os do seu município.
page_by_the_day = Por dia
page_schedules_advice = Quem não tem jornada fica na “padrao”: de segunda a sexta, 8 horas, a menos que você crie uma com esse nome. Para 12x36, informe um ciclo de 1 dia de trabalho e 1 de folga.
page_sites_advice = Cada um tem CNPJ, feriados e fuso próprios, e pode ser fechado à parte. Com um só, não é preciso cadastrar.
page_agreements_advice = Regras para parte do quadro. Um campo vazio segue a regra da empresa.
page_layouts_advice = O código de cada evento no seu sistema de folha; um - deixa o evento de fora. Para o Domínio, use o nome “dominio”. Outro sistema pede também os campos, em Mais opções.
page_roles_advice = Quem é do RH vê e altera tudo. Gestores veem as pessoas que respondem a eles.
page_id_or_email = Matrícula ou e-mail

## upload.js

page_column_number = Coluna { $position }
page_not_used = Não usar
page_column = Coluna
page_samples = Exemplos
page_what_it_is = O que é
page_file_has = O arquivo traz
page_match_columns = O que é cada coluna de { $path }?
page_match_columns_advice = O Ponto ainda não conhece este arquivo. Ele guarda a sua resposta para os próximos iguais.
page_which_date = Que data é { $cell }?
page_which_date_advice = Nenhuma data de { $path } mostra se o dia vem primeiro. O Ponto guarda a sua resposta para os próximos arquivos iguais.
page_day_first = { $date } (dia primeiro)
page_month_first = { $date } (mês primeiro)
page_check_the_columns = Confira o que você escolheu para cada coluna.
page_templates = Planilhas em branco para preencher

## The server's codes, columns and settings: `word(code)` looks up `page_word_<code>`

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
page_word_elicitation = em formulário
page_word_outside = por fora
page_word_client = pelo cliente
page_word_card = na página
page_word_yes_flag = na linha de comando
page_word_terminal = no terminal
page_word_id = Matrícula
page_word_nome = Nome
page_word_equipe = Equipe
page_word_cargo = Cargo
page_word_gestor = Gestor
page_word_gestor_id = Matrícula do gestor
page_word_email = E-mail
page_word_cpf = CPF
page_word_pis = PIS
page_word_cracha = Crachá
page_word_jornada = Jornada
page_word_admissao = Admissão
page_word_demissao = Demissão
page_word_vigencia = Vale a partir de
page_word_contrato = Contrato
page_word_estabelecimento = Estabelecimento
page_word_acordo = Acordo
page_word_colaborador_id = Matrícula
page_word_tipo = Tipo
page_word_inicio = Início
page_word_fim = Fim
page_word_data = Data
page_word_saldo = Saldo
page_word_vencimento = Vencimento
page_word_dias_abono = Dias de abono
page_word_badge = Crachá
page_word_person = Nome ou e-mail
page_word_date = Data
page_word_time = Horário da marcação
page_word_punches = Uma das marcações do dia
page_word_end = Fim
page_word_direction = Entrada ou saída
page_word_file_colaboradores = Pessoas
page_word_file_afastamentos = Afastamentos
page_word_file_escalas = Escala
page_word_file_saldos = Saldos do banco de horas
page_word_file_saldos_ferias = Saldos de férias
page_word_file_tarifas = Tarifas
page_word_file_batidas = Marcações por dia
page_word_file_afd = AFD
page_word_file_afdt = AFDT
page_word_file_aej = AEJ
page_word_file_attlog = Registro de relógio
page_word_file_marcacoes = Marcações
page_word_file_ajustes = Ajustes
page_word_file_afastamento = Afastamento
page_word_file_afastamento_removido = Remoção de afastamento
page_word_file_cadastro = Cadastro
page_word_file_cracha = Dono de um crachá
page_word_file_cracha_descartado = Descarte de um crachá
page_word_file_fonte = Fonte de uma pessoa
page_word_file_fonte_cobre = Datas que uma fonte cobre
page_word_file_fonte_nao_cobre = Datas que uma fonte não cobre
page_word_em_vigor = Em vigor
page_word_desfeita = Desfeita
page_word_desfeita_em_parte = Desfeita em parte
page_word_added = Novo
page_word_updated = Atualizado
page_word_unchanged = Igual
page_word_failed = Ilegível
page_word_ciencia = Ciência
page_word_atestado = Atestado
page_word_licenca = Licença remunerada
page_word_licenca_nao_remunerada = Licença não remunerada
page_word_maternidade = Licença-maternidade
page_word_paternidade = Licença-paternidade
page_word_inss = INSS
page_word_suspensao = Suspensão
page_word_folga_feriado = Folga por feriado
page_word_dias_trabalhados = Dias trabalhados
page_word_faltas = Faltas
page_word_dias_afastado = Dias de afastamento
page_word_dias_sem_dados = Dias sem dados
page_word_banco_saldo = Banco de horas
page_word_saldo_inicial = Saldo inicial
page_word_abertura = Ajuste de saldo
page_word_credito = Crédito
page_word_debito = Débito
page_word_vencido = Vencido
page_word_a_pagar = A pagar
page_word_saldo_final = Saldo final
page_word_section_company = Empresa
page_word_section_schedules = Jornadas
page_word_section_sites = Estabelecimentos
page_word_section_agreements = Acordos
page_word_section_layouts = Sistema de folha
page_word_section_roles = Quem é do RH
page_word_name = Razão social
page_word_cnpj = CNPJ
page_word_caepf = CAEPF
page_word_cno = CNO
page_word_state = Estado
page_word_timezone = Fuso horário
page_word_period_starts = Primeiro dia do período da folha
page_word_language = Idioma dos arquivos e comandos
page_word_rules = Conjunto de regras
page_word_clt = CLT
page_word_simple = Simples
page_word_holidays = Feriados próprios
page_word_not_holidays = Feriados não observados
page_word_national_holidays = Feriados nacionais
page_word_special_days = Datas com outra jornada
page_word_schedule = Jornada
page_word_agreement = Acordo
page_word_overtime_bands = Faixas de hora extra
page_word_up_to = Até, em minutos por dia
page_word_rate = Adicional (%)
page_word_bank_months = Meses do banco de horas (0: sem banco)
page_word_bank_factor = Crédito por minuto de hora extra
page_word_bank_cap = Teto do banco (min)
page_word_bank_absences = Faltas vão para o banco
page_word_lateness_tolerance = Tolerância de atraso (min)
page_word_repeat_minutes = Marcação repetida em até (min)
page_word_punch_tolerance = Tolerância por marcação (min)
page_word_daily_tolerance = Tolerância por dia (min)
page_word_overtime_cap = Limite diário de hora extra (min)
page_word_rest_day_rate = Adicional em descansos e feriados (%)
page_word_rest_between_days = Interjornada (min)
page_word_short_break = Intervalo curto (min)
page_word_short_break_after = Intervalo curto após (min)
page_word_long_break = Intervalo longo (min)
page_word_long_break_after = Intervalo longo após (min)
page_word_break_tolerance = Tolerância do intervalo (min)
page_word_night_starts = Início do horário noturno
page_word_night_ends = Fim do horário noturno
page_word_reduced_night_hour = Hora noturna reduzida
page_word_rest_days = Descansos por semana
page_word_rest_days_averaged = Descansos pela média do mês
page_word_dsr_lost_per_week = DSR perdidos por falta
page_word_changes = Alterações a partir de uma data
page_word_from = A partir de
page_word_times = Horários
page_word_days = Dias
page_word_day = Dia
page_word_except = Dias com outros horários
page_word_mon = Seg
page_word_tue = Ter
page_word_wed = Qua
page_word_thu = Qui
page_word_fri = Sex
page_word_sat = Sáb
page_word_sun = Dom
page_word_flexible = Horário flexível
page_word_week = Por semana
page_word_break_punched = O intervalo é marcado
page_word_holiday_rate = Feriado é folga
page_word_night_extension = Prorroga o horário noturno
page_word_cycle = Ciclo, no lugar dos dias da semana
page_word_on = Dias de trabalho
page_word_off = Dias de folga
page_word_pattern = Ou um revezamento, dia a dia
page_word_company = Código da empresa
page_word_codes = Códigos dos eventos
page_word_separator = Separador
page_word_hours = Horas em
page_word_decimal = Decimais
page_word_minutes = Minutos
page_word_decimal_mark = Separador decimal
page_word_fields = Campos de uma linha
page_word_field = Campo
page_word_hr = Pessoas do RH
page_word_second_approver = Ajustes do RH pedem segunda pessoa
page_word_hora_extra_noturna = Hora extra noturna
page_word_adicional_noturno = Adicional noturno
page_word_horas_devidas = Horas devidas
page_word_dsr_perdido = DSR perdido
page_word_intervalo = Intervalo suprimido
page_word_interjornada = Interjornada
page_word_banco_pago = Banco pago
page_word_feriado_trabalhado = Feriado trabalhado
page_word_abono_pecuniario = Abono pecuniário
page_word_dias_uteis = Dias úteis
page_word_dias_repouso = Dias de repouso
page_reopening_changes = Estes vão mudar ({ $shown } de { $count }):
page_incomplete_days_stop_the_aej = O AEJ não pode ser gerado enquanto houver dia incompleto, e um dia fechado não pode ser corrigido.
page_name_is_taken = Já existe um item com esse nome.
page_policy_not_sure = Não há certeza de que alguma política responda a isso. Estas seções são as mais próximas: leia-as para ver se alguma se aplica.
page_no_near_policy = Não há certeza de que alguma política responda a isso: nenhuma tem essas palavras. Tente outras.
page_ask_hr = Perguntar ao RH
page_model_advice = A busca usa só as palavras. Um modelo acha mais, nos dois idiomas. Ele é baixado uma vez do Hugging Face, e nenhuma pergunta sai deste servidor.
page_pull_model = Baixar o modelo
