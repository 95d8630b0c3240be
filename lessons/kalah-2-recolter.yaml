format: 1
title:
  fr: >-
    Kalah 2 : récolter et finir
  en: >-
    Kalah 2: capturing and finishing
about:
  fr: Finir dans une case vide pour récolter celle d’en face, puis faire le compte.
  en: End in an empty pit to capture the one facing it, then make the count.
variant: kalah
age: 7
minutes: 25
next: kalah-3-graines
steps:
  - position: 2,0,0,2,5,0/0,0,2,3,6,4 8-16 S
    say:
      fr: >-
        Au kalah, une case vide de ta rangée est un piège. Regarde C : elle est vide. Juste en face, d a
        3 graines.
      en: >-
        In Kalah, an empty pit in your row is a trap. Look at C: it is empty. Straight across, d has 3
        seeds.
    mark: [C, d]

  - say:
      fr: >-
        Ta dernière graine tombe dans une de tes cases vides ? Prends-la, avec toutes les graines d’en
        face. Tout va dans ta réserve : c’est une récolte !
      en: >-
        Does your last seed fall in one of your empty pits? Take it, with all the seeds straight across.
        They all go in your store: that is a capture!
    play: A
    show: slow

  - position: 0,1,2,3,0,3/0,6,0,0,3,0 20-10 S
    say:
      fr: À toi de refermer le piège.
      en: Your turn to spring the trap.
    ask: harvest
    move: C
    answer: 7
    hints:
      - fr: Ta dernière graine tombe en E. Quelle case est juste en face ?
        en: Your last seed falls in E. Which pit is straight across?
    wrong:
      "6":
        fr: Ta dernière graine part aussi dans ta réserve.
        en: Your last seed goes to your store too.
      "4":
        fr: En face de E, c’est b, et pas e.
        en: The pit facing E is b, not e.

  - position: 2,1,0,2,3,3/0,2,3,0,3,5 13-11 S
    say:
      fr: Pour récolter, il faut aussi des graines en face.
      en: To capture, there must also be seeds straight across.
    ask: harvest
    move: A
    answer: 0
    hints:
      - fr: Ta dernière graine tombe en C. Que vois-tu en face ?
        en: Your last seed falls in C. What do you see straight across?
    wrong:
      "1":
        fr: >-
          Il n’y a rien en face : ta graine reste dans sa case.
        en: >-
          There is nothing across: your seed stays in its pit.

  - position: 1,3,6,0,2,4/3,2,0,0,0,1 16-10 N
    say:
      fr: Attention, Nord a des cases vides, lui aussi.
      en: Careful, North has empty pits too.
    ask: harvest
    move: a
    answer: 7
    hints:
      - fr: Sa dernière graine tombe en d. Regarde juste en dessous.
        en: North's last seed falls in d. Look just below it.
    wrong:
      "6":
        fr: Nord prend aussi sa dernière graine.
        en: North takes that last seed as well.
      "0":
        fr: La case d est vide, et elle est bien à Nord.
        en: Pit d is empty, and it is North's.

  - position: 2,2,0,0,1,0/2,0,4,1,2,3 14-17 S
    say:
      fr: Trois pièges sont prêts. Tu ne peux en choisir qu’un !
      en: Three traps are set. You can only choose one!
    ask: move
    goal: most_captured
    answer: B
    hints:
      - fr: Regarde en face de chacune de tes cases vides. Où y a-t-il le plus de graines ?
        en: Look across from each of your empty pits. Where are the most seeds?
      - fr: Vise la case D.
        en: Aim for pit D.
    wrong:
      E:
        fr: Bien vu, mais une autre case de Nord est plus pleine.
        en: Well spotted, but another of North's pits is fuller.

  - position: 0,3,7,1,2,8/7,0,1,0,8,3 3-5 S
    say:
      fr: >-
        Une case vide de Nord ne te rapporte rien. Mais tu peux traverser sa rangée et revenir chez toi.
      en: An empty pit of North's wins you nothing. But you can cross North's row and come back to yours.
    ask: harvest
    move: F
    answer: 5
    hints:
      - fr: Une graine dans ta réserve, six chez Nord, et la dernière en A.
        en: One seed in your store, six in North's row, and the last in A.
      - fr: En passant, tu as ajouté une graine en f.
        en: On the way, you added a seed to f.
    wrong:
      "4":
        fr: La case f a reçu une graine au passage.
        en: Pit f got a seed on the way.
      "6":
        fr: La graine semée dans ta réserve ne fait pas partie de la récolte.
        en: The seed sown in your store is not part of the capture.

  - position: 0,0,0,4,4,2/0,0,5,1,0,2 10-20 S
    say:
      fr: >-
        Attention à ne pas offrir une récolte à Nord ! Ses cases a et b sont vides, juste en face de tes
        graines.
      en: >-
        Take care not to hand North a capture! North's pits a and b are empty, straight across from your
        seeds.
    ask: move
    goal: safest
    answer: E
    hints:
      - fr: Pour chacun de tes coups, regarde ce que deviennent a et b.
        en: For each of your moves, see what becomes of a and b.
      - fr: Si tu mets une seule graine en a, Nord la sème en b. Qu’y a-t-il en face de b ?
        en: If you put a lone seed in a, North sows it into b. What is across from b?
    wrong:
      D:
        fr: Tu donnes à Nord une graine en a, juste devant sa case vide.
        en: You give North a seed in a, just before an empty pit.

  - position: 0,0,0,0,0,1/1,2,0,2,1,0 22-19 S
    say:
      fr: >-
        Dès qu’une rangée est vide, la partie s’arrête. L’autre joueur met dans sa réserve les graines
        de sa rangée. On dit qu’on fait le compte. Tu vas jouer F : qui va gagner ?
      en: >-
        As soon as a row is empty, the game stops. The other player moves the seeds of their row to
        their store. This is called the count. You are about to play F: who will win?
    ask: choice
    options:
      - fr: Sud, 23 à 19.
        en: South, 23 to 19.
      - fr: Sud, 29 à 19.
        en: South, 29 to 19.
      - fr: Nord, 25 à 23.
        en: North, 25 to 23.
    answer: 3
    hints:
      - fr: Ajoute à la réserve de Nord toutes les graines de sa rangée.
        en: Add all the seeds in North's row to North's store.
    wrong:
      "1":
        fr: Il reste 6 graines chez Nord. Elles comptent aussi !
        en: There are 6 seeds left in North's row. They count too!
      "2":
        fr: Les graines de la rangée de Nord sont pour Nord.
        en: The seeds in North's row go to North.

  - position: 0,0,0,0,0,1/1,2,0,2,1,0 22-19 S
    say:
      fr: Vérifions. Finir le premier ne suffit pas pour gagner !
      en: Let us check. Finishing first is not enough to win!
    play: F

  - position: 1,0,2,0,0,1/0,3,0,0,0,0 20-21 S
    say:
      fr: >-
        Au kalah, tu as le droit de prendre toutes les graines de Nord. Tu ramasses alors celles de ta
        rangée.
      en: In Kalah, you may take all of North's seeds. You then pick up those in your own row.
    ask: move
    goal: {win_in: 1}
    answer: C
    hints:
      - fr: Quelle case est en face des 3 dernières graines de Nord ?
        en: Which pit faces North's last 3 seeds?
    wrong:
      F:
        fr: Tu rejoues, c’est vrai. Mais un autre coup termine la partie à lui tout seul.
        en: True, you play again. But another move ends the game all by itself.

  - position: 0,0,0,1,0,3/0,0,0,0,1,0 22-21 S
    say:
      fr: >-
        À la fin, chaque graine gardée chez toi est un trésor. Ici, un coup te fait gagner, et l’autre
        te fait perdre.
      en: >-
        At the end, each seed kept in your row is treasure. Here, one move wins for you, and the other
        loses.
    ask: move
    goal: best
    answer: D
    hints:
      - fr: Nord n’a plus qu’une graine. Dans deux coups, sa rangée sera vide, sauf si tu sèmes chez lui.
        en: North has just one seed left. In two moves that row will be empty, unless you sow there.
    wrong:
      F:
        fr: Une graine pour ta réserve, mais deux pour Nord !
        en: One seed for your store, but two for North!
    then:
      fr: Avance à petits pas. Nord videra sa rangée, et tu ramasseras tes 4 graines.
      en: Take small steps. North will run out, and you will pick up your 4 seeds.

  - position: start
    say:
      fr: Tu connais toutes les règles du kalah. Place à une vraie partie !
      en: You know all the rules of Kalah. Time for a real game!
    ask: game
    level: beginner
    hints:
      - fr: Peux-tu rejouer ? Peux-tu récolter ? Et Nord, que prépare-t-il ?
        en: Can you play again? Can you capture? And what is North getting ready?
