format: 1
title:
  fr: >-
    Awalé 5 : attaquer et défendre
  en: >-
    Awalé 5: attack and defence
about:
  fr: Voir une menace, s’en protéger de trois façons, et préparer sa propre récolte.
  en: See a threat, meet it in three ways, and prepare a capture of your own.
variant: awale
age: 9
minutes: 25
next: kalah-1-reserve
steps:
  - position: 0,1,2,0,1,2/0,0,1,1,0,3 23-14 N
    say:
      fr: >-
        Une case de 1 ou 2 graines est fragile : une graine de plus, et elle se récolte. Ici, tu as
        laissé B et C sans défense. Nord en profite !
      en: >-
        A pit with 1 or 2 seeds is weak: one more seed, and it can be captured. Here, you left B and C
        undefended. North jumps at the chance!
    mark: [B, C]

  - play: f

  - position: 2,0,2,1,1,0/0,0,1,0,5,0 22-14 N
    say:
      fr: Une récolte que l’autre prépare, c’est une menace. Pour la voir, mets-toi à sa place.
      en: A capture that the other player has ready is a threat. To see it, take their seat.
    ask: harvest
    move: e
    answer: 5
    hints:
      - fr: Sa dernière graine tombe en D. Regarde aussi la case d’avant.
        en: North's last seed falls in D. Look at the pit before as well.
    wrong:
      "8":
        fr: >-
          La case B n’aura qu’une graine : elle arrête la chaîne.
        en: >-
          Pit B will have only one seed: it stops the chain.
      "2":
        fr: La case C est fragile, elle aussi.
        en: Pit C is weak too.

  - position: 1,0,2,0,0,2/1,0,0,3,1,1 21-16 S
    say:
      fr: >-
        Première défense : fuir. Trouve la case que Nord menace, et sème-la avant qu’il arrive.
      en: >-
        First defence: run away. Find the pit that North threatens, and sow it before North gets there.
    ask: move
    goal: safest
    answer: A
    hints:
      - fr: Où finissent les coups d et f de Nord ?
        en: Where do North's moves d and f end?
    wrong:
      C:
        fr: Cette case est fragile, mais Nord ne peut pas l’atteindre.
        en: That pit is weak, but North cannot reach it.

  - position: 0,0,1,2,0,2/0,6,1,2,0,6 11-17 S
    say:
      fr: >-
        Deuxième défense : remplir. Une case de 3 graines ne craint plus la graine suivante. Nord menace
        F. Ajoute une graine dans cette case !
      en: >-
        Second defence: fill up. A pit with 3 seeds does not fear the next seed. North threatens F. Add
        a seed to that pit!
    mark: [F]
    ask: move
    goal: safest
    answer: D
    hints:
      - fr: Quelle case de ta rangée sème jusqu’en F ?
        en: Which pit of your row sows as far as F?
    wrong:
      F:
        fr: Tu sauves F, mais tu ajoutes une graine en b. Regarde où va b maintenant !
        en: You save F, but you add a seed to b. See where b goes now!

  - position: 1,0,2,0,4,0/0,0,4,4,5,0 12-16 S
    say:
      fr: >-
        Troisième défense : dérégler. La case c de Nord vise ta case A. Avec une graine de plus, elle
        irait trop loin.
      en: >-
        Third defence: spoil the aim. North's pit c is aimed at your pit A. With one more seed, it would
        go too far.
    mark: [c, A]
    ask: move
    goal: safest
    answer: E
    hints:
      - fr: Cherche un coup qui sème dans la case c.
        en: Look for a move that sows into pit c.
    wrong:
      A:
        fr: Ta graine fuit en B, mais une autre case de Nord l’y attend.
        en: Your seed runs to B, but another of North's pits is waiting for it there.

  - position: 0,5,0,1,0,2/1,0,0,2,6,1 12-18 S
    say:
      fr: Tu peux récolter 2 graines tout de suite. Mais est-ce une bonne affaire ?
      en: You can capture 2 seeds right now. But is it a good deal?
    ask: move
    goal: safest
    answer: F
    hints:
      - fr: Pour chaque coup, imagine ta rangée. Puis sème la case e de Nord.
        en: For each move, picture your row. Then sow North's pit e.
      - fr: La case e finit en E. Tant que E reste vide, elle ne récolte rien.
        en: Pit e ends in E. As long as E stays empty, it captures nothing.
    wrong:
      B:
        fr: Tu gagnes 2 graines, mais tu laisses derrière toi toute une chaîne fragile.
        en: You win 2 seeds, but you leave a whole chain of weak pits behind you.

  - position: 1,1,0,4,1,0/1,0,1,0,1,0 23-15 S
    say:
      fr: >-
        À l’attaque ! Le secret, c’est d’avoir deux coups prêts. Après ce petit coup, F vise a, et D
        vise b.
      en: >-
        Now attack! The secret is to have two moves ready. After this little move, F is aimed at a, and
        D is aimed at b.
    mark: [E]

  - play: E
    mark: [D, F]

  - position: 1,1,0,4,0,1/1,0,1,0,1,0 23-15 N
    say:
      fr: Nord voit la menace sur a, et il fuit.
      en: North sees the threat to a, and runs.
    play: a
    ask: move
    goal: most_captured
    answer: D
    hints:
      - fr: Où est partie la graine de a ? Quelle case vise cet endroit ?
        en: Where did the seed from a go? Which pit is aimed there?
    wrong:
      F:
        fr: >-
          Trop tard : la case a est vide. Sers-toi de ton autre coup.
        en: >-
          Too late: pit a is empty. Use your other move.

  - position: 0,0,0,3,1,1/0,0,1,0,0,1 23-18 S
    say:
      fr: >-
        À toi de tendre le piège. Il te manque 2 graines. Prépare ta récolte maintenant, et tu gagneras
        au coup suivant.
      en: >-
        Your turn to set the trap. You need 2 more seeds. Prepare your capture now, and you will win on
        your next move.
    ask: move
    goal: {win_in: 2}
    answer: D
    hints:
      - fr: >-
          Dépose une graine en a. Il faut pouvoir la reprendre, qu’elle reste en a ou qu’elle fuie en b.
        en: Drop a seed in a. You must be able to take it back, whether it stays in a or runs to b.
      - fr: Avec 2 graines en E et 2 graines en F, tu vises a et b à la fois.
        en: With 2 seeds in E and 2 seeds in F, you aim at both a and b.
    wrong:
      F:
        fr: Bonne idée ! Mais si cette graine fuit en b, rien ne l’y attend.
        en: Good idea! But if that seed runs to b, nothing is waiting for it there.

  - position: 2,0,2,3,1,0/0,0,1,1,0,0 21-17 S
    say:
      fr: >-
        Avant chaque coup, pose-toi deux questions. Que puis-je récolter ? Et que pourra récolter Nord ?
      en: >-
        Before each move, ask yourself two questions. What can I capture? And what will North be able to
        capture?
    ask: game
    level: beginner
    hints:
      - fr: >-
          Pour te défendre : fuir, remplir ou dérégler. Pour attaquer : viser deux cases à la fois.
        en: >-
          To defend: run, fill up or spoil the aim. To attack: aim at two pits at once.
