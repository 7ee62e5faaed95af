# Why the SQL gate refuses a query. The message names the construct, and the hint says how to rewrite it.

## The text of a query

gate_too_long = The query is { $bytes } bytes long; the limit is { $most }.
    .hint = Shorten it, or split it into several queries.
gate_nests_too_deep = The query nests more than { $nesting } levels deep.
    .hint = Flatten it.
gate_empty = The query is empty.
    .hint = Send one SELECT in GoogleSQL.
gate_not_a_select = Only a SELECT is allowed, and this starts with { $word }.
    .hint = Send one query in GoogleSQL, in the form SELECT … FROM …. Nothing can be written through this tool.
gate_with = WITH is not allowed.
    .hint = Turn the WITH into a subquery: SELECT … FROM (SELECT …) AS name.
gate_syntax_error = Syntax error: { $cause }.
    .hint = Send one SELECT in GoogleSQL, BigQuery's dialect. It has LIMIT for TOP, SUM(IF(…)) for FILTER, and commas between all arguments.
gate_parser_says = { $english }
gate_more_after_end = Expected: the end of the query, found: { $found } at Line: { $line }, Column: { $column }
gate_unknown_infix = an operator that GoogleSQL does not have
gate_misplaced_quote = a misplaced quote
gate_unclosed_backtick = a backtick is never closed
gate_bytes_literal = BYTES literals are not allowed.
    .hint = Use a STRING.
gate_comment = Comments are not allowed.
    .hint = Remove the comment. To subtract a negative number, write a - (-1).
gate_semicolon = A semicolon is not allowed.
    .hint = { $is_last ->
        [yes] Drop the trailing semicolon.
       *[no] Send one SELECT at a time, with no semicolon.
    }
gate_parameter = Parameters and variables ({ $sign }) are not allowed.
    .hint = Write the value itself in the query.
gate_pipe = Pipe syntax (|>) is not allowed.
    .hint = Write it as SELECT … FROM … WHERE ….
gate_bit_shift = Bit shifts are not allowed.
    .hint = Multiply, or use DIV.
gate_double_equals = GoogleSQL has no == operator.
    .hint = Compare with =.
gate_odd_character = The character { $character } cannot stand outside quotes.
    .hint = Write names without accents or put them in `backticks`, and put text in plain 'quotes'.
gate_odd_name = The name { $name } is not allowed.
    .hint = Use letters, digits and underscores, up to 300 bytes.
gate_unclosed_string = A string is never closed.
    .hint = Close it on the same line. Write a quote inside it as \'.
gate_doubled_quote = Doubling a quote does not escape it in GoogleSQL.
    .hint = Write a quote inside a string as \'.
gate_illegal_escape = A string has the illegal escape \{ $letter }.
    .hint = Double the backslash, or use a raw string such as r'\d+'.

## What any part of a query may meet

gate_unsupported = { $written } is not allowed.
gate_forbidden_clause = { $clause } is not allowed.
    .hint = Write the query without it.
gate_clause_pipe = Pipe syntax
gate_clause_from_first = FROM before SELECT
gate_clause_hint = A hint
gate_clause_cluster_by = CLUSTER, DISTRIBUTE or SORT BY
gate_clause_table_hint = A table hint
gate_clause_call_form = This form of call
gate_did_you_mean = Did you mean { $near }?
gate_too_complex_to_translate = The query is too complex to translate.
    .hint = Move repeated expressions into a subquery.

## Queries and set operations

gate_no_table = The query reads no table.
    .hint = Select FROM { $tables }.
gate_use_limit = Use LIMIT.
gate_write_limit = Write LIMIT n, or LIMIT n OFFSET m.
gate_only_select_here = Only a SELECT can stand here.
gate_mixed_set_operations = Different set operations are mixed.
    .hint = Put each in its own parentheses.
gate_branch_without_table = A branch of the { $operator } reads no table.
    .hint = Select FROM { $tables } in every branch.
gate_write_set_operator = Write UNION ALL, UNION DISTINCT, INTERSECT DISTINCT or EXCEPT DISTINCT.
gate_not_a_count = { $construct } takes a whole number of { $least } or more.
    .hint = Write the number itself, not an expression.
gate_uneven_branches = The branches of the { $operator } have different numbers of columns.
    .hint = Select the same columns, in the same order, in each.

## SELECT and ORDER BY

gate_use_qualify = Use QUALIFY ROW_NUMBER() OVER (PARTITION BY … ORDER BY …) = 1.
gate_write_select_struct = Write SELECT STRUCT(a, b).
gate_clause_without_from = A SELECT with no FROM cannot have { $keyword }.
    .hint = Add FROM.
gate_star_needs_alias = Before .* put an alias that FROM gives.
gate_list_each_column = List each column, with one alias at most.
gate_too_many_columns = A SELECT has more than { $most } columns.
    .hint = Select fewer.
gate_no_columns = A SELECT has no columns.
    .hint = Select at least one, FROM a table.
gate_after_star = After * only EXCEPT (…) and REPLACE (…) can follow.
gate_list_sort_columns = List the columns to sort by.
gate_order_by_literal = ORDER BY cannot take a literal.
    .hint = Name the column without quotes.
gate_no_such_position = { $clause } { $position } is no column of the SELECT.
    .hint = Use 1 to { $columns }.
gate_in_this_order_by = this ORDER BY
gate_column_name = BigQuery does not allow the column name `{ $name }`.
    .hint = Use letters, digits and underscores in the alias.

## FROM

gate_join_after_comma = A { $operator } cannot follow a comma.
    .hint = Write CROSS JOIN for the comma.
gate_read_only_tables = Read only from { $tables }, or from a subquery over it.
gate_unnest = UNNEST is not allowed.
gate_pivot = PIVOT is not allowed.
    .hint = Use SUM(IF(mes = '…', value, 0)) for each column.
gate_unpivot = UNPIVOT is not allowed.
    .hint = Use UNION ALL, with a branch for each column.
gate_table_not_allowed = The table { $table } is not allowed.
gate_no_table_allowed = The governance policy allows no table.
gate_table_spelling = Read only { $names }, written just so: with its dataset, in lower case, with no project.
gate_table_switched_off = To use it, add "{ $table }" to `tables` under [governance] in ponto.toml. { $is_only ->
        [yes] { gate_no_table_allowed }
       *[no] Until then, read only { $names }.
    }
gate_too_many_tables = The query has more than { $most } table references.
    .hint = Use window functions or SUM(IF(…)) in place of some joins and subqueries.
gate_table_alias_twice = Two tables are both called { $alias }.
    .hint = Give each an alias of its own.
gate_join_condition = A JOIN takes ON or USING, and a CROSS JOIN takes neither.
    .hint = Rewrite the join so.
gate_use_known_join = Use an INNER, LEFT, RIGHT, FULL or CROSS JOIN.
gate_name_columns_inside = Name the columns inside the subquery.

## Names

gate_reserved_word = { $name } is a reserved word.
    .hint = Choose another alias, or put it in `backticks`.
gate_quoted_alias = Quotes make a string. Write an alias bare or in `backticks`.
gate_ambiguous_name = The name { $name } is ambiguous.
    .hint = Prefix it with its table's alias, or rename one.
gate_unknown_column = There is no column { $name } here.
gate_columns_here = The columns here are: { $columns }. An alias of the SELECT list is known only in GROUP BY, HAVING, QUALIFY and ORDER BY.
gate_columns_none = none
gate_outer_alias = A subquery cannot use the outer alias { $name }.
    .hint = Move the outer SELECT into FROM, so that the alias becomes a column.
gate_table_as_column = { $name } is a table here, not a column.
    .hint = Write { $name }.column.
gate_unknown_prefix = There is no table or alias { $name } here.
    .hint = Prefix a column only with an alias that FROM gives, or leave the prefix out.
gate_misplaced_window = A window function is not allowed in { $clause }.
    .hint = Filter on it with QUALIFY, or compute it in a subquery.
gate_misplaced_aggregate = An aggregate is not allowed in { $clause }.
    .hint = { $clause ->
        [WHERE] { gate_filter_groups }
        [ON] { gate_filter_groups }
       *[other] After SELECT, an alias hides a column of the same name: rename the alias. Or aggregate in a subquery.
    }
gate_filter_groups = Filter groups with HAVING, or compare with a subquery: mes = (SELECT MAX(mes) FROM …).

## GROUP BY and DISTINCT

gate_cube_too_large = A CUBE has more than { $most } keys.
    .hint = Use GROUPING SETS.
gate_write_rollup = Write GROUP BY ROLLUP (a, b).
gate_group_by_alias = In { $keyword }, mention an item of the SELECT list by its alias.
gate_rollup_not_alone = ROLLUP, CUBE and GROUPING SETS must stand alone in GROUP BY.
    .hint = Use GROUPING SETS.
gate_group_by_literal = GROUP BY cannot take a literal.
    .hint = Name the column without quotes.
gate_needs_group_by = This { $keyword } needs GROUP BY, or an aggregate in the SELECT list.
    .hint = Add GROUP BY, or filter rows with WHERE.
gate_ungrouped_column = { $clause } reads { $column }, which is neither grouped nor aggregated.
    .hint = Add it to GROUP BY or put it in an aggregate. After GROUP BY, mention a grouped expression by its alias; and as an alias hides a column of the same name there, give it another.
gate_select_list = The SELECT list
gate_unnamed_column = a column
gate_distinct_order = After SELECT DISTINCT, ORDER BY sees only the selected columns.
    .hint = Sort by their aliases.

## Types and literals

gate_invalid_date = { $written } is not a valid { $to }.
    .hint = Write a date as 'YYYY-MM-DD'.
gate_numeric_too_large = { $number } is too large for NUMERIC.
    .hint = Use FLOAT64.
gate_wrong_type = { $construct } takes { $to }, not { $found }.
    .hint = Use a comparison, or convert with CAST.
gate_not_a_scalar = { $construct } cannot take a value of type { $ty }.
    .hint = Use its elements or fields one by one.
gate_mixed_types = { $construct } cannot mix { $types }.
    .hint = { $has_date ->
        [yes] For the date of a month, write PARSE_DATE('%Y-%m', mes); or compare mes with text such as '2026-06'.
       *[no] Write numbers without quotes and text with them, or convert with CAST.
    }
gate_type_keyword = keyword
gate_type_with_type = { $earlier } with { $next }
gate_number_out_of_range = The number { $number } is out of range.
    .hint = Use a smaller one.
gate_write_literal = Write a number, a 'string', TRUE, FALSE or NULL.
gate_write_typed_literal = Write DATE '2026-06-01' or NUMERIC '1.5', or use CAST.
gate_use_known_type = Use the type INT64, FLOAT64, NUMERIC, STRING, BOOL or DATE, with no size.
gate_no_times = There are no times of day here. Use DATE: CURRENT_DATE(), PARSE_DATE, FORMAT_DATE, DATE_TRUNC.
gate_try_cast = GoogleSQL has no TRY_CAST.
    .hint = Use SAFE_CAST(x AS type).
gate_double_colon = GoogleSQL has no :: operator.
    .hint = Use CAST(x AS type).
gate_impossible_cast = { $from } cannot be cast to { $to }.
    .hint = Convert a month with PARSE_DATE('%Y-%m', mes), and a number to BOOL with a comparison.

## Arrays and structs

gate_nested_array = An array cannot hold arrays.
    .hint = Join the inner ones with ARRAY_TO_STRING.
gate_no_such_field = A value of type { $ty } has no field { $name }.
    .hint = Only a STRUCT has fields: those that it was given. Write a function as NAME(value).
gate_field_twice = A STRUCT has two fields called { $name }.
    .hint = Rename one with AS.
gate_write_access = Write a function as NAME(value), and an element as array[OFFSET(n)].
gate_no_elements = A value of type { $ty } has no elements.
    .hint = For part of a string, use SUBSTR.
gate_an_array = An array
gate_a_struct = A STRUCT
gate_a_subscript = A subscript

## Operators and conditions

gate_compared_with_null = { $operator } cannot take a literal NULL.
    .hint = Write IS NULL or IS NOT NULL.
gate_a_condition = A condition
gate_case_results = The results of a CASE or IF
gate_chained_comparison = Comparisons cannot be chained.
    .hint = Join them with AND, or put one in parentheses.
gate_list_values = List the values: IN ('a', 'b').
gate_empty_in = "this IN" is not allowed.
    .hint = List at least one value, or use a subquery.
gate_expression_too_deep = An expression is more than { $most } operations deep, or the query is too complex.
    .hint = Simplify it.
gate_subquery_columns = A subquery that stands for a value must have one column.
    .hint = Select one, or use a JOIN.
gate_plus_needs_number = + takes a number.
    .hint = Join text with CONCAT.
gate_mixed_bitwise_not = ~ is mixed with another operator.
    .hint = Add parentheses to show their order.
gate_use_known_prefix = Use NOT, - or a function.
gate_null_operand = { $sign } cannot take a literal NULL.
    .hint = Write CAST(NULL AS INT64), or just NULL.
gate_percent_operator = GoogleSQL has no % operator.
    .hint = Use MOD(a, b).
gate_unknown_operator = The operator { $sign } is not allowed.
    .hint = Use a function such as DIV or REGEXP_CONTAINS.
gate_instead_of_interval = Use it only in DATE_ADD(date, INTERVAL n MONTH) or DATE_SUB.
gate_instead_of_ilike = Write LOWER(text) LIKE 'pattern'.
gate_instead_of_like = Use REGEXP_CONTAINS, or a plain LIKE, in which a backslash escapes % and _.
gate_instead_of_any = Use IN, or compare with (SELECT MAX(…) …).
gate_instead_of_convert = Use a plain CAST(x AS type), FORMAT or FORMAT_DATE.
gate_instead_of_position = Use STRPOS(text, part).
gate_instead_of_tuple = Join the columns into one with CONCAT(a, '|', b), or compare them one by one in a JOIN or EXISTS.
gate_instead_of_typed_struct = Write STRUCT(value AS name, …), without types.
gate_instead_of_expression = Use plain GoogleSQL: columns, literals, operators, CASE, CAST and the allowed functions.

## Calls

gate_plain_arguments = Give each argument as a plain value, in order. Only COUNT takes *.
gate_not_an_aggregate = { $name } is no aggregate: write { $name }(…) with plain arguments.
gate_within_group = WITHIN GROUP is not allowed.
    .hint = Write PERCENTILE_CONT(value, 0.5) OVER (), or STRING_AGG(… ORDER BY …).
gate_misplaced_safe = SAFE. is not allowed before { $name }.
    .hint = Drop it, or put it on the function inside.
gate_unknown_time_zone = CURRENT_DATE's time zone is not known.
    .hint = Name one, as in 'America/Sao_Paulo'.
gate_date_part_last = { $name } takes its date part last, without quotes.
    .hint = It takes: { $usage }.
gate_numeric_overload = { $name } of a NUMERIC is not translated.
    .hint = CAST it to FLOAT64 first.
gate_no_signature = { $name } cannot take the arguments ({ $types }).
gate_usage = It takes: { $usage }.
gate_use_concat = Join text with CONCAT.
gate_use_parse_date = For the date of a month, write PARSE_DATE('%Y-%m', mes).
gate_unknown_keyword = { $name } cannot take { $keyword }.
    .hint = Use one of these, without quotes: { $known }.
gate_rounding_mode = ROUND's mode is not known.
    .hint = Use 'ROUND_HALF_EVEN' or 'ROUND_HALF_AWAY_FROM_ZERO'.
gate_search_not_literal = CONTAINS_SUBSTR looks only for a literal.
    .hint = Use STRPOS.
gate_pad_width = The width in LPAD or RPAD is not allowed.
    .hint = Write it as a number, up to { $most }.
gate_date_format_not_literal = { $name }'s format is not a literal.
gate_date_format_element = { $name }'s { $element } is not translated.
gate_date_format_elements = Write the format as a literal, with these elements: { $known }.
gate_format_not_literal = FORMAT's first argument must be a literal.
    .hint = Write the format itself.
gate_format_invalid = { $cause }.
gate_format_count = FORMAT has { $places } places for { $values } values.
gate_format_type = FORMAT's %{ $flags }{ $letter } cannot take { $ty }.
gate_format_letters = Use %d for INT64, %f for FLOAT64 or NUMERIC, %s for STRING and %% for a percent sign; CAST other values.
gate_bad_pattern = { $cause }.
    .hint = Use RE2's syntax, which has no look-around and no back-references.

## Functions that are not on the list

gate_unknown_function = The function { $name } is not allowed.
gate_known_functions = Use only these: { $names }.
gate_instead_of_array_first = Use array[OFFSET(0)], or ARRAY_REVERSE(array)[OFFSET(0)].
gate_instead_of_concat_ws = Use ARRAY_TO_STRING([a, b], separator).
gate_instead_of_iferror = Use SAFE_DIVIDE, SAFE_CAST or the SAFE. prefix, inside IFNULL.
gate_instead_of_nullifzero = Use NULLIF(value, 0) or IFNULL(value, 0).
gate_instead_of_rand = An answer must be the same each time. Sort by a column, and use LIMIT.
gate_instead_of_repeat = Use RPAD('', n, 'x'), with n written as a number.
gate_instead_of_median = Use PERCENTILE_CONT(value, 0.5) OVER (PARTITION BY …).
gate_instead_of_mode = Use GROUP BY with ORDER BY and LIMIT.
gate_instead_of_generate_array = Rows come only from the table: use SELECT DISTINCT mes.
gate_instead_of_group_concat = Use STRING_AGG(value, ', ' ORDER BY …).
gate_instead_of_nvl = Use IFNULL(value, fallback).
gate_instead_of_iif = Use IF(condition, a, b).
gate_instead_of_strftime = Use FORMAT_DATE(format, date), or FORMAT for a number.
gate_instead_of_strptime = Use PARSE_DATE('%Y-%m', mes).
gate_instead_of_date_part = Use EXTRACT(YEAR FROM PARSE_DATE('%Y-%m', mes)), or SUBSTR(mes, 1, 4).
gate_instead_of_split_part = Use SPLIT(text, '-')[OFFSET(0)].
gate_instead_of_now = Use CURRENT_DATE().
gate_instead_of_range_bucket = Use CASE WHEN … THEN … END.
gate_instead_of_parse_numeric = Use CAST(text AS NUMERIC).
gate_instead_of_to_json = Select the columns themselves: the answer is JSON already.

## Aggregates and windows

gate_respect_nulls = RESPECT NULLS is not translated for { $name }.
    .hint = Replace the NULLs with IFNULL.
gate_in_another_window = another window function
gate_in_another_aggregate = another aggregate
gate_outer_aggregate = { $name } reads only columns of an outer query.
    .hint = Aggregate them in that query.
gate_aggregate_order = An aggregate's ORDER BY cannot take a position, nor with DISTINCT anything but the aggregated value.
    .hint = Repeat the expression in ORDER BY, or remove duplicates in a subquery.
gate_needs_over = { $name } needs OVER (…).
gate_takes_no_over = { $name } cannot take OVER.
gate_order_with_over = { $name } cannot take ORDER BY or LIMIT inside together with OVER; move the ORDER BY into OVER.
gate_nulls_with_over = { $name } cannot take IGNORE NULLS together with OVER.
gate_distinct_with_over = { $name } cannot take DISTINCT over an ordered or framed window.
gate_needs_window_order = { $name } needs ORDER BY in its window.
gate_takes_no_frame = { $name } cannot take a frame.
gate_takes_only_partition = { $name } takes only PARTITION BY in its window.
gate_second_is_string = { $name } takes a string as its second argument.
gate_second_is_count = { $name } takes a whole number from 1 to { $most } as its second argument.
gate_second_is_fraction = { $name } takes a number from 0 to 1 as its second argument.
gate_write_value_itself = Write the value itself.
gate_default_not_constant = The default of { $name } must be a constant.
    .hint = Write IFNULL({ $name }(x) OVER (…), y).
gate_this_limit = This LIMIT
gate_nth_value_position = The position of NTH_VALUE
gate_lag_offset = The offset of LAG and LEAD
gate_sort_direction = Sort with ASC or DESC.
gate_unknown_window = There is no window { $name }.
    .hint = Define it in the WINDOW clause, before its use.
gate_window_override = A window overrides a part of { $name }.
    .hint = Write the whole window in OVER (…).
gate_float_partition = PARTITION BY cannot take a FLOAT64.
    .hint = CAST it to INT64 or STRING.
gate_range_key = RANGE with a distance needs one number in ORDER BY.
    .hint = Use ROWS, or sort by UNIX_DATE(date).
gate_bad_frame = The frame { $units } BETWEEN { $start } AND { $end } is not allowed.
    .hint = Use ROWS or RANGE, with the earlier end first.
gate_unused_window = The window { $name } is never used.
    .hint = Drop it from the WINDOW clause.
gate_qualify_without_window = QUALIFY needs a window function.
    .hint = Filter with WHERE or HAVING.

## The [governance] settings

gate_invalid_policy = The [governance] settings are not valid: { $fault }.
    .hint = Correct them in ponto.toml.
gate_policy_unknown_table = the warehouse has no table { $table }
gate_policy_nesting = max_nesting is at most { $most }
