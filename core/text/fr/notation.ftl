### Ce qui ne va pas dans une position, un coup, un plateau ou la valeur d'une règle.

side-unknown = `{ $word }` n'est pas un camp de ce jeu.
    .remedy = Écris `{ $first }` ou `{ $second }`, ou leur nom français.
pit-unknown = `{ $word }` n'est pas une case de ce plateau.
    .remedy = Les cases vont de A à { $south } pour Sud, et de a à { $north } pour Nord.
square-unknown = `{ $word }` n'est pas sur ce plateau.
    .remedy = Écris la lettre de la colonne puis le numéro de la ligne, de A1 à { $last }.
move-samourai = `{ $word }` n'est pas un coup de Samouraï.
    .remedy = Écris la case de départ puis la case d'arrivée, comme `C11-C7`, ou bien `passe`.
move-not-one = Il faut ici un seul coup, et non `{ $text }`.
move-other-game = { $mv } est un coup d'un autre jeu.

## Les positions

position-turn = `{ $word }` ne dit pas qui doit jouer.
    .remedy = Écris `{ $first }` ou `{ $second }` ; pour une partie finie, `{ $first }+`, `{ $second }+` ou `=`.
position-after-end = Cette partie est finie : rien ne peut suivre son résultat.
    .remedy = Enlève `{ $word }`.
position-extra = `{ $word }` est en trop à la fin de la position.
    .remedy = On peut seulement y ajouter, une fois : { $known }.
position-sowing = `{ $text }` n'est pas une position.
    .remedy =
        Écris les deux rangées dans l'ordre du semis, les réserves, puis qui joue :
        { $example }
position-count = `{ $word }` n'est pas un nombre de graines.
    .remedy = Écris un nombre entier par case, avec une virgule entre deux cases.
position-row-length =
    La rangée de { side } a { $found ->
        [one] { $found } case
       *[other] { $found } cases
    }, alors que ce jeu en a { $pits }.
    .remedy = Écris un nombre par case, même pour les cases vides.
position-too-many-seeds = Cette position a { $total } graines en tout.
    .remedy = Il en faut 255 au plus, réserves comprises.
position-first = `{ $letter }` ne convient pas après `first=`.
    .remedy = Écris `first=S`, `first=N` ou `first=SN` pour dire qui n'a pas encore joué.
position-needs-key = `{ $word }=` n'a pas de sens dans ce jeu, qui n'a pas la règle `{ $key }`.
    .remedy = Enlève `{ $word }=` de la position, ou ajoute cette règle.
position-round = `{ $word }` n'est pas une manche de ce jeu.
    .remedy = Après `round=`, écris un nombre de 1 à { $rounds }.
position-special-pit = { $fault ->
        [last] La case { $pit } ne peut pas être fermée : c'est la dernière de sa rangée.
        [order] La case { $pit } ne peut pas être fermée alors qu'une case d'avant est ouverte.
        [both] La case { $pit } ne peut pas être à la fois conquise et fermée.
       *[other] La case { $pit } a des graines, alors qu'une case { $closed ->
            [yes] fermée
           *[other] conquise
        } est toujours vide.
    }
    .remedy = { $fault ->
        [filled] Mets 0 dans cette case, ou enlève-la de la liste.
        [both] Enlève-la de l'une des deux listes.
       *[other] Les cases fermées sont les premières de leur rangée, comme dans `closed=AB`.
    }
move-one-way = `{ $word }` sèmerait dans l'autre sens, ce que ce jeu ne permet pas.
    .remedy = Enlève le `-`, ou ajoute la règle `choose_direction`.
move-no-pie = `{ $word }` n'est pas un coup de ce jeu : il n'a pas la règle du gâteau.
    .remedy = Joue une case, ou ajoute la règle `pie`.
position-kulami = `{ $text }` n'est pas une position de Kulami.
    .remedy =
        Écris le pavage, les billes, qui joue, puis les derniers coups :
        aab/aac/ddc r.b/.../... R last=A1,C1
position-marbles-shape = La grille des billes n'a pas la forme du pavage.
    .remedy = Il lui faut { $rows } lignes de { $columns } signes, séparées par `/`.
position-marble-letter = En { $hole }, `{ $letter }` n'est pas une bille.
    .remedy = Écris `r` pour une bille rouge, `b` pour une noire, et `.` ailleurs.
position-marble-no-hole = Il y a une bille en { $hole }, où le pavage n'a pas de trou.
    .remedy = Déplace-la ou enlève-la.
position-last-empty = { $hole } est donné comme dernier coup, mais il n'y a pas de bille dans ce trou.
    .remedy = Les derniers coups doivent porter une bille.
position-last-count = Il faut un ou deux derniers coups, différents.
    .remedy = Écris le plus ancien d'abord : `last=A1,C1`.
position-samourai = `{ $text }` n'est pas une position de Samouraï.
    .remedy =
        Écris les cases de Rouge, celles de Noir, puis qui joue :
        { $example }
position-shared-square = Deux samouraïs sont sur la case { $square }.
    .remedy = Une case n'en porte qu'un.
position-samurai-count =
    Un camp a { $found ->
        [one] { $found } samouraï
       *[other] { $found } samouraïs
    }.
    .remedy = Il en faut de 1 à 6 par camp.
position-anzen = La mention `anzen=` est mal écrite.
    .remedy = Mets un `R` ou un `B` par arrêt sur Anzen, trois au plus par camp : `anzen=RB`.
position-replay = `replay` veut dire que le camp qui joue vient de s'arrêter sur Anzen, et ce n'est pas le cas.
    .remedy = Mets un de ses samouraïs sur Anzen et donne la distance, comme `last=4`.
position-last-move = `{ $word }` ne décrit pas le dernier coup.
    .remedy = Écris sa distance, de 1 à 10, puis son symbole s'il y en a un : `4S`, `4D` ou `4`.

## Les pavages de Kulami

tile-shape = { $short }×{ $long }
layout-too-large =
    Ce pavage fait { $columns } colonnes sur { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }.
    .remedy = Il doit tenir dans une grille de 10 sur 10.
layout-character = En { $square }, `{ $letter }` n'est pas le nom d'une pièce.
    .remedy = Écris une lettre par trou, la même pour toute une pièce, et `.` là où il n'y a pas de trou.
layout-not-rectangle = La pièce `{ $letter }` ({ $holes }) n'est pas un rectangle plein.
    .remedy = Si ce sont deux pièces, donne-leur deux lettres.
layout-too-few = Un pavage a au moins deux pièces.
    .remedy = Écris une lettre par trou et `/` entre les lignes, comme `aab/aac/ddc`.
layout-apart = La pièce `{ $letter }` (en { $square }) n'est pas reliée au reste du pavage.
    .remedy = Les pièces doivent se toucher par un côté ; un coin ne suffit pas.
layout-odd-tile = La pièce `{ $letter }` (en { $square }) mesure { $shape } : la boîte n'en a pas de cette forme.
    .remedy = Les pièces mesurent 2×3, 2×2, 1×3 ou 1×2. Pour en permettre d'autres, ajoute la règle `tiles: any`.
layout-miscount = { $found ->
        [0] 0 pièce de { $shape }
       *[other] { $found ->
            [one] { $found } pièce
           *[other] { $found } pièces
        } de { $shape } ({ $letters })
    } au lieu de { $wanted }
layout-wrong-set = Ce pavage n'a pas les 17 pièces de la boîte : on y compte { $miscounts }.
    .remedy = Corrige-le, ou ajoute la règle `tiles: any`.
laying-no-such-tile = Il ne reste pas de pièce de { $shape }.
    .remedy = Choisis une pièce de { $left }.
laying-overlap = Il y a déjà une pièce en { $square }.
laying-apart = Cette pièce ne toucherait aucune autre par un côté.

## Les plateaux de Samouraï

ground-ragged =
    La ligne { $row } du plateau a { $found ->
        [one] { $found } case
       *[other] { $found } cases
    }, et la première en a { $columns }.
    .remedy = Le plateau doit être un rectangle.
ground-size =
    Ce plateau fait { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    } sur { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }.
    .remedy = Il doit faire de 3 sur 3 à 11 sur 11, avec `/` ou un retour à la ligne entre les lignes.
ground-letter = En { $square }, `{ $letter }` n'est pas une sorte de case.
    .remedy = Écris `.` (Mekura), `X` (Shiro), `A` (Anzen), `S` (Soleil), `D` (Dragon), `I` (Ibis) ou `K` (Sabre).
ground-anzen = Ce plateau a { $found } cases Anzen.
    .remedy = Garde un seul `A`.
ground-middle-shiro = Le Shiro { $square } est sur la ligne du milieu : on ne sait pas à qui il est.
    .remedy = Ceux de Rouge vont dans la moitié basse, ceux de Noir dans la moitié haute.
ground-shiro-count = Rouge a { $red } Shiro (en bas) et Noir en a { $black } (en haut).
    .remedy = Il en faut autant de chaque côté, de 1 à 6.

## Les valeurs des règles

key-unknown = Ce jeu n'a pas de règle `{ $key }`.
keys-known = Ses règles sont : { $keys }.
key-in-french = Les règles s'écrivent en anglais : « { $label } », c'est `{ $key }`.
key-bad-value = { $blank ->
        [yes] Il manque la valeur de la règle `{ $key }`.
       *[other] La règle `{ $key }` ne peut pas valoir `{ $value }`.
    }
    .remedy = Elle accepte { $allowed }.
takes-flag = `oui` ou `non` (`true` ou `false`)
takes-number = un nombre entier de { $min } à { $max }
takes-number-from = un nombre entier à partir de { $min }
takes-numbers = une liste de nombres de { $min } à { $max }, comme `[2, 3]`
takes-grid = une grille, avec `/` entre ses lignes
rules-too-many-seeds = Avec { $pits } cases par rangée (`pits`) et { $seeds } graines par case (`seeds`), il y aurait { $total } graines.
    .remedy = Il en faut 255 au plus : diminue l'un des deux.
rules-needs-store = Rejouer par la réserve (`extra_turn`) n'est possible que si l'on sème dans sa réserve (`sow_own_store`).
    .remedy = Il faut soit `sow_own_store: oui`, soit `extra_turn: non`.
rules-exclusive =
    { $key ->
        [nda] Le nda (`nda`)
        [relay] Le relais par la case suivante (`relay: next`)
        [capture] La récolte après la case vide (`capture: beyond`)
       *[other] Ne pas compter les graines restantes (`leftovers: uncounted`)
    } ne va pas avec { $other ->
        [sow_own_store] le semis dans la réserve
        [relay] le relais
        [leave_one] la graine laissée
        [choose_direction] le choix du sens
        [capture_in_passing] la récolte au passage
        [claim_count] la conquête d'une case
       *[other] plusieurs manches
    } (`{ $other }`).
    .remedy = Change `{ $key }`, ou renonce à `{ $other }`.
doubt-idle = La règle `{ $key }` n'a aucun effet tant que `{ $because }` vaut `{ $value }`.
    .remedy = Enlève-la, ou change `{ $because }`.
doubt-overruled = La règle `{ $key }: { $own }` ne peut jamais s'appliquer tant que `{ $because }` vaut `{ $value }`.
    .remedy = Change `{ $key }` ou `{ $because }`.
doubt-low-target = Le but (`target`) est de { $target } graines sur { $total } : on peut gagner sans en avoir plus de la moitié.
    .remedy = { doubt-target-remedy }
doubt-high-target =
    Le but (`target`) est de { $target } graines, mais { $is_beyond ->
        [yes] le jeu n'en a que { $total }
       *[other] { $majority } font déjà plus de la moitié des { $total } du jeu
    }.
    .remedy = { doubt-target-remedy }
doubt-target-remedy = { $own_start ->
        [yes] `majority` se calcule avec `pits` et `seeds`, sans regarder `start`. Pour plus de la moitié, écris `target: { $majority }`.
       *[other] `target: majority` suit le nombre de graines.
    }
doubt-dead-end = Sur ce pavage, un premier coup en { $holes } finit la partie : aucun trou n'est permis ensuite.
    .remedy = Déplace cette pièce pour qu'une autre ait un trou dans sa ligne ou sa colonne.
doubt-endless = Avec `repetition: none`, une partie peut ne jamais finir.
    .remedy = `repetition: 3` arrête une partie qui tourne en rond.
doubt-endless-feeding = Sur un si petit plateau, `repetition_waits_for_feeding` peut empêcher une partie de finir.
    .remedy = Désactive cette règle, ou ajoute des cases.
