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
       *[other] a escrita está errada. Confira as aspas, os colchetes e o sinal de igual
    }
serde_fault_in = { $fault }, em `{ $key }`
weekday = { $day ->
        [Mon] seg
        [Tue] ter
        [Wed] qua
        [Thu] qui
        [Fri] sex
        [Sat] sáb
       *[Sun] dom
    }
