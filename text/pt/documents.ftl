## A policy document that cannot be read

document_unknown_format = { $path } não é Markdown, HTML, texto, PDF nem DOCX.
    .hint = Salve-o em um desses formatos.
document_too_large = { $path } tem mais de { $most_mb } MB.
    .hint = Divida-o, ou salve-o sem as imagens.
document_damaged = { $path } está corrompido, ou não é do formato que o nome indica.
    .hint = Abra-o e salve-o de novo.
document_encrypted = { $path } está protegido por senha.
    .hint = Salve uma cópia sem senha.
document_scanned = { $path } não tem texto: provavelmente foi digitalizado.
    .hint = Passe-o por um OCR, ou adicione o arquivo original.
document_empty = { $path } está vazio, ou só tem títulos.
    .hint = Adicione um arquivo que tenha texto.
document_not_text = { $path } não é texto.
    .hint = Salve-o de novo em UTF-8, ou corrija a extensão.
document_too_long = { $path } tem mais de 2 MB de texto.
    .hint = Divida-o.
document_too_costly = { $path } está corrompido, ou a leitura exige mais de 512 MB ou de um minuto.
    .hint = Imprima-o em um novo PDF, ou divida-o.
document_no_reader = { $path } não foi lido, porque o Ponto não conseguiu iniciar uma cópia de si mesmo.
    .hint = Se o Ponto foi atualizado, reinicie-o.

## The search model

hub_download_failed = Não foi possível baixar { $model }. Detalhe técnico: "{ $english }".
    .hint = Confira o nome do modelo e a rede, e tente de novo; ou indique uma pasta em model, na seção [search].
hub_model_unusable = Não é possível usar o modelo que está em { $folder }: { $reason }.
    .hint = Ele deve ser um modelo BERT de frases, com { $files }. Para baixá-lo de novo, apague antes essa pasta.
hub_model_file_unread = não foi possível ler { $name } ({ $reason })
hub_model_malformed = os arquivos não têm o formato esperado ("{ $english }")
