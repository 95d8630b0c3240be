### Une phrase par règle, pour chacune de ses valeurs. `view/card.rs` explique les attributs.

card-title =
    { $title }{ $changed ->
        [yes] {" "}(règles modifiées)
       *[other] {""}
    }
card-notes = Règles maison et sources
card-differences = Ce qui change par rapport au jeu « { $parent } »
card-other-grid = { $family ->
        [kulami] Le pavage n'est pas le même.
       *[other] Les cases du plateau ne sont pas les mêmes.
    }
card-grid-before = Le jeu d'origine :
card-grid-now = Cette variante :
card-unused = Règles que cette variante n'utilise pas : { $rules }.
card-idle = La règle « { $label } » ne sert jamais ici, à cause de la règle « { $because } ».
card-invented = { $count ->
        [one] Ce jeu a une règle inventée.
       *[other] Ce jeu a { $count } règles inventées.
    }
card-invented-rule = { $lead } { $rule }
card-extras = Règles spéciales
card-start = La partie commence dans cette position : { $position }
card-hook =
    Une règle spéciale de cette variante { $hook ->
        [capture] peut remplacer la récolte habituelle
        [forbid] interdit certains coups
        [again] décide qui rejoue
        [bonus] ajoute des points au score
        [sow] peut changer le semis
       *[finish] peut arrêter la partie
    }.{ $described ->
        [yes] {" "}Sa présentation l'explique.
       *[other] {""}
    }

## Les titres, et les règles qu'aucune clé ne change

section-board = Le plateau
section-sowing = Semer
section-capturing = Récolter
section-legal-moves = Les coups permis
section-placing = Poser ses billes
section-moving = Se déplacer
section-ending = La fin de la partie
section-scoring = Finir et compter les points
fixed-sow =
    À ton tour, prends { $leave_one ->
        [yes] les graines
       *[other] toutes les graines
    } d'une de tes cases et sème-les une par une dans les cases suivantes{ $scripted ->
        [yes] , sauf si une règle spéciale en décide autrement
       *[other] {""}
    }.
fixed-endless = Un coup dont les relais ne finissent pas (plus de { $handfuls } poignées) est interdit.
fixed-first-marble = Rouge commence, dans le trou de son choix.
fixed-in-line = Ensuite, pose ta bille dans un trou libre de la ligne ou de la colonne de la dernière bille. Tu peux passer par-dessus les billes et les vides.
fixed-straight-line = À ton tour, déplace un samouraï en ligne droite, dans l'une des huit directions, et annonce ton coup : « 4 en Soleil ».
fixed-distance = Distance : franchis autant de cases que le dernier coup, ou une de plus, ou une de moins.
fixed-first-square = Direction : si le dernier coup s'est arrêté sur un symbole, ta première case doit porter ce symbole. Après Mekura (« HO BO »), Shiro ou Anzen, la direction est libre.
fixed-no-move = Si tu as des graines mais aucun coup permis, on s'arrête et on fait le compte.
fixed-last-marble = La partie s'arrête quand celui qui doit jouer n'a plus de billes, ou n'a aucun trou permis.
fixed-tile-score = Une pièce rapporte autant de points qu'elle a de trous à celui qui y a le plus de billes. À égalité, elle ne rapporte rien.
fixed-higher-score = Le plus haut score gagne ; à égalité, c'est un match nul.
fixed-iki-zumari = Si aucun de tes samouraïs ne peut bouger, c'est l'asphyxie, iki zumari : tu perds.
fixed-larger-store =
    Après le { $rounds ->
        [yes] dernier compte
       *[other] compte
    }, { $bonus ->
        [yes] le plus { $misere ->
            [yes] petit
           *[other] haut
        } score gagne, réserve et bonus réunis
       *[other] la plus { $misere ->
            [yes] petite
           *[other] grosse
        } réserve gagne
    } ; à égalité, c'est un match nul.
fixed-ending-order = Si deux fins arrivent en même temps, regarde-les dans cet ordre : { $endings }.
fixed-ending = { $end ->
        [target] le score qui gagne
        [empty_row] la rangée vide
       *[other] le manque de graines
    }

## Les jeux de semailles

rule-pits =
    Sud et Nord ont chacun une rangée de { $pits ->
        [one] { $pits } case
       *[other] { $pits } cases
    } et une réserve. Sud commence.
    .label = cases par rangée
rule-seeds = Au début, chaque case contient { n-seeds } : { $total } en tout.
    .label = graines par case
rule-direction =
    On sème dans le sens { $direction ->
        [clockwise] des aiguilles d'une montre
       *[counterclockwise] inverse des aiguilles d'une montre
    }.
    .label = sens du semis
rule-sow_own_store = { $sow_own_store ->
        [yes] Après ta dernière case, sème aussi une graine dans ta réserve, mais jamais dans celle de l'adversaire.
       *[other] On ne sème pas dans les réserves.
    }
    .label = semer dans sa réserve
rule-extra_turn =
    Si ta dernière graine tombe dans ta réserve, tu { $extra_turn ->
        [yes] rejoues
       *[other] ne rejoues pas
    }.
    .label = rejouer par la réserve
    .unused = false
rule-extra_turn_on_capture =
    Après une récolte, tu { $extra_turn_on_capture ->
        [yes] rejoues
       *[other] ne rejoues pas
    }.
    .label = rejouer après une récolte
    .unused = false
rule-skip_origin =
    Si ton semis fait tout le tour, { $skip_origin ->
        [yes] saute sa case de départ{ $leave_one ->
            [yes] {""}
           *[other] {" "}: elle reste vide
        }
       *[other] sème aussi dans sa case de départ
    }.
    .label = sauter la case de départ
rule-relay = { $relay ->
        [yes] Relais : si ta dernière graine tombe dans une case qui n'est pas vide, d'un côté ou de l'autre, prends toute cette case et continue à semer.
        [next] Relais : quand ta main est vide, regarde la case suivante. Si elle a des graines, d'un côté ou de l'autre, prends-les toutes et continue à semer.
       *[other] Ton semis s'arrête à sa dernière graine, sans relais.
    }
    .label = relais
    .unused = false
rule-nda = { $nda ->
        [none] Une case très pleine se sème comme les autres : il n'y a pas de nda.
       *[other] Une case de { $lap } graines ou plus est un nda (un grenier) : sème une graine dans chaque autre case, puis le reste seulement chez l'adversaire, à partir de sa première case. { $nda ->
            [single] Si ce reste est d'une seule graine, récolte-la.
           *[each_lap] Si la dernière graine doit tomber dans cette première case, récolte-la.
        }
    }
    .label = nda (grenier)
    .unused = none
rule-leave_one = { $leave_one ->
        [yes] Laisse une graine dans la case que tu joues, sauf si elle n'en a qu'une : celle-là, sème-la.
       *[other] La case que tu joues se vide entièrement.
    }
    .label = laisser une graine
    .unused = false
rule-choose_direction = { $choose_direction ->
        [yes] À chaque coup, tu peux aussi semer dans l'autre sens.
       *[other] On sème toujours dans le même sens.
    }
    .label = choisir son sens
    .unused = false
rule-capture = { $capture ->
        [none] La dernière graine ne récolte aucune case.
        [opposite] { capture-opposite }
        [beyond] Si la case qui suit ta dernière graine est vide, récolte celle d'après{ $capture_side ->
            [opponent] , si elle est à l'adversaire
           *[any] , d'un côté ou de l'autre
        } : mets ses graines dans ta réserve.
        [count_or_opposite] { capture-count } { capture-opposite }
       *[count] { capture-count }
    }
    .label = façon de récolter
capture-opposite =
    Si ta dernière graine est seule dans une de tes cases et que la case d'en face a des graines, { $capture_last_seed ->
        [yes] récolte les deux cases : mets leurs graines dans ta réserve
       *[other] récolte cette case d'en face ; ta graine, elle, reste en place
    }.
capture-count =
    Ta dernière graine fait { $landing_counts } dans une case { $capture_side ->
        [opponent] de l'adversaire
       *[any] de n'importe quelle rangée
    } ? Récolte cette case : mets ses graines dans ta réserve.
rule-capture_last_seed = { $capture_last_seed ->
        [yes] Tu récoltes ta dernière graine avec la case d'en face.
       *[other] Quand tu récoltes la case d'en face, ta dernière graine reste en place.
    }
    .label = récolter aussi sa dernière graine
rule-capture_empty_opposite =
    Si la case d'en face est vide, { $capture_empty_opposite ->
        [yes] récolte quand même ta dernière graine
       *[other] tu ne récoltes rien
    }.
    .label = récolter face à une case vide
rule-capture_after_lap = { $capture_after_lap ->
        [yes] Tu ne récoltes que si ton coup a semé au moins une graine chez l'adversaire.
       *[other] Tu peux récolter sans avoir semé chez l'adversaire.
    }
    .label = récolter seulement après un tour
    .unused = false
rule-capture_counts = Pour récolter, ta dernière graine doit faire { $counts } dans sa case.
    .label = nombre de graines pour récolter
    .alias = comptes qui se récoltent
rule-capture_chain = { $capture_chain ->
        [yes] { $capture ->
            [beyond] Si la case récoltée est elle aussi suivie d'une case vide, récolte de même celle d'après, et ainsi de suite.
           *[other] Récolte aussi les cases d'avant, en reculant, tant qu'elles font aussi { $counts }{ $capture_side ->
                [opponent] {" "}et sont chez l'adversaire
               *[any] {""}
            }.
        }
       *[other] Tu ne récoltes qu'une case à la fois.
    }
    .label = récolte en chaîne
rule-capture_side = { $capture_side ->
        [opponent] On ne récolte que dans la rangée de l'adversaire.
       *[any] On récolte dans les deux rangées, la tienne aussi.
    }
    .label = rangée où l'on récolte
rule-capture_stops_relay = { $capture_stops_relay ->
        [yes] Si ta dernière graine fait { $counts } là où l'on récolte, il n'y a pas de relais : ton coup s'arrête là.
       *[other] Le relais passe avant la récolte.
    }
    .label = la récolte arrête le relais
    .unused = false
rule-capture_in_passing = { $capture_in_passing ->
        [none] On ne récolte rien en cours de semis.
       *[other] En cours de semis, dès qu'une graine fait { $counts } dans une case{ $capture_side ->
            [opponent] {" "}de l'adversaire
           *[any] {""}
        }, { $capture_in_passing ->
            [owner] le propriétaire de cette case la vide dans sa réserve
           *[sower] vide cette case dans ta réserve
        }.
    }
    .label = récolte au passage
    .unused = none
rule-claim_count = { $claim_count ->
        [none] Aucune case ne se conquiert.
       *[other] Si ta dernière graine fait { $claim_count } dans une case de l'adversaire, tu la conquiers : ses graines, et toutes celles qui y tomberont, vont dans ta réserve. Tu ne conquiers qu'une case, jamais la dernière de la rangée, ni celle de même lettre que la conquête de l'adversaire.
    }
    .label = conquérir une case
    .unused = none
rule-protected_pit = { $protected_pit ->
        [none] Aucune case n'est protégée.
        [first] La première case de l'adversaire, celle où tes graines arrivent d'abord, est protégée : elle ne se récolte jamais seule.
       *[last] La dernière case de l'adversaire, celle où tes graines arrivent en dernier, est protégée : elle ne se récolte jamais seule.
    }
    .label = case protégée
    .unused = none
rule-protect_full_row = { $protect_full_row ->
        [yes] Si ta récolte va de la dernière à la première case de l'adversaire, sans en manquer une, tu ne prends rien.
       *[other] Tu peux récolter d'un coup toutes les cases de l'adversaire.
    }
    .label = rangée entière protégée
    .unused = false
rule-grand_slam =
    Récolter toutes les graines de l'adversaire, c'est un grand chelem. { $grand_slam ->
        [allowed] { $protect_full_row ->
            [yes] Il est permis, si l'une de ses cases est restée vide.
           *[other] Il est permis.
        }
        [no_capture] Tu peux jouer ce coup, mais il ne récolte rien.
        [forbidden] Ce coup est interdit.
        [feed_again] Il est permis, et tu rejoues aussitôt.
       *[last_resort] Ce coup n'est permis que si tu n'en as pas d'autre.
    }
    .label = grand chelem
rule-feeding =
    Si la rangée de l'adversaire est vide, { $feeding ->
        [none] rien ne t'oblige à le nourrir
        [any] tu dois le nourrir : joue un coup qui sème chez lui
        [fullest] tu dois le nourrir : parmi les cases permises qui sèment chez lui, joue la plus pleine
       *[most] tu dois le nourrir avec le plus de graines possible (en donner { $pits } suffit)
    }.
    .label = nourrir l'adversaire
    .unused = none
rule-last_pit_min = { $last_pit_min ->
        [1] Ta dernière case se joue dès qu'elle a une graine.
       *[other] Pour jouer ta dernière case, il lui faut { $last_pit_min } graines, sauf si tu n'as pas d'autre coup.
    }
    .label = minimum de la dernière case
    .unused = 1
rule-last_pit_if_capture = { $last_pit_if_capture ->
        [yes] Ta dernière case se joue avec moins de graines si ce coup récolte.
       *[other] Ce minimum vaut même pour un coup qui récolte.
    }
    .label = dernière case libre si elle récolte
rule-last_pit_first_move = { $last_pit_first_move ->
        [yes] Ta dernière case se joue avec moins de graines à ton tout premier coup.
       *[other] Ce minimum vaut dès ton premier coup.
    }
    .label = dernière case libre au premier coup
rule-lone_seed =
    Une graine seule dans ta dernière case { $lone_seed ->
        [sown] se sème comme les autres
        [unplayable] ne se joue jamais
       *[banked] ne se sème pas : la jouer la met dans ta réserve
    }.
    .label = graine seule dans la dernière case
    .unused = sown
rule-singles =
    Une case qui n'a qu'une graine { $singles ->
        [allowed] se joue comme les autres
        [last_resort] ne se joue que si tu n'as pas d'autre coup
       *[never] ne se joue jamais
    }.
    .label = cases d'une seule graine
    .unused = allowed
rule-pie = { $pie ->
        [yes] Règle du gâteau : à la place de son premier coup, Nord peut échanger sa rangée et sa réserve contre celles de Sud. C'est alors à Sud de jouer.
       *[other] Chacun garde son camp, quel que soit le premier coup.
    }
    .label = règle du gâteau
    .unused = false
rule-empty_row = { $empty_row ->
        [ends_on_turn] Si c'est ton tour et que ta rangée est vide, on fait le compte.
        [ends_game] Dès qu'une rangée est vide, on fait le compte.
        [passes] Si ta rangée est vide, tu passes ton tour. Quand les deux sont vides, on fait le compte.
       *[loses] Si c'est ton tour et que ta rangée est vide, tu { $misere ->
            [yes] gagnes
           *[other] perds
        }, quel que soit le score.
    }
    .label = rangée vide
rule-leftovers =
    Pour faire le compte, { $leftovers ->
        [owner] chacun ramasse les graines de sa rangée
        [opponent] chacun ramasse les graines de la rangée adverse
        [starter] celui qui a commencé ramasse les graines des deux rangées
       *[uncounted] on laisse de côté les graines restées dans les rangées
    }.
    .label = graines restantes
rule-target = { $target ->
        [none] Aucun score ne fait gagner avant la fin.
       *[other] Le premier qui a { $goal ->
            [one] { $goal } graine
           *[other] { $goal } graines
        } dans sa réserve { $misere ->
            [yes] perd
           *[other] gagne
        } aussitôt.
    }
    .label = score qui gagne aussitôt
    .unused = none
rule-draw_above = { $draw_above ->
        [none] Au compte, une seule graine d'avance suffit pour gagner.
       *[other] Au compte, si les deux réserves dépassent { $draw_above }, c'est un match nul.
    }
    .label = match nul au-dessus d'un score
    .unused = none
rule-tally_below = { $tally_below ->
        [none] On continue même s'il reste très peu de graines.
       *[other] Dès qu'il reste moins de { $tally_below ->
            [one] { $tally_below } graine
           *[other] { $tally_below } graines
        } dans les rangées, on fait le compte.
    }
    .label = arrêt quand il reste peu de graines
    .unused = none
rule-repetition = { $repetition ->
        [none] Une position peut revenir sans arrêter la partie.
       *[other] Quand la même position se présente { $repetition } fois, { $family ->
            [samourai] c'est un match nul
           *[other] on fait le compte
        }.
    }
    .label = répétition
    .unused = none
rule-repetition_waits_for_feeding = { $repetition_waits_for_feeding ->
        [yes] Une répétition n'arrête pas la partie tant qu'un joueur attend d'être nourri.
       *[other] Une répétition arrête la partie même si un joueur attend d'être nourri.
    }
    .label = nourrir avant la répétition
    .unused = false
rule-rounds = { $rounds ->
        [1] La partie se joue en une seule manche.
       *[other] On joue { $rounds } manches au plus, en commençant à tour de rôle. Après chaque compte, remplis tes cases avec ta réserve, { $seeds } par case, en partant de la dernière. Celles que tu ne peux pas remplir sont fermées pour la manche : on les saute. Si quelqu'un ne peut en remplir aucune, la partie est finie.
    }
    .label = nombre de manches
    .unused = 1
rule-misere = { $misere ->
        [yes] On joue à qui perd gagne : il faut laisser les graines à l'adversaire.
       *[other] On joue pour avoir le plus de graines.
    }
    .label = qui perd gagne
    .unused = false

## Kulami

rule-layout =
    { $layout ->
        [random] Le pavage est tiré au hasard à chaque partie.
       *[other] On joue sur le pavage dessiné.
    } Tu peux aussi en construire un : les pièces se touchent par un côté et tiennent dans un carré de 10 sur 10.
    .label = pavage
rule-tiles = { $tiles ->
        [standard] Il y a 17 pièces : quatre de 6 trous, cinq de 4, quatre de 3 et quatre de 2.
       *[any] Les pièces sont des rectangles de n'importe quelle taille.
    }
    .label = pièces
rule-marbles =
    Rouge et Noir ont chacun { $marbles ->
        [one] { $marbles } bille
       *[other] { $marbles } billes
    }.
    .label = billes par joueur
rule-blocked_tiles = { $blocked_tiles ->
        [0] Aucune pièce n'est jamais fermée.
        [1] La pièce du dernier coup est fermée : tu ne peux pas y jouer.
       *[other] Les pièces des deux derniers coups sont fermées : tu ne peux pas y jouer.
    }
    .label = pièces fermées
rule-area_bonus = { $area_bonus ->
        [yes] Bonus de zone : chacun compte son plus grand groupe de billes voisines par un côté. Celui qui a le plus grand marque la différence.
       *[other] Les groupes de billes ne rapportent rien.
    }
    .label = bonus de zone
    .unused = false
rule-chain_bonus = { $chain_bonus ->
        [yes] Bonus de chaînes : chacun additionne les longueurs de ses chaînes. Celui qui a le plus grand total marque la différence.
       *[other] Les billes alignées ne rapportent rien.
    }
    .label = bonus de chaînes
    .unused = false
rule-chain_length = Une chaîne, c'est au moins { $chain_length } billes de ta couleur qui se suivent, en ligne, en colonne ou en diagonale.
    .label = longueur d'une chaîne

## Samouraï

rule-board =
    Le plateau fait { $columns } cases sur { $rows }. Rouge et Noir ont chacun { $samurai ->
        [one] { $samurai } samouraï
       *[other] { $samurai } samouraïs
    }, au départ sur leurs cases Shiro.{ $stand_in ->
        [1] {" "}Ce plateau est inventé : dans la boîte du jeu, les cases sont placées autrement.
       *[other] {""}
    }
    .label = plateau
rule-opening_max =
    Rouge commence, par un coup de { $opening_max ->
        [one] { $opening_max } case
       *[other] { $opening_max } cases
    } au plus.
    .label = longueur du premier coup
rule-jump =
    Une case ne porte qu'un samouraï, { $jump ->
        [yes] mais on peut sauter
       *[other] et on ne saute pas
    } par-dessus les autres.
    .label = sauter
rule-enemy_shiro =
    Tu { $enemy_shiro ->
        [yes] peux
       *[other] ne peux pas
    } t'arrêter sur un Shiro de l'adversaire.
    .label = arrêt sur un Shiro adverse
rule-anzen_uses = { $anzen_uses ->
        [0] On ne s'arrête jamais sur Anzen.
       *[other] Tu peux t'arrêter sur Anzen { $anzen_uses ->
            [1] une
           *[other] { $anzen_uses }
        } fois par partie. Tu as alors le droit de rejouer, ou de passer.
    }
    .label = arrêts sur Anzen
rule-shiro_guard = { $shiro_guard ->
        [none] Les Shiro ne protègent pas de l'asphyxie.
       *[other] Avec au moins { $shiro_guard ->
            [one] { $shiro_guard } samouraï
           *[other] { $shiro_guard } samouraïs
        } sur tes Shiro, tu es protégé : l'adversaire n'a pas le droit de t'asphyxier. S'il n'a pas d'autre coup, c'est un match nul.
    }
    .label = protection des Shiro

## Les valeurs, telles qu'un joueur les lit et peut les taper

value-flag = { $flag ->
        [yes] oui
       *[other] non
    }
value-none = { $key ->
        [capture] aucune
        [protected_pit] aucune
        [shiro_guard] aucune
        [feeding] facultatif
        [capture_in_passing] aucune
        [claim_count] jamais
        [repetition] sans limite
        [draw_above] jamais
        [tally_below] jamais
       *[other] aucun
    }
value-counterclockwise = antihoraire
value-clockwise = horaire
value-single = simple
value-each_lap = à chaque tour
value-opposite = en face
value-count = au compte
value-opponent = adversaire
value-any = { $key ->
        [feeding] obligatoire
        [capture_side] les deux
       *[other] libres
    }
value-first = première
value-last = dernière
value-allowed = permis
value-no_capture = sans récolte
value-forbidden = interdit
value-last_resort = dernier recours
value-fullest = la plus pleine
value-most = le plus possible
value-sown = semée
value-unplayable = injouable
value-banked = mise en réserve
value-ends_on_turn = fin à son tour
value-ends_game = fin immédiate
value-passes = on passe
value-loses = on perd
value-owner = propriétaire
value-uncounted = non comptées
value-next = case suivante
value-beyond = après la case vide
value-count_or_opposite = au compte ou en face
value-even = nombres pairs
value-sower = celui qui sème
value-never = jamais
value-feed_again = on rejoue
value-starter = celui qui a commencé
value-majority = majorité
value-random = au hasard
value-standard = standard
