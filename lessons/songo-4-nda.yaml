format: 1
title:
  fr: >-
    Songo 4 : le nda
  en: >-
    Songo 4: the nda
about:
  fr: >-
    Semer un grenier de 14 graines ou plus : un tour complet, puis le reste chez l’adversaire.
  en: >-
    Sow a granary of 14 seeds or more: one full lap, then the rest in the opponent's row.
variant: songo
age: 10
minutes: 25
next: songo-5-nourrir
steps:
  - position: 0,2,0,3,13,2,5/1,2,0,2,0,2,2 26-10 S
    say:
      fr: Le plateau a 14 cases. Jusqu’où vont 13 graines ?
      en: The board has 14 pits. How far do 13 seeds go?
    ask: landing
    move: E
    answer: D
    hints:
      - fr: Deux graines vont en F et G, sept chez Nord. Il en reste quatre.
        en: Two seeds go to F and G, seven to North. Four are left.
    wrong:
      E:
        fr: >-
          Il y a 13 autres cases : tu t’arrêtes juste avant de revenir.
        en: >-
          There are 13 other pits: you stop just before you get back.
    then:
      fr: Avec 13 graines, tu fais un tour complet. La case de départ, elle, reste toujours vide.
      en: With 13 seeds, you make a full lap. The starting pit always stays empty.

  - position: 1,3,16,0,0,2,1/1,2,3,1,0,2,3 6-29 S
    say:
      fr: >-
        Une case de 14 graines ou plus est un grenier. On dit un nda. Fais d’abord un tour complet, avec
        13 graines. Puis sème le reste seulement chez Nord, en partant de a.
      en: >-
        A pit of 14 seeds or more is a granary. It is called an nda. First make a full lap, with 13
        seeds. Then sow the rest only in North's row, starting from a.
    mark: [C]

  - play: C

  - position: 0,0,0,17,0,1,5/7,0,0,3,0,2,4 16-15 S
    say:
      fr: À toi d’ouvrir ton grenier.
      en: Your turn to open your granary.
    ask: landing
    move: D
    answer: d
    hints:
      - fr: Enlève 13 graines pour le tour. Combien en reste-t-il ?
        en: Take away 13 seeds for the lap. How many are left?
      - fr: Il en reste 4. La première va en a.
        en: There are 4 left. The first goes in a.
    wrong:
      a:
        fr: Après le tour, ne sème plus chez toi. Va tout droit chez Nord.
        en: After the lap, sow no more in your own row. Go straight to North's.

  - position: 1,0,14,1,1,0,1/0,0,0,3,0,9,12 13-15 S
    say:
      fr: >-
        Avec 14 graines tout juste, il en reste une seule après le tour. Celle-là ne se sème pas : elle
        va directement dans ta réserve.
      en: >-
        With exactly 14 seeds, just one is left after the lap. That one is not sown: it goes straight to
        your store.
    mark: [C]

  - play: C

  - position: 1,0,0,0,14,3,6/1,2,0,2,0,2,0 26-13 S
    say:
      fr: Compte bien les graines de ton nda.
      en: Count the seeds in your nda carefully.
    ask: harvest
    move: E
    answer: 1
    hints:
      - fr: >-
          14 moins 13 : que devient la graine qui reste ?
        en: >-
          14 take away 13: what becomes of the seed that is left?
    wrong:
      "0":
        fr: La graine qui reste est pour toi !
        en: The seed that is left is yours!
      "3":
        fr: La quatorzième graine ne va pas en a.
        en: The fourteenth seed does not go in a.

  - position: 2,1,10,0,15,0,0/1,0,0,0,0,0,12 8-21 S
    say:
      fr: >-
        S’il reste plusieurs graines, la dernière récolte comme d’habitude. Attention : certaines cases
        de Nord sont semées deux fois.
      en: >-
        If several seeds are left, the last one captures as usual. Careful: some of North's pits are
        sown twice.
    ask: harvest
    move: E
    answer: 5
    hints:
      - fr: >-
          Après le tour, il reste 2 graines : une pour a, une pour b.
        en: >-
          After the lap, 2 seeds are left: one for a, one for b.
      - fr: Ajoute deux graines à a et deux graines à b.
        en: Add two seeds to a and two seeds to b.
    wrong:
      "0":
        fr: La case b est vide, mais elle reçoit deux graines.
        en: Pit b is empty, but it gets two seeds.
      "2":
        fr: >-
          Recule aussi en a : dans une chaîne, elle n’est pas protégée.
        en: >-
          Step back to a as well: in a chain, it is not protected.

  - position: 0,0,0,0,0,0,3/0,2,15,1,1,4,1 23-20 N
    say:
      fr: Nord a un nda. Tes cases vides sont-elles à l’abri ?
      en: North has an nda. Are your empty pits safe?
    ask: harvest
    move: c
    answer: 4
    hints:
      - fr: Après le tour, Nord sème le reste chez toi, en partant de A.
        en: After the lap, North sows the rest in your row, starting from A.
    wrong:
      "0":
        fr: Une case vide semée deux fois a 2 graines.
        en: An empty pit sown twice has 2 seeds.

  - position: 1,0,1,22,0,0,0/0,1,0,1,0,0,20 10-14 S
    say:
      fr: Un nda géant ! Si tu arrives en g avec des graines en main, recommence en a.
      en: A giant nda! If you reach g with seeds still in hand, start again from a.
    ask: landing
    move: D
    answer: b
    hints:
      - fr: 22 moins 13, cela fait 9. Nord n’a que 7 cases.
        en: 22 take away 13 makes 9. North has only 7 pits.
    wrong:
      B:
        fr: Le reste ne revient jamais chez toi. Après g, repars de a.
        en: The rest never comes back to your row. After g, start again from a.

  - position: 2,1,3,3,1,20,5/1,0,0,2,1,0,2 10-19 S
    say:
      fr: Le plus gros coup n’est pas toujours le bon. Te souviens-tu des protections ?
      en: The biggest move is not always the right one. Do you remember the protections?
    ask: move
    goal: most_captured
    answer: G
    hints:
      - fr: Avec F, combien de cases la chaîne prendrait-elle ?
        en: With F, how many pits would the chain take?
      - fr: Ta dernière case a le droit de partir si elle récolte.
        en: Your last pit may be played if it captures.
    wrong:
      F:
        fr: >-
          Les 7 cases d’un coup : cette récolte est annulée !
        en: >-
          All 7 pits at once: that capture is cancelled!

  - position: 1,0,17,0,0,0,3/2,0,2,0,0,0,2 31-12 S
    say:
      fr: Il te manque 9 graines pour arriver à 40.
      en: You need 9 more seeds to reach 40.
    ask: move
    goal: {win_in: 1}
    answer: C
    hints:
      - fr: Ton nda finit en d. Ajoute deux graines à a, b, c et d.
        en: Your nda ends in d. Add two seeds to a, b, c and d.
    wrong:
      G:
        fr: Seulement 3 graines. Ton grenier peut faire bien mieux !
        en: Only 3 seeds. Your granary can do much better!

  - position: 1,0,2,1,3,15,4/1,0,0,2,1,0,0 31-9 S
    say:
      fr: Ton nda est prêt. Vas-tu l’ouvrir tout de suite, ou le laisser grossir ?
      en: Your nda is ready. Will you open it now, or let it grow?
    ask: game
    level: beginner
    hints:
      - fr: Chaque graine ajoutée à ton nda le fait finir une case plus loin.
        en: Each seed added to your nda makes it end one pit further on.
