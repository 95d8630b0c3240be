### Les leçons et les exercices.

ask-landing = { $side } joue { $mv }. Où tombe la dernière graine ?
ask-harvest = { $side } joue { $mv }. Combien de graines ce coup récolte-t-il ?
ask-board = { $side } joue { $mv }. Combien de graines y a-t-il ensuite dans chaque case ?
ask-board-north = Écris d'abord la rangée du haut (Nord), de gauche à droite.
ask-board-south = Écris maintenant la rangée du bas (Sud), de gauche à droite.
ask-letter-case = Tu veux dire { $pit }, chez { $side } ? Les cases de Sud s'écrivent en majuscules, celles de Nord en minuscules. Réponds par oui ou par non.
ask-legal = Quels sont tous les coups permis pour { $side } ?
ask-score = Quel est le score de { $first }, puis celui de { $second } ?
ask-score-leader = { $right ->
        [yes] Oui ! Maintenant, donne les deux nombres.
       *[other] Pour en être sûr, compte.
    } { $question }
ask-choice = Quelle est la bonne réponse ? Écris-la, ou donne son numéro.
ask-game = À toi de jouer ! Tu joues { $side }, contre l'ordinateur (niveau { $level }).
ask-move =
    Tu joues { $side }. { $goal ->
        [most_captured] Quel coup { $family ->
            [sowing] récolte le plus de graines
           *[other] rapporte le plus de points
        } ?
        [extra_turn] Quel coup te fait rejouer ?
        [safest] Quel coup { $family ->
            [samourai] empêche { $other } de gagner
           *[other] laisse le moins à gagner à { $other }
        } ?
        [best] Quel est le meilleur coup ?
        [win_in] Quel coup gagne { $moves ->
            [1] tout de suite
           *[other] à coup sûr, en { $moves } coups
        } ?
        [legal] Trouve un coup permis.
       *[other] Quel coup choisis-tu ?
    }
answer-number = Réponds par un seul nombre, comme 7.
answer-rows = Il faut { $pits } nombres par rangée, séparés par des espaces.
answer-moves = Écris tous les coups, séparés par des espaces.
answer-score = Il faut deux nombres, séparés par une espace.
answer-option = Écris l'une des réponses proposées, ou son numéro, de 1 à { $count }.

## Après une mauvaise réponse

wrong-letter-case = Attention : { $pit } est une case de { $side }. Les majuscules sont les cases de Sud, les minuscules celles de Nord.
wrong-relays =
    { $count ->
        [one] Il y a un relais, en
       *[other] Il y a des relais en
    } { $pits } : le semis repart de là.
wrong-count-along =
    La case { $pit } contient { $one_stays ->
        [yes] { $held } graines : une y reste, et tu sèmes { n-seeds }
       *[other] { n-seeds }
    }.{ $seeds ->
        [one] {""}
       *[other] {" "}Compte avec moi : { $counted }…
    }
wrong-scripted = Ce semis suit une règle spéciale : relis-la, puis avance graine par graine.
wrong-last-seed = { $banks ->
        [yes] Attention : cette dernière graine ne se sème pas dans une case.
       *[other] Où va la dernière ?
    }
count-pit = { $number } en { $pit }
count-store = { $number } dans la réserve
count-holds = la case { $pit } contient { n-seeds }
count-had = { $pit } (qui en avait { $seeds })
wrong-harvest = La dernière graine tombe en { $pit }. Après le semis, { $pits }. Que dit la règle ?
wrong-row-backwards = Une rangée est à l'envers. Donne-la de gauche à droite, comme tu la vois.
wrong-pits =
    Recompte { $count ->
        [one] la case
       *[other] les cases
    } { $pits }.
wrong-missing-moves =
    Il te manque { $count ->
        [one] { $count } coup permis
       *[other] { $count } coups permis
    }.
wrong-score-order = Ce sont les bons nombres, mais à l'envers : donne d'abord celui de { $first }.
wrong-score-store =
    Recompte pour { $side } : son score, ce sont les graines de sa réserve{ $bonus ->
        [0] {""}
       *[other] , avec un bonus de { $bonus }
    }.
wrong-score-tiles =
    Recompte pour { $side }, qui { $count ->
        [0] n'a la majorité sur aucune pièce
        [one] a la majorité sur une pièce de { $sizes } trous
       *[other] a la majorité sur { $count } pièces, de { $sizes } trous
    }.{ $bonus ->
        [0] {""}
       *[other] {" "}Il y a aussi un bonus : { $bonus }.
    }
wrong-move = Le coup { $mv } { $effect }.
wrong-reply = Ensuite, { $line }.
wrong-captures-less = { $gain ->
        [0] Il ne { $family ->
            [sowing] récolte rien
           *[other] te rapporte aucun point
        }.
       *[other] Un autre coup { $family ->
            [sowing] récolte
           *[other] te rapporte
        } plus que { $gain }.
    }
wrong-no-extra-turn = Ce coup ne te fait pas rejouer.
wrong-gives-more = Un autre coup est plus prudent.
wrong-not-best = Un autre coup fait mieux.
wrong-no-win =
    Il ne gagne pas { $moves ->
        [1] tout de suite
       *[other] à coup sûr en { $moves } coups
    }.
wrong-goal = Ce coup est permis, mais il ne fait pas ce qui est demandé.

## Le déroulement

lesson-step = Étape { $number } sur { $count }
lesson-help = Tu peux toujours écrire : indice, réponse, suite, retour, explorer ou quitter.
lesson-prompt = réponse
lesson-continue = (Entrée pour continuer)
lesson-right = Bravo, c'est juste !
lesson-wrong = Ce n'est pas ça.
lesson-try-again = Essaie encore.
lesson-unreadable = Je n'ai pas compris ; cela ne compte pas comme une erreur.
lesson-give-up = Écris `réponse` pour voir la solution, `suite` pour passer à l'étape suivante, ou `quitter` pour arrêter la leçon.
lesson-hint =
    Indice{ $count ->
        [1] {""}
       *[other] {" "}{ $number } sur { $count }
    } : { $hint }
lesson-no-hint = Il n'y a pas d'indice ici. Écris `réponse` pour voir la solution.
lesson-answer = La réponse : { $answer }
lesson-answer-on-board = La réponse est sur le plateau : les cases entourées sont celles qui ont changé.
solution-pit = dans la case { $pit }
solution-store = dans la réserve
solution-rows = en haut { $north } ; en bas { $south }
solution-points = { $points } pour { $side }
lesson-also = On pouvait aussi jouer { $moves }.
lesson-first-step = Tu es déjà à la première étape.
lesson-explore = Essaie ce que tu veux sur cette position. Écris `retour` pour revenir à la leçon.
lesson-game-result = { $result ->
        [won] Bravo, tu as gagné !
        [lost] L'ordinateur a gagné cette fois.
       *[other] Match nul : belle partie !
    }
lesson-end = Fin de la leçon
lesson-stopped = Leçon arrêtée à l'étape { $number }
lesson-resume = Pour la reprendre :
lesson-resume-by-menu = Pour la reprendre plus tard, choisis « Continuer » à la fin du menu.
lesson-found =
    Du premier coup : { $found ->
        [one] { $found } bonne réponse
       *[other] { $found } bonnes réponses
    } sur { $asked }.
lesson-again =
    À revoir : { $count ->
        [one] l'étape
       *[other] les étapes
    } { $steps }.
lesson-next = Leçon suivante : « { $title } » (`leçon { $name }`).
lesson-no-step = Il n'y a pas d'étape { $number }.
    .remedy = Cette leçon va de 1 à { $count }.

## Pour les auteurs

check-lesson = { $steps ->
        [one] { $steps } étape
       *[other] { $steps } étapes
    }, { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    }
lesson-empty-step = Cette étape est vide.
    .remedy = Donne-lui un `say`, un `play` ou un `ask`.
lesson-stray-key =
    `{ $key }` ne sert à rien { $ask ->
        [none] dans une étape sans `ask`
       *[other] avec `ask: { $ask }`
    }.
    .remedy = Enlève-le, ou change la question. Pour jouer un coup, écris `play`.
lesson-few-options = Un choix a besoin d'au moins deux réponses.
    .remedy = Écris-en une par ligne, après un tiret.
lesson-answer-rank = Ici, `answer` attend le rang de la bonne réponse dans `options`, de 1 à { $count }.
    .remedy = Écris 1 pour la première, 2 pour la deuxième, et ainsi de suite.
lesson-ambiguous-rank = Qui tape { $rank } en pensant à « { $option } » choisit en fait la réponse nº { $rank }.
    .remedy = Mets « { $option } » au rang { $rank } dans `options`.
lesson-one-goal = Il faut ici un seul but.
    .remedy = Écris soit `win_in`, soit `script`.
lesson-other-family = `{ $ask }` n'a pas de sens pour { family }.
    .remedy = Pose une autre question, par exemple `legal`, `move` ou `choice`.
lesson-game-over = Ici, la partie est finie : il n'y a pas de coup à demander.
    .remedy = Donne une `position` à cette étape.
lesson-too-hard = Ce but demande un calcul trop long.
    .remedy = Choisis une position plus simple, ou un but plus proche.
lesson-no-move =
    Aucun coup n'atteint ce but dans cette position :
    { $position }
    .remedy = Change la position ou le but.
lesson-after-moves = C'est le cas après les coups { $moves }, que la leçon accepte.
lesson-many-branches = Les bonnes réponses mènent ici à plus de { $limit } positions différentes.
    .remedy = Donne une `position` à l'étape suivante.
lesson-trivial = Tous les coups permis réussissent cet exercice.
    .remedy = Choisis une position où l'on peut se tromper.
lesson-disputed = Le moteur n'est pas d'accord avec la réponse `{ $written }` : il trouve { $right }.
    .remedy = Corrige `answer`, la position ou la question.
lesson-wrong-is-right = `{ $answer }` est une bonne réponse, et a pourtant une note sous `wrong`.
    .remedy = Enlève cette note, ou change la position.
lesson-unfit = Une leçon fournie doit avoir un âge, une durée, ses textes dans les deux langues et un indice par question.
schema-lesson = { $key ->
        [format] La version du format : 1.
        [title] Le titre de la leçon.
        [about] Ce qu'elle apprend, en une phrase.
        [variant] Le jeu : un nom fourni, un chemin, ou une variante écrite ici.
        [rules] Des règles à changer.
        [age] L'âge à partir duquel on peut la suivre.
        [minutes] Sa durée.
        [next] La leçon à suivre ensuite.
       *[other] Les étapes, dans l'ordre.
    }

## Les exercices

theme = { $theme ->
        [landing] dernière graine
        [harvest] meilleur gain
        [safest] coup prudent
        [feeding] nourrir
        [nda] nda
        [extra_turn] rejouer
        [closed_tiles] pièces fermées
        [first_square] première case
       *[win] gagner
    }
puzzles-title = Exercices : { $title }
puzzles-theme = Avec ces règles, il ne peut pas y avoir d'exercice sur le thème `{ $theme }`.
    .remedy = Choisis { $possible }.
puzzles-few =
    Les parties jouées { $found ->
        [0] n'ont donné aucun exercice
       *[other] n'ont donné que { $found ->
            [one] { $found } exercice
           *[other] { $found } exercices
        }
    } sur les { $count } demandés.
    .remedy = Essaie un autre thème, ou un plateau plus grand.
puzzle-say =
    Thème : { $theme } ({ $difficulty ->
        [1] facile
        [2] moyen
       *[other] difficile
    }).
puzzle-hint = { $theme ->
        [landing] Pose ton doigt sur la case, puis avance d'une case par graine.
        [harvest] { $family ->
            [sowing] Pour chaque case, cherche où tombe la dernière graine.
           *[other] Cherche la plus grande pièce où ta bille te donne la majorité.
        }
        [safest] Pour chacun de tes coups, cherche la meilleure réponse de l'adversaire.
        [feeding] L'adversaire n'a plus de graines. Quelles cases vont jusque chez lui ?
        [nda] Sème d'abord une graine dans chaque autre case, puis compte ce qui te reste.
        [extra_turn] Cherche le coup après lequel c'est encore à toi.
        [closed_tiles] Suis la ligne et la colonne de la dernière bille, puis enlève les pièces fermées.
        [first_square] Cherche d'abord les samouraïs qui ont le bon symbole à côté d'eux.
       *[other] Regarde ce que l'adversaire pourra faire après chacun de tes coups.
    }
