format: 1
title:
  fr: >-
    Kalah 3 : quatre, cinq ou six graines
  en: >-
    Kalah 3: four, five or six seeds
about:
  fr: Changer le nombre de graines au départ, et voir ce que cela change au jeu.
  en: Change the number of seeds at the start, and see what that does to the game.
variant: kalah
age: 8
minutes: 20
next: kalah-4-gateau
steps:
  - position: start
    say:
      fr: Tu connais le kalah à 4 graines par case. Te souviens-tu de ce bon premier coup ?
      en: You know Kalah with 4 seeds in each pit. Do you remember this good first move?
    ask: move
    goal: extra_turn
    answer: C
    hints:
      - fr: Quelle case est à 4 pas de ta réserve ?
        en: Which pit is 4 steps from your store?
    wrong:
      D:
        fr: La case D n’est qu’à 3 pas de ta réserve.
        en: Pit D is only 3 steps from your store.

  - variant: kalah-5
    say:
      fr: >-
        On peut aussi commencer avec 5 graines par case. Les règles sont les mêmes. Mais regarde ce que
        devient ton coup préféré !
      en: >-
        You can also start with 5 seeds in each pit. The rules are the same. But see what becomes of
        your favourite move!
    play: C

  - variant: kalah-5
    say:
      fr: Une graine de trop ! On remet 5 graines partout, et on recommence.
      en: One seed too many! We put 5 seeds back in every pit, and start again.
    ask: move
    goal: extra_turn
    answer: B
    hints:
      - fr: Avec une graine de plus, pars d’une case plus loin de ta réserve.
        en: With one more seed, start one pit further from your store.
    wrong:
      C:
        fr: C’était le bon coup avec 4 graines. Ici, il y en a 5.
        en: That was the right move with 4 seeds. Here there are 5.

  - variant: kalah-6
    say:
      fr: Et maintenant, 6 graines par case. Tu devines la suite ?
      en: And now, 6 seeds in each pit. Can you guess what comes next?
    ask: move
    goal: extra_turn
    answer: A
    hints:
      - fr: Quelle case est à 6 pas de ta réserve ?
        en: Which pit is 6 steps from your store?
    wrong:
      B:
        fr: C’était le bon coup avec 5 graines. Recule encore.
        en: That was the right move with 5 seeds. Step back once more.

  - variant: kalah-6
    say:
      fr: >-
        Avec 12 cases de 6 graines, il y a 72 graines en tout. Combien en faut-il dans ta réserve pour
        que Nord ne puisse plus te rattraper ?
      en: >-
        With 12 pits of 6 seeds, there are 72 seeds in all. How many do you need in your store so that
        North can no longer catch up?
    ask: choice
    options:
      - fr: 25 graines.
        en: 25 seeds.
      - fr: 36 graines.
        en: 36 seeds.
      - fr: 37 graines.
        en: 37 seeds.
    answer: 3
    hints:
      - fr: Il faut plus de la moitié. Quelle est la moitié de 72 ?
        en: You need more than half. What is half of 72?
    wrong:
      "1":
        fr: Cela suffit quand il y a 48 graines. Ici, il y en a bien plus.
        en: That is enough when there are 48 seeds. Here there are many more.
      "2":
        fr: >-
          Nord pourrait avoir les 36 autres : match nul !
        en: >-
          North could get the other 36: a draw!

  - variant: kalah-6
    position: 0,1,13,1,0,0/14,0,5,7,4,1 7-19 S
    say:
      fr: >-
        Avec plus de graines, les cases grossissent vite. Au kalah, quand tu fais tout le tour, tu ne
        sautes pas ta case de départ.
      en: >-
        With more seeds, the pits grow fast. In Kalah, when you go all the way round, you do not skip
        your starting pit.
    ask: landing
    move: C
    answer: C
    hints:
      - fr: Un tour, c’est tes 6 cases, ta réserve et les 6 cases de Nord. Combien cela fait-il ?
        en: A lap is your 6 pits, your store and North's 6 pits. How many does that make?
    wrong:
      D:
        fr: C’est à l’awalé qu’on saute la case de départ, pas au kalah.
        en: It is in Awalé that you skip the starting pit, not in Kalah.
    then:
      fr: Avec 13 graines, tu reviens dans la case que tu viens de vider. Tu récoltes à tous les coups !
      en: With 13 seeds, you come back to the pit that you have just emptied. You capture every time!

  - variant: kalah-6
    position: 1,1,14,13,11,1/0,3,0,1,7,12 3-5 S
    say:
      fr: À tous les coups, vraiment ? Ici, la case en face de D est vide…
      en: Every time, really? Here, the pit facing D is empty…
    ask: harvest
    move: D
    answer: 2
    hints:
      - fr: Tu traverses toute la rangée de Nord avant de revenir en D.
        en: You cross the whole of North's row before you come back to D.
    wrong:
      "0":
        fr: La case c est vide maintenant. Mais tu vas y semer une graine !
        en: Pit c is empty now. But you are about to sow a seed in it!

  - variant: awale-5
    say:
      fr: >-
        L’awalé aussi peut se jouer à 5 ou 6 graines. On y gagne toujours avec plus de la moitié. Avec 5
        graines par case, combien en faut-il ?
      en: >-
        Awalé can be played with 5 or 6 seeds too. You still win with more than half. With 5 seeds in
        each pit, how many do you need?
    ask: choice
    options:
      - fr: 25 graines.
        en: 25 seeds.
      - fr: 30 graines.
        en: 30 seeds.
      - fr: 31 graines.
        en: 31 seeds.
    answer: 3
    hints:
      - fr: Il y a 60 graines en tout.
        en: There are 60 seeds in all.
    wrong:
      "2":
        fr: C’est juste la moitié. Il en faut une de plus.
        en: That is just half. You need one more.
      "1":
        fr: C’est le but avec 4 graines par case.
        en: That is the goal with 4 seeds in each pit.

  - variant: kalah-6
    position: 1,1,2,2,2,2/2,0,5,1,1,1 27-25 S
    say:
      fr: Retour au kalah, pour la fin d’une partie à 6 graines. Le score est serré. Vise 37 !
      en: Back to Kalah, for the end of a game with 6 seeds. The score is close. Aim for 37!
    ask: game
    level: beginner
    hints:
      - fr: >-
          Les graines qui restent dans ta rangée à la fin sont pour toi. Évite de les envoyer chez Nord.
        en: The seeds left in your row at the end are yours. Try not to send them to North.
