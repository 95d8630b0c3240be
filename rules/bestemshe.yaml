# The small Kazakh game that leads to Toguz Kumalak.
format: 1
family: sowing
name:
  fr: Bestemshe
  en: Bestemshe
home:
  fr: Kazakhstan
  en: Kazakhstan
about:
  fr: >-
    Le petit frère du Toguz Kumalak. Laisse une graine derrière toi, et récolte chez l’adversaire la
    case que tu rends paire.
  en: >-
    The little brother of Toguz Kumalak. Leave one seed behind, and capture the opposing pit that you
    make even.

rules:
  pits: 5
  seeds: 5
  leave_one: true
  capture: count
  capture_counts: even
  capture_chain: false
  target: majority

notes:
  leave_one:
    fr: >-
      On dit souvent que la première graine est « semée dans la case de départ ». Cela revient à l’y
      laisser : elle ne récolte rien.
    en: >-
      The first seed is often said to be “sown in the starting pit”. That comes to leaving it there: it
      captures nothing.
  repetition:
    fr: >-
      Faire le compte à la troisième répétition est une règle maison, pour que toute partie finisse.
    en: Counting at the third repetition is a house rule, so that every game ends.

tests:
  - name:
      fr: une graine reste dans la case jouée
      en: one seed stays in the pit that is played
    play: A
    expect:
      position: 1,6,6,6,6/5,5,5,5,5 0-0 N
  - name:
      fr: une case rendue paire est récoltée
      en: a pit that is made even is captured
    play: B
    expect:
      position: 5,1,6,6,6/0,5,5,5,5 6-0 N
  - name:
      fr: une graine seule avance, et un nombre impair ne récolte rien
      en: a single seed moves on, and an odd number captures nothing
    from: 0,0,0,1,1/2,1,0,0,0 0-0 S
    play: E
    expect:
      position: 0,0,0,1,0/3,1,0,0,0 0-0 N
  - name:
      fr: 26 graines font gagner
      en: 26 seeds win
    from: 1,0,0,0,1/1,3,0,0,0 24-20 S
    play: E
    expect: {winner: south, end: target}
  - name:
      fr: une seule case est récoltée
      en: only one pit is captured
    from: 1,0,0,0,3/1,1,0,0,1 0-0 S
    play: E
    expect: {score: [2, 0]}
