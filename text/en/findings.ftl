## A request that is not well formed

request_form_takes_no = This kind of request takes no { $name }.
request_form_needs = This request needs { $name }.
request_form_years = Its dates must lie in the years 1950 to 2099.
request_form_reversed = It starts on { $first }, after its end on { $last }.
request_form_half_day = A half day starts and ends on one date.
request_form_too_long = It is longer than { $most } days.

## Any request

finding_not_employed = On { $day } they are not employed, by their admissao and demissao.
finding_column_is_empty = The staff file gives no { $column } for this person.
finding_categories = The categories are: { $known }.

## Who qualifies

finding_tenure = { $months } months of service are needed by { $date }. Hired on { $hired }, they have them from { $from }.
finding_parental_is_a_right = That bears only on what the company adds: an employee's statutory maternity or paternity leave has no such condition.
finding_contract = Their contract is { $own }. These qualify: { $known }.
finding_weekly_hours = They work { $own } hours a week, and { $needed } are needed.

## Holiday leave

finding_notice = { $given } days of notice, counted from { $asked_on }; { $working } working { $working ->
        [one] day needs
       *[other] days need
    } { $needed }.
finding_notice_past = It starts before { $asked_on }, the day of asking; { $working } working { $working ->
        [one] day needs
       *[other] days need
    } { $needed } days of notice.
finding_overlap = They already have, or have asked for, { $leave } from { $first } to { $last }.
finding_no_overlap = They have no other leave on these days.
finding_blackout = { $day } is in the blackout from { $first } to { $last }.
finding_no_blackout = None of these days is in a blackout.
finding_team = On { $day }, { $away } of the team's { $size } would be away; { $percent }% allows { $allowed }.

## A balance in hours

finding_no_working_day = None of these days is one of their working days.
finding_hours_unknown = { $needed } hours are needed, and no saldos_ferias file gives their balance in hours.
finding_hours = { $needed } hours are needed, and { $available } are available.
finding_hours_carried = { $needed } hours are needed, and { $available } are available, as at most { $most } carry over into a new year.
finding_hours_less_booked = { $needed } hours are needed, and { $available } are available: { $balance }, less { $approved } approved and { $pending } pending.

## Leave under the labour code

finding_days_unknown = { $needed } days are needed, and there is no saldos_ferias row in days to tell their balance by (CLT art. 130).
finding_days = { $needed } calendar days are needed, and { $available } are available (CLT art. 130).
finding_days_since = { $needed } calendar days are needed, and { $available } are available, counting only what was earned from { $since } on (CLT art. 130).
finding_several_years = It draws on more than one year, and takes { $own } from this one.
finding_parts = The year's { $year } days would be taken as { $parts }, leaving { $left }. There may be { $most } parts, one of at least { $long } days and none under { $shortest } (CLT art. 134).
finding_start_near_holiday = It starts on { $first }, but may not start on a holiday, { $day }, or in the two days before (CLT art. 134).
finding_start_near_rest = It starts on { $first }, but may not start on their weekly rest, { $day }, or in the two days before (CLT art. 134).
finding_start_is_clear = No holiday or weekly rest follows within two days of { $first } (CLT art. 134).
finding_days_cut = The year before { $date } has { $absences } absences, and so earns { $days } days.
finding_days_are_late = Days that would be past their twelve months, and so are paid double: { $days } (CLT art. 137).
finding_long_leave = The time that earns them has { $days ->
        [one] a day
       *[other] { $days } days
    } of { $kind }, which may take them away or put them off (CLT art. 133). If it does, load their balance in saldos_ferias.
finding_sale = Of the year's { $year } days, { $sold } would be sold, and at most { $most } may be (CLT art. 143).
finding_sale_is_late = It was their right if asked for by { $date }; now the company may say no.
finding_sale_needs_clt = Days can be sold only under the clt rules.

## Work abroad

finding_abroad_within = { $used } days used + { $requested } requested = { $total } in the { $width } days from { $from }: within the limit of { $limit }.
finding_abroad_over = { $used } days used + { $requested } requested = { $total } in the { $width } days from { $from }: { $over } over the limit of { $limit }.
finding_abroad_overlap = They already work abroad, or have asked to, from { $first } to { $last }.
finding_no_country = No country was given. The list is: { $list }.
finding_country_allowed = { $country } is allowed. The list is: { $list }.
finding_country_not_allowed = { $country } is not allowed. The list is: { $list }.

## Trips

finding_no_fare = No tarifas file has a fare from { $city } to { $destination } for the date.
finding_other_fares = There are fares to: { $served }.
finding_fare = Fare { $id } from { $city } is { $price }, and the cheapest is { $cheapest }.
finding_fare_cap = The fare is { $price }, and the cap is { $cap }.
finding_approved_before = It has been approved before.
finding_needs_approval = It needs the manager's approval.
finding_date_has_passed = The date has passed.
finding_trip_overlap = They have a trip to { $city } from { $first } to { $last }, in request { $id }.
