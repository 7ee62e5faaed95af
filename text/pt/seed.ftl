## The synthetic company

seed_marker_damaged = { $path } está corrompido.
    .hint = Gere a pasta de novo com `{ $ponto } seed`.
seed_folder_has_real_files = { $folder } tem arquivos que não são da empresa fictícia.
    .hint = Escolha uma pasta vazia para a empresa fictícia.
seed_period_backwards = O período começa em { $from }, depois de terminar, em { $to }.
    .hint = { $front ->
        [page] Informe as duas datas, a mais antiga primeiro.
       *[other] Informe --from e --to, com a data mais antiga primeiro.
    }
seed_period_out_of_range = O período deve ficar entre os anos de 2000 e 2099.
    .hint = { $front ->
        [page] Altere a data inicial ou a final.
       *[other] Altere --from ou --to.
    }
