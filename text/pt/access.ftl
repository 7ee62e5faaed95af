## Refusals

access_unknown_caller = Não foi possível identificar você como um colaborador desta empresa.
    .hint = { $front ->
        [page] Peça um novo token ao RH.
       *[other] Inicie o Ponto de novo com --as e uma matrícula.
    }
access_nothing_matches = Nada do que você pode ver corresponde a { $what }.
access_own_request = Ninguém decide a própria solicitação.
    .hint = Peça a um gestor acima de você, ou ao RH.
access_no_analytics = O seu perfil não pode fazer consultas analíticas.
    .hint = Consulte as marcações de um colaborador, ou peça ao RH.
access_only_hr = Só o RH e o operador local podem fazer isso.
    .hint = Peça ao RH.

## The [roles] settings

access_name_gives_no_role = { $front ->
        [page] { $entry } não é a matrícula nem o e-mail de ninguém, e um nome não concede perfil.
       *[other] Em [roles], no ponto.toml, { $entry } não é a matrícula nem o e-mail de ninguém, e um nome não concede perfil.
    }
access_write_their_id = Escreva a matrícula, { $id }, ou o e-mail dessa pessoa.
access_write_an_id = Escreva a matrícula ou o e-mail da pessoa, exatamente como está no arquivo de colaboradores.
