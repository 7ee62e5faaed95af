# The command line's help. A command's is `help_<command>_<subcommand>`. An argument's adds its id to that, or to a shorter path, or
# else is `help_option_<id>`; a value's adds its name to its argument's. An empty message leaves the argument unexplained.

## The program, and the parts of every help page

help_ponto = Turns time-clock data into attendance figures, and lets an AI agent work on them safely
help_heading_global = Global options
help_heading_company = Synthetic company

## What clap says by itself in English

help_heading_usage = Usage
help_heading_commands = Commands
help_heading_arguments = Arguments
help_heading_options = Options
help_help = Print this message or the help of the given subcommand(s)
help_flag_help = Print help
help_flag_help_summary = Print help (see more with '--help')
help_flag_help_whole = Print help (see a summary with '-h')
help_flag_version = Print version
help_default = [default: { $value }]
help_possible_values = [possible values: { $values }]
help_heading_values = Possible values

## What stands for a value. One that is not here is the same in every language.

help_placeholder_addr = ADDR
help_placeholder_badge = BADGE
help_placeholder_column_value = COLUMN=VALUE
help_placeholder_from__to = FROM..TO
help_placeholder_source = SOURCE
help_placeholder_category = CATEGORY
help_placeholder_city = CITY
help_placeholder_command = COMMAND
help_placeholder_country = COUNTRY
help_placeholder_date = DATE
help_placeholder_decision = DECISION
help_placeholder_dir = DIR
help_placeholder_document = DOCUMENT
help_placeholder_field = FIELD
help_placeholder_file = FILE
help_placeholder_format = FORMAT
help_placeholder_half = HALF
help_placeholder_kind = KIND
help_placeholder_lang = LANG
help_placeholder_mode = MODE
help_placeholder_model = MODEL
help_placeholder_name = NAME
help_placeholder_number = NUMBER
help_placeholder_options = OPTIONS
help_placeholder_path = PATH
help_placeholder_person = PERSON
help_placeholder_query = QUERY
help_placeholder_question = QUESTION
help_placeholder_section = SECTION
help_placeholder_seed = SEED
help_placeholder_status = STATUS
help_placeholder_team = TEAM
help_placeholder_text = TEXT
help_placeholder_time = TIME
help_placeholder_yyyy_mm = YYYY-MM

## Global options

help_option_data = The folder of the store and of ponto.toml [env: PONTO_DATA] [default: ./data]
help_option_json = Print the result as one JSON object, the same as the MCP tool's
help_option_today = The date to take for today [env: PONTO_TODAY] [default: the clock's, or a synthetic company's last day]
help_option_caller = Act as this person, with their role: an id, an e-mail or part of a name [default: the local operator, who sees all]
help_option_lang = The language of all that is printed: en or pt. By default PONTO_LANG, then [company] language
help_option_verbose = Log each request, load and publish on stderr

## Arguments that several commands have

help_option_person = An id, an e-mail or part of a name
help_option_from = The first day
help_option_to = The last day
help_option_kind = Only this kind
help_option_reason = Why; it is kept in the audit trail
help_option_yes = Write without asking
help_option_seed = The same seed gives the same files
help_option_employees = How many people
help_option_format = With afd, a clock's file and a night team

## Setting up and loading

help_init = Write a commented ponto.toml and empty templates into the data folder
help_seed = Write a synthetic company's files
help_seed_out = The folder to write them in
help_etl = Load files into the store and publish the monthly figures; with no files, load a synthetic company
help_etl_paths = CSV files, workbooks or clocks' files, or folders of them
help_etl_strict = Load nothing if any row is bad
help_etl_dry_run = Show what would change, and change nothing
help_etl_source = The clock or system that the punches are from [default: an AFD's clock, or the source whose people the file mostly has]
help_etl_covers = The dates that were collected, on which no punch is an absence [default: those that each file shows]
help_loads = List, show or undo what was loaded
help_loads_id = The load's id
help_loads_list = List the loads, newest first
help_loads_list_person = Only those that have this person's punches
help_loads_list_page = Which page of 20 loads
help_loads_show = Show a load's files, with their sources and the dates that they cover
help_loads_undo = Show the figures that would move, then leave what the other loads alone would have given
help_loads_undo_file = Undo only this file, in every load that has it
help_sources = List each clock or system, with its people and the dates that it covers; or correct them
help_sources_source = The source's name
help_sources_dates = The first and last days, or one day
help_sources_list = List the sources
help_sources_cover = Say that these dates were collected, so that no punch is an absence
help_sources_uncover = Say that these dates were not collected, so that nobody is absent on them
help_sources_assign = Put a person on a source, until they punch on another
help_sources_assign_from = From this day [default: the start, for someone who is on none]
help_badges = List, assign or dismiss the punches that match nobody
help_badges_badge = As `badges list` shows it
help_badges_list = List the badges whose punches wait, and why
help_badges_list_page = Which page of 50 badges
help_badges_assign = Give a badge's waiting punches to a person
help_badges_dismiss = Give a badge's waiting punches to nobody, for good
help_leave = Add or remove one person's leave, with no file
help_leave_kind = The kind of leave
help_leave_add = Add a leave, or replace the one of that kind and first day
help_leave_add_to = The last day [default: the first]
help_leave_add_country = Where, for work abroad
help_leave_remove = Remove a whole leave
help_leave_remove_from = Its first day, or any other day of it

## Reading

help_query = Run one GoogleSQL SELECT on rh_analytics.agregados_mensais, or on the other tables that are switched on
help_query_sql = The query, in quotes
help_punches = Show a person's punches and figures, day by day; for up to a week, with each figure explained
help_punches_from = The first day [default: 30 days before the last]
help_punches_to = The last day [default: the last with data]
help_exceptions = Rank who was absent, late, incomplete, over the cap or short of rest
help_exceptions_kind = Only this kind; devido and sem_dados are listed only when asked for
help_exceptions_team = Only the days spent in this team
help_exceptions_person = Only this person
help_exceptions_from = { help_punches_from }
help_exceptions_to = { help_punches_to }
help_exceptions_page = Which page of 50 rows
help_balances = Show a person's hour bank, what expires when, and their leave
help_balances_date = As at the end of this day [default: today]
help_people = Find people, with their manager and reports
help_people_query = An id, an e-mail, or words of a name, a team or a title [default: everyone]
help_people_page = Which page of 25 people
help_people_set = Change one person's staff row, or add someone, with no file
help_people_set_person = An id, an e-mail or part of a name; for someone new, their id
help_people_set_fields = Columns of the colaboradores file, such as equipe=Vendas or cracha=77; an empty value clears one
help_people_set_from = The day from which it holds [default: the start of their row in force, so the past moves too]

## Payroll periods

help_month = List, close, reopen or export payroll periods
help_month_month = The month in which the period ends
help_month_close = List what is unresolved, then freeze the period's figures
help_month_close_yes = Close it without asking
help_month_reopen = Let the files and corrections that were held for it count
help_month_export = Write payroll's workbook and CSV files: a row for each person, day, team and event
help_month_export_out = A folder for them all, or one .xlsx or .csv file; for a layout, .txt too [default: exports/, in the data folder]
help_month_export_layout = Write only the events, in this payroll system's layout
help_month_list = List the periods, and which are closed
help_month_aej = Write the labour inspector's file (AEJ), one for each establishment
help_month_aej_out = A folder, or a .txt file [default: exports/, in the data folder]
help_option_site = Only this site [default: all]
help_option_sell = For ferias: days that are sold with it
help_option_sites = Give it two sites, a shop with a roster, and a rotation, under the clt rules
help_timesheet_pdf = Write a PDF for each person, in place of one web page
help_timesheet = Write a printable page for a person's month, with a line to sign
help_timesheet_person = An id, an e-mail or part of a name [default: a page for everyone]
help_timesheet_month = The month in which the payroll period ends [default: the last with data]
help_timesheet_out = A folder, or one .html or .pdf file [default: exports/, in the data folder]

## Corrections

help_adjustments = Work on requests to correct a day
help_adjustments_id = The correction's number. Several are one confirmation: all are written, or none
help_adjustments_list = List the pending requests
help_adjustments_list_after = Start after this id
help_adjustments_request = Ask for a punch to be added or disregarded, or for hours to be excused
help_adjustments_request_date = The day on which the shift starts
help_adjustments_request_field = Which punch
help_adjustments_request_time = The time to give it; with no --field, of one more punch
help_adjustments_request_disregard = The time of a punch that should not count
help_adjustments_request_excuse = Hours that should not be owed (abono); `none` withdraws the day's excuses
help_adjustments_approve = Approve a request, and correct its day
help_adjustments_reject = Reject a request
help_adjustments_withdraw = Take back a request that still waits
help_adjustments_request_team = For everyone in this team whose day it fits
help_adjustments_request_whole_day = Fill a day that has no punch: with two or four times, or else with its schedule's
help_adjustments_request_approve = For HR: approve it in the same step

## Requests

help_requests = Check, open and decide requests for leave, work abroad, trips and tickets
help_requests_id = The request's number
help_requests_kind = What is asked for
help_requests_person = An id, an e-mail or part of a name [default: the person of --as]
help_requests_half = For ferias: only half of one day
help_requests_country = For exterior: an ISO code or a name
help_requests_destination = For viagem: the city to go to
help_requests_fare = For viagem: a fare's id [default: the cheapest]
help_requests_category = For chamado: by default one of folha, beneficios, ponto, ferias and outro. For parental: maternidade or paternidade
help_requests_check = Check a request against the rules, and write nothing
help_requests_open = Open a request
help_requests_open_reason = Why; for chamado and beneficio, what is wanted
help_requests_list = List requests, newest first
help_requests_list_person = Only this person's
help_requests_list_kind = { help_option_kind }
help_requests_list_status = Only those in this state
help_requests_list_page = Which page of 50
help_requests_decide = Take a request one step on
help_requests_decide_decision = What to do with it
help_requests_decide_decision_approve = Check it again, and approve it
help_requests_decide_decision_reject = Reject it
help_requests_decide_decision_withdraw = Withdraw it
help_requests_decide_decision_book = Record the booking of a trip's held fare
help_requests_decide_decision_take = Start work on a ticket
help_requests_decide_decision_resolve = Close a ticket
help_requests_decide_decision_comment = Add to a ticket's history
help_requests_decide_exception = Approve it although a check fails
help_requests_draft = Write an e-mail to the manager as an .eml file, and send nothing
help_requests_draft_out = A folder, or an .eml file [default: exports/, in the data folder]

## Policies

help_policy = Keep, read and search the company's policies
help_policy_add = Add documents, or update those that have changed
help_policy_add_paths = Markdown, HTML, text, PDF or DOCX files, or folders of them
help_policy_remove = Take a document out of the search
help_policy_remove_document = Its file's name
help_policy_list = List the documents
help_policy_read = Print a document
help_policy_read_document = Its file's name, or part of that or of its title
help_policy_read_section = Only this section: its number or its heading
help_policy_search = Quote the sections that answer a question
help_policy_search_question = In Portuguese or English, in quotes
help_model = Get the model that lets policy search go by meaning
help_model_pull = Download it from the Hugging Face hub into your cache (the default one is 225 MB)

## Scores

help_eval = Score Ponto on questions whose answers are known
help_eval_search = Score the policy search, by keyword and hybrid
help_eval_search_file = A CSV file of question, document, section and, if you like, set [default: the synthetic company's questions]
help_eval_agent = Score the assistant, on copies of the store; it fails if a case does
help_eval_agent_file = A TOML file of cases about your store [default: cases about the synthetic company, which is made for them]
help_eval_agent_allow_live = Call the configured model [default: a script stands in for it, which checks only the cases and the harness]
help_eval_agent_judge = Have this model, at the same endpoint, grade each answer too
help_eval_agent_only = Only these cases or groups
help_eval_agent_out = The folder for the report [default: in evals/, in the data folder]
help_eval_agent_resume = Keep the cases that the last run finished

## Confirming, the audit trail and upkeep

help_confirm = Go through the writes that an MCP client has left for a person to confirm
help_confirm_numbers = Only these actions
help_confirm_yes = Confirm without asking
help_audit = Show the audit trail, newest first
help_audit_person = Entries by or about this person
help_audit_before = For the next page: the time of the oldest entry shown
help_audit_day = Only the changes to this day, whenever they were made
help_audit_verify = Check that no entry was edited, removed or moved, and print each chain's head hash
help_audit_verify_heads = A head that was printed before and kept elsewhere; it must still be in its chain
help_publish = Bring the warehouse level with the store
help_publish_force = Replace BigQuery's table even if it is another store's, or looks up to date
help_export = Write the tables that SQL may read as files, for dbt, Power BI or a notebook
help_export_out = The folder. By default, exports/ in the data folder
help_export_format = The kind of file
help_backup = Copy all that cannot be rebuilt, even while a server runs
help_backup_out = A new or empty folder [default: in backups/, in the data folder]
help_doctor = Check the settings, the stores, the credentials and whether the warehouse is behind
help_completions = Print a shell's completions for these commands
help_completions_shell = Which shell

## The assistant and the servers

help_chat = Talk to the assistant, which needs a language model
help_chat_question = One question, in quotes [default: a conversation, with a question on each line]
help_chat_fresh = Never answer from the cache
help_serve = Serve the web page, and MCP over HTTP at /mcp
help_serve_listen = An address that is not loopback needs APP_PASSWORD or a token
help_serve_url = Where people reach it, if that is by a name or through a proxy: https://ponto.example.com
help_serve_confirm = How a person says yes to an MCP client's write
help_serve_confirm_ask = { help_mcp_confirm_ask }
help_serve_confirm_outside = On the page's Approvals screen
help_serve_confirm_client = { help_mcp_confirm_client }
help_token = Issue, list and revoke the tokens that sign people in to the server
help_token_issue = Make one for a person, and show it once
help_token_list = List them, without their secrets
help_token_revoke = End one, and the sessions that it opened
help_token_revoke_id = The token's number
help_mcp = Serve MCP on standard input and output
help_mcp_confirm = How a person says yes to a write
help_mcp_confirm_ask = Through the client's own form; with a client that has none, as `outside`
help_mcp_confirm_outside = Someone runs `{ $ponto } confirm`
help_mcp_confirm_client = You declare that the host asks before every write, and the audit trail says so
help_mcp_config = Print the JSON that points an MCP client at this program and data folder
help_mcp_config_url = For a client of the server at this address. Put one from `{ $ponto } token issue` in place of TOKEN
