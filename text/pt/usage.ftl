## Values that cannot be read

usage_not_an_address = informe um endereço e uma porta, como 0.0.0.0:8080
usage_not_an_origin = informe uma URL sem caminho, como https://ponto.example.com
usage_dates_reversed = a primeira data é posterior à última
usage_not_a_field = escreva a coluna, o sinal = e o valor, como equipe=Vendas
usage_count_out_of_range = { $count } não está entre 1 e { $most }

## A command line that clap refuses. In English, clap's own words are printed instead of these.

usage_error = erro: { $fault }
usage_invalid_value = o valor '{ $value }' não serve para '{ $argument }'
usage_not_a_whole_number = informe um número inteiro
usage_number_too_large = o número é grande demais
usage_number_is_zero = informe um número maior que zero
usage_not_an_instant = informe data e hora, como 2026-07-31T18:00:00Z
usage_missing_value = falta o valor de '{ $argument }'
usage_extra_value = o valor '{ $value }' está sobrando em '{ $argument }'
usage_unknown_argument = o argumento '{ $argument }' não era esperado
usage_unknown_command = o comando '{ $command }' não existe
usage_missing_arguments = falta informar: { $arguments }
usage_missing_command = falta um comando depois de '{ $command }'
usage_repeated_argument = '{ $argument }' só pode aparecer uma vez
usage_conflict = não é possível usar '{ $argument }' junto com { $others }
usage_not_understood = não foi possível entender a linha de comando
usage_commands = [comandos: { $commands }]
usage_similar = dica: você quis dizer { $names }?
usage_try_help = Para saber mais, use '--help'.
