internal_error = Erro interno: { $english }
    .hint = É uma falha do Ponto. Por favor, avise quem o mantém.
io_failed = Não foi possível { $verb ->
        [read] ler
        [open] abrir
        [list] listar
        [find] encontrar
        [create] criar
        [write] gravar
        [replace] substituir
        [remove] remover
        [lock] reservar
       *[other] usar
    } { $path }: { $reason }.
    .hint = { $kind ->
        [StorageFull] Libere espaço em disco e tente de novo.
        [NotFound] Confira o caminho.
       *[other] Confira o caminho e as permissões.
    }
io_reason = { $kind ->
        [NotFound] o arquivo ou a pasta não existe
        [PermissionDenied] falta permissão
        [StorageFull] o disco está cheio
        [AlreadyExists] já existe
        [IsADirectory] é uma pasta
        [NotADirectory] não é uma pasta
        [ReadOnlyFilesystem] o disco é somente de leitura
        [InvalidData] o conteúdo não é válido, ou não está em UTF-8
        [AddrInUse] o endereço já está em uso
       *[other] o sistema respondeu "{ $english }"
    }
serde_fault = { $kind ->
        [unknown_field] a chave `{ $name }` não existe. As aceitas são: { $known }
        [unknown_variant] o valor `{ $name }` não existe. Os aceitos são: { $known }
        [missing_field] falta a chave `{ $name }`
        [duplicate_key] uma chave aparece duas vezes
        [invalid_type] o valor é de outro tipo. Um texto leva aspas, um número não, e uma lista vai entre colchetes
        [invalid_value] o valor está fora do que é aceito
        [short_or] os dias da semana se escrevem mon, tue, wed, thu, fri, sat e sun, de segunda a domingo
        [input_contains] { serde_date_form }
        [input_is] { serde_date_form }
        [premature_end] { serde_date_form }
        [trailing_input] { serde_date_form }
       *[other] a escrita está errada. Confira as aspas, os colchetes, o sinal de igual e as datas, que são como 2026-07-31
    }
serde_date_form = uma data se escreve como 2026-07-31
serde_fault_in = na chave `{ $key }`, { $fault }
weekday = { $day ->
        [Mon] seg
        [Tue] ter
        [Wed] qua
        [Thu] qui
        [Fri] sex
        [Sat] sáb
       *[Sun] dom
    }
