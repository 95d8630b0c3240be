### Les écrans d'étude de la page : l'analyse, l'établi, les mesures.

study-saved = C'est enregistré dans { $file }.
study-replace = { $again ->
        [yes] Le fichier { $file } a été modifié ailleurs entre-temps. Le remplacer quand même ?
       *[other] Le fichier { $file } existe déjà. Le remplacer ?
    }
study-nothing-to-save = Il n'y a pas encore de résultat à enregistrer.
study-more-rows = Voici les { $shown } premières lignes sur { $count }. Un fichier enregistré les contient toutes.
study-stem-stats = statistiques
study-stem-compare = comparaison
study-stem-sweep = balayage
study-stem-league = ligue
study-open-game = La partie ouverte
study-own-variant = { $title } ({ $file })

## L'analyse. Une étiquette `tag-` tient sur une case.

tag-draw = ✓nul
tag-margin = ✓{ $ahead ->
        [yes] +
       *[other] −
    }{ $margin }
tag-result = ✓{ $ahead ->
        [yes] gagne
       *[other] perd
    }
tag-even = ≈0
tag-estimate = ≈{ $ahead ->
        [yes] +
       *[other] −
    }{ $lead }
analysis-worth = Avec { $mv } : { $value }.
analysis-position-worth = { $moves ->
        [0] Au début
        [one] Après { $moves } coup
       *[other] Après { $moves } coups
    } : { $value }
analysis-move-gone = Ce coup n'est plus dans la partie.
analysis-pasted = le texte collé
analysis-stem = ma-partie
better-question = Au coup { $number }, { $side } a joué { $mv }. Trouve un meilleur coup.
better-same = C'est le coup de la partie. Cherche mieux.
better-wrong = Il y a mieux. Essaie encore.
better-answer = L'ordinateur préfère { $mv }.
better-none = En y regardant de plus près, l'ordinateur ne trouve { $more ->
        [yes] pas d'autre
       *[other] aucun
    } coup nettement meilleur à te faire chercher.

## L'établi

bench-not-editable = L'établi ne peut pas ouvrir { $file } : le nom d'une variante finit par `.yaml`, et celui d'un script par `.rhai`.
bench-not-open = Ce fichier n'est plus sur l'établi. Recharge la page : ton brouillon est gardé.
bench-no-board = Il n'y a pas de plateau tant que le texte a une erreur.
bench-test-impossible = Un test ne retrouverait pas ce que montre le plateau. Reviens au début, puis rejoue les coups.
bench-line = ligne { $line }
bench-stem-variant = ma-variante
bench-stem-script = mon-script
bench-stem-player = mon-joueur
bench-stem-copy = { $name }-copie
bench-new-title = Ma variante
bench-new-rules = Les règles qui changent, une par ligne. L'onglet Clés les donne toutes.
bench-add-move = Faire un test de { $mv }
bench-add-refusal = Faire un test du refus de { $mv }
bench-add-position = Faire un test des coups permis
bench-test-move = { $mv } { $effect }
bench-test-refused = { $mv } est refusé
bench-test-position = les coups permis
bench-test-added = Le test est ajouté au texte.
bench-test-number = Test { $number }
bench-tests = { $count ->
        [0] Aucun test pour l'instant
       *[other] { $failed ->
            [0] { $count ->
                [one] Le test réussit
               *[other] Les { $count } tests réussissent
            }
            [one] { $failed } test sur { $count } échoue
           *[other] { $failed } tests sur { $count } échouent
        }
    }
bench-checked = Vérifié sans erreur : { $summary }.

## Leurs étiquettes

page-study = Étudier
page-study-analysis = Analyser une partie
page-study-analysis-about = La valeur de chaque coup, la courbe, les tournants
page-study-workbench = L'établi
page-study-workbench-about = Écrire une variante ou un script, et l'essayer aussitôt
page-study-analyse = Analyser
page-study-measure = Mesurer
page-study-save = Enregistrer
page-study-save-as = Enregistrer sous un autre nom, ou télécharger
page-study-file-menu = Fichier
page-study-file-name = Nom du fichier
page-study-to-folder = Dans le dossier de semoir
page-study-to-device = Télécharger
page-study-replace = Remplacer
page-study-other-name = Changer de nom
page-study-too-large = Ce texte dépasse la limite de 1 Mio.
page-study-this-session = Les parties de cette séance
page-study-new-analysis = Un plateau neuf
page-study-variant = Variante
page-study-from-position = Position de départ (facultative)
page-study-empty-board = Commencer
page-study-records = Une partie enregistrée
page-study-no-record = Le dossier de semoir n'en contient aucune.
page-study-from-device = Choisir un fichier sur cet appareil
page-study-paste = Une partie à coller
page-study-record-text = Le texte de la partie
page-study-open = Ouvrir
page-study-analysis-how = Joue les coups des deux camps. Reviens en arrière et joue autre chose : l'ancienne suite est gardée.
page-study-moves = Les coups
page-study-start = Début
page-study-first = Aller au début
page-study-previous = Coup précédent
page-study-following = Coup suivant
page-study-last = Aller à la fin
page-study-values = Valeurs
page-study-values-key = ✓ prouvé · ≈ estimé
page-study-values-thinking = Calcul en cours…
page-study-curve = La courbe de la partie
page-study-curve-none = La courbe de la partie se dessinera ici.
page-study-turning-point = Un tournant
page-study-find-better = Trouve mieux
page-study-review = Relire à fond
page-study-annotate = Annoter
page-study-comment = Ton commentaire
page-study-sign-brilliant = Très bon coup
page-study-sign-good = Bon coup
page-study-sign-interesting = Coup intéressant
page-study-sign-dubious = Coup douteux
page-study-sign-mistake = Erreur
page-study-sign-blunder = Grosse erreur
page-study-promote = Suite principale
page-study-cut = Supprimer d'ici
page-study-graft = Remettre la suite supprimée
page-study-game-menu = Partie
page-study-game-of-file = Partie du fichier
page-study-open-another = Ouvrir une autre partie
page-study-print-game = Imprimer jusqu'à ce coup
page-study-play-from-here = Jouer à partir d'ici
page-study-flip = Retourner le plateau
page-study-drafts = Tes brouillons
page-study-discard = Jeter le brouillon
page-study-discard-question = Jeter ce brouillon ? Ce qui n'est pas enregistré sera perdu.
page-study-variants = Les variantes
page-study-start-from = Partir de
page-study-new-child = Nouvelle variante
page-study-copy = En ouvrir une copie
page-study-new-example = Partir d'un exemple commenté
page-study-scripts = Les scripts
page-study-new-script = Nouveau script
page-study-new-player = Nouveau joueur
page-study-shipped-script = Un script fourni
page-study-draft = Brouillon, gardé dans ce navigateur
page-study-draft-outdated = Brouillon : le fichier a changé depuis
page-study-saved = Enregistré
page-study-revert = Revenir au texte du fichier
page-study-revert-question = Revenir au texte du fichier ? Tes changements seront remplacés.
page-study-faults = Les erreurs et les avertissements
page-study-error = Erreur
page-study-warning = Avertissement
page-study-findings = Le résultat
page-study-tab-text = Texte
page-study-tab-board = Jeu
page-study-tab-differences = Écarts
page-study-tab-tests = Tests
page-study-tab-keys = Clés
page-study-outdated = Le texte a une erreur : voici sa dernière version qui marchait.
page-study-no-variant = Le plateau viendra dès que le texte n'aura plus d'erreur.
page-study-no-parent = Cette variante n'en prolonge aucune autre : elle n'a pas de `extends`.
page-study-no-difference = Rien, pour l'instant.
page-study-position = Position
page-study-set-up = Placer cette position
page-study-test-passed = Réussi
page-study-test-failed = Échoué
page-study-test-line = Aller à ce test dans le texte
page-study-test-show = Voir ce test sur le plateau
page-study-failed-game = Voir la partie au hasard qui a échoué
page-study-arguments = Arguments
page-study-script-how = Lance le script (Ctrl+Entrée) : ce qu'il écrit s'affichera ici.
page-study-printed-nothing = Le script n'a rien écrit.
page-study-stats = Statistiques
page-study-stats-about = Qui gagne, en combien de coups, et par quelles règles
page-study-stats-how = L'ordinateur joue beaucoup de parties, et dit si le jeu est équitable.
page-study-compare = Comparer
page-study-compare-about = Ce que deux variantes changent à la partie
page-study-compare-how = Change une règle, ou choisis une autre variante. L'ordinateur cherche la première position où elles diffèrent, puis les mesure côte à côte.
page-study-sweep = Faire varier
page-study-sweep-about = Essayer toutes les valeurs d'une règle, ou de plusieurs
page-study-sweep-how = Sépare les valeurs par des virgules ; `1..5` veut dire de 1 à 5. Chaque combinaison est mesurée. Si tu arrêtes, ce qui est fait est gardé.
page-study-league = Ligue
page-study-league-about = Classer les niveaux de l'ordinateur et tes joueurs
page-study-league-how = Chaque joueur rencontre tous les autres. Les joueurs écrits en Rhai dans le dossier de semoir sont dans la liste.
page-study-run = Lancer
page-study-games = Nombre de parties
page-study-games-each = Parties par rencontre
page-study-usual = automatique
page-study-or-random = ou écris « hasard »
page-study-method = Pour chaque combinaison
page-study-by-games = Jouer des parties
page-study-by-solving = Calculer le jeu parfait
page-study-compared-with = Comparer avec
page-study-its-parent = La variante dont elle vient
page-study-rule = Règle
page-study-remove = Enlever
page-study-varied = Ce qui varie
page-study-vary-another = Faire varier une autre règle
page-study-changes = Règles changées
page-study-change-rule = Changer une règle
page-study-players = Joueurs
page-study-usual-players = Les niveaux habituels
page-study-first-player = Le joueur qui commence
page-study-second-player = Son adversaire
page-study-table = Tableau
page-study-save-page = La page des graphiques
page-study-save-csv = Le tableau en CSV
page-study-save-text = Le texte
page-study-own-player = Jouer contre ton joueur
page-study-you-start = Prends-tu le premier camp ?
page-study-player-how = Un joueur est un script Rhai, enregistré dans le dossier de semoir, qui définit `fn choose(g)` et rend un coup.
page-study-play-against = Jouer contre ce joueur
page-study-save-to-play = Enregistre ce joueur pour jouer contre lui
