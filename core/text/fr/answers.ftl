### Les réponses du moteur : analyse, solution, statistiques, comparaison, relecture.

level = { $level ->
        [random] hasard
        [beginner] débutant
        [club] club
       *[expert] expert
    }
proved-margin = { $side } gagne de { $margin }
value-proved = { $result } (prouvé)
value-level = à peu près égal
value-estimate = environ { $lead } d'avance pour { $side }
value-own-estimate = environ { $ahead ->
        [yes] +
       *[other] -
    }{ $lead }
value-own-proved =
    { $result ->
        [win] gagne
        [loss] perd
       *[draw] match nul
    }{ $margin ->
        [0] {""}
       *[other] {" "}de { $margin }
    } (prouvé)
line-move = { $side } joue { $mv }, qui { $effect }
column-value = Valeur
column-value-for = Pour { $side }
column-line = Suite prévue
column-perfect = Avec un jeu parfait
column-length = Coups
column-sequences = Suites possibles
column-rule = Règle
analysis-more =
    Il y a { $count ->
        [one] { $count } autre coup, moins bon
       *[other] { $count } autres coups, moins bons
    }.
analysis-choice = Le niveau { $level } joue { $mv }.

## Les conseils

hint = Essaie { $mv } : ce coup { $effect }.
hint-only-move = C'est ton seul coup permis.
hint-prepares =
    { $count ->
        [0] Juste après
       *[other] Si la partie continue par { $between }
    }, tu pourras { $seeds ->
        [0] finir dans ta réserve avec { $mv }, et rejouer
       *[other] récolter { n-seeds } avec { $mv }
    }.
hint-protects =
    Après ce coup, { $other } { $seeds ->
        [0] ne peut rien récolter tout de suite
       *[other] ne peut pas récolter plus de { n-seeds } d'un coup
    }.
hint-avoids = Méfie-toi de { $mv } : { $other } répondrait { $reply }, qui { $effect }.
hint-replies =
    { $other } aura alors { $count ->
        [one] une seule réponse possible
       *[other] { $count } réponses possibles
    }.
hint-wins = Avec ce coup, tu peux gagner à coup sûr.
hint-draws = Avec ce coup, tu peux obtenir au moins le match nul.
hint-lost = Si { $other } ne se trompe pas, la partie est perdue. Ce coup semble résister le mieux.

## La solution

solve-result =
    { $exact ->
        [yes] Avec un jeu parfait des deux côtés
       *[other] Le calcul n'est pas fini. Ce qui est prouvé
    } : { $result }.
solve-between = un résultat entre « { $least } » et « { $most } »
solve-unknown = rien pour l'instant
solve-margin-unknown = { $result }, d'un écart encore inconnu
solve-line = Une partie parfaite : { $moves }

## Les statistiques

stats-players = { $same ->
        [random] deux joueurs au hasard
        [beginner] deux débutants
        [club] deux bons joueurs
        [expert] deux experts
       *[no] { $first } contre { $second }
    }
stats-games = Parties jouées
stats-wins = { $side } gagne
stats-draws = Match nul
stats-unfinished = Pas finies après 10000 coups
stats-mean = Coups par partie, en moyenne
stats-ending =
    Fin : { $end ->
        [target] score atteint
        [empty_row] rangée vide
        [tally_below] trop peu de graines
        [repetition] répétition
        [no_move] plus de coup permis
        [marbles] billes toutes posées
        [blocked] joueur bloqué
        [iki_zumari] iki zumari
        [shiro_guard] protégé par ses Shiro
        [finish] règle spéciale
       *[other] déjà finie
    }
stats-rule =
    Avec { $rule ->
        [capture] une récolte
        [extra_turn] un coup rejoué
        [relay] un relais
        [nda] un nda
        [skip_origin] une case de départ sautée
        [protected_pit] une case protégée sauvée
        [protect_full_row] une rangée entière sauvée
        [grand_slam] la règle du grand chelem
        [feeding] un joueur à nourrir
        [last_pit_min] une dernière case refusée
        [lone_seed] une graine seule
        [pass] un tour passé
        [blocked_tiles] une pièce fermée qui gêne
        [bonus] un bonus décisif
        [anzen] un arrêt sur Anzen
        [shiro_guard] la protection des Shiro
        [capture_hook] la récolte spéciale
        [forbid_hook] l'interdiction spéciale
        [again_hook] le coup rejoué spécial
        [finish_hook] la fin spéciale
        [sow_hook] le semis spécial
        [capture_in_passing] une récolte au passage
        [claim] une case conquise
        [singles] une case d'une graine refusée
        [endless] un relais sans fin refusé
        [swap] un échange des camps
        [new_round] une deuxième manche
       *[other] { $rule }
    }
stats-legend = ± : avec d'autres parties, le résultat pourrait bouger de cela, en plus ou en moins. « Avec… » : les parties où cela arrive.
stats-more-than = plus de { $mean }
stats-so-far =
    Parties finies avant l'arrêt : { $games }. Gagnées par { $first } : { $first_wins } ; par { $second } : { $second_wins } ; sans gagnant : { $others }.
stats-duellist = le joueur { $number }
stats-lengths = Longueur des parties, en coups ({ $players }) :
verdict-solved =
    Si personne ne se trompe, { $even ->
        [yes] c'est un match nul : le jeu est équitable
       *[other] { $result } : ce camp a donc l'avantage
    }, et c'est prouvé.
verdict =
    { $levels ->
        [none] Sans aucune partie jouée
        [unequal] Entre niveaux différents ({ $players })
        [own] Entre ces joueurs ({ $players }), dont la force compte autant que les règles
        [random] En jouant au hasard, ce qui peut cacher un avantage
       *[other] Dans ces parties ({ $players })
    }, { $verdict ->
        [balanced] le jeu paraît équitable : chaque camp marque environ la moitié des points
        [slight_advantage] { $side } a un { $is_small ->
            [yes] avantage petit mais réel
           *[other] léger avantage
        } : { $points } % des points
        [clear_advantage] { $side } a un net avantage : { $points } % des points
        [drawish] la plupart des parties sont nulles
        [endless] ce jeu ne finit presque jamais : la plupart des parties dépassent { $long } coups
       *[other] il y a trop peu de résultats pour dire si un camp a l'avantage
    }.
verdict-both = { $first } { $second }

## Le même verdict, pour un enfant

plain-solved =
    Si personne ne se trompe, { $even ->
        [yes] c'est un match nul : ce jeu est équitable
       *[other] c'est toujours { $side } qui gagne : ce jeu n'est pas équitable
    }, et c'est prouvé.
plain-verdict = { $verdict ->
        [endless] Ce jeu ne finit presque jamais : les parties durent beaucoup trop longtemps.
        [balanced] Ce jeu a l'air équitable : les deux camps gagnent à peu près aussi souvent.
        [slight_advantage] { $side } gagne un peu plus souvent que { $other } : { $wins } parties contre { $losses }, quand l'ordinateur joue des deux côtés.
        [clear_advantage] { $side } gagne bien plus souvent que { $other } : { $wins } parties contre { $losses }, quand l'ordinateur joue des deux côtés.
        [drawish] Dans ce jeu, la plupart des parties finissent par un match nul.
       *[other] Je ne peux pas dire si ce jeu est équitable : il faudrait jouer plus de parties.
    }
plain-length = { $moves ->
        [0] La partie est finie avant le premier coup.
        [1] Une partie dure souvent un seul coup.
       *[other] Une partie dure environ { $moves } coups.
    }

## La comparaison

compare-name =
    { $name }{ $changed ->
        [yes] {" "}modifié
       *[other] {""}
    }
compare-numbered = { $name } ({ $number })
compare-same-rules = Ces deux variantes ont les mêmes règles.
compare-no-hook = Pas de règle spéciale.
compare-aspect = { $aspect ->
        [result] le résultat
        [position] la position
        [score] le score
       *[moves] les coups permis
    }
compare-witness =
    { $count ->
        [0] Les deux jeux diffèrent dès le départ, par { $aspects }.
       *[other] Les deux jeux se séparent après { $count ->
            [one] { $count } coup
           *[other] { $count } coups
        } : { $moves }
        Ce qui diffère alors : { $aspects }. { $shortest ->
            [yes] Aucune partie plus courte ne les sépare.
           *[other] Cette partie a été trouvée au hasard, puis raccourcie : ce n'est peut-être pas la plus courte.
        }
    }
compare-no-witness = { $identical ->
        [yes] Les deux jeux se jouent exactement de la même façon.
       *[other] Aucune différence trouvée, ni dans toutes les parties de { $length ->
            [one] { $length } coup
           *[other] { $length } coups
        } ou moins, ni dans { $games ->
            [one] { $games } partie
           *[other] { $games } parties
        } au hasard. Il peut y en avoir une plus rare.
    }
compare-column =
    { $name }
    ({ $players })
compare-row = « { $row } »
compare-real = { $count ->
        [0] Tous les écarts de ce tableau peuvent venir du hasard.
       *[other] Le hasard n'explique pas l'écart pour { $measures }. Les autres écarts peuvent venir de lui.
    }
compare-skipped = La comparaison n'est pas finie :
compare-skipped-witness = la recherche d'une partie qui sépare les deux jeux a été interrompue.
compare-skipped-all = { $name } : aucune partie n'a été jouée.
compare-skipped-after =
    { $name } : le travail s'est arrêté après { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } ({ $players }){ $is_cut ->
        [yes] , moins que prévu
       *[other] , et la suite n'a pas été calculée
    }.
compare-verdict = { $name } : { $verdict }

## La relecture d'une partie

review-heading = Coup { $number } : { $side } a joué { $mv }
review-played = Avec ce coup : { $line }. Bilan : { $value }.
review-better =
    { $proved ->
        [yes] Il y avait mieux
       *[other] Un autre coup semble meilleur
    } : { $line }. Bilan : { $value }.
review-certainty = { $proved ->
        [yes] Ce verdict est prouvé.
       *[other] Ce verdict est une estimation.
    }
review-goto = À l'invite, `aller { $moves }` ramène à cette position.
review-summary =
    { $moves ->
        [one] { $moves } coup relu
       *[other] { $moves } coups relus
    } : { $points ->
        [0] aucun tournant
       *[other] { $points ->
            [one] { $points } tournant
           *[other] { $capped ->
                [yes] les { $points } principaux tournants
               *[other] { $points } tournants
            }
        }
    }.

## Depuis un script

script-option = L'option `{ $name }` ne peut pas valoir `{ $value }`.
    .remedy = Les options sont { $known } : `games` est un nombre de parties, `players` une liste de deux joueurs, `opening` un nombre de coups au hasard, `solve` vaut `true` ou `false`.
