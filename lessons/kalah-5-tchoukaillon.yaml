format: 1
title:
  fr: >-
    Kalah 5 : le tchoukaillon
  en: >-
    Kalah 5: Tchoukaillon
about:
  fr: Réussir un solitaire à tous les coups, puis fabriquer ses positions gagnantes en jouant à l’envers.
  en: Find the secret of a solitaire, then build its winning positions by playing backwards.
variant:
  extends: kalah
  name: Tchoukaillon
  about:
    fr: Un solitaire. Vide ta rangée, avec des coups qui finissent tous dans ta réserve.
    en: A solitaire. Empty your row, with moves that all end in your store.
  start: 0,0,4,2,0,0/0,0,0,0,0,0 0-0 S
  rules:
    capture: none
    empty_row: passes  # North's row stays empty, and must not end the game
  hooks:
    forbid: |
      if before.landing(move) != "store" {
          #{fr: "Ta dernière graine doit tomber dans ta réserve.", en: "Your last seed must fall in your store."}
      }
    finish: |
      let row = game.row("south");
      for (seeds, index) in row {
          if seeds == row.len() - index { return; }
      }
      "north"
  notes:
    forbid:
      fr: Un coup n’est permis que si sa dernière graine tombe dans ta réserve.
      en: A move is legal only if its last seed falls in your store.
    finish:
      fr: S’il te reste des graines, mais aucun coup permis, tu as perdu.
      en: If you have seeds left but no legal move, you have lost.
age: 9
minutes: 30
next: congklak-1-relais
steps:
  - position: 0,0,0,0,2,1/0,0,0,0,0,0 0-0 S
    say:
      fr: >-
        Le tchoukaillon est un solitaire : Nord ne joue pas. Tu gagnes si tu vides ta rangée. Une seule
        règle : chaque coup doit finir dans ta réserve, sans la dépasser.
      en: >-
        Tchoukaillon is a solitaire: North does not play. You win if you empty your row. There is just
        one rule: every move must end in your store, without going past it.
    mark: [store south]

  - say:
      fr: >-
        Regarde : trois coups, et tout est rangé !
      en: >-
        Watch: three moves, and everything is put away!
    play: F E F

  - position: 0,1,4,2,2,0/0,0,0,0,0,0 0-0 S
    say:
      fr: Pour finir dans ta réserve, il faut juste le bon nombre de graines.
      en: To end in your store, a pit needs just the right number of seeds.
    ask: legal
    answer: C E
    hints:
      - fr: Il faut 1 graine en F, 2 en E, 3 en D… Continue !
        en: You need 1 seed in F, 2 in E, 3 in D… Keep going!

  - position: 0,0,0,3,1,0/0,0,0,0,0,0 0-0 S
    say:
      fr: >-
        Voici ton premier solitaire. S’il te reste des graines, mais aucun coup permis, c’est Nord qui
        gagne.
      en: Here is your first solitaire. If you have seeds left but no legal move, North wins.
    ask: game
    hints:
      - fr: Quand tu as le choix entre E et F, regarde ce que E fait à F.
        en: When you can choose between E and F, look at what E does to F.

  - position: 0,0,0,0,0,2/0,0,0,0,0,0 1-0 S
    say:
      fr: >-
        Aïe ! Il y a 2 graines en F, à un seul pas de la réserve. Imagine que d’autres graines arrivent
        dans cette case. Pourras-tu la vider ?
      en: >-
        Oh dear! There are 2 seeds in F, just one step from the store. Imagine that more seeds come into
        this pit. Will you be able to empty it?
    ask: choice
    options:
      - fr: Oui, avec une graine de plus.
        en: Yes, with one more seed.
      - fr: Non, elle est trop pleine.
        en: No, it is too full.
    answer: 2
    hints:
      - fr: Avec 2 graines, tu dépasses déjà ta réserve. Et avec 3 ?
        en: With 2 seeds, you already go past your store. And with 3?
    wrong:
      "1":
        fr: Tu irais encore plus loin chez Nord.
        en: You would go even further into North's row.
    then:
      fr: Une seule case trop pleine, et le solitaire est perdu.
      en: Just one pit that is too full, and the solitaire is lost.

  - position: 0,0,4,2,2,1/0,0,0,0,0,0 0-0 S
    say:
      fr: Trois coups sont permis. Un seul ne fait déborder aucune case.
      en: Three moves are legal. Only one leaves no pit too full.
    ask: move
    goal:
      script: after.row(side).all(|seeds, index| seeds <= 6 - index)
    answer: F
    hints:
      - fr: Un coup ajoute une graine à chaque case, jusqu’à la réserve.
        en: A move adds a seed to every pit on the way to the store.
    wrong:
      C:
        fr: Les cases E et F étaient prêtes. Les voilà trop pleines !
        en: Pits E and F were ready. Now they are too full!
      E:
        fr: La case F était prête. La voilà trop pleine !
        en: Pit F was ready. Now it is too full!
    then:
      fr: >-
        Voilà le secret : parmi les cases permises, joue toujours la plus proche de ta réserve.
      en: >-
        That is the secret: of the pits that you may play, always play the one nearest your store.

  - position: 0,5,3,1,1,1/0,0,0,0,0,0 0-0 S
    say:
      fr: Essaie ton secret sur ces 11 graines.
      en: Try your secret on these 11 seeds.
    ask: game
    hints:
      - fr: Avant chaque coup, regarde F, puis E, puis D… Joue la première case permise.
        en: Before each move, look at F, then E, then D… Play the first pit that you may.

  - position: 0,0,0,0,2,1/0,0,0,0,0,0 1-0 S
    say:
      fr: >-
        Pour inventer un solitaire, joue à l’envers ! Repars de celui de 3 graines, avec une graine de
        plus dans la réserve. Cherche la case vide la plus proche de la réserve : c’est D.
      en: >-
        To invent a solitaire, play backwards! Start from the one with 3 seeds, with one more seed in the
        store. Find the empty pit nearest the store: it is D.
    mark: [D]

  - position: 0,0,0,3,1,0/0,0,0,0,0,0 0-0 S
    say:
      fr: >-
        Reprends une graine dans la réserve, une en F, une en E, et pose-les en D. Voilà le solitaire de
        4 graines ! Jouer D te ramène à celui de 3.
      en: >-
        Take back one seed from the store, one from F and one from E, and put them in D. There is the
        solitaire with 4 seeds! Playing D takes you back to the one with 3.
    mark: [D]

  - position: 0,0,0,3,1,1/0,0,0,0,0,0 1-0 S
    say:
      fr: >-
        Le coup à l’envers suivant remplit F : voici le solitaire de 5 graines. Une sixième attend dans
        la réserve. À toi de jouer à l’envers ! Quelle case vas-tu remplir ?
      en: >-
        The next backward move fills F: here is the solitaire with 5 seeds. A sixth is waiting in the
        store. Your turn to play backwards! Which pit will you fill?
    ask: choice
    options:
      - fr: La case B.
        en: Pit B.
      - fr: La case C.
        en: Pit C.
      - fr: La case D.
        en: Pit D.
    answer: 2
    hints:
      - fr: Pars de la réserve, et recule jusqu’à la première case vide.
        en: Start from the store, and go back to the first empty pit.
    wrong:
      "1":
        fr: Il faudrait reprendre une graine en C, qui n’en a pas.
        en: You would have to take a seed back from C, which has none.
      "3":
        fr: Une case qu’on vient de jouer est vide. Ce n’est donc pas D.
        en: A pit that has just been played is empty. So it is not D.

  - position: 0,0,0,3,1,1/0,0,0,0,0,0 1-0 S
    say:
      fr: Fais ce coup à l’envers dans ta tête. Que contiennent ensuite C, D, E et F ?
      en: Make that backward move in your head. What do C, D, E and F hold then?
    ask: choice
    options:
      - fr: 4, 3, 1, 1
        en: 4, 3, 1, 1
      - fr: 4, 2, 0, 0
        en: 4, 2, 0, 0
      - fr: 3, 2, 0, 0
        en: 3, 2, 0, 0
    answer: 2
    hints:
      - fr: Reprends une graine dans la réserve, puis en F, en E et en D. Pose-les toutes en C.
        en: Take back one seed from the store, then from F, E and D. Put them all in C.
    wrong:
      "1":
        fr: Les cases D, E et F rendent chacune une graine.
        en: Pits D, E and F each give a seed back.
      "3":
        fr: N’oublie pas la graine de la réserve.
        en: Do not forget the seed from the store.

  - position: 0,0,4,2,0,0/0,0,0,0,0,0 0-0 S
    say:
      fr: >-
        Voici le solitaire de 6 graines. À l’envers, tu n’as jamais eu le choix de la case. Alors,
        combien de façons de placer 6 graines permettent de gagner ?
      en: >-
        Here is the solitaire with 6 seeds. Going backwards, you never had a choice of pit. So how many
        ways of placing 6 seeds let you win?
    ask: choice
    options:
      - fr: Une seule.
        en: Just one.
      - fr: Deux.
        en: Two.
      - fr: Des dizaines.
        en: Dozens.
    answer: 1
    hints:
      - fr: >-
          Toutes les parties gagnées finissent sur la rangée vide. Combien de chemins en partent, à
          l’envers ?
        en: Every game that is won ends with the empty row. How many paths lead backwards from there?
    wrong:
      "2":
        fr: Il faudrait, une fois, avoir le choix entre deux coups à l’envers.
        en: You would need, at some point, a choice of two backward moves.
      "3":
        fr: On peut les placer de bien des façons. Mais lesquelles se vident jusqu’au bout ?
        en: They can be placed in many ways. But which of those can be emptied to the end?
    then:
      fr: >-
        Sur une rangée assez longue, chaque nombre de graines a une position gagnante, et une seule. Tu
        viens de démontrer un théorème !
      en: >-
        On a long enough row, each number of seeds has one winning position, and only one. You have just
        proved a theorem!

  - position: 6,4,2,3,1,1/0,0,0,0,0,0 0-0 S
    say:
      fr: >-
        En continuant à l’envers, on arrive à ces 17 graines. Plus aucune case n’est vide : pour 18, il
        faudrait une septième case. Réussis le plus grand solitaire de ce plateau !
      en: >-
        Going on backwards, you reach these 17 seeds. No pit is empty any more: for 18, you would need a
        seventh pit. Win the biggest solitaire on this board!
    ask: game
    hints:
      - fr: Toujours la case permise la plus proche de ta réserve !
        en: Always the playable pit nearest your store!
