# Congklak as it is traditionally played: the loser of a round starts the next with pits closed.
format: 1
extends: congklak
name:
  fr: Congklak en manches
  en: Congklak in rounds
home:
  fr: Indonésie, Malaisie
  en: Indonesia, Malaysia
about:
  fr: >-
    Après chaque manche, chacun remplit ses cases avec ce qu’il a gagné. Celles qui restent vides sont
    fermées, ou « brûlées ».
  en: >-
    After each round, both sides refill their pits with what they won. Those that stay empty are closed,
    or “burnt”.

rules:
  rounds: 4

notes:
  rounds:
    fr: >-
      La tradition ne fixe pas le nombre de manches : nous nous arrêtons à quatre. Selon les régions,
      c’est le gagnant ou le perdant qui commence la suivante ; ici, c’est chacun son tour.
    en: >-
      Tradition sets no number of rounds: we stop at four. Depending on the region, the winner or the
      loser begins the next one; here the sides take turns.

tests:
  - name:
      fr: le perdant de la manche ferme ses premières cases
      en: the round's loser closes their first pits
    from: 0,0,0,0,0,0,1/0,0,0,0,0,0,0 58-39 S
    play: G
    expect:
      position: 7,7,7,7,7,7,7/0,0,7,7,7,7,7 10-4 N round=2 closed=ab
  - name:
      fr: le semis saute les cases fermées
      en: a sowing passes over closed pits
    from: 1,0,0,0,0,0,2/0,0,0,0,0,0,1 0-0 S round=2 closed=ab
    play: G
    expect:
      position: 1,0,0,0,0,0,0/0,0,1,0,0,0,1 1-0 N round=2 closed=ab
  - name:
      fr: sans de quoi remplir une case, la partie est finie
      en: with too few seeds for one pit, the game is over
    from: 0,0,0,0,0,0,1/0,0,0,0,0,0,0 91-6 S
    play: G
    expect: {score: [92, 6], winner: south}
  - name:
      fr: la quatrième manche est la dernière
      en: the fourth round is the last
    from: 0,0,0,0,0,0,1/0,0,0,0,0,0,0 47-50 S round=4
    play: G
    expect: {score: [48, 50], winner: north}
