## Le bureau de l'animateur

page-desk = Bureau de l'animateur
page-desk-class = La classe
page-desk-class-about = Les prénoms, les progrès, les diplômes
page-desk-tournament = Un tournoi
page-desk-tournament-about = Les rencontres, les résultats, le classement
page-desk-print = Imprimer
page-desk-print-about = Règles, plateaux, fiches et souvenirs
page-desk-dispute = Trancher un désaccord
page-desk-dispute-about = Recopier un plateau, et voir qui a raison
page-desk-invent = Inventer un jeu
page-desk-invent-about = Changer les règles, et les essayer aussitôt
page-desk-write = Écrire une leçon
page-desk-write-about = Tes positions, tes questions, tes mots

## La classe

page-who = Qui joue ?
page-who-ask = Touche ton prénom. À deux, touchez chacun le vôtre.
page-who-go = C'est parti !
page-who-nobody = Sans prénom
page-who-change = Changer
page-class-add = Ajouter des enfants
page-class-add-how = Écris un prénom par ligne, ou colle ta liste depuis un tableur. Tu peux mettre l'âge à la suite : « Léa, 7 ».
page-class-add-go = Ajouter
page-class-private = Tout reste dans ton dossier, sur cet ordinateur.
page-class-troubles = À retravailler
page-class-no-trouble = Rien n'a posé de difficulté pour l'instant.
page-class-practise = S'exercer
page-class-sheet = Fiche
page-class-practise-all = Des exercices sur tout cela
page-class-sheet-all = Les imprimer
page-class-for-you = Exercices pour toi
page-class-lesson = Revoir la leçon
page-class-diplomas = Diplômes
page-class-diploma = Diplôme
page-class-stars = étoiles
page-class-done = Ses progrès
page-class-name = Prénom
page-class-age = Âge
page-class-save = Enregistrer
page-class-saved = C'est enregistré.
page-class-seat = C'est son tour
page-class-remove = Retirer de la classe
page-class-keep = Non, garder
page-class-nothing = Rien pour l'instant. Ses leçons et ses exercices se noteront ici, après avoir touché son prénom dans « Qui joue ? ».
class-size = { $count ->
        [0] Aucun enfant pour l'instant
        [one] Un enfant
       *[other] { $count } enfants
    }
class-added = { $count ->
        [0] Personne n'a été ajouté.
        [one] Un enfant a été ajouté.
       *[other] { $count } enfants ont été ajoutés.
    }
class-already-there = { $count } prénoms de cette liste étaient déjà dans la classe. Pour un autre enfant du même prénom, ajoute-le seul.
class-age = { $age } ans
class-nothing-yet = Rien pour l'instant
class-under-way = { $title }, étape { $step } sur { $steps }
class-feat-lessons =
    { $lessons ->
        [one] Une leçon terminée
       *[other] { $lessons } leçons terminées
    }, { $stars ->
        [one] une étoile
       *[other] { $stars } étoiles
    }
class-feat-exercises =
    { $tried ->
        [one] Un exercice
       *[other] { $tried } exercices
    }{ $solved ->
        [0] {""}
        [one] , dont un réussi du premier coup
       *[other] , dont { $solved } réussis du premier coup
    }
class-feat-games =
    { $games ->
        [one] Une partie
       *[other] { $games } parties
    } à l'écran : { $titles }{ $more ->
        [yes] …
       *[other] {""}
    }
class-missed =
    { $missed ->
        [one] Une question manquée
       *[other] { $missed } questions manquées
    } sur { $asked }
class-others = { $count ->
        [one] un autre
       *[other] { $count } autres
    }
class-removal = Retirer { $name } ? Son prénom, son âge, ses leçons et ses exercices seront effacés pour de bon. Ses adversaires de tournoi gardent leurs points.
class-empty = La classe n'a pas encore d'enfant.
class-no-child = Cet enfant n'est pas, ou n'est plus, dans la classe.
class-no-name = Il n'y a aucun prénom là-dedans. Écris-en un par ligne.
class-name-too-long = « { $name } » est trop long pour un prénom : { $most } lettres au plus. Écris un seul prénom par ligne.
class-too-many = Une classe compte { $most } enfants au plus. Pour un autre groupe, prends un autre dossier.
class-file-full = Le fichier de la classe, { $file }, est plein. Retire les enfants et les tournois des années passées.
class-too-new = Le fichier de la classe, { $file }, vient d'un semoir plus récent. Il reste intact : reprends cette version-là pour l'ouvrir.
class-damaged = Le fichier de la classe était abîmé. Il a été mis de côté, tel quel, sous le nom { $file }, et la classe repart de zéro.
class-damaged-stuck = Le fichier de la classe, { $file }, est abîmé, et n'a pas pu être mis de côté : { $reason }. Déplace-le pour repartir de zéro.
class-set-aside = Un fichier de classe abîmé a été mis de côté dans ton dossier : { $files }. Il contient peut-être des prénoms ; supprime-le si personne ne doit le réparer.
class-not-noted = Tu peux continuer, mais tes progrès ne sont pas notés. { $cause }
idea = { $theme ->
        [landing] Voir où tombe la dernière graine
        [harvest] Trouver ce qu'un coup rapporte
        [safest] Jouer un coup prudent
        [feeding] Nourrir l'adversaire
        [nda] Semer un grenier
        [extra_turn] Rejouer
        [closed_tiles] Trouver les trous permis
        [first_square] Trouver les déplacements permis
       *[win] Trouver le coup gagnant
    }
idea-legal-moves = Trouver les cases permises
idea-counting = Compter les points
idea-rules = Comprendre les règles

## Les tournois

page-tournaments = Les tournois
page-tournament-new = Nouveau tournoi
page-tournament-needs-class = Un tournoi se joue entre des enfants de la classe. Commence par écrire leurs prénoms.
page-tournament-game = Le jeu
page-tournament-players = Qui joue ?
page-tournament-all = Tous
page-tournament-none = Personne
page-tournament-boards = Plateaux
page-tournament-minutes = Minutes
page-tournament-fewer = Moins
page-tournament-more = Plus
page-tournament-age-groups = Groupes d'âge
page-tournament-format = La formule
page-tournament-advised = conseillé
page-tournament-begin = Commencer le tournoi
page-tournament-how = Le joueur de gauche commence. Touche le gagnant, ou « = » pour un match nul.
page-tournament-draw = Match nul
page-tournament-clear = Effacer le résultat
page-tournament-on-screen = Jouer à l'écran
page-tournament-earlier = Tour précédent
page-tournament-later = Tour d'après
page-tournament-next = Tour suivant
page-tournament-extend = Un tour de plus
page-tournament-take-back = Annuler ce tour
page-tournament-attendance = Arrivées et départs
page-tournament-attendance-how = Les prénoms en jaune sont dans le tournoi. Touche un enfant qui arrive, ou qui s'en va.
page-tournament-newcomer = Un enfant qui n'est pas dans la classe
page-tournament-back = Au tournoi
page-tournament-project = Projeter
page-tournament-waiting = Puis, dès que leur plateau est libre :
page-tournament-diplomas = C'est fini ! Les diplômes
page-tournament-close = Arrêter là
page-tournament-half-played = Des parties de ce tour n'ont pas de résultat : ceux qui ont fini la leur seraient avantagés. Pour un classement juste, termine le tour, ou efface ses résultats. Arrêter quand même ?
page-tournament-reopen = Reprendre
page-tournament-delete = Supprimer
page-tournament-deletion = Supprimer ce tournoi ? Ses résultats seront effacés pour de bon.
page-standings = Classement
page-pairings = Rencontres
page-rank = Rang
page-points = Points
page-games = Parties
page-has-left = a quitté le tournoi
tournament-title = Tournoi { $number } : { $game }
tournament-round-robin = Chacun contre tous
tournament-pools = Par poules
tournament-swiss = Système suisse
tournament-round-robin-about = Chacun rencontre tous les autres{ $grouped ->
        [yes] {" "}de son groupe
       *[other] {""}
    }.
tournament-pools-about = { $pools } poules, où chacun rencontre tous les autres. { $has_final ->
        [yes] Les vainqueurs jouent ensuite la finale.
       *[other] Chaque poule a son vainqueur.
    }
tournament-swiss-about = À chaque tour, on rencontre quelqu'un de nouveau, qui a à peu près autant de points.
tournament-games-each =
    { $rounds ->
        [one] Un tour
       *[other] { $rounds } tours
    }, { $same ->
        [yes] {""}
       *[other] { $fewest } à{" "}
    }{ $most ->
        [one] { $most } partie
       *[other] { $most } parties
    } par enfant.
tournament-duration = Environ { $minutes } minutes{ $fits ->
        [yes] {""}
       *[other] {" "}: trop long
    }
tournament-length = Entre débutants, trois parties sur quatre finissent en { $moves } coups ou moins : compte environ { $minutes } minutes par partie, installation comprise.
tournament-nothing-fits = Aucune formule ne tient dans ce temps. Choisis un jeu plus court, ou ajoute des plateaux ou des minutes.
tournament-ages = { $same ->
        [yes] { $oldest } ans
       *[other] { $youngest } à { $oldest } ans
    }
tournament-group-size = { $ages } ({ $count } enfants)
tournament-groups = Les groupes : { $groups }.{ $is_age_unknown ->
        [yes] {" "}Ceux dont l'âge n'est pas noté complètent le plus petit.
       *[other] {""}
    }
tournament-pool = Poule { $number }
tournament-final = Finale
tournament-over = Terminé
tournament-round-of = Tour { $number } sur { $rounds }
tournament-final-round = Tour { $number } : finale
tournament-board = Plateau { $board }{ $waits ->
        [yes] , dès qu'il est libre
       *[other] {""}
    }
tournament-byes = Sans adversaire, ce qui vaut une victoire : { $names }.
tournament-many-resting = { $count } enfants sont au repos.
tournament-removed = Enfant retiré
tournament-points = Une victoire vaut 2 points, un match nul 1.
tournament-ties = À égalité de points, le 1er départage additionne { $first } ; le 2e, { $second }.
tournament-tie-heading = { $rank ->
        [1] 1er
       *[other] { $rank }e
    } départage
tournament-tie-meaning = { $tie ->
        [direct] les points gagnés entre les ex æquo
        [beaten] les points des adversaires qu'on a battus
       *[all] les points de tous les adversaires qu'on a affrontés
    }
tournament-forfeits = Qui quitte le tournoi perd par forfait les parties qui lui restaient.
tournament-qualifying = Le premier de chaque poule va en finale ; si rien ne départage deux premiers, le sort choisit.
tournament-placing =
    { $event } — { $rank ->
        [1] 1re
       *[other] { $rank }e
    } place sur { $players }{ $is_over ->
        [yes] {""}
       *[other] {" "}pour l'instant
    }, avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
tournament-took-part =
    { $event } — { $games ->
        [one] une partie jouée
       *[other] { $games } parties jouées
    }
tournament-sheet-reading = Le numéro est celui du plateau, et le joueur de gauche commence.
tournament-unknown = Ce tournoi n'existe pas, ou a été supprimé.
tournament-too-few = Il faut au moins deux enfants pour un tournoi.
tournament-no-format = Cette formule ne convient pas à ces joueurs. Choisis-en une autre.
tournament-no-game = Cette partie n'est plus au programme.
tournament-results-missing = Il manque des résultats à ce tour.
tournament-all-met = Tout le monde s'est déjà rencontré.
tournament-too-late = La finale a commencé : il est trop tard pour entrer dans ce tournoi.

## Imprimer depuis la page

page-print-rules = Carte de règles
page-print-rules-about = Toutes les règles, avec des exemples
page-print-simple = Règles en images
page-print-simple-about = Pour ceux qui ne lisent pas
page-print-board = Plateau en papier
page-print-board-about = À la taille du jeu, avec ses pions
page-print-tiles = Pièces de Kulami
page-print-tiles-about = Le gabarit, pour les fabriquer
page-print-worksheet = Fiche d'une leçon
page-print-worksheet-about = Ses questions, puis le corrigé
page-print-exercises = Exercices tout neufs
page-print-exercises-about = Différents à chaque fois
page-print-slides = Leçon à projeter
page-print-slides-about = Tu la fais avancer toi-même
page-print-game = Souvenir d'une partie
page-print-game-about = Avec le meilleur coup de chacun
page-print-diploma = Diplômes
page-print-diploma-about = Pour un enfant, ou pour tous
page-print-standings = Résultats d'un tournoi
page-print-standings-about = Le classement et les rencontres
page-print-pairings = Tournoi sur papier
page-print-pairings-about = Une grille à remplir à la main
page-print-this = Celui que tu as choisi
page-print-lesson = La leçon
page-print-record = La partie
page-print-for = Pour qui ?
page-print-tournament = Le tournoi
page-print-answering = Les enfants répondent
page-print-writing = En écrivant
page-print-drawing = En dessinant les graines
page-print-names = Un prénom par ligne
page-print-go = Imprimer
page-print-advice = Papier A4, à l'échelle 100 %. La fenêtre d'impression sait aussi en faire un PDF.
page-print-preview = Aperçu
page-print-full-screen = Plein écran
page-print-preparing = La page se prépare…
page-print-no-game = Joue d'abord une partie à l'écran : son souvenir s'imprimera ici.
page-print-no-child = Écris d'abord les prénoms des enfants, dans « La classe ».
page-print-no-tournament = Il n'y a pas encore de tournoi.
page-souvenir = Souvenir
print-screen-game = La partie à l'écran
print-whole-class = Toute la classe
print-diploma = Diplôme
print-diploma-for = de jeux de stratégie, décerné à
print-diploma-took-part = pour sa participation à nos jeux
print-diploma-signature = Signature
print-souvenir-computer = L'ordinateur
print-souvenir-seat = { $name } ({ $side })
print-souvenir-players = { $first } contre { $second }
print-souvenir-winner = Bravo, { $name } !
print-souvenir-best = { $name } : son meilleur coup
print-souvenir-praise = C'est le coup { $number } de la partie.{ $is_best ->
        [yes] {" "}L'ordinateur n'a pas trouvé mieux.
       *[other] {""}
    }
print-draw = { $plays }. { $task }
print-draw-sown = Dessine les graines semées, et entoure la dernière.{ $may_capture ->
        [yes] {" "}S'il y a une récolte, barre ses graines.
       *[other] {""}
    }
print-draw-all = Dessine toutes les graines du plateau après ce coup.

## Les règles en images. Ces phrases voient toutes les clés, comme celles de la carte de règles.

simple-more = Ce sont les règles principales. La carte de règles les donne toutes.
simple-set-up = Installez le jeu comme ceci.
simple-seeds = Mettez { n-seeds } dans chaque case.
simple-marbles = Assemblez les pièces. Chacun prend ses billes.
simple-choose = { $family ->
        [sowing] À ton tour, choisis une case de ta rangée.
       *[other] Rouge commence.
    }
simple-turns = Puis c'est à l'autre de jouer.
simple-sow =
    Prends les graines d'une de tes cases{ $leave_one ->
        [yes] , sauf une
       *[other] {""}
    }. Sème-les une par une{ $sow_own_store ->
        [yes] , dans ta réserve aussi
       *[other] {""}
    }.
simple-sow-somehow = Choisis une de tes cases, et sème ses graines.
simple-single-seed = Ta case n'a qu'une graine ? Sème-la.
simple-capture = { $capture ->
        [opposite] { simple-capture-opposite }
        [count_or_opposite] { simple-capture-count } { simple-capture-opposite }
        [beyond] Tu finis avant une case vide ? Récolte celle d'après{ simple-where } !
       *[other] { simple-capture-count }
    }
simple-where = { $capture_side ->
        [opponent] {" "}chez l'autre
       *[any] {""}
    }
simple-capture-count = Ta dernière graine fait { $landing_counts }{ simple-where } ? Récolte la case !
simple-capture-opposite = { $capture_after_lap ->
        [yes] Après un tour, tu
       *[other] Tu
    } finis dans une de tes cases vides ? Récolte en face !
simple-chain = { $capture ->
        [beyond] Encore une case vide ? Récolte aussi celle d'après{ simple-where } !
       *[other] La case d'avant fait aussi { $counts }{ simple-where } ? Récolte-la aussi !
    }
simple-in-passing =
    En passant, une case fait { $counts }{ simple-where } ? { $capture_in_passing ->
        [owner] Son propriétaire la récolte.
       *[other] Récolte-la !
    }
simple-claim = Ta dernière graine fait { $claim_count } chez l'autre ? Cette case peut devenir la tienne.
simple-grand-slam =
    Tu prendrais toutes les graines de l'autre ? { $grand_slam ->
        [no_capture] Alors tu ne récoltes rien.
        [forbidden] C'est interdit.
        [last_resort] Joue un autre coup, si tu peux.
        [feed_again] Prends-les, et rejoue.
       *[other] C'est permis.
    }
simple-pie = Pour son premier coup, Nord peut échanger son côté avec Sud.
simple-rounds = Nouvelle manche : remplis tes cases avec ta réserve. Pas assez ? Les autres sont fermées.
simple-relay = { $relay ->
        [next] Ta main est vide ? Prends les graines de la case suivante, et continue.
       *[other] Tu finis dans une case pleine ? Prends tout, et continue.
    }
simple-nda = Avec { $lap } graines ou plus, fais un tour, puis sème chez l'autre.
simple-feeding = L'autre n'a plus de graines ? Tu dois lui en donner{ $feeding ->
        [most] {" "}le plus possible
        [fullest] , avec ta case la plus pleine
       *[other] {""}
    }.
simple-protected-pit = La { $protected_pit ->
        [first] première
       *[other] dernière
    } case de l'autre ne se récolte jamais seule.
simple-most-seeds =
    À la fin, la plus { $misere ->
        [yes] petite
       *[other] grosse
    } réserve gagne.
simple-most-points =
    À la fin, celui qui a le { $family ->
        [sowing] { $misere ->
            [yes] moins
           *[other] plus
        }
       *[other] plus
    } de points gagne.
simple-in-line = Pose ta bille sur la ligne ou la colonne de la dernière.
simple-closed-tiles = Ne joue pas sur { $blocked_tiles ->
        [1] la pièce du dernier coup
       *[other] les pièces des deux derniers coups
    }.
simple-last-marble = Plus de bille, ou plus de trou permis ? On compte.
simple-tile-score = Tu as le plus de billes sur une pièce ? Un point par trou !
simple-area = Le plus grand groupe de billes gagne des points en plus.
simple-chains = Aligner { $chain_length } billes ou plus peut donner des points.
simple-straight-line = Avance un samouraï en ligne droite.
simple-distance = Avance autant que l'autre, à une case près.
simple-first-square = L'autre finit sur un dessin ? Pars par le même dessin.
simple-iki-zumari = Celui qui ne peut plus bouger a perdu.
simple-anzen = Tu t'arrêtes sur Anzen ? Tu peux rejouer.
