# The web page. It fetches these as plain words and fills in the variables itself, so no message here may have a selector.

## On several screens

page_reason = Reason
page_kind = Kind
page_team = Team
page_month = Month
page_close = Close
page_requests = Requests
page_operator = Operator
page_person = Person
page_decision_reason = Reason
page_idea_tolerance = What is the lateness tolerance?
page_from = From
page_to = To
page_all_teams = All
page_preview = Preview
page_status = Status

## Calls to the server

page_http_error = { $status } { $english }
page_server_silent = The server does not answer.

## The card that confirms a write

page_withdraw_the_excuses = Withdraw the excuses
page_excuse_hours = Excuse { $hours }
page_one_more_punch = One more punch
page_disregard_punch = Disregard { $punch }
page_long_breaks = That leaves over two hours more of breaks than scheduled. If a punch is wrong, disregard it too.
page_replaces_punch = It replaces the punch at { $time }, which stops counting.
page_before = Before
page_after = After
page_earliest_start = Earliest start: { $date }.
page_most_days = Most days: { $days }.
page_step_reason = Reason for this step
page_file = File
page_to_load = To load
page_unchanged = Unchanged
page_set_aside = Set aside
page_no_figure_changes = No monthly figure would change.
page_loaded_with_remarks = Loaded, with remarks
page_save_bad_rows = Save the bad rows of { $path }
page_card_approve_correction = Approve a correction
page_card_reject_correction = Reject a correction
page_card_request_correction = Request a correction
page_exception_to = This is an exception to: { $checks }.
page_open = Open
page_card_trip = { $verb } a trip
page_card_request = { $verb } a request
page_load_these_files = Load these files
page_add_these_documents = Add these documents
page_server_preview = The server's preview
page_confirmed = Confirmed.
page_cancelled = Cancelled. Nothing changed.
page_cancel = Cancel
page_confirm = Confirm
page_confirmation = Confirmation
page_done = Done.

## Charts, and a query's result

page_answered_by = Answered by { $backend }
page_behind_the_store = Behind the store
page_up_to_date = Up to date
page_own_scope = Only you and your people
page_more_rows = There are more rows than these.

## The frame, and signing in

page_overview = Overview
page_timesheet = Timesheet
page_assistant = Assistant
page_approvals = Approvals
page_exceptions = Exceptions
page_policies = Policies
page_audit_trail = Audit trail
page_files_and_months = Files and months
page_other_language = Português
page_theme = Theme
page_sign_out = Sign out
page_sign_in = Sign in
page_sign_in_advice = Use the token that HR gave you, or the operator's password.
page_token_or_password = Token or password
page_synthetic_company = Synthetic company
page_welcome = Welcome
page_try_synthetic = To look around first, load a synthetic company: { $ponto } etl
page_skip_to_content = Skip to the content

## Fields and lists

page_all = All
page_person_placeholder = Name, e-mail or id
page_show = Show
page_previous = Previous
page_next = Next

## Approvals

page_correction_number = Correction { $id }
page_waits_for_approver = It waits for a manager or HR.
page_from_agent = From an agent of { $proposer }
page_nothing_waits = Nothing waits for you.
page_awaiting_confirmation = Waiting for your confirmation
page_corrections = Corrections

## Assistant

page_chat_placeholder = Ask about hours, leave or a policy
page_send = Send
page_stop = Stop
page_arguments = Arguments
page_result = Result
page_thinking = Thinking
page_waiting_for_you = Waiting for you
page_cached_answer = A cached answer.
page_ask_again = Ask the model again
page_answer_stopped = Stopped before the answer was whole.
page_no_assistant = There is no assistant here. Every other screen works without one.
page_idea_overtime = Which team worked the most overtime?
page_idea_own_weeks = How were my last two weeks?
page_idea_corrections = Which corrections are pending?
page_questions_go_to = Questions and results go to { $model }
page_new_conversation = New conversation

## Audit trail

page_no_entry_matches = No entry matches.
page_when = When
page_who = Who
page_how = How
page_what = What
page_older = Older

## Exceptions

page_days = Days
page_duration = Time
page_dates = Dates
page_nothing_needs_attention = Nothing needs attention.

## Files and months

page_load_files = Load files
page_files_advice = A staff spreadsheet (id, nome, equipe), and your clocks' exports: AFD, ZKTeco, CSV or xlsx. You see what would change first.
page_files = Files
page_payroll_workbook = Payroll's workbook
page_all_timesheets = Everyone's timesheets
page_reopen = Reopen
page_close_the_month = Close the month
page_synthetic_takes_no_files = This company is synthetic, and real files never mix with it. For your own, start Ponto with another data folder.
page_months = Months

## Overview

page_pending_corrections = Pending corrections
page_review_corrections = Review them
page_no_punches = No punches are loaded for this period.
page_busiest_teams = The charts show the teams with most overtime. Choose any other above.
page_charts_as_table = The charts as a table

## Policies

page_no_policy = No policy seems to cover this. Try other words, or ask HR.
page_page_number = page { $page }
page_add_or_update = Add or update
page_question = Question
page_search = Search
page_documents = Documents
page_no_documents = None is loaded.

## Requests

page_checks = Checks
page_approve_as_exception = Approve even if a check fails
page_hold_expired = Hold expired
page_fare_held_until = The fare is held until { $moment }
page_history = History
page_draft_email = Draft an e-mail
page_length = Length
page_whole_days = Whole days
page_destination = Destination
page_cheapest_fare = The cheapest
page_route = Route
page_carrier = Carrier
page_price = Price
page_check_the_rules = Check the rules
page_open_the_request = Open the request
page_new_request = New request
page_no_requests = There are no requests.

## SQL

page_one_googlesql_select = One GoogleSQL SELECT
page_run = Run
page_columns = Columns:

## Timesheet

page_punch = Punch
page_one_more = One more
page_time_of_day = Time
page_correction = Correction
page_set_a_punch = Set a punch
page_disregard_a_punch = Disregard a punch
page_excuse_some_hours = Excuse some hours
page_request_a_correction = Request a correction
page_as_imported = As imported: { $punches }
page_correction_pending = Correction pending
page_print = Print
page_hour_bank_today = Hour bank today
page_leave_available = Leave available
page_choose_a_day = Choose a day to see how it was worked out, or to correct it.
page_day = Day
page_punches = Punches
page_choose_a_person = Choose a person.

## The server's codes: `word(code)` looks up `page_word_<code>`

page_word_trabalhado = Worked
page_word_falta = Absent
page_word_folga = Day off
page_word_feriado = Holiday
page_word_afastado = On leave
page_word_sem_dados = No data
page_word_incompleta = Incomplete
page_word_suspeita = Suspect
page_word_trabalho_no_afastamento = Work during leave
page_word_descanso_semanal = No weekly rest
page_word_folga_banco = Day off from the bank
page_word_atraso = Late
page_word_hora_extra = Overtime
page_word_devido = Owed
page_word_acima_do_limite = Over the cap
page_word_descanso_faltante = Short of rest
page_word_intervalo_faltante = Short break
page_word_limite_semanal = Over the weekly limit
page_word_falta_na_semana = A day short in the week
page_word_ferias_a_vencer = Leave falling due
page_word_conflito = Conflict
page_word_retido = Held
page_word_hora_extra_feriado = Holiday overtime
page_word_noturno = Night
page_word_abonado = Excused
page_word_entrada = Clock-in
page_word_saida_almoco = Lunch out
page_word_volta_almoco = Lunch back
page_word_saida = Clock-out
page_word_total_hora_extra_minutos = Overtime
page_word_total_atraso_minutos = Lateness
page_word_batidas_incompletas = Incomplete punches
page_word_ferias = Leave
page_word_exterior = Work abroad
page_word_parental = Parental leave
page_word_remoto = Remote work
page_word_beneficio = Benefit
page_word_viagem = Trip
page_word_chamado = HR ticket
page_word_manha = Morning
page_word_tarde = Afternoon
page_word_horas = hours
page_word_dias = days
page_word_pendente = Pending
page_word_aprovado = Approved
page_word_rejeitado = Rejected
page_word_retirado = Withdrawn
page_word_reservado = Booked
page_word_aberto = Open
page_word_em_andamento = In progress
page_word_resolvido = Resolved
page_word_fechado = Closed
page_word_aprovar = Approve
page_word_rejeitar = Reject
page_word_retirar = Withdraw
page_word_reservar = Book
page_word_assumir = Take on
page_word_resolver = Resolve
page_word_comentar = Comment
page_word_pass = Passes
page_word_fail = Fails
page_word_review = To review
page_word_carga = Load
page_word_solicitacao = Request
page_word_aprovacao = Approval
page_word_rejeicao = Rejection
page_word_andamento = Step
page_word_consulta = Query
page_word_regras = Rules
page_word_fechamento = Closing
page_word_reabertura = Reopening
page_word_documento = Document
page_word_acesso = Access
page_word_balance = Balance
page_word_notice = Notice
page_word_overlap = Overlap
page_word_blackout = Blackout
page_word_team = Team
page_word_parts = Parts
page_word_start = Start
page_word_limit = Limit
page_word_country = Country
page_word_tenure = Tenure
page_word_contract = Contract
page_word_weekly_hours = Weekly hours
page_word_fare = Fare
page_word_cap = Cap
page_word_category = Category
page_word_employment = Employment

## How a write was confirmed

page_word_elicitation = in a form
page_word_outside = from outside
page_word_client = by the client
page_word_card = on the page
page_word_yes_flag = on the command line
page_word_terminal = at the terminal
