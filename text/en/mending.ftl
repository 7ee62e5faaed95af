## The list of loads

loads_none = No load matches.
loads_unknown = There is no load { $id }.
    .hint = Look it up in the list of loads.
loads_heading = Load { $id }, made on { $when } by: { $who }.
loads_undone = Undone on { $when } by { $who }: { $files }.

## What any mending moves

mending_moves_nothing = No figure moves.
mending_moves = People whose figures move: { $count } ({ $names }). Their sums, before and after:
mending_removes = People who are then on no staff list, and whose tokens are revoked: { $count }. Their punches wait for them. Ids: { $ids }.

## Undoing

undo_heading = { $is_done ->
        [yes] Undid
       *[no] Undo
    } load { $id }: { $files }.
undo_files_stay = These stay in force, as other loads ({ $loads }) have them too: { $files }. To take one out of them all, undo it by its name.
undo_done_before = Load { $id } has already been undone.
    .hint = To have its files back, load them again.
undo_no_such_file = { $name } does not name one file of load { $id }.
    .hint = Its files in force are: { $files }.
undo_not_recorded = An earlier Ponto made load { $id }, and did not record enough to undo these files: { $files }.
    .hint = Any other file of it can be undone by its name. Mend these with a later file, or one person at a time.

## Leave

leave_to_add = { $is_done ->
        [yes] Added
       *[no] Add
    } { $kind } from { $from } to { $to }, for { $who }.
leave_to_remove = { $is_done ->
        [yes] Removed
       *[no] Remove
    } { $kind } from { $from } to { $to }, of { $who }.
leave_in_words = { $kind } from { $from } to { $to }
leave_meets_another = { $is_replaced ->
        [yes] It replaces their
       *[no] It overlaps their
    } { leave_in_words }.
leave_is_there = They already have { leave_in_words }.
    .hint = Check the person and the dates.
leave_sale = Days sold with it: { $days }.
leave_cannot_sell = Days can be sold only with ferias, and at most 10.
    .hint = Check the kind of leave, and the number.
leave_not_found = They have no such leave on { $date }.
    .hint = { $has_any ->
        [yes] Their latest: { $leaves }.
       *[no] Check the person.
    }
leave_is_a_request = Their leave on { $date } is a request that was approved.
    .hint = Withdraw that request.

## One person's staff row

staff_to_set = { $is_done ->
        [yes] Now set
       *[no] Set
    } for { $who }{ $front ->
        [page] .
       *[other] : { $values }.
    }
staff_someone_new = someone new, with id { $id }
staff_id_is_taken = That id is already someone's: { $who }.
    .hint = Choose another, or change their record.
staff_from = It holds from { $date }.
staff_with_no_date = It has no date of its own, so it holds { $has_date ->
        [yes] from { $date }
       *[no] for all the past too
    }.

## Badges

badges_none = No punch waits for its person.
badge_to_assign = { $is_done ->
        [yes] Gave
       *[no] Give
    } the punches of { $badge } ({ $count }, from { $first } to { $last }) to { $who }.
badge_to_dismiss = { $is_done ->
        [yes] Dismissed
       *[no] Dismiss
    } the punches of { $badge } ({ $count }, from { $first } to { $last }): they go to nobody, whoever gets that badge.
badge_goes_on = Later ones go to them too, until a staff row gives the badge to someone.
badges_to_be_ids = { $is_done ->
        [yes] People who got
       *[no] People who get
    } their id as their badge: { $count }.
roster_to_set = { $is_done ->
        [yes] Changed
       *[no] Change
    } the roster between { $from } and { $to }. People: { $people }; days: { $days }.
badge_some_stay = Punches outside their employment, which still wait: { $count }.
badge_outside_employment = All the punches of { $badge } are from before the admissao, or after the demissao, of { $who }.
    .hint = Correct that date first, or choose someone else.

## Sources

sources_none = No punches have been loaded, so there is no source.
source_unknown = There is no source { $name }.
    .hint = The sources are: { $known }.
source_bad_name = That cannot be a source's name.
    .hint = Give it 1 to { $most } characters on one line, with no space at either end.
source_dates_to_come = { $date } cannot have been collected: today is { $today }.
    .hint = Give only dates that have passed.
source_to_cover = { $is_done ->
        [yes] Recorded
       *[no] Record
    } that source { $source } { $is_covered ->
        [yes] was
       *[no] was not
    } collected from { $from } to { $to }.
source_to_assign = { $is_done ->
        [yes] Recorded
       *[no] Record
    } that { $who } is on source { $source } from { $from }, until they punch on another.
staff_badge_is_taken = The badge { $badge } is that of { $who }.
    .hint = Change theirs first, from the date on which it passed.
