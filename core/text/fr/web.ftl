## La page : le programme qui la sert

web-serving = Laisse cette fenêtre ouverte tant que la page sert. Ctrl-C arrête semoir.
web-linked = La page et cette fenêtre montrent la même partie. Laisse celle-ci ouverte tant que la page sert.
web-cannot-open = Le navigateur ne s'est pas ouvert. Copie l'adresse ci-dessus dans le tien.
web-port-taken = Le port { $port } ne peut pas servir : un autre programme l'occupe, ou il est réservé.
    .remedy = Donne un autre numéro, ou enlève `--port`.
web-cannot-start = La page ne peut pas être servie : { $reason }.
    .remedy = Lance semoir depuis un dossier à toi, ou ferme d'autres programmes.
web-refused = Cette adresse ne mène à rien. Ouvre celle que semoir a écrite dans sa fenêtre : elle change à chaque lancement.
web-already-here = Tu es déjà dans la page.
web-too-much = (La suite est trop longue pour être montrée.)
file-outside-folder = La page n'écrit que dans le dossier de semoir, et { $file } n'y est pas.
    .remedy = Donne un simple nom, comme `ma-partie`.

## Ce qu'elle dit d'une partie ou d'une leçon

web-problem-place = Dans { $file }, ligne { $line } :
web-title = { $changed ->
        [yes] { $title } (règles changées)
       *[other] { $title }
    }
web-turn = { $who ->
        [you] À toi de jouer !
        [computer] L'ordinateur joue…
       *[side] À { $side } de jouer
    }
web-won = { $who ->
        [you] Tu as gagné !
        [computer] L'ordinateur gagne
       *[side] { $side } gagne !
    }
web-drawn = Match nul !
web-level = { $level ->
        [random] Au hasard
        [beginner] Débutant
        [club] Club
       *[expert] Expert
    }
web-tap-a-pit = Une réserve ne se joue pas. Touche une de tes cases.
web-tap-own-samurai = Touche d'abord un samouraï de { $side }.
web-seeds = Graines
web-lesson-length = dès { $age } ans, { $minutes }{"\u00A0"}min

## Ses étiquettes. Elle reçoit tous les messages `page-`, qui n'ont donc pas d'argument.

page-home = Accueil
page-back = Retour
page-close = Fermer
page-speak = Lire à voix haute
page-other-language = English
page-yes = Oui
page-no = Non
page-settings = Réglages
page-speed = Vitesse des coups
page-slow = Lente
page-normal = Normale
page-fast = Rapide
page-instant = Immédiate
page-previews = Montrer où finit un coup quand on garde le doigt dessus
page-face-to-face = À deux, tourner les nombres vers le joueur d'en face
page-reads-aloud = Tout lire à voix haute
page-console = Console
page-console-line = Un coup, une commande ou du code Rhai
page-console-welcome = Écris un coup, une commande ou du code Rhai : c'est la même partie. Essaie « coups », « g.moves » ou « aide ».
page-send = Envoyer
page-run = Lancer ces lignes
page-busy = L'ordinateur calcule…
page-stop = Arrêter
page-gone = semoir s'est arrêté. Relance-le : il te proposera de continuer là où tu en étais.
page-choose-game = À quoi veux-tu jouer ?
page-learn-to-play = Apprendre à jouer
page-world = Autour du monde
page-own = Dans ton dossier
page-against = Contre qui ?
page-two-players = À deux
page-your-side = Ton camp
page-seating = Comment êtes-vous assis ?
page-side-by-side = Côte à côte
page-facing = Face à face
page-head-start = Des graines d'avance ?
page-head-start-for = Pour qui ?
page-paving = Le pavage
page-paving-ready = Tout prêt
page-paving-random = Au hasard
page-paving-by-hand = Pièce par pièce
page-pave-first = Pose une pièce : touche un de ses coins.
page-pave-second = Touche maintenant le coin opposé.
page-pave-complete = Finir au hasard
page-version = Version des règles
page-play = Jouer
page-learn = Apprendre
page-exercises = Exercices
page-rules = Règles
page-story = Ce qui se passe
page-read-all = Tout lire
page-hint = Indice
page-undo = Annuler
page-again = Revoir
page-skip = Sauter
page-tally = Points
page-new-game = Nouvelle
page-rematch = Revanche
page-let-computer = Faire jouer l'ordinateur
page-how-sowing = Touche une de tes cases pour semer ses graines.
page-how-kulami = Touche un trou pour y poser ta bille.
page-how-samourai = Touche un de tes samouraïs, puis la case où il va.
page-how-moves-sowing = Touche toutes les cases permises, puis valide.
page-how-moves-kulami = Touche tous les trous permis, puis valide.
page-how-moves-samourai = Pour chaque coup permis, touche le samouraï puis son arrivée. Valide à la fin.
page-how-place = Touche l'endroit sur le plateau.
page-how-number = Touche le bon nombre.
page-how-digits = Touche les chiffres, puis valide.
page-how-counts = Choisis un outil, touche les cases pour y mettre le bon nombre de graines, puis valide.
page-how-choice = Touche la bonne réponse.
page-check = Valider
page-erase = Effacer
page-seeds-empty = Vider
page-seeds-add = Ajouter
page-seeds-remove = Enlever
page-seeds-reset = Refaire
page-reveal = Solution
page-next = Suite
page-one-star = Une étoile sur 3
page-two-stars = 2 étoiles sur 3
page-three-stars = 3 étoiles sur 3
page-next-lesson = Leçon suivante
page-start-here = Commence ici
page-map = Leçons
page-start-again = Refaire
page-more = D'autres exercices
