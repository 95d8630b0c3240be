## Un plateau que l'on règle du bout du doigt

sketch-too-many-seeds = Il ne peut pas y avoir plus de { $most } graines en tout.
sketch-too-many-samurai = Un camp ne peut pas avoir plus de { $most } samouraïs. Touche l'un d'eux pour l'enlever.
sketch-no-samurai = Il faut au moins un samouraï dans chaque camp.
sketch-no-marble = Il n'y a pas de bille en { $hole }.
sketch-not-straight = Un samouraï se déplace en ligne droite.
sketch-last-missing =
    Il reste à montrer { $is_last ->
        [yes] la dernière bille posée
       *[other] l'avant-dernière bille posée
    } : le prochain coup en dépend.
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
