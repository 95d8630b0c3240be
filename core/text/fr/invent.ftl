## Les règles « Quand…, alors… »

if-then = Quand { $condition }, alors { $effect }.
if-then-condition = { $kind ->
        [makes] ma dernière graine fait { $number } dans une case
        [empty_pit] ma dernière graine tombe dans une case vide
        [pit] ma dernière graine tombe dans la case { $pit }
        [own_pit] ma dernière graine tombe chez moi en { $pit } ou { $twin }
        [opposing_pit] ma dernière graine tombe chez l'adversaire en { $pit } ou { $twin }
        [store] ma dernière graine tombe dans ma réserve
       *[captures] mon coup récolte au moins { $number ->
            [one] une graine
           *[other] { $number } graines
        }
    }
if-then-kind = { $kind ->
        [makes] ma dernière graine fait un certain nombre
        [empty_pit] elle tombe dans une case vide
        [pit] elle tombe dans une case précise
        [own_pit] elle tombe dans une de mes cases
        [opposing_pit] elle tombe dans une case adverse
        [store] elle tombe dans ma réserve
       *[captures] mon coup récolte assez de graines
    }
if-then-effect = { $effect ->
        [again] je rejoue
        [capture] je récolte { $here ->
            [yes] cette case
           *[other] aussi la case en face de celle que j'ai jouée
        }
        [bank] je mets dans ma réserve une graine de ma case la plus pleine
        [steal] je vole une graine dans la réserve de l'adversaire
       *[forbid] ce coup est interdit, sauf si je n'en ai pas d'autre
    }
if-then-dead = Dans ce jeu, { $reason }. Cette règle ne peut donc jamais servir : « { $rule } »
if-then-obstacle = { $key ->
        [pits] les rangées sont trop courtes
        [sow_own_store] aucune graine ne tombe dans la réserve
        [capture] aucun coup ne prend de graines
        [relay] on continue de semer tant que la dernière graine n'est pas seule dans sa case
       *[seeds] il n'y a pas assez de graines
    }
if-then-told = C'est la règle : « { $rule } »
card-unchecked = { $rule } (L'ordinateur ne vérifie pas cette règle : c'est à vous d'y penser.)
card-head-start =
    { $side } commence avec { $seeds ->
        [one] une graine
       *[other] { $seeds } graines
    } { $misere ->
        [yes] de handicap
       *[other] d'avance
    } dans sa réserve.
card-own-start = La partie commence sur un plateau réglé à la main.

## Inventer un jeu

invent-after = Mon jeu, d'après « { $game } »
invent-concession = Pour cela, une autre règle change. { $sentence }
invent-impossible = Ce n'est pas possible avec les autres règles de ton jeu.
invent-rule-would-die = Avec ce changement, { $reason }. Une de tes règles ne servirait donc plus : « { $rule } » Change-la d'abord.
invent-start-dropped = Le départ réglé à la main ne va plus avec ce plateau : il est enlevé.
invent-start-over = Sur ce plateau, la partie serait déjà finie.
invent-only-sowing = Les règles « Quand…, alors… » sont pour les jeux de graines.
invent-hook-by-hand = Ce jeu a déjà une règle spéciale écrite à la main. On ne peut pas lui ajouter de règle « Quand…, alors… ».
invent-rule-twice = Ton jeu a déjà cette règle.
invent-too-many-rules = { $most } règles, c'est déjà beaucoup à retenir ! Enlèves-en une d'abord.
page-invent-title = Inventer un jeu
page-invent-which = De quel jeu veux-tu partir ?
page-invent-parts = Les parties de ton jeu
page-invent-rules = Règles
page-invent-if-then = Quand…
page-invent-start = Départ
page-invent-verdict = Verdict
page-invent-finish = Garder
page-invent-try = Touche le plateau pour essayer ton jeu.
page-invent-restart = Recommencer la partie
page-invent-undo-move = Reprendre le coup
page-invent-how-rules = Touche une règle pour la changer.
page-invent-changed = changée
page-invent-more-rules = D'autres règles
page-invent-add-rule = Inventer une règle
page-invent-when = Quand
page-invent-then = alors
page-invent-which-one = Choisis
page-invent-keep-rule = Garder cette règle
page-invent-change-rule = Changer cette règle
page-invent-remove-rule = Enlever cette règle
page-invent-code = Voir le code
page-invent-own-words = Une règle avec vos mots à vous
page-invent-own-words-note = Elle sera sur la carte des règles, mais l'ordinateur ne la vérifiera pas.
page-invent-usual-start = La partie commence comme d'habitude.
page-invent-set-start = Régler le départ à la main
page-invent-drop-start = Revenir au départ habituel
page-invent-how-verdict = L'ordinateur va jouer à ton jeu, des deux côtés. Il te dira si les parties finissent, combien elles durent, et si c'est équitable.
page-invent-judge-more = Jouer plus de parties
page-invent-judge = Tester mon jeu
page-invent-remedies = Les remèdes que j'ai essayés
page-invent-adopt = Prendre ce remède
page-invent-no-help = Ce remède ne suffit pas.
page-invent-name = Le nom de ton jeu
page-invent-print = Imprimer ses règles
page-invent-sheet = Imprimer une fiche

## Le verdict

verdict-glance = Premier coup d'œil
verdict-good = Ton jeu tient debout !
verdict-doubtful = Difficile à dire
verdict-slightly-unfair = Presque équitable
verdict-unfair = Ton jeu n'est pas équitable
verdict-endless = Ton jeu ne finit pas
verdict-ends = { $unfinished ->
        [0] Toutes mes parties d'essai sont allées jusqu'au bout.
        [1] Sur mes { $games } parties d'essai, une n'en finissait plus.
       *[other] Sur mes { $games } parties d'essai, { $unfinished } n'en finissaient plus.
    }
verdict-head-start =
    { $side } reçoit { $seeds ->
        [one] une graine
       *[other] { $seeds } graines
    } d'avance dans sa réserve.
verdict-head-start-misere =
    Pour aider { $side }, on met { $seeds ->
        [one] une graine
       *[other] { $seeds } graines
    } dans la réserve de { $other } avant de commencer.
verdict-unchecked = J'ai joué sans les règles écrites avec vos mots.
