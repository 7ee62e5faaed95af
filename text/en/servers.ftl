# What the MCP server and the team's server say for themselves.

## MCP

mcp_no_such_tool = There is no tool { $name }.
    .hint = The tools are: { $tools }.
mcp_invalid_arguments = The arguments are not valid: { $fault }.
    .hint = Follow the tool's input schema.
mcp_invalid_argument = { $argument } { $fault }.
    .hint = Send it again in that form.
mcp_id_is_no_number = the id is not a whole number
mcp_no_such_resource = There is no resource { $name }.
    .hint = List them.
mcp_no_such_prompt = There is no prompt { $name }.
    .hint = List them.
mcp_invalid_month = { $fault }.
    .hint = Correct mes.
mcp_declined = The user declined. Do not try again unless they ask.
mcp_not_a_boolean = is neither true nor false
mcp_one_of_two = The call needs either { $one } or { $other }.
    .hint = Give one of them.
mcp_summary_is_cut = Cut here, with { $left_out } more lines. For the rest, narrow the request, or call again without resumo.
mcp_not_answered = Do not try again unless the user asks. If they were shown no form, the server can be started with --confirm outside.
mcp_no_token = There is no token, or it is not in force.
    .hint = Send the header Authorization: Bearer TOKEN, with one from `ponto token issue`.
web_would_lock_hr_out = Once anyone has a link, the page opens only with one, and nobody in HR has theirs yet.
    .hint = Open your own record, put yourself in HR, and make your link first.
web_card_unknown = Ponto does not know this card, as happens after a restart, so it cannot tell whether it was confirmed.
    .hint = Look at the screen again before you repeat it.
web_card_cancelled = Nothing was written: the card was cancelled.
    .hint = { action_start_again }

## Signing in

web_not_signed_in = You are not signed in.
    .hint = Sign in.
web_too_many_sign_ins = Too many sign-ins have failed.
    .hint = Try again in { $seconds } s.
web_wrong_password = That is not the password, or a token in force.
    .hint = Try again, or ask HR for a token.

## Requests that are turned away. The page does not load for the first two, so it is the operator who reads them.

terminal_unknown_host = This server does not answer to that name.
    .hint = Start it with --url and the address that people use.
terminal_other_site = The request comes from another site.
    .hint = Behind a proxy, start the server with --url and the proxy's address.
web_not_the_page = These routes are the page's own.
    .hint = A program should use MCP, at /mcp.
web_invalid_month = { $fault }.
    .hint = Correct the month.

## Uploads

web_upload_broke_off = The upload broke off.
    .hint = Send it again.
web_upload_not_saved = A file cannot be saved as { $name }.
    .hint = Send up to { $most }, each with a name of its own.
web_upload_is_empty = No file was sent.
    .hint = Choose one.
web_upload_too_large = The files are over { $megabytes } MB.
    .hint = Send fewer at a time, or use `ponto etl`.
server_too_many_calls = You already have { $most } calls under way.
    .hint = Wait for their answers, and try again.
server_text_too_long = The text of { $argument } is over { $most } characters.
    .hint = Shorten it.
server_settings_kept = The settings file has a fault, so the last good settings are still in use.
web_last_of_hr = Nobody in HR could sign in after that.
    .hint = First give a link to someone who will be in HR.
