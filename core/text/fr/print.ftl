### Les pages à imprimer et à projeter.

print-button = Imprimer
print-advice = Papier A4, noir et blanc, échelle 100 %.
print-stand-in = Ce plateau de Samouraï est un plateau de remplacement : ce n'est pas celui de la boîte.
print-sign-last = dernier coup
print-sign-before-last = coup d'avant
print-sign-played = case jouée
print-sign-marked = à regarder
print-sign-allowed = coup permis
print-sign-refused = coup interdit
print-sign-closed = pièce fermée
print-plays = { $side } joue { $mv }
print-gist = { $plays } : { $effect }.
print-played = On vient de jouer : { $moves }.
print-last-marble = Dernier coup : { $hole }.
print-marble-before = Coup d'avant : { $hole }.
print-tally =
    { $side } { $count ->
        [0] ne gagne aucune pièce
       *[other] gagne { $count ->
            [one] la pièce { $dark ->
                [yes] sombre
               *[other] blanche
            } :
           *[other] les pièces { $dark ->
                [yes] sombres
               *[other] blanches
            } : { $sum } =
        } { $total }
    }.
print-bonus =
    Bonus de { $bonus ->
        [area] zone
       *[chain] chaînes
    } : { $points } pour { $side }.
print-bonus-marbles =
    Les billes entourées forment { $bonus ->
        [area] le plus grand groupe de chacun
       *[chain] des chaînes
    } : { $red } pour Rouge, { $black } pour Noir.

## La fiche de règles

print-card = Règle du jeu
print-card-start = La partie commence comme sur le premier dessin de cette fiche.
print-card-void = Le coup reste permis, mais les graines restent dans les cases.
print-card-notes = Nos règles maison
print-card-sources = Pour l'animateur : règles maison et sources. Cette partie ne s'imprime pas.
print-start = Au début de la partie

## Le plateau et les pièces

print-board-sheet = feuille { $number } sur { $count }
print-board-glue = Colle ici le bord de la feuille { $next }
print-board-pieces = Pions à découper
print-board-advice =
    { $count ->
        [one] Colle le plateau sur du carton.
       *[other] Découpe les { $count } feuilles du plateau le long des pointillés, puis colle chacune sur la languette grise de la précédente.
    } { $family ->
        [sowing] Découpe les graines, ou remplace-les par des haricots secs ou des cailloux.
       *[other] Colorie en rouge les pions marqués R, puis découpe tous les pions. Des boutons de deux couleurs conviennent aussi.
    }{ $claims ->
        [yes] {" "}Un pion S ou N marque la case conquise par Sud ou par Nord.
       *[other] {""}
    }{ $lids ->
        [yes] {" "}Une croix ferme une case pour la manche.
       *[other] {""}
    }
print-tiles-title = Fabriquer les pièces : { $title }
print-tiles-check = Cette règle doit mesurer 10 cm. Sinon, imprime de nouveau à l'échelle 100 %.
print-tiles-glue = Découpe les gabarits et colle-les sur une planche ou sur du carton épais.
print-tiles-cut = Avec un adulte, découpe chaque pièce en suivant son contour.
print-tiles-flat = Avec des pions plats (jetons, boutons), il n'y a rien à percer : pose-les sur les ronds, et ton jeu est prêt.
print-tiles-drill = Pour jouer avec des billes, demande à un adulte de percer sur chaque croix un trou de { $hole } mm, assez creux pour en retenir une. Il y a { $pitch } mm d'une croix à la suivante.
print-tiles-marbles =
    Ponce les bords, puis trouve { $marbles ->
        [one] une bille rouge et une noire
       *[other] { $marbles } billes rouges et { $marbles } noires
    }, un peu plus larges que les trous.
print-tiles-paving = Un pavage pour commencer
print-tile-kind =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    } de { $holes ->
        [one] { $holes } trou
       *[other] { $holes } trous
    } : { $length } × { $width } mm
print-not-kulami = { $title } ne se joue pas sur des pièces de Kulami.
    .remedy = Choisis une variante de Kulami, ou imprime plutôt le plateau de ce jeu.
print-hole-size = On ne peut pas dessiner ces pièces avec des trous de { $hole } mm.
    .remedy = Choisis un diamètre de { $least } à { $most } mm.

## Les exercices et les diapositives

print-name = Prénom
print-date = Date
print-part = Partie { $number } sur { $count }
print-part-later = À distribuer quand la partie précédente est finie : celle-ci en montre des réponses.
print-ask-choice = Choisis la bonne réponse.
print-ask-game = À vous de jouer ! Installez cette position et finissez la partie à deux.
print-room-landing = Elle tombe en
print-room-harvest = Graines récoltées
print-room-move = Mon coup
print-room-winner = Qui a gagné ?
print-room-board = Écris le nombre de graines dans chaque case.
print-answers = Corrigé
print-answers-keep = Pour l'animateur : ces pages ne se distribuent pas.
print-answer = Réponse
print-hint = Indice
print-concession =
    { $right ->
        [yes] Même après
       *[other] Après
    } { $mv } : { $line }.
print-more-concessions = { $count ->
        [one] Un autre coup laisse lui aussi
       *[other] { $count } autres coups laissent eux aussi
    } plus à l'adversaire que le bon.
print-no-answer = Partie libre : il n'y a pas de réponse unique.
print-slide-previous = Étape précédente
print-slide-next = Étape suivante
print-slide-steps = changer d'étape
print-slide-seeds = graine par graine
print-slide-replay = Revoir
print-slide-screen = Plein écran
print-slide-space = Espace
print-slide-onward = la réponse, puis la suite
print-key-hint = I
print-key-answer = R
print-key-replay = V
print-key-screen = F

## Une partie

print-game-title = Une partie : { $title }
print-game-length =
    { $moves ->
        [0] Aucun coup n'a été joué
        [one] Après { $moves } coup
       *[other] Après { $moves } coups
    }
print-game-review = Les tournants de la partie
print-game-played = Le coup joué : { $mv }
print-game-better = Le coup que l'ordinateur préfère : { $mv }
print-game-moves = La partie, coup par coup
print-game-reading = Chaque dessin montre le plateau après le coup. Les tournants sont encadrés.
print-review-stopped = Faute de temps, la relecture s'est arrêtée : elle a vu { $reviewed } des { $moves } coups.
print-incomplete = La page est incomplète.
print-review-quick = Cette relecture est rapide ; une analyse complète cherche plus loin.

## Un tournoi

print-tournament = Tournoi
print-tournament-size =
    { $players } joueurs, { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } en { $rounds ->
        [one] { $rounds } tour
       *[other] { $rounds } tours
    }, sur { $boards ->
        [one] { $boards } plateau
       *[other] { $boards } plateaux
    }.
print-tournament-rules = Chacun rencontre tous les autres. Le numéro est celui du plateau, et le joueur de gauche commence. Écris tes points à côté de ton nom : 2 pour une victoire, 1 pour un match nul, 0 pour une défaite.
print-round = Tour { $number }
print-resting = Au repos : { $names }
print-grid = Grille des scores
print-grid-rules = Sur ta ligne, écris tes points sous le numéro de ton adversaire.
print-grid-total = Total
print-grid-rank = Rang
print-player-count = Un tournoi se joue de { $least } à { $most } joueurs, et ta liste en compte { $count }.
    .remedy = Donne de { $least } à { $most } noms. Un groupe plus grand peut jouer deux tournois.
print-same-name = Le nom « { $name } » est deux fois dans la liste.
    .remedy = Ajoute une initiale pour distinguer ces deux joueurs.
print-no-board = On ne peut pas jouer un tournoi sans plateau.
    .remedy = Indique au moins un plateau.
