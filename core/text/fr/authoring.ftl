### Ce que lisent les auteurs de variantes et de scripts.

family = { $family ->
        [sowing] les jeux de semailles
        [kulami] Kulami
       *[samourai] Samouraï
    }
chain-cycle = Ces fichiers s'appellent en boucle : { $chain }.
    .remedy = Enlève l'un de ces liens.
chain-too-deep = La suite des `{ $word }` dépasse la limite de { $limit } fichiers.
    .remedy = Regroupe quelques-uns de ces fichiers.

## Les variantes

variant-no-parent = Cette variante ne dit pas de quel jeu elle part.
    .remedy = Ajoute une ligne comme `extends: awale`, ou `family: sowing`.
variant-not-yaml = { $file } n'est pas un fichier de variante.
    .remedy = Son nom doit finir par `.yaml` ou `.yml`.
variant-other-family = La variante étendue est de la famille `{ $family }`.
    .remedy = Enlève la ligne `family` : `extends` suffit.
variant-note-no-hook = Cette note parle de `{ $hook }`, qui n'est pas dans les `hooks` de cette variante.
    .remedy = Écris cette règle sous `hooks:`, ou enlève la note.
variant-reached-from = Ce fichier est lu par les `extends` de { $file }.
variant-also-set = `{ $key }` est réglé dans { $file }, ligne { $line }.
variant-is-lesson = Ce fichier a des `steps` : c'est une leçon, à ouvrir avec la commande `lesson`.
variant-rule-outside = Les règles ({ $keys }) s'écrivent sous une ligne `rules:`, décalées de deux espaces.
variant-saved-header = Une variante de semoir. La commande `semoir check` vérifie ce fichier.
variant-not-rewritable = Écrire ces règles dans { $file } lui ferait perdre une partie de son contenu ; il n'a pas été touché.
    .remedy = Si tu l'as modifié depuis son ouverture, écris d'abord `recharger`. Sinon, choisis un autre nom.
change-malformed = `{ $text }` ne donne pas de valeur à une règle.
    .remedy = Écris la règle, `=`, puis sa valeur : `seeds=5`.
schema-variant = { $key ->
        [format] La version du format : 1.
        [extends] La variante de départ : un nom fourni, ou un chemin à partir de ce fichier.
        [family] La famille de jeux, s'il n'y a pas de `extends`.
        [name] Le nom de la variante.
        [home] Le pays ou la région d'où vient le jeu.
        [about] Sa présentation, en une ou deux phrases.
        [notes] Les règles maison et les sources, rangées par règle ou par nom de `hooks`.
        [rules] Les règles qui changent.
        [start] La position de départ.
        [hooks] Des règles écrites en Rhai.
       *[other] Des positions et ce qui doit s'y passer.
    }

## La vérification

test-named = Test : { $name }
test-empty = Ce test ne vérifie rien.
    .remedy = Ajoute-lui `play`, `expect` ou `refused`.
test-score = Il faut ici les deux scores.
    .remedy = Écris-les comme `[23, 19]`.
test-mismatch =
    `{ $field }` n'est pas ce que le test attend.
    attendu : { $expected }
    obtenu : { $actual }
test-refusal =
    Le coup { $mv } n'est pas jugé comme le test l'attend.
    attendu : { $expected }
    obtenu : { $actual }
test-reason = { $reason ->
        [legal] permis
       *[other] refusé par `{ $reason }`
    }
random-check-endless = Une partie au hasard n'est toujours pas finie après la limite de { $limit } coups.
    .remedy = Donne au jeu une façon d'avancer et de finir : des récoltes plus faciles, `repetition`, `tally_below` ou une règle `finish`.
random-check-invariant =
    Une partie au hasard a mal tourné : { $broken ->
        [stock] le nombre de graines ou de pions a changé
        [moves] la liste des coups permis est fausse
       *[other] sa position ne se relit pas
    }.
random-check-game = { $count ->
        [0] Cela arrive dès le début de la partie.
       *[other] Cela arrive dans cette partie de { $count ->
            [one] { $count } coup
           *[other] { $count } coups
        } : { $moves }
    }
lesson-lucky-miscount = Qui compte mal et tape { $rank } choisit la réponse nº { $rank }, « { $option } », et reçoit un bravo.
    .remedy = Range les réponses pour que chaque petit nombre soit à son rang : 1, 2, 3, 4…
lesson-spoiler =
    La réponse à cette question est déjà donnée par le `{ $key }` de { $own ->
        [yes] cette étape
       *[other] l'étape { $step }
    }.
    .remedy = { $key ->
            [mark] Marque aussi des cases qui ne conviennent pas, ou n'en marque aucune.
            [say] Déplace ces mots dans `hints` ou dans `then`.
           *[other] Pose la question d'abord, ou pose-la sur une autre position.
        }
check-variant =
    { $tests ->
        [one] { $tests } test
       *[other] { $tests } tests
    }, { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } au hasard
check-untested =
    Ce n'est pas une erreur, mais aucun test ne vérifie { $keys }. Pour t'assurer que { $count ->
        [one] cette règle fait
       *[other] ces règles font
    } ce que tu veux, tu peux ajouter un exemple sous `tests:`.

## Les parties enregistrées

record-empty = { $file } ne contient pas de partie.
    .remedy = La commande `enregistrer` en écrit une.
record-bad-tag = Cette étiquette est mal écrite.
    .remedy = Écris-la sur une ligne, comme `[Variant "awale"]`.
record-unclosed = Le signe `{ $mark }` ouvert ici n'est jamais refermé.
    .remedy = Referme-le à la fin du commentaire ou de la variante.
record-unopened = Cette parenthèse ne referme rien.
    .remedy = Enlève-la.
record-stray-text = Ce texte n'a pas sa place parmi les étiquettes.
    .remedy = Enlève-le, ou mets-le entre accolades pour en faire un commentaire. Les coups viennent après la dernière étiquette.
record-more-games = Une autre partie commence ici. Ce fichier en a { $count }, et c'est la première qui est lue.
    .remedy = Ajoute `--game 2` pour lire la deuxième.
record-no-such-game = Il n'y a pas de partie nº { $number } : ce fichier en a { $count }.
    .remedy = Donne un numéro de 1 à { $count }.
record-after-end = La partie est finie après { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, mais le fichier continue. La suite est gardée comme commentaire.
    .remedy = Si ces coups comptent, vérifie que la variante est la bonne.
record-bad-variation = Cette suite de coups ne peut pas être jouée ici. Elle est gardée comme commentaire.
    .remedy = Entre parenthèses, le premier coup remplace celui qui précède.
record-family = `{ $name }` n'est pas une famille de jeux.
    .remedy = Écris `sowing`, `kulami` ou `samourai`.
record-needs-family = Cette étiquette ne vaut qu'avec l'étiquette `Family` et toutes les règles.
    .remedy = Ouvre la variante, joue, puis enregistre : semoir écrit ces étiquettes.
record-variant = Cette partie se joue à `{ $name }`, qui n'est pas une variante fournie.
    .remedy = La commande `liste` donne leurs noms.

## Les règles en Rhai

hook-other-family = La règle `{ $hook }` n'existe pas pour { family }.
    .remedy = Enlève-la ; `forbid` et `finish` marchent dans tous les jeux.
hook-failed =
    C'est arrivé dans `{ $hook }`, sur cette position :
    { $position }
hook-pure = Une règle ne peut pas appeler `{ $name }` : elle regarde la partie sans la changer, ne cherche pas, et répond toujours pareil.
    .remedy = { $name ->
            [play] Pour voir la suite d'un coup, emploie `after(coup)`.
           *[other] Enlève cet appel.
        }
hook-yaml-quotes = YAML enlève les guillemets qui entourent toute une valeur : écris `|`, puis le code sur la ligne du dessous.
hook-french-side = `{ $hook }` compare un camp à `"{ $word }"`, ce qui n'est jamais vrai.
    .remedy = Dans le code, les camps s'appellent `"south"`, `"north"`, `"red"` et `"black"`.
hook-not-compiled = `{ $hook }` fonctionne, mais ce qu'il emploie ici n'est pas compilé : `stats`, `solve` et l'ordinateur seront lents.
    .remedy = Tiens-toi aux entiers, aux chaînes, aux tableaux, à `if`, aux boucles, à tes propres fonctions et aux appels qui lisent le plateau.
hook-too-long = Ce code dépasse la limite de { $limit } opérations (ou d'une seconde) par appel.
    .remedy = Cherche une boucle qui ne finit pas.
hook-sow-empty-hand = `drop` ne peut rien semer : la main est vide.
    .remedy = Prends d'abord des graines avec `lift`, et sème tant que `board.hand > 0`.
hook-sow-seeds-in-hand = À la fin de `sow`, il reste { n-seeds } en main.
    .remedy = Sème toute graine prise avec `lift` : `while board.hand > 0 {"{"} … {"}"}`.
hook-sow-closed = La case { $pit } est fermée : aucune graine ne peut y tomber.
    .remedy = `board.next` et `board.previous` sautent les cases fermées.
hook-sow-not-a-pit = Il faut ici une case, et non une réserve.
    .remedy = Pour prendre des graines dans une réserve, emploie `lift`.
hook-sow-negative = `lift` ne peut pas prendre { $most } graines.
    .remedy = Donne un nombre à partir de 0.
hook-sow-too-long = Ce semis n'en finit pas.
    .remedy = Cherche une boucle qui appelle `board.sow` sans fin.
hook-result = `{ $hook }` a répondu { $result }, qui ne convient pas.
    .remedy =
        Il doit répondre { $hook ->
            [capture] une liste de cases, comme `["a", "b"]`
            [sow] la case ou la réserve où finit le semis
            [forbid] un texte qui donne la raison du refus
            [bonus] un nombre entier de points, entre −10000 et 10000
            [finish] un camp, `"draw"` ou, s'il y a un score, `"count"`
           *[other] `true` ou `false`
        }, ou bien rien du tout.

## Les scripts

script-assert = Une vérification (`assert`) a échoué.
script-assert-text = Une vérification (`assert`) a échoué : { $text }
script-assert-eq =
    Une vérification (`assert_eq`) a échoué.
    à gauche : { $left }
    à droite : { $right }
script-random = `random({ $count })` n'a aucun nombre à tirer.
    .remedy = `random(n)` tire un nombre de 0 à n − 1 : n doit valoir au moins 1.
script-game-taken = `g` est la partie ouverte : on ne peut y mettre qu'une autre partie.
    .remedy = Choisis un autre nom pour ta variable, par exemple `let x = 3`.
script-table-too-large = Ce tableau dépasse la limite de 100 colonnes, de { $limit } cases ou de 1 Mio de texte.
    .remedy = Montre moins de lignes, ou des textes plus courts.
undo-nothing = Il n'y a aucun coup à reprendre.
rhai-thrown = Le script s'est arrêté : { $text }
rhai-other = Le script a échoué : { $text }
rhai-no-variable = La variable `{ $name }` n'existe pas.
    .remedy = Crée-la avec `let`, ou mets un texte entre guillemets. Une fonction ne voit que ses arguments.
rhai-sees = Ce code voit { $variables }.
rhai-no-function = La fonction `{ $signature }` n'existe pas.
    .remedy = `aide rhai` donne la liste des fonctions.
rhai-wrong-arguments = `{ $name }` existe, mais avec d'autres arguments, ou sans parenthèses.
rhai-no-property = Cette valeur n'a pas de propriété `{ $name }` à lire ou à changer.
    .remedy = `aide rhai` donne la liste des propriétés d'une partie.
rhai-no-module = Le module `{ $name }` n'a pas été importé.
    .remedy = Dans un script, écris d'abord `import "fichier" as nom;`.
rhai-other-family = `{ $function }` n'a pas de sens pour { family }.
    .remedy = `aide rhai` donne les fonctions de chaque jeu.
rhai-unavailable = La fonction `{ $name }` n'est pas permise ici.
    .remedy = Enlève cet appel.
rhai-type = Il faut ici une valeur de type `{ $wanted }`, et non `{ $found }`.
rhai-not-indexable = Les crochets ne marchent pas sur une valeur de type `{ $found }`.
rhai-bounds = Il n'y a pas d'élément numéro { $index } : il y en a { $length }, comptés à partir de 0.
rhai-for = `for` ne peut pas parcourir cette valeur.
    .remedy = Donne-lui une liste, ou des nombres comme `0..10`.
rhai-data-race = Une petite fonction (`|m| …`) ne peut pas se servir de la variable d'où part la suite d'appels, comme `g` dans `g.moves.map(|m| g.after(m))`.
    .remedy = Écris d'abord `let moves = g.moves;`, puis `moves.map(…)`.
rhai-constant = Une constante ne peut pas changer (`{ $name }`).
    .remedy = Crée-la avec `let` plutôt qu'avec `const`.
rhai-arithmetic = { $kind ->
        [zero] On ne peut pas diviser par zéro.
        [parse] `{ $word }` n'est pas un nombre.
       *[other] Ce calcul est impossible, ou son résultat est trop grand.
    }
rhai-too-deep = Les appels de fonctions dépassent la limite de { $limit } niveaux.
    .remedy = Cherche une fonction qui s'appelle elle-même sans fin.
rhai-too-large = { $string ->
        [yes] Un texte, ou l'ensemble des textes d'une collection, dépasse la limite de 1 Mio.
       *[other] Une collection dépasse la limite de { $limit } éléments.
    }
    .remedy = Garde moins de choses à la fois.
rhai-memory = Ce code dépasse la limite de { $mebibytes } Mio pour l'ensemble de ses valeurs. Aucune option ne la relève.
    .remedy = Garde moins de choses à la fois.
rhai-pad = Ces copies dépassent la limite de { $mebibytes } Mio pour un appel de `pad`.
    .remedy = Fais moins de copies, ou copie une valeur plus petite.
rhai-json = Impossible d'écrire cet objet en JSON : il se contient lui-même par une fermeture, ou il est trop gros.
    .remedy = Retires-en d'abord les fonctions.
internal-error = Une erreur interne à semoir a arrêté ce travail ({ $text }).
    .remedy = Essaie de l'écrire autrement, et signale aux auteurs de semoir ce que tu as tapé.
rhai-too-many = Ce code dépasse la limite de 10000 variables ou de 1000 imports.
rhai-syntax = Ce code Rhai est mal écrit.
    .remedy = Vérifie ses parenthèses, ses accolades et ses points-virgules.
rhai-unfinished = Ce code s'arrête au milieu d'une phrase.
    .remedy = Termine-la, et referme ce qui est ouvert.
rhai-open-string = Ce texte n'est pas refermé.
    .remedy = Ajoute le guillemet de fin.
rhai-single-quotes = En Rhai, un texte s'écrit entre guillemets doubles.
    .remedy = Écris par exemple `"south"`.
rhai-reserved = Le mot `{ $word }` est réservé par Rhai.
    .remedy = Choisis un autre nom. Pour « rien », écris `()`.
rhai-unexpected = `{ $word }` n'est pas attendu ici.
    .remedy = Vérifie ce qui vient juste avant.
rhai-single-equals = `=` n'est pas attendu ici.
    .remedy = Pour comparer deux valeurs, écris `==`.
rhai-missing = Il manque `{ $token }` ici.
rhai-no-expression = Il manque une valeur ou un calcul ici.
rhai-no-name = Il manque un nom ici.
rhai-bad-assignment = `=` donne une valeur à une variable, et ce n'en est pas une.
    .remedy = Pour comparer, écris `==`.
rhai-nested-function = Une fonction ne se définit pas à l'intérieur d'un bloc.
    .remedy = Sors-la des accolades.
rhai-nested-too-deep = Ce code dépasse la limite de 128 niveaux d'imbrication.
    .remedy = Découpe-le avec des variables ou des fonctions.
