# Awalé, or Oware. By default a `count` capture takes pits of 2 or 3, and runs backwards.
format: 1
family: sowing
name:
  fr: Awalé
  en: Awalé
about:
  fr: >-
    Le grand jeu de semailles d’Afrique de l’Ouest. Récolte chez l’adversaire les cases de 2 ou 3
    graines, sans jamais l’affamer.
  en: >-
    The great sowing game of West Africa. Capture your opponent's pits of 2 or 3 seeds, but never starve
    them.

rules:
  skip_origin: true
  capture: count
  grand_slam: no_capture
  feeding: any
  target: majority  # 25 of the 48 seeds

notes:
  skip_origin:
    fr: >-
      On ne sème jamais dans la case de départ. Notre source le dit d’une case d’« exactement une
      graine » : nous y voyons une erreur de traduction.
    en: >-
      The starting pit is never sown. Our source says so of a pit of “exactly one seed”, which we take
      for a mistranslation.
  grand_slam:
    fr: >-
      Notre source ne parle pas du grand chelem. Comme en tournoi, le coup est permis mais ne récolte
      rien.
    en: >-
      Our source does not mention the grand slam. As in tournaments, the move is legal but captures
      nothing.
  repetition:
    fr: >-
      Règle maison : une fin de partie peut tourner en rond, alors on fait le compte à la troisième fois
      qu’une position se présente.
    en: >-
      House rule: an endgame can go round in circles, so the game is counted the third time that a
      position occurs.

tests:
  - name: twelve seeds pass over their own pit
    from: 12,0,0,0,0,0/1,1,1,1,1,1 15-15 S
    play: A
    expect:
      position: 0,2,1,1,1,1/2,2,2,2,2,2 15-15 N
  - name: a capture runs backwards over pits of 2 and 3
    from: 1,0,0,0,0,4/1,3,2,1,0,0 18-18 S
    play: F
    expect:
      position: 1,0,0,0,0,0/2,4,0,0,0,0 23-18 N
    refused: {c: empty_pit, A: wrong_side}
  - name: a grand slam is played but captures nothing
    from: 1,0,0,0,0,2/1,2,0,0,0,0 21-21 S
    play: F
    expect:
      position: 1,0,0,0,0,0/2,3,0,0,0,0 21-21 N
  - name: an empty row must be fed
    from: 1,0,0,0,2,1/0,0,0,0,0,0 22-22 S
    expect: {moves: [E, F]}
    refused: {A: feeding}
  - name: with no way to feed, the mover keeps its seeds
    from: 0,3,0,0,0,0/0,0,0,0,0,1 22-22 N
    play: f
    expect: {score: [26, 22], end: no_move}
  - name: 25 seeds win at once
    from: 1,0,0,0,0,1/1,5,0,0,0,0 23-17 S
    play: F
    expect: {score: [25, 17], winner: south, end: target}
  - name: the third occurrence of a position ends the game
    from: 0,0,0,0,0,1/0,0,0,0,0,1 23-23 S
    play: F f A a B b C c D d E e F f A a B b C c D d E e
    expect: {score: [24, 24], winner: draw, end: repetition}
