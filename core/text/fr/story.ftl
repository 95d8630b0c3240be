### Le récit des coups, les refus et les légendes des plateaux.

status = { $score } { $now }
status-turn = À { $side } de jouer.
status-over = Partie terminée : { $outcome }.
outcome-win = { $side } gagne
outcome-draw = match nul
score = Score : { $first } { $first_score }, { $second } { $second_score }.
score-bonus =
    La règle spéciale de cette variante compte { $points ->
        [one] { $points } point
       *[other] { $points } points
    } pour { $side }.
score-none = Ce jeu n'a pas de score : on gagne en bloquant l'adversaire.
end-finish = La règle spéciale de cette variante arrête la partie.
why-legal = { $mv } est permis. Voici ce qui se passerait :
why-other-pit = (C'est à { $side } de jouer : j'ai donc parlé de sa case { $pit }, et non de la case { $typed } de { $other }.)
legal-moves =
    { $count ->
        [one] Seul coup permis
       *[other] Coups permis
    } : { $moves }.
refused-in-list = C'est le coup numéro { $number } de la liste ; aucun n'a été joué.
refusal-game-over = On ne peut plus jouer { $mv } : la partie est terminée.
refusal-forbid =
    La règle spéciale de cette variante refuse { $mv } :
    { $reason }
moves-none = La partie est terminée : il n'y a plus de coup.
history-none = Aucun coup n'a encore été joué.
column-number = Nº
column-side = Camp
column-move = Coup
column-effect = Effet
column-score = Score
gist-again = fait rejouer
gist-outcome = { $drawn ->
        [yes] finit la partie sur un match nul
       *[other] fait gagner { $side }
    }

## Les jeux de semailles

store = réserve
board-side = { $side } (réserve : { $seeds })
legend-playable-pit = [ ] case jouable
legend-last-pit = * dernier coup : { $mv }
legend-both-ways = suivie de « - », elle se sème dans l'autre sens
legend-claimed = { $sign } case conquise par { $side }
legend-closed-pit = × case fermée
store-of = réserve de { $side }
counts-even = un nombre pair
move-swap = échanger
constraint-round = Manche { $round } sur { $rounds }.
constraint-swap = Au lieu de semer, Nord peut prendre le camp de Sud : c'est le coup « échanger ».
sow-lift =
    { $side } { $left ->
        [0] sème { $seeds ->
            [one] la graine
           *[other] les { $seeds } graines
        } de { $pit }
       *[other] laisse { $left ->
            [one] une graine
           *[other] { $left } graines
        } en { $pit } et en sème { $seeds }
    }{ $reversed ->
        [yes] , dans l'autre sens
       *[other] {""}
    } : { $places }.
sow-relay =
    Relais : la case { $next ->
        [yes] suivante, { $pit }, n'est pas vide
       *[other] { $pit } n'était pas vide
    }, { $side } y reprend { n-seeds } : { $places }.
sow-relays-skipped = Suivent { $count } autres relais.
sow-relays-gain = En chemin, la réserve de { $side } gagne { n-seeds }.
sow-drops = { $side } sème { n-seeds } : { $places }.
sow-stores = { $side } met { n-seeds } dans { $own ->
        [yes] sa réserve
       *[other] la réserve de { $other }
    }.
sow-scripted = Une règle spéciale de cette variante change le semis.
sow-withdraw =
    { $side } prend { n-seeds } dans { $own ->
        [yes] sa propre réserve
       *[other] la réserve de { $other }
    }.
sow-toll = La case { $pit } est conquise : ce qui y tombe va dans la réserve de { $side }.
sow-in-passing =
    Au passage, { $pits } { $count ->
        [one] arrive à { $counts } : ses
       *[other] arrivent à { $counts } : leurs
    } graines vont dans la réserve de { $side }.
sow-claim = La case { $pit } contient alors { n-seeds } : { $side } la conquiert et la récolte. Désormais, toute graine qui y tombe est à { $side }.
sow-no-claim =
    La case { $pit } contient { n-seeds }, mais { $side } ne la conquiert pas : { $bar ->
        [second] on ne conquiert qu'une case.
        [last_pit] la dernière case d'une rangée ne se conquiert jamais.
       *[same_letter] { $other } a déjà conquis { $twin }, la case de même lettre.
    }
sow-swap = { $side } échange : les graines de { $other } passent chez { $side }, et celles de { $side } chez { $other }, réserves comprises. Personne ne change de place.
sow-round-over = { $cause } C'est la fin de la manche { $round } sur { $rounds }.
sow-new-round = Les réserves sont à { $south } pour Sud et { $north } pour Nord. Place à la manche { $round }, que { $side } commence.
sow-refill =
    { $side } remplit { $count ->
        [one] une case
       *[other] { $count } cases
    } et { $kept ->
        [0] ne garde rien
       *[other] garde { $kept }
    } en réserve.{ $shut ->
        [0] {""}
        [one] {" "}Faute de graines, { $closed } est fermée pour cette manche.
       *[other] {" "}Faute de graines, { $closed } sont fermées pour cette manche.
    }
sow-skip = Le semis fait le tour et saute { $pit }, sa case de départ.
sow-nda = Avec ses { n-seeds }, la case { $pit } est un nda (un grenier). { $side } en sème d'abord { $lap } : une dans chaque autre case.
sow-nda-rest =
    { $seeds ->
        [one] La suivante va
       *[other] Les { $seeds } suivantes vont
    } seulement dans la rangée adverse : { $places }.
sow-nda-banked = La dernière graine du nda est récoltée : elle va dans la réserve de { $side }.
sow-lone-banked = Une graine seule dans la dernière case ne se sème pas : celle de { $pit } va dans la réserve de { $side }.
sow-capture-count =
    La case { $pit } contient alors { n-seeds } : { $side } { $seeds ->
        [one] la
       *[other] les
    } récolte, car on récolte à { $counts }.
sow-capture-chain =
    { $beyond ->
        [yes] De la même façon
       *[other] En reculant
    }, { $side } récolte aussi { $pits } : { $total } graines en tout.
sow-capture-beyond = La case suivante, { $gap }, est vide : { $side } récolte celle d'après, { $pit } ({ n-seeds }).
sow-capture-facing = La dernière graine est seule en { $pit } : { $side } récolte la case d'en face, { $facing } ({ n-seeds }), et laisse sa graine en place.
sow-capture-opposite = La dernière graine est seule en { $pit }, en face de { $facing } ({ n-seeds }) : { $side } récolte les deux cases, soit { $total } graines.
sow-capture-alone = La dernière graine est seule en { $pit } : { $side } la récolte, même si la case d'en face est vide.
sow-capture-hook =
    Par la règle spéciale de cette variante, { $side } récolte { $pits } : { $total ->
        [one] { $total } graine
       *[other] { $total } graines
    } en tout.
sow-miss =
    Pas de récolte : { $miss ->
        [own_row] la dernière graine reste dans la rangée de { $side }.
        [opposing_row] la dernière graine tombe chez { $other }.
        [count] la case { $pit } contient { n-seeds }, et on récolte à { $counts }.
        [not_alone] la case { $pit } n'était pas vide.
        [empty_opposite] la case { $facing }, en face de { $pit }, est vide.
        [no_lap] ce coup n'a rien semé chez { $other }.
        [no_gap] la case suivante, { $gap }, n'est pas vide.
        [empty_beyond] après { $gap }, la case { $beyond } est vide elle aussi.
        [own_beyond] après { $gap }, la case { $beyond } est à { $side }.
       *[hook] la règle spéciale de cette variante ne prend rien.
    }
sow-void =
    { $side } devrait récolter { $pits } ({ n-seeds }), mais { $guard ->
        [protected_pit] la case protégée ne se récolte jamais seule
        [protect_full_row] on ne récolte jamais toutes les cases de la rangée d'un coup
       *[grand_slam] ce serait un grand chelem : il ne resterait rien à { $other }
    }. La récolte est annulée.
sow-again =
    { $cause ->
        [extra_turn] La dernière graine tombe dans sa réserve
        [extra_turn_on_capture] Une récolte donne un coup de plus
        [grand_slam] Après un grand chelem, il ne reste rien à { $other }
       *[again] La règle spéciale de cette variante donne un coup de plus
    } : { $side } rejoue.
sow-not-again = Par la règle spéciale de cette variante, { $side } ne rejoue pas.
sow-pass = La rangée de { $side } est vide : { $side } passe son tour.
sow-leftovers =
    { $side } ramasse { $seeds ->
        [one] la graine
       *[other] les { $seeds } graines
    } de { $own ->
        [yes] sa rangée
       *[other] la rangée de { $row }
    }.
sow-uncounted =
    { $seeds ->
        [one] La graine restée en jeu ne compte
       *[other] Les { $seeds } graines restées en jeu ne comptent
    } pour personne.
slow-lift =
    { $side } prend { $left ->
        [0] { $seeds ->
            [one] la graine
           *[other] les { $seeds } graines
        } de { $pit }
       *[other] { n-seeds } en { $pit }, et en laisse { $left }
    }.
slow-relay =
    Relais : { $next ->
        [yes] la case suivante, { $pit }, n'est pas vide
       *[other] { $pit } n'était pas vide
    }, { $side } y reprend { n-seeds }.
slow-in-passing = La case { $pit } arrive à { n-seeds } : elle est aussitôt vidée dans la réserve de { $side }.
slow-nda =
    C'est un nda : après un tour complet, il reste { $rest ->
        [one] { $rest } graine, qui ira dans la réserve
       *[other] { $rest } graines{ $banks ->
            [yes] . La dernière ira dans la réserve, et le reste dans la rangée adverse
           *[other] , pour la seule rangée adverse
        }
    }.
slow-drop = Une graine en { $pit }.
slow-store = Une graine dans la réserve de { $side }.
slow-hand =
    { $sentence } { $hand ->
        [0] La main est vide.
       *[other] Il en reste { $hand } en main.
    }
slow-capture =
    { $side } récolte { $seeds ->
        [one] la graine
       *[other] les { $seeds } graines
    } de { $pit }.
gist-nda = sème un nda
gist-relays = fait { $relays } relais
gist-lands = finit en { $pit }
gist-lands-in-store = finit dans la réserve{ $own ->
        [yes] {""}
       *[other] {" "}adverse
    }
gist-yields = donne { n-seeds } à { $other }
gist-claims = conquiert { $pit }
gist-steals = prend { n-seeds } dans la réserve de { $other }
gist-swap = échange les deux camps
gist-round = termine la manche
gist-nothing = ne sème rien
gist-captures = récolte { n-seeds }
gist-void = voit sa récolte annulée
end-target = La réserve de { $side } contient { n-seeds } : le but, { $target }, est atteint.
end-no-extra-turn = Ce coup faisait rejouer, mais la partie s'arrête aussitôt.
end-empty-row-loses =
    { $side } doit jouer et sa rangée est vide : { $misere ->
        [yes] à qui perd gagne, { $side } l'emporte
       *[other] { $side } perd
    }, quel que soit le score.
end-misere = On joue à qui perd gagne : c'est donc la plus petite réserve qui l'emporte.
end-last-round = C'était la dernière des { $rounds } manches.
end-cannot-refill = Il faut { n-seeds } pour remplir une case, et { $side } n'en a pas assez : il n'y a pas d'autre manche.
end-finish-round = La règle spéciale de cette variante fait faire le compte.
end-empty-row =
    { $both ->
        [yes] Les deux rangées sont vides
       *[other] La rangée de { $side } est vide
    } : on fait le compte.
end-empty-row-read = Une rangée était vide : on a fait le compte.
end-tally-below = Il reste moins de { $least } graines en jeu : on fait le compte.
end-repetition-count = La même position s'est présentée { $times } fois : on fait le compte.
end-no-move =
    { $side } { $starving ->
        [yes] n'a aucun coup permis pour nourrir { $other }
       *[other] n'a plus aucun coup permis
    } : on fait le compte.
end-draw-above = Les deux réserves dépassent { $limit } : c'est un match nul.
refusal-wrong-side = { $pit } est une case de { $other }, et c'est à { $side } de jouer.
refusal-empty-pit = La case { $pit } est vide : il n'y a rien à semer.
refusal-does-not-feed = { $other } n'a plus de graines : il faut le nourrir. { $pit } contient { n-seeds }, et il en faudrait { $needed } pour atteindre sa rangée.
refusal-sows-none-there = { $other } n'a plus de graines : il faut le nourrir. Or { $mv } ne lui en apporte aucune.
refusal-closed-pit = La case { $pit } est fermée pour cette manche : { $side } n'a pas eu assez de graines pour la remplir.
refusal-claimed-pit = La case { $pit } a été conquise par { $other } : elle reste vide, et ne se joue plus.
refusal-endless = Avec { $mv }, les relais n'en finiraient pas : le semis durerait encore après { $handfuls } poignées. Un tel coup est interdit.
refusal-single =
    La case { $pit } ne contient qu'une graine. { $rule ->
        [never] Une graine seule ne se joue jamais.
       *[other] Une graine seule ne se joue que s'il n'y a aucun autre coup.
    }
refusal-pie =
    Seul Nord peut échanger, à la place de son tout premier coup{ $is_early ->
        [yes] , une fois que Sud a joué.
       *[other] {" "}: il est trop tard.
    }
refusals-closed-pit = Les cases { $moves } sont fermées pour cette manche.
refusals-single = { $moves } ne sèmeraient qu'une graine seule, ce qui n'est pas permis ici.
refusal-lone-seed = { $pit } est la dernière case et ne contient qu'une graine : cette graine seule ne se joue jamais.
refusal-grand-slam =
    { $pit } récolterait toutes les graines de { $other } : c'est un grand chelem. { $rule ->
        [last_resort] Il n'est permis que s'il n'y a aucun autre coup.
       *[other] Il est interdit.
    }
refusal-last-pit-min =
    { $pit } est la dernière case : elle contient { n-seeds }, et il en faut { $needed } pour la jouer. { $capture ->
        [yes] Ce coup ne récolte rien, et une
       *[other] Une
    } autre case peut être jouée.
refusal-not-fullest = { $other } n'a plus de graines : il faut le nourrir avec la case la plus pleine. { $pit } contient { n-seeds }, et une autre en contient { $best }.
refusal-not-most = { $other } n'a plus de graines : il faut lui en donner le plus possible. { $pit } lui en donne { $fed }, et un autre coup au moins { $best }.
refusals-wrong-side = { $moves } sont des cases de { $other }, et ce n'est pas son tour.
refusals-empty-pit = Les cases { $moves } sont vides : il n'y a rien à semer.
refusals-does-not-feed = { $other } n'a plus de graines : il faut le nourrir. { $moves } n'ont pas assez de graines pour atteindre sa rangée.
refusals-grand-slam = { $moves } récolteraient toutes les graines de { $other } : c'est un grand chelem, et il n'est pas permis ici.
refusals-not-fullest = { $other } doit être nourri avec la case la plus pleine, qui contient { $best } graines. { $moves } en ont moins.
refusals-not-most = { $other } doit recevoir le plus de graines possible : un coup lui en donne au moins { $best }. { $moves } lui en donnent moins.

## Kulami

legend-marbles = R rouge, N noire
legend-last-marble = [ ] dernier coup : { $hole }
legend-marble-before = ( ) coup d'avant : { $hole }
legend-playable-hole = o trou jouable
legend-closed = × pièce fermée
kulami-marbles-left = Billes à poser : Rouge { $red }, Noir { $black }.
kulami-place =
    { $side } pose une bille en { $hole }, sur une pièce de { $holes ->
        [one] { $holes } trou
       *[other] { $holes } trous
    }. { $effect ->
        [takes] { $side } y prend la majorité.
        [keeps] { $side } y avait déjà la majorité.
        [ties] Égalité : { $other } y perd la majorité.
       *[trails] { $other } y garde la majorité.
    }
gist-tile = { $effect ->
        [takes] prend
        [keeps] renforce
        [ties] met à égalité
       *[trails] laisse à l'adversaire
    } une pièce de { $holes ->
        [one] { $holes } trou
       *[other] { $holes } trous
    }
kulami-bonus =
    Le bonus { $chains ->
        [yes] de chaînes
       *[other] de zone
    } { $points ->
        [0] ne rapporte plus rien à personne
       *[other] vaut maintenant { $points ->
            [one] { $points } point
           *[other] { $points } points
        } pour { $side }
    }.
end-marbles = { $side } a posé ses { $marbles } billes : on fait le compte.
end-blocked = { $side } n'a plus aucun trou permis dans la ligne ni dans la colonne de la dernière bille : on fait le compte.
refusal-no-hole = Il n'y a pas de trou en { $mv }.
refusal-hole-taken = Le trou { $mv } contient déjà une bille de { $side }.
refusal-out-of-line = La dernière bille est en { $last } : il faut jouer dans la colonne { $column } ou dans la ligne { $row }, et { $mv } n'y est pas.
refusal-closed-tile =
    { $mv } est sur la même pièce que { $by }, { $is_last ->
        [yes] le dernier coup
       *[other] l'avant-dernier coup
    } : cette pièce est fermée pour ce tour.
refusals-hole-taken = Les trous { $moves } contiennent déjà une bille.
refusals-out-of-line = La dernière bille est en { $last } : { $moves } ne sont ni dans sa ligne ni dans sa colonne.
refusals-closed-tile = { $moves } sont sur la même pièce que { $by } : cette pièce est fermée pour ce tour.
column-tile = Pièce
column-holes = Trous
column-marbles = Billes R–N
sheet-total = Total
sheet-held = { $count ->
        [0] { $side } n'a aucune pièce.
        [one] { $side } a une pièce, qui vaut { $total }.
       *[other] { $side } a { $count } pièces : { $sum } = { $total }.
    }
sheet-area = Plus grand groupe de billes voisines : Rouge { $red }, Noir { $black }.
sheet-chains = Chaînes de { $length } billes ou plus :
sheet-chains-of =
    { $side } : { $total ->
        [0] aucune
       *[other] { $chains }, soit { $total }
    }.
sheet-bonus =
    { $side } marque la différence : { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
sheet-no-bonus = Égalité : personne ne marque ce bonus.

## Samouraï

terrain = { $terrain ->
        [soleil] Soleil
        [dragon] Dragon
        [ibis] Ibis
        [sabre] Sabre
        [shiro] Shiro
        [anzen] Anzen
       *[mekura] Mekura
    }
legend-terrain = { $sign } { $terrain }
legend-samurai = [R] Rouge, [N] Noir
legend-last-samurai = * dernier coup : { $mv }
legend-reachable = + arrivée permise
legend-stand-in = (plateau de remplacement)
constraint-opening =
    Premier coup : { $most ->
        [1] 1 case
       *[other] de 1 à { $most } cases
    }, direction libre.
constraint-free =
    Distance : { $distances }. Direction libre.{ $replay ->
        [yes] {" "}Après Anzen, on peut aussi dire `passe`.
       *[other] {""}
    }
constraint-symbol = Distance : { $distances }. Première case : { $terrain }.
constraint-anzen =
    { $side } s'est déjà arrêté { $stops ->
        [1] une
       *[other] { $stops }
    } fois sur Anzen.
samourai-call =
    « { $distance } { $mekura ->
        [yes] HO BO
       *[other] en { $terrain }
    } »
samourai-go = { $side } va de { $from } à { $to } et annonce { $call }.
samourai-anzen = Un arrêt sur Anzen donne un coup de plus : { $side } peut rejouer.
samourai-pass = { $side } choisit de ne pas rejouer.
gist-pass = renonce à rejouer
gist-call = s'annonce { $call }
move-pass = passe
stuck = { $side } devrait avancer de { $distances } cases, mais aucun de ses samouraïs ne le peut.
samourai-stuck =
    Ce samouraï ne peut pas bouger :
    { $why }
stuck-no-symbol = • { $square } n'a aucune case { $terrain } à côté de lui.
stuck-no-room =
    • { $square } rencontre le bord avant { $least ->
        [one] { $least } case
       *[other] { $least } cases
    }, dans chaque direction permise.
stuck-obstacles = • { $square } est arrêté par { $obstacles }.
obstacle-samurai = le samouraï en { $square }
obstacle-shiro = un Shiro adverse
obstacle-anzen = Anzen, où il n'a plus le droit de s'arrêter
end-iki-zumari = C'est l'asphyxie, iki zumari : { $side } perd.
end-shiro-guard =
    Mais { $side } a { $home ->
        [one] { $home } samouraï
       *[other] { $home } samouraïs
    } sur ses Shiro et ne peut pas être asphyxié : c'est un match nul.
end-repetition-draw = La même position s'est présentée { $times } fois : c'est un match nul.
refusal-no-replay = On ne peut passer que juste après un arrêt sur Anzen.
refusal-no-samurai = { $side } n'a pas de samouraï en { $from }. Les siens sont en { $squares }.
refusal-not-straight = De { $from } à { $to }, ce n'est pas un trajet en ligne droite : il faut suivre une ligne, une colonne ou une diagonale.
refusal-opening-max = { $mv } franchit { $distance } cases, et le premier coup de la partie en franchit { $most } au plus.
refusal-distance =
    { $mv } franchit { $distance ->
        [one] { $distance } case
       *[other] { $distance } cases
    }. Le dernier coup en a franchi { $last } : il en faut { $distances }.
refusal-first-square = Le dernier coup s'est arrêté en { $wanted } : la première case doit être { $wanted }. Or { $mv } commence par { $first }, une case { $found }.
refusal-samurai-in-the-way = { $at_end ->
        [yes] Il y a déjà un samouraï en { $square }, et une case n'en porte qu'un.
       *[other] { $mv } passerait par-dessus le samouraï en { $square }, et on ne saute pas.
    }
refusal-enemy-shiro = { $to } est un Shiro de { $other } : on ne s'arrête pas sur un Shiro adverse.
refusal-anzen-uses = { $uses ->
        [0] Dans cette variante, on ne s'arrête pas sur Anzen.
       *[other] { $side } s'est déjà arrêté sur Anzen, et on n'y a droit { $uses ->
            [1] qu'une
           *[other] que { $uses }
        } fois par partie.
    }
refusal-shiro-guard =
    Après { $mv }, { $other } ne pourrait plus bouger. Or { $other } a { $home ->
        [one] { $home } samouraï
       *[other] { $home } samouraïs
    } sur ses Shiro : on n'a pas le droit de l'asphyxier tant qu'un autre coup existe.
