# Why a function fails on a value. Each follows "The query failed:", so it has no full stop.

## Limits

function_string_too_long = A string would be over { $most } bytes
function_value_too_long = A value in the result is over { $most } bytes
function_mistyped = A function was given a value of the wrong type

## Numbers

function_negative_root = Argument to SQRT cannot be negative: { $negative }
function_int_overflow = int64 overflow
function_numeric_overflow = numeric overflow
function_float_error = Floating point error in function: { $name }({ $inputs })
function_division_by_zero = division by zero; SAFE_DIVIDE(a, b) gives NULL in its place
function_float_overflow = double overflow
function_index_out_of_bounds = Array index { $index } is out of bounds; SAFE_OFFSET gives NULL in its place
function_bad_cast = Bad { $to } value: { $value }

## Dates

function_date_out_of_range = The date is invalid, or outside the years 1 to 9999
function_invalid_date = Invalid date: { $written }
function_unparsed_date = Failed to parse input string { $written } as { $format }

## Text

function_not_ascii = First char of input is not a valid ASCII character
function_invalid_codepoint = Invalid codepoint
function_negative_length = A length cannot be negative
function_empty_padding = Pattern in LPAD/RPAD cannot be empty
function_instr_position = INSTR's position must not be 0, and its occurrence must be positive
function_translate_duplicate = Duplicate character { $character } in TRANSLATE source characters
function_format_specifier = FORMAT's { $specifier } is not translated
function_format_width = A width in FORMAT is over { $most }

## Patterns

function_regex_syntax = Cannot parse regular expression: { $english }
function_regex_too_large = The regular expression is too large
function_like_backslash = LIKE pattern ends with a backslash
function_regex_backslash = Cannot parse regular expression: trailing backslash
function_regex_back_reference = Cannot parse regular expression: back-references are not supported
function_regex_escape = Cannot parse regular expression: invalid escape sequence \{ $letter }
function_regex_groups = Regular expressions passed into extraction functions must not have more than 1 capturing group
function_regex_position = Position and occurrence must be positive
function_regex_return_position = Invalid return_position_after_match; it must be 0 or 1
function_regex_replacement = In a replacement, a backslash must be followed by a group's number or another backslash
