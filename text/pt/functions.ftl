## Limits

function_string_too_long = um texto passaria de { $most } bytes
function_value_too_long = um valor do resultado passa de { $most } bytes
function_mistyped = uma função recebeu um valor do tipo errado

## Numbers

function_negative_root = o argumento de SQRT não pode ser negativo: { $negative }
function_int_overflow = um número não cabe em INT64
function_numeric_overflow = um número não cabe em NUMERIC
function_float_error = erro de ponto flutuante na função { $name }({ $inputs })
function_division_by_zero = divisão por zero; SAFE_DIVIDE(a, b) dá NULL nesse caso
function_float_overflow = um número não cabe em FLOAT64
function_index_out_of_bounds = o índice { $index } está fora do array; SAFE_OFFSET dá NULL nesse caso
function_bad_cast = não é possível converter { $value } em { $to }

## Dates

function_date_out_of_range = a data é inválida, ou está fora dos anos 1 a 9999
function_invalid_date = data inválida: { $written }
function_unparsed_date = não foi possível ler { $written } no formato { $format }

## Text

function_not_ascii = o primeiro caractere não é ASCII
function_invalid_codepoint = o código do caractere é inválido
function_negative_length = um comprimento não pode ser negativo
function_empty_padding = o preenchimento de LPAD ou RPAD não pode ser vazio
function_instr_position = em INSTR, a posição não pode ser 0, e a ocorrência precisa ser positiva
function_translate_duplicate = o caractere { $character } se repete nos caracteres de origem de TRANSLATE
function_format_specifier = FORMAT não aceita { $specifier }
function_format_width = FORMAT não aceita uma largura acima de { $most }

## Patterns

function_regex_syntax = a expressão regular tem um erro ("{ $english }")
function_regex_too_large = a expressão regular é grande demais
function_like_backslash = o padrão de LIKE termina com uma barra invertida
function_regex_backslash = a expressão regular termina com uma barra invertida
function_regex_back_reference = a expressão regular não pode ter referências a grupos anteriores
function_regex_escape = a expressão regular tem o escape inválido \{ $letter }
function_regex_groups = a expressão regular de uma função de extração só pode ter um grupo de captura
function_regex_position = a posição e a ocorrência precisam ser positivas
function_regex_return_position = return_position_after_match precisa ser 0 ou 1
function_regex_replacement = na substituição, depois de uma barra invertida precisa vir o número de um grupo ou outra barra invertida
