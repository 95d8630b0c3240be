# The Yoruba game with relays. No store is sown, so a relay can be endless.
format: 1
family: sowing
name:
  fr: Ayoayo
  en: Ayoayo
home:
  fr: Nigeria
  en: Nigeria
about:
  fr: >-
    Un jeu des Yoruba. Sème de relais en relais jusqu’à une case vide ; si elle est chez toi, récolte
    celle d’en face.
  en: >-
    A Yoruba game. Sow from relay to relay until you reach an empty pit; if it is yours, capture the
    facing one.

rules:
  relay: true
  skip_origin: true
  capture: opposite
  feeding: any

notes:
  capture:
    fr: >-
      Nous récoltons la dernière graine avec la case d’en face. D’autres sources la laissent en place :
      c’est `capture_last_seed: false`.
    en: >-
      We capture the last seed along with the facing pit. Other sources leave it in place: that is
      `capture_last_seed: false`.
  relay:
    fr: >-
      Interdire un relais sans fin est une règle maison. Chaque poignée saute la case où elle a été
      prise.
    en: >-
      Forbidding an endless relay is a house rule. Each handful skips the pit that it was taken from.

tests:
  - name:
      fr: un relais, puis une récolte
      en: a relay, then a capture
    from: 2,0,1,0,0,1/0,3,0,0,0,1 0-0 S
    play: A
    expect:
      position: 0,1,0,1,0,1/0,0,0,0,0,1 4-0 N
  - name:
      fr: il faut nourrir l’adversaire
      en: the opponent must be fed
    from: 1,0,0,0,0,1/0,0,0,0,0,0 0-0 S
    refused: {A: feeding}
  - name:
      fr: un tour complet saute la case de départ
      en: a full lap skips the starting pit
    from: 12,0,0,0,0,0/0,0,0,0,0,0 0-0 S
    play: A
    expect:
      position: 1,0,2,0,2,0/2,0,2,0,0,0 3-0 N
