## MCP

mcp_no_such_tool = Não existe a ferramenta { $name }.
    .hint = As ferramentas são: { $tools }.
mcp_invalid_arguments = Os argumentos não são válidos: { $fault }.
    .hint = Siga o esquema de entrada da ferramenta.
mcp_invalid_argument = { $argument }: { $fault }.
    .hint = Envie de novo nesse formato.
mcp_id_is_no_number = o id não é um número inteiro
mcp_no_such_resource = Não existe o recurso { $name }.
    .hint = Consulte a lista.
mcp_no_such_prompt = Não existe o prompt { $name }.
    .hint = Consulte a lista.
mcp_invalid_month = { $fault }.
    .hint = Corrija mes.
mcp_declined = O usuário recusou. Não tente de novo, a menos que ele peça.
mcp_not_a_boolean = não é true nem false
mcp_one_of_two = A chamada precisa de { $one } ou de { $other }.
    .hint = Informe um dos dois.
mcp_summary_is_cut = Cortado aqui, com mais { $left_out } linhas. Para ver o resto, restrinja o pedido, ou chame de novo sem resumo.
mcp_not_answered = Não tente de novo, a menos que o usuário peça. Se nenhum formulário apareceu, o servidor pode ser iniciado com --confirm outside.
mcp_no_token = Não há token, ou ele não está em vigor.
    .hint = Envie o cabeçalho Authorization: Bearer TOKEN, com um emitido por `ponto token issue`.
web_would_lock_hr_out = Depois que alguém tem um link, a página só abre com um, e ninguém do RH tem o seu ainda.
    .hint = Abra o seu próprio cadastro, inclua-se no RH e gere primeiro o seu link.
web_card_unknown = O Ponto não conhece este cartão, o que acontece após reiniciar, e não sabe dizer se ele foi confirmado.
    .hint = Confira a tela antes de repetir.
web_card_cancelled = Nada foi gravado: o cartão foi cancelado.
    .hint = { action_start_again }

## Signing in

web_not_signed_in = Você ainda não entrou.
    .hint = Entre com a senha ou com o seu token.
web_too_many_sign_ins = Houve tentativas demais de entrar.
    .hint = Tente de novo em { $seconds } s.
web_wrong_password = Isso não é a senha, nem um token em vigor.
    .hint = Tente de novo, ou peça um token ao RH.

## Requests that are turned away. The page does not load for the first two, so it is the operator who reads them.

terminal_unknown_host = Este servidor não atende por esse nome.
    .hint = Inicie-o com --url e o endereço que as pessoas usam.
terminal_other_site = A requisição vem de outro site.
    .hint = Atrás de um proxy, inicie o servidor com --url e o endereço do proxy.
web_not_the_page = Estas rotas são só da página.
    .hint = Um programa deve usar MCP, em /mcp.
web_invalid_month = { $fault }.
    .hint = Corrija o mês.

## Uploads

web_upload_broke_off = O envio foi interrompido.
    .hint = Envie de novo.
web_upload_not_saved = Não é possível gravar um arquivo com o nome { $name }.
    .hint = Envie até { $most }, cada um com um nome diferente.
web_upload_is_empty = Nenhum arquivo foi enviado.
    .hint = Escolha um.
web_upload_too_large = Os arquivos passam de { $megabytes } MB.
    .hint = Envie menos de cada vez, ou use `ponto etl`.
server_too_many_calls = Você já tem { $most } chamadas em andamento.
    .hint = Espere as respostas e tente de novo.
server_text_too_long = O texto de { $argument } passa de { $most } caracteres.
    .hint = Encurte-o.
server_settings_kept = O arquivo de configuração tem um erro, por isso a última configuração válida continua em uso.
web_last_of_hr = Depois disso, ninguém do RH conseguiria entrar.
    .hint = Antes, gere um link para alguém que ficará no RH.
