### L'invite, le menu et leurs questions.

welcome-title = semoir { $version } : Kalah, Awalé, Congklak, Songo, Kulami, Samouraï
welcome = Appuie sur Entrée pour le menu. Tu peux aussi écrire `ouvrir songo`, ou `aide`.
how-to-play = Pour jouer, écris ton coup, par exemple { $mv }. Essaie aussi : coups, pourquoi, indice, annuler, règles, menu.
how-to-go-on = Écris `revanche` pour rejouer, `revoir` pour comprendre la partie, ou `menu`.
how-to-quit = Pour t'en aller, écris `quitter`.
how-to-give-up = Pour abandonner une partie, écris `recommencer` ou `menu`. Tu peux aussi demander un `indice`, ou `annuler` ton dernier coup.
prompt-over = fin
no-game = Aucun jeu n'est ouvert.
    .remedy = Écris par exemple `ouvrir awalé`, ou `menu`.
line-too-long = Cette ligne dépasse la limite de 1 Mio.
line-orphan = Cette ligne est la suite d'un code qui a déjà été exécuté ; elle n'a pas été lancée.
    .remedy = Écris `else` sur la même ligne que l'accolade qui le précède, et un point en fin de ligne plutôt qu'au début de la suivante.
lang-switched = Nous parlons maintenant français.
ask-yes-or-no = { $question } (oui/non)
answer-yes-or-no = Réponds par oui ou par non.
ask-replace = Le fichier { $file } existe déjà. Faut-il le remplacer ?
undo-done = { $count ->
        [one] Le dernier coup est repris.
       *[other] Les { $count } derniers coups sont repris.
    }
undo-replaced = Revoici la partie d'avant, avec ses règles.
redo-nothing = Il n'y a aucun coup repris à rejouer.
redo-left = Revoici la partie que tu avais quittée.
load-replaced = La partie d'avant n'était pas enregistrée : `annuler` la ramène. Pour parcourir celle-ci, écris `aller` et un nombre de coups.
head-start-family = Seuls les jeux de semailles se jouent avec des graines d'avance.
no-lesson = Aucune leçon n'est commencée.
vs-on = L'ordinateur joue { $side }, au niveau { $level }.
vs-off = L'ordinateur ne joue plus.
vs-resume = L'ordinateur n'a pas joué. Écris `contre` pour le relancer.
stats-from-start = Les parties partent de la position où celle-ci a commencé.
saved-game = La partie est enregistrée dans { $file }.
saved-variant = La variante est enregistrée dans { $file }. Pour la retrouver : `ouvrir { $file }`, ou le menu.
saved-game-as-variant = { $file } contient une partie, alors que son nom est celui d'une variante.
    .remedy = Pour garder les règles, écris `enregistrer variante NOM`. Pour garder la partie, donne un nom en `.ogn`.
reloaded = La variante { $name } est relue.
reload-no-file = Cette variante ne vient pas d'un fichier à relire.
    .remedy = `enregistrer variante NOM` en écrit un.
exercises-name = exercices { $name }
lesson-no-question = Il n'y a pas de question ici.
lesson-option = { $number } ({ $option })

## Changer une règle

set-how = Pour changer une règle, donne son numéro et sa nouvelle valeur : `régler 2 5`. Avec le numéro seul, tu vois les valeurs possibles.
set-next =
    { $judged ->
        [yes] Pour
       *[other] `stats` dit si c'est équitable. Pour
    } garder ce jeu : `enregistrer variante NOM`, puis `imprimer règles` et `imprimer fiche`.
set-ambiguous = Plusieurs règles commencent par `{ $word }` : { $rules }.
    .remedy = Donne le numéro de celle que tu veux.
set-numbered = { $label } (nº { $number })
set-unknown = Ce jeu n'a pas de règle `{ $word }`.
    .remedy = `régler`, tout seul, donne la liste des règles et leurs numéros.
set-allowed = Valeurs possibles : { $allowed }.
set-leave = Pour ne rien changer et revenir à la partie, appuie sur Entrée.
set-which = Quelle règle veux-tu changer ? Donne son numéro, ou Entrée pour ne rien changer.
set-ask-value = Sa nouvelle valeur ? Écris { $allowed }, ou appuie sur Entrée pour ne rien changer.
set-quoted = « { $word } »
set-some-numbers = un ou plusieurs nombres, comme 2 3
set-bad-value = Cela ne marche pas pour cette règle.
    .remedy = Écris { $allowed }, ou appuie sur Entrée pour ne rien changer.
set-choice =
    ({ $value }) { $sentence }{ $current ->
        [yes] {" "}(règle actuelle)
       *[other] {""}
    }
set-unchanged = C'est déjà la règle : rien ne change.
set-also = Pour cela, il faut aussi mettre { $rules }. D'accord ?
set-needed = « { $label } » à « { $value } »
set-declined = Les règles ne changent pas.
set-done = Nouvelle règle. { $sentence }
set-idle = Pour l'instant, cela ne change rien au jeu, à cause de la règle « { $because } ».
set-lines-refused = Certaines suites ne se jouent plus ainsi : elles deviennent des commentaires. `annuler` ramène la partie d'avant.
set-kept =
    { $position ->
        [yes] La position est gardée, mais pas les coups qui y menaient.
       *[other] Le plateau n'est plus le même : la partie recommence.
    } `annuler` ramène la partie d'avant.

## Paver

pave-not-kulami = Le pavage n'existe qu'à Kulami.
    .remedy = Écris d'abord `ouvrir kulami`.
pave-how = Pose chaque pièce en donnant deux de ses coins opposés, comme `A1 C2`. Elle doit toucher une autre pièce par un côté. `annuler` enlève la dernière, `hasard` pose toutes les autres, `quitter` abandonne.
pave-prompt = pièce
pave-stock = { $count } de { $shape }
pave-left = Pièces à poser : { $left }.
pave-not-a-tile = `{ $text }` ne désigne pas une pièce.
    .remedy = Donne deux coins opposés, comme `A1 C2`.
pave-nothing-to-undo = Aucune pièce n'est encore posée.
pave-no-room = Les pièces qui restent ne trouvent pas de place.
    .remedy = Enlève une pièce ou deux avec `annuler`.
pave-abandoned = Le pavage ne change pas.
pave-done = Voici le nouveau pavage.

## Recopier un plateau

setup-intro =
    { $family ->
        [sowing] Place-toi du côté de Sud, et recopie le plateau comme tu le vois.
        [kulami] Recopie les billes. Les colonnes ont des lettres depuis la gauche, les lignes des numéros depuis le haut.
       *[samourai] Place-toi du côté de Rouge. Les colonnes ont des lettres depuis la gauche, les lignes des numéros depuis le haut.
    } Écris `annuler` pour arrêter.
setup-row =
    La rangée { $top ->
        [yes] du haut (Nord)
       *[other] du bas (Sud)
    }, de gauche à droite ({ $pits }) :
setup-stores = La réserve de Sud, puis celle de Nord :
setup-claimed = Quelles cases sont conquises ? Écris leurs lettres (en majuscules chez Sud, en minuscules chez Nord), ou Entrée s'il n'y en a pas.
setup-round = Quelle est la manche en cours, de 1 à { $rounds } ? Entrée pour la première.
setup-not-round = Écris un nombre de 1 à { $rounds }.
setup-closed = Quelles cases sont fermées ? Écris leurs lettres (en majuscules chez Sud, en minuscules chez Nord), ou Entrée s'il n'y en a pas.
setup-turn = Qui doit jouer, { $sides } ?
setup-not-a-side = Écris { $sides }.
setup-count =
    Il faut { $count ->
        [1] un seul nombre
       *[other] { $count } nombres
    }, et tu { $found ->
        [0] n'en as écrit aucun
        [1] n'en as écrit qu'un
       *[other] en as écrit { $found }
    }.
    .remedy = Sépare-les par des espaces, sans oublier les zéros. `annuler` arrête tout.
setup-not-number = `{ $word }` n'est pas un nombre de graines.
    .remedy = Écris des nombres séparés par des espaces. `annuler` arrête tout.
setup-same-paving = Ton plateau a-t-il ce pavage ?
setup-pieces =
    Où sont les { $family ->
        [kulami] billes de { $side } ? Écris leurs trous
       *[other] samouraïs de { $side } ? Écris leurs cases
    }, comme `C7 E9`.
setup-not-free = { $family ->
        [kulami] Le trou { $square } n'existe pas, ou il est déjà pris.
       *[other] La case { $square } n'existe pas, ou elle est déjà prise.
    }
setup-last-marble =
    Où est { $is_last ->
        [yes] la dernière bille posée
       *[other] l'avant-dernière
    } ?
setup-last-move = Quel est le dernier coup joué ? Écris-le comme `C11-C7`, ou Entrée s'il n'y en a pas.
setup-not-last-move = Le dernier coup doit finir sur la case d'un samouraï.
setup-replay = { $side } s'est arrêté sur Anzen. Est-ce encore à { $side } de jouer ?
setup-anzen = Combien de fois Rouge, puis Noir, se sont-ils arrêtés sur Anzen ? Écris par exemple `1 0`, ou Entrée pour jamais.
setup-anzen-uses = { $most ->
        [0] Dans cette variante, on ne s'arrête pas sur Anzen.
        [1] Chacun n'y a droit qu'une fois.
       *[other] Chacun n'y a droit que { $most } fois.
    }
setup-total =
    Il y a { $found } { $family ->
        [sowing] graine
       *[other] samouraï
    }{ $found ->
        [one] {""}
       *[other] s
    } en tout, alors que ce jeu en a { $expected }.
    .remedy = Recompte, et regarde sous la table.
setup-marbles = Billes rouges : { $red }, billes noires : { $black }. Cela ne va pas avec le dernier coup.
    .remedy = Rouge commence, puis chacun pose une bille à son tour.
setup-confirm = Est-ce bien ton plateau ?
setup-abandoned = Rien n'a été recopié.
setup-unexpected = Ce n'est pas ce qui était demandé.
setup-done = Écris `pourquoi` suivi d'un coup pour savoir s'il est permis et ce qu'il fait, ou `coups` pour les voir tous.

## Le menu

menu-title = Que veux-tu faire ?
menu-back = Retour
menu-ask = Écris un numéro, puis appuie sur Entrée.
menu-not-a-choice = Il faut un numéro de 1 à { $count }, ou 0 pour revenir en arrière.
menu-play = Jouer une partie
menu-lesson = Suivre une leçon
menu-exercises = Faire des exercices
menu-print = Imprimer ou projeter
menu-invent = Inventer une règle
menu-dispute = Trancher un désaccord sur un plateau en bois
menu-rules = Lire les règles d'un jeu
menu-web = Jouer et apprendre dans le navigateur, du bout du doigt
menu-resume = Continuer { $what }
menu-world = Autour du monde
menu-with-home = { $title } ({ $home })
menu-which-game = Quel jeu ?
menu-which-variant = Quelle version ?
menu-own-variant = { $title } (dans ce dossier)
menu-open-game =
    Le jeu ouvert : { $title }{ $changed ->
        [yes] , avec ses règles modifiées
       *[other] {""}
    }
menu-which-course = Une leçon de quel jeu ?
menu-workshops = Ateliers pour les plus grands
menu-which-lesson = Quelle leçon ?
menu-lesson-entry = { $title } (dès { $age } ans, { $minutes } min)
menu-which-opponent = Contre qui ?
menu-opponent = { $level ->
        [beginner] L'ordinateur débutant
        [club] L'ordinateur de niveau club
        [expert] L'ordinateur expert
       *[other] À deux, sur cet écran
    }
menu-which-rule = Quelle règle veux-tu changer ?
menu-rule = { $label } (pour l'instant : { $now })
menu-all-rules = Voir toutes les règles
menu-which-theme = Une règle de quelle sorte ?
menu-rule-explained = { $label }. { $sentence }
menu-invented = Et maintenant, avec ton jeu ?
menu-another-rule = Changer une autre règle
menu-try-it = Y jouer
menu-compare = Voir ce qui a changé
menu-name-it = Lui donner un nom et l'enregistrer
menu-print-card = Imprimer sa carte de règles
menu-print-exercises = Imprimer une fiche d'exercices
menu-judging = L'ordinateur joue beaucoup de parties pour voir si ce jeu est équitable…
menu-ask-name = Comment s'appelle ton jeu ?
menu-which-printout = Quelle page ?
menu-printout = { $printout ->
        [rules] La carte de règles d'un jeu
        [board] Un plateau en papier, avec ses pions
        [tiles] Le gabarit des pièces de Kulami, à fabriquer
        [worksheet] La fiche d'une leçon, avec son corrigé
        [puzzles] Une fiche d'exercices tout neufs
        [slides] Une leçon à projeter
        [game] Une partie en images, commentée
       *[tournament] Un tournoi : rencontres et grille des scores
    }
menu-which-record = Quelle partie ?
menu-played-game = La partie en cours
menu-no-game-played = Il n'y a aucune partie à imprimer.
    .remedy = Joue d'abord une partie, puis reviens au menu.
menu-ask-players = Écris les prénoms, séparés par des virgules, ou le nom d'un fichier de texte qui en a un par ligne.
menu-ask-boards = { $players } joueurs : { $names }. Combien de plateaux as-tu ? (Entrée s'il y en a assez pour tous.)

## Les suites et les commentaires

move-marked = { $mv }{ $marks }
column-continuation = Suite
column-remarks = Remarques
history-others = autre suite : { $moves }
history-ahead = { $played ->
        [0] Tu es au début.
       *[other] Tu es après le coup { $played }.
    } Les coups entre parenthèses sont devant toi : `refaire` ou `aller` y mène.
history-branches = Pour prendre une autre suite, va juste avant ce coup avec `aller`, puis écris `lignes`.
goto-too-far = { $length ->
        [0] Cette partie n'a encore aucun coup.
        [one] Cette suite n'a qu'un coup.
       *[other] Cette suite n'a que { $length } coups.
    }
    .remedy = `historique` la montre.
goto-not-number = `{ $word }` n'est pas un nombre de coups.
    .remedy = Écris un nombre entier, `début` ou `fin`.
lines-none = Aucun coup n'a encore été joué depuis cette position.
lines-open = suite ouverte
lines-how = `ligne 1` suit la première ; `ligne supprimer 1` la supprime.
line-unknown = { $count ->
        [0] Aucun coup n'a encore été joué depuis cette position.
        [one] Il n'y a qu'une suite depuis cette position.
       *[other] Il n'y a que { $count } suites depuis cette position.
    }
    .remedy = `lignes` donne leurs numéros, et `historique` montre où elles se séparent.
line-deleted = La suite qui commence par { $mv } est supprimée.
comment-added = C'est noté pour le coup { $mv }.
comment-added-to-game = C'est noté en tête de la partie.
comment-erased = Il n'y a plus de commentaire ici.
comment-none = Il n'y a pas de commentaire ici.
comment-no-move = Ce signe juge un coup, et aucun n'a encore été joué.
    .remedy = Joue d'abord un coup.

## Retrouver ce qui était en cours

resume-offer = Tu avais commencé { $what }. Écris `continuer` pour la retrouver.
resume-game = { $moves ->
        [0] une partie de « { $title } »
        [one] une partie de « { $title } » ({ $moves } coup)
       *[other] une partie de « { $title } » ({ $moves } coups)
    }
resume-lesson = la leçon « { $title } » (étape { $number })
resume-nothing = Il n'y a ni partie ni leçon à retrouver.
    .remedy = Écris `menu` pour en commencer une, ou `charger` et le nom d'une partie enregistrée.
resume-damaged = Ce qui était en cours la dernière fois ne peut pas être relu ({ $file }).
resume-unwritable = Si semoir se ferme, ce qui est en cours ne pourra pas être retrouvé. { $cause }
    .remedy = Pour garder une partie, écris `enregistrer` et un nom.
