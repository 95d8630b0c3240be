# The game of nine pits and nine seeds, with its claimed pit, the tuzdik.
format: 1
extends: bestemshe
name:
  fr: Toguz Kumalak
  en: Toguz Kumalak
home:
  fr: Kazakhstan, Kirghizistan
  en: Kazakhstan, Kyrgyzstan
about:
  fr: >-
    Neuf cases de neuf graines. Récolte les cases que tu rends paires, et conquiers-en une qui
    travaillera pour toi : ton tuzdik.
  en: >-
    Nine pits of nine seeds. Capture the pits that you make even, and claim one that will work for you:
    your tuzdik.

rules:
  pits: 9
  seeds: 9
  claim_count: 3

notes:
  claim_count:
    fr: >-
      La case conquise s’appelle le tuzdik. Comme en tournoi, la conquête est obligatoire quand elle est
      possible, et celui qui n’a plus de coup laisse à l’autre les graines restantes.
    en: >-
      The claimed pit is called the tuzdik. As in tournaments, a claim is compulsory when it can be
      made, and a side with no move leaves the remaining seeds to the other.

tests:
  - name:
      fr: trois graines font un tuzdik
      en: three seeds make a tuzdik
    from: 1,0,0,0,0,0,0,0,3/1,2,0,0,0,0,0,0,2 0-0 S
    play: I
    expect:
      position: 1,0,0,0,0,0,0,0,1/2,0,0,0,0,0,0,0,2 3-0 N claimed=b
  - name:
      fr: le tuzdik prend aussi les graines de l’adversaire
      en: the tuzdik takes the opponent's seeds too
    from: 1,0,0,0,0,0,0,0,3/1,2,0,0,0,0,0,0,2 0-0 S
    play: I a
    expect:
      position: 1,0,0,0,0,0,0,0,1/1,0,0,0,0,0,0,0,2 4-0 S claimed=b
  - name:
      fr: pas deux tuzdiks de même lettre
      en: no two tuzdiks of the same letter
    from: 1,0,0,0,0,0,0,0,3/1,2,0,0,0,0,0,0,2 0-0 S claimed=B
    play: I
    expect: {score: [0, 0]}
  - name:
      fr: la neuvième case ne se conquiert pas
      en: the ninth pit is never claimed
    from: 1,0,0,0,0,0,0,0,10/0,0,0,0,0,0,0,0,2 0-0 S
    play: I
    expect: {score: [0, 0]}
  - name:
      fr: un seul tuzdik par joueur
      en: one tuzdik a side
    from: 1,0,0,0,0,0,0,0,3/1,2,0,0,0,0,0,0,2 0-0 S claimed=e
    play: I
    expect: {score: [0, 0]}
  - name:
      fr: le premier coup peut récolter dix graines
      en: the first move can capture ten seeds
    play: I
    expect: {score: [10, 0]}
