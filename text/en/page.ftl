# The web page. It fetches these as plain words and fills in the variables itself, so no message here may have a selector.

## In several files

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
page_withdraw_the_excuses = Withdraw the excuses
page_before = Before
page_after = After
page_file = File
page_set_aside = Set aside
page_save_bad_rows = Save the bad rows of { $path }
page_done = Done.
page_timesheet = Timesheet
page_what = What
page_days = Days
page_duration = Time
page_dates = Dates
page_nothing_needs_attention = Nothing needs attention.
page_files = Files
page_pending_corrections = Pending corrections
page_pending_leave = Pending requests for leave
page_search = Search
page_fare_held_until = The fare is held until { $moment }
page_history = History
page_correction = Correction
page_excuse_some_hours = Excuse some hours
page_correction_pending = Correction pending
page_day = Day
page_punches = Punches
page_asked_by = Asked for by { $name }, { $when }
page_decided_by = { $status } by { $name }, { $when }
page_corrected = Corrected
page_correct_the_day = Correct the day
page_make_a_link = Make a sign-in link
page_card_undo = Undo a load
page_yes = Yes
page_no = No
page_add_leave = Record leave
page_the_month = The month
page_people = People
page_roster = Roster
page_try_again = Try again
page_unknown_badges = Unknown badges
page_nobody_matches = Nobody matches.
page_actions = Actions
page_add = Add
page_save = Save
page_rules = Rules
page_holidays = Holidays
page_edit = Change
page_remove = Remove
page_none_yet = There is none yet.

## api.js

page_http_error = { $status } { $english }
page_server_silent = The server does not answer.

## cards.js

page_cancel = Cancel
page_confirm = Confirm
page_confirmation = Confirmation
page_nothing_written = Nothing was written.
page_confirm_again = It may have been written. Confirm again to find out: it is never written twice.
page_outcome_unknown = Ponto cannot tell whether it was written. See the audit trail before you repeat it.
page_written_before_cancel = It had already been written.

## charts.js

page_answered_by = Answered by { $backend }
page_behind_the_store = Behind the store
page_up_to_date = Up to date
page_own_scope = Only you and your people
page_more_rows = There are more rows than these.
page_one_row = 1 row.
page_row_count = { $count } rows.

## corrections.js

page_waits_for_approver = It waits for a manager or HR.
page_asked_in_a_file = From a file
page_rival_requests = Also asked for this day: { $others }

## day.js

page_punch = Punch
page_one_more = One more
page_time_of_day = Time
page_set_a_punch = Set a punch
page_disregard_a_punch = Disregard a punch
page_request_a_correction = Request a correction
page_as_imported = As imported: { $punches }
page_rest_day_worked = Rest day
page_correction_rejected = Correction rejected
page_missing = Missing
page_due_at = due { $time }
page_fill_the_day = Fill in the whole day
page_day_is_held = Something came after the month was closed. It counts if the month is reopened.

## effects/corrections.js

page_excuse_hours = Excuse { $hours }
page_one_more_punch = One more punch
page_disregard_punch = Disregard { $punch }
page_long_breaks = That leaves over two hours more of breaks than scheduled. If a punch is wrong, disregard it too.
page_replaces_punch = It replaces the punch at { $time }, which stops counting.
page_step_reason = Reason for this step
page_card_approve_correction = Approve a correction
page_card_reject_correction = Reject a correction
page_card_request_correction = Request a correction
page_whole_day_is = The whole day: { $times }
page_day_has_conflict = A file has changed this day since it was last corrected.
page_waits_for_reopening = { $month } is closed, so this waits until HR reopens it.
page_card_withdraw_correction = Withdraw a correction
page_card_request_several = Request corrections: { $count }
page_card_approve_several = Approve corrections: { $count }
page_card_reject_several = Reject corrections: { $count }
page_card_withdraw_several = Withdraw corrections: { $count }
page_all_or_none = All are written, or none.
page_effect = Effect

## effects/index.js

page_load_these_files = Load these files
page_add_these_documents = Add these documents
page_card_close = Close { $month }
page_card_reopen = Reopen { $month }
page_card_acknowledge = I have seen my timesheet of { $month }
page_period = Period
page_closing_holds_corrections = Corrections that still wait, and cannot be approved while it is closed: { $count }.
page_closing_holds_leave = Requests for leave that still wait, and cannot be approved while it is closed: { $count }.
page_closing_pays_as_is = These will be paid as they stand ({ $shown } of { $count }):
page_reopening_counts_held = These are the figures as closed. Whatever came after the closing will count, and people's acknowledgements are taken back.
page_pages_without_text = Pages with no text: { $pages }
page_remarks = Remarks
page_card_remove_document = Remove this document
page_link_is_their_key = Whoever has the link signs in as { $name }, until it is revoked.
page_card_revoke = Revoke a sign-in link
page_link_stops = Link { $id } stops working at once.

## effects/loads.js

page_to_load = To load
page_unchanged = Unchanged
page_nobodys_figures_move = Nobody's figures move.
page_people_moved = People whose figures move: { $count }
page_figure = Figure
page_badges_wait = Badges that are nobody's: { $count }. Their punches are kept, and count once you say whose they are, under Loads.
page_conflicts_made = Days that had been corrected, and that this changes: { $count }. The month marks them as conflicts.
page_days_held = { $month } is closed. Days of it that are held until it is reopened: { $count }.
page_roster_breaches = The roster passes a limit of the week:
page_set_aside_suffix = set-aside
page_rows_set_aside = Rows of { $path } that are set aside: { $count }. The others load. Save these, mend them, and load that file.
page_line = Line
page_people_removed = People who go with it: { $count }.

## effects/requests.js

page_earliest_start = Earliest start: { $date }.
page_most_days = Most days: { $days }.
page_exception_to = This is an exception to: { $checks }.
page_open = Open
page_card_trip = { $verb } a trip
page_card_request = { $verb } a request
page_needs_an_exception = It fails a check, so it can be approved only as an exception.

## effects/settings.js

page_setting_removed = Removed
page_setting_new = New
page_card_settings = Change the settings
page_setting = Setting

## forms.js

page_all = All
page_person_placeholder = Name, e-mail or id
page_show = Show

## leave.js

page_first_day = First day
page_last_day = Last day

## main.js

page_overview = Overview
page_assistant = Assistant
page_approvals = Approvals
page_exceptions = Exceptions
page_policies = Policies
page_audit_trail = Audit trail
page_other_language = Português
page_theme = Theme
page_sign_out = Sign out
page_sign_in = Sign in
page_token_or_password = Token or password
page_synthetic_company = Synthetic company
page_skip_to_content = Skip to the content
page_first_steps = First steps
page_loads = Loads
page_settings = Schedules and rules
page_still_signed_in = The server does not answer, so you may still be signed in. Try again before you leave this computer.
page_sign_in_with_link = Open the link that HR sent you, or give its token or the operator's password.

## parts.js

page_previous = Previous
page_next = Next

## screens/approvals.js

page_correction_number = Correction { $id }
page_from_agent = From an agent of { $proposer }
page_nothing_waits = Nothing waits for you.
page_awaiting_confirmation = Waiting for your confirmation
page_corrections = Corrections
page_select_correction = Select correction { $id }
page_selected_count = Selected: { $count }
page_reason_for_all = Reason for all
page_approve_selected = Approve those selected
page_reject_selected = Reject those selected
page_select_plain = Select all that have no warning
page_tickets = Tickets

## screens/assistant.js

page_confirmed = Confirmed.
page_cancelled = Cancelled. Nothing changed.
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
page_card_was_left = The answer stopped here. If you had confirmed, the audit trail tells whether it was written.

## screens/audit.js

page_no_entry_matches = No entry matches.
page_when = When
page_who = Who
page_how = How
page_older = Older
page_changes_to_day = Changes to the day
page_made_from = Made from
page_made_until = Made until

## screens/closing.js

page_reopen = Reopen
page_close_the_month = Close the month
page_not_acknowledged = Yet to acknowledge
page_close_for_site = Close for { $site }
page_closing = Closing
page_closed_in_part = Closed in part
page_acknowledged_count = Acknowledged: { $count } of { $all }.
page_saved_with_remarks = The file was saved, with these remarks:
page_for_payroll = For payroll
page_files_may_change = Until the month is closed, these may change.
page_workbook = Workbook (Excel)
page_events_for = Events: { $layout }
page_timesheets_pdf = Timesheets (PDF)
page_print_timesheets = Print timesheets

## screens/loads.js

page_load_files = Load files
page_synthetic_takes_no_files = This company is synthetic, and real files never mix with it. For your own, start Ponto with another data folder.
page_badge_advice = With no dates, all its punches are theirs, and the later ones too.
page_dismiss_badge = It is nobody's: dismiss its punches
page_whose_is_it = Whose is it?
page_badges_are_ids = Numbers here that are the ids of people with no badge: { $count }.
page_use_ids = Use those ids as badges
page_source = Source
page_sources = Sources
page_sources_advice = A day with no punch is an absence only if that person's source covers it. Otherwise it has no data.
page_covers = Covers
page_with_no_source = They have never punched, so their days have no data: { $names }
page_change_cover = Change the dates that a source covers
page_was_collected = It was working
page_was_down = It was down
page_assign_source = Say where someone punches
page_load_number = Load { $id }
page_rows_read = rows: { $count }
page_undo_file = Undo this file
page_undo = Undo
page_more_files = And more files: { $count }
page_loads_advice = Your clocks' exports (AFD, ZKTeco, CSV or Excel), or a spreadsheet of staff, leave or rosters. You see what would change first.

## screens/month.js

page_to_mend = To mend
page_with_remarks = Late, or past a limit
page_fill_from_schedule = Fill in from the schedule
page_days_picked = Choose days in the grid. Chosen: { $count }
page_pick_several = Correct several days
page_overtime_short = Extra
page_seen = Seen
page_excuse_a_team = Excuse a team's hours
page_people_count = People: { $count }
page_showing_some = Only those with something to see to.
page_show_everyone = Show everyone

## screens/overview.js

page_review_corrections = Review them
page_no_punches = No punches are loaded for this period.
page_top_teams = The { $count } teams with most. Choose any other above.
page_as_a_table = As a table
page_calendar_month = The calendar month: { $dates }.
page_payroll_period_is = Payroll's period is { $dates }.

## screens/people.js

page_add_person = Add a person
page_nothing_changed = No field was changed.
page_since_advice = Give a date for a move, or a new schedule or badge. Leave it empty to put a mistake right.
page_from_the_start = From the start
page_copy = Copy
page_copied = Copied
page_sign_in_link = Sign-in link
page_link_shown_once = It is shown only now. Treat it as a password, and send it to that person alone.
page_link_made = Link { $id }, made { $when }
page_revoke = Revoke
page_has_no_link = They have no link, and cannot sign in yet.
page_take_out_of_hr = Take out of HR
page_put_in_hr = Put in HR
page_hr = HR
page_has_left = Has left
page_people_placeholder = Name, id, team or title

## screens/policies.js

page_page_number = page { $page }
page_add_or_update = Add or update
page_question = Question
page_documents = Documents
page_no_documents = None is loaded.

## screens/requests.js

page_checks = Checks
page_approve_as_exception = Approve even if a check fails
page_hold_expired = Hold expired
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
page_renew_hold = Renew the hold

## screens/roster.js

page_usual_schedule = Their usual schedule
page_discard = Discard
page_days_changed = Days changed: { $count }
page_put_on_days = Put on the days that I choose
page_roster_advice = Underlined days are the roster's; the others are each person's usual schedule. A whole roster can also be loaded as a spreadsheet.

## screens/sql.js

page_one_googlesql_select = One GoogleSQL SELECT
page_run = Run
page_columns = Columns:

## screens/start.js

page_try_synthetic = To look around first, load a synthetic company: { $ponto } etl
page_the_clock = The clock
page_go_on = Go on
page_staff_list = The staff list
page_staff_list_advice = A spreadsheet with each person's id and name, and their team, badge, CPF, schedule and date of hiring if you have them. Your payroll system's export will do.
page_people_so_far = People so far: { $count }.
page_clock_file = The clock's file
page_clock_file_advice = Its AFD, or any export with punches. You see what would load first, and a load can be undone.

## screens/timesheet.js

page_print = Print
page_leave_available = Leave available
page_choose_a_day = Choose a day to see how it was worked out, or to correct it.
page_choose_a_person = Choose a person.
page_next_to_expire = Next to expire: { $time }, on { $date }
page_acknowledged_at = Acknowledged, { $when }.
page_acknowledge_advice = This month is closed. Check your timesheet, and say that you have seen it.
page_acknowledge = Acknowledge
page_on_date = on { $date }
page_record = Record
page_not_employed = Not on the staff in this period.
page_months_to_acknowledge = Closed, and waiting for you to acknowledge:

## settings/controls.js

page_usual = Default
page_short_name = Short name
page_more_options = More options
page_save_and_go_on = Save and go on

## settings/sections.js

page_company_advice = The name and the CNPJ go on timesheets and in the AEJ. The state adds its holidays. With 21 for the first day, June runs from 21 May to 20 June.
page_rules_advice = An empty field keeps the default that it shows. A change holds for every open month; for one from a date on, see More options.
page_holidays_advice = The national ones, and those of your state, are already there. Add your town's.
page_by_the_day = By the day
page_schedules_advice = Someone with no schedule is on “padrao”: Monday to Friday, 8 hours, unless you make one of that name. For 12x36, give a cycle of 1 day on and 1 off.
page_sites_advice = Each has its own CNPJ, holidays and time zone, and may be closed by itself. With only one, you need none.
page_agreements_advice = Rules for some of the staff. An empty field follows the company's.
page_layouts_advice = Your payroll system's code for each event; a - leaves one out. For Domínio, name it “dominio”. Any other also needs its fields, under More options.
page_roles_advice = Those in HR see and change everything. Managers see the people who report to them.
page_id_or_email = Id or e-mail

## upload.js

page_column_number = Column { $position }
page_not_used = Not used
page_column = Column
page_samples = Samples
page_what_it_is = What it is
page_file_has = The file has
page_match_columns = Which column is which in { $path }?
page_match_columns_advice = Ponto does not know this file yet. It will remember your answer for the next ones like it.
page_which_date = Which date is { $cell }?
page_which_date_advice = No date in { $path } shows whether the day comes first. Ponto will remember your answer for the next files like it.
page_day_first = { $date } (day first)
page_month_first = { $date } (month first)
page_check_the_columns = Check what you chose for each column.
page_templates = Empty spreadsheets to fill in

## The server's codes, columns and settings: `word(code)` looks up `page_word_<code>`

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
page_word_elicitation = in a form
page_word_outside = from outside
page_word_client = by the client
page_word_card = on the page
page_word_yes_flag = on the command line
page_word_terminal = at the terminal
page_word_id = Id
page_word_nome = Name
page_word_equipe = Team
page_word_cargo = Title
page_word_gestor = Manager
page_word_gestor_id = Manager's id
page_word_email = E-mail
page_word_cpf = CPF
page_word_pis = PIS
page_word_cracha = Badge
page_word_jornada = Schedule
page_word_admissao = Hired on
page_word_demissao = Last day
page_word_vigencia = Holds from
page_word_contrato = Contract
page_word_estabelecimento = Site
page_word_acordo = Agreement
page_word_colaborador_id = Id
page_word_tipo = Kind
page_word_inicio = First day
page_word_fim = Last day
page_word_data = Date
page_word_saldo = Balance
page_word_vencimento = Expires on
page_word_dias_abono = Days sold
page_word_badge = Badge
page_word_person = Name or e-mail
page_word_date = Date
page_word_time = Time of the punch
page_word_punches = One of the day's punches
page_word_end = End
page_word_direction = In or out
page_word_file_colaboradores = Staff
page_word_file_afastamentos = Leave
page_word_file_escalas = Roster
page_word_file_saldos = Hour bank balances
page_word_file_saldos_ferias = Leave balances
page_word_file_tarifas = Fares
page_word_file_batidas = Days' punches
page_word_file_afd = AFD
page_word_file_afdt = AFDT
page_word_file_aej = AEJ
page_word_file_attlog = A clock's log
page_word_file_marcacoes = Punches
page_word_file_ajustes = Corrections
page_word_file_afastamento = Leave
page_word_file_afastamento_removido = Leave removed
page_word_file_cadastro = Staff record
page_word_file_cracha = Whose a badge is
page_word_file_cracha_descartado = A badge dismissed
page_word_file_fonte = Someone's source
page_word_file_fonte_cobre = Dates that a source covers
page_word_file_fonte_nao_cobre = Dates that a source lacks
page_word_em_vigor = In force
page_word_desfeita = Undone
page_word_desfeita_em_parte = Undone in part
page_word_added = New
page_word_updated = Updated
page_word_unchanged = Unchanged
page_word_failed = Cannot be read
page_word_ciencia = Acknowledgement
page_word_atestado = Sick note
page_word_licenca = Paid leave
page_word_licenca_nao_remunerada = Unpaid leave
page_word_maternidade = Maternity leave
page_word_paternidade = Paternity leave
page_word_inss = INSS
page_word_suspensao = Suspension
page_word_folga_feriado = Day off for a holiday
page_word_dias_trabalhados = Days worked
page_word_faltas = Absences
page_word_dias_afastado = Days on leave
page_word_dias_sem_dados = Days with no data
page_word_banco_saldo = Hour bank
page_word_saldo_inicial = Opening
page_word_abertura = Set by hand
page_word_credito = Credit
page_word_debito = Debit
page_word_vencido = Expired
page_word_a_pagar = To pay
page_word_saldo_final = Closing
page_word_section_company = Company
page_word_section_schedules = Schedules
page_word_section_sites = Sites
page_word_section_agreements = Agreements
page_word_section_layouts = Payroll system
page_word_section_roles = Who is HR
page_word_name = Legal name
page_word_cnpj = CNPJ
page_word_caepf = CAEPF
page_word_cno = CNO
page_word_state = State
page_word_timezone = Time zone
page_word_period_starts = First day of payroll's period
page_word_language = Language of files and commands
page_word_rules = Set of rules
page_word_clt = CLT
page_word_simple = Simple
page_word_holidays = Your own holidays
page_word_not_holidays = Holidays that you do not keep
page_word_national_holidays = Brazil's holidays
page_word_special_days = Dates with another schedule
page_word_schedule = Schedule
page_word_agreement = Agreement
page_word_overtime_bands = Overtime bands
page_word_up_to = Up to, in minutes a day
page_word_rate = Rate (%)
page_word_bank_months = Hour bank's months (0 for none)
page_word_bank_factor = Credit for a minute of overtime
page_word_bank_cap = Hour bank's cap (min)
page_word_bank_absences = Absences go to the bank
page_word_lateness_tolerance = Tolerance of lateness (min)
page_word_repeat_minutes = A repeated punch is within (min)
page_word_punch_tolerance = Tolerance for a punch (min)
page_word_daily_tolerance = Tolerance for a day (min)
page_word_overtime_cap = Most overtime in a day (min)
page_word_rest_day_rate = Rate on rest days and holidays (%)
page_word_rest_between_days = Rest between days (min)
page_word_short_break = Short break (min)
page_word_short_break_after = Short break after (min)
page_word_long_break = Long break (min)
page_word_long_break_after = Long break after (min)
page_word_break_tolerance = Tolerance for a break (min)
page_word_night_starts = Night starts
page_word_night_ends = Night ends
page_word_reduced_night_hour = Reduced night hour
page_word_rest_days = Rest days in a week
page_word_rest_days_averaged = Rest days by the month's average
page_word_dsr_lost_per_week = Paid rest lost by an absence
page_word_changes = Changes from a date on
page_word_from = From
page_word_times = Times
page_word_days = Days
page_word_day = Day
page_word_except = Days with other times
page_word_mon = Mon
page_word_tue = Tue
page_word_wed = Wed
page_word_thu = Thu
page_word_fri = Fri
page_word_sat = Sat
page_word_sun = Sun
page_word_flexible = Flexible hours
page_word_week = By the week
page_word_break_punched = The break is punched
page_word_holiday_rate = Holidays are days off
page_word_night_extension = Night runs past its end
page_word_cycle = Cycle, in place of weekdays
page_word_on = Days on
page_word_off = Days off
page_word_pattern = Or a rotation, day by day
page_word_company = The company's code
page_word_codes = Events' codes
page_word_separator = Separator
page_word_hours = Hours as
page_word_decimal = Decimals
page_word_minutes = Minutes
page_word_decimal_mark = Decimal mark
page_word_fields = A line's fields
page_word_field = Field
page_word_hr = People in HR
page_word_second_approver = HR's corrections need a second person
page_word_hora_extra_noturna = Night overtime
page_word_adicional_noturno = Night premium
page_word_horas_devidas = Hours owed
page_word_dsr_perdido = Paid rest lost
page_word_intervalo = Break lacking
page_word_interjornada = Rest lacking
page_word_banco_pago = Bank paid out
page_word_feriado_trabalhado = Holiday worked
page_word_abono_pecuniario = Leave sold
page_word_dias_uteis = Working days
page_word_dias_repouso = Rest days
page_reopening_changes = These will change ({ $shown } of { $count }):
page_incomplete_days_stop_the_aej = The AEJ cannot be made while a day is incomplete, and a closed day cannot be corrected.
page_name_is_taken = There is already one with this name.
page_policy_not_sure = Not sure that a policy answers this. These sections come nearest: read them to see whether one applies.
page_no_near_policy = Not sure that a policy answers this: none has these words. Try others.
page_ask_hr = Ask HR
page_model_advice = The search goes by words alone. A model finds more, in either language. It is downloaded once from Hugging Face, and no question leaves this server.
page_pull_model = Download the model
