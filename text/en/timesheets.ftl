## Lists

list_no_such_page = There is no page { $page }: the last is { $pages }.
list_page = Page { $page } of { $pages }, with { $total } { $rows_are } in all.
list_minutes = minutos

## People

people_who = { $name } (id { $id }, { $team })
people_until = { $name } (until { $date })
people_none = Nobody matches { $query }.
people_none_but_near = Nobody matches { $query }. Did you mean { $near }?
people_reports = Reports: { $reports }.
people_mentioned_in = Mentioned in: { $documents }.
people_unknown_badges = Unknown badges. Their punches are kept, and load once a staff file gives each to one person:
people_more_badges = { $front ->
        [page] and { $more } more
       *[other] and { $more } more, which --json lists
    }

## Days

dates_reversed = The period starts on { $from }, after its end on { $to }.
    .hint = Give the earlier date first.
dates_too_many = The period is longer than { $most } days.
    .hint = Ask for a year at a time. The data runs from { $first } to { $last }.
day_has_no_punch = none
punches_heading = { $who }, { $from } to { $to }. Figures are minutes.
punches_by_month = To see each day, ask for { $most } days or fewer.
punches_counts = Days worked: { $worked }. Incomplete: { $incomplete }. Absences: { $absences }.
punches_figure = { $label }: { $minutes }.
punches_corrected = { $date } is corrected by request { $requests }. { $has_conflict ->
        [yes] Conflict: a later file changed it to
       *[no] As imported:
    } { $imported }.
punches_held = { $date } is closed, and a change to it is held until its month is reopened.

## Exceptions

exceptions_heading = { $from } to { $to }.
exceptions_none = No exception from { $from } to { $to }.
exceptions_no_such_team = No team that you may see is called { $team }.
    .hint = The teams are: { $teams }.
