## Failures

store_failed = A base falhou: { $kind ->
        [DatabaseBusy] ela está em uso
        [DatabaseLocked] ela está em uso
        [DiskFull] o disco está cheio
        [DatabaseCorrupt] o arquivo está danificado
        [NotADatabase] o arquivo não é uma base SQLite
        [CannotOpen] não foi possível abrir o arquivo
        [ReadOnly] o arquivo é somente de leitura
        [PermissionDenied] falta permissão
        [SystemIoFailure] houve um erro ao ler ou gravar no disco
       *[other] o SQLite respondeu "{ $english }"
    }.
store_busy = Há uma carga em andamento. Tente de novo quando ela terminar.
store_disk_full = Libere espaço em disco e tente de novo.
store_check_folder = Confira as permissões e o espaço livre da pasta de dados.
store_restore = Mova a pasta de dados inteira para outro lugar e ponha uma cópia de um backup no lugar dela; ou carregue os seus arquivos em uma pasta nova.
store_other_format = { $path } está no formato { $format }, e este Ponto lê o formato { $latest }.
store_upgrade = Atualize o Ponto.
store_row_damaged = O banco de dados está danificado: na tabela { $table }, o registro do mês { $month } e número { $number } não confere com a soma de verificação.

## The log of queries

store_log_unusable = Não é possível usar o registro de consultas, { $path }. { $cause }
store_log_start_anew = Mova-o para outro lugar, e um novo será iniciado.

## Where a chain of the audit trail breaks

store_entry_missing = falta o registro { $number }
store_entry_edited = o registro { $number } foi alterado ou mudou de lugar
store_totals_damaged = O banco de dados está danificado: os totais do mês { $month } da equipe { $team } não são a soma dos de seus colaboradores.
