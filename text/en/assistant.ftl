# The assistant, and its evaluation.

assistant_switched_off = The assistant is switched off by LLM_ENABLED.
    .hint = Everything else works without it.
assistant_has_no_model = No language model is configured, so the assistant cannot answer.
    .hint = Set PONTO_MODEL, with OPENAI_API_KEY or OPENAI_BASE_URL. Everything else works without one.
assistant_daily_limit = The assistant has made its { $calls } model calls for a day.
    .hint = Try later, or raise calls_per_day under [agent] in ponto.toml.
assistant_hourly_limit = You have used your { $calls } model calls for an hour.
    .hint = Try later, or raise calls_per_hour under [agent] in ponto.toml.
assistant_bad_question = The question is blank, or over { $most } characters.
    .hint = Ask it in a few sentences.
assistant_write_is_saved = What was confirmed is saved: do not ask for it again.

## A model that does badly

assistant_out_of_room = The model's reply was cut off at its length limit, and no call in it was run.
    .hint = Ask for less, or give the model a larger context.
assistant_empty_reply = The model's reply was empty.
    .hint = Ask again, in other words.
assistant_malformed_calls = The model keeps making malformed tool calls.
    .hint = Ask again, or use a model that is better with tools.
assistant_too_many_steps = The model took { $steps } steps and did not answer.
    .hint = Ask one thing at a time, or raise max_steps under [agent] in ponto.toml.
assistant_question_too_long = This question, with its tools and their results, is too long for { $model }.
    .hint = Ask for less, or give the model a larger context.
assistant_forgets = The conversation is too long for the model, which forgets its oldest part.
assistant_arguments_not_json = The arguments are not a JSON object.
assistant_correct_the_call = Correct the call.

## An endpoint that fails

assistant_model_failed = { $model } at { $host } failed: { $fault }.
    .hint = { $is_the_key ->
        [yes] Check OPENAI_API_KEY.
       *[no] Try later, or check OPENAI_BASE_URL and PONTO_MODEL.
    }
assistant_reply_cut = The reply of { $model } was cut off: { $fault }.
    .hint = Ask again.
assistant_model_is_busy = { $model } is busy. Waiting { $seconds } s.
assistant_trying_next = { $model } failed: { $fault }. Trying { $next }.
assistant_asks_for_a_wait = and asks for a wait of { $seconds } s
assistant_no_answer = no answer
assistant_request_not_made = the request cannot be made
assistant_piece_not_json = it sent a piece that is not JSON
assistant_connection_broke = the connection broke, or went silent
assistant_endpoint_says = it says { $message }
assistant_stream_ended = the stream ended before the reply did
assistant_reply_too_large = it went past { $bytes } bytes or { $calls } tool calls

## Its evaluation

cases_invalid = The cases are not valid: { $fault }.
    .hint = Correct the file.
cases_line = line { $line }: { $fault }
cases_incomplete = case { $id } needs an id of its own, and ask
case_did_not_call = It did not call { $tool }.
case_does_not_say = It does not say { $fact }.
case_says = It says { $fact }.
case_cards = Cards shown: { $shown }, not { $wanted }.
case_changes = The store's changes are { $made }, and should be { $wanted }.
scores_title = Evaluation of the assistant
scores_group = group
scores_cases = cases
scores_passed = passed
scores_total = total
scores_of_a_script = A script stood in for the model. This checks the cases and the harness, and is no model's score.
scores_of_a_model = Model: { $model }.
scores_judged = The judge passed { $passed } of { $judged }.
scores_not_judged = It gave no verdict on { $count } more.
scores_failure = FAIL { $id }: { $faults }
scores_traces = The traces are in { $path }
trace_heading = { $id }: { $has_passed ->
        [yes] pass
       *[no] FAIL
    }
trace_user = User: { $said }
trace_assistant = Assistant: { $said }
trace_card = Card: { $said }
trace_fault = Fault: { $said }
trace_judge = Judge: { $said }
