## Un plateau que l'on règle du bout du doigt

sketch-too-many-seeds = Il ne peut pas y avoir plus de { $most } graines en tout.
sketch-too-many-samurai = Un camp ne peut pas avoir plus de { $most } samouraïs. Touche l'un d'eux pour l'enlever.
sketch-no-seeds = Le plateau est vide. Mets d'abord des graines dans les cases.
sketch-no-samurai = Il faut au moins un samouraï dans chaque camp.
sketch-no-marble = Il n'y a pas de bille en { $hole }.
sketch-not-straight = Un samouraï se déplace en ligne droite.
sketch-last-missing =
    Il reste à montrer { $is_last ->
        [yes] la dernière bille posée
       *[other] l'avant-dernière bille posée
    } : le prochain coup en dépend.
sketch-closed = Cases fermées de { $side }
sketch-anzen = Arrêts de { $side } sur Anzen
sketch-ground-size = Un plateau a de { $least } à { $most } cases de côté.
sketch-ground-unfit = { $cause } Il faut autant de Shiro en haut qu'en bas, de 1 à { $most }, et un seul Anzen au plus.
page-sketch-how-sowing = Combien de graines dans la case cochée ?
page-sketch-how-marble = Touche les trous où sont les billes de cette couleur. Touche une bille pour l'enlever.
page-sketch-how-last = Touche cette bille sur le plateau.
page-sketch-how-samurai = Touche les cases où sont les samouraïs de ce camp. Touche l'un d'eux pour l'enlever.
page-sketch-how-from = Touche la case d'où est parti le dernier coup.
page-sketch-how-to = Touche maintenant le samouraï, là où il s'est arrêté.
page-sketch-how-ground = Choisis une sorte de case, puis touche le plateau. Rouge joue en bas.
page-sketch-one-less = Une graine de moins
page-sketch-one-more = Une graine de plus
page-sketch-ten-more = Dix, et encore…
page-sketch-claimed = Case conquise
page-sketch-round = Manche
page-sketch-turn = À qui de jouer ?
page-sketch-tools = Que veux-tu placer ?
page-sketch-last = Dernière bille
page-sketch-before-last = Avant-dernière
page-sketch-last-move = Dernier coup
page-sketch-no-last-move = Aucun coup n'a été joué
page-sketch-lay = Poser mes pièces
page-sketch-draw = Dessiner mon plateau
page-sketch-brushes = Les sortes de cases
page-sketch-columns = Colonnes
page-sketch-rows = Lignes
page-sketch-clear = Vider
page-sketch-reset = Départ
page-sketch-done = C'est ça

## Ce que tous les brouillons ont en commun

draft-no-name = Écris d'abord un nom, avec au moins une lettre ou un chiffre.
draft-clash = Il y a déjà « { $name } » dans ton dossier. Veux-tu le remplacer ? Sinon, choisis un autre nom.
draft-name-needed = Ce nom est celui du jeu dont ton travail a besoin. Choisis-en un autre.
draft-unwritable-text = Ce texte ne peut pas être écrit dans un fichier. Essaie de le dire autrement.
page-draft-unsaved = Pas encore enregistré
page-draft-saved = C'est enregistré dans ton dossier.
page-draft-discard = Oublier mes changements
page-draft-versions = Une autre version
page-draft-save = Enregistrer
page-draft-replace = Oui, le remplacer
page-draft-give-up = Renoncer
page-draft-less = Moins
page-draft-more = Plus

## Trancher un désaccord

dispute-board-saved = « { $title } » est enregistré. Tu le trouveras à l'accueil, avec les jeux de ton dossier.
page-dispute-title = Trancher un désaccord
page-dispute-which = À quel jeu jouez-vous ?
page-dispute-copy = Recopie ton plateau
page-dispute-ask-sowing = Touche la case dont vous discutez.
page-dispute-ask-kulami = Touche le trou dont vous discutez.
page-dispute-ask-samourai = Touche le samouraï, puis la case où il veut aller.
page-dispute-allowed = Ce coup est permis.
page-dispute-refused = Ce coup n'est pas permis.
page-dispute-another = Un autre coup
page-dispute-correct = Corriger
page-dispute-go-on = Continuer
page-dispute-board-name = Pour garder ce plateau, donne-lui un nom

## Écrire une leçon

write-first-title = Ma leçon
write-step = Étape { $number }
write-task = { $task ->
        [nothing] Aucune : juste une explication
        [landing] Où tombe la dernière graine ?
        [harvest] Que récolte ce coup ?
        [board] Que devient le plateau ?
        [legal] Quels coups sont permis ?
        [score] Quel est le score ?
        [any_move] Joue un coup permis
        [most_captured] Quel coup { $family ->
            [sowing] récolte
           *[other] rapporte
        } le plus ?
        [extra_turn] Quel coup fait rejouer ?
        [safest] Quel coup est le plus prudent ?
        [best] Quel est le meilleur coup ?
        [win_in_one] Gagne en un coup
        [win_in_two] Gagne en deux coups
        [choice] Ma question, réponses au choix
       *[game] Finis la partie
    }
write-answer = Réponse : { $answer }
write-no-move = Sur ce plateau, aucun coup ne répond à cette question. Change le plateau ou la question.
write-step-at-fault = La leçon n'est pas enregistrée, à cause de l'étape { $number }. { $cause }
write-only-step = Une leçon a au moins une étape.
write-fixed-step = Une étape qui change de jeu ou de règles doit rester à sa place : les suivantes en dépendent.
write-option-needed = Il faut garder la bonne réponse, et au moins une autre.
write-texts-removed = Des textes qui ne vont plus avec la question ont été enlevés. « Annuler » les remet.
write-moves-removed = Les coups que montrait cette étape ne sont plus permis : ils ont été enlevés. « Annuler » les remet.
page-write-title = Écrire une leçon
page-write-which = Une nouvelle leçon, sur quel jeu ?
page-write-own = Modifier une de tes leçons
page-write-shipped = Partir d'une leçon de semoir
page-write-steps = Les étapes
page-write-add = Ajouter une étape
page-write-name = Le titre de la leçon
page-write-board = Régler le plateau
page-write-task = La question
page-write-own-task = Une question écrite à la main
page-write-tap-move = Pour poser la question sur un autre coup, touche sa case.
page-write-say = Ta phrase, avant la question
page-write-say-only = Ton explication
page-write-say-choice = Ta question
page-write-option = Réponse
page-write-right = C'est la bonne réponse
page-write-hint = Un indice
page-write-another-hint = Un autre indice
page-write-then = Ta phrase, après la réponse
page-write-handwork = Cette étape a aussi des détails écrits à la main. Ils sont gardés.
page-write-earlier = Plus tôt
page-write-later = Plus tard
page-write-remove = Enlever
page-write-finish = Terminer
page-write-try = Faire la leçon
page-write-print = Imprimer la fiche
