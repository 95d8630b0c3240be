format: 1
title:
  fr: Les zones et les chaînes
  en: Areas and chains
about:
  fr: Deux règles supplémentaires de Kulami, pour marquer des points en plus.
  en: Two extra rules of Kulami, for scoring more points.
variant: kulami-mini
age: 10
minutes: 30
next: samourai-1-distance

steps:
  - position: aabbc/aaddc/eeddc/fggg./fggg. rbbrr/brrrb/bbrbr/b.rb./r.b.. B+
    say:
      fr: >-
        Dans cette partie, les pièces donnent 7 points à Rouge et 8 à Noir. Mais Kulami a deux règles
        supplémentaires, qui peuvent tout changer. Avant de jouer, on décide d’en prendre une, les deux,
        ou aucune.
      en: >-
        In this game the tiles give Red 7 points and Black 8. But Kulami has two extra rules, which can
        change everything. Before playing, you agree to use one, both or neither.

  - rules:
      area_bonus: true
    position: aabbc/aaddc/eeddc/fggg./fggg. rbbrr/brrrb/bbrbr/b.rb./r.b.. R+
    say:
      fr: >-
        Voici la première. Des billes de même couleur qui se touchent par un côté forment une zone, même à
        cheval sur plusieurs pièces. La zone rouge du milieu a 7 billes. Pourquoi la bille rouge de E3
        n’en fait-elle pas partie ?
      en: >-
        Here is the first. Marbles of one colour that touch side by side make an area, even across several
        tiles. The red area in the middle has 7 marbles. Why is the red marble in E3 not part of it?
    mark: [D1, E1, B2, C2, D2, C3, C4]
    ask: choice
    options:
      - fr: Elle est sur une autre pièce
        en: It is on another tile
      - fr: Elle ne touche la zone qu’en diagonale
        en: It only touches the area diagonally
      - fr: Elle est au bord du pavage
        en: It is on the edge of the paving
    answer: 2
    hints:
      - fr: >-
          Regarde les voisines de E3 : au-dessus et à gauche.
        en: >-
          Look at the neighbours of E3: above it and to its left.
    wrong:
      1:
        fr: Une zone peut passer d’une pièce à l’autre.
        en: An area may run from one tile to another.
      3:
        fr: E1 est au bord aussi, et elle est dans la zone.
        en: E1 is on the edge too, and it is in the area.

  - position: aabbc/aaddc/eeddc/fggg./fggg. rbbrr/brrrb/bbrbr/b.rb./r.b.. R+
    say:
      fr: Chaque joueur ne garde que sa plus grande zone. Combien de billes a celle de Noir ?
      en: Each player keeps only their largest area. How many marbles are in Black's?
    ask: choice
    options:
      - fr: 4 billes
        en: 4 marbles
      - fr: 6 billes
        en: 6 marbles
      - fr: 10 billes
        en: 10 marbles
    answer: 1
    hints:
      - fr: Pars de A3. Avance de bille noire en bille noire, jamais en diagonale.
        en: Start at A3. Go from black marble to black marble, never diagonally.
    wrong:
      2:
        fr: >-
          B1 ne touche A2 qu’en diagonale : c’est une autre zone.
        en: >-
          B1 only touches A2 diagonally: that is another area.
      3:
        fr: Ce sont toutes les billes noires. Ne compte que celles qui se touchent.
        en: Those are all the black marbles. Count only those that touch.

  - say:
      fr: >-
        Celui qui a la plus grande zone marque la différence : c’est son bonus. Ici, 7 billes contre 4 :
        Rouge marque 3 points de plus. Il passe de 7 à 10, et c’est lui qui gagne !
      en: >-
        Whoever has the larger area scores the difference: that is the bonus. Here it is 7 marbles against
        4: Red gets 3 more points, goes from 7 to 10, and wins!
    show: score

  - position: aabbc/aaddc/eeddc/fggg./fggg. ..r../bbbrr/rbbbr/r.b../brr.. B+
    say:
      fr: >-
        À toi. Dans cette partie, les pièces donnent 11 points à Rouge et 8 à Noir. Ajoute le bonus de
        zone.
      en: Your turn. In this game the tiles give Red 11 points and Black 8. Add the area bonus.
    ask: score
    answer: 11 12
    hints:
      - fr: Trouve la plus grande zone de chacun. Puis fais la différence.
        en: Find each player's largest area. Then take the difference.
      - fr: Celle de Noir a 7 billes. Celle de Rouge en a 3.
        en: Black's has 7 marbles. Red's has 3.
    wrong:
      14 15:
        fr: On n’ajoute pas les deux zones. Seule leur différence compte.
        en: You do not add both areas. Only their difference counts.
      11 15:
        fr: Noir ne marque pas toute sa zone. Enlève d’abord celle de Rouge.
        en: Black does not score the whole area. Take away Red's first.

  - variant: kulami-mini
    rules:
      chain_bonus: true
    position: aabbc/aaddc/eeddc/fggg./fggg. bbrrr/r.brb/rbr.b/br.../rrbb. R+
    say:
      fr: >-
        Laissons les zones, et passons à la deuxième règle. Une chaîne, c’est au moins 5 billes de même
        couleur qui se suivent tout droit : en ligne, en colonne ou en diagonale. Rouge en a une, de A5 à
        E1. Noir n’en a pas. Rouge marque 5 points de plus.
      en: >-
        Let's leave areas and turn to the second rule. A chain is at least 5 marbles of one colour, one
        after another in a straight line: a row, a column or a diagonal. Red has one, from A5 to E1. Black
        has none. Red scores 5 more points.
    mark: [A5, B4, C3, D2, E1]

  - position: aabbc/aaddc/eeddc/fggg./fggg. bbrbr/r.b../rrrbb/br.../rbbr. R last=E1,D1
    say:
      fr: >-
        Dans cette autre partie, regarde la même diagonale. Combien rapporte-t-elle à Rouge pour
        l’instant ?
      en: In this other game, look at the same diagonal. What does it give Red for now?
    mark: [A5, B4, C3, D2, E1]
    ask: choice
    options:
      - fr: Rien
        en: Nothing
      - fr: 4 points
        en: 4 points
      - fr: 5 points
        en: 5 points
    answer: 1
    hints:
      - fr: Compte les billes rouges qui se suivent sans trou vide.
        en: Count the red marbles that follow one another with no empty hole.
    wrong:
      2:
        fr: Il faut au moins 5 billes. En dessous, ce n’est pas une chaîne.
        en: It takes at least 5 marbles. With fewer it is not a chain.
      3:
        fr: >-
          Le trou D2 est vide : il ne compte pas.
        en: >-
          Hole D2 is empty: it does not count.
    then:
      fr: Un trou vide, une bille de l’autre couleur ou un vide du pavage coupe la chaîne.
      en: An empty hole, a marble of the other colour or a gap in the paving breaks a chain.

  - position: aabbc/aaddc/eeddc/fggg./fggg. b.brr/brbrb/rbr.b/r..b./r.rb. R last=C3,B3
    say:
      fr: Noir vient de jouer B3, et il mène. Il te reste une seule bille. Pense au bonus !
      en: Black has just played B3 and is ahead. You have one marble left. Think of the bonus!
    ask: move
    goal: most_captured
    answer: B4
    hints:
      - fr: Cherche 4 billes rouges sur une même diagonale.
        en: Look for 4 red marbles on one diagonal.
    wrong:
      B5:
        fr: Cela aligne 3 billes rouges. Il en faut 5.
        en: That lines up 3 red marbles. You need 5.
      B1:
        fr: Tu enlèves une pièce à Noir, mais tu ne fais pas de chaîne.
        en: You take a tile away from Black, but make no chain.

  - say:
      fr: >-
        Sur le grand pavage, on peut faire plusieurs chaînes. Chacun additionne leurs longueurs. Le plus
        grand total marque la différence. Imagine : Rouge a deux chaînes de 5, et Noir une chaîne de 6.
        Quel est le bonus ?
      en: >-
        On the big paving there can be several chains. Each player adds up their lengths. The larger total
        scores the difference. Suppose Red has two chains of 5, and Black one chain of 6. What is the
        bonus?
    ask: choice
    options:
      - fr: Un point pour Noir
        en: One point for Black
      - fr: 10 points pour Rouge
        en: 10 points for Red
      - fr: 4 points pour Rouge
        en: 4 points for Red
    answer: 3
    hints:
      - fr: Rouge a 5 + 5 en tout. Compare avec Noir.
        en: Red has 5 + 5 in all. Compare that with Black.
    wrong:
      1:
        fr: Pour les zones, on garde la plus grande. Mais les chaînes comptent toutes.
        en: With areas you keep the largest. But every chain counts.
      2:
        fr: Il faut encore enlever la chaîne de Noir.
        en: You still have to take away Black's chain.
    then:
      fr: Une même bille peut servir dans deux chaînes qui se croisent.
      en: One marble may serve in two chains that cross.

  - rules:
      area_bonus: true
    position: aabbc/aaddc/eeddc/fggg./fggg. brbbr/.bbrr/bbrr./rrrb./r.bb. R+
    say:
      fr: >-
        Le grand défi : les deux bonus à la fois ! Les pièces donnent 9 points à Rouge et 14 à Noir.
        Ajoute le bonus de zone, puis celui des chaînes.
      en: >-
        The big challenge: both bonuses at once! The tiles give Red 9 points and Black 14. Add the area
        bonus, then the chain bonus.
    ask: score
    answer: 17 14
    hints:
      - fr: La zone rouge part de A5, la zone noire de A3. Regarde ensuite les diagonales.
        en: The red area starts at A5, the black one at A3. Then look at the diagonals.
      - fr: Les zones ont 9 et 6 billes. Il y a une seule chaîne.
        en: The areas have 9 and 6 marbles. There is just one chain.
    wrong:
      12 14:
        fr: Le bonus de zone est juste. Il manque une chaîne.
        en: The area bonus is right. A chain is missing.
      14 14:
        fr: Tu as vu la chaîne. Il manque le bonus de zone.
        en: You saw the chain. The area bonus is missing.

  - variant: kulami-mini
    rules:
      area_bonus: true
      chain_bonus: true
    say:
      fr: Joue une partie avec les deux bonus. Gagne des pièces, et garde tes billes groupées.
      en: Play a game with both bonuses. Win tiles, and keep your marbles together.
    ask: game
    level: beginner
    hints:
      - fr: Entre deux coups qui se valent, choisis celui qui touche tes autres billes.
        en: Between two equal moves, choose the one that touches your other marbles.
