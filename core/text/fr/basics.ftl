### Les mots dont tous les autres messages se servent.

verbatim = { $text }
list-and = { $most } et { $last }
list-or = { $most } ou { $last }
problem-at = { $file }, ligne { $line } : { $cause }
did-you-mean = Voulais-tu écrire `{ $word }` ?
problem-error = Erreur : { $cause }
problem-warning = Attention : { $cause }
side = { $side ->
        [south] Sud
        [north] Nord
        [red] Rouge
       *[black] Noir
    }
side-initial = { $side ->
        [red] R
       *[black] N
    }
n-seeds = { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }

## Les limites

stop-time = Le temps accordé ({ $seconds } s) est écoulé.
    .remedy = L'option `--timeout` donne plus de temps.
stop-memory = La mémoire accordée ({ $mebibytes } Mio) est pleine.
    .remedy = L'option `--memory` donne plus de place.
stop-interrupted = Calcul interrompu.
list-then = { $most } ; puis { $last }
decimal = { $units },{ $tenth }
percent = { $value } %
percent-error = { $value } % ± { $error }
