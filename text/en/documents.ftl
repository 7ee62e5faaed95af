## A policy document that cannot be read

document_unknown_format = { $path } is not Markdown, HTML, text, PDF or DOCX.
    .hint = Save it as one of those.
document_too_large = { $path } is over { $most_mb } MB.
    .hint = Split it, or save it without pictures.
document_damaged = { $path } is damaged, or is not what its name says.
    .hint = Open it, and save it again.
document_encrypted = { $path } is encrypted.
    .hint = Save a copy with no password.
document_scanned = { $path } has no text, so it is probably scanned.
    .hint = Run OCR on it, or add the file that it was made from.
document_empty = { $path } is empty, or has only headings.
    .hint = Add a file with text in it.
document_not_text = { $path } is not text.
    .hint = Save it again as UTF-8, or give it its real ending.
document_too_long = { $path } has over 2 MB of text.
    .hint = Split it.
document_too_costly = { $path } is damaged, or takes over 512 MB or a minute to read.
    .hint = Print it to a new PDF, or split it.
document_no_reader = { $path } was not read, as Ponto could not start a copy of itself.
    .hint = If it has been upgraded, restart it.

## The search model

hub_download_failed = Cannot download { $model }: { $english }.
    .hint = Check the model's name and the network, and try again; or set [search] model to a folder.
hub_model_unusable = The model in { $folder } cannot be used: { $reason }.
    .hint = It must be a BERT sentence model, with { $files }. To download it again, delete that folder first.
hub_model_file_unread = { $name }: { $reason }
hub_model_malformed = { $english }
