## The program, and the parts of every help page

help_ponto = Apura o ponto a partir dos relógios, e deixa um agente de IA trabalhar nele com segurança
help_heading_global = Opções globais
help_heading_company = Empresa fictícia

## What clap says by itself in English

help_heading_usage = Uso
help_heading_commands = Comandos
help_heading_arguments = Argumentos
help_heading_options = Opções
help_help = Mostra esta mensagem, ou a ajuda dos comandos indicados
help_flag_help = Mostra a ajuda
help_flag_help_summary = Mostra a ajuda (veja mais com '--help')
help_flag_help_whole = Mostra a ajuda (veja um resumo com '-h')
help_flag_version = Mostra a versão
help_default = [padrão: { $value }]
help_possible_values = [valores aceitos: { $values }]
help_heading_values = Valores aceitos

## What stands for a value. One that is not here is the same in every language.

help_placeholder_addr = ENDEREÇO
help_placeholder_badge = CRACHÁ
help_placeholder_column_value = COLUNA=VALOR
help_placeholder_from__to = DE..ATÉ
help_placeholder_source = FONTE
help_placeholder_category = CATEGORIA
help_placeholder_city = CIDADE
help_placeholder_command = COMANDO
help_placeholder_country = PAÍS
help_placeholder_date = DATA
help_placeholder_decision = DECISÃO
help_placeholder_dir = PASTA
help_placeholder_document = DOCUMENTO
help_placeholder_field = CAMPO
help_placeholder_file = ARQUIVO
help_placeholder_format = FORMATO
help_placeholder_half = PERÍODO
help_placeholder_kind = TIPO
help_placeholder_lang = IDIOMA
help_placeholder_mode = MODO
help_placeholder_model = MODELO
help_placeholder_name = NOME
help_placeholder_number = NÚMERO
help_placeholder_options = OPÇÕES
help_placeholder_path = CAMINHO
help_placeholder_person = PESSOA
help_placeholder_query = BUSCA
help_placeholder_question = PERGUNTA
help_placeholder_section = SEÇÃO
help_placeholder_seed = SEMENTE
help_placeholder_status = SITUAÇÃO
help_placeholder_team = EQUIPE
help_placeholder_text = TEXTO
help_placeholder_time = INSTANTE
help_placeholder_yyyy_mm = AAAA-MM

## Global options

help_option_data = A pasta da base e do ponto.toml [variável: PONTO_DATA] [padrão: ./data]
help_option_json = Mostra o resultado como um objeto JSON, igual ao da ferramenta MCP
help_option_today = A data que vale como hoje [variável: PONTO_TODAY] [padrão: a do computador, ou o último dia da empresa fictícia]
help_option_caller = Age como esta pessoa, com o papel dela: matrícula, e-mail ou parte do nome [padrão: o operador local, que vê tudo]
help_option_lang = O idioma de tudo o que é mostrado: en ou pt. Por padrão, vale PONTO_LANG e, depois, [company] language
help_option_verbose = Registra em stderr cada requisição, carga e publicação

## Arguments that several commands have

help_option_person = Id, e-mail ou parte do nome
help_option_from = O primeiro dia
help_option_to = O último dia
help_option_kind = Só este tipo
help_option_reason = O motivo, que fica na trilha de auditoria
help_option_yes = Grava sem perguntar
help_option_seed = A mesma semente gera os mesmos arquivos
help_option_employees = Quantos colaboradores
help_option_format = Com afd, gera um arquivo de relógio e uma equipe noturna

## Setting up and loading

help_init = Cria na pasta de dados um ponto.toml comentado e modelos de planilha vazios
help_seed = Gera os arquivos de uma empresa fictícia
help_seed_out = A pasta em que gravá-los
help_etl = Carrega arquivos na base e publica os totais mensais; sem arquivos, carrega uma empresa fictícia
help_etl_paths = Arquivos CSV, planilhas ou arquivos de relógio, ou pastas com eles
help_etl_strict = Não carrega nada se alguma linha for recusada
help_etl_dry_run = Mostra o que mudaria, sem mudar nada
help_etl_source = O relógio ou sistema de onde vêm as marcações [padrão: o relógio do AFD, ou a fonte da maioria das pessoas do arquivo]
help_etl_covers = As datas coletadas, em que não ter marcação é falta [padrão: as que cada arquivo mostra]
help_loads = Lista, mostra ou desfaz o que foi carregado
help_loads_id = O id da carga
help_loads_list = Lista as cargas, da mais recente à mais antiga
help_loads_list_person = Só as que trazem marcações desta pessoa
help_loads_list_page = Qual página, de 20 cargas cada
help_loads_show = Mostra os arquivos de uma carga, com as fontes e as datas que cobrem
help_loads_undo = Mostra o que mudaria na apuração, e deixa só o que as outras cargas dariam
help_loads_undo_file = Desfaz só este arquivo, em todas as cargas que o trazem
help_sources = Lista cada relógio ou sistema, com as suas pessoas e as datas que cobre; ou corrige esses dados
help_sources_source = O nome da fonte
help_sources_dates = O primeiro e o último dia, ou um só dia
help_sources_list = Lista as fontes
help_sources_cover = Registra que estas datas foram coletadas, de modo que não ter marcação é falta
help_sources_uncover = Registra que estas datas não foram coletadas, de modo que ninguém tem falta nelas
help_sources_assign = Põe uma pessoa numa fonte, até que ela marque em outra
help_sources_assign_from = A partir deste dia [padrão: o início, para quem não está em nenhuma]
help_badges = Lista, atribui ou descarta as marcações que não são de ninguém
help_badges_badge = Como aparece em `badges list`
help_badges_list = Lista os crachás cujas marcações aguardam, e o motivo
help_badges_list_page = Qual página, de 50 crachás cada
help_badges_assign = Atribui a uma pessoa as marcações que aguardam com um crachá
help_badges_dismiss = Descarta de vez as marcações que aguardam com um crachá
help_leave = Inclui ou exclui um afastamento de uma pessoa, sem arquivo
help_leave_kind = O tipo de afastamento
help_leave_add = Inclui um afastamento, ou substitui o de mesmo tipo e primeiro dia
help_leave_add_to = O último dia [padrão: o primeiro]
help_leave_add_country = O país, para trabalho no exterior
help_leave_remove = Exclui um afastamento inteiro
help_leave_remove_from = O primeiro dia dele, ou qualquer outro dos seus dias

## Reading

help_query = Executa um SELECT em GoogleSQL sobre rh_analytics.agregados_mensais, ou sobre as outras tabelas ativadas
help_query_sql = A consulta, entre aspas
help_punches = Mostra as marcações e a apuração de uma pessoa, dia a dia; para até uma semana, explica cada cálculo
help_punches_from = O primeiro dia [padrão: 30 dias antes do último]
help_punches_to = O último dia [padrão: o último com dados]
help_exceptions = Lista quem mais teve faltas, atrasos, marcações incompletas, horas acima do limite ou descanso curto
help_exceptions_kind = Só este tipo; devido e sem_dados só aparecem quando pedidos
help_exceptions_team = Só os dias passados nesta equipe
help_exceptions_person = Só esta pessoa
help_exceptions_from = { help_punches_from }
help_exceptions_to = { help_punches_to }
help_exceptions_page = Qual página, de 50 linhas cada
help_balances = Mostra o banco de horas de uma pessoa, os vencimentos e as férias
help_balances_date = A posição no fim deste dia [padrão: hoje]
help_people = Procura colaboradores, com o gestor e os subordinados
help_people_query = Id, e-mail, ou palavras do nome, da equipe ou do cargo [padrão: todos]
help_people_page = Qual página, de 25 pessoas cada
help_people_set = Altera o cadastro de uma pessoa, ou inclui alguém, sem arquivo
help_people_set_person = Id, e-mail ou parte do nome; para uma pessoa nova, o id dela
help_people_set_fields = Colunas do arquivo de colaboradores, como equipe=Vendas ou cracha=77; um valor vazio limpa a coluna
help_people_set_from = O dia a partir do qual vale [padrão: o início da linha em vigor, de modo que o passado também muda]

## Payroll periods

help_month = Lista, fecha, reabre ou exporta períodos da folha
help_month_month = O mês em que o período termina
help_month_close = Lista as pendências e congela a apuração do período
help_month_close_yes = Fecha sem perguntar
help_month_reopen = Reabre o período, e faz valer os arquivos e os ajustes que estavam retidos
help_month_export = Grava a planilha e os CSV da folha: uma linha por pessoa, dia, equipe e evento
help_month_export_out = Uma pasta para todos, ou um arquivo .xlsx ou .csv; com layout, também .txt [padrão: exports/, na pasta de dados]
help_month_export_layout = Grava só os eventos, no layout deste sistema de folha
help_month_list = Lista os períodos, e quais estão fechados
help_month_aej = Grava o arquivo da fiscalização do trabalho (AEJ), um por estabelecimento
help_month_aej_out = Uma pasta, ou um arquivo .txt [padrão: exports/, na pasta de dados]
help_option_site = Só este estabelecimento [padrão: todos]
help_option_sell = Para férias: dias de abono pecuniário
help_option_sites = Dá a ela dois estabelecimentos, uma loja com escala e um revezamento, nas regras clt
help_timesheet_pdf = Grava um PDF por pessoa, em vez de uma página web
help_timesheet = Gera o espelho de ponto do mês, para imprimir e assinar
help_timesheet_person = Id, e-mail ou parte do nome [padrão: um espelho para cada colaborador]
help_timesheet_month = O mês em que o período da folha termina [padrão: o último com dados]
help_timesheet_out = Uma pasta, ou um arquivo .html ou .pdf [padrão: exports/, na pasta de dados]

## Corrections

help_adjustments = Trata dos ajustes de ponto
help_adjustments_id = O número do ajuste. Vários são uma só confirmação: todos são gravados, ou nenhum
help_adjustments_list = Lista os ajustes pendentes
help_adjustments_list_after = Começa depois deste id
help_adjustments_request = Solicita que uma marcação seja incluída ou desconsiderada, ou que horas sejam abonadas
help_adjustments_request_date = O dia em que a jornada começa
help_adjustments_request_field = Qual marcação
help_adjustments_request_time = O horário dela; sem --field, o de mais uma marcação
help_adjustments_request_disregard = O horário de uma marcação que não deve contar
help_adjustments_request_excuse = As horas a abonar; `none` retira os abonos do dia
help_adjustments_approve = Aprova um ajuste, e corrige o dia
help_adjustments_reject = Rejeita um ajuste
help_adjustments_withdraw = Retira um ajuste que ainda está pendente
help_adjustments_request_team = Para todas as pessoas desta equipe em cujo dia ele caiba
help_adjustments_request_whole_day = Preenche um dia sem marcações: com dois ou quatro horários ou, sem eles, com os da jornada
help_adjustments_request_approve = Para o RH: aprova no mesmo passo

## Requests

help_requests = Verifica, abre e decide solicitações de férias, trabalho no exterior, viagens e chamados
help_requests_id = O número da solicitação
help_requests_kind = O que é solicitado
help_requests_person = Id, e-mail ou parte do nome [padrão: a pessoa de --as]
help_requests_half = Para ferias: só meio período de um dia
help_requests_country = Para exterior: o código ISO ou o nome do país
help_requests_destination = Para viagem: a cidade de destino
help_requests_fare = Para viagem: o id de uma tarifa [padrão: a mais barata]
help_requests_category = Para chamado: por padrão, folha, beneficios, ponto, ferias ou outro. Para parental: maternidade ou paternidade
help_requests_check = Verifica se uma solicitação atende às regras, sem gravar nada
help_requests_open = Abre uma solicitação
help_requests_open_reason = O motivo; para chamado e beneficio, o que se deseja
help_requests_list = Lista as solicitações, a partir da mais recente
help_requests_list_person = Só as desta pessoa
help_requests_list_kind = { help_option_kind }
help_requests_list_status = Só as que estão nesta situação
help_requests_list_page = Qual página, de 50 cada
help_requests_decide = Dá andamento a uma solicitação
help_requests_decide_decision = O que fazer com ela
help_requests_decide_decision_approve = Aprova, depois de conferir as regras de novo
help_requests_decide_decision_reject = Rejeita
help_requests_decide_decision_withdraw = Retira a solicitação
help_requests_decide_decision_book = Registra a reserva da tarifa garantida de uma viagem
help_requests_decide_decision_take = Assume um chamado
help_requests_decide_decision_resolve = Encerra um chamado
help_requests_decide_decision_comment = Comenta no histórico de um chamado
help_requests_decide_exception = Aprova mesmo que não atenda a uma regra
help_requests_draft = Rascunha um e-mail ao gestor em um arquivo .eml, sem enviar nada
help_requests_draft_out = Uma pasta, ou um arquivo .eml [padrão: exports/, na pasta de dados]

## Policies

help_policy = Guarda, mostra e pesquisa as políticas da empresa
help_policy_add = Adiciona documentos, ou atualiza os que mudaram
help_policy_add_paths = Arquivos Markdown, HTML, de texto, PDF ou DOCX, ou pastas com eles
help_policy_remove = Tira um documento da busca
help_policy_remove_document = O nome do arquivo
help_policy_list = Lista os documentos
help_policy_read = Mostra um documento
help_policy_read_document = O nome do arquivo, ou parte dele ou do título
help_policy_read_section = Só esta seção: o número ou o título dela
help_policy_search = Cita as seções que respondem a uma pergunta
help_policy_search_question = Em português ou inglês, entre aspas
help_model = Obtém o modelo que permite pesquisar as políticas pelo sentido
help_model_pull = Baixa o modelo do Hugging Face para o seu cache (o padrão tem 225 MB)

## Scores

help_eval = Avalia o Ponto com perguntas de resposta conhecida
help_eval_search = Avalia a busca nas políticas, por palavras e híbrida
help_eval_search_file = Um arquivo CSV com question, document, section e, se quiser, set [padrão: as perguntas da empresa fictícia]
help_eval_agent = Avalia o assistente, em cópias da base; falha se algum caso falhar
help_eval_agent_file = Um arquivo TOML com casos sobre a sua base [padrão: casos sobre a empresa fictícia, que é criada para eles]
help_eval_agent_allow_live = Chama o modelo configurado [padrão: um roteiro o substitui, o que só testa os casos e o avaliador]
help_eval_agent_judge = Faz este modelo, no mesmo endereço, também dar nota a cada resposta
help_eval_agent_only = Só estes casos ou grupos
help_eval_agent_out = A pasta do relatório [padrão: dentro de evals/, na pasta de dados]
help_eval_agent_resume = Aproveita os casos que a última execução concluiu

## Confirming, the audit trail and upkeep

help_confirm = Percorre as gravações que um cliente MCP deixou para uma pessoa confirmar
help_confirm_numbers = Só estas ações
help_confirm_yes = Confirma sem perguntar
help_audit = Mostra a trilha de auditoria, a partir do registro mais recente
help_audit_person = Os registros feitos por esta pessoa, ou sobre ela
help_audit_before = Para a próxima página: o instante do registro mais antigo mostrado
help_audit_day = Só as alterações deste dia, não importa quando foram feitas
help_audit_verify = Confere que nenhum registro foi alterado, removido ou movido, e mostra o último hash de cada cadeia
help_audit_verify_heads = Um hash mostrado antes e guardado em outro lugar; ele ainda deve estar na cadeia
help_publish = Atualiza o armazém de dados com o que está na base
help_publish_force = Substitui a tabela do BigQuery, mesmo que seja de outra base ou pareça atualizada
help_export = Grava como arquivos as tabelas que o SQL pode ler, para o dbt, o Power BI ou um notebook
help_export_out = A pasta. Por padrão, exports/, na pasta de dados
help_export_format = O tipo de arquivo
help_backup = Copia tudo o que não pode ser refeito, mesmo com o servidor no ar
help_backup_out = Uma pasta nova ou vazia [padrão: dentro de backups/, na pasta de dados]
help_doctor = Confere as configurações, as bases, as credenciais e se o armazém de dados está desatualizado
help_completions = Gera o script com que um shell completa estes comandos
help_completions_shell = Qual shell

## The assistant and the servers

help_chat = Conversa com o assistente, que precisa de um modelo de linguagem
help_chat_question = Uma pergunta, entre aspas [padrão: uma conversa, com uma pergunta por linha]
help_chat_fresh = Nunca usa uma resposta do cache
help_serve = Põe no ar a página web, e o MCP por HTTP em /mcp
help_serve_listen = Um endereço que não seja só local exige APP_PASSWORD ou um token
help_serve_url = Por onde as pessoas acessam, se for por um nome ou por um proxy: https://ponto.example.com
help_serve_confirm = Como uma pessoa confirma a gravação de um cliente MCP
help_serve_confirm_ask = { help_mcp_confirm_ask }
help_serve_confirm_outside = Na tela Aprovações da página
help_serve_confirm_client = { help_mcp_confirm_client }
help_token = Emite, lista e revoga os tokens com que as pessoas entram no servidor
help_token_issue = Emite um token para uma pessoa, e o mostra uma única vez
help_token_list = Lista os tokens, sem os segredos
help_token_revoke = Revoga um token, e encerra as sessões que ele abriu
help_token_revoke_id = O número do token
help_mcp = Atende por MCP na entrada e na saída padrão
help_mcp_confirm = Como uma pessoa confirma uma gravação
help_mcp_confirm_ask = Pelo formulário do próprio cliente; se ele não tiver um, como em `outside`
help_mcp_confirm_outside = Alguém executa `{ $ponto } confirm`
help_mcp_confirm_client = Você declara que o cliente pergunta antes de cada gravação, e a trilha de auditoria registra isso
help_mcp_config = Mostra o JSON que liga um cliente MCP a este programa e a esta pasta de dados
help_mcp_config_url = Para um cliente do servidor neste endereço. No lugar de TOKEN, ponha um de `{ $ponto } token issue`
