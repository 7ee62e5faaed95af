# The SQLite store, and the log of queries beside it.

## Failures

store_failed = The SQLite store failed: { $english }.
store_busy = A load is running. Try again when it has ended.
store_disk_full = Free some disk space and try again.
store_check_folder = Check the data folder's permissions and free space.
# Never the file alone: SQLite would replay the old store's log onto it.
store_restore = Move the whole data folder away, and put a copy of a backup in its place; or load your files into a new one.
store_other_format = { $path } has format { $format }, and this Ponto reads format { $latest }.
store_upgrade = Upgrade Ponto.
store_row_damaged = The store is damaged: in its table { $table }, the record of month { $month } and number { $number } fails its checksum.

## The log of queries

store_log_unusable = The log of queries, { $path }, cannot be used. { $cause }
store_log_start_anew = Move it away to start a new one.

## Where a chain of the audit trail breaks

store_entry_missing = entry { $number } is missing
store_entry_edited = entry { $number } was edited or moved
store_totals_damaged = The store is damaged: the totals of month { $month } for the team { $team } are not the sums of its people's.
