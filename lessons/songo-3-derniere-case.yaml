format: 1
title:
  fr: >-
    Songo 3 : la dernière case
  en: >-
    Songo 3: the last pit
about:
  fr: Savoir quand on a le droit de jouer sa dernière case.
  en: Know when you are allowed to play your last pit.
variant: songo
age: 9
minutes: 20
next: songo-4-nda
steps:
  - position: 1,2,2,0,1,0,3/0,0,0,1,0,0,0 35-25 S
    say:
      fr: >-
        La case G est ta dernière case, juste avant la rangée de Nord. C’est un peu ta tirelire : il
        faut attendre qu’elle ait au moins 8 graines pour la jouer. Ici, c’est trop tôt.
      en: >-
        Pit G is your last pit, just before North's row. It is a bit like your piggy bank: you must wait
        until it has at least 8 seeds to play it. Here, it is too soon.
    mark: [G]

  - position: 1,0,0,2,1,4,3/1,1,0,0,0,0,0 35-22 S
    say:
      fr: Pense à ta tirelire.
      en: Think of your piggy bank.
    ask: legal
    answer: A D E F
    hints:
      - fr: Enlève les cases vides. Puis compte les graines de G.
        en: Leave out the empty pits. Then count the seeds in G.
    wrong:
      A D E F G:
        fr: Ta tirelire n’est pas encore assez pleine.
        en: Your piggy bank is not full enough yet.

  - position: 0,3,0,3,0,7,8/0,0,4,1,7,0,1 15-21 S
    say:
      fr: Dans cette partie, tu as pris ton temps.
      en: In this game, you have taken your time.
    ask: legal
    answer: B D F G
    hints:
      - fr: Il faut au moins 8 graines en G. Y sont-elles ?
        en: G needs at least 8 seeds. Are they there?
    wrong:
      B D F:
        fr: Avec 8 graines tout juste, G peut se jouer.
        en: With exactly 8 seeds, G can be played.

  - position: 0,1,0,0,0,1,0/1,0,0,1,1,0,7 28-30 N
    say:
      fr: >-
        Nord a sa tirelire, lui aussi : c’est la case g.
      en: >-
        North has a piggy bank too: pit g.
    ask: legal
    answer: a d e
    hints:
      - fr: Combien de graines manque-t-il en g ?
        en: How many seeds is g short of?
    wrong:
      a d e g:
        fr: Presque ! Il manque une graine en g.
        en: Nearly! Pit g is one seed short.

  - position: start
    say:
      fr: >-
        Il y a trois exceptions. La première : à ton tout premier coup de la partie, tu peux jouer G.
      en: >-
        There are three exceptions. The first: on your very first move of the game, you may play G.
    play: G

  - position: 1,0,0,0,1,6,3/0,0,1,1,0,0,0 35-22 S
    say:
      fr: >-
        Deuxième exception : tu peux jouer G avec moins de 8 graines si ce coup récolte.
      en: >-
        Second exception: you may play G with fewer than 8 seeds if the move captures.
    mark: [G]

  - play: G

  - position: 0,0,0,1,0,1,2/0,1,0,1,0,1,3 36-24 S
    say:
      fr: Ta dernière case n’a que 2 graines. Réfléchis bien.
      en: Your last pit has only 2 seeds. Think carefully.
    ask: legal
    answer: D F G
    hints:
      - fr: Sème G dans ta tête. Où tombe la dernière graine ?
        en: Sow G in your head. Where does the last seed fall?
    wrong:
      D F:
        fr: Regarde ce que G ferait dans la case b.
        en: Look at what G would do in pit b.

  - position: 0,0,0,0,0,0,5/1,0,0,1,0,2,1 21-39 S
    say:
      fr: Toutes tes autres cases sont vides, et G ne récolte rien. À ton avis, que se passe-t-il ?
      en: All your other pits are empty, and G captures nothing. What do you think happens?
    ask: choice
    options:
      - fr: Je passe mon tour.
        en: I miss my turn.
      - fr: Je joue G quand même.
        en: I play G anyway.
      - fr: Je joue une case de Nord.
        en: I play one of North's pits.
    answer: 2
    hints:
      - fr: Au songo, on ne passe jamais son tour.
        en: In Songo, you never miss a turn.
    wrong:
      "1":
        fr: >-
          Tu as encore des graines : la partie doit continuer avec elles.
        en: >-
          You still have seeds: the game must go on with them.
      "3":
        fr: On ne joue jamais une case de l’autre.
        en: You never play the other player's pits.
    then:
      fr: >-
        C’est la troisième exception : tu peux jouer G quand tu n’as aucun autre coup.
      en: >-
        That is the third exception: you may play G when you have no other move.

  - position: 1,0,0,0,3,2,1/2,1,0,1,3,7,6 34-9 S
    say:
      fr: >-
        Un dernier détail : une graine toute seule en G ne se joue jamais. Pour elle, pas d’exception.
      en: >-
        One last detail: a lone seed in G is never played. For that seed, there is no exception.
    ask: legal
    answer: A E F
    hints:
      - fr: Un coup qui finit dans la case protégée est permis. Il ne récolte rien, voilà tout.
        en: A move that ends in the protected pit is allowed. It just captures nothing.
    wrong:
      A E F G:
        fr: La graine de G doit attendre de la compagnie.
        en: The seed in G must wait for company.
      A:
        fr: Tu as le droit de semer jusqu’en a, même sans récolter.
        en: You may sow as far as a, even without capturing.

  - position: 2,0,2,0,6,1,6/0,0,0,1,1,4,2 36-9 S
    say:
      fr: >-
        Termine cette partie. Garde des graines dans plusieurs cases : tu auras toujours le choix.
      en: >-
        Finish this game. Keep seeds in several pits: you will always have a choice.
    ask: game
    level: beginner
    hints:
      - fr: À chaque tour, regarde si G récolte. Si oui, tu peux la jouer.
        en: On each turn, see whether G captures. If it does, you may play it.
