# What any part of Ponto may say. Every message has `$ponto`, the start of a command for this data folder, and `$front`, which is
# terminal, agent or page.

internal_error = Internal error: { $english }
    .hint = This is a fault in Ponto. Please report it.
io_failed = Cannot { $english } { $path }: { $reason }.
    .hint = { $kind ->
        [StorageFull] Free some disk space and try again.
        [NotFound] Check the path.
       *[other] Check the path and its permissions.
    }
io_reason = { $english }
serde_fault = { $kind ->
        [input_contains] { serde_date_form }
        [input_is] { serde_date_form }
        [premature_end] { serde_date_form }
        [trailing_input] { serde_date_form }
       *[other] { $english }
    }
serde_date_form = a date is written as 2026-07-31
serde_fault_in = { $fault } in `{ $key }`
weekday = { $day }
