### Ce qu'un lecteur d'écran dit du plateau de la page.

stage-board = Plateau de jeu
stage-pit = Case { $pit } de { $side }
stage-store = Réserve de { $side }
stage-holding = { $place } : { n-seeds }
stage-holding-set = { $place }, nombre de graines : { $seeds }
stage-hole = Trou { $square }
stage-marble = { $square }, bille de { $side }
stage-square = { $square }, { $terrain }
stage-samurai = { $square }, samouraï de { $side } sur { $terrain }
stage-free-square = { $square }, libre
stage-covered-square = { $square }, pièce { $shape }
stage-playable = jouable
stage-last = dernier coup
stage-before-last = coup d'avant
stage-marked = à regarder
stage-closed = pièce fermée
stage-held = pièce à { $side }

## Ce qui s'écrit sur le plateau

stage-nda = Nda !
stage-claimed = conquise par { $side }
stage-pit-closed = fermée
stage-way = Semer { $pit } vers { $towards }
