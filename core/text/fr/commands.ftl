### Les commandes et leur aide. La valeur d'un message donne les noms de la commande ; `prompt` et `shell` ses arguments, là où elle existe.

command-menu = menu
    .prompt = {""}
    .shell = {""}
    .about = tout faire en choisissant des numéros
command-web = web, navigateur
    .prompt = [VARIANTE]
    .shell = [VARIANTE]
    .about = jouer et apprendre dans le navigateur, du bout du doigt
    .details = La page n'est servie qu'à cet ordinateur, et n'a pas besoin d'Internet. Lancée depuis l'invite, elle montre la même partie : chacune suit l'autre.
command-list = liste, lister
    .prompt = [variantes | leçons | scripts]
    .shell = [variants | lessons | scripts]
    .about = les variantes, les leçons et les scripts fournis
command-open = ouvrir, ouvre
    .prompt = VARIANTE
    .about = ouvrir un jeu
    .details = Donne un nom fourni ou le chemin d'un fichier : `ouvrir songo`, `ouvrir mon-jeu.yaml`.
command-play = jouer, joue
    .prompt = VARIANTE | COUP…
    .shell = VARIANTE
    .about = jouer à un jeu, à deux ou contre l'ordinateur
command-rules = règles, règle
    .prompt = [VARIANTE]
    .shell = VARIANTE
    .about = les règles, en phrases simples
command-set = régler, changer
    .prompt = [RÈGLE [VALEUR]]
    .about = changer une règle, en gardant la position
    .details = Sans rien d'autre, la commande liste les règles. Désigne-en une par son numéro, son nom ou sa clé : `régler 2 5`, `régler graines 5`, `régler nda=none`.
command-board = plateau
    .prompt = {""}
    .about = redessiner le plateau
command-moves = coups
    .prompt = {""}
    .about = ce que ferait chaque coup permis
command-replay = rejouer
    .shell = VARIANTE [COUP…] | PARTIE
    .about = raconter des coups ou une partie enregistrée
command-why = pourquoi
    .prompt = COUP
    .shell = VARIANTE COUP…
    .about = pourquoi un coup est refusé, ou ce qu'il ferait
    .details = S'il y a plusieurs coups, c'est le dernier qui est jugé, après les autres.
command-slow = ralenti, lent, lentement
    .prompt = [COUP]
    .about = jouer un coup graine par graine, ou revoir le dernier
command-score = score
    .prompt = {""}
    .about = le score, expliqué
command-undo = annuler, annule, reprendre
    .prompt = [NOMBRE]
    .about = reprendre un coup
command-redo = refaire, rétablir
    .prompt = [NOMBRE]
    .about = rejouer un coup repris
command-history = historique
    .prompt = {""}
    .about = les coups joués
command-goto = aller
    .prompt = NOMBRE | début | fin
    .about = aller à la position après ce nombre de coups
command-lines = lignes, suites
    .prompt = {""}
    .about = les suites déjà jouées depuis cette position
command-line = ligne
    .prompt = NUMÉRO | supprimer NUMÉRO
    .about = suivre une de ces suites, ou la supprimer
    .details = Après `annuler`, un autre coup commence une nouvelle suite, et l'ancienne est gardée.
command-comment = commenter, commentaire
    .prompt = [TEXTE | ! | ? | effacer]
    .about = commenter le dernier coup
    .details = Tu peux aussi commenter en jouant : `C!?`, ou `C {"{"}un piège{"}"}`.
command-position = position
    .prompt = [POSITION | début | hasard]
    .about = écrire la position, ou en mettre une autre
command-setup = recopier, installer
    .prompt = {""}
    .about = recopier un plateau en bois, pour trancher un désaccord
command-pave = paver, pavage
    .prompt = [hasard | main | PAVAGE]
    .about = un nouveau pavage de Kulami, au hasard ou pièce par pièce
command-vs = contre
    .prompt = [JOUEUR [CAMP] | personne]
    .about = jouer contre l'ordinateur
    .details = Les niveaux sont hasard, débutant, club et expert ; un fichier Rhai qui définit `fn choose(g)` peut aussi jouer. L'ordinateur prend le camp indiqué, ou sinon celui qui ne joue pas maintenant.
command-rematch = revanche
    .prompt = {""}
    .about = une nouvelle partie, entre les mêmes joueurs
command-hint = indice, conseil
    .prompt = {""}
    .about = un bon coup, et sa raison
command-analyse = analyser, analyse
    .prompt = [JOUEUR]
    .about = la valeur de chaque coup
command-best = meilleur
    .shell = VARIANTE [COUP…]
    .about = le coup d'un niveau, et la valeur de chaque coup
command-solve = résoudre
    .prompt = [VARIANTE | tout]
    .shell = VARIANTE [COUP…]
    .about = qui gagne si personne ne se trompe
command-perft = perft
    .shell = VARIANTE PROFONDEUR
    .about = compter les suites de coups de chaque longueur
command-review = revoir, relire
    .prompt = [PARTIE]
    .shell = PARTIE
    .about = la courbe d'une partie, et ses tournants
    .details = `-o partie.ogn` écrit la partie annotée, et `-o partie.html` une page avec la courbe.
command-stats = stats, statistiques
    .prompt = [VARIANTE | NOMBRE]
    .shell = VARIANTE
    .about = ce jeu est-il équitable ? est-il long ?
command-compare = comparer
    .prompt = [VARIANTE [VARIANTE]]
    .shell = VARIANTE [VARIANTE]
    .about = ce qui change d'une variante à l'autre
    .details = Une variante seule est comparée à celle dont elle vient, ou à elle-même avant `--set` : `semoir compare songo --set nda=none`. À l'invite, un seul nom est comparé au jeu ouvert.
command-sweep = balayer, balayage
    .prompt = [VARIANTE] --vary CLÉ=V1,V2…
    .shell = VARIANTE --vary CLÉ=V1,V2…
    .about = essayer plusieurs valeurs d'une règle, ou de plusieurs
    .details = Chaque combinaison a sa ligne : ses statistiques, ou le résultat du jeu parfait avec `--solve`. Par exemple : `semoir sweep kalah --vary pits=1..5 --vary seeds=1..4 --solve`.
command-league = ligue, championnat
    .prompt = [VARIANTE] JOUEUR JOUEUR…
    .shell = VARIANTE JOUEUR JOUEUR…
    .about = faire se rencontrer des niveaux et tes propres joueurs, puis les classer
    .details = Un joueur est un niveau, ou un fichier Rhai qui définit `fn choose(g)`. `--games` est le nombre de parties de chaque paire : 100 d'habitude, 10 contre l'expert.
command-lesson = leçon
    .prompt = [LEÇON]
    .shell = LEÇON
    .about = suivre une leçon
command-puzzles = exercices
    .prompt = [VARIANTE]
    .shell = VARIANTE
    .about = des exercices tout neufs, pour n'importe quelle variante
    .details = Les thèmes sont landing, harvest, safest, feeding, nda, extra_turn, closed_tiles, first_square et win.
command-print = imprimer
    .prompt = [règles | plateau | pièces | fiche | diapos | partie | tournoi] […]
    .shell = rules|board|tiles VARIANTE | worksheet|slides LEÇON | game PARTIE | tournament NOM…
    .about = une page à imprimer ou à projeter
command-save = enregistrer, sauver, sauvegarder
    .prompt = FICHIER | variante NOM
    .about = enregistrer la partie, ou ses règles comme variante
command-load = charger
    .prompt = FICHIER
    .about = reprendre une partie enregistrée, ou un fichier OGN
command-resume = continuer, retrouver
    .prompt = {""}
    .shell = {""}
    .about = retrouver la partie ou la leçon laissée en cours
command-new = nouveau, nouvelle, recommencer, rejouer
    .prompt = [variante | leçon | script NOM]
    .shell = variant|lesson|script NOM
    .about = recommencer la partie, ou écrire un fichier de départ
command-check = vérifier
    .prompt = [CHEMIN…]
    .shell = [CHEMIN…]
    .about = vérifier des variantes, des leçons et des scripts
command-reload = recharger
    .prompt = {""}
    .about = relire le fichier de la variante, en gardant la position
command-run = lancer, exécuter
    .prompt = SCRIPT [ARGUMENT…]
    .shell = SCRIPT [ARGUMENT…]
    .about = lancer un script Rhai
command-schema = schéma
    .shell = variant|lesson
    .about = le schéma JSON des fichiers, pour un éditeur
command-completions = complétions
    .shell = bash|zsh|fish|powershell|elvish
    .about = le script de complétion d'un shell
command-lang = langue
    .prompt = [fr | en]
    .about = passer à l'anglais, ou revenir au français
command-help = aide, ?
    .prompt = [COMMANDE | rhai]
    .shell = [COMMANDE | rhai]
    .about = cette aide, ou celle d'une commande
command-quit = quitter, sortir
    .prompt = {""}
    .about = s'en aller

## L'aide et les options

help-intro = { $venue ->
        [shell] semoir explore les règles du Kalah, de l'Awalé, du Congklak, du Songo, de Kulami et de Samouraï. Lancé sans commande, il ouvre son invite.
       *[other] Écris un coup pour le jouer, une commande, ou du code Rhai (`g` est la partie ouverte).
    }
help-outro = { $venue ->
        [shell] `semoir help COMMANDE` donne les détails. Code de sortie : 0 réussi, 1 coup refusé ou vérification ratée, 2 entrée inutilisable, 3 limite atteinte.
       *[other] `aide COMMANDE` donne les détails, et `aide rhai` les fonctions. Les noms anglais marchent aussi. Tab complète un mot, Ctrl-C arrête un calcul.
    }
help-names = Ses noms : { $names }.
help-rhai =
    Ouvrir : game(nom), game(nom, règles), load(fichier).
    Lire une partie g : g.position, g.turn, g.moves, g.score, g.winner, g.end, g.over, g.history, g.score_of(camp), g.rule(clé).
    Essayer : g.after(coups), g.at(position), g.why(coup), g.events(coup).
    Jouer : g.play(coups), g.undo().
    Semailles : g.seeds(case), g.row(camp), g.owner(case), g.next(case), g.previous(case), g.opposite(case), g.landing(coup), g.landing_seeds(coup), g.round, g.claimed, g.closed.
    Semer, dans le hook sow : board.lift(case), board.drop(case), board.capture(case, camp), board.sow(case), board.would_capture(case), board.harvest(case), board.hand, board.captured, board.store(camp).
    Kulami : g.marble(trou), g.tile(trou), g.tiles.
    Samouraï : g.square(case), g.samurai(camp).
    Chercher : g.best(niveau), g.analyse(niveau), g.solve(), g.perft(profondeur), stats(jeu), compare(jeu, jeu), duel(jeu, joueur, joueur, parties), sweep(jeu, valeurs), league(jeu, joueurs).
    Outils : print(x), table(titres, lignes), chart(titres, lignes), csv(titres, lignes), round(x, décimales), random(n), assert(test), assert_eq(a, b), args, lang, tr(fr, en).
option = { $option ->
        [lang] la langue, `fr` ou `en`
        [json] un objet JSON par ligne
        [ascii] dessiner avec les seuls caractères ASCII
        [seed] la graine du hasard, un nombre entier
        [threads] le nombre de cœurs à employer, de 1 à 1024
        [timeout] le temps accordé, en secondes
        [memory] la mémoire accordée, en Mio
        [help] cette aide
        [version] le numéro de version
        [set] changer une règle ; peut se répéter
        [from] partir de cette position ; `random` répartit les graines au hasard
        [vs] jouer contre random, beginner, club, expert ou un fichier Rhai
        [level] random, beginner, club, expert ou un fichier Rhai
        [each] donner aussi la valeur de chaque coup
        [games] le nombre de parties, 1 ou plus
        [players] les deux joueurs, comme `club,random` ou `moi.rhai,club`
        [vary] une règle et ses valeurs, comme `seeds=4,6` ou `pits=1..5` ; peut se répéter
        [solve] chercher le résultat du jeu parfait, au lieu de jouer des parties
        [opening] le nombre de coups au hasard qui ouvrent chaque partie ; 2 d'habitude
        [csv] les chiffres pour un tableur
        [count] le nombre d'exercices, de 1 à 500
        [theme] le thème des exercices
        [step] le numéro de l'étape où commencer
        [game] le numéro de la partie, dans un fichier qui en a plusieurs
        [hole] le diamètre d'un trou, en millimètres
        [boards] le nombre de plateaux disponibles
        [simple] les règles en cinq ou six images, pour ceux qui ne lisent pas
        [draw] une fiche où l'on dessine les graines
        [output] le fichier à écrire
        [force] remplacer le fichier s'il existe
        [port] le port de la page ; 0 en prend un libre
        [no-open] ne pas ouvrir le navigateur
        [watch] vérifier de nouveau à chaque enregistrement
        [interactive] rester à l'invite après le script
       *[other] une option
    }
option-unknown = L'option `{ $option }` n'existe pas.
    .remedy = `aide COMMANDE` donne les options d'une commande. Après `--`, plus rien n'est pris pour une option.
option-bad-value = { $missing ->
        [yes] Il manque la valeur de `{ $option }`.
       *[other] `{ $option }` ne peut pas valoir `{ $value }`.
    }
    .remedy = { $option } : { $meaning }.
option-misplaced = La commande `{ $command }` ne se sert pas de l'option `--{ $option }`.
    .remedy = Enlève-la ; `aide { $command }` donne ses options.
option-needs-variant = L'option `--{ $option }` change une variante, et aucune n'est nommée.
    .remedy = Écris le nom de la variante juste après la commande.
print-option-unused = L'option `--{ $option }` ne change rien à cette page.
    .remedy = Enlève-la.
option-not-text = Un argument n'est pas du texte lisible.
    .remedy = Renomme le fichier, ou règle le terminal en UTF-8.
command-unknown = { $venue ->
        [shell] La commande `{ $word }` n'existe pas.
       *[other] Je ne comprends pas `{ $word }`.
    }
    .remedy =
        { $venue ->
            [shell] `semoir help`
           *[other] `aide`
        } donne la liste des commandes.
command-misused = Cette commande ne s'écrit pas ainsi.
    .remedy = Écris : { $usage }
command-elsewhere =
    `{ $word }` ne marche { $venue ->
        [shell] qu'à l'invite de semoir
       *[other] que sur la ligne de commande
    }.
    .remedy = { $venue ->
            [shell] Lance `semoir` tout seul, puis écris
           *[other] Quitte semoir, puis écris
        } : { $usage }
count-not-number = `{ $word }` n'est pas un nombre de coups.
    .remedy = Écris un nombre entier, 1 ou plus.
perft-depth = `{ $depth }` n'est pas une profondeur.
    .remedy = Écris un nombre de coups, de 0 à { $max }.
lang-unknown = semoir ne parle pas `{ $word }`.
    .remedy = Écris `fr` ou `en`.

## Ce que les commandes répondent

seed = Hasard : --seed { $seed }
progress-games = { $done } parties sur { $total }… (Ctrl-C pour arrêter)
progress-moves = { $done } coups sur { $total }… (Ctrl-C pour arrêter)
progress-positions = Positions examinées : { $count }… (Ctrl-C pour arrêter)
file-kind = { $file_kind ->
        [variant] variante
        [lesson] leçon
       *[script] script
    }
list-heading = { $file_kind ->
        [variant] Variantes
        [lesson] Leçons
       *[script] Scripts
    }
column-name = Nom
column-title = Titre
column-age = Âge
column-minutes = Min
column-question = Question
column-key = Clé
replay-comment = « { $comment } »
replay-move-number = C'est le coup numéro { $number }.
compare-no-parent = `{ $name }` ne vient d'aucune autre variante, et aucune règle n'a été changée.
    .remedy = Nomme une deuxième variante, ou change d'abord une règle.
check-verdict = { $passed ->
        [yes] ok
       *[other] ÉCHEC
    }
check-line = { $name } : { $summary }
check-script = le script se compile
check-record = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
check-summary = { $failed ->
        [0] { $count ->
            [one] { $count } fichier vérifié
           *[other] { $count } fichiers vérifiés
        } : tout va bien.
       *[other] La vérification échoue pour { $failed ->
            [one] { $failed } fichier
           *[other] { $failed } fichiers
        } sur { $count }.
    }
check-watching = J'attends le prochain enregistrement (Ctrl-C pour arrêter).
check-empty-folder = Le dossier { $folder } ne contient ni variante, ni leçon, ni script.
    .remedy = Leurs noms finissent par `.yaml`, `.yml` ou `.rhai`.
variant-nearest = Le jeu fourni qui s'en approche le plus est `{ $game }`.
file-no-name = Il manque le nom du fichier.
    .remedy = Donne un nom, comme `mon-jeu`.
new-written = Le fichier { $file } est écrit. Pour l'essayer :
printout = { $printout ->
        [rules] règles
        [board] plateau
        [tiles] pièces
        [worksheet] fiche
        [slides] diapos
        [game] partie
       *[tournament] tournoi
    }
print-saved = La page est enregistrée ici :
print-not-html = { $file } contient une page web, malgré son nom.
    .remedy = { $pdf ->
            [yes] Pour un PDF, donne-lui un nom en `.html`, ouvre-la dans un navigateur, puis choisis « Imprimer » et « Enregistrer au format PDF ».
           *[other] Donne-lui un nom en `.html`, pour qu'un double clic l'ouvre.
        }
print-open = Faut-il l'ouvrir dans le navigateur, pour la voir et l'imprimer ?
print-cannot-open = Le navigateur ne s'est pas ouvert.
    .remedy = Double-clique sur le fichier, dans son dossier.
print-not-rhai = Pour afficher une valeur en Rhai, mets des parenthèses : `print(g)`.
