## The synthetic company

seed_marker_damaged = { $path } is damaged: { $english }.
    .hint = Write the folder again with `{ $ponto } seed`.
seed_folder_has_real_files = { $folder } holds files that are not synthetic.
    .hint = Choose an empty folder for the synthetic company.
seed_period_backwards = The period starts on { $from }, after its end on { $to }.
    .hint = { $front ->
        [page] Give both dates, the earlier one first.
       *[other] Give both --from and --to, the earlier date first.
    }
seed_period_out_of_range = The period must lie in the years 2000 to 2099.
    .hint = { $front ->
        [page] Change the first or the last date.
       *[other] Change --from or --to.
    }
