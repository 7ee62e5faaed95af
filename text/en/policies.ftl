## Policies

policy_none_loaded = No policy documents are loaded.
    .hint = { $front ->
        [page] HR can add some under Policies.
       *[other] Add some with `{ $ponto } policy add PATH`.
    }
policy_several_match = { $wanted } matches several documents: { $names }.
    .hint = Give the file's whole name.
policy_none_matches = No document matches { $wanted }.
    .hint = There are: { $names }.
policy_list_is_empty = none
policy_list_goes_on = and { $more } more
policy_document = document
policy_title = title
policy_page = page { $page }
policy_page_of = Page { $page } of { $pages }.
policy_quoted = { $title }, quoted:
policy_no_such_section = { $name } has no section { $section }.
    .hint = It has: { $sections }.
policy_no_such_page = There is no page { $page }.
    .hint = The last is { $pages }.

## Searching

policy_bad_question = The question is blank, or over { $most } characters.
    .hint = Ask one thing, in a sentence.
policy_found = Quoted from the policies, best first:
policy_searched_by_keyword = This search was by keyword alone. { $fault }
policy_model_has_no_folder = There is no cache folder to keep the model in.
    .hint = Set HOME or XDG_CACHE_HOME.
policy_model_pulled = { $megabytes ->
        [0] { $model } is already in
       *[other] Downloaded { $model } ({ $megabytes } MB) to
    } { $folder }. Policy search is hybrid.

## Adding and removing

policy_status_heading = status
policy_status = { $status }
policy_blank_pages = { $path } has no text on page { $pages }. If that is a scan, run OCR on it and add it again.
policy_none_added = No document was added.
    .hint = Name Markdown, HTML, text, PDF or DOCX files, or a folder of them.
policy_name_twice = { $path } has the name of another of these files.
    .hint = Rename one: a document is known by its file's name.
policy_not_whole_name = { $wanted } is not a document's whole name.
    .hint = To remove { $name }, give that.
policy_to_remove = Remove { $name } from the search. Its file stays as it is.
policy_removed = Removed { $name }. Its file is as it was.

## Scoring the search

scoring_own_questions = The synthetic company's question file
scoring_heading = { $column ->
        [top3] top 3
        [mrr] MRR
        [right] found, and right
        [median] median ms
       *[other] { $column }
    }
scoring_form = Save it as CSV with the columns question, document and section, and optionally set. Leave document empty where no policy answers.
scoring_file_too_large = { $path } is over 5 MB.
    .hint = Split it.
scoring_no_header = { $name } has no header that Ponto knows.
    .hint = { scoring_form }
scoring_no_questions = { $name } has no questions.
    .hint = { scoring_form }
scoring_at_line = { $name }, line { $line }: { $fault }
scoring_bad_row = { $name }, line { $line }: it has no question, or too many cells.
    .hint = Put a question that holds a comma in quotes.
scoring_no_such_section = { $name }, line { $line }: { $document } has no section { $section } with text of its own.
    .hint = Give its number or its heading, as `{ $ponto } policy read` shows them.
policy_not_sure = { $has_nearest ->
        [yes] Not sure that a policy answers this. These sections come nearest; read them to see whether one applies:
       *[no] Not sure that a policy answers this: none has its words. Try others.
    }
policy_ask_hr = { $front ->
        [page] HR can be asked in a ticket, under Requests.
        [agent] HR can be asked in a ticket: abrir_solicitacao, with tipo chamado.
       *[terminal] HR can be asked in a ticket: `{ $ponto } requests open chamado PERSON --category outro --reason TEXT`.
    }
