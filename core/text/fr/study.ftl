### Étudier un jeu ou une règle : balayages, ligues, joueurs écrits en Rhai, graphiques et tableurs.

## Les joueurs écrits en Rhai

player-or-file = Ton propre joueur est un fichier Rhai qui définit `fn choose(g)`.
player-no-choose = { $file } n'est pas un joueur : il n'a pas de fonction `choose` à un seul argument.
    .remedy = Écris-en une qui donne un coup, comme `fn choose(g) {"{"} g.moves[0] {"}"}`.
player-no-move = Le joueur a donné `{ $value }`, qui n'est pas un coup.
    .remedy = Sa fonction doit finir par l'un des coups de `g.moves`.
player-illegal = Le coup { $mv } n'est pas permis.
player-fault =
    C'est arrivé au joueur `{ $name }`, dans cette position :
    { $position }
vs-own = Ton joueur { $name } joue { $side }.
analysis-own-choice = Ton joueur { $name } joue { $mv }. Les valeurs sont celles de l'expert.

## Les graines réparties au hasard

deal-family = Seul un jeu de semailles a des graines à répartir au hasard.
    .remedy = { $family ->
            [kulami] Pour des pièces posées au hasard, écris `--set layout=random`, ou `paver` à l'invite.
           *[other] Donne plutôt une position.
        }
deal-odd = Les { $seeds } graines de cette variante ne se partagent pas en deux rangées égales.
    .remedy = Mets un nombre pair de graines dans son `start`.
deal-position = Tirée au hasard : { $position }

## Les balayages

sweep-nothing = Aucune règle ne varie.
    .remedy = Donne une règle et ses valeurs, comme `--vary seeds=3,4` ou `--vary pits=1..5`.
sweep-malformed = `{ $text }` n'est pas une règle suivie de ses valeurs.
    .remedy = Écris par exemple `seeds=3,4`, `pits=1..5` ou `capture_counts=[2],[2,3]`.
sweep-no-value = `{ $key }` n'a reçu aucune valeur.
    .remedy = Donne-lui-en au moins une.
sweep-bad-range = `{ $range }` n'est pas un intervalle.
    .remedy = Écris deux nombres entiers, le plus petit d'abord, comme `1..5`.
sweep-twice = `{ $key }` varie deux fois.
    .remedy = Donne toutes ses valeurs dans une seule liste.
sweep-too-many = Cela fait plus de { $most } combinaisons.
    .remedy = Prends moins de valeurs, ou fais plusieurs balayages.
sweep-solve-plays-no-games = Pour résoudre, on ne joue aucune partie : il ne faut ni joueurs, ni nombre de parties.
    .remedy = Enlève-les, ou demande des statistiques.
progress-combinations = { $done } combinaisons sur { $total }… (Ctrl-C pour arrêter)
sweep-draws = Nuls
sweep-percent = { $what } %
sweep-range = de { $least } à { $most }
sweep-played = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
sweep-moves = Coups
sweep-verdict-column = Verdict
sweep-status = { $status ->
        [invalid] impossible
        [failed] échec
        [timeout] temps écoulé
        [memory] mémoire pleine
       *[interrupted] interrompu
    }
sweep-partial = { $status } : { $found }
sweep-verdict = { $verdict ->
        [balanced] paraît équitable
        [slight_advantage] { $side }, de peu
        [clear_advantage] { $side }, nettement
        [drawish] surtout des nuls
        [endless] sans fin
       *[other] incertain
    }
sweep-legend = Parties par ligne : { $games } ({ $players }). % : celles que gagne chaque camp, puis les nulles. ± : la vraie valeur est à cette distance au plus, 19 fois sur 20. Coups : la moyenne d'une partie.
sweep-where =
    Avec { $set }{ $others ->
        [0] {""}
        [one] {" "}et une autre combinaison
       *[other] {" "}et { $others } autres combinaisons
    }
sweep-problem = { $place } : { $problem }
sweep-warning = { $place }.
sweep-unfinished = Le balayage a été arrêté. Combinaisons montrées : { $known } sur { $total }.
sweep-no-chart = Il n'y a pas de graphique au-delà de { $most } lignes.
sweep-chart-winners = Qui gagne avec un jeu parfait
sweep-cell =
    { $side }{ $margin ->
        [0] {""}
       *[other] {" "}+{ $margin }
    }
sweep-cell-draw = nul

## Les ligues

league-size = Une ligue réunit de 2 à { $most } joueurs, et non { $count }.
    .remedy = Nomme-les l'un après l'autre, comme `hasard club moi.rhai`.
league-name = { $name }{ $suffix }
league-rank = Rang
league-player = Joueur
league-rating = Elo
league-games = Parties
league-record = Gagné–nul–perdu
league-points = Points
league-against = Contre
league-legend =
    L'Elo moyen est fixé à { $mean } ; avec 200 d'avance, on marque environ trois points sur quatre. ± : la vraie valeur est à cette distance au plus, 19 fois sur 20. Les joueurs changent de camp après chaque partie{ $opening ->
        [0] {""}
        [one] , qui commence par un coup au hasard
       *[other] , qui commence par { $opening } coups au hasard
    }.
league-chart = Classement Elo, avec les marges d'erreur
league-withdrawn =
    { $name } n'a pas su donner un coup, et n'a plus joué. { $games ->
        [0] Il n'avait fini aucune partie.
        [one] La partie qu'il avait finie compte.
       *[other] Les { $games } parties qu'il avait finies comptent.
    }
league-unfinished = La ligue a été arrêtée : ce sont les résultats des parties finies.

## La relecture

curve-title = Qui mène, coup après coup
curve-even = égalité
curve-proved = prouvé
curve-estimated = estimé
curve-turning-point = tournant
curve-moves = Coup
curve-legend-text = { $proved } prouvé, { $estimated } estimé, ▲ tournant
review-choice = Ton joueur { $name } aurait joué { $mv }.
review-agreement = Coups que ton joueur { $name } aurait joués aussi : { $same } sur { $moves }. Les valeurs sont celles de l'expert.
review-instead = { $mv } : { $value }
review-column-number = N°
review-column-side = Camp
review-column-better = Meilleur coup

## Les pages de graphiques

report-title =
    { $subject } : { $study ->
        [stats] statistiques
        [compare] comparaison
        [review] relecture d'une partie
        [sweep] balayage des règles
       *[league] ligue
    }
report-changes = Règles changées : { $changes }.
report-from = Position de départ : { $position }
report-incomplete = Cette étude n'est pas complète. { $cause }
chart-results = Résultats, en % des parties, avec leurs marges d'erreur
chart-lengths = Longueur des parties, en % des parties
chart-details = Ce qui arrive, en % des parties
chart-score = Part des points pour { $side }, en % (un nul vaut un demi-point)
chart-draws = Matchs nuls, en % des parties
study-format = Le nom { $file } ne dit pas ce qu'il faut écrire.
    .remedy = Termine-le par `.html` pour une page de graphiques, { $is_review ->
            [yes] par `.ogn` pour la partie annotée,{" "}
           *[other] {""}
        }ou par `.csv` pour un tableur.
options-conflict = `{ $first }` et `{ $second }` ne vont pas ensemble.
    .remedy = Garde l'une des deux options.

## Les tableurs

saved-sheet = Les chiffres sont enregistrés dans { $file }.
sheet-variant = Variante
sheet-players = Joueurs
sheet-percent = { $what } (%)
sheet-error = { $what } : marge d'erreur
sheet-winner = Gagnant
sheet-margin = Avance de { $side }
sheet-problem = Problème
sheet-wins = Gagnées
sheet-draws = Nulles
sheet-losses = Perdues
sheet-against = Points contre { $name } (%)
sheet-proved = Résultat prouvé
sheet-of-better = { $what } (meilleur coup)
sheet-curve = Courbe, de 0 à 1
sheet-turning-point = Tournant

## Depuis un script

script-chart-shape = Ces titres et ces lignes ne font pas un graphique.
    .remedy = Chaque ligne a un nom, puis de 1 à { $series } nombres ; il faut autant de titres qu'elle a de cases, et { $rows } lignes au plus.
script-chart-cell = Un graphique ne peut pas montrer `{ $value }`.
    .remedy = Donne un nombre, `[nombre, marge d'erreur]`, ou `()` pour laisser un blanc.
script-chart-option = L'option `{ $name }` d'un graphique ne peut pas valoir `{ $value }`.
    .remedy = `title` est un texte, `reference` un nombre, et `kind` vaut "bars", "dots" ou "lines".
script-csv-too-large = Ce CSV dépasserait la taille d'un texte.
    .remedy = Écris moins de lignes, ou des lignes plus courtes.
script-output-format = Ce qu'un script affiche s'enregistre dans une page, et { $file } n'est pas un nom de page.
    .remedy = Termine le nom par `.html`. Pour du texte ou du CSV, sers-toi du `>` du terminal.
