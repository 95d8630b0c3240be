format: 1
title:
  fr: >-
    Songo 5 : nourrir et faire le compte
  en: >-
    Songo 5: feeding and the count
about:
  fr: Nourrir avec la bonne case, puis savoir qui gagne quand personne n’arrive à 40.
  en: Feed from the right pit, then tell who wins when nobody reaches 40.
variant: songo
age: 10
minutes: 25
next: kulami-1-pavage
steps:
  - position: 1,1,3,1,0,5,0/0,0,0,0,0,0,0 36-23 S
    say:
      fr: >-
        Nord vient de semer ses dernières graines. Sa rangée est vide. Comme à l’awalé, tu dois le
        nourrir : il faut semer chez lui.
      en: >-
        North has just sown the last seeds of that row. It is empty. As in Awalé, you must feed North:
        you have to sow over there.
    ask: move
    goal: legal
    answer: F
    hints:
      - fr: Quelle case a assez de graines pour dépasser G ?
        en: Which pit has enough seeds to get past G?
    wrong:
      C:
        fr: Ces 3 graines s’arrêtent chez toi.
        en: Those 3 seeds stop in your own row.

  - position: 1,0,2,5,4,0,0/0,0,0,0,0,0,0 33-25 S
    say:
      fr: >-
        Au songo, on est généreux. Si plusieurs cases peuvent nourrir, tu dois jouer la plus pleine.
        Ici, D et E arrivent chez Nord, mais D a plus de graines.
      en: >-
        In Songo, you are generous. If several pits can feed, you must play the fullest. Here, D and E
        both reach North, but D has more seeds.
    mark: [D, E]

  - play: D

  - position: 1,1,6,0,0,5,0/0,0,0,0,0,0,0 30-27 S
    say:
      fr: Deux cases vont jusque chez Nord. Mais as-tu le choix ?
      en: Two pits reach North's row. But do you have a choice?
    ask: legal
    answer: C
    hints:
      - fr: Compare le nombre de graines en C et en F.
        en: Compare the number of seeds in C and in F.
    wrong:
      F:
        fr: La case F donne plus de graines à Nord, mais ce n’est pas la plus pleine.
        en: Pit F gives North more seeds, but it is not the fullest.
      C F:
        fr: À l’awalé, tu pourrais choisir. Pas au songo.
        en: In Awalé, you could choose. Not in Songo.

  - position: 0,0,0,0,0,0,0/3,2,3,1,1,5,7 16-32 N
    say:
      fr: >-
        À Nord de te nourrir. Il écarte d’abord sa dernière case, si elle n’a pas le droit de partir.
        Puis il prend la plus pleine de celles qui nourrissent.
      en: >-
        Now North must feed you. North first rules out the last pit, if it may not be played. Then North
        takes the fullest of those that feed.
    ask: move
    goal: legal
    answer: f
    hints:
      - fr: La case g a-t-elle 8 graines ? Récolte-t-elle ?
        en: Does pit g have 8 seeds? Does it capture?
    wrong:
      g:
        fr: C’est la plus pleine, mais c’est sa dernière case, et une autre peut te nourrir.
        en: It is the fullest, but it is North's last pit, and another pit can feed you.

  - position: 2,1,2,3,1,1,5/0,0,0,0,0,0,0 30-25 S
    say:
      fr: Et si aucune autre case n’arrive chez Nord ?
      en: And what if no other pit reaches North?
    ask: move
    goal: legal
    answer: G
    hints:
      - fr: Souviens-toi de la troisième exception de la dernière case.
        en: Remember the third exception for the last pit.
    wrong:
      D:
        fr: Ces 3 graines s’arrêtent en G. Nord a toujours faim.
        en: Those 3 seeds stop in G. North is still hungry.
    then:
      fr: Ta dernière case sert en dernier recours, même avec moins de 8 graines.
      en: Your last pit is the last resort, even with fewer than 8 seeds.

  - position: 0,4,3,0,1,0,1/0,0,0,0,0,0,2 31-28 N
    say:
      fr: >-
        Mais une graine seule en G ne part jamais, même pour nourrir. Ici, Nord vide sa rangée, et tu ne
        peux rien lui donner. Alors on fait le compte : chacun ramasse les graines de sa rangée.
      en: >-
        But a lone seed in G never leaves, not even to feed. Here, North empties that row, and you have
        nothing to give. So you count: each player picks up the seeds in their own row.
    mark: [g]

  - play: g

  - position: 1,2,2,1,0,0,3/0,0,1,0,0,0,0 35-25 S
    say:
      fr: >-
        On fait aussi le compte dès qu’il reste moins de 10 graines dans les deux rangées réunies. Ici,
        il y en a tout juste 10, et tu vas en récolter 2.
      en: >-
        You also count as soon as fewer than 10 seeds are left in the two rows together. Here there are
        exactly 10, and you are about to capture 2.
    mark: [G]

  - play: G

  - position: 0,1,0,0,1,6,0/0,2,0,0,1,0,0 37-22 S
    say:
      fr: Il reste 11 graines dans les rangées. Trouve le coup qui arrête la partie.
      en: There are 11 seeds left in the rows. Find the move that stops the game.
    ask: move
    goal:
      script: |-
        after.over
    answer: F
    hints:
      - fr: Récolte 2 graines, et il n’en restera que 9.
        en: Capture 2 seeds, and only 9 will be left.
    wrong:
      E:
        fr: Sans récolte, il reste toujours 11 graines.
        en: With no capture, there are still 11 seeds.

  - position: 0,0,0,3,0,4,1/0,1,1,0,0,1,1 29-29 S
    say:
      fr: >-
        Une dernière règle : au compte, si les deux joueurs ont plus de 30 graines, c’est un match nul.
        Si tu joues F, tu finis avec 38 graines, et Nord avec 32. Qui gagne ?
      en: >-
        One last rule: at the count, if both players have more than 30 seeds, it is a draw. If you play
        F, you end with 38 seeds, and North with 32. Who wins?
    ask: choice
    options:
      - fr: Sud.
        en: South.
      - fr: Nord.
        en: North.
      - fr: >-
          Personne : c’est un match nul.
        en: >-
          Nobody: it is a draw.
    answer: 3
    hints:
      - fr: Nord a-t-il plus de 30 graines ? Et toi ?
        en: Does North have more than 30 seeds? Do you?
    wrong:
      "1":
        fr: Tu as plus de graines que Nord, mais il dépasse 30, lui aussi.
        en: You have more seeds than North, but North is over 30 too.
    then:
      fr: Même au compte, il faut donc 40 graines pour gagner.
      en: So even at the count, it takes 40 seeds to win.

  - position: 0,0,0,3,0,4,1/0,1,1,0,0,1,1 29-29 S
    say:
      fr: Vérifions.
      en: Let us check.
    play: F

  - position: 1,0,2,5,4,0,0/0,0,0,0,0,0,0 33-25 S
    say:
      fr: >-
        Tu connais toutes les règles du songo ! Reprends cette partie : nourris Nord, puis va chercher
        tes 40 graines.
      en: >-
        You know all the rules of Songo! Take up this game again: feed North, then go and get your 40
        seeds.
    ask: game
    level: beginner
    hints:
      - fr: Ajoute les graines de ta rangée à celles de ta réserve. Si cela fait 40, tu gagnes au compte.
        en: Add the seeds in your row to those in your store. If that makes 40, you win at the count.
