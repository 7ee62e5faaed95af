# Who may see whom, and decide what.

## Refusals

access_unknown_caller = The caller is not one person of this company.
    .hint = { $front ->
        [page] Ask HR for a new token.
       *[other] Start Ponto again with --as and an id.
    }
access_nothing_matches = Nothing that you may see matches { $what }.
access_own_request = Nobody decides their own request.
    .hint = Ask a manager above you, or HR.
access_no_analytics = Your role may not use analytics.
    .hint = Look at one person's punches instead, or ask HR.
access_only_hr = Only HR and the local operator may do this.
    .hint = Ask HR.

## The [roles] settings

access_name_gives_no_role = { $front ->
        [page] { $entry } is nobody's id or e-mail, and a name gives no role.
       *[other] Under [roles] in ponto.toml, { $entry } is nobody's id or e-mail, and a name gives no role.
    }
access_write_their_id = Write their id, { $id }, or their e-mail.
access_write_an_id = Write the person's id or e-mail, exactly as the staff file has it.
