format: 1
title:
  fr: >-
    Kalah 4 : la règle du gâteau
  en: >-
    Kalah 4: the pie rule
about:
  fr: >-
    Enlever son avantage à celui qui commence : l’un coupe, l’autre choisit.
  en: >-
    Take away the first player's advantage: one cuts, the other chooses.
variant: kalah
rules: {pits: 3, seeds: 2}
age: 9
minutes: 25
next: kalah-5-tchoukaillon
steps:
  - position: start
    say:
      fr: >-
        Au kalah, est-ce une chance de commencer ? Pour le savoir, prenons un tout petit plateau. Ici,
        l’ordinateur peut calculer toutes les parties.
      en: >-
        In Kalah, is it lucky to go first? To find out, let us take a tiny board. Here, the computer can
        work out every game.
    ask: move
    goal: extra_turn
    answer: B
    hints:
      - fr: Quelle case est à 2 pas de ta réserve ?
        en: Which pit is 2 steps from your store?
    wrong:
      C:
        fr: Ta dernière graine dépasse ta réserve.
        en: Your last seed goes past your store.

  - position: 2,0,3/2,2,2 1-0 S
    say:
      fr: Tu rejoues. Un de tes deux coups te permet de gagner à coup sûr.
      en: You play again. One of your two moves lets you win for certain.
    ask: move
    goal: best
    answer: C
    hints:
      - fr: Quel coup met une graine de plus dans ta réserve ?
        en: Which move puts one more seed in your store?
    wrong:
      A:
        fr: Si personne ne se trompe ensuite, cela fait seulement match nul.
        en: If nobody makes a mistake after that, it is only a draw.
    then:
      fr: Si personne ne se trompe, Sud gagne 8 à 4. Nord n’y peut rien. Ce n’est pas juste !
      en: If nobody makes a mistake, South wins 8 to 4. North can do nothing about it. That is not fair!

  - say:
      fr: >-
        Pense à un gâteau. Tu le coupes en deux, puis ton amie choisit sa part. Elle est très gourmande !
        Comment coupes-tu, pour en garder le plus possible ?
      en: >-
        Think of a pie. You cut it in two, then your friend chooses her piece. She is very hungry! How do
        you cut it, to keep as much as you can?
    ask: choice
    options:
      - fr: Une grosse part et une petite.
        en: A big piece and a small one.
      - fr: Des parts égales.
        en: Equal pieces.
    answer: 2
    hints:
      - fr: C’est elle qui choisit. Quelle part va-t-elle te laisser ?
        en: She is the one who chooses. Which piece will she leave you?
    wrong:
      "1":
        fr: Elle prendra la grosse, et tu auras la petite !
        en: She will take the big one, and you will get the small one!

  - variant: kalah-pie
    rules: {pits: 3, seeds: 2}
    position: 2,0,0/3,3,2 2-0 N first=N
    say:
      fr: >-
        Voici la règle du gâteau. Sud joue son premier tour : il coupe. Puis Nord choisit : semer comme
        d’habitude, ou échanger. Ici, Sud vient de jouer B, puis C.
      en: >-
        Here is the pie rule. South plays a first turn: that is the cut. Then North chooses: sow as
        usual, or swap. Here, South has just played B, then C.
    mark: [store south]

  - say:
      fr: Nord choisit la grosse part ! Il ne peut échanger qu’à son tout premier coup.
      en: North chooses the big piece! Swapping is allowed only as North's very first move.
    play: swap

  - position: 2,0,0/3,3,2 2-0 N first=N
    say:
      fr: >-
        Revenons juste avant l’échange. Sud était parti pour gagner 8 à 4. Si Nord échange, et que
        personne ne se trompe, comment finit la partie ?
      en: >-
        Let us go back to just before the swap. South was on the way to winning 8 to 4. If North swaps,
        and nobody makes a mistake, how does the game end?
    ask: choice
    options:
      - fr: Sud gagne quand même.
        en: South still wins.
      - fr: Match nul.
        en: A draw.
      - fr: Nord gagne.
        en: North wins.
    answer: 3
    hints:
      - fr: Qui a maintenant les graines du gagnant ?
        en: Who has the winner's seeds now?
    wrong:
      "1":
        fr: Sud n’a plus sa bonne rangée, ni sa réserve.
        en: South no longer has that good row, or that store.
      "2":
        fr: Les parts n’étaient pas égales, et Nord a pris la grosse.
        en: The pieces were not equal, and North took the big one.

  - rules: {pits: 4, seeds: 2}
    position: 2,2,0,0/3,3,2,2 2-0 N first=N
    say:
      fr: >-
        À toi de choisir ta part, sur un plateau un peu plus grand. Sud a joué C, puis D. Vas-tu semer,
        ou échanger ?
      en: >-
        Your turn to choose your piece, on a slightly bigger board. South has played C, then D. Will you
        sow, or swap?
    ask: move
    goal: best
    answer: swap
    hints:
      - fr: Regarde les deux réserves. Laquelle aimerais-tu avoir ?
        en: Look at the two stores. Which one would you like to have?
    wrong:
      a:
        fr: Tu laisses la grosse part à Sud.
        en: You leave South the big piece.

  - rules: {pits: 3, seeds: 2}
    position: 0,3,3/2,2,2 0-0 N first=N
    say:
      fr: Retour au tout petit plateau. Cette fois, Sud a joué A. Sa part te fait-elle envie ?
      en: Back to the tiny board. This time, South has played A. Do you want that piece?
    ask: move
    goal: best
    answer: b
    hints:
      - fr: Sud n’a rien dans sa réserve. Et toi, peux-tu rejouer ?
        en: South's store is empty. And can you play again?
    wrong:
      swap:
        fr: Sud a mal commencé. Laisse-lui sa part !
        en: South has started badly. Let South keep that piece!
    then:
      fr: N’échange que si la part de Sud est meilleure que la tienne.
      en: Swap only if South's piece is better than yours.

  - position: start
    say:
      fr: >-
        À toi de couper ! Si ton tour est trop bon, Nord échangera. S’il est mauvais, Nord te le
        laissera.
      en: >-
        Your turn to cut! If your turn is too good, North will swap. If it is bad, North will let you
        keep it.
    ask: move
    goal: best
    answer: [C, B]
    hints:
      - fr: Tu viens de voir un mauvais début. Les deux autres conviennent.
        en: You have just seen a bad start. The other two will do.
    wrong:
      A:
        fr: >-
          Ta part est trop petite : Nord n’échangera pas, et il gagnera.
        en: >-
          Your piece is too small: North will not swap, and will win.

  - position: 2,0,3/2,2,2 1-0 S first=N
    say:
      fr: >-
        Essayons le début par B : tu rejoues. Tu connais cette position ! Mais maintenant, Nord pourra
        échanger.
      en: >-
        Let us try starting with B: you play again. You know this position! But now North will be able to
        swap.
    ask: move
    goal: best
    answer: A
    hints:
      - fr: Un coup faisait gagner Sud, l’autre faisait match nul. Lequel coupe des parts égales ?
        en: One move won for South, and the other drew. Which one cuts equal pieces?
    wrong:
      C:
        fr: Trop beau ! Nord échange, et c’est lui qui gagne 8 à 4.
        en: Too good! North swaps, and it is North who wins 8 to 4.
    then:
      fr: >-
        Que Nord échange ou non, c’est match nul si personne ne se trompe. L’avantage de Sud a disparu !
      en: Whether North swaps or not, it is a draw if nobody makes a mistake. South's advantage has gone!

  - rules: {pits: 3, seeds: 3}
    position: start
    say:
      fr: >-
        Avec 3 graines par case, aucun premier tour ne fait des parts égales. L’ordinateur l’a vérifié.
        Avec la règle du gâteau, qui gagne ici, si personne ne se trompe ?
      en: >-
        With 3 seeds in each pit, no first turn makes equal pieces. The computer has checked. With the
        pie rule, who wins here, if nobody makes a mistake?
    ask: choice
    options:
      - fr: Celui qui coupe.
        en: The one who cuts.
      - fr: Celui qui choisit.
        en: The one who chooses.
    answer: 2
    hints:
      - fr: Il y aura toujours une grosse part et une petite. Qui se sert en premier ?
        en: There will always be a big piece and a small one. Who takes a piece first?
    wrong:
      "1":
        fr: S’il se prépare une part gagnante, l’autre la lui prend.
        en: If the cutter makes a winning piece, the other player takes it.
    then:
      fr: >-
        Nord gagne, mais de peu : 10 à 8. Sud a tout intérêt à couper le plus juste possible.
      en: >-
        North wins, but only just: 10 to 8. South does best to cut as evenly as possible.

  - variant: kalah-pie
    say:
      fr: >-
        Sur le vrai plateau aussi, commencer est un avantage. Joue une partie avec la règle du gâteau.
        C’est toi qui coupes !
      en: >-
        On the real board too, going first is an advantage. Play a game with the pie rule. You do the
        cutting!
    ask: game
    level: beginner
    hints:
      - fr: >-
          À ton premier tour, demande-toi : si Nord échange, la part qui me reste me plaira-t-elle ?
        en: >-
          On your first turn, ask yourself: if North swaps, will I like the piece that I am left with?
