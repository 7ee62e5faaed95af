# What is wrong with a command line. These follow clap's style: no capital, and no full stop.

## Values that cannot be read

usage_not_an_address = give an address and a port, such as 0.0.0.0:8080
usage_not_an_origin = give a URL with no path, such as https://ponto.example.com
usage_dates_reversed = its first date is after its last
usage_not_a_field = write it as a column, = and a value, such as equipe=Vendas
usage_count_out_of_range = { $count } is not in 1..={ $most }

## A command line that clap refuses. In English, clap's own words are printed instead of these.

usage_error = error: { $fault }
usage_invalid_value = invalid value '{ $value }' for '{ $argument }'
usage_not_a_whole_number = give a whole number
usage_number_too_large = the number is too large
usage_number_is_zero = give a number above zero
usage_not_an_instant = give a date and a time, such as 2026-07-31T18:00:00Z
usage_missing_value = a value is required for '{ $argument }' but none was supplied
usage_extra_value = unexpected value '{ $value }' for '{ $argument }' found
usage_unknown_argument = unexpected argument '{ $argument }' found
usage_unknown_command = unrecognized subcommand '{ $command }'
usage_missing_arguments = the following required arguments were not provided: { $arguments }
usage_missing_command = '{ $command }' requires a subcommand but one was not provided
usage_repeated_argument = the argument '{ $argument }' cannot be used multiple times
usage_conflict = the argument '{ $argument }' cannot be used with { $others }
usage_not_understood = the command line was not understood
usage_commands = [subcommands: { $commands }]
usage_similar = tip: did you mean { $names }?
usage_try_help = For more information, try '--help'.
