## The text of a query

gate_too_long = A consulta tem { $bytes } bytes, e o limite é { $most }.
    .hint = Encurte-a, ou divida-a em várias consultas.
gate_nests_too_deep = A consulta passa do limite de níveis, um dentro do outro, que é { $nesting }.
    .hint = Use menos níveis.
gate_empty = A consulta está vazia.
    .hint = Envie um SELECT em GoogleSQL.
gate_not_a_select = Só é permitido um SELECT, e isto começa com { $word }.
    .hint = Envie uma consulta em GoogleSQL, na forma SELECT … FROM …. Por aqui não se grava nada.
gate_with = Não é permitido usar WITH.
    .hint = Transforme o WITH em uma subconsulta: SELECT … FROM (SELECT …) AS nome.
gate_syntax_error = Erro de sintaxe: { $cause }.
    .hint = Envie um SELECT em GoogleSQL, o dialeto do BigQuery. Nele, usa-se LIMIT no lugar de TOP, SUM(IF(…)) no lugar de FILTER, e vírgula entre todos os argumentos.
gate_parser_says = o analisador de SQL respondeu "{ $english }"
gate_more_after_end = a consulta deveria terminar antes de { $found }, na linha { $line }, coluna { $column }
gate_unknown_infix = há um operador que o GoogleSQL não tem
gate_misplaced_quote = há aspas fora do lugar
gate_unclosed_backtick = uma crase foi aberta e não foi fechada
gate_bytes_literal = Não é permitido usar literais BYTES.
    .hint = Use uma STRING.
gate_comment = Não é permitido usar comentários.
    .hint = Remova o comentário. Para subtrair um número negativo, escreva a - (-1).
gate_semicolon = Não é permitido usar ponto e vírgula.
    .hint = { $is_last ->
        [yes] Tire o ponto e vírgula do final.
       *[no] Envie um SELECT por vez, sem ponto e vírgula.
    }
gate_parameter = Não é permitido usar parâmetros nem variáveis ({ $sign }).
    .hint = Escreva o próprio valor na consulta.
gate_pipe = Não é permitido usar a sintaxe de pipe (|>).
    .hint = Escreva na forma SELECT … FROM … WHERE ….
gate_bit_shift = Não é permitido deslocar bits.
    .hint = Multiplique, ou use DIV.
gate_double_equals = O GoogleSQL não tem o operador ==.
    .hint = Compare com =.
gate_odd_character = O caractere { $character } não pode ficar fora de aspas.
    .hint = Escreva os nomes sem acento ou entre `crases`, e os textos entre 'aspas' retas.
gate_odd_name = O nome { $name } não é permitido.
    .hint = Use letras, algarismos e sublinhados, até 300 bytes.
gate_unclosed_string = Um texto foi aberto e não foi fechado.
    .hint = Feche-o na mesma linha. Dentro dele, escreva a aspa como \'.
gate_doubled_quote = No GoogleSQL, dobrar a aspa não a torna parte do texto.
    .hint = Dentro de um texto, escreva a aspa como \'.
gate_illegal_escape = Um texto tem o escape inválido \{ $letter }.
    .hint = Dobre a barra invertida, ou use um texto bruto, como r'\d+'.

## What any part of a query may meet

gate_unsupported = Não é permitido usar { $written }.
gate_forbidden_clause = Não é permitido usar { $clause }.
    .hint = Escreva a consulta sem isso.
gate_clause_pipe = a sintaxe de pipe
gate_clause_from_first = FROM antes de SELECT
gate_clause_hint = dicas ao otimizador
gate_clause_cluster_by = CLUSTER, DISTRIBUTE ou SORT BY
gate_clause_table_hint = dicas de tabela
gate_clause_call_form = esta forma de chamada
gate_did_you_mean = Você quis dizer { $near }?
gate_too_complex_to_translate = A consulta é complexa demais para ser traduzida.
    .hint = Passe as expressões repetidas para uma subconsulta.

## Queries and set operations

gate_no_table = A consulta não lê nenhuma tabela.
    .hint = Use FROM { $tables }.
gate_use_limit = Use LIMIT.
gate_write_limit = Escreva LIMIT n, ou LIMIT n OFFSET m.
gate_only_select_here = Aqui só cabe um SELECT.
gate_mixed_set_operations = Há operações de conjunto diferentes misturadas.
    .hint = Ponha cada uma entre parênteses.
gate_branch_without_table = Uma parte do { $operator } não lê nenhuma tabela.
    .hint = Use FROM { $tables } em todas as partes.
gate_write_set_operator = Escreva UNION ALL, UNION DISTINCT, INTERSECT DISTINCT ou EXCEPT DISTINCT.
gate_not_a_count = { $construct } exige um número inteiro, de { $least } para cima.
    .hint = Escreva o próprio número, e não uma expressão.
gate_uneven_branches = As partes do { $operator } têm números diferentes de colunas.
    .hint = Selecione as mesmas colunas, na mesma ordem, em cada uma.

## SELECT and ORDER BY

gate_use_qualify = Use QUALIFY ROW_NUMBER() OVER (PARTITION BY … ORDER BY …) = 1.
gate_write_select_struct = Escreva SELECT STRUCT(a, b).
gate_clause_without_from = Um SELECT sem FROM não pode ter { $keyword }.
    .hint = Acrescente o FROM.
gate_star_needs_alias = Antes de .* ponha um alias definido no FROM.
gate_list_each_column = Liste cada coluna, com um alias no máximo.
gate_too_many_columns = Um SELECT tem mais de { $most } colunas.
    .hint = Selecione menos colunas.
gate_no_columns = Um SELECT não tem colunas.
    .hint = Selecione ao menos uma, com o FROM de uma tabela.
gate_after_star = Depois de * só cabem EXCEPT (…) e REPLACE (…).
gate_list_sort_columns = Liste as colunas pelas quais ordenar.
gate_order_by_literal = ORDER BY não aceita um literal.
    .hint = Escreva o nome da coluna sem aspas.
gate_no_such_position = { $clause } { $position } não é uma coluna do SELECT.
    .hint = Use de 1 a { $columns }.
gate_in_this_order_by = um ORDER BY como este
gate_column_name = O BigQuery não permite o nome de coluna `{ $name }`.
    .hint = Use letras, algarismos e sublinhados no alias.

## FROM

gate_join_after_comma = Um { $operator } não pode vir depois de uma vírgula.
    .hint = Troque a vírgula por CROSS JOIN.
gate_read_only_tables = Leia apenas de { $tables }, ou de uma subconsulta sobre esses dados.
gate_unnest = Não é permitido usar UNNEST.
gate_pivot = Não é permitido usar PIVOT.
    .hint = Use SUM(IF(mes = '…', valor, 0)) para cada coluna.
gate_unpivot = Não é permitido usar UNPIVOT.
    .hint = Use UNION ALL, com uma parte para cada coluna.
gate_table_not_allowed = A tabela { $table } não é permitida.
gate_no_table_allowed = A política de governança não permite nenhuma tabela.
gate_table_spelling = Leia apenas { $names }, escrevendo exatamente assim: com o dataset, em minúsculas e sem o projeto.
gate_table_switched_off = Para usá-la, acrescente "{ $table }" a `tables`, em [governance], no ponto.toml. { $is_only ->
        [yes] { gate_no_table_allowed }
       *[no] Até lá, leia só { $names }.
    }
gate_too_many_tables = A consulta passa do limite de referências a tabelas, que é { $most }.
    .hint = Use funções de janela ou SUM(IF(…)) no lugar de algumas junções e subconsultas.
gate_table_alias_twice = Há duas tabelas chamadas { $alias }.
    .hint = Dê um alias próprio a cada uma.
gate_join_condition = Um JOIN exige ON ou USING, e um CROSS JOIN não aceita nenhum dos dois.
    .hint = Reescreva a junção dessa forma.
gate_use_known_join = Use INNER, LEFT, RIGHT, FULL ou CROSS JOIN.
gate_name_columns_inside = Dê nome às colunas dentro da subconsulta.

## Names

gate_reserved_word = { $name } é uma palavra reservada.
    .hint = Escolha outro alias, ou ponha-o entre `crases`.
gate_quoted_alias = Aspas formam um texto. Escreva o alias sem elas, ou entre `crases`.
gate_ambiguous_name = O nome { $name } é ambíguo.
    .hint = Ponha antes dele o alias da tabela, ou renomeie uma das colunas.
gate_unknown_column = Não existe a coluna { $name } aqui.
gate_columns_here = Colunas disponíveis: { $columns }. Um alias da lista do SELECT só vale em GROUP BY, HAVING, QUALIFY e ORDER BY.
gate_columns_none = nenhuma
gate_outer_alias = Uma subconsulta não pode usar o alias externo { $name }.
    .hint = Passe o SELECT externo para o FROM, para que o alias vire uma coluna.
gate_table_as_column = Aqui, { $name } é uma tabela, e não uma coluna.
    .hint = Escreva { $name }.coluna.
gate_unknown_prefix = Não existe a tabela nem o alias { $name } aqui.
    .hint = Antes de uma coluna, use apenas um alias definido no FROM, ou não use prefixo.
gate_misplaced_window = Não é permitido usar uma função de janela em { $clause }.
    .hint = Filtre por ela com QUALIFY, ou calcule-a em uma subconsulta.
gate_misplaced_aggregate = Não é permitido usar uma agregação em { $clause }.
    .hint = { $clause ->
        [WHERE] { gate_filter_groups }
        [ON] { gate_filter_groups }
       *[other] Depois do SELECT, um alias esconde a coluna de mesmo nome: renomeie o alias. Ou agregue em uma subconsulta.
    }
gate_filter_groups = Filtre os grupos com HAVING, ou compare com uma subconsulta: mes = (SELECT MAX(mes) FROM …).

## GROUP BY and DISTINCT

gate_cube_too_large = Um CUBE tem mais de { $most } chaves.
    .hint = Use GROUPING SETS.
gate_write_rollup = Escreva GROUP BY ROLLUP (a, b).
gate_group_by_alias = Em { $keyword }, cite um item da lista do SELECT pelo alias.
gate_rollup_not_alone = ROLLUP, CUBE e GROUPING SETS precisam ficar sozinhos no GROUP BY.
    .hint = Use GROUPING SETS.
gate_group_by_literal = GROUP BY não aceita um literal.
    .hint = Escreva o nome da coluna sem aspas.
gate_needs_group_by = Este { $keyword } exige GROUP BY, ou uma agregação na lista do SELECT.
    .hint = Acrescente GROUP BY, ou filtre as linhas com WHERE.
gate_ungrouped_column = { $clause } lê { $column }, que não está agrupada nem agregada.
    .hint = Inclua-a no GROUP BY ou em uma agregação. Depois do GROUP BY, cite uma expressão agrupada pelo alias; e, como ali o alias esconde a coluna de mesmo nome, dê a ele outro nome.
gate_select_list = A lista do SELECT
gate_unnamed_column = uma coluna
gate_distinct_order = Depois de SELECT DISTINCT, o ORDER BY só enxerga as colunas selecionadas.
    .hint = Ordene pelos aliases delas.

## Types and literals

gate_invalid_date = { $written } não é um valor válido de { $to }.
    .hint = Escreva a data como 'AAAA-MM-DD'.
gate_numeric_too_large = { $number } é grande demais para NUMERIC.
    .hint = Use FLOAT64.
gate_wrong_type = { $construct } exige { $to }, e não { $found }.
    .hint = Use uma comparação, ou converta com CAST.
gate_not_a_scalar = { $construct } não aceita um valor do tipo { $ty }.
    .hint = Use os elementos ou os campos dele, um a um.
gate_mixed_types = { $construct } não pode misturar { $types }.
    .hint = { $has_date ->
        [yes] Para a data de um mês, escreva PARSE_DATE('%Y-%m', mes); ou compare mes com um texto, como '2026-06'.
       *[no] Escreva os números sem aspas e os textos com aspas, ou converta com CAST.
    }
gate_type_keyword = palavra-chave
gate_type_with_type = { $earlier } com { $next }
gate_number_out_of_range = O número { $number } está fora da faixa aceita.
    .hint = Use um número menor.
gate_write_literal = Escreva um número, um 'texto', TRUE, FALSE ou NULL.
gate_write_typed_literal = Escreva DATE '2026-06-01' ou NUMERIC '1.5', ou use CAST.
gate_use_known_type = Use o tipo INT64, FLOAT64, NUMERIC, STRING, BOOL ou DATE, sem tamanho.
gate_no_times = Aqui não há horários. Use DATE: CURRENT_DATE(), PARSE_DATE, FORMAT_DATE, DATE_TRUNC.
gate_try_cast = O GoogleSQL não tem TRY_CAST.
    .hint = Use SAFE_CAST(x AS tipo).
gate_double_colon = O GoogleSQL não tem o operador ::.
    .hint = Use CAST(x AS tipo).
gate_impossible_cast = Não é possível converter { $from } em { $to }.
    .hint = Converta um mês com PARSE_DATE('%Y-%m', mes), e um número em BOOL com uma comparação.

## Arrays and structs

gate_nested_array = Um array não pode conter arrays.
    .hint = Junte os de dentro com ARRAY_TO_STRING.
gate_no_such_field = Um valor do tipo { $ty } não tem o campo { $name }.
    .hint = Só um STRUCT tem campos: os que foram dados a ele. Escreva uma função como NOME(valor).
gate_field_twice = Um STRUCT tem dois campos chamados { $name }.
    .hint = Renomeie um deles com AS.
gate_write_access = Escreva uma função como NOME(valor), e um elemento como array[OFFSET(n)].
gate_no_elements = Um valor do tipo { $ty } não tem elementos.
    .hint = Para obter parte de um texto, use SUBSTR.
gate_an_array = Um array
gate_a_struct = Um STRUCT
gate_a_subscript = Um índice

## Operators and conditions

gate_compared_with_null = { $operator } não aceita um NULL literal.
    .hint = Escreva IS NULL ou IS NOT NULL.
gate_a_condition = Uma condição
gate_case_results = O resultado de um CASE ou IF
gate_chained_comparison = Não é possível encadear comparações.
    .hint = Una-as com AND, ou ponha uma delas entre parênteses.
gate_list_values = Liste os valores: IN ('a', 'b').
gate_empty_in = Este IN não é permitido.
    .hint = Liste ao menos um valor, ou use uma subconsulta.
gate_expression_too_deep = Uma expressão encadeia mais de { $most } operações, ou a consulta é complexa demais.
    .hint = Simplifique-a.
gate_subquery_columns = Uma subconsulta usada como valor precisa ter uma só coluna.
    .hint = Selecione só uma, ou use um JOIN.
gate_plus_needs_number = O sinal + exige um número.
    .hint = Junte textos com CONCAT.
gate_mixed_bitwise_not = O operador ~ está misturado com outro.
    .hint = Use parênteses para mostrar a ordem.
gate_use_known_prefix = Use NOT, - ou uma função.
gate_null_operand = { $sign } não aceita um NULL literal.
    .hint = Escreva CAST(NULL AS INT64), ou apenas NULL.
gate_percent_operator = O GoogleSQL não tem o operador %.
    .hint = Use MOD(a, b).
gate_unknown_operator = O operador { $sign } não é permitido.
    .hint = Use uma função, como DIV ou REGEXP_CONTAINS.
gate_instead_of_interval = Use-o apenas em DATE_ADD(data, INTERVAL n MONTH) ou DATE_SUB.
gate_instead_of_ilike = Escreva LOWER(texto) LIKE 'padrão'.
gate_instead_of_like = Use REGEXP_CONTAINS, ou um LIKE simples, em que a barra invertida escapa % e _.
gate_instead_of_any = Use IN, ou compare com (SELECT MAX(…) …).
gate_instead_of_convert = Use um CAST(x AS tipo) simples, FORMAT ou FORMAT_DATE.
gate_instead_of_position = Use STRPOS(texto, parte).
gate_instead_of_tuple = Junte as colunas em uma só com CONCAT(a, '|', b), ou compare-as uma a uma em um JOIN ou EXISTS.
gate_instead_of_typed_struct = Escreva STRUCT(valor AS nome, …), sem os tipos.
gate_instead_of_expression = Use GoogleSQL simples: colunas, literais, operadores, CASE, CAST e as funções permitidas.

## Calls

gate_plain_arguments = Passe cada argumento como um valor simples, na ordem. Só COUNT aceita *.
gate_not_an_aggregate = { $name } não é uma agregação: escreva { $name }(…) com argumentos simples.
gate_within_group = Não é permitido usar WITHIN GROUP.
    .hint = Escreva PERCENTILE_CONT(valor, 0.5) OVER (), ou STRING_AGG(… ORDER BY …).
gate_misplaced_safe = Não é permitido usar SAFE. antes de { $name }.
    .hint = Tire o prefixo, ou ponha-o na função de dentro.
gate_unknown_time_zone = O fuso horário de CURRENT_DATE não é conhecido.
    .hint = Informe um, como 'America/Sao_Paulo'.
gate_date_part_last = { $name } recebe a parte da data por último, sem aspas.
    .hint = Formas aceitas: { $usage }.
gate_numeric_overload = { $name } de um NUMERIC não está disponível.
    .hint = Converta-o antes em FLOAT64, com CAST.
gate_no_signature = { $name } não aceita os argumentos ({ $types }).
gate_usage = Formas aceitas: { $usage }.
gate_use_concat = Junte textos com CONCAT.
gate_use_parse_date = Para a data de um mês, escreva PARSE_DATE('%Y-%m', mes).
gate_unknown_keyword = { $name } não aceita { $keyword }.
    .hint = Use uma destas palavras, sem aspas: { $known }.
gate_rounding_mode = O modo de ROUND não é conhecido.
    .hint = Use 'ROUND_HALF_EVEN' ou 'ROUND_HALF_AWAY_FROM_ZERO'.
gate_search_not_literal = CONTAINS_SUBSTR só procura um literal.
    .hint = Use STRPOS.
gate_pad_width = A largura em LPAD ou RPAD não é permitida.
    .hint = Escreva-a como um número, até { $most }.
gate_date_format_not_literal = O formato de { $name } não é um literal.
gate_date_format_element = O elemento { $element } não está disponível em { $name }.
gate_date_format_elements = Escreva o formato como um literal, com estes elementos: { $known }.
gate_format_not_literal = O primeiro argumento de FORMAT precisa ser um literal.
    .hint = Escreva o próprio formato.
gate_format_invalid = { $cause }.
gate_format_count = FORMAT tem { $places ->
        [one] { $places } posição
       *[other] { $places } posições
    } para { $values ->
        [one] { $values } valor
       *[other] { $values } valores
    }.
gate_format_type = Em FORMAT, %{ $flags }{ $letter } não aceita { $ty }.
gate_format_letters = Use %d para INT64, %f para FLOAT64 ou NUMERIC, %s para STRING e %% para o sinal de porcentagem; converta os outros valores com CAST.
gate_bad_pattern = O padrão não serve: { $cause }.
    .hint = Use a sintaxe do RE2, que não tem look-around nem referências a grupos anteriores.

## Functions that are not on the list

gate_unknown_function = A função { $name } não é permitida.
gate_known_functions = Use apenas estas: { $names }.
gate_instead_of_array_first = Use array[OFFSET(0)], ou ARRAY_REVERSE(array)[OFFSET(0)].
gate_instead_of_concat_ws = Use ARRAY_TO_STRING([a, b], separador).
gate_instead_of_iferror = Use SAFE_DIVIDE, SAFE_CAST ou o prefixo SAFE., dentro de IFNULL.
gate_instead_of_nullifzero = Use NULLIF(valor, 0) ou IFNULL(valor, 0).
gate_instead_of_rand = A resposta precisa ser sempre a mesma. Ordene por uma coluna e use LIMIT.
gate_instead_of_repeat = Use RPAD('', n, 'x'), com n escrito como um número.
gate_instead_of_median = Use PERCENTILE_CONT(valor, 0.5) OVER (PARTITION BY …).
gate_instead_of_mode = Use GROUP BY com ORDER BY e LIMIT.
gate_instead_of_generate_array = As linhas vêm só da tabela: use SELECT DISTINCT mes.
gate_instead_of_group_concat = Use STRING_AGG(valor, ', ' ORDER BY …).
gate_instead_of_nvl = Use IFNULL(valor, alternativa).
gate_instead_of_iif = Use IF(condição, a, b).
gate_instead_of_strftime = Use FORMAT_DATE(formato, data), ou FORMAT para um número.
gate_instead_of_strptime = Use PARSE_DATE('%Y-%m', mes).
gate_instead_of_date_part = Use EXTRACT(YEAR FROM PARSE_DATE('%Y-%m', mes)), ou SUBSTR(mes, 1, 4).
gate_instead_of_split_part = Use SPLIT(texto, '-')[OFFSET(0)].
gate_instead_of_now = Use CURRENT_DATE().
gate_instead_of_range_bucket = Use CASE WHEN … THEN … END.
gate_instead_of_parse_numeric = Use CAST(texto AS NUMERIC).
gate_instead_of_to_json = Selecione as próprias colunas: a resposta já vem em JSON.

## Aggregates and windows

gate_respect_nulls = RESPECT NULLS não está disponível em { $name }.
    .hint = Substitua os NULLs com IFNULL.
gate_in_another_window = outra função de janela
gate_in_another_aggregate = outra agregação
gate_outer_aggregate = { $name } lê apenas colunas de uma consulta externa.
    .hint = Agregue-as naquela consulta.
gate_aggregate_order = O ORDER BY de uma agregação não aceita uma posição e, com DISTINCT, só aceita o valor agregado.
    .hint = Repita a expressão no ORDER BY, ou remova as repetições em uma subconsulta.
gate_needs_over = { $name } exige OVER (…).
gate_takes_no_over = { $name } não aceita OVER.
gate_order_with_over = { $name } não aceita ORDER BY nem LIMIT nos argumentos junto com OVER; passe o ORDER BY para o OVER.
gate_nulls_with_over = { $name } não aceita IGNORE NULLS junto com OVER.
gate_distinct_with_over = { $name } não aceita DISTINCT em uma janela com ORDER BY, ROWS ou RANGE.
gate_needs_window_order = { $name } exige ORDER BY na janela.
gate_takes_no_frame = { $name } não aceita ROWS nem RANGE.
gate_takes_only_partition = { $name } só aceita PARTITION BY na janela.
gate_second_is_string = { $name } exige um texto como segundo argumento.
gate_second_is_count = { $name } exige um número inteiro de 1 a { $most } como segundo argumento.
gate_second_is_fraction = { $name } exige um número de 0 a 1 como segundo argumento.
gate_write_value_itself = Escreva o próprio valor.
gate_default_not_constant = O valor padrão de { $name } precisa ser uma constante.
    .hint = Escreva IFNULL({ $name }(x) OVER (…), y).
gate_this_limit = Este LIMIT
gate_nth_value_position = A posição de NTH_VALUE
gate_lag_offset = O deslocamento de LAG e LEAD
gate_sort_direction = Ordene com ASC ou DESC.
gate_unknown_window = Não existe a janela { $name }.
    .hint = Defina-a na cláusula WINDOW, antes de usá-la.
gate_window_override = Uma janela redefine uma parte de { $name }.
    .hint = Escreva a janela inteira em OVER (…).
gate_float_partition = PARTITION BY não aceita FLOAT64.
    .hint = Converta-o em INT64 ou STRING, com CAST.
gate_range_key = RANGE com uma distância exige um único número no ORDER BY.
    .hint = Use ROWS, ou ordene por UNIX_DATE(data).
gate_bad_frame = O intervalo { $units } BETWEEN { $start } AND { $end } não é permitido.
    .hint = Use ROWS ou RANGE, com o início antes do fim.
gate_unused_window = A janela { $name } não é usada.
    .hint = Tire-a da cláusula WINDOW.
gate_qualify_without_window = QUALIFY exige uma função de janela.
    .hint = Filtre com WHERE ou HAVING.

## The [governance] settings

gate_invalid_policy = As configurações de [governance] não são válidas: { $fault }.
    .hint = Corrija-as no ponto.toml.
gate_policy_unknown_table = o armazém de dados não tem a tabela { $table }
gate_policy_nesting = max_nesting vai até { $most }
